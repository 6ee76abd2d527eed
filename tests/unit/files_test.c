/* Mounting, finding and listing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "support/disk.h"
#include "vfs/file.h"
#include "vfs/files.h"

static void assert_reads(luc_files *files, const char *name, const char *text)
{
    luc_file file;
    luc_error err;
    if (!luc_files_open(files, name, &file, &err))
        fail_msg("%s", err.message);
    assert_int_equal(file.size_bytes, strlen(text));
    assert_memory_equal(file.bytes, text, file.size_bytes);
    luc_files_close(files, &file);
    assert_true(luc_files_exists(files, name));
}

static void assert_refused(luc_files *files, const char *name, luc_error_code code, const char *why)
{
    luc_file file;
    luc_error err;
    assert_false(luc_files_open(files, name, &file, &err));
    assert_contains(err.message, why);
    assert_int_equal(err.code, code);
    assert_null(file.bytes);
    assert_false(luc_files_exists(files, name));
}

static void assert_lists(const test_tree *tree, luc_files_query query, const char *expected)
{
    size_t count = 0;
    char **names = luc_files_list(tree->files, &query, &count, NULL);
    assert_non_null(names);
    assert_null(names[count]);
    char joined[1024] = "";
    for (size_t index = 0; index < count; index++)
        snprintf(joined + strlen(joined), sizeof joined - strlen(joined), "%s%s", index ? " " : "",
                 names[index]);
    luc_free(tree->ctx, names);
    assert_string_equal(joined, expected);
}

static void write_layers(void)
{
    test_write_archive("game/pak0.pak", ENTRIES({"a", "0"}, {"b", "0"}, {"c", "0"}, {"d", "0"},
                                                {"gfx/e.png", "0"}, {"gfxs/no.png", "0"}));
    test_write_archive("game/PAK1.PAK", ENTRIES({"B", "1"}, {"c", "1"}, {"d", "1"}));
    test_write_text("game/c", "loose");
    test_write_text("game/d", "loose");
    test_write_text("game/Gfx/deep/f.PNG", "loose");
    test_write_archive("mod.pak", ENTRIES({"d", "mod"}, {"GFX\\E.png", "mod"}, {"gfx/z.txt", "z"}));
}

TEST(archives_mount_in_name_order_then_loose_files_then_mods)
{
    write_layers();
    test_tree tree;
    test_tree_open(&tree, "game", "mod.pak", NULL);
    assert_reads(tree.files, "a", "0");
    assert_reads(tree.files, "b", "1");
    assert_reads(tree.files, "c", "loose");
    assert_reads(tree.files, "d", "mod");
    assert_reads(tree.files, "gfx/e.png", "mod");

    assert_int_equal(luc_files_mount_count(tree.files), 4);
    assert_string_equal(luc_files_mount_path(tree.files, 2), test_scratch_path("game").text);
    assert_null(luc_files_mount_path(tree.files, 4));
    assert_string_equal(luc_files_origin(tree.files, "b"), test_scratch_path("game/PAK1.PAK").text);
    assert_null(luc_files_origin(tree.files, "gfx"));

    luc_file file;
    luc_error err;
    assert_true(luc_files_open_in(tree.files, 0, "d", &file, NULL));
    assert_int_equal(file.bytes[0], '0');
    assert_false(luc_files_open_in(tree.files, 1, "a", &file, &err));
    assert_int_equal(err.code, LUC_ERR_NOT_FOUND);
    assert_false(luc_files_open_in(tree.files, SIZE_MAX, "a", &file, NULL));
    assert_int_equal(tree.log.count, 0);
    test_tree_close(&tree);
}

TEST(a_listing_has_each_name_once_in_order)
{
    write_layers();
    test_tree tree;
    test_tree_open(&tree, "game", "mod.pak", NULL);
    assert_lists(&tree, (luc_files_query){.folder = NULL}, "a B c d pak0.pak PAK1.PAK");
    assert_lists(&tree, (luc_files_query){"gfx"}, "GFX/E.png gfx/z.txt");
    assert_lists(&tree, (luc_files_query){".\\GFX\\", ".png", true}, "Gfx/deep/f.PNG GFX/E.png");
    assert_lists(&tree, (luc_files_query){"nowhere"}, "");
    assert_lists(&tree, (luc_files_query){"c"}, "");
    luc_error err;
    assert_null(luc_files_list(tree.files, &(luc_files_query){".."}, NULL, &err));
    assert_contains(err.message, "climbs out");
    test_tree_close(&tree);
}

TEST(a_file_that_is_too_large_is_refused_unread)
{
    const uint32_t size_bytes = LUC_MAX_FILE_BYTES + 1;
    const test_archive archive = test_build_archive(ENTRIES({"packed", ""}));
    luc_write_u32le(archive.bytes + archive.size_bytes - 4, size_bytes);
    test_write_bytes("large/a.pak", archive.bytes, archive.size_bytes);
    free(archive.bytes);
    assert_int_equal(truncate(test_scratch_path("large/a.pak").text, size_bytes + 100), 0);
    test_tree tree;
    test_tree_open(&tree, "large", NULL);
    luc_file file;
    luc_error err;
    assert_false(luc_files_open(tree.files, "packed", &file, &err));
    assert_contains(err.message, "packed: the file is over the limit of 512 MiB");
    assert_false(luc_files_open(tree.files, "a.pak", &file, &err));
    assert_contains(err.message, "a.pak: the file is over the limit of 512 MiB");
    test_tree_close(&tree);
}

/* Every inner archive is the same bytes, and has entries with no name. */
static void assert_repeats_refused(uint32_t archive_count, uint32_t entry_count, const char *why)
{
    const uint32_t inner_bytes = LUC_PAK_HEADER_BYTES + entry_count * LUC_PAK_ENTRY_BYTES;
    const uint32_t offset = LUC_PAK_HEADER_BYTES + inner_bytes;
    const uint32_t size_bytes = offset + archive_count * LUC_PAK_ENTRY_BYTES;
    uint8_t *bytes = calloc(size_bytes, 1);
    assert_non_null(bytes);
    const uint32_t magic = luc_read_u32le((const uint8_t *)LUC_PAK_MAGIC);
    const uint32_t headers[] = {magic,
                                offset,
                                size_bytes - offset,
                                magic,
                                LUC_PAK_HEADER_BYTES,
                                inner_bytes - LUC_PAK_HEADER_BYTES};
    for (size_t index = 0; index < LUC_COUNT_OF(headers); index++)
        luc_write_u32le(bytes + 4 * index, headers[index]);
    for (size_t index = 0; index < archive_count; index++) {
        uint8_t *record = bytes + offset + index * LUC_PAK_ENTRY_BYTES;
        snprintf((char *)record, LUC_PAK_FIELD_BYTES, "%zu.pak", index);
        luc_write_u32le(record + LUC_PAK_FIELD_BYTES, LUC_PAK_HEADER_BYTES);
        luc_write_u32le(record + LUC_PAK_FIELD_BYTES + 4, inner_bytes);
    }
    test_write_bytes("repeats.pak", bytes, size_bytes);
    free(bytes);

    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_files *files = luc_files_create(ctx, NULL);
    luc_error err;
    assert_false(luc_files_mount(files, test_scratch_path("repeats.pak").text, &err));
    assert_contains(err.message, why);
    assert_int_equal(luc_files_mount_count(files), 0);
    luc_files_destroy(files);
    luc_context_destroy(ctx);
}

