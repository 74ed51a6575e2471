/* The names of chess's variants, as a Variant tag or the option gives them. */
#include "notations/fen/fen.h"

/* In lower case, and without the spaces, hyphens and underscores that a name may have anywhere. */
static const struct {
    const char *names;
    chess_rules rules;
} variants[] = {
    {"standard|fromposition|normal|chess|standardchess|classical|orthodox", {CHESS_STANDARD, false}},
    {"chess960|fischerandom|fischerrandom|fischerrandomchess|960|frc|"
     "wild/fr|chess9lx|freestyle|freestylechess",
     {CHESS_STANDARD, true}},
    {"crazyhouse|zh", {CHESS_CRAZYHOUSE, false}},
    {"threecheck|threechecks|3check|3checks", {CHESS_THREE_CHECK, false}},
    {"kingofthehill|koth", {CHESS_KING_OF_THE_HILL, false}},
    {"atomic|atomicchess", {CHESS_ATOMIC, false}},
    {"antichess|anti|giveaway|suicide|losingchess", {CHESS_ANTICHESS, false}},
    {"horde|hordechess", {CHESS_HORDE, false}},
    {"racingkings|racing|race", {CHESS_RACING_KINGS, false}},
};

bool fen_rules_named(ludex_text name, chess_rules *rules)
{
    char word[32];
    size_t length = 0;
    for (size_t i = 0; i < name.length && length < sizeof word; i++)
        if (name.data[i] != ' ' && name.data[i] != '-' && name.data[i] != '_')
            word[length++] = name.data[i];
    /* A variant's name and 960 is that variant with the array and the castling of Chess960. */
    size_t stem = lx_text_ends_with((ludex_text){word, length}, "960") ? length - strlen("960") : length;
    for (size_t i = 0; i < LX_COUNT(variants); i++) {
        if (lx_find_choice(variants[i].names, (ludex_text){word, length}) >= 0 ||
            lx_find_choice(variants[i].names, (ludex_text){word, stem}) >= 0) {
            *rules = variants[i].rules;
            rules->chess960 |= stem < length;
            return true;
        }
    }
    return false;
}

static const void *prepare_variant(ludex_record *record)
{
    chess_rules *rules = lx_keep(record, 1, sizeof *rules);
    if (rules && !fen_rules_named(ludex_record_text(record), rules)) {
        lx_report_span(record, &lx_invalid_option, 0, record->length, "there is no variant %s",
                       lx_quote(record, 0, record->length));
        lx_hint(record, "there are standard, chess960, crazyhouse, three-check, king-of-the-hill, atomic, "
                        "antichess, horde and racing-kings");
    }
    return rules;
}

const lx_option fen_variant_option = {
    {"variant", "NAME", "the rules of chess to follow, such as chess960 or atomic", false}, prepare_variant};
