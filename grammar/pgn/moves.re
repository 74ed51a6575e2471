/* What the text of a move or a number says. */

/* The parts of a move that a rule has matched, each NULL if it is not written. They are not re2c tags,
 * which version 3.0 gets wrong when a rule falls back from a longer one, as in Nf3-+. */
typedef struct move_parts {
    const uint8_t *who, *file, *rank, *link, *target, *promotion, *suffix;
} move_parts;

LX_INLINE bool is_between(uint8_t byte, uint8_t first, uint8_t last)
{
    return byte >= first && byte <= last;
}

LX_INLINE move_parts split_move(const uint8_t *at, const uint8_t *end)
{
    move_parts move = {.target = end - 2};
    while (!is_between(move.target[1], '1', '8'))
        move.target--;
    const uint8_t *after = move.target + 2;
    if (after < end)
        *(*after == 'e' ? &move.suffix : &move.promotion) = after;
    bool figurine = *at == 0xE2 && at[1] == 0x99;
    if (figurine || is_between(*at, 'A', 'Z') || is_between(*at, 'k', 'r')) {
        move.who = at;
        at += figurine ? 3 : 1;
    }
    if (at < move.target && is_between(*at, 'a', 'h'))
        move.file = at++;
    if (at < move.target && is_between(*at, '1', '8'))
        move.rank = at++;
    move.link = at < move.target ? at : NULL;
    return move;
}

static chess_role role_written(const uint8_t *at)
{
    /* Unicode lists the figurines from king to pawn, white and then black. */
    return *at < 0x80 ? chess_role_of_letter(*at) : (chess_role)(CHESS_KING - (at[2] - 0x94) % 6);
}

static chess_written promotion_written(const uint8_t *at)
{
    while (*at == '=' || *at == '/' || *at == '(')
        at++;
    return CHESS_PROMOTION(role_written(at));
}

static pgn_quirk quirk_of_move(const move_parts *move, bool capture)
{
    if (move->suffix)
        return PGN_QUIRK_EN_PASSANT;
    if (move->who && (*move->who > 'Z' || *move->who == 'P'))
        return PGN_QUIRK_PIECE;
    if (move->link && *move->link != 'x')
        return capture ? PGN_QUIRK_CAPTURE_SIGN : PGN_QUIRK_LONG;
    if (!move->who && move->rank)
        return move->link ? PGN_QUIRK_LONG : PGN_QUIRK_UCI;
    if (move->promotion && (*move->promotion != '=' || move->promotion[1] > 'Z' || move->promotion[1] == '('))
        return PGN_QUIRK_PROMOTION;
    return !move->who && !move->file && move->link ? PGN_QUIRK_SHORT_CAPTURE : PGN_PLAIN;
}

static uint64_t decode_move(const uint8_t *start, const uint8_t *end)
{
    const move_parts parts = split_move(start, end), *move = &parts;
    bool capture = move->link && (*move->link == 'x' || *move->link == ':' || *move->link == 0xC3 || *move->link == 0xD7);
    chess_written written = CHESS_TO(move->target[0] - 'a', move->target[1] - '1') | (capture ? CHESS_CAPTURE : 0);
    if (move->who)
        written |= CHESS_ROLE(role_written(move->who));
    else if (!move->rank)
        written |= CHESS_ROLE(CHESS_PAWN) | (move->file && *move->file == 'b' ? CHESS_OR_BISHOP : 0);
    if (move->file)
        written |= CHESS_FROM_FILE(*move->file - 'a');
    if (move->rank)
        written |= CHESS_FROM_RANK(*move->rank - '1');
    if (move->promotion)
        written |= promotion_written(move->promotion);
    return pgn_odd(quirk_of_move(move, capture), written);
}

/* A pawn's capture by its two files alone, as in ed or exd=Q. */
static chess_written decode_files(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *target = start + 1;
    while (!is_between(*target, 'a', 'h'))
        target++;
    bool promotes = target + 1 < end && target[1] != 'e';
    return CHESS_ROLE(CHESS_PAWN) | CHESS_FROM_FILE(*start - 'a') | CHESS_TO_FILE(*target - 'a') | CHESS_CAPTURE |
           (promotes ? promotion_written(target + 1) : 0);
}

static chess_written decode_drop(const uint8_t *start, const uint8_t *end)
{
    return CHESS_DROP | CHESS_ROLE(*start == '@' ? CHESS_PAWN : role_written(start)) |
           CHESS_TO(end[-2] - 'a', end[-1] - '1');
}

LX_INLINE uint32_t decode_number(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *digits_end = start + 1;
    while (digits_end < end && is_between(*digits_end, '0', '9'))
        digits_end++;
    return (uint32_t)lx_read_number(start, digits_end, LX_NUMBER_BITS) | LX_NUMBERED;
}

LX_INLINE uint32_t second_number(const uint8_t *start, const uint8_t *end)
{
    return decode_number(start, end) | LX_FOR_SECOND_SIDE;
}
