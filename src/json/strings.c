/* The strings of JSON: what is wrong with a bad one, and what a good one stands for. */
#include "ludex_author.h"

int lx_json_refuse_string(lx_scanner *scanner, const uint8_t *fault, const uint8_t *end)
{
    ludex_record *record = scanner->record;
    uint32_t at = lx_offset(scanner, fault);
    if (end > fault) {
        lx_report_span(record, &lx_invalid_string, at, lx_offset(scanner, end),
                       "%.6s is half of a surrogate pair; expected both halves", (const char *)fault);
    } else if (fault == scanner->limit || lx_is_line_end(*fault)) {
        lx_report_span(record, &lx_invalid_string, lx_offset(scanner, scanner->token), at,
                       "the string is not closed; expected '\"' before the line ends");
    } else if (*fault == '\\') {
        lx_report_span(record, &lx_invalid_string, at, LX_MIN(at + 2, lx_offset(scanner, scanner->limit)),
                       "unknown escape; expected one of \" \\ / b f n r t, or u and four hex digits");
    } else if (*fault < ' ') {
        lx_report_span(record, &lx_invalid_string, at, at + 1, "a string cannot hold a control character");
        lx_hint(record, "write it as \\u%04x", *fault);
    } else {
        lx_report_span(record, &lx_invalid_string, at, at + 1, "the byte 0x%02X is not UTF-8 here", *fault);
        lx_hint(record, "JSON is UTF-8; save the file in that encoding");
    }
    return LX_STOP;
}

static uint32_t read_code_unit(const char *escape)
{
    uint32_t unit = 0;
    for (const char *digit = escape + 2; digit < escape + LX_JSON_UNIT_LENGTH; digit++)
        unit = unit << 4 | (uint32_t)(*digit <= '9' ? *digit - '0' : (*digit | 0x20) - 'a' + 10);
    return unit;
}

/* The scanner has vouched for every escape, and none is shorter than what it stands for. */
static size_t unescape(ludex_text text, char *space)
{
    static const char letters[] = "\"\\bfnrt/", bytes[] = "\"\\\b\f\n\r\t/";
    size_t length = 0;
    for (const char *at = text.data, *end = at + text.length; at < end;) {
        if (*at != '\\') {
            space[length++] = *at++;
        } else if (at[1] != 'u') {
            space[length++] = bytes[strchr(letters, at[1]) - letters];
            at += 2;
        } else {
            uint32_t character = read_code_unit(at);
            at += LX_JSON_UNIT_LENGTH;
            if (character >= 0xD800 && character < 0xDC00) {
                character = 0x10000 + ((character - 0xD800) << 10) + (read_code_unit(at) - 0xDC00);
                at += LX_JSON_UNIT_LENGTH;
            }
            length += lx_encode(character, space + length);
        }
    }
    return length;
}

ludex_text lx_json_text(ludex_record *json, ludex_node node)
{
    ludex_text text = lx_text(json, node);
    if (!text.length || *text.data != '"')
        return text;
    text = (ludex_text){text.data + 1, text.length - 2};
    char *space = memchr(text.data, '\\', text.length) ? lx_take(json, text.length, 1) : NULL;
    return space ? (ludex_text){space, unescape(text, space)} : text;
}
