/* Small languages in a shogi game: coordinates, and what programs write in comments. A comment comes without
 * its first "*" or "'". */
/*!include:re2c "scanner.re" */
/*!include:re2c "kifu/coordinates.re" */
#include "notations/kifu/kifu.h"

/*!re2c
    blank = [ \t];
    score = [+-]? digit{1,9};
*/

static shogi_square kifu_lettered_square(const uint8_t *text)
{
    return shogi_square_at((unsigned)(text[0] - '0'), (unsigned)(text[1] - 'a' + 1));
}

bool kifu_read_coordinates(ludex_text text, shogi_written *move)
{
    LX_SCAN_TEXT(text);
    const uint8_t *start = cursor;
    /*!local:re2c
        usi_move {
            bool drop = start[1] == '*';
            *move = (shogi_written){.from = drop ? SHOGI_HAND : kifu_lettered_square(start),
                                    .to = kifu_lettered_square(start + 2),
                                    .kind = drop ? shogi_kind_of_letter((char)*start) & 15U : 0,
                                    .promotes = cursor[-1] == '+'};
            return cursor == limit;
        }
        * { return false; }
        $ { return false; }
    */
}

/* The words of an analysis by ShogiGUI or Kifu for Windows: "*解析 0 時間 00:01.0 深さ 12 評価値 -45 読み筋 …". */
static bool kifu_read_analysis(ludex_text words, lx_notes *notes)
{
    LX_SCAN_TEXT(words);
    const uint8_t *number;
    /*!stags:re2c:analysis format = "const uint8_t *@@ = NULL;"; */
    for (uint32_t depth = 0;;) {
        /*!local:re2c:analysis
            "深さ" blank+ @number digit+ { depth = (uint32_t)lx_read_number(number, cursor, UINT16_MAX); continue; }
            "評価値" blank+ @number score {
                if (!notes->score_kind) {
                    notes->score_kind = LX_EVAL;
                    notes->score = lx_thousandths(number, cursor);
                    notes->depth = depth;
                }
                return true;
            }
            "評価値" { return true; }
            *        { continue; }
            $        { return false; }
        */
    }
}

/* Scores are from Black's side. Of several, the first counts, since those after it are for other moves. */
bool kifu_read_evaluation(ludex_text comment, lx_notes *notes)
{
    LX_SCAN_TEXT(comment);
    const uint8_t *number;
    /*!stags:re2c:evaluation format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:evaluation
        // CSA's "'** 30 -8384FU +2625FU", and ShogiHome's "*#評価値=30".
        ("*" blank+ | [*#] "評価値=") @number score {
            bool whole = cursor == limit || *cursor == ' ';
            if (whole && !notes->score_kind) {
                notes->score_kind = LX_EVAL;
                notes->score = lx_thousandths(number, cursor);
            }
            return whole;
        }
        "*" ("対局" | "解析") blank { return kifu_read_analysis(lx_text_between(cursor, limit), notes); }
        * { return false; }
        $ { return false; }
    */
}

/* The words of servers, or else the names that ludex itself writes. */
static kifu_reason kifu_read_server_reason(ludex_text word)
{
    kifu_reason named = kifu_reason_named(word);
    LX_SCAN_TEXT(word);
    /*!local:re2c
        "toryo"                                                      { return KIFU_RESIGNATION; }
        "time" [ _] "up"                                             { return KIFU_TIMEOUT; }
        "kachi"                                                      { return KIFU_DECLARATION; }
        "sennichite"                                                 { return KIFU_REPETITION; }
        "max_moves"                                                  { return KIFU_MOVE_LIMIT; }
        "illegal" | "uchifuzume" | "oute_kaihimore" | "oute_sennichite" { return KIFU_FOUL; }
        *                                                            { return named ? named : KIFU_UNEXPLAINED; }
        $                                                            { return KIFU_UNEXPLAINED; }
    */
}

/* As in "summary:toryo:Ann win:Ben lose", where Black is named first. */
kifu_verdict kifu_read_summary(ludex_text comment)
{
    LX_SCAN_TEXT(comment);
    const uint8_t *reason, *reason_end;
    /*!stags:re2c:summary format = "const uint8_t *@@ = NULL;"; */
    kifu_outcome outcome;
    for (;;) {
        /*!local:re2c:summary
            field = [^:]*;
            start = "summary:" @reason field @reason_end ":" field;

            start " win:" field " lose"  { outcome = KIFU_BLACK_WINS; break; }
            start " lose:" field " win"  { outcome = KIFU_WHITE_WINS; break; }
            start " draw:" field " draw" { outcome = KIFU_DRAWN; break; }
            * { return (kifu_verdict){0}; }
            $ { return (kifu_verdict){0}; }
        */
    }
    return (kifu_value){.bits = kifu_ending_bits(kifu_read_server_reason(lx_text_between(reason, reason_end)), outcome)}.verdict;
}
