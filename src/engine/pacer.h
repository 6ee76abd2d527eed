/* Real time: when ticks are due, and how fast frames come. The game never sees any of it. */
#ifndef LUC_ENGINE_PACER_H
#define LUC_ENGINE_PACER_H

#include <lucero/engine.h>

#define LUC_SECOND_NS UINT64_C(1000000000)

typedef struct luc_clock {
    uint64_t (*now_ns)(void *user);
    void (*sleep_until_ns)(void *user, uint64_t time_ns); /* A signal may cut it short. */
    void *user;
} luc_clock;

/* The system's monotonic clock. */
luc_clock luc_clock_system(void);

typedef struct luc_pacer {
    luc_clock clock;
    uint32_t rate_hz;
    uint64_t second_ns; /* When the first tick of this second was due. */
    uint32_t tick;      /* The next one, within that second. */
    uint64_t woke_ns;   /* When the work on this frame began. */

    uint64_t tally_start_ns, tally_busy_ns;
    uint32_t tally_frames;
    luc_engine_stats stats;
} luc_pacer;

void luc_pacer_start(luc_pacer *pacer, luc_clock clock, uint32_t rate_hz);

/* Sleeps for a while in which no tick is due. A signal may cut it short. */
void luc_pacer_idle(const luc_pacer *pacer, uint64_t span_ns);

/* Makes the tick in hand due now, so that the time spent idle is not made up. */
void luc_pacer_resume(luc_pacer *pacer);

/* Sleeps until a tick is due. */
void luc_pacer_begin_frame(luc_pacer *pacer);

/* Counts a tick. Returns whether to run another before drawing, because the game is late. */
bool luc_pacer_end_tick(luc_pacer *pacer);

void luc_pacer_end_frame(luc_pacer *pacer);

#endif
