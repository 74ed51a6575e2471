#include "games/identity.h"

#include "core/vector.h"
#include "games/replay.h"
#include "games/values.h"

/* Stirred by the round function of SipHash. */
typedef struct games_digest {
    uint64_t a, b, c, d;
} games_digest;

/* Above the bits of any move, so that what was not played never equals what was. */
#define GAMES_AS_WRITTEN (UINT64_C(1) << 32)

static uint64_t games_rotate(uint64_t bits, unsigned count)
{
    return bits << count | bits >> (64 - count);
}

static void games_stir(games_digest *digest)
{
    digest->a += digest->b;
    digest->c += digest->d;
    digest->b = games_rotate(digest->b, 13) ^ digest->a;
    digest->d = games_rotate(digest->d, 16) ^ digest->c;
    digest->a = games_rotate(digest->a, 32) + digest->d;
    digest->c += digest->b;
    digest->b = games_rotate(digest->b, 17) ^ digest->c;
    digest->d = games_rotate(digest->d, 21) ^ digest->a;
    digest->c = games_rotate(digest->c, 32);
}

static void games_absorb(games_digest *digest, uint64_t word)
{
    digest->d ^= word;
    games_stir(digest);
    digest->a ^= word;
}

static void games_absorb_text(games_digest *digest, ludex_text text)
{
    games_absorb(digest, text.length);
    for (size_t i = 0; i < text.length; i += 8) {
        uint8_t bytes[8] = {0};
        memcpy(bytes, text.data + i, LX_MIN(sizeof bytes, text.length - i));
        games_absorb(digest, lx_load8(bytes));
    }
}

static void games_absorb_tag(games_digest *digest, ludex_text value)
{
    games_absorb_text(digest, games_is_unknown(value) ? LX_TEXT("") : games_trim(value));
}

static void games_absorb_date(games_digest *digest, ludex_text date)
{
    games_span days;
    if (games_read_date(date, &days))
        games_absorb(digest, (uint64_t)days.low << 32 | (uint64_t)days.high);
    else
        games_absorb_tag(digest, date);
}

static void games_absorb_start(games_digest *digest, ludex_record *record, const games_replay *replay)
{
    if (replay->lost) {
        games_absorb(digest, GAMES_AS_WRITTEN);
        games_absorb_tag(digest, games_tag(record, LX_TEXT("Variant")));
        games_absorb_tag(digest, games_tag(record, LX_TEXT("FEN")));
        return;
    }
    char fen[FEN_ROOM];
    char *end = fen_spell(fen, &replay->position, FEN_NO_COUNTERS);
    games_absorb(digest, replay->position.rules.variant);
    games_absorb_text(digest, (ludex_text){fen, (size_t)(end - fen)});
}

static uint64_t games_squeeze(games_digest *digest)
{
    digest->c ^= 0xEE;
    for (int round = 0; round < 4; round++)
        games_stir(digest);
    return digest->a ^ digest->b ^ digest->c ^ digest->d;
}

games_key games_key_of(ludex_record *record, bool with_tags)
{
    /* Any uneven bits will do; these are the fraction of pi. */
    games_digest digest = {UINT64_C(0x243F6A8885A308D3), UINT64_C(0x13198A2E03707344),
                           UINT64_C(0xA4093822299F31D0), UINT64_C(0x082EFA98EC4E6C89)};
    if (with_tags) {
        games_absorb_tag(&digest, games_tag(record, LX_TEXT("White")));
        games_absorb_tag(&digest, games_tag(record, LX_TEXT("Black")));
        games_absorb_date(&digest, games_date_of(record));
    }
    games_replay replay;
    games_replay_begin(&replay, record);
    games_absorb_start(&digest, record, &replay);
    for (; games_replay_next(&replay); games_replay_play(&replay))
        games_absorb(&digest, replay.lost
                                  ? GAMES_AS_WRITTEN | (lx_at(record, replay.node)->value & ~CHESS_CAPTURE)
                                  : replay.move);
    uint64_t first = games_squeeze(&digest) | 1;
    return (games_key){{first, games_squeeze(&digest)}};
}
