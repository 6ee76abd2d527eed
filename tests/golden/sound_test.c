/* Two seconds of a tune that uses every control. They must be the same on every CPU and tier. */
#include "support/sound.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "formats/wav_writer.h"
#include "playback/playback.h"

#define TICKS 120
#define GOLDEN_SAMPLES UINT64_C(0xFFABAD9F0666A2A8)
#define GOLDEN_RUNNING_HASH UINT64_C(0x053F0B9B28BA920C)

typedef struct band {
    luc_sound *bell, *organ, *drum, *tones;
    luc_voice drone, stream;
} band;

/* A mono sine at 22050 Hz that dies away. */
static luc_sound *make_bell(luc_context *ctx)
{
    enum {
        FRAMES = 8000
    };
    int16_t samples[FRAMES];
    for (int32_t i = 0; i < FRAMES; i++) {
        const luc_fixed degrees = i % 50 * (360 * LUC_FIXED_ONE / 50);
        samples[i] = (int16_t)(luc_fixed_sin(degrees) / 4 * (FRAMES - i) / FRAMES);
    }
    return luc_sound_create(ctx, &(luc_pcm){samples, FRAMES, 1, 22050}, NULL, NULL);
}

/* One cycle of a saw on the left and a square on the right, after a short silence. */
static luc_sound *make_organ(luc_context *ctx)
{
    enum {
        LEAD_FRAMES = 37,
        CYCLE_FRAMES = 436
    };
    stereo_frame frames[LEAD_FRAMES + CYCLE_FRAMES] = {{0, 0}};
    for (int i = 0; i < CYCLE_FRAMES; i++)
        frames[LEAD_FRAMES + i] =
            (stereo_frame){(int16_t)(i * 20 - 4360), i < CYCLE_FRAMES / 2 ? 2500 : -2500};
    return luc_sound_create(ctx, &(luc_pcm){(int16_t *)frames, LUC_COUNT_OF(frames), 2, 48000},
                            &(luc_sound_desc){.loop_start_frame = LEAD_FRAMES}, NULL);
}

static void play_notes(luc_mixer *mixer, const band *players, int tick)
{
    static const luc_fixed scale[] = {65536, 73562, 82570, 98193, 110218, 131072, 196386, 524288};
    if (tick % 8 == 0) {
        const luc_play_desc note = {.pitch = scale[tick / 8 % 8],
                                    .pan = (tick - TICKS / 2) * LUC_FIXED_ONE / 50};
        luc_mixer_play(mixer, players->bell, &note, NULL);
    }
    if (tick % 30 == 15)
        luc_mixer_play(mixer, players->drum, &(luc_play_desc){.volume = LUC_FIXED(0.25)}, NULL);
    /* More than there are voices, and together too loud. */
    for (int i = 0; tick >= 88 && tick < 91 && i < 30; i++) {
        const luc_play_desc note = {
            .volume = LUC_FIXED(0.375), .pitch = scale[i % 6] + tick, .priority = i % 3 - 1};
        luc_mixer_play(mixer, players->bell, &note, NULL);
    }
}

static void conduct(luc_mixer *mixer, band *players, int tick)
{
    const luc_play_desc music = {.bus = LUC_BUS_MUSIC, .loops = true, .fade_in_ms = 200};
    if (tick == 0)
        players->drone = luc_mixer_play(mixer, players->organ, &music, NULL);
    if (tick == 20)
        players->stream = luc_mixer_play(mixer, players->tones, &music, NULL);
    if (tick >= 30 && tick < 45)
        luc_mixer_set_pitch(mixer, players->drone, LUC_FIXED_ONE + (tick - 29) * 2185);
    if (tick >= 40 && tick < 60)
        luc_mixer_set_pan(mixer, players->stream, (tick - 50) * 6000);
    if (tick == 50)
        luc_mixer_set_volume(mixer, players->drone, LUC_FIXED(2.5), 123);
    if (tick == 62 || tick == 70)
        luc_mixer_set_bus_paused(mixer, LUC_BUS_MUSIC, tick == 62);
    if (tick == 75)
        luc_mixer_set_bus_volume(mixer, LUC_BUS_MUSIC, LUC_FIXED(0.25), 150);
    if (tick == 100) {
        luc_mixer_stop(mixer, players->stream, 100);
        luc_mixer_set_bus_volume(mixer, LUC_BUS_MASTER, 0, 300);
    }
    play_notes(mixer, players, tick);
}

static uint64_t perform(luc_context *ctx, stereo_frame *frames)
{
    luc_playback *playback = luc_playback_create(ctx, &(luc_playback_desc){true, true}, NULL);
    assert_non_null(playback);
    band players = {
        .bell = make_bell(ctx),
        .organ = make_organ(ctx),
        .drum = test_noise(ctx, (luc_pcm){.frame_count = 1500, .rate_hz = 48000}, NULL, 1),
        .tones = test_load_sound(ctx, "tests/data/sound/ms-adpcm.wav", LUC_SOUND_STREAMED),
    };
    for (int tick = 0; tick < TICKS; tick++, frames += TICK_FRAMES) {
        conduct(luc_playback_mixer(playback), &players, tick);
        luc_playback_advance(playback, (int16_t *)frames, TICK_FRAMES);
    }
    const uint64_t hash = luc_playback_hash(playback);
    luc_playback_destroy(playback);
    luc_sound_destroy(players.bell);
    luc_sound_destroy(players.organ);
    luc_sound_destroy(players.drum);
    luc_sound_destroy(players.tones);
    return hash;
}

static void save(luc_context *ctx, const char *path, const stereo_frame *frames)
{
    luc_wav_writer *writer = luc_wav_writer_open(ctx, path, NULL);
    assert_non_null(writer);
    assert_true(luc_wav_writer_write(writer, (const int16_t *)frames, TICKS * TICK_FRAMES, NULL));
    assert_true(luc_wav_writer_close(writer, NULL));
}

TEST(the_tune_is_the_same_on_every_tier)
{
    static stereo_frame frames[TICKS * TICK_FRAMES];
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        const uint64_t running = perform(ctx, frames);
        const uint64_t samples =
            luc_hash_words(LUC_HASH_START, (const uint16_t *)frames, 2 * LUC_COUNT_OF(frames));
        if (samples != GOLDEN_SAMPLES || running != GOLDEN_RUNNING_HASH) {
            save(ctx, "sound_test.wav", frames);
            fail_msg("%s gives samples 0x%016" PRIX64 " and running hash 0x%016" PRIX64
                     "; listen to sound_test.wav",
                     luc_cpu_name(cpu), samples, running);
        }
        luc_context_destroy(ctx);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_tune_is_the_same_on_every_tier)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
