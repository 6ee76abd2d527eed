/* What the files of this folder share. */
#ifndef LUC_ENGINE_REWIND_REWINDER_H
#define LUC_ENGINE_REWIND_REWINDER_H

#include "engine/engine.h"
#include "engine/rewind/history.h"

enum {
    /* More makes play cheaper and rewinding dearer: docs/performance.md has the figures. */
    LUC_TICKS_PER_KEY = 6
};

/* What a snapshot says of the input, and what would get in the player's way until play goes on. */
typedef struct luc_input_aside {
    bool is_set;
    bool hidden[LUC_KEY_COUNT];
    luc_action listening_for;
} luc_input_aside;

/* It is made when rewinding is first switched on, or the game first paused. */
typedef struct luc_rewinder {
    luc_history history;
    luc_cues cues; /* Of the tick that is running. */
    bool is_in_tick, is_repeating;
    bool needs_key;      /* The tick that is running, or else the next, cannot be repeated. */
    bool needs_clearing; /* At the end of this tick. */
    bool follows_cues;   /* This tick is a step over one that was taken back. */
    const void *level_before;

    int64_t ticks_to_retry; /* After a failure. */
    luc_error trouble;      /* The last one, until there is a past again. */
    bool has_complained;

    bool is_unsettled;    /* The game is not at the history's `now`. */
    luc_stashed way_back; /* Where this rewind set out from, in case it fails. */
    luc_input_aside aside;
    int64_t rewound_ticks;

    luc_rewind_desc wish; /* The game's or the console's. Its `ticks` count down. */
    bool wish_has_sign;
    bool is_rewinding, is_held; /* In this tick of the run; and by the player's key. */
    bool is_typing;             /* The last update asked for text. */
    bool is_paused;
    int32_t steps_left;
} luc_rewinder;

/* rewind.c */
luc_rewinder *luc_rewinder_of(luc_engine *engine, luc_error *err);
bool luc_rewind_is_on(const luc_engine *engine);

/* record.c */
/* Whether the game waits for a key to remap or for its own commands, which no cues could repeat. */
bool luc_rewind_awaits_outside(const luc_engine *engine);
/* Drops the past for a while, and says why if it is the first time. */
void luc_rewind_give_up(luc_engine *engine, const luc_error *cause);

/* travel.c */
/* Moves the mark back by up to that many ticks, out of a halt too, and returns how many. */
int32_t luc_rewind_go_back(luc_engine *engine, int32_t ticks);
/* Settles, and makes ready for an update. */
void luc_rewind_arrive(luc_engine *engine);

#endif
