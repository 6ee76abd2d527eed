/* Keys' names, lists of them, actions, and taking the input from the game. */
#include "support/player.h"

#include <stdio.h>
#include <string.h>

TEST(every_name_leads_back_to_its_key)
{
    size_t count = 0;
    for (luc_key key = LUC_KEY_NONE; key < LUC_KEY_COUNT + 1; key++) {
        const char *const name = luc_key_name(key);
        if (!name)
            continue;
        assert_int_equal(luc_key_find(name, NULL), key);
        assert_true(strlen(name) < LUC_KEY_NAME_BYTES);
        count++;
    }
    assert_int_equal(count, 160 + LUC_MAX_PADS * 25);
    assert_null(luc_key_name((luc_key)-1));
}

TEST(names_may_be_spelt_as_people_do)
{
    assert_int_equal(luc_key_find("Left Shift", NULL), LUC_KEY_LEFT_SHIFT);
    assert_int_equal(luc_key_find("PageUp", NULL), LUC_KEY_PAGE_UP);
    assert_int_equal(luc_key_find("ESC", NULL), LUC_KEY_ESCAPE);
    assert_int_equal(luc_key_find("`", NULL), LUC_KEY_GRAVE);
    assert_int_equal(luc_key_find("", NULL), LUC_KEY_NONE);
    luc_error err;
    assert_int_equal(luc_key_find("spcae", &err), LUC_KEY_NONE);
    assert_string_equal(err.message, "there is no key called 'spcae'; did you mean 'space'?");
}

static void assert_list(const char *text, const char *expected)
{
    luc_key_list list;
    assert_true(luc_key_list_parse(&list, text, NULL));
    const luc_key_list_text formatted = luc_key_list_format(&list);
    assert_string_equal(formatted.text, expected);
}

TEST(lists_are_read_loosely_and_written_plainly)
{
    assert_list(" Space ,\tReturn,, pad A, space, ", "space, enter, pad_a");
    assert_list("", "none");
    assert_list("None", "none");

    luc_key_list list = {.count = 1};
    luc_error err;
    assert_false(luc_key_list_parse(&list, "z, space pad_a", &err));
    assert_contains(err.remedy, "comma");
    assert_false(luc_key_list_parse(&list, "a,b,c,d,e,f,g,h,i,j,k,l,m", &err));
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    char endless[500] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_false(luc_key_list_parse(&list, endless, &err));
    assert_int_equal(list.count, 1);
}

static void assert_replaced(const char *text, luc_key key, const char *expected)
{
    luc_key_list list;
    assert_true(luc_key_list_parse(&list, text, NULL));
    list = luc_key_list_replace_kind(&list, key);
    const luc_key_list_text formatted = luc_key_list_format(&list);
    assert_string_equal(formatted.text, expected);
}

TEST(a_new_key_replaces_those_of_its_kind)
{
    assert_replaced("pad_a, z, mouse_left", LUC_KEY_J, "j, pad_a");
    assert_replaced("j, pad2_a", LUC_KEY_PAD_B, "j, pad2_b");
    assert_replaced("j, pad_a", luc_key_find("Pad 3 left trigger", NULL), "j, pad_left_trigger");
    assert_replaced("pad_a, z, pad_b", LUC_KEY_PAD_LEFT_TRIGGER, "z, pad_left_trigger");
    assert_replaced("a,b,c,d,e,f,g,h,i,j,k,l", LUC_KEY_PAD_A,
                    "a, b, c, d, e, f, g, h, i, j, k, pad_a");
}

TEST(the_standard_actions_match_their_constants)
{
    start();
    assert_int_equal(luc_action_find(input, "RIGHT", NULL), LUC_ACTION_RIGHT);
    assert_string_equal(luc_action_name(input, LUC_ACTION_SELECT), "select");
    assert_null(luc_action_name(input, LUC_ACTION_SELECT + 1));
    for (luc_action action = LUC_ACTION_LEFT; action <= LUC_ACTION_SELECT; action++)
        assert_non_null(luc_key_name(luc_action_key(input, action, 1)));
    assert_false(luc_actions_use_key(&controls.actions, LUC_KEY_ESCAPE));
    assert_false(luc_action_held(input, LUC_ACTION_NONE) || luc_action_pressed(input, 9999));
}

TEST(a_wrong_action_gets_advice)
{
    start();
    luc_error err;
    assert_int_equal(luc_action_find(input, "rigth", &err), LUC_ACTION_NONE);
    assert_contains(err.message, "did you mean 'right'?");
    luc_action_find(input, "Space", &err);
    assert_contains(err.message, "is a key, not an action");
    luc_action_find(input, "crouch", &err);
    assert_contains(err.remedy, "'crouch = space, pad_a'");
}

