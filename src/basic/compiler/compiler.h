/* What every stage of the compiler shares. The stages are: source.c reads a file, lexer.c and
 * parse_*.c make a syntax tree of it, declare.c gives names their meanings, resolve.c applies those
 * to an expression, and emit_*.c write the instructions.
 *
 * A mistake in the script is reported and the stage goes on. Only running out of memory or past a
 * limit abandons the work, by a jump to `escape`, so no call here returns a failure. */
#ifndef LUC_BASIC_COMPILER_COMPILER_H
#define LUC_BASIC_COMPILER_COMPILER_H

#include <setjmp.h>

#include "basic/vm.h"

typedef struct luc_compiler {
    luc_basic *vm;
    luc_unit *unit;
    luc_arena scratch; /* Freed when the unit is compiled. */
    jmp_buf escape;
    uint32_t error_count, warning_count;
    struct luc_message *messages; /* In the order of their places. */
    luc_error abandoned;          /* Why the work was, if the reason has no place. */

    luc_value *texts; /* The Strings that the code refers to. */
    uint32_t text_count, text_capacity;
    luc_name_table spellings; /* The lexer's. */
    luc_name_table paths;     /* Of the files so far, which ignore case as names do. */
    bool has_file;            /* While one is being read. */
    luc_file file;
    char *path;
} luc_compiler;

/* In messages.c */
void luc_compile_error(luc_compiler *compiler, luc_position position, const char *format, ...)
    LUC_PRINTF(3);
void luc_compile_warning(luc_compiler *compiler, luc_position position, const char *format, ...)
    LUC_PRINTF(3);
/* Whether a warning would still be shown, and so is worth working out. */
bool luc_may_warn(const luc_compiler *compiler);
/* For an error that has no place in the source. */
_Noreturn void luc_compile_abandon(luc_compiler *compiler, const luc_error *cause);
/* The same, for the error that the VM has raised. */
_Noreturn void luc_compile_abandon_raised(luc_compiler *compiler);
/* Hands them all to the host. `err` gets the first error. */
void luc_compile_send_messages(const luc_compiler *compiler, luc_error *err);

/* Zeroed memory, for as long as the unit or for as long as the compiler. */
void *luc_compile_keep(luc_compiler *compiler, size_t count, size_t item_bytes);
void *luc_compile_scratch(luc_compiler *compiler, size_t count, size_t item_bytes);
/* Returns `items`, or a larger copy in scratch memory if there is no room for one more. */
void *luc_compile_grow(luc_compiler *compiler, void *items, uint32_t count, uint32_t *capacity,
                       size_t item_bytes);
const char *luc_compile_keep_text(luc_compiler *compiler, const char *text, size_t size_bytes);
/* Makes a value live as long as the unit. */
luc_value luc_compile_keep_value(luc_compiler *compiler, luc_value value);
void luc_compile_put(luc_compiler *compiler, luc_name_table *table, luc_arena *arena,
                     luc_name *named);

/* In source.c. Each returns NULL if there is nothing to parse: the file is not text, which has
 * been reported, or it has been included before. */
const luc_source *luc_source_load_main(luc_compiler *compiler, const luc_unit_desc *desc);
const luc_source *luc_source_include(luc_compiler *compiler, const luc_source *includer,
                                     const char *name, luc_position position);
/* Lets go of the file that was being read. */
void luc_source_release(luc_compiler *compiler);

#endif
