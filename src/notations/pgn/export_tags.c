/* The tags in export format: the roster of seven, then the others in ASCII order. */
#include "notations/pgn/walk.h"

typedef struct tag_pair {
    ludex_text name, value;
    bool escaped; /* The value may hold quotes or backslashes. */
} tag_pair;

/* SetUp, FEN and Variant may have to be added. */
enum { MOST_ADDED_TAGS = 3 };

static void put_tag(lx_buffer *out, tag_pair tag)
{
    lx_put_char(out, '[');
    lx_put_text(out, tag.name);
    lx_put(out, " \"");
    size_t plain = 0;
    for (size_t i = 0; tag.escaped && i < tag.value.length; i++) {
        if (tag.value.data[i] == '"' || tag.value.data[i] == '\\') {
            lx_put_utf8(out, (ludex_text){tag.value.data + plain, i - plain});
            lx_put_char(out, '\\');
            plain = i;
        }
    }
    lx_put_utf8(out, (ludex_text){tag.value.data + plain, tag.value.length - plain});
    lx_put(out, "\"]\n");
}

static tag_pair pair_of(ludex_record *record, ludex_text name, ludex_node value)
{
    return (tag_pair){name, pgn_tag_text(record, value), lx_at(record, value)->value & PGN_ESCAPED};
}

static void put_roster(ludex_record *record, lx_buffer *out)
{
    static const char *const names[] = {NULL, "Event", "Site", "Date", "Round", "White", "Black", "Result"};
    for (pgn_tag_id id = PGN_EVENT; id <= PGN_RESULT_TAG; id++) {
        ludex_node value = pgn_tag(pgn_game_of(record), id);
        const char *unknown = id == PGN_DATE ? "????.??.??" : "?";
        if (!value && id == PGN_RESULT_TAG)
            unknown = pgn_result_text(pgn_result_of(record));
        ludex_text name = lx_text_of(names[id]);
        put_tag(out, value ? pair_of(record, name, value) : (tag_pair){name, lx_text_of(unknown), false});
    }
}

static bool tag_precedes(const tag_pair *a, const tag_pair *b)
{
    if (*a->name.data != *b->name.data)
        return *a->name.data < *b->name.data;
    int order = memcmp(a->name.data, b->name.data, LX_MIN(a->name.length, b->name.length));
    return order ? order < 0 : a->name.length < b->name.length;
}

/* Merges back and forth between the two arrays, and returns the one that ends up sorted. */
static const tag_pair *sort_tags(tag_pair *from, tag_pair *to, size_t count)
{
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = LX_MIN(start + width, count), end = LX_MIN(middle + width, count);
            for (size_t i = start, left = start, right = middle; i < end; i++)
                to[i] = from[right == end || (left < middle && tag_precedes(&from[left], &from[right]))
                                 ? left++
                                 : right++];
        }
        tag_pair *merged = to;
        to = from;
        from = merged;
    }
    return from;
}

/* What the options said of the start must be said by tags, for the game to stand on its own. */
static tag_pair *add_start_tags(ludex_record *record, tag_pair *next, bool from_option)
{
    const pgn_game *game = pgn_game_of(record);
    const chess_position *given = lx_prepared(record, &pgn_position_option);
    const chess_rules *rules = lx_prepared(record, &fen_variant_option);
    char *fen = from_option ? lx_take(record, FEN_ROOM, 1) : NULL;
    if (fen) {
        const char *end = fen_spell(fen, game->checked ? &game->start : given, 0);
        *next++ = (tag_pair){LX_TEXT("FEN"), {fen, (size_t)(end - fen)}, false};
        rules = &given->rules;
    }
    if (from_option || pgn_fen_tag(record))
        *next++ = (tag_pair){LX_TEXT("SetUp"), LX_TEXT("1"), false};
    if (rules && (rules->variant || rules->chess960) && !pgn_tag(game, PGN_VARIANT))
        *next++ = (tag_pair){LX_TEXT("Variant"), lx_text_of(chess_rules_name(*rules)), false};
    return next;
}

void pgn_write_tags(ludex_record *record, lx_buffer *out)
{
    size_t room = pgn_game_of(record)->tag_count + MOST_ADDED_TAGS;
    const ludex_node *names = pgn_list_tags(record);
    tag_pair *pairs = lx_take(record, 2 * room, sizeof *pairs);
    if (!names || !pairs)
        return;
    bool from_option = !pgn_fen_tag(record) && lx_is_set(record, &pgn_position_option);
    tag_pair *next = add_start_tags(record, pairs, from_option);
    for (; *names; names++) {
        uint32_t id = lx_at(record, *names)->value;
        bool added =
            (id == PGN_SETUP && (from_option || pgn_fen_tag(record))) || (id == PGN_FEN && from_option);
        if (!added && (id == PGN_OTHER_TAG || id > PGN_RESULT_TAG))
            *next++ = pair_of(record, id == PGN_FEN ? LX_TEXT("FEN") : lx_text(record, *names), *names + 1);
    }
    put_roster(record, out);
    size_t count = (size_t)(next - pairs);
    const tag_pair *sorted = sort_tags(pairs, pairs + room, count);
    for (size_t i = 0; i < count; i++)
        put_tag(out, sorted[i]);
}
