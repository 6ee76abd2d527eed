#include "base/numbers.h"
#include "base/stash.h"
#include "support/player.h"

static void notify(luc_event_type type, uint8_t pad)
{
    feed(&(luc_event){.type = type, .pad = pad});
}

static void set_button(uint8_t pad, luc_key key, bool down)
{
    feed(&(luc_event){LUC_EVENT_KEY, key, down, .pad = pad});
}

static luc_fixed across_at(int16_t x, int16_t y)
{
    push_left_stick(x, y);
    tick();
    return luc_action_axis(input, LUC_ACTION_LEFT, LUC_ACTION_RIGHT);
}

TEST(a_stick_grows_from_the_edge_of_its_dead_zone_to_one)
{
    start();
    assert_int_equal(across_at(6553, 0), 0);
    assert_int_equal(across_at(4500, -4500), 0);
    assert_in_range(across_at(6600, 0), 1, LUC_FIXED(0.01));
    assert_int_equal(across_at(19660, 0), LUC_FIXED(0.5));
    assert_int_equal(across_at(INT16_MAX, 0), LUC_FIXED_ONE);
    assert_int_equal(across_at(INT16_MIN, 0), -LUC_FIXED_ONE);
    /* The corner of a square gate is no faster than a side. */
    assert_in_range(-across_at(INT16_MIN, INT16_MIN), LUC_FIXED(0.707), LUC_FIXED(0.708));
    assert_true(luc_action_held(input, LUC_ACTION_UP) && !luc_action_held(input, LUC_ACTION_DOWN));
    /* A slight lean is kept, which a dead zone for each axis would lose. */
    assert_in_range(across_at(3000, 32000), LUC_FIXED(0.08), LUC_FIXED(0.1));
    assert_false(luc_action_held(input, LUC_ACTION_RIGHT));
}

TEST(strength_stays_in_range_and_grows_with_any_dead_zone)
{
    start();
    for (int32_t percent = 0; percent <= 90; percent += 45) {
        controls.collector.pads.dead_zone_percent = percent;
        luc_fixed before = -LUC_FIXED_ONE;
        for (int32_t x = INT16_MIN; x <= INT16_MAX; x += 257) {
            const luc_fixed now = across_at((int16_t)x, 0);
            assert_true(now >= before);
            before = now;
        }
        assert_int_equal(before, LUC_FIXED_ONE);
        assert_int_equal(across_at(0, 0), 0);
    }
}

TEST(a_trembling_stick_presses_once)
{
    start();
    int presses = 0;
    for (int i = 0; i < 20; i++) {
        across_at(i % 2 ? 17500 : 16500, 0);
        presses += luc_action_pressed(input, LUC_ACTION_RIGHT);
    }
    assert_int_equal(presses, 1);
    across_at(14000, 0);
    assert_true(luc_action_released(input, LUC_ACTION_RIGHT));
}

TEST(a_trigger_has_a_smaller_dead_zone)
{
    static const struct {
        int16_t position;
        luc_fixed strength;
    } steps[] = {{-9000, 0}, {1600, 0}, {17203, LUC_FIXED(0.5) + 1}, {INT16_MAX, LUC_FIXED_ONE}};
    start();
    for (size_t i = 0; i < LUC_COUNT_OF(steps); i++) {
        feed(&(luc_event){LUC_EVENT_PAD_AXIS, LUC_KEY_PAD_RIGHT_TRIGGER,
                          .position = steps[i].position});
        tick();
        assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_RIGHT_TRIGGER), steps[i].strength);
        assert_int_equal(luc_key_held(input, LUC_KEY_PAD_RIGHT_TRIGGER), steps[i].strength > 0);
        assert_int_equal(luc_key_strength(input, LUC_KEY_PAD_LEFT_TRIGGER), 0);
    }
}

TEST(a_button_is_held_while_any_pad_holds_it)
{
    start();
    notify(LUC_EVENT_PAD_ADDED, 0);
    notify(LUC_EVENT_PAD_ADDED, 7);
    set_button(0, LUC_KEY_PAD_A, true);
    set_button(7, LUC_KEY_PAD_A, true);
    push_left_stick(INT16_MAX, 0);
    tick();
    assert_int_equal(luc_input_pad_count(input), 2);
    notify(LUC_EVENT_PAD_REMOVED, 0);
    tick();
    assert_int_equal(luc_input_pad_count(input), 1);
    assert_true(luc_action_held(input, LUC_ACTION_A));
    assert_true(luc_action_released(input, LUC_ACTION_RIGHT));
    notify(LUC_EVENT_PAD_REMOVED, 7);
    tick();
    assert_true(luc_action_released(input, LUC_ACTION_A));
}

