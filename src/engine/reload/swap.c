/* One reload. The new things are made aside; then the game is put in a snapshot, they take the old
 * ones' places, and restoring finds everything again by name. */
#include "base/context.h"
#include "engine/console/console.h"
#include "engine/reload/parts.h"

/* Each loaded resource is held meanwhile, so that a restore reads none of them from the disk. */
typedef struct held {
    luc_resource handle;
    luc_subject *subject;
    void *spare; /* The object that is not behind the handle, if there are two. */
} held;

typedef struct swap {
    luc_reloader *reloader;
    luc_engine *engine;
    luc_resources *resources;
    const luc_reload_scripts *scripts; /* NULL in a C game. */
    held *held;
    size_t held_count;
    luc_level_file *spare_level;
    bool has_new_scripts;
    bool has_halted;
    luc_stashed snapshot; /* The reloader's recent one, if it has halted. */
} swap;

static luc_subject *due_subject(const swap *job, uint64_t key)
{
    luc_subject *subject = luc_table_get(&job->reloader->watch.by_key, key);
    return subject && subject->is_due ? subject : NULL;
}

static void blame_all(const swap *job, const luc_error *error)
{
    const luc_watchlist *watch = &job->reloader->watch;
    for (size_t index = 0; index < watch->count; index++) {
        if (watch->subjects[index]->is_due)
            luc_reloader_blame(job->reloader, watch->subjects[index], error, NULL);
    }
}

static bool is_any_due(const swap *job)
{
    const luc_watchlist *watch = &job->reloader->watch;
    for (size_t index = 0; index < watch->count; index++) {
        if (watch->subjects[index]->is_due)
            return true;
    }
    return false;
}

/* Beforehand, so that retiring one cannot fail. */
static bool make_room_for_old_level(luc_reloader *reloader, luc_error *err)
{
    luc_level_file **levels =
        luc_grow(reloader->engine->ctx, reloader->old_levels, &reloader->old_level_capacity,
                 reloader->old_level_count + 1, sizeof(luc_level_file *), err);
    if (levels)
        reloader->old_levels = levels;
    return levels != NULL;
}

static void load_level(swap *job)
{
    luc_subject *subject = due_subject(job, LUC_SUBJECT_LEVEL);
    const luc_level_file *running = job->engine->flow.levels.running;
    if (!subject || !running)
        return;
    luc_error err;
    luc_level_file *level = luc_level_read(job->engine->ctx, job->resources, running->path, &err);
    bool is_loaded = level && make_room_for_old_level(job->reloader, &err);
    job->reloader->reader = LUC_SUBJECT_LEVEL;
    while (is_loaded && level->unloaded)
        is_loaded = luc_level_load_next(level, &err);
    job->reloader->reader = 0;
    luc_resources_end_batch(job->resources);
    if (is_loaded && level->item_count == 0 && running->item_count > 0)
        is_loaded = luc_error_set(&err, LUC_ERR_CORRUPT, "%s: it now lists nothing", level->path);
    if (is_loaded) {
        job->spare_level = level;
        return;
    }
    luc_level_destroy(level);
    luc_reloader_blame(job->reloader, subject, &err, NULL);
}

static bool hold_resources(swap *job, luc_error *err)
{
    size_t count = 0;
    for (luc_resource_info info = {0}; luc_resources_next(job->resources, &info);)
        count++;
    job->held = luc_alloc_zeroed(job->engine->ctx, count + 1, sizeof *job->held, err);
    for (luc_resource_info info = {0}; job->held && luc_resources_next(job->resources, &info);) {
        luc_resource_hold_again(job->resources, info.handle);
        job->held[job->held_count++].handle = info.handle;
    }
    return job->held != NULL;
}

/* A level holds the text of its scripts, which is what the compiler reads. */
static void load_resources(const swap *job)
{
    for (held *each = job->held; each < job->held + job->held_count; each++) {
        const bool is_script = luc_resource_get(job->resources, each->handle, "script", NULL);
        each->subject = due_subject(job, luc_resource_key(job->resources, each->handle));
        if (is_script && due_subject(job, LUC_SUBJECT_SCRIPTS))
            each->subject = due_subject(job, LUC_SUBJECT_SCRIPTS);
        if (!each->subject)
            continue;
        luc_error err;
        each->spare = luc_resource_load_spare(job->resources, each->handle, &err);
        if (!each->spare)
            luc_reloader_blame(job->reloader, each->subject, &err, NULL);
    }
    luc_resources_end_batch(job->resources);
}

static void exchange_level(swap *job)
{
    luc_levels *levels = &job->engine->flow.levels;
    luc_level_file *running = levels->running;
    if (!job->spare_level)
        return;
    levels->running = job->spare_level;
    job->spare_level = running;
    luc_resources_set_ids(job->resources, &levels->running->ids);
}

static void exchange_resources(const swap *job)
{
    for (held *each = job->held; each < job->held + job->held_count; each++) {
        if (each->spare)
            each->spare = luc_resource_exchange(job->resources, each->handle, each->spare);
    }
}

/* A level's file may name other scripts than it did, so it stands or falls with them. */
static void replace_scripts(swap *job)
{
    luc_subject *subject = due_subject(job, LUC_SUBJECT_SCRIPTS);
    if (!job->scripts || (!subject && !job->spare_level))
        return;
    const char *report = NULL;
    luc_error err;
    job->has_new_scripts = job->scripts->replace(job->engine->flow.script_user, &report, &err);
    if (job->has_new_scripts)
        return;
    if (subject)
        luc_reloader_blame(job->reloader, subject, &err, report);
    if (job->spare_level) {
        luc_reloader_blame(job->reloader, due_subject(job, LUC_SUBJECT_LEVEL), &err, report);
        exchange_level(job);
        luc_level_destroy(job->spare_level);
        job->spare_level = NULL;
    }
}

