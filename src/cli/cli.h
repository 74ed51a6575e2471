/* The command: what was asked, the run that carries it out, and what each subcommand supplies. */
#ifndef LUDEX_CLI_H
#define LUDEX_CLI_H

#include "cli/output/messages.h"
#include "cli/output/output.h"

typedef struct cli_setting {
    const ludex_option *option;
    const char *value; /* NULL for a flag. */
} cli_setting;

typedef struct cli_request {
    const struct cli_command *command;
    const char **files;
    size_t file_count;
    cli_setting *settings; /* Every option, in the order given. */
    size_t setting_count;
} cli_request;

enum { CLI_MAX_THREADS = 256, CLI_MOST_ADVICE = 8 };

typedef struct cli_rejects cli_rejects;
typedef struct cli_folder cli_folder;

typedef struct cli_run {
    const cli_request *request;
    cli_output *output;    /* With a folder, that of the input in hand. */
    cli_folder *folder;    /* NULL unless -o names one. */
    const char *extension; /* Of the files there, unless it is the name of the notation written. */
    bool is_adding;        /* The output already holds what comes before the first record. */
    cli_rejects *rejects;
    bool in_place;               /* The output replaces an input. */
    bool reads_output;           /* The input in hand is that one. */
    bool is_prepared;            /* The output has taken that input's encoding and compression. */
    const char *output_encoding; /* For the records that keep none of their own, or NULL. */
    /* What the command makes of the input in hand, as its `configure` says; and what the output holds so far.
     */
    const ludex_notation *writes, *output_notation;
    bool has_assumed;                    /* The user has been told of an encoding that was assumed. */
    const char *doubt;                   /* Why that could lose something, or NULL. */
    const char *advice[CLI_MOST_ADVICE]; /* What has been shown. */
    const char *separator;               /* What cli_deliver_line writes between two records, or NULL. */
    const char *input_name;
    const ludex_notation *notation;
    unsigned threads;
    bool ranged;        /* Only the bytes from `start` to `end` are read. */
    bool shows_offsets; /* So a range of an archive must know how much text came before it. */
    uint64_t start, end, chunk_size;
    uint64_t records, invalid, warnings;
    uint64_t written;     /* To this output. */
    bool has_written;     /* To an earlier one. */
    bool has_lost_member; /* A file of a folder or an archive has failed, and the user has been told. */
    bool stopped;         /* Read no further input. */
    bool failed;          /* The command has said why. */
    ludex_form form;      /* What cli_write_form writes. */
    void *state;          /* The command's own. */
} cli_run;

typedef struct cli_command {
    const char *name, *summary, *examples;
    const ludex_option *options; /* The command's own options, ended by a zeroed one. */
    /* Gives further options, which the library declares, by index from 0, and NULL past the last. */
    const ludex_option *(*option_at)(size_t index);
    const char *notation;   /* The only one that it reads, or NULL. */
    bool reads_games;       /* It reads only notations of games. */
    bool in_sequence;       /* A record depends on those before it: one thread, and stop at an error. */
    bool draws;             /* It alone takes the options of pictures. */
    bool builds;            /* Reads JSON values, and makes records of the notation from them. */
    bool sums_up;           /* It has one output for all its inputs. */
    bool rewrites;          /* Says how many records it left out. */
    bool keeps_everything;  /* Its output may replace its input. */
    bool hides_warnings;    /* They are about a text of which it keeps only the moves. */
    bool reports_in_output; /* Gets invalid records too, and shows their diagnostics itself. */

    /* All are optional. Those that return an exit status have said why if it is not 0. */
    int (*begin)(cli_run *run);
    /* Runs for each input, before the user's options are set. */
    int (*configure)(cli_run *run, ludex_parser *parser);
    /* As in ludex_job. `work` gets valid records only; LUDEX_INVALID from it does not stop the run. */
    ludex_status (*work)(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output);
    ludex_status (*deliver)(cli_run *run, ludex_record *record, ludex_text output);
    /* With a folder for the output: writes what follows the last record of an input. */
    void (*end_file)(cli_run *run, bool complete);
    /* Writes what follows the last record, and frees `state`. */
    void (*end)(cli_run *run, bool complete);

    /* For a command that reads no records. It takes its own options only. */
    int (*run_instead)(const cli_request *request);
} cli_command;

/* commands.c: the list ends with NULL. */
extern const cli_command *const cli_commands[];

