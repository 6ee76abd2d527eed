#include "term/sender.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* It does the work of a mutex, which a signal handler may not use. */
enum {
    GATE_OPEN,
    GATE_WRITING,
    GATE_SHUT
};

enum {
    HALT_CHECK_MS = 50
};

static bool move_gate(luc_term_sender *sender, int from, int to)
{
    return atomic_compare_exchange_strong(&sender->gate, &from, to);
}

/* What a terminal refuses for good is dropped: reading will show that it has hung up. */
static void write_all(luc_term_sender *sender)
{
    const char *next = sender->bytes;
    size_t left_bytes = sender->left_bytes;
    while (left_bytes > 0 && move_gate(sender, GATE_OPEN, GATE_WRITING)) {
        const ssize_t written = write(sender->fd, next, left_bytes);
        sender->gate = GATE_OPEN;
        if (written > 0) {
            next += written;
            left_bytes -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){sender->fd, POLLOUT}, 1, HALT_CHECK_MS);
        } else {
            break;
        }
    }
    sender->left_bytes = 0;
}

static void *run(void *user)
{
    luc_term_sender *const sender = user;
    while (TEMP_FAILURE_RETRY(sem_wait(&sender->work)) == 0 && sender->gate != GATE_SHUT)
        write_all(sender);
    return NULL;
}

bool luc_term_sender_start(luc_term_sender *sender, int fd, luc_error *err)
{
    sender->fd = fd;
    sender->gate = GATE_OPEN;
    sender->left_bytes = 0;
    sem_init(&sender->work, 0, 0);

    /* A handler that halted the sender from its own thread would wait for ever. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int failure = pthread_create(&sender->thread, NULL, run, sender);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    sender->is_running = failure == 0;
    return sender->is_running ||
           luc_error_set(err, LUC_ERR_DEVICE, "cannot start the thread that draws: %s",
                         strerror(failure));
}

void luc_term_sender_halt(luc_term_sender *sender)
{
    while (sender->gate != GATE_SHUT && !move_gate(sender, GATE_OPEN, GATE_SHUT))
        poll(NULL, 0, 1);
}

void luc_term_sender_stop(luc_term_sender *sender)
{
    if (!sender->is_running)
        return;
    luc_term_sender_halt(sender);
    sem_post(&sender->work);
    pthread_join(sender->thread, NULL);
    sem_destroy(&sender->work);
    sender->is_running = false;
}

bool luc_term_sender_is_idle(const luc_term_sender *sender)
{
    return sender->left_bytes == 0;
}

bool luc_term_sender_wait(const luc_term_sender *sender, int limit_ms)
{
    for (int waited_ms = 0; waited_ms < limit_ms && !luc_term_sender_is_idle(sender); waited_ms++)
        poll(NULL, 0, 1);
    return luc_term_sender_is_idle(sender);
}

void luc_term_send(luc_term_sender *sender, const char *bytes, size_t size_bytes)
{
    sender->bytes = bytes;
    sender->left_bytes = size_bytes;
    sem_post(&sender->work);
}