/* With no snapshot, resources can still be replaced, but scripts would lose their variables. */
static void take_snapshot(swap *job)
{
    luc_error err;
    if (job->has_halted)
        job->snapshot = job->reloader->recent;
    if (job->snapshot.bytes || !job->engine->game->keep ||
        luc_snapshot_take(job->engine, &job->snapshot, &err))
        return;
    luc_error_prefix(&err, "the game's state cannot be kept");
    if (err.code == LUC_ERR_MEMORY) {
        blame_all(job, &err);
        return;
    }
    luc_error_suggest(&err, "with --watch, the console's `restart` starts the game afresh");
    luc_subject *subject = due_subject(job, LUC_SUBJECT_SCRIPTS);
    if (job->scripts && subject)
        luc_reloader_blame(job->reloader, subject, &err, NULL);
    if (job->scripts && (subject = due_subject(job, LUC_SUBJECT_LEVEL)))
        luc_reloader_blame(job->reloader, subject, &err, NULL);
}

static void settle_scripts(const swap *job, bool keeps_new)
{
    if (job->has_new_scripts)
        job->scripts->settle(job->engine->flow.script_user, keeps_new);
}

static bool restore_in_new(const swap *job, luc_error *err)
{
    luc_engine *engine = job->engine;
    const bool was_halted = engine->is_halted, was_quitting = engine->is_quitting;
    const luc_saves saves = engine->saves;
    engine->is_halted = false;
    engine->is_rehearsing = true;
    if (job->has_new_scripts)
        job->scripts->rehearse(engine->flow.script_user, job->has_halted);
    engine->saves = saves;
    const bool is_restored = luc_snapshot_load(engine, job->snapshot, LUC_RESTORING_WHAT_FITS, err);
    engine->is_rehearsing = false;
    engine->is_halted = was_halted;
    engine->is_quitting = was_quitting;
    return is_restored;
}

/* If even the old game cannot be had, it halts, and the next reload tries from the same snapshot.
 */
static void go_back(swap *job)
{
    luc_error err;
    settle_scripts(job, false);
    exchange_level(job);
    exchange_resources(job);
    if (luc_snapshot_load(job->engine, job->snapshot, LUC_RESTORING_WHAT_FITS, &err))
        return;
    luc_error_prefix(&err, "the game cannot be put back as it was");
    luc_reloader_halt(job->reloader, &err);
    luc_reloader_set_recent(job->reloader, job->snapshot);
    job->reloader->is_stranded = true;
}

/* Returns whether anything may still point to the spare objects. */
static bool put_in(swap *job)
{
    luc_engine *engine = job->engine;
    const luc_game *game = engine->game;
    luc_error err;
    exchange_resources(job);
    exchange_level(job);
    replace_scripts(job);
    if (!is_any_due(job)) {
        exchange_resources(job);
        return false;
    }
    if (job->snapshot.bytes && !restore_in_new(job, &err)) {
        luc_error_prefix(&err, "the running game does not fit the new files");
        if (!err.remedy[0])
            luc_error_suggest(&err, "put that back, or type `restart` in the console");
        blame_all(job, &err);
        /* A halted game has nothing to go back to, and its level may have changed meanwhile. */
        if (!job->has_halted) {
            go_back(job);
            return job->reloader->is_stranded;
        }
        settle_scripts(job, true);
        job->reloader->is_stranded = true;
        if (!engine->is_halted)
            luc_reloader_halt(job->reloader, &err);
        return true;
    }
    settle_scripts(job, true);
    if (job->has_halted && job->snapshot.bytes)
        luc_console_resume(engine->console);
    job->reloader->is_stranded = false;
    job->reloader->ticks_to_recent = 0;
    luc_renderer_invalidate(engine->renderer);
    if (game->reloaded)
        game->reloaded(engine, game->user);
    return !game->reloaded || !job->snapshot.bytes;
}

static void finish(const swap *job, bool are_spares_in_use)
{
    if (job->scripts && job->snapshot.bytes)
        job->scripts->tidy(job->engine->flow.script_user);
    for (const held *each = job->held; each < job->held + job->held_count; each++) {
        if (each->spare)
            luc_resource_drop_spare(job->resources, each->handle, each->spare, are_spares_in_use);
        luc_resource_release(job->resources, each->handle);
    }
    if (are_spares_in_use && job->spare_level)
        job->reloader->old_levels[job->reloader->old_level_count++] = job->spare_level;
    else
        luc_level_destroy(job->spare_level);
    luc_free(job->engine->ctx, job->held);
    if (job->snapshot.bytes != job->reloader->recent.bytes)
        luc_free(job->engine->ctx, job->snapshot.bytes);
}

void luc_reloader_swap(luc_reloader *reloader)
{
    luc_engine *engine = reloader->engine;
    swap job = {
        .reloader = reloader,
        .engine = engine,
        .resources = engine->flow.resources,
        .scripts = engine->flow.reload_scripts,
        .has_halted = (engine->is_halted || engine->flow.is_cut_short || reloader->is_stranded) &&
                      reloader->recent.bytes,
    };
    luc_error err;
    if (!hold_resources(&job, &err)) {
        blame_all(&job, &err);
        return;
    }
    take_snapshot(&job);
    load_resources(&job);
    load_level(&job);
    finish(&job, put_in(&job));
}
