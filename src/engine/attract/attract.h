/* Attract mode, as the rest of the engine sees it. A *show* is a replay file that plays in a fresh
 * start of the game, while the player's game waits in a snapshot.
 *
 * The run's own input, from the devices or from --replay, is still what is recorded and what the
 * console reads. So `controls.whole` holds each in turn, and a tick goes:
 *
 *   luc_attract_begin_tick   puts the run's input there
 *   luc_attract_take_input   once that is ready: begins or ends a show, and deals the file's tick
 *   luc_attract_pass_on      after the console's turn: puts the file's input there
 */
#ifndef LUC_ENGINE_ATTRACT_ATTRACT_H
#define LUC_ENGINE_ATTRACT_ATTRACT_H

#include <lucero/attract.h>
#include <lucero/stash.h>

/* The widget of the prompt. */
typedef struct luc_show_request luc_show_request;

/* All zero is a good start. */
typedef struct luc_attract {
    luc_show_request *due; /* To begin with the next tick. */
    struct luc_show *show;
    bool has_finished;        /* The last show played to its end, and its prompt has yet to hear. */
    bool has_swallowed_press; /* In this tick. */
} luc_attract;

/* input.c */
void luc_attract_begin_tick(luc_engine *engine);
void luc_attract_take_input(luc_engine *engine);
void luc_attract_pass_on(luc_engine *engine);
/* Whether the run's keys do nothing in this tick but skip a show. */
bool luc_attract_takes_keys(const luc_engine *engine);

/* show.c. Each does nothing unless there is a show. */
/* Whether what is being done now is the doing of the show, and not of the player. */
bool luc_attract_is_acting(const luc_engine *engine);
/* Brings the player's game back, between ticks. */
void luc_attract_skip(luc_engine *engine);
/* A game that quits in a show ends only the show. Returns whether this is such a quit. */
bool luc_attract_takes_quit(luc_engine *engine);
/* After the last tick, so that it is the player's game that is suspended and stopped. */
void luc_attract_end_run(luc_engine *engine);
/* Once the game has stopped, for a run that failed or halted in a show. */
void luc_attract_close(luc_engine *engine);

/* settings.c. Whether a change to this setting is to be dropped, since a show makes it. */
bool luc_attract_guards_setting(const luc_engine *engine, const char *name);

/* request.c */
luc_show_request *luc_show_request_create(luc_engine *engine, const char *path, luc_error *err);
void luc_show_request_destroy(luc_show_request *request);
/* Returns whether the prompt closes. */
bool luc_show_request_update(luc_show_request *request, int32_t *choice);
void luc_show_request_save(luc_show_request *request, luc_stash *stash);
luc_show_request *luc_show_request_load(luc_engine *engine, luc_stash *stash);

#endif
