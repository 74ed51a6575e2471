/* The validator: from a FEN's tree to a position. */
#include "notations/fen/codes.h"
#include "notations/fen/fen.h"
#include "notations/fen/syntax.h"

typedef struct fen_reading {
    ludex_record *record;
    chess_position *position;
    bool may_infer_variant;  /* A pocket, a ~ or a count of checks may still decide the variant. */
    bool may_infer_chess960; /* The castling rights may still turn Chess960 on. */
    bool has_four_fields, has_counters;
    ludex_node board, first_operation;
} fen_reading;

static bool require_variant(fen_reading *reading, ludex_node node, chess_variant variant, const char *what)
{
    chess_rules *rules = &reading->position->rules;
    if (reading->may_infer_variant)
        rules->variant = (uint8_t)variant;
    reading->may_infer_variant = false;
    if (rules->variant != variant)
        lx_report_node(reading->record, &fen_wrong_variant, node, "%s belongs to %s, but the variant is %s",
                       what, chess_rules_name((chess_rules){.variant = (uint8_t)variant}),
                       chess_rules_name(*rules));
    return rules->variant == variant;
}

static uint32_t squares_in(const lx_node *cell)
{
    return cell->kind == FEN_PIECE ? 1 : cell->value;
}

static void place_piece(void *position, const lx_node *cell, uint32_t rank, uint32_t file)
{
    if (cell->kind == FEN_PIECE)
        chess_put(position, chess_square(file, 7 - rank), fen_color_of(cell->value),
                  chess_role_of_letter(cell->value));
}

static bool read_pieces(ludex_record *record, ludex_node board, chess_position *position)
{
    static const lx_grid grid = {&fen_invalid_board, 8, 8, squares_in};
    lx_grid_shape shape = lx_measure_grid(record, board, &grid, place_piece, position);
    if (shape.ranks != 8)
        lx_report_node(record, &fen_invalid_board, board, "the board has %u rank%s, not 8",
                       (unsigned)shape.ranks, shape.ranks == 1 ? "" : "s");
    else if (shape.bad_rank)
        lx_report_node(record, &fen_invalid_board, shape.bad_rank, "rank %u has %u square%s, not 8",
                       8 - (unsigned)shape.bad_index, (unsigned)shape.bad_width,
                       shape.bad_width == 1 ? "" : "s");
    return shape.ranks == 8 && !shape.bad_rank;
}

static bool mark_promoted(fen_reading *reading, ludex_node mark, unsigned square)
{
    chess_role role = reading->position->roles[square];
    if (role == CHESS_PAWN || role == CHESS_KING) {
        lx_report_node(reading->record, &fen_invalid_board, mark, "a %s is never a promoted piece",
                       chess_role_name(role));
        return false;
    }
    reading->position->promoted |= CHESS_BIT(square);
    return require_variant(reading, mark, CHESS_CRAZYHOUSE, "the mark of a promoted piece");
}

static bool read_promoted_marks(fen_reading *reading, ludex_node board)
{
    unsigned square = chess_square(0, 7);
    LX_FOR_CHILDREN (rank, reading->record, board) {
        LX_FOR_CHILDREN (cell, reading->record, rank) {
            const lx_node *at = lx_at(reading->record, cell);
            if (at->kind == FEN_PROMOTED && !mark_promoted(reading, cell, square - 1))
                return false;
            square += squares_in(at);
        }
        square -= 16; /* From past the end of this rank to the start of the one below. */
    }
    return true;
}

static bool read_board(fen_reading *reading, ludex_node board)
{
    /* Few boards have marks, and a search of the text is much quicker than a second pass over the nodes. */
    ludex_text text = lx_text(reading->record, board);
    return read_pieces(reading->record, board, reading->position) &&
           (!memchr(text.data, '~', text.length) || read_promoted_marks(reading, board));
}

