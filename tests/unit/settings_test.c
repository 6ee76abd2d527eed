/* Settings: their layers, who may set them, and what is said of mistakes. */
#include <string.h>

#include "base/numbers.h"
#include "config/game_id.h"
#include "support/home.h"

static void expect_setting(const luc_engine *engine, const char *name, const char *value,
                           const char *origin)
{
    luc_setting setting;
    assert_true(luc_engine_find_setting(engine, name, &setting, NULL));
    assert_string_equal(setting.value, value);
    assert_string_equal(luc_engine_setting(engine, name), value);
    assert_contains(setting.origin, origin);
}

static void check_layers(luc_engine *engine, test_home *player)
{
    (void)player;
    expect_setting(engine, "audio.volume", "100", "the default");
    expect_setting(engine, "options.a", "game", "My Game/game.ini:2");
    expect_setting(engine, "options.b", "mod", "mod/game.ini:2");
    expect_setting(engine, "Options.C", "player", "settings.ini:2");
    expect_setting(engine, "options.d", "flag", "the command line");
    expect_setting(engine, "video.fullscreen", "no", "the command line");
    expect_setting(engine, "video.size", "32x16", "game.ini:7");
    assert_int_equal(luc_engine_screen_size(engine).width, 32);
    assert_null(luc_engine_setting(engine, "game.script"));
    assert_null(luc_engine_setting(engine, "no.such"));

    luc_setting setting;
    size_t count = 0;
    for (size_t index = 0; luc_engine_setting_at(engine, index, &setting); index++)
        count += strncmp(setting.name, "options.", strlen("options.")) == 0;
    assert_int_equal(count, 4);
    assert_true(luc_engine_find_setting(engine, "options.d", &setting, NULL));
    assert_string_equal(setting.default_value, "mod");
    assert_int_equal(luc_engine_setting_int(engine, "audio.volume", 7), 100);
    assert_int_equal(luc_engine_setting_int(engine, "options.a", 7), 7);
    assert_false(luc_engine_setting_bool(engine, "video.fullscreen", true));
    assert_true(luc_engine_setting_bool(engine, "options.absent", true));
}

TEST(each_layer_outranks_those_before_it)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI,
                    "[options]\na=game\nb=game\nc=game\nd=game\n[Video]\nSize = 32 X 16");
    test_home_write(&player, TEST_MOD_INI, "[options]\nb=mod\nc=mod\nd=mod");
    test_home_write(&player, TEST_PLAYER_INI,
                    "\xEF\xBB\xBF[options]\r\nc=player\r\nd=player\r\n[video]\r\nfullscreen=On");
    player.machine.options.assignments[player.machine.options.assignment_count++] =
        "options.d=flag";
    test_home_set(&player, "video.fullscreen", "no");
    player.play = check_layers;
    test_home_run(&player);
    assert_false(test_contains(player.machine.record, "ignored"));
}

TEST(a_misspelt_name_gets_the_nearest)
{
    static const char *const cases[][2] = {
        {"video.fulscreen", "'video.fullscreen'?"},
        {"vidoe.size", "'video.size'?"},
        {"game.size", "'video.size'?"},
        {"fullscreen", "'video.fullscreen'?"},
        {"sound.volme", "'audio.volume'?"},
        {"option.lives", "'options.lives'?"},
        {"audio.drivr", "'audio.driver'?"},
        {"inptu.jump", "'input.jump'?"},
    };
    luc_error err;
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        assert_null(luc_rule_find(cases[index][0], &err));
        assert_contains(err.message, cases[index][1]);
    }
    assert_null(luc_rule_find("log.verbosity", &err));
    assert_string_equal(err.remedy, "there are log.level, log.keep");
    assert_null(luc_rule_find("options.", &err));
}

TEST(a_long_value_leaves_room_for_its_place_and_its_fault)
{
    char text[1024];
    snprintf(text, sizeof text, "[game]\ntick_rate = x%0900d", 0);
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI, text);
    assert_false(test_machine_run(&player.machine));
    assert_contains(player.machine.err.message, "game.ini:2: [game] tick_rate: 'x000");
    assert_contains(player.machine.err.message, "is not a whole number");
}

