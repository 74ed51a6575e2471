/* The canonical text and the value of one token. */
#include "marks/marks.h"

const lx_spelling *marks_spelling_of(const lx_marks *marks, ludex_text text)
{
    lx_scanner scanner = marks_scanner_over(text);
    const lx_spelling *spelling = &marks->spellings[marks->match(&scanner)];
    return spelling->token && scanner.cursor == scanner.limit ? spelling : NULL;
}

/* A leaf's value is the game's, so its rule is found by matching again. A rule may have looked beyond the
 * leaf. */
const lx_spelling *marks_spelling_at(const ludex_record *record, ludex_node leaf)
{
    const lx_marks *marks = record->notation->marks;
    ludex_text text = lx_text(record, leaf);
    lx_scanner scanner =
        marks_scanner_over((ludex_text){text.data, record->length - lx_at(record, leaf)->start});
    const lx_spelling *spelling = &marks->spellings[marks->match(&scanner)];
    if (scanner.cursor != record->text + lx_at(record, leaf)->end && marks_spelling_of(marks, text))
        return marks_spelling_of(marks, text);
    return scanner.cursor == record->text + lx_at(record, leaf)->end ? spelling
                                                                     : &marks->spellings[LX_SPELLS_NOTHING];
}

static void put_folded(lx_buffer *out, ludex_text text, bool folds)
{
    size_t kept = out->length;
    lx_put_utf8(out, text);
    if (!folds || out->failed)
        return;
    for (size_t i = kept; i < out->length; i++) {
        char byte = out->data[i];
        if (!lx_is_ascii_blank((uint8_t)byte))
            out->data[kept++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    out->length = kept;
}

void marks_put_text(const ludex_record *record, ludex_node leaf, lx_buffer *out)
{
    const lx_spelling *spelling = marks_spelling_at(record, leaf);
    if (spelling->token && record->notation->marks->symbols[spelling->token].shape == LX_PUNCTUATION)
        lx_put(out, spelling->sample);
    else
        put_folded(out, lx_text(record, leaf), spelling->folds);
}

/* A `means` without its quotes. The generator lets none hold an escape. */
static ludex_text meaning_of(const lx_spelling *spelling)
{
    ludex_text means = lx_text_of(spelling->means);
    return *means.data == '"' ? (ludex_text){means.data + 1, means.length - 2} : means;
}

bool marks_means(const lx_spelling *spelling, ludex_text value)
{
    return spelling->means && lx_text_equal(meaning_of(spelling), value);
}

/* Before a letter or a digit a backslash is itself, as in the name of a folder. */
static bool is_escape(ludex_text text, size_t at)
{
    if (text.data[at] != '\\' || at + 1 == text.length)
        return false;
    uint8_t next = (uint8_t)text.data[at + 1], letter = next | 0x20;
    return next < 0x80 && !(letter >= 'a' && letter <= 'z') && !(next >= '0' && next <= '9');
}

void marks_put_value(const ludex_record *record, ludex_node leaf, lx_buffer *out)
{
    const lx_spelling *spelling = marks_spelling_at(record, leaf);
    ludex_text text = spelling->means ? meaning_of(spelling) : marks_unquote(spelling, lx_text(record, leaf));
    size_t plain = 0;
    for (size_t i = 0; spelling->has_escapes && i < text.length; i++) {
        if (is_escape(text, i)) {
            put_folded(out, (ludex_text){text.data + plain, i - plain}, spelling->folds);
            plain = ++i;
        }
    }
    put_folded(out, (ludex_text){text.data + plain, text.length - plain},
               spelling->folds && !spelling->means);
}
