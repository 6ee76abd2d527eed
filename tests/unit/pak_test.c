/* Reading archives, sound and damaged, and making and extracting them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "config.h"
#include "formats/checksum.h"
#include "support/disk.h"
#include "vfs/files.h"
#include "vfs/pak_tools.h"

#if LUC_HAVE_PHYSFS
#include <physfs.h>
#endif

#define FIFTY "0123456789012345678901234567890123456789012345678/"

static void assert_damaged(const uint8_t *bytes, size_t size_bytes, const char *why)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    test_write_bytes("damaged.pak", bytes, size_bytes);
    luc_error err;
    assert_null(luc_pak_open(ctx, test_scratch_path("damaged.pak").text, &err));
    assert_contains(err.message, "damaged.pak: ");
    assert_contains(err.message, why);
    assert_string_not_equal(err.remedy, "");
    luc_context_destroy(ctx);
}

static void assert_damaged_by(size_t offset, uint32_t number, const char *why)
{
    const test_archive archive = test_build_archive(ENTRIES({"a.txt", "four"}));
    luc_write_u32le(archive.bytes + offset, number);
    assert_damaged(archive.bytes, archive.size_bytes, why);
    free(archive.bytes);
}

TEST(each_kind_of_damage_is_named)
{
    assert_damaged((const uint8_t *)"", 0, "has 0 bytes");
    assert_damaged((const uint8_t *)"PACK\14", 5, "has 5 bytes");
    assert_damaged_by(0, 0x04034B50, "a ZIP archive");
    assert_damaged_by(0, 0, "does not start with PACK");
    assert_damaged_by(4, 17, "the directory ends at byte 81, but the file has only 80");
    assert_damaged_by(4, UINT32_MAX, "the directory ends at byte 4294967359");
    assert_damaged_by(4, 4, "starts inside the header");
    assert_damaged_by(8, 63, "no multiple of 64");
    assert_damaged_by(8, 0xFFFFFFC0, "the directory ends");
    assert_damaged_by(72, UINT32_MAX, "entry \"a.txt\" ends at byte 4294967299");
    assert_damaged_by(76, 69, "entry \"a.txt\" ends at byte 81");
}

TEST(no_mutant_is_read_outside_its_bytes)
{
    const test_archive sound =
        test_build_archive(ENTRIES({"a/b", "one"}, {FIFTY "sixsix", "two"}, {"..\\ñ", "three"}));
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    test_guarded room = test_guarded_create(sound.size_bytes, true);
    luc_random random = {1};
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        const int32_t size_bytes = (int32_t)sound.size_bytes - (round % 8 ? 0 : round / 8 % 200);
        uint8_t *bytes = (uint8_t *)room.bytes + sound.size_bytes - size_bytes;
        memcpy(bytes, sound.bytes, (size_t)size_bytes);
        for (int change = 0; change <= round % 4; change++)
            bytes[luc_random_range(&random, 0, size_bytes - 1)] = (uint8_t)luc_random_next(&random);
        luc_pak *pak = luc_pak_read(ctx, bytes, (size_t)size_bytes, NULL);
        for (size_t index = 0; pak && index < pak->count; index++) {
            const luc_pak_entry *entry = &pak->entries[index];
            uint64_t steps = 0;
            assert_true(entry->bytes + entry->size_bytes <= bytes + size_bytes);
            assert_int_equal(luc_pak_check_entry(entry, NULL), entry->is_safe);
            assert_true(!entry->is_safe || luc_pak_find(pak, entry->name, &steps));
        }
        accepted += pak != NULL;
        luc_pak_close(pak);
    }
    assert_in_range(accepted, 5000, 19000);
    test_guarded_destroy(&room);
    luc_context_destroy(ctx);
    free(sound.bytes);
}

TEST(entries_are_limited_in_number_and_in_their_sum)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const uint32_t most_bytes = LUC_MAX_PAK_ENTRIES * LUC_PAK_ENTRY_BYTES;
    const uint32_t size_bytes = LUC_PAK_HEADER_BYTES + most_bytes + LUC_PAK_ENTRY_BYTES;
    uint8_t *bytes = calloc(size_bytes, 1);
    assert_non_null(bytes);
    memcpy(bytes, LUC_PAK_MAGIC "\14", sizeof LUC_PAK_MAGIC + 1);
    luc_write_u32le(bytes + 8, most_bytes + LUC_PAK_ENTRY_BYTES);
    luc_error err;
    assert_null(luc_pak_read(ctx, bytes, size_bytes, &err));
    assert_contains(err.message, "1048577 entries, over the limit of 1048576");

    luc_write_u32le(bytes + 8, 64 * LUC_PAK_ENTRY_BYTES);
    for (size_t count = 1; count <= 64; count++)
        luc_write_u32le(bytes + LUC_PAK_HEADER_BYTES + count * LUC_PAK_ENTRY_BYTES - 4, size_bytes);
    assert_null(luc_pak_read(ctx, bytes, size_bytes, &err));
    assert_contains(err.message, "add up to over the limit of 4 GiB");
    free(bytes);
    luc_context_destroy(ctx);
}

TEST(odd_entries_are_read_as_quake_would_or_left_out)
{
    test_write_archive("odd.pak", ENTRIES({FIFTY "sixsix", "full"}, {"twice", "1"}, {"TWICE", "22"},
                                          {"../out", "x"}, {"", "x"}, {"bell\a", "x"}));
    test_tree tree;
    test_tree_open(&tree, "odd.pak", NULL);
    assert_int_equal(tree.log.count, 3);
    assert_contains(tree.log.text, "odd.pak: entry \"../out\" is refused: the name climbs out");
    assert_true(luc_files_exists(tree.files, FIFTY "sixsix"));
    luc_file file;
    assert_true(luc_files_open(tree.files, "twice", &file, NULL));
    assert_int_equal(file.size_bytes, 1);
    size_t count = 0;
    luc_free(tree.ctx,
             luc_files_list(tree.files, &(luc_files_query){.is_deep = true}, &count, NULL));
    assert_int_equal(count, 2);
    test_tree_close(&tree);
}

static bool exists(const char *name)
{
    struct stat status;
    return lstat(test_scratch_path(name).text, &status) == 0;
}

static off_t size_of(const char *name)
{
    struct stat status;
    assert_int_equal(stat(test_scratch_path(name).text, &status), 0);
    return status.st_size;
}

TEST(extraction_writes_nothing_outside_its_folder)
{
    test_write_text("yard/kept", "kept");
    test_make_link("yard/target/way", "..");
    test_make_link("yard/target/soft", "../kept");
    assert_int_equal(
        link(test_scratch_path("yard/kept").text, test_scratch_path("yard/target/hard").text), 0);
    const test_path absolute = test_scratch_path("x");
    test_write_archive("yard/evil.pak",
                       ENTRIES({"../x", "1"}, {"..\\x", "1"}, {"a/../../x", "1"}, {"C:\\x", "1"},
                               {absolute.text, "1"}, {"way/x", "1"}, {"soft", "1"}, {"hard", "1"},
                               {"good\\one", "1"}));
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_pak *pak = luc_pak_open(ctx, test_scratch_path("yard/evil.pak").text, NULL);
    test_log log;
    const luc_logger report = test_log_logger(&log);
    luc_error err;
    assert_false(luc_pak_extract(pak, test_scratch_path("yard/target").text, &report, &err));
    assert_contains(err.message, "6 of 9 files could not be extracted");
    assert_contains(log.text, "entry \"../x\" is refused");
    assert_contains(log.text, "entry \"..\\x\" is refused");
    char refusal[sizeof absolute + 32];
    snprintf(refusal, sizeof refusal, "entry \"%s\" is refused", absolute.text);
    assert_contains(log.text, refusal);
    assert_contains(log.text, "way/x: cannot write: \"way\" is a link");
    assert_false(exists("yard/x") || exists("x"));
    assert_int_equal(size_of("yard/kept"), 4);
    assert_int_equal(size_of("yard/target/soft") + size_of("yard/target/good/one"), 2);
    luc_pak_close(pak);
    luc_context_destroy(ctx);
}

static bool pack_sample(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    return luc_pak_create(ctx, test_scratch_path("sample/self.pak").text,
                          test_scratch_path("sample").text, NULL, err);
}

static const test_file sample[] = {
    {FIFTY "five5", "longest"}, {"a-b", "dash"}, {"a/b", "\0\1\2", 3},
    {"B", "capital"},           {"empty", ""},   {NULL},
};

static void write_sample(void)
{
    for (const test_file *file = sample; file->path; file++) {
        char name[100];
        snprintf(name, sizeof name, "sample/%s", file->path);
        test_write_bytes(name, file->bytes, file->size_bytes ? 3 : strlen(file->bytes));
    }
    test_write_text("sample/.git/HEAD", "hidden");
}

TEST(an_archive_is_its_files_in_name_order_and_nothing_else)
{
    write_sample();
    test_each_allocation_failing(NULL, pack_sample, NULL);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_pak *pak = luc_pak_open(ctx, test_scratch_path("sample/self.pak").text, NULL);
    assert_non_null(pak);
    const test_archive expected = test_build_archive(sample);
    assert_int_equal(pak->whole.size_bytes, expected.size_bytes);

    /* What is mapped stays whole when the archive is made again. */
    test_write_text("sample/B", "changed");
    assert_true(pack_sample(ctx, NULL, NULL));
    assert_memory_equal(pak->whole.bytes, expected.bytes, expected.size_bytes);
    free(expected.bytes);
    luc_pak_close(pak);
    luc_context_destroy(ctx);
}