TEST(losing_focus_centres_the_sticks_but_keeps_the_pads)
{
    start();
    notify(LUC_EVENT_PAD_ADDED, 0);
    set_button(0, LUC_KEY_PAD_B, true);
    across_at(INT16_MAX, 0);
    notify(LUC_EVENT_FOCUS_LOST, 0);
    tick();
    assert_true(luc_action_released(input, LUC_ACTION_B));
    assert_int_equal(luc_action_strength(input, LUC_ACTION_RIGHT), 0);
    assert_int_equal(luc_input_pad_count(input), 1);
}

TEST(a_drivers_nonsense_is_ignored)
{
    start();
    notify(LUC_EVENT_PAD_ADDED, LUC_MAX_PADS);
    set_button(LUC_MAX_PADS, LUC_KEY_PAD_A, true);
    set_button(0, LUC_KEY_PAD_LEFT_TRIGGER, true);
    set_button(0, LUC_KEY_PAD_RIGHT + 1, true);
    press(LUC_KEY_BACKSLASH + 1);
    feed(&(luc_event){LUC_EVENT_PAD_AXIS, LUC_KEY_SPACE, .position = INT16_MAX});
    tick();
    assert_int_equal(luc_input_pad_count(input), 0);
    assert_int_equal(luc_input_any_key(input), LUC_KEY_NONE);
}

TEST(a_player_has_one_pads_keys_and_those_of_an_action_of_its_own)
{
    start();
    assert_true(luc_actions_set(&controls.actions, "b_3", "j, pad_y, pad1_x", NULL));
    const luc_action third = luc_action_for_player(LUC_ACTION_B, 3);
    static const char *const keys[] = {"pad3_b", "j", "pad3_y"};
    for (size_t i = 0; i < LUC_COUNT_OF(keys); i++)
        assert_string_equal(luc_key_name(luc_action_key(input, third, i)), keys[i]);
    assert_int_equal(luc_action_key(input, third, LUC_COUNT_OF(keys)), LUC_KEY_NONE);

    set_button(0, LUC_KEY_PAD_B, true);
    tick();
    assert_false(luc_action_held(input, third));
    set_button(2, LUC_KEY_PAD_B, true);
    tick();
    assert_true(luc_action_pressed(input, third) && !luc_action_pressed(input, LUC_ACTION_B));
    assert_false(luc_action_held(input, luc_action_for_player(LUC_ACTION_B, LUC_MAX_PADS + 1)));
}

TEST(a_snapshot_keeps_whose_pads_are_in_and_what_they_hold)
{
    start();
    notify(LUC_EVENT_PAD_ADDED, 2);
    set_button(2, LUC_KEY_PAD_A, true);
    tick();
    luc_context *const ctx = test_context(LUC_CPU_AUTO);
    luc_stash stash;
    luc_stashed saved;
    luc_stash_begin_saving(&stash, ctx);
    luc_controls_keep(&controls, &stash);
    assert_true(luc_stash_end(&stash, &saved, NULL));

    start();
    luc_stash_begin_loading(&stash, ctx, saved.bytes, saved.size_bytes);
    luc_controls_keep(&controls, &stash);
    assert_true(luc_stash_end(&stash, NULL, NULL));
    assert_true(luc_input_has_pad(input, 3) && luc_input_pad_count(input) == 1);
    assert_true(luc_action_pressed(input, luc_action_for_player(LUC_ACTION_A, 3)));
    luc_free(ctx, saved.bytes);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_grows_from_the_edge_of_its_dead_zone_to_one),
        cmocka_unit_test(strength_stays_in_range_and_grows_with_any_dead_zone),
        cmocka_unit_test(a_trembling_stick_presses_once),
        cmocka_unit_test(a_trigger_has_a_smaller_dead_zone),
        cmocka_unit_test(a_button_is_held_while_any_pad_holds_it),
        cmocka_unit_test(losing_focus_centres_the_sticks_but_keeps_the_pads),
        cmocka_unit_test(a_drivers_nonsense_is_ignored),
        cmocka_unit_test(a_player_has_one_pads_keys_and_those_of_an_action_of_its_own),
        cmocka_unit_test(a_snapshot_keeps_whose_pads_are_in_and_what_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
