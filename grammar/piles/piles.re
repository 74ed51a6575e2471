// The tokens of PILES. Chains, exclusions and the list forms each have their own rules.
/*!include:re2c "../common/ascii.re" */
/*!re2c
    blank = [ \t];
    word  = letter (letter | digit)*;
    side  = [NESWIROLneswirol0-5];

    // A number is from 1 to 2147483647, and may have leading zeros. A record may mention 1,000,000 pieces.
    number = digit+;

    // The start of the text decides which rules read it.
    <start> "" / blank* "(" blank* "-" => group  { }
    <start> "" / blank* "(" => round_lists       { }
    <start> "" / blank* "[" => square_lists      { }
    <start> "" => group                          { }

    // At the start of a group, a "-" or a "!" opens an exclusion.
    <group> "-" => exclusion  { FIRST_DASH }
    <group> "!" => exclusion  { BANG }        //@ "\"!\""
    <chain> "-"               { DASH }
    <chain> "!"               { BANG }

    <group, chain> number => chain  { NUMBER }   //@ "a piece number", call piles_number
    <group, chain> "(" blank* "-"   { BRANCH }   //@ "a branch", call lx_nest(scanner, end) ? token : LX_STOP
    <group, chain> ")"              { CLOSE }    //@ "\")\"", call (scanner->depth -= scanner->depth > 0, token)
    <group, chain> "@" number       { CLOSURE }  //@ "a closure", call piles_check_closure(scanner, end) ? token : LX_STOP
    <group, chain> "[" side "]"     { HINT }     //@ "a side hint"

    // A range has no blanks around its colon.
    <group, chain> ":" / digit       { COLON }  //@ ""
    <group, chain> blank+ @from ":"  { }        //@ refused

    <group, chain> 'all' => exclusion                       { ALL }      //@ "a keyword"
    <group, chain> 'center' | 'ring' "0"+ => chain          { KEYWORD }  //@ "a keyword", leaf center, call piles_keyword
    <group, chain> 'boundary' | 'border' | 'edge' => chain  { KEYWORD }  //@ leaf boundary, call piles_keyword
    <group, chain> 'inner' => chain                         { KEYWORD }  //@ leaf inner, call piles_keyword
    <group, chain> 'ring' number => chain                   { KEYWORD }  //@ leaf ring, call piles_keyword
    <group, chain> ('r' | 'row') number => chain            { KEYWORD }  //@ leaf row, call piles_keyword
    <group, chain> ('c' | 'col') number => chain            { KEYWORD }  //@ leaf column, call piles_keyword

    // Blanks may follow an exclusion, but not stand within it.
    <exclusion> number                   { EXCLUDED }   //@ "a piece number", call piles_number
    <exclusion> "-"                      { NEXT_DASH }
    <exclusion> "!"                      { NEXT_BANG }
    <exclusion> blank+ / ([-!] | digit)  { }            //@ refused

    <group, chain, exclusion> [,.] => group  { SEPARATOR }  //@ "\",\""

    <round_lists, square_lists> number  { NUMBER }        //@ call piles_number
    <round_lists, square_lists> ","     { COMMA }
    <round_lists, square_lists> "("     { OPEN }
    <round_lists, square_lists> ")"     { CLOSE }
    <round_lists, square_lists> "["     { OPEN_SQUARE }
    <round_lists, square_lists> "]"     { CLOSE_SQUARE }

    <group, chain, exclusion, round_lists, square_lists> blank+  { }
    <group, chain, exclusion, round_lists, square_lists> word    { }  //@ refused
*/
