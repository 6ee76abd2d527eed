/* The tick-locked mix, its hash, and a mock device that plays when the test says. */
#include "support/sound.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <string.h>

#include "base/numbers.h"
#include "mixer/sound.h"
#include "playback/playback.h"

#define MUSIC "tests/data/sound/tones.opus"
#define ADPCM "tests/data/sound/ima-adpcm.wav"

typedef struct rig {
    test_heap heap;
    luc_context *ctx;
    luc_playback *playback;
    luc_mixer *mixer;
    luc_audio_config device;
    luc_sound *music, *noise;
} rig;

static const luc_play_desc looping = {.loops = true, .volume = LUC_FIXED_ONE / 2};

static void open_rig(rig *test, luc_playback_desc desc)
{
    *test = (rig){.ctx = NULL};
    test->ctx = luc_context_create(
        &(luc_context_desc){.allocator = test_heap_allocator(&test->heap)}, NULL);
    test->playback = luc_playback_create(test->ctx, &desc, NULL);
    assert_non_null(test->playback);
    test->mixer = luc_playback_mixer(test->playback);
    test->music = test_load_sound(test->ctx, MUSIC, LUC_SOUND_STREAMED);
    test->noise = test_noise(test->ctx, (luc_pcm){NULL, 3001, 2, 44100}, NULL, 1);
}

static void attach(rig *test)
{
    assert_true(luc_playback_attach(test->playback, &test->device, NULL));
}

static void open_attached_rig(rig *test, bool captures)
{
    open_rig(test, (luc_playback_desc){.captures = captures});
    attach(test);
}

static void close_rig(rig *test)
{
    luc_sound_destroy(test->music);
    luc_sound_destroy(test->noise);
    luc_playback_destroy(test->playback);
    luc_context_destroy(test->ctx);
    assert_int_equal(test->heap.live_blocks, 0);
}

static void tick(const rig *test)
{
    luc_playback_advance(test->playback, NULL, TICK_FRAMES);
}

static void wait_for_decoder(const rig *test)
{
    while (!luc_playback_is_decoded(test->playback))
        sched_yield();
}

/* Plays as a device does: in periods of its own, and no faster than the decoder. */
static void pull(const rig *test, stereo_frame *frames, size_t frame_count)
{
    for (size_t done = 0; done < frame_count; done += 333) {
        wait_for_decoder(test);
        test->device.fill(test->device.source, (int16_t *)(frames + done),
                          luc_min_size(333, frame_count - done));
    }
}

/* Plays a tick's worth, and tells whether the second half of that was silent. */
static bool falls_silent(const rig *test)
{
    static const stereo_frame silence[TICK_FRAMES / 2];
    stereo_frame frames[TICK_FRAMES];
    pull(test, frames, TICK_FRAMES);
    return memcmp(frames + TICK_FRAMES / 2, silence, sizeof silence) == 0;
}

TEST(a_stall_of_the_game_leaves_no_gap)
{
    enum {
        TICKS = 150
    };
    rig test;
    open_attached_rig(&test, false);
    luc_sound *const sounds[] = {test.music, test.noise};
    luc_mixer *steady = luc_mixer_create(test.ctx, NULL);
    for (size_t i = 0; i < LUC_COUNT_OF(sounds); i++) {
        luc_mixer_play(test.mixer, sounds[i], &looping, NULL);
        luc_mixer_play(steady, sounds[i], &looping, NULL);
    }

    for (int period = 0; period < TICKS; period++) {
        /* 200 ms, and later more than a stream's whole buffer. */
        const bool stalled = (period >= 10 && period < 22) || (period >= 40 && period < 130);
        if (!stalled)
            tick(&test);
        stereo_frame heard[TICK_FRAMES];
        stereo_frame wanted[TICK_FRAMES];
        pull(&test, heard, TICK_FRAMES);
        luc_mixer_render(steady, (int16_t *)wanted, TICK_FRAMES);
        assert_memory_equal(heard, wanted, sizeof heard);
    }
    assert_int_equal(luc_playback_underruns(test.playback), 0);
    luc_mixer_destroy(steady);
    close_rig(&test);
}

