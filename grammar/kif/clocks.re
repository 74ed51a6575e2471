/* The times of a move. */

static uint32_t kif_read_clock(const uint8_t *start, const uint8_t *end)
{
    LX_SCAN_TEXT(lx_text_between(start, end));
    uint64_t seconds = 0;
    for (const uint8_t *part = cursor;; part = cursor) {
        /*!local:re2c
            digit+ { seconds = seconds * 60 + lx_read_number(part, cursor, UINT32_MAX); continue; }
            "." digit+ { continue; }
            *      { continue; }
            $      { return (uint32_t)LX_MIN(seconds, UINT32_MAX / 1000) * 1000; }
        */
    }
}

static lx_phrase kif_clock_leaf(lx_scanner *scanner, uint32_t kind, const uint8_t *start, const uint8_t *end)
{
    return start ? lx_leaf(scanner->record, kind, lx_offset(scanner, start), lx_offset(scanner, end),
                           kif_read_clock(start, end))
                 : LX_NOTHING;
}

/* Gives a token the leaves of the move's time and of the total, whose start is NULL if it is not written. */
static int kif_give_times(lx_scanner *scanner, lx_phrase *phrase, const uint8_t *const ends[4])
{
    lx_phrase time = kif_clock_leaf(scanner, KIFU_TIME, ends[0], ends[1]);
    time = lx_join(scanner->record, time, kif_clock_leaf(scanner, KIFU_TOTAL, ends[2], ends[3]));
    phrase->first = time.first;
    phrase->last = time.last;
    return KIF_T_TIME;
}
