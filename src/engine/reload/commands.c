/* The console's commands for reloading. They take effect before the next tick, since a snapshot
 * holds the commands that are waiting. */
#include <string.h>

#include "engine/console/console.h"
#include "engine/reload/parts.h"

static bool make_due(luc_reloader *reloader, uint64_t key, luc_error *err)
{
    luc_subject *subject = luc_watchlist_subject(&reloader->watch, key);
    if (!subject)
        return luc_error_set(err, LUC_ERR_MEMORY, "there is no memory to reload with");
    return subject->is_due = reloader->has_request = true;
}

static bool run_reload(const luc_console_call *call, luc_error *err)
{
    static const char *const names[] = {[LUC_SUBJECT_SCRIPTS] = "scripts",
                                        [LUC_SUBJECT_LEVEL] = "level",
                                        [LUC_SUBJECT_STRINGS] = "strings"};
    const char *part = call->count > 0 ? call->args[0] : "";
    const luc_resources *resources = luc_engine_resources(call->engine);
    const luc_options *options = &call->engine->options;
    if (options->record_path || options->replay_path || options->replay)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED, "a recording cannot hold a reload");
    luc_reloader *reloader = luc_reloader_of(call->engine, err);
    bool is_well = reloader != NULL;
    for (uint64_t key = LUC_SUBJECT_SCRIPTS; is_well && key < LUC_COUNT_OF(names); key++) {
        if (!*part || strcasecmp(names[key], part) == 0)
            is_well = make_due(reloader, key, err);
    }
    for (luc_resource_info info = {0}; is_well && luc_resources_next(resources, &info);) {
        if (strcasestr(info.path, part) || strcasecmp(info.type, part) == 0)
            is_well = make_due(reloader,
                               strcmp(info.type, "script") == 0
                                   ? LUC_SUBJECT_SCRIPTS
                                   : luc_resource_key(resources, info.handle),
                               err);
    }
    if (!is_well || reloader->has_request)
        return is_well;
    luc_error_set(err, LUC_ERR_ARGUMENT, "nothing that is loaded has '%s' in its name", part);
    return luc_error_suggest(err, "name scripts, level, strings, or one that `resources` lists");
}

static void complete_reload(const luc_console_call *call)
{
    luc_console_offer(call->console, "scripts");
    luc_console_offer(call->console, "level");
    luc_console_offer(call->console, "strings");
    for (luc_resource_info info = {0};
         luc_resources_next(luc_engine_resources(call->engine), &info);)
        luc_console_offer(call->console, info.path);
}

static bool run_restart(const luc_console_call *call, luc_error *err)
{
    luc_engine *engine = call->engine;
    if (!engine->options.watches || !(engine->reloader->can_restart || engine->flow.reload_scripts))
        return luc_error_set(err, LUC_ERR_UNSUPPORTED,
                             "only a game in BASIC that runs with --watch can restart");
    return engine->reloader->wants_restart = true;
}

const luc_console_command luc_reload_commands[] = {
    {"reload", "[PART]", "Loads files again, and keeps the game's state", run_reload,
     complete_reload},
    {"restart", "", "With --watch, starts the game afresh", run_restart},
    {NULL},
};
