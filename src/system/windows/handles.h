/* What the files of this folder share: the way between C's descriptors and Windows' handles. */
#ifndef LUDEX_SYSTEM_WINDOWS_HANDLES_H
#define LUDEX_SYSTEM_WINDOWS_HANDLES_H

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#include "system/system.h"

enum {
    SYS_SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    SYS_LARGEST_TRANSFER = 1 << 30
};

/* Turns the last error of Windows into errno, and returns false. */
static inline bool sys_fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT: errno = EACCES; break;
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: errno = EPIPE; break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: errno = ENOSPC; break;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER: errno = ENAMETOOLONG; break;
    case ERROR_NOT_ENOUGH_MEMORY: errno = ENOMEM; break;
    case ERROR_INVALID_HANDLE: errno = EBADF; break;
    default: errno = EIO;
    }
    return false;
}

static inline HANDLE sys_handle(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr): so Windows gives it. */
}

/* -1 for a handle that is invalid. */
static inline int sys_descriptor(HANDLE handle)
{
    if (handle != INVALID_HANDLE_VALUE)
        return _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    sys_fail();
    return -1;
}

/* A path that does not fit becomes empty, which names no file. Windows takes a long one only if it is
 * absolute and has a prefix. */
static inline const wchar_t *sys_widen(const char *path, wchar_t wide[SYS_PATH_ROOM])
{
    enum { LONGEST_PLAIN = MAX_PATH - 13, LONGEST_PREFIX = 8 };
    wchar_t full[SYS_PATH_ROOM - LONGEST_PREFIX];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, SYS_PATH_ROOM))
        *wide = L'\0';
    DWORD length = *wide ? GetFullPathNameW(wide, SYS_PATH_ROOM - LONGEST_PREFIX, full, NULL) : 0;
    if (length <= LONGEST_PLAIN || length >= SYS_PATH_ROOM - LONGEST_PREFIX ||
        wcsncmp(full, L"\\\\?\\", 4) == 0)
        return wide;
    bool is_shared = full[0] == L'\\';
    const wchar_t *prefix = is_shared ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(wide, prefix, wcslen(prefix));
    wmemcpy(wide + wcslen(prefix), full + is_shared, length + 1 - is_shared);
    return wide;
}

static inline HANDLE sys_open_existing(const char *path, DWORD access, DWORD flags)
{
    wchar_t wide[SYS_PATH_ROOM];
    return CreateFileW(sys_widen(path, wide), access, SYS_SHARE_ALL, NULL, OPEN_EXISTING, flags, NULL);
}

/* For a path that Windows has made absolute. */
static inline size_t sys_folder_length(const char *path)
{
    const char *slash = strrchr(path, '\\');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

#endif
