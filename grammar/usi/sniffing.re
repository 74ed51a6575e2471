/* A game on any of the first lines tells a file of games from one of positions. */
lx_likeness usi_sniff(ludex_text head)
{
    LX_SCAN_TEXT(head);
    for (;;) {
        /*!local:re2c
            line  = [^\r\n]*;
            board = "sfen "? ([1-9A-Za-z+]+ "/"){8} [1-9A-Za-z+]+;
            start = ("position" " "+)? "startpos" | "position" " "+ "sfen" | board [ _] [bw] [ _] line " moves";

            // Chess has the command "position" too, but its moves start with a letter.
            ("position" " "+)? "startpos moves " [a-h] line        { return LX_UNLIKE; }
            ("\xEF\xBB\xBF" | [ \t])* (start | "moves " usi_move) line { return LX_CERTAIN; }
            [^\r\n]+ | [\r\n]                    { continue; }
            $                                    { return LX_UNLIKE; }
        */
    }
}
