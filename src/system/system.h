/* All that differs between operating systems. Paths are UTF-8 on Windows, and bytes elsewhere. A function
 * that returns false leaves the cause in errno. */
#ifndef LUDEX_SYSTEM_H
#define LUDEX_SYSTEM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SYS_STANDARD_INPUT, SYS_STANDARD_OUTPUT, SYS_STANDARD_ERROR };

/* ---- Reading ---- */

typedef struct sys_input {
    int descriptor;
    bool owned, regular;
    uint64_t size;  /* Of a regular file. */
    uint64_t start; /* Where in it standard input stood when it was opened. */
} sys_input;

/* NULL is standard input. A folder is refused. */
bool sys_open_input(sys_input *input, const char *path);
void sys_close_input(const sys_input *input);
/* Waits for one byte at least; a length of 0 is the end. */
bool sys_read(const sys_input *input, void *buffer, size_t capacity, size_t *length);
/* From `start` plus an offset in a regular file, on any thread. A length below the capacity is the end. */
bool sys_read_at(const sys_input *input, uint64_t offset, void *buffer, size_t capacity, size_t *length);
bool sys_seek(const sys_input *input, uint64_t offset);
/* Waits that long at most, and tells whether sys_read would return at once. */
bool sys_wait(const sys_input *input, unsigned milliseconds);
/* Words for an errno; any thread may ask. */
void sys_describe_error(int error, char *words, size_t size);

/* How many threads can run at once, within the CPU quota of a container. */
unsigned sys_usable_cores(void);
/* That quota in cores, or UINT_MAX, from a file like /proc/self/cgroup and a folder like /sys/fs/cgroup. */
unsigned sys_cpu_quota(const char *membership, const char *hierarchy);

/* ---- What a name stands for ---- */

enum { SYS_PATH_ROOM = 4096 };

/* What may end a folder's name in a path. */
#ifdef _WIN32
#define SYS_SEPARATORS "/\\"
#else
#define SYS_SEPARATORS "/"
#endif

typedef struct sys_target {
    /* An open descriptor and a device are written through. A file is replaced. */
    enum { SYS_DESCRIPTOR, SYS_DEVICE, SYS_FILE } kind;
    int descriptor;
    bool regular, exists;
    uint64_t device, number;  /* They identify a regular file, or the folder of one that does not exist. */
    char path[SYS_PATH_ROOM]; /* With symbolic links followed, also to a file that does not exist. */
} sys_target;

bool sys_find_target(sys_target *target, const char *path);
void sys_target_of_descriptor(sys_target *target, int descriptor);
/* True only of regular files, present or to come. */
bool sys_is_same_file(const sys_target *a, const sys_target *b);

/* ---- Folders ---- */

typedef enum sys_entry {
    SYS_MISSING,
    SYS_PLAIN_FILE,
    SYS_LINKED_FILE,
    SYS_FOLDER,
    SYS_LINKED_FOLDER,
    SYS_OTHER_ENTRY
} sys_entry;

typedef struct sys_identity {
    uint64_t device, number;
} sys_identity;

sys_entry sys_kind_of(const char *path);
/* Of a file or a folder, with links followed. */
bool sys_identify(const char *path, sys_identity *identity);
/* In any order, and with "." and "..". If `take` returns false, this fails with ENOMEM. */
bool sys_list_folder(const char *path, bool (*take)(void *context, const char *name, sys_entry kind),
                     void *context);

/* A locale whose text is UTF-8, or NULL. sys_use_locale sets it for this thread, and returns the one before.
 */
void *sys_new_utf8_locale(void);
void *sys_use_locale(void *locale);
void sys_free_locale(void *locale);

/* ---- Writing ---- */

/* Fails with EEXIST if there is one already. */
bool sys_make_folder(const char *path);

typedef struct sys_temporary sys_temporary;

/* The hidden files of some outputs that one thread writes. Zeroed is empty. */
typedef struct sys_temporaries {
    _Atomic(sys_temporary *) first;
    unsigned names_tried;
} sys_temporaries;

/* Makes a folder of a new hidden name, in the one that the first `length` bytes of `parent` name. Returns its
 * path, which lasts as long as the list, or NULL. */
const char *sys_make_hidden_folder(sys_temporaries *list, const char *parent, size_t length);
/* As sys_make_folder, but the folder goes on the list. */
bool sys_make_temporary_folder(sys_temporaries *list, const char *path);
/* Removes the folders, and the files that are unfinished. Safe in a signal handler. */
void sys_remove_temporaries(sys_temporaries *list);
/* After the outputs are closed. */
void sys_free_temporaries(sys_temporaries *list);

typedef struct sys_output {
    int descriptor; /* -1 while it is suspended. */
    bool owned;
    /* The old file's text is needed, so it is replaced in one step or fails with EBUSY. */
    bool holds_only_copy;
    bool skips_sync;          /* It replaces nothing and is one of many, so the disk is not waited for. */
    char *path;               /* Of the file to replace, or NULL. */
    sys_temporary *temporary; /* The new file's name until then, or NULL while it has none. */
    sys_temporaries *temporaries;
} sys_output;

/* A new file is given the owner and the permissions of the one that it is to replace. Until then it has the
 * name `waits_as`, or if that is NULL a hidden one beside the target. */
bool sys_open_output(sys_output *output, const sys_target *target, sys_temporaries *temporaries,
                     const char *waits_as);
/* Gives up a file's descriptor until sys_resume_output, as a process may have only so many. */
bool sys_suspend_output(sys_output *output);
bool sys_resume_output(sys_output *output);
/* Writes all, and waits for a descriptor that is not ready. */
bool sys_write(int descriptor, const void *bytes, size_t length);
/* With `keep` the new file takes the old one's place, durably; without, it vanishes. */
bool sys_close_output(sys_output *output, bool keep);

/* ---- The process. Only the command has this part ---- */

/* Call this first. It makes the standard streams safe to use and the arguments UTF-8, and lets a closed pipe
 * fail a write. A signal that ends the process calls `last_words` first. */
void sys_prepare_process(int *argc, char ***argv, void (*last_words)(void));
bool sys_is_terminal(int descriptor);
/* On a clock that never jumps. */
double sys_seconds(void);

#endif