static void meddle(const rig *test, luc_voice voices[4], luc_random *random)
{
    luc_voice *voice = &voices[luc_random_next(random) % 4];
    const luc_fixed amount = luc_random_range(random, 1, 2 * LUC_FIXED_ONE);
    const uint32_t fade_ms = luc_random_next(random) % 3 * 27;
    switch (luc_random_next(random) % 7) {
    case 0:
        luc_mixer_set_volume(test->mixer, *voice, amount / 4, fade_ms);
        break;
    case 1:
        luc_mixer_set_pan(test->mixer, *voice, amount - LUC_FIXED_ONE);
        break;
    case 2:
        luc_mixer_set_pitch(test->mixer, *voice, amount);
        break;
    case 3:
        luc_mixer_set_paused(test->mixer, *voice, amount % 2);
        break;
    case 4:
        luc_mixer_set_bus_volume(test->mixer, (luc_bus)(amount % 3), amount, fade_ms);
        break;
    default:
        luc_mixer_stop(test->mixer, *voice, fade_ms);
        *voice = luc_mixer_play(test->mixer, amount % 3 ? test->noise : test->music,
                                &(luc_play_desc){.loops = amount % 2, .fade_in_ms = fade_ms}, NULL);
    }
}

TEST(a_device_in_step_plays_the_tick_locked_mix)
{
    rig test;
    open_attached_rig(&test, true);
    luc_voice voices[4] = {{0}};
    luc_random random = {1};
    for (int i = 0; i < 400; i++) {
        meddle(&test, voices, &random);
        stereo_frame wanted[TICK_FRAMES];
        stereo_frame heard[TICK_FRAMES];
        luc_playback_advance(test.playback, (int16_t *)wanted, TICK_FRAMES);
        pull(&test, heard, TICK_FRAMES);
        assert_memory_equal(heard, wanted, sizeof heard);
    }
    close_rig(&test);
}

TEST(a_late_device_joins_voices_where_they_are)
{
    rig test;
    open_rig(&test, (luc_playback_desc){.captures = true});
    luc_sound *stream = test_load_sound(test.ctx, ADPCM, LUC_SOUND_STREAMED);
    luc_mixer_set_bus_volume(test.mixer, LUC_BUS_MASTER, LUC_FIXED(0.75), 0);
    luc_mixer_play(test.mixer, stream, &looping, NULL);
    luc_mixer_play(test.mixer, test.noise, &looping, NULL);
    luc_sound_destroy(stream);
    for (int attempt = 0; attempt < 2; attempt++) {
        stereo_frame wanted[TICK_FRAMES];
        stereo_frame heard[TICK_FRAMES];
        luc_playback_advance(test.playback, (int16_t *)wanted, TICK_FRAMES);
        attach(&test);
        luc_playback_advance(test.playback, (int16_t *)wanted, TICK_FRAMES);
        pull(&test, heard, TICK_FRAMES);
        assert_int_equal(heard[0].left, 0);
        assert_memory_equal(heard + RAMP_FRAMES, wanted + RAMP_FRAMES,
                            (TICK_FRAMES - RAMP_FRAMES) * sizeof *heard);
        luc_playback_detach(test.playback);
    }
    close_rig(&test);
}

TEST(a_lagging_device_plays_a_destroyed_sound_to_its_end)
{
    enum {
        FRAMES = 4000
    };
    rig test;
    open_attached_rig(&test, false);
    const size_t blocks = test.heap.live_blocks;
    luc_sound *sound = test_noise(test.ctx, (luc_pcm){NULL, 3000, 2}, NULL, 2);
    stereo_frame *wanted = test_play(test.ctx, sound, NULL, FRAMES);
    const luc_voice voice = luc_mixer_play(test.mixer, sound, NULL, NULL);
    luc_sound_destroy(sound);
    while (luc_mixer_is_playing(test.mixer, voice))
        tick(&test);
    /* This one takes the same slot in the game's mixer. */
    luc_mixer_play(test.mixer, test.noise, &(luc_play_desc){.volume = LUC_SILENT}, NULL);
    tick(&test);

    stereo_frame heard[FRAMES];
    pull(&test, heard, FRAMES);
    assert_memory_equal(heard, wanted, sizeof heard);
    tick(&test);
    assert_int_equal(test.heap.live_blocks, blocks);
    free(wanted);
    close_rig(&test);
}

