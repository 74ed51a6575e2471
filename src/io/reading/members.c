#include "io/reading/members.h"

#include <stdio.h>
#include <string.h>

#include "io/memory.h"

#ifdef LUDEX_WITHOUT_LIBARCHIVE

ludex_status io_open_members(io_members **members, const ludex_source *file, bool is_named_archive,
                             char error[IO_MESSAGE_ROOM], const ludex_allocator *allocator)
{
    (void)file;
    (void)is_named_archive;
    (void)allocator;
    *members = NULL;
    (void)snprintf(error, IO_MESSAGE_ROOM,
                   "ludex was built without libarchive, which reads zip, tar, 7z and xz");
    return LUDEX_UNSUPPORTED;
}

void io_close_members(io_members *members)
{
    (void)members;
}

ludex_status io_next_member(io_members *members, io_member *member)
{
    (void)members;
    (void)member;
    return LUDEX_END;
}

ludex_source io_member_source(io_members *members)
{
    return (ludex_source){.size = sizeof(ludex_source), .context = members};
}

#else

#include <archive.h>
#include <archive_entry.h>

struct io_members {
    const ludex_allocator *allocator;
    const ludex_source *file;
    char *error;
    struct archive *archive;
    void *locale; /* libarchive spells names for the locale, and has none where that cannot. */
    uint64_t size, offset, headers; /* The size is 0 unless the file can seek. */
    bool is_named_archive, is_broken;
    ludex_status failure; /* Of the file. */
    char block[64 << 10];
};

/* ---- The file, for libarchive ---- */

static la_ssize_t read_block(struct archive *archive, void *context, const void **block)
{
    io_members *members = context;
    size_t length = 0;
    (void)archive;
    *block = members->block;
    members->failure =
        members->file->read(members->file->context, members->block, sizeof members->block, &length);
    members->offset += length;
    return members->failure == LUDEX_OK ? (la_ssize_t)length : ARCHIVE_FATAL;
}

static la_int64_t seek_file(struct archive *archive, void *context, la_int64_t offset, int origin)
{
    io_members *members = context;
    (void)archive;
    offset += (la_int64_t)(origin == SEEK_END ? members->size : origin == SEEK_CUR ? members->offset : 0);
    if (offset < 0 || members->file->seek(members->file->context, (uint64_t)offset) != LUDEX_OK)
        return ARCHIVE_FATAL;
    members->offset = (uint64_t)offset;
    return offset;
}

static ludex_status fail(io_members *members, const char *what)
{
    const char *words = archive_error_string(members->archive);
    if (members->failure != LUDEX_OK)
        (void)snprintf(members->error, IO_MESSAGE_ROOM, "%s", members->file->error(members->file->context));
    else
        (void)snprintf(members->error, IO_MESSAGE_ROOM, "the %s is cut short or damaged%s%.*s", what,
                       words ? ": " : "", words ? (int)strcspn(words, "\n") : 0, words ? words : "");
    return members->failure == LUDEX_OK ? LUDEX_DAMAGED : members->failure;
}

/* Only filters that need no other program. */
static ludex_status begin_archive(io_members *members)
{
    static int (*const abilities[])(struct archive *) = {
        archive_read_support_format_zip,  archive_read_support_format_7zip,
        archive_read_support_format_tar,  archive_read_support_filter_xz,
        archive_read_support_filter_lzma, archive_read_support_filter_lzip,
        archive_read_support_filter_lz4,  archive_read_support_filter_compress};
    struct archive *archive = members->archive = archive_read_new();
    if (!archive)
        return LUDEX_NO_MEMORY;
    for (size_t i = 0; i < sizeof abilities / sizeof *abilities; i++)
        abilities[i](archive);
    if (!members->is_named_archive)
        archive_read_support_format_raw(archive);
    /* Archives that were joined end to end are read whole. */
    archive_read_set_format_option(archive, "tar", "read_concatenated_archives", "1");
    archive_read_set_callback_data(archive, members);
    archive_read_set_read_callback(archive, read_block);
    if (members->size)
        archive_read_set_seek_callback(archive, seek_file);
    members->offset = 0;
    return archive_read_open1(archive) == ARCHIVE_OK ? LUDEX_OK : fail(members, "archive");
}

