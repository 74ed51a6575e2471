/* Writing any shogi game as CSA. It has no variations. */
#include "notations/csa/csa.h"

static void put_csa_piece(lx_buffer *out, shogi_piece piece)
{
    static const char codes[] = "ALFUKYKEGIKIKAHIOUTONYNKNG  UMRY";
    lx_put_bytes(out, codes + 2 * (size_t)shogi_kind_of(piece), 2);
}

static void put_csa_square(lx_buffer *out, shogi_square square)
{
    lx_put_char(out, (char)('0' + shogi_file(square)));
    lx_put_char(out, (char)('0' + shogi_rank(square)));
}

static char csa_sign(ludex_side side)
{
    return side == LUDEX_FIRST ? '+' : '-';
}

void csa_spell(LX_UNUSED const ludex_record *record, LX_UNUSED const void *before, lx_play play,
               lx_buffer *out)
{
    shogi_move move = shogi_unpack(play);
    lx_put_char(out, csa_sign(shogi_side_of(move.piece)));
    put_csa_square(out, move.from);
    put_csa_square(out, move.to);
    put_csa_piece(out, shogi_piece_after(move));
}

/* The comments among the notes. An aside or a bookmark keeps its sign. */
static void put_csa_comments(lx_buffer *out, lx_remarks notes)
{
    for (ludex_node node; (node = kifu_next_note(&notes));) {
        const lx_node *note = lx_at(notes.record, node);
        if (note->kind == KIFU_TIME || note->kind == KIFU_TOTAL)
            continue;
        if (note->kind == KIFU_COMMENT)
            lx_put(out, note->value == KIFU_SHOWN ? "'*" : "'");
        else
            lx_put(out, note->kind == KIFU_BOOKMARK ? "'&" : "'#");
        lx_put_utf8(out, lx_text(notes.record, node));
        lx_put_char(out, '\n');
    }
}

/* Returns whether the time has a fraction, which only version 3 allows. */
static bool put_csa_notes(lx_buffer *out, lx_remarks notes)
{
    ludex_node time = kifu_find_note(notes, KIFU_TIME);
    if (time) {
        lx_put_char(out, 'T');
        lx_put_decimal(out, lx_at(notes.record, time)->value, 3);
        lx_put_char(out, '\n');
    }
    put_csa_comments(out, notes);
    return time && lx_at(notes.record, time)->value % 1000;
}

static void put_csa_board(lx_buffer *out, const shogi_position *position)
{
    for (unsigned rank = 1; rank <= SHOGI_SIZE; rank++) {
        lx_put_format(out, "P%u", rank);
        for (unsigned file = SHOGI_SIZE; file; file--) {
            shogi_piece piece = position->board[shogi_square_at(file, rank)];
            if (piece) {
                lx_put_char(out, csa_sign(shogi_side_of(piece)));
                put_csa_piece(out, piece);
            } else {
                lx_put(out, " * ");
            }
        }
        lx_put_char(out, '\n');
    }
}

static void put_csa_hand(lx_buffer *out, const shogi_position *position, ludex_side side)
{
    bool any = false;
    for (shogi_kind kind = SHOGI_ROOK; kind >= SHOGI_PAWN; kind--) {
        for (unsigned i = 0; i < position->hands[side][kind]; i++, any = true) {
            lx_put(out, any ? "00" : side == LUDEX_FIRST ? "P+00" : "P-00");
            put_csa_piece(out, shogi_piece_of(side, kind));
        }
    }
    lx_put_bytes(out, "\n", any);
}

static void put_csa_position(lx_buffer *out, const shogi_position *start)
{
    const kifu_handicap *handicap = kifu_handicap_of(start);
    if (handicap) {
        shogi_position even;
        shogi_set_start(&even);
        lx_put(out, "PI");
        for (const char *square = handicap->removed; *square; square += 2) {
            lx_put_bytes(out, square, 2);
            put_csa_piece(out, even.board[kifu_square_of((const uint8_t *)square)]);
        }
        lx_put_char(out, '\n');
    } else {
        put_csa_board(out, start);
        put_csa_hand(out, start, LUDEX_FIRST);
        put_csa_hand(out, start, LUDEX_SECOND);
    }
    lx_put_format(out, "%c\n", csa_sign(start->turn));
}

