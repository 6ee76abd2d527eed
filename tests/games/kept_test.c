/* The games of kept/, put in a snapshot at every tick: in new engines, backwards, damaged, and
 * short of memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "config.h"
#include "engine/console/console.h"
#include "mixer/mixer.h"
#include "playback/playback.h"
#include "script/host.h"
#include "support/disk.h"
#include "support/machine.h"

enum {
    MOST_TICKS = 130,
    TICK_FRAMES = 800,
    PLAY_ON_TICKS = 5
};

/* What the player does in each tick: a key that is held, "q" for Escape, "-" for none, or "1" to
 * "3" for the pointer's button at one of three places. */
typedef struct story {
    const char *script, *keys;
} story;

static const story stories[] = {
    {"busy.bas", "---sssssssssssssssssssssssssssssss-jjj-k--1122--j-jjjj--z-------"},
    {"speech.bas", "-----------------z--z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z-z--"
                   "----s-z---"},
    {"widgets.bas", "------111222333---c-d-c-x---ddd-s-d-x---w-w-w-z--z----q---s-z---q--x--x---"},
    {"travel.bas", "--------------------------------------------------------"},
    {"world.bas", "----------------------------"},
#if LUC_HAVE_3D
    {"meshes.bas", "-----------"},
#endif
};

typedef struct moment {
    luc_stashed snapshot;
    uint64_t frame, sound, printed; /* Hashes, of the tick before. */
} moment;

typedef struct play {
    test_machine machine; /* First, since the input driver is given that. */
    const story *story;
    luc_engine *engine;
    void (*between)(struct play *play); /* Before each tick's input. */
    bool needs_no_samples;
    test_heap heap;
    char *printed;
    size_t printed_bytes;
    char all_printed[16384];
    size_t start, poll_count;
} play;

static moment moments[MOST_TICKS];

static size_t length_of(const story *told)
{
    return strlen(told->keys);
}

static void send_input(const play *game, const luc_event_sink *sink)
{
    static const luc_point places[] = {{120, 100}, {140, 105}, {160, 132}};
    const uint64_t tick = game->engine->next_tick;
    const int now = tick < length_of(game->story) ? game->story->keys[tick] : '-';
    if (tick % 5 == 4)
        sink->send(sink->user, &(luc_event){LUC_EVENT_TEXT, .text = "é"});
    for (const char *key = "acdjkqswxz"; *key; key++) {
        const luc_key code =
            *key == 'q' ? LUC_KEY_ESCAPE : luc_key_find((const char[]){*key, 0}, NULL);
        sink->send(sink->user, &(luc_event){LUC_EVENT_KEY, code, .down = *key == now});
    }
    size_t latest = luc_min_size((size_t)tick, length_of(game->story) - 1);
    while (latest > 0 && !strchr("123", game->story->keys[latest]))
        latest--;
    const luc_point pointer = latest ? places[game->story->keys[latest] - '1'] : (luc_point){2, 2};
    sink->send(sink->user, &(luc_event){LUC_EVENT_MOUSE_AT, .point = pointer});
    sink->send(sink->user,
               &(luc_event){LUC_EVENT_KEY, LUC_KEY_MOUSE_LEFT, .down = now >= '1' && now <= '3'});
}

static void poll_input(void *state, const luc_event_sink *sink)
{
    play *game = state;
    game->between(game);
    game->poll_count++;
    send_input(game, sink);
}

static bool note_engine(luc_engine *engine, void *user, luc_error *err)
{
    (void)err;
    ((play *)user)->engine = engine;
    return true;
}

