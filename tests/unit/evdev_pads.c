/* The evdev driver's pads: their layouts, their players and their mappings. */
#include "unit/evdev_test.h"

#include "base/numbers.h"
#include "devices/mock_pads.h"
#include "linux/evdev/survey.h"

#include <string.h>

static bool holds(const char *key)
{
    return luc_key_held(input, luc_key_find(key, NULL));
}

static void assert_percent(luc_key key, int32_t percent)
{
    assert_int_equal((luc_key_strength(input, key) * 100 + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE,
                     percent);
}

static mock_input *plug(const mock_model *model)
{
    mock_input *const pad = mock_add_input(model);
    tick();
    return pad;
}

static void unplug(mock_input *pad)
{
    mock_remove_input(pad);
    tick();
}

static void assert_button_is(mock_input *pad, unsigned code, const char *key)
{
    set_key(pad, code, 1);
    assert_true(holds(key));
    set_key(pad, code, 0);
    assert_false(holds(key));
}

TEST(buttons_and_a_hat_arrive)
{
    mock_input *const pad = mock_add_input(&xbox_pad);
    open_driver();
    set_key(pad, 0x130, 1);
    assert_true(luc_key_pressed(input, LUC_KEY_PAD_A) && luc_input_has_pad(input, 1));
    set_key(pad, 0x130, 0);
    assert_true(luc_key_released(input, LUC_KEY_PAD_A));
    set_axis(pad, ABS_HAT0X, -1);
    assert_int_equal(luc_input_any_key(input), LUC_KEY_PAD_LEFT);
    set_axis(pad, ABS_HAT0X, 1);
    assert_true(holds("pad_right") && !holds("pad_left"));
}

TEST(after_an_overflow_buttons_hats_and_axes_are_asked_for)
{
    mock_input *const pad = mock_add_input(&xbox_pad);
    open_driver();
    set_key(pad, BTN_SOUTH, 1);
    set_axis(pad, ABS_HAT0Y, 1);
    mock_input_change(pad, EV_KEY, BTN_SOUTH, 0);
    mock_input_change(pad, EV_ABS, ABS_HAT0Y, -1);
    mock_input_change(pad, EV_ABS, ABS_RZ, 255);
    overflow(pad);
    assert_true(luc_key_released(input, LUC_KEY_PAD_A));
    assert_true(holds("pad_up") && !holds("pad_down"));
    assert_percent(LUC_KEY_PAD_RIGHT_TRIGGER, 100);
}

TEST(a_stick_has_the_devices_flat_and_a_trigger_has_none)
{
    open_driver();
    mock_input *const pad = plug(&playstation_pad);
    set_axis(pad, ABS_X, 142);
    assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_LEFT_STICK_RIGHT), 0);
    set_axis(pad, ABS_X, 144);
    assert_percent(LUC_KEY_PAD_LEFT_STICK_RIGHT, 13);
    set_axis(pad, ABS_X, 0);
    assert_percent(LUC_KEY_PAD_LEFT_STICK_LEFT, 100);
    set_axis(pad, ABS_Z, 140);
    assert_percent(LUC_KEY_PAD_LEFT_TRIGGER, 55);
}

TEST(what_a_pad_holds_as_it_is_opened_does_not_count)
{
    mock_input *const pad = mock_add_input(&cheap_pad);
    mock_input_change(pad, EV_ABS, ABS_X, 0);
    mock_input_change(pad, EV_KEY, BTN_BASE4, 1);
    open_driver();
    set_key(pad, BTN_THUMB2, 1);
    assert_true(holds("pad_a") && !holds("pad_left") && !holds("pad_start"));
    set_key(pad, BTN_BASE4, 0);
    assert_button_is(pad, BTN_BASE4, "pad_start");
    set_axis(pad, ABS_X, 127);
    set_axis(pad, ABS_X, 0);
    assert_true(holds("pad_left"));
}

static luc_evdev_survey survey_of(const mock_model *model)
{
    luc_evdev_survey survey;
    mock_input *const device = mock_add_input(model);
    assert_true(luc_evdev_survey_device(&survey, "/dev/input/event1", config.pad_mappings));
    mock_remove_input(device);
    return survey;
}

static void assert_mapped(const mock_model *model, const char *fields)
{
    const luc_evdev_survey survey = survey_of(model);
    for (char field[32] = ","; *fields; fields += strspn(fields, " ")) {
        const size_t length = strcspn(fields, " ");
        stpcpy(mempcpy(field + 1, fields, length), ",");
        assert_contains(survey.mapping.text, field);
        fields += length;
    }
}

