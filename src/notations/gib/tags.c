/* From the fields of a game to the tags of SGF. */
#include "notations/gib/gib.h"

enum { THOUSAND = 1000, TENTH = 100 };

ludex_node gib_find_field(const ludex_record *record, const char *name)
{
    LX_FOR_CHILDREN (node, record, lx_at(record, record->root)->child)
        if (lx_at(record, node)->kind == GIB_NAME && lx_text_equal(lx_text(record, node), lx_text_of(name)))
            return lx_at(record, node)->next;
    return 0;
}

static ludex_text field_text(const ludex_record *record, const char *name)
{
    return lx_trim(lx_text(record, gib_find_field(record, name)));
}

bool gib_read_fact(const ludex_record *record, const char *key, char short_key, int64_t *number)
{
    if (!lx_read_decimal(gib_find_pair(field_text(record, "GAMEINFOMAIN"), key), number) &&
        !lx_read_decimal(gib_find_short_item(field_text(record, "GAMETAG"), short_key), number))
        return false;
    *number /= THOUSAND;
    return true;
}

const char *gib_result_of(int64_t code)
{
    enum { NO_RESULT = 255 };
    static const char *const results[] = {"B+", "W+", NULL, "B+R", "W+R", "B+F", "W+F", "B+T", "W+T"};
    if (code == NO_RESULT)
        return "";
    return code >= 0 && code < (int64_t)LX_COUNT(results) ? results[code] : NULL;
}

static void add_tag(ludex_record *record, const char *name, ludex_text value)
{
    if (value.length)
        lx_add_tag(record, (lx_tag){.name = lx_text_of(name), .value = lx_take_utf8(record, value)});
}

/* The tag's value is what has been put into the record's scratch buffer, which is then emptied. */
static void add_written_tag(ludex_record *record, const char *name)
{
    lx_buffer *text = &record->scratch;
    record->out_of_memory |= text->failed;
    if (text->length)
        add_tag(record, name, lx_text_of(lx_take_string(record, (ludex_text){text->data, text->length})));
    lx_buffer_clear(text);
}

static void put_rank(lx_buffer *out, ludex_text written)
{
    enum { FIRST_DAN = 18, FIRST_PROFESSIONAL = 27, HIGHEST = 35 };
    int64_t level;
    if (!lx_read_decimal(written, &level) || (level /= THOUSAND) < 0 || level > HIGHEST)
        return;
    if (level < FIRST_DAN)
        lx_put_format(out, "%dK", (int)(FIRST_DAN - level));
    else if (level < FIRST_PROFESSIONAL)
        lx_put_format(out, "%dD", (int)(level - FIRST_DAN + 1));
    else
        lx_put_format(out, "%dP", (int)(level - FIRST_PROFESSIONAL + 1));
}

static void add_player(ludex_record *record, ludex_side side)
{
    static const struct {
        const char *name, *rank, *field, *facts, *nickname, *level;
    } keys[] = {{"PB", "BR", "GAMEBLACKNAME", "BUSERINFO", "BNICK", "BLV"},
                {"PW", "WR", "GAMEWHITENAME", "WUSERINFO", "WNICK", "WLV"}};
    ludex_text name = field_text(record, keys[side].field), facts = field_text(record, keys[side].facts);
    size_t open = lx_text_ends_with(name, ")") ? name.length : 0;
    while (open && name.data[open - 1] != '(')
        open--;
    if (open) {
        add_tag(record, keys[side].name, lx_trim((ludex_text){name.data, open - 1}));
        add_tag(record, keys[side].rank, lx_trim((ludex_text){name.data + open, name.length - open - 1}));
        return;
    }
    add_tag(record, keys[side].name, name.length ? name : gib_find_pair(facts, keys[side].nickname));
    put_rank(&record->scratch, gib_find_pair(facts, keys[side].level));
    add_written_tag(record, keys[side].rank);
}

static void add_score(ludex_record *record)
{
    lx_buffer *text = &record->scratch;
    int64_t komi = 0, given = 0, code, margin;
    bool has_komi = gib_read_fact(record, "GONGJE", 'G', &komi);
    if (gib_read_fact(record, "DUM", 'D', &given) || has_komi)
        lx_put_decimal(text, komi * TENTH - given * THOUSAND, 3);
    add_written_tag(record, "KM");
    if (!gib_read_fact(record, "GRLT", 'W', &code) || !gib_result_of(code))
        return;
    lx_put(text, gib_result_of(code));
    if (code <= 1 && gib_read_fact(record, "ZIPSU", 'Z', &margin) && margin > 0)
        lx_put_decimal(text, margin * TENTH, 3);
    add_written_tag(record, "RE");
}

static void add_occasion(ludex_record *record)
{
    lx_buffer *text = &record->scratch;
    ludex_text facts = field_text(record, "GAMEINFOSUB"),
               time = gib_find_pair(field_text(record, "GAMEINFOMAIN"), "GTIME");
    uint32_t numbers[3];
    if (gib_read_three_numbers(gib_find_pair(facts, "GDATE"), numbers) ||
        gib_read_three_numbers(gib_find_short_item(field_text(record, "GAMETAG"), 'C'), numbers))
        lx_put_format(text, "%04u-%02u-%02u", (unsigned)numbers[0], (unsigned)numbers[1],
                      (unsigned)numbers[2]);
    add_written_tag(record, "DT");
    add_tag(record, "GN", gib_find_pair(facts, "GNAME"));
    add_tag(record, "PC", gib_find_pair(facts, "GPLC"));
    if (!gib_read_three_numbers(time, numbers))
        return;
    lx_put_number(text, numbers[0]);
    add_written_tag(record, "TM");
    if (numbers[1] && numbers[2])
        lx_put_format(text, "%ux%u byo-yomi", (unsigned)numbers[2], (unsigned)numbers[1]);
    add_written_tag(record, "OT");
}

void gib_list_tags(ludex_record *record)
{
    lx_buffer_clear(&record->scratch);
    lx_put_number(&record->scratch, sgf_facts_of(record)->columns);
    add_written_tag(record, "SZ");
    add_player(record, LUDEX_FIRST);
    add_player(record, LUDEX_SECOND);
    if (gib_handicap_of(record))
        lx_put_number(&record->scratch, gib_handicap_of(record));
    add_written_tag(record, "HA");
    add_score(record);
    add_occasion(record);
}
