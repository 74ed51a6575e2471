/* A run is read in two passes. The first, in split.h, lists the edges of words and comments; then one long
 * loop looks up each word. */
#include "notations/pgn/vector/runs.h"

#if LX_MASKS

enum { LONGEST_CACHED_WORD = 6, LONGEST_CACHED_GAP = 8, BLOCKS_AT_ONCE = 16 };

/* A run looks this far past the start of a block. */
enum { BLOCK_REACH = PGN_BLOCK + 8 };

/* An odd factor, moved up by two bytes, maps six bytes one to one, so the bits that are not the slot's index
 * tell the word exactly. tools/find-hash-factor picked this one, on games of Lichess and of tournaments. */
LX_INLINE uint64_t hash_word(uint64_t bytes)
{
    return bytes * UINT64_C(0xF95D000670BD0000);
}

_Static_assert(CHESS_WRITTEN_BITS >> (64 - 8 * LONGEST_CACHED_WORD + PGN_WORD_BITS - 1) == 0,
               "a slot has room for a move, and a bit that tells it from an empty one");

LX_INLINE uint64_t span_at(const uint32_t *edge)
{
    uint64_t span;
    memcpy(&span, edge, sizeof span);
    return span;
}

/* Fibonacci hashing: the factor is 2^64 divided by the golden ratio. */
LX_INLINE size_t gap_slot(uint64_t bytes)
{
    return bytes * UINT64_C(0x9E3779B97F4A7C15) >> (64 - PGN_GAP_BITS);
}

/* Lets the rules read a gap for its move number. False if it holds several. */
LX_VECTOR_CODE static bool learn_gap(pgn_scanner *scanner, uint32_t start, uint32_t end, lx_number *number)
{
    lx_scanner lexer = lx_scanner_over(scanner->base.record, start, end);
    pgn_lexeme lexeme;
    *number = (lx_number){start, 0};
    for (pgn_lex(&lexer, &lexeme); lexeme.type != LX_END_TOKEN; pgn_lex(&lexer, &lexeme)) {
        if (number->value)
            return false;
        if (lexeme.type == PGN_T_NUMBER)
            *number = (lx_number){lx_offset(&lexer, lexer.token), lexeme.value};
    }
    if (end - start <= LONGEST_CACHED_GAP) {
        uint64_t bytes = lx_low_bits(lx_load8(lexer.record->text + start), 8 * (end - start));
        scanner->cache->gaps[gap_slot(bytes)] = (pgn_gap){bytes, {number->start - start, number->value}};
    }
    return true;
}

/* Makes a node of each comment and known move, and returns the edge of the first other word. It calls
 * nothing, so that all it needs stays in registers. `numbered` is a constant. */
LX_VECTOR_CODE LX_INLINE const uint32_t *look_up_words(const pgn_scanner *scanner, const uint32_t *edge,
                                                       uint32_t *comments, bool numbered)
{
    ludex_record *record = scanner->base.record;
    const struct pgn_cache *cache = scanner->cache;
    lx_number *numbers = scanner->outline->numbers;
    const uint8_t *text = record->text;
    uint64_t index = record->node_count;
    uint32_t comments_seen = 0;
    for (lx_node *node = record->nodes + index;; edge += 2, node++) {
        uint64_t start = edge[0], length = edge[1] - start, gap = edge[-1];
        if (LX_LIKELY(length <= LONGEST_CACHED_WORD)) {
            uint64_t hash = hash_word(lx_low_bits(lx_load8(text + start), 8 * length));
            uint64_t move = cache->words[hash >> (64 - PGN_WORD_BITS)] ^ hash << PGN_WORD_BITS;
            if (LX_LIKELY(move <= CHESS_WRITTEN_BITS)) {
                if (numbered && start - gap == 1) {
                    numbers[index].value = 0;
                } else if (numbered) {
                    uint64_t bytes = lx_low_bits(lx_load8(text + gap), 8 * (start - gap)), number;
                    if (LX_UNLIKELY(start - gap > LONGEST_CACHED_GAP ||
                                    cache->gaps[gap_slot(bytes)].bytes != bytes))
                        break;
                    memcpy(&number, &cache->gaps[gap_slot(bytes)].number, sizeof number);
                    number += gap;
                    memcpy(&numbers[index], &number, sizeof number);
                }
                pgn_set_leaf(node, span_at(edge), PGN_MOVE, move, ++index);
                continue;
            }
        }
        if (LX_UNLIKELY(record->text[edge[0]] != '{' || (numbered && start - gap > 1)))
            break;
        pgn_set_leaf(node, span_at(edge), PGN_COMMENT, 0, ++index);
        comments_seen++;
    }
    record->node_count = (size_t)index;
    *comments += comments_seen;
    return edge;
}

LX_VECTOR_CODE static LX_NOINLINE const uint32_t *add_known_leaves(const pgn_scanner *scanner,
                                                                   const uint32_t *edge, uint32_t *comments)
{
    return scanner->facts->syntax_only ? look_up_words(scanner, edge, comments, false)
                                       : look_up_words(scanner, edge, comments, true);
}

/* Lets the rules read what the cache does not know: a comment, or a move in SAN or UCI, a glyph or both.
 * False for anything else, and for a number that no move follows. */
