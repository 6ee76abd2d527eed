#include "vfs/stream.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/context.h"
#include "base/numbers.h"
#include "vfs/file.h"
#include "vfs/files.h"

/* The most that the kernel maps for one touch. */
#define LARGEST_PAGE_BYTES ((uintptr_t)2 << 20)

bool luc_stream_open_on_disk(const char *path, luc_stream *stream, luc_error *err)
{
    *stream = (luc_stream){.descriptor = luc_disk_open(path, err)};
    if (stream->descriptor < 0)
        return false;
    stream->is_on_disk = luc_disk_measure(stream->descriptor, path, &stream->size_bytes, err);
    if (!stream->is_on_disk)
        close(stream->descriptor);
    return stream->is_on_disk;
}

bool luc_stream_open(luc_context *ctx, const char *path, luc_stream *stream, luc_error *err)
{
    if (!ctx->files.open)
        return luc_stream_open_on_disk(path, stream, err);
    *stream = (luc_stream){0};
    luc_files *files = luc_files_behind(&ctx->files);
    const bool is_open = files ? luc_files_open_stream(files, path, stream, err)
                               : luc_file_open(ctx, path, &stream->file, err);
    if (!stream->is_on_disk)
        stream->size_bytes = stream->file.size_bytes;
    return is_open;
}

void luc_stream_close(luc_context *ctx, luc_stream *stream)
{
    if (stream->is_on_disk)
        close(stream->descriptor);
    luc_file_close(ctx, &stream->file);
    *stream = (luc_stream){0};
}

static size_t read_disk(int descriptor, uint8_t *bytes, uint64_t offset, size_t size_bytes)
{
    size_t done = 0;
    while (done < size_bytes) {
        const ssize_t got =
            pread(descriptor, bytes + done, size_bytes - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    return done;
}

/* Otherwise all that has been played would count as the game's memory. */
static void forget_pages_round(const luc_stream *stream, size_t offset, size_t size_bytes)
{
    const uintptr_t start = (uintptr_t)stream->mapped;
    const size_t before = (start + offset) % LARGEST_PAGE_BYTES;
    const size_t after = -(start + offset + size_bytes) % LARGEST_PAGE_BYTES;
    const size_t to_whole_page = -start % (uintptr_t)sysconf(_SC_PAGESIZE);
    const size_t first = offset > before ? offset - before : to_whole_page;
    const size_t end = luc_min_size(offset + size_bytes + after, stream->file.size_bytes);
    if (first < end)
        madvise(stream->mapped + first, end - first, MADV_DONTNEED);
}

size_t luc_stream_read(const luc_stream *stream, void *bytes, uint64_t offset, size_t size_bytes)
{
    if (offset >= stream->size_bytes)
        return 0;
    if (size_bytes > stream->size_bytes - offset)
        size_bytes = (size_t)(stream->size_bytes - offset);
    if (stream->is_on_disk)
        return read_disk(stream->descriptor, bytes, offset, size_bytes);
    memcpy(bytes, stream->file.bytes + offset, size_bytes);
    if (stream->mapped)
        forget_pages_round(stream, (size_t)offset, size_bytes);
    return size_bytes;
}

luc_cursor luc_cursor_over(const luc_file *file)
{
    return (luc_cursor){.stream = {.size_bytes = file->size_bytes, .file = *file}};
}

static size_t read_through_buffer(luc_cursor *cursor, void *bytes, size_t size_bytes)
{
    if (cursor->offset - cursor->held_offset >= cursor->held_bytes) {
        cursor->held_offset = cursor->offset;
        cursor->held_bytes =
            luc_stream_read(&cursor->stream, cursor->buffer, cursor->offset, cursor->buffer_bytes);
    }
    const size_t skipped = (size_t)(cursor->offset - cursor->held_offset);
    size_bytes = luc_min_size(size_bytes, cursor->held_bytes - skipped);
    memcpy(bytes, cursor->buffer + skipped, size_bytes);
    return size_bytes;
}

size_t luc_cursor_read(luc_cursor *cursor, void *bytes, size_t size_bytes)
{
    const size_t got = cursor->buffer
                           ? read_through_buffer(cursor, bytes, size_bytes)
                           : luc_stream_read(&cursor->stream, bytes, cursor->offset, size_bytes);
    cursor->offset += got;
    return got;
}

int luc_cursor_seek(luc_cursor *cursor, int64_t offset, int whence)
{
    if (whence != SEEK_SET)
        offset += (int64_t)(whence == SEEK_END ? cursor->stream.size_bytes : cursor->offset);
    if (offset < 0)
        return -1;
    cursor->offset = (uint64_t)luc_min64(offset, (int64_t)cursor->stream.size_bytes);
    return 0;
}
