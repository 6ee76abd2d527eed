/* Making an archive, and saying beforehand what would stop that. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/context.h"
#include "vfs/file.h"
#include "vfs/files.h"
#include "vfs/pak_tools.h"
#include "vfs/problems.h"

/* Quake reads offsets as signed numbers. */
#define MAX_ARCHIVE_BYTES ((uint64_t)INT32_MAX)

typedef struct record {
    char name[LUC_PAK_FIELD_BYTES];
    uint8_t offset[4], size[4];
} record;
_Static_assert(sizeof(record) == LUC_PAK_ENTRY_BYTES, "a record is written as it is");

typedef struct packer {
    luc_folder *folder;
    luc_problems problems;
    const struct stat *old_archive; /* It may lie in the folder, and is not packed. May be NULL. */
    record *records;
    size_t count, capacity;
    uint64_t archive_bytes; /* As the files' sizes foretell it. */
} packer;

static bool check_name(const char *name, luc_error *err)
{
    const size_t name_bytes = strlen(name);
    if (name_bytes > LUC_PAK_MAX_NAME_BYTES) {
        luc_error_set(err, LUC_ERR_LIMIT, "%.600s: the name has %zu bytes, and a PAK holds only %d",
                      name, name_bytes, LUC_PAK_MAX_NAME_BYTES);
        return luc_error_suggest(err, "shorten it or its folders' names");
    }
    return luc_pak_check_entry(&(luc_pak_entry){.name = name}, err) ||
           luc_error_suggest(err, "rename it");
}

static void note_problem(void *user, const luc_error *problem)
{
    luc_problems_add(&((packer *)user)->problems, problem);
}

static bool measure(const packer *pack, const char *name, luc_disk_path *path, struct stat *status,
                    luc_error *err)
{
    const luc_lookup result = luc_folder_find(pack->folder, name, path, err);
    if (result == LUC_LOOKUP_ABSENT)
        luc_error_set(err, LUC_ERR_IO, "%s: the file went away while it was being packed", name);
    if (result != LUC_LOOKUP_FOUND)
        return false;
    if (stat(path->text, status) == 0)
        return true;
    luc_disk_fail(name, "open", err);
    return false;
}

static bool add_record(void *user, const char *name, luc_error *err)
{
    packer *pack = user;
    luc_disk_path path;
    struct stat status;
    if (!measure(pack, name, &path, &status, err))
        return false;
    if (pack->old_archive && status.st_dev == pack->old_archive->st_dev &&
        status.st_ino == pack->old_archive->st_ino)
        return true;

    luc_error problem;
    if (!check_name(name, &problem)) {
        note_problem(pack, &problem);
        return true;
    }
    record *records = luc_grow(pack->folder->ctx, pack->records, &pack->capacity, pack->count + 1,
                               sizeof *records, err);
    if (!records)
        return false;
    pack->records = records;
    record *added = memset(&records[pack->count++], 0, sizeof *added);
    memcpy(added->name, name, strlen(name) + 1);
    pack->archive_bytes += (uint64_t)status.st_size + sizeof *added;
    return true;
}

static int compare_records(const void *first, const void *second)
{
    return luc_name_compare(((const record *)first)->name, ((const record *)second)->name);
}

static bool check_size(uint64_t archive_bytes, luc_error *err)
{
    if (archive_bytes <= MAX_ARCHIVE_BYTES)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT, "the files take more than the 2 GiB that a PAK holds");
    return luc_error_suggest(err, "split them between pak0.pak and pak1.pak");
}

static bool settle_records(packer *pack, luc_error *err)
{
    if (pack->problems.count)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%zu name%s cannot be packed",
                             pack->problems.count, pack->problems.count == 1 ? "" : "s");
    if (pack->count > LUC_MAX_PAK_ENTRIES)
        return luc_error_set(err, LUC_ERR_LIMIT, "%zu files are over the limit of %d", pack->count,
                             LUC_MAX_PAK_ENTRIES);
    if (pack->count)
        qsort(pack->records, pack->count, sizeof *pack->records, compare_records);
    return check_size(pack->archive_bytes, err);
}

static bool choose_files(packer *pack, luc_error *err)
{
    const luc_folder_visitor visitor = {add_record, note_problem, pack, .is_deep = true};
    return luc_folder_walk(pack->folder, "", &visitor, err) && settle_records(pack, err);
}

/* Whether the writes succeeded is asked once, at the end. */
static bool copy_file(const packer *pack, record *entry, FILE *output, uint64_t *offset,
                      luc_error *err)
{
    luc_disk_path path;
    struct stat status;
    if (!measure(pack, entry->name, &path, &status, err))
        return false;
    FILE *input = fopen(path.text, "rbe");
    if (!input)
        return luc_disk_fail(entry->name, "open", err);

    uint8_t block[16 * 1024];
    uint64_t size_bytes = 0;
    for (size_t got; !ferror(output) && (got = fread(block, 1, sizeof block, input));)
        size_bytes += fwrite(block, 1, got, output);
    const bool was_read = !ferror(input) || luc_disk_fail(entry->name, "read", err);
    fclose(input);
    luc_write_u32le(entry->offset, (uint32_t)*offset);
    luc_write_u32le(entry->size, (uint32_t)size_bytes);
    *offset += size_bytes;
    return was_read;
}

