/* The words that KIF and KI2 share. The text is UTF-8 by the time that it is scanned. */
/*!re2c
    blank   = [ \t\x1A] | "　" | "\xC2\xA0" | "\xEF\xBB\xBF";
    newline = [\r\n];
    spaces  = (blank | newline)+;
    rest    = [^\r\n]*;
    colon   = "：" | ":";

    black_mark = "▲" | "▼" | "☗";
    white_mark = "△" | "▽" | "☖";
    black      = "先手" | "下手";
    white      = "後手" | "上手";

    // Digits in ASCII or full width, and in kanji. A tile is a piece whose name is one character.
    figure   = [1-9] | "１" | "２" | "３" | "４" | "５" | "６" | "７" | "８" | "９";
    numeral  = "一" | "二" | "三" | "四" | "五" | "六" | "七" | "八" | "九";
    holdable = "歩" | "香" | "桂" | "銀" | "金" | "角" | "飛";
    tile     = holdable | "玉" | "王" | "と" | "杏" | "圭" | "全" | "馬" | "龍" | "竜";
    piece    = tile | "成香" | "成桂" | "成銀";

    // 同 is the square on which the last move ended, and 打 marks a drop. `place` and `motion` tell like pieces apart.
    // A square is a file and then a rank. kifwords.re gives the meaning of each word.
    same        = "同" | "仝";
    destination = figure (numeral | figure) same? | same blank*;
    place       = "左" | "右" | "直";
    motion      = "上" | "行" | "入" | "引" | "下" | "寄";
    promotion   = "成" | "不成" | "生";
    origin      = "(" [1-9] [1-9] ")";
    move        = (black_mark | white_mark)? (destination piece ("打" "(00)"? | place? motion? promotion? origin?) | "パス");

    declaration     = ("入玉" | ("入玉" | digit digit "点")? "宣言") "勝ち" | "入玉宣言" | "勝ち宣言";
    perpetual_check = "連続王手" "の"? "千日手" | "王手連続千日手";
    draw            = "引" "き"? "分" "け"?;
    ending_word = "投了" | "中断" | "千日手" | "持将棋" | "詰" "み"? | "不詰" "み"? | "切れ負け" | "時間切れ" "負け"? | "Time-up"
                | "反則" ("勝ち" | "負け" | "手")? | "不戦勝" | "不戦敗" | declaration | perpetual_check
                | "トライ" | "最大手数" "超過"? | draw | "封じ手" | "待った" | "エラー" | "接続切れ";

    // A summary is as in まで64手で後手の勝ち, and a branch as in 変化：9手.
    ending  = (black_mark | white_mark)? ending_word;
    summary = "まで" [^#\r\n]*;
    branch  = "変化" colon blank* digit+ blank* ("手" "目"?)?;

    // A line that starts like this is no header, even if a colon follows.
    play = digit+ blank | digit* (black_mark | white_mark | destination piece) | "まで" | "変化" colon;
*/
