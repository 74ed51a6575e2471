/*!re2c
    digit  = [0-9];
    upper  = [A-Z];
    lower  = [a-z];
    letter = [A-Za-z];
*/
