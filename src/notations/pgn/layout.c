/* How remarks stand in the text, for a value whose other members would be built to another text. */
#include "notations/pgn/lexemes.h"

/* The order in which a move's remarks are built. Before a move, comments come before glyphs. */
enum { AT_GLYPHS, AT_COMMENTS, AT_LATER_GLYPHS, AT_COMMANDS, AT_VARIATIONS, OUT_OF_ORDER };

static bool holds_a_move(const ludex_record *record, ludex_node variation)
{
    return lx_find_item(record, lx_at(record, variation)->child, LX_MOVE);
}

static int place_of_comment(ludex_record *record, ludex_node comment, const lx_notes *notes)
{
    ludex_text text = pgn_comment_text(record, comment);
    lx_buffer *usual = &record->scratch;
    lx_notes own = {0};
    if (!text.length || !notes || (!notes->has_clock && !notes->score_kind))
        return text.length ? AT_COMMENTS : OUT_OF_ORDER;
    lx_buffer_clear(usual);
    pgn_put_commands(usual, notes);
    size_t length = usual->length;
    pgn_put_words(usual, text);
    if (usual->length == 2 * length && memcmp(usual->data, usual->data + length, length) == 0)
        return AT_COMMANDS;
    pgn_read_words(text, &own, usual);
    return own.has_clock || own.score_kind ? OUT_OF_ORDER : AT_COMMENTS;
}

static int place_of(ludex_record *record, ludex_node item, const lx_notes *notes, int reached)
{
    switch (lx_at(record, item)->kind) {
    case PGN_GLYPH: return notes ? AT_GLYPHS : AT_LATER_GLYPHS;
    case PGN_VARIATION: return holds_a_move(record, item) ? AT_VARIATIONS : OUT_OF_ORDER;
    case PGN_COMMENT: return reached == AT_COMMANDS ? OUT_OF_ORDER : place_of_comment(record, item, notes);
    default: return reached;
    }
}

/* The next remark of two series, each of which ends at a move; or 0. */
static ludex_node take_remark(const ludex_record *record, ludex_node series[2])
{
    for (size_t i = 0; i < 2; i++) {
        ludex_node item = series[i];
        if (item && lx_at(record, item)->kind != PGN_MOVE) {
            series[i] = lx_at(record, item)->next;
            return item;
        }
    }
    return 0;
}

static bool is_usual(ludex_record *record, ludex_node first, ludex_node more, const lx_notes *notes)
{
    int reached = AT_GLYPHS;
    for (ludex_node series[] = {first, more}, item; (item = take_remark(record, series));) {
        int place = place_of(record, item, notes, reached);
        if (place < reached || place == OUT_OF_ORDER)
            return false;
        reached = place;
    }
    return true;
}

static void put_piece(ludex_record *record, const lx_visit *visit, lx_buffer *out)
{
    const lx_node *at = lx_at(record, visit->node);
    lx_buffer *piece = &record->scratch;
    lx_buffer_clear(piece);
    if (at->kind == PGN_VARIATION) {
        lx_put_char(piece, visit->leaving ? ')' : '(');
    } else if (at->kind == PGN_GLYPH && !visit->leaving) {
        lx_put_format(piece, "$%u", (unsigned)at->value);
    } else if (at->kind == PGN_COMMENT && !visit->leaving) {
        lx_put_char(piece, '{');
        pgn_put_words(piece, pgn_comment_text(record, visit->node));
        lx_put_char(piece, '}');
    }
    record->out_of_memory |= piece->failed;
    if (piece->length) {
        lx_put_json(out, (ludex_text){piece->data, piece->length});
        lx_put_char(out, ',');
    }
}

void pgn_put_layout(ludex_record *record, const char *name, ludex_node first, ludex_node more,
                    const lx_notes *notes, lx_buffer *out)
{
    if (is_usual(record, first, more, notes))
        return;
    lx_put_format(out, ",\"%s\":[", name);
    for (ludex_node series[] = {first, more}, item; (item = take_remark(record, series));) {
        if (lx_at(record, item)->kind == PGN_VARIATION && holds_a_move(record, item))
            lx_put(out, "\"(...)\",");
        else
            LX_FOR_VISITS (visit, record, item)
                put_piece(record, &visit, out);
    }
    out->length -= !out->failed;
    lx_put_char(out, ']');
}
