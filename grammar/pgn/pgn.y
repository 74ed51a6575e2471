// One chess game: of a PGN file, or as bare movetext. pgn.re and tags.re spell the tokens. The input ends
// where the next game starts, by the rules of boundaries.re.

%include {
#include "notations/pgn/scanner.h"
}
%token_prefix PGN_T_

%token BARE TAG_NAME TAG_VALUE REMARK PROSE NUMBER DOTS MOVE EN_PASSANT COMMENT GLYPH OPEN CLOSE INNER_RESULT RESULT.
%token MARKUP FENCE POSITION.

// Movetext starts with the empty token BARE, or with UCI's "position startpos moves" or "position fen ... moves".
game ::= header(H) movetext(M). { lx_root(record, PGN_GAME, lx_join(record, lx_wrap(record, PGN_HEADER, H), M)); }
game ::= BARE movetext(M).      { lx_root(record, PGN_GAME, M); }
game ::= POSITION(P) movetext(M). { lx_root(record, PGN_GAME, lx_join(record, lx_wrap(record, PGN_HEADER, P), M)); }

// A remark is a comment before the game, or a ";" comment among its tags. Prose is any other text between
// games, or markup among the tags.
header(A) ::= .                    { A = LX_NOTHING; }
header(A) ::= header(H) tag(T).    { A = lx_join(record, H, T); }
header(A) ::= header(H) REMARK(R). { A = lx_join(record, H, R); }
header ::= header PROSE.

// [White and "Ash"]
tag(A) ::= TAG_NAME(N) TAG_VALUE(V). { A = lx_join(record, N, V); }

// The fence that ends a block of code in Markdown also ends a game that has no result.
movetext(A) ::= line(L).                       { A = lx_wrap(record, PGN_MAINLINE, L); }
movetext(A) ::= line(L) RESULT|FENCE(R).       { A = lx_join(record, lx_wrap(record, PGN_MAINLINE, L), R); }
movetext(A) ::= line(L) RESULT|FENCE(R) epilogue(E). { A = lx_join3(record, lx_wrap(record, PGN_MAINLINE, L), R, E); }

line(A) ::= .                     { A = LX_NOTHING; }
line(A) ::= line(L) MOVE(M).      { A = lx_join(record, L, M); }
line(A) ::= line(L) COMMENT(C).   { A = lx_join(record, L, C); }
line(A) ::= line(L) GLYPH(G).     { A = lx_join(record, L, G); }
line(A) ::= line(L) variation(V). { A = lx_join(record, L, V); }
// These make no node. Move numbers are kept beside the tree, for the validator. "e.p." follows a capture,
// and an inner result is one within a variation, which ends nothing.
line ::= line NUMBER|DOTS|EN_PASSANT|INNER_RESULT|MARKUP.

variation(A) ::= OPEN(O) line(L) CLOSE(C). { A = lx_wrap(record, PGN_VARIATION, lx_join3(record, O, L, C)); }

epilogue ::= afterword.
epilogue(A) ::= epilogue(E) afterword(W). { A = lx_join(record, E, W); }
afterword ::= COMMENT.
afterword(A) ::= PROSE|DOTS|MARKUP. { A = LX_NOTHING; }

// For speed, whole tags are one token, and so are many moves with their numbers and comments.
header(A) ::= header(H) TAG_RUN(T). { A = lx_join(record, H, T); }
line(A) ::= line(L) MOVE_RUN(M).    { A = lx_join(record, L, M); }

%code {
static const char *const pgn_token_names[] = {
    [LX_END_TOKEN] = "the end", [PGN_T_TAG_NAME] = "a tag", [PGN_T_MOVE] = "a move",
    [PGN_T_COMMENT] = "a comment", [PGN_T_GLYPH] = "a glyph", [PGN_T_OPEN] = "\"(\"",
    [PGN_T_CLOSE] = "\")\"", [PGN_T_RESULT] = "a result",
    /* Messages do not offer these. */
    [PGN_T_BARE] = "", [PGN_T_TAG_VALUE] = "", [PGN_T_REMARK] = "", [PGN_T_PROSE] = "", [PGN_T_NUMBER] = "",
    [PGN_T_DOTS] = "", [PGN_T_EN_PASSANT] = "", [PGN_T_INNER_RESULT] = "", [PGN_T_TAG_RUN] = "", [PGN_T_MOVE_RUN] = "",
    [PGN_T_MARKUP] = "", [PGN_T_FENCE] = "", [PGN_T_POSITION] = "",
};

LX_GRAMMAR(pgn_grammar, pgn_scan, pgn_advise, pgn_token_names);
}
