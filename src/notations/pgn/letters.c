#include "notations/pgn/letters.h"

static const char english[] = "PNBRQK";

/* The letters are those of the pawn, knight, bishop, rook, queen and king. */
static const struct language {
    const char *code, *name, *letters;
} languages[] = {
    {"de", "German", "B S L T D K"},  {"fr", "French", "P C F T D R"},    {"es", "Spanish", "P C A T D R"},
    {"it", "Italian", "P C A T D R"}, {"nl", "Dutch", "O P L T D K"},     {"pt", "Portuguese", "P C B T D R"},
    {"pl", "Polish", "P S G W H K"},  {"sv", "Swedish", "B S L T D K"},   {"ru", "Russian", "П К С Л Ф Кр"},
    {"da", "Danish", "B S L T D K"},  {"no", "Norwegian", "B S L T D K"}, {"fi", "Finnish", "S R L T D K"},
    {"cs", "Czech", "P J S V D K"},   {"hu", "Hungarian", "G H F B V K"}, {"ro", "Romanian", "P C N T D R"},
    {"tr", "Turkish", "P A F K V Ş"}, {"is", "Icelandic", "P R B H D K"}, {"et", "Estonian", "E R O V L K"},
    {"en", "English", "P N B R Q K"},
};

/* Letters are single characters, unless blanks separate them. None may be a file, or stand for two pieces. */
static bool split_letters(ludex_text text, pgn_letters *letters)
{
    bool spaced = memchr(text.data, ' ', text.length);
    const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length;
    for (size_t i = 0; i < LX_COUNT(letters->of_piece); i++) {
        const uint8_t *start = at = lx_skip_blanks(at, end);
        uint32_t character;
        if (at == end || (*at < 0x80 && (*at < 'A' || *at > 'Z')))
            return false;
        do
            at += lx_decode(at, end, &character);
        while (spaced && at < end && *at != ' ');
        letters->of_piece[i] = lx_text_between(start, at);
        for (size_t j = 0; j < i; j++)
            if (lx_text_equal(letters->of_piece[j], letters->of_piece[i]))
                return false;
    }
    return at == end;
}

static const void *prepare_letters(ludex_record *record)
{
    ludex_text text = ludex_record_text(record);
    for (size_t i = 0; i < LX_COUNT(languages); i++)
        if (lx_text_equal_folded(lx_text_of(languages[i].code), ludex_record_text(record)))
            text = lx_text_of(languages[i].letters);
    pgn_letters *letters = lx_keep(record, 1, sizeof *letters);
    if (!letters)
        return NULL;
    if (!split_letters(text, letters)) {
        lx_report_span(record, &lx_invalid_option, 0, record->length,
                       "this is no language (de, fr, es, it, nl, pt, pl, sv, ru, da, no, fi, cs, hu, ro, tr, "
                       "is, et, en), "
                       "nor six capitals in the order of PNBRQK");
    } else if (lx_text_equal(letters->of_piece[CHESS_PAWN - 1], LX_TEXT("K")) ||
               lx_text_equal(letters->of_piece[CHESS_PAWN - 1], LX_TEXT("R"))) {
        /* No language calls its pawn so, and many their king. */
        pgn_letters given = *letters;
        for (size_t i = 0; i < LX_COUNT(given.of_piece); i++)
            letters->of_piece[i] = given.of_piece[LX_COUNT(given.of_piece) - 1 - i];
    }
    return letters;
}

const lx_option pgn_letters_option = {
    {"letters", "LANGUAGE", "read the piece letters of de, fr, es, ru and more, or six such as BSLTDK",
     false},
    prepare_letters};
const lx_option pgn_output_letters_option = {
    {"output-letters", "LANGUAGE", "write moves with such letters", false}, prepare_letters};