/* arguments.c */
extern const ludex_option cli_common_options[];
/* Returns false after saying what is wrong. */
bool cli_read_arguments(cli_request *request, char **arguments, size_t count);
/* The last setting of that option, or NULL. */
const cli_setting *cli_find(const cli_request *request, const char *name);
const char *cli_value(const cli_request *request, const char *name);
bool cli_is_for_parser(const cli_request *request, const ludex_option *option);
/* False for an option of pictures, unless the command draws. */
bool cli_takes(const cli_command *command, const ludex_option *of_notation);
/* The letter of a common option's short form, or '\0'. */
char cli_short_form(const ludex_option *option);
/* Reads a whole number with an optional K, M or G, up to `end`. */
bool cli_read_size(const char *text, const char *end, uint64_t *size);
/* Reads such a number, from 1, if the option is given. Returns false after saying what is wrong. */
bool cli_read_positive(const cli_request *request, const char *name, uint64_t *number);

/* A terminated copy to free, or NULL. */
char *cli_copy_text(ludex_text text);

/* help.c */
void cli_show_overview(cli_output *out);
void cli_show_help(cli_output *out, const cli_command *command);

/* guards.c. A path of NULL or "-" is standard output. */
/* Returns false after saying what an output would destroy. */
bool cli_outputs_are_safe(cli_run *run);
bool cli_is_an_input(const cli_request *request, const char *path);
bool cli_is_read_from(const char *output_path, const char *input_path);
/* Whether its value is a file that the run reads or writes beside its inputs and its main output. */
bool cli_names_other_file(const ludex_option *option);
bool cli_outputs_clash(const char *path, const char *other_path);

/* destination.c: those that return false have said why. */
/* `written` is NULL for an output that is in no notation. */
bool cli_name_suits(const char *path, const ludex_notation *written);
bool cli_may_follow(const char *input_name, const ludex_notation *notation, const ludex_notation *earlier);
/* For each input, once its parser is set up. A path of NULL is standard input. */
bool cli_prepare_destination(cli_run *run, const char *input_path, ludex_parser *parser);
/* Has the record's later writes suit the output. */
ludex_status cli_aim_record(const cli_run *run, ludex_record *record);

/* rejects.c: it opens and closes as an output does. */
cli_rejects *cli_rejects_open(const char *path, bool adding);
bool cli_rejects_close(cli_rejects *rejects, bool keep);
cli_output *cli_rejects_output(const cli_rejects *rejects);
/* Takes over a parser that is set up as the input's own. The notation is NULL if the input is JSON. */
void cli_rejects_begin_input(cli_rejects *rejects, const char *name, ludex_parser *parser,
                             const ludex_notation *notation);
/* For ludex_reader_keep_oversized. */
void cli_reject_part(void *context, ludex_text part);
void cli_reject(cli_rejects *rejects, const ludex_record *record);

/* folder.c: -o DIR/. */
bool cli_names_folder(const char *path);
/* Returns false after saying why. */
bool cli_open_folder(cli_run *run);
void cli_close_folder(cli_run *run);

/* run.c */
int cli_execute(const cli_request *request);

/* files.c and inputs.c: these return 0, or 2 after saying why. A fault that the next input would repeat stops
 * the run. */
int cli_read_files(cli_run *run);
int cli_read_text(cli_run *run, const char *text);
/* The name of a record's input, also in `work`. */
const char *cli_file_of(const cli_run *run, const ludex_record *record);
/* Shows a record's diagnostics, after the output that came before. */
void cli_report_record(cli_run *run, ludex_record *record);

/* choose_notation.c */
bool cli_command_reads(const cli_command *command, const ludex_notation *notation);
/* Returns NULL after saying why. */
const ludex_notation *cli_choose_notation(const cli_request *request, const char *name, const char *path,
                                          ludex_text head);
/* Whether these first bytes of an input are enough to choose its notation. */
bool cli_can_choose_notation(const cli_request *request, const char *path, ludex_text head);

/* settings.c: these return NULL or an exit status after saying why. */
int cli_set_option(ludex_parser *parser, const char *name, const char *value);
/* Says why an option was refused, if it was, and returns the exit status. */
int cli_report_setting(ludex_status status, const char *error);
/* The same for an option whose value was read from that file. */
int cli_report_file_setting(const char *path, ludex_status status, const char *error);
int cli_set_options(const cli_request *request, ludex_parser *parser);
/* The text of a file that an option names. The caller frees it. */
char *cli_read_whole_file(const char *path);

/* writing.c: `configure`, `work` and `deliver` for a command that writes one form of each record. */
int cli_configure_canonical(cli_run *run, ludex_parser *parser);
ludex_status cli_write_form(cli_run *run, unsigned thread, ludex_record *record, ludex_text *output);
ludex_status cli_deliver_line(cli_run *run, ludex_record *record, ludex_text output);

#endif
