#include <string.h>

#include "base/numbers.h"
#include "engine/console/console.h"

enum {
    NAME_COLUMN = 10
};

static bool explain(const luc_console_call *call, const char *name, luc_error *err)
{
    const luc_console_language *language = &call->console->language;
    if (!language->explain)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no command or variable '%s'", name);
    return language->explain(
        &(luc_console_call){
            .engine = call->engine, .console = call->console, .text = name, .user = language->user},
        err);
}

static void list_commands(const luc_console_call *call)
{
    luc_console *console = call->console;
    luc_queue_charge(console, LUC_HEAVY_COMMAND_WORK);
    for (const luc_console_command *command = NULL;
         (command = luc_registry_next(&console->registry, command));)
        luc_console_print_row(console, NAME_COLUMN, command->name, command->help);
    explain(call, "", NULL);
    luc_console_say(console, LUC_TONE_FAINT,
                    "Tab completes, Up recalls, Page Up scrolls back and ; joins commands.");
}

/* A name may mean something to both the console and the language, as `quit` does. */
static bool run_help(const luc_console_call *call, luc_error *err)
{
    luc_console *console = call->console;
    if (call->count == 0) {
        list_commands(call);
        return true;
    }
    const char *name = call->count == 1 ? call->args[0] : call->text;
    const luc_console_command *command = luc_registry_command(&console->registry, name);
    if (command)
        luc_console_print(
            console, "%s%s%s%s%s", command->name, command->usage && *command->usage ? " " : "",
            command->usage ? command->usage : "", *command->help ? "\n  " : "", command->help);
    const bool is_known = command || luc_console_show_variable(console, name, true, NULL);
    if (explain(call, name, err) || is_known)
        return true;
    luc_console_suggest(console, name, err);
    return false;
}

static void complete_help(const luc_console_call *call)
{
    const luc_console_language *language = &call->console->language;
    luc_console_offer_commands(call->console);
    luc_console_offer_variables(call->console);
    if (language->complete && *call->text)
        language->complete(&(luc_console_call){.engine = call->engine,
                                               .console = call->console,
                                               .text = call->text,
                                               .user = language->user});
}

const luc_console_command luc_help_commands[] = {
    {"help", "[NAME...]", "Lists the commands, or explains a name", run_help, complete_help},
    {NULL},
};
