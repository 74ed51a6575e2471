// A PNN piece as one token, for the notations that contain pieces. "^" belongs to the dialect of 2026;
// their validators refuse it in 2025, where they can say why.
/*!include:re2c "ascii.re" */
/*!re2c
    sign  = [+-];
    piece = sign? letter "^"? "'"?;
    count = [2-9] | [1-9] digit+;
*/
