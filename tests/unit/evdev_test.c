/* The evdev driver on mock devices: keyboards, plugging and grabbing. */
#include "unit/evdev_test.h"

#include "drivers.h"
#include "linux/evdev/key_codes.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const mock_model power_button = {"Power", .keys = {{KEY_POWER}}};

mock_linux *machine;
luc_input_config config;
const luc_input *input;
char warnings[WARNING_BYTES];

static mock_input *keyboard;
static luc_context *ctx;
static void *driver;
static luc_controls controls;
static bool is_asked_to_quit;

static void note_warning(void *user, luc_log_level level, const char *message)
{
    (void)user;
    if (level == LUC_LOG_WARNING)
        snprintf(warnings + strlen(warnings), sizeof warnings - strlen(warnings), "%s\n", message);
}

int set_up(void **state)
{
    (void)state;
    machine = mock_linux_reset();
    keyboard = mock_add_input(&mock_keyboard);
    ctx = luc_context_create(&(luc_context_desc){.logger = {note_warning}}, NULL);
    driver = NULL;
    is_asked_to_quit = false;
    warnings[0] = '\0';
    config = (luc_input_config){.size = {640, 480}};
    luc_controls_init(&controls, config.size, 60);
    input = &controls.whole;
    return 0;
}

int tear_down(void **state)
{
    (void)state;
    if (driver)
        luc_input_evdev.close(driver);
    luc_context_destroy(ctx);
    return 0;
}

void open_driver(void)
{
    if (driver)
        luc_input_evdev.close(driver);
    driver = luc_input_evdev.open(ctx, &config, NULL);
    assert_non_null(driver);
}

/* The frame fills the display. */
static void feed(void *user, const luc_event *event)
{
    const luc_point touch = event->point;
    const luc_event located = {LUC_EVENT_MOUSE_AT,
                               .point = {touch.x * 640 >> 16, touch.y * 480 >> 16}};
    is_asked_to_quit |= event->type == LUC_EVENT_QUIT;
    luc_collector_feed(user, event->type == LUC_EVENT_TOUCH_AT ? &located : event);
}

void tick(void)
{
    luc_input_evdev.poll(driver, &(luc_event_sink){feed, &controls.collector});
    luc_controls_begin_tick(&controls);
}

void set_key(mock_input *device, unsigned code, int32_t value)
{
    mock_input_send(device, EV_KEY, code, value);
    tick();
}

void set_axis(mock_input *device, unsigned code, int32_t value)
{
    mock_input_send(device, EV_ABS, code, value);
    tick();
}

