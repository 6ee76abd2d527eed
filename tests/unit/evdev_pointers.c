/* The evdev driver's mice, tablets, touchpads and touch screens. */
#include "unit/evdev_test.h"

#include "base/numbers.h"
#include "common/calibration.h"

#define POSITION      \
    {ABS_X, 0, 999},  \
    {                 \
        ABS_Y, 0, 999 \
    }
#define FINGERS                   \
    {ABS_MT_POSITION_X, 0, 999},  \
    {                             \
        ABS_MT_POSITION_Y, 0, 999 \
    }
#define SLOTS                              \
    {ABS_MT_SLOT, 0, MOCK_SLOT_COUNT - 1}, \
    {                                      \
        ABS_MT_TRACKING_ID, 0, UINT16_MAX  \
    }

static const mock_model mouse_model = {"Mouse", .has_wheels = true,
                                       .keys = {{BTN_LEFT, BTN_EXTRA}}};
static const mock_model tablet_model = {"Tablet", .keys = {{BTN_LEFT, BTN_EXTRA}},
                                        .axes = {POSITION}};
static const mock_model resistive = {"ADS7846", .keys = {{BTN_TOUCH}}, .axes = {POSITION}};
static const mock_model capacitive = {"FT5406", .properties = 1 << INPUT_PROP_DIRECT,
                                      .axes = {FINGERS, SLOTS}};

static void assert_mouse_at(int32_t x, int32_t y)
{
    assert_int_equal(luc_input_mouse(input).x, x);
    assert_int_equal(luc_input_mouse(input).y, y);
}

static bool is_touched(void)
{
    return luc_key_held(input, LUC_KEY_MOUSE_LEFT);
}

TEST(an_overflow_is_mended_by_asking_the_device)
{
    mock_input *const tablet = mock_add_input(&tablet_model);
    open_driver();
    set_key(tablet, BTN_LEFT, 1);
    assert_true(is_touched());

    mock_input_change(tablet, EV_KEY, BTN_LEFT, 0);
    mock_input_change(tablet, EV_KEY, BTN_RIGHT, 1);
    mock_input_change(tablet, EV_ABS, ABS_X, 250);
    overflow(tablet);
    assert_true(luc_key_released(input, LUC_KEY_MOUSE_LEFT));
    assert_true(luc_key_pressed(input, LUC_KEY_MOUSE_RIGHT));
    assert_mouse_at(160, 0);
    set_key(tablet, BTN_RIGHT, 0);
    assert_true(luc_key_released(input, LUC_KEY_MOUSE_RIGHT));
}

TEST(mice_move_and_tablets_point)
{
    mock_input *const mouse = mock_add_input(&mouse_model);
    mock_input *const tablet = mock_add_input(&tablet_model);
    open_driver();
    mock_input_send(tablet, EV_ABS, ABS_X, 999);
    set_axis(tablet, ABS_Y, 500);
    assert_mouse_at(639, 240);
    mock_input_send(mouse, EV_REL, REL_X, -39);
    mock_input_send(mouse, EV_REL, REL_Y, 10);
    mock_input_send(mouse, EV_REL, REL_WHEEL, 1);
    mock_input_send(mouse, EV_REL, REL_HWHEEL, -2);
    tick();
    assert_mouse_at(600, 250);
    assert_int_equal(luc_input_wheel(input).x, -2);
    assert_int_equal(luc_input_wheel(input).y, 1);
}

TEST(a_finger_is_the_left_button_and_quick_taps_keep_their_places)
{
    mock_input *const screen = mock_add_input(&resistive);
    open_driver();
    for (int x = 250; x <= 500; x += 250) {
        mock_input_queue(screen, EV_KEY, BTN_TOUCH, 1);
        mock_input_send(screen, EV_ABS, ABS_X, x);
        mock_input_queue(screen, EV_ABS, ABS_X, 0);
        mock_input_send(screen, EV_KEY, BTN_TOUCH, 0);
    }
    for (int change = 0; change < 4; change++) {
        tick();
        assert_int_equal(is_touched(), change % 2 == 0);
        assert_mouse_at(change < 2 ? 160 : 320, 0);
    }
    set_key(screen, BTN_TOUCH, 1);
    assert_true(luc_key_pressed(input, LUC_KEY_MOUSE_LEFT));
    screen->unplugged = true;
    tick();
    assert_true(luc_key_released(input, LUC_KEY_MOUSE_LEFT));
}

typedef void (*changer)(mock_input *input, unsigned type, unsigned code, int32_t value);

/* An `id` of -1 lifts it. */
static void put_finger(changer change, mock_input *screen, int32_t slot, int32_t id, int32_t x)
{
    change(screen, EV_ABS, ABS_MT_SLOT, slot);
    if (id != screen->slots[slot][ABS_MT_TRACKING_ID])
        change(screen, EV_ABS, ABS_MT_TRACKING_ID, id);
    if (id >= 0)
        change(screen, EV_ABS, ABS_MT_POSITION_X, x);
    change(screen, EV_SYN, SYN_REPORT, 0);
    tick();
}

