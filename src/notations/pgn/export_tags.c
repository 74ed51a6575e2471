/* The tags in export format: the roster of seven, then the others in ASCII order. */
#include "notations/pgn/game.h"

typedef struct tag_pair {
    ludex_text name, value;
    bool escaped; /* The value may hold quotes or backslashes. */
    uint8_t rank; /* Its place in the roster, or ROSTER_SIZE. */
} tag_pair;

/* Beside the roster, SetUp, FEN and Variant may have to be added. */
enum { ROSTER_SIZE = 7, MOST_ADDED_TAGS = ROSTER_SIZE + 3 };

static const ludex_text roster_names[ROSTER_SIZE] = {{"Event", 5}, {"Site", 4},  {"Date", 4},  {"Round", 5},
                                                     {"White", 5}, {"Black", 5}, {"Result", 6}};

LX_INLINE tag_pair plain_pair(ludex_text name, ludex_text value)
{
    uint8_t rank = 0;
    while (rank < ROSTER_SIZE && !lx_text_equal(roster_names[rank], name))
        rank++;
    return (tag_pair){.name = name, .value = value, .rank = rank};
}

static void put_tag(lx_buffer *out, tag_pair tag)
{
    lx_put_char(out, '[');
    lx_put_text(out, tag.name);
    lx_put(out, " \"");
    size_t plain = 0, start = out->length;
    for (size_t i = 0; tag.escaped && i < tag.value.length; i++) {
        if (tag.value.data[i] == '"' || tag.value.data[i] == '\\') {
            lx_put_utf8(out, (ludex_text){tag.value.data + plain, i - plain});
            lx_put_char(out, '\\');
            plain = i;
        }
    }
    lx_put_utf8(out, (ludex_text){tag.value.data + plain, tag.value.length - plain});
    /* The standard allows no tab or other control character in a value. */
    for (size_t i = start; i < out->length; i++)
        if ((uint8_t)out->data[i] < ' ')
            out->data[i] = ' ';
    lx_put(out, "\"]\n");
}

/* A tag that an edit has set has no node. */
LX_INLINE tag_pair pair_of(ludex_record *record, lx_tag tag)
{
    uint32_t flags = tag.node ? lx_at(record, tag.node)->value : PGN_ESCAPED;
    tag_pair pair = plain_pair(flags % PGN_TAG_ID_LIMIT == PGN_FEN ? LX_TEXT("FEN") : tag.name,
                               tag.node ? pgn_tag_text(record, tag.node) : tag.value);
    pair.escaped = flags & PGN_ESCAPED;
    return pair;
}

static bool tag_precedes(const tag_pair *a, const tag_pair *b)
{
    if (a->rank != b->rank)
        return a->rank < b->rank;
    if (*a->name.data != *b->name.data)
        return *a->name.data < *b->name.data;
    int order = memcmp(a->name.data, b->name.data, LX_MIN(a->name.length, b->name.length));
    return order ? order < 0 : a->name.length < b->name.length;
}

/* Merges back and forth between the two arrays, and returns the one that ends up sorted. It is stable. */
static const tag_pair *sort_tags(tag_pair *from, tag_pair *to, size_t count)
{
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = LX_MIN(start + width, count), end = LX_MIN(middle + width, count);
            for (size_t i = start, left = start, right = middle; i < end; i++)
                to[i] = from[right == end || (left < middle && !tag_precedes(&from[right], &from[left]))
                                 ? left++
                                 : right++];
        }
        tag_pair *merged = to;
        to = from;
        from = merged;
    }
    return from;
}

static ludex_text name_rules(ludex_record *record, chess_rules rules)
{
    lx_buffer *name = &record->scratch;
    lx_buffer_clear(name);
    lx_put_format(name, "%s%s", chess_rules_name(rules), rules.variant && rules.chess960 ? "960" : "");
    record->out_of_memory |= name->failed;
    return lx_text_of(lx_take_string(record, (ludex_text){name->data, name->length}));
}