TEST(a_stalled_device_neither_blocks_the_game_nor_misses_a_stop)
{
    rig test;
    open_attached_rig(&test, false);
    const size_t blocks = test.heap.live_blocks;
    const luc_voice music = luc_mixer_play(test.mixer, test.music, &looping, NULL);
    for (int i = 0; i < 1000; i++) {
        luc_mixer_set_pan(test.mixer, music, i);
        luc_mixer_play(test.mixer, test.noise, NULL, NULL);
        tick(&test);
    }
    assert_true(luc_mixer_is_playing(test.mixer, music));
    luc_mixer_stop_bus(test.mixer, LUC_BUS_MASTER, 0);
    tick(&test);
    tick(&test);
    assert_false(falls_silent(&test));
    for (int i = 0; i < 6; i++) {
        tick(&test);
        falls_silent(&test);
    }
    assert_true(falls_silent(&test));
    wait_for_decoder(&test);
    tick(&test);
    assert_int_equal(test.heap.live_blocks, blocks);

    luc_mixer_play(test.mixer, test.noise, NULL, NULL);
    tick(&test);
    assert_false(falls_silent(&test));
    close_rig(&test);
}

/* A decoder that counts up, and whose reads past the first 4096 frames wait at a gate. */
typedef struct gated_decoder {
    luc_decoder decoder;
    pthread_mutex_t *gate;
    uint32_t next_frame;
} gated_decoder;

static bool read_gated(luc_decoder *decoder, int16_t *samples, uint32_t frame_count, luc_error *err)
{
    (void)err;
    gated_decoder *gated = (gated_decoder *)decoder;
    if (gated->next_frame >= 4096) {
        pthread_mutex_lock(gated->gate);
        pthread_mutex_unlock(gated->gate);
    }
    for (uint32_t i = 0; i < frame_count; i++)
        samples[i] = (int16_t)++gated->next_frame;
    return true;
}

static void close_decoder(luc_context *ctx, luc_decoder *decoder)
{
    luc_free(ctx, decoder);
}

static luc_decoder *open_gated(luc_context *ctx, const luc_file *file, luc_error *err)
{
    gated_decoder *gated = luc_alloc_zeroed(ctx, 1, sizeof *gated, err);
    *gated = (gated_decoder){{.read = read_gated, .close = close_decoder}, file->token, 0};
    return &gated->decoder;
}

TEST(a_stuck_decoder_does_not_block_the_device)
{
    rig test;
    open_attached_rig(&test, false);
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    luc_sound *sound = luc_sound_allocate(
        test.ctx, &(luc_sound_info){30000, 1, 48000, .streamed = true}, NULL, NULL);
    sound->open_decoder = open_gated;
    sound->file.token = &gate;
    luc_mixer_play(test.mixer, sound, NULL, NULL);
    luc_sound_destroy(sound);

    pthread_mutex_lock(&gate);
    tick(&test);
    stereo_frame heard[5000];
    test.device.fill(test.device.source, (int16_t *)heard, 5000);
    tick(&test);
    pthread_mutex_unlock(&gate);
    assert_int_equal(heard[4095].left, 4096);
    assert_int_equal(heard[4096].left, 0);
    assert_int_equal(luc_playback_underruns(test.playback), 1);

    pull(&test, heard, 1);
    assert_int_equal(heard[0].left, 4097);
    test.device.count_underrun(test.device.source);
    luc_playback_detach(test.playback);
    assert_int_equal(luc_playback_underruns(test.playback), 2);
    close_rig(&test);
}