static void run_in(play *game, const char *folder, size_t tick_count)
{
    const test_path assets = test_source_path("assets"), wav = test_scratch_path("kept.wav");
    luc_script script = {.desc.game = {.path = folder, .start = note_engine, .user = game}};
    test_machine *machine = &game->machine;
    test_machine_init(machine);
    machine->input.poll = poll_input;
    script.desc.game.input_drivers = machine->input_list;
    machine->game = luc_script_game(&script);
    machine->allocator = test_heap_allocator(&game->heap);
    machine->output = open_memstream(&game->printed, &game->printed_bytes);
    luc_options *options = &machine->options;
    *options = luc_options_default();
    options->tick_limit = (int64_t)tick_count;
    options->wav_path = game->needs_no_samples ? NULL : wav.text;
    options->mods[options->mod_count++] = assets.text;
    const char *const settings[][2] = {{"video.driver", "headless"},
                                       {"input.driver", "mock"},
                                       {"video.size", "320x240"},
                                       {"game.script", game->story->script}};
    for (size_t index = 0; index < LUC_COUNT_OF(settings); index++)
        assert_true(luc_settings_set(&options->settings, luc_rule_find(settings[index][0], NULL),
                                     settings[index][1], NULL));
    const bool has_run = test_machine_run(machine);
    fclose(machine->output);
    free(game->printed);
    if (!has_run || machine->outcome.status != 0)
        fail_msg("%s: %s %s", game->story->script, machine->err.message, script.errors);
    assert_true(game->poll_count > 0);
    assert_int_equal(game->heap.live_blocks, 0);
}

static void run(play *game, size_t tick_count)
{
    run_in(game, test_source_path("tests/games/kept").text, tick_count);
}

/* It is the test's own copy. */
static luc_stashed take_with(const play *game,
                             bool (*take)(luc_engine *, luc_stashed *, luc_error *))
{
    luc_stashed taken;
    luc_error err;
    if (!take(game->engine, &taken, &err))
        fail_msg("%s: %s", game->story->script, err.message);
    const luc_stashed copy = {malloc(taken.size_bytes), taken.size_bytes};
    assert_non_null(copy.bytes);
    memcpy(copy.bytes, taken.bytes, taken.size_bytes);
    luc_free(game->engine->ctx, taken.bytes);
    return copy;
}

static void restore(const play *game, luc_stashed snapshot)
{
    luc_error err;
    if (!luc_snapshot_restore(game->engine, snapshot, LUC_RESTORING_EXACTLY, &err))
        fail_msg("%s: %s", game->story->script, err.message);
}

static void expect_state(const play *game, luc_stashed wanted)
{
    const luc_stashed taken = take_with(game, luc_snapshot_take);
    const bool is_equal = taken.size_bytes == wanted.size_bytes &&
                          memcmp(taken.bytes, wanted.bytes, taken.size_bytes) == 0;
    free(taken.bytes);
    if (!is_equal)
        fail_msg("%s: the state differs before tick %d, from %d", game->story->script,
                 (int)game->engine->next_tick, (int)game->start);
}

static uint64_t hash_frame(const play *game)
{
    luc_bitmap frame;
    assert_true(luc_engine_take_picture(game->engine, false, &frame, NULL));
    uint64_t hash = 0;
    for (size_t row = 0; row < (size_t)frame.height; row++)
        hash =
            luc_hash_words(hash, frame.pixels + row * frame.stride_bytes / 2, (size_t)frame.width);
    return hash;
}

/* Since the last call. */
static uint64_t hash_printed(play *game)
{
    fflush(game->machine.output);
    const uint64_t hash = luc_hash_bytes(0, game->printed, game->printed_bytes);
    const size_t used_bytes = strlen(game->all_printed);
    snprintf(game->all_printed + used_bytes, sizeof game->all_printed - used_bytes, "%.*s",
             (int)game->printed_bytes, game->printed);
    rewind(game->machine.output);
    return hash;
}

static uint64_t hash_sound(const play *game)
{
    return luc_hash_bytes(0, game->engine->capture.samples, sizeof(int16_t[2 * TICK_FRAMES]));
}

static void note_moment(play *game)
{
    moment *now = &moments[game->engine->next_tick];
    free(now->snapshot.bytes);
    *now = (moment){.snapshot = take_with(game, luc_snapshot_take), .printed = hash_printed(game)};
    if (game->poll_count > 0) {
        now->frame = hash_frame(game);
        now->sound = hash_sound(game);
    }
}

