/* A chess game as read: its kinds of node, and what the scanner and the validator learn of it. */
#ifndef LUDEX_NOTATIONS_PGN_GAME_H
#define LUDEX_NOTATIONS_PGN_GAME_H

#include "ludex_author.h"
#include "notations/fen/fen.h"
#include "rules/chess/chess.h"

/* The value of a move is its chess_written; of a tag's name, its pgn_tag_id; of a glyph, its number. */
#define PGN_KINDS(X)              \
    X(PGN_GAME, "game")           \
    X(PGN_HEADER, "header")       \
    X(PGN_TAG_NAME, "tag_name")   \
    X(PGN_TAG_VALUE, "tag_value") \
    X(PGN_MAINLINE, "mainline")   \
    X(PGN_MOVE, "move")           \
    X(PGN_COMMENT, "comment")     \
    X(PGN_GLYPH, "glyph")         \
    X(PGN_VARIATION, "variation") \
    X(PGN_RESULT, "result")

enum { PGN_KINDS(LX_KIND_CONSTANT) };

/* The seven of the roster come first, in its order. */
typedef enum pgn_tag_id {
    PGN_OTHER_TAG,
    PGN_EVENT,
    PGN_SITE,
    PGN_DATE,
    PGN_ROUND,
    PGN_WHITE,
    PGN_BLACK,
    PGN_RESULT_TAG,
    PGN_FEN,
    PGN_SETUP,
    PGN_VARIANT,
    PGN_EVENT_DATE,
    PGN_UTC_DATE,
    PGN_FIRST_COMMON_TAG,
    PGN_TAG_ID_LIMIT = 32
} pgn_tag_id;

/* Flags beside a tag's id: on its name, that a later tag has the same; on its value, that it may hold
 * backslashes. */
#define PGN_REPLACED (UINT32_C(1) << 8)
#define PGN_ESCAPED (UINT32_C(1) << 9)

/* The value of a move number: the number, a bit that is always set, and whether its dots say "Black". */
#define PGN_NUMBER_BITS ((UINT32_C(1) << 29) - 1)
#define PGN_NUMBERED (UINT32_C(1) << 29)
#define PGN_BLACK_TO_MOVE (UINT32_C(1) << 30)
#define PGN_MIXED_NUMBERS UINT32_MAX /* There are several, and they differ. */
#define PGN_NUMBER_NEEDED \
    (UINT32_MAX - 1) /* There is none, though a comment seems to have swallowed moves. */

typedef enum pgn_result {
    PGN_NO_RESULT,
    PGN_WHITE_WINS,
    PGN_BLACK_WINS,
    PGN_DRAW,
    PGN_UNFINISHED,
    PGN_DOUBLE_FORFEIT
} pgn_result;

/* What is written before a move: no number, with a value of 0; or the offset of the first, and its value. */
typedef struct pgn_number {
    uint32_t start, value;
} pgn_number;

/* The record's analysis: what is kept beside the tree. */
typedef struct pgn_game {
    uint32_t ply;
    uint32_t deepest;      /* The levels of variation. */
    uint32_t first_number; /* If one stands before the first move. */
    uint32_t end;          /* The offset after the game's last token. */
    ludex_node main_line;
    pgn_result marker;
    bool syntax_only;
    bool truncated;      /* The tree is of the text before a syntax error. */
    bool checked;        /* The moves are legal, and `start` and `moves` are set. */
    chess_move *moves;   /* By node. */
    pgn_number *numbers; /* By node: the number before each move, unless `syntax_only`. */
    const struct pgn_letters *letters, *output_letters; /* NULL for English. */
    uint32_t tag_count, replaced_count;
    uint32_t tags_present;             /* A bit for each id. */
    ludex_node tags[PGN_TAG_ID_LIMIT]; /* The names, by id. A tag's value is the node after its name. */
    chess_position start;
} pgn_game;

extern const ludex_notation pgn_notation;
extern const lx_option pgn_position_option, pgn_syntax_only_option, pgn_scores_option;
enum { PGN_SCORES_FROM_MOVER, PGN_SCORES_FROM_WHITE };
extern const char *const pgn_kind_names[];
extern const lx_option *const pgn_options[];

LX_INLINE pgn_game *pgn_game_of(const ludex_record *record)
{
    return record->analysis;
}

/* The legal move that the validator found for a move node. The game must be `checked`. */
LX_INLINE chess_move pgn_move_of(const ludex_record *record, ludex_node move)
{
    return pgn_game_of(record)->moves[move];
}

/* read.c: parses the record's whole text as one game, of pgn or of movetext. */
ludex_node pgn_parse(ludex_record *record);
size_t pgn_read(ludex_record *record, const lx_window *window);

/* cuts.c */
lx_find_boundary pgn_find_cut, pgn_find_resumption;
lx_likeness pgn_sniff(ludex_text head);

/* tags.c */
/* The node of a tag's value, or 0. */
LX_INLINE ludex_node pgn_tag(const pgn_game *game, pgn_tag_id id)
{
    return game->tags_present >> id & 1 ? game->tags[id] + 1 : 0;
}
/* A value without its escapes, but still in the input's encoding. */
ludex_text pgn_tag_text(ludex_record *record, ludex_node value);
/* Where in the record the first `plain_length` bytes of that text end. */
uint32_t pgn_offset_with_escapes(const ludex_record *record, ludex_node value, uint32_t plain_length);
/* The result that the Result tag names, if it names one. */
pgn_result pgn_tagged_result(const ludex_record *record);
pgn_result pgn_result_of(const ludex_record *record);
const char *pgn_result_text(pgn_result result);
/* Names the players in the record's messages. */
void pgn_title_messages(ludex_record *record);

/* start.c */
/* The value of the FEN tag, unless it is empty. */
ludex_node pgn_fen_tag(const ludex_record *record);
/* The first position, from the tags, the options or the usual array. False after reporting. */
bool pgn_set_up(ludex_record *record, chess_position *start);

void pgn_validate(ludex_record *record);

#endif
