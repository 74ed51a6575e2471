// FEN and EPD: one chess position, such as
//   rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
//   4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "castles";

%include {
#include "notations/fen/syntax.h"
}
%token_prefix FEN_T_
%token PIECE EMPTIES SLASH PROMOTED OPEN_POCKET POCKET_SLASH CLOSE_POCKET BLANK SIDE RIGHT SQUARE DASH.
%token NUMBER CHECKS_LEFT CHECKS_GIVEN OPCODE WORD STRING SEMICOLON TEXT COMMENT.

// Lines of comment belong to the position below them.
fen ::= position(P).             { lx_root(record, FEN_POSITION, P); }
fen ::= comments(C) position(P). { lx_root(record, FEN_POSITION, lx_join(record, C, P)); }
comments ::= COMMENT.
comments(A) ::= comments(L) COMMENT(C). { A = lx_join(record, L, C); }

// Blanks are tokens between the first four fields. After those, the scanner passes over them.
// A short FEN stops after any field, or leaves out the en passant square.
position ::= placement.
position(A) ::= placement(P) BLANK SIDE(S).                      { A = lx_join(record, P, S); }
position(A) ::= fields(F) counts(C) operations_opt(O).           { A = lx_join3(record, F, C, O); }
fields(A) ::= placement(P) BLANK SIDE(S) BLANK castling(C).      { A = lx_join3(record, P, S, C); }
fields(A) ::= placement(P) BLANK SIDE(S) BLANK castling(C) BLANK en_passant(E).
    { A = lx_join(record, lx_join3(record, P, S, fen_note_en_passant(record, C)), E); }
placement(A) ::= board(B) pocket_opt(P).                         { A = lx_join(record, B, P); }

// A board has eight ranks of eight squares, from a8 to h1. A piece is one square, and a digit is that many
// empty ones. The validator does the counting, because it can say by how many a rank is off. In standard chess
// it also wants one king a side, no pawn on the first or last rank, and no check on the side that waits.
board(A) ::= ranks(R).                   { A = lx_wrap(record, FEN_BOARD, R); }
ranks ::= rank.
ranks(A) ::= ranks(L) SLASH rank(R).     { A = lx_join(record, L, R); }
ranks(A) ::= RANK_RUN(L) rank(R).        { A = lx_join(record, L, R); }
rank(A) ::= up_to_piece(R).              { A = lx_wrap(record, FEN_RANK, R); }
rank(A) ::= up_to_empties(R).            { A = lx_wrap(record, FEN_RANK, R); }

// Two digits never follow one another.
up_to_piece ::= piece.
up_to_piece(A) ::= up_to_piece(L) piece(P).     { A = lx_join(record, L, P); }
up_to_piece(A) ::= up_to_empties(L) piece(P).   { A = lx_join(record, L, P); }
up_to_empties ::= EMPTIES.
up_to_empties(A) ::= up_to_piece(L) EMPTIES(E). { A = lx_join(record, L, E); }

// In Crazyhouse, a "~" marks a queen, rook, bishop or knight that was once a pawn.
piece ::= PIECE.
piece(A) ::= PIECE(P) PROMOTED(M). { A = lx_join(record, P, M); }

// The pocket of Crazyhouse stands in brackets, or after an eighth slash. It holds up to 64 pieces, no king.
pocket_opt(A) ::= .                                      { A = LX_NOTHING; }
pocket_opt(A) ::= OPEN_POCKET(O) held(H) CLOSE_POCKET(C). { A = lx_wrap(record, FEN_POCKET, lx_join3(record, O, H, C)); }
pocket_opt(A) ::= POCKET_SLASH(S) held(H).               { A = lx_wrap(record, FEN_POCKET, lx_join(record, S, H)); }
held(A) ::= .                                            { A = LX_NOTHING; }
held(A) ::= held(L) PIECE(P).                            { A = lx_join(record, L, P); }

castling(A) ::= DASH(D).          { A = lx_wrap(record, FEN_CASTLING, D); }
castling(A) ::= rights(R).        { A = lx_wrap(record, FEN_CASTLING, R); }
rights ::= RIGHT.
rights(A) ::= rights(L) RIGHT(R). { A = lx_join(record, L, R); }

en_passant ::= DASH.
en_passant ::= SQUARE.

// Three-check has the checks left before the counters, or the checks given after them: 3 at most.
counts ::= counters_opt.
counts(A) ::= CHECKS_LEFT(L) counters_opt(C).  { A = lx_join(record, L, C); }
counts(A) ::= counters_opt(C) CHECKS_GIVEN(G). { A = lx_join(record, C, G); }

// The counters are the half-move clock and the move number, each up to 999,999,999.
counters_opt(A) ::= .                    { A = LX_NOTHING; }
counters_opt(A) ::= NUMBER(C).           { A = lx_wrap(record, FEN_COUNTERS, C); }
counters_opt(A) ::= NUMBER(C) NUMBER(M). { A = lx_wrap(record, FEN_COUNTERS, lx_join(record, C, M)); }

// An EPD operation ends in a semicolon. Perft suites put it before the operation instead, so the last may
// lack its own. In a line without counters, the operations hmvc and fmvn give them, and take one number each.
operations_opt(A) ::= .                        { A = LX_NOTHING; }
operations_opt ::= operation.
operations_opt ::= ended.
operations_opt(A) ::= ended(L) operation(O).   { A = lx_join(record, L, O); }
ended ::= SEMICOLON.
ended(A) ::= operation(O) SEMICOLON(S).          { A = lx_join(record, O, S); }
ended(A) ::= ended(L) SEMICOLON(S).              { A = lx_join(record, L, S); }
ended(A) ::= ended(L) operation(O) SEMICOLON(S). { A = lx_join3(record, L, O, S); }

operation(A) ::= words(W).        { A = lx_wrap(record, FEN_OPERATION, W); }
operation(A) ::= TEXT(T).         { A = lx_wrap(record, FEN_OPERATION, T); }
words ::= OPCODE.
words(A) ::= words(L) WORD(W).    { A = lx_join(record, L, W); }
words(A) ::= words(L) STRING(S).  { A = lx_join(record, L, S); }

%code {
static const char *const fen_token_names[] = {
    [LX_END_TOKEN] = "the end",
    [FEN_T_PIECE] = "a piece (PNBRQK in either case)",
    [FEN_T_EMPTIES] = "a digit from 1 to 8",
    [FEN_T_SLASH] = "\"/\"",
    [FEN_T_PROMOTED] = "",
    [FEN_T_OPEN_POCKET] = "",
    [FEN_T_POCKET_SLASH] = "",
    [FEN_T_CLOSE_POCKET] = "\"]\"",
    [FEN_T_BLANK] = "a space",
    [FEN_T_SIDE] = "the side to move (w or b)",
    [FEN_T_RIGHT] = "a castling right (KQkq or a file)",
    [FEN_T_SQUARE] = "an en passant square",
    [FEN_T_DASH] = "\"-\"",
    [FEN_T_NUMBER] = "a number",
    [FEN_T_CHECKS_LEFT] = "",
    [FEN_T_CHECKS_GIVEN] = "",
    [FEN_T_OPCODE] = "an EPD operation",
    [FEN_T_WORD] = "an operand",
    [FEN_T_STRING] = "an operand",
    [FEN_T_SEMICOLON] = "\";\"",
    [FEN_T_TEXT] = "",
    [FEN_T_COMMENT] = "",
    [FEN_T_RANK_RUN] = "",
};

LX_GRAMMAR(fen_grammar, fen_scan, fen_advise, fen_token_names);
}
