/* A replay's lines, and the input that they make. */
#include <string.h>

#include "base/numbers.h"
#include "engine/replay/player.h"
#include "engine/replay/spelling.h"
#include "engine/replay/writer.h"
#include "support/support.h"
#include "vfs/file.h"

static luc_context *ctx;
static luc_actions actions;
static luc_replay_player player;
static luc_error err;

static luc_replay *read_bytes(const void *bytes, size_t size_bytes)
{
    return luc_replay_read(ctx, "moves", &(luc_file){bytes, size_bytes}, NULL, &err);
}

static luc_replay *start(const char *text)
{
    luc_replay *replay = read_bytes(text, strlen(text));
    if (replay)
        luc_replay_player_init(&player, replay, &actions, (luc_size){640, 480}, 60);
    return replay;
}

static bool deal(void)
{
    return luc_replay_player_deal(&player, (luc_step_handler){NULL}, &err);
}

/* Each tick's keys, as in "z+right|z||"; or the error. */
static const char *keys_of(const char *text)
{
    static char keys[sizeof err.message + sizeof err.remedy + 2];
    luc_replay *replay = start(text);
    bool is_well = replay != NULL;
    char *end = keys;
    while (is_well && player.tick < replay->tick_count && (is_well = deal())) {
        const char *first = end;
        for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
            if (player.now.held[key])
                end = stpcpy(stpcpy(end, end > first ? "+" : ""), luc_key_name(key));
        }
        *end++ = '|';
    }
    *end = '\0';
    if (!is_well)
        snprintf(keys, sizeof keys, "%s; %s", err.message, err.remedy);
    luc_replay_destroy(replay);
    return keys;
}

TEST(lines_hold_keys_for_as_long_as_they_say)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"hold right for 2 ticks\nwait 1", "right|right||"},
        {"press a\npress key a", "z||a||"},
        {"press b 2 times", "x||x||"},
        {"hold right and a for 1\nhold right, f1 + 1 for 1 tick", "z+right|1+f1+right|"},
        {"hold a for 1\nhold a for 1\npress a", "z|z||z||"},
        {"hold left\npress b\nrelease left\nwait", "x+left|left||"},
        {"hold left\nwait 1\nrelease left", "left|"},
        {"hold left", "left|"},
        {"meanwhile hold up for 3\npress b", "x+up|up|up|"},
        {"meanwhile press b 2 times\nwait 1\nhold up for 1", "x|up|x||"},
        {"click\nclick right at 1, 2", "mouse_left||mouse_right||"},
        {"tilt left 0.35\nwait\ntilt left 40%\nwait\ntilt left .35\nwait\ntilt left 0.2\nwait",
         "|pad1_left_stick_left|pad1_left_stick_left||"},
        {"pads 3 without 1 and 2\nhold pad_b and pad3_a for 1", "pad1_b+pad3_a|"},
        {"press jump", "j||"}, /* Its first key is another action's too. */
        {"hold up for 0", "|"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++)
        assert_string_equal(keys_of(cases[index][0]), cases[index][1]);
}

TEST(how_a_file_was_typed_and_saved_makes_no_difference)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBFhold right for 2\r\npress a\r\n",
        "hold\xC2\xA0right for 2\rpress a",
        "\n\n  HOLD\tRight  FOR 2 Ticks  \n\nPress A\n\n",
        "# one\n; two\n' three\n// four\nhold right for 2 #it's far\npress a ' jump",
        "lucero replay 1\nhold right for 2 frames\npress a",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++)
        assert_string_equal(keys_of(texts[index]), "right|right|z||");
    luc_replay *wide = read_bytes("\xFF\xFEw\0a\0i\0t\0 \0007\0", 14);
    assert_non_null(wide);
    assert_int_equal(wide->tick_count, 7);
    luc_replay_destroy(wide);
}

