/* Builds the text of a recording, as spelling.h reads it. */
#ifndef LUC_ENGINE_REPLAY_WRITER_H
#define LUC_ENGINE_REPLAY_WRITER_H

#include <lucero/base.h>

/* Set `ctx` and leave the rest zero. Free `bytes` with luc_free. */
typedef struct luc_replay_writer {
    luc_context *ctx;
    char *bytes;
    size_t size_bytes, capacity;
    bool has_failed; /* For want of memory. It takes no more. */
} luc_replay_writer;

void luc_writer_add(luc_replay_writer *writer, const char *format, ...) LUC_PRINTF(2);
/* Adds all of another, and empties that. */
void luc_writer_move(luc_replay_writer *writer, luc_replay_writer *source);
void luc_writer_add_quoted(luc_replay_writer *writer, const char *text);
/* Adds a text, in quotes unless it is one plain word. */
void luc_writer_add_word(luc_replay_writer *writer, const char *text);
/* Adds the rest of a line, such as a command, in quotes only if it would not be read back without.
 */
void luc_writer_add_command(luc_replay_writer *writer, const char *text);
void luc_writer_add_base32(luc_replay_writer *writer, const uint8_t *bytes, size_t size_bytes);
void luc_writer_add_strength(luc_replay_writer *writer, luc_fixed strength);

#endif
