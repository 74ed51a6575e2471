/* What a merger takes of one game. This runs on any thread. */
#include "author/hash.h"
#include "games/merge/merge.h"

typedef struct game_packer {
    games_tree tree;
    lx_buffer *out;
    lx_buffer words, glyphs;
    uint32_t count;
} game_packer;

static void put_packed_text(lx_buffer *out, ludex_text text)
{
    lx_put_bytes(out, &(uint32_t){(uint32_t)text.length}, sizeof(uint32_t));
    lx_put_text(out, text);
}

ludex_text games_take_packed_text(ludex_text *packed)
{
    uint32_t length;
    memcpy(&length, packed->data, sizeof length);
    ludex_text text = {packed->data + sizeof length, length};
    *packed = games_after(*packed, sizeof length + length);
    return text;
}

static void pack_tags(ludex_record *record, lx_buffer *out)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count; i++) {
        if (!tags[i].replaced) {
            put_packed_text(out, tags[i].name);
            put_packed_text(out, lx_tag_value(record, &tags[i]));
        }
    }
}

/* Adds an item with the words in hand, and empties those. */
static void pack_item(game_packer *packer, uint32_t owner, lx_part part, lx_play play)
{
    enum { LONGEST_TEXT = (1 << 28) - 1 };
    lx_buffer *words = &packer->words;
    games_packed_item item = {owner, play, (uint32_t)words->length & LONGEST_TEXT, part & 15U};
    packer->out->failed |= words->failed || words->length > LONGEST_TEXT;
    lx_put_bytes(packer->out, &item, sizeof item);
    lx_put_bytes(packer->out, words->data, words->length);
    packer->count += part >= LX_SETUP;
    words->length = 0;
}

static void pack_words(game_packer *packer, uint32_t owner)
{
    if (packer->words.length)
        pack_item(packer, owner, LX_COMMENT, 0);
}

static void pack_remarks(game_packer *packer, uint32_t owner, lx_remarks remarks)
{
    ludex_record *record = packer->tree.record;
    const lx_holding *holding = games_holding_of(record);
    for (ludex_node remark; (remark = lx_next_remark(&remarks));) {
        lx_part part = lx_part_of(record, remark);
        if (part == LX_GLYPH && lx_at(record, remark)->value <= UINT8_MAX)
            pack_item(packer, owner, LX_GLYPH, lx_at(record, remark)->value);
        else if (part == LX_COMMENT && holding->put_merged_comment)
            holding->put_merged_comment(record, remark, &packer->words);
        else if (part == LX_COMMENT)
            games_read_comment(record, remark, LUDEX_FIRST, &(lx_notes){0}, &packer->words);
        pack_words(packer, owner);
    }
}

static void pack_notes(game_packer *packer, uint32_t owner, ludex_node step)
{
    ludex_record *record = packer->tree.record;
    if (lx_at(record, step)->child && record->notation->game->read_notes) {
        packer->glyphs.length = 0;
        record->notation->game->read_notes(record, step, LUDEX_FIRST,
                                           &(lx_notes){.comment = &packer->words, .nags = &packer->glyphs});
        pack_words(packer, owner);
        for (size_t i = 0; i < packer->glyphs.length; i++)
            pack_item(packer, owner, LX_GLYPH, (uint8_t)packer->glyphs.data[i]);
    }
    if (lx_part_of(record, lx_next_item(record, step)) != LX_MOVE)
        pack_remarks(packer, owner, lx_remarks_after(record, step));
}

static void put_setup(ludex_record *record, ludex_node step, lx_buffer *out)
{
    const lx_game *game = record->notation->game;
    if (games_holding_of(record)->put_setup)
        games_holding_of(record)->put_setup(record, step, out);
    else if (lx_part_of(record, step) == LX_SETUP)
        lx_put_text(out, game->read_tag ? game->read_tag(record, step) : lx_text(record, step));
}

/* Returns the step that the line has then reached. A setup that changes nothing is none. */
static uint32_t pack_setup(game_packer *packer, uint32_t owner, ludex_node step)
{
    put_setup(packer->tree.record, step, &packer->words);
    if (!packer->words.length)
        return owner;
    pack_item(packer, owner, LX_SETUP, 0);
    return packer->count;
}

/* The setups at the start are part of the first position. */
static uint32_t pack_trailing_setups(game_packer *packer, uint32_t owner, uint32_t step)
{
    const ludex_record *record = packer->tree.record;
    for (ludex_node item = games_items_after(&packer->tree, step); games_is_trailing(record, item, LX_MOVE);
         item = lx_next_item(record, item))
        if (lx_part_of(record, item) == LX_SETUP)
            pack_notes(packer, owner = step ? pack_setup(packer, owner, item) : owner, item);
    return owner;
}

