/* Fonts that FreeType reads. tests/data/font/generate has the shapes and the kerning. */
#include "config.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <iconv.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "formats/font_file.h"
#include "support/text.h"
#include "vfs/file.h"

static const char gpos[] = "tests/data/font/gpos.ttf";
static const char kern[] = "tests/data/font/kern.ttf";
static const char tiny[] = "tests/data/font/tiny.bdf";

static void need_freetype(void)
{
    if (!LUC_HAVE_FREETYPE)
        skip();
}

static luc_font *load(luc_context *ctx, const char *name, luc_font_desc desc)
{
    need_freetype();
    luc_error err;
    luc_font *font = luc_font_load(ctx, test_source_path(name).text, &desc, &err);
    if (!font)
        fail_msg("%s", err.message);
    return font;
}

static void a_build_without_freetype_names_the_package(void **state)
{
    if (LUC_HAVE_FREETYPE)
        skip();
    luc_error err;
    assert_null(luc_font_load(*state, test_source_path(gpos).text, NULL, &err));
    assert_int_equal(err.code, LUC_ERR_UNSUPPORTED);
    assert_contains(err.message, "gpos.ttf: this build of Lucero has no FreeType");
    assert_contains(err.remedy, "libfreetype-dev");
}

static void freetype_is_in_memory_only_during_a_load(void **state)
{
    assert_null(dlopen("libfreetype.so.6", RTLD_LAZY | RTLD_NOLOAD));
    luc_font *font = load(*state, tiny, (luc_font_desc){NULL});
#ifdef __GLIBC__ /* Other C libraries never unload anything. */
    assert_null(dlopen("libfreetype.so.6", RTLD_LAZY | RTLD_NOLOAD));
#endif
    luc_font_destroy(font);
}

static void a_bdf_font_keeps_its_pixels(void **state)
{
    luc_font *font = load(*state, tiny, (luc_font_desc){NULL});
    assert_int_equal(luc_font_line_height(font), 6);
    assert_int_equal(luc_font_ascent(font), 5);
    assert_drawn(*state, "Aj —", (luc_rect){0}, LUC_WHITE, (luc_text_style){.font = font},
                 "...................|"
                 ".#...#.............|"
                 "#.#................|"
                 "###..#...##########|"
                 "#.#..#.............|"
                 "....#..............|");
    luc_font_destroy(font);

    luc_error err;
    assert_null(
        luc_font_load(*state, test_source_path(tiny).text, &(luc_font_desc){.size = 12}, &err));
    assert_contains(err.message, "tiny.bdf: this is a bitmap font of size 6, and has no size 12");
}

static void an_old_encoding_saved_by_notepad_is_converted(void **state)
{
    need_freetype();
    static const char bdf[] = "\xEF\xBB\xBFSTARTFONT 2.1\r\nFONT x\r\nSIZE 1 75 75\r\n"
                              "FONTBOUNDINGBOX 1 1 0 0\r\nSTARTPROPERTIES 2\r\n"
                              "CHARSET_REGISTRY \"ISO8859\"\r\nCHARSET_ENCODING \"2\"\r\n"
                              "ENDPROPERTIES\r\nCHARS 1\r\nSTARTCHAR x\r\nENCODING 191\r\n"
                              "DWIDTH 2 0\r\nBBX 1 1 0 0\r\nBITMAP\r\n80\r\nENDCHAR\r\nENDFONT";
    iconv_t converter = iconv_open("UTF-32LE", "ISO8859-2");
    if ((intptr_t)converter == -1)
        skip();
    iconv_close(converter);
    luc_font *font = luc_font_file_decode(*state, &(luc_file){(const uint8_t *)bdf, sizeof bdf - 1},
                                          "old", &(luc_font_desc){NULL}, NULL);
    assert_true(font && luc_font_has(font, U'ż') && !luc_font_has(font, U'¿'));
    luc_font_destroy(font);
}

static void outlines_are_rendered_at_the_size_asked_for(void **state)
{
    for (int32_t times = 1; times <= 3; times++) {
        luc_font *font = load(*state, gpos, (luc_font_desc){.size = 16 * times});
        assert_int_equal(luc_font_line_height(font), 17 * times);
        assert_int_equal(test_width(font, "o \U0001F600"), 24 * times);
        assert_int_equal(test_width(font, "AV"), 18 * times);
        luc_font_destroy(font);
    }
}

