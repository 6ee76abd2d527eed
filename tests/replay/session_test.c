/* Recording on a mock machine, and replaying on another. */
#include <string.h>
#include <unistd.h>

#include <lucero/draw.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/machine.h"

#define TICK_NS (LUC_SECOND_NS / 60)

enum {
    EVENT_COUNT = 900
};

/* A game whose picture shows all that it has been able to learn. */
typedef struct witness {
    test_machine machine; /* First, so that a callback's `user` is the witness too. */
    uint64_t seen;
    uint64_t odd_tick, halting_tick, last_tick; /* Each is 0 for none. */
    test_path path;
} witness;

static size_t write_count;

// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
ssize_t __real_write(int descriptor, const void *bytes, size_t size_bytes);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size_bytes);

ssize_t __wrap_write(int descriptor, const void *bytes, size_t size_bytes)
{
    write_count++;
    return __real_write(descriptor, bytes, size_bytes);
}
// NOLINTEND(clang-diagnostic-reserved-identifier)

static void see(witness *self, int64_t number)
{
    self->seen = luc_hash_number(self->seen, (uint64_t)number);
}

static void see_text(witness *self, const char *text)
{
    self->seen = luc_hash_bytes(self->seen, text ? text : "?", text ? strlen(text) : 1);
}

static void update(luc_engine *engine, void *user)
{
    witness *self = user;
    test_machine_update(engine, user);
    const luc_input *input = luc_engine_input(engine);
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++)
        see(self, luc_key_strength(input, key) * 8 + luc_key_held(input, key) * 4 +
                      luc_key_repeated(input, key) * 2 + luc_key_released(input, key));
    const luc_keystroke stroke = luc_input_keystroke(input);
    see(self, stroke.key * 4 + stroke.ctrl * 2 + stroke.shift);
    see(self, luc_input_mouse(input).x * 1000 + luc_input_mouse(input).y);
    see(self, luc_input_wheel(input).x * 1000 + luc_input_wheel(input).y);
    see(self, luc_input_pad_count(input) * 2 + luc_console_is_open(luc_engine_console(engine)));
    see(self, luc_input_has_pad(input, 1) * 2 + luc_input_has_pad(input, 2));
    see(self, luc_random_next(luc_engine_random(engine)));
    see_text(self, luc_input_text(input));
    see_text(self, luc_engine_setting(engine, "input.a"));
    see_text(self, luc_engine_setting(engine, "options.word"));
    see_text(self, luc_engine_setting(engine, "video.fullscreen"));
    if (luc_key_pressed(input, LUC_KEY_F2))
        luc_engine_listen_for_key(engine, LUC_ACTION_A);

    const uint64_t tick = luc_engine_ticks(engine);
    if (tick > 0 && tick == self->halting_tick)
        luc_engine_halt(engine, "stop");
    if (tick > 0 && tick == self->last_tick)
        luc_engine_quit(engine, 0);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    const witness *self = user;
    for (int32_t bit = 0; bit < 64; bit++)
        luc_draw_pixel(screen, bit, 0, self->seen >> bit & 1 ? LUC_WHITE : LUC_BLACK);
    if (self->odd_tick && luc_engine_ticks(engine) == self->odd_tick)
        luc_draw_pixel(screen, 0, 1, LUC_WHITE);
}

static void prepare(witness *self, bool records)
{
    *self = (witness){.path = test_scratch_path("run.replay")};
    test_machine *machine = &self->machine;
    test_machine_init(machine);
    machine->game.width = 64;
    machine->game.height = 16;
    machine->game.keeps_escape = true;
    machine->game.update = update;
    machine->game.draw = draw;
    machine->video.unpaced = !records;
    *(records ? &machine->options.record_path : &machine->options.replay_path) = self->path.text;
}

