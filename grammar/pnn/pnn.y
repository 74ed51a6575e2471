// PNN: one piece, such as K, +R' or, in the dialect of 2026, K^.
//@ notation "one piece of any game" +R'
//@ with notations/pnn/pnn.h match.re
//@ advise pnn_advise

piece ::= name foreign_opt.                            //@ node
piece ::= DIALECT_2026 name terminal_opt foreign_opt.  //@ node

name ::= LETTER.
name ::= SIGN LETTER.

terminal_opt ::= .
terminal_opt ::= TERMINAL.

foreign_opt ::= .
foreign_opt ::= FOREIGN.
