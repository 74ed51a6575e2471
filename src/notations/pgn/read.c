/* Driving the grammar over one game, and carrying on to the game's end after a fault. */
#include "notations/pgn/codes.h"
#include "notations/pgn/letters.h"
#include "notations/pgn/vector/runs.h"

#define CLEAR_BETWEEN(scanner, first, next) \
    memset(&(scanner)->first, 0, offsetof(pgn_scanner, next) - offsetof(pgn_scanner, first))

static bool start_scanner(pgn_scanner *restrict scanner, ludex_record *record, const lx_window *window,
                          uint32_t end)
{
    bool bare = record->notation != &pgn_notation;
    pgn_facts *facts = lx_take(record, 1, sizeof *facts);
    if (!facts)
        return false;
    memset(facts, 0, offsetof(pgn_facts, tags));
    facts->syntax_only = lx_flag(record, &lx_syntax_only_option);
    facts->letters = lx_prepared(record, &pgn_letters_option);
    record->analysis = facts;
    record->outline->ply = 0;
    record->outline->has_variations = false;
    record->outline->is_counted = record->outline->has_unique_tags = true;
    /* In small parts, since clearing the whole compiles to an instruction that is slow to start. */
    CLEAR_BETWEEN(scanner, base, section);
    CLEAR_BETWEEN(scanner, section, pending_token);
    CLEAR_BETWEEN(scanner, pending_token, other_names);
    scanner->other_names = (lx_map){0};
    scanner->base.record = record;
    scanner->base.token = scanner->base.cursor = record->text;
    scanner->base.limit = record->text + end;
    scanner->facts = facts;
    scanner->outline = record->outline;
    scanner->window = window;
    scanner->section = bare ? PGN_BEFORE_MOVETEXT : PGN_BEFORE_GAME;
    scanner->bare = scanner->begun = bare;
    scanner->cache = facts->letters ? NULL : pgn_cache_of(record);
    return true;
}

/* A move before the fault may be illegal, and then it is the game's first fault. So the validator gets
 * the tree of the text up to there. */
static ludex_node parse_before_fault(ludex_record *record, const pgn_scanner *faulty)
{
    pgn_scanner scanner;
    if (faulty->facts->syntax_only)
        return 0;
    record->node_count = 1;
    if (!start_scanner(&scanner, record, faulty->window, lx_error(record)->start))
        return 0;
    scanner.facts->truncated = true;
    return lx_drive(&pgn_grammar, &scanner.base);
}

static ludex_node parse_or_recover(pgn_scanner *scanner)
{
    ludex_record *record = scanner->base.record;
    ludex_node root = lx_drive(&pgn_grammar, &scanner->base);
    if (LX_LIKELY(!record->report_count) || record->out_of_memory)
        return root;
    bool among_moves = scanner->section != PGN_AMONG_TAGS;
    record->muted = true;
    while (scanner->section != PGN_GAME_OVER && !record->out_of_memory) {
        lx_phrase phrase;
        pgn_give_token(&scanner->base, &phrase);
    }
    bool whole = !scanner->base.reached_limit || lx_is_final(scanner->window);
    if (!root && scanner->begun && among_moves && whole && !record->out_of_memory)
        root = parse_before_fault(record, scanner);
    record->muted = false;
    return root;
}

static void report_no_game(ludex_record *record)
{
    const uint8_t *end = lx_find_line_end(record->text, record->text + record->length);
    record->report_count = 0;
    record->is_no_game = true;
    lx_report_span(record, &pgn_no_game, 0, (uint32_t)(end - record->text), "%s",
                   record->length ? "there is text, but no game in it" : "there is no game");
    lx_hint(record, "a game starts with a tag, such as [Event \"?\"], or with a move");
}

size_t pgn_read(ludex_record *record, const lx_window *window)
{
    pgn_scanner scanner;
    pgn_prepare_cache(record);
    if (!start_scanner(&scanner, record, window, record->length))
        return 0;
    record->root = parse_or_recover(&scanner);
    if (record->out_of_memory || (scanner.base.reached_limit && !lx_is_final(window)))
        return 0;
    record->length = scanner.facts->end;
    if (!scanner.begun) {
        record->root = 0;
        /* What stands before a range's first game, or is left before unreadable input, may be mere comments.
         */
        if (window->edge == LX_EDGE_CUT || (!window->first && !record->report_count))
            record->length = 0;
        else
            report_no_game(record);
    }
    return (size_t)(scanner.next_game - record->text);
}

ludex_node pgn_parse(ludex_record *record)
{
    static const lx_window whole_text = {.edge = LX_EDGE_END, .at_line_start = true, .first = true};
    pgn_scanner scanner;
    pgn_prepare_cache(record);
    if (!start_scanner(&scanner, record, &whole_text, record->length))
        return 0;
    ludex_node root = parse_or_recover(&scanner);
    if (record->out_of_memory)
        return 0;
    if (!scanner.begun) {
        report_no_game(record);
        return 0;
    }
    uint32_t next = lx_offset(&scanner.base, scanner.next_game);
    if (next < record->length) {
        lx_report_span(record, &pgn_several_games, next, next + 1,
                       "a second game starts here, but the text must be one");
        lx_hint(record, "several games are read from a file or a stream");
    }
    return root;
}
