/* Prebuilt sheets and sounds: they give what their files give, and damage is refused. */
#include <string.h>

#include <lucero/mixer.h>

#include "formats/prebuilt_write.h"
#include "raster/sheet.h"
#include "raster/sprite.h"
#include "support/scene.h"

/* Each defines the data of its name. */
#include "formats/prebuilt/version1_direct.inc"
#include "formats/prebuilt/version1_indexed.inc"
#include "formats/prebuilt/version1_sound.inc"

typedef struct encoded {
    luc_prebuilt_sheet data;
    uint8_t *bytes;
} encoded;

static encoded encode(luc_context *ctx, luc_frame_choice choice)
{
    encoded made = {.data = {.version = LUC_PREBUILT_VERSION, .name = "art.png"}};
    made.data.bytes = made.bytes = luc_prebuilt_encode(ctx, &choice, &made.data.size_bytes, NULL);
    assert_non_null(made.bytes);
    return made;
}

/* Odd ones have few colours, so that they get a palette. The last are wide, with long gaps. */
static luc_sheet *random_sheet(luc_context *ctx, uint64_t seed)
{
    luc_random random = {seed};
    luc_size size = {luc_random_range(&random, 1, seed < 18 ? 60 : 700), 0};
    size.height = luc_random_range(&random, 1, 30);
    luc_image image = test_image_random(&random, size, (test_cover)(seed % 3));
    static uint8_t rgba[700 * 30 * 4];
    for (size_t index = 0; index < (size_t)size.width * (size_t)size.height * 4; index++) {
        const uint8_t value = image.rgba[index];
        rgba[index] = seed % 2 && value < 255 ? value & 0x80 : value;
    }
    test_image_free(&image);
    image.rgba = rgba;
    luc_sheet *sheet =
        luc_sheet_create(ctx, &image, &(luc_sheet_desc){.origin = {size.width / 2, -3}}, NULL);
    assert_non_null(sheet);
    return sheet;
}

static void compare_draws(luc_context *ctx, const test_art *wanted, const test_art *got)
{
    luc_canvas *canvases[] = {test_canvas(ctx, 120, 60), test_canvas(ctx, 120, 60)};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        const luc_point at = {(int32_t)(seed * 37 % 140) - 10, (int32_t)(seed % 71) - 15};
        test_draw_random(canvases[0], got, seed, at);
        test_draw_random(canvases[1], wanted, seed, at);
        assert_bitmaps_equal(luc_canvas_bitmap(canvases[0]), luc_canvas_bitmap(canvases[1]), seed);
    }
    luc_canvas_destroy(canvases[0]);
    luc_canvas_destroy(canvases[1]);
}

TEST(every_tier_writes_the_same_bytes_and_draws_them_as_the_original)
{
    luc_context *scalar = test_context(LUC_CPU_SCALAR);
    const int32_t first = 0;
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_sheet *sheets[TEST_SPRITE_COUNT];
        encoded arts[TEST_SPRITE_COUNT];
        test_art wanted = {.sprites = {NULL}}, got = wanted;
        for (size_t index = 0; index < TEST_SPRITE_COUNT; index++) {
            sheets[index] = random_sheet(ctx, index);
            arts[index] = encode(ctx, (luc_frame_choice){sheets[index], &first, 1});
            wanted.sprites[index] = sheets[index]->frames[0].sprite;
            got.sprites[index] = luc_sprite_open(ctx, &arts[index].data, 0, NULL);
            assert_non_null(got.sprites[index]);
            assert_true(index == 0 ||
                        got.sprites[index]->fingerprint != got.sprites[index - 1]->fingerprint);

            luc_sheet *plain = random_sheet(scalar, index);
            const encoded reference = encode(scalar, (luc_frame_choice){plain, &first, 1});
            assert_int_equal(arts[index].data.size_bytes, reference.data.size_bytes);
            assert_memory_equal(arts[index].bytes, reference.bytes, reference.data.size_bytes);
            luc_free(scalar, reference.bytes);
            luc_sheet_destroy(plain);
        }
        compare_draws(ctx, &wanted, &got);
        test_art_destroy(&got);
        for (size_t index = 0; index < TEST_SPRITE_COUNT; index++) {
            luc_free(ctx, arts[index].bytes);
            luc_sheet_destroy(sheets[index]);
        }
        luc_context_destroy(ctx);
    }
    luc_context_destroy(scalar);
}

