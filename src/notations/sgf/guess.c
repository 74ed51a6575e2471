/* Choosing a game's encoding: by its CA if that fits, or else by which reading looks most like language. */
#include "notations/sgf/encoding.h"

/* What a character adds to the score of a reading. */
enum { NO_CHARACTER = -6, COMMON = 2, FREQUENT = 5, SAVES_A_BRACKET = 12 };

/* A sample of this many bytes that are not ASCII is scored. */
enum { SAMPLE_SIZE = 160 };

typedef struct candidate {
    const char *name;
    bool hides_syntax;
    /* The first bytes of the set's punctuation, kana and first level of characters: two ranges. */
    uint8_t common[2][2];
    const char *frequent; /* In the names, ranks, events and comments of Go records. */
} candidate;

#define SHARED_CHARACTERS                                                                                                               \
    "，。、！？：（）一二三四五六七八九十段第局白手目半子中大小上下不人年月日分秒先本名王天" \
    "李林金朴崔高山田井古石周常柯丁唐江曹申文元明正世光海清平成生的是了在有行好地角"
#define JAPANESE_CHARACTERS                                                                                                                   \
    "ぁあいうえおかがきくけこさしすせそただちっつてでとどなにのはばまみめもやよらりるれろわをん" \
    "ーアイウカクコシスツトハラリルンヨ黒勝碁囲棋聖戦期回時間院因坊藤木村川野原下吾裕太郎雄武宮加依趙治勲張"

/* Where scores are equal, the earlier wins. */
static const candidate candidates[] = {
    {"GB18030",
     true,
     {{0xA1, 0xA3}, {0xB0, 0xD7}},
     SHARED_CHARACTERS
     "黑胜负棋围赛盘贴级届轮杯战国韩这个们对为时后可以就也要着说我你他来到没很点实边活死劫型应"
     "张刘陈杨黄赵吴马孔胡罗聂谢邱范连芈洁力昊晓春卫杰华东龙阳宇"},
    {"CP932", true, {{0x81, 0x83}, {0x88, 0x98}}, SHARED_CHARACTERS JAPANESE_CHARACTERS},
    {"BIG5",
     true,
     {{0xA1, 0xA3}, {0xA4, 0xC6}},
     SHARED_CHARACTERS
     "黑勝負棋圍賽盤貼級屆輪盃戰國韓這個們對為時後可以就也要著說我你他來到沒很點實邊活死劫型應"
     "張劉陳楊黃趙吳許蕭謝俊勳峰台臺灣因功"},
    {"CP949",
     true,
     {{0xA1, 0xA3}, {0xB0, 0xC8}},
     "김이박최조강정신유윤한서원송안목변홍세돌창호훈현진준환영철석민지수성동승단초흑백불계집반국기전배회제"
     "바둑대결선본리그년월일시간분은는을를가의에다고하로도좋있없"},
    {"EUC-JP", false, {{0xA1, 0xA5}, {0xB0, 0xCF}}, SHARED_CHARACTERS JAPANESE_CHARACTERS},
};

typedef struct reading {
    int score, characters, faults;
} reading;

/* The start of the game, up to where the sample is full and a character surely ends. */
static ludex_text take_sample(ludex_text game)
{
    const uint8_t *start = (const uint8_t *)game.data, *end = start + game.length, *at = start;
    for (size_t count = 0; count < SAMPLE_SIZE && (at = lx_skip_ascii(at, end)) < end;)
        for (; count < SAMPLE_SIZE && at < end && *at >= 0x80; count++)
            at++;
    /* No encoding has a byte below "0" within a character. */
    for (size_t more = 0; more < SAMPLE_SIZE && at < end && *at >= '0'; more++)
        at++;
    return lx_text_between(start, at);
}

