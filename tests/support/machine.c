#include "support/machine.h"

#include <string.h>

#include <lucero/draw.h>

void test_machine_note(test_machine *machine, const char *words)
{
    const size_t used = strlen(machine->record);
    snprintf(machine->record + used, sizeof machine->record - used, "%s. ", words);
}

static void write_log(void *user, luc_log_level level, const char *message)
{
    if (level >= LUC_LOG_WARNING)
        test_machine_note(user, message);
}

static uint64_t now_ns(void *user)
{
    return ((const test_machine *)user)->now_ns;
}

static void sleep_until_ns(void *user, uint64_t time_ns)
{
    test_machine *machine = user;
    assert_true(time_ns > machine->now_ns);
    machine->slept_ns += time_ns - machine->now_ns;
    machine->now_ns = time_ns;
}

static void *open_device(test_machine *machine, const char *note, bool absent, luc_error *err)
{
    if (absent) {
        luc_error_set(err, LUC_ERR_DEVICE, "unplugged");
        luc_error_suggest(err, "plug it in");
        return NULL;
    }
    test_machine_note(machine, note);
    return machine;
}

static void *open_video(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    (void)ctx;
    test_machine *machine = config->user;
    return open_device(machine, "open video", machine->has_no_display, err);
}

static void *open_audio(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    (void)ctx;
    test_machine *machine = config->user;
    return open_device(machine, "open audio", machine->has_no_sound, err);
}

static void *open_input(luc_context *ctx, const luc_input_config *config, luc_error *err)
{
    (void)ctx;
    test_machine *machine = config->user;
    return open_device(machine, "open input", machine->has_no_input, err);
}

static void close_video(void *state)
{
    test_machine_note(state, "close video");
}

static void close_audio(void *state)
{
    test_machine_note(state, "close audio");
}

static void close_input(void *state)
{
    test_machine_note(state, "close input");
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    test_machine *machine = state;
    assert_true(frame->damage_count > 0);
    machine->presents++;
    if (machine->refresh_hz) {
        const uint64_t period_ns = LUC_SECOND_NS / machine->refresh_hz;
        machine->now_ns = (machine->now_ns / period_ns + 1) * period_ns;
    }
    return !machine->loses_display || luc_error_set(err, LUC_ERR_DEVICE, "the cable fell out");
}

static void poll_events(void *state, const luc_event_sink *sink)
{
    test_machine *machine = state;
    while (machine->events && machine->events->time_ns &&
           machine->events->time_ns <= machine->now_ns)
        sink->send(sink->user, &machine->events++->event);
    if (machine->closing_ns && machine->now_ns >= machine->closing_ns)
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_QUIT});
}

void test_machine_update(luc_engine *engine, void *user)
{
    test_machine *machine = user;
    assert_int_equal(luc_engine_ticks(engine), machine->updates);
    machine->updates++;
    machine->now_ns += machine->update_ns;
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    ((test_machine *)user)->draws++;
    luc_draw_pixel(screen, (int32_t)(luc_engine_ticks(engine) % 1024), 0, LUC_WHITE);
}

void test_machine_init(test_machine *machine)
{
    *machine = (test_machine){
        .game = {.width = 1024,
                 .height = 2,
                 .update = test_machine_update,
                 .draw = draw,
                 .user = machine,
                 .video_drivers = machine->video_list,
                 .audio_drivers = machine->audio_list,
                 .input_drivers = machine->input_list},
        .options = luc_options_default(),
        .video = {"mock", open_video, close_video, present, .user = machine},
        .audio = {"mock", open_audio, close_audio, .user = machine},
        .input = {"mock", open_input, close_input, poll_events, .user = machine},
        .video_list = {&machine->video},
        .audio_list = {&machine->audio},
        .input_list = {&machine->input},
    };
    /* By name, so that a mock that fails never falls back on a real device. */
    luc_settings *settings = &machine->options.settings;
    settings->video_driver = settings->audio_driver = settings->input_driver = "mock";
}

bool test_machine_run(test_machine *machine)
{
    const luc_host host = {
        .allocator = machine->allocator,
        .logger = {write_log, machine},
        .output = machine->output,
        .homes = machine->homes,
        .clock = {now_ns, sleep_until_ns, machine},
    };
    return luc_engine_run(&machine->game, &machine->options, &host, &machine->outcome,
                          &machine->err);
}
