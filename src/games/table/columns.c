/* The one definition of the columns, and choosing among them by name. */
#include "games/table/columns.h"

#include "core/memory.h"
#include "core/setting.h"

enum { GAMES_OF_GAME = 1 << GAMES_PER_GAME, GAMES_OF_PLY = 1 << GAMES_PER_PLY, GAMES_OF_BOTH = 3 };

static const struct games_definition {
    const char *name;
    games_field field;
    lx_cell_type type;
    uint8_t offered, usual; /* For which kinds of row. */
} games_definitions[] = {
    {"file", GAMES_FILE, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_BOTH},
    {"game_offset", GAMES_OFFSET, LX_WHOLE_CELL, GAMES_OF_BOTH, GAMES_OF_BOTH},

    {"ply", GAMES_PLY, LX_WHOLE_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"line", GAMES_LINE, LX_TEXT_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"move_number", GAMES_MOVE_NUMBER, LX_WHOLE_CELL, GAMES_OF_PLY, 0},
    {"side", GAMES_SIDE, LX_TEXT_CELL, GAMES_OF_PLY, 0},
    {"san", GAMES_SAN, LX_TEXT_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"uci", GAMES_UCI, LX_TEXT_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"fen", GAMES_FEN, LX_TEXT_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"clock", GAMES_CLOCK, LX_DECIMAL_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"eval", GAMES_EVAL, LX_DECIMAL_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"mate", GAMES_MATE, LX_WHOLE_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"comment", GAMES_COMMENT, LX_TEXT_CELL, GAMES_OF_PLY, GAMES_OF_PLY},
    {"fen_before", GAMES_FEN_BEFORE, LX_TEXT_CELL, GAMES_OF_PLY, 0},
    {"depth", GAMES_DEPTH, LX_WHOLE_CELL, GAMES_OF_PLY, 0},
    {"elapsed", GAMES_ELAPSED, LX_DECIMAL_CELL, GAMES_OF_PLY, 0},
    {"nags", GAMES_NAGS, LX_TEXT_CELL, GAMES_OF_PLY, 0},

    {"Event", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"Site", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"Date", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"Round", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"White", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"Black", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"WhiteElo", GAMES_RATING_TAG, LX_WHOLE_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"BlackElo", GAMES_RATING_TAG, LX_WHOLE_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"ECO", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"Opening", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"TimeControl", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"WhiteRatingDiff", GAMES_WHOLE_TAG, LX_WHOLE_CELL, GAMES_OF_BOTH, 0},
    {"BlackRatingDiff", GAMES_WHOLE_TAG, LX_WHOLE_CELL, GAMES_OF_BOTH, 0},
    {"WhiteTitle", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"BlackTitle", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"UTCDate", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"UTCTime", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"EventDate", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"Termination", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"Variant", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"Annotator", GAMES_TAG, LX_TEXT_CELL, GAMES_OF_BOTH, 0},

    {"result", GAMES_RESULT, LX_TEXT_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"ply", GAMES_PLY_COUNT, LX_WHOLE_CELL, GAMES_OF_GAME, GAMES_OF_GAME},
    {"moves", GAMES_MOVE_COUNT, LX_DECIMAL_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"positions", GAMES_POSITION_COUNT, LX_WHOLE_CELL, GAMES_OF_BOTH, GAMES_OF_GAME},
    {"san", GAMES_SAN_LINE, LX_TEXT_CELL, GAMES_OF_GAME, 0},
    {"uci", GAMES_UCI_LINE, LX_TEXT_CELL, GAMES_OF_GAME, 0},
    {"last_fen", GAMES_LAST_FEN, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
    {"ending", GAMES_ENDING, LX_TEXT_CELL, GAMES_OF_BOTH, 0},
};

static const struct games_definition *games_find_definition(ludex_text name, unsigned per)
{
    for (size_t i = 0; i < LX_COUNT(games_definitions); i++)
        if (games_definitions[i].offered >> per & 1 &&
            lx_text_equal_folded(lx_text_of(games_definitions[i].name), name))
            return &games_definitions[i];
    return NULL;
}

const lx_column *games_own_column(const lx_game *game, ludex_text name)
{
    for (const lx_column *own = game ? game->columns : NULL; own && own->name; own++)
        if (lx_text_equal_folded(lx_text_of(own->name), name))
            return own;
    return NULL;
}

const lx_column *games_any_own_column(ludex_text name)
{
    const lx_column *own = NULL;
    for (size_t i = 0; !own && ludex_notation_at(i); i++)
        own = games_own_column(ludex_notation_at(i)->game, name);
    return own;
}

bool games_find_shared_column(ludex_text name, games_unit per, games_column *column)
{
    const struct games_definition *known = games_find_definition(name, per);
    if (known)
        *column = (games_column){lx_text_of(known->name), known->field, known->type};
    return known;
}

/* Until its notation is known, a table takes the own columns of each. */
static void games_list_own_columns(lx_buffer *error, const lx_game *known)
{
    for (size_t i = 0; known ? i == 0 : ludex_notation_at(i) != NULL; i++) {
        const lx_game *game = known ? known : ludex_notation_at(i)->game;
        for (const lx_column *own = game ? game->columns : NULL; own && own->name; own++) {
            size_t first = 0;
            while (first < i && !games_own_column(ludex_notation_at(first)->game, lx_text_of(own->name)))
                first++;
            if (first == i)
                lx_put_format(error, "%s, ", own->name);
        }
    }
}

/* No format of a table has to quote such a name, and no spreadsheet runs it. */
static bool games_suits_a_header(ludex_text name)
{
    return name.length && !strchr("=+-@", *name.data) && !lx_find_control(name) &&
           !memchr(name.data, '"', name.length) && !memchr(name.data, '\\', name.length) &&
           lx_utf8_length(name) == name.length;
}

static ludex_status games_refuse_column(lx_buffer *error, ludex_text name, const games_layout *layout)
{
    unsigned per = layout->per;
    lx_put_format(error, "a row per %s has no column \"", per == GAMES_PER_PLY ? "ply" : "game");
    lx_put_shown(error, name);
    lx_put(error, per == GAMES_PER_GAME && games_find_definition(name, GAMES_PER_PLY)
                      ? "\", though a row per ply has; there are: "
                      : "\"; there are: ");
    for (size_t i = 0; i < LX_COUNT(games_definitions); i++)
        if (games_definitions[i].offered >> per & 1)
            lx_put_format(error, "%s, ", games_definitions[i].name);
    games_list_own_columns(error, layout->game);
    lx_put(error, "tag:NAME for any tag, and default for the usual ones");
    return LUDEX_INVALID;
}

static ludex_status games_add_column(games_layout *layout, games_column column, lx_buffer *error)
{
    for (size_t i = 0; i < layout->column_count; i++) {
        if (lx_text_equal(layout->columns[i].name, column.name)) {
            lx_put(error, "the column \"");
            lx_put_text(error, column.name);
            lx_put(error, "\" is chosen twice");
            return LUDEX_INVALID;
        }
    }
    layout->columns[layout->column_count++] = column;
    layout->fields |= GAMES_FIELD_BIT(column.field);
    return LUDEX_OK;
}

static ludex_status games_add_usual_columns(games_layout *layout, lx_buffer *error)
{
    const lx_game *game = layout->game;
    ludex_status status = LUDEX_OK;
    for (size_t i = 0; i < LX_COUNT(games_definitions) && status == LUDEX_OK; i++) {
        const struct games_definition *usual = &games_definitions[i];
        games_column column = {lx_text_of(usual->name), usual->field, usual->type};
        bool is_tag = usual->field == GAMES_TAG || usual->field == GAMES_RATING_TAG;
        bool lacking = is_tag && game && game->roles && !games_names_of_role(game, column.name);
        lacking |= usual->field == GAMES_LINE && !layout->variations;
        if (usual->usual >> layout->per & 1 && !lacking)
            status = games_add_column(layout, column, error);
    }
    const lx_column *own = game && layout->per == GAMES_PER_GAME ? game->columns : NULL;
    for (; own && own->name && status == LUDEX_OK; own++)
        status = games_add_column(layout, (games_column){lx_text_of(own->name), GAMES_OWN, own->type}, error);
    return status;
}

static ludex_status games_add_named_column(games_layout *layout, ludex_text name, lx_buffer *error)
{
    const ludex_text prefix = LX_TEXT("tag:");
    const struct games_definition *known = games_find_definition(name, layout->per);
    if (known)
        return games_add_column(layout, (games_column){name, known->field, known->type}, error);
    const lx_column *own = games_own_column(layout->game, name);
    if (own || (own = games_any_own_column(name)))
        return games_add_column(layout, (games_column){name, GAMES_OWN, own->type}, error);
    if (lx_text_equal(name, LX_TEXT("default")))
        return games_add_usual_columns(layout, error);
    if (name.length < prefix.length || memcmp(name.data, prefix.data, prefix.length) != 0 ||
        !games_suits_a_header(games_after(name, prefix.length)))
        return games_refuse_column(error, name, layout);
    return games_add_column(
        layout, (games_column){games_after(name, prefix.length), GAMES_RAW_TAG, LX_TEXT_CELL}, error);
}

ludex_status games_choose_columns(games_layout *layout, lx_arena *kept, lx_buffer *error)
{
    ludex_text chosen = layout->chosen.data ? layout->chosen : LX_TEXT("default"), name;
    size_t most = LX_COUNT(games_definitions);
    for (ludex_text list = chosen; lx_take_item(&list, &name);)
        most++;
    for (const lx_column *own = layout->game ? layout->game->columns : NULL; own && own->name; own++)
        most++;
    layout->column_count = layout->fields = 0;
    if (most > SIZE_MAX / sizeof *layout->columns ||
        !(layout->columns = lx_arena_take(kept, error->allocator, most * sizeof *layout->columns)))
        return LUDEX_NO_MEMORY;
    ludex_status status = LUDEX_OK;
    while (status == LUDEX_OK && lx_take_item(&chosen, &name))
        status = games_add_named_column(layout, name, error);
    return status;
}