static bool write_archive(const packer *pack, FILE *output, const char *path, luc_error *err)
{
    const off_t start = ftello(output);
    uint8_t header[LUC_PAK_HEADER_BYTES] = LUC_PAK_MAGIC;
    uint64_t offset = fwrite(header, 1, sizeof header, output);
    for (size_t index = 0; index < pack->count && !ferror(output); index++) {
        if (!copy_file(pack, &pack->records[index], output, &offset, err))
            return false;
    }
    const size_t directory_bytes = pack->count * sizeof *pack->records;
    if (directory_bytes)
        fwrite(pack->records, 1, directory_bytes, output);
    luc_write_u32le(header + 4, (uint32_t)offset);
    luc_write_u32le(header + 8, (uint32_t)directory_bytes);
    if (ferror(output) || fseeko(output, start, SEEK_SET) != 0 ||
        fwrite(header, sizeof header, 1, output) != 1 || fflush(output) != 0 ||
        fsync(fileno(output)) != 0)
        return luc_disk_fail(path, "write", err);
    return check_size(offset + directory_bytes, err);
}

/* A running game has the old archive mapped, so that file must not be written to. The draft's name
 * starts with a dot, so that one left by a crash is never packed. */
static bool replace_archive(const packer *pack, const char *path, luc_error *err)
{
    const char *slash = strrchr(path, '/');
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%.*s.lucero-pak-%ld", slash ? (int)(slash + 1 - path) : 0, path,
             (long)getpid());
    FILE *output = fopen(draft, "wbxe");
    if (!output)
        return luc_disk_fail(path, "write", err);
    const bool is_written = write_archive(pack, output, path, err);
    const bool is_closed = luc_output_close(output, path, is_written ? err : NULL);
    if (is_written && is_closed && (rename(draft, path) == 0 || luc_disk_fail(path, "write", err)))
        return true;
    unlink(draft);
    return false;
}

/* With its operands mixed up, the command would otherwise destroy a file of the game's. */
static bool may_replace(const char *path, const struct stat *status, luc_error *err)
{
    if (S_ISREG(status->st_mode) && (!status->st_size || luc_pak_recognize(path)))
        return true;
    luc_error_set(err, LUC_ERR_IO, "%s: it is there already, and is %s", path,
                  S_ISDIR(status->st_mode) ? "a folder" : "no archive");
    return luc_error_suggest(err, "the archive's name comes first, and then the folder's");
}

bool luc_pak_create(luc_context *ctx, const char *archive_path, const char *folder_path,
                    const luc_logger *report, luc_error *err)
{
    struct stat old_archive;
    const bool replaces = stat(archive_path, &old_archive) == 0;
    if (replaces && !may_replace(archive_path, &old_archive, err))
        return false;
    packer pack = {
        .folder = luc_folder_open(ctx, folder_path, err),
        .problems = {report},
        .old_archive = replaces ? &old_archive : NULL,
        .archive_bytes = LUC_PAK_HEADER_BYTES,
    };
    const bool created =
        pack.folder &&
        (choose_files(&pack, err) || luc_error_prefix(err, "%s: not written", archive_path)) &&
        replace_archive(&pack, archive_path, err);
    luc_free(ctx, pack.records);
    luc_folder_close(pack.folder);
    return created;
}

bool luc_pak_write(FILE *output, const char *path, luc_folder *folder, const char *const *names,
                   size_t count, const luc_logger *report, luc_error *err)
{
    packer pack = {.folder = folder, .problems = {report}, .archive_bytes = LUC_PAK_HEADER_BYTES};
    size_t added = 0;
    while (added < count && add_record(&pack, names[added], err))
        added++;
    const bool is_written =
        added == count && settle_records(&pack, err) && write_archive(&pack, output, path, err);
    luc_free(folder->ctx, pack.records);
    return is_written;
}

static bool check_file(void *user, const char *name, luc_error *err)
{
    if (!check_name(name, err))
        note_problem(user, err);
    return true;
}

size_t luc_files_check_names(luc_files *files, const luc_logger *report)
{
    packer pack = {.problems = {report}};
    const luc_folder_visitor visitor = {check_file, note_problem, &pack, .is_deep = true};
    for (size_t index = 0; index < files->count; index++) {
        luc_folder *folder = files->mounts[index].folder;
        luc_error problem;
        if (folder && !luc_folder_walk(folder, "", &visitor, &problem))
            note_problem(&pack, &problem);
    }
    return pack.problems.count;
}
