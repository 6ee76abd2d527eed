/* There are three ways back to a usable terminal: a normal end; a handler, for a crash; and a
 * watchdog process, for what no handler sees, such as SIGKILL or an overflowed stack. */
#include "common/guard.h"

#include "base/numbers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* SIGALRM is how luc_main ends a stuck game that has been asked to stop. */
static const int fatal_signals[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};

/* What the game tells its watchdog. The end of the stream means that the game has died. */
static const char restored = 'r', dismissed = 'd';

enum {
    DYING_MS = 1000,
    DYING_STEP_MS = 2
};

struct luc_guard {
    luc_context *ctx;
    luc_guard_desc desc;
    atomic_bool has_restored;
    struct sigaction found_actions[LUC_COUNT_OF(fatal_signals)];
    pid_t game, watchdog;
    int watchdog_fd;
};

/* For the signal handler. */
static luc_guard *_Atomic on_duty;

/* Restores in the game's own process. Safe in a signal handler. */
static void give_back(luc_guard *guard)
{
    if (atomic_exchange(&guard->has_restored, true))
        return;
    /* If the game has been put in the background, touching the terminal would stop it. */
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    guard->desc.restore(guard->desc.user);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    send(guard->watchdog_fd, &restored, 1, MSG_NOSIGNAL);
    for (size_t i = 0; i < LUC_COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &guard->found_actions[i], NULL);
}

static void on_fatal_signal(int number, siginfo_t *info, void *machine_state)
{
    (void)machine_state;
    luc_guard *const guard = on_duty;
    if (guard)
        give_back(guard);
    /* A fault happens again on return, with its address intact for a debugger or a core file. */
    const bool repeats = number == SIGSEGV && info->si_code > 0;
    if (!repeats)
        raise(number);
}

/* A program that handles SIGALRM is using it as a timer, and goes on. */
static bool would_end_process(int number, const struct sigaction *action)
{
    return number == SIGALRM ? action->sa_handler == SIG_DFL : action->sa_handler != SIG_IGN;
}

static void install_handlers(luc_guard *guard)
{
    const struct sigaction on_fatal = {.sa_sigaction = on_fatal_signal,
                                       .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < LUC_COUNT_OF(fatal_signals); i++) {
        sigaction(fatal_signals[i], NULL, &guard->found_actions[i]);
        if (would_end_process(fatal_signals[i], &guard->found_actions[i]))
            sigaction(fatal_signals[i], &on_fatal, NULL);
    }
}

/* A process's files close one by one, and only after the last do its children become orphans. */
static void wait_until_orphaned(pid_t game)
{
    for (int waited_ms = 0; waited_ms < DYING_MS && getppid() == game; waited_ms += DYING_STEP_MS)
        poll(NULL, 0, DYING_STEP_MS);
}

static _Noreturn void watch(const luc_guard *guard, int game_fd)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, NULL);
#ifdef __linux__
    prctl(PR_SET_NAME, "console-guard"); /* So that killall and pkill find only the game. */
#endif
    char word = 0;
    while (word != dismissed && read(game_fd, &word, 1) == 1)
        continue;
    if (!word)
        guard->desc.restore(guard->desc.user);
    if (word != dismissed)
        wait_until_orphaned(guard->game);
    if (guard->desc.finish)
        guard->desc.finish(guard->desc.user, word != dismissed);
    _exit(0);
}

static bool start_watchdog(luc_guard *guard, luc_error *err)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0) {
        guard->watchdog_fd = ends[0];
        guard->watchdog = fork();
        if (guard->watchdog == 0) {
            close(ends[0]);
            watch(guard, ends[1]);
        }
        close(ends[1]);
    }
    if (guard->watchdog <= 0)
        return luc_error_set(err, LUC_ERR_DEVICE,
                             "cannot start the process that restores the terminal: %s",
                             strerror(errno));
    /* In a group of its own, it outlives a SIGKILL that is sent to the whole job. */
    setpgid(guard->watchdog, guard->watchdog);
    return true;
}

static bool go_on_duty(luc_guard *guard, luc_error *err)
{
    luc_guard *nobody = NULL;
    return atomic_compare_exchange_strong(&on_duty, &nobody, guard) ||
           luc_error_set(err, LUC_ERR_DEVICE, "this process already uses the console");
}

luc_guard *luc_guard_start(luc_context *ctx, const luc_guard_desc *desc, luc_error *err)
{
    luc_guard *const guard = luc_alloc_zeroed(ctx, 1, sizeof *guard, err);
    if (!guard)
        return NULL;
    guard->ctx = ctx;
    guard->desc = *desc;
    guard->game = getpid();
    guard->watchdog_fd = -1;
    if (!go_on_duty(guard, err) || !start_watchdog(guard, err)) {
        luc_guard_end(guard);
        return NULL;
    }
    install_handlers(guard);
    return guard;
}

void luc_guard_end(luc_guard *guard)
{
    if (!guard)
        return;
    if (guard->watchdog > 0) {
        give_back(guard);
        send(guard->watchdog_fd, &dismissed, 1, MSG_NOSIGNAL);
        TEMP_FAILURE_RETRY(waitpid(guard->watchdog, NULL, 0));
    }
    if (on_duty == guard)
        on_duty = NULL;
    if (guard->watchdog_fd >= 0)
        close(guard->watchdog_fd);
    luc_free(guard->ctx, guard);
}
