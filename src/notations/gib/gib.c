/* The descriptor of GIB, and where its games begin and end. */
#include "notations/gib/gib.h"

#include "board/board.h"

enum { SIGN_LENGTH = sizeof "\\HS" - 1 };

/* The first such sign that starts in [from, to), or `to`. No character of CP949 or UTF-8 ends in a backslash.
 */
static size_t find_sign(const uint8_t *text, size_t length, size_t from, size_t to, const char *sign)
{
    for (const uint8_t *at; from < to && (at = memchr(text + from, '\\', to - from)); from++) {
        from = (size_t)(at - text);
        if (lx_text_starts_with(lx_text_between(at, text + length), sign))
            return from;
    }
    return to;
}

static size_t find_start(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return find_sign(text, length, from, to, "\\HS");
}

/* Only at the start of a line, from which a thread can count columns. */
static size_t find_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    while ((from = find_start(text, length, from, to)) < to && !lx_is_line_end(text[from - 1]))
        from++;
    return from;
}

/* Bytes between games are passed over. */
static size_t read_game(ludex_record *record, const lx_window *window)
{
    const uint8_t *text = record->text;
    size_t length = record->length, start = find_start(text, length, 0, length);
    size_t next = start ? start : find_start(text, length, 1, length),
           end = find_sign(text, length, 0, next, "\\GE");
    if (next == length && !lx_is_final(window))
        return 0;
    /* A game that has lost its start is an error, and so is an input without any. */
    bool is_game = !start || end < next || (window->first && window->edge == LX_EDGE_END && next == length);
    if (is_game)
        lx_parse_up_to(record, text + LX_MIN(end + SIGN_LENGTH, next));
    else
        record->length = 0;
    return next;
}

static lx_likeness sniff_gib(ludex_text head)
{
    return lx_text_starts_with(lx_trim(head), "\\HS") ? LX_CERTAIN : LX_UNLIKE;
}

static bool find_no_declaration(ludex_text game, ludex_text *name)
{
    *name = (ludex_text){game.data, 0};
    return false;
}

const ludex_notation gib_notation = {
    GIB_FROM_MARKS,
    .validate = gib_validate,
    .write_canonical = gib_refuse_writing,
    .write_value = gib_write_value,
    .write_explanation = lx_write_game_explanation,
    .write_svg = lx_write_game_picture,
    .options = (const lx_option *const[]){&lx_syntax_only_option, &lx_at_option, &board_flip_option, NULL},
    .conversions =
        (const lx_conversion[]){
            {{"gib", "sgf", "the game without the fields that SGF lacks", false}, gib_write_sgf, NULL},
            {{0}, NULL, NULL}},
    .record_noun = "game",
    .sniff = sniff_gib,
    .framing = &(const lx_framing){read_game, find_cut, find_start},
    .game = &gib_interface,
    .variations_need = "sgf",
    .charset =
        &(const lx_charset){
            .usual = "CP949", .find_declaration = find_no_declaration, .before_name = "", .after_name = ""},
};
