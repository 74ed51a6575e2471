/* Writing the Japanese words of moves and endings. */
#include "notations/kif/kif.h"

const char *kif_tile(shogi_kind kind)
{
    static const char *const tiles[SHOGI_KINDS] = {"・", "歩", "香", "桂", "銀", "金", "角", "飛",
                                                   "玉", "と", "杏", "圭", "全", "",   "馬", "龍"};
    return tiles[kind];
}

void kif_put_numeral(lx_buffer *out, unsigned number)
{
    static const char *const numerals[] = {"", "一", "二", "三", "四", "五", "六", "七", "八", "九"};
    lx_put(out, number >= 20 ? numerals[number / 10 % 10] : "");
    lx_put(out, number >= 10 ? "十" : "");
    lx_put(out, numerals[number % 10]);
}

void kif_put_written(lx_buffer *out, shogi_written move, bool pads_same)
{
    static const char *const figures[] = {"", "１", "２", "３", "４", "５", "６", "７", "８", "９"};
    static const char *const places[] = {"", "左", "右", "直"}, *const motions[] = {"", "上", "引", "寄"};
    if (move.has_side)
        lx_put(out, move.side == LUDEX_FIRST ? "▲" : "△");
    if (move.passes) {
        lx_put(out, "パス");
        return;
    }
    if (move.to) {
        lx_put(out, figures[shogi_file((shogi_square)move.to)]);
        kif_put_numeral(out, shogi_rank((shogi_square)move.to));
    } else {
        lx_put(out, pads_same ? "同　" : "同");
    }
    shogi_kind kind = (shogi_kind)move.kind;
    bool two_words = kind > SHOGI_TOKIN && kind < SHOGI_HORSE;
    lx_put(out, two_words ? "成" : "");
    lx_put(out, kif_tile(two_words ? shogi_unpromoted(kind) : kind));
    lx_put(out, places[move.place]);
    lx_put(out, motions[move.motion]);
    lx_put(out, move.promotes ? "成" : move.declines ? "不成" : "");
    shogi_square from = (shogi_square)move.from;
    if (from == SHOGI_HAND)
        lx_put(out, "打");
    else if (from)
        lx_put_bytes(out, (char[]){'(', (char)('0' + shogi_file(from)), (char)('0' + shogi_rank(from)), ')'},
                     4);
}

void kif_spell(LX_UNUSED const ludex_record *record, const void *before, lx_play play, lx_buffer *out)
{
    const shogi_position *position = before;
    shogi_move move = shogi_unpack(play);
    shogi_written written = {.from = move.from,
                             .to = move.to == position->last ? SHOGI_NO_SQUARE : move.to,
                             .kind = shogi_kind_of(move.piece) & 15U,
                             .side = shogi_side_of(move.piece) & 1U,
                             .has_side = shogi_side_of(move.piece) != position->turn,
                             .promotes = move.promotes,
                             .passes = !move.to};
    kif_put_written(out, written, true);
}

static const char *const kif_ending_words[KIFU_REASONS] = {
    [KIFU_RESIGNATION] = "投了",     [KIFU_CHECKMATE] = "詰み",      [KIFU_TIMEOUT] = "切れ負け",
    [KIFU_DECLARATION] = "入玉勝ち", [KIFU_TRY] = "トライ",          [KIFU_REPETITION] = "千日手",
    [KIFU_IMPASSE] = "持将棋",       [KIFU_MOVE_LIMIT] = "最大手数", [KIFU_DRAW] = "引き分け",
    [KIFU_INTERRUPTION] = "中断",    [KIFU_SEALED_MOVE] = "封じ手",  [KIFU_NO_MATE] = "不詰",
    [KIFU_TAKEBACK] = "待った",      [KIFU_ERROR] = "エラー",
};

const char *kif_ending_word(kifu_ending ending, ludex_side mover)
{
    bool mover_wins = ending.result == lx_win_for(mover);
    /* A まで line can add a winner to a word, but not a draw. */
    if (ending.result == LX_DRAW && !ending.is_usual)
        return NULL;
    /* After an illegal move, 反則負け is read as the loss of the side that made it. */
    if (ending.reason == KIFU_FOUL)
        return mover_wins ? "反則勝ち" : ending.is_usual ? "反則負け" : NULL;
    if (ending.reason == KIFU_DEFAULT)
        return mover_wins ? "不戦勝" : "不戦敗";
    /* The words from 中断 on tell no result, so they contradict none. */
    return ending.is_usual || ending.reason >= KIFU_INTERRUPTION ? kif_ending_words[ending.reason] : NULL;
}

void kif_put_summary(lx_buffer *out, const lx_walk *walk, kifu_ending ending, bool handicap)
{
    ludex_record *record = walk->record;
    if (ending.words) {
        lx_put_utf8(out, lx_trim(lx_text(record, ending.words)));
        lx_put_char(out, '\n');
    }
    if (!ending.reason || ending.words || (ending.word && !ending.result))
        return;
    ludex_side winner = ending.result == LX_FIRST_WINS ? LUDEX_FIRST : LUDEX_SECOND;
    const char *word = kif_ending_words[ending.reason], *name = kif_side_word(handicap, winner);
    bool decisive = ending.result == LX_FIRST_WINS || ending.result == LX_SECOND_WINS;
    lx_put_format(out, "まで%u手で", (unsigned)walk->line->ply);
    if (!decisive)
        lx_put(out, ending.is_usual && word ? word : ending.result == LX_DRAW ? "引き分け" : "");
    else if (ending.reason == KIFU_FOUL && winner != kifu_position(walk)->turn)
        lx_put_format(out, "%sの反則負け", kif_side_word(handicap, kifu_position(walk)->turn));
    else if (ending.reason == KIFU_FOUL || ending.reason == KIFU_DEFAULT)
        lx_put_format(out, "%sの%s", name, ending.reason == KIFU_FOUL ? "反則勝ち" : "不戦勝");
    else if (ending.reason <= KIFU_RESIGNATION)
        lx_put_format(out, "%sの勝ち", name);
    else if (ending.is_usual && ending.reason != KIFU_TIMEOUT && ending.reason != KIFU_REPETITION)
        lx_put(out, word);
    else
        lx_put_format(out, "%sにより%sの勝ち", ending.reason == KIFU_TIMEOUT ? "時間切れ" : word, name);
    lx_put_char(out, '\n');
}
