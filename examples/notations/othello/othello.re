/*!re2c
    [a-hA-H][1-8]  { MOVE }  //@ "a square", fold
    " "+           { }
    [a-zA-Z][0-9]+ { }       //@ refused
*/