TEST(only_the_first_finger_counts)
{
    mock_input *const screen = mock_add_input(&capacitive);
    open_driver();
    put_finger(mock_input_queue, screen, 1, 7, 250);
    assert_true(is_touched());
    put_finger(mock_input_queue, screen, 0, 8, 900);
    assert_mouse_at(160, 0);
    put_finger(mock_input_queue, screen, 1, 7, 500);
    assert_mouse_at(320, 0);
    put_finger(mock_input_queue, screen, 1, -1, 0);
    put_finger(mock_input_queue, screen, 0, 8, 800);
    assert_false(is_touched());
    assert_mouse_at(320, 0);
    put_finger(mock_input_queue, screen, 0, -1, 0);
    put_finger(mock_input_queue, screen, 0, 9, 750);
    assert_true(is_touched());
    assert_mouse_at(480, 0);
}

TEST(fingers_are_asked_for_after_an_overflow)
{
    mock_input *const screen = mock_add_input(&capacitive);
    open_driver();
    put_finger(mock_input_change, screen, 0, 7, 250);
    overflow(screen);
    assert_true(is_touched());
    assert_mouse_at(160, 0);
    put_finger(mock_input_change, screen, 0, 8, 500);
    overflow(screen);
    assert_false(is_touched());
    tick();
    assert_true(is_touched());
    assert_mouse_at(320, 0);
    put_finger(mock_input_change, screen, 0, -1, 0);
    overflow(screen);
    assert_false(is_touched());
}

static void list_fingers(mock_input *screen, int32_t count)
{
    for (int32_t finger = 1; finger <= count; finger++) {
        mock_input_queue(screen, EV_ABS, ABS_MT_POSITION_X, 250 * finger);
        mock_input_queue(screen, EV_ABS, ABS_MT_POSITION_Y, 500);
        mock_input_queue(screen, EV_SYN, SYN_MT_REPORT, 0);
    }
    mock_input_send(screen, EV_SYN, SYN_MT_REPORT, 0);
    tick();
}

TEST(an_old_screen_lists_its_fingers)
{
    mock_input *const screen = mock_add_input(&(mock_model){"Old", .axes = {FINGERS}});
    open_driver();
    list_fingers(screen, 2);
    assert_true(is_touched());
    assert_mouse_at(160, 240);
    list_fingers(screen, 0);
    assert_false(is_touched());
    list_fingers(screen, 1);
    assert_true(is_touched());
    overflow(screen);
    assert_false(is_touched());
}

TEST(a_touchpad_moves_the_pointer_and_does_not_click)
{
    mock_input *const touchpad = mock_add_input(&(mock_model){
        "Touchpad", .keys = {{BTN_LEFT}, {BTN_TOOL_FINGER}, {BTN_TOUCH}, {BTN_TOOL_DOUBLETAP}},
        .axes = {{ABS_X, 0, 1280}, {ABS_Y, 0, 600}, FINGERS, SLOTS}});
    open_driver();
    mock_input_queue(touchpad, EV_ABS, ABS_X, 100);
    set_key(touchpad, BTN_TOUCH, 1);
    assert_mouse_at(320, 240);
    for (int32_t x = 101; x <= 120; x++)
        set_axis(touchpad, ABS_X, x);
    mock_input_queue(touchpad, EV_ABS, ABS_X, 900);
    set_key(touchpad, BTN_TOOL_DOUBLETAP, 1);
    assert_mouse_at(330, 240);
    assert_false(is_touched());
}

TEST(a_calibration_mends_a_panels_axes)
{
    static const struct {
        const char *text;
        luc_point wanted;
    } cases[] = {
        {"none", {160, 48}},
        {"swap", {64, 120}},
        {"Invert_X", {479, 48}},
        {"swap invert_y", {64, 359}},
        {"200,399, 0,199", {161, 241}},
        {"swap, 299, 100, 300, 900", {638, 0}},
    };
    mock_input *const screen = mock_add_input(&resistive);
    mock_input_change(screen, EV_ABS, ABS_X, 250);
    mock_input_change(screen, EV_ABS, ABS_Y, 100);
    for (size_t i = 0; i < LUC_COUNT_OF(cases); i++) {
        config.touch_calibration = cases[i].text;
        open_driver();
        set_key(screen, BTN_TOUCH, 1);
        set_key(screen, BTN_TOUCH, 0);
        assert_mouse_at(cases[i].wanted.x, cases[i].wanted.y);
    }
}

TEST(a_bad_calibration_is_explained)
{
    static const char *const cases[][2] = {
        {"flip", "'flip' is no part"}, {"1 2 3", "not 3"},
        {"1 2 3 4 5", "not 5"},        {"1 1 3 4", "the same reading"},
        {"0.5 1 0 1", "'0.5' is no"},  {"0 1 0 3000000000", "'3000000000'"},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(cases); i++) {
        luc_calibration calibration;
        luc_error error;
        assert_false(luc_calibration_parse(&calibration, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int run_pointer_tests(void)
{
    const struct CMUnitTest tests[] = {
        EVDEV_TEST(an_overflow_is_mended_by_asking_the_device),
        EVDEV_TEST(mice_move_and_tablets_point),
        EVDEV_TEST(a_finger_is_the_left_button_and_quick_taps_keep_their_places),
        EVDEV_TEST(only_the_first_finger_counts),
        EVDEV_TEST(fingers_are_asked_for_after_an_overflow),
        EVDEV_TEST(an_old_screen_lists_its_fingers),
        EVDEV_TEST(a_touchpad_moves_the_pointer_and_does_not_click),
        EVDEV_TEST(a_calibration_mends_a_panels_axes),
        EVDEV_TEST(a_bad_calibration_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
