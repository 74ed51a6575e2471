/* A PNN piece as one token, for the notations that contain pieces. "^" belongs to the dialect of 2026;
 * their validators refuse it in 2025, where they can say why. */
/*!re2c
    sign  = [+-];
    piece = sign? letter "^"? "'"?;
*/
