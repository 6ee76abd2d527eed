#include "engine/pacer.h"

#include <time.h>

/* Time lost beyond this is not made up, so that a game does not race after a suspension. */
#define MAX_LAG_NS (LUC_SECOND_NS / 4)
/* A game that cannot keep up is still drawn after this long. */
#define MAX_CATCH_UP_NS (LUC_SECOND_NS / 10)

static uint64_t system_now_ns(void *user)
{
    (void)user;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * LUC_SECOND_NS + (uint64_t)now.tv_nsec;
}

static void system_sleep_until_ns(void *user, uint64_t time_ns)
{
    (void)user;
    const struct timespec until = {(time_t)(time_ns / LUC_SECOND_NS),
                                   (long)(time_ns % LUC_SECOND_NS)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

luc_clock luc_clock_system(void)
{
    return (luc_clock){.now_ns = system_now_ns, .sleep_until_ns = system_sleep_until_ns};
}

static uint64_t now_ns(const luc_pacer *pacer)
{
    return pacer->clock.now_ns(pacer->clock.user);
}

static uint64_t next_tick_ns(const luc_pacer *pacer)
{
    return pacer->second_ns + pacer->tick * LUC_SECOND_NS / pacer->rate_hz;
}

void luc_pacer_start(luc_pacer *pacer, luc_clock clock, uint32_t rate_hz)
{
    *pacer = (luc_pacer){.clock = clock, .rate_hz = rate_hz};
    pacer->second_ns = pacer->tally_start_ns = now_ns(pacer);
}

void luc_pacer_idle(const luc_pacer *pacer, uint64_t span_ns)
{
    pacer->clock.sleep_until_ns(pacer->clock.user, now_ns(pacer) + span_ns);
}

void luc_pacer_resume(luc_pacer *pacer)
{
    const luc_engine_stats stats = pacer->stats;
    luc_pacer_start(pacer, pacer->clock, pacer->rate_hz);
    pacer->woke_ns = pacer->second_ns;
    pacer->stats = stats;
}

static void publish_tally(luc_pacer *pacer)
{
    const uint64_t span_ns = pacer->woke_ns - pacer->tally_start_ns;
    if (span_ns < LUC_SECOND_NS || pacer->tally_frames == 0)
        return;
    pacer->stats.frames_per_second =
        (uint32_t)((pacer->tally_frames * LUC_SECOND_NS + span_ns / 2) / span_ns);
    pacer->stats.busy_us = (uint32_t)(pacer->tally_busy_ns / pacer->tally_frames / 1000);
    pacer->tally_start_ns = pacer->woke_ns;
    pacer->tally_busy_ns = 0;
    pacer->tally_frames = 0;
}

void luc_pacer_begin_frame(luc_pacer *pacer)
{
    const uint64_t due_ns = next_tick_ns(pacer);
    while ((pacer->woke_ns = now_ns(pacer)) < due_ns)
        pacer->clock.sleep_until_ns(pacer->clock.user, due_ns);
    if (pacer->woke_ns - due_ns > MAX_LAG_NS)
        pacer->second_ns += pacer->woke_ns - due_ns - MAX_LAG_NS;
    publish_tally(pacer);
}

bool luc_pacer_end_tick(luc_pacer *pacer)
{
    if (++pacer->tick == pacer->rate_hz) {
        pacer->tick = 0;
        pacer->second_ns += LUC_SECOND_NS;
    }
    return next_tick_ns(pacer) <= pacer->woke_ns &&
           now_ns(pacer) - pacer->woke_ns < MAX_CATCH_UP_NS;
}

void luc_pacer_end_frame(luc_pacer *pacer)
{
    pacer->tally_busy_ns += now_ns(pacer) - pacer->woke_ns;
    pacer->tally_frames++;
}
