/* Which notation an input is read as. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

enum { MOST_CANDIDATES = 32, LIST_ROOM = 512 };

static const char *list_notations(char list[LIST_ROOM], const ludex_notation *const *some, size_t count)
{
    size_t length = 0;
    for (size_t i = 0; (count ? i < count : ludex_notation_at(i) != NULL) && length < LIST_ROOM; i++)
        length += (size_t)snprintf(list + length, LIST_ROOM - length, "%s%s", i ? ", " : "",
                                   ludex_notation_name(count ? some[i] : ludex_notation_at(i)));
    return list;
}

bool cli_command_reads(const cli_command *command, const ludex_notation *notation)
{
    if (command->notation)
        return notation == ludex_notation_find(command->notation);
    return !command->reads_games || ludex_notation_has_games(notation);
}

static void refuse_notation(const cli_command *command, const ludex_notation *refused)
{
    const ludex_notation *read[MOST_CANDIDATES], *notation;
    size_t count = 0;
    char list[LIST_ROOM];
    for (size_t i = 0; (notation = ludex_notation_at(i)) && count < MOST_CANDIDATES; i++)
        if (cli_command_reads(command, notation))
            read[count++] = notation;
    cli_complain("%s reads %s%s%s, not %s", command->name,
                 count > 1 ? list_notations(list, read, count - 1) : "", count > 1 ? " or " : "",
                 count ? ludex_notation_name(read[count - 1]) : "nothing", ludex_notation_name(refused));
}

/* Two lines with as many commas or tabs, of which the first starts with a column's name. */
static bool looks_like_table(ludex_text head)
{
    size_t separators[2] = {0, 0}, line = 0;
    bool quoted = false;
    for (size_t i = 0; i < head.length && line < 2; i++) {
        quoted ^= head.data[i] == '"';
        separators[line] += !quoted && (head.data[i] == ',' || head.data[i] == '\t');
        line += !quoted && head.data[i] == '\n';
    }
    return separators[0] && separators[0] == separators[1] && !isdigit((unsigned char)*head.data);
}

static const ludex_notation *detect_notation(const cli_request *request, const char *name, ludex_text head)
{
    const cli_command *command = request->command;
    const ludex_notation *candidates[MOST_CANDIDATES];
    size_t count;
    char list[LIST_ROOM];
    ludex_status status =
        ludex_notation_detect(head.data, head.length, candidates, MOST_CANDIDATES, &count, NULL);
    if (status == LUDEX_OK && cli_command_reads(command, candidates[0]))
        return candidates[0];
    const ludex_notation *assumed = command->reads_games ? ludex_notation_for_games(cli_find(request, "text"))
                                                         : ludex_notation_find(command->notation);
    if (status == LUDEX_NO_MEMORY)
        cli_complain("out of memory");
    else if (assumed)
        return assumed;
    else if (looks_like_table(head))
        cli_complain(
            "%s: cannot tell the notation; this looks like a table, such as CSV, so cut out the column "
            "of records first, or choose with -n from: %s",
            name, list_notations(list, NULL, 0));
    else
        cli_complain("%s: cannot tell the notation; choose with -n from: %s", name,
                     list_notations(list, candidates, count));
    return NULL;
}

bool cli_can_choose_notation(const cli_request *request, const char *path, ludex_text head)
{
    const ludex_notation *candidate;
    size_t count;
    if (cli_find(request, "notation") || ludex_notation_for_path(path) || request->command->notation)
        return true;
    return head.data[head.length - 1] == '\n' &&
           ludex_notation_detect(head.data, head.length, &candidate, 1, &count, NULL) == LUDEX_OK;
}

const ludex_notation *cli_choose_notation(const cli_request *request, const char *name, const char *path,
                                          ludex_text head)
{
    const char *named = cli_value(request, "notation");
    const ludex_notation *notation =
        named ? ludex_notation_find(named) : ludex_notation_for_file(path, head.data, head.length);
    char list[LIST_ROOM];
    if (!notation && !named)
        return detect_notation(request, name, head);
    if (!notation)
        cli_complain("there is no notation \"%s\"; there are: %s", named, list_notations(list, NULL, 0));
    else if (cli_command_reads(request->command, notation))
        return notation;
    else
        refuse_notation(request->command, notation);
    return NULL;
}
