#include "vfs/pak.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/context.h"
#include "base/numbers.h"
#include "vfs/file.h"
#include "vfs/mapping.h"

enum {
    MAGIC_BYTES = 4
};

static bool suggest_another_copy(luc_error *err)
{
    return luc_error_suggest(err, "the archive is cut short or damaged; copy it or make it again");
}

static bool check_magic(const uint8_t *bytes, size_t size_bytes, luc_error *err)
{
    if (size_bytes < LUC_PAK_HEADER_BYTES) {
        luc_error_set(err, LUC_ERR_CORRUPT, "the file has %zu bytes, too few for a PAK archive",
                      size_bytes);
        return suggest_another_copy(err);
    }
    if (memcmp(bytes, LUC_PAK_MAGIC, MAGIC_BYTES) == 0)
        return true;
    if (memcmp(bytes, "PK\3\4", MAGIC_BYTES) == 0) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "this is a ZIP archive, not a Quake PAK archive");
        return luc_error_suggest(err, "unzip it, and use the folder or `lucero pak create`");
    }
    luc_error_set(err, LUC_ERR_CORRUPT, "this is no Quake PAK archive: it does not start with %s",
                  LUC_PAK_MAGIC);
    return luc_error_suggest(err, "`lucero pak create ARCHIVE DIR` makes one");
}

/* It subtracts, because offset + size could wrap. */
static bool lies_inside(uint32_t offset, uint32_t part_bytes, size_t whole_bytes)
{
    return offset <= whole_bytes && part_bytes <= whole_bytes - offset;
}

static bool check_directory(uint32_t offset, uint32_t directory_bytes, size_t size_bytes,
                            luc_error *err)
{
    if (directory_bytes % LUC_PAK_ENTRY_BYTES)
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "the directory's size of %" PRIu32 " bytes is no multiple of %d",
                      directory_bytes, LUC_PAK_ENTRY_BYTES);
    else if (!lies_inside(offset, directory_bytes, size_bytes))
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "the directory ends at byte %" PRIu64 ", but the file has only %zu",
                      (uint64_t)offset + directory_bytes, size_bytes);
    else if (directory_bytes && offset < LUC_PAK_HEADER_BYTES)
        luc_error_set(err, LUC_ERR_CORRUPT, "the directory starts inside the header");
    else
        return true;
    return suggest_another_copy(err);
}

static bool check_count(uint32_t count, luc_error *err)
{
    return count <= LUC_MAX_PAK_ENTRIES ||
           luc_error_set(err, LUC_ERR_LIMIT, "it has %" PRIu32 " entries, over the limit of %d",
                         count, LUC_MAX_PAK_ENTRIES);
}

static bool clean_entry_name(char *clean, const char *stored, luc_error *err)
{
    if (!luc_name_clean(clean, stored, err))
        return false;
    if (!*clean || strchr("/\\", stored[strlen(stored) - 1]))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the name is not that of a file");
    for (; *stored; stored++) {
        if ((uint8_t)*stored < ' ' || *stored == '\x7f')
            return luc_error_set(err, LUC_ERR_ARGUMENT, "the name has a control character");
    }
    return true;
}

bool luc_pak_check_entry(const luc_pak_entry *entry, luc_error *err)
{
    char clean[LUC_PAK_FIELD_BYTES + 1];
    return entry->is_safe || clean_entry_name(clean, entry->name, err) ||
           luc_error_prefix(err, "entry \"%s\" is refused", entry->name);
}

/* A name may fill its field, and what follows a terminator is often rubbish. */
static size_t stored_name_bytes(const uint8_t *record)
{
    return strnlen((const char *)record, LUC_PAK_FIELD_BYTES);
}

static bool allocate(luc_pak *pak, const uint8_t *directory, luc_error *err)
{
    size_t names_bytes = 0;
    for (size_t number = 0; number < pak->count; number++)
        names_bytes += stored_name_bytes(directory + number * LUC_PAK_ENTRY_BYTES) + 1;
    pak->names = luc_alloc_zeroed(pak->ctx, names_bytes, 1, err);
    if (pak->names)
        pak->entries = luc_alloc_zeroed(pak->ctx, pak->count, sizeof *pak->entries, err);
    return pak->entries && luc_name_index_create(pak->ctx, &pak->index, pak->count, err);
}

