/* Wrapping, aligning, colouring and measuring text, and drawing it on a screen. */
#include <stdio.h>

#include "support/text.h"

#define RED LUC_RGB(255, 0, 0)
#define BLUE LUC_RGB(0, 0, 255)

/* Cells of 2x1: "x" and "[" are a dot and a gap, and "-" fills its cell. */
static luc_font *dot_font(luc_context *ctx)
{
    return test_font(ctx, "#.#.##|", &(luc_font_desc){"x[-"}, NULL);
}

static void assert_wraps(const char *text, int32_t columns, const char *wanted)
{
    char got[256] = "";
    const luc_text_style style = {.markup = true};
    for (luc_text_line line = {NULL}; luc_text_next_line(text, columns * 8, &style, &line);)
        snprintf(got + strlen(got), sizeof got - strlen(got), "%.*s%s|", (int)line.size_bytes,
                 line.start, line.is_hyphenated ? "~" : "");
    assert_string_equal(got, wanted);
}

TEST(lines_break_at_spaces_and_line_ends)
{
    assert_wraps("one two three", 0, "one two three|");
    assert_wraps("one two three", 7, "one two|three|");
    assert_wraps("one two three", 6, "one|two|three|");
    assert_wraps("one    two", 4, "one|two|");
    assert_wraps("one\r\n\n  two\n", 9, "one||  two||");
    assert_wraps("one\r\r  two\r", 9, "one||  two||");
    assert_wraps("one   \ntwo", 3, "one   |two|");
    assert_wraps("a 10\u00A0km", 5, "a|10\u00A0km|");
    assert_wraps("", 5, "|");
}

TEST(words_break_at_hyphens_or_where_they_must)
{
    assert_wraps("a well-known", 8, "a well-|known|");
    assert_wraps("it is -5", 7, "it is|-5|");
    assert_wraps("ex\u00ADtra\u00ADor\u00ADdi", 7, "ex\u00ADtra~|or\u00ADdi|");
    assert_wraps("one\u200Btwo", 4, "one|two|");
    assert_wraps("a abcdefgh", 3, "a|abc|def|gh|");
    assert_wraps("ae\u0301e\u0301", 2, "ae\u0301|e\u0301|");
    assert_wraps("吾輩は猫。名前", 4, "吾輩は|猫。名前|");
    assert_int_equal(luc_text_measure("abc", 1, NULL).height, 48);
}

TEST(tags_take_no_room_and_are_never_cut)
{
    assert_wraps("[red]one[/] [#00ff00]two", 7, "[red]one[/] [#00ff00]two|");
    assert_wraps("[red]one[/] [#00ff00]two", 6, "[red]one|two|");
    assert_wraps("[[[[[[", 2, "[[[[|[[|");
}

TEST(measures_count_spacing_between_and_not_after)
{
    const luc_text_style style = {.scale = 3, .spacing = 2, .line_spacing = 4};
    const luc_size size = luc_text_measure("abc\nd", 0, &style);
    assert_int_equal(size.width, 3 * (3 * 8 + 2 * 2));
    assert_int_equal(size.height, 3 * (2 * 16 + 4));
    assert_int_equal(luc_text_measure("one two", 55, NULL).width, 24);
    assert_int_equal(luc_text_measure("one      ", 40, NULL).width, 40);
    assert_int_equal(luc_text_measure(NULL, 0, NULL).height, 16);
}

static const char *const samples[] = {
    "¡Hola, señor!",
    "a\tbc\t\td \r\n\n x\u0301\u0323 e\u0301\u00AD\u200Bz\uFE0F",
    "\u0301broken \xE2\x82\r\x82 \xFF\x01 猫 [red]plain[/] [[",
    "A line that is longer than one run can hold, and so is cut in two or three, which must not "
    "show: ñññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññññ end",
};

