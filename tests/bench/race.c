#include "bench/race.h"

#include <math.h>
#include <stdio.h>

#include "bench/counter/counter.h"

#define MIN_PASSES 10

size_t bench_list_tiers(luc_cpu tiers[BENCH_MAX_TIERS], const bench_options *options)
{
    size_t count = 0;
    tiers[count++] = options->cpu ? options->cpu : bench_default_tier();
    for (luc_cpu cpu = LUC_CPU_NEON; cpu != LUC_CPU_AUTO && !options->cpu; cpu--) {
        if (cpu != tiers[0] && luc_cpu_supported(cpu))
            tiers[count++] = cpu;
    }
    return count;
}

void bench_race_enter(bench_race *race, const bench_contender *contender, double error,
                      double tolerance)
{
    const bool is_wrong = error > tolerance;
    if (is_wrong || race->options->verbose)
        fprintf(stderr, "bench: %s: %s is %.3f%% off the reference%s\n", race->row, contender->name,
                error * 100, is_wrong ? ", which is WRONG" : "");
    if (is_wrong) {
        race->failed = true;
        return;
    }
    if (race->count == BENCH_MAX_CONTENDERS)
        bench_fail("%s: over %d contenders", race->row, BENCH_MAX_CONTENDERS);
    race->contenders[race->count] = *contender;
    race->contenders[race->count++].best_us = INFINITY;
}

static const bench_contender *fastest_peer(const bench_race *race)
{
    const bench_contender *fastest = NULL;
    for (size_t index = 0; index < race->count; index++) {
        const bench_contender *contender = &race->contenders[index];
        const bool is_peer = !contender->cpu && !contender->is_yardstick;
        if (is_peer && (!fastest || contender->best_us < fastest->best_us))
            fastest = contender;
    }
    return fastest;
}

/* Peers that are far behind the fastest drop out and leave it their time. The margin narrows as
 * the times become surer. */
static double cutoff_us(const bench_race *race, int passes_done)
{
    const bench_contender *leader = fastest_peer(race);
    return leader ? leader->best_us * (1.3 + 3.0 / passes_done) : 0;
}

/* Gives each contender a turn, unless it is a peer slower than `limit_us`. */
static void run_round(bench_race *race, double limit_us)
{
    for (size_t index = 0; index < race->count; index++) {
        bench_contender *contender = &race->contenders[index];
        if (!contender->cpu && !contender->is_yardstick && contender->best_us > limit_us)
            continue;
        contender->best_us = fmin(contender->best_us, contender->run_pass_us(contender->state));
        char name[sizeof contender->name + 32];
        snprintf(name, sizeof name, "%s %s", race->row, contender->name);
        bench_count_save_profile(name);
    }
}

static void print_line(const bench_race *race, const bench_contender *ours)
{
    const bench_contender *peer = fastest_peer(race);
    fputs(race->row, stdout);
    if (ours->cpu != bench_default_tier())
        printf("/%s", luc_cpu_name(ours->cpu));
    if (peer)
        printf("\t%s\t%.1f\t%.1f\t%.2f\n", peer->name, peer->best_us, ours->best_us,
               peer->best_us / ours->best_us);
    else
        printf("\t-\t-\t%.1f\t-\n", ours->best_us);
    fflush(stdout);
}

static void print_yardsticks(const bench_race *race, const bench_contender *ours)
{
    for (size_t index = 0; index < race->count; index++) {
        const bench_contender *other = &race->contenders[index];
        if (other->is_yardstick)
            fprintf(stderr, "bench: %s: %s takes %.2f times the %.1f us of %s\n", race->row,
                    ours->name, ours->best_us / other->best_us, other->best_us, other->name);
    }
}

void bench_race_run(bench_race *race)
{
    if (race->count == 0)
        return;
    run_round(race, INFINITY);
    const double end_us = bench_clock_us() + race->options->seconds * 1e6;
    for (int done = 1; !race->options->quick && (done < MIN_PASSES || bench_clock_us() < end_us);
         done++)
        run_round(race, cutoff_us(race, done));

    for (size_t index = 0; index < race->count; index++) {
        const bench_contender *contender = &race->contenders[index];
        if (race->options->verbose)
            fprintf(stderr, "bench: %s: %s takes %.1f us\n", race->row, contender->name,
                    contender->best_us);
        if (contender->cpu)
            print_line(race, contender);
    }
    if (race->contenders[0].cpu)
        print_yardsticks(race, &race->contenders[0]);
}
