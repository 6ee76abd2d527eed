/* The fixed-tick loop. */
#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/profiling.h"
#include "engine/video/video.h"

/* The console's drivers are woken sooner, by the signal that announces their return. */
#define HIDDEN_POLL_NS (LUC_SECOND_NS / 5)

static bool player_quits(const luc_engine *engine, const luc_input *input)
{
    const luc_controls *controls = &engine->controls;
    return luc_key_pressed(input, LUC_KEY_ESCAPE) && !engine->game->keeps_escape &&
           !controls->escape_is_claimed && !luc_engine_is_playing_replay(engine) &&
           !luc_actions_use_key(&controls->actions, LUC_KEY_ESCAPE) &&
           !luc_console_is_bound(engine->console, LUC_KEY_ESCAPE);
}

static bool is_running(const luc_engine *engine)
{
    const volatile sig_atomic_t *interrupted = engine->host->interrupted;
    if (engine->is_halted && engine->devices.video->unpaced && !engine->options.watches)
        return false;
    return !engine->is_quitting && !(interrupted && *interrupted) &&
           !luc_replaying_is_over(engine) &&
           engine->ticks_done + engine->halted_ticks < (uint64_t)engine->options.tick_limit;
}

/* No tick passes, so neither the game nor a recording learns of the gap. The sound device is left
 * to the other program. Returns false if the run ends first. */
static bool wait_until_shown(luc_engine *engine)
{
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
    luc_devices_suspend_sound(&engine->devices);
    while (engine->is_hidden && is_running(engine)) {
        luc_pacer_idle(&engine->pacer, HIDDEN_POLL_NS);
        luc_engine_poll_devices(engine);
    }
    if (engine->is_hidden)
        return false;
    luc_devices_resume_sound(&engine->devices);
    luc_pacer_resume(&engine->pacer);
    return true;
}

/* A tick rate that does not divide the sample rate gives some ticks one frame more. */
size_t luc_engine_sound_frames(const luc_engine *engine)
{
    const uint64_t rate_hz = (uint64_t)engine->options.settings.tick_rate_hz;
    return (size_t)((engine->tick + 1) * LUC_MIXER_RATE_HZ / rate_hz -
                    engine->tick * LUC_MIXER_RATE_HZ / rate_hz);
}

void luc_engine_update_game(luc_engine *engine)
{
    engine->tick = engine->next_tick++;
    luc_flow_update(engine);
    luc_flow_settle(engine);
}

static void capture_sound(luc_engine *engine, size_t frame_count)
{
    luc_error err;
    if (!luc_capture_sound(&engine->capture, frame_count, &err))
        luc_engine_fail(engine, &err);
}

/* The rest of a tick in which the game is paused or goes back, and so gets no input. */
static void pass_still_tick(luc_engine *engine)
{
    if (!luc_engine_is_rewinding(engine) && !engine->controls.is_withheld &&
        player_quits(engine, &engine->controls.whole))
        engine->is_quitting = true;
    if (engine->is_quitting)
        return;
    luc_recording_commit_tick(engine);
    engine->saves.heard_ticks = ++engine->ticks_done;
    luc_configuration_save_if_due(engine);
    const size_t frame_count = LUC_MIXER_RATE_HZ / (size_t)engine->options.settings.tick_rate_hz;
    luc_playback_rest(engine->playback, engine->capture.samples, frame_count);
    capture_sound(engine, frame_count);
}

