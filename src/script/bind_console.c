/* Commands and variables that scripts add to the console. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "basic/inspect.h"
#include "basic/number_text.h"
#include "config/values.h"
#include "engine/console/console.h"
#include "script/host.h"

typedef struct luc_script_addition {
    struct luc_script_addition *next;
    luc_script *script;
    char name[LUC_CONSOLE_NAME_BYTES];
    bool is_variable, belongs_to_level;
    luc_pin value; /* A command's GetRef. */
    luc_pin choices;
    char shown[LUC_LINE_BYTES / 4];
} addition;

static void release(void *user)
{
    addition *gone = user;
    luc_script *script = gone->script;
    addition **link = &script->console.additions;
    while (*link != gone)
        link = &(*link)->next;
    *link = gone->next;
    luc_pin_release(script->vm, &gone->value);
    luc_pin_release(script->vm, &gone->choices);
    luc_free(luc_engine_context(script->engine), gone);
}

static addition *allocate(luc_script *script, const char *name, luc_error *err)
{
    addition *made = luc_alloc(luc_engine_context(script->engine), 1, sizeof *made, err);
    if (!made)
        return NULL;
    *made = (addition){.next = script->console.additions, .script = script};
    script->console.additions = made;
    snprintf(made->name, sizeof made->name, "%s", name);
    return made;
}

/* From a name and a value, which are the call's first arguments. */
static addition *create(const luc_call *call)
{
    luc_script *script = call->user;
    if (!luc_script_may_change(call, "add to the console"))
        return NULL;
    luc_error err;
    addition *made = allocate(script, luc_script_text(call, 0), &err);
    if (!made) {
        luc_script_raise(call, &err);
        return NULL;
    }
    made->belongs_to_level = luc_script_is_level_calling(script);
    if (luc_value_pin(call->vm, call->args[1], &made->value))
        return made;
    release(made);
    return NULL;
}

void luc_script_remove_level_commands(luc_script *script)
{
    for (addition *added = script->console.additions, *next; added; added = next) {
        next = added->next;
        if (added->belongs_to_level)
            luc_console_remove(luc_engine_console(script->engine), added->name);
    }
}

static luc_console *console_of(const luc_call *call)
{
    return luc_engine_console(luc_script_engine(call));
}

/* A whole one is a Long, as it would be in a script. */
static bool take_number(const char *word, luc_value *value)
{
    if (!luc_parse_number(word, strlen(word), value))
        return false;
    const double number = luc_value_double(*value);
    if (number >= INT32_MIN && number <= INT32_MAX && !strpbrk(word, ".eEdD"))
        *value = luc_value_from_long((int32_t)number);
    return true;
}

static bool take_word(luc_basic *vm, const char *word, luc_value *value, luc_error *err)
{
    return take_number(word, value) || luc_value_new_text(vm, word, strlen(word), value) ||
           luc_basic_take_error(vm, err);
}

/* The Sub may remove its own command, so `command` is not used once it has run. */
static bool run(const luc_console_call *call, luc_error *err)
{
    const addition *command = call->user;
    luc_script *script = command->script;
    luc_value args[LUC_LINE_BYTES / 2], result;
    for (size_t index = 0; index < call->count; index++) {
        if (!take_word(script->vm, call->args[index], &args[index], err))
            return false;
    }
    if (!luc_script_call_for_console(script, luc_pin_value(script->vm, command->value), args,
                                     call->count, &result, err))
        return false;

    size_t size_bytes = 0;
    const char *text = luc_value_text(result, &size_bytes);
    luc_inspection shown = {0};
    luc_inspect_value(&shown, script->vm, result);
    if (luc_value_type(result) == LUC_TYPE_STRING)
        luc_console_print(call->console, "%.*s", (int)size_bytes, text);
    else if (luc_value_type(result) != LUC_TYPE_EMPTY)
        luc_console_print(call->console, "%s", shown.text);
    return true;
}

static void complete(const luc_console_call *call)
{
    const addition *command = call->user;
    size_t count = 0;
    const luc_value *words =
        luc_value_items(luc_pin_value(command->script->vm, command->choices), &count);
    for (size_t index = 0; index < count && call->count == 1; index++) {
        size_t size_bytes = 0;
        const char *text = luc_value_text(words[index], &size_bytes);
        char word[LUC_LINE_BYTES];
        snprintf(word, sizeof word, "%.*s", (int)size_bytes, text);
        if (*word)
            luc_console_offer(call->console, word);
    }
}

