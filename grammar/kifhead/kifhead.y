// What comes before the moves in KIF and in KI2: headers such as 先手：羽生, and perhaps a diagram.
//@ with notations/kif/kif.h names.re
//@ advise kif_advise
//@ kinds KIFU

%token NOTHING HELD HAND_END CELL.

head ::= items.  //@ call kif_head

// Programs differ in the order of the lines, so any will do.
items ::= .
items ::= items item.

item ::= NAME VALUE.
item ::= HANDICAP_NAME HANDICAP.
item ::= VERSION|NOTE|HEADING.

// The parts of a diagram. The validator sees that there are nine rows of nine squares.
item ::= HAND NOTHING HAND_END.
item ::= HAND pieces HAND_END.
item ::= FILES|BORDER|TURN|PLAYED.
item ::= BAR cells ROW_END.  //@ node row

pieces ::= .
pieces ::= pieces HELD.

cells ::= CELL.
cells ::= cells CELL.
