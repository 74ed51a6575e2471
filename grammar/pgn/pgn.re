/* The lexemes of PGN, with the spellings that real files use. These rules know nothing of what came before;
 * those of boundaries.re do. src/notations/pgn/scanner.c hands the lexemes to pgn.y as tokens. */
/*!include:re2c "scanner.re" */
#include "rules/chess/move.h"
#include "notations/pgn/letters.h"
#include "notations/pgn/remarks.h"
#include "notations/pgn/scanner.h"

/*!include:re2c "characters.re" */
/*!include:re2c "shown.re" */
/*!include:re2c "tags.re" */
/*!include:re2c "boundaries.re" */
/*!include:re2c "commands.re" */
/*!include:re2c "remarks.re" */

/* The parts of a move that a rule has matched, each NULL if it is not written. They are not re2c tags,
 * which version 3.0 gets wrong when a rule falls back from a longer one, as in Nf3-+. */
typedef struct move_parts {
    const uint8_t *who, *file, *rank, *link, *target, *promotion, *suffix;
} move_parts;

LX_INLINE bool is_between(uint8_t byte, uint8_t first, uint8_t last)
{
    return byte >= first && byte <= last;
}

LX_INLINE move_parts split_move(const uint8_t *at, const uint8_t *end)
{
    move_parts move = {.target = end - 2};
    while (!is_between(move.target[1], '1', '8'))
        move.target--;
    const uint8_t *after = move.target + 2;
    if (after < end)
        *(*after == 'e' ? &move.suffix : &move.promotion) = after;
    bool figurine = *at == 0xE2 && at[1] == 0x99;
    if (figurine || is_between(*at, 'A', 'Z') || is_between(*at, 'k', 'r')) {
        move.who = at;
        at += figurine ? 3 : 1;
    }
    if (at < move.target && is_between(*at, 'a', 'h'))
        move.file = at++;
    if (at < move.target && is_between(*at, '1', '8'))
        move.rank = at++;
    move.link = at < move.target ? at : NULL;
    return move;
}

static chess_role role_written(const uint8_t *at)
{
    /* Unicode lists the figurines from king to pawn, white and then black. */
    return *at < 0x80 ? chess_role_of_letter(*at) : (chess_role)(CHESS_KING - (at[2] - 0x94) % 6);
}

static chess_written promotion_written(const uint8_t *at)
{
    while (*at == '=' || *at == '/' || *at == '(')
        at++;
    return CHESS_PROMOTION(role_written(at));
}

static pgn_quirk quirk_of_move(const move_parts *move, bool capture)
{
    if (move->suffix)
        return PGN_QUIRK_EN_PASSANT;
    if (move->who && (*move->who > 'Z' || *move->who == 'P'))
        return PGN_QUIRK_PIECE;
    if (move->link && *move->link != 'x')
        return capture ? PGN_QUIRK_CAPTURE_SIGN : PGN_QUIRK_LONG;
    if (!move->who && move->rank)
        return move->link ? PGN_QUIRK_LONG : PGN_QUIRK_UCI;
    if (move->promotion && (*move->promotion != '=' || move->promotion[1] > 'Z' || move->promotion[1] == '('))
        return PGN_QUIRK_PROMOTION;
    return !move->who && !move->file && move->link ? PGN_QUIRK_SHORT_CAPTURE : PGN_PLAIN;
}

LX_INLINE void decode_move(const uint8_t *start, const uint8_t *end, pgn_lexeme *lexeme)
{
    const move_parts parts = split_move(start, end), *move = &parts;
    bool capture = move->link && (*move->link == 'x' || *move->link == ':' || *move->link == 0xC3 || *move->link == 0xD7);
    chess_written written = CHESS_TO(move->target[0] - 'a', move->target[1] - '1') | (capture ? CHESS_CAPTURE : 0);
    if (move->who)
        written |= CHESS_ROLE(role_written(move->who));
    else if (!move->rank)
        written |= CHESS_ROLE(CHESS_PAWN) | (move->file && *move->file == 'b' ? CHESS_OR_BISHOP : 0);
    if (move->file)
        written |= CHESS_FROM_FILE(*move->file - 'a');
    if (move->rank)
        written |= CHESS_FROM_RANK(*move->rank - '1');
    if (move->promotion)
        written |= promotion_written(move->promotion);
    lexeme->value = written;
    lexeme->quirk = (uint8_t)quirk_of_move(move, capture);
}

