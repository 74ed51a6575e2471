/* What the words within the tokens of KIF and KI2 mean. */
/*!include:re2c "scanner.re" */
/*!include:re2c "kif/japanese.re" */
#include "notations/kif/kif.h"

/* The value of one figure or numeral. Moves *start past it, unless there is none. */
static unsigned kif_read_digit(const uint8_t **start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(*start, end));
    unsigned value;
    for (;;) {
        /*!local:re2c
            "1" | "１" | "一" { value = 1; break; }
            "2" | "２" | "二" { value = 2; break; }
            "3" | "３" | "三" { value = 3; break; }
            "4" | "４" | "四" { value = 4; break; }
            "5" | "５" | "五" { value = 5; break; }
            "6" | "６" | "六" { value = 6; break; }
            "7" | "７" | "七" { value = 7; break; }
            "8" | "８" | "八" { value = 8; break; }
            "9" | "９" | "九" { value = 9; break; }
            * { return 0; }
            $ { return 0; }
        */
    }
    *start = cursor;
    return value;
}

uint32_t kif_read_count(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    /*!local:re2c
        digit+        { return (uint32_t)lx_read_number(start, cursor, SFEN_LAST_MOVE_NUMBER - 1); }
        "十"          { return 10 + kif_read_digit(&cursor, end); }
        numeral "十"  { return 10 * kif_read_digit(&start, end) + kif_read_digit(&cursor, end); }
        *             { return kif_read_digit(&start, end); }
        $             { return 0; }
    */
}

shogi_kind kif_read_kind(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    /*!local:re2c
        "歩"          { return SHOGI_PAWN; }
        "香"          { return SHOGI_LANCE; }
        "桂"          { return SHOGI_KNIGHT; }
        "銀"          { return SHOGI_SILVER; }
        "金"          { return SHOGI_GOLD; }
        "角"          { return SHOGI_BISHOP; }
        "飛"          { return SHOGI_ROOK; }
        "玉" | "王"   { return SHOGI_KING; }
        "と"          { return SHOGI_TOKIN; }
        "成香" | "杏" { return SHOGI_PROMOTED_LANCE; }
        "成桂" | "圭" { return SHOGI_PROMOTED_KNIGHT; }
        "成銀" | "全" { return SHOGI_PROMOTED_SILVER; }
        "馬"          { return SHOGI_HORSE; }
        "龍" | "竜"   { return SHOGI_DRAGON; }
        * { return SHOGI_NO_KIND; }
        $ { return SHOGI_NO_KIND; }
    */
}

uint32_t kif_read_held(unsigned side, const uint8_t *start, const uint8_t *count, const uint8_t *end)
{
    shogi_piece piece = shogi_piece_of((ludex_side)side, kif_read_kind(start, count));
    return kifu_lot_bits(SHOGI_HAND, piece, count < end ? kif_read_count(count, end) : 1);
}

uint32_t kif_read_move(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    shogi_written move = {0};
    for (const uint8_t *word = cursor;; word = cursor) {
        /*!local:re2c
            black_mark          { move.has_side = true; continue; }
            white_mark          { move.has_side = true; move.side = LUDEX_SECOND; continue; }
            figure (numeral | figure) {
                unsigned file = kif_read_digit(&word, cursor);
                move.to = shogi_square_at(file, kif_read_digit(&word, cursor));
                continue;
            }
            piece               { move.kind = kif_read_kind(word, cursor) & 15U; continue; }
            "左"                { move.place = SHOGI_LEFT; continue; }
            "右"                { move.place = SHOGI_RIGHT; continue; }
            "直"                { move.place = SHOGI_STRAIGHT; continue; }
            "上" | "行" | "入"  { move.motion = SHOGI_FORWARD; continue; }
            "引" | "下"         { move.motion = SHOGI_BACK; continue; }
            "寄"                { move.motion = SHOGI_SIDEWAYS; continue; }
            "成"                { move.promotes = true; continue; }
            "不成" | "生"       { move.declines = true; continue; }
            "打"                { move.from = SHOGI_HAND; continue; }
            "パス"              { move.passes = true; continue; }
            origin              { move.from = kifu_square_of(word + 1); continue; }
            *                   { continue; }
            $                   { return kifu_move_bits(move); }
        */
    }
}

