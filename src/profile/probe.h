/* How a part of the engine says what the time is being spent on. Only the game's thread may. With
 * no profiler in the context it costs one test, and reads no clock. */
#ifndef LUC_PROFILE_PROBE_H
#define LUC_PROFILE_PROBE_H

#include "base/context.h"

typedef struct luc_profiler luc_profiler;

/* Each moment belongs to one of these. Those before PRESENTING are a frame's work. */
typedef enum luc_subsystem {
    LUC_TIME_INPUT,
    LUC_TIME_UPDATE,
    LUC_TIME_SCRIPTS,
    LUC_TIME_GARBAGE,
    LUC_TIME_WORLD,
    LUC_TIME_MOVEMENT,
    LUC_TIME_PATHS,
    LUC_TIME_PARTICLES,
    LUC_TIME_DRAW,
    LUC_TIME_SCENE,
    LUC_TIME_LIGHT,
    LUC_TIME_PAINTING,
    LUC_TIME_SOUND,
    LUC_TIME_LOADING,
    LUC_TIME_RECORDING,
    LUC_TIME_CONSOLE,
    LUC_TIME_PRESENTING,
    LUC_TIME_WAITING,
    LUC_SUBSYSTEM_COUNT
} luc_subsystem;

/* How many spans were open before one that has been entered. */
typedef size_t luc_span_mark;

luc_span_mark luc_profiler_enter(luc_profiler *profiler, luc_subsystem subsystem);
/* Loading, with an account for the file. */
luc_span_mark luc_profiler_enter_file(luc_profiler *profiler, const char *path);
/* Ends that span, and any that are still open inside it. */
void luc_profiler_leave(luc_profiler *profiler, luc_span_mark mark);

static inline luc_span_mark luc_probe_enter(const luc_context *ctx, luc_subsystem subsystem)
{
    return ctx->profiler ? luc_profiler_enter(ctx->profiler, subsystem) : 0;
}

static inline luc_span_mark luc_probe_enter_file(const luc_context *ctx, const char *path)
{
    return ctx->profiler ? luc_profiler_enter_file(ctx->profiler, path) : 0;
}

static inline void luc_probe_leave(const luc_context *ctx, luc_span_mark mark)
{
    if (ctx->profiler)
        luc_profiler_leave(ctx->profiler, mark);
}

#endif
