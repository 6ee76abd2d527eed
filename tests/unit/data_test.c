/* Text, JSON, INI and CSV files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/data.h>

#include "base/numbers.h"
#include "support/disk.h"

static luc_context *context_with(const test_file *files)
{
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.files = test_file_source(files)}, NULL);
    assert_non_null(ctx);
    return ctx;
}

static void print_data(FILE *output, const luc_data *data)
{
    static const char *const marks[] = {[LUC_DATA_NONE] = "_",
                                        [LUC_DATA_NULL] = "null",
                                        [LUC_DATA_LIST] = "[",
                                        [LUC_DATA_RECORD] = "{"};
    const luc_data_type kind = luc_data_get_type(data);
    if (luc_data_key(data))
        fprintf(output, "%s:", luc_data_key(data));
    if (kind == LUC_DATA_TEXT)
        fprintf(output, "'%s'", luc_data_text(data, NULL));
    else if (kind == LUC_DATA_NUMBER)
        fprintf(output, "%.15g", luc_data_number(data, 0));
    else
        fputs(marks[kind] ? marks[kind] : luc_data_bool(data, false) ? "true" : "false", output);
    for (size_t index = 0; index < luc_data_count(data); index++) {
        const luc_data *item = luc_data_at(data, index);
        if (kind == LUC_DATA_RECORD)
            assert_ptr_equal(luc_data_get(data, luc_data_key(item)), item);
        fputs(index ? " " : "", output);
        print_data(output, item);
    }
    fputs(kind == LUC_DATA_LIST ? "]" : kind == LUC_DATA_RECORD ? "}" : "", output);
}

/* The data in short, or else the error. It lasts until the next call. */
static const char *read_as(const char *name, const char *text, const luc_data_desc *desc)
{
    static char shown[4096];
    const test_file files[] = {{name, text}, {NULL}};
    luc_context *ctx = context_with(files);
    luc_error err;
    luc_data *data = luc_data_load(ctx, name, desc, &err);
    FILE *output = fmemopen(shown, sizeof shown, "w");
    assert_non_null(output);
    if (data)
        print_data(output, data);
    else
        fputs(err.message, output);
    fclose(output);
    luc_data_destroy(data);
    luc_context_destroy(ctx);
    return shown;
}

#define assert_reads(name, text, expected) assert_string_equal(read_as(name, text, NULL), expected)
#define assert_fails(name, text, part) assert_contains(read_as(name, text, NULL), part)
static const luc_data_desc grid = {.has_no_header = true};

TEST(text_loses_its_mark_and_must_be_unicode)
{
    const test_file *files = ENTRIES({"marked", "\xEF\xBB\xBFñ\r\n"}, {"empty", ""},
                                     {"wide", "\xFF\xFE\xF1\0\r\0\n\0", 8},
                                     {"ansi", "a\r\nb\rse\xF1or"}, {"binary", "a\0b", 3});
    luc_context *ctx = context_with(files);
    for (size_t index = 0; index < 3; index++) {
        size_t size_bytes = 0;
        char *text = luc_text_file_load(ctx, files[index].path, &size_bytes, NULL);
        assert_string_equal(text, index == 1 ? "" : "ñ\r\n");
        assert_int_equal(size_bytes, index == 1 ? 0 : 4);
        luc_free(ctx, text);
    }
    luc_error err;
    assert_null(luc_text_file_load(ctx, "ansi", NULL, &err));
    assert_contains(err.message, "ansi:3: this line is not UTF-8");
    assert_null(luc_text_file_load(ctx, "binary", NULL, &err));
    assert_contains(err.message, "binary: this is not a text file");
    luc_context_destroy(ctx);
}

TEST(json_keeps_its_order_and_its_types)
{
    assert_reads("a.JSON", "{\"z\": [1, 2.5, \"3\", true, null], \"Z\": {}, \"a\": \"\\u00f1\"}",
                 "{z:[1 2.5 '3' true null] Z:{} a:'ñ'}");
    assert_reads("a.json", "\xEF\xBB\xBF 100000000000000000000", "1e+20");
    assert_fails("a.json", "{\"a\": 1,\n\"a\": 2}", "a.json:2:3: bad JSON: duplicate");
    assert_fails("a.json", "[1,\n2,\n]", "a.json:3:1: bad JSON");
    assert_fails("a.json", "", "a.json: the file is empty");
    assert_fails("a.txt", "1", "does not tell its format");
    static char deep[100000];
    memset(deep, '[', sizeof deep - 1);
    assert_fails("a.json", deep, "the limit of 2048 deep");
}

