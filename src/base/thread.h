/* Threads that work beside the game's. No freestanding file includes this. */
#ifndef LUC_BASE_THREAD_H
#define LUC_BASE_THREAD_H

#include <pthread.h>
#include <signal.h>

/* As pthread_create. Signals from outside are for the game's thread, whose sleep they must end, so
 * they are blocked. Faults are not, or they would kill the process without calling any handler. */
static inline int luc_thread_start(pthread_t *thread, void *(*run)(void *user), void *user)
{
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    const int failure = pthread_create(thread, NULL, run, user);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

#endif
