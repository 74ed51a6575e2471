/* A file's games have their tags in much the same order. So what stands before a value is predicted from the
 * tag before it, and one comparison confirms it; a mask then finds the value's end. */
#include "notations/pgn/vector/runs.h"

#if LX_MASKS

enum { TAG_REACH = PGN_LONGEST_PREFIX + PGN_BLOCK + 2 };

/* The end of the tag's value, if the prefix stands at `at` and the value is plain; else NULL. */
LX_VECTOR_CODE LX_INLINE const uint8_t *match_tag(const pgn_tag_prefix *prefix, const uint8_t *at)
{
    if (!prefix->length || !lx_same_start(at, prefix->bytes, prefix->length))
        return NULL;
    const uint8_t *value = at + prefix->length;
    uint64_t ends = lx_bits_among(lx_load_block(value),
                                  LX_BYTE_SET(0, 0, '"', 0, 0, 0, 0, 0, 0, 0, '\n', 0, '\\', '\r', 0, 0));
    /* A value that does not end within the block stops at its last byte, which is no quote. */
    value += lx_lowest_bit(ends | UINT64_C(1) << 63);
    return memcmp(value, "\"]", 2) == 0 ? value : NULL;
}

/* After the slots of the sections come those of the ids, and then those that the other names share. */
static uint8_t slot_after(const pgn_lexeme *tag)
{
    enum { FIRST_SHARED = PGN_GAME_OVER + PGN_TAG_ID_LIMIT };
    unsigned id = tag->value % PGN_TAG_ID_LIMIT, hash = 0;
    for (const uint8_t *letter = tag->name; !id && letter < tag->name_end; letter++)
        hash = hash * 31 + *letter;
    return (uint8_t)(id ? PGN_GAME_OVER + id : FIRST_SHARED + hash % (PGN_PREFIXES - FIRST_SHARED));
}

static LX_NOINLINE void learn_prefix(pgn_tag_prefix *prefix, const uint8_t *at, const uint8_t *bracket,
                                     const pgn_lexeme *tag)
{
    if (tag->form != PGN_WHOLE_TAG || tag->quirk || tag->text - at > PGN_LONGEST_PREFIX)
        return;
    *prefix = (pgn_tag_prefix){
        .id = tag->value % PGN_TAG_ID_LIMIT,
        .bracket = (uint8_t)(bracket - at),
        .name = (uint64_t)(tag->name - at) | (uint64_t)(tag->name_end - at) << 32,
        .length = (uint8_t)(tag->text - at),
        .successor = slot_after(tag),
    };
    memcpy(prefix->bytes, at, prefix->length);
}

LX_VECTOR_CODE void pgn_lex_likely_tag(pgn_scanner *scanner, pgn_lexeme *lexeme)
{
    lx_scanner *base = &scanner->base;
    pgn_tag_prefix *prefix =
        &scanner->cache
             ->prefixes[scanner->section == PGN_AMONG_TAGS ? scanner->next_prefix : scanner->section];
    const uint8_t *at = base->cursor,
                  *value_end = base->limit - at >= TAG_REACH ? match_tag(prefix, at) : NULL;
    if (value_end) {
        *lexeme = (pgn_lexeme){PGN_T_TAG,
                               prefix->id,
                               PGN_PLAIN,
                               PGN_WHOLE_TAG,
                               at + (uint32_t)prefix->name,
                               at + (prefix->name >> 32),
                               at + prefix->length,
                               value_end,
                               PGN_T_TAG};
        base->token = at + prefix->bracket;
        base->cursor = value_end + 2;
    } else {
        pgn_lex_in_section(scanner, lexeme);
        if (lexeme->type == PGN_T_TAG)
            learn_prefix(prefix, at, base->token, lexeme);
    }
    scanner->next_prefix = prefix->successor;
}

LX_VECTOR_CODE void pgn_extend_tag_run(pgn_scanner *scanner, lx_phrase *tags)
{
    ludex_record *record = scanner->base.record;
    pgn_facts *facts = scanner->facts;
    /* No id comes twice, so that many tags are the most. Bit 0 stands for the names without one. */
    if (!lx_tree_reserve(record, 2 * PGN_TAG_ID_LIMIT))
        return;
    uint32_t present = facts->tags_present | 1;
    const pgn_tag_prefix *prefixes = scanner->cache->prefixes, *prefix = &prefixes[scanner->next_prefix];
    const uint8_t *text = record->text, *at = scanner->base.cursor, *limit = scanner->base.limit, *value_end;
    uint64_t next = tags->last + 1;
    lx_node *node = record->nodes + next;
    for (node[-1].next = (ludex_node)next; limit - at >= TAG_REACH; node += 2, next += 2) {
        uint64_t id = prefix->id, start = (uint64_t)(at - text);
        if (!(value_end = match_tag(prefix, at)) || present >> id & 1)
            break;
        uint64_t value = (start + prefix->length) | (uint64_t)(value_end - text) << 32;
        pgn_set_leaf(node, prefix->name + (start | start << 32), PGN_TAG_NAME, id, next + 1);
        pgn_set_leaf(node + 1, value, PGN_TAG_VALUE, id, next + 2);
        facts->tags[id] = (ludex_node)next;
        present |= UINT32_C(1) << id;
        at = value_end + 2;
        prefix = &prefixes[prefix->successor];
    }
    node[-1].next = 0;
    facts->tag_count += (uint32_t)(next - 1 - tags->last) / 2;
    facts->tags_present = present - 1;
    record->node_count = (size_t)next;
    scanner->next_prefix = (uint8_t)(prefix - prefixes);
    scanner->base.cursor = at;
    tags->last = (ludex_node)next - 1;
    tags->end = lx_offset(&scanner->base, at);
}

#endif
