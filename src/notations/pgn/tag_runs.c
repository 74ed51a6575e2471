/* Masks over 64 bytes split a tag at its two quotes. What stands before the first is looked up. */
#include "notations/pgn/runs.h"

#if LX_X86

static LX_NOINLINE bool learn_opening(pgn_cached_opening *opening, const uint8_t *at, size_t quote,
                                      size_t length)
{
    lx_scanner lexer = pgn_lexer_over(at, at + length);
    pgn_lexeme tag;
    pgn_lex(&lexer, &tag);
    if (tag.type != PGN_L_TAG || tag.form != PGN_WHOLE_TAG || tag.quirk || tag.text != at + quote + 1)
        return false;
    *opening = (pgn_cached_opening){.id = (uint8_t)tag.value,
                                    .bracket = (uint8_t)(lexer.token - at),
                                    .name = (uint8_t)(tag.name - at),
                                    .name_end = (uint8_t)(tag.name_end - at)};
    memcpy(opening->bytes, at, quote + 1);
    return true;
}

/* Returns where the tag's "[" is, or NULL. The tag ends two bytes after its value. */
LX_AVX2 LX_INLINE const uint8_t *split_tag(struct pgn_cache *cache, const uint8_t *at, pgn_lexeme *tag)
{
    lx_block block = lx_load_block(at);
    uint64_t quotes = lx_bits_equal(block, '"');
    uint64_t awkward =
        lx_bits_among(block, _mm_setr_epi8(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, '\n', 0, '\\', '\r', 0, 0));
    uint64_t first = _tzcnt_u64(quotes), second = _tzcnt_u64(_blsr_u64(quotes)), head;
    if (first >= PGN_LONGEST_OPENING || second >= PGN_BLOCK || _bzhi_u64(awkward, second) >> first ||
        at[second + 1] != ']')
        return NULL;

    memcpy(&head, at, sizeof head);
    pgn_cached_opening *opening =
        &cache->openings[(_bzhi_u64(head, 8 * first) + first) * PGN_HASH_FACTOR >> (64 - PGN_OPENING_BITS)];
    uint32_t unlike =
        ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(block.low, lx_load32(opening->bytes)));
    if (LX_UNLIKELY(_bzhi_u32(unlike, (uint32_t)first + 1)) && !learn_opening(opening, at, first, second + 2))
        return NULL;
    *tag = (pgn_lexeme){PGN_L_TAG,      opening->id,        PGN_PLAIN,
                        PGN_WHOLE_TAG,  at + opening->name, at + opening->name_end,
                        at + first + 1, at + second};
    return at + opening->bracket;
}

LX_AVX2 bool pgn_lex_plain_tag(pgn_scanner *scanner, pgn_lexeme *lexeme)
{
    lx_scanner *base = &scanner->base;
    const uint8_t *bracket = base->limit - base->cursor >= PGN_BLOCK_REACH
                                 ? split_tag(scanner->cache, base->cursor, lexeme)
                                 : NULL;
    if (!bracket)
        return false;
    base->token = bracket;
    base->cursor = lexeme->text_end + 2;
    return true;
}

LX_AVX2 void pgn_scan_tags(pgn_scanner *scanner, lx_phrase *tags)
{
    ludex_record *record = scanner->base.record;
    pgn_game *game = scanner->game;
    const uint8_t *at = scanner->base.cursor, *limit = scanner->base.limit;
    /* No id comes twice, so that many tags are the most. Bit 0 stands for the names without one. */
    if (!lx_tree_reserve(record, 2 * PGN_TAG_ID_LIMIT))
        return;
    uint32_t present = game->tags_present | 1;
    ludex_node last = tags->last;
    pgn_lexeme tag;
    while (limit - at >= PGN_BLOCK_REACH && split_tag(scanner->cache, at, &tag) &&
           !(present >> tag.value & 1)) {
        ludex_node name = pgn_add_tag_nodes(record, &tag);
        record->nodes[last].next = game->tags[tag.value] = name;
        last = name + 1;
        present |= UINT32_C(1) << tag.value;
        at = tag.text_end + 2;
    }
    game->tag_count += (last - tags->last) / 2;
    game->tags_present = present - 1;
    scanner->base.cursor = at;
    tags->last = last;
    tags->end = lx_offset(&scanner->base, at);
}

#endif
