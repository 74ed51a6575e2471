/* There may be more files than can be open. So games wait in memory, up to a fixed amount, and are then added
 * to their files one file at a time. All the files take their places at the end. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "author/map.h"
#include "io/reading/folder.h"
#include "io/writing/collection.h"
#include "io/writing/old_file.h"
#include "io/writing/output.h"
#include "io/writing/protected.h"
#include "io/writing/staging.h"
#include "io/writing/template.h"

enum { MOST_WAITING_BYTES = 4 << 20 };

/* One file. */
typedef struct part {
    uint64_t number, games;
    size_t copy; /* Above 1 if other values have the name that these would have. */
    io_collection collection;
    io_output output;
    io_bytes path, waiting;
    bool existed;
    char encoding[IO_ENCODING_ROOM]; /* That of the whole old file, which added games must have too; or "". */
} part;

typedef enum existing_action { REFUSE_EXISTING, REPLACE_EXISTING, APPEND_TO_EXISTING } existing_action;

struct ludex_splitter {
    ludex_allocator allocator;
    enum { SPLITTER_NEW, SPLITTER_BEGUN, SPLITTER_FINISHED } stage;
    ludex_status failure; /* Once a game is lost, no file may take its place. */
    uint64_t size;
    existing_action existing;
    const ludex_notation *notation;
    const char *encoding; /* The one that the template's extension prescribes, or NULL. */
    ludex_parser *parser; /* For the files that are added to. */
    io_bytes parts;
    size_t closed_parts, waiting_bytes;
    lx_map latest_part; /* By values: its index plus 1. */
    lx_map copies;      /* By a path in lower case: how many values would have it. */
    io_bytes key;
    io_protected protected_files;
    io_staging staging;
    io_template template;
    char error[IO_WORDS_ROOM];
};

static size_t part_count(const ludex_splitter *splitter)
{
    return splitter->parts.length / sizeof(part);
}

static part *part_at(const ludex_splitter *splitter, size_t index)
{
    return (part *)(void *)splitter->parts.data + index;
}

/* The place of a key's number, which is 0 for a new key. The splitter's tables own their keys. NULL without
 * memory. */
static size_t *number_of(ludex_splitter *splitter, lx_map *map, ludex_text key)
{
    lx_text_entry wanted = lx_entry_for(key), *entry = lx_map_find(map, &lx_text_map, &wanted);
    char *copy = entry ? NULL : io_allocate(&splitter->allocator, key.length + 1);
    if (copy) {
        wanted.key.data = key.length ? memcpy(copy, key.data, key.length) : copy;
        if (!(entry = lx_map_add(map, &lx_text_map, &splitter->allocator, &wanted)))
            io_release(&splitter->allocator, copy, key.length + 1);
    }
    return entry ? &entry->number : NULL;
}

static void free_table(const ludex_allocator *allocator, lx_map *map)
{
    const lx_text_entry *entries = (const void *)map->entries;
    for (size_t i = 0; i < map->capacity; i++)
        io_release(allocator, (void *)entries[i].key.data, entries[i].key.length + 1);
    lx_map_free(map, &lx_text_map, allocator);
}

/* ---- Setting up ---- */

ludex_status ludex_splitter_new(ludex_splitter **splitter, const ludex_allocator *allocator)
{
    ludex_splitter *made = *splitter = io_allocate(allocator, sizeof *made);
    if (!made)
        return LUDEX_NO_MEMORY;
    memset(made, 0, sizeof *made);
    made->allocator = io_allocator_or_default(allocator);
    return LUDEX_OK;
}

void ludex_splitter_free(ludex_splitter *splitter)
{
    if (!splitter)
        return;
    ludex_allocator allocator = splitter->allocator;
    for (size_t i = 0; i < part_count(splitter); i++) {
        if (i >= splitter->closed_parts)
            io_close_output(&part_at(splitter, i)->output, false);
        io_free_bytes(&allocator, &part_at(splitter, i)->path);
        io_free_bytes(&allocator, &part_at(splitter, i)->waiting);
    }
    sys_remove_temporaries(&splitter->staging.temporaries);
    sys_free_temporaries(&splitter->staging.temporaries);
    ludex_parser_free(splitter->parser);
    io_free_bytes(&allocator, &splitter->parts);
    io_free_bytes(&allocator, &splitter->key);
    free_table(&allocator, &splitter->latest_part);
    free_table(&allocator, &splitter->copies);
    io_free_protected(&allocator, &splitter->protected_files);
    ludex_table_free(splitter->template.table);
    io_release(&allocator, splitter, sizeof *splitter);
}

