/* The tokens of USI's position command. The position itself is read by the grammar of SFEN. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kifu/coordinates.re" */
#include "notations/usi/usi.h"
#include "usi_grammar.h"

/*!re2c
    space  = [ \t\r\n]+;
    field  = [^ \t\r\n]+;
    // This only finds the end of the SFEN. None of its fields starts with the "m" of "moves".
    sfen   = ("sfen" space field | [0-9A-Za-z+]+ "/" field) (space [^ \t\r\nm] field? (space [^ \t\r\nm] field? (space digit+)?)?)?;

    // For `ludex grammar` only.
    grammar_sfen = "sfen";
*/

static uint32_t usi_move_of(const uint8_t *start, const uint8_t *end)
{
    shogi_written move = {0};
    kifu_read_coordinates(lx_text_between(start, end), &move);
    return kifu_move_bits(move);
}

#define USI_ENDING(reason) LX_LEAF(USI_T_ENDING, KIFU_ENDING, kifu_ending_bits(reason, KIFU_AS_USUAL))

int usi_scan(lx_scanner *scanner, lx_phrase *phrase)
{
    for (;;) {
        LX_SCANNER_LOCALS;
        /*!re2c
            space       { scanner->cursor = cursor; continue; }
            "#" [^\x00\r\n]* { return kifu_words_token(scanner, cursor, phrase, USI_T_COMMENT, KIFU_ASIDE, scanner->token + 1, cursor, 0); }
            "position"  { return LX_TOKEN(USI_T_POSITION); }
            "startpos"  { return LX_LEAF(USI_T_STARTPOS, KIFU_ARRAY, 0); }
            sfen {
                LX_TOKEN(USI_T_SFEN);
                phrase->first = phrase->last = lx_parse_span(scanner->record, &sfen_grammar, phrase->start, phrase->end);
                return phrase->first ? USI_T_SFEN : LX_STOP;
            }
            "moves"     { return LX_TOKEN(USI_T_MOVES); }

            usi_move    { return LX_LEAF(USI_T_MOVE, KIFU_MOVE, usi_move_of(scanner->token, cursor)); }

            "resign"    { return USI_ENDING(KIFU_RESIGNATION); }
            "win"       { return USI_ENDING(KIFU_DECLARATION); }
            "timeout"   { return USI_ENDING(KIFU_TIMEOUT); }
            "rep_draw"  { return USI_ENDING(KIFU_REPETITION); }
            "draw"      { return USI_ENDING(KIFU_DRAW); }
            "break"     { return USI_ENDING(KIFU_INTERRUPTION); }

            // A longer word is no token, whatever it starts with.
            field       { return LX_TOKEN(LX_BAD_TOKEN); }
            $           { return LX_TOKEN(LX_END_TOKEN); }
        */
    }
}

/* A game on any of the first lines tells a file of games from one of positions. */
lx_likeness usi_sniff(ludex_text head)
{
    LX_SCAN_TEXT(head);
    for (;;) {
        /*!local:re2c
            line  = [^\r\n]*;
            board = "sfen "? ([1-9A-Za-z+]+ "/"){8} [1-9A-Za-z+]+;
            start = ("position" " "+)? "startpos" | "position" " "+ "sfen" | board [ _] [bw] [ _] line " moves";

            // Chess has the command "position" too, but its moves start with a letter.
            ("position" " "+)? "startpos moves " [a-h] line        { return LX_UNLIKE; }
            ("\xEF\xBB\xBF" | [ \t])* (start | "moves " usi_move) line { return LX_CERTAIN; }
            [^\r\n]+ | [\r\n]                    { continue; }
            $                                    { return LX_UNLIKE; }
        */
    }
}
