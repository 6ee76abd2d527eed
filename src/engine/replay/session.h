/* --replay and --record: what a run of the engine calls. Each does nothing in a run with neither.
 *
 * In a replay, `controls.whole` shows the file's input, so all that reads it acts as it did. Only
 * the console and quitting go by the real devices. */
#ifndef LUC_ENGINE_REPLAY_SESSION_H
#define LUC_ENGINE_REPLAY_SESSION_H

#include <lucero/engine.h>

#include "engine/replay/recorder.h"

typedef struct luc_replaying {
    const luc_replay *replay;
    luc_replay *owned; /* The same, if it was read from --replay. */
    luc_replay_player player;
    luc_input real;
    bool console_was_open; /* At this tick of the recording. */
    bool is_paused;        /* By the viewer, once `steps_left` more ticks have run. */
    int64_t steps_left;
    bool is_held; /* So this turn of the loop is no tick, and only the viewer's console runs. */
    uint64_t observed_ticks;
    luc_error difference; /* The first, if its code is not LUC_OK. */
} luc_replaying;

typedef struct luc_recording {
    luc_recorder *recorder;     /* NULL once the recording has ended. */
    bool hidden[LUC_KEY_COUNT]; /* Down since the console was open. */
    bool console_is_open;
    bool has_failed;
    int64_t checked_ticks;
} luc_recording;

/* replaying.c, in the order of start-up. */

/* A part of start-up, before the settings. */
bool luc_replaying_open(luc_engine *engine, luc_error *err);
void luc_replaying_close(luc_engine *engine);
/* In the place of the player's file. */
bool luc_replaying_add_settings(luc_engine *engine, luc_error *err);
/* Just before the game starts, once it has a seed; and just after. */
bool luc_replaying_prepare_game(luc_engine *engine, luc_error *err);
bool luc_replaying_set_scene(luc_engine *engine, luc_error *err);
/* Queues the file's --exec, unless the run's own is the same. */
void luc_replaying_queue_commands(luc_engine *engine);

/* Does the work of luc_controls_begin_tick. */
void luc_replaying_begin_tick(luc_engine *engine);
bool luc_replaying_is_held(const luc_engine *engine);
/* The replay, if the running console command was typed by its viewer and is not being recorded. */
luc_replaying *luc_replaying_of_viewer(const luc_engine *engine);
bool luc_replaying_is_over(const luc_engine *engine);
void luc_replaying_observe(luc_engine *engine);
bool luc_replaying_skips_draw(luc_engine *engine);
/* Compares a tick with its check, if it was drawn. */
void luc_replaying_end_tick(luc_engine *engine, bool is_drawn);

/* recording.c */

/* Just before the game starts, once it has a seed. */
bool luc_recording_start(luc_engine *engine, luc_error *err);
/* A game that goes on from --resume is replayed as one that was suspended. */
void luc_recording_note_resumed(luc_engine *engine);
/* Ends it for a reason such as "the game has halted", which is logged; or with NULL, quietly. */
void luc_recording_end(luc_engine *engine, const char *reason);
void luc_recording_close(luc_engine *engine);
/* Once `controls.whole` is ready; just before the update; and after the draw. */
void luc_recording_take_input(luc_engine *engine);
void luc_recording_commit_tick(luc_engine *engine);
void luc_recording_end_tick(luc_engine *engine);
/* These note what is done to the game from outside as a tick begins. */
void luc_recording_note_command(luc_engine *engine, const char *text);
void luc_recording_note_setting(luc_engine *engine, const char *name, const char *value);
void luc_recording_note_step(luc_engine *engine, const luc_replay_step *step);

/* What stands for the latest frame and all sound so far. */
uint32_t luc_replay_check_of(const luc_engine *engine);
/* What a recording calls the mod that the run's flags list at this place. */
typedef struct luc_mod_name {
    char text[256];
} luc_mod_name;
luc_mod_name luc_replay_mod_name(const luc_engine *engine, size_t index);

#endif
