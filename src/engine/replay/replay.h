/* A replay file, read into steps. docs/replays.md has the format.
 *
 * To run one that has been read, set `replay` and `replay_observer` in luc_options. */
#ifndef LUC_ENGINE_REPLAY_REPLAY_H
#define LUC_ENGINE_REPLAY_REPLAY_H

#include <lucero/input.h>
#include <lucero/level.h>

#define LUC_REPLAY_FORMAT 1
#define LUC_MAX_REPLAY_MEBIBYTES 128
#define LUC_REPLAY_FOREVER INT64_MAX

typedef enum luc_step_kind {
    /* Input. */
    LUC_STEP_HOLD,
    LUC_STEP_RELEASE,
    LUC_STEP_TILT,
    LUC_STEP_POINT,
    LUC_STEP_WHEEL,
    LUC_STEP_TYPE,
    LUC_STEP_STROKE,
    LUC_STEP_PADS,
    /* What is done to the game, at its start if `tick` is 0. */
    LUC_STEP_SET,
    LUC_STEP_LEVEL,
    LUC_STEP_STORE,
    /* The same, but always as a tick begins. */
    LUC_STEP_CONSOLE,
    LUC_STEP_OPEN_CONSOLE,
    LUC_STEP_CLOSE_CONSOLE,
    /* What the run starts with. */
    LUC_STEP_OVERRIDE,
    LUC_STEP_EXEC,
    LUC_STEP_GAME,
    LUC_STEP_MOD
} luc_step_kind;

/* Whether a stick that is tilted counts as a key that is down. */
typedef enum luc_tilt_grip {
    LUC_TILT_BY_STRENGTH,
    LUC_TILT_HELD,
    LUC_TILT_LOOSE
} luc_tilt_grip;

typedef struct luc_replay_step {
    luc_step_kind kind;
    int32_t line;
    int64_t tick; /* How many ticks come before it. */
    /* Of an action, a key, a setting, a level, a stored value, a game or a mod. */
    const char *name;
    bool is_key;    /* The name is a key's, even if an action has it too. */
    uint32_t order; /* In the file. */
    union {
        int64_t until_tick; /* HOLD: the first tick without it. */
        struct {
            luc_fixed strength;
            luc_tilt_grip grip;
        } tilt;
        luc_point point; /* POINT, WHEEL */
        struct {
            luc_key key;
            bool ctrl, shift;
        } stroke;
        uint8_t plugged_pads;
        struct {
            const char *text; /* TYPE, SET, OVERRIDE, STORE, CONSOLE, EXEC */
            const char *type; /* STORE: as in a level's [data], or empty. */
        };
    };
} luc_replay_step;

/* A save slot that the game starts with. */
typedef struct luc_replay_save {
    const char *name;
    uint8_t *bytes;
    size_t size_bytes, capacity;
} luc_replay_save;

typedef struct luc_replay {
    luc_context *ctx;
    char *path, *text;  /* The steps' texts point into `text`. */
    int64_t tick_count; /* Its length. */
    bool has_seed;
    uint64_t seed;
    int32_t cut_line; /* A last line that was left out because it is cut short, or 0. */

    luc_replay_step *steps; /* In the order of their ticks. */
    size_t step_count, step_capacity;
    luc_replay_save *saves;
    size_t save_count, save_capacity;
    uint32_t *checks; /* One for each of the first ticks. Zero the count to run without them. */
    size_t check_count, check_capacity;
} luc_replay;

/* A line that starts with one of an extension's words. Its texts last as long as the replay. */
typedef struct luc_replay_line {
    size_t word;  /* Its index among the words. */
    char *rest;   /* What follows, as written, with any comment. It may be changed in place. */
    int32_t line; /* From 1. */
    int64_t tick; /* How many ticks come before it. */
} luc_replay_line;

/* More kinds of line. They take no time, and the extension keeps what it needs of them. */
typedef struct luc_replay_extension {
    const char *const *words; /* Ends in NULL. */
    /* The reader adds the path and line to an error. With NULL, the lines are skipped. */
    bool (*read)(void *user, const luc_replay_line *line, luc_error *err);
    void *user;
} luc_replay_extension;

/* Reads a file on the disk, or a pipe to its end. `extension` may be NULL. */
luc_replay *luc_replay_load(luc_context *ctx, const char *path,
                            const luc_replay_extension *extension, luc_error *err);
/* The same from bytes, with a path for messages. */
luc_replay *luc_replay_read(luc_context *ctx, const char *path, const luc_file *file,
                            const luc_replay_extension *extension, luc_error *err);
void luc_replay_destroy(luc_replay *replay);

/* Puts the place of a step before an error's message. Returns false. */
bool luc_replay_blame(const luc_replay *replay, const luc_replay_step *step, luc_error *err);

/* Whether a setting belongs to the game, and not to the machine that runs it. A replay may be a
 * stranger's, so it gives no others. */
bool luc_replay_may_set(const char *name);

#endif
