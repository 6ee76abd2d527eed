/* The fixed-tick loop. */
#include "engine/console/console.h"
#include "engine/doze.h"
#include "engine/engine.h"
#include "engine/profiling.h"
#include "engine/video/video.h"

/* The console's drivers are woken sooner, by the signal that announces their return. */
#define HIDDEN_POLL_NS (LUC_SECOND_NS / 5)

/* It goes by the order of the events, since a slow tick may hold the whole chord and its release.
 */
static void watch_for_ctrl_c(luc_engine *engine, const luc_event *event)
{
    bool *const is_down = engine->ctrl_is_down;
    if (event->type == LUC_EVENT_FOCUS_LOST)
        is_down[0] = is_down[1] = false;
    if (event->type != LUC_EVENT_KEY)
        return;
    if (event->key == LUC_KEY_LEFT_CTRL || event->key == LUC_KEY_RIGHT_CTRL)
        is_down[event->key == LUC_KEY_RIGHT_CTRL] = event->down;
    else if (event->key == LUC_KEY_C && event->down && (is_down[0] || is_down[1]))
        engine->is_quitting = true;
}

static void set_hidden(luc_engine *engine, bool is_hidden)
{
    engine->is_hidden = is_hidden;
    engine->is_exposed = true;
    if (is_hidden) {
        const luc_event release = {.type = LUC_EVENT_FOCUS_LOST};
        watch_for_ctrl_c(engine, &release);
        luc_collector_feed(&engine->controls.collector, &release);
    }
}

/* What the player does meanwhile is meant for the program that has the display. */
static bool reaches_hidden_game(luc_event_type type)
{
    return type == LUC_EVENT_QUIT || type == LUC_EVENT_SHOWN || type == LUC_EVENT_PAD_ADDED ||
           type == LUC_EVENT_PAD_REMOVED;
}

/* Like Ctrl+C it is the machine's and not the game's: no replay holds it, and it ends a replay. */
static void watch_for_quit_chord(luc_engine *engine, const luc_event *event)
{
    if ((event->type == LUC_EVENT_KEY || event->type == LUC_EVENT_PAD_AXIS) &&
        luc_collector_holds_chord(&engine->controls.collector, &engine->quit_chord))
        engine->is_quitting = true;
}

static void receive_event(void *user, const luc_event *event)
{
    luc_engine *engine = user;
    if (engine->is_hidden && !reaches_hidden_game(event->type))
        return;
    watch_for_ctrl_c(engine, event);
    if (event->type == LUC_EVENT_QUIT)
        engine->is_quitting = true;
    else if (event->type == LUC_EVENT_FULLSCREEN)
        luc_configuration_choose_fullscreen(engine, event->down);
    else if (event->type == LUC_EVENT_EXPOSED)
        engine->is_exposed = true;
    else if (event->type == LUC_EVENT_HIDDEN || event->type == LUC_EVENT_SHOWN)
        set_hidden(engine, event->type == LUC_EVENT_HIDDEN);
    else
        luc_collector_feed(&engine->controls.collector, event);
    watch_for_quit_chord(engine, event);
}

