/* A save survives whatever befalls its writing. The linker sends the calls that change the disk
 * here, where each can be made to fail, and where they are noted for a model of a power cut. */
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "engine/saves/sealed_file.h"
#include "formats/checksum.h"
#include "support/disk.h"

#define CURRENT "1.save"
#define PREVIOUS "1.save.previous"
#define DAMAGE "LUCSAVE\nand then nothing that makes sense"
#define NONE "(none)"
#define DAMAGED "(damaged)"

typedef struct content {
    uint8_t bytes[64];
    size_t size_bytes;
} content;

typedef enum deed_kind {
    CREATE,
    SYNC_FILE,
    SYNC_FOLDER,
    RENAME,
    UNLINK
} deed_kind;

typedef struct deed {
    deed_kind kind;
    char name[32], new_name[32];
} deed;

static struct disk {
    bool is_watched;
    /* Each byte is a step, and so is each other call. They count from 1. */
    size_t steps, fail_at;
    bool keeps_failing;
    int draft; /* Its descriptor. */
    content written;
    deed deeds[16];
    size_t deed_count;
} disk;

static luc_context *ctx;
static test_log heard;
static test_path folder, path;

static bool fails(int cause)
{
    if (!disk.is_watched)
        return false;
    disk.steps++;
    const bool has_failed = disk.fail_at && (disk.keeps_failing ? disk.steps >= disk.fail_at
                                                                : disk.steps == disk.fail_at);
    if (has_failed)
        errno = cause;
    return has_failed;
}

static int note(int result, deed_kind kind, const char *name, const char *new_name)
{
    if (!disk.is_watched || result != 0)
        return result;
    assert_true(disk.deed_count < LUC_COUNT_OF(disk.deeds));
    deed *done = &disk.deeds[disk.deed_count++];
    done->kind = kind;
    snprintf(done->name, sizeof done->name, "%s", strrchr(name, '/') + 1);
    snprintf(done->new_name, sizeof done->new_name, "%s", strrchr(new_name, '/') + 1);
    return result;
}

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's names. */
ssize_t __real_write(int descriptor, const void *bytes, size_t size_bytes);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size_bytes);
int __real_close(int descriptor), __wrap_close(int descriptor), __wrap_fsync(int descriptor);
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);
int __real_unlink(const char *name), __wrap_unlink(const char *name);

/* Every write is a short one. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size_bytes)
{
    if (!disk.is_watched)
        return __real_write(descriptor, bytes, size_bytes);
    if (disk.draft != descriptor) {
        char link[64], name[PATH_MAX] = "";
        snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
        assert_true(readlink(link, name, sizeof name - 1) > 0);
        note(0, CREATE, name, "/");
        disk.draft = descriptor;
    }
    if (fails(ENOSPC))
        return -1;
    assert_true(disk.written.size_bytes < sizeof disk.written.bytes);
    disk.written.bytes[disk.written.size_bytes++] = *(const uint8_t *)bytes;
    return __real_write(descriptor, bytes, 1);
}

int __wrap_fsync(int descriptor)
{
    return fails(EIO) ? -1 : note(0, descriptor == disk.draft ? SYNC_FILE : SYNC_FOLDER, "/", "/");
}

int __wrap_close(int descriptor)
{
    const int result = __real_close(descriptor);
    if (descriptor != disk.draft)
        return result;
    disk.draft = -1;
    return fails(EDQUOT) ? -1 : result;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails(EIO) ? -1 : note(__real_rename(from, to), RENAME, from, to);
}

int __wrap_unlink(const char *name)
{
    return fails(EIO) ? -1 : note(__real_unlink(name), UNLINK, name, "/");
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

/* A folder, as the model has it. */
typedef struct listing {
    struct entry {
        char name[32];
        const content *file;
    } entries[16];
    size_t count;
} listing;

static const content *find(const listing *files, const char *name)
{
    for (size_t index = 0; index < files->count; index++) {
        if (strcmp(files->entries[index].name, name) == 0)
            return files->entries[index].file;
    }
    return NULL;
}

/* With NULL, the name goes. */
static void put(listing *files, const char *name, const content *file)
{
    size_t index = 0;
    while (index < files->count && strcmp(files->entries[index].name, name) != 0)
        index++;
    files->count += index == files->count;
    snprintf(files->entries[index].name, sizeof files->entries[index].name, "%s", name);
    files->entries[index].file = file;
}

static void lay_out(const listing *files)
{
    DIR *stream = opendir(folder.text);
    assert_non_null(stream);
    for (const struct dirent *entry; (entry = readdir(stream));)
        unlinkat(dirfd(stream), entry->d_name, 0);
    closedir(stream);
    for (const struct entry *entry = files->entries; entry < files->entries + files->count;
         entry++) {
        char name[64];
        snprintf(name, sizeof name, "saves/%.32s", entry->name);
        if (entry->file)
            test_write_bytes(name, entry->file->bytes, entry->file->size_bytes);
    }
}

static luc_stashed stashed(const char *text)
{
    static uint8_t bytes[32];
    return (luc_stashed){memcpy(bytes, text, strlen(text) + 1), strlen(text) + 1};
}

