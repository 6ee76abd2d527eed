/* The log's files, and the order of start-up that it records. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/hardware.h"
#include "support/home.h"

enum {
    NOON_ON_17_MAY_2031 = 1936785600,
    DAY_SECONDS = 24 * 60 * 60
};

static const char *read_only_log(test_home *player)
{
    glob_t found = {.gl_pathc = 0};
    assert_int_equal(glob(test_home_path(player, TEST_LOGS "*").text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *text = test_home_read(player, found.gl_pathv[0] + strlen(player->root.text));
    globfree(&found);
    return text;
}

static void write_lines(luc_engine *engine, test_home *player)
{
    const luc_context *ctx = luc_engine_context(engine);
    assert_contains(luc_engine_log_path(engine), TEST_LOGS);
    luc_log(ctx, LUC_LOG_DEBUG, "unheard");
    luc_log(ctx, LUC_LOG_INFO, "two\r\nlines\x1B\xC2\x9B\xFF");
    assert_true(luc_engine_set_setting(engine, "log.level", "debug", NULL));
    luc_log(ctx, LUC_LOG_DEBUG, "heard");
    assert_string_equal(engine->devices.title, "a?b");
    (void)player;
}

TEST(lines_have_levels_and_early_ones_are_not_lost)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, TEST_GAME_INI, "[game]\ntitel = x");
    player.play = write_lines;
    player.machine.game.title = "a\x07"
                                "b\nc";
    test_home_run(&player);
    const char *text = read_only_log(&player);
    assert_contains(text, ", log format 1\n");
    assert_contains(text, " warning ");
    assert_contains(text, "did you mean 'game.title'");
    assert_contains(text, " info    video mock, input mock, audio mock");
    assert_contains(text, " info    two\n\tlines\?\?\?\n");
    assert_contains(text, " debug   heard\n");
    assert_false(test_contains(text, "unheard"));
}

static void die(luc_engine *engine, test_home *player)
{
    (void)player;
    luc_log(luc_engine_context(engine), LUC_LOG_INFO, "last words");
    raise(SIGKILL);
}

TEST(a_crash_loses_nothing)
{
    test_home player;
    test_home_init(&player);
    player.play = die;
    const pid_t child = fork();
    if (child == 0)
        _exit(test_machine_run(&player.machine));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_contains(read_only_log(&player), "last words\n");
}

static void note_stop(luc_engine *engine, void *user)
{
    (void)engine;
    test_machine_note(user, "stop");
}

TEST(start_up_ends_at_the_first_failure_and_undoes_the_rest)
{
    test_home player;
    test_home_init(&player);
    player.machine.game.stop = note_stop;
    const test_path nowhere = test_home_path(&player, "absent/sound.wav");
    player.machine.options.wav_path = nowhere.text;
    assert_false(test_machine_run(&player.machine));
    assert_string_equal(player.machine.record, "open video. open input. open audio. close audio. "
                                               "close input. close video. stop. ");
    assert_contains(read_only_log(&player), "error   start-up: capture: failed\n");
    assert_contains(player.file_text, "sound.wav: cannot write");
    assert_contains(player.file_text, "\n\thint: check that the folder exists");

    player.machine.record[0] = '\0';
    player.machine.game.path = nowhere.text;
    assert_false(test_machine_run(&player.machine));
    assert_string_equal(player.machine.record, "");
    assert_true(player.machine.err.remedy[0]);
}

static luc_log_file *open_log(const test_home *player, int day, size_t kept_count)
{
    static luc_log_file log;
    luc_log_file_close(&log);
    log = (luc_log_file){.state = LUC_LOG_FILE_AWAITED};
    setenv("TZ", "UTC", 1);
    tzset();
    assert_true(luc_log_file_open(&log, test_home_path(player, "logs/").text,
                                  NOON_ON_17_MAY_2031 + day * DAY_SECONDS, kept_count, NULL));
    return &log;
}

TEST(logs_are_numbered_by_day_and_the_oldest_go)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, "logs/notes.log", "");
    test_home_write(&player, "logs/2001-01-01-001.log.kept", "");
    assert_contains(open_log(&player, 0, 2)->path, "logs/2031-05-17-001.log");
    assert_contains(open_log(&player, 0, 2)->path, "logs/2031-05-17-002.log");
    assert_contains(open_log(&player, 0, 2)->path, "logs/2031-05-17-003.log");
    assert_null(test_home_read(&player, "logs/2031-05-17-001.log"));
    assert_non_null(test_home_read(&player, "logs/2031-05-17-002.log"));

    test_home_write(&player, "logs/2031-05-17-999.log", "");
    assert_contains(open_log(&player, 0, 2)->path, "logs/2031-05-17-1000.log");
    assert_contains(open_log(&player, 1, 2)->path, "logs/2031-05-18-001.log");
    assert_null(test_home_read(&player, "logs/2031-05-17-999.log"));
    assert_non_null(test_home_read(&player, "logs/2031-05-17-1000.log"));

    /* A Pi has no clock of its own, and may start in the past. */
    assert_int_equal(access(open_log(&player, -400, 1)->path, F_OK), 0);
    assert_non_null(test_home_read(&player, "logs/notes.log"));
    assert_non_null(test_home_read(&player, "logs/2001-01-01-001.log.kept"));
}