/* A decoder of silence, which adds up the frames that it is asked for. */
typedef struct tallied_decoder {
    luc_decoder decoder;
    atomic_uint *tally;
} tallied_decoder;

static bool read_tallied(luc_decoder *decoder, int16_t *samples, uint32_t frame_count,
                         luc_error *err)
{
    (void)err;
    memset(samples, 0, frame_count * sizeof *samples);
    atomic_fetch_add(((tallied_decoder *)decoder)->tally, frame_count);
    return true;
}

static luc_decoder *open_tallied(luc_context *ctx, const luc_file *file, luc_error *err)
{
    tallied_decoder *tallied = luc_alloc_zeroed(ctx, 1, sizeof *tallied, err);
    *tallied = (tallied_decoder){{.read = read_tallied, .close = close_decoder}, file->token};
    return &tallied->decoder;
}

TEST(decoding_is_spread_over_the_ticks)
{
    rig test;
    open_attached_rig(&test, false);
    atomic_uint tally = 0;
    luc_sound *sound = luc_sound_allocate(
        test.ctx, &(luc_sound_info){96000, 1, 48000, .streamed = true}, NULL, NULL);
    sound->open_decoder = open_tallied;
    sound->file.token = &tally;
    luc_mixer_play(test.mixer, sound, NULL, NULL);
    luc_sound_destroy(sound);
    tick(&test);
    wait_for_decoder(&test);

    const unsigned at_first = atomic_load(&tally);
    for (unsigned played = TICK_FRAMES; played < 20 * TICK_FRAMES; played += TICK_FRAMES) {
        stereo_frame heard[TICK_FRAMES];
        pull(&test, heard, TICK_FRAMES);
        wait_for_decoder(&test);
        assert_in_range(played - (atomic_load(&tally) - at_first), 0, 2 * TICK_FRAMES);
    }
    close_rig(&test);
}

typedef struct free_device {
    const luc_audio_config *config;
    atomic_bool closing;
    atomic_int audible_periods;
} free_device;

static void *run_freely(void *argument)
{
    free_device *device = argument;
    while (!atomic_load(&device->closing)) {
        stereo_frame frames[256];
        device->config->fill(device->config->source, (int16_t *)frames, LUC_COUNT_OF(frames));
        device->audible_periods += frames[100].left != 0;
        sched_yield();
    }
    return NULL;
}

/* For the sanitizers: three threads with nothing to keep them in step. */
TEST(sounds_come_and_go_under_a_running_device)
{
    rig test;
    open_attached_rig(&test, false);
    free_device device = {.config = &test.device};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_freely, &device), 0);
    luc_voice voices[4] = {{0}};
    luc_random random = {2};
    for (int i = 0; i < 300 || atomic_load(&device.audible_periods) < 300; i++) {
        luc_sound *passing =
            test_load_sound(test.ctx, ADPCM, i % 2 ? LUC_SOUND_STREAMED : LUC_SOUND_WHOLE);
        luc_mixer_play(test.mixer, passing, NULL, NULL);
        luc_sound_destroy(passing);
        meddle(&test, voices, &random);
        tick(&test);
        sched_yield();
    }
    atomic_store(&device.closing, true);
    pthread_join(thread, NULL);
    close_rig(&test);
}

typedef struct recital {
    const char *name;
    luc_sound_storage storage;
    bool captures;
    luc_play_desc desc;
    bool smudged; /* As another build of a decoder might have it. */
} recital;

static uint64_t hash_of(recital piece)
{
    rig test;
    open_rig(&test, (luc_playback_desc){.captures = piece.captures, .hashes = true});
    luc_sound *sound = test_load_sound(test.ctx, piece.name, piece.storage);
    if (piece.smudged)
        sound->samples[100] ^= 8;
    luc_mixer_play(test.mixer, sound, &piece.desc, NULL);
    luc_sound_destroy(sound);
    for (int i = 0; i < 5; i++) {
        stereo_frame frames[TICK_FRAMES];
        luc_playback_advance(test.playback, piece.captures ? (int16_t *)frames : NULL, TICK_FRAMES);
    }
    const uint64_t hash = luc_playback_hash(test.playback);
    close_rig(&test);
    return hash;
}

