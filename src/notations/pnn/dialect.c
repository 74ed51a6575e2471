#include "notations/pnn/dialect.h"

const lx_option pnn_dialect_option = {{"dialect", "2025|2026", "which year's rules to follow", false}, NULL};

void pnn_hint_at_dialect(ludex_record *record, pnn_dialect_check *is_valid)
{
    if (!lx_error(record) || record->muted)
        return;
    pnn_dialect other = pnn_is_2026(record) ? PNN_2025 : PNN_2026;
    size_t node_count = record->node_count;
    record->muted = true;
    bool valid = is_valid(record, other);
    record->muted = false;
    record->node_count = node_count;
    if (!valid)
        return;

    const char *year = other == PNN_2026 ? "2026" : "2025";
    record->latest = lx_error(record);
    const char *earlier = record->latest->hint;
    lx_hint(record, "this is valid in the %s dialect: use the option `dialect=%s`%s%s", year, year,
            earlier ? ", or " : "", earlier ? earlier : "");
}
