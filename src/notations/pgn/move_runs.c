/* A run is read in two passes. Masks over 64 bytes drop blanks and move numbers, and list the edges of what
 * is left; then one long loop looks up each word. */
#include "notations/pgn/runs.h"

#if LX_X86

enum { LONGEST_CACHED_WORD = 6, BLOCKS_AT_ONCE = 16 };

/* ---- Splitting. These functions are not inlined: gcc 12 would then return to other code with the upper
 * halves of the vector registers in use, which slows all of it ---- */

/* What a block inherits: each is the last bit of the mask of that name. */
typedef struct block_carry {
    uint64_t inside, closes, words, number, one, one_dot, covered;
} block_carry;

/* Moves a mask up by one byte, across blocks. */
LX_INLINE uint64_t after(uint64_t mask, uint64_t *carry)
{
    uint64_t moved = mask << 1 | *carry;
    *carry = mask >> 63;
    return moved;
}

/* The starts and ends of words and comments, up to the first of *stops: what the rules must read. */
LX_AVX2 LX_INLINE uint64_t mark_edges(lx_block block, block_carry *carry, uint64_t *stops)
{
    /* Four sets that overlap, so that the sets which hold a byte tell what it is. */
    uint64_t gaps =
        lx_bits_among(block, _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', '.', 0));
    uint64_t digits_or_opens = lx_bits_among(
        block, _mm_setr_epi8('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, '{', 0, 0, 0, 0));
    uint64_t ones_quotes_or_closes =
        lx_bits_among(block, _mm_setr_epi8(1, '1', '"', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '}', 0, 0));
    uint64_t marks =
        lx_bits_among(block, _mm_setr_epi8(0, '!', 0, 0, '$', 0, 0, 0, '(', ')', '*', '{', 0, '}', '.', '?'));
    uint64_t words = ~gaps, digits = digits_or_opens & ~marks, dots = marks & gaps;
    uint64_t quotes_or_closes = ones_quotes_or_closes & ~digits_or_opens;

    /* A NUL, which is among the marks, would be lost in a cached word. The others spare needless splitting.
     */
    uint64_t signs = (marks & ~gaps) | quotes_or_closes, comments = 0, comment_edges = 0;
    if (signs | carry->inside | carry->closes) {
        uint64_t opens = digits_or_opens & marks, closes = quotes_or_closes & marks;
        /* In the midst of a long comment there is no edge, and no carry changes. */
        if (LX_UNLIKELY(!(opens | quotes_or_closes)) && carry->inside)
            return 0;
        uint64_t inside = lx_running_parity(opens | closes) ^ -carry->inside;
        carry->inside = inside >> 63;
        comments = inside | closes;
        comment_edges = (opens & inside) | after(closes, &carry->closes);
        /* A quote may be part of a tag line, which ends an unclosed comment. */
        signs = (signs & ~comments) | (quotes_or_closes & inside);
        words &= ~comments;
    }

    /* Adding its first bit carries through a number, and leaves a bit just after it. */
    digits &= words;
    uint64_t number_starts = digits & ~after(words, &carry->words), carried;
    carry->number = __builtin_add_overflow(digits, number_starts | carry->number, &carried);
    /* "1." may start the next game, and "1..." may not. */
    uint64_t one_dot = after(number_starts & ones_quotes_or_closes, &carry->one) & dots;
    uint64_t odd_numbers = ((carried & ~digits) | after(one_dot, &carry->one_dot)) & ~dots;

    uint64_t covered = (words & ~(digits & ~carried)) | comments, before = after(covered, &carry->covered);
    /* Where a comment touches its neighbour, one bit cannot be both an end and a start. */
    uint64_t joints = comment_edges & covered & before;
    *stops = signs | odd_numbers | joints;
    return ((covered ^ before) | joints) & _blsmsk_u64(*stops);
}

/* Marks up to that many blocks, and returns how many. */
LX_AVX2 static LX_NOINLINE size_t mark_blocks(const uint8_t *at, size_t most, uint8_t *marks, bool *stopped)
{
    block_carry carry = {0};
    uint64_t stops = 0;
    size_t blocks = 0;
    for (; blocks < most && !stops; blocks++, at += PGN_BLOCK) {
        uint64_t edges = mark_edges(lx_load_block(at), &carry, &stops);
        memcpy(marks + sizeof edges * blocks, &edges, sizeof edges);
    }
    *stopped = stops;
    return blocks;
}

/* Turns marks into offsets, and returns their number. It writes up to eight more. */
LX_AVX2 static LX_NOINLINE size_t list_edges(const struct pgn_cache *cache, const uint8_t *marks,
                                             size_t blocks, uint32_t offset, uint32_t *edges)
{
    const uint8_t *byte = marks, *end = byte + 8 * blocks;
    __m256i base = _mm256_set1_epi32((int)offset);
    /* Hidden from the compiler, which would make a constant of each multiple and lack the registers. */
    __m256i eight = _mm256_set1_epi32(8);
    __asm__("" : "+x"(eight));
    uint32_t *next = edges;
    while (byte < end) {
        if (LX_UNLIKELY(!lx_load8(byte))) {
            byte += 8;
            base = _mm256_add_epi32(base, _mm256_slli_epi32(eight, 3));
            continue;
        }
        for (int i = 0; i < 8; i++, byte++) {
            uint64_t bits = *byte;
            __m256i places = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)cache->set_bits[bits]));
            _mm256_storeu_si256((void *)next, _mm256_add_epi32(base, places));
            next += _mm_popcnt_u64(bits);
            base = _mm256_add_epi32(base, eight);
        }
    }
    return (size_t)(next - edges);
}

/* ---- Looking up ---- */

/* An odd factor, moved up by two bytes, maps six bytes one to one: so the bits that are not the slot's index
 * tell the word exactly. This one keeps moves that differ in their third byte in one cache line, and was
 * picked among such for the fewest collisions in real games. */
LX_INLINE uint64_t hash_word(uint64_t bytes)
{
    return bytes * UINT64_C(0x8243000450A70000);
}

_Static_assert(CHESS_WRITTEN_BITS >> (64 - 8 * LONGEST_CACHED_WORD + PGN_WORD_BITS - 1) == 0,
               "a slot has room for a move, and a bit that tells it from an empty one");

/* 0 for a word that is no plain move. */
static LX_NOINLINE uint32_t learn_word(const pgn_scanner *scanner, const uint8_t *start, uint32_t length)
{
    lx_scanner lexer = pgn_lexer_over(start, start + length);
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    if (lexeme.type != PGN_L_MOVE || !pgn_is_plain(scanner, &lexeme) || lexer.token != start ||
        lexer.cursor != lexer.limit)
        return 0;
    if (length <= LONGEST_CACHED_WORD) {
        uint64_t hash = hash_word(lx_load8(start) & ~(UINT64_MAX << 8 * length));
        scanner->cache->words[hash >> (64 - PGN_WORD_BITS)] = hash << PGN_WORD_BITS | lexeme.value;
    }
    return lexeme.value;
}

LX_INLINE uint64_t span_at(const uint32_t *edge)
{
    uint64_t span;
    memcpy(&span, edge, sizeof span);
    return span;
}

/* Makes a node of each comment and known move, and returns the edge of the first other word. It calls
 * nothing, so that all it needs stays in registers. */
LX_AVX2 static LX_NOINLINE const uint32_t *add_known_leaves(ludex_record *record, const uint64_t *words,
                                                            const uint32_t *edge, uint32_t *comments)
{
    const uint8_t *text = record->text;
    uint64_t index = record->node_count;
    uint32_t comments_seen = 0;
    for (lx_node *node = record->nodes + index;; edge += 2, node++) {
        uint64_t start = edge[0], length = edge[1] - start;
        if (LX_LIKELY(length <= LONGEST_CACHED_WORD)) {
            uint64_t hash = hash_word(_bzhi_u64(lx_load8(text + start), 8 * length));
            uint64_t move = words[hash >> (64 - PGN_WORD_BITS)] ^ hash << PGN_WORD_BITS;
            if (LX_LIKELY(move <= CHESS_WRITTEN_BITS)) {
                pgn_set_leaf(node, span_at(edge), PGN_MOVE, move, ++index);
                continue;
            }
        }
        if (LX_UNLIKELY(record->text[edge[0]] != '{'))
            break;
        pgn_set_leaf(node, span_at(edge), PGN_COMMENT, 0, ++index);
        comments_seen++;
    }
    record->node_count = index;
    *comments += comments_seen;
    return edge;
}

/* Goes on to `end`, or returns false at a word that is no plain move. */
LX_INLINE bool add_leaves(const pgn_scanner *scanner, const uint32_t *edge, uint32_t *end, uint32_t *comments)
{
    ludex_record *record = scanner->base.record;
    /* A last word that is too long to be known spares the loop a test. */
    end[0] = end[-1] - 1;
    end[1] = 0;
    for (; (edge = add_known_leaves(record, scanner->cache->words, edge, comments)) < end; edge += 2) {
        uint32_t move = learn_word(scanner, record->text + edge[0], edge[1] - edge[0]);
        if (!move)
            return false;
        lx_node *node = record->nodes + record->node_count++;
        pgn_set_leaf(node, span_at(edge), PGN_MOVE, move, record->node_count);
    }
    return true;
}

bool pgn_scan_moves(pgn_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    uint32_t offset = lx_offset(&scanner->base, scanner->base.cursor), comments = 0;
    uint32_t limit = lx_offset(&scanner->base, scanner->base.limit);
    ludex_node first = (ludex_node)record->node_count;
    for (bool stopped = false; !stopped && limit - offset >= PGN_BLOCK_REACH;) {
        uint8_t marks[BLOCKS_AT_ONCE * PGN_BLOCK / 8];
        uint32_t edges[BLOCKS_AT_ONCE * PGN_BLOCK + 8];
        size_t blocks = LX_MIN((limit - offset - (PGN_BLOCK_REACH - PGN_BLOCK)) / PGN_BLOCK, BLOCKS_AT_ONCE);
        blocks = mark_blocks(record->text + offset, blocks, marks, &stopped);
        size_t count = list_edges(scanner->cache, marks, blocks, offset, edges) / 2;
        if (!count || !lx_tree_reserve(record, count) ||
            !add_leaves(scanner, edges, edges + 2 * count, &comments))
            break;
        offset = edges[2 * count - 1];
    }
    ludex_node last = (ludex_node)record->node_count - 1;
    if (last < first)
        return false;
    record->nodes[last].next = 0;
    scanner->game->ply += scanner->base.depth ? 0 : last + 1 - first - comments;
    scanner->base.cursor = record->text + record->nodes[last].end;
    *phrase = (lx_phrase){record->nodes[first].start, record->nodes[last].end, first, last};
    return true;
}

#endif
