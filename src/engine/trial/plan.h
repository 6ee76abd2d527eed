/* A test's file: a replay, and the checks among its lines. docs/testing.md has the format. */
#ifndef LUC_ENGINE_TRIAL_PLAN_H
#define LUC_ENGINE_TRIAL_PLAN_H

#include "engine/replay/replay.h"

typedef enum luc_check_kind {
    LUC_CHECK_FRAME,
    LUC_CHECK_SOUND,
    LUC_CHECK_ASSERT,
    LUC_CHECK_QUITS
} luc_check_kind;

typedef struct luc_check {
    luc_check_kind kind;
    int32_t line;
    int64_t tick;      /* How many come before it. */
    const char *text;  /* A frame's name, an expression, or a sound's hash, which may be "". */
    luc_rect area;     /* Of a frame. With no width, all of it. */
    int32_t tolerance; /* Of a frame. */
    int32_t status;    /* With which the game quits. */
} luc_check;

typedef struct luc_plan {
    luc_context *ctx;
    luc_replay *replay;
    luc_check *checks; /* In the order of their lines and ticks. */
    size_t check_count, check_capacity;
    char *script_path; /* Of the test's own script, or NULL. */
    int32_t script_line;
} luc_plan;

/* What a test's own lines start with, ending in NULL. */
extern const char *const luc_test_line_words[];

/* `path` is the file's name among the game's. Free the plan even if it fails. */
bool luc_plan_read(luc_plan *plan, luc_context *ctx, const char *path, const luc_file *file,
                   luc_error *err);
void luc_plan_free(luc_plan *plan);

/* Whether a frame or a new test may be called that. Only a test's name may have folders. */
bool luc_plan_check_name(const char *name, bool is_test, luc_error *err);

enum {
    LUC_SOUND_HASH_DIGITS = 16
};

/* A copy of a test's file for luc_free, in which each `sound` line that has a text in `hashes`
 * has that for its hash. There is one for each check, mostly NULL. All else stays as it is. */
uint8_t *luc_plan_replace_hashes(const luc_plan *plan, const luc_file *file,
                                 const char *const *hashes, size_t *size_bytes, luc_error *err);

#endif
