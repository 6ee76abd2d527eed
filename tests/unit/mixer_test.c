/* The mixer through its public interface. */
#include "support/sound.h"

#include <string.h>

#include "base/numbers.h"

#define LEVEL 16000
#define HALF (LUC_FIXED_ONE / 2)

/* A mixer, and a sound that holds LEVEL for as long as it loops. */
typedef struct studio {
    test_heap heap;
    luc_context *ctx;
    luc_mixer *mixer;
    luc_sound *level;
    stereo_frame heard[48000];
} studio;

static luc_sound *make_mono(const studio *room, const int16_t *samples, uint32_t frame_count,
                            const luc_sound_desc *desc)
{
    luc_sound *sound = luc_sound_create(room->ctx, &(luc_pcm){samples, frame_count}, desc, NULL);
    assert_non_null(sound);
    return sound;
}

static int open_studio(void **state)
{
    studio *room = *state = calloc(1, sizeof *room);
    assert_non_null(room);
    room->ctx = luc_context_create(
        &(luc_context_desc){.allocator = test_heap_allocator(&room->heap)}, NULL);
    room->mixer = luc_mixer_create(room->ctx, NULL);
    room->level = make_mono(room, (int16_t[]){LEVEL, LEVEL, LEVEL}, 3, NULL);
    return 0;
}

static int close_studio(void **state)
{
    studio *room = *state;
    luc_sound_destroy(room->level);
    luc_mixer_destroy(room->mixer);
    luc_context_destroy(room->ctx);
    const size_t leaks = room->heap.live_blocks;
    free(room);
    return leaks != 0;
}

#define STUDIO_TEST(name)                \
    static void name##_in(studio *room); \
    static void name(void **state)       \
    {                                    \
        name##_in(*state);               \
    }                                    \
    static void name##_in(studio *room)

static luc_voice hold(studio *room, luc_play_desc desc)
{
    desc.loops = true;
    return luc_mixer_play(room->mixer, room->level, &desc, NULL);
}

/* Renders into `heard`, and returns the last frame. */
static stereo_frame listen(studio *room, size_t frame_count)
{
    const size_t allocations = room->heap.allocations;
    luc_mixer_render(room->mixer, (int16_t *)room->heard, frame_count);
    assert_int_equal(room->heap.allocations, allocations);
    return room->heard[frame_count - 1];
}

/* Expects the left side to go in a straight line from one level to another, and to stay there. */
static void expect_slide(studio *room, int from, int to, size_t frame_count)
{
    assert_int_equal(listen(room, frame_count + 2).left, to);
    for (size_t i = 0; i <= frame_count; i++) {
        const int64_t wanted = from + (to - from) * (int64_t)i / (int64_t)frame_count;
        if (llabs(room->heard[i].left - wanted) > 4)
            fail_msg("frame %zu is %d, not %d", i, room->heard[i].left, (int)wanted);
    }
}

STUDIO_TEST(a_sound_plays_at_unity_with_no_delay)
{
    const int16_t samples[] = {INT16_MAX, INT16_MIN, 1, -1, 12345, -7};
    luc_sound *stereo = luc_sound_create(room->ctx, &(luc_pcm){samples, 3, 2}, NULL, NULL);
    const luc_voice voice = luc_mixer_play(room->mixer, stereo, NULL, NULL);
    listen(room, 3);
    assert_memory_equal(room->heard, samples, sizeof samples);
    assert_false(luc_mixer_is_playing(room->mixer, voice));
    luc_sound_destroy(stereo);

    luc_sound *mono = make_mono(room, samples, 6, NULL);
    luc_mixer_play(room->mixer, mono, NULL, NULL);
    assert_int_equal(listen(room, 7).left, 0);
    for (size_t i = 0; i < 6; i++)
        assert_true(room->heard[i].left == samples[i] && room->heard[i].right == samples[i]);
    luc_sound_destroy(mono);
}

