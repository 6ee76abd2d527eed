/* Sounds at places, heard by rendering the mix of a steady level. */
#include <stdlib.h>

#include <lucero/camera.h>
#include <lucero/effects.h>

#include "base/numbers.h"
#include "support/worlds.h"

enum {
    LEVEL = 400,
    TICK_FRAMES = LUC_MIXER_RATE_HZ / 60,
    SOUND_FRAMES = 30 * TICK_FRAMES
};

static luc_context *ctx;
static luc_mixer *mixer;
static luc_sound *sound;
static test_world made;
static luc_entity hero;
static int32_t left, right, biggest_step;

static const luc_speaker_desc loop = {.loops = true, .range = LUC_FIXED(16)};

static int set_up(void **state)
{
    (void)state;
    static int16_t samples[SOUND_FRAMES];
    for (size_t frame = 0; frame < SOUND_FRAMES; frame++)
        samples[frame] = LEVEL;
    ctx = test_context(LUC_CPU_AUTO);
    mixer = luc_mixer_create(ctx, NULL);
    sound = luc_sound_create(ctx, &(luc_pcm){.samples = samples, .frame_count = SOUND_FRAMES}, NULL,
                             NULL);
    made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_TOP, .layers = {{".."}}, .world = {.mixer = mixer, .screen = {320, 240}}});
    luc_camera_edit(made.world)->bounds = (luc_rect){0};
    hero = luc_world_spawn(made.world, NULL, (luc_vector){0}, NULL);
    luc_entity_edit(made.world, hero)->body = LUC_BODY_NONE;
    luc_camera_follow(made.world, hero, 0);
    left = right = biggest_step = 0;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    test_world_free(&made);
    luc_sound_destroy(sound);
    luc_mixer_destroy(mixer);
    luc_context_destroy(ctx);
    return 0;
}

static void render(int ticks)
{
    for (int16_t samples[2 * TICK_FRAMES]; ticks > 0; ticks--) {
        luc_mixer_render(mixer, samples, TICK_FRAMES);
        for (const int16_t *frame = samples; frame < samples + LUC_COUNT_OF(samples); frame += 2) {
            biggest_step =
                luc_max(biggest_step, luc_max(abs(frame[0] - left), abs(frame[1] - right)));
            left = frame[0];
            right = frame[1];
        }
    }
}

static void run(int ticks)
{
    for (; ticks > 0; ticks--) {
        test_world_run(&made, 1);
        render(1);
    }
}

static luc_speaker play_at(luc_fixed x, const luc_speaker_desc *desc)
{
    return luc_world_play_sound(made.world, sound, (luc_anchor){.position = {x}}, desc, NULL);
}

static void stand_at(luc_fixed x)
{
    luc_entity_edit(made.world, hero)->position.x = x;
}

static int32_t voice_count(void)
{
    return luc_mixer_voice_count(mixer, LUC_BUS_MASTER);
}

TEST(walking_past_a_loop_takes_it_from_right_to_left_with_no_click)
{
    const luc_speaker fountain = play_at(0, &loop);
    for (int32_t cell = -20, last = 0; cell <= 20; cell++) {
        stand_at(LUC_FIXED(cell));
        run(4);
        const int32_t louder = luc_max(left, right);
        assert_true(cell <= 0 ? louder >= last : louder <= last);
        assert_int_equal(voice_count(), abs(cell) < 16);
        if (abs(cell) < 13)
            assert_true(cell < 0 ? right > left : cell > 0 ? left > right : left == LEVEL);
        last = louder;
    }
    assert_true(biggest_step <= 1);

    /* It has kept time, with a voice and without. */
    const int32_t position = (int32_t)luc_speaker_position_frames(made.world, fountain);
    assert_true(abs(position - 41 * 4 * TICK_FRAMES % SOUND_FRAMES) <= 2);
}

TEST(with_nobody_to_follow_the_middle_of_the_screen_listens)
{
    luc_camera_look_at(made.world, (luc_vector){LUC_FIXED(100), 0, LUC_FIXED(9)}, 0);
    const luc_anchor high = {.position = {LUC_FIXED(100), 0, LUC_FIXED(9)}};
    luc_world_play_sound(made.world, sound, high, NULL, NULL);
    render(1);
    assert_true(left == LEVEL && right == LEVEL);
}

