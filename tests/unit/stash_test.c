/* Named values, into bytes and out again. */
#include <string.h>

#include "base/stash.h"
#include "support/support.h"

typedef struct sample {
    bool is_lit;
    int8_t least;
    uint64_t most;
    double share;
    luc_rect room;
    size_t mood;
    char title[16];
    int32_t scores[4];
    size_t score_count;
} sample;

static const sample original = {true, INT8_MIN, UINT64_MAX, -0.1, {-1, 2, 300, INT32_MAX},
                                1,    "Añil",   {7, -8, 9}, 3};

static void keep_sample(luc_stash *stash, sample *kept)
{
    static const char *const moods[] = {"calm", "cross", NULL};
    LUC_STASH(stash, "is_lit", &kept->is_lit);
    luc_stash_enter(stash, "limits");
    LUC_STASH(stash, "least", &kept->least);
    LUC_STASH(stash, "most", &kept->most);
    luc_stash_leave(stash);
    LUC_STASH(stash, "share", &kept->share);
    LUC_STASH(stash, "room", &kept->room);
    kept->mood = luc_stash_choice(stash, "mood", kept->mood, moods);
    const char *title = luc_stash_text(stash, "title", kept->title);
    if (title && title != kept->title)
        strncpy(kept->title, title, sizeof kept->title - 1);
    kept->score_count = luc_stash_enter_list(stash, "scores", kept->score_count);
    for (size_t index = 0; index < kept->score_count && index < 4; index++)
        LUC_STASH(stash, NULL, &kept->scores[index]);
    luc_stash_leave(stash);
}

static bool save_sample(luc_context *ctx, luc_stashed *saved, luc_error *err)
{
    luc_stash stash;
    sample copy = original;
    luc_stash_begin_saving(&stash, ctx);
    keep_sample(&stash, &copy);
    return luc_stash_end(&stash, saved, err);
}

static bool load_sample(luc_context *ctx, luc_stashed saved, sample *loaded, luc_error *err)
{
    luc_stash stash;
    luc_stash_begin_loading(&stash, ctx, saved.bytes, saved.size_bytes);
    keep_sample(&stash, loaded);
    return luc_stash_end(&stash, NULL, err);
}

static bool go_round(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    static sample loaded;
    luc_stashed saved = {0};
    memset(&loaded, 0, sizeof loaded);
    const bool is_whole = save_sample(ctx, &saved, err) && load_sample(ctx, saved, &loaded, err);
    luc_free(ctx, saved.bytes);
    if (is_whole)
        assert_memory_equal(&loaded, &original, sizeof loaded);
    return is_whole;
}

TEST(values_come_back_whichever_allocation_fails_first)
{
    test_each_allocation_failing(NULL, go_round, NULL);
}

TEST(the_bytes_are_those_of_the_format)
{
    static const uint8_t expected[] = {0x13, 1,    'a',  0, 0xD7, 0x04, 0x18, 1, 'b',
                                       0,    0x02, 0x25, 2, 'h',  'i',  0,    0, 0};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_stash stash;
    luc_stashed saved;
    luc_stash_begin_saving(&stash, ctx);
    LUC_STASH(&stash, "a", &(int32_t){-300});
    luc_stash_enter_list(&stash, "b", 2);
    LUC_STASH(&stash, NULL, &(bool){true});
    luc_stash_text(&stash, "a", "hi");
    luc_stash_leave(&stash);
    assert_true(luc_stash_end(&stash, &saved, NULL));
    assert_int_equal(saved.size_bytes, sizeof expected);
    assert_memory_equal(saved.bytes, expected, sizeof expected);
    luc_free(ctx, saved.bytes);
    luc_context_destroy(ctx);
}

TEST(names_may_come_go_and_move_but_not_change_their_type)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_stashed saved;
    assert_true(save_sample(ctx, &saved, NULL));
    luc_stash stash;
    luc_stash_begin_loading(&stash, ctx, saved.bytes, saved.size_bytes);
    double share = 0;
    int32_t fresh = 5;
    uint8_t least = 1;
    LUC_STASH(&stash, "share", &share);
    LUC_STASH(&stash, "fresh", &fresh);
    assert_false(luc_stash_enter(&stash, "absent"));
    LUC_STASH(&stash, "least", &least);
    luc_stash_leave(&stash);
    assert_true(share == original.share && fresh == 5 && !luc_stash_has_failed(&stash));

    assert_true(luc_stash_enter(&stash, "limits"));
    LUC_STASH(&stash, "least", &least);
    luc_stash_leave(&stash);
    LUC_STASH(&stash, "is_lit", &fresh);
    luc_error err;
    assert_false(luc_stash_end(&stash, NULL, &err));
    assert_string_equal(err.message, "limits: least is not in range");
    assert_int_equal(least, 1);
    luc_free(ctx, saved.bytes);
    luc_context_destroy(ctx);
}

TEST(bytes_that_are_cut_short_are_refused_and_changed_ones_do_no_harm)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_stashed saved;
    assert_true(save_sample(ctx, &saved, NULL));
    for (size_t size_bytes = 1; size_bytes <= saved.size_bytes; size_bytes++) {
        test_guarded guarded = test_guarded_create(size_bytes, true);
        const luc_stashed part = {memcpy(guarded.bytes, saved.bytes, size_bytes), size_bytes};
        sample loaded = {0};
        assert_int_equal(load_sample(ctx, part, &loaded, NULL), size_bytes == saved.size_bytes);
        for (size_t bit = 0; size_bytes == saved.size_bytes && bit < 8 * size_bytes; bit++) {
            part.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
            load_sample(ctx, part, &loaded, NULL);
            part.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
        }
        test_guarded_destroy(&guarded);
    }
    luc_free(ctx, saved.bytes);
    luc_context_destroy(ctx);
}

TEST(no_more_values_are_written_than_can_be_read)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_stash stash;
    luc_error err;
    luc_stash_begin_saving(&stash, ctx);
    for (size_t count = 0; count < LUC_MAX_ARENA_BYTES / sizeof(luc_stash_node); count++)
        luc_stash_put(&stash, NULL, LUC_STASH_EMPTY, 0);
    assert_false(luc_stash_end(&stash, NULL, &err));
    assert_contains(err.message, "at most 8000000 values");
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_more_values_are_written_than_can_be_read),
        cmocka_unit_test(values_come_back_whichever_allocation_fails_first),
        cmocka_unit_test(the_bytes_are_those_of_the_format),
        cmocka_unit_test(names_may_come_go_and_move_but_not_change_their_type),
        cmocka_unit_test(bytes_that_are_cut_short_are_refused_and_changed_ones_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
