/* From a label, such as e2, to the cell that it names. */
#ifndef LUDEX_NOTATIONS_FEEN_LABELS_H
#define LUDEX_NOTATIONS_FEEN_LABELS_H

#include "notations/feen/feen.h"

typedef enum feen_label_form {
    FEEN_LABEL_NONE,
    FEEN_LABEL_CELL,  /* c, c2 or c2B */
    FEEN_LABEL_USI,   /* 7g */
    FEEN_LABEL_NUMBER /* 27 */
} feen_label_form;

/* Where its parts start; one that is absent starts at the end. */
typedef struct feen_label {
    feen_label_form form;
    const uint8_t *file, *rank, *layer, *end;
} feen_label;

feen_label feen_scan_label(ludex_text text);

typedef enum feen_finding { FEEN_FOUND, FEEN_NO_SUCH_LABEL, FEEN_OFF_THE_BOARD } feen_finding;

/* Finds a cell of a valid record, as its index in written order. */
feen_finding feen_find_cell(const ludex_record *record, ludex_squares squares, ludex_text text,
                            size_t *index);

LX_INLINE bool feen_knows_squares(ludex_squares squares)
{
    return (unsigned)squares <= LUDEX_SQUARES_INDEX;
}

#endif
