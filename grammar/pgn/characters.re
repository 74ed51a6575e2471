/* The characters of PGN. One above ASCII is given as UTF-8 and, where it has one, as its CP1252 byte. */
/*!re2c
    line_end   = "\n" | "\r\n" | "\r";
    blank      = [ \t\v\f\x1A] | "\xC2"? "\xA0" | "\xE2\x80" [\x80-\x8B\xAF] | "\xEF\xBB\xBF";
    space      = blank | [\r\n];
    alnum      = letter | digit;

    long_dash  = "–" | "—" | "−" | "‑" | [\x96\x97];
    dash       = "-" | long_dash;
    ellipsis   = "…" | "\x85";
    half       = "\xC2"? "\xBD";
    times      = "×" | "\xD7";
    plus_minus = "\xC2"? "\xB1";
    curly      = "“" | "”" | "„" | [\x93\x94\x84];
*/
