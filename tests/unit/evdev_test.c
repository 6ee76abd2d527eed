#include "devices/mock_linux.h"
#include "drivers.h"
#include "input/controls.h"
#include "linux/keymap.h"

static const luc_input_config config = {.size = {640, 480}};

static mock_linux *machine;
static mock_input *keyboard;
static luc_context *ctx;
static void *driver;
static luc_controls controls;
static const luc_input *const input = &controls.whole;

static int set_up(void **state)
{
    (void)state;
    machine = mock_linux_reset();
    keyboard = mock_add_input(MOCK_KEYBOARD);
    ctx = test_context(LUC_CPU_AUTO);
    driver = NULL;
    luc_controls_init(&controls, config.size, 60);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    if (driver)
        luc_input_evdev.close(driver);
    luc_context_destroy(ctx);
    return 0;
}

static void open_driver(void)
{
    driver = luc_input_evdev.open(ctx, &config, NULL);
    assert_non_null(driver);
}

static void feed(void *user, const luc_event *event)
{
    luc_collector_feed(user, event);
}

static void tick(void)
{
    luc_input_evdev.poll(driver, &(luc_event_sink){feed, &controls.collector});
    luc_controls_begin_tick(&controls);
}

static void set_key(mock_input *device, unsigned code, int32_t value)
{
    mock_input_send(device, EV_KEY, code, value);
    tick();
}

static void assert_mouse_at(int32_t x, int32_t y)
{
    assert_int_equal(luc_input_mouse(input).x, x);
    assert_int_equal(luc_input_mouse(input).y, y);
}

TEST(no_two_codes_share_a_key)
{
    bool seen[LUC_KEY_COUNT] = {false};
    for (unsigned code = 0; code <= UINT16_MAX; code++) {
        const luc_key key = luc_key_from_evdev(code);
        assert_true(key == LUC_KEY_NONE || !seen[key]);
        seen[key] = true;
    }
    const luc_key unnamed = LUC_KEY_BACKSLASH + 1;
    for (luc_key key = LUC_KEY_A; key <= LUC_KEY_F24; key++)
        assert_true(seen[key] || key == unnamed);
}

TEST(keys_arrive_and_repeats_do_not)
{
    open_driver();
    set_key(keyboard, KEY_W, 1);
    assert_true(luc_input_pressed(input, LUC_KEY_W));
    set_key(keyboard, KEY_W, 2);
    assert_true(luc_input_held(input, LUC_KEY_W) && !luc_input_pressed(input, LUC_KEY_W));
    set_key(keyboard, KEY_W, 0);
    assert_true(luc_input_released(input, LUC_KEY_W));
}

static void tap(unsigned code)
{
    mock_input_send(keyboard, EV_KEY, code, 1);
    mock_input_send(keyboard, EV_KEY, code, 0);
}

static void tap_with(unsigned modifier, unsigned code)
{
    mock_input_send(keyboard, EV_KEY, modifier, 1);
    tap(code);
    mock_input_send(keyboard, EV_KEY, modifier, 0);
}

static void assert_typed(const char *text)
{
    tick();
    assert_string_equal(luc_input_text(input), text);
}

TEST(with_no_keymap_to_ask_the_layout_is_us)
{
    open_driver();
    tap(KEY_Q);
    tap_with(KEY_RIGHTSHIFT, KEY_APOSTROPHE);
    tap_with(KEY_LEFTALT, KEY_Q);
    tap(KEY_CAPSLOCK);
    tap(KEY_M);
    tap(KEY_1);
    tap_with(KEY_LEFTSHIFT, KEY_M);
    tap(KEY_SPACE);
    tap(KEY_KP0);
    tap(KEY_F1);
    assert_typed("q\"M1m 0");
    set_key(keyboard, KEY_SLASH, 1);
    mock_input_send(keyboard, EV_KEY, KEY_SLASH, 2);
    mock_input_send(keyboard, EV_KEY, KEY_SLASH, 0);
    assert_typed("/");
}

