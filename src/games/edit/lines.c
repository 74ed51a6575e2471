/* Each line of a game, from the start to an end, as a game of its own. */
#include "games/edit/editor.h"
#include "games/held/overlay.h"

/* An ending without text is only there to hold the variations that go on from the main line's last move. */
static bool ends_a_line(const games_tree *tree, uint32_t leaf, bool is_main)
{
    const lx_node *node = lx_at(tree->record, games_step_node(tree->record, tree->steps[leaf].source));
    return is_main || node->end;
}

static bool put_line(const ludex_editor *editor, games_tree *tree, games_overlay *overlay, lx_buffer *out)
{
    ludex_record *record = tree->record;
    games_bookmark mark = games_mark_record(record);
    games_plan plan = games_plan_tree(tree, true);
    if (games_lay_over(overlay, record, &plan))
        games_put_edited(editor, record, record->notation->write_canonical, out);
    games_restore_record(record, &mark);
    return !lx_error(record) && !record->out_of_memory && !out->failed;
}

static bool put_each_line(const ludex_editor *editor, games_tree *tree, games_overlay *overlay,
                          lx_buffer *out)
{
    const ludex_notation *notation = tree->record->notation;
    ludex_editor of_line = *editor;
    of_line.restates_length = of_line.loses_result = lx_ply(tree->record) > editor->edit.max_ply;
    uint32_t leaf = games_next_leaf(tree, 0);
    for (bool is_main = true; is_main || leaf;
         is_main = false, leaf = leaf ? games_next_leaf(tree, leaf) : 0) {
        if (!ends_a_line(tree, leaf, is_main))
            continue;
        if (!is_main) {
            lx_put_format(out, "\n%s", ludex_notation_separator(notation, 0));
            of_line.restates_length = of_line.loses_result = true;
        }
        if (!games_go_to(tree, leaf))
            return false;
        if (!put_line(&of_line, tree, overlay, out))
            break;
    }
    return true;
}

void games_put_lines(const ludex_editor *editor, ludex_record *record, lx_buffer *out)
{
    games_tree tree;
    games_overlay overlay = {.allocator = *record->allocator};
    record->out_of_memory |= !games_load_tree(&tree, record, *record->allocator, editor->edit.max_ply) ||
                             !put_each_line(editor, &tree, &overlay, out);
    games_free_overlay(&overlay);
    games_free_tree(&tree);
}
