// The tokens of KI2. The first is the whole head, which has its own grammar in ../kifhead.
/*!include:re2c "../common/ascii.re" */
/*!include:re2c "../kif/japanese.re" */
/*!re2c
    <start, moves> spaces                     { }
    <start> "" / spaces? [^ \t\r\n] => moves  { HEAD }  //@ "a header", grammar kifhead

    <moves> move     { MOVE }     //@ "a move such as ▲７六歩", leaf, value kif_read_move(start, end)
    <moves> ending   { ENDING }   //@ "", leaf, value kif_read_ending(start, end)
    <moves> summary  { SUMMARY }  //@ "an ending (まで)", leaf, value kif_read_summary(start, end)
    <moves> branch   { BRANCH }   //@ "a variation (変化)", leaf, value kif_read_branch(start, end)

    // A comment, a bookmark, and a line that other programs ignore.
    <moves> "*" @from rest  { NOTE }  //@ "a comment", leaf comment, call kifu_trim_end
    <moves> "&" @from rest  { NOTE }  //@ leaf bookmark, call kifu_trim_end
    <moves> "#" @from rest  { NOTE }  //@ leaf aside, call kifu_trim_end
*/