static content content_of(const char *text)
{
    content file = {DAMAGE, strlen(DAMAGE)};
    if (strcmp(text, DAMAGED) == 0)
        return file;
    luc_stashed sealed;
    assert_true(luc_seal(ctx, LUC_SEAL_SAVE, stashed(text), &sealed, NULL));
    memcpy(file.bytes, sealed.bytes, file.size_bytes = sealed.size_bytes);
    luc_free(ctx, sealed.bytes);
    return file;
}

static luc_error fault;

/* It lasts until the next call. */
static const char *load(void)
{
    static char text[32];
    luc_stashed contents;
    if (!luc_kept_file_read(ctx, LUC_SEAL_SAVE, path.text, &contents, &fault))
        return fault.code == LUC_ERR_NOT_FOUND ? NONE : DAMAGED;
    snprintf(text, sizeof text, "%s", (const char *)contents.bytes);
    luc_free(ctx, contents.bytes);
    return text;
}

static size_t count_damaged_files(void)
{
    size_t count = 0;
    DIR *stream = opendir(folder.text);
    assert_non_null(stream);
    for (const struct dirent *entry; (entry = readdir(stream));) {
        struct stat status;
        count += fstatat(dirfd(stream), entry->d_name, &status, 0) == 0 &&
                 S_ISREG(status.st_mode) && status.st_size == strlen(DAMAGE);
    }
    closedir(stream);
    return count;
}

/* What the two files hold, and what loads. */
typedef struct story {
    const char *current, *previous, *old;
} story;

static const story stories[] = {
    {NULL, NULL, NONE},          {"old", NULL, "old"},    {"old", "older", "old"},
    {NULL, "old", "old"},        {DAMAGED, "old", "old"}, {"old", DAMAGED, "old"},
    {DAMAGED, DAMAGED, DAMAGED},
};

static listing begin(const story *told)
{
    static content current, previous;
    listing files = {.count = 0};
    if (told->current) {
        current = content_of(told->current);
        put(&files, CURRENT, &current);
    }
    if (told->previous) {
        previous = content_of(told->previous);
        put(&files, PREVIOUS, &previous);
    }
    lay_out(&files);
    return files;
}

/* With NONE, it deletes. */
static bool change(const char *text, size_t fail_at, bool keeps_failing, luc_error *err)
{
    heard = (test_log){.count = 0};
    disk = (struct disk){true, 0, fail_at, keeps_failing, -1};
    const bool is_done =
        strcmp(text, NONE) == 0
            ? luc_kept_file_remove(ctx, LUC_SEAL_SAVE, path.text, err)
            : luc_kept_file_write(ctx, LUC_SEAL_SAVE, path.text, stashed(text), err);
    disk.is_watched = false;
    return is_done;
}

static void expect_old_or_new(const story *told, const char *new_text, bool is_promised,
                              size_t damaged_count)
{
    const char *text = load();
    const bool is_old = strcmp(text, told->old) == 0 ||
                        (strcmp(told->old, DAMAGED) == 0 && strcmp(text, NONE) == 0);
    if (strcmp(text, new_text) != 0 && (is_promised || !is_old))
        fail_msg("story %d, to %s: %s loads", (int)(told - stories), new_text, text);
    assert_int_equal(count_damaged_files(), damaged_count);
}

/* A failure that lasts is also a kill, since nothing more reaches the disk. */
static void fail_each_step(const story *told, const char *new_text, bool keeps_failing)
{
    bool has_failed_one = true;
    for (size_t fail_at = 1; has_failed_one; fail_at++) {
        begin(told);
        const size_t damaged_count = count_damaged_files();
        luc_error err = {.code = LUC_OK};
        const bool is_done = change(new_text, fail_at, keeps_failing, &err);
        has_failed_one = disk.steps >= fail_at;
        assert_true(is_done || (has_failed_one && err.code == LUC_ERR_IO));
        if (!is_done)
            assert_contains(err.message, CURRENT);
        expect_old_or_new(told, new_text, is_done, damaged_count);

        assert_true(change("later", 0, false, NULL));
        expect_old_or_new(told, "later", true, damaged_count);
    }
}

TEST(any_step_may_fail)
{
    for (const story *told = stories; told < stories + LUC_COUNT_OF(stories); told++) {
        for (int lasts = 0; lasts < 2; lasts++) {
            fail_each_step(told, "new", lasts);
            fail_each_step(told, NONE, lasts);
        }
    }
}

/* The folder after the first `count` deeds, of which only those with a bit in `kept` reached the
 * disk. */
static listing replay(listing files, const deed *deeds, size_t count, unsigned kept,
                      const content *draft)
{
    listing seen = files;
    for (size_t index = 0; index < count; index++) {
        const deed *done = &deeds[index];
        const content *moved = find(&seen, done->name);
        listing *const both[] = {&seen, &files};
        for (size_t side = 0; side < 1 + (kept >> index & 1); side++) {
            if (done->kind == RENAME)
                put(both[side], done->new_name, moved);
            if (done->kind == CREATE)
                put(both[side], done->name, draft);
            else if (done->kind >= RENAME && find(both[side], done->name) == moved)
                put(both[side], done->name, NULL);
        }
    }
    return files;
}

