/* The state stack, for screens such as a title or a pause menu, and processes.
 *
 * After its timers, a tick updates the top state, or else the game, and then runs the processes.
 * A frame draws the game and the states from the bottom up, leaving out what is covered. */
#ifndef LUCERO_STATE_H
#define LUCERO_STATE_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

/* A state is given a screen whose order's layer is this much above that of the one below it. */
#define LUC_LAYERS_PER_STATE (1 << 20)

/* Every member is optional, and each callback gets `user`. */
typedef struct luc_state {
    void (*enter)(luc_engine *engine, void *user);
    void (*update)(luc_engine *engine, void *user);
    void (*draw)(const luc_engine *engine, void *user, luc_canvas *screen);
    void (*pause)(luc_engine *engine, void *user);  /* Another has been pushed over it. */
    void (*resume)(luc_engine *engine, void *user); /* It is the top one again. */
    void (*leave)(luc_engine *engine, void *user);
    /* Frees `user`, once, after any `leave`; but not if the state was refused. */
    void (*release)(void *user);
    bool shows_below; /* What is under it is drawn too. */
    void *user;
    /* For snapshots, which fail while there is a state with no name: see luc_game.revive_state.
     * Loading one releases the states that there are, and calls no other callback. */
    const char *name;
    void (*keep)(luc_engine *engine, void *user, luc_stash *stash);
    LUC_RESERVED(6);
} luc_state;

/* These four take effect after the tick, in the order of the calls. The state is copied. */

/* Pauses the top state and enters another. */
LUC_API bool luc_engine_push_state(luc_engine *engine, const luc_state *state, luc_error *err);
/* Leaves the top state, if there is one, and enters another. The one below is not resumed. */
LUC_API bool luc_engine_replace_state(luc_engine *engine, const luc_state *state, luc_error *err);
/* Leaves the top state, if there is one, and resumes the one below. */
LUC_API bool luc_engine_pop_state(luc_engine *engine, luc_error *err);
/* Leaves every state, from the top down. */
LUC_API bool luc_engine_pop_all_states(luc_engine *engine, luc_error *err);
/* How many states there are now. */
LUC_API size_t luc_engine_state_count(const luc_engine *engine);

/* An `id` of 0 is no process. No id is used twice. */
typedef struct luc_process {
    uint32_t id;
} luc_process;

typedef struct luc_process_desc {
    void (*run)(luc_engine *engine, void *user);
    void (*release)(void *user); /* Once it is removed and is not running. May be NULL. */
    void *user;
    /* As for a state; but a process with no name is no part of a snapshot, and loading one leaves
     * it running. */
    const char *name;
    void (*keep)(luc_engine *engine, void *user, luc_stash *stash);
    LUC_RESERVED(4);
} luc_process_desc;

/* Runs a function in each tick, after those added before. One that a process adds starts in the
 * next tick. */
LUC_API luc_process luc_engine_add_process(luc_engine *engine, const luc_process_desc *desc,
                                           luc_error *err);
/* Stops a process at once, even from inside one. Returns whether there was such a process. */
LUC_API bool luc_engine_remove_process(luc_engine *engine, luc_process process);

LUC_END_DECLS

#endif