TEST(animations_follow_their_frames)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sheet *hero = luc_sheet_load(
        ctx, test_source_path("assets/templates/isometric/gfx/hero.json").text, NULL, NULL);
    const int32_t frames[] = {12, 10, 10, 11, 8};
    const encoded art = encode(ctx, (luc_frame_choice){hero, frames, LUC_COUNT_OF(frames)});
    luc_sheet *opened = luc_sheet_open(ctx, &art.data, NULL);
    assert_int_equal(luc_sheet_animation_count(opened), 2);
    assert_int_equal(luc_sheet_find_animation(opened, "jump-e", NULL)->first_frame, 4);
    assert_int_equal(
        luc_sheet_frame_at(opened, luc_sheet_find_animation(opened, "idle-se", NULL), 700), 3);
    assert_int_equal(luc_sheet_frame_duration_ms(opened, 0), luc_sheet_frame_duration_ms(hero, 12));
    luc_sheet_destroy(opened);
    luc_sheet_destroy(hero);
    luc_free(ctx, art.bytes);
    luc_context_destroy(ctx);
}

static luc_pixel drawn_at(luc_context *ctx, const luc_sprite *sprite, int32_t x, int32_t y)
{
    luc_canvas *canvas = test_canvas(ctx, 1, 1);
    luc_draw_clear(canvas, LUC_RGB(0, 255, 0));
    luc_draw_sprite(canvas, sprite, -x, -y, NULL);
    const luc_pixel pixel = *luc_canvas_bitmap(canvas).pixels;
    luc_canvas_destroy(canvas);
    return pixel;
}

TEST(version_1_opens)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sheet *sheet = luc_sheet_open(ctx, &version1_indexed, NULL);
    const luc_animation *blink = luc_sheet_find_animation(sheet, "blink", NULL);
    assert_int_equal(blink->direction, LUC_ANIMATION_PING_PONG);
    assert_int_equal(luc_sheet_duration_ms(sheet, blink), 40 + 70 + 40);
    const luc_sprite *shut = luc_sheet_frame(sheet, luc_sheet_find_frame(sheet, "shut"));
    assert_int_equal(drawn_at(ctx, shut, -1, 1), 0xF800);
    assert_int_equal(drawn_at(ctx, shut, 0, 1), 0x07E0);
    assert_int_equal(drawn_at(ctx, shut, 1, 1), 0x03F0);

    luc_sprite *ramp = luc_sprite_open(ctx, &version1_direct, 0, NULL);
    assert_int_equal(drawn_at(ctx, ramp, 31, 7), luc_color_to_pixel(LUC_RGB(248, 196, 0)));
    assert_int_equal(drawn_at(ctx, ramp, 0, 8), (31 + 28) << 5);

    luc_sound *sound = luc_sound_open(ctx, &version1_sound, NULL);
    luc_mixer *mixer = luc_mixer_create(ctx, NULL);
    luc_mixer_play(mixer, sound, &(luc_play_desc){.loops = true}, NULL);
    luc_sound_destroy(sound);
    const int16_t wanted[] = {1, -2, 32767, -32768, 500, 600, 1, -2};
    int16_t samples[LUC_COUNT_OF(wanted)];
    luc_mixer_render(mixer, samples, LUC_COUNT_OF(wanted) / 2);
    assert_memory_equal(samples, wanted, sizeof wanted);

    luc_mixer_destroy(mixer);
    luc_sprite_destroy(ramp);
    luc_sheet_destroy(sheet);
    luc_context_destroy(ctx);
}