static bool add_command(luc_call *call)
{
    luc_inspection usage = {0};
    if (!luc_inspect_usage(&usage, call->args[1]))
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                               "AddCommand needs a Sub or Function, as GetRef(\"Name\") gives");
    addition *made = create(call);
    if (!made)
        return false;
    const luc_console_command command = {luc_script_text(call, 0),
                                         usage.text,
                                         luc_script_text(call, 2),
                                         run,
                                         complete,
                                         release,
                                         made};
    luc_error err;
    if ((luc_value_type(call->args[3]) != LUC_TYPE_ARRAY ||
         luc_value_pin(call->vm, call->args[3], &made->choices)) &&
        (luc_console_add_command(console_of(call), &command, &err) || luc_script_raise(call, &err)))
        return true;
    release(made);
    return false;
}

static const char *get(void *user)
{
    addition *variable = user;
    const luc_value value = luc_pin_value(variable->script->vm, variable->value);
    size_t size_bytes = 0;
    const char *text = luc_value_text(value, &size_bytes);
    if (luc_value_type(value) == LUC_TYPE_BOOLEAN)
        return luc_value_bool(value) ? "yes" : "no";
    if (luc_value_type(value) == LUC_TYPE_STRING)
        snprintf(variable->shown, sizeof variable->shown, "%.*s", (int)size_bytes, text);
    else
        luc_format_double(variable->shown, luc_value_double(value));
    return variable->shown;
}

static bool replace_value(addition *variable, luc_value value)
{
    luc_pin pin;
    if (!luc_value_pin(variable->script->vm, value, &pin))
        return false;
    luc_pin_release(variable->script->vm, &variable->value);
    variable->value = pin;
    return true;
}

/* It stays the kind of value that it was. */
static bool set(void *user, const char *text, luc_error *err)
{
    addition *variable = user;
    luc_basic *vm = variable->script->vm;
    luc_value value = luc_pin_value(vm, variable->value);
    bool is_on = false;
    if (luc_value_type(value) == LUC_TYPE_BOOLEAN) {
        if (!luc_parse_switch(text, &is_on, err))
            return false;
        value = luc_value_from_bool(is_on);
    } else if (luc_value_type(value) == LUC_TYPE_STRING) {
        if (!luc_value_new_text(vm, text, strlen(text), &value))
            return luc_basic_take_error(vm, err);
    } else if (!take_number(text, &value)) {
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not a number", text);
    }
    return replace_value(variable, value) || luc_basic_take_error(vm, err);
}

static bool check_plain(const luc_call *call)
{
    const luc_type type = luc_value_type(call->args[1]);
    return (type >= LUC_TYPE_BOOLEAN && type <= LUC_TYPE_STRING) ||
           luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                           "a console variable holds a number, a text, or True or False");
}

static bool offer_variable(addition *made, const char *name, const char *help, luc_error *err)
{
    const luc_console_variable variable = {
        .name = name, .help = help, .get = get, .set = set, .release = release, .user = made};
    return luc_console_add_variable(luc_engine_console(made->script->engine), &variable, err);
}

static bool add_variable(luc_call *call)
{
    addition *made = check_plain(call) ? create(call) : NULL;
    if (!made)
        return false;
    made->is_variable = true;
    luc_error err;
    if (offer_variable(made, luc_script_text(call, 0), luc_script_text(call, 2), &err))
        return true;
    release(made);
    return luc_script_raise(call, &err);
}

static void keep_addition(addition *kept, luc_stash *stash)
{
    LUC_STASH(stash, "is_variable", &kept->is_variable);
    LUC_STASH(stash, "belongs_to_level", &kept->belongs_to_level);
    luc_stash_pin(stash, "value", &kept->value);
    luc_stash_pin(stash, "choices", &kept->choices);
}

static bool offer_again(addition *made, const char *help, luc_error *err)
{
    const luc_value value = luc_pin_value(made->script->vm, made->value);
    const luc_type type = luc_value_type(value);
    luc_inspection usage = {0};
    if (made->is_variable ? type < LUC_TYPE_BOOLEAN || type > LUC_TYPE_STRING
                          : !luc_inspect_usage(&usage, value))
        return luc_error_set(err, LUC_ERR_CORRUPT, "the console cannot use '%s'", made->name);
    const luc_console_command command = {made->name, usage.text, help, run,
                                         complete,   release,    made};
    return made->is_variable
               ? offer_variable(made, made->name, help, err)
               : luc_console_add_command(luc_engine_console(made->script->engine), &command, err);
}

