#include "support/images.h"

#include <stdio.h>

#include <lucero/draw.h>
#include <lucero/sheet.h>

#include "base/bytes.h"
#include "base/numbers.h"

enum {
    ATLAS_WIDTH = 64,
    ATLAS_HEIGHT = 40,
    BMP_HEADER_BYTES = 26
};

#define DOT "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}"
#define THREE_DOTS "'frames': [" DOT "}, " DOT "}, " DOT "}]"

typedef struct fixture {
    char json[4096];
    test_bytes atlas;
    test_file files[3];
    luc_context *ctx;
    luc_sheet *sheet;
    luc_error err;
    char warning[256];
} fixture;

/* A lopsided figure of 6x4 in which no two pixels are alike. */
static uint32_t figure_color(int x, int y)
{
    return (uint32_t)(x * 40 + 40) << 16 | (uint32_t)(y * 60 + 60) << 8;
}

static void plot(test_bytes *atlas, int x, int y, uint32_t color)
{
    uint8_t *pixel =
        atlas->bytes + BMP_HEADER_BYTES + (size_t)((ATLAS_HEIGHT - 1 - y) * ATLAS_WIDTH + x) * 3;
    luc_write_u16le(pixel, (uint16_t)color);
    pixel[2] = (uint8_t)(color >> 16);
}

/* On black: two whole frames of 32x32 with the figure at (5,3) and (9,4). Below them the figure
 * alone, at (1,33), and at (10,33) the same turned a quarter clockwise. */
static void paint_atlas(test_bytes *atlas)
{
    static const uint8_t header[BMP_HEADER_BYTES] = {'B',
                                                     'M',
                                                     [10] = BMP_HEADER_BYTES,
                                                     [14] = 12,
                                                     [18] = ATLAS_WIDTH,
                                                     [20] = ATLAS_HEIGHT,
                                                     [22] = 1,
                                                     [24] = 24};
    test_append(atlas, header, sizeof header);
    atlas->size_bytes += (size_t)ATLAS_WIDTH * ATLAS_HEIGHT * 3;
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 6; x++) {
            plot(atlas, 5 + x, 3 + y, figure_color(x, y));
            plot(atlas, 32 + 9 + x, 4 + y, figure_color(x, y));
            plot(atlas, 1 + x, 33 + y, figure_color(x, y));
            plot(atlas, 10 + 3 - y, 33 + x, figure_color(x, y));
        }
    }
}

static void keep_warning(void *user, luc_log_level level, const char *message)
{
    fixture *test = user;
    if (level == LUC_LOG_WARNING)
        snprintf(test->warning, sizeof test->warning, "%s", message);
}

static int set_up(void **state)
{
    fixture *test = test_calloc(1, sizeof *test);
    paint_atlas(&test->atlas);
    test->files[0] = (test_file){"gfx/hero.json", test->json};
    test->files[1] = (test_file){"gfx/hero.png", test->atlas.bytes, test->atlas.size_bytes};
    const luc_context_desc desc = {.files = test_file_source(test->files),
                                   .logger = {keep_warning, test}};
    test->ctx = luc_context_create(&desc, NULL);
    *state = test;
    return 0;
}

static int tear_down(void **state)
{
    fixture *test = *state;
    luc_sheet_destroy(test->sheet);
    luc_context_destroy(test->ctx);
    test_free(test);
    return 0;
}

/* The text has ' for ". */
static const luc_sheet *try_loading(fixture *test, const char *text, const luc_sheet_desc *desc)
{
    snprintf(test->json, sizeof test->json, "%s", text);
    for (char *quote; (quote = strchr(test->json, '\''));)
        *quote = '"';
    test->err = (luc_error){0};
    luc_sheet_destroy(test->sheet);
    test->sheet = luc_sheet_load(test->ctx, "gfx/hero.json", desc, &test->err);
    return test->sheet;
}

static const luc_sheet *load(fixture *test, const char *text, const luc_sheet_desc *desc)
{
    const luc_sheet *sheet = try_loading(test, text, desc);
    assert_string_equal(test->err.message, "");
    assert_non_null(sheet);
    return sheet;
}

