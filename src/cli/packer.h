/* Compresses output as its file name asks. On failure these leave the cause in errno. */
#ifndef LUDEX_CLI_PACKER_H
#define LUDEX_CLI_PACKER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cli_packer cli_packer;
typedef bool cli_sink(void *context, const char *bytes, size_t length);

/* *packer is NULL for a name that asks for no compression. */
bool cli_packer_open(cli_packer **packer, const char *path);
bool cli_pack(cli_packer *packer, const char *bytes, size_t length, bool last, cli_sink *sink, void *context);
void cli_packer_close(cli_packer *packer);

#endif
