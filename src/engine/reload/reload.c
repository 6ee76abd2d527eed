/* When to look at the files, when to reload, and what to tell the author. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "engine/console/console.h"
#include "engine/reload/parts.h"
#include "resource/strings.h"
#include "vfs/files.h"

#define ROUND_NS (LUC_SECOND_NS / 8)

enum {
    MOST_LOOKS_IN_TICK = 128,
    RECENT_BYTES_PER_TICK = 16 * 1024, /* A large game is kept less often. */
    UNKEPT_TICKS = 60,                 /* Before another try at a game that could not be kept. */
    PROBLEM_BYTES = 2048
};

static uint64_t reader_of(const luc_resources *resources, const char *name)
{
    if (luc_name_ends_with(name, ".bas") || luc_name_ends_with(name, ".ex3"))
        return LUC_SUBJECT_SCRIPTS;
    if (resources && luc_resources_loading_key(resources))
        return luc_resources_loading_key(resources);
    if (luc_name_ends_with(name, ".level"))
        return LUC_SUBJECT_LEVEL;
    return strncasecmp(name, "lang/", strlen("lang/")) == 0 ? LUC_SUBJECT_STRINGS
                                                            : LUC_SUBJECT_DATA;
}

static void note_open(void *user, const char *name)
{
    luc_reloader *reloader = user;
    if (reloader->reader)
        luc_watchlist_note(&reloader->watch, reloader->reader, name, false);
    luc_watchlist_note(&reloader->watch, reader_of(reloader->engine->flow.resources, name), name,
                       false);
}

void luc_reload_note_script(luc_engine *engine, const char *path)
{
    if (engine->options.watches)
        luc_watchlist_note(&engine->reloader->watch, LUC_SUBJECT_SCRIPTS, path, false);
}

void luc_reload_note_script_folder(luc_engine *engine, const char *path)
{
    if (engine->options.watches)
        luc_watchlist_note(&engine->reloader->watch, LUC_SUBJECT_SCRIPTS, path, true);
}

luc_reloader *luc_reloader_of(luc_engine *engine, luc_error *err)
{
    if (engine->reloader)
        return engine->reloader;
    engine->reloader = luc_alloc_zeroed(engine->ctx, 1, sizeof *engine->reloader, err);
    if (engine->reloader)
        *engine->reloader = (luc_reloader){engine, {engine->ctx, engine->files}};
    return engine->reloader;
}

bool luc_reload_start(luc_engine *engine, luc_error *err)
{
    if (!engine->options.watches)
        return true;
    engine->files->observer = luc_reloader_of(engine, err);
    engine->files->will_open = engine->reloader ? note_open : NULL;
    return engine->reloader != NULL;
}

void luc_reload_release_levels(luc_engine *engine)
{
    luc_reloader *reloader = engine->reloader;
    while (reloader && reloader->old_level_count > 0)
        luc_level_destroy(reloader->old_levels[--reloader->old_level_count]);
}

void luc_reload_stop(luc_engine *engine)
{
    luc_reloader *reloader = engine->reloader;
    if (!reloader)
        return;
    engine->files->will_open = NULL;
    engine->reloader = NULL;
    luc_watchlist_free(&reloader->watch);
    luc_free(engine->ctx, reloader->old_levels);
    luc_free(engine->ctx, reloader->recent.bytes);
    luc_free(engine->ctx, reloader);
}

static void describe(char *text, const luc_error *error)
{
    snprintf(text, PROBLEM_BYTES, "%s%s%s", error->message, error->remedy[0] ? "\n  hint: " : "",
             error->remedy);
}

void luc_reloader_halt(luc_reloader *reloader, const luc_error *error)
{
    char text[PROBLEM_BYTES];
    describe(text, error);
    luc_engine_halt(reloader->engine, text);
}

void luc_reload_fail(luc_engine *engine, const luc_error *error)
{
    if (engine->options.watches)
        luc_reloader_halt(engine->reloader, error);
    else
        luc_engine_fail(engine, error);
}

