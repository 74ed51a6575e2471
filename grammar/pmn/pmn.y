// PMN: a move of any game in JSON, as one action such as ["e2","e4","P",null] or a list of them.
//@ notation "a move of any game, as JSON" ["e2","e4","P",null]
//@ with notations/pmn/syntax.h
//@ advise pmn_advise
%token TEXT NULL COMMA OPEN CLOSE.

pmn ::= action.              //@ node move
pmn ::= OPEN actions CLOSE.  //@ node move

actions ::= action.
actions ::= actions COMMA action.

// The source, the destination, the piece, and the piece that enters the mover's hand.
action ::= OPEN text_or_null COMMA TEXT COMMA TEXT COMMA text_or_null CLOSE.  //@ node

text_or_null ::= TEXT|NULL.
