/* Rewinding, pausing and stepping, in games that are played by replays. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "engine/console/console.h"
#include "engine/rewind/delta.h"
#include "engine/rewind/rewinder.h"
#include "script/host.h"
#include "support/machine.h"

enum {
    MOST_TICKS = 4000
};

typedef struct sight {
    uint64_t frame, state; /* Hashes. */
} sight;

typedef struct play {
    test_machine machine;
    const char *folder, *script; /* In the source tree. With no folder, the machine's game runs. */
    bool compares_frames, compares_states; /* With the first visit to the same tick. */
    bool skips_draws;
    void (*watch)(struct play *game, luc_engine *engine);

    test_heap heap;
    sight seen[MOST_TICKS];
    size_t revisits, rewinding_ticks, most_bytes, blocks_midway, halts;
    uint64_t tick;
    int32_t past_ticks;
    char printed[8192];
} play;

static play game;

static uint64_t hash_state(luc_engine *engine)
{
    luc_stashed taken;
    assert_true(luc_snapshot_take(engine, &taken, NULL));
    const uint64_t hash = luc_hash_bytes(LUC_HASH_START, taken.bytes, taken.size_bytes);
    luc_free(engine->ctx, taken.bytes);
    return hash;
}

static void compare(luc_engine *engine)
{
    const sight now = {engine->capture.bitmap_hash, game.compares_states ? hash_state(engine) : 0};
    sight *first = &game.seen[engine->tick];
    if (!first->frame) {
        *first = now;
        return;
    }
    game.revisits++;
    if (first->frame != now.frame || (first->state != now.state && !engine->rewinder->is_held))
        fail_msg("%s %s: tick %d differs, %s", game.folder, game.script, (int)engine->tick,
                 engine->rewinder->is_held ? "going back" : "played again");
}

static void observe(luc_engine *engine, void *user)
{
    (void)user;
    if (engine->ticks_done > 0 && game.compares_frames)
        compare(engine);
    if (game.watch)
        game.watch(&game, engine);
    if (engine->ticks_done == (uint64_t)engine->replaying->replay->tick_count)
        luc_rewind_settle(engine);
    game.tick = engine->tick;
    game.past_ticks = luc_engine_past_ticks(engine);
    game.rewinding_ticks += luc_engine_is_rewinding(engine);
    if (engine->rewinder && luc_history_bytes(&engine->rewinder->history) > game.most_bytes)
        game.most_bytes = luc_history_bytes(&engine->rewinder->history);
}

static bool skips_draw(luc_engine *engine, void *user)
{
    (void)engine;
    (void)user;
    return game.skips_draws;
}

static void set(const char *name, const char *value)
{
    assert_true(
        luc_settings_set(&game.machine.options.settings, luc_rule_find(name, NULL), value, NULL));
}

static void prepare(const char *folder, const char *script)
{
    game = (play){.folder = folder, .script = script};
    test_machine_init(&game.machine);
    game.machine.options = luc_options_default();
    game.machine.options.makes_hashes = true;
    set("video.driver", "headless");
    set("video.size", "320x240");
    if (script)
        set("game.script", script);
}

static bool try_to_run(const char *moves)
{
    const test_path replay = test_scratch_path("moves.replay"), assets = test_source_path("assets");
    const test_path sounds = test_source_path("assets/templates");
    const test_path folder = test_source_path(game.folder ? game.folder : "");
    FILE *file = fopen(replay.text, "w");
    assert_non_null(file);
    fputs(moves, file);
    fclose(file);

    test_machine *machine = &game.machine;
    luc_script script = {.desc.game = {.path = folder.text}};
    luc_options *options = &machine->options;
    if (game.folder) {
        machine->game = luc_script_game(&script);
        options->mods[options->mod_count++] =
            test_contains(game.folder, "templates") ? sounds.text : assets.text;
    }
    options->assignments[options->assignment_count++] = "input.pause=p";
    options->replay_path = replay.text;
    options->replay_observer = (luc_replay_observer){observe, skips_draw};
    machine->allocator = test_heap_allocator(&game.heap);
    machine->output = fmemopen(game.printed, sizeof game.printed - 1, "w");
    const bool has_run = test_machine_run(machine);
    fclose(machine->output);
    assert_int_equal(game.heap.live_blocks, 0);
    return has_run;
}