STUDIO_TEST(music_loops_with_no_gap)
{
    int16_t clip[1001];
    for (size_t i = 0; i < LUC_COUNT_OF(clip); i++)
        clip[i] = (int16_t)(i + 1);
    luc_sound *sound = make_mono(room, clip, LUC_COUNT_OF(clip), NULL);
    luc_mixer_play(room->mixer, sound, &(luc_play_desc){.loops = true}, NULL);
    for (size_t done = 0; done < 3003; done += 256)
        luc_mixer_render(room->mixer, (int16_t *)(room->heard + done), 256);
    for (size_t i = 0; i < 3003; i++)
        assert_int_equal(room->heard[i].left, clip[i % 1001]);
    luc_sound_destroy(sound);
}

static void expect_left(studio *room, luc_sound *sound, luc_play_desc desc, const int16_t *wanted,
                        size_t frame_count)
{
    stereo_frame *frames = test_play(room->ctx, sound, &desc, frame_count);
    for (size_t i = 0; i < frame_count; i++)
        assert_int_equal(frames[i].left, wanted[i]);
    free(frames);
}

STUDIO_TEST(loop_points_and_pitch_are_exact)
{
    luc_sound *sound = make_mono(room, (int16_t[]){10, 20, 30, 40, 90}, 5,
                                 &(luc_sound_desc){.loop_start_frame = 1, .loop_end_frame = 4});
    expect_left(room, sound, (luc_play_desc){.loops = false}, (int16_t[]){10, 20, 30, 40, 90, 0},
                6);
    expect_left(room, sound, (luc_play_desc){.loops = true},
                (int16_t[]){10, 20, 30, 40, 20, 30, 40, 20}, 8);
    expect_left(room, sound, (luc_play_desc){.loops = true, .start_frame = 3},
                (int16_t[]){40, 20, 30}, 3);
    expect_left(room, sound, (luc_play_desc){.loops = true, .pitch = HALF},
                (int16_t[]){10, 15, 20, 25, 30, 35, 40, 30, 20, 25}, 10);
    expect_left(room, sound, (luc_play_desc){.loops = true, .pitch = LUC_FIXED(2)},
                (int16_t[]){10, 30, 20, 40, 30}, 5);
    expect_left(room, sound, (luc_play_desc){.pitch = HALF, .start_frame = 3},
                (int16_t[]){40, 65, 90, 45, 0}, 5);
    expect_left(room, sound, (luc_play_desc){.start_frame = UINT32_MAX}, (int16_t[]){0, 0}, 2);
    luc_sound_destroy(sound);
}

STUDIO_TEST(other_rates_keep_their_speed)
{
    const int32_t rates_hz[] = {1, 8000, 11025, 44100, 96000, 768000};
    for (size_t i = 0; i < LUC_COUNT_OF(rates_hz); i++) {
        const uint32_t frame_count = (uint32_t)rates_hz[i] * 3;
        luc_sound *sound =
            test_noise(room->ctx, (luc_pcm){NULL, frame_count, 1, rates_hz[i]}, NULL, i);
        const luc_voice voice = luc_mixer_play(room->mixer, sound, NULL, NULL);
        luc_mixer_render(room->mixer, NULL, (size_t)2 * LUC_MIXER_RATE_HZ);
        assert_in_range(luc_mixer_position_frames(room->mixer, voice), 2 * rates_hz[i] - 1,
                        2 * rates_hz[i]);
        luc_mixer_render(room->mixer, NULL, LUC_MIXER_RATE_HZ + 1);
        assert_false(luc_mixer_is_playing(room->mixer, voice));
        luc_sound_destroy(sound);
    }
}

static void expect_sides(studio *room, luc_play_desc desc, int left, int right)
{
    const luc_voice voice = hold(room, desc);
    const stereo_frame first = listen(room, 1);
    assert_int_equal(first.left, left);
    assert_int_equal(first.right, right);
    luc_mixer_stop(room->mixer, voice, 0);
    listen(room, RAMP_FRAMES);
}

