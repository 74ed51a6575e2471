/* Masks over 64 bytes drop blanks and move numbers, and split the rest into short comments and words. */
#include "core/parser.h"
#include "notations/pgn/runs.h"

#if LX_X86

enum { LONGEST_CACHED_WORD = 6, INPUT_WORTH_A_CACHE = 4096 };

typedef struct block_marks {
    uint64_t starts, ends; /* Of the words and comments that lie whole within a block; ends are one past. */
    uint64_t comments;     /* Their starts. */
    uint64_t stops;        /* What the rules must read. */
} block_marks;

LX_AVX2 LX_INLINE block_marks mark_block(const uint8_t *at)
{
    lx_block block = lx_load_block(at);
    uint64_t gaps =
        lx_bits_among(block, _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', '.', 0));
    uint64_t digits = lx_bits_among(
        block, _mm_setr_epi8('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, 0, 0, 0, 0, 0));
    uint64_t dots = lx_bits_equal(block, '.');
    /* A quote may be part of a tag line, and a NUL would be lost in a cached word. */
    uint64_t stops =
        lx_bits_among(block, _mm_setr_epi8(0, 0, '"', 0, 0, 0, 0, 0, 0, 0, 0, '{', 0, '}', 0, 0));
    uint64_t words = ~gaps, opens = 0, closes = 0;
    if (stops) {
        opens = lx_bits_equal(block, '{');
        closes = lx_bits_equal(block, '}');
        uint64_t inside = lx_running_parity(opens | closes);
        stops &= ~((opens & inside) | (closes & ~inside));
        words &= ~(inside | closes);
    }

    /* Adding its first bit carries through a number, and leaves a bit just after it. */
    digits &= words;
    uint64_t number_starts = digits & ~(words << 1), carried = digits + number_starts;
    stops |= carried & ~digits & ~dots;
    /* "1." may start the next game, and "1..." may not. */
    stops |= number_starts & lx_bits_equal(block, '1') & dots >> 1 & ~(dots >> 2);
    words &= ~(digits & ~carried);

    uint64_t ends = (words << 1 & ~words) | closes << 1;
    return (block_marks){(words & ~(words << 1)) | opens, ends & (stops ^ (stops - 1)), opens, stops};
}

/* An odd factor maps six bytes one to one, so the bits that are not the slot's index tell the word
 * exactly. Eight bytes a slot keep the common moves in the first-level cache. */
LX_INLINE uint64_t hash_word(uint64_t bytes)
{
    return bytes * (PGN_HASH_FACTOR << (64 - 8 * LONGEST_CACHED_WORD));
}

_Static_assert(CHESS_WRITTEN_BITS >> (64 - 8 * LONGEST_CACHED_WORD + PGN_WORD_BITS) == 0,
               "a slot has room for a move");

/* 0 for a word that is no plain move. */
static LX_NOINLINE uint32_t learn_word(const pgn_scanner *scanner, uint64_t hash, const uint8_t *start,
                                       uint64_t length)
{
    lx_scanner lexer = pgn_lexer_over(start, start + length);
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    if (lexeme.type != PGN_L_MOVE || !pgn_is_plain(scanner, &lexeme) || lexer.token != start ||
        lexer.cursor != lexer.limit)
        return 0;
    if (length <= LONGEST_CACHED_WORD)
        scanner->cache->words[hash >> (64 - PGN_WORD_BITS)] = hash << PGN_WORD_BITS | lexeme.value;
    return lexeme.value;
}

/* Makes a node of each word and comment. It stops at a word that is no plain move, and leaves the
 * starts of those that it took and the ends of the others. `commented` is a constant. */
LX_AVX2 LX_INLINE void add_leaves(const pgn_scanner *scanner, const uint8_t *block, uint32_t offset,
                                  block_marks *marks, lx_node *node, ludex_node index, bool commented)
{
    const uint64_t *words = scanner->cache->words;
    uint64_t starts = marks->starts, ends = marks->ends;
    for (; ends; ends = _blsr_u64(ends), starts = _blsr_u64(starts), node++) {
        uint64_t start = _tzcnt_u64(starts), end = _tzcnt_u64(ends), bytes;
        node->start = offset + (uint32_t)start;
        node->end = offset + (uint32_t)end;
        node->next = ++index;
        node->child = 0;
        if (commented && marks->comments >> start & 1) {
            node->kind = PGN_COMMENT;
            node->value = 0;
            continue;
        }
        memcpy(&bytes, block + start, sizeof bytes);
        uint64_t hash = hash_word(_bzhi_u64(bytes, 8 * (end - start)));
        uint64_t move = words[hash >> (64 - PGN_WORD_BITS)] ^ hash << PGN_WORD_BITS;
        if (LX_UNLIKELY(move - 1 >= CHESS_WRITTEN_BITS || end - start > LONGEST_CACHED_WORD) &&
            !(move = learn_word(scanner, hash, block + start, end - start)))
            break;
        node->kind = PGN_MOVE;
        node->value = (uint32_t)move;
    }
    marks->starts ^= starts;
    marks->ends = ends;
}

LX_AVX2 bool pgn_scan_moves(pgn_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    const uint8_t *text = record->text;
    uint32_t offset = lx_offset(&scanner->base, scanner->base.cursor);
    uint32_t limit = lx_offset(&scanner->base, scanner->base.limit), moves = 0;
    ludex_node first = (ludex_node)record->node_count;
    if (limit - offset < PGN_BLOCK_REACH)
        return false;

    for (block_marks marks = mark_block(text + offset); marks.ends && lx_tree_reserve(record, PGN_BLOCK);) {
        /* The next block is marked first, so that it is ready when the loop over this one ends. */
        uint32_t following = offset + 63 - (uint32_t)__builtin_clzll(marks.ends);
        block_marks next = {0};
        if (!marks.stops && limit - following >= PGN_BLOCK_REACH)
            next = mark_block(text + following);

        ludex_node index = (ludex_node)record->node_count;
        lx_node *node = record->nodes + index;
        if (marks.comments)
            add_leaves(scanner, text + offset, offset, &marks, node, index, true);
        else
            add_leaves(scanner, text + offset, offset, &marks, node, index, false);
        record->node_count = index + (size_t)_mm_popcnt_u64(marks.starts);
        moves += (uint32_t)_mm_popcnt_u64(marks.starts & ~marks.comments);
        if (marks.ends)
            break;
        marks = next;
        offset = following;
    }
    if (record->node_count == first)
        return false;
    lx_node *last = &record->nodes[record->node_count - 1];
    last->next = 0;
    scanner->game->ply += scanner->base.depth ? 0 : moves;
    scanner->base.cursor = text + last->end;
    *phrase = (lx_phrase){record->nodes[first].start, last->end, first, (ludex_node)record->node_count - 1};
    return true;
}

#endif

void pgn_expect_many_moves(ludex_record *record)
{
#if LX_X86
    if (!record->parser->cache && record->avx2 && record->length >= INPUT_WORTH_A_CACHE)
        record->parser->cache = lx_keep(record, 1, sizeof(struct pgn_cache));
#else
    (void)record;
#endif
}
