#include "core/hints.h"

#include "author/codes.h"
#include "author/notation.h"
#include "author/text.h"

typedef struct look_alike {
    uint32_t character;
    char meant;
    const char *name;
} look_alike;

static const look_alike look_alikes[] = {
    {0x2019, '\'', "a curly apostrophe"},
    {0x2018, '\'', "a curly apostrophe"},
    {0x2032, '\'', "a prime"},
    {0x00B4, '\'', "an accent"},
    {0x02BC, '\'', "a curly apostrophe"},
    {0x201C, '"', "a curly quote"},
    {0x201D, '"', "a curly quote"},
    {0x201E, '"', "a curly quote"},
    {0x2013, '-', "an en dash"},
    {0x2014, '-', "an em dash"},
    {0x2212, '-', "a minus sign"},
    {0x2010, '-', "a typographic hyphen"},
    {0x2011, '-', "a typographic hyphen"},
    {0x2044, '/', "a fraction slash"},
    {0x2215, '/', "a division slash"},
    {0x00A0, ' ', "a no-break space"},
    {0x202F, ' ', "a no-break space"},
    {0x3000, ' ', "a full-width space"},
};

static look_alike find_look_alike(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return (look_alike){character, (char)(character - 0xFF00 + ' '), "a full-width character"};
    for (size_t i = 0; i < LX_COUNT(look_alikes); i++)
        if (look_alikes[i].character == character)
            return look_alikes[i];
    return (look_alike){0};
}

static bool hint_at_look_alike(ludex_record *record, const lx_report *error)
{
    const uint8_t *at = record->text + error->start, *end = record->text + record->length;
    /* The character just after the fault counts too: it may be what cut a token short. */
    while (at < end && at <= record->text + error->end) {
        uint32_t character;
        size_t length = lx_decode(at, end, &character);
        look_alike found = find_look_alike(character);
        if (found.meant == ' ')
            lx_hint(record, "U+%04X is %s; write a plain space", (unsigned)character, found.name);
        else if (found.name)
            lx_hint(record, "%s (U+%04X) is %s; write %c instead",
                    lx_excerpt(record, lx_text_between(at, at + length)), (unsigned)character, found.name,
                    found.meant);
        if (found.name)
            return true;
        at += length;
    }
    return false;
}

static bool is_heading_letter(uint8_t byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* Prose or a column title: one line, mostly letters, with a real word and none of a notation's marks. */
static bool reads_as_heading(const ludex_record *record)
{
    size_t letters = 0, word = 0, longest = 0;
    for (uint32_t i = 0; i < record->length; i++) {
        uint8_t byte = record->text[i];
        /* A digit between two letters, as in 7g7f and e2e4, is a move's. */
        bool in_move = byte >= '1' && byte <= '9' && word == 1 && i + 1 < record->length &&
                       is_heading_letter(record->text[i + 1]);
        if (byte < '\t' || lx_is_line_end(byte) || strchr("/[{", byte) || in_move)
            return false;
        word = is_heading_letter(byte) ? word + 1 : 0;
        letters += word > 0;
        longest = LX_MAX(longest, word);
    }
    return longest >= 3 && letters * 2 > record->length;
}

void lx_hint_at_common_mistakes(ludex_record *record, bool first)
{
    lx_report *error = lx_error(record);
    record->latest = error;
    if (!error || (!record->notation->full_width && hint_at_look_alike(record, error)))
        return;
    /* An example starts as records do, so a line with the same first word is no heading. */
    const char *example = record->notation->example ? record->notation->example : "";
    size_t first_word = strcspn(example, " ") + 1;
    if (record->length > first_word && strlen(example) > first_word &&
        memcmp(record->text, example, first_word) == 0)
        return;
    bool grammatical = record->root && strcmp(error->code->name, lx_syntax_error_code.name) != 0;
    if (!first || grammatical || !reads_as_heading(record))
        return;
    if (error->hint && !memchr(record->text, ' ', record->length))
        lx_hint(record, "%s; or, if this is a heading, remove the line", error->hint);
    else
        lx_hint(record, "this reads like a heading, but every line must be a record: remove it, or skip it "
                        "with tail -n +2");
}