static void glyphs_may_overhang_and_marks_sit_on_them(void **state)
{
    luc_font *font = load(*state, gpos, (luc_font_desc){.size = 8, .crisp = true});
    luc_font *full = load(*state, gpos, (luc_font_desc){NULL});
    assert_int_equal(test_width(full, "o\u0301"), 8);
    luc_canvas *got = test_canvas(*state, 24, 20);
    luc_canvas *wanted = test_canvas(*state, 24, 20);
    luc_draw_text_box(got, "jo\u0301", (luc_rect){3, 0}, LUC_WHITE, &(luc_text_style){full});
    luc_fill_rect(wanted, (luc_rect){1, 5, 5, 12}, LUC_WHITE);
    luc_fill_rect(wanted, (luc_rect){8, 5, 6, 8}, LUC_WHITE);
    luc_fill_rect(wanted, (luc_rect){9, 1, 4, 2}, LUC_WHITE);
    assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), 0);

    /* At half the size the edges fall within pixels, which a crisp font must not show as grey. */
    luc_draw_clear(got, LUC_BLACK);
    luc_draw_text_box(got, "oA", (luc_rect){0}, LUC_WHITE, &(luc_text_style){font});
    size_t white = 0;
    for (int32_t index = 0; index < 24 * 20; index++) {
        const luc_pixel pixel = luc_canvas_bitmap(got).pixels[index];
        assert_true(pixel == 0 || pixel == 0xFFFF);
        white += pixel != 0;
    }
    assert_true(white > 20);
    luc_canvas_destroy(got);
    luc_canvas_destroy(wanted);
    luc_font_destroy(font);
    luc_font_destroy(full);
}

static int32_t kerning(const luc_font *font, const char *pair, const char *first)
{
    return test_width(font, pair) - test_width(font, first) -
           test_width(font, pair + strlen(first));
}

static void both_tables_of_kerning_are_read(void **state)
{
    luc_font *font = load(*state, kern, (luc_font_desc){NULL});
    assert_int_equal(kerning(font, "AV", "A"), -2);
    assert_int_equal(kerning(font, "To", "T"), -3);
    assert_int_equal(kerning(font, "VA", "V"), 0);
    luc_font_destroy(font);

    font = load(*state, gpos, (luc_font_desc){NULL});
    assert_int_equal(kerning(font, "To", "T"), -3); /* A pair, with a placement to step over. */
    assert_int_equal(kerning(font, "AV", "A"), -2); /* Classes. */
    assert_int_equal(kerning(font, "AW", "A"), 0);  /* An exception to them. */
    assert_int_equal(kerning(font, "W.", "W"), -1);
    assert_int_equal(kerning(font, "V.", "V"), -3); /* Two lookups, one of them an extension. */
    assert_int_equal(kerning(font, "б.", "б"), 1);  /* Another script. */
    assert_int_equal(kerning(font, "oT", "o"), 0);
    luc_font_destroy(font);
}

static void a_tag_changes_neither_kerning_nor_place(void **state)
{
    luc_font *font = load(*state, gpos, (luc_font_desc){NULL});
    const luc_text_style style = {font, .markup = true};
    luc_canvas *got = test_canvas(*state, 64, 20);
    luc_canvas *wanted = test_canvas(*state, 64, 20);
    luc_draw_text_box(got, "A[white]V[/]AT[white]o", (luc_rect){0}, LUC_WHITE, &style);
    luc_draw_text_box(wanted, "AVATo", (luc_rect){0}, LUC_WHITE, &style);
    assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), 0);
    luc_canvas_destroy(got);
    luc_canvas_destroy(wanted);
    luc_font_destroy(font);
}

static void a_list_chooses_what_is_loaded(void **state)
{
    luc_font *font = load(*state, gpos, (luc_font_desc){"猫VAxV\n"});
    const uint32_t wanted[] = {' ', 'A', 'V', U'猫', 0};
    for (size_t index = 0; index < LUC_COUNT_OF(wanted); index++)
        assert_int_equal(luc_font_next_character(font, index ? wanted[index - 1] : 0),
                         wanted[index]);
    assert_int_equal(test_width(font, "A V"), 24);
    luc_font_destroy(font);

    luc_error err;
    assert_null(luc_font_load(*state, test_source_path(gpos).text, &(luc_font_desc){"xyz"}, &err));
    assert_contains(err.message, "none of the listed characters");
}

static void remember(void *user, luc_log_level level, const char *message)
{
    luc_error_set(user, LUC_OK, "%d %s", (int)level, message);
}

TEST(a_huge_font_loads_in_part_and_says_so)
{
    const char path[] = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    if (!LUC_HAVE_FREETYPE || access(path, R_OK) != 0)
        skip();
    luc_error said = {LUC_OK};
    luc_context *ctx = luc_context_create(&(luc_context_desc){.logger = {remember, &said}}, NULL);
    luc_font *font = luc_font_load(ctx, path, &(luc_font_desc){.size = 96}, NULL);
    assert_true(font && luc_font_has(font, U'ж') && !luc_font_has(font, U'☃'));
    assert_contains(said.message, "only Latin, Greek and Cyrillic");
    luc_font_destroy(font);
    luc_context_destroy(ctx);
}

/* The test font, with a new table of characters in which three planes all show one glyph. */
TEST(characters_that_share_a_glyph_have_a_limit)
{
    static const uint32_t table[] = {1, 0x3000A, 12, 13 << 16, 28, 0, 1, 0x10000, 0x3FFFF, 2};
    need_freetype();
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_file file;
    assert_true(luc_file_open(ctx, test_source_path(kern).text, &file, NULL));
    uint32_t words[512] = {0};
    const size_t offset = sizeof words - sizeof table;
    assert_true(file.size_bytes <= offset);
    memcpy(words, file.bytes, file.size_bytes);
    luc_file_close(ctx, &file);
    for (size_t index = 0; index < LUC_COUNT_OF(table); index++)
        words[offset / 4 + index] = htonl(table[index]);
    uint32_t *record = memmem(words, sizeof words, "cmap", 4);
    assert_non_null(record);
    record[2] = htonl((uint32_t)offset);
    record[3] = htonl(sizeof table);

    luc_error err;
    file = (luc_file){.bytes = (const uint8_t *)words, .size_bytes = sizeof words};
    assert_null(luc_font_file_decode(ctx, &file, "many", &(luc_font_desc){.size = 1}, &err));
    assert_contains(err.message, "over the limit of 131072 characters");
    luc_context_destroy(ctx);
}