/* A pawn's capture by its two files alone, as in ed or exd=Q. */
static chess_written decode_files(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *target = start + 1;
    while (!is_between(*target, 'a', 'h'))
        target++;
    bool promotes = target + 1 < end && target[1] != 'e';
    return CHESS_ROLE(CHESS_PAWN) | CHESS_FROM_FILE(*start - 'a') | CHESS_TO_FILE(*target - 'a') | CHESS_CAPTURE |
           (promotes ? promotion_written(target + 1) : 0);
}

static chess_written decode_drop(const uint8_t *start, const uint8_t *end)
{
    return CHESS_DROP | CHESS_ROLE(*start == '@' ? CHESS_PAWN : role_written(start)) |
           CHESS_TO(end[-2] - 'a', end[-1] - '1');
}

LX_INLINE uint32_t decode_number(const uint8_t *start, const uint8_t *end)
{
    const uint8_t *digits_end = start + 1;
    while (digits_end < end && is_between(*digits_end, '0', '9'))
        digits_end++;
    return (uint32_t)lx_read_number(start, digits_end, LX_NUMBER_BITS);
}

/* Check marks, which never choose a move. A "+" that begins a glyph, as in e4+-, is not one. */
LX_INLINE const uint8_t *skip_check_marks(lx_scanner *scanner, const uint8_t *start)
{
    const uint8_t *cursor = start, *const limit = scanner->limit, *marker = start;
    /*!local:re2c
        "+" | "++" | "#" | "+#"                      { return cursor; }
        "+" "/"? (dash | "=")                        { return start; }
        "+" ("+" | dash | "=") "/"? ("+" | dash | "=" | "∞") { return start + 1; }
        *                                            { return start; }
        $                                            { return start; }
    */
}

