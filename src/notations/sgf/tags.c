/* A game's tags: the properties of its root that are about the whole game, and any facts of the game that
 * stand later on the main line. */
#include "notations/sgf/game.h"

bool sgf_is_tag(const ludex_record *record, ludex_node node, ludex_node property)
{
    sgf_id id = sgf_id_at(record, property);
    if (lx_at(record, sgf_first_value(record, property))->next)
        return false;
    if (sgf_classes[id] == SGF_OF_GAME)
        return true;
    if (node != sgf_facts_of(record)->first)
        return false;
    /* The Nihon Ki-in writes the event as TE and the komi as KO, which elsewhere belong to a move. */
    if (id == SGF_TE || id == SGF_KO)
        return !sgf_has_move(record, node);
    return sgf_classes[id] == SGF_OF_ROOT || sgf_classes[id] == SGF_UNKNOWN;
}

void sgf_list_tags(ludex_record *record)
{
    LX_FOR_ITEMS (node, record, lx_outline_of(record)->first)
        LX_FOR_CHILDREN (property, record, lx_part_of(record, node) == LX_VARIATION ? 0 : node)
            if (sgf_is_tag(record, node, property))
                lx_add_tag(record, (lx_tag){.name = sgf_name_at(record, property),
                                            .node = sgf_first_value(record, property)});
}

/* A name's leaf is made just before that of its first value. */
static bool keeps_line_breaks(const ludex_record *record, ludex_node value)
{
    while (lx_at(record, value)->kind != SGF_NAME)
        value--;
    return lx_at(record, value)->value == SGF_GC || sgf_classes[lx_at(record, value)->value] == SGF_UNKNOWN;
}

ludex_text sgf_read_tag(ludex_record *record, ludex_node value)
{
    return sgf_take_text(record, lx_text(record, value), keeps_line_breaks(record, value) ? '\n' : ' ');
}

ludex_text sgf_take_text(ludex_record *record, ludex_text written, char line_break)
{
    bool plain = true;
    for (size_t i = 0; i < written.length; i++)
        plain &= written.data[i] != '\\' && (uint8_t)written.data[i] >= ' ';
    if (plain)
        return lx_take_utf8(record, written);
    lx_buffer text = {.allocator = record->allocator};
    sgf_put_text(&text, written, line_break);
    ludex_text kept = {lx_take_string(record, (ludex_text){text.data ? text.data : "", text.length}),
                       text.length};
    record->out_of_memory |= text.failed;
    lx_buffer_free(&text);
    return record->out_of_memory ? LX_TEXT("") : kept;
}
