/* Actions in a running engine: their settings, remapping, and Escape. */
#include "support/machine.h"

#include <lucero/actions.h>
#include <stdio.h>
#include <string.h>

/* The event is seen in that tick, or in the next if its key has already changed in it. */
#define AT(tick) ((uint64_t)(tick)*100 * TEST_MILLISECOND_NS - TEST_MILLISECOND_NS)
#define TAP(tick, name)                                \
    {AT(tick), {LUC_EVENT_KEY, LUC_KEY_##name, true}}, \
    {                                                  \
        AT(tick),                                      \
        {                                              \
            LUC_EVENT_KEY, LUC_KEY_##name              \
        }                                              \
    }

static test_machine machine;
static test_file files[2];

static void prepare(const char *game_ini, bool (*start)(luc_engine *, void *, luc_error *))
{
    test_machine_init(&machine);
    files[0] = (test_file){"game.ini", game_ini};
    machine.game.files = test_file_source(files);
    machine.game.start = start;
    machine.game.tick_rate_hz = 10;
    machine.options.tick_limit = 12;
}

static luc_action find(const luc_engine *engine, const char *name)
{
    const luc_action action = luc_action_find(luc_engine_input(engine), name, NULL);
    assert_true(action);
    return action;
}

static void assert_keys(const luc_engine *engine, const char *name, const char *expected)
{
    const luc_key_list_text keys =
        luc_key_list_format(luc_actions_keys(&engine->controls.actions, find(engine, name)));
    assert_string_equal(keys.text, expected);
}

static bool try_the_layers(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    assert_int_equal(find(engine, "select"), LUC_ACTION_SELECT);
    assert_keys(engine, "left", "j");
    assert_keys(engine, "a", "none");
    assert_int_equal(engine->controls.collector.pads.dead_zone_percent, 35);

    const luc_action jump = luc_engine_define_action(engine, "JUMP", "f1", err);
    assert_int_equal(jump, find(engine, "jump"));
    assert_keys(engine, "jump", "space, pad_a");
    assert_true(luc_engine_remap_action(engine, jump, "Left Ctrl,mouse1", err));
    assert_keys(engine, "jump", "left_ctrl, mouse_left");
    assert_string_equal(luc_engine_setting(engine, "input.jump"), "left_ctrl, mouse_left");
    assert_true(luc_engine_reset_action(engine, jump, err));
    assert_keys(engine, "jump", "space, pad_a");

    assert_true(luc_engine_define_action(engine, "fire", "f2", err));
    assert_true(luc_engine_set_setting(engine, "INPUT.Fire", "f3", err));
    assert_keys(engine, "fire", "f3");
    assert_true(luc_engine_set_setting(engine, "input.fire", NULL, err));
    assert_keys(engine, "fire", "f2");
    assert_true(luc_engine_set_setting(engine, "input.dead_zone", "5", err));
    assert_int_equal(engine->controls.collector.pads.dead_zone_percent, 5);
    return true;
}

TEST(the_player_outranks_game_ini_which_outranks_the_code)
{
    prepare("[input]\nJump = space, pad_a\nleft = j\na =\ndead_zone = 35\n", try_the_layers);
    assert_true(test_machine_run(&machine));
}

static bool try_mistakes(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    assert_false(luc_engine_set_setting(engine, "input.b", "spcae", err));
    assert_contains(err->message, "did you mean 'space'?");
    assert_false(luc_engine_remap_action(engine, LUC_ACTION_B, "z, nope", NULL));
    assert_false(luc_engine_define_action(engine, "b", "nope", NULL));
    assert_keys(engine, "b", "x, pad_b");
    assert_false(luc_engine_remap_action(engine, 999, "z", NULL));
    assert_false(luc_engine_reset_action(engine, LUC_ACTION_NONE, NULL));
    assert_false(luc_engine_define_action(engine, "Driver", "z", NULL));
    assert_false(luc_engine_define_action(engine, "", "z", NULL));
    assert_true(luc_engine_define_action(engine, "drive", "z", NULL));
    luc_engine_listen_for_key(engine, 999);
    assert_int_equal(luc_engine_listening_for(engine), LUC_ACTION_NONE);
    return true;
}

TEST(a_mistake_in_play_changes_nothing)
{
    prepare("[input]\n", try_mistakes);
    assert_true(test_machine_run(&machine));
}

static void assert_refused(const char *game_ini, const char *message)
{
    prepare(game_ini, NULL);
    assert_false(test_machine_run(&machine));
    assert_contains(machine.err.message, message);
}

TEST(a_mistake_in_game_ini_is_placed_and_explained)
{
    assert_refused("[input]\n\njump = z, pad_aa\n",
                   "game.ini:3: [input] jump: there is no key called 'pad_aa'; did you mean");
    assert_refused("[input]\ndeadzone = 5\n", "did you mean 'dead_zone'?");
    assert_refused("[input]\ndirver = evdev\n", "did you mean 'driver'?");
    assert_refused("[input]\ndead_zone = 100\n", "90");
    assert_refused("[input]\nhigh jump = z\n", "cannot be called 'high jump'");
}

TEST(a_players_misspelt_action_gets_a_warning)
{
    prepare("[input]\njump = z\nfight = x\n", NULL);
    machine.options.assignments[machine.options.assignment_count++] = "input.jmup=k";
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "no action 'jmup'; did you mean 'jump'?");
    assert_false(test_contains(machine.record, "fight"));
}

TEST(escape_quits_unless_an_action_has_it)
{
    static const test_timed_event events[] = {TAP(3, ESCAPE), {0}};
    prepare("[input]\n", NULL);
    machine.events = events;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 3);

    prepare("[input]\nmenu = esc\n", NULL);
    machine.events = events;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 12);
}