static luc_event random_event(luc_random *random)
{
    static const luc_key keys[] = {
        LUC_KEY_A,          LUC_KEY_Z,         LUC_KEY_X,         LUC_KEY_1,     LUC_KEY_LEFT,
        LUC_KEY_RIGHT,      LUC_KEY_ENTER,     LUC_KEY_ENTER,     LUC_KEY_GRAVE, LUC_KEY_F1,
        LUC_KEY_F2,         LUC_KEY_ESCAPE,    LUC_KEY_BACKSPACE, LUC_KEY_PAD_A, LUC_KEY_LEFT_CTRL,
        LUC_KEY_LEFT_SHIFT, LUC_KEY_MOUSE_LEFT};
    static const char *const texts[] = {"options.word one;", "input.a x, 1;", "\"\xC3\xB1 # \\",
                                        "reset input.a;"};
    const int32_t choice = luc_random_range(random, 0, 39);
    const uint32_t number = luc_random_next(random);
    const luc_point point = {luc_random_range(random, -9, 70), luc_random_range(random, -2, 20)};
    if (choice < 27)
        return (luc_event){LUC_EVENT_KEY, keys[number / 2 % LUC_COUNT_OF(keys)], number % 2};
    if (choice < 31)
        return (luc_event){LUC_EVENT_PAD_AXIS,
                           number % 2 ? LUC_KEY_PAD_LEFT_STICK_RIGHT : LUC_KEY_PAD_LEFT_STICK_DOWN,
                           .position = (int16_t)luc_random_range(random, -32768, 32767)};
    static const luc_event_type rest[] = {
        LUC_EVENT_TEXT,      LUC_EVENT_TEXT,        LUC_EVENT_MOUSE_AT,
        LUC_EVENT_WHEEL,     LUC_EVENT_FOCUS_LOST,  LUC_EVENT_MOUSE_MOVE,
        LUC_EVENT_PAD_ADDED, LUC_EVENT_PAD_REMOVED, LUC_EVENT_FULLSCREEN};
    return (luc_event){rest[choice - 31], .down = number % 2, .point = point,
                       .text = texts[number % LUC_COUNT_OF(texts)]};
}

static const test_timed_event *storm(uint64_t seed)
{
    static test_timed_event events[EVENT_COUNT + 1];
    luc_random random = {seed};
    uint64_t time_ns = 2 * TICK_NS;
    for (size_t index = 0; index < EVENT_COUNT; index++) {
        time_ns += luc_random_next(&random) % (index % 100 ? TICK_NS : 40 * TICK_NS);
        events[index] = (test_timed_event){time_ns, random_event(&random)};
        events[index].event.pad = (uint8_t)(index % 3);
    }
    return events;
}

static void record(witness *self, const test_timed_event *events, uint64_t ticks)
{
    self->machine.events = events;
    self->machine.options.tick_limit = (int64_t)ticks;
    assert_true(test_machine_run(&self->machine));
}

static void assert_same(witness *second, const witness *first)
{
    if (!test_machine_run(&second->machine))
        fail_msg("%s", second->machine.err.message);
    if (second->machine.outcome.status != 0)
        fail_msg("%s", second->machine.record);
    assert_int_equal(second->machine.updates, first->machine.updates);
    assert_int_equal(second->seen, first->seen);
}

TEST(any_input_at_any_speed_replays_exactly_and_so_does_a_recording_of_that)
{
    witness first, second;
    const test_path copy = test_scratch_path("copy.replay");
    for (uint64_t seed = 0; seed < 12; seed++) {
        prepare(&first, true);
        first.machine.now_ns = seed;
        first.machine.update_ns = seed % 3 * 10 * TEST_MILLISECOND_NS;
        first.machine.options.commands[0] = "bind f1 \"options.word two; wait 3; input.a z\"";
        first.machine.options.commands[1] = "wait 20\noptions.word late";
        first.machine.options.command_count = 2;
        first.machine.options.assignments[0] = "options.word= \"odd\"\n# one ";
        first.machine.options.assignment_count = seed % 2;
        record(&first, storm(seed), 600);

        prepare(&second, false);
        second.machine.options.record_path = copy.text;
        assert_same(&second, &first);
        prepare(&second, false);
        second.machine.options.replay_path = copy.text;
        assert_same(&second, &first);
    }
}

TEST(a_viewer_can_only_quit_and_use_the_console)
{
    static const test_timed_event meddling[] = {
        {3 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_Z, true}},
        {4 * TICK_NS, {LUC_EVENT_FULLSCREEN, .down = true}},
        {5 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_GRAVE, true}},
        {7 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_Q, true}},
        {7 * TICK_NS, {LUC_EVENT_TEXT, .text = "wait 200; quit 7"}},
        {9 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_ENTER, true}},
        {12 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_ESCAPE, true}},
        {0}};
    static const test_timed_event escape[] = {{9 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_ESCAPE, true}},
                                              {0}};
    witness first, second;
    prepare(&first, true);
    record(&first, storm(1), 100);
    for (int way = 0; way < 3; way++) {
        prepare(&second, false);
        second.machine.video.unpaced = false;
        second.machine.options.settings.fullscreen = true;
        second.machine.events = way == 2 ? escape : meddling;
        if (way == 0) {
            assert_same(&second, &first);
            continue;
        }
        second.machine.options.tick_limit = 500;
        assert_true(test_machine_run(&second.machine));
        assert_int_equal(second.machine.outcome.status, way == 1 ? 7 : 0);
        assert_in_range(second.machine.updates, way == 1 ? 200 : 8, way == 1 ? 220 : 10);
    }
}

