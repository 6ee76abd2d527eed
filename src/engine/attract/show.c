/* Putting the player's game aside for a show, and bringing it back. */
#include "engine/attract/show.h"

#include <lucero/settings.h>

#include <string.h>

#include "engine/console/console.h"
#include "engine/reload/parts.h"
#include "engine/restart.h"
#include "engine/rewind/rewinder.h"

bool luc_engine_is_playing_replay(const luc_engine *engine)
{
    return engine->attract.show != NULL;
}

bool luc_attract_is_acting(const luc_engine *engine)
{
    const luc_show *show = engine->attract.show;
    const luc_queue *queue = &engine->console->queue;
    return show && (queue->running ? queue->author == LUC_AUTHOR_GAME : !show->is_runs_turn);
}

static void destroy(luc_context *ctx, luc_show *show)
{
    if (!show)
        return;
    luc_replay_destroy(show->replay);
    luc_free(ctx, show->game.bytes);
    luc_free(ctx, show->choices);
    luc_free(ctx, show);
}

/* All that can fail while the player's game is still whole. */
static luc_show *create(luc_engine *engine, const char *path, luc_error *err)
{
    luc_show *show = luc_alloc_zeroed(engine->ctx, 1, sizeof *show, err);
    if (!show)
        return NULL;
    show->choice_count = engine->configuration.layers.count;
    show->choices = luc_alloc_zeroed(engine->ctx, show->choice_count, sizeof *show->choices, err);
    show->replay = show->choices ? luc_show_read(engine, path, err) : NULL;
    if (show->replay && luc_snapshot_take(engine, &show->game, err))
        return show;
    destroy(engine->ctx, show);
    return NULL;
}

/* Neither a rewind nor a reload after a halt may cross from one game to the other. */
static void forget_other_game(luc_engine *engine, int64_t rewound_ticks)
{
    luc_rewind_forget(engine);
    if (engine->rewinder)
        engine->rewinder->rewound_ticks = rewound_ticks;
    if (engine->reloader) {
        luc_reloader_set_recent(engine->reloader, (luc_stashed){0});
        engine->reloader->ticks_to_recent = 0;
    }
    engine->saves.wants_quick_save = engine->saves.wants_quick_load = false;
}

static void take_over_input(luc_engine *engine, luc_show *show)
{
    luc_controls *controls = &engine->controls;
    const luc_settings *settings = &engine->options.settings;
    luc_replay_player_init(&show->player, show->replay, &controls->actions, settings->size,
                           (uint32_t)settings->tick_rate_hz);
    show->other_input = controls->whole;
    controls->whole.now = show->player.now;
    memset(controls->whole.ticks_held_before, 0, sizeof controls->whole.ticks_held_before);
    memset(controls->hidden, 0, sizeof controls->hidden);
    controls->game = controls->whole;
}

/* A recording of a run that was resumed brings the suspended game along. */
static bool resume(luc_engine *engine, luc_error *err)
{
    const luc_slot *slot = luc_slot_table_find(&engine->slots.in_memory, LUC_SUSPEND_SLOT);
    return !slot || !slot->contents.bytes || engine->is_halted ||
           luc_snapshot_restore(engine, slot->contents, LUC_RESTORING_EXACTLY, err);
}

static bool start_game(luc_engine *engine, const luc_replay *replay, luc_error *err)
{
    const luc_game *game = engine->game;
    luc_store_free(engine->flow.store);
    *engine->flow.store = (luc_store){.ctx = engine->ctx};
    const bool is_ready = luc_show_add_settings(engine, err) &&
                          luc_rewind_define_action(engine, err) &&
                          luc_replay_fill_saves_and_store(engine, replay, err);
    engine->random.state =
        replay->has_seed ? replay->seed
                         : (uint64_t)luc_engine_setting_int(engine, "game.seed", LUC_UNPACED_SEED);
    /* The game's `stop` will be called whatever happens, so its `start` is too. */
    luc_error fault = {LUC_ERR_GAME, "the game did not start"};
    if (game->start && !game->start(engine, game->user, &fault)) {
        *err = fault;
        return false;
    }
    return is_ready && luc_replay_set_scene(engine, replay, err) && luc_flow_start(engine, err) &&
           resume(engine, err) && luc_console_queue_autoexec(engine->console, err);
}

void luc_show_begin(luc_engine *engine, const char *path)
{
    luc_error err;
    luc_show *show = create(engine, path, &err);
    if (!show) {
        luc_error_prefix(&err, "cannot play %s", path);
        luc_notice_warn(engine->console, &err);
        return;
    }
    engine->attract.show = show;
    show->rewound_ticks = luc_engine_rewound_ticks(engine);
    show->slots = engine->slots;
    engine->slots = (luc_slots){.is_in_memory = true};
    forget_other_game(engine, 0);
    luc_show_set_choices_aside(engine);

    luc_error fault;
    const bool is_clear = luc_restart_clear(engine, &fault);
    take_over_input(engine, show);
    if (!is_clear)
        luc_engine_fail(engine, &fault);
    if (!start_game(engine, show->replay, &err))
        luc_engine_fail(engine, &err);
}

/* Gives the player their input and saves back. */
static void close_show(luc_engine *engine)
{
    luc_show *show = engine->attract.show;
    luc_show_set_turn(engine, true);
    luc_slots_free(engine);
    engine->slots = show->slots;
    engine->attract.show = NULL;
    destroy(engine->ctx, show);
}

/* What the departing game does on its way out is still the show's doing. */
static bool load_players_game(luc_engine *engine, luc_error *err)
{
    luc_controls *controls = &engine->controls;
    luc_show_set_turn(engine, false);
    luc_show_put_choices_back(engine, true);
    /* A load carries over the keys that are down, and these are the file's. */
    memset(controls->game.now.held, 0, sizeof controls->game.now.held);
    /* The scripts that it compiles again may have been edited meanwhile. */
    const luc_restoring how = engine->reloader ? LUC_RESTORING_WHAT_FITS : LUC_RESTORING_EXACTLY;
    return luc_snapshot_load(engine, engine->attract.show->game, how, err);
}

void luc_show_end(luc_engine *engine, bool has_finished)
{
    luc_controls *controls = &engine->controls;
    const luc_show *show = engine->attract.show;
    forget_other_game(engine, show->rewound_ticks);
    if (show->has_paused_itself)
        engine->rewinder->is_paused = false;
    luc_error err;
    const bool is_back = load_players_game(engine, &err);
    close_show(engine);
    if (!is_back) {
        luc_error_prefix(&err, "the game cannot come back after a recording");
        luc_reload_fail(engine, &err);
        return;
    }
    luc_console_resume(engine->console);
    engine->attract.has_finished = has_finished;
    memcpy(controls->hidden, controls->whole.now.held, sizeof controls->hidden);
}

void luc_attract_skip(luc_engine *engine)
{
    if (engine->attract.show)
        luc_show_end(engine, false);
}

bool luc_attract_takes_quit(luc_engine *engine)
{
    if (!luc_attract_is_acting(engine))
        return false;
    engine->attract.show->is_over = true;
    return true;
}

void luc_attract_end_run(luc_engine *engine)
{
    if (engine->failure.code == LUC_OK && !engine->is_halted)
        luc_attract_skip(engine);
}

void luc_attract_close(luc_engine *engine)
{
    if (!engine->attract.show)
        return;
    luc_show_put_choices_back(engine, false);
    close_show(engine);
}
