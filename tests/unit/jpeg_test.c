#include "config.h"

#include "support/images.h"

#if LUC_HAVE_JPEG

#include <stdio.h>

#include <jpeglib.h>

#include "base/numbers.h"

enum {
    WIDTH = 21,
    HEIGHT = 13
};

typedef struct jpeg_form {
    J_COLOR_SPACE stored;
    bool progressive;
    bool without_adobe_marker;
    const jpeg_scan_info *scans;
    int scan_count;
} jpeg_form;

static bool has_ink(jpeg_form form)
{
    return form.stored == JCS_CMYK || form.stored == JCS_YCCK;
}

/* Smooth, so that little of it is lost. The fourth is the paper that black ink leaves. */
static uint8_t sample_at(int x, int y, int channel)
{
    const int samples[] = {200 - 3 * x, 40 + 4 * y, 90 + x + y, 230 - x};
    return (uint8_t)samples[channel];
}

static luc_color expected_color(jpeg_form form, int x, int y)
{
    if (form.stored == JCS_GRAYSCALE)
        return LUC_RGB(sample_at(x, y, 0), sample_at(x, y, 0), sample_at(x, y, 0));
    const int paper = has_ink(form) ? sample_at(x, y, 3) : 255;
    return LUC_RGB(sample_at(x, y, 0) * paper / 255, sample_at(x, y, 1) * paper / 255,
                   sample_at(x, y, 2) * paper / 255);
}

static void configure(struct jpeg_compress_struct *encoder, jpeg_form form)
{
    const bool is_grey = form.stored == JCS_GRAYSCALE;
    encoder->image_width = WIDTH;
    encoder->image_height = HEIGHT;
    encoder->input_components = is_grey ? 1 : 3 + has_ink(form);
    encoder->in_color_space = is_grey ? JCS_GRAYSCALE : has_ink(form) ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(encoder);
    jpeg_set_colorspace(encoder, form.stored);
    jpeg_set_quality(encoder, 100, TRUE);
    if (form.progressive)
        jpeg_simple_progression(encoder);
    if (form.scans) {
        encoder->scan_info = form.scans;
        encoder->num_scans = form.scan_count;
    }
    if (form.without_adobe_marker)
        encoder->write_Adobe_marker = FALSE;
}

static test_bytes make_jpeg(jpeg_form form)
{
    test_bytes file;
    unsigned char *bytes = file.bytes;
    unsigned long size_bytes = sizeof file.bytes;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct encoder = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, &bytes, &size_bytes);
    configure(&encoder, form);

    jpeg_start_compress(&encoder, TRUE);
    const int channels = encoder.input_components;
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t row[WIDTH * 4];
        for (int index = 0; index < WIDTH * channels; index++)
            row[index] = sample_at(index / channels, y, index % channels) ^
                         (form.without_adobe_marker ? 255 : 0);
        jpeg_write_scanlines(&encoder, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&encoder);
    jpeg_destroy_compress(&encoder);
    assert_ptr_equal(bytes, file.bytes);
    file.size_bytes = size_bytes;
    return file;
}

TEST(reads_every_form)
{
    static const jpeg_form forms[] = {
        {JCS_YCbCr}, {JCS_RGB},  {JCS_GRAYSCALE},
        {JCS_CMYK},  {JCS_YCCK}, {JCS_CMYK, .without_adobe_marker = true},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(forms) * 2; index++) {
        jpeg_form form = forms[index / 2];
        form.progressive = index & 1;
        luc_color colors[WIDTH * HEIGHT];
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
            colors[pixel] = expected_color(form, pixel % WIDTH, pixel / WIDTH);
        const test_bytes file = make_jpeg(form);
        assert_decodes_to(&file, (luc_size){WIDTH, HEIGHT}, colors, 6);
    }
}

TEST(refuses_a_file_cut_anywhere)
{
    for (int progressive = 0; progressive < 2; progressive++) {
        test_bytes file = make_jpeg((jpeg_form){JCS_YCbCr, progressive});
        while (--file.size_bytes >= 3)
            assert_refused(&file, LUC_ERR_CORRUPT, "the file is cut short");
    }
}

TEST(refuses_too_many_scans)
{
    jpeg_scan_info scans[101] = {{.comps_in_scan = 1}};
    for (int index = 1; index <= 100; index++) {
        const int coefficient = (index + 1) / 2, is_first = index % 2;
        scans[index] = (jpeg_scan_info){.comps_in_scan = 1,
                                        .Ss = coefficient,
                                        .Se = coefficient,
                                        .Ah = !is_first,
                                        .Al = is_first};
    }
    const test_bytes file =
        make_jpeg((jpeg_form){JCS_GRAYSCALE, .scans = scans, .scan_count = 101});
    assert_refused(&file, LUC_ERR_LIMIT, "over the limit of 100 scans");
}

/* Writes two bytes at some distance past a marker. */
static test_bytes patch(const char *marker, size_t distance, const char *replacement)
{
    test_bytes file = make_jpeg((jpeg_form){JCS_YCbCr});
    uint8_t *found = memmem(file.bytes, file.size_bytes, marker, 2);
    assert_non_null(found);
    memcpy(found + distance, replacement, 2);
    return file;
}

TEST(names_what_is_wrong)
{
    test_bytes file = patch("\xFF\xDA", 20, "\xFF\xD9");
    assert_refused(&file, LUC_ERR_CORRUPT, "premature end of data segment");
    file = patch("\xFF\xC0", 7, "\x50\x00");
    assert_refused(&file, LUC_ERR_LIMIT, "20480x13, over the limit");
    file = patch("\xFF\xC0", 0, "\xFF\xC5");
    assert_refused(&file, LUC_ERR_UNSUPPORTED, "SOF type 0xc5");
}

TEST(survives_each_allocation_failing)
{
    test_bytes file = make_jpeg((jpeg_form){JCS_YCbCr});
    test_each_allocation_failing(NULL, test_attempt_decoding, &file);
}

static const struct CMUnitTest tests[] = {
    cmocka_unit_test(reads_every_form),
    cmocka_unit_test(refuses_a_file_cut_anywhere),
    cmocka_unit_test(refuses_too_many_scans),
    cmocka_unit_test(names_what_is_wrong),
    cmocka_unit_test(survives_each_allocation_failing),
};

#else

TEST(names_the_missing_package)
{
    const test_bytes file = {"\xFF\xD8\xFF\xE0", 4};
    const luc_error err = assert_refused(&file, LUC_ERR_UNSUPPORTED, "built without libjpeg");
    assert_contains(err.remedy, "libjpeg-dev");
}

static const struct CMUnitTest tests[] = {cmocka_unit_test(names_the_missing_package)};

#endif

int main(void)
{
    return cmocka_run_group_tests(tests, NULL, NULL);
}
