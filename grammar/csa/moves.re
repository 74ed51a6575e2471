/* The values of moves, pieces and times, and the loop that reads a run of them. */

LX_INLINE shogi_kind csa_kind_of(const uint8_t *letters)
{
#define CSA_CODE(first, second) [(first) - 'A'][(second) - 'A']
    static const uint8_t kinds[26][26] = {
        CSA_CODE('F', 'U') = SHOGI_PAWN,   CSA_CODE('T', 'O') = SHOGI_TOKIN,
        CSA_CODE('K', 'Y') = SHOGI_LANCE,  CSA_CODE('N', 'Y') = SHOGI_PROMOTED_LANCE,
        CSA_CODE('K', 'E') = SHOGI_KNIGHT, CSA_CODE('N', 'K') = SHOGI_PROMOTED_KNIGHT,
        CSA_CODE('G', 'I') = SHOGI_SILVER, CSA_CODE('N', 'G') = SHOGI_PROMOTED_SILVER,
        CSA_CODE('K', 'A') = SHOGI_BISHOP, CSA_CODE('U', 'M') = SHOGI_HORSE,
        CSA_CODE('H', 'I') = SHOGI_ROOK,   CSA_CODE('R', 'Y') = SHOGI_DRAGON,
        CSA_CODE('K', 'I') = SHOGI_GOLD,   CSA_CODE('O', 'U') = SHOGI_KING,
    };
    return (shogi_kind)kinds[letters[0] - 'A'][letters[1] - 'A'];
}

LX_INLINE ludex_side csa_side_of(uint8_t sign)
{
    return sign == '+' ? LUDEX_FIRST : LUDEX_SECOND;
}

/* The digits 00 give SHOGI_HAND. */
_Static_assert(SHOGI_HAND == 1, "the hand is file 0 and rank 0");

LX_INLINE uint32_t csa_move_of(const uint8_t *text)
{
    return kifu_move_bits((shogi_written){.side = csa_side_of(text[0]) & 1U,
                                          .has_side = true,
                                          .from = kifu_square_of(text + 1),
                                          .to = kifu_square_of(text + 3),
                                          .kind = csa_kind_of(text + 5) & 15U,
                                          .names_result = true});
}

static uint32_t csa_lot_of(unsigned side, const uint8_t *text)
{
    return kifu_lot_bits(kifu_square_of(text), shogi_piece_of((ludex_side)side, csa_kind_of(text + 2)), 1);
}

/* Milliseconds, up to the most that a node holds. */
LX_INLINE uint32_t csa_time_of(const uint8_t *digits, const uint8_t *end)
{
    uint64_t time = 0;
    for (; digits < end && *digits != '.' && time <= UINT32_MAX; digits++)
        time = time * 10 + (uint64_t)(*digits - '0') * 1000;
    if (digits < end && *digits == '.')
        time += (uint64_t)lx_thousandths(digits, end);
    return (uint32_t)LX_MIN(time, UINT32_MAX);
}

/* The leaf links to the node that will be made next. */
LX_INLINE void csa_add_to_run(ludex_record *record, const uint8_t *start, const uint8_t *end, uint32_t kind, uint32_t value)
{
    ludex_node node = (ludex_node)record->node_count++;
    record->nodes[node] = (lx_node){(uint32_t)(start - record->text), (uint32_t)(end - record->text), value, kind, node + 1, 0};
}

/* Moves, their times and engines' comments are most of a file, so a run of them is one token. */
static int csa_scan_moves(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    scanner->cursor = scanner->token;
    LX_SCANNER_LOCALS;
    ludex_record *record = scanner->record;
    ludex_node first = (ludex_node)record->node_count;
    const uint8_t *word;
    /*!stags:re2c:moves format = "const uint8_t *@@ = NULL;"; */
    for (; lx_tree_reserve(record, 1); scanner->cursor = cursor) {
        /*!re2c:moves
            [\r\n,]* @word move { csa_add_to_run(record, word, cursor, KIFU_MOVE, csa_move_of(word)); continue; }
            [\r\n,]* @word time { csa_add_to_run(record, word, cursor, KIFU_TIME, csa_time_of(word + 1, cursor)); continue; }
            [\r\n,]* "'*" {
                word = cursor;
                cursor = lx_find_line_end(cursor, limit);
                csa_add_to_run(record, word, kifu_trim_blanks(word, cursor), KIFU_COMMENT, KIFU_SHOWN);
                continue;
            }
            *                   { break; }
            $                   { break; }
        */
    }
    if (record->out_of_memory)
        return LX_STOP;
    ludex_node last = (ludex_node)record->node_count - 1;
    record->nodes[last].next = 0;
    *phrase = (lx_phrase){record->nodes[first].start, lx_offset(scanner, scanner->cursor), first, last};
    return token;
}