static int score_character(const candidate *set, const uint8_t *bytes, size_t length, uint32_t character)
{
    char utf8[5] = "";
    lx_encode(character, utf8);
    if (strstr(set->frequent, utf8))
        return FREQUENT;
    /* In the EUC sets a low second byte marks a later extension, whose characters are rare. */
    bool is_extension = length != 2 || (set->common[1][0] == 0xB0 && bytes[1] < 0xA1);
    for (size_t i = 0; i < LX_COUNT(set->common) && !is_extension; i++)
        if (*bytes >= set->common[i][0] && *bytes <= set->common[i][1])
            return COMMON;
    return 0;
}

/* Scores the sample in an encoding. If `set` is NULL, no character counts as common or frequent. */
static reading read_as(ludex_text sample, lx_encoding *encoding, const candidate *set)
{
    const uint8_t *at = (const uint8_t *)sample.data;
    lx_scanner scanner = {.limit = at + sample.length};
    reading result = {0};
    while ((at = lx_skip_ascii(at, scanner.limit)) < scanner.limit) {
        uint32_t character;
        const uint8_t *start = at;
        at = sgf_read_character(&scanner, encoding, at, &character);
        result.characters++;
        result.faults += character == LX_NO_CHARACTER;
        /* Read as bytes, this would escape the end of a value, and swallow what follows. */
        if (at[-1] == '\\' && at < scanner.limit && *at == ']' &&
            sgf_what_follows(&scanner, at + 1) == SGF_SYNTAX_FOLLOWS)
            result.score += SAVES_A_BRACKET;
        if (character == LX_NO_CHARACTER)
            result.score += NO_CHARACTER;
        else if (set)
            result.score += score_character(set, start, LX_MIN((size_t)(at - start), 2), character);
    }
    return result;
}

/* Other encodings seldom form the longer characters of UTF-8 by chance. Such a character also counts if a "?"
 * has replaced the last of its three bytes. */
static reading read_as_utf8(ludex_text text)
{
    const uint8_t *at = (const uint8_t *)text.data, *end = at + text.length;
    reading result = {0};
    while ((at = lx_skip_ascii(at, end)) < end) {
        uint32_t character;
        size_t length = lx_decode(at, end, &character);
        bool damaged = length == 1 && end - at > 2 && *at >> 4 == 0xE && at[1] >> 6 == 2 && at[2] == '?';
        result.characters++;
        result.faults += length == 1;
        result.score += length > 2 || damaged ? FREQUENT : length == 2;
        at += damaged ? 2 : length;
    }
    return result;
}

static bool is_small_letter(uint8_t byte)
{
    return byte >= 'a' && byte <= 'z';
}

/* Western text has an accent here and there among plain letters. Cyrillic has runs of small letters. */
static void score_alphabets(ludex_text sample, int *western, int *cyrillic)
{
    const uint8_t *text = (const uint8_t *)sample.data;
    *western = *cyrillic = 0;
    for (size_t i = 1; i + 2 < sample.length; i++) {
        if (text[i] >= 0x80 && text[i - 1] < 0x80 && text[i + 1] < 0x80)
            *western += is_small_letter(text[i - 1]) || is_small_letter(text[i + 2]) ? COMMON + 1 : 1;
        *cyrillic += text[i - 1] >= 0xC0 && text[i] >= 0xE0 && text[i + 1] >= 0xE0;
    }
}

static const candidate *candidate_for(ludex_record *record, const lx_encoding *encoding)
{
    for (size_t i = 0; i < LX_COUNT(candidates); i++)
        if (lx_find_encoding(record, lx_text_of(candidates[i].name)) == encoding)
            return &candidates[i];
    return NULL;
}

static void keep_better(sgf_charset *best, reading *best_reading, sgf_charset other, reading found)
{
    if (!other.encoding || found.score <= best_reading->score)
        return;
    *best = other;
    *best_reading = found;
}

static sgf_charset guessed_charset(ludex_record *record, const char *name, bool hides_syntax)
{
    return (sgf_charset){.encoding = lx_find_encoding(record, lx_text_of(name)),
                         .name = name,
                         .guessed = true,
                         .hides_syntax = hides_syntax};
}

