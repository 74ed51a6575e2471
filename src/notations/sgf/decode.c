/* A game into UTF-8. In Shift_JIS, GBK and Big5 a character's second byte can be "\" or "]". Some writers
 * escape that byte and others do not, and a name may be cut in the middle of a character. So each case is
 * settled by what comes next: a "]" that SGF's syntax follows always ends its value, and no move is lost. */
#include "notations/sgf/codes.h"
#include "notations/sgf/encoding.h"

/* `end` is the end of a character whose second byte is a backslash. Returns where the next character starts:
 * one byte later if that backslash is an escape. */
static const uint8_t *read_after_backslash(lx_scanner *scanner, lx_encoding *encoding, const uint8_t *end,
                                           uint32_t *character)
{
    const uint8_t *after = end;
    while (lx_peek(scanner, after, scanner->limit) == '\\')
        after++;
    bool odd = (after - end) % 2;
    if (lx_peek(scanner, after, scanner->limit) != ']' ||
        sgf_what_follows(scanner, after + 1) != SGF_TEXT_FOLLOWS)
        return end + odd;
    if (after > end)
        return end + !odd;
    /* The backslash escapes the true second byte. */
    const uint8_t pair[] = {end[-2], ']'};
    lx_decode_in(encoding, pair, pair + sizeof pair, character);
    return end + 1;
}

const uint8_t *sgf_read_character(lx_scanner *scanner, lx_encoding *encoding, const uint8_t *at,
                                  uint32_t *character)
{
    const uint8_t *end = at + lx_decode_in(encoding, at, scanner->limit, character);
    if (end[-1] == '\\')
        return read_after_backslash(scanner, encoding, end, character);
    if (end[-1] == ']' && sgf_what_follows(scanner, end) == SGF_SYNTAX_FOLLOWS) {
        *character = LX_NO_CHARACTER;
        return end - 1;
    }
    return end;
}

typedef struct decoding {
    lx_scanner scanner;
    lx_encoding *encoding;
    bool is_utf8; /* Then all but the damage is copied. */
    lx_buffer *out;
    size_t first; /* The offset in `out` of the first character that is not ASCII, or SIZE_MAX. */
    size_t fault; /* The same for the first byte that is no character. */
} decoding;

/* What is left of one damaged character becomes one U+FFFD. */
static void decode_up_to(decoding *work, const uint8_t *stop)
{
    const uint8_t *at = work->scanner.cursor;
    for (bool after_fault = false; at < stop;) {
        const uint8_t *plain_end =
            work->is_utf8 ? at + lx_utf8_length(lx_text_between(at, stop)) : lx_skip_ascii(at, stop);
        lx_put_bytes(work->out, at, (size_t)(plain_end - at));
        after_fault &= plain_end == at && *at < 0xC0;
        if ((at = plain_end) == stop)
            break;
        uint32_t character;
        char bytes[LX_LONGEST_CHARACTER];
        at = work->encoding ? sgf_read_character(&work->scanner, work->encoding, at, &character)
                            : at + lx_decode(at, stop, &character);
        bool fault = character == LX_NO_CHARACTER;
        work->first = LX_MIN(work->first, work->out->length);
        work->fault = fault ? LX_MIN(work->fault, work->out->length) : work->fault;
        if (!fault || !after_fault)
            lx_put_bytes(work->out, bytes, lx_encode(fault ? LX_REPLACEMENT_CHARACTER : character, bytes));
        after_fault = fault;
    }
    work->scanner.cursor = at;
}

static void warn_at(ludex_record *record, const lx_code *code, size_t offset, const char *words,
                    const sgf_charset *charset)
{
    uint32_t character, start = (uint32_t)offset;
    uint32_t end =
        start + (uint32_t)lx_decode(record->text + start, record->text + record->length, &character);
    if (!charset->guessed)
        lx_report_span(record, code, start, end, "this is no character in %s, and is read as U+FFFD",
                       charset->name);
    else if (charset->declared.length)
        lx_report_span(record, code, start, end, "CA names %s, but the game is read as %s%s",
                       lx_excerpt(record, charset->declared), words, charset->name);
    else
        lx_report_span(record, code, start, end, "the game names no encoding, and is read as %s%s", words,
                       charset->name);
}

void sgf_decode(ludex_record *record, const sgf_charset *charset)
{
    const uint8_t *end = record->text + record->length;
    bool is_utf8 = strcmp(charset->name, "UTF-8") == 0;
    /* Valid UTF-8 stays as it is. So does Western text without CA, which the shared layers read as CP1252. */
    if (!charset->encoding && (is_utf8 || !charset->declared.length)) {
        const uint8_t *first = is_utf8 && charset->guessed ? lx_skip_ascii(record->text, end) : end;
        if (first < end)
            warn_at(record, &sgf_untrue_charset, (size_t)(first - record->text), "", charset);
        return;
    }
    uint32_t anchor = record->anchor;
    decoding work = {lx_scanner_over(record, 0, record->length),
                     charset->encoding,
                     is_utf8,
                     &record->decoded,
                     SIZE_MAX,
                     SIZE_MAX};
    lx_buffer_clear(work.out);
    decode_up_to(&work, record->text + anchor);
    record->anchor = (uint32_t)work.out->length;
    decode_up_to(&work, end);
    lx_adopt_decoded(record);
    record->bytes.anchor = anchor;
    bool damaged = work.fault != SIZE_MAX;
    if (record->out_of_memory || work.first == SIZE_MAX || (!damaged && !charset->guessed))
        return;
    warn_at(record, &lx_doubtful_encoding, damaged ? work.fault : work.first, damaged ? "damaged " : "",
            charset);
    lx_hint(record, record->pending_encoding
                        ? "the text is damaged, or is in another encoding"
                        : "if that is wrong, name its encoding with the option `encoding`");
}
