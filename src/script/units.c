/* Finding, compiling and starting a game's scripts. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "basic/vm.h"
#include "engine/engine.h"
#include "profile/probe.h"
#include "script/host.h"

/* Starting may build a world, so it gets more instructions than a tick has. */
#define START_INSTRUCTIONS UINT64_C(2000000000)

/* One that is there and cannot be read must stop the game, which compiling it will. */
static bool may_exist(luc_files *files, const char *name)
{
    luc_file file;
    luc_error fault;
    const bool is_open = luc_files_open(files, name, &file, &fault);
    luc_files_close(files, &file);
    return is_open || fault.code != LUC_ERR_NOT_FOUND;
}

bool luc_script_find_main(const luc_script *script, const char **path, luc_error *err)
{
    luc_files *files = luc_engine_files(script->engine);
    const char *chosen = luc_engine_setting(script->engine, "game.script");
    const char *level = luc_engine_setting(script->engine, "game.level");
    const char *game = script->desc.game.path ? script->desc.game.path : "";
    const char *slash = strrchr(game, '/');
    const char *exported = script->engine->exported.label.script;
    *path = *exported                      ? exported
            : luc_script_is_script(game)   ? (slash ? slash + 1 : game)
            : chosen && *chosen            ? chosen
            : may_exist(files, "main.bas") ? "main.bas"
            : may_exist(files, "main.ex3") ? "main.ex3"
                                           : NULL;
    if (*path || (level && *level))
        return true;
    luc_error_set(
        err, LUC_ERR_NOT_FOUND,
        "%s is no game: it has no main.bas, and no game.ini that names a script or a level",
        script->desc.game.path ? script->desc.game.path : "this");
    return luc_error_suggest(err, "`lucero new DIR` starts a game");
}

luc_unit *luc_script_compile(luc_script *script, const char *path, luc_unit *parent, luc_error *err)
{
    luc_resources *resources = luc_engine_resources(script->engine);
    luc_resource source;
    luc_reload_note_script(script->engine, path);
    if ((script->opened &&
         !luc_store_set(script->opened, path, &(luc_datum){.type = LUC_DATUM_FLAG}, err)) ||
        !luc_resource_load(resources, "script", path, NULL, &source, err))
        return NULL;
    const luc_file *file = luc_resource_get(resources, source, "script", err);
    const luc_unit_desc desc = {
        .path = path,
        .text = file->size_bytes ? (const char *)file->bytes : "",
        .size_bytes = file->size_bytes,
        .parent = parent,
    };
    const luc_context *ctx = luc_engine_context(script->engine);
    const luc_span_mark mark = luc_probe_enter(ctx, LUC_TIME_LOADING);
    luc_unit *unit = luc_unit_compile(script->vm, &desc, err);
    luc_probe_leave(ctx, mark);
    luc_resource_release(resources, source);
    if (!unit || luc_script_check_callbacks(unit, path, err))
        return unit;
    luc_unit_unload(unit);
    return NULL;
}

bool luc_script_add_unit(luc_script *script, const char *path, luc_unit *parent, luc_units *units,
                         luc_error *err)
{
    luc_unit **items = luc_grow(luc_engine_context(script->engine), units->items, &units->capacity,
                                units->count + 1, sizeof(luc_unit *), err);
    if (!items)
        return false;
    units->items = items;
    items[units->count] = luc_script_compile(script, path, parent, err);
    if (!items[units->count])
        return false;
    units->count++;
    return true;
}

bool luc_script_is_script(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".bas") == 0 || strcasecmp(ending, ".ex3") == 0);
}

bool luc_script_compile_folder(luc_script *script, const char *folder, luc_unit *parent,
                               luc_units *units, luc_error *err)
{
    luc_reload_note_script_folder(script->engine, folder);
    char **paths = luc_files_list(luc_engine_files(script->engine),
                                  &(luc_files_query){.folder = folder}, NULL, err);
    bool is_compiled = paths != NULL;
    for (size_t index = 0; is_compiled && paths[index]; index++)
        is_compiled = !luc_script_is_script(paths[index]) ||
                      luc_script_add_unit(script, paths[index], parent, units, err);
    luc_free(luc_engine_context(script->engine), paths);
    return is_compiled;
}

luc_level_folder luc_script_level_folder(const luc_level *level)
{
    luc_level_folder folder;
    snprintf(folder.path, sizeof folder.path, "addons/levels/%s", level->name);
    return folder;
}

bool luc_script_compile_level(luc_script *script, const luc_level *level, luc_units *units,
                              luc_error *err)
{
    if (level->script && !luc_script_add_unit(script, level->script, script->main, units, err))
        return false;
    luc_unit *parent = level->script ? units->items[0] : script->main;
    for (size_t index = 0; index < level->addon_count; index++) {
        if (!luc_script_add_unit(script, level->addons[index], parent, units, err))
            return false;
    }
    const luc_level_folder folder = luc_script_level_folder(level);
    return luc_script_compile_folder(script, folder.path, parent, units, err);
}

void luc_script_unload(const luc_script *script, luc_units *units)
{
    for (size_t index = 0; index < units->count; index++)
        luc_unit_unload(units->items[index]);
    luc_free(luc_engine_context(script->engine), units->items);
    *units = (luc_units){0};
}

static bool may_go_on(const luc_script *script)
{
    return !luc_engine_is_halted(script->engine) && !luc_basic_has_quit(script->vm, NULL);
}

static bool take_start_steps(luc_script *script, luc_unit *const *units, size_t count,
                             size_t *step_count)
{
    while (*step_count < 2 * count && may_go_on(script)) {
        const size_t step = (*step_count)++;
        luc_basic_allow(script->vm, START_INSTRUCTIONS);
        if (step % 2 == 0) {
            luc_script_enter(script);
            luc_script_leave(script, luc_unit_run(units[step / 2], NULL));
        } else {
            luc_script_tell(script, &units[step / 2], 1, "Start", NULL);
        }
    }
    return may_go_on(script);
}

bool luc_script_start_units(luc_script *script)
{
    luc_units *addons = &script->addons, *level = &script->level;
    return take_start_steps(script, &script->main, script->main != NULL,
                            &script->main_start_step_count) &&
           take_start_steps(script, addons->items, addons->count, &addons->start_step_count) &&
           take_start_steps(script, level->items, level->count, &level->start_step_count);
}

void luc_script_skip_starts(luc_script *script)
{
    script->main_start_step_count = 2;
    script->addons.start_step_count = 2 * script->addons.count;
    script->level.start_step_count = 2 * script->level.count;
    script->owes_level_started = false;
}
