/* The runner of a game's tests: its names for values, and its want of memory. */
#include <unistd.h>

#include "base/numbers.h"
#include "engine/trial/request.h"
#include "engine/trial/states.h"
#include "support/disk.h"

/* As a script's heap has main.bas's hero.bag(1). */
static luc_file take_state(luc_context *ctx, int64_t item)
{
    luc_stash stash;
    luc_stash_begin_saving(&stash, ctx);
    luc_stash_enter_list(&stash, "heap", 3);
    static const char *const holders[][2] = {{"globals", "hero"}, {"fields", "bag"}};
    for (size_t entry = 0; entry < LUC_COUNT_OF(holders); entry++) {
        luc_stash_enter(&stash, NULL);
        if (entry == 0)
            luc_stash_text(&stash, "path", "main.bas");
        luc_stash_enter(&stash, holders[entry][0]);
        luc_stash_put(&stash, holders[entry][1], LUC_STASH_LINK, entry + 1);
        luc_stash_leave(&stash);
        luc_stash_leave(&stash);
    }
    luc_stash_enter(&stash, NULL);
    luc_stash_enter_list(&stash, "items", 2);
    luc_stash_text(&stash, NULL, "rope");
    if (item)
        LUC_STASH(&stash, NULL, &item);
    for (int level = 0; level < 3; level++)
        luc_stash_leave(&stash);
    luc_stashed state = {0};
    assert_true(luc_stash_end(&stash, &state, NULL));
    return (luc_file){state.bytes, state.size_bytes, state.bytes};
}

TEST(a_value_that_differs_is_named_as_the_script_names_it)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (int64_t item = 0; item < 2; item++) {
        const luc_file states[] = {take_state(ctx, -7), take_state(ctx, item)};
        luc_state_difference difference;
        assert_true(luc_states_differ_at(ctx, states, &difference, NULL));
        assert_string_equal(difference.name, "main.bas's hero.bag(1)");
        assert_string_equal(difference.values[0], "-7");
        assert_string_equal(difference.values[1], item ? "1" : "absent");
        luc_free(ctx, states[0].token);
        luc_free(ctx, states[1].token);
    }
    luc_context_destroy(ctx);
}

static int run_suite(test_heap *heap, bool updates, const char *replay_path)
{
    const test_path folder = test_scratch_path("game");
    const luc_game game = {.path = folder.text, .width = 8, .height = 8};
    const luc_trial_request request = {.options = luc_options_default(),
                                       .program = "game",
                                       .invocation = "./game",
                                       .new_name = replay_path ? "new" : NULL,
                                       .replay_path = replay_path,
                                       .updates = updates,
                                       .allocator = test_heap_allocator(heap)};
    const int status = luc_trial_run_all(&request, &game);
    assert_int_equal(heap->live_blocks, 0);
    return status;
}

TEST(no_want_of_memory_lets_a_test_pass)
{
    test_write_text("game/tests/one.test", "wait 1\nframe end\nsound\n");
    assert_int_equal(run_suite(&(test_heap){0}, true, NULL), 0);
    test_write_text("game/tests/one.test", "wait 1\nframe end at 0, 0 size 4x4\n");
    for (test_heap heap = {0}; heap.allocations >= heap.fail_at;) {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        assert_int_equal(run_suite(&heap, false, NULL), 1);
    }
}

TEST(an_add_that_succeeds_for_all_its_want_of_memory_is_whole)
{
    test_write_text("game/play.replay", "wait 1\n");
    const test_path replay = test_scratch_path("game/play.replay");
    unlink(test_scratch_path("game/tests/one.test").text);
    for (test_heap heap = {0}; heap.allocations >= heap.fail_at;) {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        const int status = run_suite(&heap, false, replay.text);
        assert_true(status == 0 || (status == 1 && heap.allocations >= heap.fail_at));
        if (status == 0)
            assert_int_equal(run_suite(&(test_heap){0}, false, NULL), 0);
        unlink(test_scratch_path("game/tests/new.test").text);
        unlink(test_scratch_path("game/tests/new.end.png").text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_differs_is_named_as_the_script_names_it),
        cmocka_unit_test(no_want_of_memory_lets_a_test_pass),
        cmocka_unit_test(an_add_that_succeeds_for_all_its_want_of_memory_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