/* What the options said of the start must be said by tags, for the game to stand on its own. */
static tag_pair *add_start_tags(ludex_record *record, tag_pair *next, bool from_option)
{
    const pgn_facts *facts = pgn_facts_of(record);
    const chess_position *given = lx_prepared(record, &pgn_position_option);
    const chess_rules *rules = lx_prepared(record, &fen_variant_option);
    char *fen = from_option ? lx_take(record, FEN_ROOM, 1) : NULL;
    if (fen) {
        const char *end = fen_spell(fen, record->outline->checked ? record->outline->start : given, 0);
        *next++ = plain_pair(LX_TEXT("FEN"), (ludex_text){fen, (size_t)(end - fen)});
        rules = &given->rules;
    }
    if (from_option || pgn_fen_tag(record))
        *next++ = plain_pair(LX_TEXT("SetUp"), LX_TEXT("1"));
    if (rules && (rules->variant || rules->chess960) && !pgn_tag(facts, PGN_VARIANT))
        *next++ = plain_pair(LX_TEXT("Variant"), name_rules(record, *rules));
    return next;
}

static void put_tags(lx_buffer *out, const tag_pair *tags, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_tag(out, tags[i]);
}

void pgn_write_tags(ludex_record *record, lx_buffer *out)
{
    const pgn_facts *facts = pgn_facts_of(record);
    size_t tag_count;
    const lx_tag *tags = lx_tags(record, &tag_count);
    size_t room = tag_count + MOST_ADDED_TAGS;
    tag_pair *pairs = lx_take(record, 2 * room, sizeof *pairs);
    if (!pairs)
        return;
    bool from_option = !pgn_fen_tag(record) && lx_is_set(record, &pgn_position_option);
    /* A replaced tag is written before the one that counts. */
    tag_pair *roster = pairs;
    for (size_t i = 0; i < tag_count && !record->outline->has_unique_tags; i++)
        if (tags[i].replaced)
            *roster++ = pair_of(record, tags[i]);
    for (unsigned rank = 0; rank < ROSTER_SIZE; rank++)
        roster[rank] = (tag_pair){.name = roster_names[rank], .value = LX_TEXT("?"), .rank = (uint8_t)rank};
    roster[PGN_DATE - PGN_EVENT].value = LX_TEXT("????.??.??");
    roster[PGN_RESULT_TAG - PGN_EVENT].value = lx_text_of(lx_result_text(lx_result_of(record)));
    tag_pair *next = add_start_tags(record, roster + ROSTER_SIZE, from_option);
    for (size_t i = 0; i < tag_count; i++) {
        if (tags[i].replaced)
            continue;
        tag_pair pair = pair_of(record, tags[i]);
        if (tags[i].node && tags[i].node == pgn_tag(facts, PGN_RESULT_TAG)) {
            /* The tag must agree with the marker, so text that is no result needs a tag of its own. */
            if (pgn_tagged_result(record) || lx_is_unknown(pair.value))
                continue;
            pair.name = LX_TEXT("OriginalResult");
            pair.rank = ROSTER_SIZE;
        }
        bool is_added =
            (lx_text_equal(pair.name, LX_TEXT("SetUp")) && (from_option || pgn_fen_tag(record))) ||
            (lx_text_equal(pair.name, LX_TEXT("FEN")) && from_option);
        if (pair.rank < ROSTER_SIZE)
            roster[pair.rank] = pair;
        else if (!is_added)
            *next++ = pair;
    }
    /* The roster is in order already, unless replaced tags have to join it. */
    tag_pair *unsorted = roster > pairs ? pairs : roster + ROSTER_SIZE;
    put_tags(out, pairs, (size_t)(unsorted - pairs));
    put_tags(out, sort_tags(unsorted, pairs + room, (size_t)(next - unsorted)), (size_t)(next - unsorted));
}
