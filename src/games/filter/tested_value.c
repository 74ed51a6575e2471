/* What a condition on a name tests: what the column of that name shows, or else the text of a tag. */
#include "games/filter/conditions.h"

#define GAMES_PLAYED_FIELDS                                                                                \
    (GAMES_FIELD_BIT(GAMES_SAN_LINE) | GAMES_FIELD_BIT(GAMES_UCI_LINE) | GAMES_FIELD_BIT(GAMES_LAST_FEN) | \
     GAMES_FIELD_BIT(GAMES_ENDING))

static bool games_any_rules_suit(LX_UNUSED const lx_rules *rules, LX_UNUSED const games_condition *condition)
{
    return true;
}

bool games_has_ratings(const lx_game *game, LX_UNUSED const games_condition *condition)
{
    return !game->roles || games_names_of_role(game, LX_TEXT("WhiteElo")) ||
           games_reading_of(game, LX_TEXT("WhiteElo"));
}

static bool games_has_own_column(const lx_game *game, const games_condition *condition)
{
    return games_own_column(game, condition->tag);
}

static bool games_is_spelt(ludex_text name, const char *spelling)
{
    return lx_text_equal(name, lx_text_of(spelling));
}

ludex_status games_choose_tested(const lx_given *setting, games_condition *condition, ludex_text name)
{
    games_column *column = &condition->column;
    condition->is_raw = lx_text_starts_with(name, "tag:");
    condition->tag = condition->is_raw ? games_after(name, strlen("tag:")) : name;
    if (condition->is_raw)
        return LUDEX_OK;

    if (!games_find_shared_column(name, GAMES_PER_GAME, column)) {
        games_column of_move;
        if (games_find_shared_column(name, GAMES_PER_PLY, &of_move) && lx_text_equal(name, of_move.name))
            return lx_refuse_value(setting, "a test of a whole game (that is a column of its moves)");
        const lx_column *own = games_any_own_column(name);
        condition->applies =
            own && own->read && games_is_spelt(name, own->name) ? games_has_own_column : NULL;
        return LUDEX_OK;
    }
    /* Many files have tags such as File or Moves, and those are no columns. */
    if (!lx_text_equal(name, column->name))
        return LUDEX_OK;
    if (column->field == GAMES_PLY_COUNT || column->field == GAMES_MOVE_COUNT)
        return lx_refuse_value(setting, "a test of a tag (the option ply tests a game's length)");
    if (column->field == GAMES_FILE)
        return lx_refuse_value(setting, "a test of a game (name only the files that are wanted)");
    condition->suits = GAMES_PLAYED_FIELDS & GAMES_FIELD_BIT(column->field) ? games_any_rules_suit : NULL;
    condition->applies = column->field == GAMES_RATING_TAG ? games_has_ratings : NULL;
    return LUDEX_OK;
}

/* The file's own name for a tag wins over a column's name in another case, as Result does over result. */
static bool games_names_a_tag(ludex_record *record, const games_condition *condition)
{
    const games_column *column = &condition->column;
    if (!column->name.length)
        return true;
    if (lx_text_equal(condition->tag, column->name) || column->field == GAMES_RATING_TAG ||
        column->field == GAMES_TAG)
        return false;
    const lx_tag *tag = games_find_tag(record, condition->tag);
    return column->field != GAMES_RESULT || (tag && lx_text_equal(tag->name, condition->tag));
}

static ludex_text games_spell_number(ludex_record *record, int64_t thousandths)
{
    const ludex_allocator in_record = lx_record_allocator(record);
    lx_buffer text = {.allocator = &in_record};
    lx_put_decimal(&text, thousandths, GAMES_DECIMALS);
    return text.length ? (ludex_text){text.data, text.length} : LX_TEXT("");
}

lx_cell games_tested_cell(ludex_record *record, const games_condition *condition, bool *is_number)
{
    const lx_column *own =
        condition->is_raw ? NULL : games_own_column(record->notation->game, condition->tag);
    games_column column = own ? (games_column){condition->tag, GAMES_OWN, own->type} : condition->column;
    if (!own && games_names_a_tag(record, condition))
        column = (games_column){condition->tag, GAMES_RAW_TAG, LX_TEXT_CELL};

    lx_cell cell = games_cell_of_game(record, &column, NULL);
    *is_number = cell.known && column.type != LX_TEXT_CELL;
    cell.number *= column.type == LX_WHOLE_CELL ? GAMES_UNIT : 1;
    if (*is_number)
        cell.text = games_spell_number(record, cell.number);
    else if (!cell.known)
        cell.text = LX_TEXT("");
    return cell;
}
