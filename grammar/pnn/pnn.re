// The tokens of PNN. Each is one byte.
/*!include:re2c "../common/piece.re" */
/*!re2c
    <piece> sign    { SIGN }      //@ "a sign (+ or -)", leaf
    <piece> letter  { LETTER }    //@ "a letter", leaf
    <piece> "^"     { TERMINAL }  //@ leaf
    <piece> "'"     { FOREIGN }   //@ leaf

    // The option `dialect` chooses this state. So each dialect is offered only its own tokens after a mistake.
    <dialect_2026> "" => piece  { DIALECT_2026 }  //@ ""
*/