static void the_default_style_is_luc_draw_text(void **state)
{
    for (size_t index = 0; index < LUC_COUNT_OF(samples); index++) {
        const char *text = samples[index];
        const luc_size size = luc_text_size(text);
        assert_int_equal(luc_text_measure(text, 0, NULL).width, size.width);
        assert_int_equal(luc_text_measure(text, 0, NULL).height, size.height);

        luc_canvas *small = test_canvas(*state, size.width, size.height);
        luc_draw_text(small, text, 0, 0, LUC_RGBA(255, 200, 0, 200));
        for (int32_t scale = 1; scale <= 2; scale++) {
            luc_canvas *got = test_canvas(*state, size.width * scale, size.height * scale);
            luc_canvas *wanted = test_canvas(*state, size.width * scale, size.height * scale);
            luc_draw_text_box(got, text, (luc_rect){0}, LUC_RGBA(255, 200, 0, 200),
                              &(luc_text_style){.scale = scale});
            luc_draw_canvas(wanted, small, 0, 0,
                            &(luc_style){.scale_x = LUC_FIXED(scale), .scale_y = LUC_FIXED(scale)});
            assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), index);
            luc_canvas_destroy(got);
            luc_canvas_destroy(wanted);
        }
        luc_canvas_destroy(small);
    }
}

static void text_aligns_in_a_box_or_about_a_point(void **state)
{
    luc_font *font = dot_font(*state);
    luc_text_style style = {font, .align = LUC_ALIGN_CENTER, .vertical_align = LUC_ALIGN_CENTER};
    assert_drawn(*state, "--- -", (luc_rect){1, 0, 6, 4}, LUC_WHITE, style,
                 ".......|.######|...##..|");
    assert_drawn(*state, "--\n-", (luc_rect){3, 1}, LUC_WHITE, style, ".####|..##.|");
    style.align = style.vertical_align = LUC_ALIGN_END;
    assert_drawn(*state, "--  -", (luc_rect){0, 0, 5, 3}, LUC_WHITE, style, ".....|.####|...##|");
    assert_drawn(*state, "-", (luc_rect){3, 2}, LUC_WHITE, style, "...|.##|");
    luc_font_destroy(font);
}

static void lines_that_do_not_fit_are_left_out(void **state)
{
    luc_font *font = dot_font(*state);
    const luc_text_style style = {font, .line_spacing = 1};
    assert_drawn(*state, "x x x", (luc_rect){0, 0, 2, 4}, LUC_WHITE, style, "#|.|#|");
    assert_drawn(*state, "x x", (luc_rect){0, 0, 4, 1}, LUC_WHITE,
                 (luc_text_style){font, .scale = 2}, "##|##|");
    luc_font_destroy(font);
}

static void tags_nest_and_outlast_a_wrap(void **state)
{
    luc_font *font = dot_font(*state);
    const luc_text_style style = {font, .markup = true};
    assert_drawn(*state, "x[#FF0000]x[#00ff00]x[/]x[/]x[/][BLACK]x[/]x", (luc_rect){0}, BLUE, style,
                 "b.r.g.r.b...b|");
    assert_drawn(*state, "x [#ff0000] x\nx[/] x", (luc_rect){0, 0, 2, 0}, BLUE, style, "b|r|r|b|");
    assert_drawn(*state, "[#ff0000]x\u00AD[/]xx", (luc_rect){0, 0, 4, 0}, BLUE, style,
                 "r.rr|b.b.|");
    luc_font_destroy(font);
}

TEST(what_is_no_tag_is_shown)
{
    const char *const texts[] = {"[", "[]", "[red", "[1]", "[#12345]", "[#12345g]", "[magentas]"};
    const luc_text_style style = {.markup = true};
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++)
        assert_int_equal(luc_text_measure(texts[index], 0, &style).width, 8 * strlen(texts[index]));
}

TEST(escaped_text_shows_as_it_is)
{
    char escaped[32];
    assert_int_equal(luc_text_escape_markup(escaped, sizeof escaped, "[red]ñ[["), 12);
    assert_string_equal(escaped, "[[red]ñ[[[[");
    assert_int_equal(luc_text_measure(escaped, 0, &(luc_text_style){.markup = true}).width, 64);
    assert_int_equal(luc_text_escape_markup(escaped, 3, "a[b"), 4);
    assert_string_equal(escaped, "a");
    assert_int_equal(luc_text_escape_markup(escaped, 3, "añ"), 3);
    assert_string_equal(escaped, "a");
    assert_int_equal(luc_text_escape_markup(NULL, 0, "["), 2);
}

static void a_typewriter_keeps_the_final_layout(void **state)
{
    luc_font *font = dot_font(*state);
    const char *const steps[] = {".|", "....#|", "....#|", "....#|..#..|", "....#|..#.#|"};
    for (uint32_t count = 0; count < LUC_COUNT_OF(steps); count++)
        assert_drawn(*state, "x [white]xx", (luc_rect){0, 0, 6, 0}, LUC_WHITE,
                     (luc_text_style){font, .align = LUC_ALIGN_END, .markup = true,
                                      .is_partial = true, .shown_count = count},
                     steps[count]);
    luc_font_destroy(font);
}

