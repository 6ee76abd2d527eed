/* The past, as a list of moments: one for the end of each tick. Some are keys, which have a
 * snapshot; any other is reached by running the ticks since the key before it again.
 *
 * Only the latest key is whole. Each earlier one is a delta from the key after it, so going back
 * undoes one delta at a time, and the oldest can be dropped with no work. */
#ifndef LUC_ENGINE_REWIND_HISTORY_H
#define LUC_ENGINE_REWIND_HISTORY_H

#include "base/stash.h"
#include "engine/rewind/cues.h"

typedef struct luc_moment {
    struct luc_moment *earlier, *later;
    int64_t number;
    luc_stashed delta; /* Of a key that is not the latest. */
    uint16_t cue_bytes;
    bool is_broken; /* Its tick halted, so it can only be left. */
    uint8_t cues[]; /* Of the tick that led to it. */
} luc_moment;

/* Zero is an empty one, once it has a context and its limits. */
typedef struct luc_history {
    luc_context *ctx;
    int64_t most_ticks;
    size_t most_bytes;

    luc_moment *oldest;   /* A key. */
    luc_moment *key;      /* The latest at or before `now`. */
    luc_moment *now;      /* Those after it have been taken back, and keep only their cues. */
    luc_stashed snapshot; /* Of `key`. */
    int64_t first_number; /* Moments before this are only there to reach it. */
    struct luc_old_setting *old_settings; /* The latest change first. */
    size_t used_bytes; /* By moments, deltas and settings, counted alike on every CPU. */
} luc_history;

void luc_history_clear(luc_history *history);

/* Moves on to a new moment. With `keeps_later`, it stands in for the next of those that were taken
 * back; otherwise they are dropped. The first must be made a key. */
bool luc_history_add(luc_history *history, const luc_packed_cues *cues, bool keeps_later,
                     luc_error *err);
/* Makes `now` a key. It takes the snapshot's bytes, even if it fails. */
bool luc_history_set_key(luc_history *history, luc_stashed snapshot, luc_error *err);
/* Drops what is over the limits, oldest first. It fails if the latest key alone is. */
bool luc_history_trim(luc_history *history, luc_error *err);

/* How often luc_history_go_back can be called. */
int32_t luc_history_ticks(const luc_history *history);
bool luc_history_go_back(luc_history *history, luc_error *err);

/* What the limit on memory is held against: it takes in the copies of a snapshot that are needed to
 * add a key or to go back. */
size_t luc_history_bytes(const luc_history *history);

/* Notes what a setting was up to `now`. The value may be NULL. */
bool luc_history_note_setting(luc_history *history, const char *name, const char *value,
                              luc_error *err);
/* What a setting was in the ticks since `key`, given what it is. */
const char *luc_history_setting(const luc_history *history, const char *name, const char *value);

#endif
