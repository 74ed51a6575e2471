/* Any path as one source, for a reader that goes through all the files of its parser's notation. */
#include <errno.h>

#include "io/reading/files.h"
#include "io/reading/folder.h"

typedef struct file_series {
    ludex_allocator allocator;
    ludex_files *files;
    const ludex_file *file;
    ludex_source source;  /* Of that file, if it has no failure. */
    ludex_status failure; /* Which its reading gives. */
} file_series;

static void close_current(file_series *series)
{
    if (series->source.close)
        series->source.close(series->source.context);
    series->source = (ludex_source){.size = sizeof series->source};
}

static ludex_status go_to_next_file(void *context, const ludex_notation *notation, const char **name)
{
    file_series *series = context;
    close_current(series);
    io_choose_files(series->files, notation);
    series->failure = ludex_files_next(series->files, &series->file);
    if (series->failure == LUDEX_END)
        return LUDEX_END;
    if (series->failure == LUDEX_OK)
        series->failure = ludex_files_source(series->files, &series->source);
    *name = series->file->name;
    return LUDEX_OK;
}

static ludex_status read_current(void *context, char *buffer, size_t capacity, size_t *length)
{
    const file_series *series = context;
    *length = 0;
    if (!series->source.read)
        return series->failure == LUDEX_END ? LUDEX_OK : series->failure;
    return series->source.read(series->source.context, buffer, capacity, length);
}

static const char *describe_current_failure(void *context)
{
    const file_series *series = context;
    return series->source.error ? series->source.error(series->source.context)
                                : ludex_files_error(series->files);
}

static void close_series(void *context)
{
    file_series *series = context;
    ludex_allocator allocator = series->allocator;
    close_current(series);
    ludex_files_close(series->files);
    io_release(&allocator, series, sizeof *series);
}

static ludex_status open_series(ludex_source *source, const char *path, const ludex_allocator *allocator)
{
    file_series *series = io_allocate(allocator, sizeof *series);
    if (!series)
        return LUDEX_NO_MEMORY;
    *series = (file_series){.allocator = io_allocator_or_default(allocator), .source.size = sizeof *source};
    ludex_status status = ludex_files_open(&series->files, path, NULL, allocator);
    int cause = errno;
    if (status == LUDEX_OK)
        *source = (ludex_source){.size = sizeof *source,
                                 .context = series,
                                 .read = read_current,
                                 .error = describe_current_failure,
                                 .close = close_series,
                                 .next_file = go_to_next_file};
    else
        close_series(series);
    errno = cause;
    return status;
}

/* The name alone tells, so that nothing is read yet. */
ludex_status ludex_source_open_file(ludex_source *source, const char *path, const ludex_allocator *allocator)
{
    if (!source || source->size != sizeof *source)
        return LUDEX_BAD_ARGUMENT;
    return (path && (io_names_packed_file(path) || io_is_folder(path)) ? open_series : io_open_file)(
        source, path, allocator);
}

ludex_status ludex_reader_open_file(ludex_reader **reader, const char *path, const ludex_allocator *allocator)
{
    *reader = NULL;
    ludex_source source = {.size = sizeof source};
    ludex_status status = ludex_source_open_file(&source, path, allocator);
    return status == LUDEX_OK ? ludex_reader_open_source(reader, &source, allocator) : status;
}