TEST(names_and_numbers_of_actions_are_limited)
{
    start();
    luc_error err;
    assert_false(luc_actions_set(&controls.actions, "", "", &err));
    assert_false(luc_actions_set(&controls.actions, "a=b", "", &err));
    assert_false(luc_actions_set(&controls.actions, "thirty_two_letters_are_too_many_", "", &err));
    for (int i = LUC_ACTION_SELECT; i < LUC_MAX_ACTIONS; i++) {
        char name[32];
        snprintf(name, sizeof name, "Slot_%d", i);
        assert_int_equal(luc_actions_set(&controls.actions, name, "", &err), i + 1);
    }
    assert_false(luc_actions_set(&controls.actions, "more", "", &err));
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    assert_int_equal(luc_actions_set(&controls.actions, "slot_20", "", &err), 21);
}

TEST(an_action_is_one_press_however_many_keys_join_in)
{
    start();
    press(LUC_KEY_RIGHT);
    tick();
    assert_true(luc_action_pressed(input, LUC_ACTION_RIGHT));
    press(LUC_KEY_D);
    release(LUC_KEY_RIGHT);
    tick();
    assert_false(luc_action_pressed(input, LUC_ACTION_RIGHT) ||
                 luc_action_released(input, LUC_ACTION_RIGHT) ||
                 luc_action_repeated(input, LUC_ACTION_RIGHT));
    assert_int_equal(luc_action_axis(input, LUC_ACTION_LEFT, LUC_ACTION_RIGHT), LUC_FIXED_ONE);
    release(LUC_KEY_D);
    tick();
    assert_true(luc_action_released(input, LUC_ACTION_RIGHT));
}

TEST(a_held_action_repeats_by_the_games_time)
{
    for (uint32_t rate_hz = 10; rate_hz <= 1000; rate_hz *= 10) {
        start_at(rate_hz);
        press(LUC_KEY_DOWN);
        int count = 0;
        for (uint32_t i = 0; i < rate_hz; i++) {
            tick();
            count += luc_action_repeated(input, LUC_ACTION_DOWN);
        }
        assert_int_equal(count, 1 + 6);
    }
}

static void tick_and_grab(bool grabbed)
{
    luc_controls_begin_tick(&controls);
    luc_controls_grab(&controls, grabbed);
    luc_controls_pass_on(&controls);
}

TEST(a_grab_takes_everything_from_the_game)
{
    start();
    press(LUC_KEY_RIGHT);
    tick();
    press(LUC_KEY_GRAVE);
    type("`");
    tick_and_grab(true);
    assert_true(luc_action_released(input, LUC_ACTION_RIGHT));
    assert_int_equal(luc_input_any_key(input), LUC_KEY_NONE);

    type("`"); /* The key repeats. */
    press(LUC_KEY_Z);
    type("z");
    push_left_stick(0, INT16_MAX);
    feed(&(luc_event){.type = LUC_EVENT_WHEEL, .point = {0, 1}});
    feed(&(luc_event){.type = LUC_EVENT_MOUSE_AT, .point = {5, 5}});
    tick();
    assert_string_equal(luc_input_text(&controls.whole), "z");
    assert_int_equal(luc_input_wheel(&controls.whole).y, 1);
    assert_string_equal(luc_input_text(input), "");
    assert_int_equal(luc_input_wheel(input).y, 0);
    assert_int_equal(luc_input_mouse(input).x, 320);

    press(LUC_KEY_ESCAPE);
    tick_and_grab(false);
    for (int i = 0; i < 2; i++, tick()) {
        assert_int_equal(luc_input_any_key(input), LUC_KEY_NONE);
        assert_int_equal(luc_input_keystroke(input).key, LUC_KEY_NONE);
        assert_int_equal(luc_action_strength(input, LUC_ACTION_DOWN), 0);
    }
    release(LUC_KEY_Z);
    press(LUC_KEY_Z);
    tick();
    assert_false(luc_action_released(input, LUC_ACTION_A));
    tick();
    assert_true(luc_action_pressed(input, LUC_ACTION_A));
}

TEST(a_game_that_was_paused_still_sees_its_keys_come_up)
{
    start();
    press(LUC_KEY_RIGHT);
    tick();
    luc_controls_grab(&controls, true);
    release(LUC_KEY_RIGHT);
    for (int i = 0; i < 5; i++)
        luc_controls_begin_tick(&controls);
    tick_and_grab(false);
    assert_true(luc_action_released(input, LUC_ACTION_RIGHT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_leads_back_to_its_key),
        cmocka_unit_test(names_may_be_spelt_as_people_do),
        cmocka_unit_test(lists_are_read_loosely_and_written_plainly),
        cmocka_unit_test(a_new_key_replaces_those_of_its_kind),
        cmocka_unit_test(the_standard_actions_match_their_constants),
        cmocka_unit_test(a_wrong_action_gets_advice),
        cmocka_unit_test(names_and_numbers_of_actions_are_limited),
        cmocka_unit_test(an_action_is_one_press_however_many_keys_join_in),
        cmocka_unit_test(a_held_action_repeats_by_the_games_time),
        cmocka_unit_test(a_grab_takes_everything_from_the_game),
        cmocka_unit_test(a_game_that_was_paused_still_sees_its_keys_come_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
