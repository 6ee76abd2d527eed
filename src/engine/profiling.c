#include "engine/profiling.h"

#include <time.h>

#include <lucero/profile.h>

#include "engine/engine.h"
#include "profile/profiler.h"

bool luc_profiling_start(luc_engine *engine, luc_error *err)
{
    const luc_options *options = &engine->options;
    if (!options->profiles)
        return true;
    const luc_clock *clock = &engine->host->clock;
    const luc_profiler_desc desc = {clock->now_ns, clock->user, options->trace_path};
    engine->ctx->profiler = luc_profiler_create(engine->ctx, &desc, err);
    return engine->ctx->profiler != NULL;
}

static double cpu_time_ms(clockid_t clock)
{
    struct timespec used;
    clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* A sound device mixes and decodes on threads of its own, where no span can be timed. */
static void print_cpu_time(FILE *output)
{
    const double own_ms = cpu_time_ms(CLOCK_THREAD_CPUTIME_ID);
    const double all_ms = cpu_time_ms(CLOCK_PROCESS_CPUTIME_ID);
    fprintf(output,
            "CPU time: %.0f ms on the game's thread, and %.0f ms on the others (mixing, decoding, "
            "painting).\n",
            own_ms, all_ms > own_ms ? all_ms - own_ms : 0);
}

/* A game that could not even be found has nothing to show but its error. */
static bool has_run_anything(const luc_profiler *profiler)
{
    bool has_account = false;
    for (luc_account_kind kind = 0; kind < LUC_ACCOUNT_KIND_COUNT; kind++)
        has_account |= profiler->accounts.ledgers[kind].count > 0;
    return has_account || profiler->frame_number > 0;
}

void luc_profiling_stop(luc_engine *engine)
{
    luc_profiler *profiler = engine->ctx->profiler;
    if (!profiler)
        return;
    engine->ctx->profiler = NULL;
    FILE *output = has_run_anything(profiler) ? engine->host->output : NULL;
    luc_error err;
    if (!luc_profiler_finish(profiler, &err))
        luc_engine_fail(engine, &err);
    if (output) {
        luc_profiler_report(profiler, output);
        print_cpu_time(output);
        fflush(output);
    }
    luc_profiler_destroy(profiler);
}

void luc_engine_enter_phase(const luc_engine *engine, luc_phase phase)
{
    static const luc_subsystem subsystems[] = {
        [LUC_PHASE_INPUT] = LUC_TIME_INPUT,        [LUC_PHASE_UPDATE] = LUC_TIME_UPDATE,
        [LUC_PHASE_SOUND] = LUC_TIME_SOUND,        [LUC_PHASE_DRAW] = LUC_TIME_DRAW,
        [LUC_PHASE_PAINT] = LUC_TIME_PAINTING,     [LUC_PHASE_CONSOLE] = LUC_TIME_CONSOLE,
        [LUC_PHASE_PRESENT] = LUC_TIME_PRESENTING, [LUC_PHASE_IDLE] = LUC_TIME_WAITING,
    };
    luc_console_enter_phase(engine->console, phase);
    if (engine->ctx->profiler)
        luc_profiler_switch(engine->ctx->profiler, subsystems[phase]);
}

void luc_engine_run_timed(luc_engine *engine, luc_subsystem subsystem,
                          void (*run)(luc_engine *engine))
{
    const luc_span_mark mark = luc_probe_enter(engine->ctx, subsystem);
    run(engine);
    luc_probe_leave(engine->ctx, mark);
}

void luc_profiling_end_start_up(const luc_engine *engine)
{
    if (engine->ctx->profiler)
        luc_profiler_end_start_up(engine->ctx->profiler);
}

/* The tick is counted as --frames counts it, which no rewind or snapshot changes. */
void luc_profiling_end_frame(const luc_engine *engine)
{
    if (!engine->ctx->profiler)
        return;
    const luc_level *level = luc_engine_level(engine);
    const luc_frame_label label = {
        .tick = engine->ticks_done + engine->halted_ticks,
        .level = level ? level->name : "",
        .budget_ns = LUC_SECOND_NS / (uint64_t)engine->options.settings.tick_rate_hz,
    };
    luc_profiler_end_frame(engine->ctx->profiler, &label);
}

void luc_zone_begin(const luc_engine *engine, const char *name)
{
    if (engine->ctx->profiler)
        luc_profiler_begin_zone(engine->ctx->profiler, name ? name : "");
}

void luc_zone_end(const luc_engine *engine)
{
    if (engine->ctx->profiler)
        luc_profiler_end_zone(engine->ctx->profiler);
}
