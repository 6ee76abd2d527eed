/* Keys that run commands. */
#include <string.h>

#include "base/context.h"
#include "engine/console/console.h"
#include "engine/console/words.h"
#include "input/keys.h"

enum {
    KEY_COLUMN = 10
};

typedef struct luc_bind {
    char *text; /* NULL for a key that has none. */
    luc_author author;
} luc_bind;

void luc_console_press_binds(luc_console *console, const luc_input *input, bool is_only_games)
{
    for (luc_key key = LUC_KEY_A; console->is_enabled && console->binds && luc_is_key(key); key++) {
        const luc_bind *bind = &console->binds[key];
        luc_error err;
        if (bind->text && luc_key_pressed(input, key) &&
            (!is_only_games || bind->author == LUC_AUTHOR_GAME) &&
            !luc_queue_add(console, bind->text, bind->author, &err))
            luc_console_say_error(console, &err);
    }
}

bool luc_console_is_bound(const luc_console *console, luc_key key)
{
    return console->is_enabled && console->binds && console->binds[key].text;
}

void luc_console_free_binds(luc_console *console)
{
    for (size_t key = 0; console->binds && key < LUC_KEY_COUNT; key++)
        luc_free(console->ctx, console->binds[key].text);
    luc_free(console->ctx, console->binds);
}

static void show_binds(luc_console *console, luc_key only)
{
    bool has_any = false;
    for (luc_key key = LUC_KEY_A; console->binds && luc_is_key(key); key++) {
        if (!console->binds[key].text || (only && key != only))
            continue;
        luc_console_print_row(console, KEY_COLUMN, luc_key_name(key), console->binds[key].text);
        has_any = true;
    }
    if (!has_any)
        luc_console_print(console, "%s is %sbound", only ? luc_key_name(only) : "no key",
                          only ? "not " : "");
}

static bool set_bind(luc_console *console, luc_key key, const char *text, luc_author author,
                     luc_error *err)
{
    if (key == LUC_KEY_GRAVE)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "that key opens the console");

    if (!console->binds)
        console->binds = luc_alloc_zeroed(console->ctx, LUC_KEY_COUNT, sizeof(luc_bind), err);
    char *copy = console->binds ? luc_alloc(console->ctx, strlen(text) + 1, 1, err) : NULL;
    if (!copy)
        return false;
    luc_free(console->ctx, console->binds[key].text);
    console->binds[key] = (luc_bind){memcpy(copy, text, strlen(text) + 1), author};
    return true;
}

static bool run_bind(const luc_console_call *call, luc_error *err)
{
    luc_console *console = call->console;
    const luc_key key = call->count > 0 ? luc_key_find(call->args[0], err) : LUC_KEY_NONE;
    if (call->count > 0 && !key)
        return false;
    if (call->count < 2) {
        show_binds(console, key);
        return true;
    }
    return set_bind(console, key, luc_console_body_of(call), console->queue.author, err);
}

static bool run_unbind(const luc_console_call *call, luc_error *err)
{
    const luc_key key = luc_key_find(call->args[0], err);
    if (key && call->console->binds) {
        luc_free(call->console->ctx, call->console->binds[key].text);
        call->console->binds[key].text = NULL;
    }
    return key != LUC_KEY_NONE;
}

void luc_binds_keep(luc_console *console, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "binds", 0);
    for (luc_key key = LUC_KEY_A; console->binds && luc_is_key(key); key++) {
        luc_bind *bind = &console->binds[key];
        if (!bind->text || bind->author != LUC_AUTHOR_GAME)
            continue;
        if (luc_stash_is_loading(stash)) {
            luc_free(console->ctx, bind->text);
            bind->text = NULL;
        } else {
            luc_stash_text(stash, NULL, luc_key_name(key));
            luc_stash_text(stash, NULL, bind->text);
        }
    }
    for (size_t index = 0; index < count / 2; index++) {
        const char *name = luc_stash_text(stash, NULL, NULL);
        const char *text = luc_stash_text(stash, NULL, NULL);
        const luc_key key = name && text ? luc_key_find(name, NULL) : LUC_KEY_NONE;
        if (key && !(console->binds && console->binds[key].text))
            set_bind(console, key, text, LUC_AUTHOR_GAME, luc_stash_error(stash));
    }
    luc_stash_leave(stash);
}

static void complete_bind(const luc_console_call *call)
{
    for (luc_key key = LUC_KEY_A; call->count == 1 && luc_is_key(key); key++)
        luc_console_offer(call->console, luc_key_name(key));
    if (call->count == 2) {
        luc_console_offer_commands(call->console);
        luc_console_offer_variables(call->console);
    }
}

static void complete_unbind(const luc_console_call *call)
{
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (luc_console_is_bound(call->console, key))
            luc_console_offer(call->console, luc_key_name(key));
    }
}

const luc_console_command luc_bind_commands[] = {
    {"bind", "[KEY] [COMMAND...]", "Makes a key run a command, or lists the keys that do", run_bind,
     complete_bind},
    {"unbind", "KEY", "Takes a key's command away", run_unbind, complete_unbind},
    {NULL},
};
