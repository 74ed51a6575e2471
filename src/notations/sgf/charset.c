/* How a game tells its encoding. In Shift_JIS, GBK and Big5 a character's second byte can be "\" or "]". Some
 * writers escape that byte and others do not, and a name may be cut in the middle of a character. So each
 * case is settled by what comes next: a "]" that SGF's syntax follows always ends its value. */
#include "notations/sgf/syntax.h"

static sgf_piece piece_of(const uint8_t *end, uint8_t first, const char *rest)
{
    sgf_piece piece = {end, {(char)first}};
    memcpy(piece.bytes + 1, rest, strlen(rest));
    return piece;
}

/* The second byte is a backslash, which may also be an escape or have one. */
static sgf_piece read_backslash_pair(lx_scanner *scanner, const uint8_t *at)
{
    const uint8_t *end = at + 2, *after = end;
    while (lx_peek(scanner, after, scanner->limit) == '\\')
        after++;
    bool odd = (after - end) % 2;
    if (lx_peek(scanner, after, scanner->limit) != ']' ||
        sgf_what_follows(scanner, after + 1) != SGF_TEXT_FOLLOWS)
        return piece_of(end + odd, *at, "\\");
    /* With no further backslash, this one escapes the true second byte. */
    return after > end ? piece_of(end + !odd, *at, "\\") : piece_of(end + 1, *at, "]");
}

/* Any byte beyond ASCII could begin a pair, so a "]" or "\]" after it ends the value just if syntax follows.
 */
static sgf_piece read_unknown_byte(lx_scanner *scanner, const uint8_t *at)
{
    bool escaped = lx_peek(scanner, at + 1, scanner->limit) == '\\';
    const uint8_t *bracket = at + 1 + escaped;
    if (lx_peek(scanner, bracket, scanner->limit) != ']')
        return piece_of(at + 1, *at, "");
    if (sgf_what_follows(scanner, bracket + 1) == SGF_TEXT_FOLLOWS)
        return piece_of(bracket + 1, *at, "\\]");
    return piece_of(bracket, *at, escaped ? "\\\\" : "");
}

sgf_piece sgf_read_piece(lx_scanner *scanner, const lx_encoding *encoding, const uint8_t *at)
{
    /* No decoder takes this byte for the first of a pair. */
    enum { NO_CHARACTER = 0xFF };
    if (!encoding)
        return read_unknown_byte(scanner, at);
    lx_byte_role role = lx_role_of_byte(encoding, *at);
    uint8_t second = role == LX_FIRST_OF_PAIR ? lx_peek(scanner, at + 1, scanner->limit) : 0;
    if (second == '\\')
        return read_backslash_pair(scanner, at);
    if (role == LX_STRAY_BYTE || (second == ']' && sgf_what_follows(scanner, at + 2) == SGF_SYNTAX_FOLLOWS))
        return piece_of(at + 1, NO_CHARACTER, "");
    return second < '0' ? piece_of(at + 1, *at, "")
                        : piece_of(at + 2, *at, (const char[]){(char)second, '\0'});
}

const uint8_t *sgf_find_piece(lx_scanner *scanner, const lx_encoding *encoding, const uint8_t *at,
                              const uint8_t *end)
{
    while ((at = lx_skip_ascii(at, end)) < end && !encoding) {
        while (at < end && *at >= 0x80)
            at++;
        uint8_t next = lx_peek(scanner, at, scanner->limit);
        if (next == '\\' || (next == ']' && sgf_what_follows(scanner, at + 1) == SGF_TEXT_FOLLOWS))
            return at - 1;
    }
    return at;
}

static void unescape_characters(lx_buffer *out, ludex_text bytes, lx_encoding *encoding)
{
    const uint8_t *at = (const uint8_t *)bytes.data;
    lx_scanner scanner = {.limit = at + bytes.length};
    for (const uint8_t *high;
         (high = sgf_find_piece(&scanner, encoding, at, scanner.limit)) < scanner.limit;) {
        sgf_piece piece = sgf_read_piece(&scanner, encoding, high);
        lx_put_text(out, lx_text_between(at, high));
        lx_put(out, piece.bytes);
        at = piece.end;
    }
    lx_put_text(out, lx_text_between(at, scanner.limit));
}

const lx_charset sgf_charset = {
    .usual = "Windows-1252",
    .often_damaged = true,
    .find_declaration = sgf_find_charset,
    .before_name = "CA[",
    .after_name = "]",
    .unescape = unescape_characters,
};
