// The tokens of FEEN, field by field. A space leads to the next.
/*!include:re2c "../common/piece.re" */
/*!re2c
    positive = [1-9] digit*;

    <placement> piece        { PIECE }    //@ "a piece", leaf, value pnn_lot_of(1, pnn_pack(start, end)), run
    <placement> positive     { EMPTIES }  //@ "a number of empty cells", leaf, value feen_empties(start, end), run
    <*>         "/"          { SLASH_1 }
    <placement> "/"{2}       { SLASH_2 }
    <placement> "/"{3}       { SLASH_3 }
    <placement> "/"{4}       { SLASH_4 }
    <placement> "/"{5}       { SLASH_5 }
    <placement> "/"{6}       { SLASH_6 }
    <placement> "/"{7}       { SLASH_7 }
    <placement> "/"{8,}      { }          //@ refused, call feen_refuse_slashes(scanner, end)
    <placement> " " => hand  { SPACE }    //@ "a space"

    <hand> count? @name piece     { ITEM }   //@ "a piece in hand", leaf, value hand_lot(start, name, end)
    <hand, styles> " " => styles  { SPACE }

    <styles> upper (upper | digit)*  { UPPER_STYLE }  //@ "an upper-case style", leaf style, value LUDEX_FIRST
    <styles> lower (lower | digit)*  { LOWER_STYLE }  //@ "a lower-case style", leaf style, value LUDEX_SECOND
*/