TEST(ini_gathers_sections_and_refuses_repeats)
{
    assert_reads("a.ini",
                 "top=1\n[Orc]\nhp = 12 ; strong\n[elf]\nc=#ff8800\n[ORC]\nboss=TRUE\nx=\n",
                 "{top:1 Orc:{hp:12 boss:true x:_} elf:{c:'#ff8800'}}");
    assert_reads("a.ini", "", "{}");
    assert_fails("a.ini", "[a]\nhp=1\n[b]\nhp=1\n[a]\nHP=2", "a.ini:6: \"HP\" is there already");
    assert_fails("a.ini", "a=1\n[A]\nb=2", "a.ini:3: \"A\" is there already");
    assert_string_equal(read_as("a.ini", "a=1.50\nb=", &(luc_data_desc){.keeps_text = true}),
                        "{a:'1.50' b:''}");
}

TEST(only_what_is_plainly_a_number_becomes_one)
{
    assert_string_equal(read_as("a.csv", "0,-3,+2,.5,-0.25,1.5e3,1E+3,123456789012345", &grid),
                        "[[0 -3 2 0.5 -0.25 1500 1000 123456789012345]]");
    assert_string_equal(
        read_as("a.csv", "007,12e345,1234567890123456,1.,-,.,1.2.3,0x10,nan,1e+999,1e+", &grid),
        "[['007' '12e345' '1234567890123456' '1.' '-' '.' '1.2.3' '0x10' 'nan' '1e+999' '1e+']]");
}

TEST(csv_reads_the_same_however_it_was_saved)
{
    static const char *const forms[] = {
        "name,price\n\"Axe, \"\"old\"\"\",1.5\nBow,\n",
        "\xEF\xBB\xBFname;price\r\n\"Axe, \"\"old\"\"\";1,5\r\nBow;",
        "name\tprice\rAxe, \"old\"\t1.5\rBow\r\x1A",
        "sep=|\nname|price\nAxe, \"old\"|1.5\nBow|\n",
        "\n,,\n\"name\" , price ,\n \"Axe, \"\"old\"\"\" ,\"1.5\",\n\n,,\n Bow\xC2\xA0,,\n\n",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(forms); index++)
        assert_reads("a.csv", forms[index],
                     "[{name:'Axe, \"old\"' price:1.5} {name:'Bow' price:_}]");
    assert_reads("a.csv", "say\n\"two\r\nlines\"\n", "[{say:'two\nlines'}]");
    assert_reads("a.csv", "", "[]");
    assert_reads("a.csv", "only,names", "[]");
    assert_string_equal(read_as("a.csv", "1,5;2,5\n;\n\n3", &grid), "[[1.5 2.5] [_ _] [3]]");
    assert_string_equal(read_as("a.csv", "a|b,c\n1|2", &(luc_data_desc){.separator = '|'}),
                        "[{a:1 b,c:2}]");
}

TEST(csv_errors_name_the_line)
{
    assert_fails("a.csv", "a,b\n\"x\ny\",1\n1,2,3", "a.csv:4: \"3\" is in column 3, which has no");
    assert_fails("a.csv", "Prices;\na;b\n", "a.csv:2: \"b\" is in column 2");
    assert_fails("a.csv", "a,b\n1,\"open\n2,3\n", "a.csv:2: cell 2 starts with a quote");
    assert_fails("a.csv", "a\n\"Hi\" he said", "a.csv:2: cell 1 starts with a quote");
    assert_fails("a.csv", "id,ID", "a.csv:1: two columns are called \"ID\"");
    assert_fails("a.csv", "a;b\n1,5;2\n1.234;3",
                 "a.csv:3: 1.234 has another decimal mark than 1,5");
    assert_contains(read_as("a.csv", "a", &(luc_data_desc){.separator = '"'}), "a separator is");
}

TEST(a_row_may_be_as_long_as_a_spreadsheets)
{
    enum {
        MOST_CELLS = 16384
    };
    char *row = calloc(MOST_CELLS + 1, 1);
    assert_non_null(row);
    assert_string_equal(read_as("a.csv", memset(row, ',', MOST_CELLS - 1), NULL), "[]");
    assert_fails("a.csv", memset(row, ',', MOST_CELLS),
                 "a.csv:1: the row is over the limit of 16384");
    free(row);
}