ludex_status io_open_members(io_members **members, const ludex_source *file, bool is_named_archive,
                             char error[IO_MESSAGE_ROOM], const ludex_allocator *allocator)
{
    io_members *made = *members = io_allocate(allocator, sizeof *made);
    uint64_t taken;
    if (!made)
        return LUDEX_NO_MEMORY;
    memset(made, 0, offsetof(io_members, block));
    made->allocator = allocator;
    made->file = file;
    made->error = error;
    made->is_named_archive = is_named_archive;
    made->locale = sys_new_utf8_locale();
    if (file->seek(file->context, 0) == LUDEX_OK)
        ludex_source_file_progress(file, &taken, &made->size);
    ludex_status status = begin_archive(made);
    made->is_broken = status != LUDEX_OK;
    return status;
}

void io_close_members(io_members *members)
{
    if (!members)
        return;
    archive_read_free(members->archive);
    sys_free_locale(members->locale);
    io_release(members->allocator, members, sizeof *members);
}

/* ---- Members ---- */

static int read_header(io_members *members, struct archive_entry **entry, const char **path)
{
    void *usual = sys_use_locale(members->locale);
    int result = archive_read_next_header(members->archive, entry);
    *path = result >= ARCHIVE_WARN && result != ARCHIVE_EOF ? archive_entry_pathname(*entry) : NULL;
    sys_use_locale(usual);
    return result;
}

/* libarchive gives up at a damaged member, but zip and 7z have an index by which to find the next. */
static bool go_past_damage(io_members *members)
{
    int format = members->archive ? archive_format(members->archive) & ARCHIVE_FORMAT_BASE_MASK : 0;
    struct archive_entry *entry;
    const char *path;
    if (!members->size || !members->headers ||
        (format != ARCHIVE_FORMAT_ZIP && format != ARCHIVE_FORMAT_7ZIP) ||
        members->file->seek(members->file->context, 0) != LUDEX_OK)
        return false;
    archive_read_free(members->archive);
    bool is_past = begin_archive(members) == LUDEX_OK;
    for (uint64_t i = 0; is_past && i < members->headers; i++)
        is_past = read_header(members, &entry, &path) >= ARCHIVE_FAILED;
    return is_past;
}

/* In a pipe there is no index, but the next member of a zip archive may still follow the damaged one. */
static bool may_read_on(io_members *members)
{
    return !members->size && members->headers && members->failure == LUDEX_OK &&
           (archive_format(members->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

static const char *find_flaw(struct archive_entry *entry, const char *path)
{
    if (!path)
        return "the name of a member is damaged";
    if (archive_entry_is_data_encrypted(entry))
        return "this member is encrypted; unpack the archive with its password";
    return archive_entry_hardlink(entry)
               ? "this member is only a link to another; unpack the archive to read it twice"
               : NULL;
}

ludex_status io_next_member(io_members *members, io_member *member)
{
    struct archive_entry *entry;
    const char *path;
    if (members->is_broken && !may_read_on(members) && !go_past_damage(members))
        return LUDEX_END;
    members->is_broken = false;
    do {
        int result = read_header(members, &entry, &path);
        if (result == ARCHIVE_EOF)
            return LUDEX_END;
        if (result < ARCHIVE_WARN || result == ARCHIVE_RETRY) {
            members->is_broken = true;
            members->headers = 0;
            if (archive_read_has_encrypted_entries(members->archive) <= 0)
                return fail(members, "archive");
            (void)snprintf(members->error, IO_MESSAGE_ROOM,
                           "the archive is encrypted; unpack it with its password");
            return LUDEX_DAMAGED;
        }
        members->headers++;
    } while (archive_entry_filetype(entry) == AE_IFDIR);
    bool is_lone = archive_format(members->archive) == ARCHIVE_FORMAT_RAW;
    *member =
        (io_member){.path = is_lone ? NULL
                            : path  ? path
                                    : "?",
                    .is_file = archive_entry_filetype(entry) == AE_IFREG || archive_entry_hardlink(entry),
                    .size = archive_entry_size_is_set(entry) ? archive_entry_size(entry) : -1,
                    .flaw = find_flaw(entry, path)};
    return LUDEX_OK;
}

static ludex_status read_member(void *context, char *buffer, size_t capacity, size_t *length)
{
    io_members *members = context;
    la_ssize_t count =
        members->is_broken ? ARCHIVE_FATAL : archive_read_data(members->archive, buffer, capacity);
    *length = count > 0 ? (size_t)count : 0;
    members->is_broken = count < 0;
    return count < 0 ? fail(members, "file") : LUDEX_OK;
}

static const char *describe_damage(void *context)
{
    return ((const io_members *)context)->error;
}

ludex_source io_member_source(io_members *members)
{
    return (ludex_source){
        .size = sizeof(ludex_source), .context = members, .read = read_member, .error = describe_damage};
}

#endif
