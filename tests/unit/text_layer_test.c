/* The layer of character cells. */
#include "base/utf8.h"
#include "support/machine.h"
#include "support/text.h"

#define RED LUC_RGB(255, 0, 0)
#define BLUE LUC_RGB(0, 0, 255)

static luc_text_layer *layer_of(luc_context *ctx, int32_t columns, int32_t rows)
{
    return luc_text_layer_create(ctx, (luc_size){columns * 8 + 7, rows * 16 + 15}, NULL);
}

/* "_" is an empty cell. */
static void assert_holds(const luc_text_layer *layer, const char *wanted)
{
    char got[256] = "";
    size_t length = 0;
    for (int32_t row = 0; row < luc_text_layer_size(layer).height; row++, got[length++] = '|') {
        for (int32_t column = 0; column < luc_text_layer_size(layer).width; column++) {
            const uint32_t character = luc_text_layer_cell(layer, column, row).character;
            length += luc_utf8_write(got + length, character ? character : '_');
        }
    }
    assert_string_equal(got, wanted);
}

static void writing_wraps_and_scrolls_only_when_it_must(void **state)
{
    luc_text_layer *layer = layer_of(*state, 3, 2);
    luc_text_layer_write(layer, "abc\nde");
    luc_text_layer_write(layer, "n\u0303\n");
    assert_holds(layer, "abc|deñ|");
    assert_int_equal(luc_text_layer_cursor(layer).x, 0);
    assert_int_equal(luc_text_layer_cursor(layer).y, 1);
    luc_text_layer_write(layer, "ghij");
    assert_holds(layer, "ghi|j__|");
    luc_text_layer_write(layer, "\n\nk");
    assert_holds(layer, "___|k__|");
    luc_text_layer_destroy(layer);
}

static void controls_and_locate_move_the_cursor(void **state)
{
    luc_text_layer *layer = layer_of(*state, 6, 2);
    luc_text_layer_write(layer, "\bab\tc\rX\a\u200B\r\nyz\bZ");
    luc_text_layer_write(layer, NULL);
    luc_text_layer_locate(layer, INT32_MAX, INT32_MAX);
    luc_text_layer_write(layer, "!");
    assert_holds(layer, "Xb__c_|yZ___!|");
    assert_int_equal(luc_text_layer_cell(layer, 6, 1).character, 0);
    assert_int_equal(luc_text_layer_cell(layer, 0, -1).character, 0);
    luc_text_layer_destroy(layer);
}

static void scrolling_and_erasing_leave_the_paper_in_force(void **state)
{
    luc_text_layer *layer = layer_of(*state, 2, 3);
    luc_text_layer_write(layer, "abcdef");
    luc_text_layer_set_colors(layer, RED, BLUE);
    luc_text_layer_scroll(layer, 0);
    luc_text_layer_scroll(layer, -1);
    assert_holds(layer, "__|ab|cd|");
    assert_int_equal(luc_text_layer_cell(layer, 1, 0).paper, BLUE);
    assert_int_equal(luc_text_layer_cell(layer, 1, 1).paper, 0);
    luc_text_layer_erase(layer, (luc_rect){1, 2, INT32_MAX, INT32_MAX});
    luc_text_layer_scroll(layer, 1);
    assert_holds(layer, "ab|c_|__|");
    luc_text_layer_scroll(layer, INT32_MIN);
    assert_holds(layer, "__|__|__|");
    luc_text_layer_clear(layer);
    luc_text_layer_write(layer, "x");
    assert_holds(layer, "x_|__|__|");
    luc_text_layer_destroy(layer);
}

