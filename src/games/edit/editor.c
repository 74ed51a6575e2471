/* The public editor. It changes no tree: it lays edited tags and an lx_edit over the record while the
 * notation's canonical writer runs. */
#include "games/edit/editor.h"

#include "core/parser.h"
#include "core/text/encoding.h"
#include "games/filter/comparison.h"

enum {
    GAMES_STRIP,
    GAMES_SET_TAG,
    GAMES_DROP_TAG,
    GAMES_MAX_PLY,
    GAMES_FIX_RESULTS,
    GAMES_OPENINGS,
    GAMES_LINES
};

static const ludex_option games_editor_options[] = {
    [GAMES_STRIP] = {"strip", "LIST", "take these out: comments,variations,glyphs,clocks,evals,tags", false},
    [GAMES_SET_TAG] = {"set-tag", "NAME=VALUE", "add or replace a tag", false},
    [GAMES_DROP_TAG] = {"drop-tag", "NAME", "take a tag out", false},
    [GAMES_MAX_PLY] = {"max-ply", "N", "cut each game after N half-moves", false},
    [GAMES_FIX_RESULTS] = {"fix-results", NULL, "let checkmate and stalemate decide the result", false},
    [GAMES_OPENINGS] = {"openings", "FILE",
                        "name the opening by position, from Lichess's TSV or an ECO file in PGN", true},
    [GAMES_LINES] = {"lines", NULL, "write each line, from the start to an end, as a game", false},
};

const ludex_option *ludex_editor_option(size_t index)
{
    return index < LX_COUNT(games_editor_options) ? &games_editor_options[index] : NULL;
}

