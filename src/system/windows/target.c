#include <stdio.h>

#include "system/windows/handles.h"

static bool identify(sys_target *target, HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about))
        return false;
    target->device = about.dwVolumeSerialNumber;
    target->number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow;
    return !(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

void sys_target_of_descriptor(sys_target *target, int descriptor)
{
    *target = (sys_target){.kind = SYS_DESCRIPTOR, .descriptor = descriptor, .exists = true};
    target->regular = identify(target, sys_handle(descriptor));
}

static bool keep_path(sys_target *target, const wchar_t *path, DWORD length)
{
    if (length >= SYS_PATH_ROOM)
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return (length && length < SYS_PATH_ROOM &&
            WideCharToMultiByte(CP_UTF8, 0, path, -1, target->path, SYS_PATH_ROOM, NULL, NULL)) ||
           sys_fail();
}

static bool find_new_file(sys_target *target, const char *path)
{
    wchar_t wide[SYS_PATH_ROOM], full[SYS_PATH_ROOM];
    char folder[SYS_PATH_ROOM];
    /* Only a link to no file has attributes here. It must not be replaced. */
    errno = ENOENT;
    if (GetFileAttributesW(sys_widen(path, wide)) != INVALID_FILE_ATTRIBUTES ||
        !keep_path(target, full, GetFullPathNameW(wide, SYS_PATH_ROOM, full, NULL)))
        return false;
    (void)snprintf(folder, sizeof folder, "%.*s", (int)sys_folder_length(target->path), target->path);
    HANDLE handle = sys_open_existing(folder, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (handle == INVALID_HANDLE_VALUE)
        return sys_fail();
    identify(target, handle);
    CloseHandle(handle);
    return true;
}

bool sys_find_target(sys_target *target, const char *path)
{
    wchar_t wide[SYS_PATH_ROOM], full[SYS_PATH_ROOM];
    *target = (sys_target){.kind = SYS_DEVICE, .exists = true};
    if (!keep_path(target, full, GetFullPathNameW(sys_widen(path, wide), SYS_PATH_ROOM, full, NULL)))
        return false;
    /* NUL, CON and named pipes. To look at a pipe would use it up. */
    if (wcsncmp(full, L"\\\\.\\", 4) == 0)
        return true;
    HANDLE handle = sys_open_existing(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (handle == INVALID_HANDLE_VALUE) {
        *target = (sys_target){.kind = SYS_FILE, .regular = true};
        return GetLastError() == ERROR_FILE_NOT_FOUND ? find_new_file(target, path) : sys_fail();
    }
    bool found = true;
    if ((target->regular = identify(target, handle))) {
        target->kind = SYS_FILE;
        found = keep_path(target, full, GetFinalPathNameByHandleW(handle, full, SYS_PATH_ROOM, 0));
    }
    CloseHandle(handle);
    return found;
}

static bool have_same_name(const char *a, const char *b)
{
    wchar_t one[SYS_PATH_ROOM], other[SYS_PATH_ROOM];
    return CompareStringOrdinal(sys_widen(a + sys_folder_length(a), one), -1,
                                sys_widen(b + sys_folder_length(b), other), -1, TRUE) == CSTR_EQUAL;
}

bool sys_is_same_file(const sys_target *a, const sys_target *b)
{
    return a->regular && b->regular && a->exists == b->exists && a->device == b->device &&
           a->number == b->number && (a->exists || have_same_name(a->path, b->path));
}

bool sys_make_folder(const char *path)
{
    wchar_t wide[SYS_PATH_ROOM];
    /* A drive exists too, but answers otherwise. */
    bool exists = GetFileAttributesW(sys_widen(path, wide)) != INVALID_FILE_ATTRIBUTES;
    errno = EEXIST;
    return !exists && (CreateDirectoryW(wide, NULL) || sys_fail());
}