static void load_spanish_keymap(void)
{
    enum {
        ALTGR = 1 << KG_ALTGR,
        CAPS = 1 << KG_CTRLL
    };
    machine->has_keymap = true;
    machine->keymap[0][KEY_LEFTSHIFT] = K_SHIFT;
    machine->keymap[0][KEY_RIGHTALT] = K_ALTGR;
    machine->keymap[0][KEY_CAPSLOCK] = machine->keymap[CAPS][KEY_CAPSLOCK] = K_CTRLLLOCK;
    machine->keymap[0][KEY_SEMICOLON] = K(KT_LETTER, 0xF1);
    machine->keymap[1][KEY_SEMICOLON] = machine->keymap[CAPS][KEY_SEMICOLON] = K(KT_LETTER, 0xD1);
    machine->keymap[0][KEY_E] = K(KT_LETTER, 'e');
    machine->keymap[ALTGR][KEY_E] = 0x20AC ^ 0xF000;
    machine->keymap[0][KEY_APOSTROPHE] = K_DACUTE;
    machine->keymap[0][KEY_SPACE] = ' ';
    machine->keymap[0][KEY_KP5] = K_P5;
    machine->accents.kbdiacruc[machine->accents.kb_cnt++] = (struct kbdiacruc){'\'', 'e', 0xE9};
}

TEST(text_follows_the_consoles_keymap)
{
    load_spanish_keymap();
    open_driver();
    tap(KEY_SEMICOLON);
    tap_with(KEY_LEFTSHIFT, KEY_SEMICOLON);
    tap_with(KEY_RIGHTALT, KEY_E);
    tap(KEY_CAPSLOCK);
    tap(KEY_SEMICOLON);
    tap(KEY_CAPSLOCK);
    tap(KEY_KP5);
    assert_typed("ñÑ€Ñ5");
}

TEST(a_dead_key_waits_for_its_letter)
{
    static const unsigned next[] = {KEY_E, KEY_SPACE, KEY_APOSTROPHE, KEY_SEMICOLON};
    load_spanish_keymap();
    open_driver();
    for (size_t i = 0; i < sizeof next / sizeof next[0]; i++) {
        tap(KEY_APOSTROPHE);
        tap(next[i]);
    }
    tap(KEY_APOSTROPHE);
    assert_typed("é'''ñ");
    luc_input_evdev.set_typing(driver, true);
    tap(KEY_E);
    assert_typed("e");
}

TEST(an_overflow_is_mended_by_asking_the_device)
{
    mock_input *const tablet = mock_add_input(MOCK_TABLET);
    open_driver();
    set_key(tablet, BTN_LEFT, 1);
    assert_true(luc_input_held(input, LUC_KEY_MOUSE_LEFT));

    mock_input_change(tablet, EV_KEY, BTN_LEFT, 0);
    mock_input_change(tablet, EV_KEY, BTN_RIGHT, 1);
    mock_input_change(tablet, EV_ABS, ABS_X, 250);
    mock_input_send(tablet, EV_SYN, SYN_DROPPED, 0);
    tick();
    assert_true(luc_input_released(input, LUC_KEY_MOUSE_LEFT));
    assert_true(luc_input_pressed(input, LUC_KEY_MOUSE_RIGHT));
    assert_mouse_at(160, 0);
    set_key(tablet, BTN_RIGHT, 0);
    assert_true(luc_input_released(input, LUC_KEY_MOUSE_RIGHT));
}

TEST(mice_move_and_tablets_point)
{
    mock_input *const mouse = mock_add_input(MOCK_MOUSE);
    mock_input *const tablet = mock_add_input(MOCK_TABLET);
    open_driver();
    mock_input_send(tablet, EV_ABS, ABS_X, 999);
    mock_input_send(tablet, EV_ABS, ABS_Y, 500);
    tick();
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
    mock_input *const screen = mock_add_input(MOCK_TOUCH_SCREEN);
    open_driver();
    for (int x = 250; x <= 500; x += 250) {
        mock_input_send(screen, EV_ABS, ABS_X, x);
        mock_input_send(screen, EV_KEY, BTN_TOUCH, 1);
        mock_input_send(screen, EV_KEY, BTN_TOUCH, 0);
    }
    for (int change = 0; change < 4; change++) {
        tick();
        assert_int_equal(luc_input_held(input, LUC_KEY_MOUSE_LEFT), change % 2 == 0);
        assert_mouse_at(change < 2 ? 160 : 320, 0);
    }
    set_key(screen, BTN_TOUCH, 1);
    assert_true(luc_input_pressed(input, LUC_KEY_MOUSE_LEFT));
    screen->unplugged = true;
    tick();
    assert_true(luc_input_released(input, LUC_KEY_MOUSE_LEFT));
}

