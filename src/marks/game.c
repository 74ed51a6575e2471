/* A game that is made from marks, as the shared layers see it: the hooks of author/game.h, and its checks. */
#include "marks/codes.h"
#include "marks/marks.h"

lx_phrase lx_marked_tag(ludex_record *record, uint32_t kind, lx_phrase leaves)
{
    lx_phrase tag = {leaves.start, leaves.end, 0, 0};
    for (ludex_node leaf = leaves.first, next; leaf; leaf = next) {
        lx_node *at = &record->nodes[leaf];
        next = at->next;
        at->next = 0;
        if (!marks_has_value(record->notation->marks, at->kind)) {
            /* It stays among the nodes, and must not pass for the value that follows the name. */
            at->start = at->end = 0;
            continue;
        }
        at->kind = tag.first ? at->kind : kind;
        tag = lx_join(record, tag, (lx_phrase){0, 0, leaf, leaf});
    }
    return tag;
}

/* A rule's value is that of its tokens; but a move is all its text. */
static void put_part(ludex_record *record, ludex_node top, lx_buffer *out)
{
    bool is_whole_text = lx_part_of(record, top) == LX_MOVE && lx_at(record, top)->child;
    LX_FOR_VISITS (visit, record, top) {
        const lx_node *at = lx_at(record, visit.node);
        if (visit.leaving || at->child)
            continue;
        if (is_whole_text)
            marks_put_text(record, visit.node, out);
        else if (visit.node == top || marks_has_value(record->notation->marks, at->kind))
            marks_put_value(record, visit.node, out);
    }
}

ludex_text lx_read_marked_value(ludex_record *record, ludex_node node)
{
    const lx_spelling *spelling = lx_at(record, node)->child ? NULL : marks_spelling_at(record, node);
    if (spelling && !spelling->means && !spelling->folds) {
        ludex_text text = marks_unquote(spelling, lx_text(record, node));
        if (!spelling->has_escapes || !memchr(text.data, '\\', text.length))
            return lx_take_utf8(record, text);
    }
    const ludex_allocator in_record = lx_record_allocator(record);
    lx_buffer value = {.allocator = &in_record};
    put_part(record, node, &value);
    return value.length ? (ludex_text){value.data, value.length} : LX_TEXT("");
}

ludex_text lx_read_marked_name(ludex_record *record, ludex_node name)
{
    return lx_trim(lx_read_marked_value(record, name));
}

void lx_read_marked_comment(ludex_record *record, ludex_node comment, LX_UNUSED ludex_side side,
                            LX_UNUSED lx_notes *notes, lx_buffer *words)
{
    ludex_text text = lx_read_marked_value(record, comment);
    bool in_word = false;
    for (size_t i = 0; i < text.length; i++) {
        bool is_blank = lx_is_ascii_blank((uint8_t)text.data[i]);
        lx_put_bytes(words, " ", !is_blank && !in_word && words->length);
        lx_put_bytes(words, text.data + i, !is_blank);
        in_word = !is_blank;
    }
}

void lx_spell_marked_move(ludex_record *record, ludex_node move, lx_move *written)
{
    ludex_text text = lx_read_marked_value(record, move);
    written->identity = lx_hash(text);
    if (written->text)
        lx_put_text(written->text, text);
}

/* ---- Results ---- */

static bool read_result(ludex_text text, lx_result *result)
{
    for (lx_result each = LX_UNFINISHED; each <= LX_BOTH_LOSE; each++) {
        if (lx_text_equal(text, lx_text_of(lx_result_text(each)))) {
            *result = each;
            return true;
        }
    }
    return false;
}

bool marks_result_of(const lx_spelling *spelling, lx_result *result)
{
    return spelling && spelling->means && *spelling->means == '"' &&
           read_result((ludex_text){spelling->means + 1, strlen(spelling->means) - 2}, result);
}

static ludex_node find_ending(ludex_record *record)
{
    return lx_find_item(record, lx_outline_of(record)->first, LX_ENDING);
}

static lx_result result_at(ludex_record *record, ludex_node ending)
{
    lx_result result = LX_UNFINISHED;
    if (ending)
        read_result(lx_read_marked_value(record, ending), &result);
    return result;
}

static lx_result tagged_result(ludex_record *record)
{
    ludex_text text = lx_trim(lx_find_tag(record, LX_TEXT("Result")));
    lx_result result = LX_UNFINISHED;
    if (!marks_result_of(marks_spelling_of(record->notation->marks, text), &result))
        read_result(text, &result);
    return result;
}

lx_result lx_read_marked_result(ludex_record *record)
{
    const lx_rules *rules = record->notation->game->rules;
    ludex_node ending = find_ending(record);
    lx_result result = result_at(record, ending);
    const char *clause;
    if (result == LX_UNFINISHED)
        result = tagged_result(record);
    /* A notation that cannot state a result has the one that its last position forces. */
    if (result == LX_UNFINISHED && lx_last_position(record) && rules->outcome &&
        !marks_find_form(record->notation->marks, LX_ENDING, false))
        result = rules->outcome(lx_last_position(record), LX_UNFINISHED, &clause);
    return result;
}

