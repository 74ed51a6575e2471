/* What the library says about its notations, and parsers for them. */
#include "host.h"

enum { MOST_CANDIDATES = 64 };

static void put_option(const ludex_option *option)
{
    host_open_object(NULL);
    host_put_string("name", option->name);
    host_put_string("argument", option->argument);
    host_put_string("help", option->help);
    host_put_flag("long", option->from_file);
    host_close();
}

static void put_conversion(const ludex_conversion *conversion)
{
    host_open_object(NULL);
    host_put_string("to", conversion->to);
    host_put_string("help", conversion->help);
    host_put_flag("paragraphs", conversion->paragraphs);
    host_open_list("options");
    for (size_t i = 0; ludex_conversion_option(conversion, i); i++)
        put_option(ludex_conversion_option(conversion, i));
    host_close();
    host_close();
}

static void put_notation(const ludex_notation *notation)
{
    host_open_object(NULL);
    host_put_string("name", ludex_notation_name(notation));
    host_put_string("summary", ludex_notation_summary(notation));
    host_put_string("example", ludex_notation_example(notation));
    host_put_string("separator", ludex_notation_separator(notation, 0));
    host_put_flag("hasGames", ludex_notation_has_games(notation));
    host_open_list("options");
    for (size_t i = 0; ludex_notation_option(notation, i); i++)
        put_option(ludex_notation_option(notation, i));
    host_close();
    host_open_list("conversions");
    for (size_t i = 0; ludex_conversion_at(i); i++)
        if (strcmp(ludex_conversion_at(i)->from, ludex_notation_name(notation)) == 0)
            put_conversion(ludex_conversion_at(i));
    host_close();
    host_close();
}

FOR_HOST ludex_status js_list_notations(void)
{
    host_put_string("forGames", ludex_notation_name(ludex_notation_for_games(false)));
    host_put_string("forBareMoves", ludex_notation_name(ludex_notation_for_games(true)));
    host_open_list("notations");
    for (size_t i = 0; ludex_notation_at(i); i++)
        put_notation(ludex_notation_at(i));
    host_close();
    return LUDEX_OK;
}

ludex_status js_detect(const char *path, const char *text, size_t length)
{
    const ludex_notation *candidates[MOST_CANDIDATES] = {ludex_notation_for_file(path, text, length)};
    size_t count = 1;
    ludex_status status = LUDEX_OK;
    if (!candidates[0])
        status = ludex_notation_detect(text, length, candidates, MOST_CANDIDATES, &count, NULL);
    host_put_flag("certain", status == LUDEX_OK);
    host_open_list("candidates");
    for (size_t i = 0; i < count; i++)
        host_put_string(NULL, ludex_notation_name(candidates[i]));
    host_close();
    return status == LUDEX_INVALID ? LUDEX_OK : status;
}

static void *open_encoding(void *context, const char *name)
{
    (void)context;
    return (void *)host_open_encoding(name); /* NOLINT(performance-no-int-to-ptr): it is only a handle. */
}

static size_t decode_text(void *converter, const char *bytes, size_t length, char *space)
{
    return host_decode_text((uintptr_t)converter, bytes, length, space);
}

/* JavaScript keeps one decoder for each encoding. */
static void close_encoding(void *converter)
{
    (void)converter;
}

FOR_HOST ludex_status js_new_parser(size_t notation, bool builds)
{
    static const ludex_encodings encodings = {
        .size = sizeof encodings, .open = open_encoding, .close = close_encoding, .decode_text = decode_text};
    ludex_parser *parser;
    ludex_status status =
        (builds ? ludex_parser_new_builder : ludex_parser_new)(&parser, ludex_notation_at(notation), NULL);
    host_put_number("parser", (uintptr_t)parser);
    return status == LUDEX_OK ? ludex_parser_use_encodings(parser, &encodings) : status;
}
