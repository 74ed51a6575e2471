/* A game's headers as its tags, and their names in KIF and in CSA. */
#include <stdio.h>

#include "notations/kifu/codes.h"
#include "notations/kifu/kifu.h"

#define KIFU_DATE_NAMES "開始日時|START_TIME|対局日|日時"

const lx_role kifu_roles[] = {
    {"Event", "棋戦|EVENT"},
    {"Site", "場所|SITE"},
    {"Date", KIFU_DATE_NAMES},
    {"Black", "先手|下手|N+"},
    {"White", "後手|上手|N-"},
    {"Opening", "戦型|OPENING"},
    {"TimeControl", "持ち時間|TIME_LIMIT|TIME"},
    {"Handicap", "手合割"},
    {0},
};

static const struct {
    const char *csa, *japanese;
    const char *in_handicap; /* If that differs. */
} kifu_header_names[] = {
    {"N+", "先手", "下手"},           {"N-", "後手", "上手"},           {"EVENT", "棋戦", NULL},
    {"SITE", "場所", NULL},           {"START_TIME", "開始日時", NULL}, {"END_TIME", "終了日時", NULL},
    {"TIME_LIMIT", "持ち時間", NULL}, {"OPENING", "戦型", NULL},        {"MAX_MOVES", "最大手数", NULL},
    {"NOTE", "備考", NULL},
};

ludex_text kifu_japanese_name(ludex_text name, bool handicap)
{
    for (size_t i = 0; i < LX_COUNT(kifu_header_names); i++) {
        const char *other = handicap ? kifu_header_names[i].in_handicap : NULL;
        if (lx_text_equal(name, lx_text_of(kifu_header_names[i].csa)))
            return lx_text_of(other ? other : kifu_header_names[i].japanese);
    }
    return name;
}

ludex_text kifu_csa_name(ludex_text name)
{
    for (size_t i = 0; i < LX_COUNT(kifu_header_names); i++) {
        const char *other = kifu_header_names[i].in_handicap;
        if (lx_text_equal(name, lx_text_of(kifu_header_names[i].japanese)) ||
            (other && lx_text_equal(name, lx_text_of(other))))
            return lx_text_of(kifu_header_names[i].csa);
    }
    return name;
}

static bool is_header_value(const lx_node *node)
{
    return node->kind == KIFU_VALUE || node->kind == KIFU_HANDICAP;
}

/* The next header's name after `node`. It needs no finished tree, so it works after a syntax error too. */
static ludex_node next_header(const ludex_record *record, ludex_node node)
{
    while (++node + 1 < record->node_count)
        if (lx_at(record, node)->kind == KIFU_NAME && is_header_value(lx_at(record, node + 1)))
            return node;
    return 0;
}

bool kifu_check_headers(ludex_record *record, ludex_node head)
{
    static const lx_limit most = {&kifu_too_many_headers, 1000, "a game is limited to 1,000 headers"};
    LX_FOR_CHILDREN (node, record, head)
        if (lx_at(record, node)->kind == KIFU_NAME &&
            lx_find_choice(KIFU_DATE_NAMES, lx_text(record, node)) >= 0)
            lx_check_date(record, node + 1);
    uint32_t count = 0;
    for (ludex_node name = 0; record->node_count > 2 * most.most && (name = next_header(record, name));)
        if (!lx_check_limit(record, name, ++count, &most))
            return false;
    return true;
}

void kifu_list_tags(ludex_record *record)
{
    for (ludex_node name = 0; (name = next_header(record, name));)
        lx_add_tag(record, (lx_tag){lx_take_utf8(record, lx_text(record, name)),
                                    lx_take_utf8(record, lx_text(record, name + 1)), name + 1});
}

void kifu_title_messages(ludex_record *record)
{
    if (record->title)
        return;
    const char *black = NULL, *white = NULL;
    for (ludex_node name = 0; (name = next_header(record, name));) {
        ludex_text role = kifu_csa_name(lx_text(record, name)), value = lx_text(record, name + 1);
        if (value.length && lx_text_equal(role, LX_TEXT("N+")))
            black = lx_excerpt(record, value);
        else if (value.length && lx_text_equal(role, LX_TEXT("N-")))
            white = lx_excerpt(record, value);
    }
    char title[LX_TITLE_ROOM] = "";
    if (black || white)
        (void)snprintf(title, sizeof title, "%s - %s", black ? black : "?", white ? white : "?");
    record->title = lx_take_string(record, lx_text_of(title));
}

ludex_node kifu_parse(ludex_record *record, const lx_grammar *grammar)
{
    ludex_node root = lx_parse_span(record, grammar, 0, record->length);
    if (!root)
        kifu_title_messages(record);
    return root;
}
