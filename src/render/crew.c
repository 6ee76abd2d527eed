#include "render/crew.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/thread.h"

enum {
    MOST_USUAL_HANDS = 4,
    /* The last pieces are small, and end sooner than a sleeping thread would wake. */
    GLANCES_BEFORE_SLEEP = 20000
};

size_t luc_crew_usual_size(void)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return 1;
    return (size_t)luc_clamp(CPU_COUNT(&cores) - 1, 1, MOST_USUAL_HANDS);
}

/* Only a signal makes the wait fail. */
static void sleep_on(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static void *serve(void *user)
{
    luc_crew *crew = user;
    for (sleep_on(&crew->summons); crew->task; sleep_on(&crew->summons)) {
        crew->task(crew->user,
                   atomic_fetch_add_explicit(&crew->next_hand, 1, memory_order_relaxed));
        sem_post(&crew->reports);
    }
    return NULL;
}

void luc_crew_init(luc_crew *crew)
{
    sem_init(&crew->summons, 0, 0);
    sem_init(&crew->reports, 0, 0);
}

void luc_crew_free(luc_crew *crew)
{
    crew->task = NULL;
    for (size_t index = 0; index < crew->worker_count; index++)
        sem_post(&crew->summons);
    for (size_t index = 0; index < crew->worker_count; index++) {
        if (crew->workers[index].process == getpid())
            pthread_join(crew->workers[index].thread, NULL);
    }
    sem_destroy(&crew->summons);
    sem_destroy(&crew->reports);
}

static void hire(luc_crew *crew, size_t worker_count)
{
    for (; crew->worker_count < worker_count; crew->worker_count++) {
        luc_worker *worker = &crew->workers[crew->worker_count];
        if (luc_thread_start(&worker->thread, serve, crew) != 0)
            return;
        worker->process = getpid();
    }
}

static void await_report(luc_crew *crew)
{
    for (int32_t glance = 0; glance < GLANCES_BEFORE_SLEEP; glance++) {
        if (sem_trywait(&crew->reports) == 0)
            return;
    }
    sleep_on(&crew->reports);
}

void luc_crew_run(luc_crew *crew, size_t hand_count, luc_crew_task *task, void *user)
{
    size_t summoned = hand_count - 1;
    hire(crew, summoned);
    crew->task = task;
    crew->user = user;
    atomic_store_explicit(&crew->next_hand, 1, memory_order_relaxed);
    for (size_t index = 0; index < summoned; index++)
        sem_post(&crew->summons);
    task(user, 0);

    while (sem_trywait(&crew->summons) == 0)
        summoned--;
    for (; summoned > 0; summoned--)
        await_report(crew);
}
