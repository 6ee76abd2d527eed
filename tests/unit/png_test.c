/* The files are put together here byte by byte, so that libpng is not its own judge. */
#include "support/images.h"

#include <unistd.h>

#include <zlib.h>

#include "base/numbers.h"
#include "formats/image.h"
#include "raster/sprite.h"

enum {
    WIDTH = 9,
    HEIGHT = 7,
    GREY = 0,
    RGB = 2,
    PALETTE = 3,
    GREY_ALPHA = 4,
    RGB_ALPHA = 6
};

typedef struct png_form {
    uint8_t color_type, bits;
    bool interlaced, has_transparency;
} png_form;

static void append_number(test_bytes *file, uint32_t number, size_t size_bytes)
{
    while (size_bytes-- > 0)
        test_append(file, &(uint8_t){(uint8_t)(number >> 8 * size_bytes)}, 1);
}

static void append_chunk(test_bytes *file, const char *type, const test_bytes *contents)
{
    append_number(file, (uint32_t)contents->size_bytes, 4);
    const uint8_t *start = file->bytes + file->size_bytes;
    test_append(file, type, 4);
    test_append(file, contents->bytes, contents->size_bytes);
    append_number(file, (uint32_t)crc32(0, start, (uInt)contents->size_bytes + 4), 4);
}

static int channel_count(png_form form)
{
    static const int counts[] = {
        [GREY] = 1, [RGB] = 3, [PALETTE] = 1, [GREY_ALPHA] = 2, [RGB_ALPHA] = 4};
    return counts[form.color_type];
}

static uint32_t sample_at(png_form form, int pixel, int channel)
{
    return (uint32_t)(pixel * 2731 + channel * 21011 + pixel / WIDTH) % (1U << form.bits);
}

static luc_color palette_color(uint32_t index, bool has_transparency)
{
    return LUC_RGBA(index * 7, 255 - index, index * 31, has_transparency && index == 0 ? 77 : 255);
}

/* The colour of the first pixel is the one that tRNS names. */
static luc_color expected_color(png_form form, int pixel)
{
    if (form.color_type == PALETTE)
        return palette_color(sample_at(form, pixel, 0), form.has_transparency);

    uint32_t wide[4] = {0};
    bool is_keyed = form.has_transparency;
    for (int channel = 0; channel < channel_count(form); channel++) {
        const uint32_t sample = sample_at(form, pixel, channel);
        wide[channel] = form.bits == 16 ? sample >> 8 : sample * 255 / ((1U << form.bits) - 1);
        is_keyed = is_keyed && sample == sample_at(form, 0, channel);
    }
    const uint32_t solid = is_keyed ? 0 : 255;
    const uint32_t alpha = form.color_type >= GREY_ALPHA ? wide[channel_count(form) - 1] : solid;
    return channel_count(form) < 3 ? LUC_RGBA(wide[0], wide[0], wide[0], alpha)
                                   : LUC_RGBA(wide[0], wide[1], wide[2], alpha);
}

static void append_row(test_bytes *rows, png_form form, int y, int first_x, int step_x)
{
    append_number(rows, 0, 1); /* No filter. */
    size_t bit = rows->size_bytes * 8;
    for (int x = first_x; x < WIDTH; x += step_x) {
        for (int channel = 0; channel < channel_count(form); channel++) {
            const uint32_t sample = sample_at(form, y * WIDTH + x, channel);
            for (int place = form.bits - 1; place >= 0; place--, bit++)
                rows->bytes[bit / 8] |= (uint8_t)((sample >> place & 1) << (7 - bit % 8));
        }
    }
    rows->size_bytes = (bit + 7) / 8;
}

