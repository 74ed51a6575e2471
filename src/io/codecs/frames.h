/* Where the frames of a zstd file start, from their headers alone (RFC 8878). Each decodes by itself. */
#ifndef LUDEX_IO_FRAMES_H
#define LUDEX_IO_FRAMES_H

#include "system/system.h"

/* The end of the frame at `offset`; 0 if there is no whole frame, or none that ends by `limit`. */
uint64_t io_frame_end(const sys_input *input, uint64_t offset, uint64_t limit);
/* Moves from a frame to the first that starts at `target` or later, or to the end. False at damage. */
bool io_skip_frames(const sys_input *input, uint64_t *offset, uint64_t target);
bool io_has_many_frames(const sys_input *input);

#endif
