#include "cli/output/messages.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/terminal.h"

enum { WARNINGS_SHOWN = 20, MOST_CODES = 256 };

typedef struct warning_tally {
    const char *code;
    uint64_t seen, shown;
} warning_tally;

static warning_tally tallies[MOST_CODES];

/* A message is made in parts, but should reach the terminal in one write. */
static struct {
    char text[16 << 10];
    size_t length;
} pending;

CLI_PRINTF(1) static void say(const char *format, ...)
{
    size_t room = sizeof pending.text - pending.length;
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(pending.text + pending.length, room, format, arguments);
    va_end(arguments);
    pending.length += length < room ? length : room - 1;
}

static void send_message(void)
{
    sys_write(SYS_STANDARD_ERROR, pending.text, pending.length);
    pending.length = 0;
}

const char *cli_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static const char *paint(const char *escape)
{
    static int coloured = -1;
    if (coloured < 0) {
        const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
        coloured = sys_is_terminal(SYS_STANDARD_ERROR) && !(refusal && *refusal) &&
                   !(terminal && strcmp(terminal, "dumb") == 0);
    }
    return coloured ? escape : "";
}

#define BOLD paint("\033[1m")
#define RED paint("\033[1;31m")
#define YELLOW paint("\033[1;33m")
#define CYAN paint("\033[1;36m")
#define PLAIN paint("\033[0m")

/* Replaces control characters, which file names and arguments can hold. */
static void say_harmless(const char *text, const char *end)
{
    while (text < end) {
        uint32_t character;
        size_t length = cli_read_character(text, end, &character);
        if (cli_is_control(character))
            say("?");
        else
            say("%.*s", (int)length, text);
        text += length;
    }
}

/* The library says "the option `dialect=2026`" where a user of the command writes --dialect 2026. */
static void say_with_flags(const char *words)
{
    static const char opening[] = "the option `";
    for (const char *found; (found = strstr(words, opening));) {
        const char *name = found + strlen(opening), *name_end = name + strcspn(name, "=`"),
                   *end = strchr(name, '`');
        if (!end)
            break;
        say_harmless(words, found);
        say("--");
        say_harmless(name, name_end);
        if (name_end < end) {
            say(" ");
            say_harmless(name_end + 1, end);
        }
        words = end + 1;
    }
    say_harmless(words, words + strlen(words));
    say("\n");
}

int cli_complain(const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_progress_clear();
    say("ludex: ");
    say_with_flags(message);
    send_message();
    return EXIT_TROUBLE;
}

/* Returns the tally of a code, or the first unused one. */
static warning_tally *find_tally(const char *code)
{
    warning_tally *tally = tallies;
    while (tally < tallies + MOST_CODES - 1 && tally->code && tally->code != code &&
           strcmp(tally->code, code) != 0)
        tally++;
    return tally;
}

void cli_show_diagnostic(const char *file, const ludex_diagnostic *diagnostic)
{
    bool error = diagnostic->severity == LUDEX_ERROR;
    const char *colour = error ? RED : YELLOW;
    cli_progress_clear();
    say("%s", BOLD);
    say_harmless(file, file + strlen(file));
    say(":%" PRIu64 ":%" PRIu64 ": %s%s:%s %s [%s]\n", diagnostic->line, diagnostic->column, colour,
        error ? "error" : "warning", PLAIN, diagnostic->message, diagnostic->code);
    if (*diagnostic->excerpt) {
        say("    %s\n    %*s%s^", diagnostic->excerpt, (int)diagnostic->caret, "", colour);
        for (size_t i = 1; i < diagnostic->width; i++)
            say("~");
        say("%s\n", PLAIN);
    }
    if (diagnostic->hint) {
        say("    %shint:%s ", CYAN, PLAIN);
        say_with_flags(diagnostic->hint);
    }
    send_message();
}

uint64_t cli_show_diagnostics(const char *file, ludex_record *record, void (*before_each)(void))
{
    uint64_t warnings = 0, repeats;
    warning_tally *tally = tallies;
    const char *code;
    for (size_t i = 0; (code = ludex_record_code(record, i, &repeats)); i++) {
        tally = tally->code == code ? tally : find_tally(code);
        if (tally->shown < WARNINGS_SHOWN) {
            const ludex_diagnostic *diagnostic = ludex_record_diagnostic(record, i);
            before_each();
            cli_show_diagnostic(file, diagnostic);
            if (diagnostic->severity != LUDEX_WARNING)
                continue;
            tally->code = code;
            tally->shown++;
        }
        tally->seen += 1 + repeats;
        warnings += 1 + repeats;
    }
    return warnings;
}

void cli_show_hidden_warnings(void)
{
    for (const warning_tally *tally = tallies; tally < tallies + MOST_CODES && tally->code; tally++) {
        uint64_t hidden = tally->seen - tally->shown;
        if (hidden)
            cli_complain("%" PRIu64 " more warning%s not shown [%s]", hidden, cli_plural(hidden),
                         tally->code);
    }
}
