// KIF: a shogi game with a numbered move on each line, such as "1 ７六歩(77) ( 0:16/00:00:16)".
//@ notation "a shogi game, with a numbered move on each line" 1 ７六歩(77) 2 ３四歩(33) 3 投了
//@ with notations/kif/kif.h clocks.re
//@ advise kif_advise
//@ kinds KIFU

kif ::= HEAD line variations.  //@ node game

// Variations have no brackets. Each names the move that it replaces, and the validator finds that move.
variations ::= .
variations ::= variations variation.
variation ::= BRANCH line.  //@ node

line ::= moves summary_opt.          //@ node
line ::= moves endings summary_opt.  //@ node

moves ::= notes.
moves ::= moves move.
move ::= NUMBER MOVE after.
// Of two endings the first counts.
endings ::= ending.
endings ::= endings ending.
ending ::= NUMBER ENDING|ODD_ENDING after.

// A "+" announces a variation. Some programs write the time twice.
after ::= times fork_opt notes.
times ::= .
times ::= times TIME.
fork_opt ::= .
fork_opt ::= FORK.

summary_opt ::= .
summary_opt ::= SUMMARY notes.

notes ::= .
notes ::= notes NOTE.