static void run(const char *moves)
{
    if (!try_to_run(moves) || game.machine.outcome.status != 0)
        fail_msg("%s %s: %s", game.folder, game.script, game.machine.record);
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* 56 ticks. */
#define MOVES                                                                                  \
    "hold right for 12\nhold right and a for 9\nclick 140, 105\npress down\npress a 4 times\n" \
    "hold left and up for 13\npress j\nhold s for 8\n"

TEST(frames_going_back_and_play_afterwards_are_those_of_the_first_time)
{
    static const char *const games[][2] = {
        {"tests/games/kept", "busy.bas"},    {"tests/games/kept", "speech.bas"},
        {"tests/games/kept", "widgets.bas"}, {"tests/games/kept", "travel.bas"},
        {"tests/games/kept", "world.bas"},   {"assets/templates/isometric"},
        {"assets/templates/platformer"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(games); index++) {
        prepare(games[index][0], games[index][1]);
        set("rewind.enabled", "yes");
        game.compares_frames = game.compares_states = true;
        run("point 140, 105\nwait 3\n" MOVES "hold pad_left_trigger for 56\n" MOVES);
        assert_int_equal(game.rewinding_ticks, 56);
        assert_int_equal(game.revisits, 2 * 56);
    }
}

TEST(the_games_waiting_commands_go_back_with_it)
{
    prepare("tests/games/kept", "busy.bas");
    set("rewind.enabled", "yes");
    game.compares_frames = game.compares_states = true;
    run("wait 20\nhold pad_left_trigger for 11\nwait 11\n");
    assert_int_equal(game.revisits, 22);
    assert_int_equal(count_of(game.printed, "shout"), 4);
}

TEST(nothing_outside_the_game_is_touched_twice_or_leads_it_astray)
{
    prepare("tests/games/rewound", "outside.bas");
    set("rewind.enabled", "yes");
    game.compares_frames = true;
    run("hold c for 15\nconsole sum = 5\nhold c for 25\nset options.gain = 9\nhold c for 10\n"
        "hold backspace for 60\nconsole pause\nconsole ?LoadData(\"count\")\nwait 1\n");
    assert_int_equal(game.tick, 0);
    assert_int_equal(game.revisits, 61);
    assert_int_equal(count_of(game.printed, "tick "), 50);
    assert_contains(game.printed, "tick 49");
}

TEST(a_setting_keeps_its_old_value_through_several_rewinds)
{
    prepare("tests/games/rewound", "outside.bas");
    set("rewind.enabled", "yes");
    game.compares_frames = true;
    run("wait 18\nset options.gain = 2\nconsole pause\nhold backspace for 2\n"
        "set options.gain = 3\nwait 1\nhold backspace for 15\n");
    assert_int_equal(game.tick, 0);
}

static void run_powers(const char *moves, uint64_t tick)
{
    prepare("tests/games/rewound", "powers.bas");
    run(moves);
    assert_int_equal(game.tick, tick);
}

TEST(a_game_rewinds_by_itself)
{
    run_powers("wait 30\nhold a for 1\nwait 5\n", 20);
    assert_int_equal(game.rewinding_ticks, 5);
    assert_int_equal(count_of(game.printed, "undo True"), 1);
    run_powers("hold a for 1\nwait 5\n", 5);
    assert_contains(game.printed, "undo False");
    run_powers("wait 30\nhold b for 6\nwait 1\n", 26);
    run_powers("wait 30\nhold b for 31\n", 20);
    assert_int_equal(game.rewinding_ticks, 20);
}

TEST(a_game_forgets_its_past_and_switches_it_off)
{
    run_powers("wait 30\nhold x for 10\nhold rewind for 25\n", 30);
    run_powers("wait 30\nhold y for 10\nhold rewind for 25\n", 64);
    assert_int_equal(game.past_ticks, 0);
    run_powers("wait 5\nconsole quicksave\nwait 25\nconsole quickload\nwait 3\nhold t for 9\n", 5);
}

TEST(the_key_is_left_to_a_game_that_takes_text)
{
    run_powers("wait 30\nhold up\nwait 1\nhold t for 10\n", 40);
}

TEST(a_pause_holds_the_game_and_steps_move_it)
{
    run_powers("wait 10\nconsole pause\nwait 20\n", 9);
    run_powers("wait 10\nconsole step 4; step -2; step\nwait 20\n", 12);
    run_powers("wait 10\nconsole pause\nwait 20\nconsole continue\nwait 2\n", 11);
    run_powers("wait 30\nconsole rewind 10; pause\nwait 20\n", 19);

    prepare("tests/games/rewound", "powers.bas");
    game.compares_frames = true;
    run("wait 5\nhold left for 5\nconsole step -8; step 8\nwait 12\n");
    assert_int_equal(game.tick, 9);
    assert_int_equal(game.revisits, 12);

    prepare(NULL, NULL);
    run("wait 3\nconsole step 2\nwait 9\n");
    assert_int_equal(game.machine.updates, 5);
}

/* A recording checks the picture and the sound of every tick. */
TEST(a_recording_with_rewinds_and_steps_replays)
{
    const test_path recording = test_scratch_path("recorded.replay");
    prepare("assets/templates/platformer", NULL);
    set("rewind.enabled", "yes");
    game.machine.options.record_path = recording.text;
    run(MOVES "hold rewind for 30\nconsole step -5; step 9\nwait 12\nconsole pause\nwait 9\n");
    const luc_outcome first = game.machine.outcome;

    char moves[8192] = "";
    FILE *file = fopen(recording.text, "r");
    assert_non_null(file);
    assert_in_range(fread(moves, 1, sizeof moves - 1, file), 1, sizeof moves - 2);
    fclose(file);
    prepare("assets/templates/platformer", NULL);
    run(moves);
    assert_int_equal(game.rewinding_ticks, 30);
    assert_int_equal(game.machine.outcome.frames_hash, first.frames_hash);
    assert_int_equal(game.machine.outcome.sound_hash, first.sound_hash);
}

/* The music of this game plays from its second tick on. */
static void check_silence(play *played, luc_engine *engine)
{
    bool is_silent = true;
    for (size_t index = 0; index < 2 * luc_engine_sound_frames(engine); index++)
        is_silent &= engine->capture.samples[index] == 0;
    if (engine->ticks_done > 2)
        assert_int_equal(is_silent, engine->tick <= played->tick);
}

TEST(sound_rests_while_the_game_does_not_go_forwards)
{
    const test_path wav = test_scratch_path("rewound.wav");
    prepare("tests/games/kept", "busy.bas");
    set("rewind.enabled", "yes");
    game.machine.options.wav_path = wav.text;
    game.watch = check_silence;
    run("wait 18\nhold pad_left_trigger for 4\nwait 2\nconsole pause\nwait 4\nconsole pause\nwait "
        "2\n");
}

static void back_out_of_halt(play *played, luc_engine *engine)
{
    if (!engine->is_halted)
        return;
    played->halts++;
    luc_error err;
    assert_true(luc_console_dispatch(engine->console, "step -3", &err));
    assert_false(engine->is_halted);
}

TEST(a_halt_can_be_left_backwards_and_stepped_into_again)
{
    prepare("tests/games/rewound", "powers.bas");
    game.watch = back_out_of_halt;
    run("wait 20\nhold l for 1\nwait 2\nconsole step 3\nwait 5\nconsole pause off\nwait 10\n");
    assert_int_equal(game.halts, 2);
    assert_int_equal(game.tick, 27);
}

TEST(a_game_that_cannot_be_stored_is_told_once_and_plays_on)
{
    prepare(NULL, NULL);
    set("rewind.enabled", "yes");
    run("wait 150\nhold backspace for 10\n");
    assert_int_equal(game.machine.updates, 160);
    assert_int_equal(count_of(game.machine.record, "cannot rewind"), 1);
}

/* A game in C, of which every byte changes in every tick. */
static uint8_t noise[20000];
static size_t noise_bytes;

static void make_noise(luc_engine *engine, void *user)
{
    (void)user;
    for (size_t index = 0; index < noise_bytes; index++)
        noise[index] = (uint8_t)luc_hash_scramble(engine->tick << 20 | index);
}

static void keep_noise(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    (void)user;
    size_t size_bytes = noise_bytes;
    memmove(noise, luc_stash_bytes(stash, "noise", noise, &size_bytes), noise_bytes);
}

static void check_noise(play *played, luc_engine *engine)
{
    if (engine->ticks_done == 1200)
        played->blocks_midway = played->heap.live_blocks;
    if (engine->ticks_done == 3600)
        assert_int_equal(played->heap.live_blocks, played->blocks_midway);
    luc_rewind_settle(engine);
    if (engine->ticks_done > 0 && engine->failure.code == LUC_OK)
        assert_int_equal(noise[9], (uint8_t)luc_hash_scramble(engine->tick << 20 | 9));
}

static void prepare_noise(size_t size_bytes)
{
    prepare(NULL, NULL);
    set("rewind.enabled", "yes");
    noise_bytes = size_bytes;
    game.machine.game.update = make_noise;
    game.machine.game.keep = keep_noise;
    game.skips_draws = true;
    game.watch = check_noise;
}

TEST(the_limits_hold_and_nothing_grows)
{
    prepare_noise(sizeof noise);
    set("rewind.memory_mib", "1");
    run("wait 400\nhold backspace for 400\n");
    assert_in_range(game.most_bytes, 1000000, 1 << 20);
    assert_in_range(game.tick, 100, 200);

    prepare_noise(10);
    set("rewind.seconds", "2");
    run("wait 3700\nhold backspace for 200\n");
    assert_int_equal(game.tick, 3699 - 120);
}

TEST(thirty_seconds_of_each_template_fit)
{
    static const char *const folders[] = {"assets/templates/isometric",
                                          "assets/templates/platformer"};
    for (size_t index = 0; index < LUC_COUNT_OF(folders); index++) {
        char moves[8192] = "", *end = moves;
        for (int round = 0; round < 33; round++)
            end = stpcpy(end, MOVES);
        prepare(folders[index], NULL);
        set("rewind.enabled", "yes");
        game.skips_draws = true;
        run(moves);
        assert_int_equal(game.past_ticks, 1800);
        assert_true(game.most_bytes < 4 << 20);
    }
}

static size_t failing_allocation;

static void fail_an_allocation(play *played, luc_engine *engine)
{
    if (engine->ticks_done == 0)
        played->heap.fail_at = played->heap.allocations + failing_allocation;
    check_noise(played, engine);
}

TEST(the_game_outlives_the_failure_of_any_allocation)
{
    size_t complaints = 0;
    failing_allocation = 0;
    do {
        failing_allocation++;
        prepare_noise(100);
        set("video.size", "8x8");
        game.watch = fail_an_allocation;
        run("wait 8\nhold backspace for 4\nwait 2\n");
        complaints += count_of(game.machine.record, "cannot rewind");
    } while (game.heap.allocations >= game.heap.fail_at);
    assert_true(complaints > 20);
}

TEST(a_delta_gives_back_its_target)
{
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    uint8_t base[3000], target[sizeof base * 2];
    for (size_t seed = 0; seed < 300; seed++) {
        const size_t base_bytes = seed * 10, spacing = 1 + seed % 60;
        size_t size_bytes = 0, edit_count = 0;
        for (size_t index = 0; index < base_bytes; index++) {
            const uint64_t bits = luc_hash_scramble(seed << 20 | index);
            base[index] = (uint8_t)(seed % 3 ? bits : bits & 1);
            const uint64_t copies = index % spacing ? 1 : (bits >> 8) % 3;
            edit_count += copies != 1;
            for (uint64_t copy = 0; copy < copies; copy++)
                target[size_bytes++] = base[index];
        }
        luc_stashed delta, again;
        const luc_stashed from = {base, base_bytes};
        assert_true(luc_delta_make(ctx, &delta, from, (luc_stashed){target, size_bytes}, NULL));
        assert_true(luc_delta_apply(ctx, &again, from, delta, NULL));
        assert_int_equal(again.size_bytes, size_bytes);
        assert_memory_equal(again.bytes, target, size_bytes);
        assert_true(delta.size_bytes <= 16 + 12 * edit_count);
        luc_free(ctx, delta.bytes);
        luc_free(ctx, again.bytes);
    }
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_going_back_and_play_afterwards_are_those_of_the_first_time),
        cmocka_unit_test(the_games_waiting_commands_go_back_with_it),
        cmocka_unit_test(nothing_outside_the_game_is_touched_twice_or_leads_it_astray),
        cmocka_unit_test(a_setting_keeps_its_old_value_through_several_rewinds),
        cmocka_unit_test(a_game_rewinds_by_itself),
        cmocka_unit_test(a_game_forgets_its_past_and_switches_it_off),
        cmocka_unit_test(the_key_is_left_to_a_game_that_takes_text),
        cmocka_unit_test(a_pause_holds_the_game_and_steps_move_it),
        cmocka_unit_test(a_recording_with_rewinds_and_steps_replays),
        cmocka_unit_test(sound_rests_while_the_game_does_not_go_forwards),
        cmocka_unit_test(a_halt_can_be_left_backwards_and_stepped_into_again),
        cmocka_unit_test(a_game_that_cannot_be_stored_is_told_once_and_plays_on),
        cmocka_unit_test(the_limits_hold_and_nothing_grows),
        cmocka_unit_test(thirty_seconds_of_each_template_fit),
        cmocka_unit_test(the_game_outlives_the_failure_of_any_allocation),
        cmocka_unit_test(a_delta_gives_back_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
