/* The one driver, which joins a re2c scanner to a lemon grammar. */
#ifndef LUDEX_AUTHOR_DRIVER_H
#define LUDEX_AUTHOR_DRIVER_H

#include "author/diagnostics.h"
#include "author/tree.h"

/* What a scanner returns beside the grammar's own tokens. */
enum {
    LX_END_TOKEN = 0,
    LX_BAD_TOKEN = -1, /* Bytes that are no token; the driver says what was expected instead. */
    LX_STOP = -2,      /* The scanner has reported an error of its own. */
    LX_SKIPPED = -3    /* For the mark `call`: the text is no token, and the scanner reads on. */
};

/* A notation with more to remember makes this the first member of its own struct. */
typedef struct lx_scanner {
    ludex_record *record;
    const uint8_t *token; /* The start of the token being read. */
    const uint8_t *cursor, *limit;
    unsigned state; /* The scanner's own; 0 at the start. */
    unsigned depth;
    uint64_t note;      /* Anything else that its actions remember. */
    bool reached_limit; /* A rule looked at the limit, so more input could change the reading. */
} lx_scanner;

/* A token that the grammar refused. */
typedef struct lx_mistake {
    int token, previous; /* `previous` is LX_END_TOKEN at the start. */
    lx_phrase phrase;
    const char *expected; /* The tokens that could have stood there, in words. */
} lx_mistake;

/* For an adviser: makes the syntax error quote and mark the text up to `end`. */
void lx_widen_mistake(ludex_record *record, const lx_mistake *mistake, uint32_t end);

/* Reads one token, and leaves its span and any leaves in *phrase. */
typedef int lx_scan(lx_scanner *scanner, lx_phrase *phrase);

/* The %code of a .y file defines one, with LX_GRAMMAR(variable, scan, advise, token_names). */
typedef struct lx_grammar {
    lx_scan *scan;
    /* Optional. Called after a syntax error is reported, to give it a hint or a code of its own. */
    void (*advise)(lx_scanner *scanner, const lx_mistake *mistake);
    /* Tokens as a message names them. Equal names are shown once, and "" is never shown. */
    const char *const *token_names;
    const struct lx_engine *engine;
} lx_grammar;

/* A scanner at the start of these bytes of the record. */
LX_INLINE lx_scanner lx_scanner_over(ludex_record *record, uint32_t start, uint32_t end)
{
    const uint8_t *first = record->text + start;
    return (lx_scanner){.record = record, .token = first, .cursor = first, .limit = record->text + end};
}

/* Parses what the scanner reads, and returns the node of the start rule, or 0 after reporting. It may
 * be called from another grammar's scanner or from a validator: the nodes join the same tree. */
ludex_node lx_drive(const lx_grammar *grammar, lx_scanner *scanner);
/* lx_drive with a new scanner over these bytes. For most notations this is all of `parse`. */
ludex_node lx_parse_span(ludex_record *record, const lx_grammar *grammar, uint32_t start, uint32_t end);

/* ---- For the actions of scanner rules ---- */

/* How re2c reads a byte; 0 at the limit. */
LX_INLINE uint8_t lx_peek(lx_scanner *scanner, const uint8_t *cursor, const uint8_t *limit)
{
    if (LX_LIKELY(cursor < limit))
        return *cursor;
    scanner->reached_limit = true;
    return 0;
}

/* The offset in the record of a pointer such as `cursor`. */
LX_INLINE uint32_t lx_offset(const lx_scanner *scanner, const uint8_t *at)
{
    return (uint32_t)(at - scanner->record->text);
}

/* Ends a token that makes no node. */
LX_INLINE int lx_token(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token)
{
    scanner->cursor = end;
    *phrase = (lx_phrase){lx_offset(scanner, scanner->token), lx_offset(scanner, end), 0, 0};
    return token;
}

/* Ends a token that is a leaf. */
LX_INLINE int lx_leaf_token(lx_scanner *scanner, const uint8_t *end, lx_phrase *phrase, int token,
                            uint32_t kind, uint32_t value)
{
    scanner->cursor = end;
    *phrase =
        lx_leaf(scanner->record, kind, lx_offset(scanner, scanner->token), lx_offset(scanner, end), value);
    return token;
}

/* Gives a token that has ended its leaf, which may be a part of it. */
LX_INLINE void lx_give_leaf(lx_scanner *scanner, lx_phrase *phrase, uint32_t kind, const uint8_t *from,
                            const uint8_t *to, uint32_t value)
{
    phrase->first = phrase->last =
        lx_leaf(scanner->record, kind, lx_offset(scanner, from), lx_offset(scanner, to), value).first;
}

/* For the mark `call`: takes the blanks off the end of a token's span, and of its leaf if it has one. */
int lx_trim_token(lx_scanner *scanner, lx_phrase *phrase, int token);

/* Gives a token that has ended the tree that another grammar makes of it. An empty token grows as far as that
 * grammar reads. False after reporting. */
bool lx_read_inner(lx_scanner *scanner, lx_phrase *phrase, const lx_grammar *grammar);

/* lx_token and lx_leaf_token in a function whose parameters are `scanner` and `phrase`, with a local
 * `cursor`. */
#define LX_TOKEN(token) lx_token(scanner, cursor, phrase, token)
#define LX_LEAF(token, kind, value) lx_leaf_token(scanner, cursor, phrase, token, kind, value)

/* Call at an opening bracket that ends at `end`. False after reporting that the nesting is too deep. */
bool lx_nest(lx_scanner *scanner, const uint8_t *end);

/* ---- For speed: a flat run of leaves as one token, which spares the grammar a step for each ---- */

/* Start it zeroed. Rules add leaves with LX_RUN_LEAF and `continue`, and any other text ends the loop. The
 * run stands for its last token, so the grammar must take that token wherever it would take the whole run. */
typedef struct lx_run {
    int token; /* 0 while the run is empty. */
    ludex_node first;
} lx_run;

/* Adds the text from the end of the last leaf up to `end`. */
LX_INLINE void lx_run_leaf(lx_scanner *scanner, const uint8_t *end, lx_run *run, int token, uint32_t kind,
                           uint32_t value)
{
    ludex_record *record = scanner->record;
    if (lx_tree_reserve(record, 1)) {
        ludex_node node = (ludex_node)record->node_count++;
        record->nodes[node] =
            (lx_node){lx_offset(scanner, scanner->cursor), lx_offset(scanner, end), value, kind, node + 1, 0};
        *run = (lx_run){token, run->token ? run->first : node};
    }
    scanner->cursor = end;
}

/* Ends a run that is not empty, and returns its token. */
LX_INLINE int lx_run_token(lx_scanner *scanner, const lx_run *run, lx_phrase *phrase)
{
    ludex_node last = (ludex_node)scanner->record->node_count - 1;
    scanner->record->nodes[last].next = 0;
    *phrase = (lx_phrase){lx_offset(scanner, scanner->token), lx_offset(scanner, scanner->cursor), run->first,
                          last};
    return run->token;
}

/* As LX_LEAF, with a local `run`. After the loop, an empty run leaves `cursor` to be set back to the token's
 * start. */
#define LX_RUN_LEAF(token, kind, value) lx_run_leaf(scanner, cursor, &run, token, kind, value)

#endif
