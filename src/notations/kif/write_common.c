/* Writing what KIF and KI2 have in common: the head, the notes and the order of the lines. */
#include "notations/kif/kif.h"

static bool kif_is_handicap_game(ludex_record *record)
{
    const shogi_position *start = record->outline->start;
    return lx_find_tag(record, LX_TEXT("上手")).length || lx_find_tag(record, LX_TEXT("下手")).length ||
           (start->turn == LUDEX_SECOND && kifu_handicap_of(start));
}

const char *kif_side_word(bool handicap, ludex_side side)
{
    static const char *const words[2][2] = {{"先手", "後手"}, {"下手", "上手"}};
    return words[handicap][side];
}

static void put_kif_note(lx_buffer *out, const ludex_record *record, ludex_node node)
{
    uint32_t kind = lx_at(record, node)->kind;
    if (kind == KIFU_TIME || kind == KIFU_TOTAL)
        return;
    ludex_text words = lx_text(record, node);
    lx_put(out, kind == KIFU_COMMENT ? "*" : kind == KIFU_BOOKMARK ? "&" : "#");
    /* On a line of its own, this would start the next game. */
    if (kind == KIFU_ASIDE &&
        (lx_text_starts_with(words, "KIF version=") || lx_text_starts_with(words, "KI2 version=")))
        lx_put_char(out, ' ');
    lx_put_utf8(out, words);
    lx_put_char(out, '\n');
}

void kif_put_notes(lx_buffer *out, lx_remarks notes)
{
    for (ludex_node node; (node = kifu_next_note(&notes));)
        put_kif_note(out, notes.record, node);
}

/* The asides of the head stay at the top, and its comments go where programs look for them. */
static void put_head_notes(lx_buffer *out, const ludex_record *record, bool asides)
{
    lx_remarks notes = lx_remarks_of_head(record);
    for (ludex_node node; (node = kifu_next_note(&notes));)
        if ((lx_at(record, node)->kind == KIFU_ASIDE) == asides)
            put_kif_note(out, record, node);
}

/* What stands before the first move of the walk's line. */
static void put_kif_line_start(lx_buffer *out, const lx_walk *walk)
{
    if (walk->line->depth)
        lx_put_format(out, "\n変化：%u手\n", (unsigned)walk->line->ply + 1);
    else
        put_head_notes(out, walk->record, false);
    kif_put_notes(out, lx_remarks_from(walk->record, walk->line->first));
}

static void put_kif_hand(lx_buffer *out, bool handicap, const shogi_position *position, ludex_side side)
{
    lx_put_format(out, "%sの持駒：", kif_side_word(handicap, side));
    bool any = false;
    for (shogi_kind kind = SHOGI_ROOK; kind >= SHOGI_PAWN; kind--) {
        unsigned count = position->hands[side][kind];
        if (!count)
            continue;
        lx_put_format(out, "%s%s", any ? "　" : "", kif_tile(kind));
        kif_put_numeral(out, count > 1 ? count : 0);
        any = true;
    }
    lx_put(out, any ? "\n" : "なし\n");
}

static void put_kif_diagram(lx_buffer *out, bool handicap, const shogi_position *position)
{
    static const char border[] = "+---------------------------+\n";
    put_kif_hand(out, handicap, position, LUDEX_SECOND);
    lx_put_format(out, "  ９ ８ ７ ６ ５ ４ ３ ２ １\n%s", border);
    for (unsigned rank = 1; rank <= SHOGI_SIZE; rank++) {
        lx_put_char(out, '|');
        for (unsigned file = SHOGI_SIZE; file; file--) {
            shogi_piece piece = position->board[shogi_square_at(file, rank)];
            lx_put_char(out, shogi_side_of(piece) == LUDEX_SECOND ? 'v' : ' ');
            lx_put(out, kif_tile(shogi_kind_of(piece)));
        }
        lx_put_char(out, '|');
        kif_put_numeral(out, rank);
        lx_put_char(out, '\n');
    }
    lx_put(out, border);
    put_kif_hand(out, handicap, position, LUDEX_FIRST);
    lx_put_format(out, "%s番\n", kif_side_word(handicap, position->turn));
}

static void put_kif_header(lx_buffer *out, ludex_record *record, ludex_text name, ludex_text value)
{
    if (!kif_is_name(name))
        lx_report_span(record, &lx_cannot_express, 0, 0, "KIF and KI2 cannot have a header named %s",
                       lx_excerpt(record, name));
    lx_put_text(out, name);
    lx_put(out, "：");
    kifu_put_value(out, value);
    lx_put_char(out, '\n');
}

/* A second such header would start another game, so the one that does not count becomes a "#" line, and
 * stands with the others of those at the top. This writes either only such lines, or only the rest. */
static void put_header_if(lx_buffer *out, ludex_record *record, const lx_tag *tag, ludex_text name,
                          ludex_text value, bool asides)
{
    size_t line = out->length;
    put_kif_header(out, record, name, value);
    if (!lx_reserve(out, 1))
        return;
    bool is_aside = tag->replaced && kif_single_header_at((ludex_text){out->data + line, out->length - line});
    if (is_aside != asides) {
        out->length = line;
    } else if (is_aside) {
        memmove(out->data + line + 1, out->data + line, out->length++ - line);
        out->data[line] = '#';
    }
}

static void put_kif_head(lx_buffer *out, ludex_record *record, const lx_charset *charset, bool in_handicap)
{
    const shogi_position *start = record->outline->start;
    const kifu_handicap *handicap = kifu_handicap_of(start);
    /* A name means another position on some sites. */
    shogi_position read_back;
    if (handicap && !(kifu_set_handicap(record, lx_text_of(handicap->name), &read_back) &&
                      shogi_is_same(&read_back, start)))
        handicap = NULL;
    /* Even without an encoding, this line keeps the game apart from one before it that has no moves. */
    if (!lx_put_declaration(out, record, charset))
        lx_put_format(out, "%s\n", kifu_facts_of(record)->style->separator);
    put_head_notes(out, record, true);

    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    bool named = false;
    bool translates = record->notation->framing != &kif_framing;
    for (size_t i = 0; i < count; i++)
        if (tags[i].replaced)
            put_header_if(out, record, &tags[i],
                          translates ? kifu_japanese_name(tags[i].name, in_handicap) : tags[i].name,
                          lx_tag_value(record, &tags[i]), true);
    for (size_t i = 0; i < count; i++) {
        ludex_text name = tags[i].name, value = lx_tag_value(record, &tags[i]);
        if (handicap && lx_text_equal(name, LX_TEXT("手合割"))) {
            value = lx_text_of(handicap->name);
            named = true;
        }
        put_header_if(out, record, &tags[i], translates ? kifu_japanese_name(name, in_handicap) : name, value,
                      false);
    }
    if (!handicap)
        put_kif_diagram(out, in_handicap, start);
    else if (!named)
        lx_put_format(out, "手合割：%s\n", handicap->name);
    if (start->number > 1)
        lx_put_format(out, "手数＝%u\n", (unsigned)start->number - 1);
}

void kif_put_game(lx_buffer *out, ludex_record *record, const lx_charset *charset, const char *heading,
                  kif_line_writer *put_line)
{
    bool handicap = kif_is_handicap_game(record);
    put_kif_head(out, record, charset, handicap);
    lx_put(out, heading);
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, LX_LINE_BY_LINE))
        return;
    do {
        put_kif_line_start(out, &walk);
        put_line(out, &walk, handicap);
    } while (lx_walk_next_line(&walk));
    kifu_drop_last_newline(out);
}