TEST(the_hash_follows_what_is_heard_but_not_a_lossy_decoder)
{
    const char *const names[] = {ADPCM, MUSIC};
    for (size_t lossy = 0; lossy < 2; lossy++) {
        const char *name = names[lossy];
        const uint64_t plain = hash_of((recital){name, LUC_SOUND_WHOLE});
        assert_true(plain == hash_of((recital){name, LUC_SOUND_WHOLE, .captures = true}));
        assert_true(plain == hash_of((recital){name, LUC_SOUND_STREAMED}));
        assert_true(plain == hash_of((recital){name, LUC_SOUND_STREAMED, .captures = true}));
        assert_true(plain != hash_of((recital){name, .desc.pan = 100}));
        assert_true(plain != hash_of((recital){name, .desc.start_frame = 1}));
        assert_true(plain != hash_of((recital){name, .desc.pitch = LUC_FIXED_ONE + 1}));
        assert_int_equal(plain == hash_of((recital){name, .smudged = true}), lossy);
    }
    assert_true(hash_of((recital){MUSIC}) != hash_of((recital){"tests/data/sound/long.opus"}));
}

TEST(a_game_that_nobody_hears_opens_no_decoder)
{
    rig test;
    open_rig(&test, (luc_playback_desc){.captures = false});
    const size_t allocations = test.heap.allocations;
    const luc_voice voice = luc_mixer_play(test.mixer, test.music, &looping, NULL);
    for (int i = 0; i < 60; i++)
        tick(&test);
    assert_int_equal(luc_mixer_position_frames(test.mixer, voice), 48000 - 24001);
    assert_int_equal(test.heap.allocations, allocations);
    close_rig(&test);
}

static bool play_everything(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    const luc_sound_desc streamed = {.storage = LUC_SOUND_STREAMED};
    luc_audio_config device = {.fill = NULL};
    luc_playback *playback = luc_playback_create(ctx, &(luc_playback_desc){true, true}, err);
    bool going = playback && luc_playback_attach(playback, &device, err);
    for (int kind = 0; going && kind < 5; kind++) {
        luc_sound *sound =
            kind == 4 ? luc_sound_create(ctx, &(luc_pcm){(int16_t[]){1}, 1}, NULL, err)
                      : luc_sound_load(ctx, test_source_path(kind % 2 ? MUSIC : ADPCM).text,
                                       kind / 2 ? &streamed : NULL, err);
        going = sound && luc_mixer_play(luc_playback_mixer(playback), sound, &looping, err).id;
        luc_sound_destroy(sound);
        stereo_frame frames[TICK_FRAMES];
        luc_playback_advance(playback, (int16_t *)frames, TICK_FRAMES);
        device.fill(device.source, (int16_t *)frames, TICK_FRAMES);
    }
    luc_playback_destroy(playback);
    return going;
}

TEST(any_allocation_may_fail)
{
    test_each_allocation_failing(NULL, play_everything, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stall_of_the_game_leaves_no_gap),
        cmocka_unit_test(a_device_in_step_plays_the_tick_locked_mix),
        cmocka_unit_test(a_late_device_joins_voices_where_they_are),
        cmocka_unit_test(a_lagging_device_plays_a_destroyed_sound_to_its_end),
        cmocka_unit_test(a_stalled_device_neither_blocks_the_game_nor_misses_a_stop),
        cmocka_unit_test(a_stuck_decoder_does_not_block_the_device),
        cmocka_unit_test(decoding_is_spread_over_the_ticks),
        cmocka_unit_test(sounds_come_and_go_under_a_running_device),
        cmocka_unit_test(the_hash_follows_what_is_heard_but_not_a_lossy_decoder),
        cmocka_unit_test(a_game_that_nobody_hears_opens_no_decoder),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