static void record(play *game, const story *told)
{
    assert_true(length_of(told) < MOST_TICKS);
    *game = (play){.story = told, .between = note_moment};
    run(game, length_of(told));
}

static void resume_and_compare(play *game)
{
    if (game->poll_count == 0)
        restore(game, moments[game->start].snapshot);
    const size_t tick = game->start + game->poll_count;
    expect_state(game, moments[tick].snapshot);
    const uint64_t printed = hash_printed(game);
    if ((tick > 0 && hash_frame(game) != moments[tick].frame) ||
        (game->poll_count > 0 &&
         (printed != moments[tick].printed || hash_sound(game) != moments[tick].sound)))
        fail_msg("%s: the output differs before tick %zu, from %zu", game->story->script, tick,
                 game->start);
}

TEST(a_new_engine_plays_on_the_same_from_every_tick)
{
    static const char *const signs[][3] = {
        {"replaced True\n", "shout b\n", "rang\n"},
        {"asked No\n", "", ""},
        {"bag  coin -1\n", "menu 4 wild\n", "options\n"},
        {"leave\n", "field 2\n", "ended field\nstarted cave\n"},
        {"removed\n", "single True True\n", "stale False True\n"},
        {"loose 1\n", "empty 0\n", "ball 15\n"}};
    for (size_t index = 0; index < LUC_COUNT_OF(stories); index++) {
        play game;
        record(&game, &stories[index]);
        for (size_t sign = 0; sign < LUC_COUNT_OF(*signs); sign++)
            assert_contains(game.all_printed, signs[index][sign]);
        const size_t length = length_of(game.story);
        for (size_t start = 0; start < length; start++) {
            game = (play){.story = &stories[index], .between = resume_and_compare, .start = start};
            run(&game,
                start % 30 == 9 ? length - start : luc_min_size(length - start, PLAY_ON_TICKS));
        }
    }
}

static void go_back_and_forth(play *game)
{
    size_t peaks[4] = {0};
    for (size_t round = 0; game->poll_count == 0 && round < LUC_COUNT_OF(peaks); round++) {
        for (size_t tick = length_of(game->story); tick-- > 0;) {
            assert_true(luc_snapshot_return_to(game->engine, moments[tick].snapshot));
            if (round == 0)
                expect_state(game, moments[tick].snapshot);
        }
        luc_basic_collect(((luc_script *)game->engine->game->user)->vm);
        luc_resources_sweep(luc_engine_resources(game->engine));
        peaks[round] = game->heap.live_blocks;
    }
    assert_true(peaks[3] <= peaks[1]);
    resume_and_compare(game);
}

TEST(rewinding_leaks_nothing_and_leaves_no_trace)
{
    for (size_t index = 0; index < LUC_COUNT_OF(stories); index++) {
        play game;
        record(&game, &stories[index]);
        game = (play){.story = &stories[index], .between = go_back_and_forth};
        run(&game, length_of(game.story));
    }
}

static size_t strength(void)
{
    const char *text = getenv("LUCERO_TEST_MUTATIONS");
    return text ? strtoul(text, NULL, 10) : 100;
}

