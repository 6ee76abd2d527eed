/* What the files of this folder share. */
#ifndef LUC_ENGINE_ATTRACT_SHOW_H
#define LUC_ENGINE_ATTRACT_SHOW_H

#include "engine/engine.h"
#include "engine/replay/staging.h"

struct luc_show_request {
    luc_engine *engine;
    bool has_had_turn; /* So it is in the snapshot that a show comes back to. */
    char path[];
};

/* What the player, a flag or play had made of a setting. */
typedef struct luc_choices {
    char *values[LUC_LAYER_COUNT];
    bool is_unsaved;
} luc_choices;

typedef struct luc_show {
    luc_replay *replay;
    luc_replay_player player;

    /* What waits for the end. */
    luc_stashed game;
    luc_slots slots;
    luc_choices *choices; /* In the order of the settings. */
    size_t choice_count;
    int64_t rewound_ticks;

    bool is_runs_turn;          /* `controls.whole` holds the run's input, and not the file's. */
    luc_input other_input;      /* Whichever it does not hold. */
    bool hidden[LUC_KEY_COUNT]; /* The file's, in the run's turn. */

    bool is_dealt;    /* The player's `now` has yet to reach the game. */
    bool has_command; /* In that tick. */
    bool console_was_open;
    bool has_paused_itself, is_over;
} luc_show;

/* request.c */
luc_replay *luc_show_read(luc_engine *engine, const char *path, luc_error *err);

/* show.c. If the first cannot store the game, it warns and there is no show. */
void luc_show_begin(luc_engine *engine, const char *path);
void luc_show_end(luc_engine *engine, bool has_finished);

/* input.c */
void luc_show_set_turn(luc_engine *engine, bool is_runs_turn);

/* settings.c. The first needs `choices` to have room for every setting. */
void luc_show_set_choices_aside(luc_engine *engine);
bool luc_show_add_settings(luc_engine *engine, luc_error *err);
void luc_show_put_choices_back(luc_engine *engine, bool tells_watchers);

#endif
