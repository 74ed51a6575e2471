//@ notation "a roll of dice" 3d6+2
roll ::= count D sides bonuses.
count ::= .
count ::= NUMBER.
sides ::= NUMBER.
bonuses ::= .
bonuses ::= bonuses SIGN NUMBER.
