/* -o DIR/: a file for each input, at its relative path. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/input/inputs.h"
#include "io/reading/folder.h"
#include "io/writing/file_names.h"
#include "io/writing/old_file.h"
#include "io/writing/protected.h"
#include "io/writing/staging.h"

struct cli_folder {
    const char *top, *existing;
    io_protected inputs, outputs;
    io_path path; /* Of the output in hand. */
    io_old_file old;
    bool replaces;
};

bool cli_names_folder(const char *path)
{
    return path && *path && (strchr(SYS_SEPARATORS, path[strlen(path) - 1]) || io_is_folder(path));
}

static bool protect_inputs(cli_folder *folder, const cli_request *request)
{
    bool is_kept = true;
    /* No file that is there already is touched unless the user asks for that. */
    for (size_t i = 0; is_kept && i < request->file_count && strcmp(folder->existing, "refuse") != 0; i++)
        is_kept = io_protect(NULL, &folder->inputs, request->files[i],
                             ludex_notation_find(cli_value(request, "notation")), folder->top);
    for (size_t i = 0; is_kept && i < request->setting_count; i++)
        if (cli_names_other_file(request->settings[i].option))
            is_kept = io_protect(NULL, &folder->inputs, request->settings[i].value, NULL, NULL);
    return is_kept;
}

static bool has_only_named_inputs(const cli_request *request)
{
    for (size_t i = 0; i < request->file_count; i++)
        if (strcmp(request->files[i], "-") == 0)
            return false;
    return request->file_count;
}

bool cli_open_folder(cli_run *run)
{
    const cli_request *request = run->request;
    const char *top = cli_value(request, "output"), *existing = cli_value(request, "existing");
    existing = existing ? existing : "refuse";
    if (request->command->sums_up)
        cli_complain("%s writes one result for all its inputs, so -o takes a file, not a folder",
                     request->command->name);
    else if (!has_only_named_inputs(request))
        cli_complain("the files in %s take their names from the inputs, so name those, or give -o a file",
                     top);
    else if (strcmp(existing, "refuse") != 0 && strcmp(existing, "replace") != 0 &&
             strcmp(existing, "append") != 0)
        cli_complain("existing takes refuse|replace|append, not \"%s\"", existing);
    else if (request->command->draws && strcmp(existing, "append") == 0)
        cli_complain("a file holds one picture, so draw cannot append");
    else if (!(run->folder = calloc(1, sizeof *run->folder)))
        cli_complain("out of memory");
    if (!run->folder)
        return false;
    run->folder->top = top;
    run->folder->existing = existing;
    return protect_inputs(run->folder, request) || !cli_complain("out of memory");
}

void cli_close_folder(cli_run *run)
{
    if (!run->folder)
        return;
    io_free_protected(NULL, &run->folder->inputs);
    io_free_protected(NULL, &run->folder->outputs);
    free(run->folder);
}

/* ---- The path of an output ---- */

static void put_in_path(io_path *path, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        io_put_in_path(path, text[i]);
}

/* An archive may call a member anything, and some names would lead out of the folder. */
static void put_name(io_path *path, const char *text, size_t length, bool is_packed)
{
    char name[SYS_PATH_ROOM] = "";
    path->too_long |= length >= sizeof name;
    memcpy(name, text, path->too_long ? 0 : length);
    if (is_packed && (strspn(name, ". ") == length || strpbrk(name, "\\:")))
        io_put_value(path, name, length);
    else
        put_in_path(path, name, strlen(name));
}

static size_t length_without_extensions(const char *name)
{
    ludex_text extension;
    bool is_compressed = ludex_path_compression(name, &extension);
    if (extension.length)
        return (size_t)(extension.data - name) - 1;
    return is_compressed ? (size_t)(strrchr(name, '.') - name) : strlen(name);
}

/* Returns false if the path has a link below the folder, which could lead anywhere. */
static bool make_path(cli_run *run, const ludex_file *file)
{
    io_path *path = &run->folder->path;
    const char *top = run->folder->top, *rest = file->relative;
    const char *end = rest + length_without_extensions(rest);
    bool has_link = false;
    memset(path, 0, sizeof *path);
    put_in_path(path, top, strlen(top));
    put_in_path(path, "/", !strchr(SYS_SEPARATORS, top[strlen(top) - 1]));
    for (size_t length; rest + (length = strcspn(rest, "/")) < end; rest += length + 1) {
        if (!length || strncmp(rest, "./", 2) == 0)
            continue;
        put_name(path, rest, length, file->is_packed);
        has_link |= sys_kind_of(path->text) == SYS_LINKED_FOLDER;
        io_put_in_path(path, '/');
    }
    put_name(path, rest, (size_t)(end - rest), file->is_packed);
    io_put_in_path(path, '.');
    for (const char *letter = run->extension ? run->extension : ludex_notation_name(run->writes); *letter;
         letter++)
        io_put_in_path(path, io_lower_case(*letter));
    io_put_in_path(path, '\0');
    return !has_link && sys_kind_of(path->text) != SYS_LINKED_FILE;
}

