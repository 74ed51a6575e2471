#include "notations/sgf/properties.h"

/* clang-format off */
const uint8_t sgf_classes[SGF_ID_COUNT] = {
    [SGF_ID('A', 'P')] = SGF_OF_ROOT, [SGF_ID('C', 'A')] = SGF_OF_ROOT, [SGF_ID('F', 'F')] = SGF_OF_ROOT,
    [SGF_ID('G', 'M')] = SGF_OF_ROOT, [SGF_ID('S', 'T')] = SGF_OF_ROOT, [SGF_ID('S', 'Z')] = SGF_OF_ROOT,
    [SGF_ID('A', 'N')] = SGF_OF_GAME, [SGF_ID('B', 'R')] = SGF_OF_GAME, [SGF_ID('B', 'T')] = SGF_OF_GAME,
    [SGF_ID('C', 'P')] = SGF_OF_GAME, [SGF_ID('D', 'T')] = SGF_OF_GAME, [SGF_ID('E', 'V')] = SGF_OF_GAME,
    [SGF_ID('G', 'C')] = SGF_OF_GAME, [SGF_ID('G', 'N')] = SGF_OF_GAME, [SGF_ID('H', 'A')] = SGF_OF_GAME,
    [SGF_ID('K', 'M')] = SGF_OF_GAME, [SGF_ID('O', 'N')] = SGF_OF_GAME, [SGF_ID('O', 'T')] = SGF_OF_GAME,
    [SGF_ID('P', 'B')] = SGF_OF_GAME, [SGF_ID('P', 'C')] = SGF_OF_GAME, [SGF_ID('P', 'W')] = SGF_OF_GAME,
    [SGF_ID('R', 'E')] = SGF_OF_GAME, [SGF_ID('R', 'O')] = SGF_OF_GAME, [SGF_ID('R', 'U')] = SGF_OF_GAME,
    [SGF_ID('S', 'O')] = SGF_OF_GAME, [SGF_ID('T', 'M')] = SGF_OF_GAME, [SGF_ID('U', 'S')] = SGF_OF_GAME,
    [SGF_ID('W', 'R')] = SGF_OF_GAME, [SGF_ID('W', 'T')] = SGF_OF_GAME,
    [SGF_ID('B', 0)] = SGF_PLAYS, [SGF_ID('W', 0)] = SGF_PLAYS,
    [SGF_ID('A', 'B')] = SGF_SETS_UP, [SGF_ID('A', 'E')] = SGF_SETS_UP, [SGF_ID('A', 'W')] = SGF_SETS_UP,
    [SGF_ID('P', 'L')] = SGF_SETS_UP,
    [SGF_ID('C', 'R')] = SGF_MARKS, [SGF_ID('D', 'D')] = SGF_MARKS, [SGF_ID('L', 'B')] = SGF_MARKS,
    [SGF_ID('M', 'A')] = SGF_MARKS, [SGF_ID('S', 'L')] = SGF_MARKS, [SGF_ID('S', 'Q')] = SGF_MARKS,
    [SGF_ID('T', 'B')] = SGF_MARKS, [SGF_ID('T', 'R')] = SGF_MARKS, [SGF_ID('T', 'W')] = SGF_MARKS,
    [SGF_ID('V', 'W')] = SGF_MARKS,
    [SGF_ID('C', 0)] = SGF_COMMENTS,
    [SGF_ID('B', 'M')] = SGF_JUDGES, [SGF_ID('D', 'M')] = SGF_JUDGES, [SGF_ID('D', 'O')] = SGF_JUDGES,
    [SGF_ID('G', 'B')] = SGF_JUDGES, [SGF_ID('G', 'W')] = SGF_JUDGES, [SGF_ID('H', 'O')] = SGF_JUDGES,
    [SGF_ID('I', 'T')] = SGF_JUDGES, [SGF_ID('T', 'E')] = SGF_JUDGES, [SGF_ID('U', 'C')] = SGF_JUDGES,
    [SGF_ID('B', 'L')] = SGF_TIMES, [SGF_ID('O', 'B')] = SGF_TIMES, [SGF_ID('O', 'W')] = SGF_TIMES,
    [SGF_ID('W', 'L')] = SGF_TIMES,
    [SGF_ID('V', 0)] = SGF_EVALUATES,
    [SGF_ID('A', 'R')] = SGF_OF_NODE, [SGF_ID('F', 'G')] = SGF_OF_NODE, [SGF_ID('K', 'O')] = SGF_OF_NODE,
    [SGF_ID('L', 0)] = SGF_OF_NODE, [SGF_ID('L', 'N')] = SGF_OF_NODE, [SGF_ID('M', 0)] = SGF_OF_NODE,
    [SGF_ID('M', 'N')] = SGF_OF_NODE, [SGF_ID('N', 0)] = SGF_OF_NODE, [SGF_ID('P', 'M')] = SGF_OF_NODE,
};
/* clang-format on */

static bool is_lower_case(uint8_t byte)
{
    return byte >= 'a';
}

sgf_id sgf_id_of(const uint8_t *name, const uint8_t *end)
{
    uint8_t capitals[2] = {0, 0};
    for (size_t count = 0; name < end; name++) {
        if (is_lower_case(*name))
            continue;
        if (count == sizeof capitals || *name < 'A')
            return 0;
        capitals[count++] = *name;
    }
    return (sgf_id)SGF_ID(capitals[0], capitals[1]);
}

void sgf_guard_value(lx_buffer *out, sgf_id id, bool root_names_players)
{
    if (id == SGF_GM || id == SGF_FF || id == SGF_SZ ||
        (root_names_players && (id == SGF_PB || id == SGF_PW)))
        lx_put(out, "\\\n");
}

ludex_text sgf_short_name(ludex_record *record, ludex_text name)
{
    size_t length = 0;
    while (length < name.length && !is_lower_case((uint8_t)name.data[length]))
        length++;
    char *capitals = length < name.length ? lx_take(record, name.length, 1) : NULL;
    if (!capitals)
        return name;
    length = 0;
    for (size_t i = 0; i < name.length; i++)
        if (!is_lower_case((uint8_t)name.data[i]))
            capitals[length++] = name.data[i];
    return (ludex_text){capitals, length};
}

static const char *const glyph_properties[] = {[1] = "TE[1]", [2] = "BM[1]", [3] = "TE[2]",  [4] = "BM[2]",
                                               [5] = "IT[]",  [6] = "DO[]",  [10] = "DM[1]", [13] = "UC[1]"};

uint8_t sgf_glyph_of(sgf_id id, bool strong)
{
    uint8_t found = 0;
    for (size_t glyph = 0; sgf_classes[id] == SGF_JUDGES && glyph < LX_COUNT(glyph_properties); glyph++) {
        const char *property = glyph_properties[glyph];
        if (property && id == (sgf_id)SGF_ID(property[0], property[1]) && (!found || strong))
            found = (uint8_t)glyph;
    }
    return found;
}

const char *sgf_property_of_glyph(unsigned glyph)
{
    return glyph < LX_COUNT(glyph_properties) && glyph_properties[glyph] ? glyph_properties[glyph] : "";
}
