// One game of an SGF file. boundaries.re finds its bytes before they are decoded, and values.re spells the values
// that have a meaning: points, sizes, results and so on.
//@ notation "a file of Go games" (;SZ[9]PB[Ash];B[ee];W[cc])
//@ with notations/sgf/syntax.h boundaries.re encoding.re values.re runs.re brackets.re
//@ advise sgf_advise
//@ kinds SGF
%token VALUE NAME SEMICOLON OPEN CLOSE.

// Prose is any text around the game, such as the header of a mail.
game ::= before_opt top after_opt.  //@ node

before_opt ::= .
before_opt ::= leading.  //@ call sgf_pass_over_prose
leading ::= LEADING.
leading ::= leading LEADING.
after_opt ::= .
after_opt ::= trailing.  //@ call sgf_pass_over_prose
trailing ::= TRAILING.
trailing ::= trailing TRAILING.

// Some damaged files lack their first "(".
top ::= tree.
top ::= LOST_OPEN nodes subtrees CLOSE.  //@ node tree

// A line goes on into its first subtree. The others are variations.
tree ::= OPEN sequence subtrees CLOSE.  //@ node

// Some writers leave out the first ";".
sequence ::= nodes.
sequence ::= first_node.
sequence ::= first_node nodes.
first_node ::= properties.  //@ call sgf_node

subtrees ::= .
subtrees ::= subtrees tree.

nodes ::= node.
nodes ::= nodes node.

// A MOVE_RUN has nodes that hold nothing but a move, such as ;B[pd];W[dp]. Each is a leaf.
node ::= SEMICOLON.             //@ call sgf_node
node ::= SEMICOLON properties.  //@ call sgf_node
node ::= MOVE_RUN.

properties ::= property.
properties ::= properties property.
property ::= NAME values.  //@ node

values ::= VALUE.
values ::= values VALUE.