static void assert_draw_alike(luc_context *ctx, const luc_sprite *a, const luc_sprite *b)
{
    static const luc_style styles[] = {{0}, {.flip_x = true}, {.flip_y = true}};
    for (size_t style = 0; style < LUC_COUNT_OF(styles); style++) {
        luc_pixel pixels[2][40 * 40] = {0};
        for (size_t side = 0; side < 2; side++) {
            luc_canvas *canvas =
                luc_canvas_create(ctx, &(luc_canvas_desc){40, 40, pixels[side]}, NULL);
            assert_non_null(canvas);
            luc_draw_sprite(canvas, side ? b : a, 4, 4, &styles[style]);
            luc_canvas_destroy(canvas);
        }
        assert_memory_not_equal(pixels[0], (luc_pixel[40 * 40]){0}, sizeof pixels[0]);
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
}

#define TRIMMED_TO(x, y)                         \
    "'spriteSourceSize': {'x': " #x ", 'y': " #y \
    ", 'w': 6, 'h': 4}, 'sourceSize': {'w': 32, 'h': 32}"

#define FIRST_TRIM TRIMMED_TO(5, 3)
#define SECOND_TRIM TRIMMED_TO(9, 4)

static const char packed_sheet[] =
    "{'frames': ["
    "{'frame': {'x': 0, 'y': 0, 'w': 32, 'h': 32}}, {'frame': {'x': 32, 'y': 0, 'w': 32, 'h': 32}},"
    "{'frame': {'x': 1, 'y': 33, 'w': 6, 'h': 4}, " FIRST_TRIM "},"
    "{'frame': {'x': 1, 'y': 33, 'w': 6, 'h': 4}, " SECOND_TRIM "},"
    "{'frame': {'x': 10, 'y': 33, 'w': 6, 'h': 4}, 'rotated': true, " FIRST_TRIM "},"
    "{'filename': 'padded', 'frame': {'x': 0, 'y': 32, 'w': 8, 'h': 6}, " SECOND_TRIM "}],"
    "'meta': {'image': 'art/hero.png', 'frameTags': [{'name': 'all', 'from': 0, 'to': 5}]}}";

static void packed_frames_draw_as_whole_ones_do(void **state)
{
    fixture *test = *state;
    const luc_sheet *sheet = load(test, packed_sheet, &(luc_sheet_desc){.key = LUC_BLACK});
    assert_int_equal(luc_sheet_frame_count(sheet), 6);
    for (int32_t frame = 2; frame < 6; frame++)
        assert_draw_alike(test->ctx, luc_sheet_frame(sheet, frame % 2),
                          luc_sheet_frame(sheet, frame));
}

static void assert_visible(const luc_sprite *sprite, luc_rect expected)
{
    const luc_rect visible = luc_sprite_visible_area(sprite);
    assert_memory_equal(&visible, &expected, sizeof visible);
}

static void frames_may_be_empty_or_overhang(void **state)
{
    const luc_sheet *sheet = load(
        *state,
        "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0}, 'sourceSize': {'w': 9, 'h': 8}},"
        "{'frame': {'x': 1, 'y': 33, 'w': 6, 'h': 4}, " TRIMMED_TO(-2, 30) "}]}",
        NULL);
    assert_int_equal(luc_sprite_size(luc_sheet_frame(sheet, 0)).width, 9);
    assert_int_equal(luc_sprite_visible_area(luc_sheet_frame(sheet, 0)).width, 0);
    assert_visible(luc_sheet_frame(sheet, 1), (luc_rect){0, 30, 4, 2});
}

static void a_hash_keeps_the_order_of_the_file(void **state)
{
    const luc_sheet *sheet = load(*state,
                                  "{'frames': {'hero 9': " DOT ", 'duration': 30}, 'hero 10': " DOT
                                  ", 'duration': 500}, 'a': " DOT "}}}",
                                  &(luc_sheet_desc){.duration_ms = 7});
    assert_int_equal(luc_sheet_find_frame(sheet, "hero 10"), 1);
    assert_int_equal(luc_sheet_find_frame(sheet, "hero"), -1);
    assert_int_equal(luc_sheet_frame_duration_ms(sheet, 0), 30);
    assert_int_equal(luc_sheet_frame_duration_ms(sheet, 2), 7);
    assert_int_equal(luc_sheet_frame_duration_ms(sheet, 3), 0);
    assert_int_equal(luc_sheet_duration_ms(sheet, NULL), 537);
    assert_null(luc_sheet_frame(sheet, -1));
    assert_null(luc_sheet_frame(sheet, 3));
}

/* `frames` has a digit for each frame in turn. Each must last from its first moment to its last. */
static void assert_plays(const luc_sheet *sheet, const luc_animation *animation, const char *frames)
{
    for (int64_t time_ms = 0; *frames; frames++) {
        const int32_t frame = *frames - '0';
        assert_int_equal(luc_sheet_frame_at(sheet, animation, time_ms), frame);
        time_ms += luc_sheet_frame_duration_ms(sheet, frame);
        assert_ptr_equal(luc_sheet_sprite_at(sheet, animation, time_ms - 1),
                         luc_sheet_frame(sheet, frame));
    }
}

static void a_hash_that_was_reordered_follows_its_numbers(void **state)
{
    static const char *const texts[] = {
        "{'frames': {'a 1.ase': " DOT "}, 'a 10.ase': " DOT "}, 'a 2.ase': " DOT "}, 'b': " DOT
        "}}}",
        "{'frames': {'a 10.ase': " DOT "}, 'a 1.ase': " DOT "}, 'a 2.ase': " DOT "}}}",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++) {
        const luc_sheet *sheet = load(*state, texts[index], NULL);
        assert_int_equal(luc_sheet_find_frame(sheet, "a 1.ase"), 0);
        assert_int_equal(luc_sheet_find_frame(sheet, "a 2.ase"), 1);
        assert_int_equal(luc_sheet_find_frame(sheet, "a 10.ase"), 2);
    }
}

static void tags_play_in_every_direction(void **state)
{
    static const struct {
        const char *members, *frames;
        int64_t duration_ms;
    } tags[] = {
        {"'from': 0, 'to': 2", "0120120", 111},
        {"'from': 1, 'to': 3, 'direction': 'reverse'", "3213213", 1110},
        {"'from': 0, 'to': 2, 'direction': 'pingpong'", "0121012101", 121},
        {"'from': 1, 'to': 3, 'direction': 'pingpong_reverse'", "3212321232", 1210},
        {"'from': 1, 'to': 2, 'direction': 'pingpong'", "121212", 110},
        {"'from': 2, 'to': 2, 'direction': 'pingpong'", "2222", 100},
        {"'from': 0, 'to': 2, 'repeat': '2'", "012012222", 222},
        {"'from': 0, 'to': 2, 'direction': 'reverse', 'repeat': 1", "210000", 111},
        {"'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat': '1'", "012222", 111},
        {"'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat': '2'", "01210000", 122},
        {"'from': 0, 'to': 2, 'direction': 'pingpong_reverse', 'repeat': '3'", "210121000", 232},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(tags); index++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "{'frames': [" DOT ", 'duration': 1}, " DOT ", 'duration': 10}, " DOT "}, " DOT
                 ", 'duration': 1000}],"
                 "'meta': {'frameTags': [{'name': 'go', %s}]}}",
                 tags[index].members);
        const luc_sheet *sheet = load(*state, text, NULL);
        const luc_animation *animation = luc_sheet_find_animation(sheet, "go", NULL);
        assert_non_null(animation);
        assert_plays(sheet, animation, tags[index].frames);
        assert_int_equal(luc_sheet_duration_ms(sheet, animation), tags[index].duration_ms);
    }
}