void overflow(mock_input *device)
{
    mock_input_send(device, EV_SYN, SYN_DROPPED, 0);
    tick();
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
    assert_true(luc_key_pressed(input, LUC_KEY_W));
    set_key(keyboard, KEY_W, 2);
    assert_true(luc_key_held(input, LUC_KEY_W) && !luc_key_pressed(input, LUC_KEY_W));
    set_key(keyboard, KEY_W, 0);
    assert_true(luc_key_released(input, LUC_KEY_W));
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

TEST(ctrl_c_quits_where_dvorak_has_the_letter)
{
    machine->has_keymap = true;
    machine->keymap[0][KEY_LEFTCTRL] = K_CTRL;
    machine->keymap[0][KEY_I] = K(KT_LETTER, 'c');
    machine->keymap[1 << KG_CTRL][KEY_I] = K(KT_LATIN, 3);
    open_driver();
    tap(KEY_I);
    assert_typed("c");
    assert_false(is_asked_to_quit);
    tap_with(KEY_LEFTCTRL, KEY_I);
    assert_typed("");
    assert_true(is_asked_to_quit);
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

TEST(a_key_is_held_until_every_keyboard_lets_go_or_is_unplugged)
{
    mock_input *const second = mock_add_input(&mock_keyboard);
    open_driver();
    set_key(keyboard, KEY_UP, 1);
    set_key(second, KEY_UP, 1);
    set_key(keyboard, KEY_UP, 0);
    assert_true(luc_key_held(input, LUC_KEY_UP));
    second->unplugged = true;
    tick();
    assert_true(luc_key_released(input, LUC_KEY_UP));
    mock_input_send(keyboard, EV_KEY, KEY_UP, 1);
    set_key(keyboard, KEY_UP, 0);
    assert_true(luc_key_pressed(input, LUC_KEY_UP));
}

TEST(the_grab_waits_for_the_enter_that_started_the_game)
{
    const mock_input *const power = mock_add_input(&power_button);
    mock_input_change(keyboard, EV_KEY, KEY_ENTER, 1);
    open_driver();
    set_key(keyboard, KEY_ENTER, 2);
    assert_false(keyboard->grabbed || luc_key_held(input, LUC_KEY_ENTER));
    set_key(keyboard, KEY_ENTER, 0);
    assert_true(keyboard->grabbed);
    assert_false(power->grabbed);
}

TEST(a_keyboard_is_grabbed_once_another_program_lets_go)
{
    keyboard->is_grabbed_elsewhere = true;
    open_driver();
    tick();
    keyboard->is_grabbed_elsewhere = false;
    tick();
    assert_true(keyboard->grabbed);
}

TEST(libevdev_prints_nothing_of_a_faulty_device)
{
    mock_input *const screen =
        mock_add_input(&(mock_model){"Screen", .properties = 1 << INPUT_PROP_DIRECT,
                                     .axes = {{ABS_MT_SLOT, 0, MOCK_SLOT_COUNT - 1},
                                              {ABS_MT_TRACKING_ID, 0, 65535},
                                              {ABS_MT_POSITION_X, 0, 99},
                                              {ABS_MT_POSITION_Y, 0, 99}}});
    open_driver();
    mock_input_send(screen, EV_ABS, ABS_MT_TRACKING_ID, 1);
    mock_input_send(screen, EV_ABS, ABS_MT_TRACKING_ID, 2); /* The first finger never left. */
    const int printed = memfd_create("printed", 0), found = dup(STDERR_FILENO);
    dup2(printed, STDERR_FILENO);
    tick();
    dup2(found, STDERR_FILENO);
    assert_true(luc_key_held(input, LUC_KEY_MOUSE_LEFT));
    assert_int_equal(lseek(printed, 0, SEEK_END), 0);
    close(printed);
    close(found);
}

TEST(ctrl_alt_f2_switches_and_keys_then_belong_to_the_other_terminal)
{
    static const unsigned chord[] = {KEY_LEFTCTRL, KEY_LEFTALT, KEY_F2};
    open_driver();
    for (size_t i = 0; i < 3; i++)
        set_key(keyboard, chord[i], 1);
    assert_int_equal(machine->active_vt, 2);
    assert_false(luc_key_held(input, LUC_KEY_F2));
    tick();
    assert_true(luc_key_released(input, LUC_KEY_LEFT_CTRL));
    for (size_t i = 0; i < 3; i++) {
        assert_true(keyboard->grabbed);
        set_key(keyboard, chord[i], 0);
    }
    assert_false(keyboard->grabbed);

    mock_input_send(keyboard, EV_KEY, KEY_ESC, 1);
    mock_input_send(keyboard, EV_KEY, KEY_ESC, 0);
    mock_switch_vt(1);
    tick();
    assert_false(luc_key_held(input, LUC_KEY_ESCAPE));
    assert_true(keyboard->grabbed);
}

TEST(a_keyboard_that_is_plugged_in_later_types_in_the_keymap)
{
    mock_remove_input(keyboard);
    load_spanish_keymap();
    open_driver();
    tick();
    /* /dev/input comes and goes with it. */
    for (int round = 0; round < 2; round++) {
        keyboard = mock_add_input(&mock_keyboard);
        tick();
        assert_true(keyboard->grabbed);
        tap(KEY_SEMICOLON);
        assert_typed("ñ");
        set_key(keyboard, KEY_LEFTSHIFT, 1);
        mock_remove_input(keyboard);
        tick();
        assert_true(luc_key_released(input, LUC_KEY_LEFT_SHIFT));
    }
    assert_string_equal(warnings, "");
}

TEST(a_keyboard_that_is_plugged_in_while_hidden_is_left_to_the_other_terminal)
{
    open_driver();
    mock_switch_vt(2);
    const mock_input *const second = mock_add_input(&mock_keyboard);
    tick();
    assert_false(keyboard->grabbed || second->grabbed);
    mock_switch_vt(1);
    tick();
    assert_true(keyboard->grabbed && second->grabbed);
}

TEST(a_device_is_taken_up_once_it_may_be_read)
{
    keyboard->is_denied = true;
    open_driver();
    assert_contains(warnings, "adduser $USER input");
    mock_input *const late = mock_add_input(&mock_keyboard);
    late->is_denied = true;
    tick();
    assert_false(late->grabbed);
    mock_allow_input(late);
    tick();
    set_key(late, KEY_W, 1);
    assert_true(luc_key_pressed(input, LUC_KEY_W));
    set_key(late, KEY_W, 0);
}

TEST(a_gpio_button_may_send_any_key)
{
    mock_input *const button = mock_add_input(
        &(mock_model){"button@11", .id = {BUS_HOST, 1, 1, 0x100}, .keys = {{KEY_LEFTCTRL}}});
    open_driver();
    set_key(button, KEY_LEFTCTRL, 1);
    assert_true(button->grabbed && luc_key_pressed(input, LUC_KEY_LEFT_CTRL));
    assert_int_equal(luc_input_pad_count(input), 0);
    mock_input_change(button, EV_KEY, KEY_LEFTCTRL, 0);
    overflow(button);
    assert_true(luc_key_released(input, LUC_KEY_LEFT_CTRL));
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
    mock_add_input(&(mock_model){"Pad", .keys = {{BTN_SOUTH, BTN_EAST}}});
    test_each_allocation_failing(NULL, open_and_close, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EVDEV_TEST(no_two_codes_share_a_key),
        EVDEV_TEST(keys_arrive_and_repeats_do_not),
        EVDEV_TEST(with_no_keymap_to_ask_the_layout_is_us),
        EVDEV_TEST(text_follows_the_consoles_keymap),
        EVDEV_TEST(ctrl_c_quits_where_dvorak_has_the_letter),
        EVDEV_TEST(a_dead_key_waits_for_its_letter),
        EVDEV_TEST(a_key_is_held_until_every_keyboard_lets_go_or_is_unplugged),
        EVDEV_TEST(the_grab_waits_for_the_enter_that_started_the_game),
        EVDEV_TEST(a_keyboard_is_grabbed_once_another_program_lets_go),
        EVDEV_TEST(libevdev_prints_nothing_of_a_faulty_device),
        EVDEV_TEST(ctrl_alt_f2_switches_and_keys_then_belong_to_the_other_terminal),
        EVDEV_TEST(a_keyboard_that_is_plugged_in_later_types_in_the_keymap),
        EVDEV_TEST(a_keyboard_that_is_plugged_in_while_hidden_is_left_to_the_other_terminal),
        EVDEV_TEST(a_device_is_taken_up_once_it_may_be_read),
        EVDEV_TEST(a_gpio_button_may_send_any_key),
        EVDEV_TEST(running_out_of_memory_is_reported),
    };
    int failures =
        cmocka_run_group_tests(tests, NULL, NULL) + run_pad_tests() + run_pointer_tests();
#if LUC_HAVE_SDL2
    failures += run_sdl_tests();
#endif
    return failures;
}
