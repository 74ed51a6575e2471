/* The first positions that have names. */
#include "notations/kifu/kifu.h"

#define KIFU_ALL_BUT_THE_KING "82221191218131714161132333435363738393"

static const kifu_handicap kifu_handicaps[] = {
    {"平手", "even", ""},
    {"香落ち", "lance", "11"},
    {"右香落ち", "right lance", "91"},
    {"角落ち", "bishop", "22"},
    {"飛車落ち", "rook", "82"},
    {"飛香落ち", "rook and lance", "8211"},
    {"二枚落ち", "two-piece", "8222"},
    {"三枚落ち", "three-piece", "822211"},
    {"四枚落ち", "four-piece", "82221191"},
    {"五枚落ち", "five-piece", "8222119181"},
    {"左五枚落ち", "left five-piece", "8222119121"},
    {"六枚落ち", "six-piece", "822211912181"},
    {"左七枚落ち", "left seven-piece", "82221191218131"},
    {"右七枚落ち", "right seven-piece", "82221191218171"},
    {"八枚落ち", "eight-piece", "8222119121813171"},
    {"十枚落ち", "ten-piece", "82221191218131714161"},
    /* Other names, which are read and never written. */
    {"", "even", ""},
    {"左香落ち", "lance", "11"},
    {"飛落ち", "rook", "82"},
    {"飛車香落ち", "rook and lance", "8211"},
    {"飛車角落ち", "two-piece", "8222"},
    {"右五枚落ち", "five-piece", "8222119181"},
    /* lishogi's, which other programs would need a diagram for. */
    {"七枚落ち", "seven-piece", "82221191218171"},
    {"両香落ち", "two-lance", "1191"},
    {"九枚落ち", "nine-piece", "822211912181317161"},
    {"太閤将棋", "rook's pawn", "83"},
    {"トンボ", "dragonfly", "1191218131714161"},
    {"トンボ＋香", "dragonfly and lances", "218131714161"},
    {"トンボ＋桂香", "dragonfly, knights and lances", "31714161"},
    {"裸玉", "bare king", KIFU_ALL_BUT_THE_KING},
    {"歩三兵", "three-pawn", KIFU_ALL_BUT_THE_KING},
};

enum { KIFU_WRITTEN_HANDICAPS = 16 };

/* The last ち of 落ち is often left out, and with 得 in its place Black has the pieces in hand. */
static bool is_named(const kifu_handicap *handicap, ludex_text name, bool *are_handed_over)
{
    ludex_text stem = lx_text_of(handicap->name);
    if (!lx_text_ends_with(stem, "落ち"))
        return lx_text_equal(name, stem);
    stem.length -= strlen("落ち");
    if (name.length < stem.length || !lx_text_equal((ludex_text){name.data, stem.length}, stem))
        return false;
    int ending =
        lx_find_choice("落ち|落|得", (ludex_text){name.data + stem.length, name.length - stem.length});
    *are_handed_over = ending == 2;
    return ending >= 0;
}

static void take_away(shogi_position *position, const char *removed, bool are_handed_over)
{
    shogi_set_start(position);
    position->turn = *removed ? LUDEX_SECOND : LUDEX_FIRST;
    for (; *removed; removed += 2) {
        shogi_square square = kifu_square_of((const uint8_t *)removed);
        position->hands[LUDEX_FIRST][shogi_kind_of(position->board[square])] += are_handed_over;
        shogi_place(position, square, SHOGI_EMPTY);
    }
}

static bool is_from_lishogi(ludex_record *record)
{
    ludex_text site = lx_find_tag(record, LX_TEXT("Site"));
    while (site.length && !lx_text_starts_with(site, "lishogi"))
        site = (ludex_text){site.data + 1, site.length - 1};
    return site.length;
}

bool kifu_set_handicap(ludex_record *record, ludex_text name, shogi_position *position)
{
    for (const kifu_handicap *each = kifu_handicaps; each < kifu_handicaps + LX_COUNT(kifu_handicaps);
         each++) {
        bool are_handed_over = false;
        if (!is_named(each, name, &are_handed_over))
            continue;
        /* lishogi takes the other lance, and it alone has 三枚得. */
        bool other_lance = lx_text_starts_with(name, "三枚") && (are_handed_over || is_from_lishogi(record));
        take_away(position, other_lance ? "822291" : each->removed, are_handed_over);
        position->hands[LUDEX_SECOND][SHOGI_PAWN] = lx_text_equal(name, LX_TEXT("歩三兵")) ? 3 : 0;
        return true;
    }
    return false;
}

const kifu_handicap *kifu_handicap_of(const shogi_position *start)
{
    for (size_t i = 0; i < KIFU_WRITTEN_HANDICAPS; i++) {
        shogi_position position;
        take_away(&position, kifu_handicaps[i].removed, false);
        if (shogi_is_same(&position, start))
            return &kifu_handicaps[i];
    }
    return NULL;
}

ludex_text kifu_handicap_in_japanese(ludex_text name)
{
    for (size_t i = 0; i < LX_COUNT(kifu_handicaps); i++)
        if (lx_text_equal_folded(lx_text_of(kifu_handicaps[i].english), name))
            return lx_text_of(kifu_handicaps[i].name);
    return name;
}