STUDIO_TEST(volume_pan_and_buses_multiply)
{
    expect_sides(room, (luc_play_desc){.volume = HALF}, LEVEL / 2, LEVEL / 2);
    expect_sides(room, (luc_play_desc){.volume = LUC_SILENT}, 0, 0);
    expect_sides(room, (luc_play_desc){.pan = HALF}, LEVEL / 2, LEVEL);
    expect_sides(room, (luc_play_desc){.pan = INT32_MIN}, LEVEL, 0);
    expect_sides(room, (luc_play_desc){.volume = INT32_MAX, .pan = LUC_FIXED(0.75)}, LEVEL,
                 INT16_MAX);

    luc_mixer_set_bus_volume(room->mixer, LUC_BUS_MUSIC, LUC_FIXED(0.25), 0);
    luc_mixer_set_bus_volume(room->mixer, LUC_BUS_MASTER, HALF, 0);
    expect_sides(room, (luc_play_desc){.bus = LUC_BUS_MUSIC}, LEVEL / 8, LEVEL / 8);
    expect_sides(room, (luc_play_desc){.bus = LUC_BUS_EFFECTS}, LEVEL / 2, LEVEL / 2);
    expect_sides(room, (luc_play_desc){.bus = LUC_BUS_MASTER}, LEVEL / 2, LEVEL / 2);
    assert_int_equal(luc_mixer_bus_volume(room->mixer, LUC_BUS_MUSIC), LUC_FIXED(0.25));
}

STUDIO_TEST(only_the_whole_sum_saturates)
{
    luc_sound *lowest = make_mono(room, (int16_t[]){INT16_MIN, -LEVEL}, 2, NULL);
    const luc_play_desc loudest = {.volume = LUC_MAX_VOLUME};
    for (int i = 0; i < LUC_MAX_VOICES / 2; i++)
        luc_mixer_play(room->mixer, lowest, &loudest, NULL);
    for (int i = 0; i < LUC_MAX_VOICES / 2; i++)
        hold(room, loudest);
    assert_int_equal(listen(room, 1).left, INT16_MIN);
    assert_in_range(listen(room, 1).left + 1, 0, 2);
    assert_int_equal(listen(room, 1).left, INT16_MAX);
    luc_sound_destroy(lowest);
}

STUDIO_TEST(no_change_clicks)
{
    luc_mixer *mixer = room->mixer;
    const luc_voice voice = hold(room, (luc_play_desc){.volume = LUC_FIXED_ONE});
    listen(room, 77);
    luc_mixer_set_volume(mixer, voice, HALF, 0);
    expect_slide(room, LEVEL, LEVEL / 2, RAMP_FRAMES);
    luc_mixer_set_pan(mixer, voice, HALF);
    expect_slide(room, LEVEL / 2, LEVEL / 4, RAMP_FRAMES);
    luc_mixer_set_bus_volume(mixer, LUC_BUS_EFFECTS, LUC_FIXED(4), 0);
    expect_slide(room, LEVEL / 4, LEVEL, RAMP_FRAMES);
    luc_mixer_set_paused(mixer, voice, true);
    expect_slide(room, LEVEL, 0, RAMP_FRAMES);
    luc_mixer_set_paused(mixer, voice, false);
    expect_slide(room, 0, LEVEL, RAMP_FRAMES);
    luc_mixer_stop(mixer, voice, 0);
    assert_false(luc_mixer_is_playing(mixer, voice));
    expect_slide(room, LEVEL, 0, RAMP_FRAMES);
}

STUDIO_TEST(changes_before_the_first_frame_need_no_ramp)
{
    const luc_voice voice = hold(room, (luc_play_desc){.volume = LUC_FIXED_ONE});
    luc_mixer_set_volume(room->mixer, voice, HALF, 0);
    luc_mixer_stop(room->mixer, hold(room, (luc_play_desc){.volume = LUC_FIXED_ONE}), 0);
    expect_slide(room, LEVEL / 2, LEVEL / 2, RAMP_FRAMES);
}