TEST(each_family_of_pads_gets_its_usual_layout)
{
    assert_mapped(&xbox_pad, "a:b0 b:b1 x:b2 y:b3 back:b6 start:b7 guide:b8 leftstick:b9 dpup:h0.1 "
                             "leftx:a0 lefttrigger:a2 rightx:a3 righty:a4 righttrigger:a5");
    assert_mapped(&playstation_pad,
                  "a:b0 b:b1 y:b2 x:b3 back:b8 start:b9 lefttrigger:a2 rightx:a3");
    assert_mapped(&cheap_pad, "a:b2 b:b1 x:b3 y:b0 back:b8 start:b9 dpleft:-a0 dpdown:+a1");
    assert_mapped(
        &(mock_model){
            "Numbered", .id = {BUS_USB, 1, 2}, .keys = {{BTN_SOUTH, BTN_MODE}},
            .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y), BYTE_AXIS(ABS_Z), BYTE_AXIS(ABS_RZ), HAT}},
        "a:b1 b:b2 x:b0 y:b3 start:b9 guide:b12 leftx:a0 rightx:a2 righty:a3 dpleft:h0.8");
    assert_mapped(
        &(mock_model){"Android", .id = {BUS_BLUETOOTH, 1, 2}, .keys = {{BTN_SOUTH, BTN_THUMBR}},
                      .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y), BYTE_AXIS(ABS_Z),
                               BYTE_AXIS(ABS_RZ), BYTE_AXIS(ABS_GAS), BYTE_AXIS(ABS_BRAKE), HAT}},
        "a:b0 b:b1 x:b3 y:b4 start:b11 rightx:a2 lefttrigger:a5 righttrigger:a4");
    assert_mapped(
        &(mock_model){"Stick", .keys = {{BTN_TRIGGER, BTN_BASE6}},
                      .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y), BYTE_AXIS(ABS_THROTTLE)}},
        "a:b0 b:b1 leftx:a0 lefty:a1");
}

TEST(other_devices_are_not_pads)
{
    static const mock_model others[] = {
        {"Motion", .properties = 1 << INPUT_PROP_ACCELEROMETER, .keys = {{BTN_TRIGGER}},
         .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y)}},
        {"Tilt", .id = {BUS_HOST}, .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y), BYTE_AXIS(ABS_Z)}},
        {"Mouse", .has_wheels = true, .keys = {{BTN_LEFT, BTN_BASE}}},
        {"Keyboard", .keys = {{KEY_ESC, BTN_9}}},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(others); i++)
        assert_null(survey_of(&others[i]).mapping_origin);
}

TEST(a_mapping_has_halves_inversion_and_hats)
{
    config.pad_mappings =
        "030000005e0400008e02000000000000,Odd,a:b1,b:-a0,x:h0.9,leftx:a1~,-lefty:b2,+lefty:h0.4,"
        "lefttrigger:+a3,righttrigger:-a3,+rightx:a5,y:b99,dpup:a4\n";
    open_driver();
    mock_input *const pad = plug(&xbox_pad);
    assert_button_is(pad, BTN_EAST, "pad_a");
    assert_button_is(pad, BTN_X, "pad_left_stick_up");
    set_key(pad, BTN_SOUTH, 1);
    set_axis(pad, ABS_X, -16000);
    assert_int_equal(luc_input_any_key(input), LUC_KEY_NONE);
    set_axis(pad, ABS_X, -17000);
    assert_true(holds("pad_b") && !holds("pad_up") && !holds("pad_a"));
    set_axis(pad, ABS_Y, 16384);
    assert_percent(LUC_KEY_PAD_LEFT_STICK_LEFT, 50);
    set_axis(pad, ABS_RX, -8192);
    assert_percent(LUC_KEY_PAD_LEFT_TRIGGER, 0);
    assert_percent(LUC_KEY_PAD_RIGHT_TRIGGER, 25);
    set_axis(pad, ABS_RZ, 51);
    assert_percent(LUC_KEY_PAD_RIGHT_STICK_RIGHT, 20);
    set_axis(pad, ABS_HAT0X, -1);
    set_axis(pad, ABS_HAT0Y, 1);
    assert_true(holds("pad_x") && holds("pad_left_stick_down"));
}

