/* What watches a game from within its run, and writes down what it sees for the judge. */
#ifndef LUC_ENGINE_TRIAL_EXAMINER_H
#define LUC_ENGINE_TRIAL_EXAMINER_H

#include <stdio.h>

#include <lucero/engine.h>

typedef enum luc_sight_kind {
    LUC_SIGHT_CHECK,    /* A frame's luc_sight_frame, a sound's hash, or why an assertion failed. */
    LUC_SIGHT_FAULT,    /* A script's error, or the engine's. */
    LUC_SIGHT_STATE,    /* The last snapshot. */
    LUC_SIGHT_NO_STATE, /* Why there is none. */
    LUC_SIGHT_ADVICE,   /* Lines of `assert` that hold at the end. */
    LUC_SIGHT_KIND_COUNT
} luc_sight_kind;

/* Its bytes follow, with a terminator, padded to a multiple of its own size. */
typedef struct luc_sight {
    uint32_t kind, check;
    uint64_t size_bytes;
} luc_sight;

typedef struct luc_sight_frame {
    luc_size whole;
    luc_size part;      /* Nothing, if the check's rectangle is not within the whole. */
    luc_pixel pixels[]; /* Of the part. */
} luc_sight_frame;

/* This is in shared memory, so the judge has it after a crash too. */
typedef struct luc_run_summary {
    int64_t tick_count;
    uint64_t assert_count; /* Of calls to the built-in. */
    uint64_t sound_hash, last_frame_hash;
    int32_t status;
    bool has_started, has_quit, is_over;
    bool is_refused; /* The replay does not fit the game. */
} luc_run_summary;

/* Why an assertion does not hold, in lines. */
typedef struct luc_verdict {
    char text[2048];
} luc_verdict;

typedef struct luc_examiner {
    const struct luc_plan *plan;
    const char *script_path; /* The plan's. */
    FILE *sights;
    luc_run_summary *summary;
    size_t next_check, frames_bytes;
    unsigned timeout_seconds;
    bool skips_draws;

    /* A game in BASIC sets these. It leaves the verdict empty if the expression holds. */
    void (*assess)(void *script, const char *expression, luc_verdict *verdict);
    void *script;
} luc_examiner;

/* These two make a luc_replay_observer, whose `user` is the examiner. */
void luc_examiner_look(luc_engine *engine, void *user);
bool luc_examiner_skips_draw(luc_engine *engine, void *user);
/* After the last tick, while the game is still there. It does nothing outside a test. */
void luc_examiner_finish(luc_engine *engine);

void luc_examiner_write(luc_examiner *examiner, luc_sight_kind kind, const void *bytes,
                        size_t size_bytes);
void luc_verdict_add(luc_verdict *verdict, const char *format, ...) LUC_PRINTF(2);

/* In kept_values.c: `assess` for a game in C, which compares something that it keeps. */
void luc_assess_kept_value(luc_engine *engine, const char *expression, luc_verdict *verdict);

#endif