TEST(other_files_are_named_for_what_they_are)
{
    const test_file files[] = {{"empty.ttf", ""},
                               {"page.ttf", "<html>Not found</html>"},
                               {"cut.bdf", "STARTFONT 2.1\nFONT x\n"},
                               {NULL}};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.files = test_file_source(files)}, NULL);
    luc_error err;
    assert_null(luc_font_load(ctx, "empty.ttf", NULL, &err));
    assert_contains(err.message, "empty.ttf: ");
    assert_null(luc_font_load(ctx, "page.ttf", NULL, &err));
    assert_contains(err.message, "page.ttf: byte 0: this is not the start of a font");
    assert_null(luc_font_load(ctx, "cut.bdf", NULL, &err));
    assert_contains(err.message,
                    LUC_HAVE_FREETYPE ? "cut.bdf: FreeType cannot read" : "no FreeType");
    assert_null(luc_font_load(ctx, "absent.ttf", NULL, &err));
    assert_int_equal(err.code, LUC_ERR_NOT_FOUND);
    luc_context_destroy(ctx);
}

static void try_mutant(luc_context *ctx, const luc_file *original, uint64_t seed)
{
    luc_random random = {seed};
    const int32_t size = (int32_t)original->size_bytes;
    const int32_t kept = seed % 8 ? size : luc_random_range(&random, 1, size);
    test_guarded memory = test_guarded_create((size_t)kept, true);
    uint8_t *bytes = memcpy(memory.bytes, original->bytes, (size_t)kept);
    for (int32_t count = luc_random_range(&random, 1, 6); count > 0; count--)
        bytes[luc_random_range(&random, 0, kept - 1)] = (uint8_t)luc_random_next(&random);

    luc_error err = {LUC_OK};
    luc_font *font = luc_font_file_decode(ctx, &(luc_file){bytes, (size_t)kept}, "mutant",
                                          &(luc_font_desc){NULL}, &err);
    assert_true(font || err.code != LUC_OK);
    luc_canvas *canvas = test_canvas(ctx, 64, 32);
    luc_draw_text_box(canvas, "AV To\u0301 j.猫?\t—", (luc_rect){0, 0, 60, 0}, LUC_WHITE,
                      &(luc_text_style){font, .outline = LUC_BLACK});
    luc_canvas_destroy(canvas);
    luc_font_destroy(font);
    test_guarded_destroy(&memory);
}

static void damaged_files_load_or_fail(void **state)
{
    need_freetype();
    const char *setting = getenv("LUCERO_FUZZ_CASES");
    const uint64_t count = setting ? strtoull(setting, NULL, 10) : 300;
    const char *const names[] = {gpos, kern, tiny};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        luc_file file;
        assert_true(luc_file_open(*state, test_source_path(names[index]).text, &file, NULL));
        for (uint64_t seed = 0; seed < count; seed++)
            try_mutant(*state, &file, seed);
        luc_file_close(*state, &file);
    }
}

static bool load_and_free(luc_context *ctx, void *user, luc_error *err)
{
    const luc_font_desc *desc = user;
    const char *name = desc->size ? gpos : tiny;
    luc_font *font = luc_font_load(ctx, test_source_path(name).text, desc, err);
    luc_font_destroy(font);
    return font != NULL;
}

TEST(each_allocation_may_fail)
{
    need_freetype();
    test_each_allocation_failing(NULL, load_and_free, &(luc_font_desc){.size = 16});
    test_each_allocation_failing(NULL, load_and_free, &(luc_font_desc){"Aj"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_without_freetype_names_the_package),
        cmocka_unit_test(freetype_is_in_memory_only_during_a_load),
        cmocka_unit_test(a_bdf_font_keeps_its_pixels),
        cmocka_unit_test(an_old_encoding_saved_by_notepad_is_converted),
        cmocka_unit_test(outlines_are_rendered_at_the_size_asked_for),
        cmocka_unit_test(glyphs_may_overhang_and_marks_sit_on_them),
        cmocka_unit_test(both_tables_of_kerning_are_read),
        cmocka_unit_test(a_tag_changes_neither_kerning_nor_place),
        cmocka_unit_test(a_list_chooses_what_is_loaded),
        cmocka_unit_test(a_huge_font_loads_in_part_and_says_so),
        cmocka_unit_test(characters_that_share_a_glyph_have_a_limit),
        cmocka_unit_test(other_files_are_named_for_what_they_are),
        cmocka_unit_test(damaged_files_load_or_fail),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, test_open_context, test_close_context);
}
