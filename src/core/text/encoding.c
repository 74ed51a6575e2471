/* Finding an encoding by its name. */
#include "core/text/encoding.h"

#include "author/text.h"
#include "core/parser.h"

/* Files that bear one of these labels are read in the larger set, as web browsers also read them. */
typedef struct encoding_alias {
    const char *name, *labels;
    lx_encoding_kind kind;
    const char *read_as, *written_as;
} encoding_alias;

static const encoding_alias aliases[] = {
    {"UTF-8", "utf-8|utf8|utf_8|utf-8-sig|cp65001", LX_UTF8, NULL, NULL},
    {"Windows-1252", "windows-1252|cp1252", LX_CP1252, NULL, NULL},
    {"ISO-8859-1", "iso-8859-1|iso8859-1|iso_8859-1|iso88591|latin1|latin-1|latin_1", LX_LATIN1, NULL, NULL},
    {"Shift_JIS", "shift_jis|shift-jis|shiftjis|sjis|x-sjis|ms_kanji|ms932|cp932|windows-31j", LX_HOOKED,
     "CP932", "CP932"},
    {"GBK", "gbk|gb2312|gb-2312|gb_2312-80|x-gbk|euc-cn|euc_cn|cp936", LX_HOOKED, "GB18030", "GBK"},
    {"CP949", "cp949|euc-kr|euc_kr|euckr|ks_c_5601-1987|uhc", LX_HOOKED, "CP949", "CP949"},
    {"Big5", "big5|big-5|cn-big5", LX_HOOKED, "BIG5", "BIG5"},
    {"EUC-JP", "euc-jp|euc_jp|eucjp", LX_HOOKED, "EUC-JP", "EUC-JP"},
    {"KOI8-R", "koi8-r|koi8_r|koi8r", LX_HOOKED, "KOI8-R", "KOI8-R"},
};

static const encoding_alias *find_alias(ludex_text name)
{
    for (size_t i = 0; i < LX_COUNT(aliases); i++)
        if (lx_find_choice(aliases[i].labels, name) >= 0)
            return &aliases[i];
    return NULL;
}

/* A name may come from the input, and iconv gives other characters a meaning of their own. */
static bool is_plain_name(ludex_text name)
{
    for (size_t i = 0; i < name.length; i++) {
        char letter = (char)(name.data[i] | 0x20);
        if ((letter < 'a' || letter > 'z') && !(name.data[i] && strchr("0123456789-_", name.data[i])))
            return false;
    }
    return name.length && name.length <= LX_LONGEST_ENCODING_NAME;
}

static ludex_text try_decoding(lx_buffer *trial, const lx_encoding *encoding, ludex_text bytes)
{
    lx_buffer_clear(trial);
    lx_put_decoded(trial, encoding, bytes);
    return (ludex_text){trial->data, trial->length};
}

static bool is_character(lx_buffer *trial, const lx_encoding *encoding, const char *bytes)
{
    return lx_find_replacement(try_decoding(trial, encoding, lx_text_of(bytes))) > 0;
}

/* False unless ASCII stays ASCII, which also rules out encodings that give Escape or "+" a meaning. */
static bool examine_encoding(lx_encoding *encoding, lx_buffer *trial)
{
    const ludex_text signs = LX_TEXT("\t\r\n !\"#$%&'()*,-./09:;<=>?@AZ[\\]^_`az{|}~+AA-\x1B$B00");
    if (!lx_text_equal(try_decoding(trial, encoding, signs), signs))
        return false;
    for (unsigned i = 0; i < LX_HIGH_BYTES; i++) {
        char first = (char)(LX_HIGH_BYTES + i);
        if (is_character(trial, encoding, (const char[]){first, '\0'}))
            continue;
        bool takes_ascii = is_character(trial, encoding, (const char[]){first, 'a', '\0'});
        bool begins_pair = takes_ascii || is_character(trial, encoding, (const char[]){first, '\xA1', '\0'});
        encoding->roles[i] = begins_pair ? LX_FIRST_OF_PAIR : LX_STRAY_BYTE;
        encoding->has_pairs |= takes_ascii;
    }
    return true;
}

static void close_converters(const lx_encoding *encoding)
{
    if (encoding->encoder && encoding->encoder != encoding->decoder)
        encoding->hook->close(encoding->encoder);
    if (encoding->decoder)
        encoding->hook->close(encoding->decoder);
}

static bool open_converters(ludex_record *record, lx_encoding *encoding, const encoding_alias *alias)
{
    const ludex_encodings *hook = encoding->hook;
    if (!hook->open ||
        !(encoding->decoder = hook->open(hook->context, alias ? alias->read_as : encoding->name)))
        return false;
    bool differs = alias && strcmp(alias->read_as, alias->written_as) != 0;
    encoding->encoder = differs ? hook->open(hook->context, alias->written_as) : encoding->decoder;
    lx_buffer trial = {.allocator = record->allocator};
    bool suits = examine_encoding(encoding, &trial);
    record->out_of_memory |= trial.failed;
    lx_buffer_free(&trial);
    return suits;
}

static lx_encoding *find_open_encoding(const ludex_parser *parser, ludex_text name)
{
    lx_encoding *known = parser->known_encodings;
    while (known && !lx_text_equal_folded(lx_text_of(known->name), name))
        known = known->next;
    return known;
}

/* Unknown names are not cached, so an input that holds countless of them takes no memory. */
lx_encoding *lx_find_encoding(ludex_record *record, ludex_text name)
{
    ludex_parser *parser = record->parser;
    lx_encoding *known = find_open_encoding(parser, name);
    const encoding_alias *alias = known ? NULL : find_alias(name);
    if (alias)
        known = find_open_encoding(parser, name = lx_text_of(alias->name));
    if (known || !is_plain_name(name))
        return known;

    lx_encoding found = {
        .kind = alias ? alias->kind : LX_HOOKED, .hook = &parser->encodings, .next = parser->known_encodings};
    memcpy(found.name, name.data, name.length);
    if (found.kind != LX_HOOKED || open_converters(record, &found, alias))
        known = record->out_of_memory ? NULL : lx_keep(record, 1, sizeof found);
    if (known)
        parser->known_encodings = memcpy(known, &found, sizeof found);
    else
        close_converters(&found);
    return known;
}

bool lx_has_pairs(const lx_encoding *encoding)
{
    return encoding->has_pairs;
}

lx_byte_role lx_role_of_byte(const lx_encoding *encoding, uint8_t byte)
{
    return encoding->has_pairs && byte >= LX_HIGH_BYTES ? encoding->roles[byte - LX_HIGH_BYTES]
                                                        : LX_WHOLE_BYTE;
}

void lx_close_encodings(ludex_parser *parser)
{
    for (const lx_encoding *known = parser->known_encodings; known; known = known->next)
        close_converters(known);
}

ludex_status ludex_parser_use_encodings(ludex_parser *parser, const ludex_encodings *encodings)
{
    if (parser && !encodings)
        return LUDEX_OK;
    if (!parser || parser->encodings.open || encodings->size < sizeof *encodings || !encodings->open ||
        !(encodings->decode || encodings->decode_text) || !encodings->close)
        return LUDEX_BAD_ARGUMENT;
    parser->encodings = *encodings;
    return LUDEX_OK;
}
