/* The console's pause, step and rewind. */
#include <strings.h>

#include "base/numbers.h"
#include "config/values.h"
#include "engine/console/console.h"
#include "engine/rewind/rewinder.h"

enum {
    MOST_STEPS = 1000000
};

static bool run_pause(const luc_console_call *call, luc_error *err)
{
    luc_rewinder *rewinder = luc_rewinder_of(call->engine, err);
    if (!rewinder)
        return false;
    luc_replaying *viewed = luc_replaying_of_viewer(call->engine);
    bool *is_paused = viewed ? &viewed->is_paused : &rewinder->is_paused;
    bool is_on = !*is_paused;
    if (call->count > 0 && !luc_parse_switch(call->args[0], &is_on, err))
        return false;
    luc_rewind_unpause(call->engine);
    *is_paused = is_on;
    call->console->is_stale = true;
    return true;
}

static bool check_past(const luc_engine *engine, luc_error *err)
{
    if (luc_engine_past_ticks(engine) > 0)
        return true;
    if (!luc_rewind_is_on(engine)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "rewinding is off, so no past is kept");
        return luc_error_suggest(err, "type rewind on, or start the game with --rewind");
    }
    if (!engine->rewinder || engine->rewinder->trouble.code == LUC_OK)
        return luc_error_set(err, LUC_ERR_LIMIT, "this is the earliest tick that is kept");
    *err = engine->rewinder->trouble;
    return false;
}

static bool step_replay(const luc_console_call *call, luc_replaying *viewed, int64_t ticks,
                        luc_error *err)
{
    if (ticks < 0) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "a replay only goes forwards");
        return luc_error_suggest(err, "run it again with --frames, to stop at an earlier tick");
    }
    viewed->is_paused = call->console->is_stale = true;
    viewed->steps_left = ticks;
    luc_queue_wait(call->console, (int32_t)ticks);
    return true;
}

static bool run_step(const luc_console_call *call, luc_error *err)
{
    luc_engine *engine = call->engine;
    int64_t ticks = 1;
    if (call->count > 0 && !luc_parse_integer(call->args[0], -MOST_STEPS, MOST_STEPS, &ticks, err))
        return false;
    if (ticks > 0 && engine->is_halted) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "the game has stopped");
        return luc_error_suggest(err, "step -1 goes back to before that, and continue goes on");
    }
    luc_replaying *viewed = luc_replaying_of_viewer(engine);
    if (viewed && !engine->is_halted)
        return step_replay(call, viewed, ticks, err);
    luc_rewinder *rewinder = luc_rewinder_of(engine, err);
    if (!rewinder || (ticks < 0 && !check_past(engine, err)))
        return false;
    rewinder->is_paused = call->console->is_stale = true;
    if (ticks < 0) {
        rewinder->steps_left = 0;
        luc_rewind_go_back(engine, (int32_t)-ticks);
    } else {
        rewinder->steps_left = luc_clamp64(rewinder->steps_left + ticks, 0, MOST_STEPS);
        luc_queue_wait(call->console, rewinder->steps_left);
    }
    return true;
}

static bool report(const luc_console_call *call, luc_error *err)
{
    const luc_engine *engine = call->engine;
    const luc_rewinder *rewinder = engine->rewinder;
    if (!luc_rewind_is_on(engine)) {
        luc_console_print(call->console, "rewinding is off");
        return true;
    }
    if (rewinder && rewinder->trouble.code != LUC_OK)
        return check_past(engine, err);
    const int32_t ticks = luc_engine_past_ticks(engine);
    const int tenths = (int)(ticks * INT64_C(10) / engine->options.settings.tick_rate_hz);
    luc_console_print(call->console,
                      "%d ticks (%d.%d s) can be taken back; they use %zu KiB of %d MiB",
                      (int)ticks, tenths / 10, tenths % 10,
                      rewinder ? (luc_history_bytes(&rewinder->history) + 1023) / 1024 : 0,
                      (int)engine->options.settings.rewind_memory_mib);
    return true;
}

static bool run_backwards(const luc_console_call *call, int32_t ticks, luc_error *err)
{
    luc_engine *engine = call->engine;
    if (!check_past(engine, err))
        return false;
    ticks = luc_min(ticks, luc_engine_past_ticks(engine));
    if (engine->is_halted)
        ticks -= luc_rewind_go_back(engine, 1);
    if (ticks > 0 && luc_engine_rewind(engine, &(luc_rewind_desc){.ticks = ticks})) {
        engine->rewinder->wish_has_sign = true;
        luc_queue_wait(call->console, ticks);
    }
    return true;
}

static bool run_rewind(const luc_console_call *call, luc_error *err)
{
    if (call->count == 0)
        return report(call, err);
    const char *word = call->args[0];
    int64_t ticks;
    bool is_on;
    if (luc_parse_integer(word, 1, INT32_MAX, &ticks, NULL))
        return run_backwards(call, (int32_t)ticks, err);
    if (strcasecmp(word, "forget") == 0)
        luc_engine_forget_past(call->engine);
    else if (luc_parse_switch(word, &is_on, NULL))
        luc_engine_enable_rewind(call->engine, is_on);
    else
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "'%s' is not on, off, forget or a number of ticks", word);
    return true;
}

static void complete_rewind(const luc_console_call *call)
{
    luc_console_offer_switch(call);
    luc_console_offer(call->console, "forget");
}

const luc_console_command luc_rewind_commands[] = {
    {"pause", "[on|off]", "Holds the game still, or lets it go on", run_pause,
     luc_console_offer_switch},
    {"rewind", "[on|off|forget|TICKS]", "Keeps the past, runs back through it, or says how much",
     run_rewind, complete_rewind},
    {"step", "[TICKS]", "Pauses, and goes one tick on, or that many; back if negative", run_step},
    {NULL},
};