static void load_addition(luc_script *script, luc_stash *stash)
{
    const char *name = luc_stash_text(stash, "name", NULL);
    const char *help = luc_stash_text(stash, "help", NULL);
    addition *made = allocate(script, name ? name : "", luc_stash_error(stash));
    if (!made)
        return;
    keep_addition(made, stash);
    if (luc_stash_has_failed(stash) || !offer_again(made, help, luc_stash_error(stash)))
        release(made);
}

void luc_script_keep_commands(luc_script *script, luc_stash *stash)
{
    luc_console *console = luc_engine_console(script->engine);
    const size_t count = luc_stash_enter_list(stash, "console", 0);
    while (luc_stash_is_loading(stash) && script->console.additions)
        luc_console_remove(console, script->console.additions->name);
    for (const luc_addition *added = console->registry.first; added; added = added->next) {
        const bool is_variable = added->variable.release == release;
        if (!is_variable && added->command.release != release)
            continue;
        luc_stash_enter(stash, NULL);
        luc_stash_text(stash, "name", added->texts);
        luc_stash_text(stash, "help", is_variable ? added->variable.help : added->command.help);
        keep_addition(is_variable ? added->variable.user : added->command.user, stash);
        luc_stash_leave(stash);
    }
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, NULL);
        load_addition(script, stash);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

static addition *find_variable(const luc_call *call)
{
    const luc_script *script = call->user;
    for (addition *added = script->console.additions; added; added = added->next) {
        if (added->is_variable && strcasecmp(added->name, luc_script_text(call, 0)) == 0)
            return added;
    }
    luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "AddConsoleVariable has not made '%.64s'",
                    luc_script_text(call, 0));
    return NULL;
}

static bool read_variable(luc_call *call)
{
    const addition *variable = find_variable(call);
    if (variable)
        call->result = luc_pin_value(call->vm, variable->value);
    return variable != NULL;
}

static bool write_variable(luc_call *call)
{
    addition *variable = find_variable(call);
    return variable && check_plain(call) &&
           luc_script_may_change(call, "change a console variable") &&
           replace_value(variable, call->args[1]);
}

static bool remove_command(luc_call *call)
{
    if (!luc_script_may_change(call, "remove a command"))
        return false;
    luc_console_remove(console_of(call), luc_script_text(call, 0));
    return true;
}

static bool run_command(luc_call *call)
{
    luc_error err;
    return luc_script_may_change(call, "run a command") &&
           (luc_console_run(console_of(call), luc_script_text(call, 0), &err) ||
            luc_script_raise(call, &err));
}

static bool show_console(luc_call *call)
{
    if (!luc_script_may_change(call, "show the console"))
        return false;
    luc_console_show(console_of(call), luc_value_bool(call->args[0]));
    return true;
}

static bool console_is_open(luc_call *call)
{
    return luc_script_give_bool(call, luc_console_is_open(console_of(call)));
}

static const luc_native natives[] = {
    {"Sub AddCommand(name As String, callback, Optional help As String, Optional choices As "
     "Array)",
     add_command,
     "Adds a console command that calls a GetRef with the words typed after it. Tab offers the "
     "choices for the first."},
    {"Sub RemoveCommand(name As String)", remove_command,
     "Takes a command or a variable out of the console."},
    {"Sub RunCommand(text As String)", run_command,
     "Runs console commands before the next tick, as in RunCommand \"bind f1 overlay fps\"."},
    {"Sub AddConsoleVariable(name As String, value As Value, Optional help As String)",
     add_variable, "Adds a number, a text or a switch that can be changed at the console."},
    {"Function ConsoleVariable(name As String) As Variant", read_variable, "Its value now."},
    {"Sub SetConsoleVariable(name As String, value As Value)", write_variable, "Changes it."},
    {"Sub ShowConsole(Optional open As Boolean = True)", show_console,
     "Opens or closes the console."},
    {"Function ConsoleIsOpen() As Boolean", console_is_open,
     "Whether the console is open. The game runs on, but gets no input."},
    {0},
};

const luc_library luc_bind_console = {.title = "The console", .natives = natives};