static void shadows_and_outlines_lie_behind_every_letter(void **state)
{
    luc_font *font = dot_font(*state);
    luc_text_style style = {font, .outline = RED, .markup = true};
    assert_drawn(*state, "-[#00ff00]x", (luc_rect){1, 1}, LUC_WHITE, style, "rrrrr|r##gr|rrrrr|");
    style.shadow = BLUE;
    assert_drawn(*state, "x", (luc_rect){1, 1}, LUC_WHITE, style, "rrr.|r#rb|rrrb|.bbb|");
    assert_drawn(*state, "x", (luc_rect){1, 1}, LUC_RGBA(255, 255, 255, 0), style, ".|");
    assert_drawn(*state, "x", (luc_rect){0}, LUC_WHITE,
                 (luc_text_style){font, .scale = 2, .shadow = BLUE}, "##..|##..|..bb|..bb|");
    luc_font_destroy(font);
}

/* A wide glyph is painted in strips, which start wherever the clip cuts it. */
static void a_wide_letters_outline_is_the_letter_moved_every_way(void **state)
{
    luc_font *font =
        test_font(*state,
                  "#....#.......#....#...........#...#..........#..............#....#....#|"
                  "..........#.....................#.....#..............#........#........|",
                  &(luc_font_desc){"W"}, NULL);
    for (int32_t scale = 1; scale <= 3; scale++) {
        for (int32_t x = -8; x <= 4; x++) {
            luc_canvas *got = test_canvas(*state, 230, 16), *wanted = test_canvas(*state, 230, 16);
            luc_text_style style = {font, .scale = scale};
            for (int32_t way = 0; way < 9; way++)
                luc_draw_text_box(wanted, "W",
                                  (luc_rect){x + (way % 3 - 1) * scale, 1 + (way / 3 - 1) * scale},
                                  RED, &style);
            luc_draw_text_box(wanted, "W", (luc_rect){x, 1}, BLUE, &style);
            style.outline = RED;
            luc_draw_text_box(got, "W", (luc_rect){x, 1}, BLUE, &style);
            const luc_bitmap bitmap = luc_canvas_bitmap(got);
            assert_int_equal(test_pixel(bitmap, x + 70 * scale, 1), luc_color_to_pixel(BLUE));
            assert_memory_equal(bitmap.pixels, luc_canvas_bitmap(wanted).pixels,
                                bitmap.stride_bytes * (size_t)bitmap.height);
            luc_canvas_destroy(got);
            luc_canvas_destroy(wanted);
        }
    }
    luc_font_destroy(font);
}

static int32_t any_number(luc_random *random, int32_t low, int32_t high)
{
    static const int32_t extremes[] = {INT32_MIN, INT32_MIN + 9, INT32_MAX - 9, INT32_MAX};
    const uint32_t choice = luc_random_next(random) % 64;
    return choice < LUC_COUNT_OF(extremes) ? extremes[choice] : luc_random_range(random, low, high);
}

static void draw_any_text(luc_canvas *canvas, const luc_font *font, uint64_t seed)
{
    static const char *const words[] = {"ab",  "c",  " ",    "\t",     "\n",     "[red]",
                                        "[/]", "[",  "猫",   "\u0301", "\u00AD", "\u200B",
                                        "-",   "\r", "\xC3", "\x80"};
    luc_random random = {seed};
    char text[512] = "";
    for (int32_t count = luc_random_range(&random, 0, 60); count > 0; count--)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s",
                 words[luc_random_next(&random) % LUC_COUNT_OF(words)]);
    int32_t numbers[9];
    for (size_t index = 0; index < LUC_COUNT_OF(numbers); index++)
        numbers[index] = index < 4 ? any_number(&random, -20, 100) : any_number(&random, -2, 3);
    const luc_color color = luc_random_next(&random);
    const uint32_t bits = luc_random_next(&random);
    const luc_text_style style = {
        .font = bits & 1 ? font : NULL,
        .scale = numbers[4],
        .spacing = numbers[5],
        .line_spacing = numbers[6],
        .align = (luc_align)(numbers[7] & 3),
        .vertical_align = (luc_align)(numbers[8] & 3),
        .shadow = bits & 2 ? ~color : 0,
        .outline = bits & 4 ? RED : 0,
        .markup = bits & 8,
    };
    luc_canvas_set_blend(canvas, (luc_blend)((bits >> 4) % 3));
    luc_draw_text_box(canvas, text, (luc_rect){numbers[0], numbers[1], numbers[2], numbers[3]},
                      color, &style);
}

