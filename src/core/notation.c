/* What the descriptors say, and finding one. The list itself is src/notations/registry.c. */
#include "author/notation.h"

#include "author/game.h"
#include "author/text.h"

int lx_find_choice(const char *choices, ludex_text word)
{
    for (int index = 0; choices; index++) {
        size_t length = 0;
        while (choices[length] && choices[length] != '|')
            length++;
        if (length == word.length && lx_text_equal_folded((ludex_text){choices, length}, word))
            return index;
        choices = choices[length] ? choices + length + 1 : NULL;
    }
    return -1;
}

const ludex_notation *ludex_notation_find(const char *name)
{
    const ludex_notation *notation;
    for (size_t i = 0; name && (notation = ludex_notation_at(i)); i++)
        if (lx_text_equal_folded(lx_text_of(notation->name), lx_text_of(name)))
            return notation;
    return NULL;
}

const char *ludex_notation_name(const ludex_notation *notation)
{
    return notation ? notation->name : NULL;
}

const char *ludex_notation_summary(const ludex_notation *notation)
{
    return notation ? notation->summary : NULL;
}

const char *ludex_notation_example(const ludex_notation *notation)
{
    return notation ? notation->example : NULL;
}

bool ludex_notation_has_games(const ludex_notation *notation)
{
    return notation && notation->game;
}

const ludex_notation *ludex_notation_for_games(bool bare)
{
    const ludex_notation *notation, *first = NULL;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++) {
        if (notation->game && notation->game->bare == bare)
            return notation;
        first = first || !notation->game ? first : notation;
    }
    return first;
}

/* Splits the last extension off the name; it is empty if there is none. */
static ludex_text take_extension(ludex_text *name)
{
    for (size_t i = name->length; i && name->data[i - 1] != '/'; i--) {
        if (name->data[i - 1] == '.') {
            ludex_text extension = {name->data + i, name->length - i};
            name->length = i - 1;
            return extension;
        }
    }
    return LX_TEXT("");
}

const char *ludex_path_compression(const char *path, ludex_text *extension)
{
    static const char *const compressions[] = {"zstd", "zstd", "gzip", "bzip2", "xz"};
    ludex_text name = lx_text_of(path ? path : "");
    *extension = take_extension(&name);
    int index = lx_find_choice("zst|zstd|gz|bz2|xz", *extension);
    if (index < 0)
        return NULL;
    *extension = take_extension(&name);
    return compressions[index];
}

const ludex_notation *ludex_notation_for_file(const char *path, const char *text, size_t length)
{
    ludex_text extension;
    ludex_path_compression(path, &extension);
    const ludex_notation *notation;
    for (size_t i = 0; text && (notation = ludex_notation_at(i)); i++)
        if (lx_find_choice(notation->borrowed_extensions, extension) >= 0 &&
            notation->sniff((ludex_text){text, length}) == LX_CERTAIN)
            return notation;
    return ludex_notation_for_path(path);
}

static bool has_extension(const ludex_notation *notation, ludex_text extension)
{
    return lx_find_choice(notation->name, extension) >= 0 ||
           lx_find_choice(notation->extensions, extension) >= 0;
}

const ludex_notation *ludex_notation_for_path(const char *path)
{
    ludex_text extension;
    ludex_path_compression(path, &extension);
    const ludex_notation *notation;
    for (size_t i = 0; (notation = ludex_notation_at(i)); i++)
        if (has_extension(notation, extension))
            return notation;
    return NULL;
}

bool ludex_notation_suits_path(const ludex_notation *notation, const char *path)
{
    ludex_text extension;
    ludex_path_compression(path, &extension);
    return !ludex_notation_for_path(path) ||
           (notation && (has_extension(notation, extension) ||
                         lx_find_choice(notation->borrowed_extensions, extension) >= 0));
}

const char *ludex_path_encoding(const char *path)
{
    const ludex_notation *notation = ludex_notation_for_path(path);
    const lx_charset *charset = notation ? notation->charset : NULL;
    ludex_text extension;
    ludex_path_compression(path, &extension);
    if (!charset || !charset->usual_extensions)
        return NULL;
    return lx_find_choice(charset->usual_extensions, extension) >= 0 ? charset->usual : "UTF-8";
}

const char *ludex_notation_separator(const ludex_notation *notation, size_t index)
{
    static const char *const line_end_alone[] = {"", NULL};
    const char *const *separators = notation && notation->separators ? notation->separators : line_end_alone;
    for (; *separators && index; index--)
        separators++;
    return notation ? *separators : NULL;
}

static const ludex_option *option_at(const lx_option *const *options, size_t index)
{
    for (size_t i = 0; options && options[i]; i++)
        if (i == index)
            return &options[i]->about;
    return NULL;
}

const ludex_option *ludex_notation_option(const ludex_notation *notation, size_t index)
{
    return notation ? option_at(notation->options, index) : NULL;
}

const ludex_option *ludex_conversion_option(const ludex_conversion *conversion, size_t index)
{
    return conversion ? option_at(((const lx_conversion *)conversion)->options, index) : NULL;
}
