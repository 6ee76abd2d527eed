/* Writes to a terminal from a thread of its own. A terminal's buffer holds a small part of a
 * frame, so writing once a tick would be slow however fast the link was. */
#ifndef LUC_PLATFORM_TERM_SENDER_H
#define LUC_PLATFORM_TERM_SENDER_H

#include <lucero/base.h>

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

/* All zero while it is not running. */
typedef struct luc_term_sender {
    int fd;
    bool is_running;
    pthread_t thread;
    sem_t work;
    const char *bytes;
    atomic_size_t left_bytes;
    atomic_int gate;
} luc_term_sender;

/* `fd` must not block. */
bool luc_term_sender_start(luc_term_sender *sender, int fd, luc_error *err);

/* Abandons what is left. Nothing is written after it returns. Safe in a signal handler. */
void luc_term_sender_halt(luc_term_sender *sender);

/* Halts, and ends the thread. */
void luc_term_sender_stop(luc_term_sender *sender);

bool luc_term_sender_is_idle(const luc_term_sender *sender);

/* Waits until it is idle, for at most so long, and returns whether it is. */
bool luc_term_sender_wait(const luc_term_sender *sender, int limit_ms);

/* Call it only when idle, and leave the bytes alone until it is idle again. */
void luc_term_send(luc_term_sender *sender, const char *bytes, size_t size_bytes);

#endif
