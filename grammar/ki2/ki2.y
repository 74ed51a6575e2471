// KI2: a shogi game as newspapers print it.
//@ notation "a shogi game, as newspapers print it" ▲７六歩 △３四歩 ▲２二角成 △同　銀
//@ with notations/ki2/ki2.h
//@ advise kif_advise
//@ kinds KIFU

ki2 ::= HEAD line variations.  //@ node game

// The main line comes first. Each line after it names the move that it replaces.
variations ::= .
variations ::= variations variation.
variation ::= BRANCH line.  //@ node

line ::= plays.          //@ node
line ::= plays closing.  //@ node

plays ::= .
plays ::= plays MOVE|NOTE.

// As in "まで64手で後手の勝ち". Games that were typed by hand may have "△投了" before that, or in its place.
closing ::= ending.
closing ::= summary.
closing ::= ending summary.
ending ::= ENDING.
ending ::= ending NOTE.
summary ::= SUMMARY.
summary ::= summary NOTE.
