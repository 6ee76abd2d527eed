/* The bytes that draw in a terminal, and how many of them may be on their way. */
#include "support/support.h"

#include "term/palette.h"
#include "term/receipts.h"
#include "term/screen.h"
#include "term/spool.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

enum {
    BLACK = 0,
    RED = 0xF800,
    BLUE = 0x001F
};

static void expect_bytes(luc_term_screen *screen, const luc_pixel pixels[4][4], const char *bytes)
{
    const luc_rect all = {0, 0, 4, 4};
    luc_term_screen_paint(screen, &(luc_frame){{&pixels[0][0], 4, 4, sizeof pixels[0]}, &all, 1});
    screen->bytes[luc_term_screen_encode(screen)] = '\0';
    assert_string_equal(screen->bytes, bytes);
}

TEST(only_changes_are_sent_and_no_colour_or_move_twice)
{
    luc_term_screen screen = {test_context(LUC_CPU_AUTO), {4, 4}};
    assert_true(luc_term_screen_lay_out(&screen, (luc_term_layout){{4, 2}, true}, NULL));
    const luc_pixel first[4][4] = {{RED, RED, BLUE, RED}, {BLUE, BLUE, RED, RED}};
    expect_bytes(&screen, first,
                 "\033[m\033[48;2;0;0;0m\033[2J\033[1H\033[38;2;255;0;0;48;2;0;0;255m▀▀▄"
                 "\033[48;2;255;0;0m \033[2H\033[48;2;0;0;0m    ");
    expect_bytes(&screen, first, "");
    const luc_pixel second[4][4] = {
        {RED, RED, BLUE, RED}, {BLUE, BLUE, RED, RED}, {BLACK, RED}, {BLACK, BLACK, BLACK, RED}};
    expect_bytes(&screen, second, "\033[2;2H▀\033[C▄");
    luc_term_screen_free(&screen);
    luc_context_destroy(screen.ctx);
}

TEST(a_caption_is_cut_to_fit_and_cannot_command_the_terminal)
{
    luc_term_screen screen = {test_context(LUC_CPU_AUTO), {4, 4}};
    assert_true(luc_term_screen_lay_out(&screen, (luc_term_layout){{4, 3}, false, true}, NULL));
    luc_term_screen_set_caption(&screen, "ñ\033[2J");
    const luc_pixel black[4][4] = {{BLACK}};
    expect_bytes(&screen, black,
                 "\033[m\033[48;5;16m\033[2J\033[1H    \033[2H    \033[3H\033[m\033[Kñ [2");
    luc_term_screen_set_caption(&screen, "ñ\033[2J");
    expect_bytes(&screen, black, "");
    luc_term_screen_free(&screen);
    luc_context_destroy(screen.ctx);
}

TEST(a_flood_of_printing_takes_bounded_memory)
{
    luc_term_spool spool = {memfd_create("spool", 0), {-1, -1}};
    char line[32];
    for (int round = 0; round < 12; round++) {
        dprintf(spool.fd, "%*s\nround %d\n", LUC_TERM_SPOOL_BYTES / 4, "", round);
        assert_true(luc_term_spool_take_headline(&spool, line, sizeof line));
    }
    assert_string_equal(line, "round 11");
    struct stat status;
    assert_int_equal(fstat(spool.fd, &status), 0);
    assert_in_range(status.st_blocks * 512, LUC_TERM_SPOOL_BYTES, 2 * LUC_TERM_SPOOL_BYTES);
    assert_int_equal(luc_term_spool_start(&spool), status.st_size - LUC_TERM_SPOOL_BYTES);
    luc_term_spool_close(&spool);
}

static bool lay_out(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_term_screen screen = {ctx, {640, 480}};
    const bool has_worked = luc_term_screen_lay_out(&screen, (luc_term_layout){{80, 24}}, err);
    assert_int_equal(luc_term_screen_encode(&screen), 0);
    luc_term_screen_free(&screen);
    return has_worked;
}

TEST(each_allocation_may_fail)
{
    test_each_allocation_failing(NULL, lay_out, NULL);
}

static int distance_to(uint32_t rgb, uint32_t number)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int sum = 0;
    for (uint32_t rest = number - 16, shift = 0; shift < 24; rest /= 6, shift += 8) {
        const int level = number < 232 ? levels[rest % 6] : 8 + 10 * (int)(number - 232);
        const int difference = (int)(rgb >> shift & 0xFF) - level;
        sum += difference * difference;
    }
    return sum;
}

TEST(no_colour_of_the_palette_is_nearer)
{
    luc_random random = {1};
    for (uint32_t i = 0; i < 4000; i++) {
        const uint32_t rgb = i < 256 ? i * 0x010101 : luc_random_next(&random) >> 8;
        const uint32_t chosen = luc_term_nearest_colour(rgb);
        assert_in_range(chosen, 16, 255);
        for (uint32_t other = 16; other < 256; other++)
            assert_true(distance_to(rgb, chosen) <= distance_to(rgb, other));
    }
}

TEST(frames_wait_for_receipts)
{
    luc_term_receipts receipts = {0};
    assert_false(luc_term_receipts_count(&receipts, 100, 0));
    assert_true(luc_term_receipts_count(&receipts, 20000, 0));
    assert_true(luc_term_receipts_allow(&receipts, 10));
    assert_true(luc_term_receipts_count(&receipts, 20000, 10));
    luc_term_receipts_take(&receipts, 20); /* The opening's. */
    assert_false(luc_term_receipts_allow(&receipts, 5000));
    luc_term_receipts_take(&receipts, 5000);
    assert_true(luc_term_receipts_allow(&receipts, 5000));
}

TEST(a_terminal_that_never_answers_is_waited_for_once)
{
    luc_term_receipts receipts = {0};
    assert_true(luc_term_receipts_count(&receipts, 50000, 0));
    assert_false(luc_term_receipts_allow(&receipts, 100));
    assert_true(luc_term_receipts_allow(&receipts, 600));
    assert_false(luc_term_receipts_count(&receipts, 50000, 600));
    assert_true(luc_term_receipts_allow(&receipts, 610));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_changes_are_sent_and_no_colour_or_move_twice),
        cmocka_unit_test(a_caption_is_cut_to_fit_and_cannot_command_the_terminal),
        cmocka_unit_test(a_flood_of_printing_takes_bounded_memory),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(no_colour_of_the_palette_is_nearer),
        cmocka_unit_test(frames_wait_for_receipts),
        cmocka_unit_test(a_terminal_that_never_answers_is_waited_for_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
