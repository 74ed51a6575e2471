/* How an input falls into records. */
#ifndef LUDEX_AUTHOR_FRAMING_H
#define LUDEX_AUTHOR_FRAMING_H

#include "author/record.h"
#include "author/text.h"

/* What lies beyond the bytes in view. */
typedef enum lx_edge {
    LX_EDGE_MORE,    /* More input, to be had on asking. */
    LX_EDGE_BLOCKED, /* More input that cannot be had: the size limit or damage is in the way. */
    LX_EDGE_CUT,     /* A safe cut: what follows belongs to another thread or range. */
    LX_EDGE_END
} lx_edge;

typedef struct lx_window {
    lx_edge edge;
    bool at_line_start; /* Nothing, not even a blank, stands before the text on its line. */
    bool paused;        /* No more has come for a while: end a record that looks whole without looking on. */
    bool first;         /* No record came before. */
} lx_window;

/* Whether no more input will come into view. */
LX_INLINE bool lx_is_final(const lx_window *window)
{
    return window->edge >= LX_EDGE_CUT;
}

/* A cut may look this far back and ahead, unless the input or the record starts or ends sooner. */
enum { LX_CUT_BEHIND = 1 << 20, LX_CUT_AHEAD = 1 << 16 };

/* The first offset in [from, to) that suits, or `to`. `from` is at least 1. */
typedef size_t lx_find_boundary(const uint8_t *text, size_t length, size_t from, size_t to);

typedef struct lx_framing {
    /* The record's text is all that is in view, and starts with no blank. Parses the first record in it:
     * sets its root and cuts its length down, to 0 if what was passed over is no record. Returns the
     * bytes consumed, or 0 if it cannot tell where the record ends, which needs an edge that is not final. */
    size_t (*read)(ludex_record *record, const lx_window *window);
    /* Where a record starts whatever came before, so that the chunks read exactly as the whole does.
     * NULL leaves the notation to one thread. */
    lx_find_boundary *cut;
    /* Where a record most likely starts, for reading on after one that is too large. */
    lx_find_boundary *resume;
} lx_framing;

/* The start of a line that is not blank, with what stands before it. Both texts are without the blanks at
 * their ends. Of a very long line only the start is there, and of a very long previous one only the end. */
typedef struct lx_line_start {
    ludex_text line;
    ludex_text previous; /* The last line that was not blank; it may be empty at the start of the input. */
    bool indented, after_empty_line;
} lx_line_start;

/* Whether a record starts at that line. */
typedef bool lx_starts_record(const lx_line_start *start);

/* Defines a static framing from such a function alone. Threads and ranges work with it. */
#define LX_FRAMING(variable, starts_record)                                                  \
    static size_t variable##_cut(const uint8_t *text, size_t length, size_t from, size_t to) \
    {                                                                                        \
        return lx_find_record_start(text, length, from, to, starts_record);                  \
    }                                                                                        \
    static const lx_framing variable = {                                                     \
        .read = lx_read_to_cut, .cut = variable##_cut, .resume = variable##_cut}

/* The `cut` of such a framing. */
size_t lx_find_record_start(const uint8_t *text, size_t length, size_t from, size_t to,
                            lx_starts_record *starts_record);
/* Its `read`: a record runs up to the next cut. */
size_t lx_read_to_cut(ludex_record *record, const lx_window *window);

/* ---- Framing by the roles of lines, for records whose head and play each take many ---- */

/* Those from LX_HEADER_LINE on decide where the next game starts. */
typedef enum lx_line_role {
    LX_NEUTRAL_LINE, /* It stays with the game that it follows. */
    LX_LEADING_LINE, /* It goes with a header that follows it. */
    LX_HEADER_LINE,  /* After play, it starts the next game. */
    LX_VERSION_LINE, /* It starts the next game even after headers. */
    LX_PLAY_LINE,
    LX_SEPARATOR_LINE, /* It ends a game, and belongs to none. */
    /* This and the next 15 are headers of which a game has one each, so a second starts the next game. */
    LX_SINGLE_LINE
} lx_line_role;

/* Tells what the line at *start is, before it is decoded, and moves on to its end. It may pass over further
 * lines of play, or stop at a header that is glued to one. The line starts with no ASCII blank. */
typedef lx_line_role lx_line_reader(const uint8_t **start, const uint8_t *limit);

/* With a notation's line reader, this is the `read` of its framing. */
size_t lx_read_by_roles(ludex_record *record, const lx_window *window, lx_line_reader *read_line);
/* And this is its `cut`. */
size_t lx_cut_by_roles(const uint8_t *text, size_t length, size_t from, size_t to, lx_line_reader *read_line);

/* No byte of a Shift_JIS character is one of these. */
LX_INLINE bool lx_is_ascii_blank(uint8_t byte)
{
    return byte <= ' ' && (byte == ' ' || byte == '\t' || lx_is_line_end(byte) || byte == 0x1A);
}

/* The start of the line that `at` is in. */
LX_INLINE const uint8_t *lx_start_of_line(const uint8_t *text, const uint8_t *at)
{
    while (at > text && !lx_is_line_end(at[-1]))
        at--;
    return at;
}

/* ---- Other framings ---- */

/* A record is a line. */
extern const lx_framing lx_lines;

/* The end of the line of comment that starts at `at`, or `at` itself if none does. */
typedef const uint8_t *lx_comment_reader(const uint8_t *at, const uint8_t *limit);
/* Passes over lines of comment, and any empty lines among them. */
const uint8_t *lx_skip_comments(const uint8_t *at, const uint8_t *limit, lx_comment_reader *read_comment);
/* The `read` of a framing in which a record is a line, together with any lines of comment above it. */
size_t lx_read_commented_line(ludex_record *record, const lx_window *window, lx_comment_reader *read_comment);
/* And its `cut`. */
size_t lx_cut_commented_lines(const uint8_t *text, size_t length, size_t from, size_t to,
                              lx_comment_reader *read_comment);
/* That framing, for comments that start with "#". */
extern const lx_framing lx_commented_lines;
/* Its lx_comment_reader. */
const uint8_t *lx_read_hash_comment(const uint8_t *at, const uint8_t *limit);

/* An lx_find_boundary that finds the start of any line. */
size_t lx_find_line_start(const uint8_t *text, size_t length, size_t from, size_t to);

/* Decodes and parses the record's whole text. Decoding may move that text. */
void lx_parse_record(ludex_record *record);
/* The same for the text up to `end`, without its trailing blanks. */
void lx_parse_up_to(ludex_record *record, const uint8_t *end);

#endif
