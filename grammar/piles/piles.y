// PILES: groups of jigsaw pieces to fuse, such as 1-2(-5)-3,7:9,ring2.
//@ notation "groups of jigsaw pieces to fuse" 1-2(-6)-3,9:12
//@ with notations/piles/syntax.h quoting.re
//@ advise piles_advise
// An item is what a bond joins: a piece, a range, a keyword or an exclusion. Their kinds come first.
//@ kinds piece range center ring row column boundary inner all exclusion excluded bound branch group piles closure hint

// The order in which a message lists what was expected.
%token NUMBER EXCLUDED KEYWORD ALL DASH FIRST_DASH NEXT_DASH BANG NEXT_BANG BRANCH CLOSURE HINT OPEN CLOSE.
%token OPEN_SQUARE CLOSE_SQUARE SEPARATOR COMMA.

piles ::= .                                       //@ node
piles ::= groups.                                 //@ node
piles ::= round_lists.                            //@ node
piles ::= OPEN_SQUARE CLOSE_SQUARE.               //@ node
piles ::= OPEN_SQUARE square_lists CLOSE_SQUARE.  //@ node

groups ::= group.
groups ::= groups SEPARATOR group.

group ::= chain.      //@ node
group ::= ALL.        //@ node group all
group ::= exclusion.  //@ node group exclusion

// 1-2[E](-5)-3@1. A hint may stand before each step, and at the end. The validator refuses one that faces
// nothing: at the end of a group that has no bond outside its branches.
chain ::= path.
chain ::= path HINT.  //@ call lx_join(record, $1, piles_hint(record, $2))

path ::= item.
path ::= chain step.

// A bond moves on to its item; a branch and a closure stay where they are.
step ::= DASH item.
step ::= BRANCH chain CLOSE.  //@ node branch
step ::= CLOSURE.             //@ call piles_closure

// 7, 7:9 and ring2.
item ::= NUMBER.
item ::= KEYWORD.
item ::= NUMBER COLON NUMBER.  //@ call piles_range(record, $1, $3)

// ALL-1-7, -1-7 and !1!7.
exclusion ::= FIRST_DASH dashed.
exclusion ::= ALL NEXT_DASH dashed.
exclusion ::= BANG banged.

dashed ::= EXCLUDED.
dashed ::= dashed NEXT_DASH EXCLUDED.
banged ::= EXCLUDED.
banged ::= banged NEXT_BANG EXCLUDED.

// (1,2),(3,4) and [[1,2],[3,4]].
round_lists ::= round_list.
round_lists ::= round_lists COMMA round_list.
round_list ::= OPEN list CLOSE.

square_lists ::= square_list.
square_lists ::= square_lists COMMA square_list.
square_list ::= OPEN_SQUARE list CLOSE_SQUARE.

list ::= numbers.  //@ node group
numbers ::= NUMBER.
numbers ::= numbers COMMA NUMBER.
