/* The files that a path stands for: itself, or those of a folder or an archive. */
#include "io/reading/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "io/reading/folder.h"
#include "io/reading/members.h"

struct ludex_files {
    ludex_allocator allocator;
    io_walk walk;
    bool is_folder, has_begun, has_given, is_sound;
    ludex_source outer; /* The archive; or a lone file, until it is handed on. */
    io_members *members;
    size_t outer_length, relative_start; /* Within the name. */
    ludex_file file;
    io_bytes name, bytes;
    size_t bytes_given;
    char error[IO_MESSAGE_ROOM];
};

/* ---- Opening and closing ---- */

static bool set_name(ludex_files *files, size_t kept, const char *separator, const char *rest)
{
    files->name.length = kept;
    bool is_set = io_append(&files->allocator, &files->name, separator, strlen(separator)) &&
                  io_append(&files->allocator, &files->name, rest, strlen(rest) + 1);
    files->file = (ludex_file){.name = is_set ? files->name.data : "", .relative = ""};
    if (is_set && files->relative_start < files->name.length)
        files->file.relative = files->name.data + files->relative_start;
    return is_set;
}

static ludex_files *new_files(const char *name, const ludex_notation *only, const ludex_allocator *allocator)
{
    ludex_files *files = io_allocate(allocator, sizeof *files);
    if (!files)
        return NULL;
    *files =
        (ludex_files){.allocator = io_allocator_or_default(allocator), .outer.size = sizeof(ludex_source)};
    files->walk.allocator = &files->allocator;
    files->walk.only = only;
    files->outer_length = strlen(name);
    files->relative_start = (size_t)(io_last_name(name) - name);
    if (set_name(files, 0, "", name))
        return files;
    ludex_files_close(files);
    return NULL;
}

static ludex_status keep_if_open(ludex_files **files, ludex_status status)
{
    int cause = errno;
    if (status != LUDEX_OK) {
        ludex_files_close(*files);
        *files = NULL;
    }
    errno = cause;
    return status;
}

ludex_status ludex_files_open(ludex_files **files, const char *path, const ludex_notation *only,
                              const ludex_allocator *allocator)
{
    ludex_files *made = *files = new_files(path ? path : "<stdin>", only, allocator);
    if (!made)
        return LUDEX_NO_MEMORY;
    made->is_folder = io_is_folder(path);
    if (made->is_folder)
        io_begin_walk(&made->walk, path);
    return keep_if_open(files, made->is_folder ? LUDEX_OK : io_open_file(&made->outer, path, allocator));
}

ludex_status ludex_files_open_stream(ludex_files **files, const ludex_source *stream, const char *name,
                                     const ludex_notation *only, const ludex_allocator *allocator)
{
    *files = name ? new_files(name, only, allocator) : NULL;
    if (!*files)
        return name ? LUDEX_NO_MEMORY : LUDEX_BAD_ARGUMENT;
    return keep_if_open(files, ludex_source_open_stream(&(*files)->outer, stream, allocator));
}

static void close_outer(ludex_files *files)
{
    io_close_members(files->members);
    files->members = NULL;
    if (files->outer.close)
        files->outer.close(files->outer.context);
    files->outer = (ludex_source){.size = sizeof files->outer};
}

void ludex_files_close(ludex_files *files)
{
    if (!files)
        return;
    ludex_allocator allocator = files->allocator;
    close_outer(files);
    io_end_walk(&files->walk);
    io_free_bytes(&allocator, &files->name);
    io_free_bytes(&allocator, &files->bytes);
    io_release(&allocator, files, sizeof *files);
}

void ludex_files_avoid(ludex_files *files, const char *folder)
{
    if (files)
        files->walk.avoided = folder;
}

void io_choose_files(ludex_files *files, const ludex_notation *only)
{
    files->walk.only = only;
}

const char *ludex_files_error(const ludex_files *files)
{
    return files ? files->error : "";
}

uint64_t ludex_files_passed_over(const ludex_files *files)
{
    return files ? files->walk.passed_over : 0;
}

/* ---- Going on ---- */

static ludex_status fail_with(ludex_files *files, ludex_status status, const char *words)
{
    (void)snprintf(files->error, sizeof files->error, "%s", words);
    return status;
}

static ludex_status fail_with_errno(ludex_files *files, ludex_status status)
{
    if (status == LUDEX_IO_ERROR)
        sys_describe_error(errno, files->error, sizeof files->error);
    return status;
}

/* A small member is read whole, so that no record is given of one whose checksum is wrong. */
static ludex_status read_small_member(ludex_files *files)
{
    char part[16 << 10];
    ludex_source source = io_member_source(files->members);
    ludex_status status = LUDEX_OK;
    files->bytes.length = files->bytes_given = 0;
    for (size_t length = 1; status == LUDEX_OK && length;) {
        if ((status = source.read(source.context, part, sizeof part, &length)) == LUDEX_OK &&
            !io_append(&files->allocator, &files->bytes, part, length))
            status = LUDEX_NO_MEMORY;
        if (files->bytes.length > LUDEX_SMALL_FILE)
            status = fail_with(files, LUDEX_DAMAGED, "this member is larger than the archive says");
    }
    if (status == LUDEX_OK)
        files->file.bytes = (ludex_text){files->bytes.length ? files->bytes.data : "", files->bytes.length};
    return status;
}

