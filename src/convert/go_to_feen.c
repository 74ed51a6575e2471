/* The positions of a game of Go as FEEN. */
#include "convert/convert.h"

#if LUDEX_WITH_SGF

#include "notations/pnn/dialect.h"
#include "notations/sgf/game.h"

static const char *put_go_feen(ludex_record *record, lx_buffer *out, const void *position,
                               LX_UNUSED lx_play next)
{
    sgf_put_feen(out, position, pnn_is_2026(record));
    return NULL;
}

void convert_sgf_to_feen(ludex_record *record, lx_buffer *out)
{
    lx_put_positions(record, out, put_go_feen, lx_flag(record, &convert_every_option), true);
}

#endif