static void any_time_and_any_animation_give_a_frame(void **state)
{
    const luc_sheet *sheet = load(*state, "{" THREE_DOTS "}", NULL);
    assert_plays(sheet, NULL, "01201");
    assert_plays(sheet, &(luc_animation){.first_frame = 1}, "1212");
    assert_plays(sheet, &(luc_animation){.first_frame = -5, .frame_count = INT32_MAX}, "01201");
    assert_plays(sheet, &(luc_animation){.first_frame = INT32_MAX, .repeat = INT32_MAX}, "222");
    assert_int_equal(luc_sheet_frame_at(sheet, NULL, INT64_MIN), 0);
    assert_int_equal(luc_sheet_frame_at(sheet, NULL, INT64_MAX), INT64_MAX / 100 % 3);
}

static void a_wrong_tag_name_gets_the_right_ones(void **state)
{
    const luc_sheet *sheet =
        load(*state,
             "{" THREE_DOTS ", 'meta': {'frameTags': [{'name': 'idle', 'from': 0, 'to': 0}, "
             "{'name': 'walk', 'from': 1, 'to': 2}]}}",
             NULL);
    assert_int_equal(luc_sheet_animation_count(sheet), 2);
    assert_string_equal(luc_sheet_animation(sheet, 1)->name, "walk");
    assert_null(luc_sheet_animation(sheet, 2));
    luc_error err;
    assert_null(luc_sheet_find_animation(sheet, "run", NULL));
    assert_null(luc_sheet_find_animation(sheet, "run", &err));
    assert_contains(err.message, "\"run\"");
    assert_contains(err.remedy, "idle, walk");
}

