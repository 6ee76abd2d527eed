/* Opens, checks and times the contenders of a sound row. */
#include "config.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/mixer.h>

#include "bench/mix.h"
#include "bench/race.h"
#include "bench/rows.h"

/* Of the reference's own level. Leaving out the quietest voice costs several times as much. */
#define MAX_NOISE_SHARE 0.01

typedef struct our_mixer {
    luc_context *ctx;
    luc_mixer *mixer;
    int16_t *output;
} our_mixer;

/* Each has a sound of its own, two tones that loop without a seam, and the sum never clips. */
static void make_voices(bench_voice voices[BENCH_VOICES], bool pitched)
{
    luc_random random = {.state = 1};
    for (bench_voice *voice = voices; voice < voices + BENCH_VOICES; voice++) {
        voice->volume = luc_random_range(&random, 32, 96) / 128.0;
        voice->pan = luc_random_range(&random, -100, 100) / 128.0;
        const double pitch = (2 * luc_random_range(&random, 384, 640) + 1) / 1024.0;
        voice->pitch = pitched ? pitch : 1;
        voice->samples = bench_alloc(BENCH_SECOND_SAMPLES, sizeof *voice->samples);
        for (size_t side = 0; side < 2; side++) {
            const double step = 2 * M_PI * luc_random_range(&random, 100, 1000) / BENCH_RATE_HZ;
            for (size_t frame = 0; frame < BENCH_RATE_HZ; frame++)
                voice->samples[frame * 2 + side] = (int16_t)(1300 * sin(step * (double)frame));
        }
    }
}

static double expected_sample(const bench_voice voices[BENCH_VOICES], size_t frame, size_t side,
                              bool pitched)
{
    double sum = 0;
    for (const bench_voice *voice = voices; voice < voices + BENCH_VOICES; voice++) {
        const double position = (double)frame * (pitched ? voice->pitch : 1);
        const size_t whole = (size_t)position;
        const double before = voice->samples[whole % BENCH_RATE_HZ * 2 + side];
        const double after = voice->samples[(whole + 1) % BENCH_RATE_HZ * 2 + side];
        sum += (before + (after - before) * (position - (double)whole)) * voice->volume *
               bench_pan_gain(voice, side);
    }
    return sum;
}

/* Runs the contender's first second, and compares it with a plain sum. */
static void check_and_enter(bench_race *race, const bench_contender *contender,
                            const bench_voice voices[BENCH_VOICES], int16_t *output)
{
    memset(output, 0, BENCH_SECOND_SAMPLES * sizeof *output);
    contender->run_pass_us(contender->state);
    double signal = 0;
    double noise = 0;
    for (size_t index = 0; index < BENCH_SECOND_SAMPLES; index++) {
        const double expected = expected_sample(voices, index / 2, index % 2, contender->cpu);
        signal += expected * expected;
        noise += (output[index] - expected) * (output[index] - expected);
    }
    bench_race_enter(race, contender, sqrt(noise / signal), MAX_NOISE_SHARE);
}

static void open_ours(our_mixer *self, luc_cpu cpu, const bench_voice voices[BENCH_VOICES])
{
    luc_error err;
    self->ctx = bench_context(cpu);
    self->mixer = bench_require(luc_mixer_create(self->ctx, &err), err.message);
    for (const bench_voice *voice = voices; voice < voices + BENCH_VOICES; voice++) {
        const luc_pcm pcm = {
            .samples = voice->samples, .frame_count = BENCH_RATE_HZ, .channel_count = 2};
        const luc_play_desc desc = {
            .volume = LUC_FIXED(voice->volume),
            .pan = LUC_FIXED(voice->pan),
            .pitch = LUC_FIXED(voice->pitch),
            .loops = true,
        };
        luc_sound *sound =
            bench_require(luc_sound_create(self->ctx, &pcm, NULL, &err), err.message);
        if (!luc_mixer_play(self->mixer, sound, &desc, &err).id)
            bench_fail("%s", err.message);
        luc_sound_destroy(sound);
    }
}

static double run_our_pass_us(void *state)
{
    const our_mixer *self = state;
    const double start_us = bench_clock_us();
    for (size_t frame = 0; frame < BENCH_RATE_HZ; frame += BENCH_BLOCK_FRAMES)
        luc_mixer_render(self->mixer, self->output + frame * 2, BENCH_BLOCK_FRAMES);
    return bench_clock_us() - start_us;
}

static void race_with_peer(bench_race *race, const bench_voice voices[BENCH_VOICES],
                           int16_t *output)
{
#if LUC_HAVE_PEER_SDL_MIXER
    if (!race->options->without_peers) {
        const bench_contender peer = {
            .name = "SDL_mixer",
            .run_pass_us = bench_sdl_mixer_run_pass_us,
            .state = bench_sdl_mixer_open(voices, output),
        };
        check_and_enter(race, &peer, voices, output);
        bench_race_run(race);
        bench_sdl_mixer_close(peer.state);
        return;
    }
#endif
    (void)voices;
    (void)output;
    bench_race_run(race);
}

bool bench_run_mix_row(const char *name, bool pitched, const bench_options *options)
{
    bench_voice voices[BENCH_VOICES];
    make_voices(voices, pitched);
    int16_t *output = bench_alloc(BENCH_SECOND_SAMPLES, sizeof *output);
    bench_race race = {.row = name, .options = options};

    luc_cpu tiers[BENCH_MAX_TIERS];
    our_mixer ours[BENCH_MAX_TIERS];
    const size_t tier_count = bench_list_tiers(tiers, options);
    for (size_t index = 0; index < tier_count; index++) {
        ours[index].output = output;
        open_ours(&ours[index], tiers[index], voices);
        bench_contender contender = {
            .cpu = tiers[index], .run_pass_us = run_our_pass_us, .state = &ours[index]};
        snprintf(contender.name, sizeof contender.name, "Lucero %s", luc_cpu_name(tiers[index]));
        check_and_enter(&race, &contender, voices, output);
    }
    race_with_peer(&race, voices, output);

    for (size_t index = 0; index < tier_count; index++) {
        luc_mixer_destroy(ours[index].mixer);
        luc_context_destroy(ours[index].ctx);
    }
    for (size_t index = 0; index < BENCH_VOICES; index++)
        free(voices[index].samples);
    free(output);
    return !race.failed;
}