STUDIO_TEST(fades_are_straight_and_on_time)
{
    luc_mixer *mixer = room->mixer;
    const luc_voice voice = hold(room, (luc_play_desc){.fade_in_ms = 500});
    expect_slide(room, 0, LEVEL, 24000);
    luc_mixer_set_volume(mixer, voice, HALF, 100);
    expect_slide(room, LEVEL, LEVEL / 2, 4800);
    luc_mixer_set_bus_volume(mixer, LUC_BUS_MASTER, LUC_FIXED(2), 250);
    expect_slide(room, LEVEL / 2, LEVEL, 12000);

    luc_mixer_stop(mixer, voice, 100);
    listen(room, 2400);
    assert_true(luc_mixer_is_playing(mixer, voice));
    luc_mixer_stop(mixer, voice, 100); /* Asking again does not put the end off. */
    expect_slide(room, LEVEL / 2, 0, 2400);
    assert_false(luc_mixer_is_playing(mixer, voice));
}

STUDIO_TEST(a_paused_voice_keeps_its_place_and_can_be_stopped)
{
    luc_mixer *mixer = room->mixer;
    luc_sound *sound = test_noise(room->ctx, (luc_pcm){.frame_count = 9000}, NULL, 1);
    const luc_voice effect = luc_mixer_play(mixer, sound, NULL, NULL);
    const luc_voice music =
        luc_mixer_play(mixer, sound, &(luc_play_desc){.bus = LUC_BUS_MUSIC}, NULL);
    listen(room, 1000);
    luc_mixer_set_bus_paused(mixer, LUC_BUS_EFFECTS, true);
    listen(room, 5000);
    assert_int_equal(luc_mixer_position_frames(mixer, effect), 1000 + RAMP_FRAMES);
    assert_int_equal(luc_mixer_position_frames(mixer, music), 6000);

    luc_mixer_stop_bus(mixer, LUC_BUS_EFFECTS, 1000);
    listen(room, 1);
    assert_int_equal(luc_mixer_voice_count(mixer, LUC_BUS_EFFECTS), 0);
    assert_int_equal(luc_mixer_voice_count(mixer, LUC_BUS_MASTER), 1);
    luc_sound_destroy(sound);
}

STUDIO_TEST(a_stale_handle_does_not_reach_the_next_voice)
{
    const luc_voice stale[] = {luc_mixer_play(room->mixer, room->level, NULL, NULL), {0}, {~0U}};
    listen(room, 10);
    hold(room, (luc_play_desc){.volume = LUC_FIXED_ONE});
    for (size_t i = 0; i < LUC_COUNT_OF(stale); i++) {
        assert_false(luc_mixer_is_playing(room->mixer, stale[i]));
        luc_mixer_set_volume(room->mixer, stale[i], 0, 0);
        luc_mixer_stop(room->mixer, stale[i], 0);
    }
    expect_slide(room, LEVEL, LEVEL, RAMP_FRAMES);
}

STUDIO_TEST(stealing_goes_by_priority_then_age_and_spares_music)
{
    luc_mixer *mixer = room->mixer;
    luc_voice voices[LUC_MAX_VOICES];
    for (int i = 0; i < LUC_MAX_VOICES; i++)
        voices[i] = hold(room, (luc_play_desc){.bus = i == 0 ? LUC_BUS_MUSIC : LUC_BUS_EFFECTS,
                                               .priority = (i == 1) - (i == 40)});
    luc_mixer_stop(mixer, voices[50], 1000);

    luc_error err;
    assert_false(luc_mixer_play(mixer, room->level, &(luc_play_desc){.priority = -2}, &err).id);
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    const int victims[] = {40, 50, 2, 3};
    for (size_t i = 0; i < LUC_COUNT_OF(victims); i++) {
        assert_true(luc_mixer_is_playing(mixer, voices[victims[i]]));
        assert_true(hold(room, (luc_play_desc){.priority = 0}).id);
        assert_false(luc_mixer_is_playing(mixer, voices[victims[i]]));
        assert_int_equal(luc_mixer_voice_count(mixer, LUC_BUS_MASTER), LUC_MAX_VOICES);
    }
    for (int i = 0; i < 1000; i++) {
        assert_true(hold(room, (luc_play_desc){.priority = 0}).id);
        listen(room, 1);
    }
    assert_true(luc_mixer_is_playing(mixer, voices[0]) && luc_mixer_is_playing(mixer, voices[1]));
}

