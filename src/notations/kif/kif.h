/* KIF, and the parts of it that KI2 shares: the head, the words, the framing and the notes. */
#ifndef LUDEX_NOTATIONS_KIF_H
#define LUDEX_NOTATIONS_KIF_H

#include "kif_grammar.h"
#include "kifhead_grammar.h"
#include "notations/kifu/kifu.h"

extern const lx_framing kif_framing;
extern const lx_charset kif_charset;

/* ---- Reading ---- */

/* The node of a head. */
lx_phrase kif_head(ludex_record *record, lx_phrase items);
/* Reports numbers of files, up to `end`, that are not those from 9 to 1. Returns LX_STOP. */
int kif_refuse_board(lx_scanner *scanner, const uint8_t *end);
void kif_advise(lx_scanner *scanner, const lx_mistake *mistake);

/* The values of nodes, from text that a rule has matched. A count is in digits or in kanji. */
uint32_t kif_read_count(const uint8_t *start, const uint8_t *end);
uint32_t kif_read_held(unsigned side, const uint8_t *start, const uint8_t *count, const uint8_t *end);
uint32_t kif_read_move(const uint8_t *start, const uint8_t *end);
uint32_t kif_read_ending(const uint8_t *start, const uint8_t *end);
uint32_t kif_read_summary(const uint8_t *start, const uint8_t *end);
uint32_t kif_read_branch(const uint8_t *start, const uint8_t *end);
shogi_kind kif_read_kind(const uint8_t *start, const uint8_t *end);

/* Whether a header can have that name. One from CSA or from an edit may mean something else, as 変化 does. */
bool kif_is_name(ludex_text name);

lx_line_reader kif_read_line;
/* The role of a text that starts with a header which a game has only once, or else LX_NEUTRAL_LINE. */
lx_line_role kif_single_header_at(ludex_text text);
/* As an lx_charset's `find_declaration`. */
bool kif_find_encoding(ludex_text game, ludex_text *name);

/* `format` is "KIF" or "KI2". */
#define KIF_CHARSET(format, extensions)                                                                \
    {                                                                                                  \
        .usual = "Shift_JIS", .usual_extensions = (extensions), .find_declaration = kif_find_encoding, \
        .before_name = "#" format " version=2.0 encoding=", .after_name = "\n"                         \
    }

/* What a text shows of KIF's moves, of KI2's and of their head, in UTF-8 or Shift_JIS. */
typedef struct kif_marks {
    bool kif, ki2, head;
} kif_marks;

kif_marks kif_find_marks(ludex_text text);
/* Whether characters were lost in one line of the text, or the whole has strange ones and none of shogi's. */
bool kif_is_garbled(ludex_text text, ludex_text line);

/* ---- Writing ---- */

lx_speller kif_spell;
lx_writer kif_write;

/* Appends the moves of the walk's line, and its ending. */
typedef void kif_line_writer(lx_buffer *out, lx_walk *walk, bool handicap);

/* Appends the head, then `heading`, and then every line. */
void kif_put_game(lx_buffer *out, ludex_record *record, const lx_charset *charset, const char *heading,
                  kif_line_writer *put_line);
/* Each note gets a line. */
void kif_put_notes(lx_buffer *out, lx_remarks notes);
/* The まで line, with its newline; nothing if the line has no ending. */
void kif_put_summary(lx_buffer *out, const lx_walk *walk, kifu_ending ending, bool handicap);

/* 先手 and 後手, or in a handicap game 下手 and 上手. */
const char *kif_side_word(bool handicap, ludex_side side);
/* The word of an ending, or NULL if none gives its result. */
const char *kif_ending_word(kifu_ending ending, ludex_side mover);
/* A piece in a diagram or in hand, and a number up to 99 in kanji. */
const char *kif_tile(shogi_kind kind);
void kif_put_numeral(lx_buffer *out, unsigned number);
/* Appends just what the move says. */
void kif_put_written(lx_buffer *out, shogi_written move, bool pads_same);

#endif