TEST(archives_inside_an_archive_cannot_multiply)
{
    assert_repeats_refused(1024, 0, "the limit is 1024 folders and archives");
    assert_repeats_refused(512, 2049, "the archives are over the limit of 1048576 entries");
}

TEST(an_accent_may_be_stored_apart_from_its_letter)
{
    static const char *const names[][2] = {
        {"sen\xCC\x83or/E\xCC\x81.txt", "SEÑOR/é.txt"},
        {"việt", "VIE\xCC\xA3\xCC\x82T"},
        {"и\xCC\x86か\xE3\x82\x99", "Йが"},
        {"\xE1\x84\x92\xE1\x85\xA1\xE1\x86\xAB", "한"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        char path[64];
        snprintf(path, sizeof path, "accents/%s", names[index][0]);
        test_write_text(path, "loose");
        test_write_archive("accents.pak", ENTRIES({names[index][0], "packed"}));
        test_tree tree;
        test_tree_open(&tree, "accents", NULL);
        assert_reads(tree.files, names[index][1], "loose");
        assert_false(luc_files_exists(tree.files, "senor/e.txt"));
        assert_true(luc_files_mount(tree.files, test_scratch_path("accents.pak").text, NULL));
        assert_reads(tree.files, names[index][1], "packed");

        luc_file file;
        snprintf(path, sizeof path, "accents/%s", names[index][1]);
        assert_true(luc_disk_read(tree.ctx, test_scratch_path(path).text, &file, NULL));
        luc_free(tree.ctx, file.token);
        test_tree_close(&tree);
    }
}

TEST(names_ignore_case_and_the_kind_of_slash)
{
    test_write_text("spelling/Art/Señor Ωmega.TXT", "found");
    test_write_archive("spelling.pak", ENTRIES({".\\Art\\Señor Ωmega.TXT", "found"},
                                               {"caf\xE9", "acute"}, {"caf\xE8", "grave"}));
    for (int is_packed = 0; is_packed < 2; is_packed++) {
        test_tree tree;
        test_tree_open(&tree, is_packed ? "spelling.pak" : "spelling", NULL);
        assert_reads(tree.files, "art/señor ωmega.txt", "found");
        assert_reads(tree.files, "ART\\SEÑOR ΩMEGA.txt", "found");
        assert_reads(tree.files, "./maps/..//art/Señor Ωmega.TXT", "found");
        assert_refused(tree.files, "art/senor ωmega.txt", LUC_ERR_NOT_FOUND, "no such file");
        assert_refused(tree.files, "art", LUC_ERR_NOT_FOUND, "no such file");
        assert_refused(tree.files, "", LUC_ERR_NOT_FOUND, "no such file");
        if (is_packed) {
            assert_reads(tree.files, "CAF\xE9", "acute");
            assert_reads(tree.files, "CAF\xE8", "grave");
        }
        test_tree_close(&tree);
    }
}

TEST(names_that_differ_only_in_case_are_reported_and_lower_case_wins)
{
    test_write_archive("clash/PAK0.PAK", ENTRIES({"x", "upper"}, {"only", "upper"}));
    test_tree tree;
    test_tree_open(&tree, "clash", NULL);
    assert_reads(tree.files, "x", "upper");
    test_tree_close(&tree);

    test_write_archive("clash/pak0.pak", ENTRIES({"x", "lower"}));
    test_write_text("clash/Hero", "upper");
    test_write_text("clash/hero", "lower");
    test_tree_open(&tree, "clash", NULL);
    assert_contains(tree.log.text, "pak0.pak: it hides \"PAK0.PAK\"");
    assert_reads(tree.files, "x", "lower");
    assert_false(luc_files_exists(tree.files, "only"));
    assert_reads(tree.files, "Hero", "lower");
    assert_reads(tree.files, "HERO", "lower");
    assert_int_equal(tree.log.count, 2);
    test_tree_close(&tree);
}

TEST(no_name_or_link_leads_out)
{
    test_write_text("fenced-not/secret", "secret");
    test_write_text("fenced/art/real", "real");
    test_write_text("fenced/.git/config", "hidden");
    test_make_link("fenced/file", "../fenced-not/secret");
    test_make_link("fenced/folder", test_scratch_path("fenced-not").text);
    test_make_link("fenced/chain", "file");
    test_make_link("fenced/up", "..");
    test_make_link("fenced/knot", "knot");
    test_make_link("fenced/alias", "art");
    test_make_link("fenced/art/loop", "..");
    assert_int_equal(mkfifo(test_scratch_path("fenced/pipe").text, 0600), 0);
    test_make_link("door", "fenced");

    test_tree tree;
    test_tree_open(&tree, "door", NULL);
    assert_refused(tree.files, "../fenced-not/secret", LUC_ERR_ARGUMENT, "climbs out");
    assert_refused(tree.files, "art\\..\\..\\fenced\\art\\real", LUC_ERR_ARGUMENT, "climbs out");
    assert_refused(tree.files, test_scratch_path("fenced-not/secret").text, LUC_ERR_ARGUMENT,
                   "absolute");
    assert_refused(tree.files, "C:\\art\\real", LUC_ERR_ARGUMENT, "absolute");
    assert_refused(tree.files, "file", LUC_ERR_IO, "file: the link leads out");
    assert_refused(tree.files, "FOLDER/secret", LUC_ERR_IO, "folder: the link leads out");
    assert_refused(tree.files, "chain", LUC_ERR_IO, "leads out");
    assert_refused(tree.files, "up/fenced-not/secret", LUC_ERR_IO, "leads out");
    assert_refused(tree.files, "knot", LUC_ERR_IO, "cannot follow the link");
    assert_refused(tree.files, "pipe", LUC_ERR_IO, "neither a plain file nor a folder");
    assert_refused(tree.files, ".git/config", LUC_ERR_NOT_FOUND, "no such file");
    assert_reads(tree.files, "alias/real", "real");
    assert_reads(tree.files, "art/loop/art/real", "real");
    assert_lists(&tree, (luc_files_query){.is_deep = true}, "alias/real art/real");
    assert_lists(&tree, (luc_files_query){"folder"}, "");

    char long_name[2000] = "";
    memset(long_name, 'n', 1000);
    assert_refused(tree.files, long_name, LUC_ERR_NOT_FOUND, "nnn");
    memset(long_name, 'n', sizeof long_name - 1);
    assert_refused(tree.files, long_name, LUC_ERR_LIMIT, "over the limit");
    test_tree_close(&tree);
}

TEST(a_folder_follows_changes_on_the_disk)
{
    test_write_archive("live/pak0.pak", ENTRIES({"art/a", "packed"}));
    test_write_text("live-not/a", "secret");
    test_tree tree;
    test_tree_open(&tree, "live", NULL);
    assert_reads(tree.files, "art/a", "packed");
    test_write_text("live/art/a", "loose");
    assert_reads(tree.files, "art/a", "loose");
    assert_int_equal(unlink(test_scratch_path("live/art/a").text), 0);
    assert_reads(tree.files, "art/a", "packed");

    assert_int_equal(rmdir(test_scratch_path("live/art").text), 0);
    test_make_link("live/art", "../live-not");
    assert_refused(tree.files, "art/a", LUC_ERR_IO, "leads out");
    test_tree_close(&tree);
}

TEST(an_archive_mounts_the_archives_at_its_top)
{
    const test_archive first = test_build_archive(ENTRIES({"a", "0"}, {"b", "0"}, {"c", "0"}));
    const test_archive second = test_build_archive(ENTRIES({"b", "1"}, {"c", "1"}));
    test_write_archive("outer.pak", ENTRIES({"PAK1.pak", second.bytes, second.size_bytes},
                                            {"pak0.pak", first.bytes, first.size_bytes},
                                            {"old/junk.pak", "not mounted"}, {"c", "outer"}));
    free(first.bytes);
    free(second.bytes);
    test_tree tree;
    test_tree_open(&tree, "outer.pak", NULL);
    assert_reads(tree.files, "a", "0");
    assert_reads(tree.files, "b", "1");
    assert_reads(tree.files, "c", "outer");
    test_tree_close(&tree);
}

TEST(a_failed_mount_leaves_the_tree_as_it_was)
{
    test_write_archive("broken/pak0.pak", ENTRIES({"a", "0"}));
    test_write_text("broken/pak1.pak", "no archive at all");
    test_write_archive("elsewhere.pak", ENTRIES({"a", "0"}));
    test_make_link("linked/pak0.pak", "../elsewhere.pak");
    test_tree tree;
    test_tree_open(&tree, NULL);
    luc_error err;
    assert_false(luc_files_mount(tree.files, test_scratch_path("broken").text, &err));
    assert_contains(err.message, "broken/pak1.pak: this is no Quake PAK archive");
    assert_false(luc_files_mount(tree.files, test_scratch_path("linked").text, &err));
    assert_contains(err.message, "pak0.pak: the link leads out");
    assert_false(luc_files_mount(tree.files, test_scratch_path("absent").text, &err));
    assert_int_equal(err.code, LUC_ERR_NOT_FOUND);
    assert_int_equal(luc_files_mount_count(tree.files), 0);
    test_tree_close(&tree);
}

TEST(a_single_file_stands_for_its_folder_and_a_mod_lies_over_a_source)
{
    test_write_text("single/main.bas", "Print 1");
    test_write_text("single/b", "disk");
    test_tree tree;
    test_tree_open(&tree, NULL);
    const luc_file_source source = test_file_source(ENTRIES({"a", "own"}, {"b", "own"}));
    assert_true(luc_files_mount_source(tree.files, &source, "mine", NULL));
    assert_true(luc_files_mount_game(tree.files, test_scratch_path("single/main.bas").text, NULL));
    assert_reads(tree.files, "a", "own");
    assert_reads(tree.files, "b", "disk");
    assert_string_equal(luc_files_origin(tree.files, "a"), "mine");
    test_tree_close(&tree);
}

TEST(a_file_in_an_archive_is_not_copied)
{
    test_write_archive("mapped.pak", ENTRIES({"a", "bytes"}));
    test_heap heap = {0};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.allocator = test_heap_allocator(&heap)}, NULL);
    luc_files *files = luc_files_create(ctx, NULL);
    assert_true(luc_files_mount(files, test_scratch_path("mapped.pak").text, NULL));
    const size_t allocations = heap.allocations;
    assert_reads(files, "a", "bytes");
    assert_int_equal(heap.allocations, allocations);
    luc_files_destroy(files);
    luc_context_destroy(ctx);
}

