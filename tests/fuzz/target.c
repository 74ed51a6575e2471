/* The entry point for libFuzzer. LUDEX_FUZZ_TARGET names a notation, or one of the targets below. */
#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct {
    const char *name;
    void (*run)(const fuzz_case *input);
    bool needs_games;
} other_targets[] = {
    {"json", fuzz_json, false},
    {"conditions", fuzz_conditions, true},
    {"edits", fuzz_edits, true},
    {"openings", fuzz_openings, true},
};

static void run_other_target(const char *name, fuzz_case *input)
{
    size_t i = 0;
    while (name && i < LX_COUNT(other_targets) && strcmp(name, other_targets[i].name) != 0)
        i++;
    require(name && i < LX_COUNT(other_targets), "set LUDEX_FUZZ_TARGET to a notation or another target",
            LX_TEXT(""), LX_TEXT(""));
    if (!input->notation || (other_targets[i].needs_games && !ludex_notation_has_games(input->notation)))
        input->notation = ludex_notation_for_games(false);
    other_targets[i].run(input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("LUDEX_FUZZ_TARGET");
    fuzz_case input = {.notation = ludex_notation_find(name)};
    read_case(&input, (const char *)data, size);
    if (ludex_notation_find(name))
        fuzz_notation(&input);
    else
        run_other_target(name, &input);
    return 0;
}
