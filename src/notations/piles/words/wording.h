/* Pieces, items and sides in words, for explanations and messages. */
#ifndef LUDEX_NOTATIONS_PILES_WORDING_H
#define LUDEX_NOTATIONS_PILES_WORDING_H

#include "notations/piles/piles.h"

/* "5" or "5 through 9". */
void piles_put_numbers(lx_buffer *out, piles_run run);
/* "piece 5", "pieces 5 through 9" or "all pieces in ring 2". */
void piles_put_phrase(lx_buffer *out, piles_item item);
/* As canonical text spells it: "5", "5:9", "ring2". */
void piles_put_spelling(lx_buffer *out, piles_item item);
/* "east side" or "side 0". */
void piles_put_side(lx_buffer *out, uint32_t side);

/* A message of many parts is put together in the record's scratch buffer, and then reported. */
lx_buffer *piles_begin_message(ludex_record *record);
void piles_report_message(ludex_record *record, const lx_code *code, uint32_t start, uint32_t end);
void piles_report_message_at(ludex_record *record, const lx_code *code, ludex_node node);

#endif
