#include "support/player.h"

#include <string.h>

static void feed_point(luc_event_type type, int32_t x, int32_t y)
{
    feed(&(luc_event){.type = type, .point = {x, y}});
}

/* In `script`, v is a press, ^ a release, ! a loss of focus, # of the display, and . a tick.
 * `expected` has a letter for each tick: P for pressed and held, H for only held, R for released
 * and - for none. */
static void assert_ticks(const char *script, const char *expected)
{
    start();
    char seen[64] = "";
    for (const char *step = script; *step; step++) {
        if (*step != '.') {
            const luc_event_type type = *step == '!'   ? LUC_EVENT_FOCUS_LOST
                                        : *step == '#' ? LUC_EVENT_HIDDEN
                                                       : LUC_EVENT_KEY;
            feed(&(luc_event){type, LUC_KEY_SPACE, .down = *step == 'v'});
            continue;
        }
        tick();
        seen[strlen(seen)] = "-H?PR???"[luc_key_held(input, LUC_KEY_SPACE) +
                                        2 * luc_key_pressed(input, LUC_KEY_SPACE) +
                                        4 * luc_key_released(input, LUC_KEY_SPACE)];
        assert_false(luc_key_held(input, LUC_KEY_A));
    }
    assert_string_equal(seen, expected);
}

TEST(a_long_press_is_pressed_held_and_released)
{
    assert_ticks(".v...^..", "-PHHR-");
}

TEST(nothing_shorter_than_a_tick_is_lost)
{
    assert_ticks("v^...", "PR-");
    assert_ticks("v^v^.....", "PRPR-");
    assert_ticks("v..^v...", "PHRPH");
    assert_ticks("v^.v...", "PRPH");
}

TEST(repeats_and_stray_releases_change_nothing)
{
    assert_ticks("^.vv.v.^^..", "-PHR-");
}

TEST(losing_focus_releases_keys_but_keeps_taps)
{
    assert_ticks("v.!..^.", "PR--");
    assert_ticks("v.#..^.", "PR--");
    assert_ticks("v!...", "PR-");
    assert_ticks("v^!...", "PR-");
}

TEST(a_flood_of_taps_is_cut_short_and_ends_in_the_true_state)
{
    assert_ticks("v^v^v^v^v^v^v^v^v^v^v^v^.................", "PRPRPRPRPRPRPRPR-");
    assert_ticks("v^v^v^v^v^v^v^v^v^v^v^v.................", "PRPRPRPRPRPRPRPHH");
}

TEST(unknown_keys_are_never_down)
{
    static const luc_key keys[] = {LUC_KEY_NONE, (luc_key)LUC_KEY_COUNT, (luc_key)-1};
    start();
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        feed(&(luc_event){LUC_EVENT_KEY, keys[i], .down = true});
        tick();
        assert_false(luc_key_held(input, keys[i]) || luc_key_pressed(input, keys[i]) ||
                     luc_key_released(input, keys[i]));
    }
}

TEST(the_pointer_moves_at_ticks_and_stays_in_the_frame)
{
    start();
    feed_point(LUC_EVENT_MOUSE_MOVE, INT32_MAX, -40);
    assert_int_equal(luc_input_mouse(input).x, 320);
    tick();
    assert_int_equal(luc_input_mouse(input).x, 639);
    assert_int_equal(luc_input_mouse(input).y, 200);

    feed_point(LUC_EVENT_MOUSE_AT, -5, 9000);
    feed_point(LUC_EVENT_MOUSE_MOVE, 3, -1);
    tick();
    assert_int_equal(luc_input_mouse(input).x, 3);
    assert_int_equal(luc_input_mouse(input).y, 478);
}

TEST(the_wheel_adds_up_over_one_tick)
{
    start();
    feed_point(LUC_EVENT_WHEEL, INT32_MAX, 2);
    feed_point(LUC_EVENT_WHEEL, 1, -5);
    tick();
    assert_int_equal(luc_input_wheel(input).x, INT32_MAX);
    assert_int_equal(luc_input_wheel(input).y, -3);
    tick();
    assert_int_equal(luc_input_wheel(input).y, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_press_is_pressed_held_and_released),
        cmocka_unit_test(nothing_shorter_than_a_tick_is_lost),
        cmocka_unit_test(repeats_and_stray_releases_change_nothing),
        cmocka_unit_test(losing_focus_releases_keys_but_keeps_taps),
        cmocka_unit_test(a_flood_of_taps_is_cut_short_and_ends_in_the_true_state),
        cmocka_unit_test(unknown_keys_are_never_down),
        cmocka_unit_test(the_pointer_moves_at_ticks_and_stays_in_the_frame),
        cmocka_unit_test(the_wheel_adds_up_over_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
