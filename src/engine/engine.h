/* One run of a game. It prints nothing and handles no signal: luc_main adds those. */
#ifndef LUC_ENGINE_ENGINE_H
#define LUC_ENGINE_ENGINE_H

#include <signal.h>

#include <lucero/console.h>
#include <lucero/data.h>
#include <lucero/text.h>

#include "config/folders.h"
#include "config/log_file.h"
#include "engine/attract/attract.h"
#include "engine/capture.h"
#include "engine/configuration.h"
#include "engine/devices.h"
#include "engine/exported.h"
#include "engine/flow.h"
#include "engine/frames.h"
#include "engine/game_files.h"
#include "engine/journal.h"
#include "engine/pacer.h"
#include "engine/reload/reload.h"
#include "engine/remap.h"
#include "engine/replay/session.h"
#include "engine/rewind/rewind.h"
#include "engine/saves/saves.h"
#include "engine/saves/slots.h"
#include "engine/screens/prompts.h"
#include "engine/snapshot.h"
#include "engine/startup.h"
#include "input/controls.h"

/* Times in milliseconds and in samples fit in 64 bits up to here. */
#define LUC_LAST_TICK (INT64_C(1) << 40)

/* Where the random numbers start in a run that must repeat. */
#define LUC_UNPACED_SEED 1

/* What a run takes from the process round it. */
typedef struct luc_host {
    luc_allocator allocator;
    luc_logger logger;
    luc_clock clock;
    const volatile sig_atomic_t *interrupted; /* Ends the run once it is set. May be NULL. */
    FILE *output, *errors;  /* For the console and for a halt. Each may be NULL. */
    const char *program;    /* Gives a game with no id and no path its id. May be NULL. */
    const luc_homes *homes; /* With NULL, the run uses none of the player's files. */
    luc_startup_observer observer;
    struct luc_examiner *examiner; /* In a run of one of the game's tests; else NULL. */
} luc_host;

typedef struct luc_outcome {
    int status; /* From luc_engine_quit. */
    uint64_t frames_hash, sound_hash;
} luc_outcome;

struct luc_engine {
    const luc_game *game;
    const luc_host *host;
    luc_options options; /* Once started, with the settings of every layer. */

    luc_context *ctx;
    luc_files *files;
    luc_exported exported;
    size_t first_mod_mount;
    luc_configuration configuration;
    luc_log_file log_file;
    luc_strings *strings;
    luc_renderer *renderer;
    luc_playback *playback;
    luc_text_layer *text_layer; /* NULL until a game asks for it. */
    luc_resource text_font;
    luc_controls controls;
    luc_random random;
    char *pad_mappings; /* For the drivers. May be NULL. */
    luc_devices devices;
    luc_capture capture;
    luc_pacer pacer;
    luc_flow flow;
    luc_prompts prompts;
    luc_slots slots;
    luc_saves saves;
    luc_attract attract;
    luc_stashed blank;             /* The engine before the game started, if that has a `keep`. */
    luc_replaying *replaying;      /* NULL unless the run is a replay. */
    luc_recording *recording;      /* NULL without --record. */
    luc_reloader *reloader;        /* NULL until something is watched or reloaded. */
    struct luc_rewinder *rewinder; /* NULL until rewinding is on, or the game is paused. */
    luc_choice rewind_choice;      /* The game's or the console's, which outranks the setting. */
    luc_console *console;
    luc_frame frame; /* The game's latest. At first it has no pixels. */

    size_t started_count;              /* Of the parts in startup.c. */
    uint64_t tick, next_tick;          /* The game's, which a snapshot sets. */
    uint64_t ticks_done, halted_ticks; /* In this run. */
    luc_restoring restoring;
    uint64_t sound_hash; /* Once the mixer has stopped. */
    luc_key_list quit_chord;
    bool is_quitting, is_halted;
    bool is_rehearsing; /* A reload will undo what scripts do, so none of it may leave the game. */
    bool is_exposed;    /* The display needs a whole picture. */
    bool is_hidden;     /* Another program has the display. */
    int status;
    luc_error failure; /* The first, if its code is not LUC_OK. */
};

bool luc_engine_run(const luc_game *game, const luc_options *options, const luc_host *host,
                    luc_outcome *outcome, luc_error *err);

/* Runs ticks and draws frames until the engine quits or fails. The devices are open. */
void luc_engine_loop(luc_engine *engine);
/* In events.c */
void luc_engine_poll_devices(luc_engine *engine);
/* The game's share of the next tick, once it has its input; and the length of that tick's sound. */
void luc_engine_update_game(luc_engine *engine);
size_t luc_engine_sound_frames(const luc_engine *engine);

/* Draws the text layer, if there is one, over all that the game drew. */
void luc_engine_draw_text_layer(const luc_engine *engine, luc_canvas *screen);
void luc_engine_keep_text_layer(luc_engine *engine, luc_stash *stash);

#endif
