#include <stdio.h>

#include "system/windows/handles.h"

static sys_entry kind_with(DWORD attributes)
{
    bool is_link = attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return SYS_MISSING;
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return is_link ? SYS_LINKED_FOLDER : SYS_FOLDER;
    return is_link ? SYS_LINKED_FILE : SYS_PLAIN_FILE;
}

sys_entry sys_kind_of(const char *path)
{
    wchar_t wide[SYS_PATH_ROOM];
    return kind_with(GetFileAttributesW(sys_widen(path, wide)));
}

bool sys_identify(const char *path, sys_identity *identity)
{
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE handle = sys_open_existing(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (handle == INVALID_HANDLE_VALUE)
        return sys_fail();
    bool known = GetFileInformationByHandle(handle, &about) || sys_fail();
    CloseHandle(handle);
    if (known)
        *identity = (sys_identity){about.dwVolumeSerialNumber,
                                   (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return known;
}

bool sys_list_folder(const char *path, bool (*take)(void *context, const char *name, sys_entry kind),
                     void *context)
{
    char text[SYS_PATH_ROOM];
    wchar_t wide[SYS_PATH_ROOM];
    WIN32_FIND_DATAW entry;
    errno = ENAMETOOLONG;
    if (snprintf(text, sizeof text, "%s/*", path) >= SYS_PATH_ROOM)
        return false;
    HANDLE search = FindFirstFileW(sys_widen(text, wide), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return sys_fail();
    bool goes_on;
    errno = ENOMEM;
    do
        goes_on = WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, sizeof text, NULL, NULL) &&
                  take(context, text, kind_with(entry.dwFileAttributes));
    while (goes_on && FindNextFileW(search, &entry));
    bool is_whole = goes_on && (GetLastError() == ERROR_NO_MORE_FILES || sys_fail());
    FindClose(search);
    return is_whole;
}

/* Here libarchive keeps names as UTF-16, whatever the locale. */
void *sys_new_utf8_locale(void)
{
    return NULL;
}

void *sys_use_locale(void *locale)
{
    return locale;
}

void sys_free_locale(void *locale)
{
    (void)locale;
}
