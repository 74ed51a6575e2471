/* A file is written beside the one that it replaces. Where the system allows, it has no name until it is
 * whole, so that not even a kill leaves it behind. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "system/posix/paths.h"
#include "system/temporary.h"

enum { LINK_ROOM = 32 };

void sys_remove_name(const char *path)
{
    if (unlink(path) != 0)
        rmdir(path);
}

unsigned sys_process_number(void)
{
    return (unsigned)getpid();
}

static const char *link_to(int descriptor, char link[LINK_ROOM])
{
    (void)snprintf(link, LINK_ROOM, "/proc/self/fd/%d", descriptor);
    return link;
}

/* A file that replaces another is private until it has that one's permissions. */
static mode_t first_mode(const sys_output *output)
{
    return access(output->path, F_OK) == 0 ? 0600 : 0666;
}

/* Names the open file, or else creates one. */
static bool take_name(sys_output *output, const char *name)
{
    char link[LINK_ROOM];
    if (output->descriptor >= 0)
        return linkat(AT_FDCWD, link_to(output->descriptor, link), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    return (output->descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, first_mode(output))) >=
           0;
}

static bool take_temporary_name(sys_output *output, const char *name)
{
    return sys_take_temporary_name(output, name, (size_t)(sys_last_name(output->path) - output->path),
                                   take_name);
}

static bool open_nameless(sys_output *output)
{
#ifdef O_TMPFILE
    char folder[SYS_PATH_ROOM], link[LINK_ROOM];
    int descriptor =
        open(sys_folder_of(output->path, folder), O_TMPFILE | O_WRONLY | O_CLOEXEC, first_mode(output));
    /* It can only be given a name through /proc. */
    if (descriptor >= 0 && access(link_to(descriptor, link), F_OK) == 0)
        output->descriptor = descriptor;
    else if (descriptor >= 0)
        close(descriptor);
#endif
    return output->descriptor >= 0;
}

bool sys_open_output(sys_output *output, const sys_target *target, sys_temporaries *temporaries,
                     const char *waits_as)
{
    *output =
        (sys_output){.descriptor = -1, .owned = target->kind != SYS_DESCRIPTOR, .temporaries = temporaries};
    if (target->kind == SYS_DESCRIPTOR)
        return fcntl(output->descriptor = target->descriptor, F_GETFD) >= 0;
    if (target->kind == SYS_DEVICE)
        return (output->descriptor = open(target->path, O_WRONLY | O_CLOEXEC)) >= 0;
    if ((target->exists && access(target->path, W_OK) != 0) || !(output->path = strdup(target->path)))
        return false;
    return ((!waits_as && open_nameless(output)) || take_temporary_name(output, waits_as)) &&
           (!target->exists || sys_copy_permissions(output->path, output->descriptor));
}

bool sys_suspend_output(sys_output *output)
{
    if (!output->path || output->descriptor < 0)
        return true;
    if (!output->temporary && !take_temporary_name(output, NULL))
        return false;
    int descriptor = output->descriptor;
    output->descriptor = -1;
    return close(descriptor) == 0;
}

bool sys_resume_output(sys_output *output)
{
    if (output->descriptor < 0 && output->temporary)
        output->descriptor = open(output->temporary->path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOFOLLOW);
    return output->descriptor >= 0;
}

bool sys_write(int descriptor, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length;) {
        struct pollfd request = {.fd = descriptor, .events = POLLOUT};
        ssize_t count = write(descriptor, rest, length);
        if (count >= 0) {
            rest += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&request, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* On macOS, fsync leaves the data in the drive's cache. */
static bool sync_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

/* Until then a power failure could undo the renaming. Not every folder can be opened or synced. */
static void sync_folder(const char *path)
{
    char folder[SYS_PATH_ROOM];
    int descriptor = open(sys_folder_of(path, folder), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        sync_to_disk(descriptor);
        close(descriptor);
    }
}

/* A mount point, such as one file that is mounted into a container, cannot be renamed over. */
static bool copy_into_place(const sys_output *output)
{
    char part[32 << 10];
    int from = open(output->temporary->path, O_RDONLY | O_CLOEXEC);
    int to = from < 0 ? -1 : open(output->path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    ssize_t length = -1;
    while (to >= 0 && (length = read(from, part, sizeof part)) > 0 && sys_write(to, part, (size_t)length))
        continue;
    bool copied = length == 0 && sync_to_disk(to);
    int cause = errno;
    if (from >= 0)
        close(from);
    if (to >= 0)
        close(to);
    errno = cause;
    return copied;
}

static bool put_in_place(sys_output *output)
{
    if (!sys_resume_output(output) || !(output->skips_sync || sync_to_disk(output->descriptor)) ||
        !sys_suspend_output(output))
        return false;
    if (rename(output->temporary->path, output->path) != 0)
        return errno == EBUSY && !output->holds_only_copy && copy_into_place(output);
    output->temporary->unfinished = false;
    if (!output->skips_sync)
        sync_folder(output->path);
    return true;
}

bool sys_close_output(sys_output *output, bool keep)
{
    bool closed = !keep || !output->path || put_in_place(output);
    int cause = errno;
    if (output->owned && output->descriptor >= 0 && close(output->descriptor) != 0 && !output->path)
        return false;
    sys_remove_temporary(output->temporary);
    free(output->path);
    errno = cause;
    return closed;
}