STUDIO_TEST(stolen_voices_ramp_down)
{
    for (int i = 0; i < LUC_MAX_VOICES; i++)
        hold(room, (luc_play_desc){.volume = i == 0 ? LUC_FIXED_ONE : LUC_SILENT});
    listen(room, 10);
    for (int i = 0; i < 5 * LUC_MAX_VOICES; i++)
        hold(room, (luc_play_desc){.volume = LUC_SILENT});
    expect_slide(room, LEVEL, 0, RAMP_FRAMES);
}

STUDIO_TEST(a_destroyed_sound_plays_out_and_is_then_freed)
{
    const size_t blocks = room->heap.live_blocks;
    luc_sound *sound = make_mono(room, (int16_t[]){1, 2, 3}, 3, NULL);
    luc_mixer_play(room->mixer, sound, NULL, NULL);
    luc_sound_destroy(sound);
    assert_int_equal(listen(room, 3).left, 3);
    assert_int_equal(room->heap.live_blocks, blocks);
}

STUDIO_TEST(an_empty_sound_ends_at_once_even_in_a_loop)
{
    luc_sound *empty = make_mono(room, NULL, 0, NULL);
    const luc_voice voice =
        luc_mixer_play(room->mixer, empty, &(luc_play_desc){.loops = true}, NULL);
    assert_int_equal(listen(room, 1).left, 0);
    assert_false(luc_mixer_is_playing(room->mixer, voice));
    luc_sound_destroy(empty);
}

STUDIO_TEST(bad_arguments_are_named)
{
    const int16_t samples[4] = {0};
    luc_error err;
    assert_null(luc_sound_create(room->ctx, &(luc_pcm){samples, 1, 3}, NULL, &err));
    assert_contains(err.message, "1 or 2 channels, not 3");
    assert_null(luc_sound_create(room->ctx, &(luc_pcm){samples, 1, 1, -5}, NULL, &err));
    assert_contains(err.message, "Hz, not -5");
    assert_null(luc_sound_create(room->ctx, &(luc_pcm){NULL, 1}, NULL, &err));
    assert_contains(err.message, "NULL");
    assert_null(luc_sound_create(room->ctx, &(luc_pcm){samples, 4},
                                 &(luc_sound_desc){.loop_end_frame = 5}, &err));
    assert_contains(err.message, "from frame 0 to 5 of a sound of 4 frames");
    assert_false(luc_mixer_play(room->mixer, NULL, NULL, &err).id);
    assert_int_equal(err.code, LUC_ERR_ARGUMENT);
    assert_false(luc_mixer_play(room->mixer, room->level, &(luc_play_desc){.bus = 9}, &err).id);
    assert_contains(err.message, "no bus 9");
}

/* Does one random thing, which depends only on the seed. */
static void meddle(luc_mixer *mixer, luc_sound *const sounds[3], luc_voice voices[8], uint64_t seed)
{
    luc_random random = {seed};
    luc_voice *voice = &voices[luc_random_next(&random) % 8];
    const luc_fixed amount = luc_random_range(&random, -LUC_FIXED_ONE, 3 * LUC_FIXED_ONE);
    const uint32_t fade_ms = (uint32_t)luc_max(luc_random_range(&random, -30, 60), 0);
    const luc_bus bus = (luc_bus)(luc_random_next(&random) % 3);
    const luc_play_desc desc = {.volume = LUC_FIXED(0.125),
                                .pitch = luc_max(amount, 0),
                                .bus = bus,
                                .fade_in_ms = fade_ms,
                                .loops = amount % 2};
    switch (luc_random_next(&random) % 8) {
    case 0:
        luc_mixer_stop(mixer, *voice, fade_ms);
        break;
    case 1:
        luc_mixer_set_paused(mixer, *voice, amount % 2);
        break;
    case 2:
        luc_mixer_set_volume(mixer, *voice, amount / 8, fade_ms);
        break;
    case 3:
        luc_mixer_set_pan(mixer, *voice, amount);
        break;
    case 4:
        luc_mixer_set_pitch(mixer, *voice, amount * 6);
        break;
    case 5:
        luc_mixer_set_bus_volume(mixer, bus, amount, fade_ms);
        break;
    default:
        *voice = luc_mixer_play(mixer, sounds[luc_random_next(&random) % 3], &desc, NULL);
    }
}

