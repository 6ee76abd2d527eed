/* Changing from one level to the next. Unless the new one is to be alone, both are in memory for a
 * moment, so that a failure leaves the old one as it was. Either way, what they share is not
 * loaded again. */
#include <malloc.h>
#include <string.h>

#include "engine/engine.h"
#include "engine/video/video.h"

enum {
    MOST_LOADING_TICKS = 30
};

void luc_engine_set_level_hooks(luc_engine *engine, const luc_level_hooks *hooks)
{
    engine->flow.levels.hooks = hooks ? *hooks : (luc_level_hooks){0};
}

const luc_level *luc_engine_level(const luc_engine *engine)
{
    return engine->flow.levels.running ? &engine->flow.levels.running->level : NULL;
}

const luc_level *luc_engine_next_level(const luc_engine *engine)
{
    return engine->flow.levels.next ? &engine->flow.levels.next->level : NULL;
}

static luc_level_file *take_next(luc_engine *engine)
{
    luc_levels *levels = &engine->flow.levels;
    luc_level_file *next = levels->next;
    if (next)
        luc_resources_end_batch(engine->flow.resources);
    levels->next = NULL;
    levels->is_loading = false;
    return next;
}

bool luc_engine_load_level(luc_engine *engine, const char *name, luc_error *err)
{
    luc_level_file *next = luc_level_read(engine->ctx, engine->flow.resources, name, err);
    if (!next)
        return false;
    luc_level_destroy(take_next(engine));
    engine->flow.levels.next = next;
    return true;
}

static void report_failure(luc_engine *engine, const luc_error *error)
{
    const luc_levels *levels = &engine->flow.levels;
    if (levels->hooks.fail)
        levels->hooks.fail(engine, levels->hooks.user, error);
    else if (levels->running)
        luc_log(engine->ctx, LUC_LOG_ERROR, "%s", error->message);
    else
        luc_engine_fail(engine, error);
}

static void leave(luc_engine *engine)
{
    luc_levels *levels = &engine->flow.levels;
    if (levels->running && levels->hooks.leave)
        levels->hooks.leave(engine, levels->hooks.user);
    if (levels->running)
        luc_videos_end_level(engine);
    luc_resources_set_ids(engine->flow.resources, NULL);
    luc_level_destroy(levels->running);
    levels->running = NULL;
}

static bool change_to(luc_engine *engine, luc_level_file *next, luc_error *err)
{
    luc_levels *levels = &engine->flow.levels;
    luc_error_set(err, LUC_ERR_GAME, "the game refused the level");
    if (levels->hooks.prepare &&
        !levels->hooks.prepare(engine, levels->hooks.user, &next->level, err)) {
        luc_level_destroy(next);
        return false;
    }
    leave(engine);
    levels->running = next;
    luc_resources_set_ids(engine->flow.resources, &next->ids);
    for (const luc_level_item *item = next->items; item; item = item->next)
        luc_resource_renew(engine->flow.resources, item->held.handle);
    luc_log(engine->ctx, LUC_LOG_DEBUG, "the level %s starts", next->level.name);
    if (levels->hooks.enter)
        levels->hooks.enter(engine, levels->hooks.user);
    return true;
}

/* As it ends, the old level may ask for another. */
static void make_room(luc_engine *engine)
{
    const luc_levels *levels = &engine->flow.levels;
    if (!levels->next->is_alone || !levels->running ||
        strcmp(levels->running->path, levels->next->path) == 0)
        return;
    luc_level_hold_loaded(levels->next);
    leave(engine);
    luc_resources_sweep(engine->flow.resources);
#ifdef __GLIBC__
    malloc_trim(0); /* What has been freed lies in holes, which would stay resident. */
#endif
}

/* How much loads in a tick goes by count, never by the clock, so every run takes the same ticks. */
void luc_levels_settle(luc_engine *engine)
{
    luc_levels *levels = &engine->flow.levels;
    if (levels->hooks.draw_loading && !levels->is_loading) {
        levels->is_loading = true;
        return;
    }
    make_room(engine);
    luc_level_file *next = levels->next;
    size_t share = levels->is_loading ? next->item_count / (MOST_LOADING_TICKS - 1) + 1 : SIZE_MAX;
    luc_error err;
    for (; next->unloaded && share > 0; share--) {
        if (!luc_level_load_next(next, &err)) {
            luc_level_destroy(take_next(engine));
            report_failure(engine, &err);
            return;
        }
    }
    if (!next->unloaded && !change_to(engine, take_next(engine), &err))
        report_failure(engine, &err);
}

void luc_levels_draw_loading(const luc_engine *engine, luc_canvas *screen)
{
    const luc_levels *levels = &engine->flow.levels;
    const luc_level_file *next = levels->next;
    const uint64_t progress =
        next->item_count ? (uint64_t)next->loaded_count * LUC_FIXED_ONE / next->item_count : 0;
    if (levels->hooks.draw_loading)
        levels->hooks.draw_loading(engine, levels->hooks.user, screen, (luc_fixed)progress);
}

void luc_levels_stop(luc_engine *engine)
{
    if (engine->flow.resources)
        leave(engine);
    luc_level_destroy(take_next(engine));
}

static bool load_part(luc_engine *engine, const char *path, size_t item_count, luc_error *err)
{
    if (!luc_engine_load_level(engine, path, err))
        return false;
    luc_level_file *next = engine->flow.levels.next;
    while (next->unloaded && next->loaded_count < item_count) {
        if (!luc_level_load_next(next, err)) {
            luc_level_destroy(take_next(engine));
            return false;
        }
    }
    return true;
}

static bool return_to(luc_engine *engine, const char *path, luc_error *err)
{
    const luc_level_file *running = engine->flow.levels.running;
    if (!path)
        leave(engine);
    return !path || (running && strcmp(running->path, path) == 0) ||
           (load_part(engine, path, SIZE_MAX, err) && change_to(engine, take_next(engine), err));
}

void luc_levels_keep(luc_engine *engine, luc_stash *stash)
{
    luc_levels *levels = &engine->flow.levels;
    const char *running =
        luc_stash_text(stash, "running", levels->running ? levels->running->path : NULL);
    const bool has_next = levels->next && !luc_stash_is_loading(stash);
    const char *next = luc_stash_text(stash, "next", has_next ? levels->next->path : NULL);
    const int64_t loaded_count = luc_stash_range(
        stash, "loaded", has_next ? (int64_t)levels->next->loaded_count : 0, 0, INT32_MAX);
    bool is_loading = levels->is_loading;
    LUC_STASH(stash, "is_loading", &is_loading);
    if (!luc_stash_is_loading(stash) || luc_stash_has_failed(stash))
        return;

    luc_error err;
    bool is_done = return_to(engine, running, &err);
    luc_level_destroy(take_next(engine));
    is_done = is_done && (!next || load_part(engine, next, (size_t)loaded_count, &err));
    levels->is_loading = levels->next && is_loading;
    if (!is_done)
        *luc_stash_error(stash) = err;
}
