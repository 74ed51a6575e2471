#include "notations/piles/words/wording.h"

static const struct {
    const char *spelling, *phrase;
} piles_keywords[] = {
    [PILES_CENTER] = {"center", "the center piece"},
    [PILES_RING] = {"ring", "all pieces in ring "},
    [PILES_ROW] = {"R", "all pieces in row "},
    [PILES_COLUMN] = {"C", "all pieces in column "},
    [PILES_BOUNDARY] = {"boundary", "all boundary pieces"},
    [PILES_INNER] = {"inner", "all inner pieces"},
    [PILES_ALL] = {"all", "all pieces"},
};

/* A keyword without a number has the run {0, 0}, which gives no text. */
static void piles_put_ends(lx_buffer *out, piles_run run, const char *between)
{
    if (run.first)
        lx_put_number(out, run.first);
    if (run.last != run.first) {
        lx_put(out, between);
        lx_put_number(out, run.last);
    }
}

void piles_put_numbers(lx_buffer *out, piles_run run)
{
    piles_put_ends(out, run, " through ");
}

void piles_put_phrase(lx_buffer *out, piles_item item)
{
    if (piles_needs_puzzle(item.kind))
        lx_put(out, piles_keywords[item.kind].phrase);
    else
        lx_put(out, item.run.first == item.run.last ? "piece " : "pieces ");
    piles_put_numbers(out, item.run);
}

void piles_put_spelling(lx_buffer *out, piles_item item)
{
    if (piles_needs_puzzle(item.kind))
        lx_put(out, piles_keywords[item.kind].spelling);
    piles_put_ends(out, item.run, ":");
}

void piles_put_side(lx_buffer *out, uint32_t side)
{
    static const char *const names[PILES_SIDE_0] = {"north side", "east side",  "south side", "west side",
                                                    "inner side", "right side", "outer side", "left side"};
    if (side < PILES_SIDE_0) {
        lx_put(out, names[side]);
    } else {
        lx_put(out, "side ");
        lx_put_number(out, side - PILES_SIDE_0);
    }
}

lx_buffer *piles_begin_message(ludex_record *record)
{
    lx_buffer_clear(&record->scratch);
    return &record->scratch;
}

void piles_report_message(ludex_record *record, const lx_code *code, uint32_t start, uint32_t end)
{
    ludex_text message;
    record->out_of_memory |= lx_buffer_finish(&record->scratch, &message) != LUDEX_OK;
    lx_report_span(record, code, start, end, "%s", message.data);
}

void piles_report_message_at(ludex_record *record, const lx_code *code, ludex_node node)
{
    piles_report_message(record, code, lx_at(record, node)->start, lx_at(record, node)->end);
}