static bool player_quits(const luc_engine *engine, const luc_input *input)
{
    const luc_controls *controls = &engine->controls;
    return luc_input_pressed(input, LUC_KEY_ESCAPE) && !engine->game->keeps_escape &&
           !controls->escape_is_claimed && !luc_engine_is_playing_recording(engine) &&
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
static bool wait_until_shown(luc_engine *engine, const luc_event_sink *sink)
{
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
    luc_devices_suspend_sound(&engine->devices);
    while (engine->is_hidden && is_running(engine)) {
        luc_pacer_idle(&engine->pacer, HIDDEN_POLL_NS);
        luc_devices_poll(&engine->devices, sink);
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

static void run_timed(luc_engine *engine, luc_subsystem subsystem, void (*run)(luc_engine *engine))
{
    const luc_span_mark mark = luc_probe_enter(engine->ctx, subsystem);
    run(engine);
    luc_probe_leave(engine->ctx, mark);
}

static void run_tick(luc_engine *engine)
{
    run_timed(engine, LUC_TIME_LOADING, luc_attract_begin_tick);
    run_timed(engine, LUC_TIME_LOADING, luc_reload_update);
    luc_engine_enter_phase(engine, LUC_PHASE_INPUT);
    luc_devices_set_typing(&engine->devices, luc_controls_take_wish_for_text(&engine->controls));
    const luc_event_sink sink = {receive_event, engine};
    luc_devices_poll(&engine->devices, &sink);
    if (engine->is_hidden && !wait_until_shown(engine, &sink))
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
        run_timed(engine, LUC_TIME_RECORDING, luc_rewind_begin_tick);
        luc_engine_update_game(engine);
    }

    luc_configuration_save_if_due(engine);

    luc_engine_enter_phase(engine, LUC_PHASE_SOUND);
    const size_t frame_count = luc_engine_sound_frames(engine);
    luc_playback_advance(engine->playback, engine->capture.samples, frame_count);
    luc_videos_advance(engine, frame_count);
    capture_sound(engine, frame_count);
    luc_engine_enter_phase(engine, LUC_PHASE_UPDATE);
    run_timed(engine, LUC_TIME_RECORDING, luc_rewind_end_tick);
    run_timed(engine, LUC_TIME_RECORDING, luc_quick_serve);
}

static void draw_pointer(luc_engine *engine, luc_canvas *screen)
{
    const luc_sprite *pointer = engine->prompts.ui.theme.pointer;
    luc_devices_hide_pointer(&engine->devices, pointer != NULL);
    if (!pointer)
        return;
    const luc_point mouse = luc_input_mouse(luc_engine_input(engine));
    luc_canvas_reset_clip(screen);
    luc_canvas_set_blend(screen, LUC_BLEND_NORMAL);
    luc_canvas_set_order(screen, (luc_order){INT32_MAX, INT32_MAX});
    luc_draw_sprite(screen, pointer, mouse.x, mouse.y, NULL);
}

/* A halted game keeps its last frame. */
static bool paint_frame(luc_engine *engine, luc_error *err)
{
    run_timed(engine, LUC_TIME_RECORDING, luc_rewind_settle);
    engine->frame.damage_count = 0;
    if (engine->is_halted && engine->frame.bitmap.pixels) {
        luc_devices_hide_pointer(&engine->devices, false);
        return true;
    }
    luc_engine_enter_phase(engine, LUC_PHASE_DRAW);
    luc_canvas *screen = luc_renderer_begin(engine->renderer);
    if (!engine->is_halted)
        luc_flow_draw(engine, screen);
    luc_engine_draw_text_layer(engine, screen);
    if (!engine->is_halted)
        luc_fades_draw(engine, screen);
    luc_prompts_draw_top(engine, screen);
    draw_pointer(engine, screen);

    luc_engine_enter_phase(engine, LUC_PHASE_PAINT);
    const luc_frame *frame = luc_renderer_end(engine->renderer, err);
    if (frame)
        engine->frame = *frame;
    return frame != NULL;
}

static bool present_frame(luc_engine *engine, luc_doze *doze, luc_error *err)
{
    luc_engine_enter_phase(engine, LUC_PHASE_CONSOLE);
    luc_frame picture = *luc_console_compose(engine->console, &engine->frame);
    const luc_rect whole = {0, 0, picture.bitmap.width, picture.bitmap.height};
    if (engine->is_exposed) {
        picture.damage = &whole;
        picture.damage_count = 1;
        engine->is_exposed = false;
    }
    if (picture.damage_count)
        luc_doze_end(doze);
    luc_engine_enter_phase(engine, LUC_PHASE_PRESENT);
    const luc_devices *devices = &engine->devices;
    return !picture.damage_count || engine->is_hidden ||
           devices->video->present(devices->video_state, &picture, err);
}

static void capture_frame(luc_engine *engine)
{
    luc_capture_frame(&engine->capture, &engine->frame);
}

static void show_frame(luc_engine *engine, luc_doze *doze)
{
    luc_error err = {.code = LUC_ERR_DEVICE, .message = "the display failed"};
    const bool is_painted = paint_frame(engine, &err);
    if (is_painted)
        run_timed(engine, LUC_TIME_RECORDING, capture_frame);
    if (!is_painted || !present_frame(engine, doze, &err))
        luc_engine_fail(engine, &err);
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
}

/* Only the console changes, and the frame does not count again. */
static void show_held_frame(luc_engine *engine, luc_doze *doze)
{
    luc_error err = {.code = LUC_ERR_DEVICE, .message = "the display failed"};
    engine->frame.damage_count = 0;
    if (engine->frame.bitmap.pixels && !present_frame(engine, doze, &err))
        luc_engine_fail(engine, &err);
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
}

/* The damage of what is painted here reaches nobody, so the next frame must be a whole one. */
bool luc_engine_take_picture(luc_engine *engine, bool with_console, luc_bitmap *picture,
                             luc_error *err)
{
    if (!engine->frame.bitmap.pixels) {
        if (!paint_frame(engine, err))
            return false;
        luc_renderer_invalidate(engine->renderer);
    }
    engine->is_exposed = true;
    *picture =
        (with_console ? luc_console_compose(engine->console, &engine->frame) : &engine->frame)
            ->bitmap;
    return true;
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
            show_frame(engine, &doze);
        else if (luc_replaying_is_held(engine))
            show_held_frame(engine, &doze);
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
        show_frame(engine, &doze);
    if (engine->console->is_in_capture && engine->options.screenshot_path)
        luc_engine_take_picture(engine, true, &engine->capture.bitmap, NULL);
}
