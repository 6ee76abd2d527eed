/* Starting an engine's parts in order, and stopping them in reverse. */
#ifndef LUC_ENGINE_STARTUP_H
#define LUC_ENGINE_STARTUP_H

#include <lucero/engine.h>

/* Hears how each part's start went. `failure` is NULL if it went well. */
typedef struct luc_startup_observer {
    void (*report)(void *user, luc_engine *engine, const char *part, const luc_error *failure);
    void *user;
} luc_startup_observer;

/* Goes no further than the first part that fails, whose error becomes the engine's failure. */
bool luc_engine_start_up(luc_engine *engine);

/* Stops every part that was started, or tried. */
void luc_engine_shut_down(luc_engine *engine);

/* One of the parts, for a restart. */
bool luc_engine_start_game(luc_engine *engine, luc_error *err);
void luc_engine_stop_game(luc_engine *engine);

#endif
