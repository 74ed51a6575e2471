/* The descriptor of KIF, its framing, and the hints for its syntax errors. */
#include "notations/kif/kif.h"

#include "notations/kifu/codes.h"

int kif_scan_head(lx_scanner *scanner, lx_phrase *phrase, int token)
{
    lx_scanner inner = *scanner;
    ludex_node head = lx_drive(&kifhead_grammar, &inner);
    scanner->state = KIF_IN_MOVES;
    lx_token(scanner, inner.cursor, phrase, token);
    phrase->first = phrase->last = head;
    /* A text with nothing but blanks is no game. */
    if (head && lx_skip_blanks(scanner->token, scanner->limit) == scanner->limit)
        return lx_token(scanner, scanner->limit, phrase, LX_END_TOKEN);
    return head ? token : LX_STOP;
}

void kif_advise(lx_scanner *scanner, const lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    const uint8_t *at = record->text + mistake->phrase.start;
    ludex_text line =
        lx_text_between(kifu_start_of_line(record->text, at), lx_find_line_end(at, scanner->limit));
    kifu_widen_mistake(scanner, mistake);
    if (kif_is_garbled(lx_text_between(record->text, scanner->limit), line)) {
        lx_recode(record, &kifu_garbled_text);
        lx_reword(record, "the Japanese text is garbled: it was probably saved again in a wrong encoding");
        lx_hint(record, "get the original file; or name the encoding, if it is neither UTF-8 nor Shift_JIS");
        return;
    }
    kif_marks marks = kif_find_marks(line);
    if (record->notation == &kif_notation ? marks.ki2 : marks.kif)
        lx_hint(record, "this line looks like %s", marks.ki2 ? "KI2" : "KIF");
}

static ludex_node parse_kif(ludex_record *record)
{
    return kifu_parse(record, &kif_grammar);
}

static void validate_kif(ludex_record *record)
{
    static const kifu_style style = {kif_spell, "#KIF version=2.0", false};
    kifu_validate(record, &style);
}

static size_t read_kif(ludex_record *record, const lx_window *window)
{
    return kifu_read(record, window, kif_read_line);
}

static size_t find_kif_cut(const uint8_t *text, size_t length, size_t from, size_t to)
{
    return kifu_find_cut(text, length, from, to, kif_read_line);
}

const lx_framing kif_framing = {read_kif, find_kif_cut, find_kif_cut};

static lx_likeness sniff_kif(ludex_text head)
{
    kif_marks marks = kif_find_marks(head);
    return marks.kif || (marks.head && !marks.ki2) ? LX_CERTAIN : LX_UNLIKE;
}

static void build_kif(ludex_record *json, ludex_node value, lx_buffer *out)
{
    kifu_build(json, value, out, &kif_notation);
}

const ludex_notation kif_notation = {
    .name = "kif",
    .summary = "a shogi game, with a numbered move on each line",
    .example = "1 ７六歩(77) 2 ３四歩(33) 3 投了",
    .parse = parse_kif,
    .validate = validate_kif,
    .write_canonical = kif_write,
    .build = build_kif,
    .extensions = "kifu|bod",
    .sniff = sniff_kif,
    .framing = &kif_framing,
    .separators = (const char *const[]){"\n", "#KIF version=2.0\n", NULL},
    .full_width = true,
    .game = &kifu_interface,
    KIFU_DESCRIPTOR,
};
