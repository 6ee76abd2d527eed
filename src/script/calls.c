/* Calling the scripts, and what follows when one fails or quits. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "basic/report.h"
#include "script/host.h"

void luc_script_report(void *user, const luc_basic_report *report)
{
    luc_script *script = user;
    if (script->depth == 0 || report->level != LUC_LOG_ERROR) {
        luc_report_log(luc_engine_context(script->engine), report);
        script->told_error_count += report->level == LUC_LOG_ERROR;
        return;
    }
    const size_t used_bytes = strlen(script->errors);
    snprintf(script->errors + used_bytes, sizeof script->errors - used_bytes, "%s%s%s%s",
             used_bytes ? "\n" : "", report->text, report->variables[0] ? "\n" : "",
             report->variables);
}

void luc_script_enter(luc_script *script)
{
    if (script->depth++ == 0)
        script->errors[0] = '\0';
}

bool luc_script_leave(luc_script *script, bool has_succeeded)
{
    if (--script->depth > 0)
        return has_succeeded;
    int32_t status;
    const bool has_quit = luc_basic_has_quit(script->vm, &status);
    const char *unended = luc_script_unended_3d(script);
    if (has_succeeded && !has_quit && unended) {
        snprintf(script->errors, sizeof script->errors, "%s", unended);
        has_succeeded = false;
    }
    luc_script_leave_3d(script);
    luc_script_reset_target(script);
    /* Each script's Draw starts afresh, though on the layer where the last one ended. */
    if (script->screen) {
        luc_canvas_reset_clip(script->screen);
        luc_canvas_set_blend(script->screen, LUC_BLEND_NORMAL);
    }
    if (!has_succeeded)
        luc_engine_halt(script->engine, script->errors);
    if (has_quit)
        luc_engine_quit(script->engine, status);
    return has_succeeded;
}

bool luc_script_call(luc_script *script, luc_value callable, const luc_value *args, size_t count)
{
    luc_script_enter(script);
    return luc_script_leave(script,
                            luc_basic_invoke(script->vm, callable, NULL, args, count, NULL, NULL));
}

bool luc_script_tell(luc_script *script, luc_unit *const *units, size_t count, const char *name,
                     const luc_value *argument)
{
    for (size_t index = 0; index < count; index++) {
        if (luc_engine_is_halted(script->engine))
            return false;
        if (!luc_unit_has_procedure(units[index], name))
            continue;
        /* A Sub need not take the argument. */
        const size_t given = argument && luc_unit_parameter_count(units[index], name) > 0;
        luc_script_enter(script);
        if (!luc_script_leave(script,
                              luc_unit_call(units[index], name, argument, given, NULL, NULL)))
            return false;
    }
    return true;
}

bool luc_script_tell_all(luc_script *script, const char *name, const luc_value *argument)
{
    return luc_script_tell(script, &script->main, script->main != NULL, name, argument) &&
           luc_script_tell(script, script->level.items, script->level.count, name, argument) &&
           luc_script_tell(script, script->addons.items, script->addons.count, name, argument);
}

static bool any_has(const luc_units *units, const char *name)
{
    for (size_t index = 0; index < units->count; index++) {
        if (luc_unit_has_procedure(units->items[index], name))
            return true;
    }
    return false;
}

bool luc_script_any_has(const luc_script *script, const char *name)
{
    return (script->main && luc_unit_has_procedure(script->main, name)) ||
           any_has(&script->level, name) || any_has(&script->addons, name);
}

bool luc_script_is_level_calling(const luc_script *script)
{
    for (size_t index = 0; index < script->level.count; index++) {
        if (script->level.items[index] == luc_basic_running_unit(script->vm))
            return true;
    }
    return false;
}

luc_call luc_script_own_call(luc_script *script)
{
    return (luc_call){.vm = script->vm, .user = script};
}

void luc_script_begin_draw(luc_script *script, luc_canvas *screen)
{
    script->screen = screen;
    script->base_layer = luc_canvas_order(screen).layer;
    script->draw_random.state =
        luc_hash_number(luc_engine_ticks(script->engine), (uint64_t)script->base_layer);
    luc_basic_begin_aside(script->vm, "Draw", luc_random_next(&script->draw_random));
}

void luc_script_end_draw(luc_script *script)
{
    luc_basic_end_aside(script->vm);
    script->screen = NULL;
}
