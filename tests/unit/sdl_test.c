/* The SDL driver with SDL's virtual joysticks and made-up events, on a display that shows nothing.
 */
#include "drivers.h"
#include "sdl2/window.h"
#include "support/player.h"

#include <dlfcn.h>
#include <stdlib.h>

#if SDL_VERSION_ATLEAST(2, 0, 14)

#define VIRTUAL_FUNCTIONS(X)        \
    X(SDL_JoystickAttachVirtual)    \
    X(SDL_JoystickClose)            \
    X(SDL_JoystickDetachVirtual)    \
    X(SDL_JoystickOpen)             \
    X(SDL_JoystickSetVirtualAxis)   \
    X(SDL_JoystickSetVirtualButton) \
    X(SDL_NumJoysticks)             \
    X(SDL_PushEvent)                \
    X(SDL_SetWindowSize)

static struct {
    VIRTUAL_FUNCTIONS(LUC_LIBRARY_POINTER)
} sdl;

static luc_context *ctx;
static void *window;
static int warnings;
static luc_point pointed_at;

static void count_warning(void *user, luc_log_level level, const char *message)
{
    (void)user, (void)message;
    warnings += level == LUC_LOG_WARNING;
}

static int set_up(void **state)
{
    (void)state;
    static const char *const names[] = {VIRTUAL_FUNCTIONS(LUC_LIBRARY_NAME) NULL};
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    start();
    warnings = 0;
    ctx = luc_context_create(&(luc_context_desc){.logger = {count_warning}}, NULL);
    window = luc_video_sdl.open(ctx, &(luc_video_config){.title = "", .size = {640, 480}}, NULL);
    return !window ||
           !luc_library_load(&sdl, &(luc_shared_library){"libSDL2-2.0.so.0", "", names}, NULL);
}

static int tear_down(void **state)
{
    (void)state;
    luc_video_sdl.close(window);
    luc_context_destroy(ctx);
    return 0;
}

static void receive(void *user, const luc_event *event)
{
    (void)user;
    if (event->type == LUC_EVENT_MOUSE_AT)
        pointed_at = event->point;
    feed(event);
}

static void poll_and_tick(void)
{
    luc_video_sdl.poll(window, &(luc_event_sink){.send = receive});
    tick();
}

/* Returns SDL's number for it. */
static int plug_in(void)
{
    const int device = sdl.SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(device >= 0);
    poll_and_tick();
    return device;
}

static void skip_if_real_pads_are_in(void)
{
    if (sdl.SDL_NumJoysticks() > 0)
        skip();
}

TEST(each_button_has_its_key)
{
    static const struct {
        int button;
        luc_key key;
    } pairs[] = {
        {SDL_CONTROLLER_BUTTON_A, LUC_KEY_PAD_A},
        {SDL_CONTROLLER_BUTTON_Y, LUC_KEY_PAD_Y},
        {SDL_CONTROLLER_BUTTON_BACK, LUC_KEY_PAD_SELECT},
        {SDL_CONTROLLER_BUTTON_START, LUC_KEY_PAD_START},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, LUC_KEY_PAD_RIGHT_STICK_CLICK},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, LUC_KEY_PAD_LEFT_SHOULDER},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, LUC_KEY_PAD_UP},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, LUC_KEY_PAD_LEFT},
        {SDL_CONTROLLER_BUTTON_MISC1, LUC_KEY_NONE},
    };
    skip_if_real_pads_are_in();
    SDL_Joystick *const pad = sdl.SDL_JoystickOpen(plug_in());
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        sdl.SDL_JoystickSetVirtualButton(pad, pairs[i].button, SDL_PRESSED);
        poll_and_tick();
        assert_int_equal(luc_input_any_key(input), pairs[i].key);
        sdl.SDL_JoystickSetVirtualButton(pad, pairs[i].button, SDL_RELEASED);
        poll_and_tick();
        assert_false(luc_key_held(input, pairs[i].key));
    }
    sdl.SDL_JoystickClose(pad);
}

TEST(sticks_and_triggers_have_strength)
{
    skip_if_real_pads_are_in();
    SDL_Joystick *const pad = sdl.SDL_JoystickOpen(plug_in());
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -19660);
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MIN);
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    sdl.SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    poll_and_tick();
    assert_true(luc_action_pressed(input, LUC_ACTION_LEFT));
    assert_int_equal(luc_action_strength(input, LUC_ACTION_LEFT), LUC_FIXED(0.5));
    assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_RIGHT_STICK_UP), LUC_FIXED_ONE);
    assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_LEFT_TRIGGER), 0);
    assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_RIGHT_TRIGGER), LUC_FIXED_ONE);
    sdl.SDL_JoystickClose(pad);
}

TEST(pads_come_and_go_during_play)
{
    skip_if_real_pads_are_in();
    for (int round = 0; round < 2 * LUC_MAX_PADS; round++) {
        const int device = plug_in();
        assert_int_equal(luc_input_pad_count(input), 1);
        SDL_Joystick *const pad = sdl.SDL_JoystickOpen(device);
        sdl.SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
        poll_and_tick();
        assert_true(luc_action_pressed(input, LUC_ACTION_B));
        sdl.SDL_JoystickClose(pad);
        sdl.SDL_JoystickDetachVirtual(device);
        poll_and_tick();
        assert_true(luc_action_released(input, LUC_ACTION_B));
        assert_int_equal(luc_input_pad_count(input), 0);
    }
    assert_int_equal(warnings, 0);
}

TEST(one_pad_too_many_gets_a_warning)
{
    skip_if_real_pads_are_in();
    for (int i = 0; i <= LUC_MAX_PADS; i++)
        plug_in();
    assert_int_equal(luc_input_pad_count(input), LUC_MAX_PADS);
    assert_int_equal(warnings, 1);
}

TEST(the_pointer_is_in_the_frames_pixels_at_any_scale)
{
    static const struct {
        luc_point in_window, in_frame;
    } cases[] = {{{320, 60}, {0, 0}}, {{1599, 1019}, {639, 479}}, {{323, 62}, {1, 1}}};
    sdl.SDL_SetWindowSize(((luc_sdl_window *)window)->handle, 1920, 1080);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const luc_point at = cases[i].in_window;
        sdl.SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        poll_and_tick();
        const luc_point polled = luc_input_mouse(input);
        assert_memory_equal(&pointed_at, &cases[i].in_frame, sizeof pointed_at);
        assert_memory_equal(&polled, &cases[i].in_frame, sizeof polled);
    }
}

int main(void)
{
    if (!dlopen("libSDL2-2.0.so.0", RTLD_LAZY))
        return 77; /* Skipped: a cross build's sysroot has only the headers. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_button_has_its_key, set_up, tear_down),
        cmocka_unit_test_setup_teardown(sticks_and_triggers_have_strength, set_up, tear_down),
        cmocka_unit_test_setup_teardown(pads_come_and_go_during_play, set_up, tear_down),
        cmocka_unit_test_setup_teardown(one_pad_too_many_gets_a_warning, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_pointer_is_in_the_frames_pixels_at_any_scale, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

int main(void)
{
    return 77; /* Skipped: this SDL has no virtual joysticks. */
}

#endif
