#include "core/parser.h"

#include "author/codes.h"
#include "author/tree.h"
#include "core/hints.h"
#include "core/text/encoding.h"

enum { DEFAULT_MAX_RECORD_SIZE = 64 << 20 };

const char *ludex_version(void)
{
    return LUDEX_VERSION;
}

const char *ludex_status_text(ludex_status status)
{
    switch (status) {
    case LUDEX_OK: return "success";
    case LUDEX_END: return "no more records";
    case LUDEX_INVALID: return "invalid input";
    case LUDEX_NO_MEMORY: return "out of memory";
    case LUDEX_BAD_ARGUMENT: return "bad argument";
    case LUDEX_UNSUPPORTED: return "not supported";
    case LUDEX_IO_ERROR: return "input or output failed";
    case LUDEX_DAMAGED: return "damaged input";
    case LUDEX_AGAIN: return "no more input yet";
    }
    return "unknown status";
}

ludex_status lx_parser_new(ludex_parser **parser, const ludex_notation *reads, const ludex_notation *builds,
                           const ludex_allocator *allocator)
{
    ludex_allocator chosen = lx_allocator_or_default(allocator);
    ludex_parser *made = *parser = lx_allocate(&chosen, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->allocator = chosen;
    made->max_record_size = DEFAULT_MAX_RECORD_SIZE;
    made->error.allocator = made->built.allocator = &made->allocator;
    lx_record_init(&made->record, reads, &made->allocator, &made->outline);
    made->record.parser = made;
    if (!builds)
        return LUDEX_OK;
    if (!(made->target = lx_keep(&made->record, 1, sizeof *made->target))) {
        ludex_parser_free(made);
        *parser = NULL;
        return LUDEX_NO_MEMORY;
    }
    lx_record_init(made->target, builds, &made->allocator, &made->outline);
    made->target->parser = made;
    return LUDEX_OK;
}

ludex_status ludex_parser_new(ludex_parser **parser, const ludex_notation *notation,
                              const ludex_allocator *allocator)
{
    *parser = NULL;
    return notation ? lx_parser_new(parser, notation, NULL, allocator) : LUDEX_BAD_ARGUMENT;
}

void ludex_parser_free(ludex_parser *parser)
{
    if (!parser)
        return;
    ludex_allocator allocator = parser->allocator;
    lx_close_encodings(parser);
    lx_record_free(&parser->record);
    if (parser->target)
        lx_record_free(parser->target);
    for (const lx_setting *setting = parser->settings, *next; setting; setting = next) {
        next = setting->next;
        lx_free_setting(parser, setting);
    }
    lx_arena_free(&parser->kept, &allocator);
    lx_buffer_free(&parser->error);
    lx_buffer_free(&parser->built);
    lx_release(&allocator, parser, sizeof *parser);
}

void *lx_keep(ludex_record *record, size_t count, size_t item_size)
{
    bool fits = item_size == 0 || count <= SIZE_MAX / item_size;
    void *kept = fits ? lx_arena_take(&record->parser->kept, record->allocator, count * item_size) : NULL;
    record->out_of_memory |= !kept;
    return kept ? memset(kept, 0, count * item_size) : NULL;
}

/* A converter serves one thread, so each copy opens its own. */
static bool copy_encoding(ludex_parser *copy, lx_encoding **own, const lx_encoding *encoding)
{
    return !encoding || (*own = lx_find_encoding(&copy->record, lx_text_of(encoding->name)));
}

static ludex_status copy_parser(ludex_parser **copy, const ludex_parser *parser, const ludex_notation *reads,
                                const ludex_notation *builds)
{
    ludex_status status = lx_parser_new(copy, reads, builds, &parser->allocator);
    if (status != LUDEX_OK)
        return status;
    (*copy)->conversion = parser->conversion;
    (*copy)->max_record_size = parser->max_record_size;
    (*copy)->record.strict = parser->record.strict;
    /* The list is the copy's own. The values are never changed, and the parser outlives its copies. */
    lx_setting **link = &(*copy)->settings;
    for (const lx_setting *setting = parser->settings; setting; setting = setting->next) {
        if (!(*link = lx_keep(&(*copy)->record, 1, sizeof **link)))
            return LUDEX_NO_MEMORY;
        **link = (lx_setting){setting->option, setting->value, setting->choice, setting->prepared, {0}, NULL};
        link = &(*link)->next;
    }
    (*copy)->output_encoding_name = parser->output_encoding_name;
    (*copy)->encodings = parser->encodings;
    return copy_encoding(*copy, &(*copy)->encoding, parser->encoding) &&
                   copy_encoding(*copy, &(*copy)->output_encoding, parser->output_encoding)
               ? LUDEX_OK
               : LUDEX_NO_MEMORY;
}

ludex_status lx_parser_copy(ludex_parser **copy, const ludex_parser *parser)
{
    return copy_parser(copy, parser, parser->record.notation,
                       parser->target ? parser->target->notation : NULL);
}

ludex_status lx_new_trial_parser(ludex_parser **parser, const ludex_record *record)
{
    ludex_status status = copy_parser(parser, record->parser, record->notation, NULL);
    if (status == LUDEX_OK)
        (*parser)->encoding = NULL; /* The record's text is decoded already. */
    return status;
}

ludex_status lx_parser_clone(ludex_parser **clone, const ludex_parser *parser, const ludex_notation *notation)
{
    ludex_status status = lx_parser_new(clone, notation, NULL, &parser->allocator);
    if (status != LUDEX_OK)
        return status;
    (*clone)->max_record_size = parser->max_record_size;
    (*clone)->encodings = parser->encodings;
    for (const lx_setting *each = parser->settings; each && status != LUDEX_NO_MEMORY; each = each->next)
        status = ludex_parser_set(*clone, each->option->about.name, each->value);
    return status == LUDEX_NO_MEMORY ? status : LUDEX_OK;
}

void lx_parse_record(ludex_record *record)
{
    lx_decode_record(record);
    if (!lx_error(record) && !record->out_of_memory)
        record->root = lx_parse_text(record);
}

ludex_status lx_conclude(ludex_record *record, bool first)
{
    if ((record->root || record->fragment) && record->notation->validate && !record->out_of_memory)
        record->notation->validate(record);
    if (record->report_count) {
        lx_title_game(record);
        lx_hint_at_common_mistakes(record, first);
        lx_sort_reports(record);
    }
    return record->out_of_memory ? LUDEX_NO_MEMORY : LUDEX_OK;
}

void lx_report_too_large(ludex_record *record)
{
    size_t limit = record->parser->max_record_size;
    bool whole_mebibytes = limit % (1 << 20) == 0;
    lx_report_span(record, &lx_record_too_large, 0, 0, "the record is larger than the size limit of %zu %s",
                   whole_mebibytes ? limit >> 20 : limit, whole_mebibytes ? "MiB" : "bytes");
    lx_hint(record, "the option `max-record-size` raises the limit");
    record->title = "";
}

static ludex_status parse_in(ludex_parser *parser, const char *text, size_t length, ludex_record **record)
{
    ludex_record *parsed = &parser->record;
    bool usable = text && length <= parser->max_record_size;
    lx_record_reset(parsed, (const uint8_t *)(usable ? text : ""), usable ? length : 0);
    if (usable)
        lx_parse_record(parsed);
    else if (text)
        lx_report_too_large(parsed);
    else
        lx_report_span(parsed, &lx_invalid_type, 0, 0, "the text is a null pointer, not a string");
    if (lx_conclude(parsed, false) != LUDEX_OK)
        return LUDEX_NO_MEMORY;

    parser->start = (lx_place){.at = parsed->text, .line = 1, .column = 1, .vectors = parsed->vectors};
    parsed->origin = &parser->start;
    parsed->number = 1;
    *record = parsed;
    return ludex_record_is_valid(parsed) ? LUDEX_OK : LUDEX_INVALID;
}

ludex_status ludex_parse(ludex_parser *parser, const char *text, size_t length, ludex_record **record)
{
    *record = NULL;
    if (!parser)
        return LUDEX_BAD_ARGUMENT;
    parser->mark =
        text && lx_text_starts_with((ludex_text){text, length}, LX_UTF8_BOM) ? LX_UTF8_MARK : LX_NO_MARK;
    return parse_in(parser, text, length, record);
}

ludex_status lx_parse_written(ludex_parser *parser, ludex_text text, ludex_record **record)
{
    parser->mark = LX_UTF8_MARK;
    return parse_in(parser, text.length ? text.data : "", text.length, record);
}

ludex_status lx_parse_like(ludex_parser *parser, const ludex_record *first, ludex_text text,
                           ludex_record **record)
{
    /* A mark says that the text is decoded, whatever it declares. */
    parser->mark = first->bytes.start || first->parser->encoding ? LX_UTF8_MARK : first->parser->mark;
    parser->record.strict = false;
    return parse_in(parser, text.data, text.length, record);
}

ludex_status lx_parse_again(ludex_parser **parser, ludex_record **record)
{
    const ludex_record *first = *record;
    ludex_status status = lx_new_trial_parser(parser, first);
    if (status != LUDEX_OK)
        return status;
    if ((status = lx_parse_like(*parser, first, ludex_record_text(first), record)) == LUDEX_OK)
        (*record)->offset = ludex_record_offset(first) - ludex_record_offset(*record);
    return status;
}

ludex_status lx_parse_built(ludex_parser *parser, const ludex_notation *notation,
                            void (*write)(lx_buffer *out, const void *values, size_t count),
                            const void *values, size_t count, ludex_record **record)
{
    *record = NULL;
    if (!parser || parser->record.notation != notation || (count && !values))
        return LUDEX_BAD_ARGUMENT;
    /* A fresh buffer, because the values may point into the record that was built last. */
    lx_buffer built = {.allocator = &parser->allocator};
    write(&built, values, count);
    lx_buffer_free(&parser->built);
    parser->built = built;
    ludex_text text;
    ludex_status status = lx_buffer_finish(&parser->built, &text);
    /* The values are not in the input's encoding. */
    lx_encoding *named = parser->encoding;
    parser->encoding = NULL;
    parser->mark = LX_NO_MARK;
    if (status == LUDEX_OK)
        status = parse_in(parser, text.data, text.length, record);
    parser->encoding = named;
    return status;
}

ludex_status ludex_check(const ludex_notation *notation, const char *text, size_t length)
{
    ludex_parser *parser;
    ludex_record *record;
    ludex_status status = ludex_parser_new(&parser, notation, NULL);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, text, length, &record);
    ludex_parser_free(parser);
    return status;
}