static void assert_origin(const luc_sheet *sheet, int32_t frame, int32_t x, int32_t y)
{
    assert_int_equal(luc_sprite_origin(luc_sheet_frame(sheet, frame)).x, x);
    assert_int_equal(luc_sprite_origin(luc_sheet_frame(sheet, frame)).y, y);
}

static void pivots_become_origins_on_request(void **state)
{
    static const char sliced[] =
        "{'frames': [" DOT "}, " DOT "}, " DOT "}, " DOT "}], 'meta': {'slices': ["
        "{'keys': [{'frame': 0, 'bounds': {'x': 9, 'y': 9}}]},"
        "{'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 2}, 'pivot': {'x': 10, 'y': 20}},"
        "{'frame': 3, 'bounds': {'x': 0, 'y': 0}, 'pivot': {'x': -4, 'y': 5}}]}]}}";
    const luc_sheet_desc desc = {.origin = {7, 8}, .uses_pivots = true};
    assert_origin(load(*state, sliced, NULL), 1, 0, 0);
    const luc_sheet *sheet = load(*state, sliced, &desc);
    assert_origin(sheet, 0, 7, 8);
    assert_origin(sheet, 1, 11, 22);
    assert_origin(sheet, 2, 11, 22);
    assert_origin(sheet, 3, -4, 5);

    sheet = load(*state,
                 "{'frames': [" DOT
                 ", 'sourceSize': {'w': 20, 'h': 30}, 'pivot': {'x': 0.5, 'y': 1}}]}",
                 &desc);
    assert_origin(sheet, 0, 10, 30);
}

static void the_image_is_found_beside_the_sheet(void **state)
{
    fixture *test = *state;
    load(test, "{" THREE_DOTS ", 'meta': {'image': 'renamed.png'}}", NULL);
    test->files[1].path = "gfx/atlas.bmp";
    load(test, "{" THREE_DOTS ", 'meta': {'image': '..\\\\gfx\\\\atlas.bmp'}}", NULL);
    load(test, "{" THREE_DOTS ", 'meta': {'image': 'C:\\\\Art\\\\atlas.bmp'}}", NULL);
    assert_string_equal(test->warning, "");
    load(test, "{" THREE_DOTS ", 'meta': {'image': 'atlas.bmp', 'size': {'w': 64, 'h': 32}}}",
         NULL);
    assert_contains(test->warning, "made for an image of 64x32, not 64x40");

    assert_null(try_loading(test, "{" THREE_DOTS ", 'meta': {'image': 'art/gone.png'}}", NULL));
    assert_contains(test->err.message, "gfx/hero.json: gfx/art/gone.png");
    test->files[1].size_bytes = 100;
    assert_null(try_loading(test, "{" THREE_DOTS ", 'meta': {'image': 'art/atlas.bmp'}}", NULL));
    assert_contains(test->err.message, "gfx/atlas.bmp: damaged at byte 100");
}

#define WITH_TAG(members) "{" THREE_DOTS ", 'meta': {'frameTags': [{'name': 'go', " members "}]}}"

static void a_wrong_sheet_gets_its_place_and_cause(void **state)
{
    static const char *const faults[][2] = {
        {"\n\nframes", ":3:6: bad JSON"},
        {"{'frames': []}", "lists no \"frames\""},
        {"{'frames': [" DOT "}, 4]}", "frame 1 \"\": it must be an object"},
        {"{'frames': {'a': {}}}", "frame 0 \"a\": \"frame\" is missing"},
        {"{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1}}]}", "in \"frame\": \"h\" is missing"},
        {"{'frames': [{'frame': {'x': 60, 'y': 0, 'w': 5, 'h': 1}}]}", "5x1 at 60,0 is not inside"},
        {"{'frames': [{'frame': {'x': -1, 'y': 0, 'w': 1, 'h': 1}}]}", "1x1 at -1,0 is not inside"},
        {"{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 41, 'h': 1}, 'rotated': true}]}", "1x41 at"},
        {"{'frames': [" DOT ", " TRIMMED_TO(32, 0) "}]}", "lies outside \"sourceSize\""},
        {"{'frames': [" DOT ", 'duration': -1}]}", "\"duration\" is -1"},
        {"{'frames': [" DOT ", 'pivot': {'x': 1e300}}]}", "the pivot is over"},
        {WITH_TAG("'from': 1, 'to': 3"), "tag 0 \"go\": \"to\" is 3"},
        {WITH_TAG("'from': 2, 'to': 1"), "\"to\" is 1"},
        {WITH_TAG("'from': 0, 'to': 1, 'direction': 'up'"), "no direction \"up\""},
        {WITH_TAG("'from': 0, 'to': 1, 'repeat': '2x'"), "\"repeat\" is \"2x\""},
    };
    fixture *test = *state;
    for (size_t index = 0; index < LUC_COUNT_OF(faults); index++) {
        assert_null(try_loading(test, faults[index][0], NULL));
        assert_contains(test->err.message, "gfx/hero.json:");
        assert_contains(test->err.message, faults[index][1]);
        assert_null(luc_sheet_load(test->ctx, "gfx/hero.json", NULL, NULL));
    }
}