TEST(pads_get_their_old_numbers_back)
{
    mock_model twin = cheap_pad;
    twin.socket = "usb-1.2";
    open_driver();
    mock_input *const pads[] = {plug(&xbox_pad), plug(&cheap_pad), plug(&twin)};
    set_key(pads[1], BTN_THUMB2, 1);
    assert_true(holds("pad2_a") && holds("pad_a") && !holds("pad1_a"));
    for (size_t i = 0; i < LUC_COUNT_OF(pads); i++)
        unplug(pads[i]);
    assert_false(holds("pad2_a"));

    assert_button_is(plug(&twin), BTN_THUMB2, "pad3_a");
    assert_true(luc_input_has_pad(input, 3) && luc_input_pad_count(input) == 1);
    twin.socket = "usb-1.4";
    assert_button_is(plug(&twin), BTN_THUMB2, "pad2_a");
    assert_button_is(plug(&playstation_pad), BTN_SOUTH, "pad1_a");
}

TEST(a_pad_may_be_changed_for_another_within_a_tick)
{
    open_driver();
    mock_input *const first = plug(&xbox_pad);
    set_key(first, BTN_EAST, 1);
    mock_remove_input(first);
    first->unplugged = false; /* It goes between being read and the look at the folder. */
    assert_button_is(plug(&cheap_pad), BTN_THUMB2, "pad1_a");
    assert_false(holds("pad_b"));
    assert_int_equal(luc_input_pad_count(input), 1);
}

TEST(one_pad_too_many_gets_a_warning)
{
    open_driver();
    for (int i = 0; i <= LUC_MAX_PADS; i++)
        plug(&xbox_pad);
    assert_int_equal(luc_input_pad_count(input), LUC_MAX_PADS);
    assert_contains(warnings, "there are 8 already");
}

static mock_input *wire_button(uint16_t code)
{
    return plug(&(mock_model){"button@5", .id = {BUS_HOST, 1, 1, 0x100}, .keys = {{code}}});
}

TEST(gpio_buttons_and_a_stick_make_one_pad)
{
    config.pad_mappings = "19000000010000000100000000010000,Some handheld,b:b0\n";
    open_driver();
    mock_input *const south = wire_button(BTN_SOUTH);
    mock_input *const left = wire_button(BTN_DPAD_LEFT);
    assert_button_is(wire_button(BTN_START), BTN_START, "pad1_start");
    set_axis(plug(&(mock_model){"adc-joystick", .id = {BUS_HOST},
                                .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y)}}),
             ABS_Y, 255);
    set_key(south, BTN_SOUTH, 1);
    set_key(left, BTN_DPAD_LEFT, 1);
    assert_true(holds("pad1_a") && holds("pad1_left") && holds("pad1_left_stick_down"));
    unplug(left);
    assert_true(holds("pad1_a") && !holds("pad1_left") && luc_input_pad_count(input) == 1);
    assert_button_is(wire_button(BTN_SOUTH), BTN_SOUTH, "pad2_a");
}

TEST(a_pad_is_not_heard_on_another_terminal_but_its_plugging_is)
{
    open_driver();
    mock_input *const pad = plug(&xbox_pad);
    set_axis(pad, ABS_X, 32767);
    mock_switch_vt(2);
    set_key(pad, BTN_SOUTH, 1);
    assert_false(pad->grabbed || holds("pad_a") || holds("pad_left_stick_right"));
    set_key(pad, BTN_SOUTH, 0);
    plug(&cheap_pad);
    mock_switch_vt(1);
    tick();
    assert_true(holds("pad_left_stick_right") && luc_input_has_pad(input, 2));
}

int run_pad_tests(void)
{
    const struct CMUnitTest tests[] = {
        EVDEV_TEST(buttons_and_a_hat_arrive),
        EVDEV_TEST(after_an_overflow_buttons_hats_and_axes_are_asked_for),
        EVDEV_TEST(a_stick_has_the_devices_flat_and_a_trigger_has_none),
        EVDEV_TEST(what_a_pad_holds_as_it_is_opened_does_not_count),
        EVDEV_TEST(each_family_of_pads_gets_its_usual_layout),
        EVDEV_TEST(other_devices_are_not_pads),
        EVDEV_TEST(a_mapping_has_halves_inversion_and_hats),
        EVDEV_TEST(pads_get_their_old_numbers_back),
        EVDEV_TEST(a_pad_may_be_changed_for_another_within_a_tick),
        EVDEV_TEST(one_pad_too_many_gets_a_warning),
        EVDEV_TEST(gpio_buttons_and_a_stick_make_one_pad),
        EVDEV_TEST(a_pad_is_not_heard_on_another_terminal_but_its_plugging_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
