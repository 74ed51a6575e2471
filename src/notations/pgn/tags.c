/* Reading a game's tags and its result. */
#include "notations/pgn/lexemes.h"

static bool starts_escape(ludex_text text, size_t i)
{
    return text.data[i] == '\\' && i + 1 < text.length &&
           (text.data[i + 1] == '"' || text.data[i + 1] == '\\');
}

ludex_text pgn_tag_text(ludex_record *record, ludex_node value)
{
    ludex_text text = lx_text(record, value);
    char *plain = lx_at(record, value)->value & PGN_ESCAPED ? lx_take(record, text.length, 1) : NULL;
    if (!plain)
        return text;
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        i += starts_escape(text, i);
        plain[length++] = text.data[i];
    }
    return (ludex_text){plain, length};
}

uint32_t pgn_offset_with_escapes(const ludex_record *record, ludex_node value, uint32_t plain_length)
{
    ludex_text text = lx_text(record, value);
    uint32_t length = 0;
    for (; plain_length && length < text.length; plain_length--)
        length += 1 + starts_escape(text, length);
    return lx_at(record, value)->start + length;
}

pgn_result pgn_tagged_result(const ludex_record *record)
{
    ludex_node value = pgn_tag(pgn_game_of(record), PGN_RESULT_TAG);
    if (!value)
        return PGN_NO_RESULT;
    lx_scanner lexer =
        pgn_lexer_over(record->text + lx_at(record, value)->start, record->text + lx_at(record, value)->end);
    pgn_lexeme lexeme;
    pgn_lex(&lexer, &lexeme);
    if (lx_skip_blanks(lexer.cursor, lexer.limit) != lexer.limit)
        return PGN_NO_RESULT;
    if (lexeme.type == PGN_T_MOVE && lexeme.value & PGN_ZEROS)
        return PGN_DOUBLE_FORFEIT;
    return lexeme.type == PGN_T_RESULT ? (pgn_result)lexeme.value : PGN_NO_RESULT;
}

pgn_result pgn_result_of(const ludex_record *record)
{
    pgn_result tagged = pgn_tagged_result(record), marker = pgn_game_of(record)->marker;
    if (tagged && tagged != PGN_UNFINISHED)
        return tagged;
    return marker ? marker : PGN_UNFINISHED;
}

const char *pgn_result_text(pgn_result result)
{
    static const char *const texts[] = {"*", "1-0", "0-1", "1/2-1/2", "*", "0-0"};
    return texts[result];
}

void pgn_title_messages(ludex_record *record)
{
    if (record->title)
        return;
    ludex_node white = pgn_tag(pgn_game_of(record), PGN_WHITE),
               black = pgn_tag(pgn_game_of(record), PGN_BLACK);
    lx_buffer *title = &record->scratch;
    lx_buffer_clear(title);
    if (white || black) {
        lx_put(title, white ? lx_excerpt(record, pgn_tag_text(record, white)) : "?");
        lx_put(title, " - ");
        lx_put(title, black ? lx_excerpt(record, pgn_tag_text(record, black)) : "?");
    }
    record->out_of_memory |= title->failed;
    record->title = lx_take_string(record, (ludex_text){title->data, title->length});
}
