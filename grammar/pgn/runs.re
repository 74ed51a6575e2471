/* Plain SAN with its numbers and comments is most of any file, so a run of it is one token. A run ends before
 * anything else, which pgn_lex then reads. */

/* No rule below reads further than this, so they need not look for the limit. */
enum { RUN_REACH = 8, LONGEST_MOVE_RUN = 256 };

LX_INLINE chess_written target_at(const uint8_t *square)
{
    return CHESS_TO(square[0] - 'a', square[1] - '1');
}

bool pgn_lex_move_run(pgn_scanner *scanner, lx_phrase *phrase)
{
    ludex_record *record = scanner->base.record;
    bool is_numbered = !scanner->facts->syntax_only;
    if (!lx_tree_reserve(record, LONGEST_MOVE_RUN) || (is_numbered && !pgn_grow_numbers(scanner)))
        return false;
    const uint8_t *const text = record->text, *const limit = scanner->base.limit;
    const uint8_t *cursor = scanner->base.cursor, *marker;
    lx_node *const nodes = record->nodes;
    lx_number *const numbers = scanner->outline->numbers, number = scanner->number;
    const ludex_node first = (ludex_node)record->node_count;
    ludex_node next = first, comments = 0;
    while (limit - cursor > RUN_REACH && next < first + LONGEST_MOVE_RUN) {
        const uint8_t *word = cursor;
        uint32_t start = (uint32_t)(word - text), value;
#define PIECE CHESS_ROLE(chess_role_of_letter(word[0]))
        /*!local:re2c
            re2c:eof = -1;
            re2c:define:YYPEEK = "*cursor";

            file   = [a-h];
            rank   = [1-8];
            piece  = [KQRBN];
            ends   = [+#]? [ \r\n];
            // "1." may start another game.
            number = [2-9] | [1-9] digit digit?;

            file rank ends                  { value = CHESS_ROLE(CHESS_PAWN) | target_at(word); goto move; }
            piece file rank ends            { value = PIECE | target_at(word + 1); goto move; }
            piece "x" file rank ends        { value = PIECE | CHESS_CAPTURE | target_at(word + 2); goto move; }
            piece file file rank ends       { value = PIECE | CHESS_FROM_FILE(word[1] - 'a') | target_at(word + 2); goto move; }
            "O-O" ends                      { value = CHESS_SHORT_CASTLE; goto move; }
            file "x" file rank ends {
                value = CHESS_ROLE(CHESS_PAWN) | CHESS_CAPTURE | CHESS_FROM_FILE(word[0] - 'a') | target_at(word + 2) |
                        (word[0] == 'b' ? CHESS_OR_BISHOP : 0);
                goto move;
            }
            number "." " "? / letter        { value = 0; goto move_number; }
            number "..." " "? / letter      { value = LX_FOR_SECOND_SIDE; goto move_number; }
            "{"                             { goto comment; }
            [ \r\n]                         { continue; }
            *                               { break; }
        */
#undef PIECE
    move:
        if (is_numbered)
            numbers[next] = number;
        number.value = 0;
        nodes[next] = (lx_node){start, (uint32_t)(cursor - 1 - text), value, PGN_MOVE, next + 1, 0};
        next++;
        continue;
    move_number:
        if (is_numbered)
            number = pgn_join_numbers(number, (lx_number){start, decode_number(word, cursor) | value});
        continue;
    comment:
        /* Without a quote it holds no tag, and so cannot be one that was never closed. */
        cursor = lx_find(cursor, limit, '}', '{', '"', '\0');
        if (cursor == limit || *cursor++ != '}')
            break;
        nodes[next] = (lx_node){start, (uint32_t)(cursor - text), 0, PGN_COMMENT, next + 1, 0};
        next++;
        comments++;
    }
    if (next == first)
        return false;
    ludex_node last = next - 1, moves = next - first - comments;
    nodes[last].next = 0;
    record->node_count = next;
    scanner->number.value = moves ? 0 : scanner->number.value;
    scanner->outline->ply += scanner->base.depth ? 0 : moves;
    scanner->base.cursor = text + nodes[last].end;
    *phrase = (lx_phrase){nodes[first].start, nodes[last].end, first, last};
    return true;
}
