/* SGF's tree as the lines of author/game.h. There a variation follows the move that it replaces; here it
 * branches off before that move, and nodes with setup stones may stand between the two. */
#include "notations/sgf/game.h"

/* For each node and variation, by its number in the tree. */
typedef struct sgf_link {
    ludex_node next;     /* The item that a walk comes to after it. */
    ludex_node previous; /* The node before it in its line. */
    ludex_node onward;   /* While nodes are being applied: the next on the way to the move. */
} sgf_link;

/* A variation is linked in after the line's next move. If there is none, a walk leaves the variation out. */
static void link_line(const ludex_record *record, sgf_link *links, ludex_node node)
{
    for (ludex_node first_waiting = 0, last_waiting = 0; node;) {
        sgf_successor next = sgf_after(record, node);
        links[node].next = next.node;
        links[next.node].previous = node;
        if (first_waiting && sgf_move_in(record, node).node) {
            links[node].next = first_waiting;
            links[last_waiting].next = next.node;
            first_waiting = 0;
        }
        for (ludex_node tree = next.variation; tree; tree = lx_at(record, tree)->next) {
            links[lx_at(record, tree)->child].previous = node;
            *(first_waiting ? &links[last_waiting].next : &first_waiting) = tree;
            last_waiting = tree;
        }
        node = next.node;
    }
}

uint32_t sgf_main_line(const ludex_record *record)
{
    sgf_game *game = sgf_game_of(record);
    if (game->links)
        return game->first;
    /* Most games are never walked. Taking memory changes nothing that the caller can see. */
    if (!(game->links = lx_take_zeroed((ludex_record *)record, record->node_count, sizeof(sgf_link))))
        return 0;
    link_line(record, game->links, game->first);
    for (ludex_node node = 1; node < record->node_count; node++)
        if (lx_at(record, node)->kind == SGF_TREE)
            link_line(record, game->links, lx_at(record, lx_at(record, node)->next)->child);
    return game->first;
}

lx_step sgf_step(const ludex_record *record, uint32_t at)
{
    if (!at)
        return (lx_step){LX_LINE_END, 0, 0};
    ludex_node next = sgf_game_of(record)->links[at].next;
    if (lx_at(record, at)->kind == SGF_TREE)
        return (lx_step){LX_VARIATION, lx_at(record, at)->child, next};
    return (lx_step){sgf_move_in(record, at).node ? LX_MOVE : LX_REMARK, at, next};
}

/* Applies the setup stones that follow. Those beyond a branch wait for the next move, if there is one,
 * because its variations start from this position. */
static void set_up_onward(const ludex_record *record, sgf_position *position, sgf_successor first)
{
    ludex_node move = sgf_find_move(record, first.node);
    for (sgf_successor next = first; next.node != move && !(move && next.variation);
         next = sgf_after(record, next.node))
        sgf_set_up(record, position->node = next.node, &position->board);
}

/* Applies the setup stones from after the last applied node up to a move, which may lie in a variation. */
static void set_up_until(const ludex_record *record, sgf_position *position, ludex_node move)
{
    sgf_link *links = sgf_game_of(record)->links;
    ludex_node node = move;
    links[move].onward = 0;
    for (; links[node].previous != position->node; node = links[node].previous)
        links[links[node].previous].onward = node;
    for (; node; node = links[node].onward)
        sgf_set_up(record, node, &position->board);
}

bool sgf_start(ludex_record *record, void *start)
{
    const sgf_game *game = sgf_game_of(record);
    sgf_position *position = start;
    if (!game->is_go || !game->links)
        return false;
    sgf_begin(record, &position->board);
    position->node = 0;
    set_up_onward(record, position, (sgf_successor){game->first, 0});
    /* If the root has a move, the setup stones beside it still belong to the first position. */
    if (sgf_move_in(record, game->first).node)
        sgf_set_up(record, game->first, &position->board);
    return true;
}

void sgf_spell(ludex_record *record, uint32_t node, lx_move *written)
{
    sgf_move move = sgf_move_in(record, node);
    sgf_place place;
    written->side = move.side;
    if (written->text)
        sgf_put_move(record, written->text, move);
    if (sgf_game_of(record)->is_go && sgf_place_of_move(record, move, &place)) {
        written->identity = place * 2 + move.side;
        return;
    }
    ludex_text text = sgf_move_text(record, move);
    written->identity = move.side + 1U;
    for (size_t i = 0; i < text.length; i++)
        written->identity = written->identity * 257 + (uint8_t)text.data[i];
}

bool sgf_play(ludex_record *record, void *current, uint32_t node, lx_move *played)
{
    sgf_position *position = current;
    sgf_move move = sgf_move_in(record, node);
    go_point point = sgf_point_of_move(record, &position->board, move);
    set_up_until(record, position, node);
    go_play(&position->board, move.side, point);
    position->node = node;
    set_up_onward(record, position, sgf_after(record, node));
    sgf_spell(record, node, played);
    if (played->coordinates) {
        go_name name = go_point_name(&position->board, point);
        lx_put(played->coordinates, name.text);
    }
    return true;
}
