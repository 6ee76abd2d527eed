/* Times ten times the sprites and ten times the voices. docs/performance.md has the method. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/draw.h>
#include <lucero/mixer.h>

#include "bench/painter.h"

enum {
    GROWTH = 10,
    MOST_STEPS = 3,
    FRAMES = 4,
    BLOCK_FRAMES = LUC_MIXER_RATE_HZ / 60,
    BLOCKS = 60
};

typedef struct kit {
    luc_context *ctx;
    luc_sprite *sprites[BENCH_MAX_PICTURES];
    int32_t sprite_count;
} kit;

/* Every sprite moves and is sorted by depth, and each frame is compared with the last. */
static double time_sprites(const kit *self, int32_t count)
{
    luc_error err;
    luc_renderer *renderer =
        bench_require(luc_renderer_create(self->ctx, &bench_one_thread, &err), err.message);
    double start_us = 0;
    for (int32_t frame = -2; frame < FRAMES; frame++) {
        if (frame == 0)
            start_us = bench_clock_us();
        luc_canvas *screen = luc_renderer_begin(renderer);
        luc_random random = {1};
        for (int32_t index = 0; index < count; index++) {
            const int32_t x = luc_random_range(&random, 0, BENCH_WIDTH) + frame;
            const int32_t y = luc_random_range(&random, 0, BENCH_HEIGHT) + frame * (index % 3);
            luc_canvas_set_order(screen, (luc_order){0, y});
            luc_draw_sprite(screen, self->sprites[index % self->sprite_count], x - 16, y - 16,
                            NULL);
        }
        if (!luc_renderer_end(renderer, &err))
            bench_fail("%s", err.message);
    }
    const double frame_us = (bench_clock_us() - start_us) / FRAMES;
    luc_renderer_destroy(renderer);
    return frame_us;
}

/* Each resamples a second of its own stereo noise. */
static void add_voice(const kit *self, luc_mixer *mixer, luc_random *random)
{
    const size_t sample_count = 2 * (size_t)LUC_MIXER_RATE_HZ;
    int16_t *samples = bench_alloc(sample_count, sizeof *samples);
    for (size_t index = 0; index < sample_count; index++)
        samples[index] = (int16_t)luc_random_range(random, -500, 500);
    const luc_pcm pcm = {.samples = samples, .frame_count = LUC_MIXER_RATE_HZ, .channel_count = 2};
    const luc_play_desc desc = {.volume = LUC_FIXED(0.5), .pitch = LUC_FIXED(0.9), .loops = true};
    luc_error err;
    luc_sound *sound = bench_require(luc_sound_create(self->ctx, &pcm, NULL, &err), err.message);
    if (!luc_mixer_play(mixer, sound, &desc, &err).id)
        bench_fail("%s", err.message);
    luc_sound_destroy(sound);
    free(samples);
}

static double time_voices(const kit *self, int32_t count)
{
    luc_error err;
    luc_mixer *mixer = bench_require(luc_mixer_create(self->ctx, &err), err.message);
    luc_random random = {1};
    for (int32_t index = 0; index < count; index++)
        add_voice(self, mixer, &random);
    int16_t output[2 * BLOCK_FRAMES];
    const double start_us = bench_clock_us();
    for (int32_t block = 0; block < BLOCKS; block++)
        luc_mixer_render(mixer, output, BLOCK_FRAMES);
    const double block_us = (bench_clock_us() - start_us) / BLOCKS;
    luc_mixer_destroy(mixer);
    return block_us;
}

typedef struct series {
    const char *name;
    double (*time_us)(const kit *self, int32_t count);
    int32_t first_count, step_count;
} series;

static void run_series(const kit *self, const series *run, int32_t round_count)
{
    double best_us[MOST_STEPS] = {0};
    for (int32_t round = 0; round < round_count; round++) {
        for (int32_t step = 0, count = run->first_count; step < run->step_count;
             step++, count *= GROWTH) {
            const double frame_us = run->time_us(self, count);
            if (round == 0 || frame_us < best_us[step])
                best_us[step] = frame_us;
        }
    }
    for (int32_t step = 0, count = run->first_count; step < run->step_count;
         step++, count *= GROWTH) {
        printf("%s\t%d\t%.1f", run->name, count, best_us[step]);
        if (step > 0)
            printf("\t%.2f times the row above", best_us[step] / best_us[step - 1]);
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    static const series all[] = {{"sprites", time_sprites, 200, 3}, {"voices", time_voices, 3, 2}};
    const int32_t round_count = argc > 1 && strcmp(argv[1], "--quick") == 0 ? 1 : 25;
    bench_art *art = bench_art_create();
    kit *self = bench_alloc(1, sizeof *self);
    self->ctx = bench_context(LUC_CPU_AUTO);
    self->sprite_count = art->kind_counts[BENCH_ACTOR_CROP];
    for (int32_t index = 0; index < self->sprite_count; index++)
        self->sprites[index] = bench_sprite_create(
            self->ctx, &art->pictures[art->by_kind[BENCH_ACTOR_CROP][index]], BENCH_PLAIN);

    puts("what\thow many\tus a frame");
    for (size_t index = 0; index < LUC_COUNT_OF(all); index++)
        run_series(self, &all[index], round_count);

    for (int32_t index = 0; index < self->sprite_count; index++)
        luc_sprite_destroy(self->sprites[index]);
    luc_context_destroy(self->ctx);
    free(self);
    bench_art_destroy(art);
    return EXIT_SUCCESS;
}
