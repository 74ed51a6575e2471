/* The diagram and the picture of a game whose rules say what stands on each square. */
#include "board/board.h"
#include "marks/marks.h"

const lx_option *const lx_marked_game_options[] = {&lx_syntax_only_option, &lx_at_option, &board_flip_option,
                                                   NULL};

static void show_board(ludex_record *record, const void *position, lx_buffer *out,
                       void (*put)(lx_buffer *, const board_view *))
{
    const lx_game_rules *rules = record->notation->marks->rules;
    ludex_piece *cells = lx_take_zeroed(record, (size_t)rules->files * rules->ranks, sizeof *cells);
    board_rank *ranks = lx_take(record, rules->ranks, sizeof *ranks);
    lx_buffer *title = &record->scratch;
    lx_buffer_clear(title);
    rules->positions.put(position, title);
    if (!cells || !ranks || title->failed) {
        record->out_of_memory = true;
        return;
    }
    board_fill_ranks(ranks, rules->ranks, rules->files);
    for (unsigned i = 0; i < (unsigned)rules->files * rules->ranks; i++) {
        char letter = rules->piece_at(position, i % rules->files, rules->ranks - 1 - i / rules->files);
        if (letter)
            cells[i] = board_piece(letter, false);
    }
    const char *const *sides = record->notation->game->sides;
    put(out, &(board_view){.cells = cells,
                           .ranks = ranks,
                           .rank_count = rules->ranks,
                           .players = {sides[0], sides[1]},
                           .turn = rules->rules.turn(position).side,
                           .title = {title->data, title->length},
                           .flipped = lx_flag(record, &board_flip_option)});
}

void lx_put_board_diagram(ludex_record *record, const void *position, LX_UNUSED lx_play last, lx_buffer *out)
{
    lx_put_format(out, "The last position, with %s in upper case:\n",
                  record->notation->game->sides[LUDEX_FIRST]);
    show_board(record, position, out, board_put_diagram);
}

void lx_put_board_picture(ludex_record *record, const void *position, LX_UNUSED lx_play last,
                          LX_UNUSED ludex_node step, lx_buffer *out)
{
    show_board(record, position, out, board_put_svg);
}

void lx_write_marked_picture(ludex_record *record, lx_buffer *out)
{
    if (record->notation->game->positions->put_picture)
        lx_write_game_picture(record, out);
    else
        lx_report_span(record, &lx_cannot_express, 0, 0, "the rules of %s draw no picture",
                       record->notation->name);
}
