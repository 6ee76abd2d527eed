/* Settings that change in play: what hears of it, and what becomes of the player's file. */
#include <ctype.h>
#include <glob.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <lucero/sound.h>

#include "base/numbers.h"
#include "support/home.h"

static void set(luc_engine *engine, const char *name, const char *value)
{
    luc_error err;
    if (!luc_engine_set_setting(engine, name, value, &err))
        fail_msg("%s", err.message);
}

static void turn_down(luc_engine *engine, test_home *player)
{
    (void)player;
    set(engine, "audio.volume", "40");
    assert_string_equal(luc_engine_setting(engine, "audio.volume"), "40");
}

static void start_turning_down(test_home *player, const char *players_file)
{
    test_home_init(player);
    if (players_file)
        test_home_write(player, TEST_PLAYER_INI, players_file);
    player->play = turn_down;
}

static size_t count_players_files(const test_home *player)
{
    glob_t found = {.gl_pathc = 0};
    glob(test_home_path(player, TEST_PLAYER_INI "*").text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(the_first_change_makes_the_file)
{
    test_home player;
    test_home_init(&player);
    test_home_set(&player, "video.fullscreen", "yes");
    test_home_run(&player);
    assert_null(test_home_read(&player, TEST_PLAYER_INI));
    player.play = turn_down;
    test_home_run(&player);
    const char *text = test_home_read(&player, TEST_PLAYER_INI);
    assert_contains(text, "[settings]\nformat = 1\n\n[audio]\nvolume = 40\n");
    assert_false(test_contains(text, "fullscreen"));
    assert_int_equal(count_players_files(&player), 1);
}

static void edit_meanwhile(luc_engine *engine, test_home *player)
{
    test_home_write(
        player, TEST_PLAYER_INI,
        "; mine\r\n[audio]\r\nvolume = 90 ; loud\r\nreverb = on\r\nmusic_volume=5\r\n?");
    turn_down(engine, player);
    set(engine, "audio.music_volume", NULL);
    assert_string_equal(luc_engine_setting(engine, "audio.music_volume"), "100");
    set(engine, "options.name", " Ana ; \"Ace\"");
}

TEST(comments_unknown_keys_and_edits_made_meanwhile_are_kept)
{
    test_home player;
    start_turning_down(&player, "[audio]\nmusic_volume=5");
    player.play = edit_meanwhile;
    test_home_run(&player);
    assert_string_equal(test_home_read(&player, TEST_PLAYER_INI),
                        "; mine\r\n[audio]\r\nvolume = 40 ; loud\r\nreverb = on\r\n?\r\n\r\n"
                        "[options]\r\nname = \" Ana ; \\\"Ace\\\"\"\r\n");
}

static void slide(luc_engine *engine, test_home *player)
{
    const uint64_t tick = luc_engine_ticks(engine);
    char text[32];
    snprintf(text, sizeof text, "%d", (int)tick);
    set(engine, "options.slider", text);
    snprintf(text, sizeof text, "slider = %d\n", (int)(tick / 60 * 60));
    assert_contains(test_home_read(player, TEST_PLAYER_INI), text);
}

TEST(a_slider_is_saved_once_a_second_and_at_the_end)
{
    test_home player;
    test_home_init(&player);
    player.machine.options.tick_limit = 130;
    player.play = slide;
    test_home_run(&player);
    assert_contains(test_home_read(&player, TEST_PLAYER_INI), "slider = 129\n");
}

TEST(a_file_that_is_no_text_is_set_aside)
{
    static const char damaged[] = "\xFF\xFE?";
    test_home player;
    start_turning_down(&player, damaged);
    test_home_write(&player, TEST_PLAYER_INI ".damaged-1", "older");
    test_home_run(&player);
    assert_contains(player.machine.record, "(the file is ignored)");
    assert_string_equal(test_home_read(&player, TEST_PLAYER_INI ".damaged-1"), "older");
    assert_string_equal(test_home_read(&player, TEST_PLAYER_INI ".damaged-2"), damaged);
    assert_contains(test_home_read(&player, TEST_PLAYER_INI), "volume = 40");
}

TEST(a_file_of_a_newer_format_is_not_changed)
{
    static const char newer[] = "[settings]\nformat = 2\n";
    test_home player;
    start_turning_down(&player, newer);
    test_home_run(&player);
    assert_contains(player.machine.record, "a newer Lucero wrote this file");
    assert_string_equal(test_home_read(&player, TEST_PLAYER_INI), newer);
}

TEST(a_link_stays_a_link_and_permissions_stay)
{
    test_home player;
    start_turning_down(&player, "");
    test_home_write(&player, "dotfile", "; mine\n");
    const test_path link = test_home_path(&player, TEST_PLAYER_INI);
    const test_path target = test_home_path(&player, "dotfile");
    assert_int_equal(chmod(target.text, 0640) | unlink(link.text), 0);
    assert_int_equal(symlink(target.text, link.text), 0);
    test_home_run(&player);
    assert_string_equal(test_home_read(&player, "dotfile"), "; mine\n\n[audio]\nvolume = 40\n");
    struct stat status;
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static rlim_t room_bytes;

static void turn_down_on_a_full_disk(luc_engine *engine, test_home *player)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room_bytes, limit.rlim_max});
    const bool is_set = luc_engine_set_setting(engine, "audio.volume", "40", NULL);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_true(is_set);
    assert_string_equal(test_home_read(player, TEST_PLAYER_INI), "; a long comment\n");
    assert_int_equal(count_players_files(player), 1);
}

