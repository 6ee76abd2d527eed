/* The scripts' part in a change of level. */
#include <string.h>

#include "basic/vm.h"
#include "engine/engine.h"
#include "script/effects.h"
#include "script/host.h"

static void tell_all_text(luc_script *script, const char *name, const char *text)
{
    luc_value argument;
    luc_pin pin;
    luc_error err;
    if (!luc_value_new_text(script->vm, text, strlen(text), &argument) ||
        !luc_value_pin(script->vm, argument, &pin)) {
        luc_basic_take_error(script->vm, &err);
        luc_engine_halt(script->engine, err.message);
        return;
    }
    luc_script_tell_all(script, name, &argument);
    luc_pin_release(script->vm, &pin);
}

void luc_script_catch_up(void *user)
{
    luc_script *script = user;
    luc_script_greet_newcomers(script);
    if (luc_script_start_units(script) && script->owes_level_started) {
        script->owes_level_started = false;
        tell_all_text(script, "LevelStarted", luc_engine_level(script->engine)->name);
    }
    /* The next Update gets neither the allowance for starting, nor the debt that caused a halt. */
    luc_basic_renew_limits(script->vm);
}

static bool prepare(luc_engine *engine, void *user, const luc_level *next, luc_error *err)
{
    luc_script *script = user;
    const luc_level *running = luc_engine_level(engine);
    script->repeats_level = running && strcmp(running->name, next->name) == 0;
    if (luc_script_compile_level(script, next, &script->next_level, err))
        return true;
    luc_script_unload(script, &script->next_level);
    return false;
}

static void leave(luc_engine *engine, void *user)
{
    luc_script *script = user;
    if (!engine->restoring) {
        tell_all_text(script, "LevelEnded", luc_engine_level(engine)->name);
        luc_script_tell(script, script->level.items, script->level.count, "Finish", NULL);
    }
    luc_script_close_world(script);
    luc_script_stop_level_timers(script);
    luc_script_remove_level_commands(script);
    luc_script_unload(script, &script->level);
    script->level_has_script = false;
    script->level_serial++;
    luc_script_release_named(script);
    /* The next level has yet to load, and wants the room that this one's objects hold. */
    if (luc_engine_next_level(engine) && !engine->restoring)
        luc_basic_collect(script->vm);
}

static void enter(luc_engine *engine, void *user)
{
    luc_script *script = user;
    const luc_level *level = luc_engine_level(engine);
    script->level = script->next_level;
    script->next_level = (luc_units){0};
    script->level_has_script = level->script != NULL;
    luc_script_hook_levels(script);
    /* The old level's objects hold resources, and the VM does not know how large those are. */
    luc_basic_collect(script->vm);
    script->owes_level_started = true;
    if (engine->restoring)
        return;
    /* Otherwise the old map and its art would stay while Start loads the new. */
    if (!script->repeats_level)
        luc_resources_sweep(luc_engine_resources(engine));
    luc_script_catch_up(script);
}

static void fail(luc_engine *engine, void *user, const luc_error *error)
{
    luc_script *script = user;
    const bool is_handled = luc_script_any_has(script, "LevelFailed");
    if (!is_handled && !luc_engine_level(engine)) {
        luc_reload_fail(engine, error);
        return;
    }
    luc_log(luc_engine_context(engine), LUC_LOG_ERROR, "the level did not load: %s",
            error->message);
    tell_all_text(script, "LevelFailed", error->message);
}

static void draw_loading(const luc_engine *engine, void *user, luc_canvas *screen,
                         luc_fixed progress)
{
    (void)engine;
    luc_script *script = user;
    const luc_value share = luc_value_from_double((double)progress / LUC_FIXED_ONE);
    luc_script_begin_draw(script, screen);
    luc_script_tell_all(script, "DrawLoading", &share);
    luc_script_end_draw(script);
}

void luc_script_hook_levels(luc_script *script)
{
    const luc_level_hooks hooks = {
        .prepare = prepare,
        .leave = leave,
        .enter = enter,
        .fail = fail,
        .draw_loading = luc_script_any_has(script, "DrawLoading") ? draw_loading : NULL,
        .user = script,
    };
    luc_engine_set_level_hooks(script->engine, &hooks);
}