TEST(wrong_data_is_refused_by_name)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    luc_prebuilt_sheet sheet = version1_indexed;
    assert_null(luc_sprite_open(ctx, &sheet, 2, &err));
    assert_string_equal(err.message, "eye.json: it has frames 0 to 1, and no frame 2");
    sheet.version = LUC_PREBUILT_VERSION + 1;
    assert_null(luc_sheet_open(ctx, &sheet, &err));
    assert_int_equal(err.code, LUC_ERR_UNSUPPORTED);
    assert_contains(err.message, "eye.json: its format is");
    assert_null(luc_sheet_open(ctx, &(luc_prebuilt_sheet){.version = 1, .size_bytes = 9}, &err));
    assert_int_equal(err.code, LUC_ERR_CORRUPT);

    luc_prebuilt_sound sound = version1_sound;
    sound.loop_end_frame = 4;
    assert_null(luc_sound_open(ctx, &sound, &err));
    assert_contains(err.message, "click.wav: cannot loop");
    sound.version = 0;
    assert_null(luc_sound_open(ctx, &sound, &err));
    assert_int_equal(err.code, LUC_ERR_UNSUPPORTED);
    luc_context_destroy(ctx);
}

/* Returns whether it opens. The bytes end at a page that cannot be read. */
static bool open_and_draw(luc_context *ctx, luc_prebuilt_sheet data, size_t changed, uint8_t flip)
{
    test_guarded memory = test_guarded_create(data.size_bytes, true);
    uint8_t *bytes = memcpy(memory.bytes, data.bytes, data.size_bytes);
    bytes[changed] ^= flip;
    data.bytes = bytes;
    luc_error err;
    luc_sheet *sheet = luc_sheet_open(ctx, &data, &err);
    const bool opens = sheet != NULL;
    assert_true(opens || err.code == LUC_ERR_CORRUPT);
    luc_canvas *canvas = test_canvas(ctx, 40, 12);
    for (int32_t frame = 0; opens && frame < luc_sheet_frame_count(sheet); frame++) {
        const luc_style turned = {.angle_degrees = LUC_FIXED(10)};
        luc_draw_sprite(canvas, luc_sheet_frame(sheet, frame), 2, 1, NULL);
        luc_draw_sprite(canvas, luc_sheet_frame(sheet, frame), 2, 1, &turned);
    }
    luc_canvas_destroy(canvas);
    luc_sheet_destroy(sheet);
    test_guarded_destroy(&memory);
    return opens;
}

TEST(damage_is_refused_or_harmless)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const luc_prebuilt_sheet samples[] = {version1_indexed, version1_direct};
    for (size_t sample = 0; sample < LUC_COUNT_OF(samples); sample++) {
        luc_prebuilt_sheet cut = samples[sample];
        assert_true(open_and_draw(ctx, cut, 0, 0));
        while (--cut.size_bytes > 0) {
            assert_false(open_and_draw(ctx, cut, 0, 0));
            open_and_draw(ctx, samples[sample], cut.size_bytes, 1);
            open_and_draw(ctx, samples[sample], cut.size_bytes, 0xC0);
        }
    }
    luc_context_destroy(ctx);
}

static bool open_everything(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    const int32_t frames[] = {0, 1};
    size_t size_bytes = 0;
    luc_sheet *sheet = luc_sheet_open(ctx, &version1_indexed, err);
    luc_sprite *sprite = sheet ? luc_sprite_open(ctx, &version1_direct, 0, err) : NULL;
    luc_sound *sound = sprite ? luc_sound_open(ctx, &version1_sound, err) : NULL;
    uint8_t *bytes =
        sound ? luc_prebuilt_encode(ctx, &(luc_frame_choice){sheet, frames, 2}, &size_bytes, err)
              : NULL;
    const bool has_succeeded = bytes != NULL;
    luc_free(ctx, bytes);
    luc_sound_destroy(sound);
    luc_sprite_destroy(sprite);
    luc_sheet_destroy(sheet);
    return has_succeeded;
}

TEST(each_allocation_may_fail)
{
    test_each_allocation_failing(NULL, open_everything, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tier_writes_the_same_bytes_and_draws_them_as_the_original),
        cmocka_unit_test(animations_follow_their_frames),
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(wrong_data_is_refused_by_name),
        cmocka_unit_test(damage_is_refused_or_harmless),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
