/* From the paths on the command line to the files that they stand for. Small ones wait in a batch, so that
 * threads can work across them. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/input/inputs.h"
#include "io/reading/folder.h"
#include "io/reading/formats.h"

enum { MOST_WAITING = 2048, MOST_WAITING_BYTES = 1 << 20 };

/* Its name and any bytes lie in the pool. */
typedef struct waiting_file {
    size_t name, relative, bytes, length;
    bool is_member, is_packed;
} waiting_file;

typedef struct file_batch {
    cli_run *run;
    const ludex_notation *notation;
    io_bytes pool;
    size_t count, first; /* The files before `first` have been read. */
    bool is_in_file;     /* That one has begun. */
    uint64_t passed_over;
    waiting_file files[MOST_WAITING];
} file_batch;

static const ludex_notation *named_notation(const cli_run *run)
{
    return run->request->command->builds ? NULL : ludex_notation_find(cli_value(run->request, "notation"));
}

/* ---- One file at a time ---- */

/* A member that cannot be read costs only itself. */
static int account_for(cli_run *run, const ludex_file *file, int result)
{
    if (result != EXIT_TROUBLE || !file->is_member || run->stopped)
        return result;
    run->has_lost_member = true;
    return EXIT_VALID;
}

static int fail_to_read(cli_run *run, const ludex_file *file, const char *words)
{
    cli_output_flush_standard();
    return account_for(run, file, cli_complain("%s: %s", file->name, words));
}

static ludex_status read_waiting_bytes(void *context, char *buffer, size_t capacity, size_t *length)
{
    ludex_text *rest = context;
    *length = rest->length < capacity ? rest->length : capacity;
    memcpy(buffer, rest->data, *length);
    *rest = (ludex_text){rest->data + *length, rest->length - *length};
    return LUDEX_OK;
}

static int read_in_turn(cli_run *run, ludex_files *files, const ludex_file *file)
{
    ludex_source source = {.size = sizeof source};
    ludex_status status = ludex_files_source(files, &source);
    if (status != LUDEX_OK)
        return fail_to_read(run, file,
                            status == LUDEX_IO_ERROR ? ludex_files_error(files) : ludex_status_text(status));
    return account_for(run, file, cli_read_source(run, file, &source));
}

static int read_waiting_file(cli_run *run, const ludex_file *file)
{
    ludex_text rest = file->bytes;
    ludex_source source = {.size = sizeof source},
                 bytes = {.size = sizeof bytes, .context = &rest, .read = read_waiting_bytes};
    ludex_status status = file->is_packed ? ludex_source_open_stream(&source, &bytes, NULL)
                                          : ludex_source_open_file(&source, file->name, NULL);
    if (status != LUDEX_OK)
        return fail_to_read(run, file,
                            status == LUDEX_IO_ERROR ? strerror(errno) : ludex_status_text(status));
    return account_for(run, file, cli_read_source(run, file, &source));
}

/* ---- A batch ---- */

static ludex_file file_in(const file_batch *batch, size_t index)
{
    const waiting_file *file = &batch->files[batch->first + index];
    const char *pool = batch->pool.data;
    return (ludex_file){pool + file->name,
                        pool + file->relative,
                        file->is_member,
                        file->is_packed,
                        {file->is_packed ? pool + file->bytes : NULL, file->length}};
}

static bool read_small_file(const char *path, char *space, size_t room, size_t *length)
{
    sys_input input;
    bool is_whole = sys_open_input(&input, path) && input.regular && input.size < room &&
                    sys_read(&input, space, room, length) && *length == input.size;
    sys_close_input(&input);
    return is_whole;
}

/* Anything unusual is left to be read alone, where it is told apart and reported. */
static ludex_status load_file(void *context, size_t index, char *space, size_t room, size_t *length,
                              const char **name)
{
    const file_batch *batch = context;
    ludex_file file = file_in(batch, index);
    *name = file.name;
    if (file.is_packed && file.bytes.length <= room)
        memcpy(space, file.bytes.data, *length = file.bytes.length);
    else if (file.is_packed || !read_small_file(file.name, space, room, length))
        return LUDEX_UNSUPPORTED;
    size_t head = *length < CLI_HEAD_SIZE ? *length : CLI_HEAD_SIZE;
    return io_is_plain_text((const uint8_t *)space, *length) &&
                   (named_notation(batch->run) ||
                    ludex_notation_for_file(file.name, space, head) == batch->notation)
               ? LUDEX_OK
               : LUDEX_UNSUPPORTED;
}

