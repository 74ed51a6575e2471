/* From the JSON value of a game back to text. Counts follow from the moves, and so does "uci" from "san". */
#include "notations/pgn/lexemes.h"

static void build_tags(ludex_record *json, ludex_node tags, lx_buffer *out)
{
    LX_FOR_CHILDREN (member, json, tags) {
        ludex_node name = lx_at(json, member)->child, value = lx_json_tag_value(json, member);
        lx_put_char(out, '[');
        lx_json_put_leaf(json, name, PGN_TAG_NAME, out);
        lx_put_char(out, ' ');
        lx_json_mark(json, value, out);
        lx_put_quoted(out, lx_json_line(json, value));
        lx_put(out, "]\n");
    }
}

static bool needs_own_line(ludex_text comment)
{
    if (!comment.length)
        return false;
    const uint8_t *start = (const uint8_t *)comment.data, *end = start + comment.length;
    return memchr(start, '}', comment.length) ||
           (pgn_breaks_braces(comment) && lx_find_line_end(start, end) == end);
}

static void build_comments(ludex_record *json, ludex_node owner, const char *name, lx_buffer *out)
{
    LX_FOR_CHILDREN (comment, json, lx_json_find(json, owner, name, LX_JSON_ARRAY)) {
        ludex_text text = lx_json_text(json, lx_json_expect(json, comment, LX_JSON_STRING));
        bool own_line = needs_own_line(text);
        lx_json_mark(json, comment, out);
        lx_put(out, own_line ? " ;" : " {");
        lx_json_put_leaf(json, comment, PGN_COMMENT, out);
        lx_put(out, own_line ? "\n" : "}");
    }
}

static void build_glyphs(ludex_record *json, ludex_node owner, const char *name, lx_buffer *out)
{
    LX_FOR_CHILDREN (nag, json, lx_json_find(json, owner, name, LX_JSON_ARRAY)) {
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

static void put_time(lx_buffer *out, const char *command, int64_t thousandths)
{
    int seconds = (int)(thousandths / 1000);
    lx_put_format(out, "[%%%s %d:%02d:%s", command, seconds / 3600, seconds / 60 % 60,
                  seconds % 60 < 10 ? "0" : "");
    lx_put_decimal(out, thousandths % 60000, 3);
    lx_put_char(out, ']');
}

/* The clock and the evaluation go into one comment. */
static void build_commands(ludex_record *json, ludex_node move, lx_buffer *out)
{
    int64_t clock, score, depth;
    bool has_clock = find_number(json, move, "clock", false, 1, &clock);
    bool mates = find_number(json, move, "mate", true, 1000, &score);
    bool has_score = mates || find_number(json, move, "eval", true, 1, &score);
    if (!has_clock && !has_score)
        return;
    lx_put(out, " {");
    if (has_score) {
        lx_put(out, mates ? "[%eval #" : "[%eval ");
        lx_put_decimal(out, score, 3);
        /* A whole score before a depth would be read as centipawns. */
        if (find_number(json, move, "depth", false, 1000, &depth))
            lx_put_format(out, "%s,%u", !mates && score % 1000 == 0 ? ".0" : "", (unsigned)(depth / 1000));
        lx_put(out, has_clock ? "] " : "]");
    }
    if (has_clock)
        put_time(out, "clk", clock);
    lx_put_char(out, '}');
}

static void build_move(lx_building *building, ludex_node move, LX_UNUSED lx_part part)
{
    ludex_record *json = building->json;
    lx_buffer *out = building->out;
    build_comments(json, move, "comments_before", out);
    build_glyphs(json, move, "nags_before", out);
    bool only_uci = !lx_json_member(json, move, "san") && lx_json_member(json, move, "uci");
    lx_put_char(out, ' ');
    lx_json_put_leaf(json, lx_json_need(json, move, only_uci ? "uci" : "san", LX_JSON_STRING), PGN_MOVE, out);
    build_glyphs(json, move, "nags", out);
    build_comments(json, move, "comments", out);
    build_commands(json, move, out);
}

static void open_variation(lx_building *building, ludex_node variation)
{
    lx_json_mark(building->json, variation, building->out);
    lx_put(building->out, " (");
}

static void close_line(lx_building *building)
{
    lx_put_bytes(building->out, ")", building->in_variation);
}

void pgn_build_movetext(ludex_record *json, ludex_node value, lx_buffer *out)
{
    build_comments(json, value, "comments", out);
    build_glyphs(json, value, "nags", out);
    lx_build_lines(&(lx_building){.json = json,
                                  .out = out,
                                  .put_step = build_move,
                                  .open_line = open_variation,
                                  .close_line = close_line},
                   value);
    ludex_node result = lx_json_find(json, value, "result", LX_JSON_STRING);
    if (!result)
        result =
            lx_json_find(json, lx_json_find(json, value, "tags", LX_JSON_OBJECT), "Result", LX_JSON_STRING);
    lx_json_choice(json, result, "1-0|0-1|1/2-1/2|*|0-0");
    lx_put(out, result ? " " : " *");
    lx_json_put_leaf(json, result, PGN_RESULT, out);
    build_comments(json, value, "comments_after", out);
}

void pgn_build(ludex_record *json, ludex_node value, lx_buffer *out)
{
    build_tags(json, lx_json_find(json, value, "tags", LX_JSON_OBJECT), out);
    lx_put_char(out, '\n');
    pgn_build_movetext(json, value, out);
}
