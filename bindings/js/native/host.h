/* What passes between C and JavaScript. ../src/wasm.ts holds the other side of each declaration. */
#ifndef LUDEX_JS_HOST_H
#define LUDEX_JS_HOST_H

#include <string.h>

#include "ludex.h"

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif
#define FOR_HOST __attribute__((visibility("default")))

/* A function answers by filling a JavaScript object, so that JavaScript knows the layout of no struct.
 * Keys are literals. Inside a list the key is NULL. Each opened object or list is closed. */
FROM_HOST("openObject") void host_open_object(const char *key);
FROM_HOST("openList") void host_open_list(const char *key);
FROM_HOST("close") void host_close(void);
FROM_HOST("putNumber") void host_put_number(const char *key, double number);
FROM_HOST("putFlag") void host_put_flag(const char *key, bool flag);
/* NULL data gives null. */
FROM_HOST("putText") void host_put_text(const char *key, const char *data, size_t length);

static inline void host_put_string(const char *key, const char *string)
{
    host_put_text(key, string, string ? strlen(string) : 0);
}

/* A number for the encoding, or 0 if there is none of that name. */
FROM_HOST("openEncoding") uintptr_t host_open_encoding(const char *name);
/* As the `decode_text` of a ludex_encodings. */
FROM_HOST("decodeText")
size_t host_decode_text(uintptr_t encoding, const char *bytes, size_t length, char *space);

/* How many bytes the stream stored; 0 at its end, and -1 if it has none yet. */
FROM_HOST("readStream") int32_t host_read_stream(char *buffer, size_t capacity);

/* Appends an object to the open list; and the members of a move to the open object. */
void js_put_diagnostic(const ludex_diagnostic *diagnostic);
void js_put_move(const ludex_move *move);

/* Answers with the record's place, diagnostics and text. */
FOR_HOST ludex_status js_describe_record(ludex_record *record);
/* Answers with the notations that fit a file best, and whether the first is certain. */
FOR_HOST ludex_status js_detect(const char *path, const char *text, size_t length);

#endif