ludex_status ludex_splitter_begin(ludex_splitter *splitter, const char *path_template, uint64_t size)
{
    if (!splitter || !path_template || splitter->stage != SPLITTER_NEW)
        return LUDEX_BAD_ARGUMENT;
    io_template *template = &splitter->template;
    *splitter->error = '\0';
    ludex_status status = io_read_template(
        template, path_template, splitter->allocator.resize ? &splitter->allocator : NULL, splitter->error);
    if (status == LUDEX_OK && template->numbered != (size != 0)) {
        (void)snprintf(splitter->error, IO_WORDS_ROOM, "{n} and a size for the parts need each other");
        status = LUDEX_INVALID;
    }
    if (status == LUDEX_OK && io_names_packed_file(path_template)) {
        (void)snprintf(splitter->error, IO_WORDS_ROOM, "%s", IO_ARCHIVES_ARE_ONLY_READ);
        status = LUDEX_INVALID;
    }
    if (status == LUDEX_OK) {
        splitter->size = size ? size : UINT64_MAX;
        splitter->stage = SPLITTER_BEGUN;
        splitter->encoding = ludex_path_encoding(path_template);
    } else {
        ludex_table_free(template->table);
        template->table = NULL;
    }
    return status;
}

ludex_status ludex_splitter_set_existing(ludex_splitter *splitter, const char *action)
{
    static const char *const actions[] = {"refuse", "replace", "append"};
    if (!splitter || !action || part_count(splitter))
        return LUDEX_BAD_ARGUMENT;
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (strcmp(action, actions[i]) == 0) {
            splitter->existing = (existing_action)i;
            return LUDEX_OK;
        }
    }
    (void)snprintf(splitter->error, IO_WORDS_ROOM, "existing takes refuse|replace|append, not \"%.40s\"",
                   action);
    return LUDEX_INVALID;
}

ludex_status ludex_splitter_set_notation(ludex_splitter *splitter, const ludex_notation *notation)
{
    if (!splitter || !notation || splitter->stage != SPLITTER_BEGUN)
        return LUDEX_BAD_ARGUMENT;
    if (notation == splitter->notation)
        return LUDEX_OK;
    const char *template = splitter->template.text;
    if (splitter->notation && part_count(splitter)) {
        (void)snprintf(splitter->error, IO_WORDS_ROOM,
                       "this game is %s, but those before it are %s; one file cannot hold both",
                       ludex_notation_name(notation), ludex_notation_name(splitter->notation));
    } else if (!ludex_notation_suits_path(notation, template)) {
        (void)snprintf(splitter->error, IO_WORDS_ROOM,
                       "%s is a name for %s, but would hold %s; choose another extension", template,
                       ludex_notation_name(ludex_notation_for_path(template)), ludex_notation_name(notation));
    } else {
        ludex_parser_free(splitter->parser);
        splitter->parser = NULL;
        splitter->notation = notation;
        return LUDEX_OK;
    }
    return LUDEX_UNSUPPORTED;
}

ludex_status ludex_splitter_protect(ludex_splitter *splitter, const char *path)
{
    if (!splitter)
        return LUDEX_BAD_ARGUMENT;
    return io_protect(&splitter->allocator, &splitter->protected_files, path, NULL, NULL) ? LUDEX_OK
                                                                                          : LUDEX_NO_MEMORY;
}

bool ludex_splitter_needs_rules(const ludex_splitter *splitter)
{
    return splitter && splitter->template.table;
}

const char *ludex_splitter_error(const ludex_splitter *splitter)
{
    return splitter ? splitter->error : "";
}

/* ---- Files ---- */

static ludex_status refuse_path(ludex_splitter *splitter, const char *path, const char *why)
{
    (void)snprintf(splitter->error, IO_WORDS_ROOM, "cannot write %s: %s", path, why);
    return LUDEX_IO_ERROR;
}

static ludex_status fail_with_errno(ludex_splitter *splitter, const char *path)
{
    char cause[128];
    sys_describe_error(errno, cause, sizeof cause);
    return refuse_path(splitter, path, cause);
}

