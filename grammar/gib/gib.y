// GIB: a game of Go as Tygem saves it. A head of fields is followed by a command on each line.
//@ notation "a file of Go games, as Tygem saves them" \HS \[GAMEBLACKNAME=Ash (2D)\] \HE \GS STO 0 2 1 16 2 \GE
//@ with notations/gib/gib.h fields.re
//@ kinds game head name value

gib ::= head GAME_START line GAME_END.  //@ node game

head ::= HEAD_START fields HEAD_END.  //@ node
fields ::= .
fields ::= fields FIELD.

// Nothing that is noted, such as the count of the moves or a dead stone, bears on the play.
line ::= opening plays.  //@ node
opening ::= notes.
opening ::= notes HANDICAP notes.
plays ::= .
plays ::= plays STONE|PASS notes.
notes ::= .
notes ::= notes NOTE|UNKNOWN.
