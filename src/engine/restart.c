#include "engine/restart.h"

#include "engine/console/console.h"
#include "engine/engine.h"

/* Stands in while there is no game to keep. */
static const luc_game no_game = {NULL};

bool luc_restart_prepare(luc_engine *engine, luc_error *err)
{
    const luc_game *game = engine->game;
    if (!game->keep)
        return true;
    engine->game = &no_game;
    const bool is_taken = luc_snapshot_take(engine, &engine->blank, err);
    engine->game = game;
    return is_taken;
}

void luc_restart_close(luc_engine *engine)
{
    luc_reload_release_levels(engine);
    luc_free(engine->ctx, engine->blank.bytes);
    engine->blank = (luc_stashed){0};
}

/* It is halted meanwhile, so that no script runs. */
bool luc_restart_clear(luc_engine *engine, luc_error *err)
{
    luc_flow *flow = &engine->flow;
    const luc_game *game = engine->game;
    engine->is_halted = true;
    luc_prompts_discard(engine);
    luc_flow_stop(engine);
    luc_engine_stop_game(engine);
    /* A snapshot leaves alone what the game lent to the theme, and that has just been freed. */
    luc_ui_set_theme(luc_engine_ui(engine), NULL);
    luc_reload_release_levels(engine);
    flow->catch_up = NULL;
    flow->begin_scripts = flow->end_scripts = NULL;
    flow->reload_scripts = NULL;
    engine->game = &no_game;
    const bool is_blank = luc_snapshot_load(engine, engine->blank, LUC_RESTORING_EXACTLY, err);
    engine->game = game;
    luc_console_resume(engine->console);
    return is_blank;
}
