/* The engine: it opens the drivers and calls a game at a fixed rate. */
#ifndef LUCERO_ENGINE_H
#define LUCERO_ENGINE_H

#include <lucero/driver.h>
#include <lucero/mixer.h>
#include <lucero/stash.h>

LUC_BEGIN_DECLS

typedef struct luc_engine luc_engine;
struct luc_state;
struct luc_process_desc;
struct luc_prompt_loans;
struct luc_timer_desc;
struct luc_tween_desc;

/* A game. Every member is optional, game.ini outranks them, and each callback gets `user`. */
typedef struct luc_game {
    const char *title;
    int32_t width, height; /* Of the frame, unless --size says otherwise. Default: 640x480. */
    int32_t tick_rate_hz;  /* Default: 60. */
    bool keeps_escape;     /* Escape is the game's to handle, and does not quit. */

    /* Loads the game, before any device is opened. On failure, fill `err` and return false. */
    bool (*start)(luc_engine *engine, void *user, luc_error *err);
    /* Advances the game by one tick. */
    void (*update)(luc_engine *engine, void *user);
    /* Describes the whole frame. It is skipped on a slow machine, so it must change nothing. */
    void (*draw)(const luc_engine *engine, void *user, luc_canvas *screen);
    /* Frees what `start` made. It is called even if `start` failed. */
    void (*stop)(luc_engine *engine, void *user);
    void *user;

    luc_file_source files; /* Beneath `path` and the mods. Default, with no `path`: the disk. */
    /* Drivers of your own, each list ending in NULL. `auto` tries them before the built-in ones. */
    const luc_video_driver *const *video_drivers;
    const luc_audio_driver *const *audio_drivers;
    const luc_input_driver *const *input_drivers;
    /* The game's files: a folder, a .pak, or any other file, which stands for its folder. */
    const char *path;
    /* Names the folders of the player's files. Default: from `path`, else the program's name. */
    const char *id;
    /* Saves or loads the game's own variables, for snapshots and rewinding. docs/snapshots.md says
     * what the engine keeps for it. */
    void (*keep)(luc_engine *engine, void *user, luc_stash *stash);
    /* As a snapshot loads, fill in a new state or process of that name. Its
     * own `keep` then loads the rest. Return false for a name that the game does not know. */
    bool (*revive_state)(luc_engine *engine, void *user, const char *name, struct luc_state *state);
    bool (*revive_process)(luc_engine *engine, void *user, const char *name,
                           struct luc_process_desc *process);
    /* The same for a timer or a tween: set its pointers and its subject, and the snapshot gives the
     * numbers. These may read what its `keep` wrote, to find what they should point to. */
    bool (*revive_timer)(luc_engine *engine, void *user, const char *name,
                         struct luc_timer_desc *timer, luc_stash *stash);
    bool (*revive_tween)(luc_engine *engine, void *user, const char *name,
                         struct luc_tween_desc *tween, luc_stash *stash);
    /* The same for a prompt whose listener had that name. `keep` has loaded the game by then. */
    bool (*revive_prompt)(luc_engine *engine, void *user, const char *name,
                          struct luc_prompt_loans *loans);
    /* After a reload has put new objects behind handles. With this and `keep`, the old objects are
     * freed when it returns; otherwise they last until their resources are unloaded. */
    void (*reloaded)(luc_engine *engine, void *user);
    LUC_RESERVED(15);
} luc_game;

/* A whole main(): reads the standard flags, runs the game, prints what went wrong and returns the
 * exit status. It is the only call that prints or handles signals. */
LUC_API int luc_main(int argc, char **argv, const luc_game *game);

/* The context to load and create things with. */
LUC_API luc_context *luc_engine_context(const luc_engine *engine);
/* The keyboard, mouse and pads, as they are in this tick. */
LUC_API const luc_input *luc_engine_input(const luc_engine *engine);
/* The mixer that the player hears. */
LUC_API luc_mixer *luc_engine_mixer(luc_engine *engine);
/* The game's random numbers. Headless, their seed is constant. */
LUC_API luc_random *luc_engine_random(luc_engine *engine);
/* The size of the frame. */
LUC_API luc_size luc_engine_screen_size(const luc_engine *engine);
/* The number of the current tick, from 0; a draw sees that of the update before it. */
LUC_API uint64_t luc_engine_ticks(const luc_engine *engine);
/* The game's time at that tick, for animations. It does not come from a clock. */
LUC_API int64_t luc_engine_time_ms(const luc_engine *engine);
/* Ends the run after this tick. luc_main returns `status`. */
LUC_API void luc_engine_quit(luc_engine *engine, int status);
/* Ends the run after this tick. luc_main prints the error and returns 1. */
LUC_API void luc_engine_fail(luc_engine *engine, const luc_error *error);

/* Measurements of the last second. They differ from run to run: show them, never play by them. */
typedef struct luc_engine_stats {
    uint32_t frames_per_second; /* 0 at first, and always with an unpaced driver. */
    uint32_t busy_us;           /* The mean time to update, draw and present a frame. */
    uint32_t audio_underruns;   /* Since the start. */
    LUC_RESERVED(8);
} luc_engine_stats;

/* The latest measurements. */
LUC_API luc_engine_stats luc_engine_get_stats(const luc_engine *engine);

LUC_END_DECLS

#endif
