/* The names of a game's less common tags, as a set, so that 100,000 of them take linear time. */
#include "notations/pgn/scanner.h"

enum { FIRST_NAME_CAPACITY = 32 };

static ludex_node *name_slot(const ludex_record *record, ludex_node *slots, size_t capacity, ludex_text name)
{
    /* Seeded by an address, so that a file cannot be made to collide. */
    uint64_t hash = (uintptr_t)record;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash ^ hash >> 29 ^ (uint8_t)name.data[i]) * UINT64_C(0x9E3779B97F4A7C15);
    size_t index = (size_t)(hash >> 32) & (capacity - 1);
    while (slots[index] && !lx_text_equal(lx_text(record, slots[index]), name))
        index = (index + 1) & (capacity - 1);
    return &slots[index];
}

static bool grow_names(pgn_scanner *scanner)
{
    ludex_record *record = scanner->base.record;
    size_t capacity = LX_MAX(2 * scanner->other_name_capacity, FIRST_NAME_CAPACITY);
    ludex_node *slots = lx_take_zeroed(record, capacity, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < scanner->other_name_capacity; i++) {
        ludex_node name = scanner->other_names[i];
        if (name)
            *name_slot(record, slots, capacity, lx_text(record, name)) = name;
    }
    scanner->other_names = slots;
    scanner->other_name_capacity = capacity;
    return true;
}

ludex_node *pgn_find_other_name(pgn_scanner *scanner, ludex_text name)
{
    if (2 * scanner->other_name_count >= scanner->other_name_capacity && !grow_names(scanner))
        return NULL;
    ludex_node *slot =
        name_slot(scanner->base.record, scanner->other_names, scanner->other_name_capacity, name);
    scanner->other_name_count += !*slot;
    return slot;
}
