#include "engine/snapshot.h"

#include "engine/console/console.h"
#include "engine/engine.h"

static void keep_clock(luc_engine *engine, luc_stash *stash)
{
    int64_t rate_hz = engine->options.settings.tick_rate_hz;
    LUC_STASH(stash, "tick_rate", &rate_hz);
    if (rate_hz != engine->options.settings.tick_rate_hz)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the game had %d ticks a second, and now has %d", (int)rate_hz,
                      (int)engine->options.settings.tick_rate_hz);
    engine->tick =
        (uint64_t)luc_stash_range(stash, "tick", (int64_t)engine->tick, 0, LUC_LAST_TICK);
    engine->next_tick =
        (uint64_t)luc_stash_range(stash, "next_tick", (int64_t)engine->next_tick, 0, LUC_LAST_TICK);
    LUC_STASH(stash, "random", &engine->random.state);
}

static void keep_resources(luc_engine *engine, luc_stash *stash)
{
    luc_resources_keep(engine->flow.resources, stash);
}

static void keep_store(luc_engine *engine, luc_stash *stash)
{
    luc_store_keep(engine->flow.store, stash);
}

static void keep_game(luc_engine *engine, luc_stash *stash)
{
    if (engine->game->keep)
        engine->game->keep(engine, engine->game->user, stash);
}

static void keep_timeline(luc_engine *engine, luc_stash *stash)
{
    luc_timeline_keep(&engine->flow.timeline, stash);
}

static void keep_console(luc_engine *engine, luc_stash *stash)
{
    luc_binds_keep(engine->console, stash);
    luc_aliases_keep(engine->console, stash);
    luc_queue_keep(engine->console, stash);
}

static void keep_sound(luc_engine *engine, luc_stash *stash)
{
    luc_playback_keep(engine->playback, stash);
}

typedef struct part {
    const char *name;
    void (*keep)(luc_engine *engine, luc_stash *stash);
} part;

/* The level comes first, since a C game's hooks may change any of the rest. */
static const part parts_before_scripts[] = {
    {"level", luc_levels_keep},      {"clock", keep_clock},     {"resources", keep_resources},
    {"store", keep_store},           {"saves", luc_saves_keep}, {"input", luc_remap_keep},
    {"interface", luc_prompts_keep},
};

/* These may hold a script's values. */
static const part parts_with_scripts[] = {
    {"game", keep_game},
    {"states", luc_states_keep},
    {"processes", luc_processes_keep},
    {"timeline", keep_timeline},
};

/* These come last, since what is ended on the way may stop a voice or write a text. */
static const part parts_after_scripts[] = {
    {"fades", luc_fades_keep},   {"text_layer", luc_engine_keep_text_layer},
    {"console", keep_console},   {"sound", keep_sound},
    {"rewind", luc_rewind_keep},
};

static void keep_parts(luc_engine *engine, luc_stash *stash, const part *parts, size_t count)
{
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, parts[index].name);
        parts[index].keep(engine, stash);
        luc_stash_leave(stash);
    }
}

static void keep_all(luc_engine *engine, luc_stash *stash)
{
    const luc_flow *flow = &engine->flow;
    stash->resources = flow->resources;
    stash->engine = engine;
    stash->game = engine->game;
    keep_parts(engine, stash, parts_before_scripts, LUC_COUNT_OF(parts_before_scripts));
    if (flow->begin_scripts)
        flow->begin_scripts(flow->script_user, stash);
    keep_parts(engine, stash, parts_with_scripts, LUC_COUNT_OF(parts_with_scripts));
    if (flow->end_scripts)
        flow->end_scripts(flow->script_user, stash);
    keep_parts(engine, stash, parts_after_scripts, LUC_COUNT_OF(parts_after_scripts));
}

static bool take(luc_engine *engine, bool omits_pixels, luc_stashed *taken, luc_error *err)
{
    luc_rewind_settle(engine);
    if (engine->is_halted || engine->flow.is_cut_short)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED,
                             "the game has halted in the middle of a tick");
    luc_stash stash;
    luc_stash_begin_saving(&stash, engine->ctx);
    stash.omits_pixels = omits_pixels;
    keep_all(engine, &stash);
    return luc_stash_end(&stash, taken, err);
}

bool luc_snapshot_take(luc_engine *engine, luc_stashed *taken, luc_error *err)
{
    return take(engine, false, taken, err);
}

bool luc_snapshot_take_to_compare(luc_engine *engine, luc_stashed *taken, luc_error *err)
{
    return take(engine, true, taken, err);
}

static bool load(luc_engine *engine, luc_stash *stash, luc_restoring how, luc_error *err)
{
    if (!luc_stash_has_failed(stash)) {
        engine->restoring = how;
        stash->takes_what_fits = how == LUC_RESTORING_WHAT_FITS;
        keep_all(engine, stash);
        engine->restoring = LUC_NOT_RESTORING;
        engine->flow.is_cut_short = false;
        luc_resources_sweep(engine->flow.resources);
    }
    return luc_stash_end(stash, NULL, err);
}

bool luc_snapshot_load(luc_engine *engine, luc_stashed snapshot, luc_restoring how, luc_error *err)
{
    luc_stash stash;
    luc_stash_begin_loading(&stash, engine->ctx, snapshot.bytes, snapshot.size_bytes);
    const luc_keys_seen keys = luc_controls_keys_seen(&engine->controls);
    if (!load(engine, &stash, how, err))
        return false;
    luc_controls_carry_over(&engine->controls, &keys);
    return true;
}

bool luc_snapshot_try_return(luc_engine *engine, luc_stashed snapshot, luc_error *err)
{
    luc_stash stash;
    luc_stash_begin_loading(&stash, engine->ctx, snapshot.bytes, snapshot.size_bytes);
    return load(engine, &stash, LUC_RESTORING_EXACTLY, err);
}

bool luc_snapshot_return_to(luc_engine *engine, luc_stashed snapshot)
{
    luc_error err;
    if (luc_snapshot_try_return(engine, snapshot, &err))
        return true;
    luc_error_prefix(&err, "the game cannot be put back as it was");
    luc_engine_fail(engine, &err);
    return false;
}

bool luc_snapshot_restore(luc_engine *engine, luc_stashed snapshot, luc_restoring how,
                          luc_error *err)
{
    luc_rewind_settle(engine);
    luc_stash stash;
    luc_stashed before = {0};
    luc_stash_begin_loading(&stash, engine->ctx, snapshot.bytes, snapshot.size_bytes);
    if (luc_stash_has_failed(&stash))
        return luc_stash_end(&stash, NULL, err);
    /* A halted game has no state worth going back to, and stays halted if this fails. */
    if (!engine->is_halted && !luc_snapshot_take(engine, &before, err)) {
        luc_stash_end(&stash, NULL, NULL);
        return false;
    }
    const luc_keys_seen keys = luc_controls_keys_seen(&engine->controls);
    const bool is_restored = load(engine, &stash, how, err);
    if (is_restored) {
        luc_controls_carry_over(&engine->controls, &keys);
        luc_rewind_forget(engine);
    }
    if (!is_restored && before.bytes)
        luc_snapshot_return_to(engine, before);
    luc_free(engine->ctx, before.bytes);
    return is_restored;
}
