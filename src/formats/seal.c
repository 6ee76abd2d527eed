#include "formats/seal.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/bytes.h"
#include "base/context.h"
#include "formats/checksum.h"

enum {
    MAGIC_BYTES = 8,
    VERSION_AT = 8,
    SIZE_AT = 12,
    HEADER_BYTES = 16,
    CHECKSUM_BYTES = 4,
    VERSION = 1,
    MEBIBYTE = 1 << 20,
    GREATEST_RATIO = 1032 /* Of deflate. */
};

static const struct {
    const char *magic, *noun;
    size_t limit_mebibytes;
} kinds[] = {
    [LUC_SEAL_SAVE] = {"LUCSAVE\n", "save", 16},
    [LUC_SEAL_SNAPSHOT] = {"LUCSNAP\n", "snapshot", 256},
};

size_t luc_seal_limit_bytes(luc_seal_kind kind)
{
    return kinds[kind].limit_mebibytes * MEBIBYTE;
}

static void *allocate(void *ctx, uInt count, uInt item_bytes)
{
    return luc_alloc(ctx, count, item_bytes, NULL);
}

static void release(void *ctx, void *block)
{
    luc_free(ctx, block);
}

bool luc_seal(luc_context *ctx, luc_seal_kind kind, luc_stashed contents, luc_stashed *sealed,
              luc_error *err)
{
    if (contents.size_bytes > luc_seal_limit_bytes(kind))
        return luc_error_set(err, LUC_ERR_LIMIT, "it takes %zu bytes, and a %s holds up to %zu MiB",
                             contents.size_bytes, kinds[kind].noun, kinds[kind].limit_mebibytes);
    z_stream stream = {.zalloc = allocate, .zfree = release, .opaque = ctx};
    if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK)
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory");
    const size_t room_bytes = deflateBound(&stream, (uLong)contents.size_bytes);
    uint8_t *bytes = luc_alloc(ctx, HEADER_BYTES + room_bytes + CHECKSUM_BYTES, 1, err);
    if (bytes) {
        stream.next_in = contents.bytes;
        stream.avail_in = (uInt)contents.size_bytes;
        stream.next_out = bytes + HEADER_BYTES;
        stream.avail_out = (uInt)room_bytes;
        deflate(&stream, Z_FINISH); /* With that much room, it cannot fail. */

        const size_t checked_bytes = HEADER_BYTES + stream.total_out;
        memcpy(bytes, kinds[kind].magic, MAGIC_BYTES);
        luc_write_u32le(bytes + VERSION_AT, VERSION);
        luc_write_u32le(bytes + SIZE_AT, (uint32_t)contents.size_bytes);
        luc_write_u32le(bytes + checked_bytes, luc_crc32(bytes, (uint32_t)checked_bytes));
        *sealed = (luc_stashed){bytes, checked_bytes + CHECKSUM_BYTES};
    }
    deflateEnd(&stream);
    return bytes != NULL;
}

static bool report_damage(const char *cause, luc_error *err)
{
    return luc_error_set(err, LUC_ERR_CORRUPT, "it is damaged: %s", cause);
}

static bool check_magic(luc_seal_kind kind, const uint8_t *bytes, luc_error *err)
{
    const luc_seal_kind other = kind == LUC_SEAL_SAVE ? LUC_SEAL_SNAPSHOT : LUC_SEAL_SAVE;
    if (memcmp(bytes, kinds[other].magic, MAGIC_BYTES) == 0)
        return luc_error_set(err, LUC_ERR_CORRUPT, "it is a %s, not a %s", kinds[other].noun,
                             kinds[kind].noun);
    return memcmp(bytes, kinds[kind].magic, MAGIC_BYTES) == 0 ||
           luc_error_set(err, LUC_ERR_CORRUPT, "it is damaged, or is not a %s", kinds[kind].noun);
}

/* The checksum comes before the version, so that damage is never taken for a newer Lucero's work.
 */
static bool check(luc_seal_kind kind, luc_stashed sealed, luc_error *err)
{
    if (sealed.size_bytes >= MAGIC_BYTES && !check_magic(kind, sealed.bytes, err))
        return false;
    if (sealed.size_bytes < HEADER_BYTES + CHECKSUM_BYTES)
        return report_damage(sealed.size_bytes ? "it is cut short" : "it is empty", err);
    const size_t checked_bytes = sealed.size_bytes - CHECKSUM_BYTES;
    if (luc_read_u32le(sealed.bytes + checked_bytes) !=
        luc_crc32(sealed.bytes, (uint32_t)checked_bytes))
        return report_damage("its checksum does not match", err);

    const uint32_t version = luc_read_u32le(sealed.bytes + VERSION_AT);
    if (version > VERSION) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "it is a %s of version %lu, and Lucero %s reads version %d", kinds[kind].noun,
                      (unsigned long)version, luc_version(), VERSION);
        return luc_error_suggest(err, "install a newer Lucero");
    }
    const size_t size_bytes = luc_read_u32le(sealed.bytes + SIZE_AT);
    return (version > 0 && size_bytes <= luc_seal_limit_bytes(kind) &&
            size_bytes / GREATEST_RATIO <= checked_bytes) ||
           report_damage("its header makes no sense", err);
}

bool luc_unseal(luc_context *ctx, luc_seal_kind kind, luc_stashed sealed, luc_stashed *contents,
                luc_error *err)
{
    if (!check(kind, sealed, err))
        return false;
    if (!contents)
        return true;
    const size_t size_bytes = luc_read_u32le(sealed.bytes + SIZE_AT);
    uint8_t *bytes = luc_alloc(ctx, size_bytes + 1, 1, err);
    if (!bytes)
        return false;
    z_stream stream = {
        .next_in = sealed.bytes + HEADER_BYTES,
        .avail_in = (uInt)(sealed.size_bytes - HEADER_BYTES - CHECKSUM_BYTES),
        .next_out = bytes,
        .avail_out = (uInt)size_bytes,
        .zalloc = allocate,
        .zfree = release,
        .opaque = ctx,
    };
    const int status = inflateInit(&stream) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (status == Z_STREAM_END && stream.avail_in == 0 && stream.avail_out == 0) {
        *contents = (luc_stashed){bytes, size_bytes};
        return true;
    }
    luc_free(ctx, bytes);
    return status == Z_MEM_ERROR ? luc_error_set(err, LUC_ERR_MEMORY, "out of memory")
                                 : report_damage("it does not unpack to its stated size", err);
}
