#include "formats/bundle.h"

#include <inttypes.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/checksum.h"
#include "formats/elf.h"
#include "vfs/mapping.h"

#define MAGIC "LUCGAME\n"

enum {
    MAGIC_BYTES = 8,
    /* Places in the trailer, which is the same in every version. */
    AT_SIZE = 0,
    AT_VERSION = 8,
    AT_CRC = 12,
    AT_MAGIC = 16,
    TRAILER_BYTES = 24,
    PIECE_BYTES = 1 << 20
};

static bool has_magic_at(const luc_file *file, uint64_t offset)
{
    return offset < file->size_bytes &&
           memcmp(file->bytes + offset, MAGIC,
                  luc_min_size(MAGIC_BYTES, file->size_bytes - (size_t)offset)) == 0;
}

static const uint8_t *trailer_of(const luc_file *file)
{
    const bool has_one = file->size_bytes >= MAGIC_BYTES + TRAILER_BYTES &&
                         has_magic_at(file, file->size_bytes - MAGIC_BYTES);
    return has_one ? file->bytes + file->size_bytes - TRAILER_BYTES : NULL;
}

/* The file's size, unless the trailer leads to the start of a game. */
static size_t start_by_trailer(const luc_file *file)
{
    const uint8_t *trailer = trailer_of(file);
    const uint64_t size_bytes = trailer ? luc_read_u64le(trailer + AT_SIZE) : 0;
    const bool fits = size_bytes >= MAGIC_BYTES + TRAILER_BYTES && size_bytes <= file->size_bytes &&
                      has_magic_at(file, file->size_bytes - size_bytes);
    return file->size_bytes - (fits ? (size_t)size_bytes : 0);
}

size_t luc_bundle_start(const luc_file *file)
{
    const size_t start = start_by_trailer(file);
    luc_elf program;
    if (start < file->size_bytes || !luc_elf_read(&program, file))
        return start;
    const bool is_damaged = has_magic_at(file, program.size_bytes) ||
                            (trailer_of(file) && program.size_bytes < file->size_bytes);
    return is_damaged ? (size_t)program.size_bytes : start;
}

bool luc_bundle_recognize(const char *path)
{
    luc_file file;
    const bool has_game =
        luc_file_map(&file, path, NULL) && luc_bundle_start(&file) < file.size_bytes;
    luc_file_unmap(&file);
    return has_game;
}

/* A big game must not come to be in memory for having been checked. */
static uint32_t checksum_of(const luc_file *file, size_t start, size_t end)
{
    uint32_t crc = 0;
    for (size_t piece_bytes; start < end; start += piece_bytes) {
        piece_bytes = luc_min_size(PIECE_BYTES, end - start);
        crc = luc_crc32_add(crc, file->bytes + start, (uint32_t)piece_bytes);
        luc_file_forget_pages(file);
    }
    return crc;
}

static bool fail_damaged(const char *how, luc_error *err)
{
    luc_error_set(err, LUC_ERR_CORRUPT, "the game in this file is %s", how);
    return luc_error_suggest(err, "download or copy the file again, or export the game again");
}

static bool take_text(char *text, size_t room_bytes, const luc_file *file, size_t *offset,
                      size_t end)
{
    const size_t most_bytes = luc_min_size(room_bytes, end - *offset);
    const size_t size_bytes = strnlen((const char *)file->bytes + *offset, most_bytes);
    if (size_bytes == most_bytes)
        return false;
    memcpy(text, file->bytes + *offset, size_bytes + 1);
    *offset += size_bytes + 1;
    return true;
}

bool luc_bundle_read(luc_bundle *bundle, const luc_file *file, luc_error *err)
{
    const uint8_t *trailer = trailer_of(file);
    if (!trailer)
        return fail_damaged("cut short, or its end is damaged", err);
    const size_t start = start_by_trailer(file), end = file->size_bytes - TRAILER_BYTES;
    if (start == file->size_bytes ||
        checksum_of(file, start, end + AT_CRC) != luc_read_u32le(trailer + AT_CRC))
        return fail_damaged("damaged", err);

    const uint32_t version = luc_read_u32le(trailer + AT_VERSION);
    if (version != LUC_BUNDLE_VERSION) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "the game in this file has format %" PRIu32 ", and Lucero %s reads only %d",
                      version, luc_version(), LUC_BUNDLE_VERSION);
        return luc_error_suggest(err, "use a newer Lucero");
    }
    luc_bundle_label *label = &bundle->label;
    size_t offset = start + MAGIC_BYTES;
    if (!take_text(label->id, sizeof label->id, file, &offset, end) ||
        !take_text(label->script, sizeof label->script, file, &offset, end))
        return fail_damaged("damaged", err);
    bundle->archive_offset = offset;
    bundle->archive_bytes = end - offset;
    return true;
}

bool luc_bundle_open(luc_bundle *bundle, const char *path, luc_error *err)
{
    luc_file file;
    const bool is_read = luc_file_map(&file, path, err) &&
                         (luc_bundle_read(bundle, &file, err) || luc_error_prefix(err, "%s", path));
    luc_file_unmap(&file);
    return is_read;
}

void luc_bundle_begin(FILE *output, const luc_bundle_label *label)
{
    fputs(MAGIC, output);
    fwrite(label->id, 1, strlen(label->id) + 1, output);
    fwrite(label->script, 1, strlen(label->script) + 1, output);
}

void luc_bundle_end(FILE *output, off_t start)
{
    uint8_t block[16 * 1024];
    uint64_t size_bytes = TRAILER_BYTES;
    uint32_t crc = 0;
    if (fseeko(output, start, SEEK_SET) != 0)
        return; /* It could not flush, and has noted that. */
    while (!feof(output) && !ferror(output)) {
        const size_t got = fread(block, 1, sizeof block, output);
        crc = luc_crc32_add(crc, block, (uint32_t)got);
        size_bytes += got;
    }
    uint8_t trailer[TRAILER_BYTES];
    luc_write_u32le(trailer + AT_SIZE, (uint32_t)size_bytes);
    luc_write_u32le(trailer + AT_SIZE + 4, (uint32_t)(size_bytes >> 32));
    luc_write_u32le(trailer + AT_VERSION, LUC_BUNDLE_VERSION);
    luc_write_u32le(trailer + AT_CRC, luc_crc32_add(crc, trailer, AT_CRC));
    memcpy(trailer + AT_MAGIC, MAGIC, MAGIC_BYTES);
    fwrite(trailer, 1, sizeof trailer, output);
}