/* Why the file's output cannot be written, or NULL. */
static const char *find_obstacle(cli_run *run, const ludex_file *file)
{
    cli_folder *folder = run->folder;
    sys_target target;
    if (!make_path(run, file))
        return "its path has a link, which could lead out of the folder";
    if (folder->path.too_long)
        return strerror(ENAMETOOLONG);
    if (!io_make_folders(folder->path.text) || !sys_find_target(&target, folder->path.text))
        return strerror(errno);
    folder->replaces = target.exists;
    if (io_is_protected(&folder->outputs, &target))
        return "an earlier input was written there";
    if (io_is_protected(&folder->inputs, &target))
        return "it is an input or another output; choose another folder";
    if (target.kind != SYS_FILE)
        return "it is not a plain file";
    return target.exists && strcmp(folder->existing, "refuse") == 0
               ? "it is there already; --existing can replace it or append to it"
               : NULL;
}

/* ---- Writing ---- */

/* Finds the encoding of the records that are there, and what must follow them. NULL if nothing can. */
static const char *examine_old_records(cli_run *run)
{
    io_old_file *old = &run->folder->old;
    ludex_parser *parser;
    const char *separator = NULL;
    if (ludex_parser_new(&parser, run->writes, NULL) != LUDEX_OK)
        return NULL;
    if (ludex_parser_use_encodings(parser, ludex_iconv()) == LUDEX_OK &&
        io_examine_file(old, run->folder->path.text, parser, NULL) == LUDEX_OK && !old->codec &&
        !old->mixes_encodings && (!old->mark || strcmp(old->mark, "UTF-8") == 0)) {
        ludex_text last = {old->last.data, old->last.length};
        separator = !last.length            ? ""
                    : old->has_valid_record ? io_find_separator(parser, run->writes, last, last, NULL)
                                            : NULL;
        run->output_encoding = *old->encoding ? old->encoding : run->output_encoding;
    }
    io_free_bytes(NULL, &old->last);
    ludex_parser_free(parser);
    return separator;
}

static bool lacks_last_line_end(const char *path)
{
    sys_input input;
    char last = '\n';
    size_t length;
    if (sys_open_input(&input, path) && input.size)
        sys_read_at(&input, input.size - 1, &last, 1, &length);
    sys_close_input(&input);
    return last != '\n';
}

static bool is_own_output(const cli_folder *folder, const ludex_file *file)
{
    sys_target input;
    return !file->is_packed && sys_find_target(&input, file->name) &&
           io_is_protected(&folder->outputs, &input);
}

bool cli_begin_file(cli_run *run, const ludex_file *file)
{
    cli_folder *folder = run->folder;
    if (!folder || is_own_output(folder, file))
        return !folder;
    const char *obstacle = find_obstacle(run, file), *path = folder->path.text, *separator = "";
    run->has_written |= run->written;
    run->written = 0;
    run->is_adding = !obstacle && folder->replaces && strcmp(folder->existing, "append") == 0;
    if (run->is_adding && run->writes && !(separator = examine_old_records(run)))
        obstacle = "no record could be added to what it holds and be read back";
    if (obstacle)
        cli_complain("cannot write %s for %s: %s", path, file->name, obstacle);
    if (obstacle || !(run->output = cli_output_open(path))) {
        run->has_lost_member = true;
        return false;
    }
    if (!folder->replaces)
        cli_output_is_one_of_many(run->output);
    if (run->is_adding) {
        cli_output_keep_old_contents(run->output);
        cli_put(run->output, lacks_last_line_end(path) ? "\n" : "");
        cli_put(run->output, separator);
    }
    return true;
}

void cli_end_file(cli_run *run, bool complete)
{
    cli_folder *folder = run->folder;
    if (!folder || !run->output)
        return;
    if (run->request->command->end_file)
        run->request->command->end_file(run, complete);
    bool keep = complete && run->written;
    run->failed |= !cli_output_close(run->output, keep);
    run->output = NULL;
    if (keep && !run->failed && !io_protect(NULL, &folder->outputs, folder->path.text, NULL, NULL))
        run->failed = cli_complain("out of memory");
    run->stopped |= run->failed;
}
