/* The kernel panics if its init ends, so the game is a child, and init only watches over it. */
#include "linux/init/init.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/reboot.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/numbers.h"
#include "common/clock.h"
#include "linux/init/messages.h"
#include "linux/init/modules.h"
#include "linux/init/mounts.h"

enum {
    MOST_CRASHES = 3,  /* In a row, each sooner after the start than this: */
    STEADY_MS = 30000, /* Then starting again is of no use. */
    GRACE_SECONDS = 10 /* For a game to save, once it is told to end. */
};

typedef struct supervisor {
    luc_messages messages;
    int signals, device_events;
    sigset_t games_mask;

    pid_t game; /* 0 while there is none. */
    bool wants_game;
    int64_t started_ms;
    int crash_count;
    bool is_ending, reboots;
} supervisor;

/* Only the machine's own init may ask this: the kernel refuses the first process of a container,
 * however privileged. Ctrl+Alt+Del then comes as SIGINT instead of resetting the machine. */
static bool is_the_kernels_init(void)
{
    return getpid() == 1 && reboot(RB_DISABLE_CAD) == 0;
}

static void listen_to_signals(supervisor *init)
{
    static const int heard[] = {SIGCHLD, SIGINT, SIGTERM, SIGPWR, SIGUSR1, SIGUSR2, SIGALRM};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t index = 0; index < LUC_COUNT_OF(heard); index++)
        sigaddset(&signals, heard[index]);
    sigprocmask(SIG_BLOCK, &signals, &init->games_mask);
    init->signals = signalfd(-1, &signals, SFD_CLOEXEC);
}

static void hold(supervisor *init)
{
    luc_messages_say(&init->messages,
                     "Enter starts the game again, and Ctrl+Alt+Del restarts the machine.");
    luc_messages_drop_keys(&init->messages);
}

/* Returns true in the game's process. */
static bool start_game(supervisor *init)
{
    init->wants_game = false;
    init->started_ms = luc_monotonic_ms();
    init->game = fork();
    if (init->game < 0) {
        init->game = 0;
        luc_messages_say(&init->messages, "There is no memory to start the game in.");
        hold(init);
    } else if (init->game == 0) {
        setsid();
        close(init->signals);
        close(init->device_events);
        luc_messages_hand_over(&init->messages);
        sigprocmask(SIG_SETMASK, &init->games_mask, NULL);
        return true;
    }
    return false;
}

static void note_end_of_game(supervisor *init, int status)
{
    init->game = 0;
    luc_messages_pass_on(&init->messages);
    sync();
    if (init->is_ending || (WIFEXITED(status) && WEXITSTATUS(status) == 0)) {
        init->is_ending = true;
        return;
    }
    if (WIFEXITED(status)) {
        luc_messages_say(&init->messages, "The game has failed, with status %d.",
                         WEXITSTATUS(status));
    } else {
        const bool was_steady = luc_monotonic_ms() - init->started_ms >= STEADY_MS;
        init->crash_count = was_steady ? 1 : init->crash_count + 1;
        init->wants_game = init->crash_count < MOST_CRASHES;
        sleep(1); /* The console's guard is still putting the terminal back. */
        luc_messages_say(&init->messages, "The game has crashed: %s.", strsignal(WTERMSIG(status)));
    }
    if (!init->wants_game)
        hold(init);
}

/* Every orphan on the machine becomes init's child. */
static void reap_children(supervisor *init)
{
    int status = 0;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (child == init->game)
            note_end_of_game(init, status);
    }
}

static void signal_game(const supervisor *init, int number)
{
    if (init->game > 0)
        kill(init->game, number);
}

static void take_signal(supervisor *init)
{
    struct signalfd_siginfo signal;
    if (read(init->signals, &signal, sizeof signal) != sizeof signal)
        return;
    if (signal.ssi_signo == SIGCHLD) {
        reap_children(init);
    } else if (signal.ssi_signo == SIGALRM) {
        signal_game(init, SIGKILL);
    } else if (!init->is_ending) {
        init->is_ending = true;
        init->reboots = signal.ssi_signo == SIGINT;
        signal_game(init, SIGTERM);
        alarm(GRACE_SECONDS);
    }
}

static void serve(supervisor *init)
{
    struct pollfd sources[] = {
        {init->signals, POLLIN},
        {init->device_events, POLLIN},
        {init->messages.from_game, POLLIN},
        {init->game ? -1 : init->messages.keyboard, POLLIN},
    };
    poll(sources, LUC_COUNT_OF(sources), -1);
    if (sources[0].revents)
        take_signal(init);
    if (sources[1].revents)
        luc_modules_load_for_events(init->device_events);
    if (sources[2].revents)
        luc_messages_pass_on(&init->messages);
    if (sources[3].revents && luc_messages_take_line(&init->messages)) {
        init->wants_game = true;
        init->crash_count = 0;
    }
}

static _Noreturn void shut_down(const supervisor *init)
{
    luc_mounts_finish();
    tcdrain(STDOUT_FILENO); /* A serial line may still be sending the game's last words. */
    reboot(init->reboots ? RB_AUTOBOOT : RB_POWER_OFF);
    luc_messages_say(&init->messages, "The machine can be switched off now.");
    for (;;)
        pause();
}

bool luc_init_take_over(void)
{
    if (!is_the_kernels_init())
        return false;
    supervisor init = {.wants_game = true};
    luc_error problem;
    const bool is_mounted = luc_mounts_prepare(&problem);
    luc_messages_open(&init.messages);
    if (!is_mounted)
        luc_messages_report(&init.messages, &problem);
    listen_to_signals(&init);
    init.device_events = luc_modules_load_for_devices();
    if (!luc_mounts_find_home(init.device_events, &problem))
        luc_messages_report(&init.messages, &problem);

    while (init.game || !init.is_ending) {
        if (init.wants_game && start_game(&init))
            return true;
        serve(&init);
    }
    shut_down(&init);
}
