/* The descriptor of FEN, with its hints and canonical text. */
#include "notations/fen/fen.h"

#include "notations/fen/codes.h"
#include "notations/fen/syntax.h"

const lx_option fen_en_passant_option = {
    {"en-passant", "legal|always", "when a FEN names the en passant square", false}, NULL};
const lx_option fen_syntax_only_option = {
    {"syntax-only", NULL, "accept a position that cannot be played from", false}, NULL};

/* Whether a record starts as a FEN does that was copied from an engine's log, a game or a table. */
static bool fen_is_wrapped(ludex_text text)
{
    static const char *const starts[] = {"position ", "fen ", "FEN", "[FEN ", "\""};
    for (size_t i = 0; i < LX_COUNT(starts); i++)
        if (lx_text_starts_with(text, starts[i]))
            return true;
    return false;
}

int fen_refuse_open_string(lx_scanner *scanner, const uint8_t *end)
{
    lx_report_span(scanner->record, &fen_unclosed_string, lx_offset(scanner, scanner->token),
                   lx_offset(scanner, end), "the string lacks its closing quote");
    return LX_STOP;
}

void fen_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    if (mistake->token == FEN_T_EMPTIES && mistake->previous == FEN_T_EMPTIES)
        lx_hint(record, "one digit counts a whole run of empty squares");
    else if (record->notation == &fen_notation && fen_is_wrapped(ludex_record_text(record)))
        lx_hint(record, "a record starts with the board, without a command, a tag or a quote before it");
}

/* Rights that were written as files stay files: they may be all that shows the variant to be Chess960. */
unsigned fen_style_of(const ludex_record *record)
{
    const chess_position *position = record->analysis;
    unsigned style = lx_choice(record, &fen_en_passant_option);
    ludex_node castling = lx_child_of_kind(record, record->root, FEN_CASTLING);
    return position->rules.chess960 && castling && fen_names_files(record, castling) ? style | FEN_SHREDDER
                                                                                     : style;
}

/* The operations hmvc and fmvn mean nothing beside counters. Where EPD leaves the counters out, these two
 * must take their values. Returns false, and writes nothing, for any other operation. */
static bool fen_put_counter_operation(const ludex_record *record, lx_buffer *out, ludex_node operation)
{
    const chess_position *position = record->analysis;
    ludex_text opcode = lx_text(record, lx_at(record, operation)->child);
    if (lx_text_equal(opcode, LX_TEXT("hmvc")))
        lx_put_format(out, " hmvc %u;", (unsigned)position->halfmove_clock);
    else if (lx_text_equal(opcode, LX_TEXT("fmvn")))
        lx_put_format(out, " fmvn %u;", (unsigned)position->move_number);
    else
        return false;
    return true;
}

static void fen_write_record(ludex_record *record, lx_buffer *out, bool is_epd)
{
    ludex_node operation = lx_child_of_kind(record, record->root, FEN_OPERATION);
    bool has_counters = lx_child_of_kind(record, record->root, FEN_COUNTERS);
    is_epd |= operation && !has_counters;
    for (ludex_node line = lx_at(record, record->root)->child; lx_at(record, line)->kind == FEN_COMMENT;
         line = lx_at(record, line)->next) {
        lx_put_utf8(out, lx_text(record, line));
        lx_put_char(out, '\n');
    }
    fen_write(out, record->analysis, fen_style_of(record) | (is_epd ? FEN_NO_COUNTERS : 0));
    for (bool is_first = true; operation; operation = lx_at(record, operation)->next, is_first = false) {
        if (is_epd && has_counters && fen_put_counter_operation(record, out, operation))
            continue;
        /* Without a semicolon before it, free text could be read as something else. */
        if (is_first && lx_at(record, lx_at(record, operation)->child)->kind == FEN_TEXT)
            lx_put_char(out, ';');
        LX_FOR_CHILDREN (word, record, operation) {
            lx_put_char(out, ' ');
            lx_put_utf8(out, lx_text(record, word));
        }
        lx_put_char(out, ';');
    }
}

static void fen_write_canonical(ludex_record *record, lx_buffer *out)
{
    fen_write_record(record, out, false);
}

void fen_write_epd(ludex_record *record, lx_buffer *out)
{
    fen_write_record(record, out, true);
}

/* A FEN is certain if its first word has the seven slashes of a board, and the side to move follows. */
static lx_likeness fen_sniff(ludex_text head)
{
    const uint8_t *end = (const uint8_t *)head.data + head.length;
    const uint8_t *at =
        lx_skip_comments(lx_skip_blanks((const uint8_t *)head.data, end), end, fen_skip_comment_line);
    size_t slashes = 0;
    for (; at != end && *at > ' ' && *at != '"' && *at != '{' && *at != '_'; at++)
        slashes += *at == '/';
    bool has_side =
        end - at >= 3 && (at[0] == ' ' || at[0] == '_') && (at[1] == 'w' || at[1] == 'b') && at[2] == at[0];
    /* Shogi's SFEN has a side too, and eight slashes. */
    return slashes == 7 && has_side ? LX_CERTAIN : LX_TRY;
}

const ludex_notation fen_notation = {
    FEN_FROM_MARKS,
    .validate = fen_validate,
    .write_canonical = fen_write_canonical,
    .write_value = fen_write_value,
    .write_explanation = fen_write_explanation,
    .write_svg = fen_write_svg,
    .build = fen_build,
    .options = (const lx_option *const[]){&fen_variant_option, &fen_en_passant_option,
                                          &fen_syntax_only_option, &board_flip_option, NULL},
    .extensions = "epd",
    .sniff = fen_sniff,
    .framing = &fen_framing,
};