/* Any of the changes to a folder since its last sync may be lost, in any order. A file that has not
 * been synced may end anywhere, or have its size and only zeros. */
static size_t cut_power_everywhere(const story *told, const char *new_text)
{
    const listing before = begin(told);
    const size_t damaged_count = count_damaged_files();
    assert_true(change(new_text, 0, false, NULL));
    const struct disk trace = disk;
    const size_t whole_bytes = trace.written.size_bytes;

    size_t case_count = 0;
    unsigned certain = 0;
    bool is_draft_synced = false;
    for (size_t count = 1; count <= trace.deed_count; count++) {
        const deed_kind last = trace.deeds[count - 1].kind;
        is_draft_synced |= last == SYNC_FILE;
        certain |=
            last == SYNC_FOLDER ? (1U << count) - 1 : (last == SYNC_FILE ? 1U << (count - 1) : 0);
        for (unsigned kept = 0; kept < 1U << count; kept++) {
            const size_t cut_count = is_draft_synced || !whole_bytes ? 1 : whole_bytes + 2;
            for (size_t cut = 0; cut < cut_count && (kept & certain) == certain; cut++) {
                content draft = cut <= whole_bytes ? trace.written : (content){{0}, whole_bytes};
                draft.size_bytes -= cut <= whole_bytes ? cut : 0;
                const listing after = replay(before, trace.deeds, count, kept, &draft);
                lay_out(&after);
                expect_old_or_new(told, new_text, count == trace.deed_count, damaged_count);
                case_count++;
            }
        }
    }
    return case_count;
}

TEST(the_power_may_be_cut_at_any_moment)
{
    for (const story *told = stories; told < stories + LUC_COUNT_OF(stories); told++) {
        assert_true(cut_power_everywhere(told, "new") > 50);
        cut_power_everywhere(told, NONE);
    }
}

TEST(damage_anywhere_is_noticed)
{
    const content whole = content_of("old"), previous = content_of("older");
    for (size_t index = 0; index < whole.size_bytes * 9; index++) {
        content file = whole;
        if (index % 9 == 8)
            file.size_bytes = index / 9;
        else
            file.bytes[index / 9] ^= (uint8_t)(1 << index % 9);
        lay_out(&(listing){{{CURRENT, &file}, {PREVIOUS, &previous}}, 2});
        assert_string_equal(load(), "older");
        assert_int_equal(fault.code, LUC_ERR_CORRUPT);
        assert_contains(fault.message, CURRENT ": it is damaged");
    }
}

TEST(a_damaged_file_is_set_aside_and_the_previous_one_stays)
{
    begin(&(story){DAMAGED, "old"});
    assert_true(change("new", 0, false, NULL));
    assert_contains(heard.text, "it is kept as 1.save.damaged-1");
    assert_int_equal(unlink(path.text), 0);
    assert_string_equal(load(), "old");
}

static content with_header(size_t at, uint32_t number)
{
    content file = content_of("old");
    luc_write_u32le(file.bytes + at, number);
    const size_t checked_bytes = file.size_bytes - 4;
    luc_write_u32le(file.bytes + checked_bytes, luc_crc32(file.bytes, (uint32_t)checked_bytes));
    return file;
}

TEST(a_newer_version_is_refused_and_kept)
{
    const content newer = with_header(8, 2), previous = content_of("older");
    lay_out(&(listing){{{CURRENT, &newer}, {PREVIOUS, &previous}}, 2});
    luc_error err;
    assert_false(change("new", 0, false, &err));
    assert_contains(err.message, CURRENT ": it is a save of version 2");
    assert_false(change(NONE, 0, false, &err));
    load();
    assert_int_equal(fault.code, LUC_ERR_UNSUPPORTED);
    assert_string_equal(fault.message, err.message);
}

TEST(a_false_size_is_refused)
{
    static const uint32_t sizes[] = {0, 3, 5, 1 << 20, UINT32_MAX};
    for (size_t index = 0; index < LUC_COUNT_OF(sizes); index++) {
        const content file = with_header(12, sizes[index]);
        lay_out(&(listing){{{CURRENT, &file}}, 1});
        assert_string_equal(load(), DAMAGED);
    }
}

int main(void)
{
    ctx = luc_context_create(&(luc_context_desc){.logger = test_log_logger(&heard)}, NULL);
    disk.draft = -1;
    folder = test_scratch_path("saves");
    path = test_scratch_path("saves/" CURRENT);
    test_write_text("saves/" CURRENT, "");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_step_may_fail),
        cmocka_unit_test(the_power_may_be_cut_at_any_moment),
        cmocka_unit_test(damage_anywhere_is_noticed),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_the_previous_one_stays),
        cmocka_unit_test(a_newer_version_is_refused_and_kept),
        cmocka_unit_test(a_false_size_is_refused),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    luc_context_destroy(ctx);
    return failures;
}
