/* What is said about a move: its comments, and the clock and evaluation within them. */
#ifndef LUDEX_NOTATIONS_PGN_NOTES_H
#define LUDEX_NOTATIONS_PGN_NOTES_H

#include "ludex_author.h"

/* A comment without its signs and the white space at its ends. */
ludex_text pgn_comment_text(const ludex_record *record, ludex_node comment);

/* Appends the words of a comment's text as UTF-8, separated by single blanks. */
void pgn_put_words(lx_buffer *out, ludex_text text);

/* Reads the score that opens an engine match's comment, if one does, and turns it to White's side. */
bool pgn_read_engine_score(const ludex_record *record, ludex_node comment, bool black_moved, lx_notes *notes);

/* Appends a comment's words to `prose` as UTF-8, separated by single blanks. With `notes`, its clock and
 * evaluation go there instead. */
void pgn_read_comment(ludex_record *record, ludex_node comment, ludex_side side, lx_notes *notes,
                      lx_buffer *prose);

/* The same for any text. A bare score stays as it is written, and then this returns true. */
bool pgn_read_words(ludex_text text, lx_notes *notes, lx_buffer *prose);

/* What those lx_strip bits leave of a comment's text, in the record's scratch buffer. */
ludex_text pgn_strip_comment(ludex_record *record, ludex_text text, unsigned strip);

/* Appends the clock and the evaluation as the commands of one comment, without its braces. */
void pgn_put_commands(lx_buffer *out, const lx_notes *notes);

/* As an lx_forms' `put_layout`. The pieces are "{words}", "$1", "(" and ")" around no move, and "(...)" for
 * the next variation. */
void pgn_put_layout(ludex_record *record, const char *name, ludex_node first, ludex_node more,
                    const lx_notes *notes, lx_buffer *out);

#endif