static sgf_charset guess(ludex_record *record, ludex_text sample, reading *found)
{
    sgf_charset best = {.name = "CP1252", .guessed = true};
    reading cyrillic = {0};
    *found = (reading){0};
    score_alphabets(sample, &found->score, &cyrillic.score);
    keep_better(&best, found, guessed_charset(record, "UTF-8", false), read_as_utf8(sample));
    for (const candidate *set = candidates; set < candidates + LX_COUNT(candidates); set++) {
        sgf_charset other = guessed_charset(record, set->name, set->hides_syntax);
        if (other.encoding)
            keep_better(&best, found, other, read_as(sample, other.encoding, set));
    }
    keep_better(&best, found, guessed_charset(record, "CP1251", false), cyrillic);
    return best;
}

/* More than half of its characters are frequent ones, or nearly all are common. */
static bool is_convincing(reading found)
{
    return found.characters >= 2 && 2 * found.score >= FREQUENT * found.characters;
}

/* Believes CA, unless another encoding reads much better. */
static sgf_charset weigh_declared(ludex_record *record, ludex_text sample, sgf_charset declared)
{
    const candidate *set = candidate_for(record, declared.encoding);
    reading claimed = read_as(sample, declared.encoding, set), found;
    declared.hides_syntax = set ? set->hides_syntax : lx_has_ascii_second_bytes(declared.encoding);
    if (!claimed.faults && is_convincing(claimed))
        return declared;
    sgf_charset other = guess(record, sample, &found);
    bool is_better =
        found.faults <= claimed.faults && found.score > LX_MAX(claimed.score, 0) * 3 / 2 + 2 * FREQUENT;
    /* Any bytes are text in a set of single bytes, so there only a strong case counts. */
    if (!set && !claimed.faults)
        is_better &= is_convincing(found);
    is_better |= found.score > claimed.score && 8 * claimed.faults > claimed.characters;
    return is_better && other.encoding != declared.encoding ? other : declared;
}

/* For valid UTF-8 whose CA names another encoding. Only a few characters of two bytes can be so by chance. */
static sgf_charset weigh_utf8(ludex_record *record, ludex_text sample, sgf_charset declared)
{
    reading as_utf8 = read_as_utf8(sample);
    const candidate *set =
        as_utf8.score == as_utf8.characters ? candidate_for(record, declared.encoding) : NULL;
    if (!set || !is_convincing(read_as(sample, declared.encoding, set)))
        return (sgf_charset){.name = "UTF-8", .guessed = true};
    declared.hides_syntax = set->hides_syntax;
    return declared;
}

static sgf_charset choose(ludex_record *record, ludex_text game, ludex_text label)
{
    lx_encoding *utf8 = lx_find_encoding(record, LX_TEXT("UTF-8"));
    lx_encoding *claimed = label.length ? lx_find_encoding(record, label) : NULL;
    bool claims_other = claimed && claimed != utf8, is_utf8 = lx_utf8_length(game) == game.length;
    if (is_utf8 && !claims_other)
        return (sgf_charset){.name = "UTF-8"};
    sgf_charset declared = {.encoding = claimed, .name = claims_other ? lx_excerpt(record, label) : NULL};
    ludex_text sample = take_sample(game);
    reading found;
    if (is_utf8)
        return weigh_utf8(record, sample, declared);
    if (is_convincing(read_as_utf8(sample)))
        return (sgf_charset){.encoding = utf8, .name = "UTF-8", .guessed = claimed != utf8};
    return claims_other ? weigh_declared(record, sample, declared) : guess(record, sample, &found);
}

sgf_charset sgf_choose_charset(ludex_record *record, ludex_text game)
{
    ludex_text label = sgf_find_charset(game);
    sgf_charset chosen = choose(record, game, label);
    chosen.declared = label;
    return chosen;
}