/* What loads is played for two ticks. It may halt, as any script can. */
static void load_damaged(play *game)
{
    luc_engine *engine = game->engine;
    luc_random random = {game->start + 1};
    for (size_t round = 0; game->poll_count == 0 && round < strength(); round++) {
        const luc_stashed whole =
            moments[luc_random_next(&random) % length_of(game->story)].snapshot;
        const luc_stashed before = take_with(game, luc_snapshot_take);
        /* Pixels are most of some, and any will do. */
        size_t place = luc_random_next(&random) % whole.size_bytes;
        while (place > 4 && memcmp(whole.bytes + place - 4, whole.bytes + place - 2, 2) == 0)
            place = luc_random_next(&random) % whole.size_bytes;
        const uint8_t old = whole.bytes[place];
        whole.bytes[place] ^= (uint8_t)(1U << luc_random_next(&random) % 7);
        const bool is_loaded = luc_snapshot_restore(engine, whole, LUC_RESTORING_WHAT_FITS, NULL);
        whole.bytes[place] = old;
        if (!is_loaded)
            expect_state(game, before);
        for (int tick = 0; is_loaded && tick < 2 && !engine->is_halted; tick++) {
            engine->frame.bitmap.pixels = NULL;
            luc_engine_take_picture(engine, false, &(luc_bitmap){0}, NULL);
            engine->tick = engine->next_tick++;
            luc_flow_update(engine);
            luc_flow_settle(engine);
            luc_playback_advance(engine->playback, engine->capture.samples, TICK_FRAMES);
        }
        assert_true(luc_snapshot_return_to(engine, before));
        engine->is_halted = engine->is_quitting = false;
        engine->status = 0;
        free(before.bytes);
    }
}

TEST(damage_is_refused_without_a_trace_or_is_harmless)
{
    for (size_t index = 0; index < LUC_COUNT_OF(stories); index++) {
        play game;
        record(&game, &stories[index]);
        game = (play){.story = &stories[index], .between = load_damaged, .start = index};
        run(&game, 1);
    }
}

static void load_short_of_memory(play *game)
{
    test_heap *heap = &game->heap;
    const luc_stashed before = moments[game->start - 1].snapshot;
    assert_true(luc_snapshot_return_to(game->engine, before));
    for (size_t count = 1;; count++) {
        luc_error err;
        heap->fail_at = heap->allocations + count;
        const bool is_loaded = luc_snapshot_restore(game->engine, moments[game->start].snapshot,
                                                    LUC_RESTORING_EXACTLY, &err);
        const bool has_failed_one = heap->allocations >= heap->fail_at;
        heap->fail_at = 0;
        assert_true(is_loaded || has_failed_one);
        if (!has_failed_one)
            break;
        if (is_loaded)
            assert_true(luc_snapshot_return_to(game->engine, before));
        expect_state(game, before);
    }
}

TEST(any_allocation_may_fail)
{
    static const size_t ticks[][2] = {{0, 41}, {1, 70}, {2, 10}, {2, 53}, {3, 16}, {5, 9}};
    for (size_t index = 0; index < LUC_COUNT_OF(ticks) && ticks[index][0] < LUC_COUNT_OF(stories);
         index++) {
        play game;
        record(&game, &stories[ticks[index][0]]);
        game =
            (play){.story = game.story, .between = load_short_of_memory, .start = ticks[index][1]};
        run(&game, 1);
    }
}

static void compare_without_draws(play *game)
{
    if (game->poll_count < 4)
        return;
    luc_engine *engine = game->engine;
    const luc_stashed drawn = take_with(game, luc_snapshot_take_to_compare);
    restore(game, moments[0].snapshot);
    for (size_t tick = 0; tick < game->poll_count; tick++) {
        engine->tick = engine->next_tick++;
        luc_flow_update(engine);
        luc_flow_settle(engine);
        luc_playback_advance(engine->playback, engine->capture.samples, TICK_FRAMES);
    }
    engine->controls.game.now.mouse = (luc_point){2, 2};
    const luc_stashed undrawn = take_with(game, luc_snapshot_take_to_compare);
    assert_int_equal(drawn.size_bytes, undrawn.size_bytes);
    assert_memory_equal(drawn.bytes, undrawn.bytes, drawn.size_bytes);
    assert_false(luc_snapshot_restore(engine, drawn, LUC_RESTORING_EXACTLY, NULL));
    free(drawn.bytes);
    free(undrawn.bytes);
}

TEST(runs_with_and_without_draws_compare_equal)
{
    play game;
    record(&game, &(story){"busy.bas", "-----"});
    game = (play){.story = &(story){"busy.bas", "-----"}, .between = compare_without_draws};
    run(&game, 5);
}

