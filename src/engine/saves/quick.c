/* The quick save: its keys, its commands and its calls. */
#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/screens/phrases.h"

static bool parse_keys(luc_key_list *keys, const char *text, luc_error *err)
{
    *keys = (luc_key_list){0};
    return !text || luc_key_list_parse(keys, text, err);
}

bool luc_quick_check_settings(const luc_settings *settings, luc_error *err)
{
    luc_key_list keys;
    return parse_keys(&keys, settings->quick_save_keys, err) &&
           parse_keys(&keys, settings->quick_load_keys, err);
}

bool luc_quick_start(luc_engine *engine, luc_error *err)
{
    const luc_settings *settings = &engine->options.settings;
    luc_saves *saves = &engine->saves;
    if (settings->has_quick_keys == LUC_CHOICE_NO ||
        (settings->has_quick_keys == LUC_CHOICE_AUTO && !engine->game->keep))
        return true;
    return (parse_keys(&saves->quick_save_keys, settings->quick_save_keys, err) ||
            luc_error_prefix(err, "saves.quick_save")) &&
           (parse_keys(&saves->quick_load_keys, settings->quick_load_keys, err) ||
            luc_error_prefix(err, "saves.quick_load"));
}

bool luc_quick_check_game(const luc_engine *engine, luc_error *err)
{
    if (engine->game->keep)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "this game does not say how to store its variables");
    return luc_error_suggest(err, "give its luc_game a keep function");
}

static bool save(luc_engine *engine, luc_error *err)
{
    luc_stashed snapshot = {0};
    const bool is_saved = luc_quick_check_game(engine, err) &&
                          luc_snapshot_take(engine, &snapshot, err) &&
                          luc_slots_write(engine, LUC_QUICK_SLOT, snapshot, err);
    luc_free(engine->ctx, snapshot.bytes);
    return is_saved || luc_error_prefix(err, "cannot quick save");
}

static bool read_snapshot(luc_engine *engine, luc_stashed *snapshot, luc_error *err)
{
    return luc_slots_read(engine, LUC_QUICK_SLOT, snapshot, err) ||
           (err->code == LUC_ERR_NOT_FOUND &&
            luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no quick save yet"));
}

static bool load(luc_engine *engine, luc_error *err)
{
    luc_stashed snapshot = {0};
    const bool is_loaded = luc_quick_check_game(engine, err) &&
                           read_snapshot(engine, &snapshot, err) &&
                           luc_snapshot_restore(engine, snapshot, LUC_RESTORING_EXACTLY, err);
    luc_free(engine->ctx, snapshot.bytes);
    if (is_loaded && engine->is_halted)
        luc_console_resume(engine->console);
    return is_loaded || luc_error_prefix(err, "cannot quick load");
}

static void do_and_tell(luc_engine *engine, bool (*action)(luc_engine *engine, luc_error *err),
                        const char *success)
{
    luc_error err;
    if (action(engine, &err))
        luc_notice_show(engine->console, LUC_TONE_PLAIN,
                        luc_phrase_for(engine, "interface", success).text);
    else
        luc_notice_warn(engine->console, &err);
}

/* A key that the game has a use for is the game's. */
static bool is_pressed(const luc_engine *engine, const luc_key_list *keys)
{
    const luc_controls *controls = &engine->controls;
    for (size_t index = 0; index < keys->count; index++) {
        const luc_key key = keys->keys[index];
        if (luc_key_pressed(&controls->game, key) &&
            !luc_actions_use_key(&controls->actions, key) &&
            !luc_console_is_bound(engine->console, key))
            return true;
    }
    return false;
}

void luc_quick_serve(luc_engine *engine)
{
    luc_saves *saves = &engine->saves;
    if (saves->heard_ticks != engine->ticks_done) {
        saves->heard_ticks = engine->ticks_done;
        saves->wants_quick_save |= is_pressed(engine, &saves->quick_save_keys);
        saves->wants_quick_load |= is_pressed(engine, &saves->quick_load_keys);
    }
    const bool is_well = engine->failure.code == LUC_OK;
    if (saves->wants_quick_save && is_well)
        do_and_tell(engine, save, "game_saved");
    /* Loading would take away the screen that says why the game has halted. */
    if (saves->wants_quick_load && !engine->is_quitting && !engine->is_halted)
        do_and_tell(engine, load, "game_loaded");
    saves->wants_quick_save = saves->wants_quick_load = false;
}

void luc_engine_quick_save(luc_engine *engine)
{
    luc_engine_never_repeat_tick(engine);
    engine->saves.wants_quick_save = true;
}

void luc_engine_quick_load(luc_engine *engine)
{
    luc_engine_never_repeat_tick(engine);
    engine->saves.wants_quick_load = true;
}

bool luc_engine_quick_save_exists(luc_engine *engine)
{
    bool exists = false;
    return luc_slots_find(engine, LUC_QUICK_SLOT, &exists, NULL) && exists;
}

/* A bound key may have run the command, with the console closed. */
static bool tell(const luc_console_call *call, bool is_done, const char *success, luc_error *err)
{
    const luc_phrase words = luc_phrase_for(call->engine, "interface", success);
    const char *text = is_done ? words.text : err->message;
    luc_queue_charge(call->console, LUC_HEAVY_COMMAND_WORK);
    if (!luc_console_is_open(call->console))
        luc_notice_show(call->console, is_done ? LUC_TONE_PLAIN : LUC_TONE_WARNING, text);
    if (is_done)
        luc_console_write(call->console, LUC_LOG_INFO, text);
    return is_done;
}

/* The player means their own game, and not a recording that plays in its place. */
static void leave_recording(luc_engine *engine)
{
    if (!luc_attract_is_acting(engine))
        luc_attract_skip(engine);
}

static bool run_quicksave(const luc_console_call *call, luc_error *err)
{
    leave_recording(call->engine);
    return tell(call, save(call->engine, err), "game_saved", err);
}

static bool run_quickload(const luc_console_call *call, luc_error *err)
{
    leave_recording(call->engine);
    return tell(call, load(call->engine, err), "game_loaded", err);
}

static bool run_saves(const luc_console_call *call, luc_error *err)
{
    luc_engine *engine = call->engine;
    size_t count = 0;
    char **names = luc_engine_list_data(engine, &count, err);
    if (!names)
        return false;
    for (char **name = names; *name; name++)
        luc_console_print(call->console, "%s", *name);
    char *folder = luc_slots_are_in_memory(engine) ? NULL : luc_slots_path(engine, "", NULL);
    luc_console_print(call->console, "%zu save%s%s, in %s", count, count == 1 ? "" : "s",
                      luc_engine_quick_save_exists(engine) ? " and a quick save" : "",
                      folder ? folder : "memory");
    luc_free(engine->ctx, folder);
    luc_free(engine->ctx, names);
    return true;
}

const luc_console_command luc_save_commands[] = {
    {"quickload", "", "Goes back to the quick save", run_quickload},
    {"quicksave", "", "Stores the whole game as it is now", run_quicksave},
    {"saves", "", "Lists the slots that have a save, and says where they are", run_saves},
    {NULL},
};