enum {
    NAME_BYTES = 32,
    LOOKUPS = 2000
};

/* All in one folder. Loose ones are links to a few files, which a disk makes much faster. */
static void write_many(const char *path, size_t count, bool is_packed)
{
    char(*names)[NAME_BYTES] = calloc(count, NAME_BYTES);
    test_file *entries = calloc(count + 1, sizeof *entries);
    assert_true(names && entries);
    test_path original = {""};
    for (size_t index = 0; index < count; index++) {
        snprintf(names[index], NAME_BYTES, "gfx/tile%05u.png", (unsigned)index);
        entries[index] = (test_file){names[index], "x"};
        char name[2 * NAME_BYTES];
        snprintf(name, sizeof name, "%s/%s", path, names[index]);
        if (!is_packed &&
            (index % 1000 == 0 || link(original.text, test_scratch_path(name).text))) {
            test_write_text(name, "x");
            original = test_scratch_path(name);
        }
    }
    if (is_packed)
        test_write_archive(path, entries);
    free(entries);
    free(names);
}

/* Half of the names are there, and none is in the case that it is stored in. */
static uint64_t steps_among(const char *path, size_t count, bool is_packed)
{
    write_many(path, count, is_packed);
    test_tree tree;
    test_tree_open(&tree, path, NULL);
    assert_true(luc_files_exists(tree.files, "gfx/tile00000.png"));
    const uint64_t before = luc_files_steps(tree.files);
    for (size_t index = 0; index < LOOKUPS; index++) {
        const bool is_there = index % 2;
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "GFX\\Tile%05u.PNG",
                 (unsigned)(is_there ? index / 2 * 7919 % count : count + index));
        assert_int_equal(luc_files_exists(tree.files, name), is_there);
    }
    const uint64_t steps = luc_files_steps(tree.files) - before;
    test_tree_close(&tree);
    return steps;
}

