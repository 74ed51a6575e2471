/* The notations of examples/notations/. */
#include "ludex_author.h"

extern const ludex_notation dice_notation, othello_notation, pdn_notation;

const ludex_notation *const lx_added_notations[] = {&dice_notation, &othello_notation, &pdn_notation, NULL};
