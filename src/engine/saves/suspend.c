/* The snapshot that a run starts from, and the one that it ends with. */
#include <limits.h>

#include "engine/catalog.h"
#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/saves/sealed_file.h"

static bool is_asked_for(luc_engine *engine)
{
    const luc_layered *item = luc_layers_find(&engine->configuration.layers, "saves.suspend");
    return luc_layered_top(item, LUC_LAYER_PLAY) == LUC_LAYER_FLAG;
}

/* A run that is meant to be repeated must not depend on the one before it. */
static bool is_ordinary_play(const luc_engine *engine)
{
    const luc_options *options = &engine->options;
    return !luc_slots_are_in_memory(engine) && options->tick_limit == LUC_NO_TICK_LIMIT &&
           !options->prints_hashes && !options->resume_path &&
           options->settings.uses_player_files != LUC_CHOICE_NO &&
           !luc_catalog_is_unpaced(engine->game, &options->settings);
}

static bool will_suspend(luc_engine *engine)
{
    if (!engine->options.settings.suspends || !(is_asked_for(engine) || is_ordinary_play(engine)))
        return false;
    luc_error why;
    if (luc_quick_check_game(engine, &why))
        return true;
    luc_log(engine->ctx, LUC_LOG_WARNING, "saves.suspend has no effect: %s; %s", why.message,
            why.remedy);
    return false;
}

static void start_afresh(luc_engine *engine, luc_error *cause)
{
    engine->saves.has_unused_file = true;
    luc_error_prefix(cause, "starting afresh, since the suspended game cannot go on");
    luc_notice_warn(engine->console, cause);
}

/* A recording of a resumed game brings its suspend slot along. */
static bool read_suspended(luc_engine *engine, luc_error *err)
{
    luc_saves *saves = &engine->saves;
    const bool is_recorded = luc_slot_table_find(&engine->slots.in_memory, LUC_SUSPEND_SLOT);
    engine->slots.suspends_to_disk = saves->suspends && !is_recorded;
    if ((!saves->suspends && !is_recorded) ||
        luc_slots_read(engine, LUC_SUSPEND_SLOT, &saves->resumed, err) ||
        err->code == LUC_ERR_NOT_FOUND)
        return true;
    if (err->code == LUC_ERR_MEMORY)
        return false;
    start_afresh(engine, err);
    return true;
}

bool luc_saves_start(luc_engine *engine, luc_error *err)
{
    luc_saves *saves = &engine->saves;
    const char *path = engine->options.resume_path;
    saves->suspends = will_suspend(engine);
    saves->has_unused_file = path != NULL;
    if (!luc_quick_start(engine, err))
        return false;
    const bool is_read =
        path ? luc_sealed_file_read(engine->ctx, LUC_SEAL_SNAPSHOT, path, &saves->resumed, err) ||
                   luc_error_prefix(err, "--resume")
             : read_suspended(engine, err);
    engine->slots.is_holding = luc_engine_is_resuming(engine);
    return is_read;
}

static void forget_resumed(luc_engine *engine)
{
    luc_free(engine->ctx, engine->saves.resumed.bytes);
    engine->saves.resumed = (luc_stashed){0};
}

/* Start-up may have failed in between. */
void luc_saves_stop(luc_engine *engine)
{
    forget_resumed(engine);
}

/* A game that halts or quits as it starts is left to do so. */
static bool restore(luc_engine *engine, luc_error *err)
{
    luc_saves *saves = &engine->saves;
    const char *path = engine->options.resume_path;
    const bool can_restore = !engine->is_halted && !engine->is_quitting;
    const bool is_restored =
        can_restore && luc_snapshot_restore(engine, saves->resumed, LUC_RESTORING_EXACTLY, err);
    forget_resumed(engine);
    if (can_restore && !is_restored) {
        if (path)
            return luc_error_prefix(err, "--resume: %s", path);
        if (err->code == LUC_ERR_MEMORY)
            return false;
        start_afresh(engine, err);
    }
    if (is_restored)
        saves->wants_quick_save = saves->wants_quick_load = false;
    else
        saves->has_unused_file = true;
    if (!luc_slots_stop_holding(engine, !is_restored, err))
        luc_notice_warn(engine->console, err);
    return true;
}

bool luc_saves_resume(luc_engine *engine, luc_error *err)
{
    if (luc_engine_is_resuming(engine) && !restore(engine, err))
        return false;
    luc_quick_serve(engine);
    return true;
}

static bool keep_unused_file(luc_engine *engine, luc_error *err)
{
    if (!engine->saves.has_unused_file || !engine->host->homes)
        return true;
    char *path = luc_slots_path(engine, LUC_SUSPEND_SLOT, err), aside[PATH_MAX] = "";
    const bool is_kept =
        path && (!luc_kept_file_exists(path) || luc_kept_file_set_aside(path, "kept", aside, err));
    if (is_kept && *aside)
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "the game that was suspended before is kept as %s, which --resume takes", aside);
    luc_free(engine->ctx, path);
    return is_kept;
}

static bool suspend(luc_engine *engine, luc_error *err)
{
    const luc_saves *saves = &engine->saves;
    if (!saves->suspends || engine->is_halted || engine->flow.is_cut_short || engine->status != 0)
        return true;
    if (saves->has_unused_file && engine->ticks_done == 0)
        return true;
    if (saves->has_finished || saves->forbids_suspend)
        return (keep_unused_file(engine, err) && luc_slots_remove(engine, LUC_SUSPEND_SLOT, err)) ||
               luc_error_prefix(err, "cannot forget the suspended game");
    luc_stashed snapshot = {0};
    const bool is_written = luc_snapshot_take(engine, &snapshot, err) &&
                            keep_unused_file(engine, err) &&
                            luc_slots_write(engine, LUC_SUSPEND_SLOT, snapshot, err);
    luc_free(engine->ctx, snapshot.bytes);
    return is_written || luc_error_prefix(err, "cannot suspend the game");
}

static bool write_snapshot(luc_engine *engine, const char *path, luc_error *err)
{
    luc_stashed snapshot = {0};
    const bool is_written =
        luc_snapshot_take(engine, &snapshot, err) &&
        luc_sealed_file_write(engine->ctx, LUC_SEAL_SNAPSHOT, path, snapshot, err);
    luc_free(engine->ctx, snapshot.bytes);
    if (is_written && !luc_quick_check_game(engine, err))
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s holds only the engine's state: %s; %s", path,
                err->message, err->remedy);
    return is_written || luc_error_prefix(err, "--snapshot");
}

void luc_saves_end_run(luc_engine *engine)
{
    const char *path = engine->options.snapshot_path;
    luc_error err;
    if (engine->failure.code != LUC_OK)
        return;
    if (!suspend(engine, &err))
        luc_engine_fail(engine, &err);
    if (path && !write_snapshot(engine, path, &err))
        luc_engine_fail(engine, &err);
}

void luc_saves_keep(luc_engine *engine, luc_stash *stash)
{
    LUC_STASH(stash, "forbids_suspend", &engine->saves.forbids_suspend);
}

void luc_engine_suspend(luc_engine *engine)
{
    if (luc_attract_takes_quit(engine))
        return;
    engine->is_quitting = true;
    if (!engine->options.settings.suspends)
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "the game ends without being suspended, since saves.suspend is off");
}

void luc_engine_allow_suspend(luc_engine *engine, bool is_allowed)
{
    engine->saves.forbids_suspend = !is_allowed;
}

bool luc_engine_is_resuming(const luc_engine *engine)
{
    return engine->saves.resumed.bytes != NULL;
}