void luc_reloader_absolve(luc_reloader *reloader, luc_subject *subject)
{
    luc_free(reloader->engine->ctx, subject->problem);
    subject->problem = NULL;
}

static bool is_known_problem(const luc_watchlist *watch, const char *text)
{
    for (size_t index = 0; index < watch->count; index++) {
        const char *problem = watch->subjects[index]->problem;
        if (problem && strcmp(problem, text) == 0)
            return true;
    }
    return false;
}

void luc_reloader_blame(luc_reloader *reloader, luc_subject *subject, const luc_error *error,
                        const char *report)
{
    luc_context *ctx = reloader->engine->ctx;
    char text[PROBLEM_BYTES];
    if (report && *report)
        snprintf(text, sizeof text, "%s", report);
    else
        describe(text, error);
    if (reloader->has_request || !is_known_problem(&reloader->watch, text))
        luc_log(ctx, LUC_LOG_ERROR, "not reloaded: %s", text);
    luc_reloader_absolve(reloader, subject);
    subject->is_due = false;
    subject->problem = luc_alloc(ctx, strlen(text) + 1, 1, NULL);
    if (subject->problem)
        memcpy(subject->problem, text, strlen(text) + 1);
}

void luc_reloader_set_recent(luc_reloader *reloader, luc_stashed snapshot)
{
    luc_free(reloader->engine->ctx, reloader->recent.bytes);
    reloader->recent = snapshot;
    reloader->ticks_to_recent =
        snapshot.bytes ? snapshot.size_bytes / RECENT_BYTES_PER_TICK : UNKEPT_TICKS;
}

/* A halt may end a task or cut a change short, so the game goes on from before it. One that halts
 * in its first tick has nothing to lose, and starts afresh. */
static void keep_recent(luc_reloader *reloader)
{
    luc_engine *engine = reloader->engine;
    if (!engine->flow.reload_scripts || engine->is_halted || engine->flow.is_cut_short ||
        engine->next_tick == 0)
        return;
    reloader->is_stranded = false;
    if (reloader->ticks_to_recent > 0) {
        reloader->ticks_to_recent--;
        return;
    }
    luc_stashed taken = {0};
    luc_snapshot_take(engine, &taken, NULL);
    luc_reloader_set_recent(reloader, taken);
}

/* A halt may have come from any file that was read or missed. */
static bool matters(const luc_reloader *reloader, const luc_subject *subject)
{
    const luc_engine *engine = reloader->engine;
    return subject->key < LUC_SUBJECT_DATA || (engine->is_halted && reloader->can_restart) ||
           luc_resource_by_key(engine->flow.resources, subject->key).generation;
}

/* Returns whether a round has ended, so that files which were saved together load together. */
static bool look_at_files(luc_reloader *reloader)
{
    const luc_clock *clock = &reloader->engine->host->clock;
    const luc_watchlist *watch = &reloader->watch;
    if (reloader->next_subject == 0) {
        const uint64_t now_ns = clock->now_ns(clock->user);
        if (now_ns < reloader->next_round_ns)
            return false;
        reloader->next_round_ns = now_ns + ROUND_NS;
    }
    for (size_t looks = 0; looks < MOST_LOOKS_IN_TICK && reloader->next_subject < watch->count;) {
        luc_subject *subject = watch->subjects[reloader->next_subject++];
        if (matters(reloader, subject)) {
            luc_watchlist_look(watch, subject);
            looks += subject->file_count;
        }
    }
    if (reloader->next_subject < watch->count)
        return false;
    reloader->next_subject = 0;
    return true;
}

static void show_problem(luc_reloader *reloader)
{
    const char *first = NULL;
    for (size_t index = 0; index < reloader->watch.count; index++) {
        luc_subject *subject = reloader->watch.subjects[index];
        if (!matters(reloader, subject))
            luc_reloader_absolve(reloader, subject);
        first = first ? first : subject->problem;
    }
    if (reloader->engine->options.watches)
        luc_notice_pin(reloader->engine->console, first);
    else if (first)
        luc_notice_show(reloader->engine->console, LUC_TONE_ERROR, first);
}

