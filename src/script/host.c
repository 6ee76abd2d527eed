/* A game in BASIC, as the engine sees it: a luc_game like any other. */
#include "script/host.h"

#include "engine/engine.h"
#include "script/bind_interface.h"
#include "script/effects.h"
#include "script/reload.h"
#include "vfs/file.h"

static bool open_script(void *user, const char *path, luc_file *file, luc_error *err)
{
    const luc_script *script = user;
    luc_reload_note_script(script->engine, path);
    return (!script->opened ||
            luc_store_set(script->opened, path, &(luc_datum){.type = LUC_DATUM_FLAG}, err)) &&
           luc_file_open(luc_engine_context(script->engine), path, file, err);
}

static void close_script(void *user, const luc_file *file)
{
    const luc_script *script = user;
    luc_file closed = *file;
    luc_file_close(luc_engine_context(script->engine), &closed);
}

static void print(void *user, const char *text, size_t size_bytes)
{
    const luc_script *script = user;
    (void)size_bytes;
    luc_engine_print(script->engine, text);
}

bool luc_script_create_vm(luc_script *script, luc_engine *engine, luc_error *err)
{
    luc_random seeds = *luc_engine_random(engine);
    const luc_basic_desc desc = {
        .print = print,
        .report = luc_script_report,
        .user = script,
        .files = {.open = open_script, .close = close_script, .user = script},
        .seed = luc_random_next(&seeds),
    };
    script->engine = engine;
    script->pinned.ctx = script->unset.ctx = script->unsuitable.ctx = luc_engine_context(engine);
    script->vm = luc_basic_create(luc_engine_context(engine), &desc, err);
    if (!script->vm)
        return false;
    luc_script_open_console(script);
    for (const luc_library *const *library = luc_script_libraries; *library; library++) {
        if (!luc_basic_add_library(script->vm, *library, script, err))
            return false;
    }
    for (const luc_library *const *library = script->desc.libraries; library && *library;
         library++) {
        if (!luc_basic_add_library(script->vm, *library, script->desc.game.user, err))
            return false;
    }
    return true;
}

void luc_script_destroy_vm(luc_script *script)
{
    if (!script->vm)
        return;
    luc_script_close_world(script);
    luc_script_stop_timers(script);
    luc_script_close_console(script);
    luc_script_unload(script, &script->next_level);
    luc_script_unload(script, &script->level);
    luc_script_unload(script, &script->addons);
    luc_basic_destroy(script->vm);
    script->vm = NULL;
    luc_script_free_dead_pictures(script);
    luc_script_free_3d(script);
    luc_script_release_named(script);
    luc_store_free(&script->pinned);
    luc_store_free(&script->unset);
    luc_store_free(&script->unsuitable);
}

/* The world and the tasks run as the first process, so they can go on under a state too. */
static void run_tasks(luc_engine *engine, void *user)
{
    (void)engine;
    luc_script *script = user;
    luc_script_free_dead_pictures(script);
    luc_script_update_world(script);
    if (luc_engine_is_halted(script->engine))
        return;
    luc_script_enter(script);
    luc_script_leave(script, luc_basic_tick(script->vm, NULL));
}

static bool compile_game(luc_script *script, const char *main_path)
{
    luc_error err;
    luc_script_enter(script);
    if (main_path)
        script->main = luc_script_compile(script, main_path, NULL, &err);
    const bool is_compiled =
        (script->main || !main_path) &&
        luc_script_compile_folder(script, "addons", script->main, &script->addons, &err) &&
        luc_script_join_examiner(script, &err);
    if (!is_compiled && !script->errors[0])
        luc_reload_fail(script->engine, &err);
    return luc_script_leave(script, is_compiled || !script->errors[0]) && is_compiled;
}

/* The player has continued past the halt screen, but there is no game to go on with. */
static void give_up(void *user)
{
    luc_engine_quit(((luc_script *)user)->engine, 1);
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    luc_script *script = user;
    const luc_game *own = &script->desc.game;
    const char *main_path;
    *script = (luc_script){.desc = script->desc};
    if ((own->start && !own->start(engine, own->user, err)) ||
        !luc_script_create_vm(script, engine, err) ||
        !luc_script_find_main(script, &main_path, err))
        return false;
    script->tasks =
        luc_engine_add_process(engine, &(luc_process_desc){.run = run_tasks, .user = script}, err);
    if (!script->tasks.id)
        return false;
    engine->flow.script_user = script;
    engine->flow.reload_scripts = &luc_script_reloading;
    engine->flow.begin_scripts = luc_script_begin_snapshot;
    engine->flow.end_scripts = luc_script_end_snapshot;
    if (!compile_game(script, main_path)) {
        engine->flow.catch_up = give_up;
        return true;
    }
    luc_script_hook_levels(script);
    engine->flow.catch_up = luc_script_catch_up;
    luc_script_catch_up(script);
    return true;
}

static void update(luc_engine *engine, void *user)
{
    luc_script *script = user;
    luc_script_greet_newcomers(script);
    if (script->desc.game.update)
        script->desc.game.update(engine, script->desc.game.user);
    luc_script_tell_all(script, "Update", NULL);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    luc_script *script = user;
    if (script->desc.game.draw)
        script->desc.game.draw(engine, script->desc.game.user, screen);
    luc_script_begin_draw(script, screen);
    luc_script_tell_all(script, "Draw", NULL);
    luc_script_end_draw(script);
}

static void stop(luc_engine *engine, void *user)
{
    luc_script *script = user;
    if (script->vm && luc_script_tell(script, &script->main, script->main != NULL, "Finish", NULL))
        luc_script_tell(script, script->addons.items, script->addons.count, "Finish", NULL);
    luc_engine_set_level_hooks(engine, NULL);
    luc_script_destroy_vm(script);
    if (script->desc.game.stop)
        script->desc.game.stop(engine, script->desc.game.user);
}

static void tell_of_reload(luc_engine *engine, void *user)
{
    const luc_game *own = &((const luc_script *)user)->desc.game;
    if (own->reloaded)
        own->reloaded(engine, own->user);
}

luc_game luc_script_game(luc_script *script)
{
    luc_game game = script->desc.game;
    /* Scripts hold no pointer that a snapshot does not find again, but C code may. */
    const bool is_all_basic = !game.start && !game.update && !game.draw;
    game.reloaded = is_all_basic || game.reloaded ? tell_of_reload : NULL;
    game.start = start;
    game.update = update;
    game.draw = draw;
    game.stop = stop;
    game.keep = luc_script_keep_game;
    game.revive_state = luc_script_revive_state;
    game.revive_process = luc_script_revive_process;
    game.revive_timer = luc_script_revive_timer;
    game.revive_tween = luc_script_revive_tween;
    game.revive_prompt = luc_script_revive_prompt;
    game.user = script;
    return game;
}

int luc_script_main(int argc, char **argv, const luc_script_desc *desc)
{
    luc_script script = {.desc = *desc};
    const luc_game game = luc_script_game(&script);
    return luc_main(argc, argv, &game);
}