static bool read_directory(luc_pak *pak, const uint8_t *record, luc_error *err)
{
    const luc_file *archive = &pak->whole;
    uint64_t total_bytes = 0;
    char *name = pak->names;
    for (uint32_t number = 0; number < pak->count; number++, record += LUC_PAK_ENTRY_BYTES) {
        const size_t name_bytes = stored_name_bytes(record);
        memcpy(name, record, name_bytes);
        const uint32_t offset = luc_read_u32le(record + LUC_PAK_FIELD_BYTES);
        const uint32_t size_bytes = luc_read_u32le(record + LUC_PAK_FIELD_BYTES + 4);
        if (!lies_inside(offset, size_bytes, archive->size_bytes)) {
            luc_error_set(err, LUC_ERR_CORRUPT,
                          "entry \"%s\" ends at byte %" PRIu64 ", but the file has only %zu", name,
                          (uint64_t)offset + size_bytes, archive->size_bytes);
            return suggest_another_copy(err);
        }

        /* Entries may share bytes, so a small archive could otherwise fill a disk. */
        total_bytes += size_bytes;
        if (total_bytes > UINT32_MAX)
            return luc_error_set(err, LUC_ERR_LIMIT,
                                 "its entries add up to over the limit of 4 GiB");

        luc_pak_entry *entry = &pak->entries[number];
        *entry = (luc_pak_entry){name, archive->bytes + offset, size_bytes};
        char clean[LUC_PAK_FIELD_BYTES + 1];
        entry->is_safe = clean_entry_name(clean, name, NULL);
        if (entry->is_safe) {
            memcpy(name, clean, strlen(clean) + 1);
            entry->is_hidden = luc_name_index_add(&pak->index, name, number) != number;
        }
        name += name_bytes + 1;
    }
    return true;
}

luc_pak *luc_pak_read(luc_context *ctx, const uint8_t *bytes, size_t size_bytes, luc_error *err)
{
    if (!check_magic(bytes, size_bytes, err))
        return NULL;
    const uint32_t offset = luc_read_u32le(bytes + MAGIC_BYTES);
    const uint32_t directory_bytes = luc_read_u32le(bytes + MAGIC_BYTES + 4);
    if (!check_directory(offset, directory_bytes, size_bytes, err) ||
        !check_count(directory_bytes / LUC_PAK_ENTRY_BYTES, err))
        return NULL;

    luc_pak *pak = luc_alloc_zeroed(ctx, 1, sizeof *pak, err);
    if (!pak)
        return NULL;
    *pak = (luc_pak){.ctx = ctx, .count = directory_bytes / LUC_PAK_ENTRY_BYTES};
    pak->whole = (luc_file){.bytes = bytes, .size_bytes = size_bytes};
    if (allocate(pak, bytes + offset, err) && read_directory(pak, bytes + offset, err))
        return pak;
    luc_pak_close(pak);
    return NULL;
}

luc_pak *luc_pak_open_part(luc_context *ctx, const char *path, size_t offset, size_t most_bytes,
                           luc_error *err)
{
    luc_file file;
    if (!luc_file_map(&file, path, err))
        return NULL;
    offset = luc_min_size(offset, file.size_bytes);
    luc_pak *pak = luc_pak_read(ctx, file.bytes + offset,
                                luc_min_size(most_bytes, file.size_bytes - offset), err);
    if (!pak) {
        luc_file_unmap(&file);
        luc_error_prefix(err, "%s", path);
        return NULL;
    }
    pak->mapping = file;
    return pak;
}

luc_pak *luc_pak_open(luc_context *ctx, const char *path, luc_error *err)
{
    return luc_pak_open_part(ctx, path, 0, SIZE_MAX, err);
}

luc_pak *luc_pak_copy(luc_context *ctx, const char *path, luc_error *err)
{
    luc_file file;
    if (!luc_disk_read(ctx, path, &file, err))
        return NULL;
    luc_pak *pak = luc_pak_read(ctx, file.bytes, file.size_bytes, err);
    if (!pak) {
        luc_free(ctx, file.token);
        luc_error_prefix(err, "%s", path);
        return NULL;
    }
    pak->copy = file.token;
    return pak;
}

void luc_pak_close(luc_pak *pak)
{
    if (!pak)
        return;
    luc_file_unmap(&pak->mapping);
    luc_free(pak->ctx, pak->copy);
    luc_name_index_free(pak->ctx, &pak->index);
    luc_free(pak->ctx, pak->entries);
    luc_free(pak->ctx, pak->names);
    luc_free(pak->ctx, pak);
}

bool luc_pak_recognize(const char *path)
{
    if (luc_name_ends_with(path, ".pak"))
        return true;
    const int descriptor = open(path, LUC_DISK_READ_FLAGS);
    if (descriptor < 0)
        return false;
    char magic[MAGIC_BYTES];
    const bool has_magic = pread(descriptor, magic, sizeof magic, 0) == MAGIC_BYTES &&
                           memcmp(magic, LUC_PAK_MAGIC, MAGIC_BYTES) == 0;
    close(descriptor);
    return has_magic;
}

const luc_pak_entry *luc_pak_find(const luc_pak *pak, const char *name, uint64_t *steps)
{
    uint32_t number = 0;
    return luc_name_index_find(&pak->index, name, &number, steps) ? &pak->entries[number] : NULL;
}
