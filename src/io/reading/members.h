/* The members of a zip, tar or 7z archive, or the one text of an xz file, through libarchive. */
#ifndef LUDEX_IO_MEMBERS_H
#define LUDEX_IO_MEMBERS_H

#include "io/reading/input.h"

typedef struct io_members io_members;

typedef struct io_member {
    const char *path; /* Within the archive; NULL for the text of a file that is only compressed. */
    bool is_file;     /* It is no symbolic link or device. */
    int64_t size;     /* As the archive claims, or -1. */
    const char *flaw; /* Why it cannot be read, or NULL. */
} io_member;

/* `file` must outlive the members. A failure, here and below, leaves words in `error`, which must too. */
ludex_status io_open_members(io_members **members, const ludex_source *file, bool is_named_archive,
                             char error[IO_MESSAGE_ROOM], const ludex_allocator *allocator);
void io_close_members(io_members *members);

/* LUDEX_END after the last, and after a failure. Folders are left out. */
ludex_status io_next_member(io_members *members, io_member *member);
/* The bytes of that member, until the next is asked for. It needs no closing. */
ludex_source io_member_source(io_members *members);

#endif