void pgn_lex(lx_scanner *scanner, pgn_lexeme *lexeme)
{
    LX_SCANNER_LOCALS;
    lexeme->quirk = PGN_PLAIN;

#define YIELD(kind, decoded, oddity) \
    do { \
        lexeme->type = (kind); \
        lexeme->value = (uint32_t)(decoded); \
        lexeme->quirk = (oddity); \
        scanner->cursor = (kind) == PGN_T_MOVE ? skip_check_marks(scanner, cursor) : cursor; \
        return; \
    } while (0)
#define MOVE(written, oddity) YIELD(PGN_T_MOVE, written, oddity)
#define NUMBER(flags, oddity) YIELD(PGN_T_NUMBER, decode_number(scanner->token, cursor) | LX_NUMBERED | (flags), oddity)
#define RESULT(result, oddity) YIELD(PGN_T_RESULT, result, oddity)
#define SUFFIX(nag) YIELD(PGN_T_GLYPH, nag, PGN_PLAIN)
#define SYMBOL(nag) YIELD(PGN_T_GLYPH, nag, PGN_QUIRK_GLYPH)
#define SIGN(kind) YIELD(kind, 0, PGN_PLAIN)

next:
    scanner->token = cursor;
    /*!local:re2c
        space+  { goto next; }
        $       { SIGN(LX_END_TOKEN); }

        "[" space*  { lex_tag(scanner, lexeme, cursor); return; }
        "{"         { SIGN(PGN_BRACE); }
        ";"         { SIGN(PGN_SEMICOLON); }
        "%"         { SIGN(PGN_PERCENT); }
        "("         { SIGN(PGN_T_OPEN); }
        ")"         { SIGN(PGN_T_CLOSE); }
        "\x00"+     { SIGN(PGN_ZEROED); }

        // What a chat or Markdown puts around a game: bold type, italics, code, and the sign of a quotation.
        "**" "*"* | "__" | "`" | ">"     { YIELD(PGN_T_MARKUP, 0, PGN_QUIRK_MARKUP); }
        "*" / [KQRBNOa-h]                { YIELD(PGN_T_MARKUP, PGN_OPENS_ITALICS, PGN_QUIRK_MARKUP); }
        "```" "`"*                       { YIELD(PGN_T_FENCE, 0, PGN_QUIRK_MARKUP); }
        "```" "`"* letter+ blank* / [\r\n] { YIELD(PGN_T_FENCE, 0, PGN_QUIRK_MARKUP); }

        // Results
        "1-0"           { RESULT(PGN_WHITE_WINS, PGN_PLAIN); }
        "0-1"           { RESULT(PGN_BLACK_WINS, PGN_PLAIN); }
        "1/2-1/2"       { RESULT(PGN_DRAW, PGN_PLAIN); }
        "*"             { RESULT(PGN_UNFINISHED, PGN_PLAIN); }
        versus = blank* (dash | ":") blank*;
        "1" versus "0"  { RESULT(PGN_WHITE_WINS, PGN_QUIRK_RESULT); }
        "0" versus "1"  { RESULT(PGN_BLACK_WINS, PGN_QUIRK_RESULT); }
        "1/2" (versus "1/2")? | half (versus half)? | "0.5" versus "0.5"
                        { RESULT(PGN_DRAW, PGN_QUIRK_RESULT); }

        // Moves
        a_to_h      = [a-h];
        one_to_8    = [1-8];
        square      = a_to_h one_to_8;
        last_square = a_to_h [18];
        figurine    = "\xE2\x99" [\x94-\x9F];
        officer     = [KQRBNkqrn] | "\xE2\x99" [\x94-\x98\x9A-\x9E];
        pawn        = [Pp] | "\xE2\x99" [\x99\x9F];
        takes       = [x:] | times;
        en_passant  = "e.p." | "e.p" | "ep";
        link        = takes | dash;
        becomes     = [=/]? (officer | "b") | "="? "(" (officer | "b") ")";
        promotes    = "="? [QRBN];
        arrives     = square en_passant? | last_square becomes;
        neighbours  = "a" takes? "b" | "b" takes? [ac] | "c" takes? [bd] | "d" takes? [ce]
                    | "e" takes? [df] | "f" takes? [eg] | "g" takes? [fh] | "h" takes? "g";
        oh          = [Oo0];

        officer a_to_h? one_to_8? link? square | pawn? (a_to_h one_to_8? link? | takes)? arrives
            { decode_move(scanner->token, cursor, lexeme); MOVE(lexeme->value, lexeme->quirk); }
        neighbours (promotes | en_passant)? { MOVE(decode_files(scanner->token, cursor), PGN_QUIRK_SHORT_CAPTURE); }
        [PNBRQK]? "@" square                { MOVE(decode_drop(scanner->token, cursor), PGN_PLAIN); }
        ([pnbrqk] | figurine) "@" square    { MOVE(decode_drop(scanner->token, cursor), PGN_QUIRK_PIECE); }
        "O-O"                               { MOVE(CHESS_SHORT_CASTLE, PGN_PLAIN); }
        "O-O-O"                             { MOVE(CHESS_LONG_CASTLE, PGN_PLAIN); }
        "0" dash "0"                        { MOVE(CHESS_SHORT_CASTLE | PGN_ZEROS, PGN_QUIRK_CASTLING); }
        oh dash oh | 'OO'                   { MOVE(CHESS_SHORT_CASTLE, PGN_QUIRK_CASTLING); }
        oh dash oh dash oh | 'OOO'          { MOVE(CHESS_LONG_CASTLE, PGN_QUIRK_CASTLING); }
        "0000"                              { MOVE(CHESS_PASS, PGN_QUIRK_UCI_NULL); }
        dash dash dash? | "Z0"              { MOVE(CHESS_PASS, PGN_QUIRK_NULL); }
        en_passant [+#]?                    { YIELD(PGN_T_EN_PASSANT, 0, PGN_QUIRK_EN_PASSANT); }

        // Move numbers, which never choose a move either. Only "1." with its one dot can open a game.
        // Digits alone that could be two squares are a move in numeric notation, which is not read.
        one_to_8{4} [1-4]?                     { SIGN(LX_BAD_TOKEN); }
        "1." / [1-9]                           { NUMBER(0, PGN_PLAIN); }
        "1."                                   { NUMBER(PGN_OPENS_GAME, PGN_PLAIN); }
        digit+ (blank* ".")?                   { NUMBER(0, PGN_PLAIN); }
        digit+ blank* "." (blank* ".")+        { NUMBER(LX_FOR_SECOND_SIDE, PGN_PLAIN); }
        digit+ (blank* ".")? blank* ellipsis   { NUMBER(LX_FOR_SECOND_SIDE, PGN_QUIRK_NUMBER); }
        "."+                                   { SIGN(PGN_T_DOTS); }
        ellipsis                               { YIELD(PGN_T_DOTS, 0, PGN_QUIRK_NUMBER); }

        // Glyphs
        "$" "0"* (digit | [1-9] digit | "1" digit digit | "2" [0-4] digit | "25" [0-5])
                            { SUFFIX(lx_read_number(scanner->token + 1, cursor, UINT8_MAX)); }
        "!"                 { SUFFIX(1); }
        "?"                 { SUFFIX(2); }
        "!!"                { SUFFIX(3); }
        "??"                { SUFFIX(4); }
        "!?"                { SUFFIX(5); }
        "?!"                { SUFFIX(6); }
        "‼"                 { SYMBOL(3); }
        "⁇"                 { SYMBOL(4); }
        "⁉"                 { SYMBOL(5); }
        "⁈"                 { SYMBOL(6); }
        "□"                 { SYMBOL(7); }
        "="                 { SYMBOL(10); }
        "≈"                 { SYMBOL(10); }
        "∞"                 { SYMBOL(13); }
        "⩲" | "+" "/"? "="  { SYMBOL(14); }
        "⩱" | "=" "/"? "+"  { SYMBOL(15); }
        plus_minus | "+/" dash { SYMBOL(16); }
        "∓" | dash "/+"     { SYMBOL(17); }
        "+" dash            { SYMBOL(18); }
        dash "+"            { SYMBOL(19); }
        "+" dash dash       { SYMBOL(20); }
        "⨀" | "⊙" | "ʘ"     { SYMBOL(22); }
        "○"                 { SYMBOL(26); }
        "⟳" | "↻"           { SYMBOL(32); }
        "↑"                 { SYMBOL(36); }
        "→"                 { SYMBOL(40); }
        "=" "/"? "∞" | "⯹"  { SYMBOL(44); }
        "⇆" | "⇄"           { SYMBOL(132); }
        "⊕" | "⨁"           { SYMBOL(138); }
        "∆" | "Δ" | "△"     { SYMBOL(140); }
        "∇" | "▽"           { SYMBOL(141); }
        "⌓" | "≥"           { SYMBOL(142); }
        "≤"                 { SYMBOL(143); }
        "RR"                { SYMBOL(145); }
        "N" | "TN"          { SYMBOL(146); }
        "⊞"                 { SYMBOL(238); }
        "⇔" | "↔"           { SYMBOL(239); }
        "⇗" | "↗"           { SYMBOL(240); }
        "⟫" | "≫"           { SYMBOL(241); }
        "⟪" | "≪"           { SYMBOL(242); }
        "✕"                 { SYMBOL(243); }
        "⊥"                 { SYMBOL(244); }

        // A word is taken whole, so that no letter is ever dropped to make a move of it.
        ("$" | figurine)? alnum (alnum | "_" | [=/@:'-] alnum)*  { SIGN(LX_BAD_TOKEN); }
        [\xC2-\xDF] [\x80-\xBF] | [\xE0-\xEF] [\x80-\xBF]{2} | [\xF0-\xF4] [\x80-\xBF]{3}
                                                                 { SIGN(LX_BAD_TOKEN); }
        *                                                        { SIGN(LX_BAD_TOKEN); }
    */
}

/*!include:re2c "runs.re" */