TEST(a_lookup_among_50000_files_takes_the_steps_of_one_among_50)
{
    for (int is_packed = 0; is_packed < 2; is_packed++) {
        const uint64_t few = steps_among(is_packed ? "few.pak" : "few", 50, is_packed);
        const uint64_t many = steps_among(is_packed ? "many.pak" : "many", 50000, is_packed);
        print_message("%s: %.2f steps among 50, %.2f among 50,000\n",
                      is_packed ? "archive" : "folder", (double)few / LOOKUPS,
                      (double)many / LOOKUPS);
        assert_in_range(few, LOOKUPS, 12 * LOOKUPS);
        assert_in_range(many, LOOKUPS, few + LOOKUPS);
    }
}

static bool use_everything(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_files *files = luc_files_create(ctx, err);
    luc_file file = {0};
    const bool opened = files && luc_files_mount(files, test_scratch_path("game").text, err) &&
                        luc_files_mount(files, test_scratch_path("mod.pak").text, err) &&
                        luc_files_open(files, "gfx/deep/f.png", &file, err);
    size_t count = 0;
    char **names =
        opened ? luc_files_list(files, &(luc_files_query){.is_deep = true}, &count, err) : NULL;
    assert_int_equal(count, names ? 10 : 0);
    luc_free(ctx, names);
    if (files)
        luc_files_close(files, &file);
    luc_files_destroy(files);
    return count > 0;
}

