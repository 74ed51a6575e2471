// One chess game: of a PGN file, or as bare movetext. The input ends where the next game starts, by the rules
// of boundaries.re.
//@ notation "a file of chess games" [White "Ash"] 1. e4 e5 1/2-1/2
//@ with notations/pgn/scanner.h moves.re tag_parts.re boundaries.re runs.re commands.re remarks.re
//@ through pgn_give_token
//@ advise pgn_advise
//@ kinds game header tag_name tag_value mainline move comment glyph variation result
%token TAG MOVE CAPTURE BRACE LINE_COMMENT GLYPH OPEN CLOSE RESULT.

game ::= pgn.       //@ node
game ::= movetext.  //@ node

pgn ::= tagged no_play.
pgn ::= tagged PLAY play.
pgn ::= untagged FIRST_PLAY play.
no_play ::= .            //@ node mainline
untagged ::= asides.     //@ node header
tagged ::= asides tags.  //@ node header

tags ::= TAG|FIRST_TAG.
tags ::= tags TAG|UNQUOTED_TAG|LINE_COMMENT|ESCAPE|MARKUP.

// The fence that ends a block of code in Markdown also ends a game that has no result.
play ::= mainline.
play ::= mainline RESULT|FENCE asides.
mainline ::= line.  //@ node

// What may stand before and after a game.
asides ::= .
asides ::= asides comment.
asides ::= asides PROSE words PROSE_END.
asides ::= asides ESCAPE|FIRST_ESCAPE|MARKUP.
asides ::= asides FENCE.  //@ call $1
words ::= .
words ::= words WORDS.

movetext ::= start bare_line.
movetext ::= start bare_line RESULT afterwords.
start ::= BARE|BARE_ESCAPE.
start ::= POSITION fields FEN_END.  //@ node header
fields ::= .
fields ::= fields FIELD.
bare_line ::= fenced.  //@ node mainline
afterwords ::= .
afterwords ::= afterwords comment.
afterwords ::= afterwords DOTS|ESCAPE|MARKUP.
afterwords ::= afterwords FENCE.  //@ call $1

// Move numbers make no node. They are kept beside the tree, for the validator.
line ::= steps.
line ::= steps numbers.
steps ::= glyphs.
steps ::= steps step.
step ::= numbers_opt item glyphs.
step ::= numbers_opt capture glyphs.
step ::= numbers_opt capture glyphs EN_PASSANT glyphs.
step ::= numbers GLYPH glyphs.

// For speed, many moves with their numbers and comments are one token.
steps ::= steps MOVE_RUN glyphs.
steps ::= steps numbers MOVE_RUN glyphs.

item ::= MOVE.
item ::= MOVE CHECK.
item ::= DOTS|ESCAPE|MARKUP.
item ::= comment.
item ::= variation.
capture ::= CAPTURE.
capture ::= CAPTURE CHECK.
comment ::= BRACE BRACED.
comment ::= LINE_COMMENT.

// Right after a number, N would be a piece without its square, and bare digits a move in numeric notation.
glyphs ::= .
glyphs ::= glyphs GLYPH|NOVELTY.
numbers_opt ::= .
numbers_opt ::= numbers.
numbers ::= NUMBER|DIGITS.
numbers ::= numbers NUMBER.

// Within a variation, neither a result nor a fence ends anything.
variation ::= OPEN inner CLOSE.  //@ node
inner ::= fenced.
inner ::= inner RESULT fenced.
fenced ::= line.
fenced ::= fenced FENCE line.  //@ call lx_join(record, $1, $3)