/* NULL if no statement gives the ending's result. */
static const char *csa_ending_word(kifu_ending ending, bool summary_follows)
{
    static const char *const words[KIFU_REASONS] = {
        [KIFU_RESIGNATION] = "TORYO",   [KIFU_CHECKMATE] = "TSUMI",      [KIFU_TIMEOUT] = "TIME_UP",
        [KIFU_FOUL] = "ILLEGAL_MOVE",   [KIFU_DECLARATION] = "KACHI",    [KIFU_REPETITION] = "SENNICHITE",
        [KIFU_IMPASSE] = "JISHOGI",     [KIFU_MOVE_LIMIT] = "MAX_MOVES", [KIFU_DRAW] = "HIKIWAKE",
        [KIFU_INTERRUPTION] = "CHUDAN", [KIFU_SEALED_MOVE] = "CHUDAN",   [KIFU_NO_MATE] = "FUZUMI",
        [KIFU_TAKEBACK] = "MATTA",      [KIFU_ERROR] = "ERROR",
    };
    return ending.is_usual || summary_follows ? words[ending.reason] : NULL;
}

/* Returns whether it needs version 3. */
static bool put_csa_ending(lx_buffer *out, const lx_walk *walk)
{
    kifu_ending ending = kifu_ending_at(walk);
    lx_remarks notes = lx_remarks_after(walk->record, walk->line->ending);
    /* A server's summary corrects only a statement that stands before it. */
    const char *word = csa_ending_word(ending, ending.from_comment && kifu_written_ending(walk));
    bool mover_wins = ending.result == lx_win_for(kifu_position(walk)->turn);
    bool mover_loses = ending.result == lx_win_for(shogi_opponent(kifu_position(walk)->turn));
    /* ILLEGAL_ACTION names the loser. Other programs take ILLEGAL_MOVE for a loss by the side to move. */
    if (ending.reason == KIFU_FOUL && (mover_wins || (mover_loses && !word)))
        word = ending.result == LX_FIRST_WINS ? "-ILLEGAL_ACTION" : "+ILLEGAL_ACTION";
    if (word) {
        lx_put_format(out, "%%%s\n", word);
        return put_csa_notes(out, notes) || ending.reason == KIFU_MOVE_LIMIT;
    }
    kifu_put_unknown_ending(out, walk->record, ending, "'*");
    put_csa_comments(out, notes);
    if (ending.result && !ending.from_comment) {
        static const char *const verbs[] = {
            [LX_FIRST_WINS] = "win", [LX_SECOND_WINS] = "lose", [LX_DRAW] = "draw"};
        lx_result other = ending.result == LX_DRAW ? LX_DRAW : LX_FIRST_WINS + LX_SECOND_WINS - ending.result;
        lx_put_format(out, "'summary:%s:Black %s:White %s\n",
                      ending.reason == KIFU_TIMEOUT ? "time up" : kifu_reason_name(ending.reason),
                      verbs[ending.result], verbs[other]);
    }
    return ending.reason == KIFU_MOVE_LIMIT;
}

void csa_write(ludex_record *record, lx_buffer *out)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, 0))
        return;
    lx_put_declaration(out, record, &csa_charset);
    lx_put_char(out, 'V');
    /* The version depends on what is written, so it is set right at the end. */
    size_t version = out->length;
    lx_put(out, "2.2\n");
    bool needs_version_3 = csa_put_headers(out, record);
    put_csa_position(out, kifu_position(&walk));
    put_csa_comments(out, lx_remarks_of_head(record));
    put_csa_comments(out, lx_remarks_from(record, walk.line->first));
    for (ludex_node move; lx_walk_next_move(&walk, &move); lx_walk_play(&walk, move, NULL, NULL)) {
        kifu_refuse_pass(&walk, move, "CSA");
        csa_spell(record, kifu_position(&walk), walk.outline->plays[move], out);
        lx_put_char(out, '\n');
        needs_version_3 |= put_csa_notes(out, lx_remarks_after(record, move));
    }
    needs_version_3 |= put_csa_ending(out, &walk);
    if (needs_version_3 && !out->failed)
        memcpy(out->data + version, "3.0", sizeof "3.0" - 1);
    kifu_drop_last_newline(out);
    if (kifu_drops_variations(record))
        record->advice = "CSA holds only the main line, so variations are dropped";
}