ludex_status ludex_editor_new(ludex_editor **editor, const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_editor *made = *editor = lx_allocate(&chosen, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = chosen;
    made->error.allocator = &made->allocator;
    made->edit = GAMES_IDLE_EDITOR.edit;
    return LUDEX_OK;
}

void ludex_editor_free(ludex_editor *editor)
{
    if (!editor)
        return;
    ludex_allocator allocator = editor->allocator;
    games_free_openings(&editor->openings, &allocator);
    lx_arena_free(&editor->kept, &allocator);
    lx_buffer_free(&editor->error);
    lx_release(&allocator, editor, sizeof *editor);
}

/* ---- Options ---- */

static ludex_status games_add_change(ludex_editor *editor, const lx_given *setting, bool sets)
{
    ludex_text text = setting->value, name = text, value = {NULL, 0};
    const char *sign = memchr(text.data, '=', text.length);
    if (sign) {
        name.length = (size_t)(sign - text.data);
        value = games_after(text, name.length + 1);
    }
    name = lx_trim(name);
    if (!name.length || sets != (sign != NULL) || lx_find_control(text) ||
        memchr(name.data, ',', name.length))
        return lx_refuse_value(setting, sets ? "NAME=VALUE on one line" : "the name of one tag");
    if (sets && lx_text_equal_folded(name, LX_TEXT("Result"))) {
        if (!games_read_result(value, &editor->edit.result))
            return lx_refuse_value(setting, "1-0, 0-1, 1/2-1/2, * or 0-0 as the Result");
        editor->edit.changes_result = true;
        return LUDEX_OK;
    }
    games_tag_change **link = &editor->changes;
    while (*link)
        link = &(*link)->next;
    if (!(*link = lx_arena_take(&editor->kept, &editor->allocator, sizeof **link)))
        return LUDEX_NO_MEMORY;
    **link = (games_tag_change){NULL, name, value};
    return LUDEX_OK;
}

static ludex_status games_apply_editor_setting(ludex_editor *editor, const lx_given *setting)
{
    switch (setting->option - games_editor_options) {
    case GAMES_STRIP:
        return lx_read_choices(setting, "comments|variations|glyphs|clocks|evals|tags", &editor->edit.strip);
    case GAMES_SET_TAG: return games_add_change(editor, setting, true);
    case GAMES_DROP_TAG: return games_add_change(editor, setting, false);
    case GAMES_MAX_PLY: return lx_read_count(setting, &editor->edit.max_ply);
    case GAMES_FIX_RESULTS: return lx_read_choice(setting, &editor->fix_results);
    case GAMES_LINES: return lx_read_choice(setting, &editor->lines);
    default: return games_read_openings(setting, &editor->openings);
    }
}

ludex_status ludex_editor_set(ludex_editor *editor, const char *name, const char *value)
{
    if (!editor || !name)
        return LUDEX_BAD_ARGUMENT;
    lx_given setting = {.error = &editor->error, .kept = &editor->kept};
    ludex_status status = lx_begin_setting(&setting, ludex_editor_option, name, value);
    if (status == LUDEX_OK && (status = lx_keep_value(&setting)) == LUDEX_OK)
        status = games_apply_editor_setting(editor, &setting);
    return lx_end_setting(&editor->error, status);
}

const char *ludex_editor_error(const ludex_editor *editor)
{
    return editor && editor->error.length ? editor->error.data : "";
}

/* The name under which the notation writes a tag that is given by its name or its role. */
static ludex_text games_own_name(const lx_game *game, ludex_text name)
{
    const char *names = games_names_of_role(game, name);
    games_take_name(&names, &name);
    return name;
}

bool games_is_vital_tag(const lx_game *game, ludex_text name)
{
    return lx_find_choice(game->vital_tags, games_own_name(game, name)) >= 0;
}

bool games_can_write_tag(const lx_game *game, ludex_text name)
{
    return game->editable && !game->bare && name.length &&
           (game->is_tag_name ? game->is_tag_name : games_is_tag_name)(games_own_name(game, name));
}

/* The name of the first option that this game cannot take, or NULL. */
static const char *games_find_unfit_edit(const ludex_editor *editor, const lx_game *game, ludex_text *value)
{
    *value = LX_TEXT("");
    if (!game->editable)
        return "editing";
    if (editor->fix_results && !(game->rules && game->rules->endings & LX_CHECKMATE))
        return games_editor_options[GAMES_FIX_RESULTS].name;
    if (editor->openings.rules && (editor->openings.rules != game->rules || game->bare))
        return games_editor_options[GAMES_OPENINGS].name;
    for (const games_tag_change *change = editor->changes; change; change = change->next) {
        *value = change->name;
        if (games_is_vital_tag(game, *value) || (change->value.data && !games_can_write_tag(game, *value)))
            return games_editor_options[change->value.data ? GAMES_SET_TAG : GAMES_DROP_TAG].name;
    }
    return NULL;
}

ludex_status ludex_editor_check(ludex_editor *editor, const ludex_notation *notation)
{
    ludex_text value;
    if (!editor || !ludex_notation_has_games(notation))
        return LUDEX_BAD_ARGUMENT;
    const char *unfit = games_find_unfit_edit(editor, notation->game, &value);
    if (!unfit || !games_is_vital_tag(notation->game, value))
        return lx_end_check(&editor->error, unfit, value, notation);
    lx_buffer_clear(&editor->error);
    lx_put_format(&editor->error, "%s cannot change %.*s, since the play depends on it", unfit,
                  (int)value.length, value.data);
    return lx_end_setting(&editor->error, LUDEX_UNSUPPORTED);
}

/* ---- Editing ---- */

void games_change_tag(ludex_record *record, ludex_text name, ludex_text value)
{
    const lx_game *game = record->notation->game;
    struct lx_tag_list *list = &record->outline->tags;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!games_has_role(game, list->items[i].name, name)) {
            list->items[kept++] = list->items[i];
        } else if (value.data) {
            list->items[kept++] = (lx_tag){.name = list->items[i].name, .value = value};
            value.data = NULL;
        }
    }
    list->count = kept;
    if (value.data)
        lx_add_tag(record, (lx_tag){.name = games_own_name(game, name), .value = value});
}

static bool games_survives_stripping(const lx_game *game, ludex_text tag)
{
    ludex_text role;
    for (const char *roster = "Event|Site|Date|Round|White|Black|Result"; games_take_name(&roster, &role);)
        if (games_has_role(game, tag, role))
            return true;
    return lx_find_choice(game->vital_tags, tag) >= 0;
}

bool lx_edit_keeps_tag(const ludex_record *record, ludex_text name)
{
    const lx_game *game = record->notation->game;
    const lx_edit *edit = lx_edit_of(record);
    for (const games_tag_change *each = edit->editor ? edit->editor->changes : NULL; each; each = each->next)
        if (games_has_role(game, name, each->name))
            return false;
    return !(edit->strip & LX_STRIP_TAGS) || games_survives_stripping(game, name);
}