static long resident_kib(void)
{
    char text[128] = "";
    FILE *status = fopen("/proc/self/statm", "r");
    assert_non_null(status);
    assert_non_null(fgets(text, sizeof text, status));
    fclose(status);
    return strtol(text + strcspn(text, " "), NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
}

TEST(only_the_open_files_of_an_archive_take_memory)
{
    enum {
        SIZE_KIB = 16 * 1024
    };
    const size_t size_bytes = (size_t)SIZE_KIB * 1024;
    uint8_t *zeros = calloc(size_bytes, 1);
    assert_non_null(zeros);
    test_write_archive("large.pak", ENTRIES({"large", zeros, size_bytes}, {"small", "1"},
                                            {"later", zeros, size_bytes / 4}));
    test_tree tree;
    test_tree_open(&tree, "large.pak", NULL);
    luc_file file;
    const long before_kib = resident_kib();
    assert_true(luc_files_open(tree.files, "small", &file, NULL));
    assert_int_equal(file.bytes[0], '1');
    assert_true(resident_kib() < before_kib + 1024);
    luc_files_close(tree.files, &file);

    assert_true(luc_files_open(tree.files, "large", &file, NULL));
    assert_int_equal(memcmp(file.bytes, zeros, size_bytes), 0);
    const long while_open_kib = resident_kib();
    luc_files_close(tree.files, &file);
    assert_true(resident_kib() < while_open_kib - SIZE_KIB / 2);
    test_tree_close(&tree);
    free(zeros);
}

TEST(each_allocation_may_fail)
{
    write_layers();
    test_each_allocation_failing(NULL, use_everything, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(archives_mount_in_name_order_then_loose_files_then_mods),
        cmocka_unit_test(a_listing_has_each_name_once_in_order),
        cmocka_unit_test(a_file_that_is_too_large_is_refused_unread),
        cmocka_unit_test(archives_inside_an_archive_cannot_multiply),
        cmocka_unit_test(an_accent_may_be_stored_apart_from_its_letter),
        cmocka_unit_test(names_ignore_case_and_the_kind_of_slash),
        cmocka_unit_test(names_that_differ_only_in_case_are_reported_and_lower_case_wins),
        cmocka_unit_test(no_name_or_link_leads_out),
        cmocka_unit_test(a_folder_follows_changes_on_the_disk),
        cmocka_unit_test(an_archive_mounts_the_archives_at_its_top),
        cmocka_unit_test(a_failed_mount_leaves_the_tree_as_it_was),
        cmocka_unit_test(a_single_file_stands_for_its_folder_and_a_mod_lies_over_a_source),
        cmocka_unit_test(a_file_in_an_archive_is_not_copied),
        cmocka_unit_test(a_lookup_among_50000_files_takes_the_steps_of_one_among_50),
        cmocka_unit_test(only_the_open_files_of_an_archive_take_memory),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
