#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <sys/stat.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "system/system.h"

static sys_entry kind_within(int folder, const char *path)
{
    struct stat about;
    if (fstatat(folder, path, &about, AT_SYMLINK_NOFOLLOW) != 0)
        return SYS_MISSING;
    bool is_link = S_ISLNK(about.st_mode);
    /* A link that leads nowhere is a file that cannot be read. */
    if ((is_link && fstatat(folder, path, &about, 0) != 0) || S_ISREG(about.st_mode))
        return is_link ? SYS_LINKED_FILE : SYS_PLAIN_FILE;
    if (S_ISDIR(about.st_mode))
        return is_link ? SYS_LINKED_FOLDER : SYS_FOLDER;
    return SYS_OTHER_ENTRY;
}

sys_entry sys_kind_of(const char *path)
{
    return kind_within(AT_FDCWD, path);
}

bool sys_identify(const char *path, sys_identity *identity)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return false;
    *identity = (sys_identity){(uint64_t)about.st_dev, (uint64_t)about.st_ino};
    return true;
}

bool sys_list_folder(const char *path, bool (*take)(void *context, const char *name, sys_entry kind),
                     void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    bool goes_on = true;
    errno = 0;
    for (const struct dirent *entry; goes_on && (entry = readdir(folder)); errno = goes_on ? 0 : ENOMEM)
        goes_on = take(context, entry->d_name,
                       entry->d_type == DT_REG   ? SYS_PLAIN_FILE
                       : entry->d_type == DT_DIR ? SYS_FOLDER
                                                 : kind_within(dirfd(folder), entry->d_name));
    int cause = errno;
    closedir(folder);
    errno = cause;
    return !cause;
}

void *sys_new_utf8_locale(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return locale ? locale : newlocale(LC_CTYPE_MASK, "UTF-8", (locale_t)0);
}

void *sys_use_locale(void *locale)
{
    return uselocale(locale);
}

void sys_free_locale(void *locale)
{
    if (locale)
        freelocale(locale);
}