TEST(a_mistake_is_given_with_its_line_and_a_way_out)
{
    static const char *const cases[][2] = {
        {"wait 1\r\n\r\nhodl right",
         "moves:3: no line of a replay starts with 'hodl'; did you mean "
         "'hold'?"},
        {"wait 1\npress rihgt", "moves:2: there is no action or key called 'rihgt'; did you mean "
                                "'right'?"},
        {"press key jump", "no key called 'jump'"},
        {"press unbound", "has no keys"},
        {"hold right 4", "'for' or 'and' is missing before '4'"},
        {"hold left shift for 4", "written left_shift"},
        {"hold right for", "a number is missing; write it like: hold right"},
        {"hold for 3", "an action or a key is missing"},
        {"wait 2 seconds", "counts time in ticks"},
        {"wait -1", "moves:1:"},
        {"wait 2147483647\nwait 1", "moves:2: a replay has at most"},
        {"press a for 3", "hold a for 10"},
        {"click 1", "a number is missing"},
        {"click 1, 2, 3", "did not expect '3'"},
        {"type Ana", "double quotes"},
        {"type \"Ana", "closing quote"},
        {"type \"Jos\xE9\"", "not UTF-8"},
        {"type \"a\\x0a\"", "press enter"},
        {"tilt left 1.5", "from 0 to 1"},
        {"tilt left 0,5", "'0,5' has a decimal comma"},
        {"# Jos\xE9\nstore name = Jos\xE9", "moves:2: this text is not UTF-8"},
        {"save a.save 00\nsave b.save 00\nsave A.save 00", "between the lines of 'a.save'"},
        {"tilt b 1", "no stick"},
        {"lucero recording 2\nanything", "install a newer Lucero"},
        {"wait 1\nseed 1", "move it above"},
        {"seed 18446744073709551616", "64 bits"},
        {"set video.sise = 1x1", "did you mean 'video.size'"},
        {"set audio.device = file", "a replay cannot set audio.device"},
        {"set Game.ID = other", "a replay cannot set"},
        {"override saves.suspend = yes", "a replay cannot set"},
        {"store gold 3", "'=' is missing"},
        {"store whole gold = much", "not a whole number"},
        {"check 123", "4 digits for each tick"},
        {"save 1.save 0z", "damaged at 'z'"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++)
        assert_contains(keys_of(cases[index][0]), cases[index][1]);
}

TEST(text_the_pointer_and_editing_keys_come_in_their_ticks)
{
    luc_replay *replay = start("meanwhile wheel 0, -2\ntype \"A \"\"#\\\" \xC3\xB1\" # name\n"
                               "point 9999, -4\nhold shift and backspace for 1\nwait 1");
    assert_true(replay && deal());
    assert_string_equal(player.now.text, "A \"#\" \xC3\xB1");
    assert_true(player.now.wheel.y == -2 && player.now.mouse.x == 320);
    assert_true(deal());
    assert_true(!*player.now.text && player.now.wheel.y == 0);
    assert_true(player.now.mouse.x == 639 && player.now.mouse.y == 0);
    assert_true(player.now.keystroke.key == LUC_KEY_BACKSPACE && player.now.keystroke.shift);
    assert_true(deal());
    assert_int_equal(player.now.keystroke.key, LUC_KEY_NONE);
    luc_replay_destroy(replay);
}

TEST(every_strength_is_read_back_exactly)
{
    luc_replay_writer writer = {ctx};
    for (luc_fixed strength = 0, read = 0; strength <= LUC_FIXED_ONE; strength++) {
        writer.size_bytes = 0;
        luc_writer_add_strength(&writer, strength);
        char *rest = writer.bytes;
        assert_true(luc_spelling_take_strength(&rest, &read, NULL) && read == strength);
    }
    luc_free(ctx, writer.bytes);
}

static luc_file read_sample(void)
{
    luc_file file = {NULL};
    assert_true(
        luc_disk_read(ctx, test_source_path("tests/formats/version1.replay").text, &file, NULL));
    return file;
}

TEST(a_recording_can_be_cut_anywhere_after_its_first_line)
{
    const luc_file file = read_sample();
    const size_t first_bytes = strlen("lucero recording 1\n");
    for (size_t size_bytes = first_bytes; size_bytes <= file.size_bytes; size_bytes++) {
        luc_replay *replay = read_bytes(file.bytes, size_bytes);
        if (!replay)
            fail_msg("%zu bytes: %s", size_bytes, err.message);
        luc_replay_destroy(replay);
    }
    luc_free(ctx, file.token);

    assert_string_equal(keys_of("lucero recording 1\nwait 1\nhold up for 1"), "|");
    assert_string_equal(keys_of("lucero recording 1\nwait 1\nend\nhold up for 1"), "|up|");
    assert_string_equal(keys_of("lucero recording 1\nset game.tick_rate = 3\nhold up for "),
                        "up|up|up|");
    static const char padded[] = "lucero recording 1\nwait 5\nwa\0\0\0";
    luc_replay *replay = read_bytes(padded, sizeof padded);
    assert_true(replay && replay->tick_count == 5 && replay->cut_line == 3);
    luc_replay_destroy(replay);
}

/* Put in its place one by one, each step would pass all those before it. */
TEST(overlapping_lines_are_put_in_order_quickly)
{
    luc_replay_writer text = {ctx};
    for (int line = 0; line < 300; line++)
        luc_writer_add(&text, "meanwhile press a 1000 times\n");
    luc_replay *replay = start(text.bytes);
    assert_true(replay && replay->step_count == 300000);
    for (size_t index = 0; index < replay->step_count; index++)
        assert_true(replay->steps[index].tick == (int64_t)(index / 300 * 2) &&
                    replay->steps[index].line == (int32_t)(index % 300 + 1));
    luc_replay_destroy(replay);
    luc_free(ctx, text.bytes);
}

static bool note_line(void *user, const luc_replay_line *line, luc_error *fault)
{
    *(luc_replay_line *)user = *line;
    return *line->rest || luc_error_set(fault, LUC_ERR_CORRUPT, "say what");
}

TEST(an_extension_hears_of_its_lines_with_their_ticks)
{
    static const char *const words[] = {"frame", "assert", NULL};
    static const char text[] = "wait 7\nASSERT  x = 1 \nwait 2\nframe\n";
    luc_replay_line line;
    const luc_replay_extension extension = {words, note_line, &line};
    luc_file file = {(const uint8_t *)text, strlen(text) - strlen("frame\n")};
    luc_replay *replay = luc_replay_read(ctx, "t", &file, &extension, &err);
    assert_true(replay && line.word == 1 && line.line == 2 && line.tick == 7);
    assert_string_equal(line.rest, "x = 1");
    luc_replay_destroy(replay);
    file.size_bytes = strlen(text);
    assert_null(luc_replay_read(ctx, "t", &file, &extension, &err));
    assert_string_equal(err.message, "t:4: say what");
}

int main(void)
{
    ctx = test_context(LUC_CPU_AUTO);
    for (const luc_standard_action *action = luc_standard_actions; action->name; action++)
        luc_actions_set(&actions, action->name, action->keys, NULL);
    luc_actions_set(&actions, "jump", "space, j", NULL);
    luc_actions_set(&actions, "unbound", "none", NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_hold_keys_for_as_long_as_they_say),
        cmocka_unit_test(how_a_file_was_typed_and_saved_makes_no_difference),
        cmocka_unit_test(a_mistake_is_given_with_its_line_and_a_way_out),
        cmocka_unit_test(text_the_pointer_and_editing_keys_come_in_their_ticks),
        cmocka_unit_test(every_strength_is_read_back_exactly),
        cmocka_unit_test(a_recording_can_be_cut_anywhere_after_its_first_line),
        cmocka_unit_test(overlapping_lines_are_put_in_order_quickly),
        cmocka_unit_test(an_extension_hears_of_its_lines_with_their_ticks),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    luc_context_destroy(ctx);
    return failures;
}