static off_t size_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_size;
}

TEST(a_flood_stops_but_leaves_room_for_errors)
{
    test_home player;
    test_home_init(&player);
    luc_log_file *log = open_log(&player, 0, 1);
    char line[4096];
    snprintf(line, sizeof line, "%04000d", 0);
    for (int count = 0; count < 3000; count++)
        assert_true(luc_log_file_write(log, LUC_LOG_INFO, line, NULL));
    const off_t full_bytes = size_of(log->path);
    assert_in_range(full_bytes, LUC_MAX_LOG_BYTES, LUC_MAX_LOG_BYTES + 4096);
    assert_true(luc_log_file_write(log, LUC_LOG_ERROR, "the end", NULL));
    assert_true(size_of(log->path) > full_bytes);
}

static void fill_the_disk(luc_engine *engine, test_home *player)
{
    (void)player;
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max});
    luc_log(luc_engine_context(engine), LUC_LOG_INFO, "one");
    luc_log(luc_engine_context(engine), LUC_LOG_INFO, "two");
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_null(luc_engine_log_path(engine));
}

TEST(a_full_disk_ends_the_log_and_not_the_game)
{
    test_home player;
    test_home_init(&player);
    player.play = fill_the_disk;
    test_home_run(&player);
    const char *warning = strstr(player.machine.record, "the log ends here");
    assert_non_null(warning);
    assert_false(test_contains(warning + 1, "the log ends here"));
}

static void note_hardware(void *user, const char *path, const char *description)
{
    test_machine_note(user, path);
    test_machine_note(user, description);
}

TEST(hardware_is_listed_from_sys)
{
    test_home player;
    test_home_init(&player);
    test_home_write(&player, "sys/class/drm/card1/dev", "226:1\n");
    test_home_write(&player, "sys/class/drm/card1-HDMI-A-1/status", "connected\n");
    test_home_write(&player, "sys/class/drm/card1-HDMI-A-1/modes", "1920x1080\n640x480\n");
    test_home_write(&player, "sys/class/drm/card1-HDMI-A-2/status", "disconnected\n");
    test_home_write(&player, "sys/class/drm/card1-HDMI-A-2/modes", "");
    test_home_write(&player, "sys/class/graphics/fb1/name", "panel\n");
    test_home_write(&player, "sys/class/graphics/fb1/virtual_size", "320,240\n");
    test_home_write(&player, "sys/class/graphics/fbcon/name", "");
    test_home_write(&player, "sys/class/input/event3/device/name", "Pad\x1B[2J\n");
    test_home_write(&player, "sys/class/sound/card2/id", "Headphones\n");
    for (luc_hardware_kind kind = LUC_HARDWARE_CONNECTORS; kind <= LUC_HARDWARE_SOUND_CARDS; kind++)
        luc_hardware_list(kind, player.root.text, note_hardware, &player);
    assert_string_equal(player.machine.record,
                        "/dev/dri/card1. HDMI-A-1, connected, 1920x1080. "
                        "/dev/dri/card1. HDMI-A-2, disconnected. "
                        "/dev/fb1. panel, 320x240, ? bits. /dev/input/event3. Pad?[2J. "
                        "/dev/snd/controlC2. Headphones, which ALSA calls plughw:2. ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_have_levels_and_early_ones_are_not_lost),
        cmocka_unit_test(a_crash_loses_nothing),
        cmocka_unit_test(start_up_ends_at_the_first_failure_and_undoes_the_rest),
        cmocka_unit_test(logs_are_numbered_by_day_and_the_oldest_go),
        cmocka_unit_test(a_flood_stops_but_leaves_room_for_errors),
        cmocka_unit_test(a_full_disk_ends_the_log_and_not_the_game),
        cmocka_unit_test(hardware_is_listed_from_sys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