/* Whether the file may be written. `existed` is what was found when its first game came. */
static ludex_status check_target(ludex_splitter *splitter, const char *path, const sys_target *target,
                                 bool existed)
{
    if (io_is_protected(&splitter->protected_files, target))
        return refuse_path(splitter, path, "it is an input or another output; choose another template");
    bool is_allowed =
        splitter->existing == REPLACE_EXISTING || (splitter->existing == APPEND_TO_EXISTING && existed);
    if (target->kind == SYS_FILE && target->exists && !is_allowed)
        return refuse_path(splitter, path,
                           "it is there already; the option `existing` can replace it or append to it");
    return LUDEX_OK;
}

static ludex_status prepare_parser(ludex_splitter *splitter)
{
    if (splitter->parser)
        return LUDEX_OK;
    ludex_status status = ludex_parser_new(&splitter->parser, splitter->notation, &splitter->allocator);
    if (status == LUDEX_OK)
        status = ludex_parser_use_encodings(splitter->parser, ludex_iconv());
    if (status == LUDEX_OK)
        status = ludex_parser_set(splitter->parser, "syntax-only", NULL);
    return status == LUDEX_UNSUPPORTED ? LUDEX_OK : status;
}

/* Why the game cannot follow the old file's last, or NULL. */
static const char *find_obstacle(ludex_splitter *splitter, const io_old_file *old, ludex_text game,
                                 const char **separator)
{
    *separator = "";
    if (old->mark && strcmp(old->mark, "UTF-8") != 0)
        return "it is UTF-16, so games cannot be appended to it";
    if (!old->last.length)
        return NULL;
    if (!old->has_valid_record)
        return "it holds no game of this notation, so none is appended to it";
    *separator =
        io_find_separator(splitter->parser, splitter->notation,
                          (ludex_text){old->last.data, old->last.length}, game, &splitter->allocator);
    return *separator ? NULL : "its last game would run into an appended one";
}

/* Starts the new file with the old one's bytes, and with what keeps its last game apart from `game`. */
static ludex_status take_over_old_games(ludex_splitter *splitter, part *file, const char *path,
                                        ludex_text game)
{
    io_old_file old = {0};
    const char *separator = "", *obstacle = NULL;
    ludex_status status = prepare_parser(splitter);
    if (status == LUDEX_OK &&
        (status = io_examine_file(&old, path, splitter->parser, &splitter->allocator)) == LUDEX_OK)
        obstacle = find_obstacle(splitter, &old, game, &separator);
    bool has_games = old.last.length;
    io_free_bytes(&splitter->allocator, &old.last);
    if (status == LUDEX_IO_ERROR || status == LUDEX_DAMAGED)
        obstacle = "it cannot be read to its end, so nothing is appended to it";
    if (obstacle || status != LUDEX_OK)
        return obstacle ? refuse_path(splitter, path, obstacle) : status;
    if (!io_copy_file(path, file->output.file.descriptor))
        return fail_with_errno(splitter, path);
    file->output.codec = old.codec;
    if (!old.mixes_encodings)
        memcpy(file->encoding, old.encoding, sizeof file->encoding);
    /* The old file may lack its last line end. */
    return io_append(&splitter->allocator, &file->waiting, "\n", has_games) &&
                   io_append(&splitter->allocator, &file->waiting, separator, strlen(separator))
               ? LUDEX_OK
               : LUDEX_NO_MEMORY;
}

static ludex_status check_encoding(ludex_splitter *splitter, const part *file, ludex_text game)
{
    ludex_record *record;
    bool assumed;
    if (!*file->encoding)
        return LUDEX_OK;
    if (ludex_parse(splitter->parser, game.data, game.length, &record) == LUDEX_NO_MEMORY)
        return LUDEX_NO_MEMORY;
    const char *encoding = ludex_record_encoding(record, &assumed);
    if (strcmp(encoding, "ASCII") == 0 || strcmp(encoding, file->encoding) == 0)
        return LUDEX_OK;
    char why[3 * IO_ENCODING_ROOM + 128];
    (void)snprintf(
        why, sizeof why,
        "it reads as %s and a game to append as %s; the option `output-encoding` can make them agree",
        file->encoding, encoding);
    return refuse_path(splitter, file->path.data, why);
}