TEST(a_file_of_settings_has_a_limit)
{
    static char text[(1 << 20) + 2];
    memset(text, '\n', sizeof text - 1);
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI, text);
    assert_false(test_machine_run(&player.machine));
    assert_contains(player.machine.err.message, "game.ini: the file is over the limit of 1024 KiB");
}

TEST(a_misspelt_key_is_a_warning)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI, "[game]\ntitel = Hi");
    test_home_run(&player);
    assert_contains(player.machine.record, "My Game/game.ini:2: [game] titel: there is no setting "
                                           "'game.titel'; did you mean 'game.title'?");
}

TEST(a_bad_value_in_the_games_own_file_stops_it)
{
    static const char *const cases[][2] = {
        {"[video]\nfullscreen = ture", "[video] fullscreen: 'ture' is neither yes nor no; did you "
                                       "mean 'true'?"},
        {"[video]\ndriver = hedless", "did you mean 'headless'?"},
        {"[log]\nlevel = warn", "did you mean 'warning'?"},
        {"[game]\ntick_rate = abc", "'abc' is not a whole number from 1 to 1000"},
        {"[game]\nformat = 2", "this is format 2"},
        {"[game]\nid = ../other", "did you mean 'other'?"},
        {"[game]\nid = a\xE2\x80\xAEz\xE2\x80\xAC", "did you mean 'a-z'?"},
        {"[game]\nid = ..", "cannot be an id"},
        {"[game]\nlanguage = ../x", "is not the code of a language"},
        {"[game]\ntitle", "this line has no ="},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        test_home player;
        test_home_init(&player);
        test_home_write(&player, TEST_GAME_INI, cases[index][0]);
        assert_false(test_machine_run(&player.machine));
        assert_contains(player.machine.err.message, "My Game/game.ini:2: ");
        assert_contains(player.machine.err.message, cases[index][1]);
        assert_string_equal(player.machine.record, "");
    }
}

static void check_unharmed(luc_engine *engine, test_home *player)
{
    (void)player;
    assert_string_equal(luc_engine_setting(engine, "game.id"), "my-game");
    assert_string_equal(luc_engine_setting(engine, "game.console"), "yes");
    assert_string_equal(luc_engine_setting(engine, "log.keep"), "20");
    assert_string_equal(luc_engine_setting(engine, "audio.volume"), "30");
    assert_null(luc_engine_setting(engine, "audio.device"));
    assert_null(luc_engine_setting(engine, "video.device"));
    assert_null(luc_engine_setting(engine, "game.script"));
}