TEST(a_table_may_be_as_long_as_a_spreadsheet)
{
    enum {
        LINE_COUNT = 1 + (1 << 20) + 1
    };
    char *table = calloc(LINE_COUNT + 1, 2);
    assert_non_null(table);
    for (char *end = table; end < table + 2 * (size_t)LINE_COUNT;)
        end = stpcpy(end, "a\n");
    assert_fails("a.csv", table, "a.csv:1048578: the table is over the limit of 1048576 rows");
    free(table);
}

TEST(a_number_in_a_spreadsheets_dress_gets_a_warning)
{
    test_log log;
    const luc_context_desc desc = {
        .logger = test_log_logger(&log),
        .files =
            test_file_source(ENTRIES({"a.csv", "a;b;c;id;at\n1;2;3;007;1 2\n€5;12.000;1-3;10;"})),
    };
    luc_context *ctx = luc_context_create(&desc, NULL);
    luc_data_destroy(luc_data_load(ctx, "a.csv", NULL, NULL));
    assert_int_equal(log.count, 2);
    assert_contains(log.text, "a.csv:3: €5 may not be read as the number");
    assert_contains(log.text, "a.csv:3: 12.000 may not");
    luc_context_destroy(ctx);
}

TEST(calls_can_be_chained_through_what_is_absent)
{
    luc_context *ctx = context_with(ENTRIES({"a.csv", "Name,HP\nOrc,12.0"}));
    luc_data *data = luc_data_load(ctx, "a.csv", NULL, NULL);
    const luc_data *hp = luc_data_get(luc_data_at(data, 0), "hp");
    assert_true(luc_data_number(hp, 0) == 12);
    assert_string_equal(luc_data_text(hp, ""), "12.0");
    assert_true(luc_data_bool(hp, true));
    assert_true(luc_data_number(luc_data_get(luc_data_at(data, 1), "hp"), -1) == -1);
    assert_null(luc_data_get(data, "hp"));
    assert_null(luc_data_at(hp, 0));
    luc_data_destroy(data);
    luc_context_destroy(ctx);
}

TEST(any_jumble_is_read_or_refused_with_its_line)
{
    static const char *const pieces[] = {",",  ";",    "\t",       "\"",  "\"\"", "\n",
                                         "\r", " ",    "\xC2\xA0", "a",   "1",    ".",
                                         "e+", "\x1A", "sep=",     "[b]", "=",    "ñ"};
    luc_random random = {1};
    for (int round = 0; round < 6000; round++) {
        char text[128] = "";
        char *end = text;
        for (int count = round % 20; count > 0; count--)
            end = stpcpy(end, pieces[luc_random_range(&random, 0, LUC_COUNT_OF(pieces) - 1)]);
        const char *shown = read_as(round % 7 ? "a.csv" : "a.ini", text, round % 3 ? NULL : &grid);
        assert_true(strchr("[{", shown[0]) || (shown[5] == ':' && shown[6] > '0'));
    }
}

static bool load(luc_context *ctx, void *user, luc_error *err)
{
    luc_data *data = luc_data_load(ctx, user, NULL, err);
    const size_t count = luc_data_count(data);
    assert_int_equal(count, data ? 2 : 0);
    luc_data_destroy(data);
    return count > 0;
}

TEST(each_allocation_may_fail)
{
    const luc_context_desc desc = {
        .files =
            test_file_source(ENTRIES({"a.json", "[{\"a\": \"b\"}, 2]"}, {"a.ini", "a=1\n[b]\nc=d"},
                                     {"a.csv", "a,b\n1,\"x\"\n2"})),
    };
    char names[][8] = {"a.json", "a.ini", "a.csv"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++)
        test_each_allocation_failing(&desc, load, names[index]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_loses_its_mark_and_must_be_unicode),
        cmocka_unit_test(json_keeps_its_order_and_its_types),
        cmocka_unit_test(ini_gathers_sections_and_refuses_repeats),
        cmocka_unit_test(only_what_is_plainly_a_number_becomes_one),
        cmocka_unit_test(csv_reads_the_same_however_it_was_saved),
        cmocka_unit_test(csv_errors_name_the_line),
        cmocka_unit_test(a_row_may_be_as_long_as_a_spreadsheets),
        cmocka_unit_test(a_table_may_be_as_long_as_a_spreadsheet),
        cmocka_unit_test(a_number_in_a_spreadsheets_dress_gets_a_warning),
        cmocka_unit_test(calls_can_be_chained_through_what_is_absent),
        cmocka_unit_test(any_jumble_is_read_or_refused_with_its_line),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
