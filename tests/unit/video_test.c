/* Videos in the engine: with a sound card and a slow decoder on a mock clock, and as cut scenes. */
#include <sched.h>

#include "engine/video/video.h"
#include "resource/manager.h"
#include "support/clips.h"
#include "support/machine.h"

#define MS TEST_MILLISECOND_NS

enum {
    CLIP_FRAMES = 300,
    KEY_FRAME_EVERY = 20,
    BLOCK_FRAMES = 1024,
    LATENCY_FRAMES = 4800
};

static struct {
    test_machine machine;
    int64_t card_rate_hz; /* By the machine's clock. */
    uint64_t decoding_ns; /* Of each frame. */
    uint64_t stall_ns;    /* In the 100th tick. */
    void (*act)(uint64_t tick);

    luc_engine *engine;
    luc_video *video;
    luc_audio_config card;
    int64_t filled_frames, heard_frames;
    uint64_t charged_count;
    int32_t most_behind, most_ahead, last_shown, going_back_count;
    luc_reel_tally tally;
    uint32_t underruns;
    int32_t choice;
    uint64_t closing_tick;
} rig;

static uint64_t now_ns(void *user)
{
    (void)user;
    if (rig.video && rig.video->reel) {
        rig.tally = luc_reel_get_tally(rig.video->reel);
        rig.machine.now_ns += (rig.tally.decoded_count - rig.charged_count) * rig.decoding_ns;
        rig.charged_count = rig.tally.decoded_count;
    }
    return rig.machine.now_ns;
}

static void sleep_until_ns(void *user, uint64_t time_ns)
{
    (void)user;
    rig.machine.now_ns = time_ns;
}

static void *open_card(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    (void)ctx;
    (void)err;
    rig.card = *config;
    config->set_latency(config->source, LATENCY_FRAMES);
    return &rig.machine;
}

static int64_t card_frames(void)
{
    return (int64_t)now_ns(NULL) * rig.card_rate_hz / (int64_t)LUC_SECOND_NS;
}

static void run_card(void)
{
    for (; rig.filled_frames <= card_frames(); rig.filled_frames += BLOCK_FRAMES) {
        int16_t samples[2 * BLOCK_FRAMES];
        while (!luc_playback_is_decoded(rig.engine->playback))
            sched_yield();
        rig.card.fill(rig.card.source, samples, BLOCK_FRAMES);
    }
    rig.underruns = luc_playback_underruns(rig.engine->playback);
}

static void score(int32_t shown)
{
    const int32_t due =
        (int32_t)(luc_max64(rig.heard_frames, 0) * 30000 / 1001 / LUC_MIXER_RATE_HZ);
    const int32_t ahead =
        (shown - due % CLIP_FRAMES + CLIP_FRAMES * 3 / 2) % CLIP_FRAMES - CLIP_FRAMES / 2;
    rig.most_ahead = luc_max(rig.most_ahead, ahead);
    rig.most_behind = luc_max(rig.most_behind, -ahead);
    rig.going_back_count += shown < rig.last_shown && shown > rig.last_shown - CLIP_FRAMES / 2;
    rig.last_shown = shown;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    luc_resource handle;
    luc_resources *resources = luc_engine_resources(rig.engine = engine);
    return luc_resource_load(resources, NULL, "counter.ogv", NULL, &handle, err) &&
           (rig.video = luc_resource_get(resources, handle, "video", err)) &&
           (rig.act || luc_video_play(rig.video, true, err));
}

static void update(luc_engine *engine, void *user)
{
    (void)user;
    rig.machine.updates++;
    rig.machine.now_ns += rig.machine.update_ns + (engine->tick == 100 ? rig.stall_ns : 0);
    if (rig.act)
        rig.act(engine->tick);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    (void)user;
    run_card();
    rig.heard_frames = card_frames() - LATENCY_FRAMES;
    luc_draw_video(screen, rig.video, 0, 0, NULL);
    if (!rig.act)
        luc_draw_pixel(screen, (int32_t)(engine->tick % 2), 0, LUC_WHITE); /* So all are judged. */
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    (void)state;
    (void)err;
    rig.machine.presents++;
    score(read_counter(frame->bitmap));
    return true;
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    (void)user;
    now_ns(NULL);
    rig.video = NULL;
}

static void prepare(void)
{
    static test_path folder;
    folder = test_source_path("tests/data/video");
    rig = (__typeof__(rig)){.card_rate_hz = LUC_MIXER_RATE_HZ, .choice = INT32_MIN};
    test_machine_init(&rig.machine);
    luc_game *game = &rig.machine.game;
    game->path = folder.text;
    game->width = COUNTER_BITS * COUNTER_SQUARE;
    game->height = COUNTER_SQUARE;
    game->start = start;
    game->update = update;
    game->draw = draw;
    game->stop = stop;
    rig.machine.audio.open = open_card;
    rig.machine.video.present = present;
}