/* The English for what stands at `at`, whose length goes to *length. */
static uint8_t translate(const pgn_letters *letters, const uint8_t *at, const uint8_t *limit, size_t *length)
{
    /* An English letter that the language lacks must not be read as a piece. */
    uint8_t translated = *at && strchr(english, *at) ? 'X' : *at;
    size_t longest = 0;
    for (size_t i = 0; i < LX_COUNT(letters->of_piece); i++) {
        ludex_text letter = letters->of_piece[i];
        if (letter.length > longest && letter.length <= (size_t)(limit - at) &&
            memcmp(at, letter.data, letter.length) == 0) {
            longest = letter.length;
            translated = (uint8_t)english[i];
        }
    }
    *length = LX_MAX(longest, 1);
    return translated;
}

void pgn_lex_in_letters(lx_scanner *scanner, const pgn_letters *letters, pgn_lexeme *lexeme)
{
    enum { LONGEST_MOVE = 24 };
    bool castles = lexeme->type == PGN_T_MOVE && lexeme->value & (CHESS_SHORT_CASTLE | CHESS_LONG_CASTLE);
    if (castles || (lexeme->type != PGN_T_MOVE && lexeme->type != LX_BAD_TOKEN))
        return;
    uint8_t word[LONGEST_MOVE];
    const uint8_t *origins[LONGEST_MOVE + 1], *at = scanner->token;
    size_t count = 0;
    for (size_t length; count < LONGEST_MOVE && at < scanner->limit && ' ' < *at; at += length) {
        origins[count] = at;
        word[count++] = translate(letters, at, scanner->limit, &length);
    }
    origins[count] = at;
    scanner->reached_limit |= at == scanner->limit;

    lx_scanner lexer = pgn_lexer_over(word, word + count);
    pgn_lexeme move;
    pgn_lex(&lexer, &move);
    if (move.type == PGN_T_MOVE) {
        *lexeme = move;
        scanner->cursor = origins[lexer.cursor - word];
    } else {
        lexeme->type = LX_BAD_TOKEN;
    }
}

void pgn_spell_in_letters(const ludex_record *record, const void *position, lx_play play, lx_buffer *out)
{
    const pgn_letters *letters = lx_prepared(record, &pgn_output_letters_option);
    char san[CHESS_MOVE_TEXT_SIZE];
    for (size_t i = 0, length = chess_write_san(position, play, san); i < length; i++) {
        const char *piece = strchr(english, san[i]);
        lx_put_text(out, piece ? letters->of_piece[piece - english] : (ludex_text){san + i, 1});
    }
}

static bool is_valid_in(ludex_record *record, const struct language *language)
{
    ludex_parser *parser = NULL;
    ludex_record *trial = NULL;
    ludex_status status = lx_new_trial_parser(&parser, record);
    if (status == LUDEX_OK)
        status = ludex_parser_set(parser, pgn_letters_option.about.name, language->code);
    if (status == LUDEX_OK)
        status = ludex_parse(parser, (const char *)record->text, record->length, &trial);
    bool valid = trial && !lx_error(trial);
    record->out_of_memory |= status == LUDEX_NO_MEMORY;
    ludex_parser_free(parser);
    return valid;
}

/* Whether the language reads the text at fault otherwise than English does, and so deserves a trial. */
static bool reads_otherwise(const ludex_record *record, const struct language *language)
{
    pgn_letters letters = {0};
    const uint8_t *at = record->text + lx_error(record)->start, *end = record->text + lx_error(record)->end;
    split_letters(lx_text_of(language->letters), &letters);
    for (size_t length; at < end; at += length) {
        uint8_t translated = translate(&letters, at, end, &length);
        if (translated != *at)
            return translated != 'X';
    }
    return false;
}

void pgn_suggest_letters(ludex_record *record)
{
    enum { LONGEST_FAULT = 16 };
    if (pgn_facts_of(record)->letters || lx_error(record)->end - lx_error(record)->start > LONGEST_FAULT)
        return;
    for (size_t i = 0; i < LX_COUNT(languages) && !record->out_of_memory; i++) {
        if (reads_otherwise(record, &languages[i]) && is_valid_in(record, &languages[i])) {
            record->latest = lx_error(record);
            lx_hint(record, "every move is legal in %s; try the option `letters=%s`", languages[i].name,
                    languages[i].code);
            return;
        }
    }
}
