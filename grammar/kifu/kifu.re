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
        "pass" {
            *move = (shogi_written){.passes = true};
            return cursor == limit;
        }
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

/* Scores are from Black's side. Of several, the first counts, since those after it are for other moves. */
static bool kifu_note_score(lx_notes *notes, lx_score_kind kind, int64_t score, uint32_t depth)
{
    if (!notes->score_kind) {
        notes->score_kind = kind;
        notes->score = score;
        notes->depth = depth ? depth : notes->depth;
    }
    return true;
}

/* The words of an analysis by ShogiGUI, Kifu for Windows or Kishin Analytics: "深さ 12 評価値 -45 読み筋 …". */
static bool kifu_read_analysis(ludex_text words, lx_notes *notes)
{
    LX_SCAN_TEXT(words);
    const uint8_t *sign, *number;
    /*!stags:re2c:analysis format = "const uint8_t *@@ = NULL;"; */
    for (uint32_t depth = 0;;) {
        /*!local:re2c:analysis
            "深さ" blank+ @number digit+  { depth = (uint32_t)lx_read_number(number, cursor, UINT16_MAX); continue; }
            "評価値" blank+ @number score { return kifu_note_score(notes, LX_EVAL, lx_thousandths(number, cursor), depth); }
            "評価値" blank+ @sign [+-]? "詰" blank* @number digit{1,9} {
                return kifu_note_score(notes, LX_MATE, lx_thousandths(number, cursor) * (*sign == '-' ? -1 : 1), depth);
            }
            "評価値" { return true; }
            *        { continue; }
            $        { return false; }
        */
    }
}

bool kifu_read_evaluation(ludex_text comment, lx_notes *notes)
{
    LX_SCAN_TEXT(comment);
    const uint8_t *number, *end;
    /*!stags:re2c:evaluation format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:evaluation
        // CSA's "'** 30 -8384FU +2625FU", ShogiHome's "*#評価値=30", and Piyo Shogi's "*#形勢[72]".
        ("*" blank+ | [*#] "評価値=") @number score {
            return (cursor == limit || *cursor == ' ') && kifu_note_score(notes, LX_EVAL, lx_thousandths(number, cursor), 0);
        }
        // Words after the score stay a comment.
        "#" ("形勢" | "指し手") "[" @number score @end "]" {
            return kifu_note_score(notes, LX_EVAL, lx_thousandths(number, end), 0) && cursor == limit;
        }
        [*#] "詰み=" ("先手" | "下手") "勝ち:" @number digit{1,9} { return kifu_note_score(notes, LX_MATE, lx_thousandths(number, cursor), 0); }
        [*#] "詰み=" ("後手" | "上手") "勝ち:" @number digit{1,9} { return kifu_note_score(notes, LX_MATE, -lx_thousandths(number, cursor), 0); }
        [*#] "深さ=" @number digit+ {
            notes->depth = notes->depth ? notes->depth : (uint32_t)lx_read_number(number, cursor, UINT16_MAX);
            return cursor == limit;
        }
        "*" ("対局" | "解析" | blank+ "Engine") blank { return kifu_read_analysis(lx_text_between(cursor, limit), notes); }
        * { return false; }
        $ { return false; }
    */
}

ludex_text kifu_read_server_rating(ludex_text comment, ludex_side side)
{
    LX_SCAN_TEXT(comment);
    const uint8_t *number, *end;
    /*!stags:re2c:rate format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:rate
        ("black" | "white") "_rate:" [^]* ":" @number "-"? digit+ @end ("." digit*)? {
            bool fits = cursor == limit && (*scanner->token == 'b') == (side == LUDEX_FIRST);
            return fits ? lx_text_between(number, end) : LX_TEXT("");
        }
        * { return LX_TEXT(""); }
        $ { return LX_TEXT(""); }
    */
}

ludex_text kifu_read_rating_in_name(ludex_text name)
{
    LX_SCAN_TEXT(name);
    const uint8_t *number;
    /*!stags:re2c:rated format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:rated
        [^]+ "(" @number digit{1,4} ")" { return cursor == limit ? lx_text_between(number, cursor - 1) : LX_TEXT(""); }
        *                               { return LX_TEXT(""); }
        $                               { return LX_TEXT(""); }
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

            // 81Dojo's last comments.
            "時間切れにて終局" { return (kifu_verdict){.reason = cursor == limit ? KIFU_TIMEOUT : KIFU_NO_ENDING}; }
            "反則手にて終局"   { return (kifu_verdict){.reason = cursor == limit ? KIFU_FOUL : KIFU_NO_ENDING, .outcome = KIFU_MOVER_WINS}; }
            "接続切れにて終局" { return (kifu_verdict){.reason = cursor == limit ? KIFU_ERROR : KIFU_NO_ENDING}; }
            * { return (kifu_verdict){0}; }
            $ { return (kifu_verdict){0}; }
        */
    }
    return (kifu_value){.bits = kifu_ending_bits(kifu_read_server_reason(lx_text_between(reason, reason_end)), outcome)}.verdict;
}
