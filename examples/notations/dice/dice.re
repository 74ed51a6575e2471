/*!re2c
    [0-9]+  { NUMBER }  //@ "a number", number 1..1000
    'd'     { D }
    [+-]    { SIGN }    //@ "a sign"
    " "+    { }
*/
