/* Bytes that are not UTF-8 are read as CP1252. This tells when that gives no Western text. */
#include "author/codes.h"
#include "author/text.h"
#include "core/encoding.h"

/* What a stretch of letters and stray bytes holds. */
typedef struct word_survey {
    size_t plain, accented; /* Letters of ASCII and of CP1252. */
    bool after_symbol;      /* A symbol came after a letter. */
    bool icelandic, doubtful;
} word_survey;

static bool is_among(uint8_t byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static bool is_plain_letter(uint8_t byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static bool is_accented_letter(uint8_t byte)
{
    return (byte >= 0xC0 && byte != 0xD7 && byte != 0xF7) || is_among(byte, "\x8A\x8C\x8E\x9A\x9C\x9E\x9F");
}

/* Quotes, dashes, dots, spaces and the like, which Western text has next to its letters. */
static bool is_punctuation(uint8_t byte)
{
    return is_among(
        byte, "\x80\x84\x85\x91\x92\x93\x94\x95\x96\x97\xA0\xA1\xAA\xAB\xAD\xB0\xB4\xB7\xBA\xBB\xBD\xD7");
}

/* Symbols that are common letters in the code pages of Central Europe, such as Ł and ą. */
static bool is_letter_elsewhere(uint8_t byte)
{
    return is_among(byte, "\xA3\xA5\xAF\xB3\xB9\xBC\xBE");
}

static void survey_byte(word_survey *word, uint8_t byte, uint8_t next)
{
    bool plain = is_plain_letter(byte), accented = is_accented_letter(byte);
    size_t letters = word->plain + word->accented;
    word->doubtful |= is_among(byte, "\x81\x8D\x8F\x90\x9D");
    word->doubtful |= word->after_symbol && (plain || accented);
    word->doubtful |= is_letter_elsewhere(byte) && (letters > 2 || (next >= 'a' && next <= 'z'));
    word->after_symbol = !plain && !accented && letters;
    word->icelandic |= byte == 0xDE || byte == 0xFE;
    word->plain += plain;
    word->accented += accented;
}

/* Reads the word at `at` and returns its end, which is `at` if there is none. */
static const uint8_t *survey_word(const uint8_t *at, const uint8_t *end, bool *doubtful)
{
    word_survey word = {0};
    for (uint32_t character; at < end; at++) {
        bool stray = *at >= 0x80 && lx_decode(at, end, &character) == 1 && !is_punctuation(*at);
        if (!stray && !is_plain_letter(*at))
            break;
        /* A letter that is merely repeated makes no word. */
        if (at + 1 == end || at[1] != *at || !stray)
            survey_byte(&word, *at, at + 1 < end ? at[1] : 0);
    }
    /* Of the Western languages, only Icelandic has words of several letters and none of ASCII. */
    *doubtful = word.doubtful || (!word.plain && word.accented >= 2U + word.icelandic);
    return at;
}

/* Reads the bytes beyond ASCII at `at`. Only other scripts have many in a row, not all of them punctuation.
 */
static const uint8_t *survey_run(const uint8_t *at, const uint8_t *end, bool *doubtful)
{
    const uint8_t *start = at;
    size_t changes = 0, marks = 0;
    for (; at < end && (*at >= 0x80 || (at > start && at[-1] >= 0x80 && is_among(*at, "@[\\]^_`{|}~")));
         at++) {
        /* Those signs can be the second bytes of Chinese and Japanese characters. */
        if (*at < 0x80)
            continue;
        bool changed = at == start || *at != at[-1];
        changes += changed;
        marks += changed && is_punctuation(*at);
    }
    ludex_text run = lx_text_between(start, at);
    *doubtful = changes >= 4 && changes - marks >= 3 && lx_utf8_length(run) < run.length;
    return at;
}

/* Returns the start of the first stretch that the survey doubts, and its end through *next; or else `end`. */
static const uint8_t *find_doubt(const uint8_t *at, const uint8_t *end, const uint8_t **next,
                                 const uint8_t *(*survey)(const uint8_t *, const uint8_t *, bool *))
{
    for (bool doubtful; at < end;) {
        uint32_t character;
        *next = survey(at, end, &doubtful);
        if (doubtful)
            return at;
        at = *next > at ? *next : at + lx_decode(at, end, &character);
    }
    return end;
}

void lx_check_guessed_encoding(ludex_record *record)
{
    const uint8_t *at = record->text, *end = at + record->length;
    if (lx_encoding_is_settled(record) || lx_utf8_length(ludex_record_text(record)) == record->length)
        return;
    const uint8_t *next, *start = find_doubt(at, end, &next, survey_word);
    if (start == end && (start = find_doubt(at, end, &next, survey_run)) == end)
        return;
    uint32_t first = (uint32_t)(start - at), last = (uint32_t)(next - at);
    lx_report_span(record, &lx_doubtful_encoding, first, last,
                   "the text is not UTF-8, and %s does not look like Windows-1252 either",
                   lx_quote(record, first, last));
    lx_hint(record, "name its encoding, such as cp1251 or cp1250, with the option `encoding`");
}