LX_VECTOR_CODE static LX_NOINLINE bool learn_word(pgn_scanner *scanner, const uint32_t *edge,
                                                  uint32_t *others)
{
    ludex_record *record = scanner->base.record;
    lx_scanner lexer = lx_scanner_over(record, edge[0], edge[1]);
    pgn_lexeme word, glyph = {.type = LX_END_TOKEN};
    pgn_lex(&lexer, &word);
    uint32_t end = word.type == PGN_T_BRACE ? edge[1] : lx_offset(&lexer, lexer.cursor);
    bool move = word.type == PGN_T_MOVE;
    if (!(move || word.type == PGN_T_GLYPH || word.type == PGN_T_BRACE) ||
        !(pgn_is_plain(scanner, &word) || word.quirk == PGN_QUIRK_UCI) ||
        lx_offset(&lexer, lexer.token) != edge[0])
        return false;
    /* The grammar must see a number that stands before a glyph. */
    if (word.type == PGN_T_GLYPH && edge[0] - edge[-1] > 1)
        return false;
    if (end < edge[1]) {
        pgn_lex(&lexer, &glyph);
        if (glyph.type != PGN_T_GLYPH || glyph.quirk || lexer.cursor != lexer.limit ||
            lx_offset(&lexer, lexer.token) != end)
            return false;
    }
    lx_number *number = scanner->facts->syntax_only ? NULL : &scanner->outline->numbers[record->node_count];
    if (number && (!learn_gap(scanner, edge[-1], edge[0], number) || (number->value && !move)))
        return false;

    scanner->cache->has_uci |= !pgn_is_plain(scanner, &word);
    if (move && end == edge[1] && end - edge[0] <= LONGEST_CACHED_WORD) {
        uint64_t hash = hash_word(lx_low_bits(lx_load8(record->text + edge[0]), 8 * (end - edge[0])));
        scanner->cache->words[hash >> (64 - PGN_WORD_BITS)] = hash << PGN_WORD_BITS | word.value;
    }
    uint32_t kind = move ? PGN_MOVE : word.type == PGN_T_GLYPH ? PGN_GLYPH : PGN_COMMENT;
    lx_node *node = record->nodes + record->node_count++;
    *node = (lx_node){edge[0], end, word.value, kind, (ludex_node)record->node_count, 0};
    if (end < edge[1])
        node[1] = (lx_node){end, edge[1], glyph.value, PGN_GLYPH, (ludex_node)++record->node_count, 0};
    *others += (uint32_t)(!move + (end < edge[1]));
    return true;
}

/* Goes on to `end`, or returns false at a word that ends the run. `others` counts the leaves that are no
 * moves. */
LX_INLINE bool add_leaves(pgn_scanner *scanner, const uint32_t *edge, uint32_t *end, uint32_t *others)
{
    /* A word makes two leaves at most. */
    if (!lx_tree_reserve(scanner->base.record, (size_t)(end - edge)) ||
        (!scanner->facts->syntax_only && !pgn_grow_numbers(scanner)))
        return false;
    /* A sentinel, so that look_up_words needs no bounds check. */
    end[0] = end[-1] - 1;
    end[1] = 0;
    for (; (edge = add_known_leaves(scanner, edge, others)) < end; edge += 2)
        if (!learn_word(scanner, edge, others))
            return false;
    return true;
}

bool pgn_scan_move_run(pgn_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    uint32_t offset = lx_offset(&scanner->base, scanner->base.cursor), others = 0;
    uint32_t limit = lx_offset(&scanner->base, scanner->base.limit);
    ludex_node first = (ludex_node)record->node_count;
    for (bool stopped = false; !stopped && limit - offset >= BLOCK_REACH;) {
        uint8_t marks[BLOCKS_AT_ONCE * PGN_BLOCK / 8];
        /* Before the edges stands the end of the leaf before them. */
        uint32_t room[1 + BLOCKS_AT_ONCE * PGN_BLOCK + 8], *edges = room + 1;
        room[0] = offset;
        size_t blocks = LX_MIN((limit - offset - (BLOCK_REACH - PGN_BLOCK)) / PGN_BLOCK, BLOCKS_AT_ONCE);
        blocks = pgn_mark_blocks(record->text + offset, blocks, marks, &stopped);
        size_t count = pgn_list_edges(&scanner->cache->lister, marks, blocks, offset, edges) / 2;
        if (!count || !add_leaves(scanner, edges, edges + 2 * count, &others))
            break;
        offset = edges[2 * count - 1];
    }
    ludex_node last = (ludex_node)record->node_count - 1;
    if (last < first)
        return false;
    record->nodes[last].next = 0;
    if (scanner->cache->has_uci)
        pgn_warn_of_uci(record, first, last);
    /* A number that was read before the run belongs to its first move. */
    for (ludex_node node = first; scanner->number.value && !scanner->facts->syntax_only && node <= last;
         node++) {
        if (lx_at(record, node)->kind == PGN_MOVE) {
            scanner->outline->numbers[node] =
                pgn_join_numbers(scanner->number, scanner->outline->numbers[node]);
            scanner->number.value = 0;
        }
    }
    scanner->outline->ply += scanner->base.depth ? 0 : last + 1 - first - others;
    scanner->base.cursor = record->text + record->nodes[last].end;
    *phrase = (lx_phrase){record->nodes[first].start, record->nodes[last].end, first, last};
    return true;
}

#endif