static ludex_status begin_file(void *context, size_t index)
{
    file_batch *batch = context;
    ludex_file file = file_in(batch, index);
    batch->run->input_name = file.name;
    batch->is_in_file = true;
    return cli_begin_file(batch->run, &file) ? LUDEX_OK : LUDEX_END;
}

static ludex_status end_file(void *context, size_t index, const ludex_reader *reader)
{
    file_batch *batch = context;
    (void)index;
    batch->is_in_file = false;
    cli_warn_of_omission(batch->run, reader);
    cli_end_file(batch->run, true);
    cli_progress_count_file(batch->run->records);
    return batch->run->stopped ? LUDEX_END : LUDEX_OK;
}

/* Reads on from `first`, up to and with the first file that is unusual or that fails. */
static int run_batch(file_batch *batch)
{
    cli_run *run = batch->run;
    ludex_batch files = {sizeof files, batch, batch->count - batch->first, load_file, begin_file, end_file};
    ludex_job job = cli_job_of(run);
    size_t done;
    run->input_name = file_in(batch, 0).name;
    run->notation = batch->notation;
    ludex_parser *parser = cli_prepare_parser(run, run->input_name);
    if (!parser)
        return EXIT_TROUBLE;
    batch->is_in_file = false;
    ludex_status status = ludex_batch_run(&files, parser, &job, &done);
    ludex_parser_free(parser);
    batch->first += done;
    if (batch->first == batch->count || (run->stopped && !batch->is_in_file))
        return EXIT_VALID;
    ludex_file file = file_in(batch, 0);
    batch->first++;
    if (!batch->is_in_file)
        return read_waiting_file(run, &file);
    int result = cli_conclude(run, status, "");
    cli_end_file(run, result == EXIT_VALID);
    return account_for(run, &file, result);
}

static int empty_batch(file_batch *batch)
{
    int result = EXIT_VALID;
    while (batch->first < batch->count && !batch->run->stopped)
        result |= run_batch(batch);
    batch->first = batch->count = batch->pool.length = 0;
    return result;
}

static size_t add_to_pool(file_batch *batch, const char *bytes, size_t length)
{
    size_t start = batch->pool.length;
    if (!io_append(NULL, &batch->pool, bytes, length) && !batch->run->stopped) {
        batch->run->stopped = batch->run->failed = true;
        cli_complain("out of memory");
    }
    return start;
}

static int add_to_batch(file_batch *batch, const ludex_file *file, const ludex_notation *notation)
{
    bool is_full = batch->count == MOST_WAITING || batch->pool.length > MOST_WAITING_BYTES;
    int result = is_full || notation != batch->notation ? empty_batch(batch) : EXIT_VALID;
    size_t name = add_to_pool(batch, file->name, strlen(file->name) + 1);
    batch->notation = notation;
    batch->files[batch->count++] = (waiting_file){name,
                                                  name + strlen(file->name) - strlen(file->relative),
                                                  add_to_pool(batch, file->bytes.data, file->bytes.length),
                                                  file->bytes.length,
                                                  file->is_member,
                                                  file->is_packed};
    return result;
}

/* The notation with which the file can wait in a batch, or NULL. */
static const ludex_notation *batch_notation(const cli_run *run, const ludex_file *file)
{
    const cli_request *request = run->request;
    const char *existing = cli_value(request, "existing");
    ludex_text extension;
    const ludex_notation *notation =
        cli_find(request, "notation") ? named_notation(run) : ludex_notation_for_path(file->name);
    bool needs_own_setting = run->in_place || run->ranged || (existing && strcmp(existing, "append") == 0);
    bool is_plain = (!file->is_packed || file->bytes.data) && !ludex_path_compression(file->name, &extension);
    return notation && is_plain && !needs_own_setting && cli_command_reads(request->command, notation)
               ? notation
               : NULL;
}

/* ---- Paths ---- */

/* Whether a name that no file has was more likely meant as a record. */
static bool looks_like_record(const char *path)
{
    if (ludex_notation_for_path(path))
        return false;
    for (size_t i = 0; ludex_notation_at(i); i++)
        if (ludex_check(ludex_notation_at(i), path, strlen(path)) == LUDEX_OK)
            return true;
    return !strchr(SYS_SEPARATORS, *path ? path[strlen(path) - 1] : ' ') &&
           (strpbrk(path, " '\"[(+,;") || !strchr(path, '.'));
}

