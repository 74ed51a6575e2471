/* A game's tags and result, through its notation's hooks or their defaults. */
#include "author/map.h"
#include "games/game.h"

enum { GAMES_FIRST_TAGS = 32 };

/* ---- Tags ---- */

void lx_add_tag(ludex_record *record, lx_tag tag)
{
    struct lx_tag_list *list = &record->outline->tags;
    if (list->count == list->capacity) {
        lx_tag *items = list->count ? lx_double(record, list->items, list->count, sizeof tag)
                                    : lx_take(record, GAMES_FIRST_TAGS, sizeof tag);
        if (!items)
            return;
        list->items = items;
        list->capacity = list->count ? 2 * list->count : GAMES_FIRST_TAGS;
    }
    list->items[list->count++] = tag;
}

static void list_every_tag(ludex_record *record)
{
    const lx_game *game = record->notation->game;
    const uint8_t *parts = game->parts;
    const lx_node *nodes = record->nodes;
    for (ludex_node node = 1, end = (ludex_node)record->node_count; node < end; node++)
        if (LX_UNLIKELY(parts[nodes[node].kind] == LX_TAG))
            lx_add_tag(record, (lx_tag){.name = game->read_name ? game->read_name(record, node)
                                                                : lx_take_utf8(record, lx_text(record, node)),
                                        .node = lx_value_after(record, node)});
}

/* Few tags are quicker to compare with each other than to put in a table. */
static bool may_repeat_a_name(const struct lx_tag_list *list)
{
    for (size_t i = 1; i < list->count && list->count <= GAMES_FIRST_TAGS; i++)
        for (size_t j = 0; j < i; j++)
            if (lx_text_equal(list->items[i].name, list->items[j].name))
                return true;
    return list->count > GAMES_FIRST_TAGS;
}

static void mark_repeated_tags(ludex_record *record)
{
    struct lx_tag_list *list = &record->outline->tags;
    const ludex_allocator in_record = lx_record_allocator(record);
    lx_map latest = {0};
    for (size_t i = 0, *earlier, count = may_repeat_a_name(list) ? list->count : 0;
         i < count && (earlier = lx_map_number(&latest, &in_record, list->items[i].name)); i++) {
        if ((list->items[i].repeats = *earlier))
            list->items[*earlier - 1].replaced = true;
        *earlier = i + 1;
    }
}

lx_tag *lx_tags(ludex_record *record, size_t *count)
{
    const lx_game *game = record->notation->game;
    struct lx_tag_list *list = &record->outline->tags;
    if (!list->is_listed) {
        list->is_listed = true;
        (game->list_tags ? game->list_tags : list_every_tag)(record);
        if (!record->outline->has_unique_tags)
            mark_repeated_tags(record);
    }
    *count = list->count;
    return list->items;
}

ludex_text lx_take_utf8(ludex_record *record, ludex_text text)
{
    char all_bits = 0;
    for (size_t i = 0; i < text.length; i++)
        all_bits = (char)(all_bits | text.data[i]);
    /* A byte of CP1252 takes three of UTF-8 at most. */
    char *utf8 = all_bits & 0x80 ? lx_take(record, text.length, 3) : NULL;
    if (!utf8)
        return text;
    size_t length = 0;
    for (const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length; at < end;) {
        uint32_t character;
        at += lx_decode(at, end, &character);
        length += lx_encode(character, utf8 + length);
    }
    return (ludex_text){utf8, length};
}

ludex_text lx_tag_value(ludex_record *record, lx_tag *tag)
{
    const lx_game *game = record->notation->game;
    if (!tag->value.data)
        tag->value = game->read_tag ? game->read_tag(record, tag->node)
                                    : lx_take_utf8(record, lx_text(record, tag->node));
    return tag->value;
}

bool games_take_name(const char **names, ludex_text *name)
{
    if (!*names || !**names)
        return false;
    *name = (ludex_text){*names, strcspn(*names, "|")};
    *names += name->length + ((*names)[name->length] == '|');
    return true;
}

