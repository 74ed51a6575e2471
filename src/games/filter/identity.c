#include "games/filter/identity.h"

#include "author/hash.h"
#include "games/game.h"

static void games_absorb_tag(lx_digest *digest, ludex_text value)
{
    lx_absorb_text(digest, lx_is_unknown(value) ? LX_TEXT("") : lx_trim(value));
}

static void games_absorb_date(lx_digest *digest, ludex_text date, bool year_only)
{
    lx_span days;
    if (!lx_read_date(date, &days))
        games_absorb_tag(digest, date);
    else
        lx_absorb(digest,
                  year_only ? (uint64_t)days.low / 10000 : (uint64_t)days.low << 32 | (uint64_t)days.high);
}

/* What stands before a comma; or else the last word that is no initial, as in "Tom Birch" and "Birch T.". */
static ludex_text games_surname(ludex_text name)
{
    const char *comma = memchr(name.data, ',', name.length);
    if (comma)
        return lx_trim((ludex_text){name.data, (size_t)(comma - name.data)});
    for (size_t end = name.length, start; end; end = start - (start > 0)) {
        for (start = end; start && name.data[start - 1] != ' ' && name.data[start - 1] != '.';)
            start--;
        bool is_initials = end - start < 2 || (end - start == 2 && name.data[end - 1] <= 'Z');
        if (!is_initials)
            return (ludex_text){name.data + start, end - start};
    }
    return name;
}

static void games_absorb_player(lx_digest *digest, ludex_text name, unsigned traits)
{
    if (traits & GAMES_PLAYERS)
        games_absorb_tag(digest, name);
    ludex_text surname = traits & GAMES_SURNAMES && !lx_is_unknown(name) ? games_surname(name) : LX_TEXT("");
    lx_absorb(digest, surname.length);
    for (size_t i = 0; i < surname.length; i++)
        lx_absorb(digest,
                  (uint8_t)surname.data[i] | (surname.data[i] >= 'A' && surname.data[i] <= 'Z' ? 0x20U : 0));
}

static void games_absorb_all_tags(lx_digest *digest, ludex_record *record)
{
    size_t count;
    lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count; i++) {
        lx_absorb_text(digest, tags[i].name);
        games_absorb_tag(digest, lx_tag_value(record, &tags[i]));
    }
}

static void games_absorb_start(lx_digest *digest, const lx_walk *walk)
{
    ludex_record *record = walk->record;
    lx_buffer *key = &record->scratch;
    lx_absorb(digest, walk->line->lost);
    if (walk->line->lost) {
        games_absorb_tag(digest, lx_find_tag(record, LX_TEXT("Variant")));
        games_absorb_tag(digest, lx_find_tag(record, LX_TEXT("FEN")));
        return;
    }
    lx_buffer_clear(key);
    walk->game->rules->put_key(walk->line->position, key);
    record->out_of_memory |= key->failed;
    lx_absorb_text(digest, (ludex_text){key->data, key->length});
}

static void games_absorb_moves(lx_digest *digest, ludex_record *record)
{
    lx_walk walk;
    if (!lx_walk_begin(&walk, record, LX_TRY_UNCHECKED))
        return;
    games_absorb_start(digest, &walk);
    for (uint32_t move; lx_walk_next_move(&walk, &move);) {
        uint64_t identity = lx_walk_play(&walk, move, NULL, NULL).identity;
        /* A move that was not played must differ from those that were. */
        lx_absorb(digest, walk.line->lost ? ~identity : identity);
    }
}

games_key games_key_of(ludex_record *record, unsigned traits)
{
    lx_digest digest = lx_new_digest();
    /* Having no moves makes no two games alike, so such games must agree in every tag. */
    if (traits & GAMES_MOVES && !lx_ply(record)) {
        if (traits == GAMES_MOVES)
            return (games_key){{0, 0}};
        games_absorb_all_tags(&digest, record);
    }
    if (traits & (GAMES_PLAYERS | GAMES_SURNAMES)) {
        games_absorb_player(&digest, lx_find_tag(record, LX_TEXT("White")), traits);
        games_absorb_player(&digest, lx_find_tag(record, LX_TEXT("Black")), traits);
    }
    if (traits & (GAMES_DATE | GAMES_YEAR))
        games_absorb_date(&digest, games_date_of(record), !(traits & GAMES_DATE));
    if (traits & GAMES_OUTCOME)
        lx_absorb(&digest, lx_result_of(record));
    if (traits & GAMES_MOVES)
        games_absorb_moves(&digest, record);
    uint64_t first = lx_squeeze(&digest) | 1;
    return (games_key){{first, lx_squeeze(&digest)}};
}

uint64_t games_draw_lot(const ludex_record *record, uint64_t seed)
{
    lx_digest digest = lx_new_digest();
    lx_absorb(&digest, seed);
    lx_absorb_text(&digest, ludex_record_text(record));
    return lx_squeeze(&digest);
}
