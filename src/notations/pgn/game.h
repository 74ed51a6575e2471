/* A chess game as read: what the scanner learns of it. The value of a move is its chess_written; of a tag's
 * name, its pgn_tag_id; of a glyph, its number. */
#ifndef LUDEX_NOTATIONS_PGN_GAME_H
#define LUDEX_NOTATIONS_PGN_GAME_H

#include "notations/fen/fen.h"
#include "pgn_grammar.h"
#include "rules/chess/table.h"

/* The seven of the roster come first, in its order. */
typedef enum pgn_tag_id {
    PGN_OTHER_TAG,
    PGN_EVENT,
    PGN_SITE,
    PGN_DATE,
    PGN_ROUND,
    PGN_WHITE,
    PGN_BLACK,
    PGN_RESULT_TAG,
    PGN_FEN,
    PGN_SETUP,
    PGN_VARIANT,
    PGN_EVENT_DATE,
    PGN_UTC_DATE,
    PGN_PLY_COUNT,
    PGN_FIRST_COMMON_TAG,
    PGN_TAG_ID_LIMIT = 32
} pgn_tag_id;

/* Flags beside a tag's id: on its name, that a later tag has the same; on its value, that it may hold
 * backslashes or bare quotes. */
#define PGN_REPLACED (UINT32_C(1) << 8)
#define PGN_ESCAPED (UINT32_C(1) << 9)

/* Two further values of an lx_number. There are several numbers, and they differ; or there is none, though a
 * comment seems to have swallowed moves. */
#define PGN_MIXED_NUMBERS UINT32_MAX
#define PGN_NUMBER_NEEDED (UINT32_MAX - 1)

typedef enum pgn_result {
    PGN_NO_RESULT,
    PGN_WHITE_WINS,
    PGN_BLACK_WINS,
    PGN_DRAW,
    PGN_UNFINISHED,
    PGN_DOUBLE_FORFEIT
} pgn_result;

/* The record's analysis: what the scanner notes beside the tree and its outline. */
typedef struct pgn_facts {
    uint32_t first_number; /* If one stands before the first move. */
    uint32_t end;          /* The offset after the game's last token. */
    pgn_result marker;
    bool syntax_only;
    bool truncated;                    /* The tree is of the text before a syntax error. */
    const struct pgn_letters *letters; /* NULL for English. */
    uint32_t tag_count;
    uint32_t tags_present;             /* A bit for each id. */
    ludex_node tags[PGN_TAG_ID_LIMIT]; /* The names, by id. A tag's value is the node after its name. */
} pgn_facts;

extern const lx_option pgn_position_option, pgn_scores_option;
enum { PGN_SCORES_FROM_MOVER, PGN_SCORES_FROM_WHITE };
#define PGN_OPTIONS                                                                        \
    &lx_syntax_only_option, &pgn_position_option, &fen_variant_option, &pgn_scores_option, \
        &pgn_letters_option, &pgn_output_letters_option, &lx_at_option, &board_flip_option

LX_INLINE pgn_facts *pgn_facts_of(const ludex_record *record)
{
    return record->analysis;
}

/* read.c: parses the record's whole text as one game, of pgn or of movetext. */
ludex_node pgn_parse(ludex_record *record);
size_t pgn_read(ludex_record *record, const lx_window *window);

/* cuts.c */
lx_find_boundary pgn_find_cut, pgn_find_resumption;
lx_likeness pgn_sniff(ludex_text head);

/* tags.c */
/* The node of a tag's value, or 0. */
LX_INLINE ludex_node pgn_tag(const pgn_facts *facts, pgn_tag_id id)
{
    return facts->tags_present >> id & 1 ? facts->tags[id] + 1 : 0;
}
/* A value without its escapes, but still in the input's encoding. */
ludex_text pgn_tag_text(ludex_record *record, ludex_node value);
/* Where in the record the first `plain_length` bytes of that text end. */
uint32_t pgn_offset_with_escapes(const ludex_record *record, ludex_node value, uint32_t plain_length);
/* The result that the Result tag names, if it names one. */
pgn_result pgn_tagged_result(const ludex_record *record);
pgn_result pgn_result_of(const ludex_record *record);
const char *pgn_result_text(pgn_result result);
lx_result pgn_shared_result(pgn_result result);

/* start.c */
/* The value of the FEN tag, unless it is empty. */
ludex_node pgn_fen_tag(const ludex_record *record);
/* The first position, from the tags, the options or the usual array. False after reporting. */
bool pgn_set_up(ludex_record *record, void *position);

/* validate.c, numbers.c and claims.c */
void pgn_validate(ludex_record *record);
extern const lx_checks pgn_checks;
/* Says why the move in these bytes is none in this position. */
void pgn_refuse_move(ludex_record *record, uint32_t start, uint32_t end, chess_written written,
                     const chess_position *position);
LX_COLD bool pgn_weigh_number(lx_replay *replay, ludex_node move);
void pgn_check_marker(ludex_record *record);
/* These need the moves to have been played. */
void pgn_check_claims(ludex_record *record);

/* interface.c, holding.c and positions.c */
extern const lx_holding pgn_holding;
extern const lx_game pgn_interface, pgn_bare_interface;
extern const lx_positions pgn_positions;

/* export.c and export_tags.c */
lx_writer pgn_write_export, pgn_write_line, pgn_write_tags;

/* build.c: a whole game, and all but its tags. */
lx_builder pgn_build, pgn_build_movetext;

#endif