static bool read_pocket(fen_reading *reading, ludex_node pocket)
{
    if (!require_variant(reading, pocket, CHESS_CRAZYHOUSE, "a pocket"))
        return false;
    static const lx_limit limit = {&fen_invalid_pocket, CHESS_POCKET_LIMIT,
                                   "pockets are limited to 64 pieces"};
    size_t count = 0;
    LX_FOR_CHILDREN (piece, reading->record, pocket) {
        uint32_t letter = lx_at(reading->record, piece)->value;
        chess_role role = chess_role_of_letter(letter);
        if (role == CHESS_KING)
            lx_report_node(reading->record, &fen_invalid_pocket, piece, "a pocket cannot hold a king");
        if (role == CHESS_KING || !lx_check_limit(reading->record, piece, ++count, &limit))
            return false;
        reading->position->pockets[fen_color_of(letter)][role]++;
    }
    return true;
}

static void read_en_passant(fen_reading *reading, ludex_node square)
{
    ludex_record *record = reading->record;
    if (!chess_grant_en_passant(reading->position, lx_at(record, square)->value))
        lx_report_node(record, &fen_impossible_en_passant, square, "no %s pawn can just have passed %s",
                       reading->position->turn == CHESS_WHITE ? "black" : "white",
                       lx_excerpt(record, lx_text(record, square)));
}

static bool read_checks(fen_reading *reading, ludex_node checks)
{
    static const lx_limit limit = {&fen_invalid_counter, 3, "a count of checks is 3 at most"};
    const lx_node *at = lx_at(reading->record, checks);
    for (chess_color color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        unsigned count = at->value >> 8 * color & 0xFF;
        if (!lx_check_limit(reading->record, checks, count, &limit))
            return false;
        reading->position->checks_left[color] = (uint8_t)(at->kind == FEN_CHECKS_LEFT ? count : 3 - count);
    }
    return require_variant(reading, checks, CHESS_THREE_CHECK, "a count of checks");
}

static bool read_counter(fen_reading *reading, ludex_node number, uint32_t *counter)
{
    static const lx_limit limit = {&fen_invalid_counter, FEN_LARGEST_COUNTER,
                                   "a counter is limited to 999,999,999"};
    *counter = lx_at(reading->record, number)->value;
    if (!lx_check_limit(reading->record, number, *counter, &limit))
        return false;
    if (*counter == 0 && counter == &reading->position->move_number) {
        lx_report_node(reading->record, &fen_move_number_zero, number, "moves are numbered from 1, not 0");
        *counter = 1;
    }
    return true;
}

static bool read_counters(fen_reading *reading, ludex_node counters)
{
    ludex_node clock = lx_at(reading->record, counters)->child, number = lx_at(reading->record, clock)->next;
    reading->has_counters = true;
    if (!number)
        lx_report_node(reading->record, &fen_missing_counters, clock,
                       "no move number follows the half-move clock");
    return read_counter(reading, clock, &reading->position->halfmove_clock) &&
           (!number || read_counter(reading, number, &reading->position->move_number));
}

/* EPD keeps the counters in two operations. The others mean nothing to the position. */
static bool read_operation(fen_reading *reading, ludex_node operation, uint32_t line_end)
{
    ludex_record *record = reading->record;
    if (!reading->first_operation)
        reading->first_operation = operation;
    if (lx_at(record, lx_at(record, operation)->child)->kind == FEN_TEXT)
        lx_report_node(record, &fen_free_text, operation, "this is no EPD operation, and is kept as text");
    else if (lx_at(record, operation)->end == line_end)
        lx_report_node(record, &fen_missing_semicolon, operation, "the operation does not end in \";\"");

    ludex_node opcode = lx_at(record, operation)->child, operand = lx_at(record, opcode)->next;
    bool is_clock = lx_text_equal(lx_text(record, opcode), LX_TEXT("hmvc"));
    if (reading->has_counters || !(is_clock || lx_text_equal(lx_text(record, opcode), LX_TEXT("fmvn"))))
        return true;
    if (!operand || lx_at(record, operand)->kind != FEN_NUMBER || lx_at(record, operand)->next) {
        lx_report_node(record, &fen_invalid_counter, operation, "%s takes one number",
                       is_clock ? "hmvc" : "fmvn");
        return false;
    }
    return read_counter(reading, operand,
                        is_clock ? &reading->position->halfmove_clock : &reading->position->move_number);
}

