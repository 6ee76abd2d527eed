/* Whole games, in child processes, that end in every way on a mock console. */
#include "base/numbers.h"
#include "devices/mock_linux.h"

#include "config.h"

#include <lucero/script.h>

#include <fcntl.h>
#include <linux/kd.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* Any other ending is a signal's number. */
enum {
    QUIT = -1,
    FAIL = -2,
    EXIT = -3,
    HANG = -4,
    QUIT_AFTER_OWN_ALARM = -5,
    QUIT_AFTER_STILL_FRAME = -6,
    SCRIPT_ERROR = -7
};
enum {
    STATUS_OF_EXIT = 7,
    STATUS_OF_BAD_START = 99,
    STATUS_OF_SIGNAL = 128
};

enum {
    STILL_TICKS = 120
};

static mock_linux *machine;
static mock_input *keyboard;

static bool has_bytes(int fd, int patience_ms)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, patience_ms) == 1;
}

/* Is asked to stop, and never finishes its tick. The engine's alarm is brought forward. */
static _Noreturn void hang(void)
{
    raise(SIGTERM);
    if (alarm(0) == 0)
        _exit(STATUS_OF_BAD_START);
    ualarm(1000, 0);
    for (;;)
        pause();
}

static void ignore_signal(int number)
{
    (void)number;
}

/* The script fails at the first, and the second leaves the screen that shows the error. */
static void press_escape_twice(void)
{
    static bool is_done;
    for (int32_t change = 0; change < 4 && !is_done; change++)
        mock_input_send(keyboard, EV_KEY, KEY_ESC, change % 2 == 0);
    is_done = true;
}

/* Returns true once the frame has stood for two seconds. Any drawing would spoil the marks. */
static bool hold_still_frame(void)
{
    static int ticks;
    if (ticks == 0)
        memset(machine->video_memory, MOCK_UNTOUCHED, machine->fixed.smem_len);
    for (size_t i = 0; i < machine->fixed.smem_len; i++)
        if (machine->video_memory[i] != MOCK_UNTOUCHED || machine->display_mode != KD_GRAPHICS)
            _exit(STATUS_OF_BAD_START);
    return ticks++ == STILL_TICKS;
}

static void type_and_end(luc_engine *engine, void *user)
{
    const int ending = *(const int *)user;
    /* The first frame changes the video mode, so that there is one to put back. */
    if (machine->variable.yres_virtual == machine->variable.yres) {
        if (luc_engine_ticks(engine) > STILL_TICKS)
            _exit(STATUS_OF_BAD_START);
        return;
    }
    if (ending == QUIT_AFTER_STILL_FRAME && !hold_still_frame())
        return;
    if (ending == QUIT_AFTER_OWN_ALARM)
        raise(SIGALRM);
    if (machine->display_mode != KD_GRAPHICS || write(machine->typist_fd, "echo hi\n", 8) != 8 ||
        !has_bytes(machine->terminal_fd, 60000))
        _exit(STATUS_OF_BAD_START);
    if (ending == QUIT || ending == QUIT_AFTER_OWN_ALARM || ending == QUIT_AFTER_STILL_FRAME)
        luc_engine_quit(engine, 0);
    else if (ending == SCRIPT_ERROR)
        press_escape_twice();
    else if (ending == FAIL)
        luc_engine_fail(engine, &(luc_error){.code = LUC_ERR_GAME, .message = "asked to fail"});
    else if (ending == EXIT)
        _exit(STATUS_OF_EXIT);
    else if (ending == HANG)
        hang();
    else
        raise(ending);
}

static _Noreturn void play(int ending)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int number = 1; number <= SIGRTMAX; number++)
        signal(number, SIG_DFL); /* cmocka catches some, and a shell may have had some ignored. */
    if (ending == QUIT_AFTER_OWN_ALARM)
        signal(SIGALRM, ignore_signal);
    if (setsid() < 0 || ioctl(machine->terminal_fd, TIOCSCTTY, 0) != 0 ||
        dup2(machine->terminal_fd, STDIN_FILENO) < 0)
        _exit(STATUS_OF_BAD_START);
    char words[][16] = {"game", "--video=fbdev", "--audio=none"};
    char *argv[] = {words[0], words[1], words[2], NULL};
    luc_game game = {.width = 8, .height = 8, .update = type_and_end, .user = &ending};
#if LUC_HAVE_BASIC && LUC_HAVE_EVDEV
    static const test_file files[] = {
        {"game.ini", "[input]\nfail = escape\n"},
        {"main.bas", "Sub Update()\n If Pressed(\"fail\") Then Print 1 / 0\nEnd Sub\n"},
        {0}};
    if (ending == SCRIPT_ERROR) {
        game.files = test_file_source(files);
        _exit(luc_script_main(3, argv, &(luc_script_desc){.game = game}));
    }
