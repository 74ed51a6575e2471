#include "games/table/lines.h"

#include "core/vector.h"

static char games_separator(const games_layout *layout)
{
    return layout->format == GAMES_TSV ? '\t' : ',';
}

size_t games_spell_header(const games_layout *layout, char *space)
{
    size_t length = 0;
    for (size_t i = 0; layout->format != GAMES_JSON_LINES && i < layout->column_count; i++) {
        ludex_text name = layout->columns[i].name;
        memcpy(space + length, name.data, name.length);
        length += name.length;
        space[length++] = (char)(i + 1 < layout->column_count ? games_separator(layout) : '\n');
    }
    return length;
}

/* A decimal always has its point, or a reader that samples the first rows would take the column for whole. */
static void games_put_number(lx_buffer *out, lx_cell_type type, int64_t number)
{
    if (type == LX_WHOLE_CELL && number >= 0) {
        lx_put_number(out, (uint64_t)number);
        return;
    }
    lx_put_decimal(out, number, type == LX_DECIMAL_CELL ? GAMES_DECIMALS : 0);
    if (type == LX_DECIMAL_CELL && number % GAMES_UNIT == 0)
        lx_put(out, ".0");
}

/* A signed number is harmless, and so are the "-" of an absent value and the "--" of a null move. */
static bool games_looks_like_formula(ludex_text text)
{
    int64_t number;
    size_t i = 0;
    while (i + 1 < text.length && (uint8_t)text.data[i] <= ' ')
        i++;
    char first = text.data[i];
    if (first != '=' && first != '+' && first != '-' && first != '@')
        return false;
    return !lx_read_decimal(text, &number) && lx_find_choice("-|--", text) < 0;
}

static void games_put_field(lx_buffer *out, const games_layout *layout, ludex_text text)
{
    const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length;
    bool quoted = lx_find(at, end, (uint8_t)games_separator(layout), '"', '\n', '\r') < end;
    if (quoted)
        lx_put_char(out, '"');
    if (!layout->verbatim && games_looks_like_formula(text))
        lx_put_char(out, '\'');
    for (const uint8_t *quote; quoted && (quote = memchr(at, '"', (size_t)(end - at))); at = quote + 1) {
        lx_put_text(out, lx_text_between(at, quote));
        lx_put(out, "\"\"");
    }
    lx_put_text(out, lx_text_between(at, end));
    if (quoted)
        lx_put_char(out, '"');
}

static void games_put_cell(lx_buffer *out, const games_layout *layout, size_t column, const lx_cell *cell)
{
    bool is_json = layout->format == GAMES_JSON_LINES;
    if (!cell->known) {
        /* Readers pass over an empty line, and the row would be lost. */
        if (is_json || layout->column_count == 1)
            lx_put(out, is_json ? "null" : "\"\"");
    } else if (layout->columns[column].type != LX_TEXT_CELL) {
        games_put_number(out, layout->columns[column].type, cell->number);
    } else if (is_json) {
        lx_put_json(out, cell->text);
    } else {
        games_put_field(out, layout, cell->text);
    }
}

void games_begin_part(games_packer *packer, lx_buffer *out)
{
    packer->open_part = out->length;
    lx_put_bytes(out, &(games_part){0}, sizeof(games_part));
}

void games_end_part(const games_packer *packer, lx_buffer *out)
{
    size_t start = packer->open_part + sizeof(games_part);
    if (!out->failed)
        memcpy(out->data + packer->open_part, &(games_part){start, out->length - start}, sizeof(games_part));
}

static void games_pack_cell(lx_buffer *out, const games_layout *layout, size_t column, const lx_cell *cell,
                            games_packer *packer)
{
    games_part *first = &packer->long_cells[column];
    if (!first->length) {
        first->start = out->length;
        games_put_cell(out, layout, column, cell);
        first->length = out->length - first->start;
        return;
    }
    games_end_part(packer, out);
    lx_put_bytes(out, first, sizeof *first);
    games_begin_part(packer, out);
}

void games_put_row(lx_buffer *out, const games_layout *layout, const lx_cell *cells, games_packer *packer)
{
    enum { LONG_CELL = 64 };
    bool is_json = layout->format == GAMES_JSON_LINES;
    for (size_t i = 0; i < layout->column_count; i++) {
        if (is_json) {
            lx_put_bytes(out, i ? ",\"" : "{\"", 2);
            lx_put_text(out, layout->columns[i].name);
            lx_put(out, "\":");
        } else if (i) {
            lx_put_char(out, games_separator(layout));
        }
        if (packer && cells[i].text.length > LONG_CELL && layout->columns[i].field < GAMES_PLY)
            games_pack_cell(out, layout, i, &cells[i], packer);
        else
            games_put_cell(out, layout, i, &cells[i]);
    }
    lx_put(out, is_json ? "}\n" : "\n");
}

void games_put_values(lx_buffer *out, const games_layout *layout, const lx_cell *cells)
{
    for (size_t i = 0; i < layout->column_count; i++) {
        if (cells[i].known && layout->columns[i].type != LX_TEXT_CELL)
            games_put_number(out, layout->columns[i].type, cells[i].number);
        for (size_t j = 0; cells[i].known && j < cells[i].text.length; j++) {
            if (cells[i].text.data[j])
                lx_put_char(out, cells[i].text.data[j]);
            else
                lx_put(out, "\xEF\xBF\xBD");
        }
        lx_put_char(out, '\0');
    }
}

bool ludex_table_unpack(ludex_text packed, size_t *offset, ludex_text *text)
{
    games_part part;
    if (*offset > packed.length || packed.length - *offset < sizeof part)
        return false;
    memcpy(&part, packed.data + *offset, sizeof part);
    *offset += sizeof part;
    if (part.start > packed.length || part.length > packed.length - part.start)
        return false;
    *offset += part.start == *offset ? part.length : 0;
    *text = (ludex_text){packed.data + part.start, part.length};
    return true;
}
