/* For speed, whole ranks and the squares at the start of a rank are one token. What these loops leave, the rules of
 * fen.re read. The scanner's depth counts the slashes. */

static int fen_scan_squares(lx_scanner *scanner, lx_phrase *phrase, int no_run)
{
    LX_SCANNER_LOCALS;
    lx_run run = {0};
    for (;;) {
        /*!re2c
            piece     { LX_RUN_LEAF(FEN_T_PIECE, FEN_PIECE, cursor[-1]); continue; }
            [1-9]     { LX_RUN_LEAF(FEN_T_EMPTIES, FEN_EMPTIES, cursor[-1] - (unsigned)'0'); continue; }
            [1-9]{2}  { break; }
            $         { break; }
            *         { break; }
        */
    }
    return run.token ? lx_run_token(scanner, &run, phrase) : no_run;
}

/* Ranks that a slash follows. A trace shows them square by square. */
static int fen_scan_ranks(lx_scanner *scanner, lx_phrase *phrase, int no_run)
{
    enum { MOST_RANKS = 7, LONGEST_RANK = 8, NODES_OF_RANK = LONGEST_RANK + 1 };
    ludex_record *record = scanner->record;
    if (record->trace || !lx_tree_reserve(record, (size_t)MOST_RANKS * NODES_OF_RANK))
        return no_run;
    const uint8_t *const text = record->text, *const limit = scanner->limit, *cursor = scanner->cursor, *marker;
    lx_node *const nodes = record->nodes;
    ludex_node next = (ludex_node)record->node_count, first = 0, last = 0;
    unsigned ranks = 0;
    for (; ranks < MOST_RANKS && limit - cursor > LONGEST_RANK; ranks++) {
        uint32_t start = (uint32_t)(cursor - text);
        /*!local:re2c
            re2c:eof = -1;
            re2c:define:YYPEEK = "*cursor";

            (piece | [1-9]){1,8} "/"  { goto rank; }
            *                         { break; }
        */
    rank:;
        uint32_t end = (uint32_t)(cursor - 1 - text), after_digit = 0, has_two_digits = 0;
        for (uint32_t at = start, cell = next; at < end; at++, cell++) {
            uint32_t is_digit = text[at] <= '9';
            has_two_digits |= is_digit & after_digit;
            after_digit = is_digit;
            nodes[cell] = (lx_node){at, at + 1, text[at] - is_digit * '0', is_digit ? FEN_EMPTIES : FEN_PIECE, cell + 1, 0};
        }
        if (has_two_digits)
            break;
        ludex_node whole = next + (end - start);
        nodes[whole - 1].next = 0;
        nodes[whole] = (lx_node){start, end, 0, FEN_RANK, 0, next};
        *(last ? &nodes[last].next : &first) = whole;
        last = whole;
        next = whole + 1;
    }
    if (!ranks)
        return no_run;
    record->node_count = next;
    scanner->cursor = text + nodes[last].end + 1;
    scanner->depth = ranks;
    *phrase = (lx_phrase){nodes[first].start, nodes[last].end, first, last};
    return FEN_T_RANK_RUN;
}
