/* Writes calls of the bindings, which it finds in their tables, as lines for sampler.h. */
#ifndef TESTS_BINDINGS_CALLS_H
#define TESTS_BINDINGS_CALLS_H

#include <stdio.h>

#include "basic/binding.h"

enum {
    CALL_MOST_ARGUMENTS = 12
};

typedef struct callee {
    const luc_binding *binding;
    const luc_library *library;
    const char *owner;     /* The name of its class, or NULL. */
    const char *help;      /* For a Property Let, that of its Property Get. */
    size_t argument_count; /* The most that are written. */
} callee;

/* Every function, method and property that a game's script can call. They last for ever. */
const callee *calls_list(size_t *count);

const luc_native_parameter *calls_parameter(const callee *called, size_t index);

/* One or more expressions, with "|" between them. */
typedef struct expressions {
    char text[512];
} expressions;

/* What a game might well pass. The first lets the call succeed. */
expressions calls_ordinary(const callee *called, size_t index);

/* An argument may be "", to leave it out. A result is kept for later calls, or else dropped. */
void calls_write(FILE *lines, const callee *called, const char *const *arguments, size_t count,
                 bool keeps_result);

#endif