/* LUDEX_AGAIN: another part has this file. */
static ludex_status create_file(ludex_splitter *splitter, const io_path *path, part *file, ludex_text game)
{
    io_output *output = &file->output;
    sys_target target;
    errno = ENAMETOOLONG;
    if (path->too_long)
        return fail_with_errno(splitter, splitter->template.text);
    output->codec = io_codec_for_path(path->text);
    if (output->codec && !output->codec->open) {
        char why[64];
        (void)snprintf(why, sizeof why, "ludex was built without %s", output->codec->name);
        return refuse_path(splitter, path->text, why);
    }
    if (!io_find_future_target(&target, path->text))
        return fail_with_errno(splitter, path->text);
    file->existed = target.kind == SYS_FILE && target.exists;
    ludex_status status = check_target(splitter, path->text, &target, file->existed);
    if (status != LUDEX_OK)
        return status;
    if (!io_open_staged(&splitter->staging, &output->file, &target))
        status = errno == EEXIST ? LUDEX_AGAIN : fail_with_errno(splitter, path->text);
    else if (file->existed && splitter->existing == APPEND_TO_EXISTING)
        status = take_over_old_games(splitter, file, path->text, game);
    if (status == LUDEX_OK && !sys_suspend_output(&output->file))
        status = fail_with_errno(splitter, path->text);
    if (status != LUDEX_OK)
        io_close_output(output, false);
    return status;
}

/* Names that differ only in the case of ASCII letters count as the same on every system. 0 without memory. */
static size_t count_copy(ludex_splitter *splitter, ludex_text values)
{
    io_path path;
    io_fill_template(&splitter->template, values, 1, 1, &path);
    for (size_t i = 0; i < path.length; i++)
        path.text[i] = io_lower_case(path.text[i]);
    size_t *copies = number_of(splitter, &splitter->copies, (ludex_text){path.text, path.length});
    return copies ? ++*copies : 0;
}

/* `full` is the last part with these values, or NULL. */
static ludex_status begin_part(ludex_splitter *splitter, ludex_text values, const part *full, ludex_text game)
{
    const ludex_allocator *allocator = &splitter->allocator;
    part file = {.number = full ? full->number + 1 : 1,
                 .copy = full ? full->copy : count_copy(splitter, values)};
    io_path path;
    ludex_status status;
    if (!file.copy)
        return LUDEX_NO_MEMORY;
    for (;; file.copy++) {
        io_fill_template(&splitter->template, values, file.number, file.copy, &path);
        if ((status = create_file(splitter, &path, &file, game)) != LUDEX_AGAIN)
            break;
    }
    if (status == LUDEX_OK && io_append(allocator, &file.path, path.text, path.length) &&
        io_append(allocator, &splitter->parts, &file, sizeof file))
        return LUDEX_OK;
    if (status == LUDEX_OK)
        io_close_output(&file.output, false);
    io_free_bytes(allocator, &file.path);
    io_free_bytes(allocator, &file.waiting);
    return status == LUDEX_OK ? LUDEX_NO_MEMORY : status;
}

static ludex_status write_waiting_games(ludex_splitter *splitter)
{
    for (size_t i = 0; i < part_count(splitter); i++) {
        part *file = part_at(splitter, i);
        if (file->waiting.length &&
            !(sys_resume_output(&file->output.file) &&
              io_write(&file->output, file->waiting.data, file->waiting.length, true) &&
              sys_suspend_output(&file->output.file)))
            return fail_with_errno(splitter, file->path.data);
        io_free_bytes(&splitter->allocator, &file->waiting);
    }
    splitter->waiting_bytes = 0;
    return LUDEX_OK;
}

/* ---- Games ---- */

static ludex_status readiness(const ludex_splitter *splitter)
{
    return splitter && splitter->stage == SPLITTER_BEGUN ? splitter->failure : LUDEX_BAD_ARGUMENT;
}

static ludex_status add_game(ludex_splitter *splitter, ludex_text values, ludex_text text,
                             const ludex_edges *edges)
{
    size_t *latest = number_of(splitter, &splitter->latest_part, values);
    if (!latest)
        return LUDEX_NO_MEMORY;
    part *file = *latest ? part_at(splitter, *latest - 1) : NULL;
    if (!file || file->games == splitter->size) {
        ludex_status status = begin_part(splitter, values, file, text);
        if (status != LUDEX_OK)
            return status;
        *latest = part_count(splitter);
        file = part_at(splitter, *latest - 1);
    }
    ludex_status status = check_encoding(splitter, file, text);
    if (status != LUDEX_OK)
        return status;
    ludex_text pieces[IO_GAME_PIECES];
    io_join_game(&file->collection, text, edges, pieces);
    for (size_t i = 0; i < IO_GAME_PIECES; i++) {
        if (!io_append(&splitter->allocator, &file->waiting, pieces[i].data, pieces[i].length))
            return LUDEX_NO_MEMORY;
        splitter->waiting_bytes += pieces[i].length;
    }
    file->games++;
    return splitter->waiting_bytes < MOST_WAITING_BYTES ? LUDEX_OK : write_waiting_games(splitter);
}

