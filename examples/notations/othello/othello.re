/*!re2c
    [a-hA-H][1-8]  { MOVE }  //@ "a square", fold
    " "+           { }
*/
