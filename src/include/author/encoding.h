/* How a notation's files tell their encoding. The library decodes each record, so scanners see UTF-8. */
#ifndef LUDEX_AUTHOR_ENCODING_H
#define LUDEX_AUTHOR_ENCODING_H

#include "author/diagnostics.h"

typedef struct lx_encoding lx_encoding;

/* Without one, a record that is not UTF-8 is read as UTF-8 where it can be, and as Windows-1252 elsewhere. */
typedef struct lx_charset {
    const char *usual; /* For a record that is not UTF-8 and declares nothing else. */
    /* The format prescribes `usual` for files of these extensions, and UTF-8 for its other ones. */
    const char *usual_extensions;
    bool often_damaged; /* Such a record is damaged UTF-8 instead, if it holds any character of UTF-8. */
    /* Finds the name in the first declaration, in bytes of any encoding. If there is none it gives false, and
     * an empty text at the place where one belongs. */
    bool (*find_declaration)(ludex_text record, ludex_text *name);
    const char *before_name, *after_name; /* A whole declaration. */
    /* For a format whose escapes may stand within a character: appends the bytes without those escapes.
     * `encoding` is NULL if it is only assumed. */
    void (*unescape)(lx_buffer *out, ludex_text bytes, lx_encoding *encoding);
} lx_charset;

/* The encoding that the user, a byte order mark, the bytes themselves or their declaration gives to these
 * bytes of the record's input. NULL if there is none, so that one must be assumed. */
lx_encoding *lx_known_encoding(ludex_record *record, ludex_text bytes);
/* Turns the record's text into UTF-8, unless that is done. True if the text has changed. */
bool lx_decode_record(ludex_record *record);
/* Whether the user or a byte order mark has told the encoding of the whole input. */
bool lx_encoding_is_given(const ludex_record *record);
/* Whether a character's second byte may be ASCII, as in Shift_JIS. */
bool lx_has_pairs(const lx_encoding *encoding);
typedef enum lx_byte_role { LX_WHOLE_BYTE, LX_FIRST_OF_PAIR, LX_STRAY_BYTE } lx_byte_role;
/* What a byte is at the start of a character. Without such pairs, every byte counts as whole. */
lx_byte_role lx_role_of_byte(const lx_encoding *encoding, uint8_t byte);
/* Whether the record is more than ASCII, and declares another encoding than the one that it was read in. */
bool lx_declaration_is_untrue(ludex_record *record, ludex_text *name);

/* For writers, which always write UTF-8 and are encoded afterwards: appends the declaration of the output's
 * encoding. It gives false and appends nothing where a record that had none is rewritten in place. */
bool lx_put_declaration(lx_buffer *out, ludex_record *record, const lx_charset *charset);
/* Notes that canonical text leaves these bytes out, so that the record cannot be rewritten in place. */
void lx_pass_over(ludex_record *record, uint32_t start, uint32_t end);

#endif