TEST(every_name_that_cannot_be_packed_is_reported)
{
    test_write_text("bad/" FIFTY "sixsix", "");
    test_write_text("bad/Twin", "");
    test_write_text("bad/twin", "");
    test_write_text("bad/back\\slash", "");
    test_write_text("bad/line\nend", "");
    test_make_link("bad/out", "..");
    test_tree tree;
    test_tree_open(&tree, "bad", NULL);
    test_log checked, packed;
    const luc_logger check_report = test_log_logger(&checked);
    const luc_logger pack_report = test_log_logger(&packed);
    assert_int_equal(luc_files_check_names(tree.files, &check_report), 5);
    assert_contains(checked.text,
                    "sixsix: the name has 56 bytes, and a PAK holds only 55; shorten");

    luc_error err;
    assert_false(luc_pak_create(tree.ctx, test_scratch_path("bad.pak").text,
                                test_scratch_path("bad").text, &pack_report, &err));
    assert_contains(err.message, "bad.pak: not written: 5 names cannot be packed");
    assert_string_equal(packed.text, checked.text);
    assert_false(exists("bad.pak"));
    test_tree_close(&tree);
}

TEST(more_than_the_format_holds_is_refused_before_any_is_written)
{
    test_write_text("huge/sparse", "");
    assert_int_equal(truncate(test_scratch_path("huge/sparse").text, INT32_MAX - 75), 0);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_false(luc_pak_create(ctx, test_scratch_path("huge.pak").text,
                                test_scratch_path("huge").text, NULL, &err));
    assert_contains(err.message, "more than the 2 GiB");
    luc_context_destroy(ctx);
}

