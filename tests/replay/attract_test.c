/* Attract mode in a C game, on a mock machine. */
#include <string.h>

#include <lucero/attract.h>
#include <lucero/draw.h>
#include <lucero/sprite.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/machine.h"

#define TICK_NS (LUC_SECOND_NS / 60)

enum {
    IDLE_TICKS = 5,
    SHOW_TICKS = 22,
    EVENT_COUNT = 60
};

static const test_file files[] = {
    {"show.replay",
     "seed 7\nset options.word = shown\nhold right for 10\nconsole options.word later"
     "\ntype \"hi\"\npress a\nwait 9\n"},
    {NULL}};

/* A game that plays the file whenever it is left alone, and whose picture shows all it has seen. */
typedef struct arcade {
    test_machine machine; /* First, so that a callback's `user` is the arcade too. */
    uint64_t seen;
    int32_t idle_ticks;

    /* The test's own, which no snapshot holds. */
    uint64_t seen_by_whole_show;
    int32_t ends[2], shown_ticks, presses_seen, starts, stops;
    luc_sprite *cursor;
    luc_error refusal;
    test_path path;
} arcade;

static void hear_end(luc_engine *engine, void *user, luc_prompt prompt, int32_t choice)
{
    (void)prompt;
    arcade *self = user;
    assert_false(luc_engine_is_playing_replay(engine));
    if (choice >= 0)
        self->ends[choice]++;
    self->idle_ticks = 0;
}

static luc_prompt_listener listener_of(arcade *self)
{
    return (luc_prompt_listener){.closed = hear_end, .user = self, .name = "attract"};
}

static bool revive_prompt(luc_engine *engine, void *user, const char *name, luc_prompt_loans *loans)
{
    (void)engine, (void)name;
    loans->listener = listener_of(user);
    return true;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    (void)err;
    arcade *self = user;
    /* What an earlier start lent to the theme has been freed. */
    assert_null(luc_ui_theme(luc_engine_ui(engine))->cursor);
    const luc_image dot = {.rgba = (uint8_t[]){9, 9, 9, 255}, .width = 1, .height = 1};
    self->cursor = luc_sprite_create(luc_engine_context(engine), &dot, NULL, NULL);
    luc_ui_set_theme(luc_engine_ui(engine), &(luc_theme){.cursor = self->cursor});
    self->seen = 0;
    self->idle_ticks = 0;
    self->starts++;
    return true;
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    arcade *self = user;
    luc_sprite_destroy(self->cursor);
    self->stops++;
}

static void keep(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    arcade *self = user;
    LUC_STASH(stash, "seen", &self->seen);
    LUC_STASH(stash, "idle_ticks", &self->idle_ticks);
}

static void see_text(arcade *self, const char *text)
{
    self->seen = luc_hash_bytes(self->seen, text ? text : "?", text ? strlen(text) : 1);
}

static void update(luc_engine *engine, void *user)
{
    arcade *self = user;
    const luc_input *input = luc_engine_input(engine);
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++)
        self->seen = luc_hash_number(self->seen, 4U * luc_key_held(input, key) +
                                                     2U * luc_key_pressed(input, key) +
                                                     luc_key_released(input, key));
    self->seen = luc_hash_number(self->seen, (uint64_t)luc_input_mouse(input).x);
    self->seen = luc_hash_number(self->seen, luc_random_next(luc_engine_random(engine)));
    see_text(self, luc_input_text(input));
    see_text(self, luc_engine_setting(engine, "options.word"));

    if (luc_engine_is_playing_replay(engine)) {
        self->shown_ticks++;
        if (luc_engine_ticks(engine) != SHOW_TICKS - 1)
            return;
        if (self->seen_by_whole_show && !self->machine.allocator.user)
            assert_int_equal(self->seen, self->seen_by_whole_show);
        self->seen_by_whole_show = self->seen;
        return;
    }
    self->presses_seen += luc_input_any_key(input) != LUC_KEY_NONE;
    const luc_prompt_listener listener = listener_of(self);
    if (++self->idle_ticks == IDLE_TICKS)
        luc_engine_play_replay(engine, "show.replay", &listener, &self->refusal);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    const arcade *self = user;
    for (int32_t bit = 0; bit < 64; bit++)
        luc_draw_pixel(screen, bit, 0, self->seen >> bit & 1 ? LUC_WHITE : LUC_BLACK);
}

static void prepare(arcade *self, int64_t ticks)
{
    *self = (arcade){.path = test_scratch_path("run.replay")};
    test_machine_init(&self->machine);
    luc_game *game = &self->machine.game;
    game->width = 64;
    game->height = 16;
    game->files = test_file_source(files);
    game->start = start;
    game->stop = stop;
    game->update = update;
    game->draw = draw;
    game->keep = keep;
    game->revive_prompt = revive_prompt;
    self->machine.options.tick_limit = ticks;
}

static void run(arcade *self)
{
    if (!test_machine_run(&self->machine))
        fail_msg("%s", self->machine.err.message);
    if (self->machine.outcome.status != 0)
        fail_msg("%s", self->machine.record);
    assert_int_equal(self->starts, self->stops);
}

