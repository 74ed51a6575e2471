/* The writers that join two notations. registry.c lists them. */
#ifndef LUDEX_CONVERT_CONVERT_H
#define LUDEX_CONVERT_CONVERT_H

#include "ludex_author.h"
#include "notations.h"

extern const lx_option convert_every_option;

/* A build defines only those whose notations it has. */
lx_writer convert_fen_to_feen, convert_feen_to_fen;
lx_writer convert_pgn_to_san, convert_pgn_to_uci, convert_pgn_to_fen, convert_pgn_to_epd;
lx_writer convert_pgn_to_pmn, convert_pgn_to_feen;
lx_writer convert_sfen_to_feen, convert_feen_to_sfen;
lx_writer convert_kifu_to_sfen, convert_kifu_to_feen, convert_kifu_to_pmn;
lx_writer convert_sgf_to_feen;

struct sfen_position;
/* Gives the position shogi's styles, in the record's dialect, and writes it. */
void convert_put_shogi_feen(const ludex_record *record, lx_buffer *out, struct sfen_position *position);

#endif
