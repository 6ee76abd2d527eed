/* Threads that help the game's with one task at a time, and sleep in between. */
#ifndef LUC_RENDER_CREW_H
#define LUC_RENDER_CREW_H

#include <semaphore.h>
#include <sys/types.h>

#include <lucero/renderer.h>

/* Takes pieces of some work until none is left. No two calls at once have the same `hand`, which is
 * less than the count that the run was given. */
typedef void luc_crew_task(void *user, size_t hand);

typedef struct luc_worker {
    pthread_t thread;
    pid_t process; /* After a fork, the thread is in the parent alone. */
} luc_worker;

typedef struct luc_crew {
    luc_worker workers[LUC_MAX_THREADS - 1];
    size_t worker_count;
    sem_t summons, reports;
    _Atomic size_t next_hand;
    luc_crew_task *task; /* NULL sends the workers home. */
    void *user;
} luc_crew;

/* One for each core that the process may use but one, which is left to the sound and the system.
 * More than four would only wait for memory. */
size_t luc_crew_usual_size(void);

/* Prepares a zeroed crew, which must not move. A thread starts when a run first needs it. */
void luc_crew_init(luc_crew *crew);
void luc_crew_free(luc_crew *crew);

/* Calls `task` on up to `hand_count` threads, the caller's among them, and returns when all have
 * finished. It never waits for a worker that has not woken, or that could not be started. */
void luc_crew_run(luc_crew *crew, size_t hand_count, luc_crew_task *task, void *user);

#endif