TEST(each_show_starts_afresh_and_plays_to_its_end)
{
    arcade game;
    prepare(&game, (int64_t)3 * (IDLE_TICKS + 1 + SHOW_TICKS + 1));
    run(&game);
    assert_int_equal(game.ends[LUC_CUT_SCENE_FINISHED], 3);
    assert_int_equal(game.ends[LUC_CUT_SCENE_SKIPPED], 0);
    assert_int_equal(game.shown_ticks, 3 * SHOW_TICKS);
    assert_int_equal(game.starts, 1 + 3);
    assert_int_equal(game.presses_seen, 0);
}

TEST(any_press_skips_it_and_goes_no_further)
{
    static const luc_key keys[] = {LUC_KEY_Q, LUC_KEY_ESCAPE, LUC_KEY_MOUSE_RIGHT, LUC_KEY_PAD_B};
    for (size_t index = 0; index < LUC_COUNT_OF(keys); index++) {
        const test_timed_event events[] = {{9 * TICK_NS, {LUC_EVENT_MOUSE_MOVE, .point = {5, 5}}},
                                           {12 * TICK_NS, {LUC_EVENT_KEY, keys[index], true}},
                                           {0}};
        arcade game;
        prepare(&game, 17);
        game.machine.events = events;
        run(&game);
        assert_int_equal(game.ends[LUC_CUT_SCENE_SKIPPED], 1);
        assert_in_range(game.shown_ticks, 6, 7);
        assert_int_equal(game.presses_seen, 0);
        assert_in_range(game.idle_ticks, 3, 4);
    }
}

static const test_timed_event *meddling(uint64_t seed)
{
    static const luc_key keys[] = {LUC_KEY_Z,         LUC_KEY_RIGHT,     LUC_KEY_GRAVE,
                                   LUC_KEY_F1,        LUC_KEY_F5,        LUC_KEY_F9,
                                   LUC_KEY_BACKSPACE, LUC_KEY_MOUSE_LEFT};
    static test_timed_event events[EVENT_COUNT + 1];
    luc_random random = {seed};
    uint64_t time_ns = TICK_NS;
    for (size_t index = 0; index < EVENT_COUNT; index += 2) {
        const luc_key key = keys[luc_random_next(&random) % LUC_COUNT_OF(keys)];
        for (size_t half = 0; half < 2; half++) {
            time_ns += luc_random_next(&random) % ((half ? 8 : 40) * TICK_NS);
            events[index + half] = (test_timed_event){time_ns, {LUC_EVENT_KEY, key, !half}};
        }
    }
    return events;
}

TEST(a_run_with_shows_in_it_replays_exactly)
{
    int32_t ends[2] = {0};
    for (uint64_t seed = 0; seed < 24; seed++) {
        arcade first, second;
        prepare(&first, 700);
        first.machine.events = meddling(seed);
        first.machine.options.record_path = first.path.text;
        first.machine.options.commands[0] = "bind f1 options.word bound";
        first.machine.options.command_count = 1;
        first.machine.options.assignments[0] = "rewind.enabled=yes";
        first.machine.options.assignment_count = seed % 2;
        run(&first);

        prepare(&second, LUC_NO_TICK_LIMIT);
        second.machine.video.unpaced = true;
        second.machine.options.replay_path = second.path.text;
        second.seen_by_whole_show = first.seen_by_whole_show;
        run(&second);
        assert_int_equal(second.seen, first.seen);
        assert_memory_equal(second.ends, first.ends, sizeof ends);
        ends[0] += first.ends[0];
        ends[1] += first.ends[1];
    }
    assert_true(ends[LUC_CUT_SCENE_FINISHED] > 24 && ends[LUC_CUT_SCENE_SKIPPED] > 24);
}

TEST(a_game_that_cannot_be_stored_is_refused)
{
    arcade game;
    prepare(&game, 20);
    game.machine.game.keep = NULL;
    run(&game);
    assert_contains(game.refusal.remedy, "keep");
    assert_int_equal(game.shown_ticks, 0);
}

TEST(running_out_of_memory_leaks_nothing)
{
    for (size_t fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        arcade game;
        prepare(&game, IDLE_TICKS + SHOW_TICKS + 15);
        game.machine.video.unpaced = true;
        game.machine.allocator = test_heap_allocator(&heap);
        const bool is_well = test_machine_run(&game.machine);
        assert_int_equal(heap.live_blocks, 0);
        assert_int_equal(game.starts, game.stops);
        if (heap.allocations >= fail_at)
            continue;
        assert_true(is_well && game.ends[LUC_CUT_SCENE_FINISHED] == 1);
        break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_show_starts_afresh_and_plays_to_its_end),
        cmocka_unit_test(any_press_skips_it_and_goes_no_further),
        cmocka_unit_test(a_run_with_shows_in_it_replays_exactly),
        cmocka_unit_test(a_game_that_cannot_be_stored_is_refused),
        cmocka_unit_test(running_out_of_memory_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