static int fail_to_open(file_batch *batch, const char *path, ludex_status status)
{
    int cause = errno;
    bool missing = status == LUDEX_IO_ERROR && (cause == ENOENT || cause == ENAMETOOLONG || cause == EINVAL);
    empty_batch(batch);
    cli_output_flush_standard();
    if (batch->run->stopped)
        return EXIT_TROUBLE;
    return cli_complain("%s: %s%s", path ? path : "<stdin>",
                        status == LUDEX_IO_ERROR ? strerror(cause) : ludex_status_text(status),
                        missing && path && looks_like_record(path)
                            ? "; if this is a record and not a file's name, put -e before it"
                            : "");
}

static bool suits_command(const cli_request *request, const ludex_file *file)
{
    return !file->is_member || (!request->command->builds &&
                                (cli_find(request, "notation") ||
                                 cli_command_reads(request->command, ludex_notation_for_path(file->name))));
}

/* Says why, and stops the run, if the path is more than one plain file where only that will do. */
static bool is_refused(cli_run *run, const char *path, const ludex_file *file)
{
    if (run->ranged && (file->is_member || file->is_packed))
        cli_complain(
            "%s: a range needs a plain file or a zstd file of many frames, not a folder or another archive",
            path);
    else if (run->in_place && file->is_packed && cli_is_read_from(cli_value(run->request, "output"), path))
        cli_complain("%s is an archive, and this would destroy it; choose another name for -o", path);
    else
        return false;
    return run->stopped = true;
}

static int read_files_of(file_batch *batch, ludex_files *files, const char *path)
{
    cli_run *run = batch->run;
    const ludex_file *file;
    bool has_any = false;
    int result = EXIT_VALID;
    for (ludex_status status; !run->stopped && (status = ludex_files_next(files, &file)) != LUDEX_END;) {
        if (is_refused(run, path, file))
            return EXIT_TROUBLE;
        if (status == LUDEX_OK && !suits_command(run->request, file)) {
            batch->passed_over++;
            continue;
        }
        const ludex_notation *notation =
            status == LUDEX_OK && file->is_member ? batch_notation(run, file) : NULL;
        has_any = true;
        result |= notation ? add_to_batch(batch, file, notation) : empty_batch(batch);
        if (!notation && !run->stopped) {
            result |= status == LUDEX_OK ? read_in_turn(run, files, file)
                                         : fail_to_read(run, file, ludex_files_error(files));
            cli_progress_count_file(run->records);
        }
    }
    batch->passed_over += ludex_files_passed_over(files);
    return has_any || run->stopped
               ? result
               : cli_complain("%s: there is nothing in it that %s reads", path, run->request->command->name);
}

static int read_path(file_batch *batch, const char *argument)
{
    cli_run *run = batch->run;
    const char *path = strcmp(argument, "-") == 0 ? NULL : argument;
    sys_entry kind = path ? sys_kind_of(path) : SYS_OTHER_ENTRY;
    const ludex_file lone = {.name = argument, .relative = io_last_name(argument)};
    if (kind == SYS_PLAIN_FILE && run->request->file_count > 1 && ludex_notation_for_path(path) &&
        batch_notation(run, &lone))
        return add_to_batch(batch, &lone, batch_notation(run, &lone));
    /* Opening a pipe may wait. */
    int result = kind == SYS_OTHER_ENTRY ? empty_batch(batch) : EXIT_VALID;
    ludex_files *files;
    ludex_status status = ludex_files_open(&files, path, named_notation(run), NULL);
    if (status != LUDEX_OK)
        return fail_to_open(batch, path, status);
    ludex_files_avoid(files, run->folder ? cli_value(run->request, "output") : NULL);
    result |= read_files_of(batch, files, argument);
    ludex_files_close(files);
    return result;
}

int cli_read_files(cli_run *run)
{
    static file_batch batch;
    const cli_request *request = run->request;
    batch.run = run;
    cli_progress_begin(NULL);
    int result = request->file_count ? EXIT_VALID : read_path(&batch, "-");
    for (size_t i = 0; i < request->file_count && !run->stopped; i++)
        result |= read_path(&batch, request->files[i]);
    result |= empty_batch(&batch);
    io_free_bytes(NULL, &batch.pool);
    batch.run = NULL;
    cli_progress_clear();
    cli_output_flush_standard();
    if (batch.passed_over)
        cli_complain("passed over %" PRIu64 " file%s: hidden, or without an extension that this reads",
                     batch.passed_over, cli_plural(batch.passed_over));
    return result;
}