TEST(a_loop_is_quiet_while_the_world_stands_and_ends_with_its_entity)
{
    const luc_speaker hum =
        luc_world_play_sound(made.world, sound, (luc_anchor){.entity = hero}, &loop, NULL);
    run(2);
    biggest_step = 0;
    luc_world_hush(made.world);
    render(9);
    assert_true(left == 0 && luc_speaker_is_playing(made.world, hum));
    assert_int_equal(luc_speaker_position_frames(made.world, hum), 2 * TICK_FRAMES);
    run(3);
    assert_int_equal(left, LEVEL);
    luc_entity_remove(made.world, hero);
    assert_false(luc_speaker_is_playing(made.world, hum));
    run(3);
    assert_true(left == 0 && voice_count() == 0 && biggest_step <= 1);
}

TEST(other_sounds_play_to_their_ends_whatever_becomes_of_their_entity_or_world)
{
    const luc_speaker far = play_at(LUC_FIXED(500), NULL);
    const luc_speaker cry =
        luc_world_play_sound(made.world, sound, (luc_anchor){.entity = hero}, NULL, NULL);
    luc_entity_remove(made.world, hero);
    run(29);
    assert_true(left == LEVEL && luc_speaker_is_playing(made.world, far));
    run(2);
    assert_false(luc_speaker_is_playing(made.world, far) ||
                 luc_speaker_is_playing(made.world, cry));

    play_at(0, &loop);
    play_at(0, NULL);
    run(1);
    luc_world_destroy(made.world);
    made.world = NULL;
    render(5);
    assert_int_equal(left, LEVEL);
}

TEST(the_nearest_of_many_loops_have_the_voices)
{
    for (int32_t index = 0; index < 200; index++)
        play_at(LUC_FIXED(15), &loop);
    run(2);
    assert_int_equal(voice_count(), 32);
    const int32_t murmur = right;
    play_at(0, &loop);
    run(4);
    assert_int_equal(voice_count(), 32);
    assert_true(right > murmur + LEVEL * 9 / 10);

    luc_mixer_stop_bus(mixer, LUC_BUS_EFFECTS, 0);
    run(2);
    assert_int_equal(voice_count(), 0);
}

TEST(a_loop_that_is_robbed_of_its_voice_comes_back)
{
    play_at(0, &loop);
    run(1);
    for (int index = 0; index < LUC_MAX_VOICES; index++)
        luc_mixer_play(mixer, sound, &(luc_play_desc){.volume = LUC_SILENT}, NULL);
    run(5);
    assert_int_equal(left, 0);
    run(30);
    assert_int_equal(left, LEVEL);
}

TEST(a_speaker_is_steered_as_a_voice_is)
{
    const luc_speaker hum = play_at(0, &loop);
    luc_speaker_set_volume(made.world, hum, LUC_FIXED(0.5), 100);
    luc_speaker_set_pitch(made.world, hum, LUC_FIXED(2));
    run(8);
    assert_int_equal(left, LEVEL / 2);
    luc_speaker_set_paused(made.world, hum, true);
    run(4);
    assert_true(left == 0 && luc_speaker_position_frames(made.world, hum) == 16 * TICK_FRAMES);
    luc_speaker_set_paused(made.world, hum, false);
    run(4);
    luc_speaker_stop(made.world, hum, 100);
    run(3);
    assert_true(abs(left - LEVEL / 4) < 10);
    run(4);
    assert_int_equal(voice_count(), 0);
}

#define HEARD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        HEARD(walking_past_a_loop_takes_it_from_right_to_left_with_no_click),
        HEARD(with_nobody_to_follow_the_middle_of_the_screen_listens),
        HEARD(a_loop_is_quiet_while_the_world_stands_and_ends_with_its_entity),
        HEARD(other_sounds_play_to_their_ends_whatever_becomes_of_their_entity_or_world),
        HEARD(the_nearest_of_many_loops_have_the_voices),
        HEARD(a_loop_that_is_robbed_of_its_voice_comes_back),
        HEARD(a_speaker_is_steered_as_a_voice_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
