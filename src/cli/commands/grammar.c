/* Prints the syntaxes that the build made from the notations' .y and .re files. */
#include <string.h>

#include "cli/cli.h"

/* Each row has a notation's name, its EBNF and its SVG. A row of NULLs ends a table. */
enum { SYNTAX_NAME, SYNTAX_EBNF, SYNTAX_SVG };
extern const char *const cli_built_in_syntaxes[][3], *const cli_added_syntaxes[][3];

static const char *find_syntax(const char *const table[][3], const char *name, int column)
{
    for (size_t i = 0; table[i][SYNTAX_NAME]; i++)
        if (strcmp(table[i][SYNTAX_NAME], name) == 0)
            return table[i][column];
    return NULL;
}

static int print_grammar(const cli_request *request)
{
    if (!cli_find(request, "notation"))
        return cli_complain("grammar needs -n NAME; ludex notations lists them");
    const char *name = ludex_notation_name(cli_choose_notation(request, NULL, NULL, (ludex_text){0}));
    if (!name)
        return EXIT_TROUBLE;
    int column = cli_find(request, "svg") ? SYNTAX_SVG : SYNTAX_EBNF;
    const char *syntax = find_syntax(cli_built_in_syntaxes, name, column);
    if (!syntax && !(syntax = find_syntax(cli_added_syntaxes, name, column)))
        return cli_complain("this build was not given the grammar of %s", name);
    cli_output *out = cli_output_open(cli_value(request, "output"));
    if (out)
        cli_put(out, syntax);
    return out && cli_output_close(out, true) ? EXIT_VALID : EXIT_TROUBLE;
}

const cli_command cli_grammar = {
    .name = "grammar",
    .summary = "print a notation's syntax as EBNF, or as railroad diagrams",
    .examples = "  ludex grammar -n hand\n"
                "  ludex grammar -n piles --svg -o piles.svg\n",
    .options = (const ludex_option[]){{"notation", "NAME", "the notation to show", false},
                                      {"svg", NULL, "draw railroad diagrams instead", false},
                                      {"output", "FILE", "write to FILE", false},
                                      {0}},
    .run_instead = print_grammar,
};
