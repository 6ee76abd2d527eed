/* Times the contenders of one row against each other, and prints the result. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include "bench/common.h"

#define BENCH_MAX_CONTENDERS 64
#define BENCH_MAX_TIERS 4

typedef struct bench_contender {
    char name[48];
    luc_cpu cpu;       /* Our tier, or LUC_CPU_AUTO for a peer. */
    bool is_yardstick; /* Timed with the others, but no peer: it is reported on standard error. */
    /* Does the row's work a few times, and returns the mean CPU time of one. */
    double (*run_pass_us)(void *state);
    void *state;
    double best_us;
} bench_contender;

typedef struct bench_race {
    const char *row;
    const bench_options *options;
    bench_contender contenders[BENCH_MAX_CONTENDERS];
    size_t count;
    bool failed; /* A contender's output was wrong. */
} bench_race;

/* Lists the tiers to time, the default one first, and returns their number. */
size_t bench_list_tiers(luc_cpu tiers[BENCH_MAX_TIERS], const bench_options *options);

/* Enters a contender whose output is off by `error`. Past `tolerance` the race fails instead. */
void bench_race_enter(bench_race *race, const bench_contender *contender, double error,
                      double tolerance);

/* Runs the passes and prints a line for each of our tiers. */
void bench_race_run(bench_race *race);

#endif