static void glyphs_are_centred_in_cells_and_wide_ones_take_two(void **state)
{
    luc_font *font = test_font(*state, "#......###....#######|",
                               &(luc_font_desc){"iw猫", .proportional = true}, NULL);
    luc_text_layer *layer = luc_text_layer_create(*state, (luc_size){16, 2}, NULL);
    assert_true(luc_text_layer_set_font(layer, font, 1, NULL));
    assert_int_equal(luc_text_layer_cell_size(layer).width, 4);
    luc_text_layer_write(layer, "iw");
    luc_text_layer_set_colors(layer, RED, BLUE);
    luc_text_layer_write(layer, "i猫i");
    assert_holds(layer, "iwi_|猫_i_|");

    luc_canvas *canvas = test_canvas(*state, 20, 4);
    luc_draw_text_layer(canvas, layer, 1, 0);
    luc_draw_text_layer(canvas, layer, INT32_MAX, INT32_MIN);
    assert_art(canvas, "..#..###.brbb|.rrrrrrrbbrbb|");

    luc_text_layer_locate(layer, 1, 1);
    luc_text_layer_write(layer, "w");
    assert_holds(layer, "iwi_|_wi_|");
    luc_canvas_destroy(canvas);
    luc_text_layer_destroy(layer);
    luc_font_destroy(font);
}

static bool make_layer(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_text_layer *layer = luc_text_layer_create(ctx, (luc_size){1, 1}, err);
    const bool made = layer && luc_text_layer_set_font(layer, NULL, 2, err);
    if (layer) {
        luc_text_layer_write(layer, "ab");
        assert_holds(layer, "b|");
    }
    luc_text_layer_destroy(layer);
    return made;
}

static void failures_are_reported(void **state)
{
    luc_error err;
    assert_null(luc_text_layer_create(*state, (luc_size){0, 5}, &err));
    assert_contains(err.message, "0x5");
    luc_font *speck = test_font(*state, "#.|", &(luc_font_desc){.characters = "a"}, NULL);
    luc_text_layer *layer = luc_text_layer_create(*state, (luc_size){4096, 2048}, NULL);
    assert_false(luc_text_layer_set_font(layer, speck, 1, &err));
    assert_contains(err.message, "at most 2097152 cells");
    luc_text_layer_destroy(layer);
    luc_font_destroy(speck);
    test_each_allocation_failing(NULL, make_layer, NULL);
}

static bool paper_the_layer(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    luc_text_layer *layer = luc_engine_text_layer(engine, err);
    assert_ptr_equal(layer, luc_engine_text_layer(engine, err));
    luc_text_layer_set_colors(layer, RED, BLUE);
    luc_text_layer_write(layer, " ");
    return true;
}

static void cover_and_leave_a_mess(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine, (void)user;
    luc_canvas_set_order(screen, (luc_order){INT32_MAX, INT32_MAX});
    luc_draw_clear(screen, RED);
    luc_canvas_set_blend(screen, LUC_BLEND_MULTIPLY);
    luc_canvas_set_clip(screen, (luc_rect){0, 0, 0, 0});
}

static void the_engine_draws_its_layer_over_the_game(void **state)
{
    const test_path path = test_scratch_path("layer.png");
    test_machine machine;
    test_machine_init(&machine);
    machine.game.start = paper_the_layer;
    machine.game.draw = cover_and_leave_a_mess;
    machine.options.tick_limit = 1;
    machine.options.screenshot_path = path.text;
    assert_true(test_machine_run(&machine));

    luc_image *image = luc_image_load(*state, path.text, NULL);
    assert_non_null(image);
    assert_memory_equal(image->rgba + (size_t)7 * 4, "\0\0\xFF\xFF\xFF\0\0\xFF", 8);
    luc_image_destroy(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_wraps_and_scrolls_only_when_it_must),
        cmocka_unit_test(controls_and_locate_move_the_cursor),
        cmocka_unit_test(scrolling_and_erasing_leave_the_paper_in_force),
        cmocka_unit_test(glyphs_are_centred_in_cells_and_wide_ones_take_two),
        cmocka_unit_test(failures_are_reported),
        cmocka_unit_test(the_engine_draws_its_layer_over_the_game),
    };
    return cmocka_run_group_tests(tests, test_open_context, test_close_context);
}
