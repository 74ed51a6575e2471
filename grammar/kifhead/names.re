/* Whether a text would read back as a header's name. */
bool kif_is_name(ludex_text name)
{
    LX_SCAN_TEXT(name);
    /*!local:re2c
        (blank | [#*&] | play | "手数" ("-" | "=" | "＝")) rest     { return false; }
        "変化" | (black | white) "の" ("持駒" | "持ち駒" | "手駒")  { return false; }
        name { return cursor == limit; }
        *    { return false; }
        $    { return false; }
    */
}
