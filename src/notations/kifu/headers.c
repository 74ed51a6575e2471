/* A game's headers as its tags, and their names in KIF and in CSA. */
#include "notations/kifu/kifu.h"

const lx_role kifu_roles[] = {
    {"Event", "棋戦|EVENT"},
    {"Site", "場所|SITE"},
    {"Date", "開始日時|START_TIME|対局日|日時"},
    {"Black", "先手|下手|N+"},
    {"White", "後手|上手|N-"},
    {"Opening", "戦型|OPENING"},
    {"TimeControl", "持ち時間|TIME_LIMIT|TIME"},
    {"Handicap", "手合割"},
    {0},
};

static ludex_text read_rating(ludex_record *record, ludex_side side)
{
    ludex_text rating = lx_find_tag(record, lx_text_of(side == LUDEX_FIRST ? "BlackElo" : "WhiteElo"));
    /* The server's comments stand before the first move. */
    for (ludex_node node = 1;
         !rating.length && node < record->node_count && lx_at(record, node)->kind != KIFU_MOVE; node++)
        if (lx_at(record, node)->kind == KIFU_COMMENT)
            rating = kifu_read_server_rating(lx_text(record, node), side);
    return rating.length ? rating
                         : kifu_read_rating_in_name(lx_find_tag(record, lx_text_of(shogi_side_name(side))));
}

static ludex_text read_black_rating(ludex_record *record)
{
    return read_rating(record, LUDEX_FIRST);
}

static ludex_text read_white_rating(ludex_record *record)
{
    return read_rating(record, LUDEX_SECOND);
}

const lx_reading kifu_readings[] = {{"BlackElo", read_black_rating}, {"WhiteElo", read_white_rating}, {0}};

static const struct {
    const char *csa, *japanese;
    const char *in_handicap; /* If that differs. */
} kifu_header_names[] = {
    {"N+", "先手", "下手"},
    {"N-", "後手", "上手"},
    {"EVENT", "棋戦", NULL},
    {"SITE", "場所", NULL},
    {"START_TIME", "開始日時", NULL},
    {"END_TIME", "終了日時", NULL},
    {"TIME_LIMIT", "持ち時間", NULL},
    {"OPENING", "戦型", NULL},
    {"MAX_MOVES", "最大手数", NULL},
    {"NOTE", "備考", NULL},
    {"TIME", "持ち時間", NULL},
    {"TIME+", "先手持ち時間", "下手持ち時間"},
    {"TIME-", "後手持ち時間", "上手持ち時間"},
    {"JISHOGI", "持将棋", NULL},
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