static void run_tick(luc_engine *engine)
{
    luc_engine_run_timed(engine, LUC_TIME_LOADING, luc_attract_begin_tick);
    luc_engine_run_timed(engine, LUC_TIME_LOADING, luc_reload_update);
    luc_engine_enter_phase(engine, LUC_PHASE_INPUT);
    luc_devices_set_typing(&engine->devices, luc_controls_take_wish_for_text(&engine->controls));
    luc_engine_poll_devices(engine);
    if (engine->is_hidden && !wait_until_shown(engine))
        return;
    luc_replaying_begin_tick(engine);
    luc_recording_take_input(engine);
    luc_attract_take_input(engine);
    luc_engine_enter_phase(engine, LUC_PHASE_CONSOLE);
    luc_console_update(engine->console);
    if (luc_replaying_is_held(engine)) {
        luc_playback_rest(engine->playback, NULL, 0);
        return;
    }
    luc_attract_pass_on(engine);
    luc_remap_hear_key(engine);
    const luc_span_mark mark = luc_probe_enter(engine->ctx, LUC_TIME_RECORDING);
    const bool is_still = luc_rewind_update(engine);
    luc_probe_leave(engine->ctx, mark);
    if (is_still) {
        pass_still_tick(engine);
        return;
    }
    luc_controls_pass_on(&engine->controls);
    if (player_quits(engine, &engine->controls.game))
        engine->is_quitting = true;
    engine->controls.escape_is_claimed = false;
    if (engine->is_quitting)
        return;

    luc_engine_enter_phase(engine, LUC_PHASE_UPDATE);
    if (engine->is_halted) {
        engine->halted_ticks++;
    } else {
        luc_recording_commit_tick(engine);
        engine->ticks_done++;
        luc_engine_run_timed(engine, LUC_TIME_RECORDING, luc_rewind_begin_tick);
        luc_engine_update_game(engine);
    }

    luc_configuration_save_if_due(engine);

    luc_engine_enter_phase(engine, LUC_PHASE_SOUND);
    const size_t frame_count = luc_engine_sound_frames(engine);
    luc_playback_advance(engine->playback, engine->capture.samples, frame_count);
    luc_videos_advance(engine, frame_count);
    capture_sound(engine, frame_count);
    luc_engine_enter_phase(engine, LUC_PHASE_UPDATE);
    luc_engine_run_timed(engine, LUC_TIME_RECORDING, luc_rewind_end_tick);
    luc_engine_run_timed(engine, LUC_TIME_RECORDING, luc_quick_serve);
}

/* Runs the ticks that are due. Returns false if they need no frame. */
static bool run_paced_ticks(luc_engine *engine, luc_doze *doze)
{
    const bool may_skip_draws =
        !engine->options.makes_hashes && !engine->options.replay_observer.observe;
    luc_pacer_begin_frame(&engine->pacer);
    do {
        run_tick(engine);
        luc_doze_watch(doze, engine);
    } while (luc_pacer_end_tick(&engine->pacer) && may_skip_draws && is_running(engine));
    if (!may_skip_draws || !is_running(engine) || !luc_doze_skips_draw(doze, engine))
        return true;
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
    return false;
}

void luc_engine_loop(luc_engine *engine)
{
    const bool paced = !engine->devices.video->unpaced;
    luc_pacer_start(&engine->pacer, engine->host->clock,
                    (uint32_t)engine->options.settings.tick_rate_hz);
    luc_console_start(engine->console);
    luc_replaying_observe(engine);
    luc_profiling_end_start_up(engine);
    luc_doze doze = {.still_ticks = 0};
    while (is_running(engine)) {
        const uint64_t ticks_before = engine->ticks_done + engine->halted_ticks;
        bool needs_frame = true;
        if (paced)
            needs_frame = run_paced_ticks(engine, &doze);
        else
            run_tick(engine);

        const bool is_drawn = needs_frame &&
                              engine->ticks_done + engine->halted_ticks > ticks_before &&
                              engine->failure.code == LUC_OK && !luc_replaying_skips_draw(engine);
        if (is_drawn)
            luc_engine_show_frame(engine, &doze);
        else if (luc_replaying_is_held(engine))
            luc_engine_show_held_frame(engine, &doze);
        const luc_span_mark mark = luc_probe_enter(engine->ctx, LUC_TIME_RECORDING);
        luc_recording_end_tick(engine);
        luc_replaying_end_tick(engine, is_drawn);
        luc_probe_leave(engine->ctx, mark);
        luc_profiling_end_frame(engine);
        if (paced)
            luc_pacer_end_frame(&engine->pacer);
    }
    luc_rewind_settle(engine);
    luc_queue_run(engine->console);
    /* A run that ends before its first tick still owes a screenshot. */
    if (engine->ticks_done == 0 && engine->options.screenshot_path)
        luc_engine_show_frame(engine, &doze);
    if (engine->console->is_in_capture && engine->options.screenshot_path)
        luc_engine_take_picture(engine, true, &engine->capture.bitmap, NULL);
}