const char *games_names_of_role(const lx_game *game, ludex_text role)
{
    for (const lx_role *each = game->roles; each && each->role; each++)
        if (lx_text_equal_folded(lx_text_of(each->role), role))
            return each->names;
    return NULL;
}

static lx_tag *games_find_tag_named(ludex_record *record, ludex_text name, bool any_case)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    while (count--)
        if (tags[count].name.length == name.length &&
            (any_case ? lx_text_equal_folded(tags[count].name, name) : lx_text_equal(tags[count].name, name)))
            return &tags[count];
    return NULL;
}

lx_tag *games_find_tag(ludex_record *record, ludex_text name)
{
    lx_tag *tag = games_find_tag_named(record, name, false);
    const char *names = games_names_of_role(record->notation->game, name);
    while (!tag && games_take_name(&names, &name))
        tag = games_find_tag_named(record, name, false);
    return tag;
}

lx_tag *games_find_tag_in_any_case(ludex_record *record, ludex_text name)
{
    lx_tag *tag = games_find_tag(record, name);
    return tag ? tag : games_find_tag_named(record, name, true);
}

bool games_has_role(const lx_game *game, ludex_text tag, ludex_text name_or_role)
{
    const char *names = games_names_of_role(game, name_or_role);
    return (tag.length == name_or_role.length && lx_text_equal_folded(tag, name_or_role)) ||
           (names && lx_find_choice(names, tag) >= 0);
}

ludex_text lx_find_tag(ludex_record *record, ludex_text name)
{
    lx_tag *tag = games_find_tag_in_any_case(record, name);
    return tag ? lx_tag_value(record, tag) : LX_TEXT("");
}

const lx_reading *games_reading_of(const lx_game *game, ludex_text role)
{
    for (const lx_reading *each = game->readings; each && each->role; each++)
        if (lx_text_equal_folded(lx_text_of(each->role), role))
            return each;
    return NULL;
}

ludex_text games_shown_tag(ludex_record *record, ludex_text name)
{
    const lx_reading *reading = games_reading_of(record->notation->game, name);
    return reading ? reading->read(record) : lx_find_tag(record, name);
}

ludex_text games_date_of(ludex_record *record)
{
    ludex_text date = games_shown_tag(record, LX_TEXT("Date"));
    return lx_is_unknown(date) ? lx_find_tag(record, LX_TEXT("UTCDate")) : date;
}

bool games_read_whole(ludex_text text, int64_t *number)
{
    int64_t thousandths;
    if (!lx_read_decimal(text, &thousandths) || thousandths % GAMES_UNIT)
        return false;
    *number = thousandths / GAMES_UNIT;
    return true;
}

bool games_read_rating(ludex_text text, int64_t *rating)
{
    return games_read_whole(text, rating) && *rating > 0;
}

/* ---- The result ---- */

const char *lx_result_text(lx_result result)
{
    static const char *const texts[] = {"*", "1-0", "0-1", "1/2-1/2", "0-0"};
    return texts[result];
}

bool games_read_result(ludex_text text, lx_result *result)
{
    for (lx_result each = LX_UNFINISHED; each <= LX_BOTH_LOSE; each++) {
        if (lx_text_equal(text, lx_text_of(lx_result_text(each)))) {
            *result = each;
            return true;
        }
    }
    return false;
}

lx_result lx_result_of(ludex_record *record)
{
    const lx_game *game = record->notation->game;
    if (lx_edit_of(record)->changes_result)
        return lx_edit_of(record)->result;
    if (game->result)
        return game->result(record);
    lx_result result = LX_UNFINISHED;
    for (ludex_node node = 1; node < record->node_count; node++)
        if (lx_part_of(record, node) == LX_ENDING)
            games_read_result(lx_text(record, node), &result);
    if (result == LX_UNFINISHED)
        games_read_result(lx_trim(lx_find_tag(record, LX_TEXT("Result"))), &result);
    return result;
}

const lx_edit *lx_edit_of(const ludex_record *record)
{
    static const lx_edit none = {.max_ply = UINT64_MAX};
    return record->outline->edit ? record->outline->edit : &none;
}
