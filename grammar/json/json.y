// JSON: the values that `ludex build` turns into records.
//@ with ludex_author.h
//@ kinds LX_JSON
%token STRING SCALAR OPEN_OBJECT OPEN_ARRAY COLON COMMA.

text ::= value.  //@ node

value ::= STRING|SCALAR.
value ::= OPEN_OBJECT members_opt CLOSE_OBJECT.  //@ node object
value ::= OPEN_ARRAY values_opt CLOSE_ARRAY.     //@ node array

members_opt ::= .
members_opt ::= members.
members ::= member.
members ::= members COMMA member.
member ::= STRING COLON value.  //@ node

values_opt ::= .
values_opt ::= values.
values ::= value.
values ::= values COMMA value.
