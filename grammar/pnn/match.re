/* A piece within another text, such as a value of JSON. */

pnn_piece pnn_match(ludex_text text)
{
    LX_SCAN_TEXT(text);
    /*!re2c
        piece   { return cursor == limit ? pnn_pack(scanner->token, cursor) : PNN_NO_PIECE; }
        $       { return PNN_NO_PIECE; }
        *       { return PNN_NO_PIECE; }
    */
}