TEST(a_key_is_held_until_every_keyboard_lets_go_or_is_unplugged)
{
    mock_input *const second = mock_add_input(MOCK_KEYBOARD);
    open_driver();
    set_key(keyboard, KEY_UP, 1);
    set_key(second, KEY_UP, 1);
    set_key(keyboard, KEY_UP, 0);
    assert_true(luc_input_held(input, LUC_KEY_UP));
    second->unplugged = true;
    tick();
    assert_true(luc_input_released(input, LUC_KEY_UP));
    mock_input_send(keyboard, EV_KEY, KEY_UP, 1);
    set_key(keyboard, KEY_UP, 0);
    assert_true(luc_input_pressed(input, LUC_KEY_UP));
}

TEST(the_grab_waits_for_the_enter_that_started_the_game)
{
    const mock_input *const power = mock_add_input(MOCK_POWER_BUTTON);
    mock_input_change(keyboard, EV_KEY, KEY_ENTER, 1);
    open_driver();
    set_key(keyboard, KEY_ENTER, 2);
    assert_false(keyboard->grabbed || luc_input_held(input, LUC_KEY_ENTER));
    set_key(keyboard, KEY_ENTER, 0);
    assert_true(keyboard->grabbed);
    assert_false(power->grabbed);
}

TEST(ctrl_alt_f2_switches_and_keys_then_belong_to_the_other_terminal)
{
    static const unsigned chord[] = {KEY_LEFTCTRL, KEY_LEFTALT, KEY_F2};
    open_driver();
    for (size_t i = 0; i < 3; i++)
        set_key(keyboard, chord[i], 1);
    assert_int_equal(machine->active_vt, 2);
    assert_false(luc_input_held(input, LUC_KEY_F2));
    tick();
    assert_true(luc_input_released(input, LUC_KEY_LEFT_CTRL));
    for (size_t i = 0; i < 3; i++) {
        assert_true(keyboard->grabbed);
        set_key(keyboard, chord[i], 0);
    }
    assert_false(keyboard->grabbed);

    mock_input_send(keyboard, EV_KEY, KEY_ESC, 1);
    mock_input_send(keyboard, EV_KEY, KEY_ESC, 0);
    mock_switch_vt(1);
    tick();
    assert_false(luc_input_held(input, LUC_KEY_ESCAPE));
    assert_true(keyboard->grabbed);
}

TEST(errors_say_what_to_do)
{
    luc_error error;
    machine->denies_access = true;
    assert_null(luc_input_evdev.open(ctx, &config, &error));
    assert_contains(error.remedy, "adduser $USER input");
    machine = mock_linux_reset();
    mock_add_input(MOCK_POWER_BUTTON);
    assert_null(luc_input_evdev.open(ctx, &config, &error));
    assert_contains(error.message, "no keyboard or mouse");
}

static bool open_and_close(luc_context *failing, void *user, luc_error *err)
{
    (void)user;
    void *const opened = luc_input_evdev.open(failing, &config, err);
    if (opened)
        luc_input_evdev.close(opened);
    return opened != NULL;
}

TEST(running_out_of_memory_is_reported)
{
    test_each_allocation_failing(NULL, open_and_close, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_two_codes_share_a_key, set_up, tear_down),
        cmocka_unit_test_setup_teardown(keys_arrive_and_repeats_do_not, set_up, tear_down),
        cmocka_unit_test_setup_teardown(with_no_keymap_to_ask_the_layout_is_us, set_up, tear_down),
        cmocka_unit_test_setup_teardown(text_follows_the_consoles_keymap, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_dead_key_waits_for_its_letter, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_overflow_is_mended_by_asking_the_device, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(mice_move_and_tablets_point, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_finger_is_the_left_button_and_quick_taps_keep_their_places, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_key_is_held_until_every_keyboard_lets_go_or_is_unplugged,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_grab_waits_for_the_enter_that_started_the_game, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            ctrl_alt_f2_switches_and_keys_then_belong_to_the_other_terminal, set_up, tear_down),
        cmocka_unit_test_setup_teardown(errors_say_what_to_do, set_up, tear_down),
        cmocka_unit_test_setup_teardown(running_out_of_memory_is_reported, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