TEST(a_write_cut_at_any_byte_leaves_the_old_file_and_is_tried_again)
{
    static const char whole[] = "; a long comment\n\n[audio]\nvolume = 40\n";
    signal(SIGXFSZ, SIG_IGN);
    for (room_bytes = 0; room_bytes < strlen(whole); room_bytes++) {
        test_home player;
        start_turning_down(&player, "; a long comment\n");
        player.play = turn_down_on_a_full_disk;
        test_home_run(&player);
        assert_contains(player.machine.record, "settings will last only for this run");
        assert_string_equal(test_home_read(&player, TEST_PLAYER_INI), whole);
    }
}

TEST(a_game_runs_with_no_home_or_one_that_cannot_be_written)
{
    test_home player;
    start_turning_down(&player, NULL);
    test_home_write(&player, "home", "a file, where a folder should be");
    test_home_run(&player);
    assert_contains(player.machine.record, "this run keeps no log");
    assert_contains(player.machine.record, "settings will last only for this run");
    player.homes.home = NULL;
    test_home_run(&player);
    assert_contains(player.machine.record, "settings will not be saved: neither HOME");
}

static void expect_no_player(luc_engine *engine, test_home *player)
{
    assert_null(luc_engine_settings_path(engine));
    assert_null(luc_engine_setting(engine, "options.mine"));
    turn_down(engine, player);
}

TEST(a_repeatable_run_leaves_the_players_files_alone_unless_asked)
{
    for (int way = 0; way < 3; way++) {
        test_home player;
        start_turning_down(&player, "[options]\nmine = 1\n");
        player.machine.video.unpaced = way == 0;
        player.machine.options.prints_hashes = way == 1;
        test_home_set(&player, "engine.player_files", way == 2 ? "no" : "auto");
        player.play = expect_no_player;
        test_home_run(&player);
        assert_string_equal(test_home_read(&player, TEST_PLAYER_INI), "[options]\nmine = 1\n");
        assert_int_equal(access(test_home_path(&player, "home/.local").text, F_OK),
                         way == 2 ? -1 : 0);

        test_home_set(&player, "engine.player_files", "yes");
        player.play = turn_down;
        test_home_run(&player);
        assert_contains(test_home_read(&player, TEST_PLAYER_INI), "volume = 40");
    }
}

static void try_what_is_refused(luc_engine *engine, test_home *player)
{
    static const char *const cases[][3] = {
        {"audio.device", "file:x", "cannot be set in play"},
        {"video.driver", "none", "cannot be set in play"},
        {"game.id", "other", "cannot be set in play"},
        {"audio.volume", "-1", "from 0 to 100"},
        {"audio.volum", "1", "did you mean 'audio.volume'?"},
        {"options.a", "1\n[audio]\ndevice = x", "one line"},
        {"options.a=b", "1", "cannot be a name"},
    };
    (void)player;
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        luc_error err;
        assert_false(luc_engine_set_setting(engine, cases[index][0], cases[index][1], &err));
        assert_contains(err.message, cases[index][2]);
    }
    char huge[LUC_MAX_SETTING_BYTES + 2];
    snprintf(huge, sizeof huge, "%0*d", LUC_MAX_SETTING_BYTES + 1, 0);
    assert_false(luc_engine_set_setting(engine, "options.a", huge, NULL));
    set(engine, "options.never", NULL);
}

TEST(a_refused_change_writes_nothing)
{
    test_home player;
    test_home_init(&player);
    player.play = try_what_is_refused;
    test_home_run(&player);
    assert_null(test_home_read(&player, TEST_PLAYER_INI));
}