TEST(a_file_sets_only_what_is_its_business)
{
    static const char *const cases[][3] = {
        {TEST_GAME_INI, "device = file:x", "audio.device cannot be set in game.ini"},
        {TEST_GAME_INI, "[log]\nkeep = 1", "log.keep cannot be set in game.ini"},
        {TEST_MOD_INI, "[video]\ndevice = x", "video.device cannot be set by a mod"},
        {TEST_MOD_INI, "[game]\nid = other\nconsole = no", "game.id cannot be set by a mod"},
        {TEST_MOD_INI, "volume = loud\noops", "'loud' is not a whole number"},
        {TEST_MOD_INI, "[game]\nid = my-game", "open video"},
        {TEST_PLAYER_INI, "[game]\nscript = x.bas\nid = other",
         "game.script cannot be set in the p"},
        {TEST_PLAYER_INI, "[video]\nrotation = 45", "'45' is not a multiple of 90"},
        {TEST_PLAYER_INI, "volume = 101\ndriver = adlib\n[oops", "no audio driver 'adlib'"},
        {TEST_PLAYER_INI, "[engine]\ncpu = neon\ncpu = sse2", "this machine does not run the"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        test_home player;
        test_home_init(&player);
        char text[256];
        snprintf(text, sizeof text, "[audio]\nvolume = 30\n%s", cases[index][1]);
        test_home_write(&player, cases[index][0], text);
        player.play = check_unharmed;
        test_home_run(&player);
        assert_contains(player.machine.record, cases[index][2]);
    }
}

static void *open_only_the_usual_device(luc_context *ctx, const luc_video_config *config,
                                        luc_error *err)
{
    (void)ctx;
    luc_error_set(err, LUC_ERR_DEVICE, "no such panel");
    return config->device ? NULL : config->user;
}

TEST(a_display_that_is_gone_does_not_lock_the_player_out)
{
    test_home player;
    test_home_init(&player);
    player.machine.video.open = open_only_the_usual_device;
    test_home_write(&player, TEST_PLAYER_INI, "[video]\ndevice = panel");
    test_home_run(&player);
    assert_contains(player.machine.record, "settings.ini:2: trying without video.device = panel");
    assert_string_equal(test_home_read(&player, TEST_PLAYER_INI), "[video]\ndevice = panel");

    test_home_set(&player, "video.device", "panel");
    assert_false(test_machine_run(&player.machine));
}

TEST(an_id_is_made_from_a_name)
{
    assert_string_equal(luc_game_id_from_name(" My Game_2.0! ").text, "my-game_2-0");
    assert_string_equal(luc_game_id_from_name("¡Niño 日本").text, "¡niño-日本");
    assert_string_equal(luc_game_id_from_name("../\xFF").text, "game");
    char long_name[256];
    snprintf(long_name, sizeof long_name, "%063dñ", 0);
    assert_int_equal(strlen(luc_game_id_from_name(long_name).text), 63);

    test_home player;
    test_home_init(&player);
    static const char *const cases[][2] = {{"My Game/Main.bas", "my-game"},
                                           {"My Game/pak0.pak", "my-game"},
                                           {"My Game/Snake.bas", "snake"}};
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        test_home_write(&player, cases[index][0], "");
        const test_path path = test_home_path(&player, cases[index][0]);
        assert_string_equal(luc_game_id_from_path(path.text).text, cases[index][1]);
    }
    const test_path dot = test_home_path(&player, "My Game/.");
    assert_string_equal(luc_game_id_from_path(dot.text).text, "my-game");
}

static void expect_folder(luc_homes homes, luc_home_kind kind, const char *expected)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    char *path = luc_homes_path(ctx, &homes, kind, "id", "file", NULL);
    assert_string_equal(path ? path : "none", expected);
    luc_free(ctx, path);
    luc_context_destroy(ctx);
}

TEST(the_folders_follow_the_xdg_rules)
{
    expect_folder((luc_homes){"/h", "/c", "/s"}, LUC_HOME_CONFIG, "/c/lucero/id/file");
    expect_folder((luc_homes){"/h", "/c", "/s"}, LUC_HOME_STATE, "/s/lucero/id/file");
    expect_folder((luc_homes){"/h", "relative"}, LUC_HOME_CONFIG, "/h/.config/lucero/id/file");
    expect_folder((luc_homes){"/h", "/c", ""}, LUC_HOME_STATE, "/h/.local/state/lucero/id/file");
    expect_folder((luc_homes){NULL}, LUC_HOME_STATE, "none");
}

TEST(the_manual_lists_every_setting)
{
    static char page[65536];
    FILE *file = fopen(test_source_path("docs/settings.md").text, "rb");
    assert_non_null(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        char quoted[64];
        snprintf(quoted, sizeof quoted, "`%s`", rule->name);
        if (!strstr(page, quoted))
            fail_msg("docs/settings.md lacks %s", quoted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_outranks_those_before_it),
        cmocka_unit_test(a_misspelt_name_gets_the_nearest),
        cmocka_unit_test(a_long_value_leaves_room_for_its_place_and_its_fault),
        cmocka_unit_test(a_file_of_settings_has_a_limit),
        cmocka_unit_test(a_misspelt_key_is_a_warning),
        cmocka_unit_test(a_bad_value_in_the_games_own_file_stops_it),
        cmocka_unit_test(a_file_sets_only_what_is_its_business),
        cmocka_unit_test(a_display_that_is_gone_does_not_lock_the_player_out),
        cmocka_unit_test(an_id_is_made_from_a_name),
        cmocka_unit_test(the_folders_follow_the_xdg_rules),
        cmocka_unit_test(the_manual_lists_every_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
