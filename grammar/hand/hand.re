// The tokens of a hand.
/*!include:re2c "../common/piece.re" */
/*!re2c
    count? @name piece  { ITEM }   //@ "a piece, a count", leaf, value hand_lot(start, name, end)
    "/"                 { SLASH }

    // Mistakes that have messages of their own.
    "1" | "0" digit*      { }  //@ refused, call hand_refuse_count(scanner, end)
    count? (sign | ['^])  { }  //@ refused, call hand_refuse_modifier(scanner, end)
    count                 { }  //@ refused, call hand_refuse_bare_count(scanner, end)
*/
