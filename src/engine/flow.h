/* What a tick runs and a frame draws: the game, its states, its processes and its levels. */
#ifndef LUC_ENGINE_FLOW_H
#define LUC_ENGINE_FLOW_H

#include <lucero/state.h>

#include "resource/level.h"
#include "world/effects/timeline.h"

typedef struct luc_states {
    luc_state *stack;
    size_t count, capacity;
    struct luc_state_change *changes;
    size_t change_count, change_capacity;
    size_t promised_count; /* What `count` will be after those. */
} luc_states;

typedef struct luc_processes {
    struct luc_process_entry *entries; /* By id. */
    size_t count, capacity;
    uint32_t last_id;
    bool has_removed;
} luc_processes;

typedef struct luc_levels {
    luc_level_hooks hooks;
    luc_level_file *running, *next;
    bool is_loading; /* The next one is under way, behind a loading screen. */
} luc_levels;

/* A colour over the screen, on its way to another. */
typedef struct luc_veil {
    luc_color from, to;
    int32_t ticks, ticks_left;
} luc_veil;

typedef struct luc_flow {
    luc_resources *resources;
    luc_store *store;
    luc_states states;
    luc_processes processes;
    luc_levels levels;
    luc_timeline timeline;
    luc_veil fade, flash;
    struct luc_video *videos; /* All that are loaded. */
    bool draw_leaves_traces;  /* On a canvas, so a rewind must repeat it too. */
    bool is_cut_short;        /* A halt came before the changes were all made. */
    /* For a game in BASIC. The first makes up for what a halt cut short, before those changes. The
     * others go round the parts of a snapshot that may hold its values. */
    void (*catch_up)(void *user);
    void (*begin_scripts)(void *user, luc_stash *stash);
    void (*end_scripts)(void *user, luc_stash *stash);
    const struct luc_reload_scripts *reload_scripts;
    void *script_user;
} luc_flow;

bool luc_flow_create(luc_engine *engine, luc_error *err);
/* After the game's start: asks for the level that game.level names, and settles. */
bool luc_flow_start(luc_engine *engine, luc_error *err);
void luc_flow_update(luc_engine *engine);
/* Makes the changes that were asked for during a tick, or during the game's start. A halt puts
 * off the rest until the game continues. */
void luc_flow_settle(luc_engine *engine);
void luc_flow_draw(const luc_engine *engine, luc_canvas *screen);
/* Leaves the states and the level, and ends processes and timers. The game stops after this. */
void luc_flow_stop(luc_engine *engine);
void luc_flow_destroy(luc_engine *engine);

/* The state that will be on top after the changes that have been asked for. NULL if there will be
 * none, or if the last change is a pop. */
const luc_state *luc_states_promised_top(const luc_engine *engine);
/* Takes back the only change, if it is to pop the state that has this `user`. */
bool luc_states_withdraw_pop(luc_engine *engine, const void *user);

/* The parts of those, in states.c, processes.c, levels.c, fades.c and resource_types.c. */
void luc_states_update(luc_engine *engine);
void luc_states_settle(luc_engine *engine);
void luc_states_draw(const luc_engine *engine, luc_canvas *screen);
void luc_states_stop(luc_engine *engine);
void luc_states_keep(luc_engine *engine, luc_stash *stash);
void luc_processes_run(luc_engine *engine);
void luc_processes_settle(luc_engine *engine);
void luc_processes_stop(luc_engine *engine);
void luc_processes_keep(luc_engine *engine, luc_stash *stash);
void luc_levels_settle(luc_engine *engine);
void luc_levels_draw_loading(const luc_engine *engine, luc_canvas *screen);
void luc_levels_stop(luc_engine *engine);
void luc_levels_keep(luc_engine *engine, luc_stash *stash);
void luc_fades_update(luc_engine *engine);
void luc_fades_draw(const luc_engine *engine, luc_canvas *screen);
void luc_fades_keep(luc_engine *engine, luc_stash *stash);
bool luc_add_resource_types(luc_resources *resources, luc_context *ctx, luc_error *err);

#endif
