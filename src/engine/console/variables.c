/* Variables: those that a game adds, over the settings. */
#include <lucero/log.h>
#include <lucero/settings.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "config/log_file.h"
#include "config/values.h"
#include "engine/console/console.h"
#include "engine/engine.h"

enum {
    NAME_COLUMN = 20
};

typedef struct reading {
    const char *name, *value, *help;
    bool is_switch;
    luc_setting setting; /* Its name is NULL for a game's variable. */
    char digits[16];
} reading;

static bool read_variable(const luc_console *console, const char *name, reading *found,
                          luc_error *err)
{
    const luc_console_variable *variable = luc_registry_variable(&console->registry, name);
    *found = (reading){NULL};
    if (!variable) {
        luc_setting *setting = &found->setting;
        if (!luc_engine_find_setting(console->engine, name, setting, err))
            return false;
        found->name = setting->name;
        found->value = setting->value;
        found->help = setting->help;
        found->is_switch = setting->type == LUC_SETTING_BOOL;
        return true;
    }
    found->name = variable->name;
    found->help = variable->help;
    found->is_switch = variable->is_on != NULL;
    if (variable->number)
        snprintf(found->digits, sizeof found->digits, "%" PRId32, *variable->number);
    found->value = variable->number  ? found->digits
                   : variable->is_on ? (*variable->is_on ? "yes" : "no")
                                     : variable->get(variable->user);
    return true;
}

static const char *shown_value(const char *value)
{
    return !value ? "(none)" : *value ? value : "\"\"";
}

bool luc_console_has_variable(const luc_console *console, const char *name)
{
    return luc_registry_variable(&console->registry, name) ||
           luc_layers_find(&console->engine->configuration.layers, name);
}

bool luc_console_show_variable(luc_console *console, const char *name, bool with_help,
                               luc_error *err)
{
    reading found;
    if (!read_variable(console, name, &found, err))
        return false;
    luc_console_print(console, "%s = %s", found.name, shown_value(found.value));
    if (with_help && found.help && *found.help)
        luc_console_print(console, "  %s", found.help);
    if (with_help && found.setting.name && found.value)
        luc_console_print(console, "  From %s; the game's own is %s.", found.setting.origin,
                          shown_value(found.setting.default_value));
    return true;
}

static bool set_added(const luc_console_variable *variable, const char *value, luc_error *err)
{
    if (variable->is_on)
        return luc_parse_switch(value, variable->is_on, err);
    if (!variable->number)
        return variable->set ? variable->set(variable->user, value, err)
                             : luc_error_set(err, LUC_ERR_ARGUMENT, "it can only be read");
    const bool has_range = variable->low || variable->high;
    int64_t number = 0;
    if (!luc_parse_integer(value, has_range ? variable->low : INT32_MIN,
                           has_range ? variable->high : INT32_MAX, &number, err))
        return false;
    *variable->number = (int32_t)number;
    return true;
}

/* A NULL value takes the player's choice back. */
static bool set_setting(luc_console *console, const char *name, const char *value, luc_error *err)
{
    if (!luc_engine_set_setting(console->engine, name, value, err))
        return err && strstr(err->message, name) ? false : luc_error_prefix(err, "%s", name);
    luc_setting setting;
    if (luc_engine_find_setting(console->engine, name, &setting, NULL) && setting.needs_restart)
        luc_console_print(console, "%s takes effect in the next run", setting.name);
    return true;
}

bool luc_console_set_variable(luc_console *console, const char *name, const char *value,
                              luc_error *err)
{
    const luc_console_variable *variable = luc_registry_variable(&console->registry, name);
    if (!variable)
        return set_setting(console, name, value, err);
    return set_added(variable, value, err) || luc_error_prefix(err, "%s", name);
}

void luc_console_offer_variables(luc_console *console)
{
    for (const luc_addition *added = console->registry.first; added; added = added->next)
        luc_console_offer(console, added->variable.name);
    luc_setting setting;
    for (size_t index = 0; luc_engine_setting_at(console->engine, index, &setting); index++)
        luc_console_offer(console, setting.name);
}

void luc_console_offer_values(luc_console *console, const char *name)
{
    reading found;
    if (!read_variable(console, name, &found, NULL))
        return;
    luc_console_offer(console, found.is_switch ? "yes" : found.value);
    if (found.is_switch)
        luc_console_offer(console, "no");
    for (luc_log_level level = 0; strcasecmp(name, "log.level") == 0 && luc_log_level_name(level);
         level++)
        luc_console_offer(console, luc_log_level_name(level));
}

static bool list_if_matching(const luc_console_call *call, const char *name)
{
    reading found;
    if (!name || (call->count > 0 && !strcasestr(name, call->args[0])) ||
        !read_variable(call->console, name, &found, NULL))
        return false;
    luc_console_print_row(call->console, NAME_COLUMN, found.name, shown_value(found.value));
    return true;
}

static bool run_variables(const luc_console_call *call, luc_error *err)
{
    bool has_any = false;
    luc_setting setting;
    for (size_t index = 0; luc_engine_setting_at(call->engine, index, &setting); index++)
        has_any |= !luc_registry_variable(&call->console->registry, setting.name) &&
                   list_if_matching(call, setting.name);
    for (const luc_addition *added = call->console->registry.first; added; added = added->next)
        has_any |= list_if_matching(call, added->variable.name);
    return has_any ||
           luc_error_set(err, LUC_ERR_NOT_FOUND, "no variable has '%s' in its name", call->text);
}

static bool run_reset(const luc_console_call *call, luc_error *err)
{
    if (luc_registry_variable(&call->console->registry, call->args[0]))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%s is not a setting, so it has no default",
                             call->args[0]);
    return set_setting(call->console, call->args[0], NULL, err) &&
           luc_console_show_variable(call->console, call->args[0], false, err);
}

static bool run_toggle(const luc_console_call *call, luc_error *err)
{
    reading found;
    bool is_on = false;
    if (!read_variable(call->console, call->args[0], &found, err))
        return false;
    if (found.value && !luc_parse_switch(found.value, &is_on, NULL))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%s is %s, which is neither on nor off",
                             found.name, shown_value(found.value));
    return luc_console_set_variable(call->console, call->args[0], is_on ? "0" : "1", err) &&
           luc_console_show_variable(call->console, call->args[0], false, err);
}

static void complete_variable(const luc_console_call *call)
{
    if (call->count == 1)
        luc_console_offer_variables(call->console);
}

const luc_console_command luc_variable_commands[] = {
    {"reset", "SETTING", "Gives a setting the game's own value again", run_reset,
     complete_variable},
    {"toggle", "VARIABLE", "Turns a variable on or off", run_toggle, complete_variable},
    {"variables", "[PART]", "Lists the variables. NAME shows one, and NAME VALUE sets it",
     run_variables, complete_variable},
    {NULL},
};
