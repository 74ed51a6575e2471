/* Results may hold any bytes of the input, and a terminal obeys some of them. */
#ifndef LUDEX_CLI_TERMINAL_H
#define LUDEX_CLI_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads a character of UTF-8, or else one byte, and returns its length. */
size_t cli_read_character(const char *at, const char *end, uint32_t *character);
/* Whether a terminal would obey it instead of showing it. */
bool cli_is_control(uint32_t character);

/* Writes control characters by number, as diagnostics show them, but for tabs and line ends. */
bool cli_write_to_terminal(int descriptor, const char *bytes, size_t length);
/* How many of the last bytes might belong with those that follow. */
size_t cli_last_character_length(const char *bytes, size_t length);

#endif