static void append_pixels(test_bytes *file, png_form form)
{
    /* First column and row, and the steps. The seven of Adam7 follow the plain one. */
    static const int passes[8][4] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                                     {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    test_bytes rows = {0};
    for (int pass = form.interlaced; pass < (form.interlaced ? 8 : 1); pass++) {
        for (int y = passes[pass][1]; y < HEIGHT; y += passes[pass][3])
            append_row(&rows, form, y, passes[pass][0], passes[pass][2]);
    }
    test_bytes packed;
    uLongf size_bytes = sizeof packed.bytes;
    assert_int_equal(compress(packed.bytes, &size_bytes, rows.bytes, rows.size_bytes), Z_OK);
    packed.size_bytes = size_bytes;
    append_chunk(file, "IDAT", &packed);
}

static void append_colors(test_bytes *file, png_form form)
{
    test_bytes palette = {0};
    test_bytes transparency = {0};
    if (form.color_type == PALETTE) {
        for (uint32_t index = 0; index < 1U << form.bits; index++)
            append_number(&palette, palette_color(index, false), 3);
        append_chunk(file, "PLTE", &palette);
        append_number(&transparency, palette_color(0, true) >> 24, 1);
    } else {
        for (int channel = 0; channel < channel_count(form); channel++)
            append_number(&transparency, sample_at(form, 0, channel), 2);
    }
    if (form.has_transparency)
        append_chunk(file, "tRNS", &transparency);
}

/* The size is only what the header claims. The gamma, of 1, must make no difference. */
static test_bytes make_png(png_form form, uint32_t width, uint32_t height)
{
    test_bytes file = {0};
    test_bytes header = {0};
    test_bytes gamma = {0};
    append_number(&header, width, 4);
    append_number(&header, height, 4);
    test_append(&header, (uint8_t[]){form.bits, form.color_type, 0, 0, form.interlaced}, 5);
    append_number(&gamma, 100000, 4);

    test_append(&file, "\x89PNG\r\n\x1A\n", 8);
    append_chunk(&file, "IHDR", &header);
    append_chunk(&file, "gAMA", &gamma);
    append_colors(&file, form);
    append_pixels(&file, form);
    append_chunk(&file, "IEND", &(test_bytes){0});
    return file;
}

static void assert_reads(const test_bytes *file, png_form form)
{
    luc_color colors[WIDTH * HEIGHT];
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
        colors[pixel] = expected_color(form, pixel);
    assert_decodes_to(file, (luc_size){WIDTH, HEIGHT}, colors, 0);
}

static const png_form keyed_rgb = {RGB, 8, .has_transparency = true};

TEST(reads_every_form)
{
    static const png_form forms[] = {
        {GREY, 1},    {GREY, 2},       {GREY, 4},        {GREY, 8},      {GREY, 16},
        {RGB, 8},     {RGB, 16},       {PALETTE, 1},     {PALETTE, 2},   {PALETTE, 4},
        {PALETTE, 8}, {GREY_ALPHA, 8}, {GREY_ALPHA, 16}, {RGB_ALPHA, 8}, {RGB_ALPHA, 16},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(forms) * 4; index++) {
        png_form form = forms[index / 4];
        form.interlaced = index & 1;
        form.has_transparency = index & 2 && form.color_type < GREY_ALPHA;
        const test_bytes file = make_png(form, WIDTH, HEIGHT);
        assert_reads(&file, form);
    }
}

TEST(a_kept_palette_takes_a_byte_a_pixel_and_gives_the_same_sprites)
{
    const luc_sprite_desc descs[] = {{.area = {2, 1, 6, 5}},
                                     {.key = palette_color(1, false)},
                                     {.alpha_cut = 78},
                                     {.dither = true}};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (uint8_t bits = 1; bits <= 8; bits *= 2) {
        const test_bytes png = make_png((png_form){PALETTE, bits, bits == 4, true}, WIDTH, HEIGHT);
        const luc_file file = {.bytes = png.bytes, .size_bytes = png.size_bytes};
        luc_image *image = luc_image_decode(ctx, &file, "x.png", NULL);
        luc_artwork *artwork = luc_artwork_decode(ctx, &file, "x.png", NULL);
        assert_int_equal(artwork->stride_bytes, WIDTH);
        for (size_t index = 0; index < LUC_COUNT_OF(descs); index++) {
            luc_sprite *expected = luc_sprite_create(ctx, image, &descs[index], NULL);
            luc_sprite *sprite = luc_sprite_cut(ctx, artwork, &descs[index], NULL);
            assert_int_equal(sprite->fingerprint, expected->fingerprint);
            luc_sprite_destroy(sprite);
            luc_sprite_destroy(expected);
        }
        luc_artwork_destroy(artwork);
        luc_image_destroy(image);
    }
    luc_context_destroy(ctx);
}

TEST(refuses_a_file_cut_anywhere)
{
    test_bytes file = make_png(keyed_rgb, WIDTH, HEIGHT);
    while (--file.size_bytes >= 4)
        assert_refused(&file, LUC_ERR_CORRUPT, "the file is cut short");
}

static test_bytes damage_chunk(const char *type)
{
    test_bytes file = make_png(keyed_rgb, WIDTH, HEIGHT);
    uint8_t *chunk = memmem(file.bytes, file.size_bytes, type, 4);
    assert_non_null(chunk);
    chunk[7] ^= 1;
    return file;
}

TEST(refuses_damage_only_where_it_changes_the_picture)
{
    test_bytes file = damage_chunk("IHDR");
    assert_refused(&file, LUC_ERR_CORRUPT, "damaged at byte 33: IHDR: CRC error");
    file = damage_chunk("IDAT");
    assert_refused(&file, LUC_ERR_CORRUPT, "IDAT");
    file = damage_chunk("tRNS");
    assert_refused(&file, LUC_ERR_CORRUPT, "tRNS: CRC error");
    file = damage_chunk("gAMA");
    assert_reads(&file, keyed_rgb);
}

TEST(checks_the_size_before_allocating)
{
    test_bytes file = make_png(keyed_rgb, 2000000, 1);
    assert_refused(&file, LUC_ERR_LIMIT, "2000000x1, over the limit of 16384");
    file = make_png(keyed_rgb, LUC_MAX_SIDE, LUC_MAX_SIDE);
    assert_refused(&file, LUC_ERR_LIMIT, "over the limit of as many pixels as 8192x8192");
    file = make_png(keyed_rgb, LUC_MAX_SIDE, 4096);
    assert_refused(&file, LUC_ERR_CORRUPT, "too short for a picture of 16384x4096");
}

TEST(saves_every_pixel_value_and_skips_the_padding)
{
    static luc_pixel pixels[256][260];
    for (int value = 0; value < 65536; value++)
        pixels[value / 256][value % 256] = (luc_pixel)value;
    const luc_bitmap bitmap = {pixels[0], 256, 256, sizeof pixels[0]};
    const test_path path = test_scratch_path("all.png");
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    assert_true(luc_bitmap_save_png(ctx, &bitmap, path.text, NULL));

    luc_image *image = luc_image_load(ctx, path.text, NULL);
    assert_non_null(image);
    assert_int_equal(image->width, 256);
    assert_int_equal(image->height, 256);
    for (int value = 0; value < 65536; value++)
        assert_int_equal(test_color_at(image, value % 256, value / 256),
                         luc_pixel_to_color((luc_pixel)value));
    luc_image_destroy(image);
    luc_context_destroy(ctx);
}

static const luc_pixel two_pixels[] = {0xF800, 0x07E0};
static const luc_bitmap small_bitmap = {two_pixels, 2, 1, sizeof two_pixels};

TEST(says_why_it_cannot_save)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_false(
        luc_bitmap_save_png(ctx, &small_bitmap, test_scratch_path("no/shot.png").text, &err));
    assert_contains(err.message, "no/shot.png: cannot write");
    assert_false(
        luc_bitmap_save_png(ctx, &(luc_bitmap){0}, test_scratch_path("shot.png").text, &err));
    assert_int_equal(err.code, LUC_ERR_ARGUMENT);
    if (access("/dev/full", W_OK) == 0) {
        assert_false(luc_bitmap_save_png(ctx, &small_bitmap, "/dev/full", &err));
        assert_contains(err.message, "/dev/full: cannot write: No space");
    }
    luc_context_destroy(ctx);
}

static bool attempt_saving(luc_context *ctx, void *path, luc_error *err)
{
    return luc_bitmap_save_png(ctx, &small_bitmap, path, err);
}

TEST(survives_each_allocation_failing)
{
    test_bytes file = make_png((png_form){PALETTE, 4, true, true}, WIDTH, HEIGHT);
    test_each_allocation_failing(NULL, test_attempt_decoding, &file);
    test_path path = test_scratch_path("shot.png");
    test_each_allocation_failing(NULL, attempt_saving, path.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_form),
        cmocka_unit_test(a_kept_palette_takes_a_byte_a_pixel_and_gives_the_same_sprites),
        cmocka_unit_test(refuses_a_file_cut_anywhere),
        cmocka_unit_test(refuses_damage_only_where_it_changes_the_picture),
        cmocka_unit_test(checks_the_size_before_allocating),
        cmocka_unit_test(saves_every_pixel_value_and_skips_the_padding),
        cmocka_unit_test(says_why_it_cannot_save),
        cmocka_unit_test(survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
