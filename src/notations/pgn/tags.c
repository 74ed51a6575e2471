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
    ludex_node value = pgn_tag(pgn_facts_of(record), PGN_RESULT_TAG);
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
    pgn_result tagged = pgn_tagged_result(record), marker = pgn_facts_of(record)->marker;
    if (tagged && tagged != PGN_UNFINISHED)
        return tagged;
    return marker ? marker : PGN_UNFINISHED;
}

lx_result pgn_shared_result(pgn_result result)
{
    static const lx_result results[] = {[PGN_WHITE_WINS] = LX_FIRST_WINS,
                                        [PGN_BLACK_WINS] = LX_SECOND_WINS,
                                        [PGN_DRAW] = LX_DRAW,
                                        [PGN_DOUBLE_FORFEIT] = LX_BOTH_LOSE};
    return results[result];
}

const char *pgn_result_text(pgn_result result)
{
    return lx_result_text(pgn_shared_result(result));
}
