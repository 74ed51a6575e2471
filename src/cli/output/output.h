/* Where results go: standard output, or a file that is replaced only once all of it is written. */
#ifndef LUDEX_CLI_OUTPUT_H
#define LUDEX_CLI_OUTPUT_H

#include "io/codecs/codecs.h"
#include "system/system.h"

#ifdef __MINGW32__
#define CLI_PRINTF(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#else
#define CLI_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))
#endif

typedef struct cli_output cli_output;

/* NULL or "-" is standard output. */
bool cli_find_output(sys_target *target, const char *path);
/* The same names; .zst, .gz and .bz2 compress. The path must outlive the output. Returns NULL after saying
 * why. */
cli_output *cli_output_open(const char *path);
/* For a file that is also an input: a failure must leave it whole. */
void cli_output_holds_only_copy(cli_output *out);
/* For a file that replaces nothing: closing it does not wait for the disk. */
void cli_output_is_one_of_many(cli_output *out);
/* Call this first, to add to a file instead of replacing it. */
void cli_output_keep_old_contents(cli_output *out);

/* Call these first too. The codec, or NULL, overrules the name. The mark is one that ludex_reader_mark gave:
 * the output starts with it, and is in its encoding. That returns false after saying why it cannot be. */
void cli_output_compress(cli_output *out, const io_codec *codec);
bool cli_output_mark(cli_output *out, const char *mark);
/* For a caller that has said why the output must not be kept. */
void cli_output_give_up(cli_output *out);

/* The first failure is reported at once, and later writes do nothing. */
void cli_put_bytes(cli_output *out, const void *bytes, size_t length);
void cli_put(cli_output *out, const char *string);
void cli_put_number(cli_output *out, uint64_t number);
CLI_PRINTF(2) void cli_put_format(cli_output *out, const char *format, ...);
bool cli_output_failed(const cli_output *out);

/* Sends on what is written, unless it goes to a file that is not in place yet. Accepts NULL. */
void cli_output_flush(cli_output *out);
/* Call this before a message, so that it appears after the results that precede it. */
void cli_output_flush_standard(void);

/* Frees the output. A file takes the new contents if `keep` and nothing failed; otherwise it stays as it
 * was. False if anything failed. Accepts NULL. */
bool cli_output_close(cli_output *out, bool keep);

/* For the handler of a fatal signal: removes unfinished files and the line of progress. */
void cli_end_by_signal(void);
/* Has it call this too, for files that others write. */
void cli_on_fatal_signal(void (*cleanup)(void));

#endif