static void hoard(luc_engine *engine, test_home *player)
{
    char name[32], value[LUC_MAX_SETTING_BYTES];
    snprintf(value, sizeof value, "%04000d", 0);
    int count = 0;
    do
        snprintf(name, sizeof name, "options.k%d", count++);
    while (luc_engine_set_setting(engine, name, value, NULL));
    assert_in_range(count, 900, LUC_MAX_SETTINGS);
    (void)player;
}

TEST(a_flood_of_settings_neither_fills_the_disk_nor_stops_the_next_run)
{
    test_home player;
    test_home_init(&player);
    player.play = hoard;
    test_home_run(&player);
    assert_contains(player.machine.record, "over 256 KiB");

    static char crowded[16 * 2 * LUC_MAX_SETTINGS] = "[options]\n";
    for (size_t count = 0, used = strlen(crowded); count < (size_t)2 * LUC_MAX_SETTINGS; count++)
        used += (size_t)snprintf(crowded + used, sizeof crowded - used, "k%zu=1\n", count);
    test_home_write(&player, TEST_PLAYER_INI, crowded);
    player.play = turn_down;
    test_home_run(&player);
    assert_contains(player.machine.record, "at most 1024 settings");
}

static void note_change(luc_engine *engine, void *user, const char *name)
{
    (void)engine;
    test_machine_note(user, name);
}

static void note_one_change(luc_engine *engine, void *user, const char *name)
{
    (void)name;
    test_machine_note(user, "once");
    luc_engine_unwatch_settings(engine, note_one_change, user);
}

static void contradict(luc_engine *engine, void *user, const char *name)
{
    const bool is_on = luc_engine_setting_bool(engine, name, false);
    luc_engine_set_setting(engine, name, is_on ? "no" : "yes", user);
}

static void watch(luc_engine *engine, test_home *player)
{
    assert_true(luc_engine_watch_settings(engine, note_one_change, player, NULL));
    assert_true(luc_engine_watch_settings(engine, note_change, player, NULL));
    set(engine, "AUDIO.Volume", "40");
    set(engine, "audio.volume", "040");
    set(engine, "video.size", "8x8");
    assert_int_equal(luc_engine_screen_size(engine).width, 1024);
    luc_engine_unwatch_settings(engine, note_change, player);

    luc_error err = {.code = LUC_OK};
    assert_true(luc_engine_watch_settings(engine, contradict, &err, NULL));
    set(engine, "options.flag", "yes");
    assert_int_equal(err.code, LUC_ERR_LIMIT);
}

TEST(watchers_hear_of_real_changes)
{
    test_home player;
    test_home_init(&player);
    player.play = watch;
    test_home_run(&player);
    assert_contains(player.machine.record, "audio. once. audio.volume. video.size. close");
}

static void note_fullscreen(void *state, bool fullscreen)
{
    test_machine_note(state, fullscreen ? "full" : "window");
}

static void go_back_to_a_window(luc_engine *engine, test_home *player)
{
    if (luc_engine_ticks(engine) != 2)
        return;
    assert_contains(test_home_read(player, TEST_PLAYER_INI), "fullscreen = yes");
    set(engine, "video.fullscreen", "off");
}

TEST(the_full_screen_follows_its_setting)
{
    static const test_timed_event events[] = {{1, {LUC_EVENT_FULLSCREEN, .down = true}}, {0}};
    test_home player;
    test_home_init(&player);
    player.machine.video.set_fullscreen = note_fullscreen;
    player.machine.events = events;
    player.machine.options.tick_limit = 3;
    player.play = go_back_to_a_window;
    test_home_run(&player);
    assert_contains(player.machine.record, "full. window. ");
    assert_contains(test_home_read(&player, TEST_PLAYER_INI), "fullscreen = no");
}

static int16_t level_on_bus(luc_engine *engine, luc_sound *sound, luc_bus bus)
{
    luc_mixer *mixer = luc_engine_mixer(engine);
    int16_t samples[2 * 1024];
    luc_mixer_play(mixer, sound, &(luc_play_desc){.bus = bus}, NULL);
    luc_mixer_render(mixer, samples, LUC_COUNT_OF(samples) / 2);
    return samples[0];
}

