/* --replay: starts a run as the file says, deals its input, and compares each tick. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/replay/staging.h"
#include "engine/trial/plan.h"

#define FULLSCREEN "video.fullscreen"

bool luc_replaying_open(luc_engine *engine, luc_error *err)
{
    luc_options *options = &engine->options;
    options->makes_hashes |= options->prints_hashes || options->record_path;
    if (!options->replay && !options->replay_path)
        return true;
    luc_replaying *replaying = luc_alloc_zeroed(engine->ctx, 1, sizeof *replaying, err);
    if (!replaying)
        return false;
    const luc_replay_extension skipped = {luc_test_line_words};
    if (!options->replay)
        replaying->owned = luc_replay_load(engine->ctx, options->replay_path, &skipped, err);
    replaying->replay = options->replay ? options->replay : replaying->owned;
    if (!replaying->replay) {
        luc_free(engine->ctx, replaying);
        return false;
    }
    engine->replaying = replaying;
    options->makes_hashes |= replaying->replay->check_count > 0;
    engine->slots.is_in_memory = true;
    const luc_replay *owned = replaying->owned;
    if (!owned || owned->tick_count > 0 || owned->step_count > 0 || owned->has_seed ||
        options->tick_limit != LUC_NO_TICK_LIMIT)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "%s: there is nothing in it to replay", owned->path);
    return luc_error_suggest(err, "make one with --record, or write lines such as 'wait 30'");
}

void luc_replaying_close(luc_engine *engine)
{
    luc_replaying *replaying = engine->replaying;
    if (!replaying)
        return;
    if (replaying->difference.code != LUC_OK)
        engine->status = 1;
    luc_replay_destroy(replaying->owned);
    luc_free(engine->ctx, replaying);
    engine->replaying = NULL;
}

static bool add_settings(luc_engine *engine, bool is_display, luc_error *err)
{
    const luc_replay *replay = engine->replaying->replay;
    for (size_t index = 0; index < replay->step_count && replay->steps[index].tick == 0; index++) {
        const luc_replay_step *step = &replay->steps[index];
        if ((step->kind != LUC_STEP_SET && step->kind != LUC_STEP_OVERRIDE) ||
            (strcasecmp(step->name, FULLSCREEN) == 0) != is_display)
            continue;
        if (!luc_replay_add_setting(engine, replay, step, err))
            return false;
    }
    return true;
}

bool luc_replaying_add_settings(luc_engine *engine, luc_error *err)
{
    return !engine->replaying || add_settings(engine, false, err);
}

/* The display has taken the viewer's choice by now. The game must read the file's. */
static bool add_display_setting(luc_engine *engine, luc_error *err)
{
    return luc_layers_set(&engine->configuration.layers, LUC_LAYER_FLAG, FULLSCREEN, NULL, NULL,
                          err) &&
           add_settings(engine, true, err);
}

static void add_to_list(char *list, size_t size_bytes, const char *name)
{
    const size_t used = strlen(list);
    if (snprintf(list + used, size_bytes - used, "%s%s", used ? ", " : "", name) < 0)
        list[used] = '\0';
}

static void warn_of_other_game(const luc_engine *engine)
{
    const luc_replay *replay = engine->replaying->replay;
    size_t index = 0;
    const luc_replay_step *game = luc_replay_next_at_start(replay, LUC_STEP_GAME, &index);
    if (game && strcasecmp(game->name, engine->options.settings.id) != 0)
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s was made with the game '%s', and this is '%s'",
                replay->path, game->name, engine->options.settings.id);

    char then[320] = "", now[sizeof then] = "";
    index = 0;
    for (const luc_replay_step *mod;
         (mod = luc_replay_next_at_start(replay, LUC_STEP_MOD, &index));)
        add_to_list(then, sizeof then, mod->name);
    for (index = 0; index < engine->options.mod_count; index++)
        add_to_list(now, sizeof now, luc_replay_mod_name(engine, index).text);
    if ((game || *then) && strcasecmp(then, now) != 0)
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s was made with %s%s, and this run has %s%s",
                replay->path, *then ? "--mod " : "no mod", then, *now ? "--mod " : "none", now);
}

bool luc_replaying_prepare_game(luc_engine *engine, luc_error *err)
{
    luc_replaying *replaying = engine->replaying;
    if (!replaying)
        return true;
    const luc_replay *replay = replaying->replay;
    const luc_settings *settings = &engine->options.settings;
    const luc_layered *seed = luc_layers_find(&engine->configuration.layers, "game.seed");
    if (replay->has_seed && !seed->values[LUC_LAYER_FLAG])
        engine->random.state = replay->seed;
    luc_replay_player_init(&replaying->player, replay, &engine->controls.actions, settings->size,
                           (uint32_t)settings->tick_rate_hz);
    replaying->real = engine->controls.whole;

    warn_of_other_game(engine);
    if (replay->cut_line)
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "%s:%" PRId32 ": the last line is cut short, so it is left out", replay->path,
                replay->cut_line);
    return add_display_setting(engine, err) && luc_replay_fill_saves_and_store(engine, replay, err);
}

bool luc_replaying_set_scene(luc_engine *engine, luc_error *err)
{
    return !engine->replaying || luc_replay_set_scene(engine, engine->replaying->replay, err);
}

static bool flags_repeat_commands(const luc_engine *engine)
{
    const luc_options *options = &engine->options;
    size_t index = 0, count = 0;
    for (const luc_replay_step *step;
         (step = luc_replay_next_at_start(engine->replaying->replay, LUC_STEP_EXEC, &index));
         count++) {
        if (count == options->command_count || strcmp(options->commands[count], step->text) != 0)
            return false;
    }
    return true;
}

