/* A game in plain English. */
#include "games/game.h"

bool lx_put_fact(ludex_record *record, lx_buffer *out, const char *before, const char *role,
                 const char *after)
{
    ludex_text text = lx_find_tag(record, lx_text_of(role));
    if (lx_is_unknown(text))
        return false;
    lx_put(out, before);
    lx_put_shown(out, text);
    lx_put(out, after);
    return true;
}

static void put_side(lx_buffer *out, const lx_game *game, ludex_side side)
{
    const char *name = games_side_name(game, side);
    lx_put_format(out, "%c%s", *name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name, name + 1);
}

void lx_put_outcome(ludex_record *record, lx_buffer *out)
{
    static const char *const words[] = {[LX_UNFINISHED] = "It has no result",
                                        [LX_FIRST_WINS] = " won",
                                        [LX_SECOND_WINS] = " won",
                                        [LX_DRAW] = "It was drawn",
                                        [LX_BOTH_LOSE] = "Both players lost"};
    lx_result result = lx_result_of(record);
    if (result == LX_FIRST_WINS || result == LX_SECOND_WINS)
        put_side(out, record->notation->game, result == LX_FIRST_WINS ? LUDEX_FIRST : LUDEX_SECOND);
    lx_put(out, words[result]);
}

void lx_put_length(ludex_record *record, lx_buffer *out)
{
    unsigned ply = (unsigned)lx_ply(record);
    lx_put(out, "It has ");
    lx_put_decimal(out, (int64_t)ply * 5, 1);
    lx_put_format(out, " move%s, or %u turn%s by one side (ply), and passes through %u position%s. ",
                  ply == 2 ? "" : "s", ply, ply == 1 ? "" : "s", ply + 1, ply ? "s" : "");
}

void lx_pad(lx_buffer *out, size_t start, size_t columns)
{
    size_t taken = 0;
    /* A character beyond ASCII is most likely Japanese, and so twice as wide. */
    for (size_t i = start; i < out->length; i++) {
        uint8_t byte = (uint8_t)out->data[i];
        taken += byte < 0x80 ? 1 : byte >= 0xC0 ? 2 : 0;
    }
    lx_put_repeated(out, ' ', taken < columns ? columns - taken : 1);
}

void lx_put_occasion(ludex_record *record, lx_buffer *out)
{
    lx_put_fact(record, out, "; White: ", "White", "");
    lx_put_fact(record, out, "; Black: ", "Black", "");
    lx_put_fact(record, out, "; event: ", "Event", "");
    lx_put_fact(record, out, "; date: ", "Date", "");
}

static void introduce_game(ludex_record *record, lx_buffer *out)
{
    lx_put(out, "A game");
    lx_put_occasion(record, out);
    lx_put(out, ".\n");
    lx_put_length(record, out);
    lx_put_outcome(record, out);
    lx_put_char(out, '.');
}

static void explain_move(lx_walk *walk, lx_buffer *out, ludex_node move, void *before)
{
    const lx_rules *rules = walk->game->rules;
    const lx_forms *forms = games_forms_of(walk->record);
    lx_buffer *text = &walk->record->scratch;
    lx_buffer_clear(text);
    lx_walk_set_up(walk, move);
    memcpy(before, walk->line->position, rules->position_size);
    lx_turn turn = lx_walk_play(walk, move, text, NULL).turn;
    lx_put_format(out, "\n%4u%s", forms->numbers_each_ply ? (unsigned)walk->line->ply : (unsigned)turn.number,
                  forms->after_number[turn.side] ? forms->after_number[turn.side] : ". ");
    size_t start = out->length;
    lx_put_bytes(out, text->data, text->length);
    walk->record->out_of_memory |= text->failed;
    if (!rules->describe)
        return;
    lx_pad(out, start, forms->move_width);
    rules->describe(before, walk->outline->plays[move], out);
    lx_put_char(out, '.');
}

void lx_write_game_explanation(ludex_record *record, lx_buffer *out)
{
    const lx_forms *forms = games_forms_of(record);
    lx_walk walk;
    (forms->introduce ? forms->introduce : introduce_game)(record, out);
    void *before =
        record->outline->checked ? lx_take(record, 1, record->notation->game->rules->position_size) : NULL;
    if (!before || !lx_walk_begin(&walk, record, 0))
        return;
    for (ludex_node move; lx_walk_next_move(&walk, &move);)
        explain_move(&walk, out, move, before);
    if (!walk.game->positions->put_diagram)
        return;
    lx_put_char(out, '\n');
    walk.game->positions->put_diagram(record, walk.line->position,
                                      walk.line->move ? walk.outline->plays[walk.line->move] : 0, out);
}
