/* The commands that are about the console itself. */
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "config/values.h"
#include "engine/console/console.h"
#include "engine/engine.h"

static const char *const overlay_names[LUC_OVERLAY_COUNT] = {"fps", "time", "damage"};

typedef struct alias {
    luc_context *ctx;
    luc_author author;
    char text[];
} alias;

static bool run_alias_text(const luc_console_call *call, luc_error *err)
{
    const alias *meaning = call->user;
    return luc_queue_insert(call->console, meaning->text, strlen(meaning->text), NULL,
                            meaning->author, err);
}

static void release_alias(void *user)
{
    luc_free(((alias *)user)->ctx, user);
}

static bool add_alias(luc_console *console, const char *name, const char *text, luc_author author,
                      luc_error *err)
{
    alias *meaning = luc_alloc_zeroed(console->ctx, 1, sizeof *meaning + strlen(text) + 1, err);
    if (!meaning)
        return false;
    meaning->ctx = console->ctx;
    meaning->author = author;
    memcpy(meaning->text, text, strlen(text));
    const luc_console_command command = {
        name, "", text, run_alias_text, .release = release_alias, .user = meaning};
    if (luc_console_add_command(console, &command, err))
        return true;
    release_alias(meaning);
    return false;
}

static bool run_alias(const luc_console_call *call, luc_error *err)
{
    return add_alias(call->console, call->args[0], luc_console_body_of(call),
                     call->console->queue.author, err);
}

static bool is_alias(const luc_console *console, const char *name)
{
    const luc_console_command *command = luc_registry_command(&console->registry, name);
    return command && command->run == run_alias_text;
}

void luc_aliases_keep(luc_console *console, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "aliases", 0);
    for (const luc_addition *added = console->registry.first, *next; added; added = next) {
        const alias *meaning = added->command.user;
        next = added->next;
        if (added->command.run != run_alias_text || meaning->author != LUC_AUTHOR_GAME)
            continue;
        if (luc_stash_is_loading(stash)) {
            luc_console_remove(console, added->texts);
        } else {
            luc_stash_text(stash, NULL, added->texts);
            luc_stash_text(stash, NULL, meaning->text);
        }
    }
    for (size_t index = 0; index < count / 2; index++) {
        const char *name = luc_stash_text(stash, NULL, NULL);
        const char *text = luc_stash_text(stash, NULL, NULL);
        if (name && text && !is_alias(console, name))
            add_alias(console, name, text, LUC_AUTHOR_GAME, luc_stash_error(stash));
    }
    luc_stash_leave(stash);
}

static bool run_unalias(const luc_console_call *call, luc_error *err)
{
    if (!is_alias(call->console, call->args[0]))
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no alias '%s'", call->args[0]);
    return luc_console_remove(call->console, call->args[0]);
}

static void complete_unalias(const luc_console_call *call)
{
    for (const luc_addition *added = call->console->registry.first; added; added = added->next) {
        if (added->command.run == run_alias_text)
            luc_console_offer(call->console, added->texts);
    }
}

static bool run_clear(const luc_console_call *call, luc_error *err)
{
    (void)err;
    luc_console_clear(call->console);
    return true;
}

static bool run_console(const luc_console_call *call, luc_error *err)
{
    bool is_open = !call->console->is_open;
    if (call->count > 0 && !luc_parse_switch(call->args[0], &is_open, err))
        return false;
    luc_console_show(call->console, is_open);
    return true;
}

static bool run_continue(const luc_console_call *call, luc_error *err)
{
    if (!luc_rewind_unpause(call->engine) && !luc_engine_is_halted(call->engine))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the game has not stopped");
    luc_console_resume(call->console);
    luc_console_show(call->console, false);
    return true;
}

static bool run_echo(const luc_console_call *call, luc_error *err)
{
    (void)err;
    luc_console_print(call->console, "%s", call->count == 1 ? call->args[0] : call->text);
    return true;
}

static bool run_overlay(const luc_console_call *call, luc_error *err)
{
    luc_overlays *overlays = &call->console->overlays;
    uint32_t chosen = strcasecmp(call->args[0], "all") == 0 ? (1U << LUC_OVERLAY_COUNT) - 1 : 0;
    for (size_t index = 0; index < LUC_OVERLAY_COUNT; index++)
        chosen |= (uint32_t)(strcasecmp(call->args[0], overlay_names[index]) == 0) << index;
    if (!chosen) {
        luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no overlay '%s'", call->args[0]);
        return luc_error_suggest(err, "choose fps, time, damage or all");
    }
    bool is_on = (overlays->shown & chosen) != chosen;
    if (call->count > 1 && !luc_parse_switch(call->args[1], &is_on, err))
        return false;

    if (!overlays->shown)
        *overlays = (luc_overlays){0};
    if (!is_on)
        overlays->shown &= ~chosen;
    else if (luc_console_ask_to_show(call->console))
        overlays->shown |= chosen;
    call->console->is_stale = true;
    return true;
}

static void complete_overlay(const luc_console_call *call)
{
    if (call->count > 1) {
        luc_console_offer_switch(call);
        return;
    }
    luc_console_offer(call->console, "all");
    for (size_t index = 0; index < LUC_OVERLAY_COUNT; index++)
        luc_console_offer(call->console, overlay_names[index]);
}

static bool run_quit(const luc_console_call *call, luc_error *err)
{
    int64_t status = 0;
    if (call->count > 0 && !luc_parse_integer(call->args[0], 0, UINT8_MAX, &status, err))
        return false;
    luc_engine_quit(call->engine, (int)status);
    /* For the player it is the same as closing the window. */
    call->engine->saves.has_finished = false;
    return true;
}

static bool run_wait(const luc_console_call *call, luc_error *err)
{
    int64_t ticks = 1;
    if (call->count > 0 && !luc_parse_integer(call->args[0], 0, INT32_MAX, &ticks, err))
        return false;
    luc_queue_wait(call->console, (int32_t)ticks);
    return true;
}

const luc_console_command luc_general_commands[] = {
    {"alias", "NAME COMMAND...", "Gives a name to some commands", run_alias},
    {"clear", "", "Empties the scrollback", run_clear},
    {"console", "[on|off]", "Opens or closes the console", run_console, luc_console_offer_switch},
    {"continue", "", "Lets a game that has stopped go on", run_continue},
    {"echo", "[TEXT...]", "Prints a text", run_echo},
    {"overlay", "fps|time|damage|all [on|off]", "Shows the frame rate, times or what is repainted",
     run_overlay, complete_overlay},
    {"quit", "[STATUS]", "Ends the game", run_quit},
    {"unalias", "NAME", "Forgets an alias", run_unalias, complete_unalias},
    {"wait", "[TICKS]", "Holds up the commands that follow it", run_wait},
    {NULL},
};
