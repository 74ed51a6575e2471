/* The small languages around a position: lines of comment, and the moves among the operands. */

const uint8_t *fen_skip_comment_line(const uint8_t *cursor, const uint8_t *limit)
{
    lx_scanner *scanner = &(lx_scanner){.token = cursor};
    LX_UNUSED const uint8_t *marker = cursor;
    /*!re2c
        comment_line { return cursor; }
        *            { return scanner->token; }
        $            { return scanner->token; }
    */
}

/* The last rank in the text is the target's. A promotion stands after the target, and the rest before it. */
static chess_written fen_decode_move(const uint8_t *at, const uint8_t *end)
{
    chess_written move = 0;
    const uint8_t *target = end - 2;
    while (target[1] < '1' || target[1] > '8')
        target--;
    for (const uint8_t *after = target + 2; after < end; after++)
        move |= *after >= 'A' ? CHESS_PROMOTION(chess_role_of_letter(*after)) : 0;
    for (; at < target; at++) {
        if (*at >= 'a' && *at <= 'h')
            move |= CHESS_FROM_FILE(*at - 'a');
        else if (*at >= '1' && *at <= '8')
            move |= CHESS_FROM_RANK(*at - '1');
        else if (*at >= 'A' && *at <= 'Z')
            move |= CHESS_ROLE(chess_role_of_letter(*at));
        else
            move |= *at == '@' ? CHESS_DROP : *at == 'x' ? CHESS_CAPTURE : 0;
    }
    /* A move without a letter is a pawn's, unless it has two whole squares: UCI names no piece. */
    bool is_pawn = !(move & (CHESS_ROLE(7) | CHESS_ANY_FROM_RANK));
    return move | CHESS_TO(target[0] - 'a', target[1] - '1') | (is_pawn ? CHESS_ROLE(CHESS_PAWN) : 0);
}

chess_written fen_read_move(ludex_text operand)
{
    LX_SCAN_TEXT(operand);
    /*!local:re2c
        marks = [+#!?,]*;

        [PNBRQK]? (file? rank? [x-]? | "@") file rank ("="? [NBRQKnbrqk])? marks
                                       { return cursor == limit ? fen_decode_move(scanner->token, cursor) : 0; }
        [O0] "-" [O0] marks            { return cursor == limit ? CHESS_SHORT_CASTLE : 0; }
        [O0] "-" [O0] "-" [O0] marks   { return cursor == limit ? CHESS_LONG_CASTLE : 0; }
        *                              { return 0; }
        $                              { return 0; }
    */
}
