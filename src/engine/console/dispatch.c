/* Decides whether a text is a command, a variable or code in the game's language, and runs it. */
#include <stdio.h>
#include <string.h>

#include "engine/console/console.h"
#include "engine/console/words.h"
#include "engine/rewind/rewind.h"

typedef struct head {
    char name[LUC_CONSOLE_NAME_BYTES]; /* Empty unless a blank, an "=" or nothing follows it. */
    const char *rest;
} head;

static head head_of(const char *text)
{
    const size_t size_bytes = luc_name_bytes(text);
    head found = {.rest = luc_skip_blanks(text + size_bytes)};
    if (size_bytes < sizeof found.name && strchr(" \t=", text[size_bytes]))
        memcpy(found.name, text, size_bytes);
    return found;
}

const luc_console_command *luc_console_command_of(const luc_console *console, const char *text)
{
    /* "load = 1" assigns to a script's variable. */
    const head found = head_of(text);
    return *found.rest == '=' ? NULL : luc_registry_command(&console->registry, found.name);
}

bool luc_console_is_code(const luc_console *console, const char *text)
{
    return !luc_console_command_of(console, text) &&
           !luc_console_has_variable(console, head_of(text).name);
}

static bool check_count(const luc_console_command *command, size_t count, luc_error *err)
{
    if (!command->usage)
        return true;
    size_t least = 0, most = 0, depth = 0;
    for (const char *next = command->usage; *next; next++) {
        depth += (size_t)(*next == '[') - (*next == ']' && depth > 0);
        if (*next != ' ' && (next == command->usage || next[-1] == ' ')) {
            most++;
            least += depth == 0;
        }
    }
    if (count >= least && (count <= most || strstr(command->usage, "...")))
        return true;
    return luc_error_set(err, LUC_ERR_ARGUMENT, "usage: %s%s%s", command->name,
                         *command->usage ? " " : "", command->usage);
}

static bool split(luc_words *words, const char *text, luc_error *err)
{
    luc_words_split(words, text);
    return !words->has_open_quote ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "a closing quote is missing: %s", text);
}

static bool run_command(luc_console *console, const luc_console_command *command, const char *text,
                        luc_error *err)
{
    luc_words words;
    if (!split(&words, text, err) || !check_count(command, words.count, err))
        return false;
    const luc_console_call call = {.engine = console->engine,
                                   .console = console,
                                   .args = words.items,
                                   .count = words.count,
                                   .text = text,
                                   .user = command->user};
    return command->run(&call, err);
}

static bool run_variable(luc_console *console, const head *found, luc_error *err)
{
    if (!*found->rest)
        return luc_console_show_variable(console, found->name, false, err);
    const char *value = luc_skip_blanks(found->rest + (*found->rest == '='));
    luc_words words;
    return split(&words, value, err) &&
           luc_console_set_variable(console, found->name, words.count == 1 ? words.items[0] : value,
                                    err);
}

static bool evaluate(luc_console *console, const char *text, luc_error *err)
{
    const luc_console_call call = {.engine = console->engine,
                                   .console = console,
                                   .text = text,
                                   .user = console->language.user};
    const head found = head_of(text);
    if (console->language.evaluate) {
        if (console->language.evaluate(&call, err))
            return true;
    } else {
        luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no command or variable '%.*s'",
                      (int)strcspn(text, " \t"), text);
        luc_error_suggest(err, "help lists them");
    }
    if (err->code == LUC_ERR_NOT_FOUND && *found.rest != '=')
        luc_console_suggest(console, found.name, err);
    return false;
}

bool luc_console_dispatch(luc_console *console, const char *text, luc_error *err)
{
    if (!*text)
        return true;
    luc_rewind_settle(console->engine);
    luc_engine_never_repeat_tick(console->engine);
    const head found = head_of(text);
    const luc_console_command *command = luc_console_command_of(console, text);
    if (command)
        return run_command(console, command, found.rest, err);
    if (luc_console_has_variable(console, found.name))
        return run_variable(console, &found, err);
    return evaluate(console, text, err);
}

const char *luc_console_body_of(const luc_console_call *call)
{
    const char *body = luc_skip_blanks(call->text + strcspn(call->text, " \t"));
    return call->count == 2 && *body == '"' ? call->args[1] : body;
}