static size_t count_due(const luc_watchlist *watch)
{
    size_t count = 0;
    for (size_t index = 0; index < watch->count; index++)
        count += watch->subjects[index]->is_due;
    return count;
}

/* Names the file that changed, for each subject that is still due. */
static void announce(luc_reloader *reloader)
{
    char text[LUC_LINE_BYTES] = "reloaded";
    const size_t bare_bytes = strlen(text);
    for (size_t index = 0; index < reloader->watch.count; index++) {
        luc_subject *subject = reloader->watch.subjects[index];
        if (!subject->is_due)
            continue;
        subject->is_due = false;
        luc_reloader_absolve(reloader, subject);
        const char *name = subject->file_count ? subject->files[subject->changed].name : "";
        const size_t used_bytes = strlen(text);
        if (!reloader->has_request && !strstr(text, name))
            snprintf(text + used_bytes, sizeof text - used_bytes, "%s %s",
                     used_bytes > bare_bytes ? "," : "", name);
    }
    luc_engine_print(reloader->engine, text);
    luc_notice_show(reloader->engine->console, LUC_TONE_PLAIN, text);
}

/* Nothing points into them from one tick to the next, so they need no snapshot. */
static void reload_strings(luc_reloader *reloader)
{
    luc_subject *subject = luc_table_get(&reloader->watch.by_key, LUC_SUBJECT_STRINGS);
    luc_strings *strings = reloader->engine->strings;
    luc_error err;
    if (subject && subject->is_due && strings->load_count > 0 &&
        !luc_strings_load(strings, strings->language, strings->fallback, &err))
        luc_reloader_blame(reloader, subject, &err, NULL);
}

/* Returns whether anything new went in. */
static bool reload_due(luc_reloader *reloader)
{
    const luc_engine *engine = reloader->engine;
    const luc_watchlist *watch = &reloader->watch;
    if (count_due(watch) == 0)
        return false;
    luc_attract_skip(reloader->engine);
    luc_rewind_settle(reloader->engine);
    for (size_t index = 0; index < watch->count; index++) {
        if (watch->subjects[index]->is_due)
            luc_watchlist_accept(watch, watch->subjects[index]);
    }
    reload_strings(reloader);
    if (engine->is_halted && reloader->can_restart && !reloader->recent.bytes)
        luc_reloader_restart(reloader);
    else
        luc_reloader_swap(reloader);
    if (count_due(watch) == 0)
        return false;
    luc_rewind_forget(reloader->engine);
    announce(reloader);
    return true;
}

/* What failed before may only have needed what has just gone in. */
static void reload_and_retry(luc_reloader *reloader)
{
    const bool has_reloaded = reload_due(reloader);
    const bool retries = has_reloaded && !reloader->has_request;
    reloader->has_request = false;
    if (!retries)
        return;
    for (size_t index = 0; index < reloader->watch.count; index++)
        reloader->watch.subjects[index]->is_due = reloader->watch.subjects[index]->problem != NULL;
    reload_due(reloader);
}

/* An unpaced run would otherwise spin while it waits for the mending. */
static void idle(const luc_engine *engine)
{
    const luc_clock *clock = &engine->host->clock;
    clock->sleep_until_ns(clock->user,
                          clock->now_ns(clock->user) +
                              LUC_SECOND_NS / (uint64_t)engine->options.settings.tick_rate_hz);
}

void luc_reload_update(luc_engine *engine)
{
    luc_reloader *reloader = engine->reloader;
    if (!reloader)
        return;
    const bool watches = engine->options.watches;
    reloader->can_restart |= watches && engine->flow.reload_scripts;
    if (reloader->wants_restart)
        luc_reloader_restart(reloader);
    if (reloader->has_request || (watches && look_at_files(reloader))) {
        reload_and_retry(reloader);
        show_problem(reloader);
    }
    if (watches)
        keep_recent(reloader);
    if (engine->is_halted && engine->devices.video->unpaced)
        idle(engine);
}