/* The snapshot has "s" down and "j" up, and the player has them the other way round. */
static void load_while_holding(play *game)
{
    const luc_input *input = luc_engine_input(game->engine);
    if (game->poll_count == 3)
        restore(game, moments[20].snapshot);
    if (game->poll_count != 4)
        return;
    assert_true(luc_key_released(input, LUC_KEY_S));
    assert_true(luc_key_held(input, LUC_KEY_J));
    assert_false(luc_key_pressed(input, LUC_KEY_J));
}

TEST(a_load_follows_the_keys_that_are_really_down)
{
    play game;
    record(&game, &stories[0]);
    game = (play){.story = &(story){"busy.bas", "jjjjjjjjjjjjjjjjjjjjjjjj"},
                  .between = load_while_holding};
    run(&game, 5);
}

static bool is_heard(const luc_audio_config *device)
{
    int16_t samples[2 * TICK_FRAMES];
    bool is_loud = false;
    device->fill(device->source, samples, TICK_FRAMES);
    device->fill(device->source, samples, TICK_FRAMES);
    for (size_t index = 0; index < LUC_COUNT_OF(samples); index++)
        is_loud |= samples[index] != 0;
    return is_loud;
}

static void rewind_with_device(play *game)
{
    luc_engine *engine = game->engine;
    luc_audio_config device = {0};
    assert_true(luc_playback_attach(engine->playback, &device, NULL));
    for (size_t tick = 30; tick > 10; tick--) {
        assert_true(luc_snapshot_return_to(engine, moments[tick].snapshot));
        assert_false(is_heard(&device));
        const size_t allocations = game->heap.allocations;
        luc_playback_advance(engine->playback, NULL, TICK_FRAMES);
        assert_int_equal(game->heap.allocations, allocations);
        assert_true(is_heard(&device) || tick > 20);
    }
    assert_true(luc_snapshot_return_to(engine, moments[0].snapshot));
    assert_false(is_heard(&device));

    luc_mixer_set_trim(luc_engine_mixer(engine), LUC_BUS_EFFECTS, 0);
    assert_true(luc_snapshot_return_to(engine, moments[15].snapshot));
    luc_playback_advance(engine->playback, NULL, TICK_FRAMES);
    assert_false(is_heard(&device));
    for (int tick = 0; tick < 8; tick++)
        luc_playback_advance(engine->playback, NULL, TICK_FRAMES);
    assert_true(is_heard(&device));
    luc_playback_detach(engine->playback);
}

TEST(the_device_follows_at_the_players_volume_and_opens_no_stream_while_rewinding)
{
    play game;
    record(&game, &stories[0]);
    game = (play){.story = &stories[0], .between = rewind_with_device, .needs_no_samples = true};
    run(&game, 1);
}

static void tick_once(void *user)
{
    ++*(int *)user;
}

static void restore_round_unnamed(play *game)
{
    static const int16_t samples[TICK_FRAMES] = {1};
    luc_engine *engine = game->engine;
    luc_sound *sound = luc_sound_create(
        engine->ctx, &(luc_pcm){.samples = samples, .frame_count = TICK_FRAMES}, NULL, NULL);
    const luc_voice voice = luc_mixer_play(luc_engine_mixer(engine), sound, NULL, NULL);
    luc_sound_destroy(sound);
    int call_count = 0;
    const luc_timer_desc timer = {.ticks = 2, .call = tick_once, .user = &call_count};
    luc_timeline_add_timer(luc_engine_timeline(engine), &timer, NULL);
    const luc_stashed taken = take_with(game, luc_snapshot_take);
    restore(game, taken);
    free(taken.bytes);
    assert_true(voice.id && !luc_mixer_is_playing(luc_engine_mixer(engine), voice));

    restore(game, moments[30].snapshot);
    for (int tick = 0; tick < 2; tick++) {
        assert_int_equal(call_count, 0);
        luc_timeline_advance(luc_engine_timeline(engine));
    }
    assert_int_equal(call_count, 1);
}

TEST(an_unnamed_timer_runs_on_and_a_voice_with_no_file_ends)
{
    play game;
    record(&game, &stories[0]);
    game = (play){.story = &stories[0], .between = restore_round_unnamed};
    run(&game, 1);
}

