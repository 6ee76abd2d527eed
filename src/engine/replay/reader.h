/* What the files that read a replay's lines share. */
#ifndef LUC_ENGINE_REPLAY_READER_H
#define LUC_ENGINE_REPLAY_READER_H

#include "engine/replay/replay.h"
#include "engine/replay/spelling.h"

typedef struct luc_replay_reader {
    luc_replay *replay;
    const luc_replay_extension *extension;
    char *rest; /* Of the line. */
    int32_t line;
    int64_t tick;
    int64_t tick_rate_hz; /* If the file has given it. */
    bool is_meanwhile;    /* The line leaves `tick` as it is. */
    bool is_unfinished;   /* It is a recording, and its `end` has not come. */
} luc_replay_reader;

typedef enum luc_line_ending {
    LUC_LINE_OF_WORDS,
    LUC_LINE_WITH_VALUE,
    LUC_LINE_AS_WRITTEN /* It is the console's, which has its own comments. */
} luc_line_ending;

typedef struct luc_line_kind {
    const char *word; /* NULL ends a table. */
    bool (*read)(luc_replay_reader *reader, luc_error *err);
    const char *example;
    luc_line_ending ending;
} luc_line_kind;

extern const luc_line_kind luc_input_lines[], luc_setup_lines[];

/* Adds a step of the current line and tick. It is good until the next is added. */
luc_replay_step *luc_reader_add(luc_replay_reader *reader, luc_step_kind kind, luc_error *err);
/* Makes the current line last for some ticks. */
bool luc_reader_pass(luc_replay_reader *reader, int64_t ticks, luc_error *err);
bool luc_reader_take_number(luc_replay_reader *reader, int64_t low, int64_t high, int64_t *number,
                            luc_error *err);

#endif
