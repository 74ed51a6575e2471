/* A run is read in two passes. Masks over 64 bytes drop blanks and move numbers, and list the edges of what
 * is left; then one long loop looks up each word. */
#include "notations/pgn/vector/runs.h"

#if LX_MASKS

enum { LONGEST_CACHED_WORD = 6, LONGEST_CACHED_GAP = 8, BLOCKS_AT_ONCE = 16 };

/* A run looks this far past the start of a block. */
enum { BLOCK_REACH = PGN_BLOCK + 8 };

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
LX_VECTOR_CODE LX_INLINE uint64_t mark_edges(lx_block block, block_carry *carry, uint64_t *stops)
{
    /* Four sets that overlap, so that the sets which hold a byte tell what it is. NUL counts as a quote. */
    uint64_t gaps =
        lx_bits_among(block, LX_BYTE_SET(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, 0, '\r', '.', 0));
    uint64_t digits_or_opens = lx_bits_among(
        block, LX_BYTE_SET('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, '{', 0, 0, 0, 0));
    uint64_t ones_quotes_or_closes =
        lx_bits_among(block, LX_BYTE_SET(0, '1', '"', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, '}', 0, 0));
    uint64_t marks =
        lx_bits_among(block, LX_BYTE_SET(1, 0, 0, 0, 0, 0, 0, 0, '(', ')', '*', '{', 0, '}', '.', 0));
    uint64_t words = ~gaps, digits = digits_or_opens & ~marks, dots = marks & gaps;
    uint64_t quotes_or_closes = ones_quotes_or_closes & ~digits_or_opens;

    /* A NUL would be lost in a cached word. The other signs spare needless splitting. */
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
        /* A quote may be part of a tag, which ends an unclosed comment. */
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
    return ((covered ^ before) | joints) & (*stops ^ (*stops - 1));
}

/* Marks up to that many blocks, and returns how many. */
LX_VECTOR_CODE static LX_NOINLINE size_t mark_blocks(const uint8_t *at, size_t most, uint8_t *marks,
                                                     bool *stopped)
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

#if LX_X86
/* Turns marks into offsets, and returns their number. It writes up to eight more. */
LX_VECTOR_CODE static LX_NOINLINE size_t list_edges(const struct pgn_cache *cache, const uint8_t *marks,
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
#else
static size_t list_edges(LX_UNUSED const struct pgn_cache *cache, const uint8_t *marks, size_t blocks,
                         uint32_t offset, uint32_t *edges)
{
    size_t count = 0;
    for (size_t block = 0; block < blocks; block++, offset += PGN_BLOCK)
        for (uint64_t bits = lx_load8(marks + 8 * block); bits; bits &= bits - 1)
            edges[count++] = offset + lx_lowest_bit(bits);
    return count;
}
#endif

/* ---- Looking up ---- */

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
LX_VECTOR_CODE static bool learn_gap(pgn_scanner *scanner, uint32_t start, uint32_t end, pgn_number *number)
{
    lx_scanner lexer = lx_scanner_over(scanner->base.record, start, end);
    pgn_lexeme lexeme;
    *number = (pgn_number){start, 0};
    for (pgn_lex(&lexer, &lexeme); lexeme.type != LX_END_TOKEN; pgn_lex(&lexer, &lexeme)) {
        if (number->value)
            return false;
        if (lexeme.type == PGN_T_NUMBER)
            *number = (pgn_number){lx_offset(&lexer, lexer.token), lexeme.value};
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
    pgn_number *numbers = scanner->game->numbers;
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
    return scanner->game->syntax_only ? look_up_words(scanner, edge, comments, false)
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
    uint32_t end = word.type == PGN_BRACE ? edge[1] : lx_offset(&lexer, lexer.cursor);
    bool move = word.type == PGN_T_MOVE;
    if (!(move || word.type == PGN_T_GLYPH || word.type == PGN_BRACE) ||
        !(pgn_is_plain(scanner, &word) || word.quirk == PGN_QUIRK_UCI) ||
        lx_offset(&lexer, lexer.token) != edge[0])
        return false;
    if (end < edge[1]) {
        pgn_lex(&lexer, &glyph);
        if (glyph.type != PGN_T_GLYPH || glyph.quirk || lexer.cursor != lexer.limit ||
            lx_offset(&lexer, lexer.token) != end)
            return false;
    }
    pgn_number *number = scanner->game->syntax_only ? NULL : &scanner->game->numbers[record->node_count];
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
        (!scanner->game->syntax_only && !pgn_grow_numbers(scanner)))
        return false;
    /* A last word that is too long to be known spares the loop a test. */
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
        blocks = mark_blocks(record->text + offset, blocks, marks, &stopped);
        size_t count = list_edges(scanner->cache, marks, blocks, offset, edges) / 2;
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
    for (ludex_node node = first; scanner->number.value && !scanner->game->syntax_only && node <= last;
         node++) {
        if (lx_at(record, node)->kind == PGN_MOVE) {
            scanner->game->numbers[node] = pgn_join_numbers(scanner->number, scanner->game->numbers[node]);
            scanner->number.value = 0;
        }
    }
    scanner->game->ply += scanner->base.depth ? 0 : last + 1 - first - others;
    scanner->base.cursor = record->text + record->nodes[last].end;
    *phrase = (lx_phrase){record->nodes[first].start, record->nodes[last].end, first, last};
    return true;
}

#endif
