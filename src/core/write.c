/* From a form to the writer that makes it. */
#include "author/diagnostics.h"
#include "author/tree.h"
#include "core/parser.h"
#include "core/text/encoding.h"
#include "core/trace.h"

static lx_writer *find_writer(const ludex_record *record, ludex_form form)
{
    switch (form) {
    case LUDEX_FORM_CANONICAL: return record->notation->write_canonical;
    case LUDEX_FORM_VALUE: return record->notation->write_value;
    case LUDEX_FORM_EXPLANATION: return record->notation->write_explanation;
    case LUDEX_FORM_SVG: return record->notation->write_svg;
    case LUDEX_FORM_CONVERTED: return record->parser->conversion ? record->parser->conversion->write : NULL;
    case LUDEX_FORM_TREE: return lx_write_tree;
    case LUDEX_FORM_DIAGNOSTICS: return lx_write_diagnostics;
    case LUDEX_FORM_TOKENS: return lx_write_tokens;
    case LUDEX_FORM_TRACE: return lx_write_trace;
    default: return NULL;
    }
}

static ludex_status finish_output(ludex_record *record, bool json, ludex_text *text)
{
    *text = LX_TEXT("");
    if (lx_output_encoding(record) && ludex_record_is_valid(record))
        lx_encode_output(record, json);
    if (record->latest) {
        lx_title_game(record);
        lx_sort_reports(record);
    }
    if (record->out_of_memory)
        return LUDEX_NO_MEMORY;
    return ludex_record_is_valid(record) ? lx_buffer_finish(&record->output, text) : LUDEX_INVALID;
}

ludex_status lx_finish_output(ludex_record *record, ludex_text *text)
{
    return finish_output(record, false, text);
}

ludex_status ludex_record_copy(ludex_record *record, ludex_text *text)
{
    *text = ludex_record_bytes(record);
    if (!record || !lx_copy_is_recoded(record))
        return record ? LUDEX_OK : LUDEX_BAD_ARGUMENT;
    lx_buffer_clear(&record->output);
    lx_put_redeclared(&record->output, record);
    return lx_finish_output(record, text);
}

ludex_status ludex_write(ludex_record *record, ludex_form form, ludex_text *text)
{
    *text = LX_TEXT("");
    if (!record)
        return LUDEX_BAD_ARGUMENT;
    lx_buffer_clear(&record->output);
    lx_writer *write = find_writer(record, form);
    if (!write)
        return LUDEX_UNSUPPORTED;
    if (form == LUDEX_FORM_DIAGNOSTICS || form == LUDEX_FORM_TOKENS || form == LUDEX_FORM_TRACE) {
        write(record, &record->output);
        if (lx_output_encoding(record))
            lx_encode_output(record, true);
        return lx_buffer_finish(&record->output, text);
    }
    if (!ludex_record_is_valid(record))
        return LUDEX_INVALID;
    if (!record->root)
        return LUDEX_BAD_ARGUMENT;
    write(record, &record->output);
    if (record->in_place)
        lx_check_rewriting(record);
    return finish_output(record, form == LUDEX_FORM_VALUE, text);
}