static void listen(luc_engine *engine, test_home *player)
{
    (void)player;
    static const int16_t steady[] = {8000, 8000, 8000, 8000};
    luc_sound *sound = luc_sound_create(
        luc_engine_context(engine),
        &(luc_pcm){
            .samples = steady, .frame_count = 4, .channel_count = 1, .rate_hz = LUC_MIXER_RATE_HZ},
        NULL, NULL);
    assert_non_null(sound);
    assert_int_equal(level_on_bus(engine, sound, LUC_BUS_MUSIC), 2000);
    assert_int_equal(level_on_bus(engine, sound, LUC_BUS_EFFECTS), 4000);
    assert_int_equal(luc_mixer_bus_volume(luc_engine_mixer(engine), LUC_BUS_MUSIC), LUC_FIXED_ONE);
    luc_mixer_set_bus_volume(luc_engine_mixer(engine), LUC_BUS_MUSIC, LUC_FIXED(2), 0);
    set(engine, "audio.effects_volume", "0");
    assert_int_equal(level_on_bus(engine, sound, LUC_BUS_MUSIC), 4000);
    assert_int_equal(level_on_bus(engine, sound, LUC_BUS_EFFECTS), 0);
    luc_sound_destroy(sound);
}

TEST(the_players_volumes_multiply_the_games)
{
    test_home player;
    start_turning_down(&player, "[audio]\nvolume = 50\nmusic_volume = 50");
    player.play = listen;
    test_home_run(&player);
}

static void change_if_memory_allows(luc_engine *engine, test_home *player)
{
    luc_error err;
    if (!luc_engine_watch_settings(engine, note_change, player, &err) ||
        !luc_engine_set_setting(engine, "options.new", "1", &err))
        luc_engine_fail(engine, &err);
}

TEST(any_allocation_may_fail)
{
    test_home player;
    start_turning_down(&player, "[options]\nold = 1\n");
    test_home_write(&player, TEST_GAME_INI, "[game]\ntitle = Hi");
    test_home_write(&player, TEST_MOD_INI, "[options]\nb = 2");
    player.play = change_if_memory_allows;
    for (test_heap heap = {.fail_at = 1, .allocations = 1}; heap.allocations >= heap.fail_at - 1;) {
        heap.allocations = 0;
        player.machine.allocator = test_heap_allocator(&heap);
        if (!test_machine_run(&player.machine))
            assert_int_equal(player.machine.err.code, LUC_ERR_MEMORY);
        assert_int_equal(heap.live_blocks, 0);
        assert_contains(test_home_read(&player, TEST_PLAYER_INI), "[options]\nold = 1\n");
        test_home_write(&player, TEST_PLAYER_INI, "[options]\nold = 1\n");
        heap.fail_at++;
    }
}

static void expect_volume(luc_engine *engine, test_home *player)
{
    (void)player;
    assert_int_equal(luc_engine_setting_int(engine, "AUDIO.VOLUME", 0), 40);
}

TEST(a_host_may_have_a_locale_in_which_capital_i_is_another_letter)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI, "[AUDIO]\nVOLUME = 40");
    test_home_write(&player, "letters", "LC_CTYPE\ntolower (<U0049>,<U0049>)\nEND LC_CTYPE\n");
    setenv("LOCPATH", player.root.text, true);
    /* NOLINTNEXTLINE(cert-env33-c): it warns of all that the source leaves out. */
    const int status = system("localedef -c -i \"$LOCPATH/letters\" \"$LOCPATH/odd\" 2>/dev/null");
    const bool is_set = status != -1 && setlocale(LC_CTYPE, "odd");
    unsetenv("LOCPATH");
    if (!is_set)
        skip();
    player.play = expect_volume;
    test_home_run(&player);
    assert_int_equal(tolower('I'), 'I');
    setlocale(LC_CTYPE, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_change_makes_the_file),
        cmocka_unit_test(comments_unknown_keys_and_edits_made_meanwhile_are_kept),
        cmocka_unit_test(a_slider_is_saved_once_a_second_and_at_the_end),
        cmocka_unit_test(a_file_that_is_no_text_is_set_aside),
        cmocka_unit_test(a_file_of_a_newer_format_is_not_changed),
        cmocka_unit_test(a_link_stays_a_link_and_permissions_stay),
        cmocka_unit_test(a_write_cut_at_any_byte_leaves_the_old_file_and_is_tried_again),
        cmocka_unit_test(a_game_runs_with_no_home_or_one_that_cannot_be_written),
        cmocka_unit_test(a_repeatable_run_leaves_the_players_files_alone_unless_asked),
        cmocka_unit_test(a_refused_change_writes_nothing),
        cmocka_unit_test(a_flood_of_settings_neither_fills_the_disk_nor_stops_the_next_run),
        cmocka_unit_test(watchers_hear_of_real_changes),
        cmocka_unit_test(the_full_screen_follows_its_setting),
        cmocka_unit_test(the_players_volumes_multiply_the_games),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_host_may_have_a_locale_in_which_capital_i_is_another_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