static bool queue_command(luc_engine *engine, const char *text, luc_author author, luc_error *err)
{
    if (engine->console->is_enabled)
        return luc_queue_add(engine->console, text, author, err);
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "this needs the console, which the game has turned off");
    return luc_error_suggest(err, "start the replay with: set game.console = yes");
}

void luc_replaying_queue_commands(luc_engine *engine)
{
    if (!engine->replaying || flags_repeat_commands(engine))
        return;
    const luc_replay *replay = engine->replaying->replay;
    luc_replay_writer batch = {engine->ctx};
    const luc_replay_step *last = NULL;
    size_t index = 0;
    for (const luc_replay_step *step;
         (step = luc_replay_next_at_start(replay, LUC_STEP_EXEC, &index));) {
        luc_writer_add(&batch, "%s\n", step->text);
        luc_recording_note_step(engine, step);
        last = step;
    }
    luc_error err = {LUC_ERR_MEMORY, "out of memory"};
    if (last &&
        (batch.has_failed || !queue_command(engine, batch.bytes, LUC_AUTHOR_REPLAY_FLAG, &err))) {
        luc_replay_blame(replay, last, &err);
        luc_engine_fail(engine, &err);
    }
    luc_free(engine->ctx, batch.bytes);
}

static bool take_step(void *user, const luc_replay_step *step, luc_error *err)
{
    luc_engine *engine = user;
    if (step->kind == LUC_STEP_OPEN_CONSOLE || step->kind == LUC_STEP_CLOSE_CONSOLE) {
        engine->replaying->console_was_open = step->kind == LUC_STEP_OPEN_CONSOLE;
        return true;
    }
    if (step->tick == 0 && step->kind != LUC_STEP_CONSOLE)
        return true;
    luc_recording_note_step(engine, step);
    if (step->kind == LUC_STEP_CONSOLE)
        return queue_command(engine, step->text, LUC_AUTHOR_REPLAY, err);
    return luc_replay_change_game(engine, step, err);
}

void luc_replaying_begin_tick(luc_engine *engine)
{
    luc_replaying *replaying = engine->replaying;
    luc_controls *controls = &engine->controls;
    if (!replaying) {
        luc_controls_begin_tick(controls);
        return;
    }
    luc_input_state real;
    luc_collector_take(&controls->collector, &real);
    luc_input_advance(&replaying->real, &real);
    if (luc_key_pressed(&replaying->real, LUC_KEY_ESCAPE) && !engine->console->is_open &&
        !engine->is_halted)
        engine->is_quitting = true;

    replaying->is_held = replaying->is_paused && replaying->steps_left == 0 && !engine->is_halted;
    if (replaying->is_held)
        return;
    replaying->steps_left -= replaying->steps_left > 0;

    /* While the game stands still, the input of its next tick waits for it. */
    if (engine->is_halted || (uint64_t)replaying->player.tick > engine->ticks_done)
        return;
    luc_error err;
    if (!luc_replay_player_deal(&replaying->player, (luc_step_handler){take_step, engine}, &err))
        luc_engine_fail(engine, &err);
    luc_controls_begin_tick_with(controls, &replaying->player.now);
    if (!controls->is_grabbed)
        luc_console_take_game_keys(engine->console, &controls->whole);
}

bool luc_replaying_is_held(const luc_engine *engine)
{
    return engine->replaying && engine->replaying->is_held;
}

luc_replaying *luc_replaying_of_viewer(const luc_engine *engine)
{
    const bool is_typed = engine->console->queue.author == LUC_AUTHOR_PLAYER;
    return is_typed && !engine->options.record_path ? engine->replaying : NULL;
}

bool luc_replaying_is_over(const luc_engine *engine)
{
    return engine->replaying && engine->options.tick_limit == LUC_NO_TICK_LIMIT &&
           engine->ticks_done >= (uint64_t)engine->replaying->replay->tick_count &&
           !engine->is_halted;
}

void luc_replaying_observe(luc_engine *engine)
{
    const luc_replay_observer *observer = &engine->options.replay_observer;
    if (observer->observe)
        observer->observe(engine, observer->user);
}

bool luc_replaying_skips_draw(luc_engine *engine)
{
    const luc_replay_observer *observer = &engine->options.replay_observer;
    return observer->skips_draw && observer->skips_draw(engine, observer->user);
}

static void note_difference(luc_engine *engine, uint64_t tick, const char *how)
{
    luc_replaying *replaying = engine->replaying;
    luc_error *difference = &replaying->difference;
    if (difference->code != LUC_OK)
        return;
    luc_error_set(difference, LUC_ERR_GAME, "%s: tick %" PRIu64 " is the first that differs: %s",
                  replaying->replay->path, tick, how);
    luc_error_suggest(difference,
                      "the game has changed, or it reads something that is not "
                      "recorded; --frames %" PRIu64 " --screenshot shows that tick",
                      tick + 1);
    luc_log(engine->ctx, LUC_LOG_ERROR, "%s\n  hint: %s", difference->message, difference->remedy);
}

void luc_replaying_end_tick(luc_engine *engine, bool is_drawn)
{
    luc_replaying *replaying = engine->replaying;
    if (!replaying || replaying->observed_ticks == engine->ticks_done)
        return;
    const luc_replay *replay = replaying->replay;
    const uint64_t tick = engine->ticks_done - 1;
    replaying->observed_ticks = engine->ticks_done;
    if (is_drawn && tick < replay->check_count &&
        replay->checks[tick] != luc_replay_check_of(engine))
        note_difference(engine, tick, "its picture or sound is not the recording's");
    if (engine->is_quitting && engine->failure.code == LUC_OK && tick + 1 < replay->check_count)
        note_difference(engine, tick + 1, "the game has ended, and the recording goes on");
    luc_replaying_observe(engine);
}