TEST(a_viewers_pause_holds_the_file_too)
{
    static const test_timed_event pausing[] = {
        {5 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_GRAVE, true}},
        {7 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_P, true}},
        {7 * TICK_NS, {LUC_EVENT_TEXT, .text = "pause; wait 20; step 3; wait 20; continue"}},
        {9 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_ENTER, true}},
        {10 * TICK_NS, {LUC_EVENT_KEY, LUC_KEY_ENTER, false}},
        {0}};
    witness first, second;
    prepare(&first, true);
    record(&first, storm(1), 100);
    for (int is_closed_early = 0; is_closed_early < 2; is_closed_early++) {
        prepare(&second, false);
        second.machine.video.unpaced = false;
        second.machine.events = pausing;
        if (is_closed_early) {
            second.machine.closing_ns = 45 * TICK_NS;
            assert_true(test_machine_run(&second.machine));
            assert_in_range(second.machine.updates, 12, 14);
        } else {
            assert_same(&second, &first);
            assert_true(second.machine.now_ns > 135 * TICK_NS);
        }
    }
}

TEST(the_first_tick_that_differs_is_named_even_if_no_other_does)
{
    witness first, second;
    prepare(&first, true);
    first.machine.update_ns = 2 * TICK_NS;
    record(&first, NULL, 130);
    static const uint64_t ticks[] = {1, 59, 60, 129};
    for (size_t index = 0; index < LUC_COUNT_OF(ticks); index++) {
        prepare(&second, false);
        second.odd_tick = ticks[index];
        assert_true(test_machine_run(&second.machine));
        char wanted[64];
        snprintf(wanted, sizeof wanted, "tick %d is the first that differs", (int)ticks[index]);
        assert_contains(second.machine.record, wanted);
        assert_int_equal(second.machine.outcome.status, 1);
    }
    prepare(&second, false);
    second.last_tick = 50;
    assert_true(test_machine_run(&second.machine));
    assert_contains(second.machine.record, "tick 51 is the first that differs: the game has ended");
}

TEST(a_halt_ends_the_recording_and_is_replayed)
{
    witness first, second;
    prepare(&first, true);
    first.halting_tick = 20;
    record(&first, NULL, 40);
    assert_contains(first.machine.record, "ends after 21 ticks, since the game has halted");
    prepare(&second, false);
    second.halting_tick = 20;
    assert_true(test_machine_run(&second.machine));
    assert_int_equal(second.seen, first.seen);
    assert_false(test_contains(second.machine.record, "differs"));
}

TEST(an_idle_game_writes_twice_a_second)
{
    witness self;
    prepare(&self, true);
    write_count = 0;
    record(&self, NULL, 600);
    assert_in_range(write_count, 10, 23);
}

TEST(a_full_disk_is_reported)
{
    witness self;
    prepare(&self, true);
    self.machine.options.record_path = "/dev/full";
    assert_false(test_machine_run(&self.machine));
    assert_contains(self.machine.err.message, "--record: /dev/full: cannot write");
}

TEST(running_out_of_memory_is_never_silent)
{
    witness first, second;
    const test_path copy = test_scratch_path("copy.replay");
    prepare(&first, true);
    first.machine.options.assignments[0] = "options.word=one";
    first.machine.options.assignment_count = 1;
    record(&first, storm(2), 8);
    for (size_t fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        prepare(&second, false);
        second.machine.allocator = test_heap_allocator(&heap);
        second.machine.options.record_path = copy.text;
        const bool is_well = test_machine_run(&second.machine) && !second.machine.outcome.status;
        assert_int_equal(heap.live_blocks, 0);
        if (is_well) {
            prepare(&second, false);
            second.machine.options.replay_path = copy.text;
            assert_same(&second, &first);
        }
        if (heap.allocations < fail_at)
            break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_at_any_speed_replays_exactly_and_so_does_a_recording_of_that),
        cmocka_unit_test(a_viewer_can_only_quit_and_use_the_console),
        cmocka_unit_test(a_viewers_pause_holds_the_file_too),
        cmocka_unit_test(the_first_tick_that_differs_is_named_even_if_no_other_does),
        cmocka_unit_test(a_halt_ends_the_recording_and_is_replayed),
        cmocka_unit_test(an_idle_game_writes_twice_a_second),
        cmocka_unit_test(a_full_disk_is_reported),
        cmocka_unit_test(running_out_of_memory_is_never_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
