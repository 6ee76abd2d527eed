/* For the targets whose inputs are XML or JSON that names other files. An input is the first file,
 * and then any others, each after a line "--- NAME". Every PNG file is the same picture. */
#ifndef LUCERO_TESTS_FUZZ_DOCUMENTS_H
#define LUCERO_TESTS_FUZZ_DOCUMENTS_H

#include <lucero/canvas.h>

#include "fuzz/fuzz.h"

#define FIRST_DOCUMENT "in/first"

enum {
    PICTURE_SIDE = 64
};

typedef struct documents {
    const uint8_t *bytes;
    size_t size_bytes;
    size_t open_count;
    luc_context *ctx; /* It reads them, and refuses large blocks, which would slow the search. */
    luc_canvas *canvas;
} documents;

void documents_begin(documents *input, const uint8_t *bytes, size_t size_bytes);
void documents_end(documents *input);

/* A failure must have a code, and start with a file's name. */
void require_explained(const luc_error *err);

#endif