static void load_what_fits(play *game)
{
    luc_error err;
    if (game->poll_count == 0 &&
        !luc_snapshot_restore(game->engine, moments[6].snapshot, LUC_RESTORING_WHAT_FITS, &err))
        fail_msg("%s", err.message);
    hash_printed(game);
}

static void write_art(uint8_t frame_count, const char *picture)
{
    uint8_t wav[44 + 255] =
        "RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0\1\0\xe8\3\0\0\xe8\3\0\0\1\0\10\0data";
    wav[4] = (uint8_t)(36 + frame_count);
    wav[40] = frame_count;
    test_write_bytes("changed/hum.wav", wav, 44U + frame_count);
    char json[512];
    snprintf(json, sizeof json, "{\"frames\": [%s], \"meta\": {\"image\": \"island/player.png\"}}",
             picture);
    test_write_text("changed/walk.json", json);
}

#define FRAME(side) "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": " #side ", \"h\": " #side "}}"

TEST(files_may_have_shrunk_since)
{
    static const story told = {"main.bas", "--------"};
    test_write_text("changed/main.bas",
                    "Dim once, looped, walk, pose, edge\n"
                    "Set once = PlaySound(\"hum.wav\") : Set looped = PlayMusic(\"hum.wav\")\n"
                    "Set walk = LoadSheet(\"walk.json\") : Set pose = walk(walk.FrameCount - 1)\n"
                    "Set edge = NewPanel(pose, False, pose.Width \\ 3)\n"
                    "Sub Update() : Print once.IsPlaying, looped.IsPlaying, pose.Width : End Sub\n"
                    "Sub Draw() : DrawPanel 0, 0, 50, 50, edge : End Sub\n");
    write_art(200, FRAME(4) "," FRAME(30));
    play game = {.story = &told, .between = note_moment};
    run_in(&game, test_scratch_path("changed").text, 8);
    assert_contains(game.all_printed, "True True 30\n");
    write_art(20, FRAME(4));
    game = (play){.story = &told, .between = load_what_fits};
    run_in(&game, test_scratch_path("changed").text, 3);
    assert_contains(game.all_printed, "False True 4\n");
}

static void note_printed(play *game)
{
    hash_printed(game);
}

TEST(a_save_has_contents_and_nothing_that_runs)
{
    play game = {.story = &(story){"saved.bas", "-"}, .between = note_printed};
    run(&game, 4);
    assert_string_equal(game.all_printed, "voice False True\ntimer True False\nprompt True False\n"
                                          "canvas 255 8 44\nbag 7 coin\nmenu wild\nstore 5\n");
}

#define YARD(objects)                                                 \
    "<map width=\"9\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">" \
    "<objectgroup name=\"things\">" objects "</objectgroup></map>"
#define THING(id, kind, x) \
    "<object id=\"" #id "\" type=\"" kind "\" x=\"" #x "\" y=\"8\"><point/></object>"
#define THING_CLASS(name)                                                        \
    "Class " name "\n Dim age\n"                                                 \
    " Sub Spawn() : Me.Gravity = 0 : Print \"spawn " name "\", Me.X : End Sub\n" \
    " Sub Update() : age = age + 1 : End Sub\n"                                  \
    " Sub Removed() : Print \"removed\" : End Sub\nEnd Class\n"
#define YARD_SCRIPT                                                                           \
    "Dim mark, each_one\n"                                                                    \
    "Sub Start() : OpenWorld \"yard.tmx\" : Set mark = World.Map.FindObject(3) : End Sub\n"   \
    "Sub Update()\n"                                                                          \
    " For Each each_one In World.FindAll(\"Coin\") : Print each_one.X, each_one.age : Next\n" \
    " Print UBound(World.FindAll()) + 1, mark.Id\n"                                           \
    "End Sub\n" THING_CLASS("Coin")

