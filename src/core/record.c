#include "author/record.h"

#include "author/diagnostics.h"
#include "author/game.h"
#include "core/record.h"
#include "core/vector.h"

void lx_record_init(ludex_record *record, const ludex_notation *notation, const ludex_allocator *allocator,
                    lx_outline *outline)
{
    *record = (ludex_record){.notation = notation,
                             .outline = notation->game ? outline : NULL,
                             .allocator = allocator,
                             .vectors = lx_has_vectors()};
    record->tokens.allocator = record->output.allocator = record->scratch.allocator = allocator;
    record->decoded.allocator = record->spare.allocator = allocator;
}

void lx_record_free(ludex_record *record)
{
    const ludex_allocator *allocator = record->allocator;
    lx_release(allocator, record->nodes, record->node_capacity * sizeof *record->nodes);
    lx_buffer_free(&record->tokens);
    lx_release(allocator, record->reports, record->report_capacity * sizeof *record->reports);
    lx_release(allocator, record->view, sizeof *record->view);
    lx_arena_free(&record->arena, allocator);
    lx_buffer_free(&record->output);
    lx_buffer_free(&record->scratch);
    lx_buffer_free(&record->decoded);
    lx_buffer_free(&record->spare);
}

void lx_forget_parse(ludex_record *record)
{
    record->anchor = 0;
    record->passed_over.end = 0;
    record->node_count = 1;
    record->root = record->fragment = 0;
    record->analysis = NULL;
    if (record->outline)
        *record->outline = (lx_outline){0};
    record->is_no_game = false;
    lx_buffer_clear(&record->tokens);
    record->report_count = 0;
    record->latest = NULL;
    record->error_number = 0;
    record->title = record->advice = NULL;
    record->muted = false;
    lx_arena_reset(&record->arena, record->allocator);
}

void lx_record_reset(ludex_record *record, const uint8_t *text, size_t length)
{
    record->text = text;
    record->length = (uint32_t)length;
    record->bytes.start = NULL;
    record->encoding = NULL;
    record->output_encoding = NULL;
    record->encoding_is_assumed = record->in_place = record->out_of_memory = false;
    record->number = record->offset = 0;
    record->origin = NULL;
    record->file = NULL;
    record->shown.at = NULL;
    lx_forget_parse(record);
}

void *lx_take(ludex_record *record, size_t count, size_t item_size)
{
    bool fits = item_size == 0 || count <= SIZE_MAX / item_size;
    void *taken = fits ? lx_arena_take(&record->arena, record->allocator, count * item_size) : NULL;
    record->out_of_memory |= !taken;
    return taken;
}

void *lx_take_zeroed(ludex_record *record, size_t count, size_t item_size)
{
    void *taken = lx_take(record, count, item_size);
    return taken ? memset(taken, 0, count * item_size) : NULL;
}

void *lx_double(ludex_record *record, const void *items, size_t count, size_t item_size)
{
    void *taken = lx_take(record, count, 2 * item_size);
    return taken ? memcpy(taken, items, count * item_size) : NULL;
}

static void *resize_in_record(void *record, void *block, size_t old_size, size_t new_size)
{
    void *resized = new_size ? lx_take(record, new_size, 1) : NULL;
    return resized && block ? memcpy(resized, block, LX_MIN(old_size, new_size)) : resized;
}

ludex_allocator lx_record_allocator(ludex_record *record)
{
    return (ludex_allocator){resize_in_record, record};
}

const char *lx_take_string(ludex_record *record, ludex_text text)
{
    char *copy = text.length ? lx_take(record, text.length + 1, 1) : NULL;
    if (!copy)
        return "";
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return copy;
}

ludex_text lx_take_unquoted(ludex_record *record, ludex_text quoted)
{
    char *plain = lx_take(record, quoted.length, 1);
    size_t length = 0;
    for (size_t i = 1; plain && i + 1 < quoted.length; i++) {
        i += quoted.data[i] == '\\' && (quoted.data[i + 1] == '"' || quoted.data[i + 1] == '\\');
        plain[length++] = quoted.data[i];
    }
    return (ludex_text){plain ? plain : "", length};
}

bool lx_record_holds(const ludex_record *record, const ludex_notation *notation)
{
    return record && record->notation == notation && record->root && ludex_record_is_valid(record);
}

const ludex_notation *ludex_record_notation(const ludex_record *record)
{
    return record ? record->notation : NULL;
}

bool ludex_record_is_valid(const ludex_record *record)
{
    return record && !record->error_number && !(record->strict && record->report_count);
}

ludex_text ludex_record_text(const ludex_record *record)
{
    return record ? (ludex_text){(const char *)record->text, record->length} : (ludex_text){"", 0};
}

ludex_text ludex_record_bytes(const ludex_record *record)
{
    if (record && record->bytes.start)
        return (ludex_text){(const char *)record->bytes.start, record->bytes.length};
    return ludex_record_text(record);
}

const char *ludex_record_advice(const ludex_record *record)
{
    return record ? record->advice : NULL;
}

const char *ludex_record_file(const ludex_record *record)
{
    return record ? record->file : NULL;
}

uint64_t ludex_record_number(const ludex_record *record)
{
    return record ? record->number : 0;
}

uint64_t ludex_record_line(ludex_record *record)
{
    return record ? lx_locate(record, record->anchor).line : 0;
}

uint64_t ludex_record_offset(const ludex_record *record)
{
    return record ? record->offset + (record->bytes.start ? record->bytes.anchor : record->anchor) : 0;
}
