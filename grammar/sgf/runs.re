/* For speed, a run of nodes that hold nothing but a move is one token. */

enum { MOVE_LENGTH = sizeof ";B[pd]" - 1, LONGEST_RUN = 128 };

/* Whether the node ends at `cursor`, with no further property. */
static bool ends_node(lx_scanner *scanner, const uint8_t *cursor)
{
    const uint8_t *const limit = scanner->limit, *marker;
    /*!re2c
        [ \r\n]* [;()]  { return true; }
        *               { return false; }
        $               { return false; }
    */
}

/* Makes a leaf of the move that ends at `cursor`, and of each that follows it. A match has a bounded length, so the
 * limit is tested once for each move and not at each byte. A move that is left over starts a token of its own. */
LX_NOINLINE static lx_phrase read_moves(lx_scanner *scanner, const uint8_t *cursor)
{
    ludex_record *record = scanner->record;
    const uint8_t *const text = record->text, *const limit = scanner->limit, *marker;
    const ludex_node first = (ludex_node)record->node_count;
    if (!lx_tree_reserve(record, LONGEST_RUN)) {
        scanner->cursor = limit;
        return LX_NOTHING;
    }
    lx_node *leaf = &record->nodes[first];
    for (ludex_node next = first + 1;; leaf++, next++) {
        uint32_t end = (uint32_t)(cursor - text);
        /* Of B and W, the second has an odd code. */
        uint32_t move = go_move_of(cursor[-5] % 2 ? LUDEX_SECOND : LUDEX_FIRST, sgf_place_of(cursor - 3));
        *leaf = (lx_node){end - MOVE_LENGTH, end, move, SGF_MOVE, next, 0};
        if (next == first + LONGEST_RUN || limit - cursor < MOVE_LENGTH + 2)
            break;
        /*!local:re2c
            re2c:eof = -1;
            re2c:define:YYPEEK = "*cursor";

            [ \r\n]{0,2} move  { continue; }
            *                  { goto run_ends; }
        */
    }
run_ends:
    /* If the last move has other properties beside it, it is read again as a node. */
    leaf -= !ends_node(scanner, text + leaf->end);
    leaf->next = 0;
    record->node_count = (size_t)(leaf - record->nodes) + 1;
    scanner->cursor = text + leaf->end;
    return (lx_phrase){record->nodes[first].start, leaf->end, first, (ludex_node)record->node_count - 1};
}