static void run_for(uint64_t span_ms)
{
    test_machine *machine = &rig.machine;
    const luc_host host = {.clock = {now_ns, sleep_until_ns}};
    machine->closing_ns = span_ms * MS;
    if (!luc_engine_run(&machine->game, &machine->options, &host, &machine->outcome, &machine->err))
        fail_msg("%s", machine->err.message);
    assert_int_equal(rig.underruns, 0);
}

static void assert_in_step(int32_t most_behind)
{
    assert_in_range(rig.most_ahead, 0, 1);
    assert_in_range(rig.most_behind, 0, most_behind);
    assert_int_equal(rig.going_back_count, 0);
}

/* Over these 12 s it drifts as far as a bad card does in an hour. */
TEST(the_picture_follows_a_card_whose_clock_is_fast_or_slow)
{
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        prepare();
        rig.card_rate_hz += (int64_t)sign * 1500;
        run_for(12000);
        assert_in_step(1);
        assert_true(rig.tally.developed_count > 340);
    }
}

TEST(the_picture_catches_up_with_the_sound_after_a_stall_that_the_game_does_not_make_up)
{
    prepare();
    rig.stall_ns = 1500 * MS;
    run_for(5000);
    assert_in_step(1);
    assert_true(rig.machine.updates < 240);
    assert_true(rig.tally.decoded_count < 130);
}

TEST(a_late_game_decodes_frames_that_it_does_not_convert)
{
    prepare();
    rig.machine.update_ns = 30 * MS;
    run_for(5000);
    assert_in_step(1);
    assert_true(rig.tally.decoded_count > 2 * rig.tally.developed_count);
}

TEST(a_decoder_that_cannot_keep_up_jumps_to_key_frames_and_slows_nothing)
{
    prepare();
    rig.decoding_ns = 80 * MS;
    run_for(8000);
    assert_in_step(KEY_FRAME_EVERY);
    assert_in_range(rig.machine.updates, 470, 481);
    assert_in_range(rig.tally.decoded_count, 80, 102);
}

static void play_and_pause(uint64_t tick)
{
    if (tick == 0)
        assert_true(luc_video_play(rig.video, false, NULL));
    if (tick == 60)
        luc_video_pause(rig.video);
}