static bool read_field(fen_reading *reading, ludex_node root, ludex_node field)
{
    const lx_node *at = lx_at(reading->record, field);
    switch (at->kind) {
    case FEN_COMMENT: return true;
    case FEN_BOARD: return read_board(reading, reading->board = field);
    case FEN_POCKET: return read_pocket(reading, field);
    case FEN_SIDE: reading->position->turn = (uint8_t)at->value; return true;
    case FEN_CASTLING:
        reading->has_four_fields = at->value == FEN_EN_PASSANT_FOLLOWS;
        fen_read_castling(reading->record, field, reading->position, reading->may_infer_chess960);
        return true;
    case FEN_EN_PASSANT: read_en_passant(reading, field); return true;
    case FEN_COUNTERS: return read_counters(reading, field);
    case FEN_OPERATION: return read_operation(reading, field, lx_at(reading->record, root)->end);
    default: return read_checks(reading, field);
    }
}

static void warn_of_missing_fields(ludex_record *record, ludex_node root)
{
    ludex_node last = 0;
    LX_FOR_CHILDREN (field, record, root)
        last = lx_at(record, field)->kind <= FEN_CASTLING ? field : last;
    uint32_t kind = lx_at(record, last)->kind, end = lx_at(record, last)->end;
    lx_report_span(record, &fen_missing_fields, end, end, "%s",
                   kind == FEN_CASTLING ? "the en passant square is missing, and is read as \"-\""
                   : kind == FEN_SIDE
                       ? "the castling rights and the en passant square are missing, and are read as \"- -\""
                       : "only the board is given, so \"w - -\" is assumed");
}

static bool set_up(fen_reading *reading, ludex_node root, const chess_rules *rules)
{
    /* Chess960 combines with any variant, but a Variant tag names only one. The FEN may show the other. */
    reading->may_infer_variant = !rules || (rules->chess960 && rules->variant == CHESS_STANDARD);
    reading->may_infer_chess960 = !rules || rules->variant != CHESS_STANDARD;
    chess_clear(reading->position, rules ? *rules : (chess_rules){0});
    LX_FOR_CHILDREN (field, reading->record, root)
        if (!read_field(reading, root, field))
            return false;
    if (!reading->has_four_fields)
        warn_of_missing_fields(reading->record, root);
    return true;
}

bool fen_check_setup(ludex_record *record, ludex_node node, const chess_position *position)
{
    const char *fault = chess_setup_fault(position);
    if (fault)
        lx_report_node(record, &fen_illegal_position, node, "%s", fault);
    return !fault;
}

void fen_validate(ludex_record *record)
{
    const chess_rules *rules = lx_prepared(record, &fen_variant_option);
    chess_position *position = record->analysis = lx_take(record, 1, sizeof *position);
    fen_reading reading = {.record = record, .position = position};
    if (!position || !set_up(&reading, record->root, rules) || lx_flag(record, &fen_syntax_only_option))
        return;
    if (fen_check_setup(record, reading.board, position))
        fen_check_operations(record, reading.first_operation, position);
    else if (!chess_rest(position->by_role[CHESS_KING]) && !rules)
        lx_hint(record, "the option `variant` names other rules, such as horde or antichess; the option "
                        "`syntax-only` accepts any diagram");
    else
        lx_hint(record, "the option `syntax-only` accepts any diagram");
}

bool fen_read(ludex_record *record, uint32_t start, uint32_t end, const chess_rules *rules,
              chess_position *position)
{
    const uint8_t *first = lx_skip_blanks(record->text + start, record->text + end);
    const uint8_t *last = lx_trim_blanks(first, record->text + end);
    size_t node_count = record->node_count;
    ludex_node root = lx_parse_span(record, &fen_grammar, (uint32_t)(first - record->text),
                                    (uint32_t)(last - record->text));
    fen_reading reading = {.record = record, .position = position};
    bool sound = root && set_up(&reading, root, rules) && fen_check_setup(record, reading.board, position);
    if (sound && reading.has_four_fields && !reading.has_counters)
        lx_report_node(record, &fen_missing_counters, root, "the FEN has no move counters");
    record->node_count = node_count;
    return sound;
}
