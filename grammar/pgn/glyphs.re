// Glyphs: by their numbers, as the suffixes of a move, and as the symbols that books print.
/*!re2c
    <moves> "$" "0"* (digit | [1-9] digit | "1" digit digit | "2" [0-4] digit | "25" [0-5])  { GLYPH }  //@ "a glyph",
                                                                   //@ value lx_read_number(start + 1, end, UINT8_MAX)
    <moves> "N"                     { NOVELTY }  //@ "", value pgn_symbol(146)
    <moves> "!"                     { GLYPH }    //@ value 1
    <moves> "?"                     { GLYPH }    //@ value 2
    <moves> "!!"                    { GLYPH }    //@ value 3
    <moves> "??"                    { GLYPH }    //@ value 4
    <moves> "!?"                    { GLYPH }    //@ value 5
    <moves> "?!"                    { GLYPH }    //@ value 6
    <moves> "‼"                     { GLYPH }    //@ value pgn_symbol(3)
    <moves> "⁇"                     { GLYPH }    //@ value pgn_symbol(4)
    <moves> "⁉"                     { GLYPH }    //@ value pgn_symbol(5)
    <moves> "⁈"                     { GLYPH }    //@ value pgn_symbol(6)
    <moves> "□"                     { GLYPH }    //@ value pgn_symbol(7)
    <moves> "="                     { GLYPH }    //@ value pgn_symbol(10)
    <moves> "≈"                     { GLYPH }    //@ value pgn_symbol(10)
    <moves> "∞"                     { GLYPH }    //@ value pgn_symbol(13)
    <moves> "⩲" | "+" "/"? "="      { GLYPH }    //@ value pgn_symbol(14)
    <moves> "⩱" | "=" "/"? "+"      { GLYPH }    //@ value pgn_symbol(15)
    <moves> plus_minus | "+/" dash  { GLYPH }    //@ value pgn_symbol(16)
    <moves> "∓" | dash "/+"         { GLYPH }    //@ value pgn_symbol(17)
    <moves> "+" dash                { GLYPH }    //@ value pgn_symbol(18)
    <moves> dash "+"                { GLYPH }    //@ value pgn_symbol(19)
    <moves> "+" dash dash           { GLYPH }    //@ value pgn_symbol(20)
    <moves> "⨀" | "⊙" | "ʘ"         { GLYPH }    //@ value pgn_symbol(22)
    <moves> "○"                     { GLYPH }    //@ value pgn_symbol(26)
    <moves> "⟳" | "↻"               { GLYPH }    //@ value pgn_symbol(32)
    <moves> "↑"                     { GLYPH }    //@ value pgn_symbol(36)
    <moves> "→"                     { GLYPH }    //@ value pgn_symbol(40)
    <moves> "=" "/"? "∞" | "⯹"      { GLYPH }    //@ value pgn_symbol(44)
    <moves> "⇆" | "⇄"               { GLYPH }    //@ value pgn_symbol(132)
    <moves> "⊕" | "⨁"               { GLYPH }    //@ value pgn_symbol(138)
    <moves> "∆" | "Δ" | "△"         { GLYPH }    //@ value pgn_symbol(140)
    <moves> "∇" | "▽"               { GLYPH }    //@ value pgn_symbol(141)
    <moves> "⌓" | "≥"               { GLYPH }    //@ value pgn_symbol(142)
    <moves> "≤"                     { GLYPH }    //@ value pgn_symbol(143)
    <moves> "RR"                    { GLYPH }    //@ value pgn_symbol(145)
    <moves> "TN"                    { GLYPH }    //@ value pgn_symbol(146)
    <moves> "⊞"                     { GLYPH }    //@ value pgn_symbol(238)
    <moves> "⇔" | "↔"               { GLYPH }    //@ value pgn_symbol(239)
    <moves> "⇗" | "↗"               { GLYPH }    //@ value pgn_symbol(240)
    <moves> "⟫" | "≫"               { GLYPH }    //@ value pgn_symbol(241)
    <moves> "⟪" | "≪"               { GLYPH }    //@ value pgn_symbol(242)
    <moves> "✕"                     { GLYPH }    //@ value pgn_symbol(243)
    <moves> "⊥"                     { GLYPH }    //@ value pgn_symbol(244)
*/