TEST(edits_of_a_map_and_its_classes_are_brought_in)
{
    static const story told = {"main.bas", "--------"};
    test_write_text("yard/main.bas", YARD_SCRIPT THING_CLASS("Bat"));
    test_write_text("yard/yard.tmx", YARD(THING(1, "Coin", 8) THING(2, "Coin", 16) THING(
                                         3, "Coin", 24) THING(4, "Bat", 32) THING(5, "Owl", 40)));
    play game = {.story = &told, .between = note_moment};
    run_in(&game, test_scratch_path("yard").text, 8);
    test_write_text("yard/main.bas", YARD_SCRIPT THING_CLASS("Owl"));
    test_write_text("yard/yard.tmx", YARD(THING(1, "Coin", 8) THING(2, "Coin", 48) THING(
                                         4, "Bat", 32) THING(5, "Owl", 40) THING(6, "Coin", 56)));
    game = (play){.story = &told, .between = load_what_fits};
    run_in(&game, test_scratch_path("yard").text, 2);
    assert_contains(game.all_printed,
                    "spawn Coin 7\nspawn Coin 6\nspawn Owl 5\nspawn Coin 7\n1 6\n6 \n7 \n4 0\n");
    assert_null(strstr(game.all_printed, "removed"));
}

TEST(a_save_has_no_part_of_a_world_but_its_descriptions)
{
    test_write_text("plot/yard.tmx", YARD(THING(1, "Coin", 8)));
    test_write_text(
        "plot/main.bas",
        THING_CLASS(
            "Coin") "OpenWorld \"yard.tmx\"\n"
                    "Dim was, copy : World.Find(\"Coin\").age = 9\n"
                    "was = Array(World.Find(\"Coin\"), World.Spawn(\"\", 1, 1), Emit(\"fire\", 1, "
                    "1), _\n"
                    "  NewParticles(\"rain\"), World.Map.FindObject(1))\n"
                    "SaveData \"all\", was : copy = LoadData(\"all\") : copy(2).Stop\n"
                    "Print copy(0).age, copy(1).Exists, was(2).Rate > 0, copy(3).FillsView, "
                    "copy(4).X\n"
                    "On Error Resume Next : SaveData \"all\", Camera : Print Err.Detail\n");
    play game = {.story = &(story){"main.bas", "-"}, .between = note_printed};
    run_in(&game, test_scratch_path("plot").text, 1);
    assert_contains(game.all_printed, "9 False True True 8\n");
    assert_contains(game.all_printed, "Camera cannot be saved");
}

TEST(every_class_with_data_can_be_kept)
{
    for (const luc_library *const *library = luc_script_libraries; *library; library++) {
        for (const luc_native_class *const *kind = (*library)->classes; kind && *kind; kind++) {
            if ((*kind)->data_bytes > 0 && !(*kind)->keep)
                fail_msg("the class %s has data and no keep", (*kind)->name);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_engine_plays_on_the_same_from_every_tick),
        cmocka_unit_test(rewinding_leaks_nothing_and_leaves_no_trace),
        cmocka_unit_test(damage_is_refused_without_a_trace_or_is_harmless),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(runs_with_and_without_draws_compare_equal),
        cmocka_unit_test(a_load_follows_the_keys_that_are_really_down),
        cmocka_unit_test(
            the_device_follows_at_the_players_volume_and_opens_no_stream_while_rewinding),
        cmocka_unit_test(an_unnamed_timer_runs_on_and_a_voice_with_no_file_ends),
        cmocka_unit_test(files_may_have_shrunk_since),
        cmocka_unit_test(a_save_has_contents_and_nothing_that_runs),
        cmocka_unit_test(edits_of_a_map_and_its_classes_are_brought_in),
        cmocka_unit_test(a_save_has_no_part_of_a_world_but_its_descriptions),
        cmocka_unit_test(every_class_with_data_can_be_kept),
    };
    const int status = cmocka_run_group_tests(tests, NULL, NULL);
    for (size_t tick = 0; tick < MOST_TICKS; tick++)
        free(moments[tick].snapshot.bytes);
    return status;
}