/* The word at the cursor, which it passes. KIFU_NO_ENDING if there is none. */
static kifu_verdict kif_read_ending_word(lx_scanner *scanner)
{
    LX_SCANNER_LOCALS;
    kifu_verdict verdict = {0};
    for (;;) {
        /*!local:re2c
            black_mark | white_mark           { continue; }
            "投了"                            { verdict.reason = KIFU_RESIGNATION; break; }
            "詰" "み"?                        { verdict.reason = KIFU_CHECKMATE; break; }
            "切れ負け" | "時間切れ" "負け"? | "Time-up" { verdict.reason = KIFU_TIMEOUT; break; }
            "反則" ("負け" | "手")?           { verdict.reason = KIFU_FOUL; break; }
            "反則勝ち"                        { verdict.reason = KIFU_FOUL; verdict.outcome = KIFU_MOVER_WINS; break; }
            "不戦敗"                          { verdict.reason = KIFU_DEFAULT; break; }
            "不戦勝"                          { verdict.reason = KIFU_DEFAULT; verdict.outcome = KIFU_MOVER_WINS; break; }
            declaration                       { verdict.reason = KIFU_DECLARATION; break; }
            "トライ"                          { verdict.reason = KIFU_TRY; break; }
            "千日手"                          { verdict.reason = KIFU_REPETITION; break; }
            perpetual_check                   { verdict.reason = KIFU_REPETITION; verdict.outcome = KIFU_CHECKER_LOSES; break; }
            "持将棋"                          { verdict.reason = KIFU_IMPASSE; break; }
            "最大手数" "超過"?                { verdict.reason = KIFU_MOVE_LIMIT; break; }
            draw                              { verdict.reason = KIFU_DRAW; break; }
            "中断"                            { verdict.reason = KIFU_INTERRUPTION; break; }
            "封じ手"                          { verdict.reason = KIFU_SEALED_MOVE; break; }
            "不詰" "み"?                      { verdict.reason = KIFU_NO_MATE; break; }
            "待った"                          { verdict.reason = KIFU_TAKEBACK; break; }
            "エラー"                          { verdict.reason = KIFU_ERROR; break; }
            "接続切れ"                        { verdict.reason = KIFU_ERROR; verdict.outcome = KIFU_SOMEONE_LEFT; break; }
            * { return verdict; }
            $ { return verdict; }
        */
    }
    scanner->cursor = cursor;
    return verdict;
}

uint32_t kif_read_ending(const uint8_t *start, const uint8_t *end)
{
    return (kifu_value){.verdict = kif_read_ending_word(&(lx_scanner){.cursor = start, .limit = end})}.bits;
}

/* As in まで64手で後手の勝ち, まで3手で時間切れにより先手の勝ち and まで7手詰. */
uint32_t kif_read_summary(const uint8_t *start, const uint8_t *end)
{
    /* A line that is kept is written without its last blanks, and must then mean the same. */
    lx_scanner *scanner = &(lx_scanner){.cursor = start, .limit = lx_trim_blanks(start, end)};
    kifu_verdict verdict = {.reason = KIFU_UNEXPLAINED};
    for (int named = -1;;) {
        LX_SCANNER_LOCALS;
        bool wins = false, loses = false;
        for (;;) {
            /*!local:re2c
                (figure | "0" | "０")+ blank* "手" {
                    uint32_t count = kif_read_count(scanner->token, kifu_trim_blanks(scanner->token, cursor - strlen("手")));
                    if (!verdict.has_count)
                        verdict.count = LX_MIN(count, KIFU_MOST_COUNTED) & KIFU_MOST_COUNTED;
                    verdict.has_count = true;
                    break;
                }
                "まで" | "で" | "により" | blank | "、" | "。" { break; }
                black "の"?  { named = LUDEX_FIRST; break; }
                white "の"?  { named = LUDEX_SECOND; break; }
                "勝ち"       { wins = true; break; }
                "負け"       { loses = true; break; }
                * {
                    kifu_verdict word = kif_read_ending_word(scanner);
                    if (!word.reason) {
                        verdict.says_more = true;
                        break;
                    }
                    cursor = scanner->cursor;
                    verdict.reason = word.reason;
                    verdict.outcome = word.outcome ? word.outcome : verdict.outcome;
                    wins = word.outcome == KIFU_MOVER_WINS || word.reason == KIFU_DECLARATION;
                    loses = !wins && word.reason <= KIFU_DEFAULT && word.reason != KIFU_CHECKMATE;
                    break;
                }
                $ { return (kifu_value){.verdict = verdict}.bits; }
            */
        }
        scanner->cursor = cursor;
        if ((wins || loses) && named >= 0)
            verdict.outcome = wins == (named == LUDEX_FIRST) ? KIFU_BLACK_WINS : KIFU_WHITE_WINS;
    }
}

uint32_t kif_read_branch(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    /*!local:re2c
        "変化" colon blank* { return kif_read_count(cursor, end); }
        * { return 0; }
        $ { return 0; }
    */
}
