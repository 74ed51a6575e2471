/* Everything that goes to standard error: complaints, diagnostics and progress. */
#ifndef LUDEX_CLI_MESSAGES_H
#define LUDEX_CLI_MESSAGES_H

#include "cli/output/output.h"

enum { EXIT_VALID = 0, EXIT_INVALID = 1, EXIT_TROUBLE = 2 };

/* Prints "ludex: " and a line, with control characters made harmless. Returns exit status 2. */
CLI_PRINTF(1) int cli_complain(const char *format, ...);
/* Shows a record's diagnostics. After 20 warnings of one code, the rest are only counted.
 * Returns how many warnings the record has, shown or not. */
uint64_t cli_show_diagnostics(const char *file, ludex_record *record, void (*before_each)(void));
void cli_show_diagnostic(const char *file, const ludex_diagnostic *diagnostic);
void cli_show_hidden_warnings(void);

const char *cli_plural(uint64_t count);

/* On a terminal, keeps a line up to date once an input has taken a while. */
void cli_progress_begin(const ludex_source *source);
void cli_progress_update(uint64_t records, uint64_t offset);
/* The same for a run through many files. */
void cli_progress_count_file(uint64_t records);
/* Removes that line. Safe in a signal handler. */
void cli_progress_clear(void);

#endif
