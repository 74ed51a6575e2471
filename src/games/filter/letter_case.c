/* Searching text without regard to case, in the alphabets that have it. */
#include "games/filter/letter_case.h"

#include "author/text.h"

/* Capitals from `first` to `last`. Their small letters lie `distance` further on; at 1, the two alternate. */
static const struct {
    uint16_t first, last, distance;
} capitals[] = {
    {'A', 'Z', 32},      {0xC0, 0xD6, 32},    {0xD8, 0xDE, 32},     {0x100, 0x12E, 1},  {0x132, 0x136, 1},
    {0x139, 0x147, 1},   {0x14A, 0x176, 1},   {0x179, 0x17D, 1},    {0x1A0, 0x1A4, 1},  {0x1AF, 0x1AF, 1},
    {0x1CD, 0x1DB, 1},   {0x1DE, 0x1EE, 1},   {0x1F8, 0x21E, 1},    {0x386, 0x386, 38}, {0x388, 0x38A, 37},
    {0x38C, 0x38C, 64},  {0x38E, 0x38F, 63},  {0x391, 0x3AB, 32},   {0x400, 0x40F, 80}, {0x410, 0x42F, 32},
    {0x460, 0x480, 1},   {0x48A, 0x4BE, 1},   {0x4C1, 0x4CD, 1},    {0x4D0, 0x52E, 1},  {0x531, 0x556, 48},
    {0x1E00, 0x1E94, 1}, {0x1EA0, 0x1EFE, 1}, {0xFF21, 0xFF3A, 32},
};

static uint32_t small_letter(uint32_t character)
{
    switch (character) {
    case 0x130: /* Turkish has an I with a dot and an i without. */
    case 0x131: return 'i';
    case 0x178: return 0xFF;  /* Ÿ */
    case 0x18F: return 0x259; /* Ə */
    case 0x3C2: return 0x3C3; /* A sigma at a word's end. */
    case 0x1E9E: return 0xDF; /* ẞ */
    default: break;
    }
    for (size_t i = 0; i < LX_COUNT(capitals) && character >= capitals[i].first; i++)
        if (character <= capitals[i].last &&
            (capitals[i].distance > 1 || (character - capitals[i].first) % 2 == 0))
            return character + capitals[i].distance;
    return character;
}

static uint32_t next_small_letter(const uint8_t **at, const uint8_t *end)
{
    uint32_t character = **at;
    *at += character < 0x80 ? 1 : lx_decode(*at, end, &character);
    return small_letter(character);
}

static bool starts_in_any_case(const uint8_t *at, const uint8_t *end, ludex_text part)
{
    const uint8_t *wanted = (const uint8_t *)part.data, *wanted_end = wanted + part.length;
    while (wanted < wanted_end)
        if (at == end || next_small_letter(&at, end) != next_small_letter(&wanted, wanted_end))
            return false;
    return true;
}

bool games_contains(ludex_text text, ludex_text part)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    for (size_t i = 0; part.length && i < text.length; i++) {
        /* Most places are ruled out by their first byte: other ASCII, or the middle of a character. */
        uint8_t first = (uint8_t)*part.data;
        bool possible = bytes[i] < 0x80 ? first >= 0x80 || !((bytes[i] ^ first) & ~0x20) : bytes[i] >= 0xC0;
        if (possible && starts_in_any_case(bytes + i, bytes + text.length, part))
            return true;
    }
    return !part.length;
}
