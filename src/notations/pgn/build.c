/* From the JSON value of a game back to text. Counts follow from the moves, and so does "uci" from "san". */
#include "notations/pgn/lexemes.h"

typedef struct pgn_builder {
    lx_building building;
    /* For each move whose variations are being written: the next piece of its layout, or 0. */
    ludex_node *waiting;
    size_t depth;
} pgn_builder;

/* The names of the members that tell of one series of remarks. */
typedef struct remark_names {
    const char *comments, *glyphs, *layout;
} remark_names;

static void build_tags(ludex_record *json, ludex_node value, lx_buffer *out)
{
    for (const lx_json_tag *tag = lx_json_tags(json, value); tag->name; tag++) {
        lx_put_char(out, '[');
        lx_json_put_leaf(json, tag->name, PGN_TAG_NAME, out);
        lx_put_char(out, ' ');
        lx_json_mark(json, tag->value, out);
        lx_put_quoted(out, lx_json_line(json, tag->value));
        lx_put(out, "]\n");
    }
}

/* Its words go on one line, so that ";" can hold whatever braces cannot. */
static void build_comment(ludex_record *json, ludex_node comment, ludex_text text, lx_buffer *out)
{
    lx_json_mark(json, comment, out);
    lx_put(out, " {");
    size_t start = out->length;
    pgn_put_words(out, text);
    ludex_text words = {out->data + start, out->length - start};
    bool needs_own_line = !out->failed && (memchr(words.data, '}', words.length) || pgn_breaks_braces(words));
    if (needs_own_line)
        out->data[start - 1] = ';';
    lx_put_char(out, needs_own_line ? '\n' : '}');
}

static void build_comments(ludex_record *json, ludex_node comments, lx_buffer *out)
{
    LX_FOR_CHILDREN (comment, json, comments)
        build_comment(json, comment, lx_json_text(json, lx_json_expect(json, comment, LX_JSON_STRING)), out);
}

static void build_glyphs(ludex_record *json, ludex_node glyphs, lx_buffer *out)
{
    LX_FOR_CHILDREN (nag, json, glyphs) {
        lx_json_mark(json, nag, out);
        lx_put(out, " $");
        lx_json_put_leaf(json, lx_json_expect(json, nag, LX_JSON_NUMBER), PGN_GLYPH, out);
    }
}

/* Reads a member in thousandths. False if it is missing, or after reporting that a comment cannot say it. */
static bool find_number(ludex_record *json, ludex_node move, const char *name, bool is_signed, int64_t step,
                        int64_t *thousandths)
{
    const int64_t limit = INT64_C(10000000) * 1000;
    ludex_node node = lx_json_find(json, move, name, LX_JSON_NUMBER);
    if (!node)
        return false;
    if (lx_read_decimal(lx_text(json, node), thousandths) && *thousandths < limit &&
        *thousandths >= (is_signed ? 1 - limit : 0) && *thousandths % step == 0)
        return true;
    lx_report_node(json, &lx_invalid_value, node, "expected a %snumber%s of up to seven digits",
                   step > 1 ? "whole " : "", is_signed ? "" : ", not negative,");
    return false;
}

static lx_notes find_notes(ludex_record *json, ludex_node move)
{
    lx_notes notes = {0};
    int64_t depth;
    notes.has_clock = find_number(json, move, "clock", false, 1, &notes.clock);
    if (find_number(json, move, "mate", true, 1000, &notes.score))
        notes.score_kind = LX_MATE;
    else if (find_number(json, move, "eval", true, 1, &notes.score))
        notes.score_kind = LX_EVAL;
    notes.depth = find_number(json, move, "depth", false, 1000, &depth) ? (uint32_t)(depth / 1000) : 0;
    return notes;
}

/* ---- A layout, as pgn_put_layout gives it. It counts only while the other members still say the same ----
 */

static bool is_comment_piece(ludex_text piece)
{
    return lx_text_starts_with(piece, "{") && lx_text_ends_with(piece, "}");
}

static ludex_text words_of_piece(ludex_text piece)
{
    return (ludex_text){piece.data + 1, piece.length - 2};
}

/* Compares a text with the string or number at *next, and moves on to its sibling. */
static bool takes_same(ludex_record *json, ludex_node *next, ludex_text text)
{
    ludex_node node = *next;
    *next = lx_at(json, node)->next;
    return node && lx_text_equal(lx_json_text(json, node), text);
}

static bool layout_agrees(ludex_record *json, ludex_node layout, ludex_node comments, ludex_node glyphs,
                          const lx_notes *notes)
{
    ludex_node comment = lx_at(json, comments)->child, glyph = lx_at(json, glyphs)->child;
    lx_notes read = {0};
    lx_buffer *prose = &json->scratch;
    bool agrees = layout, has_bare_score = false;
    size_t depth = 0;
    LX_FOR_CHILDREN (node, json, layout) {
        ludex_text piece = lx_json_text(json, lx_json_expect(json, node, LX_JSON_STRING));
        if (is_comment_piece(piece)) {
            lx_buffer_clear(prose);
            has_bare_score |= depth < 2 && pgn_read_words(words_of_piece(piece), notes ? &read : NULL, prose);
            agrees &= !prose->length || takes_same(json, &comment, (ludex_text){prose->data, prose->length});
        } else if (lx_text_starts_with(piece, "$")) {
            agrees &= depth >= 2 || takes_same(json, &glyph, (ludex_text){piece.data + 1, piece.length - 1});
        } else {
            unsigned sign = lx_json_choice(json, node, "(...)|(|)");
            depth += (size_t)(sign == 1) - (sign == 2 && depth);
        }
    }
    /* A bare score is from the mover's side. */
    if (notes && has_bare_score && read.score == -notes->score)
        read.score = notes->score;
    return agrees && !comment && !glyph &&
           (!notes || (read.has_clock == notes->has_clock && read.clock == notes->clock &&
                       read.score_kind == notes->score_kind && read.score == notes->score &&
                       read.depth == notes->depth));
}