static const char *without_root(const char *path)
{
    while (*path == '/' || strncmp(path, "./", 2) == 0)
        path++;
    return path;
}

static bool is_wanted(const ludex_files *files, const io_member *member)
{
    return member->is_file && !io_is_hidden(member->path) && !io_names_packed_file(member->path) &&
           (io_names_records(member->path, files->walk.only) || strcmp(member->path, "?") == 0);
}

static ludex_status next_member(ludex_files *files)
{
    io_member member;
    ludex_status status;
    while ((status = io_next_member(files->members, &member)) == LUDEX_OK && member.path &&
           !is_wanted(files, &member))
        files->walk.passed_over++;
    bool is_inner = status == LUDEX_OK && member.path;
    if (is_inner && !files->is_folder)
        files->relative_start = files->outer_length + 1;
    if (!set_name(files, files->outer_length, is_inner ? "/" : "", is_inner ? without_root(member.path) : ""))
        return LUDEX_NO_MEMORY;
    files->file.is_member = is_inner || files->is_folder || files->has_given;
    files->file.is_packed = true;
    if (status != LUDEX_OK)
        return status;
    if (member.flaw)
        return fail_with(files, LUDEX_DAMAGED, member.flaw);
    return member.size >= 0 && member.size <= LUDEX_SMALL_FILE ? read_small_member(files) : LUDEX_OK;
}

/* LUDEX_END if its members come next. */
static ludex_status examine_outer(ludex_files *files)
{
    bool is_named_archive = io_names_archive(files->file.name);
    if (!io_is_packed(&files->outer, is_named_archive))
        return LUDEX_OK;
    ludex_status status =
        io_open_members(&files->members, &files->outer, is_named_archive, files->error, &files->allocator);
    return status == LUDEX_OK ? LUDEX_END : status;
}

/* LUDEX_END if the members of an archive come next, or nothing does. */
static ludex_status next_in_folder(ludex_files *files)
{
    io_walk *walk = &files->walk;
    ludex_status status = fail_with_errno(files, io_walk_on(walk));
    if (status == LUDEX_END || status == LUDEX_NO_MEMORY)
        return status;
    files->outer_length = strlen(walk->path);
    files->relative_start = walk->top_length;
    if (!set_name(files, 0, "", walk->path))
        return LUDEX_NO_MEMORY;
    files->file.is_member = true;
    if (status != LUDEX_OK || !io_names_packed_file(walk->path))
        return status;
    status = fail_with_errno(files, io_open_file(&files->outer, walk->path, &files->allocator));
    return status == LUDEX_OK ? examine_outer(files) : status;
}

static ludex_status next_file(ludex_files *files)
{
    ludex_status status = files->has_begun || files->is_folder ? LUDEX_END : examine_outer(files);
    files->has_begun = true;
    while (status == LUDEX_END && (!files->members || (status = next_member(files)) == LUDEX_END)) {
        close_outer(files);
        if (!files->is_folder || ((status = next_in_folder(files)) == LUDEX_END && !files->members))
            break;
    }
    return status;
}

static ludex_status fail_for_want_of_files(ludex_files *files)
{
    const ludex_notation *only = files->walk.only;
    if (files->is_folder) {
        files->walk.path[files->walk.top_length] = '\0';
        if (!set_name(files, 0, "", files->walk.path))
            return LUDEX_NO_MEMORY;
    }
    files->file.is_member = false;
    (void)snprintf(files->error, sizeof files->error,
                   "there is nothing to read: no file in it has the extension of %s",
                   only ? ludex_notation_name(only) : "a notation");
    return LUDEX_IO_ERROR;
}

ludex_status ludex_files_next(ludex_files *files, const ludex_file **file)
{
    *file = files ? &files->file : NULL;
    if (!files)
        return LUDEX_BAD_ARGUMENT;
    *files->error = '\0';
    ludex_status status = next_file(files);
    if (status == LUDEX_END && !files->has_given)
        status = fail_for_want_of_files(files);
    files->has_given = true;
    files->is_sound = status == LUDEX_OK;
    return status == LUDEX_OK || status == LUDEX_END || *files->error
               ? status
               : fail_with(files, status, ludex_status_text(status));
}

/* ---- Reading ---- */

static ludex_status read_kept_bytes(void *context, char *buffer, size_t capacity, size_t *length)
{
    ludex_files *files = context;
    size_t left = files->bytes.length - files->bytes_given;
    *length = left < capacity ? left : capacity;
    memcpy(buffer, files->file.bytes.data + files->bytes_given, *length);
    files->bytes_given += *length;
    return LUDEX_OK;
}

ludex_status ludex_files_source(ludex_files *files, ludex_source *source)
{
    if (!files || !files->is_sound || !source || source->size != sizeof *source)
        return LUDEX_BAD_ARGUMENT;
    files->is_sound = false;
    if (files->members) {
        ludex_source bytes = {.size = sizeof bytes, .context = files, .read = read_kept_bytes};
        bytes = files->file.bytes.data ? bytes : io_member_source(files->members);
        return ludex_source_open_stream(source, &bytes, &files->allocator);
    }
    if (!files->outer.read)
        return fail_with_errno(files, io_open_file(source, files->file.name, &files->allocator));
    *source = files->outer;
    files->outer = (ludex_source){.size = sizeof files->outer};
    return LUDEX_OK;
}