static uint32_t pack_step(game_packer *packer, uint32_t owner, uint32_t step)
{
    ludex_record *record = packer->tree.record;
    const games_step *packed = &packer->tree.steps[step];
    ludex_node node = games_step_node(record, packed->source);
    if (lx_part_of(record, node) == LX_SETUP ||
        (lx_at(record, node)->child && node != record->outline->first))
        owner = pack_setup(packer, owner, node);
    if (lx_part_of(record, node) == LX_MOVE) {
        if (games_needs_move_text(record))
            games_spell_unplayed(record, node, &(lx_move){.text = &packer->words});
        pack_item(packer, owner, LX_MOVE, packed->play);
        owner = packer->count;
    }
    if (node != packed->source)
        pack_remarks(packer, owner, lx_remarks_from(record, packed->source));
    pack_notes(packer, owner, node);
    return pack_trailing_setups(packer, owner, step);
}

/* What stands after the result is said of the last move. */
static void pack_last_remarks(game_packer *packer, const uint32_t *reached)
{
    const games_tree *tree = &packer->tree;
    const ludex_record *record = tree->record;
    ludex_node line = record->outline->line,
               after = line == record->root ? tree->tail : lx_at(record, line)->next;
    uint32_t end = games_next_leaf(tree, 0);
    if (record->notation->game->variations == LX_NESTED && tree->places[end].ply == lx_ply(tree->record))
        pack_remarks(packer, reached[end], (lx_remarks){record, after, 0, true});
}

static void pack_steps(game_packer *packer)
{
    const games_tree *tree = &packer->tree;
    ludex_record *record = tree->record;
    uint32_t *reached = lx_take(record, tree->count, sizeof *reached);
    if (!reached)
        return;
    pack_remarks(packer, 0, lx_remarks_of_head(record));
    pack_remarks(packer, 0, lx_remarks_from(record, record->outline->first));
    reached[0] = pack_trailing_setups(packer, 0, 0);
    for (uint32_t step = 1; step < tree->count; step++)
        if (tree->steps[step].source)
            reached[step] = pack_step(packer, reached[tree->places[step].parent], step);
    pack_last_remarks(packer, reached);
}

/* A game that is not played is known by the tags and setups that its play would depend on. */
static void absorb_unplayed_start(lx_digest *digest, game_packer *packer)
{
    ludex_record *record = packer->tree.record;
    ludex_text name;
    for (const char *names = record->notation->game->vital_tags; games_take_name(&names, &name);)
        lx_absorb_text(digest, lx_find_tag(record, name));
    lx_absorb_text(digest, lx_find_tag(record, LX_TEXT("FEN")));
    for (ludex_node item = record->outline->first; games_is_trailing(record, item, LX_MOVE);
         item = lx_next_item(record, item))
        put_setup(record, item, &packer->words);
}

static void identify_start(game_packer *packer, uint64_t start[2])
{
    ludex_record *record = packer->tree.record;
    lx_digest digest = lx_new_digest();
    lx_walk walk;
    lx_absorb(&digest, record->outline->checked);
    if (!record->outline->checked)
        absorb_unplayed_start(&digest, packer);
    else if (!record->notation->game->set_up)
        record->notation->game->rules->put_key(record->outline->start, &packer->words);
    else if (lx_walk_begin(&walk, record, LX_WITH_VARIATIONS))
        walk.game->rules->put_key(walk.line->position, &packer->words);
    lx_absorb_text(&digest, (ludex_text){packer->words.data, packer->words.length});
    packer->words.length = 0;
    start[0] = lx_squeeze(&digest) | 1;
    start[1] = lx_squeeze(&digest);
}

ludex_status ludex_merger_pack(const ludex_merger *merger, ludex_record *record, ludex_text *packed)
{
    *packed = LX_TEXT("");
    if (!merger || !games_holds(record) || lx_flag(record, &lx_syntax_only_option))
        return LUDEX_BAD_ARGUMENT;
    const ludex_allocator in_record = lx_record_allocator(record);
    game_packer packer = {
        .out = &record->output, .words.allocator = &in_record, .glyphs.allocator = &in_record};
    games_packed_head head = {.result = lx_result_of(record), .is_cut = lx_ply(record) > merger->max_ply};
    if (!games_load_tree(&packer.tree, record, in_record, merger->max_ply))
        return LUDEX_NO_MEMORY;
    lx_buffer_clear(packer.out);
    lx_put_bytes(packer.out, &head, sizeof head);
    pack_tags(record, packer.out);
    head.tags_length = (uint32_t)(packer.out->length - sizeof head);
    identify_start(&packer, head.start);
    pack_steps(&packer);
    head.step_count = packer.count;
    head.has_variations = record->outline->has_variations;
    if (record->out_of_memory || packer.out->failed)
        return LUDEX_NO_MEMORY;
    memcpy(packer.out->data, &head, sizeof head);
    return lx_buffer_finish(packer.out, packed);
}