#endif
    _exit(luc_main(3, argv, &game));
}

static void assert_only_repeating_was_turned_off_and_on(void)
{
    static const char expected[] = "\033[?8l\033[?8h";
    char written[64] = "";
    while (strlen(written) < strlen(expected) && has_bytes(machine->typist_fd, 60000))
        assert_true(read(machine->typist_fd, written + strlen(written), sizeof expected) > 0);
    assert_string_equal(written, expected);
}

/* Returns whether the game's own process restored the console, and not the watchdog. */
static bool assert_console_survives(int ending, int expected_status)
{
    machine = mock_linux_reset();
    mock_add_framebuffer(8, 8, 16, 16);
    machine->variable.yres_virtual = machine->variable.yres;
    machine->fixed.ypanstep = 1;
    keyboard = mock_add_input(&mock_keyboard);
    const struct fb_var_screeninfo video_mode = machine->variable;
    const int status_flags = fcntl(machine->terminal_fd, F_GETFL);
    struct termios before = {0};
    assert_int_equal(tcgetattr(machine->terminal_fd, &before), 0);

    int lifeline[2]; /* It closes when the game and its watchdog have both gone. */
    assert_int_equal(pipe(lifeline), 0);
    const pid_t game = fork();
    if (game == 0)
        play(ending);
    close(lifeline[1]);
    int status = 0;
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_true(has_bytes(lifeline[0], 60000));
    close(lifeline[0]);

    assert_int_equal(WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNAL + WTERMSIG(status),
                     expected_status);
    assert_int_equal(machine->display_mode, KD_TEXT);
    assert_int_equal(machine->keyboard_mode, K_UNICODE);
    assert_int_equal(machine->switch_mode.mode, VT_AUTO);
    assert_memory_equal(&machine->variable, &video_mode, sizeof video_mode);
    assert_int_equal(fcntl(machine->terminal_fd, F_GETFL), status_flags);
    struct termios after = {0};
    assert_int_equal(tcgetattr(machine->terminal_fd, &after), 0);
    assert_memory_equal(&after, &before, sizeof before);
    assert_false(has_bytes(machine->terminal_fd, 0)); /* Nothing is left for the shell, */
    assert_only_repeating_was_turned_off_and_on();    /* and nothing was echoed. */
    return machine->display_mode_setter == game;
}

TEST(after_quitting_or_failing)
{
    assert_true(assert_console_survives(QUIT, 0));
    assert_true(assert_console_survives(FAIL, 1));
}

TEST(after_an_error_in_a_script)
{
#if LUC_HAVE_BASIC && LUC_HAVE_EVDEV
    assert_true(assert_console_survives(SCRIPT_ERROR, 1));
#else
    skip();
#endif
}

TEST(after_a_still_frame_that_nothing_wrote_over)
{
    assert_true(assert_console_survives(QUIT_AFTER_STILL_FRAME, 0));
}

TEST(after_being_asked_to_stop)
{
    assert_true(assert_console_survives(SIGTERM, 0));
    assert_true(assert_console_survives(SIGINT, 0));
    assert_true(assert_console_survives(SIGHUP, 0));
}

TEST(after_hanging_when_asked_to_stop)
{
    assert_true(assert_console_survives(HANG, STATUS_OF_SIGNAL + SIGALRM));
}

TEST(a_timer_of_the_games_own_is_not_an_ending)
{
    assert_true(assert_console_survives(QUIT_AFTER_OWN_ALARM, 0));
}

TEST(after_a_crash)
{
    const int signals[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};
    for (size_t i = 0; i < LUC_COUNT_OF(signals); i++)
        assert_true(assert_console_survives(signals[i], STATUS_OF_SIGNAL + signals[i]));
}

TEST(after_an_end_that_no_handler_sees)
{
    const int signals[] = {SIGIO,  SIGKILL, SIGPIPE, SIGPROF,   SIGPWR,  SIGRTMIN,
                           SIGSYS, SIGTRAP, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ};
    for (size_t i = 0; i < LUC_COUNT_OF(signals); i++)
        assert_false(assert_console_survives(signals[i], STATUS_OF_SIGNAL + signals[i]));
    assert_false(assert_console_survives(EXIT, STATUS_OF_EXIT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_quitting_or_failing),
        cmocka_unit_test(after_an_error_in_a_script),
        cmocka_unit_test(after_a_still_frame_that_nothing_wrote_over),
        cmocka_unit_test(after_being_asked_to_stop),
        cmocka_unit_test(after_hanging_when_asked_to_stop),
        cmocka_unit_test(a_timer_of_the_games_own_is_not_an_ending),
        cmocka_unit_test(after_a_crash),
        cmocka_unit_test(after_an_end_that_no_handler_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