const lx_part_form *marks_find_form(const lx_marks *marks, lx_part part, bool closes)
{
    const lx_part_form *form = marks->forms;
    while (form->tokens && (form->part != part || form->closes != closes))
        form++;
    return form->tokens ? form : NULL;
}

void lx_find_marked_edges(ludex_record *record, ludex_edges *edges)
{
    const lx_marks *marks = record->notation->marks;
    lx_result meant, result = lx_read_marked_result(record);
    if (!marks->starts || find_ending(record))
        return;
    for (unsigned i = marks->spelling_count; i--;)
        if (marks_result_of(&marks->spellings[i], &meant) && meant == result)
            edges->separators[false] = edges->separators[true] = marks->spellings[i].sample;
}

/* ---- Checks ---- */

bool lx_start_marked_game(ludex_record *record, void *position)
{
    return record->notation->marks->rules->start(record, position);
}

static bool judge_fault(lx_replay *replay, ludex_node move, unsigned fault)
{
    ludex_record *record = replay->walk.record;
    const char *const *faults = record->notation->marks->rules->faults;
    lx_report_node(record, &lx_illegal_move, move, "move %llu, %s: %s",
                   (unsigned long long)replay->walk.line->ply + 1, lx_excerpt(record, lx_text(record, move)),
                   faults ? faults[fault] : "the rules forbid it");
    return false;
}

const lx_checks lx_marked_checks = {.judge_fault = judge_fault,
                                    .unplayed = "a game that the notation's rules can play"};

/* A text that is no record of one move is left to be found among the legal moves. */
static lx_play play_marked_move(ludex_record *record, LX_UNUSED const void *before, void *after)
{
    const lx_game_rules *rules = record->notation->marks->rules;
    ludex_node move = 0;
    size_t parts = 0;
    lx_play play = 0;
    record->muted = true;
    ludex_node root = lx_parse_span(record, record->notation->grammar, 0, record->length);
    record->muted = false;
    for (ludex_node node = 1; root && node < record->node_count; node++) {
        parts += lx_part_of(record, node) != LX_OTHER;
        move = lx_part_of(record, node) == LX_MOVE ? node : move;
    }
    unsigned fault =
        move && parts == 1
            ? rules->rules.apply(after, rules->read_move(lx_read_marked_value(record, move)), &play)
            : 0;
    if (fault)
        lx_report_node(record, &lx_illegal_move, move, "%s: %s", lx_excerpt(record, lx_text(record, move)),
                       rules->faults ? rules->faults[fault] : "the rules forbid it");
    return play;
}

const lx_holding lx_marked_holding = {.play = play_marked_move};

/* The number that PGN has for it; 0 for signs that have none. */
static uint32_t read_glyph(ludex_text text)
{
    const uint8_t *digits = (const uint8_t *)text.data, *end = digits;
    while (end < digits + text.length && *end >= '0' && *end <= '9')
        end++;
    return end > digits ? (uint32_t)lx_read_number(digits, end, INT32_MAX)
                        : (uint32_t)(lx_find_choice("!|?|!!|??|!?|?!", text) + 1);
}

/* Gives the glyphs and moves the values that the shared layers read. Returns whether there is more than
 * comments. */
static bool read_values(ludex_record *record)
{
    const lx_game_rules *rules = record->notation->marks->rules;
    bool is_game = false;
    for (ludex_node node = 1; node < record->node_count; node++) {
        lx_part part = lx_part_of(record, node);
        is_game |= part != LX_COMMENT && node != record->root;
        if (part == LX_GLYPH)
            record->nodes[node].value = read_glyph(lx_read_marked_value(record, node));
        else if (part == LX_MOVE && rules)
            record->nodes[node].value = rules->read_move(lx_read_marked_value(record, node));
    }
    return is_game;
}

void marks_validate_game(ludex_record *record)
{
    const lx_marks *marks = record->notation->marks;
    if (!read_values(record) && marks->starts) {
        record->is_no_game = true;
        lx_report_node(record, &marks_no_game, record->root, "%s",
                       record->length ? "there is text, but no game in it" : "there is no game");
        return;
    }
    lx_check_zeros(record);
    lx_check_tags(record);
    lx_validate_game(record);
    ludex_node ending = find_ending(record);
    lx_result result = result_at(record, ending), tagged = result ? tagged_result(record) : LX_UNFINISHED;
    if (!ending && marks->starts && marks_find_form(marks, LX_ENDING, false))
        lx_report_span(record, &marks_missing_result, lx_at(record, record->root)->end,
                       lx_at(record, record->root)->end, "the game ends without a result");
    if (tagged && tagged != result)
        lx_report_node(record, &marks_result_mismatch, ending,
                       "the moves end in %s, which counts, but the Result tag says %s",
                       lx_result_text(result), lx_result_text(tagged));
    if (ending && lx_last_position(record) && !lx_error(record))
        lx_check_result(record, ending, result, lx_last_position(record));
}