static void repainted_damage_equals_a_fresh_drawing(void **state)
{
    luc_font *font =
        test_font(*state, "r.g#..b#.|.b.###..#|#..g..#r#|", &(luc_font_desc){"abc"}, NULL);
    luc_renderer *renderer = luc_renderer_create(*state, &(luc_renderer_desc){{160, 120}}, NULL);
    luc_canvas *wanted = test_canvas(*state, 160, 120);
    uint64_t seeds[5] = {0};
    for (uint64_t number = 0; number < 1500; number++) {
        seeds[number % LUC_COUNT_OF(seeds)] = number;
        luc_canvas *screen = luc_renderer_begin(renderer);
        luc_draw_clear(wanted, LUC_BLACK);
        for (size_t index = 0; index < LUC_COUNT_OF(seeds); index++) {
            draw_any_text(screen, font, seeds[index]);
            draw_any_text(wanted, font, seeds[index]);
        }
        assert_bitmaps_equal(luc_renderer_end(renderer, NULL)->bitmap, luc_canvas_bitmap(wanted),
                             number);
    }
    luc_canvas_destroy(wanted);
    luc_renderer_destroy(renderer);
    luc_font_destroy(font);
}

static const luc_frame *show(luc_renderer *renderer, const luc_font *font, const char *text)
{
    luc_draw_text_box(luc_renderer_begin(renderer), text, (luc_rect){0, 0, 200, 0}, LUC_WHITE,
                      &(luc_text_style){font, .line_spacing = 99});
    return luc_renderer_end(renderer, NULL);
}

TEST(only_what_changed_is_damaged_and_nothing_is_allocated)
{
    test_heap heap = {0};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.allocator = test_heap_allocator(&heap)}, NULL);
    luc_renderer *renderer = luc_renderer_create(ctx, NULL, NULL);
    luc_font *font = dot_font(ctx);
    const size_t allocations = heap.allocations;
    show(renderer, font, "xx\nx");
    assert_int_equal(show(renderer, font, "xx\nx")->damage_count, 0);
    const luc_frame *frame = show(renderer, font, "xx\n-");
    assert_int_equal(frame->damage_count, 1);
    assert_true(frame->damage[0].y > 50);
    assert_int_equal(heap.allocations, allocations);

    /* The allocator is likely to give the new font the old one's address. */
    luc_font_destroy(font);
    font = test_font(ctx, "r.r.gg|", &(luc_font_desc){"x[-"}, NULL);
    assert_int_equal(test_pixel(show(renderer, font, "xx\n-")->bitmap, 0, 0),
                     luc_color_to_pixel(RED));
    luc_font_destroy(font);
    luc_renderer_destroy(renderer);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_line_ends),
        cmocka_unit_test(words_break_at_hyphens_or_where_they_must),
        cmocka_unit_test(tags_take_no_room_and_are_never_cut),
        cmocka_unit_test(measures_count_spacing_between_and_not_after),
        cmocka_unit_test(the_default_style_is_luc_draw_text),
        cmocka_unit_test(text_aligns_in_a_box_or_about_a_point),
        cmocka_unit_test(lines_that_do_not_fit_are_left_out),
        cmocka_unit_test(tags_nest_and_outlast_a_wrap),
        cmocka_unit_test(what_is_no_tag_is_shown),
        cmocka_unit_test(escaped_text_shows_as_it_is),
        cmocka_unit_test(a_typewriter_keeps_the_final_layout),
        cmocka_unit_test(shadows_and_outlines_lie_behind_every_letter),
        cmocka_unit_test(a_wide_letters_outline_is_the_letter_moved_every_way),
        cmocka_unit_test(repainted_damage_equals_a_fresh_drawing),
        cmocka_unit_test(only_what_changed_is_damaged_and_nothing_is_allocated),
    };
    return cmocka_run_group_tests(tests, test_open_context, test_close_context);
}