/* Start makes the action b listen. */
static void update_menu(luc_engine *engine, void *user)
{
    test_machine_update(engine, user);
    const luc_input *input = luc_engine_input(engine);
    if (luc_action_pressed(input, LUC_ACTION_START))
        luc_engine_listen_for_key(engine, LUC_ACTION_B);
    char note[128];
    snprintf(note, sizeof note, "%d: b = %s", (int)luc_engine_ticks(engine),
             luc_engine_setting(engine, "input.b"));
    if (luc_action_pressed(input, LUC_ACTION_B))
        test_machine_note(user, note);
}

TEST(listening_takes_the_next_key_and_keeps_it_from_the_game)
{
    static const test_timed_event events[] = {
        TAP(1, ENTER),  TAP(3, K),      TAP(5, X),       TAP(7, K),      TAP(9, ENTER),
        TAP(11, PAD_Y), TAP(13, ENTER), TAP(15, ESCAPE), TAP(17, PAD_Y), {0}};
    prepare("[input]\n", NULL);
    machine.options.tick_limit = 20;
    machine.game.update = update_menu;
    machine.events = events;
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "open audio. 7: b = k, pad_b. 17: b = k, pad_y. close audio");
    assert_int_equal(machine.updates, 20);
}

static void update_typing(luc_engine *engine, void *user)
{
    test_machine_update(engine, user);
    if (luc_engine_ticks(engine) >= 2 && luc_engine_ticks(engine) < 6)
        luc_input_text(luc_engine_input(engine));
}

static void note_typing(void *state, bool typing)
{
    char note[32];
    snprintf(note, sizeof note, "%s at %d", typing ? "on" : "off", (int)machine.updates);
    test_machine_note(state, note);
}

TEST(drivers_hear_when_text_is_wanted)
{
    prepare("[input]\n", NULL);
    machine.game.update = update_typing;
    machine.video.set_typing = machine.input.set_typing = note_typing;
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "audio. on at 3. on at 3. off at 7. off at 7. close");
}

static bool define_and_remap(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    const luc_action fire = luc_engine_define_action(engine, "fire", "f", err);
    return fire && luc_engine_remap_action(engine, fire, "g", err);
}

TEST(running_out_of_memory_is_reported)
{
    for (size_t fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at, .keeps_failing = true};
        prepare("[input]\njump = z\n", define_and_remap);
        machine.allocator = test_heap_allocator(&heap);
        const bool succeeded = test_machine_run(&machine);
        assert_int_equal(heap.live_blocks, 0);
        if (succeeded)
            break;
        assert_int_equal(machine.err.code, LUC_ERR_MEMORY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_outranks_game_ini_which_outranks_the_code),
        cmocka_unit_test(a_mistake_in_play_changes_nothing),
        cmocka_unit_test(a_mistake_in_game_ini_is_placed_and_explained),
        cmocka_unit_test(a_players_misspelt_action_gets_a_warning),
        cmocka_unit_test(escape_quits_unless_an_action_has_it),
        cmocka_unit_test(listening_takes_the_next_key_and_keeps_it_from_the_game),
        cmocka_unit_test(drivers_hear_when_text_is_wanted),
        cmocka_unit_test(running_out_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
