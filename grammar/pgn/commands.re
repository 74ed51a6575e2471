/* What a comment may say to programs: commands such as [%clk 1:05:03.4] and [%eval #-3], an engine's score as in
 * {+0.31/14 0.5s}, or the fields of an engine tournament, as in {d=30, tl=5399000, wv=0.35,}. */

static int64_t read_clock(const uint8_t *at, const uint8_t *end)
{
    int64_t total = 0;
    for (const uint8_t *field = at; at <= end; at++) {
        if (at == end || *at == ':') {
            total = total * 60 + lx_thousandths(field, at);
            field = at + 1;
        }
    }
    return total;
}

/*!re2c
    whole   = digit{1,7};
    decimal = whole ("." digit*)? | "." digit+;
    time    = (whole ":"){0,2} decimal;
*/

static void note_score(lx_notes *notes, lx_score_kind kind, int64_t score, const uint8_t *depth, const uint8_t *end)
{
    notes->score_kind = kind;
    notes->score = score;
    notes->depth = depth ? (uint32_t)lx_read_number(depth, end, UINT32_MAX) : 0;
}

/* Engine matches count the distance to mate in ply. */
static int64_t mate_in_ply(const uint8_t *sign, const uint8_t *digits, const uint8_t *end)
{
    return (lx_thousandths(digits, end) + 1000) / 2000 * (*sign == '-' ? -1000 : 1000);
}

bool pgn_lex_command(lx_scanner *scanner, lx_notes *notes)
{
    /* ChessBase writes a mate as a huge score, by a rule that it does not publish. That stays prose. */
    enum { LARGEST_CENTIPAWNS = 29000 };
    LX_SCANNER_LOCALS;
    const uint8_t *sign, *first, *last, *depth, *depth_end;
    /*!stags:re2c:command format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:command
        with_depth = [,/] space* @depth whole @depth_end;
        close      = space* "]";

        "[%clk" space+ @first time @last close {
            notes->has_clock = true;
            notes->clock = read_clock(first, last);
            goto done;
        }
        // The time that a move took is also kept among the comment's words.
        "[%emt" space+ @first time @last close {
            notes->has_elapsed = true;
            notes->elapsed = read_clock(first, last);
            return false;
        }
        // A whole number with a depth is ChessBase's, and in centipawns.
        "[%eval" space+ @first [+-]? whole @last "," space* @depth whole @depth_end close {
            int64_t centipawns = lx_thousandths(first, last) / 1000;
            if (centipawns > LARGEST_CENTIPAWNS || centipawns < -LARGEST_CENTIPAWNS)
                return false;
            note_score(notes, LX_EVAL, centipawns * 10, depth, depth_end);
            goto done;
        }
        "[%eval" space+ @first [+-]? decimal @last with_depth? close {
            note_score(notes, LX_EVAL, lx_thousandths(first, last), depth, depth_end);
            goto done;
        }
        "[%eval" space+ @sign ([#M] [+-]? | [+-] [#M]) @first whole @last with_depth? close {
            note_score(notes, LX_MATE, lx_thousandths(first, last) * (sign[0] == '-' || sign[1] == '-' ? -1 : 1), depth, depth_end);
            goto done;
        }
        * { return false; }
        $ { return false; }
    */
done:
    scanner->cursor = cursor;
    return true;
}

bool pgn_lex_engine_score(lx_scanner *scanner, lx_notes *notes)
{
    LX_SCANNER_LOCALS;
    const uint8_t *sign, *first, *last, *depth;
    /*!stags:re2c:engine format = "const uint8_t *@@ = NULL;"; */
    /*!local:re2c:engine
        // Some programs first name the reply that the engine expects.
        reply = ("(" [^()]+ ")" space*)?;

        // A score without a sign has two decimals, unlike the 1.5/2 of a match.
        reply @first ([+-] whole "." digit+ | whole "." digit digit) @last "/" @depth whole {
            note_score(notes, LX_EVAL, lx_thousandths(first, last), depth, cursor);
            goto scored;
        }
        reply @sign [+-]? "M" @first whole @last "/" @depth whole {
            note_score(notes, LX_MATE, mate_in_ply(sign, first, last), depth, cursor);
            goto scored;
        }
        * { return false; }
        $ { return false; }
    */
scored:
    first = cursor;
    /*!local:re2c
        space+ decimal "s" {
            notes->has_elapsed = true;
            notes->elapsed = lx_thousandths(lx_skip_blanks(first, cursor), cursor - 1);
            return true;
        }
        * { return true; }
        $ { return true; }
    */
}

static int64_t read_field_time(const uint8_t *first, const uint8_t *last)
{
    return memchr(first, ':', (size_t)(last - first)) ? read_clock(first, last) : lx_thousandths(first, last) / 1000;
}

void pgn_lex_engine_fields(lx_scanner *scanner, lx_notes *notes)
{
    LX_SCANNER_LOCALS;
    const uint8_t *sign, *first, *last;
    /*!stags:re2c:fields format = "const uint8_t *@@ = NULL;"; */
    for (;;) {
        /*!local:re2c:fields
            // A time is in milliseconds, or has colons. The score wv is from White's side.
            next_field = "," space*;
            field_time = digit{1,12} | (whole ":"){1,2} decimal;

            "d=" @first whole @last next_field?       { notes->depth = (uint32_t)lx_read_number(first, last, UINT32_MAX); continue; }
            "tl=" @first field_time @last next_field? { notes->has_clock = true; notes->clock = read_field_time(first, last); continue; }
            "mt=" @first field_time @last next_field? { notes->has_elapsed = true; notes->elapsed = read_field_time(first, last); continue; }
            "wv=" @first [+-]? decimal @last next_field? {
                notes->score_kind = LX_EVAL;
                notes->score = lx_thousandths(first, last);
                continue;
            }
            "wv=" @sign [+-]? "M" @first whole @last next_field? {
                notes->score_kind = LX_MATE;
                notes->score = mate_in_ply(sign, first, last);
                continue;
            }
            letter alnum* "=" [^,]* next_field? { continue; }
            * { return; }
            $ { return; }
        */
    }
}
