/* Easing curves, tweens and timers. They need no world. docs/effects.md explains them. */
#ifndef LUCERO_TWEEN_H
#define LUCERO_TWEEN_H

#include <lucero/entity.h>
#include <lucero/stash.h>

LUC_BEGIN_DECLS

/* "In" starts gently, and "out" ends gently. Back and elastic overshoot. */
typedef enum luc_easing {
    LUC_EASE_LINEAR,
    LUC_EASE_IN,
    LUC_EASE_OUT,
    LUC_EASE_IN_OUT,
    LUC_EASE_CUBIC_IN,
    LUC_EASE_CUBIC_OUT,
    LUC_EASE_CUBIC_IN_OUT,
    LUC_EASE_SINE_IN,
    LUC_EASE_SINE_OUT,
    LUC_EASE_SINE_IN_OUT,
    LUC_EASE_BACK_IN,
    LUC_EASE_BACK_OUT,
    LUC_EASE_BACK_IN_OUT,
    LUC_EASE_BOUNCE_IN,
    LUC_EASE_BOUNCE_OUT,
    LUC_EASE_BOUNCE_IN_OUT,
    LUC_EASE_ELASTIC_IN,
    LUC_EASE_ELASTIC_OUT,
    LUC_EASE_ELASTIC_IN_OUT
} luc_easing;

/* How far a curve has got at a progress from 0 to 1. It is exact at both ends, and beyond them. */
LUC_API luc_fixed luc_ease(luc_easing easing, luc_fixed progress);
/* The curve of a name such as "out" or "bounce-in". The error lists the names. */
LUC_API bool luc_easing_find(const char *name, luc_easing *easing, luc_error *err);
/* The colour, with its alpha, at a share of the way from one to another. */
LUC_API luc_color luc_color_mix(luc_color from, luc_color to, luc_fixed share);

/* A timeline runs tweens and timers: in each tick those that are due, in the order of adding. */
typedef struct luc_timeline luc_timeline;

/* The game's. It runs as each tick begins, under any state. */
LUC_API luc_timeline *luc_engine_timeline(luc_engine *engine);
/* A world's. It runs as each of the world's updates begins, and ends with the world. */
LUC_API luc_timeline *luc_world_timeline(luc_world *world);

/* A tween or a timer. An `id` of 0 is none, and a timeline uses no id twice. */
typedef struct luc_timer {
    uint32_t id;
} luc_timer;

/* For `times`. */
#define LUC_FOREVER (-1)
/* In one timeline, with its tweens. */
#define LUC_MAX_TIMERS 65536

/* Callbacks get `user`. All but `release` may add and stop tweens and timers. */
typedef struct luc_timer_desc {
    int32_t ticks; /* From now to the first call, and from each to the next. Default: 1. */
    int32_t times; /* Default: 1. */
    void (*call)(void *user);
    void (*release)(void *user); /* Once, however it ends; but not if it was refused. */
    void *user;
    luc_entity owner; /* In a world's timeline, it ends with this entity. */
    uint32_t group;   /* For luc_timeline_stop_group. */
    /* For snapshots: see luc_game.revive_timer. One with no name is no part of a snapshot, and
     * loading one leaves it running. */
    const char *name;
    void (*keep)(void *user, luc_stash *stash);
    LUC_RESERVED(4);
} luc_timer_desc;

typedef struct luc_tween_desc {
    uint64_t subject; /* It replaces the tween with the same one. Default: `value`, if any. */
    luc_fixed *value; /* Is written in each tick, and must outlive it. */
    void (*set)(void *user, luc_fixed value); /* The same as a call. One of the two will do. */
    luc_fixed from, to;
    int32_t ticks; /* Default: 1. */
    luc_easing easing;
    int32_t delay_ticks;        /* Before the first time. Nothing is written meanwhile. */
    int32_t times;              /* Default: 1. */
    bool goes_back;             /* Each time it returns the way it came, in as many ticks again. */
    void (*finish)(void *user); /* It has run to its end. */

    /* As for a timer. */
    void (*release)(void *user);
    void *user;
    luc_entity owner;
    uint32_t group;
    const char *name;
    void (*keep)(void *user, luc_stash *stash);
    LUC_RESERVED(3);
} luc_tween_desc;

/* Starts a timer. It gives none if it fails. */
LUC_API luc_timer luc_timeline_add_timer(luc_timeline *timeline, const luc_timer_desc *desc,
                                         luc_error *err);
/* Starts a tween, whose first step is the timeline's next. It gives none if it fails. */
LUC_API luc_timer luc_timeline_add_tween(luc_timeline *timeline, const luc_tween_desc *desc,
                                         luc_error *err);
/* Ends a tween or a timer where it is, if it has not ended. */
LUC_API void luc_timeline_stop(luc_timeline *timeline, luc_timer timer);
/* Ends all that are in a group. */
LUC_API void luc_timeline_stop_group(luc_timeline *timeline, uint32_t group);
/* Whether a tween or a timer has not ended. */
LUC_API bool luc_timeline_is_running(const luc_timeline *timeline, luc_timer timer);

LUC_END_DECLS

#endif
