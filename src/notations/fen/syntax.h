/* The tree of a FEN or EPD line, for its scanner, grammar, validator and writers. */
#ifndef LUDEX_NOTATIONS_FEN_SYNTAX_H
#define LUDEX_NOTATIONS_FEN_SYNTAX_H

#include "ludex_author.h"
#include "rules/chess/chess.h"

/* The value of a piece or a right is its letter. That of the other leaves is the number, colour or square
 * that they name, and a count of checks has White's in its lowest byte and Black's in the next. */
#define FEN_KINDS(X)                    \
    X(FEN_POSITION, "position")         \
    X(FEN_BOARD, "board")               \
    X(FEN_RANK, "rank")                 \
    X(FEN_PIECE, "piece")               \
    X(FEN_PROMOTED, "promoted")         \
    X(FEN_EMPTIES, "empties")           \
    X(FEN_POCKET, "pocket")             \
    X(FEN_SIDE, "side")                 \
    X(FEN_CASTLING, "castling")         \
    X(FEN_RIGHT, "right")               \
    X(FEN_EN_PASSANT, "en_passant")     \
    X(FEN_CHECKS_LEFT, "checks_left")   \
    X(FEN_CHECKS_GIVEN, "checks_given") \
    X(FEN_COUNTERS, "counters")         \
    X(FEN_NUMBER, "number")             \
    X(FEN_OPERATION, "operation")       \
    X(FEN_OPCODE, "opcode")             \
    X(FEN_WORD, "word")                 \
    X(FEN_STRING, "string")             \
    X(FEN_TEXT, "text")                 \
    X(FEN_COMMENT, "comment")

enum { FEN_KINDS(LX_KIND_CONSTANT) };

/* This is low enough that no game of the largest size can make a counter overflow. */
enum { FEN_LARGEST_COUNTER = 999999999 };

/* The value of the castling node says whether the en passant field follows, since its "-" makes no node. */
enum { FEN_EN_PASSANT_FOLLOWS = 1 };

LX_INLINE lx_phrase fen_note_en_passant(ludex_record *record, lx_phrase castling)
{
    if (castling.first)
        record->nodes[castling.first].value = FEN_EN_PASSANT_FOLLOWS;
    return castling;
}

extern const lx_grammar fen_grammar;
extern const lx_framing fen_framing;

int fen_scan(lx_scanner *scanner, lx_phrase *phrase);
void fen_advise(lx_scanner *scanner, const lx_mistake *mistake);
/* The end of the comment that starts at the cursor, or the cursor itself if none does. */
const uint8_t *fen_skip_comment_line(const uint8_t *cursor, const uint8_t *limit);
/* An operand as a move, or 0 if it is not spelt as a move. */
chess_written fen_read_move(ludex_text operand);

/* The validator leaves a chess_position as the record's analysis, for the writers. */
void fen_validate(ludex_record *record);
extern const lx_option fen_syntax_only_option;
/* Grants the rights of a castling node, and warns of those that the board rules out. */
void fen_read_castling(ludex_record *record, ludex_node castling, chess_position *position,
                       bool may_be_chess960);
/* Whether a castling node has a right that is written as a file. */
bool fen_names_files(const ludex_record *record, ludex_node castling);
/* Warns of illegal moves in this operation and those after it. */
void fen_check_operations(ludex_record *record, ludex_node operation, const chess_position *position);

lx_writer fen_write_value, fen_write_explanation, fen_write_svg;
lx_builder fen_build;
/* The style in which to write the record's position. */
unsigned fen_style_of(const ludex_record *record);

#endif
