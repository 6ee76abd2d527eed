/* usage: rewind FOLDER
 * What rewinding costs the games that `lucero new` has made there, in memory and in time.
 * docs/performance.md has the method. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common.h"
#include "engine/rewind/rewinder.h"
#include "script/host.h"

enum {
    PLAYED_TICKS = 1920,
    REWOUND_TICKS = 1800,
    ROUND_TICKS = 240,
    PASS_COUNT = 5
};

static const char round_of_play[] = "hold right for 40\nhold right and a for 20\n"
                                    "hold right and down for 30\nhold right and a for 20\n"
                                    "hold up for 30\nhold left and a for 20\nhold left for 30\n"
                                    "hold right and up for 30\nhold a for 20\n";

typedef struct figures {
    double tick_us, back_us, draw_us, snapshot_us;
    size_t peak_bytes, snapshot_bytes;
    int32_t past_ticks;
} figures;

typedef struct meter {
    figures sums;
    size_t live_bytes;
    double lap_us;
} meter;

static void *resize(void *user, void *block, size_t size_bytes)
{
    meter *gauge = user;
    gauge->live_bytes -= malloc_usable_size(block);
    if (size_bytes == 0) {
        free(block);
        return NULL;
    }
    block = bench_require(realloc(block, size_bytes), "out of memory");
    gauge->live_bytes += malloc_usable_size(block);
    if (gauge->live_bytes > gauge->sums.peak_bytes)
        gauge->sums.peak_bytes = gauge->live_bytes;
    return block;
}

static double lap_us(meter *gauge)
{
    const double before_us = gauge->lap_us;
    gauge->lap_us = bench_clock_us();
    return gauge->lap_us - before_us;
}

static bool time_tick(luc_engine *engine, void *user)
{
    meter *gauge = user;
    luc_rewind_settle(engine);
    if (engine->ticks_done <= PLAYED_TICKS)
        gauge->sums.tick_us += lap_us(gauge) / PLAYED_TICKS;
    else
        gauge->sums.back_us += lap_us(gauge) / REWOUND_TICKS;
    return false;
}

static void time_draw(luc_engine *engine, void *user)
{
    meter *gauge = user;
    const double spent_us = lap_us(gauge);
    if (engine->ticks_done == 0)
        gauge->sums.peak_bytes = gauge->live_bytes;
    else if (engine->ticks_done <= PLAYED_TICKS)
        gauge->sums.draw_us += spent_us / PLAYED_TICKS;
    luc_stashed taken;
    if (engine->ticks_done != PLAYED_TICKS || !engine->rewinder ||
        !luc_snapshot_take(engine, &taken, NULL))
        return;
    gauge->sums.snapshot_us = lap_us(gauge);
    gauge->sums.snapshot_bytes = taken.size_bytes;
    gauge->sums.past_ticks = luc_engine_past_ticks(engine);
    luc_free(engine->ctx, taken.bytes);
}

static figures measure(const char *templates, const char *name, const char *replay, bool rewinds)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", templates, name);
    meter gauge = {.live_bytes = 0};
    luc_script script = {.desc.game.path = path};
    const luc_game game = luc_script_game(&script);
    luc_options options = luc_options_default();
    options.settings.video_driver = "headless";
    options.settings.rewinds = rewinds;
    options.tick_limit = PLAYED_TICKS + (rewinds ? REWOUND_TICKS : 0);
    options.replay_path = replay;
    options.replay_observer = (luc_replay_observer){time_draw, time_tick, &gauge};
    const luc_host host = {.allocator = {resize, &gauge}, .clock = luc_clock_system()};
    luc_outcome outcome;
    luc_error err = {.message = "it halted"};
    if (!luc_engine_run(&game, &options, &host, &outcome, &err) || outcome.status != 0)
        bench_fail("%s: %s", name, err.message);
    return gauge.sums;
}

static double least(double one, double other)
{
    return one < other ? one : other;
}

static figures best_of(const char *templates, const char *name, const char *replay, bool rewinds)
{
    figures best = measure(templates, name, replay, rewinds);
    for (int pass = 1; pass < PASS_COUNT; pass++) {
        const figures next = measure(templates, name, replay, rewinds);
        best.tick_us = least(best.tick_us, next.tick_us);
        best.back_us = least(best.back_us, next.back_us);
        best.draw_us = least(best.draw_us, next.draw_us);
        best.snapshot_us = least(best.snapshot_us, next.snapshot_us);
    }
    return best;
}

int main(int argc, char **argv)
{
    static const char *const names[] = {"hello", "isometric", "platformer"};
    if (argc != 2)
        bench_fail("usage: rewind FOLDER");
    char replay[] = "rewind-XXXXXX";
    const int descriptor = mkstemp(replay);
    if (descriptor < 0)
        bench_fail("cannot write in this folder");
    for (int ticks = 0; ticks < PLAYED_TICKS; ticks += ROUND_TICKS)
        dprintf(descriptor, "%s", round_of_play);
    dprintf(descriptor, "hold backspace for %d\n", REWOUND_TICKS);
    close(descriptor);

    puts("template    past_ticks  added_kib  snapshot_bytes  snapshot_us  tick_us  added_us  "
         "back_us  draw_us");
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        const figures off = best_of(argv[1], names[index], replay, false);
        const figures on = best_of(argv[1], names[index], replay, true);
        printf("%-10s  %10d  %9zu  %14zu  %11.0f  %7.1f  %8.1f  %7.0f  %7.0f\n", names[index],
               (int)on.past_ticks, (on.peak_bytes - off.peak_bytes) / 1024, on.snapshot_bytes,
               on.snapshot_us, off.tick_us, on.tick_us - off.tick_us, on.back_us, off.draw_us);
    }
    return unlink(replay) != 0;
}
