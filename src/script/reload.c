#include "script/reload.h"

#include <string.h>

#include "base/context.h"
#include "basic/program.h"
#include "basic/vm.h"

static void exchange(luc_script *script)
{
    luc_script_reload *spare = script->reload;
    const luc_script_reload before = *spare;
    spare->main = script->main;
    spare->level = script->level;
    spare->addons = script->addons;
    spare->level_has_script = script->level_has_script;
    script->main = before.main;
    script->level = before.level;
    script->addons = before.addons;
    script->level_has_script = before.level_has_script;
}

static void settle(void *user, bool keeps_new)
{
    luc_script *script = user;
    luc_script_reload *spare = script->reload;
    luc_script_place_newcomers(script, keeps_new);
    if (!keeps_new)
        exchange(script);
    luc_script_unload(script, &spare->level);
    luc_script_unload(script, &spare->addons);
    luc_unit_unload(spare->main);
    luc_free(luc_engine_context(script->engine), spare);
    script->reload = NULL;
}

/* An editor empties a file before it writes it, and that would compile and lose every variable. */
static bool check_filled(const luc_unit *unit, const luc_unit *old, luc_error *err)
{
    for (const luc_source *source = unit->sources; source; source = source->next) {
        for (const luc_source *was = old->sources; !source->size_bytes && was; was = was->next) {
            if (was->size_bytes > 0 && strcmp(was->path, source->path) == 0) {
                luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is empty", source->path);
                return luc_error_suggest(err, "if it is meant to be, put a comment in it");
            }
        }
    }
    return true;
}

static bool check_all_filled(const luc_units *units, const luc_units *old, luc_error *err)
{
    for (size_t index = 0; index < units->count; index++) {
        for (size_t other = 0; other < old->count; other++) {
            if (!check_filled(units->items[index], old->items[other], err))
                return false;
        }
    }
    return true;
}

static bool compile_all(luc_script *script, luc_error *err)
{
    const luc_script_reload *old = script->reload;
    const luc_level *level = luc_engine_level(script->engine);
    if (old->main &&
        !((script->main = luc_script_compile(script, luc_unit_path(old->main), NULL, err)) &&
          check_filled(script->main, old->main, err)))
        return false;
    script->level_has_script = level && level->script;
    return luc_script_compile_folder(script, "addons", script->main, &script->addons, err) &&
           (!level || luc_script_compile_level(script, level, &script->level, err)) &&
           check_all_filled(&script->addons, &old->addons, err) &&
           check_all_filled(&script->level, &old->level, err);
}

static bool replace(void *user, const char **report, luc_error *err)
{
    luc_script *script = user;
    script->reload =
        luc_alloc_zeroed(luc_engine_context(script->engine), 1, sizeof *script->reload, err);
    if (!script->reload)
        return false;
    exchange(script);
    luc_script_enter(script);
    const bool is_compiled = compile_all(script, err);
    luc_script_leave(script, true);
    *report = script->errors;
    if (!is_compiled)
        settle(script, false);
    return is_compiled;
}

static void tidy(void *user)
{
    luc_script *script = user;
    luc_session_free(&script->console.session);
    luc_basic_collect(script->vm);
    luc_script_free_dead_pictures(script);
    luc_basic_renew_limits(script->vm);
}

const luc_reload_scripts luc_script_reloading = {replace, luc_script_rehearse, settle, tidy};