ludex_status ludex_splitter_key(const ludex_splitter *splitter, ludex_record *record, const char *file,
                                ludex_text *key)
{
    *key = (ludex_text){"", 0};
    if (!splitter || !ludex_record_is_valid(record) ||
        !ludex_notation_has_games(ludex_record_notation(record)))
        return LUDEX_BAD_ARGUMENT;
    return splitter->template.table ? ludex_table_values(splitter->template.table, record, file, key)
                                    : LUDEX_OK;
}

ludex_status ludex_splitter_add_text(ludex_splitter *splitter, ludex_text key, ludex_text text,
                                     const ludex_edges *edges)
{
    if (readiness(splitter) != LUDEX_OK)
        return readiness(splitter);
    if (!key.data || (key.length && key.data[key.length - 1]) || !text.data || !edges)
        return LUDEX_BAD_ARGUMENT;
    return splitter->failure = add_game(splitter, key, text, edges);
}

ludex_status ludex_splitter_add(ludex_splitter *splitter, ludex_record *record, const char *file,
                                const ludex_editor *editor)
{
    const ludex_notation *notation = ludex_record_notation(record);
    ludex_text key, text;
    ludex_status status = readiness(splitter);
    if (status != LUDEX_OK)
        return status;
    *splitter->error = '\0';
    if ((status = ludex_splitter_key(splitter, record, file, &key)) != LUDEX_OK)
        return status;
    if ((status = ludex_splitter_set_notation(splitter, notation)) != LUDEX_OK ||
        (status = ludex_record_set_output(record, splitter->encoding, false)) != LUDEX_OK)
        return status;
    /* Writing the game reuses the memory that the key is in. */
    splitter->key.length = 0;
    if (!io_append(&splitter->allocator, &splitter->key, key.data, key.length))
        return LUDEX_NO_MEMORY;
    ludex_edges edges = io_canonical_edges(notation);
    if (editor)
        status = ludex_editor_write(editor, record, &text);
    else if ((status = ludex_game_edges(record, &edges)) == LUDEX_OK)
        status = ludex_record_copy(record, &text);
    if (status != LUDEX_OK)
        return status;
    return ludex_splitter_add_text(splitter, (ludex_text){splitter->key.data, key.length}, text, &edges);
}

/* A file may have appeared since its first game came. Every one is looked at before any is replaced. */
static ludex_status prepare_places(ludex_splitter *splitter)
{
    ludex_status status = LUDEX_OK;
    for (size_t i = 0; status == LUDEX_OK && i < part_count(splitter); i++) {
        const char *path = part_at(splitter, i)->path.data;
        sys_target target;
        status = io_make_folders(path) && sys_find_target(&target, path)
                     ? check_target(splitter, path, &target, part_at(splitter, i)->existed)
                     : fail_with_errno(splitter, path);
    }
    return status;
}

ludex_status ludex_splitter_finish(ludex_splitter *splitter)
{
    ludex_status status = readiness(splitter);
    if (status != LUDEX_OK)
        return status;
    if ((status = write_waiting_games(splitter)) == LUDEX_OK)
        status = prepare_places(splitter);
    while (status == LUDEX_OK && splitter->closed_parts < part_count(splitter)) {
        part *file = part_at(splitter, splitter->closed_parts++);
        if (!io_close_output(&file->output, true))
            status = fail_with_errno(splitter, file->path.data);
    }
    if (status == LUDEX_OK) {
        splitter->stage = SPLITTER_FINISHED;
        sys_remove_temporaries(&splitter->staging.temporaries);
    }
    return splitter->failure = status;
}

const char *ludex_splitter_file(const ludex_splitter *splitter, size_t index, uint64_t *games)
{
    const part *file = splitter && index < part_count(splitter) ? part_at(splitter, index) : NULL;
    *games = file ? file->games : 0;
    return file ? file->path.data : NULL;
}

void ludex_splitter_abandon(ludex_splitter *splitter)
{
    if (splitter)
        sys_remove_temporaries(&splitter->staging.temporaries);
}