static const luc_sheet *cut(fixture *test, luc_sheet_desc desc)
{
    desc.key = LUC_BLACK;
    luc_sheet_destroy(test->sheet);
    return test->sheet = luc_sheet_load(test->ctx, "gfx/hero.png", &desc, &test->err);
}

static void a_plain_image_is_cut_into_cells(void **state)
{
    fixture *test = *state;
    const luc_sheet *sheet = cut(test, (luc_sheet_desc){.cell = {32, 32}});
    assert_int_equal(luc_sheet_frame_count(sheet), 2);
    assert_visible(luc_sheet_frame(sheet, 1), (luc_rect){9, 4, 6, 4});
    assert_plays(sheet, NULL, "0101");

    sheet = cut(test, (luc_sheet_desc){.cell = {7, 6}, .margin = 1, .spacing = 2});
    assert_int_equal(luc_sheet_frame_count(sheet), 7 * 5);
    assert_visible(luc_sheet_frame(sheet, 7 * 4), (luc_rect){0, 0, 6, 4});
    assert_visible(luc_sheet_frame(sheet, 7 * 4 + 1), (luc_rect){0, 0, 4, 6});
    assert_int_equal(luc_sheet_frame_count(cut(test, (luc_sheet_desc){.cell.width = 16})), 4);
    assert_int_equal(luc_sheet_frame_count(cut(test, (luc_sheet_desc){0})), 1);

    assert_null(cut(test, (luc_sheet_desc){.cell = {65, 8}}));
    assert_contains(test->err.message, "gfx/hero.png: no cell of 65x8");
    assert_null(cut(test, (luc_sheet_desc){.cell = {8, 8}, .spacing = -8}));
    assert_null(cut(test, (luc_sheet_desc){.margin = INT32_MAX}));
    assert_null(cut(test, (luc_sheet_desc){.duration_ms = -1}));
}

static bool attempt_loading(luc_context *ctx, void *path, luc_error *err)
{
    luc_sheet *sheet = luc_sheet_load(ctx, path, &(luc_sheet_desc){.cell = {32, 32}}, err);
    luc_sheet_destroy(sheet);
    return sheet != NULL;
}

static void survives_each_allocation_failing(void **state)
{
    fixture *test = *state;
    load(test, packed_sheet, NULL);
    const luc_context_desc desc = {.files = test_file_source(test->files)};
    test_each_allocation_failing(&desc, attempt_loading, (char[]){"gfx/hero.json"});
    test_each_allocation_failing(&desc, attempt_loading, (char[]){"gfx/hero.png"});
}

#define SHEET_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHEET_TEST(packed_frames_draw_as_whole_ones_do),
        SHEET_TEST(frames_may_be_empty_or_overhang),
        SHEET_TEST(a_hash_keeps_the_order_of_the_file),
        SHEET_TEST(a_hash_that_was_reordered_follows_its_numbers),
        SHEET_TEST(tags_play_in_every_direction),
        SHEET_TEST(any_time_and_any_animation_give_a_frame),
        SHEET_TEST(a_wrong_tag_name_gets_the_right_ones),
        SHEET_TEST(pivots_become_origins_on_request),
        SHEET_TEST(the_image_is_found_beside_the_sheet),
        SHEET_TEST(a_wrong_sheet_gets_its_place_and_cause),
        SHEET_TEST(a_plain_image_is_cut_into_cells),
        SHEET_TEST(survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
