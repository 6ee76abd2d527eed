/* The game at the end of a program, and the program before it, whole and damaged. */
#include <elf.h>
#include <string.h>

#include "base/bytes.h"
#include "engine/exported.h"
#include "formats/checksum.h"
#include "formats/elf.h"
#include "support/support.h"
#include "vfs/mapping.h"

#define SAMPLE "tests/formats/version1.game"

enum {
    PROGRAM_BYTES = 272,
    NOTE_AT = 160,
    DYNAMIC_AT = 192,
    NAMES_AT = 224,
    LOAD_ADDRESS = 0x10000
};

static void put(uint8_t *bytes, size_t offset, const uint32_t *words, size_t count)
{
    for (size_t index = 0; index < 4 * count; index++)
        bytes[offset + index] = (uint8_t)(words[index / 4] >> (24 - 8 * (index % 4)));
}
#define PUT(bytes, offset, ...) \
    put(bytes, offset, (uint32_t[]){__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / 4)

/* It has 32 bits and is big-endian, and so is unlike most machines that run this. */
static void make_program(uint8_t bytes[PROGRAM_BYTES])
{
    static const char names[] = "\0libc.so.6\0libz.so.1\0GLIBC_2.17\0GLIBC_2.4";
    memset(bytes, 0, PROGRAM_BYTES);
    memcpy(bytes, ELFMAG "\1\2\1", SELFMAG + 4);
    PUT(bytes, 16, ET_EXEC << 16 | EM_ARM, 1, 0, 52, 0, EF_ARM_ABI_FLOAT_HARD, 52 << 16 | 32,
        3 << 16);
    PUT(bytes, 52, PT_LOAD, 0, LOAD_ADDRESS, 0, PROGRAM_BYTES);
    PUT(bytes, 84, PT_NOTE, NOTE_AT, 0, 0, 28);
    PUT(bytes, 116, PT_DYNAMIC, DYNAMIC_AT, 0, 0, 32);
    PUT(bytes, NOTE_AT, sizeof LUC_ELF_NOTE_OWNER, 8, LUC_NOTE_TAKES_GAME);
    memcpy(bytes + NOTE_AT + 12,
           LUC_ELF_NOTE_OWNER "\0\0"
                              "1 0.1.0",
           16);
    PUT(bytes, DYNAMIC_AT, DT_NEEDED, 1, DT_NEEDED, 11, DT_STRTAB, LOAD_ADDRESS + NAMES_AT,
        DT_STRSZ, sizeof names);
    memcpy(bytes + NAMES_AT, names, sizeof names);
}

typedef struct exported_file {
    uint8_t bytes[1024];
    size_t size_bytes;
} exported_file;

static exported_file make_exported(void)
{
    exported_file made;
    luc_file sample;
    assert_true(luc_file_map(&sample, test_source_path(SAMPLE).text, NULL));
    make_program(made.bytes);
    made.size_bytes = PROGRAM_BYTES + sample.size_bytes;
    assert_true(made.size_bytes <= sizeof made.bytes);
    memcpy(made.bytes + PROGRAM_BYTES, sample.bytes, sample.size_bytes);
    luc_file_unmap(&sample);
    return made;
}

/* Reads a copy that ends where readable memory does. */
static bool read_guarded(const exported_file *from, size_t *start, luc_error *err)
{
    test_guarded copy = test_guarded_create(from->size_bytes, true);
    const luc_file file = {memcpy(copy.bytes, from->bytes, from->size_bytes), from->size_bytes};
    luc_bundle bundle;
    luc_elf elf;
    luc_elf_read(&elf, &file);
    *start = luc_bundle_start(&file);
    const bool is_read = luc_bundle_read(&bundle, &file, err);
    test_guarded_destroy(&copy);
    return is_read;
}

TEST(a_foreign_program_tells_what_it_needs)
{
    const exported_file made = make_exported();
    luc_elf elf;
    assert_true(luc_elf_read(&elf, &(luc_file){made.bytes, made.size_bytes}));
    assert_true(elf.is_program);
    assert_int_equal(elf.size_bytes, PROGRAM_BYTES);
    assert_string_equal(elf.cpu, "32-bit ARM");
    assert_string_equal(elf.notes[LUC_NOTE_TAKES_GAME], "1 0.1.0");
    assert_null(elf.notes[LUC_NOTE_IS_TOOL]);
    assert_string_equal(elf.libraries[0], "libc.so.6");
    assert_string_equal(elf.libraries[1], "libz.so.1");
    assert_null(elf.libraries[2]);
    assert_string_equal(elf.glibc_version, "2.17");
}

TEST(any_cut_is_noticed)
{
    exported_file made = make_exported();
    while (--made.size_bytes > 0) {
        size_t start;
        luc_error err;
        assert_false(read_guarded(&made, &start, &err));
        assert_int_equal(err.code, LUC_ERR_CORRUPT);
        assert_int_equal(start, made.size_bytes > PROGRAM_BYTES ? PROGRAM_BYTES : made.size_bytes);
    }
}

TEST(any_changed_byte_of_the_game_is_noticed_and_none_of_the_program_does_harm)
{
    exported_file made = make_exported();
    for (size_t offset = 0; offset < made.size_bytes; offset++) {
        for (unsigned change = 1; change <= UINT8_MAX; change += 127) {
            size_t start;
            made.bytes[offset] ^= (uint8_t)change;
            assert_int_equal(read_guarded(&made, &start, NULL), offset < PROGRAM_BYTES);
            assert_int_equal(start, PROGRAM_BYTES);
            made.bytes[offset] ^= (uint8_t)change;
        }
    }
}

TEST(a_newer_format_is_not_called_damage)
{
    exported_file made = make_exported();
    uint8_t *crc = made.bytes + made.size_bytes - 12;
    luc_write_u32le(crc - 4, LUC_BUNDLE_VERSION + 1);
    luc_write_u32le(
        crc, luc_crc32(made.bytes + PROGRAM_BYTES, (uint32_t)(crc - made.bytes - PROGRAM_BYTES)));
    size_t start;
    luc_error err;
    assert_false(read_guarded(&made, &start, &err));
    assert_int_equal(err.code, LUC_ERR_UNSUPPORTED);
    assert_contains(err.message, "has format 2");
}

static bool mount_sample(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_exported exported = {.is_mounted = false};
    luc_files *files = luc_files_create(ctx, err);
    const bool is_mounted =
        files && luc_exported_mount(&exported, files, test_source_path(SAMPLE).text, "shown", err);
    if (is_mounted) {
        assert_string_equal(exported.label.id, "sample");
        assert_string_equal(exported.label.script, "sample.bas");
        assert_string_equal(luc_files_origin(files, "text/greeting.txt"), "shown");
    }
    luc_files_destroy(files);
    return is_mounted;
}

TEST(the_sample_mounts_or_runs_out_of_memory)
{
    test_each_allocation_failing(NULL, mount_sample, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foreign_program_tells_what_it_needs),
        cmocka_unit_test(any_cut_is_noticed),
        cmocka_unit_test(any_changed_byte_of_the_game_is_noticed_and_none_of_the_program_does_harm),
        cmocka_unit_test(a_newer_format_is_not_called_damage),
        cmocka_unit_test(the_sample_mounts_or_runs_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
