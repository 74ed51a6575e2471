/* The cells of a game's rows. Only what a chosen column needs is worked out. */
#include "games/table.h"
#include "games/values.h"
#include "notations/pgn/walk.h"

#define GAMES_NOTE_FIELDS                                                                       \
    (GAMES_FIELD_BIT(GAMES_CLOCK) | GAMES_FIELD_BIT(GAMES_EVAL) | GAMES_FIELD_BIT(GAMES_MATE) | \
     GAMES_FIELD_BIT(GAMES_COMMENT))

static games_cell games_text_cell(ludex_text text)
{
    return (games_cell){.known = text.length, .text = text};
}

static games_cell games_number_cell(bool known, int64_t number)
{
    return (games_cell){.known = known, .number = known ? number : 0};
}

/* ---- Of the whole game ---- */

static games_cell games_tag_cell(ludex_record *record, const games_column *column)
{
    ludex_text value = games_tag(record, column->name);
    int64_t number = 0;
    if (column->type == GAMES_TEXT)
        return games_text_cell(column->field == GAMES_TAG && games_is_unknown(value) ? LX_TEXT("") : value);
    bool known = column->field == GAMES_RATING_TAG ? games_read_rating(value, &number)
                                                   : games_read_whole(value, &number);
    return games_number_cell(known, number);
}

static games_cell games_line_cell(ludex_record *record, bool san)
{
    char *line = lx_take(record, (size_t)pgn_game_of(record)->ply + 1, CHESS_MOVE_TEXT_SIZE + 1);
    size_t length = 0;
    games_replay replay;
    for (games_replay_begin(&replay, record); line && games_replay_next(&replay);) {
        if (length)
            line[length++] = ' ';
        length += san ? chess_play_san(&replay.position, replay.move, line + length)
                      : chess_write_uci(replay.position.rules, replay.move, line + length);
    }
    return games_text_cell((ludex_text){line, length});
}

static games_cell games_fen_cell(char *space, const chess_position *position)
{
    return games_text_cell((ludex_text){space, space ? (size_t)(fen_spell(space, position, 0) - space) : 0});
}

static games_cell games_last_fen_cell(ludex_record *record)
{
    chess_position position;
    pgn_last_position(record, &position);
    return games_fen_cell(lx_take(record, FEN_ROOM, 1), &position);
}

static games_cell games_file_cell(ludex_record *record, const char *file)
{
    lx_buffer *utf8 = &record->scratch;
    lx_buffer_clear(utf8);
    lx_put_utf8(utf8, lx_text_of(file ? file : ""));
    record->out_of_memory |= utf8->failed;
    return games_text_cell(lx_text_of(lx_take_string(record, (ludex_text){utf8->data, utf8->length})));
}

static games_cell games_cell_of_game(ludex_record *record, const games_column *column, const char *file)
{
    int64_t ply = pgn_game_of(record)->ply;
    switch (column->field) {
    case GAMES_FILE: return games_file_cell(record, file);
    case GAMES_OFFSET: return games_number_cell(true, (int64_t)ludex_record_offset(record));
    case GAMES_RESULT: return games_text_cell(lx_text_of(pgn_result_text(pgn_result_of(record))));
    case GAMES_PLY_COUNT: return games_number_cell(true, ply);
    case GAMES_MOVE_COUNT: return games_number_cell(true, ply * GAMES_UNIT / 2);
    case GAMES_POSITION_COUNT: return games_number_cell(true, ply + 1);
    case GAMES_SAN_LINE: return games_line_cell(record, true);
    case GAMES_UCI_LINE: return games_line_cell(record, false);
    case GAMES_LAST_FEN: return games_last_fen_cell(record);
    default: return games_tag_cell(record, column);
    }
}

ludex_status games_rows_begin(games_rows *rows, const games_layout *layout, ludex_record *record,
                              const char *file)
{
    if (!pgn_holds_game(record) || !pgn_game_of(record)->checked)
        return LUDEX_BAD_ARGUMENT;
    rows->layout = layout;
    rows->record = record;
    rows->count = 0;
    rows->cells = lx_take(record, layout->column_count, sizeof *rows->cells);
    for (size_t i = 0; rows->cells && i < layout->column_count; i++)
        if (layout->columns[i].field < GAMES_PLY)
            rows->cells[i] = games_cell_of_game(record, &layout->columns[i], file);
    if (layout->per == GAMES_PER_PLY)
        games_replay_begin(&rows->replay, record);
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

/* ---- Of one move ---- */

typedef struct games_played {
    uint32_t number;
    bool by_black;
    size_t san_length;
    pgn_notes notes; /* The rest of its comments is in the record's scratch buffer. */
} games_played;

static void games_read_notes(games_rows *rows, games_played *played)
{
    ludex_record *record = rows->record;
    pgn_annotations annotations = {rows->replay.next, 0};
    lx_buffer_clear(&record->scratch);
    for (ludex_node node; (node = pgn_next_annotation(record, &annotations));)
        if (lx_at(record, node)->kind == PGN_COMMENT)
            pgn_read_comment(record, node, played->by_black, &played->notes, &record->scratch);
    record->out_of_memory |= record->scratch.failed;
}

static games_cell games_cell_of_move(games_rows *rows, const games_played *played, games_field field)
{
    const games_replay *replay = &rows->replay;
    const pgn_notes *notes = &played->notes;
    switch (field) {
    case GAMES_PLY: return games_number_cell(true, (int64_t)rows->count);
    case GAMES_MOVE_NUMBER: return games_number_cell(true, played->number);
    case GAMES_SIDE: return games_text_cell(lx_text_of(played->by_black ? "black" : "white"));
    case GAMES_SAN: return games_text_cell((ludex_text){rows->san, played->san_length});
    case GAMES_UCI:
        return games_text_cell(
            (ludex_text){rows->uci, chess_write_uci(replay->position.rules, replay->move, rows->uci)});
    case GAMES_FEN: return games_fen_cell(rows->fen, &replay->position);
    case GAMES_CLOCK: return games_number_cell(notes->has_clock, notes->clock);
    case GAMES_EVAL: return games_number_cell(notes->score_kind == PGN_PAWNS, notes->score);
    case GAMES_MATE: return games_number_cell(notes->score_kind == PGN_MATE, notes->score / GAMES_UNIT);
    default: return games_text_cell((ludex_text){rows->record->scratch.data, rows->record->scratch.length});
    }
}

ludex_status games_rows_next(games_rows *rows)
{
    const games_layout *layout = rows->layout;
    games_replay *replay = &rows->replay;
    rows->count++;
    if (layout->per == GAMES_PER_GAME)
        return rows->count == 1 ? LUDEX_OK : LUDEX_END;
    if (!games_replay_next(replay))
        return LUDEX_END;

    games_played played = {.number = replay->position.move_number,
                           .by_black = replay->position.turn == CHESS_BLACK};
    if (layout->fields & GAMES_FIELD_BIT(GAMES_SAN))
        played.san_length = chess_play_san(&replay->position, replay->move, rows->san);
    else
        games_replay_play(replay);
    if (layout->fields & GAMES_NOTE_FIELDS)
        games_read_notes(rows, &played);
    for (size_t i = 0; i < layout->column_count; i++)
        if (layout->columns[i].field >= GAMES_PLY)
            rows->cells[i] = games_cell_of_move(rows, &played, layout->columns[i].field);
    return rows->record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}
