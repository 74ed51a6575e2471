/* A file is written beside the one that it replaces. While it is open it is marked for deletion, so that not
 * even a kill leaves it behind. */
#include <stdio.h>
#include <stdlib.h>

#include "system/temporary.h"
#include "system/windows/handles.h"

enum { LARGEST_SECURITY_DESCRIPTOR = 128 << 10 };

void sys_remove_name(const char *path)
{
    wchar_t wide[SYS_PATH_ROOM];
    if (!DeleteFileW(sys_widen(path, wide)))
        RemoveDirectoryW(wide);
}

unsigned sys_process_number(void)
{
    return GetCurrentProcessId();
}

static bool mark_for_deletion(const sys_output *output, bool doomed)
{
    FILE_DISPOSITION_INFO mark = {doomed};
    return SetFileInformationByHandle(sys_handle(output->descriptor), FileDispositionInfo, &mark,
                                      sizeof mark) ||
           sys_fail();
}

/* The new file has the access list of the old one from its first moment. */
static bool create_file(sys_output *output, const char *name)
{
    wchar_t wide[SYS_PATH_ROOM];
    DWORD size;
    SECURITY_ATTRIBUTES security = {sizeof security, malloc(LARGEST_SECURITY_DESCRIPTOR), FALSE};
    if (!security.lpSecurityDescriptor)
        return false;
    bool listed = GetFileSecurityW(sys_widen(output->path, wide), DACL_SECURITY_INFORMATION,
                                   security.lpSecurityDescriptor, LARGEST_SECURITY_DESCRIPTOR, &size);
    if (listed || GetLastError() != ERROR_ACCESS_DENIED)
        output->descriptor =
            sys_descriptor(CreateFileW(sys_widen(name, wide), GENERIC_WRITE | DELETE, SYS_SHARE_ALL,
                                       listed ? &security : NULL, CREATE_NEW, 0, NULL));
    else
        sys_fail();
    free(security.lpSecurityDescriptor);
    return output->descriptor >= 0;
}

static bool is_writable(const char *path)
{
    HANDLE handle = sys_open_existing(path, GENERIC_WRITE, 0);
    return handle != INVALID_HANDLE_VALUE ? CloseHandle(handle) : sys_fail();
}

bool sys_open_output(sys_output *output, const sys_target *target, sys_temporaries *temporaries,
                     const char *waits_as)
{
    *output =
        (sys_output){.descriptor = -1, .owned = target->kind != SYS_DESCRIPTOR, .temporaries = temporaries};
    if (target->kind != SYS_FILE) {
        output->descriptor = output->owned ? sys_descriptor(sys_open_existing(target->path, GENERIC_WRITE, 0))
                                           : target->descriptor;
        return output->descriptor >= 0;
    }
    return (!target->exists || is_writable(target->path)) && (output->path = _strdup(target->path)) &&
           sys_take_temporary_name(output, waits_as, sys_folder_length(output->path), create_file) &&
           mark_for_deletion(output, true);
}

bool sys_suspend_output(sys_output *output)
{
    if (!output->path || output->descriptor < 0)
        return true;
    bool kept = mark_for_deletion(output, false);
    kept &= _close(output->descriptor) == 0;
    output->descriptor = -1;
    return kept;
}

bool sys_resume_output(sys_output *output)
{
    if (output->descriptor >= 0 || !output->temporary)
        return output->descriptor >= 0;
    output->descriptor =
        sys_descriptor(sys_open_existing(output->temporary->path, GENERIC_WRITE | DELETE, 0));
    return output->descriptor >= 0 && _lseeki64(output->descriptor, 0, SEEK_END) >= 0 &&
           mark_for_deletion(output, true);
}

bool sys_write(int descriptor, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length;) {
        DWORD count, part = length < SYS_LARGEST_TRANSFER ? (DWORD)length : SYS_LARGEST_TRANSFER;
        if (!WriteFile(sys_handle(descriptor), rest, part, &count, NULL))
            return sys_fail();
        rest += count;
        length -= count;
    }
    return true;
}

static bool put_in_place(sys_output *output)
{
    wchar_t from[SYS_PATH_ROOM], to[SYS_PATH_ROOM];
    if (!sys_resume_output(output) || (!output->skips_sync && _commit(output->descriptor) != 0) ||
        !sys_suspend_output(output))
        return false;
    if (!MoveFileExW(sys_widen(output->temporary->path, from), sys_widen(output->path, to),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return sys_fail();
    output->temporary->unfinished = false;
    return true;
}

bool sys_close_output(sys_output *output, bool keep)
{
    bool closed = !keep || !output->path || put_in_place(output);
    int cause = errno;
    if (output->owned && output->descriptor >= 0)
        _close(output->descriptor);
    sys_remove_temporary(output->temporary);
    free(output->path);
    errno = cause;
    return closed;
}
