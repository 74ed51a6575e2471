// The characters that lx_is_blank knows, as UTF-8 and as Windows-1252.
/*!re2c
    white = [ \t-\r\x1A] | "\xC2"? "\xA0" | "\xE2\x80" [\x80-\x8B\xAF] | "\xEF\xBB\xBF";
*/