TEST(hashes_go_by_ticks_alone_and_only_new_frames_are_presented)
{
    uint64_t hashes[2];
    for (size_t is_slow = 0; is_slow < 2; is_slow++) {
        prepare();
        rig.act = play_and_pause;
        rig.machine.options.makes_hashes = true;
        rig.machine.options.tick_limit = 120;
        rig.decoding_ns = is_slow * 80 * MS;
        run_for(60000);
        hashes[is_slow] = rig.machine.outcome.frames_hash;
        assert_int_equal(rig.machine.presents, 30);
        assert_int_equal(rig.last_shown, 29);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void pause_and_restore(uint64_t tick)
{
    play_and_pause(tick);
    if (tick != 70)
        return;
    rig.act = play_and_pause;
    luc_stashed snapshot;
    assert_true(luc_snapshot_take(rig.engine, &snapshot, NULL));
    assert_true(luc_snapshot_restore(rig.engine, snapshot, LUC_RESTORING_EXACTLY, NULL));
    luc_free(rig.engine->ctx, snapshot.bytes);
}

TEST(a_display_shows_a_paused_frame_after_a_restore)
{
    prepare();
    rig.act = pause_and_restore;
    run_for(1500);
    assert_int_equal(rig.last_shown, 29);
}

static void read_on_canvas(uint64_t tick)
{
    luc_canvas *canvas = luc_canvas_create(rig.engine->ctx, NULL, NULL);
    if (tick == 0)
        assert_true(luc_video_seek(rig.video, 5000, NULL) && luc_video_play(rig.video, true, NULL));
    if (tick % 30 == 0) {
        luc_draw_video(canvas, rig.video, 0, 0, NULL);
        assert_int_equal(read_counter(luc_canvas_bitmap(canvas)), 149 + tick / 2);
    }
    luc_canvas_destroy(canvas);
}

TEST(a_canvas_gets_the_frame_of_the_tick_however_slow_the_machine_is)
{
    prepare();
    rig.act = read_on_canvas;
    rig.decoding_ns = 80 * MS;
    rig.machine.options.tick_limit = 91;
    run_for(60000);
}

static void closed(luc_engine *engine, void *user, luc_prompt prompt, int32_t choice)
{
    (void)user;
    (void)prompt;
    rig.choice = choice;
    rig.closing_tick = engine->tick;
}

static luc_cut_scene_desc scene;

static void play_cut_scene(uint64_t tick)
{
    const luc_prompt_listener listener = {.closed = closed};
    if (tick == 0)
        assert_true(
            luc_engine_play_video(rig.engine, "long-sound.ogv", &scene, &listener, NULL).id);
    else
        assert_int_equal(luc_input_any_key(luc_engine_input(rig.engine)), 0);
}

static void press_in_cut_scene(luc_key key, bool is_unskippable)
{
    const test_timed_event events[] = {{490 * MS, {LUC_EVENT_KEY, key, .down = true}}, {0}};
    prepare();
    scene.is_unskippable = is_unskippable;
    rig.act = play_cut_scene;
    rig.machine.events = events;
    run_for(1500);
}

TEST(a_cut_scene_is_skipped_by_key_pad_or_touch_unless_it_must_be_seen)
{
    static const luc_key keys[] = {LUC_KEY_ESCAPE, LUC_KEY_SPACE, LUC_KEY_PAD_START,
                                   LUC_KEY_MOUSE_LEFT};
    for (size_t index = 0; index < LUC_COUNT_OF(keys); index++) {
        press_in_cut_scene(keys[index], false);
        assert_int_equal(rig.choice, LUC_CUT_SCENE_SKIPPED);
        assert_int_equal(rig.closing_tick, 30);
        assert_int_equal(rig.machine.updates, 60);
    }
    press_in_cut_scene(LUC_KEY_ESCAPE, true);
    assert_int_equal(rig.choice, LUC_CUT_SCENE_FINISHED);
    assert_int_equal(rig.closing_tick, 61);
}

static bool start_cut_scene(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    return luc_engine_play_video(engine, "long-sound.ogv", NULL, NULL, err).id != 0;
}

TEST(each_allocation_of_a_cut_scene_may_fail)
{
    test_heap heap = {0};
    for (size_t fail_at = 1; fail_at <= heap.allocations + 1; fail_at++) {
        prepare();
        test_machine *machine = &rig.machine;
        heap = (test_heap){.fail_at = fail_at};
        machine->allocator = test_heap_allocator(&heap);
        machine->game.start = start_cut_scene;
        machine->game.draw = NULL;
        machine->options.tick_limit = 2;
        if (!test_machine_run(machine))
            assert_contains(machine->err.message, "out of memory");
        assert_int_equal(heap.live_blocks, 0);
    }
}

static bool load_copies(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    luc_resources *resources = luc_engine_resources(engine);
    luc_resource handle;
    if (!luc_resource_load(resources, NULL, "counter.ogv", NULL, &handle, err))
        return false;
    const luc_video *video = luc_resource_get(resources, handle, "video", NULL);
    const size_t decoder_bytes = luc_reel_most_bytes(&video->footage);
    assert_true(decoder_bytes > 6 * video->footage.picture.sample_count);
    /* As if much else were loaded. */
    resources->meter.used_bytes = ((size_t)LUC_MAX_RESOURCE_MIB << 20) - 3 * decoder_bytes;
    assert_true(luc_resource_load(resources, NULL, "counter.ogv", "copy=1", &handle, err));
    return luc_resource_load(resources, NULL, "counter.ogv", "copy=2", &handle, err) &&
           luc_resource_load(resources, NULL, "counter.ogv", "copy=3", &handle, err);
}

TEST(a_stopped_video_has_room_kept_for_its_decoder)
{
    prepare();
    rig.machine.game.start = load_copies;
    assert_false(test_machine_run(&rig.machine));
    assert_contains(rig.machine.err.message, "counter.ogv: with it, resources would be over");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_a_card_whose_clock_is_fast_or_slow),
        cmocka_unit_test(
            the_picture_catches_up_with_the_sound_after_a_stall_that_the_game_does_not_make_up),
        cmocka_unit_test(a_late_game_decodes_frames_that_it_does_not_convert),
        cmocka_unit_test(a_decoder_that_cannot_keep_up_jumps_to_key_frames_and_slows_nothing),
        cmocka_unit_test(hashes_go_by_ticks_alone_and_only_new_frames_are_presented),
        cmocka_unit_test(a_display_shows_a_paused_frame_after_a_restore),
        cmocka_unit_test(a_canvas_gets_the_frame_of_the_tick_however_slow_the_machine_is),
        cmocka_unit_test(a_cut_scene_is_skipped_by_key_pad_or_touch_unless_it_must_be_seen),
        cmocka_unit_test(a_stopped_video_has_room_kept_for_its_decoder),
        cmocka_unit_test(each_allocation_of_a_cut_scene_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
