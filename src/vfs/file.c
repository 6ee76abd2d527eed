#include "vfs/file.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/context.h"
#include "vfs/letter_case.h"

bool luc_disk_fail(const char *path, const char *verb, luc_error *err)
{
    const int cause = errno;
    return luc_error_set(err, cause == ENOENT ? LUC_ERR_NOT_FOUND : LUC_ERR_IO, "%s: cannot %s: %s",
                         path, verb, strerror(cause));
}

bool luc_disk_measure(int descriptor, const char *path, uint64_t *size_bytes, luc_error *err)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return luc_disk_fail(path, "read", err);
    if (!S_ISREG(status.st_mode))
        return luc_error_set(err, LUC_ERR_IO, "%s: cannot read: it is %s", path,
                             S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
    *size_bytes = (uint64_t)status.st_size;
    return true;
}

bool luc_file_check_size(const char *path, uint64_t size_bytes, luc_error *err)
{
    return size_bytes <= (uint64_t)LUC_MAX_FILE_BYTES ||
           luc_error_set(err, LUC_ERR_LIMIT, "%s: the file is over the limit of %d MiB", path,
                         LUC_MAX_FILE_BYTES >> 20);
}

/* The file is copied, not mapped: an editor that saves over it must not crash the game. */
static bool read_whole(luc_context *ctx, int descriptor, const char *path, luc_file *file,
                       luc_error *err)
{
    uint64_t stored_bytes = 0;
    if (!luc_disk_measure(descriptor, path, &stored_bytes, err) ||
        !luc_file_check_size(path, stored_bytes, err))
        return false;

    const size_t size_bytes = (size_t)stored_bytes;
    uint8_t *bytes = luc_alloc(ctx, size_bytes, 1, err);
    if (!bytes)
        return luc_error_prefix(err, "%s", path);

    size_t done = 0;
    while (done < size_bytes) {
        const ssize_t got = read(descriptor, bytes + done, size_bytes - done);
        if (got == 0)
            break;
        if (got > 0) {
            done += (size_t)got;
        } else if (errno != EINTR) {
            luc_disk_fail(path, "read", err);
            luc_free(ctx, bytes);
            return false;
        }
    }
    *file = (luc_file){.bytes = bytes, .size_bytes = done, .token = bytes};
    return true;
}

int luc_disk_open(const char *path, luc_error *err)
{
    int descriptor = open(path, LUC_DISK_READ_FLAGS);
    if (descriptor < 0 && errno == ENOENT) {
        char respelt[PATH_MAX]; /* A longer path fails with another error. */
        snprintf(respelt, sizeof respelt, "%s", path);
        if (!luc_path_match_case(respelt, err)) {
            luc_error_prefix(err, "%s: cannot open", path);
            return -1;
        }
        descriptor = open(respelt, LUC_DISK_READ_FLAGS);
    }
    if (descriptor < 0)
        luc_disk_fail(path, "open", err);
    return descriptor;
}

bool luc_disk_read(luc_context *ctx, const char *path, luc_file *file, luc_error *err)
{
    const int descriptor = luc_disk_open(path, err);
    if (descriptor < 0)
        return false;
    const bool done = read_whole(ctx, descriptor, path, file, err);
    close(descriptor);
    return done;
}

static bool open_on_disk(void *user, const char *path, luc_file *file, luc_error *err)
{
    return luc_disk_read(user, path, file, err);
}

static void close_on_disk(void *user, const luc_file *file)
{
    luc_free(user, file->token);
}

luc_file_source luc_disk_source(luc_context *ctx)
{
    return (luc_file_source){.open = open_on_disk, .close = close_on_disk, .user = ctx};
}

bool luc_is_disk_source(const luc_file_source *source)
{
    return source->open == open_on_disk;
}

bool luc_file_open(luc_context *ctx, const char *path, luc_file *file, luc_error *err)
{
    *file = (luc_file){0};
    if (ctx->files.open) {
        /* A game's own source may count on an error to fill, or may fail without filling it. */
        luc_error reason;
        luc_error_set(&reason, LUC_ERR_NOT_FOUND, "%s: cannot open: no such file", path);
        const bool opened = ctx->files.open(ctx->files.user, path, file, &reason);
        if (!opened && err)
            *err = reason;
        return opened;
    }
    return luc_disk_read(ctx, path, file, err);
}

void luc_file_close(luc_context *ctx, luc_file *file)
{
    if (!ctx->files.open)
        luc_free(ctx, file->token);
    else if (ctx->files.close && (file->bytes || file->token))
        ctx->files.close(ctx->files.user, file);
    *file = (luc_file){0};
}

bool luc_disk_write(int descriptor, const void *bytes, size_t size_bytes)
{
    for (size_t done = 0; done < size_bytes;) {
        const ssize_t written = write(descriptor, (const char *)bytes + done, size_bytes - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            return false;
    }
    return true;
}

FILE *luc_output_open(const char *path, luc_error *err)
{
    FILE *output = fopen(path, "wbe");
    if (!output)
        luc_disk_fail(path, "write", err);
    return output;
}

bool luc_output_close(FILE *output, const char *path, luc_error *err)
{
    const bool write_failed = ferror(output);
    if (fclose(output) != 0 || write_failed)
        return luc_disk_fail(path, "write", err);
    return true;
}
