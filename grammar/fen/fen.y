// FEN and EPD: one chess position, such as
//   rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
//   4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "castles";
//@ notation "a chess position, as FEN or EPD" rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
//@ with notations/fen/syntax.h rules/chess/move.h runs.re words.re
//@ advise fen_advise
// The kinds of the first three fields come first.
//@ kinds position board pocket side castling
%token PIECE EMPTIES SLASH PROMOTED OPEN_POCKET POCKET_SLASH CLOSE_POCKET BLANK SIDE RIGHT SQUARE DASH NO_EN_PASSANT.
%token NUMBER CHECKS_LEFT CHECKS_GIVEN OPCODE WORD STRING SEMICOLON.

// Lines of comment belong to the position below them.
fen ::= position.           //@ node position
fen ::= comments position.  //@ node position
comments ::= COMMENT.
comments ::= comments COMMENT.

// Blanks are tokens between the first four fields. After those, the scanner passes over them.
// A short FEN stops after any field, or leaves out the en passant square.
position ::= placement.
position ::= placement BLANK SIDE.
position ::= placement BLANK SIDE BLANK castling later_operations.
position ::= fields counts operation_opt later_operations.
fields ::= placement BLANK SIDE BLANK castling NO_SQUARE.
fields ::= placement BLANK SIDE BLANK castling BLANK en_passant.  //@ call fen_note_en_passant(record, $5, $$)
placement ::= board pocket_opt.

// A board has eight ranks of eight squares, from a8 to h1. A piece is one square, and a digit is that many
// empty ones. The validator does the counting, because it can say by how many a rank is off. In standard chess
// it also wants one king a side, no pawn on the first or last rank, and no check on the side that waits.
board ::= ranks.  //@ node
ranks ::= rank.
ranks ::= ranks SLASH rank.
ranks ::= RANK_RUN rank.
rank ::= up_to_piece.    //@ node
rank ::= up_to_empties.  //@ node

// Two digits never follow one another.
up_to_piece ::= piece.
up_to_piece ::= up_to_piece piece.
up_to_piece ::= up_to_empties piece.
up_to_empties ::= EMPTIES.
up_to_empties ::= up_to_piece EMPTIES.

// In Crazyhouse, a "~" marks a queen, rook, bishop or knight that was once a pawn.
piece ::= PIECE.
piece ::= PIECE PROMOTED.

// The pocket of Crazyhouse stands in brackets, or after an eighth slash. It holds up to 64 pieces, no king.
pocket_opt ::= .
pocket_opt ::= OPEN_POCKET held CLOSE_POCKET.  //@ node pocket
pocket_opt ::= POCKET_SLASH held.              //@ node pocket
held ::= .
held ::= held PIECE.

castling ::= DASH.    //@ node
castling ::= rights.  //@ node
rights ::= RIGHT.
rights ::= rights RIGHT.

en_passant ::= SQUARE|NO_EN_PASSANT.

// Three-check has the checks left before the counters, or the checks given after them: 3 at most.
counts ::= counters_opt.
counts ::= CHECKS_LEFT counters_opt.
counts ::= counters_opt CHECKS_GIVEN.

// The counters are the half-move clock and the move number, each up to 999,999,999.
counters_opt ::= .
counters_opt ::= NUMBER.         //@ node counters
counters_opt ::= NUMBER NUMBER.  //@ node counters

// An EPD operation ends in a semicolon. Perft suites put it before the operation instead, so the last may
// lack its own. In a line without counters, the operations hmvc and fmvn give them, and take one number each.
operation_opt ::= .
operation_opt ::= operation.
operation_opt ::= SCORE.  //@ node operation
later_operations ::= .
later_operations ::= later_operations SEMICOLON later_opt.
later_opt ::= .
later_opt ::= operation.
later_opt ::= TEXT.  //@ node operation

operation ::= words.  //@ node
words ::= OPCODE.
words ::= words WORD|STRING.
