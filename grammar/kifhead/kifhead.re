// The tokens of what comes before the moves in KIF and KI2.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "../kif/japanese.re" */
/*!re2c
    // A name has any characters but ":" and "：", which is EF BC 9A. It starts with neither a blank nor "|".
    no_colon   = "\xEF\xBC" [\x80-\x99\x9B-\xBF];
    name_part  = [^:\r\n\xEF] | "\xEF" [\x80-\xBB\xBD-\xBF] | no_colon;
    name_start = [^|: \t\x1A\r\n\xC2\xE3\xEF] | "\xC2" [\x80-\x9F\xA1-\xBF] | "\xE3" "\x80"? [\x81-\xBF]
               | "\xEF" [\x80-\xBA\xBD-\xBF] | "\xEF\xBB" [\x80-\xBE] | no_colon;
    name       = name_start name_part*;
    hand       = "の" ("持駒" | "持ち駒" | "手駒") colon;
    wide       = "\xEF\xBC" [\x90-\x99];  // A digit of full width.
    count      = numeral | numeral? "十" numeral? | [1-9] digit?;

    // The head ends before the play, and before anything that it does not know.
    <line> spaces          { }
    <line> "" / play rest  { END }  //@ ""

    <line> "#KI" [F2] " version=" rest  { VERSION }  //@ ""
    <line> "#" @from rest               { NOTE }     //@ "", leaf aside, call kifu_trim_end
    <line> "*" @from rest               { NOTE }     //@ leaf comment, call kifu_trim_end
    <line> "&" @from rest               { NOTE }     //@ leaf bookmark, call kifu_trim_end
    // The board is shown upside down.
    <line> "盤面反転" | "盤面回転"      { NOTE }     //@ leaf aside
    <line> "手数-" [^#\r\n]*            { HEADING }  //@ ""

    // A diagram: the numbers of the files, its border, the start of a row, the hands and the turn.
    <line> "９" (blank* figure){8}   { FILES }   //@ ""
    <line> wide+ (blank+ wide+){2,}  { }         //@ refused, call kif_refuse_board(scanner, end)
    <line> "+" "-"+ "+"              { BORDER }  //@ ""
    <line> "|" => row                { BAR }     //@ ""
    <line> black hand => hand        { HAND }    //@ "", call (scanner->note = LUDEX_FIRST, token)
    <line> white hand => hand        { HAND }    //@ call (scanner->note = LUDEX_SECOND, token)
    <line> black "番"                { TURN }    //@ "", leaf, value LUDEX_FIRST
    <line> white "番"                { TURN }    //@ leaf, value LUDEX_SECOND
    // The number of moves before the diagram.
    <line> "手数" ("＝" | "=") blank* @at digit rest  { PLAYED }  //@ "", leaf, value kif_read_count(at, end)

    // Headers. 手合割 names the handicap.
    <line> "手合割" blank* @to colon => handicap  { HANDICAP_NAME }  //@ "", leaf name, call kifu_trim_end
    <line> name @to colon => value                { NAME }           //@ "", leaf, call kifu_trim_end
    <line> ""                                     { END }

    // A value is the rest of its line, and may be empty. Only a handicap's name can have a "#" comment after it.
    <value> rest => line          { VALUE }     //@ "a value", leaf, call kifu_trim_both
    <handicap> [^#\r\n]* => line  { HANDICAP }  //@ "a value", leaf, call kifu_trim_both

    <row> blank+                          { }
    <row> "・"                            { CELL }     //@ "a piece or ・", leaf, value SHOGI_EMPTY
    <row> "^"? @at piece                  { CELL }     //@ leaf, value shogi_piece_of(LUDEX_FIRST, kif_read_kind(at, end))
    <row> [vV] @at piece                  { CELL }     //@ leaf, value shogi_piece_of(LUDEX_SECOND, kif_read_kind(at, end))
    <row> "|" blank* @at numeral => line  { ROW_END }  //@ "\"|\"", leaf label, value kif_read_count(at, end)
    <row> "|" => line                     { ROW_END }

    <hand> blank+ | "、"         { }
    <hand> "なし"                { NOTHING }   //@ "なし"
    <hand> holdable @at count?   { HELD }      //@ "a piece in hand, such as 歩三", leaf lot, value kif_read_held((ludex_side)scanner->note, start, at, end)
    <hand> "残り" ("全部" | "全て" | "すべて")?  { HELD }  //@ leaf lot,
                      //@ value kifu_lot_bits(SHOGI_HAND, shogi_piece_of((ludex_side)scanner->note, SHOGI_NO_KIND), 0)
    <hand> "" / [\r\n#] => line  { HAND_END }  //@ "the next line", silent
    <hand> "" => line            { HAND_END }
    <hand> *                     { }           //@ refused
*/
