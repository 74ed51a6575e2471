// The tokens of KIF. The first is the whole head, which has its own grammar in ../kifhead.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "japanese.re" */
/*!re2c
    // Minutes and seconds, or hours, minutes and seconds. A fraction is not kept.
    clock = digit+ ":" " "? digit+ (":" " "? digit+)? ("." digit+)?;
    kanji = "\xE3" [\x81-\xBF] [\x80-\xBF] | [\xE4-\xE9] [\x80-\xBF]{2};  // And kana.

    <start, moves> spaces                     { }
    <start> "" / spaces? [^ \t\r\n] => moves  { HEAD }  //@ "a header", grammar kifhead

    <moves> digit+   { NUMBER }   //@ "a move number", leaf, value kif_read_count(start, end)
    <moves> move     { MOVE }     //@ "a move such as ７六歩(77)", leaf, value kif_read_move(start, end)
    <moves> ending   { ENDING }   //@ "an ending such as 投了", leaf, value kif_read_ending(start, end)
    <moves> "+"      { FORK }     //@ "", silent
    <moves> summary  { SUMMARY }  //@ "", leaf, value kif_read_summary(start, end)
    <moves> branch   { BRANCH }   //@ "a variation (変化)", leaf, value kif_read_branch(start, end)

    // The time that the move took, and perhaps the side's total.
    <moves> "(" " "* @time clock @time_end " "* ("/" " "* (@total clock @total_end " "*)?)? ")"  { TIME }  //@ "a time",
                       //@ call kif_give_times(scanner, phrase, (const uint8_t *[]){time, time_end, total, total_end})

    // Any other word is an ending that is not known, unless it starts as a move does.
    <moves> (same | numeral numeral | piece) kanji*     { }             //@ refused
    <moves> kanji+ | upper lower lower (letter | "-")*  { ODD_ENDING }  //@ "", leaf ending, value kifu_unknown_ending_bits()

    // A comment, a bookmark, and a line that other programs ignore.
    <moves> "*" @from rest  { NOTE }  //@ "a comment", leaf comment, call kifu_trim_end
    <moves> "&" @from rest  { NOTE }  //@ leaf bookmark, call kifu_trim_end
    <moves> "#" @from rest  { NOTE }  //@ leaf aside, call kifu_trim_end
*/