/* Writes the pieces from this one on. With `waits` it stops after a variation's place, and returns what
 * follows. */
static ludex_node build_pieces(ludex_record *json, ludex_node node, bool waits, lx_buffer *out)
{
    for (; node; node = lx_at(json, node)->next) {
        ludex_text piece = lx_json_text(json, node);
        if (is_comment_piece(piece)) {
            build_comment(json, node, words_of_piece(piece), out);
        } else if (!lx_text_equal(piece, LX_TEXT("(...)"))) {
            lx_json_mark(json, node, out);
            lx_put_char(out, ' ');
            lx_put_text(out, piece);
        } else if (waits) {
            return lx_at(json, node)->next;
        }
    }
    return 0;
}

/* ---- Remarks and moves ---- */

static void build_remarks_before(ludex_record *json, ludex_node owner, remark_names names, lx_buffer *out)
{
    ludex_node comments = lx_json_find(json, owner, names.comments, LX_JSON_ARRAY),
               glyphs = lx_json_find(json, owner, names.glyphs, LX_JSON_ARRAY),
               layout = lx_json_find(json, owner, names.layout, LX_JSON_ARRAY);
    if (layout_agrees(json, layout, comments, glyphs, NULL)) {
        build_pieces(json, lx_at(json, layout)->child, false, out);
    } else {
        build_comments(json, comments, out);
        build_glyphs(json, glyphs, out);
    }
}

static void build_move(lx_building *building, ludex_node move, LX_UNUSED lx_part part)
{
    pgn_builder *builder = (pgn_builder *)building;
    ludex_record *json = building->json;
    lx_buffer *out = building->out;
    build_remarks_before(json, move, (remark_names){"comments_before", "nags_before", "written_before"}, out);
    bool only_uci = !lx_json_member(json, move, "san") && lx_json_member(json, move, "uci");
    lx_put_char(out, ' ');
    lx_json_put_leaf(json, lx_json_need(json, move, only_uci ? "uci" : "san", LX_JSON_STRING), PGN_MOVE, out);

    ludex_node comments = lx_json_find(json, move, "comments", LX_JSON_ARRAY),
               glyphs = lx_json_find(json, move, "nags", LX_JSON_ARRAY),
               layout = lx_json_find(json, move, "written", LX_JSON_ARRAY);
    lx_notes notes = find_notes(json, move);
    bool agrees = layout_agrees(json, layout, comments, glyphs, &notes);
    if (building->forks)
        builder->waiting[builder->depth++] = agrees ? lx_at(json, layout)->child : 0;
    if (agrees) {
        build_pieces(json, building->forks ? 0 : lx_at(json, layout)->child, false, out);
        return;
    }
    build_glyphs(json, glyphs, out);
    build_comments(json, comments, out);
    if (notes.has_clock || notes.score_kind) {
        lx_put(out, " {");
        pgn_put_commands(out, &notes);
        lx_put_char(out, '}');
    }
}

static void open_variation(lx_building *building, ludex_node variation)
{
    pgn_builder *builder = (pgn_builder *)building;
    ludex_node *waiting = &builder->waiting[builder->depth - 1];
    *waiting = build_pieces(building->json, *waiting, true, building->out);
    lx_json_mark(building->json, variation, building->out);
    lx_put(building->out, " (");
}

static void close_line(lx_building *building)
{
    lx_put_bytes(building->out, ")", building->in_variation);
}

static void close_fork(lx_building *building)
{
    pgn_builder *builder = (pgn_builder *)building;
    build_pieces(building->json, builder->waiting[--builder->depth], false, building->out);
}

void pgn_build_movetext(ludex_record *json, ludex_node value, lx_buffer *out)
{
    pgn_builder builder = {.building = {.json = json,
                                        .out = out,
                                        .put_step = build_move,
                                        .open_line = open_variation,
                                        .close_line = close_line,
                                        .close_fork = close_fork},
                           .waiting = lx_take(json, json->node_count, sizeof(ludex_node))};
    if (!builder.waiting)
        return;
    build_remarks_before(json, value, (remark_names){"comments", "nags", "written"}, out);
    lx_build_lines(&builder.building, value);

    ludex_node result = lx_json_find(json, value, "result", LX_JSON_STRING);
    if (!result)
        result =
            lx_json_find(json, lx_json_find(json, value, "tags", LX_JSON_OBJECT), "Result", LX_JSON_STRING);
    lx_json_choice(json, result, "1-0|0-1|1/2-1/2|*|0-0");
    lx_put(out, result ? " " : " *");
    lx_json_put_leaf(json, result, PGN_RESULT, out);
    build_remarks_before(json, value, (remark_names){"comments_after", "nags_after", "written_after"}, out);
}

void pgn_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    build_tags(json, value, out);
    lx_put_char(out, '\n');
    pgn_build_movetext(json, value, out);
}