static void games_name_opening(const ludex_editor *editor, ludex_record *record)
{
    const games_opening *opening = games_find_opening(&editor->openings, record);
    for (size_t i = 0; opening && i < GAMES_OPENING_TAGS; i++)
        games_change_tag(record, lx_text_of(games_opening_tags[i]),
                         opening->values[i].length ? opening->values[i] : (ludex_text){0});
}

/* The result that the last position forces, if it forces one. */
static bool games_find_forced_result(ludex_record *record, lx_result *result)
{
    unsigned endings = games_find_endings(record, LX_CHECKMATE | LX_STALEMATE);
    const void *last = lx_last_position(record);
    if (!endings || !last)
        return false;
    *result = lx_win_for(record->notation->game->rules->turn(last).side ^ 1U);
    *result = endings & LX_CHECKMATE ? *result : LX_DRAW;
    return true;
}

static lx_edit games_plan_edit(const ludex_editor *editor, ludex_record *record)
{
    lx_edit edit = editor->edit;
    edit.editor = editor;
    if ((edit.chooses_result = edit.changes_result))
        return edit;
    bool is_cut = lx_ply(record) > edit.max_ply;
    if (!is_cut && editor->fix_results && games_find_forced_result(record, &edit.result)) {
        edit.chooses_result = true;
        edit.changes_result = editor->loses_result || edit.result != lx_result_of(record);
    } else if (is_cut || editor->loses_result) {
        edit.result = LX_UNFINISHED;
        edit.chooses_result = edit.changes_result = true;
    }
    return edit;
}

static void games_edit_tags(const ludex_editor *editor, ludex_record *record, const lx_tag *tags,
                            size_t count)
{
    const lx_edit *edit = lx_edit_of(record);
    for (size_t i = 0; i < count; i++)
        if (!(edit->strip & LX_STRIP_TAGS) || games_survives_stripping(record->notation->game, tags[i].name))
            lx_add_tag(record, tags[i]);
    if (edit->changes_result)
        games_change_tag(record, LX_TEXT("Result"), (ludex_text){0});
    uint64_t ply = LX_MIN(lx_ply(record), edit->max_ply);
    if ((editor->restates_length || ply < lx_ply(record)) && games_find_tag(record, LX_TEXT("PlyCount"))) {
        char *digits = lx_take(record, LX_NUMBER_ROOM, 1);
        if (digits)
            games_change_tag(record, LX_TEXT("PlyCount"),
                             (ludex_text){digits, (size_t)(lx_digits(digits, ply) - digits)});
    }
    if (editor->openings.rules)
        games_name_opening(editor, record);
    for (const games_tag_change *change = editor->changes; change; change = change->next)
        games_change_tag(record, change->name, change->value);
}

void games_put_edited(const ludex_editor *editor, ludex_record *record, lx_writer *write, lx_buffer *out)
{
    size_t count;
    const lx_tag *tags = lx_tags(record, &count);
    lx_edit edit = games_plan_edit(editor, record);
    lx_outline *outline = record->outline;
    struct lx_tag_list as_read = outline->tags;
    outline->tags = (struct lx_tag_list){.is_listed = true};
    outline->edit = &edit;
    games_edit_tags(editor, record, tags, count);
    write(record, out);
    outline->tags = as_read;
    outline->edit = NULL;
}

ludex_status ludex_editor_write(const ludex_editor *editor, ludex_record *record, ludex_text *text)
{
    ludex_text unfit_value;
    *text = LX_TEXT("");
    if (!editor || !games_holds(record))
        return LUDEX_BAD_ARGUMENT;
    if (games_find_unfit_edit(editor, record->notation->game, &unfit_value))
        return LUDEX_UNSUPPORTED;
    lx_buffer_clear(&record->output);
    if (editor->lines && lx_outline_of(record)->has_variations && !(editor->edit.strip & LX_STRIP_VARIATIONS))
        games_put_lines(editor, record, &record->output);
    else
        games_put_edited(editor, record, record->notation->write_canonical, &record->output);
    if (record->in_place)
        lx_check_rewriting(record);
    return lx_finish_output(record, text);
}