STUDIO_TEST(neither_block_sizes_nor_skipping_change_anything)
{
    luc_sound *const sounds[3] = {
        test_noise(room->ctx, (luc_pcm){NULL, 5000, 2, 48000}, NULL, 1),
        test_noise(room->ctx, (luc_pcm){NULL, 700, 1, 44100},
                   &(luc_sound_desc){.loop_start_frame = 650, .loop_end_frame = 661}, 2),
        test_load_sound(room->ctx, "tests/data/sound/ima-adpcm.wav", LUC_SOUND_STREAMED),
    };
    luc_mixer *chopped = luc_mixer_create(room->ctx, NULL);
    luc_voice voices[2][8] = {{{0}}};
    luc_random random = {7};
    for (uint64_t round = 0; round < 1000; round++) {
        meddle(room->mixer, sounds, voices[0], round);
        meddle(chopped, sounds, voices[1], round);
        const size_t frame_count = (size_t)luc_random_range(&random, 1, 1500);
        listen(room, frame_count);
        for (size_t done = 0; done < frame_count;) {
            stereo_frame piece[300];
            const size_t count =
                luc_min_size(luc_random_next(&random) % 300 + 1, frame_count - done);
            const bool skips = luc_random_next(&random) % 4 == 0;
            luc_mixer_render(chopped, skips ? NULL : (int16_t *)piece, count);
            if (!skips && memcmp(piece, room->heard + done, count * sizeof *piece) != 0)
                fail_msg("the mixers differ in round %d", (int)round);
            done += count;
        }
        for (size_t i = 0; i < 8; i++)
            assert_int_equal(luc_mixer_position_frames(room->mixer, voices[0][i]),
                             luc_mixer_position_frames(chopped, voices[1][i]));
    }
    luc_mixer_destroy(chopped);
    for (size_t i = 0; i < LUC_COUNT_OF(sounds); i++)
        luc_sound_destroy(sounds[i]);
}

#define IN_STUDIO(name) cmocka_unit_test_setup_teardown(name, open_studio, close_studio)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_STUDIO(a_sound_plays_at_unity_with_no_delay),
        IN_STUDIO(music_loops_with_no_gap),
        IN_STUDIO(loop_points_and_pitch_are_exact),
        IN_STUDIO(other_rates_keep_their_speed),
        IN_STUDIO(volume_pan_and_buses_multiply),
        IN_STUDIO(only_the_whole_sum_saturates),
        IN_STUDIO(no_change_clicks),
        IN_STUDIO(changes_before_the_first_frame_need_no_ramp),
        IN_STUDIO(fades_are_straight_and_on_time),
        IN_STUDIO(a_paused_voice_keeps_its_place_and_can_be_stopped),
        IN_STUDIO(a_stale_handle_does_not_reach_the_next_voice),
        IN_STUDIO(stealing_goes_by_priority_then_age_and_spares_music),
        IN_STUDIO(stolen_voices_ramp_down),
        IN_STUDIO(a_destroyed_sound_plays_out_and_is_then_freed),
        IN_STUDIO(an_empty_sound_ends_at_once_even_in_a_loop),
        IN_STUDIO(bad_arguments_are_named),
        IN_STUDIO(neither_block_sizes_nor_skipping_change_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