TEST(physicsfs_reads_our_archives)
{
#if LUC_HAVE_PHYSFS
    write_sample();
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    assert_true(pack_sample(ctx, NULL, NULL));
    luc_context_destroy(ctx);
    assert_true(PHYSFS_init(NULL));
    assert_true(PHYSFS_mount(test_scratch_path("sample/self.pak").text, NULL, 0));
    for (const test_file *file = sample; file->path; file++) {
        PHYSFS_File *opened = PHYSFS_openRead(file->path);
        assert_non_null(opened);
        char bytes[16];
        const size_t size_bytes = file->size_bytes ? file->size_bytes : strlen(file->bytes);
        assert_int_equal(PHYSFS_readBytes(opened, bytes, sizeof bytes), size_bytes);
        assert_memory_equal(bytes, file->bytes, size_bytes);
        PHYSFS_close(opened);
    }
    PHYSFS_deinit();
#else
    skip();
#endif
}

TEST(the_corpus_reads_with_the_right_checksums)
{
    FILE *index = fopen(test_corpus_path("pak/index.tsv").text, "r");
    assert_non_null(index);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    char archive[100] = "pak/", name[64], size[16], crc[16];
    int count = 0;
    while (fscanf(index, "%63s %63s %15s %15s", archive + 4, name, size, crc) == 4) {
        if (count++ == 0)
            continue;
        luc_files *files = luc_files_create(ctx, NULL);
        luc_file file;
        assert_true(luc_files_mount(files, test_corpus_path(archive).text, NULL));
        assert_true(luc_files_open(files, name, &file, NULL));
        assert_int_equal(file.size_bytes, strtoul(size, NULL, 10));
        assert_int_equal(luc_crc32(file.bytes, (uint32_t)file.size_bytes), strtoul(crc, NULL, 16));
        luc_files_destroy(files);
    }
    assert_true(count > 1);
    fclose(index);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_damage_is_named),
        cmocka_unit_test(no_mutant_is_read_outside_its_bytes),
        cmocka_unit_test(entries_are_limited_in_number_and_in_their_sum),
        cmocka_unit_test(odd_entries_are_read_as_quake_would_or_left_out),
        cmocka_unit_test(extraction_writes_nothing_outside_its_folder),
        cmocka_unit_test(an_archive_is_its_files_in_name_order_and_nothing_else),
        cmocka_unit_test(every_name_that_cannot_be_packed_is_reported),
        cmocka_unit_test(more_than_the_format_holds_is_refused_before_any_is_written),
        cmocka_unit_test(physicsfs_reads_our_archives),
        cmocka_unit_test(the_corpus_reads_with_the_right_checksums),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
