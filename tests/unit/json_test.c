#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/aseprite.h"
#include "formats/json.h"

static luc_file file_of(const char *text)
{
    return (luc_file){.bytes = (const uint8_t *)text, .size_bytes = strlen(text)};
}

TEST(reads_typed_members_of_a_file_saved_on_windows)
{
    const luc_file file = file_of("\xEF\xBB\xBF\r\n{\"side\": 16.0, \"half\": 0.5,\r\n"
                                  "\"name\": \"se\\u00f1or\", \"on\": true, \"none\": null}\r\n");
    assert_true(luc_json_recognize(&file));
    json_t *root = luc_json_parse(&file, "a.json", NULL);
    assert_non_null(root);

    int32_t side = 0;
    const char *name = NULL;
    bool on = false;
    assert_true(luc_json_get_int(root, "side", 1, 16, &side, NULL));
    assert_true(luc_json_get_int(root, "none", 1, 2, &side, NULL));
    assert_true(luc_json_get_int(NULL, "side", 1, 2, &side, NULL));
    assert_int_equal(side, 16);
    assert_true(luc_json_get_string(root, "name", &name, NULL));
    assert_string_equal(name, "señor");
    assert_true(luc_json_get_bool(root, "on", &on, NULL) && on);

    luc_error err;
    assert_false(luc_json_get_int(root, "side", 1, 15, &side, &err));
    assert_string_equal(err.message, "\"side\" is 16, but must be a whole number from 1 to 15");
    assert_false(luc_json_get_int(root, "half", 0, 1, &side, &err));
    assert_false(luc_json_get_bool(root, "name", &on, &err));
    assert_string_equal(err.message, "\"name\" must be true or false, not a string");
    assert_false(luc_json_require(root, "none", &err));
    assert_string_equal(err.message, "\"none\" is missing");
    json_decref(root);
}

TEST(says_where_and_why_a_file_is_wrong)
{
    static const char *const faults[][2] = {
        {"{\n\"a\": 1,\n}", "a.json:3:1: bad JSON"},
        {"{\"a\": 1,\n \"a\": 2}", "a.json:2:4: bad JSON: duplicate object key"},
        {"{\"a\": \"se\xF1or\"}", "unable to decode byte 0xf1"},
        {"\xFF\xFE{", "a.json: the text is UTF-16"},
        {"[1]", "an array, not an object"},
        {"\xEF\xBB\xBF", "a.json: the file is empty"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(faults); index++) {
        const luc_file file = file_of(faults[index][0]);
        luc_error err;
        assert_null(luc_json_parse(&file, "a.json", &err));
        assert_contains(err.message, faults[index][1]);
    }
}

TEST(a_tree_that_would_be_too_large_is_not_begun)
{
    enum {
        SIZE_BYTES = 2 << 20
    };
    char *text = malloc(SIZE_BYTES);
    assert_non_null(text);
    memset(text, '{', SIZE_BYTES);
    luc_error err;
    assert_null(luc_json_parse_text(text, SIZE_BYTES, 0, "a", &err));
    assert_string_equal(err.message,
                        "a: once parsed, the JSON would take over the limit of 384 MiB");

    /* In a string they are only letters, even after a quote that is escaped. */
    text[0] = text[2] = text[SIZE_BYTES - 1] = '"';
    text[1] = '\\';
    json_t *string = luc_json_parse_text(text, SIZE_BYTES, JSON_DECODE_ANY, "a", NULL);
    assert_non_null(string);
    json_decref(string);
    free(text);
}

TEST(frames_that_share_a_picture_count_its_pixels_each_time)
{
#define FRAME "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8192, \"h\": 8192}}"
    const luc_file file = file_of("{\"frames\": [" FRAME "," FRAME "," FRAME "]}");
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_aseprite sheet;
    luc_error err;
    assert_false(luc_aseprite_parse(ctx, &sheet, &file, "a", &err));
    assert_string_equal(err.message,
                        "a: the frames have 201326592 pixels, over the limit of 134217728");
    luc_aseprite_release(ctx, &sheet);
    luc_context_destroy(ctx);
}

static bool is_sheet(const char *text)
{
    const luc_file file = file_of(text);
    return luc_aseprite_recognize(&file);
}

TEST(tells_sheets_from_maps)
{
    assert_true(is_sheet("{\"meta\": {}, \"frames\"\r\n : [], \"tilesets\": []}"));
    assert_false(is_sheet("{\"properties\": [{\"value\": {\"frames\": [1, 2]}}]}"));
    assert_false(is_sheet("{\"properties\": [{\"name\": \"frames\", \"value\": 4}]}"));
    assert_false(is_sheet("{\"layers\": [{\"properties\": {\"frames\": \"4\"}}]}"));
    assert_false(is_sheet("<map name='\"frames\": ['>"));
    assert_false(is_sheet(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_typed_members_of_a_file_saved_on_windows),
        cmocka_unit_test(says_where_and_why_a_file_is_wrong),
        cmocka_unit_test(a_tree_that_would_be_too_large_is_not_begun),
        cmocka_unit_test(frames_that_share_a_picture_count_its_pixels_each_time),
        cmocka_unit_test(tells_sheets_from_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
