/* Holds the evdev driver to SDL's own reading of the same mock device and the same mapping. */
#include "unit/evdev_test.h"

#include "base/numbers.h"
#include "devices/mock_pads.h"
#include "drivers.h"
#include "linux/evdev/survey.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEP_COUNT = 200,
    TOLERANCE = INT16_MAX / 100
};

/* Its keys lie on both sides of the joystick's, and of its three hats the second is two axes. */
static const mock_model odd_pad = {
    "Odd pad",
    .id = {BUS_USB, 0x1209, 0x0001, 0x0100},
    .keys = {{KEY_HOMEPAGE}, {BTN_0, BTN_1}, {BTN_SOUTH, BTN_EAST}, {BTN_TRIGGER_HAPPY1}},
    .axes = {{ABS_X, -512, 511},
             {ABS_Y, -512, 511},
             {ABS_RZ, -512, 511},
             {ABS_GAS, -512, 511},
             HAT,
             {ABS_HAT1X, -512, 511, 0, 1},
             {ABS_HAT2X, -1, 1},
             {ABS_MISC, -512, 511}},
};
#define ODD_FIELDS                                                                    \
    ",Odd,a:b0,b:b2,x:b3,y:b5,start:h1.2,dpup:h0.1,dpleft:-a1,dpright:+a1,leftx:a0~," \
    "lefty:a4,-rightx:b1,+rightx:b4,righty:a5,lefttrigger:a2,righttrigger:-a3,\n"

typedef struct reading {
    int32_t values[LUC_KEY_PAD_RIGHT_TRIGGER + 1];
} reading;

static void note_event(void *user, const luc_event *event)
{
    reading *const now = user;
    if (event->type == LUC_EVENT_KEY || event->type == LUC_EVENT_PAD_AXIS)
        now->values[event->key] =
            event->type == LUC_EVENT_KEY ? event->down * INT16_MAX : event->position;
}

static void play(mock_input *pad, void (*poll)(void *, const luc_event_sink *), void *driver,
                 reading *steps)
{
    static const uint16_t keys[] = {KEY_HOMEPAGE, BTN_0,    BTN_1,
                                    BTN_SOUTH,    BTN_EAST, BTN_TRIGGER_HAPPY1};
    luc_random random = {1};
    reading now = {{0}};
    for (size_t step = 0; step < STEP_COUNT; step++) {
        const size_t chosen = luc_random_next(&random) % LUC_COUNT_OF(keys);
        for (size_t i = 0; i < LUC_COUNT_OF(keys); i++)
            mock_input_queue(pad, EV_KEY, keys[i], i == chosen && step % 2);
        for (size_t i = 0; odd_pad.axes[i].maximum; i++)
            mock_input_queue(
                pad, EV_ABS, odd_pad.axes[i].code,
                step ? luc_random_range(&random, odd_pad.axes[i].minimum, odd_pad.axes[i].maximum)
                     : 0);
        mock_input_queue(pad, EV_SYN, SYN_REPORT, 0);
        /* SDL opens a pad in one poll, and reads it in the next. */
        for (int round = 0; round < 2; round++)
            poll(driver, &(luc_event_sink){note_event, &now});
        steps[step] = now;
    }
}

TEST(a_mapping_means_what_it_does_to_sdl)
{
    static reading ours[STEP_COUNT], sdls[STEP_COUNT];
    if (!dlopen("libSDL2-2.0.so.0", RTLD_LAZY))
        skip(); /* A cross build's sysroot has only the headers. */
    mock_input *const pad = mock_add_input(&odd_pad);
    luc_evdev_survey survey;
    char lines[256];
    assert_true(luc_evdev_survey_device(&survey, "/dev/input/event1", NULL));
    stpcpy(stpcpy(lines, survey.guid.text), ODD_FIELDS);
    /* SDL before 2.24 knows of no checksum. */
    memset(lines + 4, '0', 4);

    luc_context *const ctx = test_context(LUC_CPU_AUTO);
    config.pad_mappings = lines;
    void *const evdev = luc_input_evdev.open(ctx, &config, NULL);
    play(pad, luc_input_evdev.poll, evdev, ours);
    luc_input_evdev.close(evdev);

    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    setenv("SDL_JOYSTICK_HIDAPI", "0", true);
    setenv("SDL_JOYSTICK_DISABLE_UDEV", "1", true);
    setenv("SDL_JOYSTICK_DEVICE", test_scratch_path("input/event1").text, true);
    void *const window =
        luc_video_sdl.open(ctx, &(luc_video_config){"", {64, 48}, .pad_mappings = lines}, NULL);
    assert_non_null(window);
    play(pad, luc_video_sdl.poll, window, sdls);
    luc_video_sdl.close(window);
    luc_context_destroy(ctx);

    /* SDL takes an axis's first readings for its rest. */
    for (size_t step = 4; step < STEP_COUNT; step++)
        for (luc_key key = LUC_KEY_PAD_A; key <= LUC_KEY_PAD_RIGHT_TRIGGER; key++)
            if (abs(ours[step].values[key] - sdls[step].values[key]) > TOLERANCE)
                fail_msg("in step %zu %s is %d, and to SDL %d", step, luc_key_name(key),
                         (int)ours[step].values[key], (int)sdls[step].values[key]);
}

int run_sdl_tests(void)
{
    const struct CMUnitTest tests[] = {EVDEV_TEST(a_mapping_means_what_it_does_to_sdl)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
