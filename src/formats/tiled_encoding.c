/* Base64, and the compression inside it. Data is expanded a piece at a time, so that a stated size
 * never decides how much is allocated. */
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "config.h"
#include "formats/base64.h"
#include "formats/tiled_reader.h"

#if LUC_HAVE_ZSTD
#include <zstd.h>
#endif

enum {
    PIECE_BYTES = 4096
};

typedef struct expansion {
    luc_tiled_reader *reader;
    const luc_node *node;
    luc_file input;
    luc_byte_sink *sink;
    void *user;
} expansion;

luc_file luc_tiled_decode_base64(luc_tiled_reader *reader, const luc_node *node)
{
    luc_buffer *buffer = &reader->buffer;
    char *room = luc_tiled_grow(reader, buffer->bytes, &buffer->capacity, strlen(node->text), 1);
    if (!room)
        return (luc_file){0};
    buffer->bytes = room;

    uint8_t *bytes = (uint8_t *)room;
    size_t size_bytes = 0;
    const char *stop = luc_base64_decode(bytes, &size_bytes, node->text);
    if (*stop)
        luc_tiled_fail(reader, node, LUC_ERR_CORRUPT, "character %td of the data is not base64",
                       stop - node->text + 1);
    return (luc_file){.bytes = bytes, .size_bytes = size_bytes};
}

static void fail_to_expand(const expansion *job, const char *cause)
{
    luc_tiled_fail(job->reader, job->node, LUC_ERR_CORRUPT, "the compressed data is damaged: %s",
                   cause ? cause : "it ends too early");
}

static void *allocate_for_zlib(void *ctx, unsigned count, unsigned item_bytes)
{
    return luc_alloc_zeroed(ctx, count, item_bytes, NULL);
}

static void free_for_zlib(void *ctx, void *block)
{
    luc_free(ctx, block);
}

static void expand_zlib(const expansion *job)
{
    z_stream stream = {
        .next_in = job->input.bytes,
        .avail_in = (unsigned)job->input.size_bytes,
        .zalloc = allocate_for_zlib,
        .zfree = free_for_zlib,
        .opaque = job->reader->ctx,
    };
    const int either_header = 32; /* zlib's or gzip's. */
    int status = inflateInit2(&stream, MAX_WBITS + either_header);
    while (status == Z_OK) {
        uint8_t piece[PIECE_BYTES];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        if ((status == Z_OK || status == Z_STREAM_END) &&
            !job->sink(job->user, piece, sizeof piece - stream.avail_out))
            status = Z_STREAM_END;
    }
    if (status == Z_MEM_ERROR)
        luc_tiled_fail(job->reader, job->node, LUC_ERR_MEMORY, "out of memory");
    else if (status != Z_STREAM_END)
        fail_to_expand(job, stream.msg);
    inflateEnd(&stream);
}

#if LUC_HAVE_ZSTD
static void expand_zstd(const expansion *job)
{
    ZSTD_DStream *stream = ZSTD_createDStream();
    if (!stream)
        luc_tiled_fail(job->reader, job->node, LUC_ERR_MEMORY, "out of memory");

    ZSTD_inBuffer input = {job->input.bytes, job->input.size_bytes, 0};
    for (size_t pending = 1; pending > 0 && !job->reader->failed;) {
        uint8_t piece[PIECE_BYTES];
        ZSTD_outBuffer output = {piece, sizeof piece, 0};
        pending = ZSTD_decompressStream(stream, &output, &input);
        if (ZSTD_isError(pending))
            fail_to_expand(job, ZSTD_getErrorName(pending));
        else if (pending > 0 && output.pos == 0 && input.pos == input.size)
            fail_to_expand(job, NULL);
        else if (!job->sink(job->user, piece, output.pos))
            break;
    }
    ZSTD_freeDStream(stream);
}
#else
static void expand_zstd(const expansion *job)
{
    luc_tiled_fail(job->reader, job->node, LUC_ERR_UNSUPPORTED,
                   "the layer is compressed with Zstandard, which needs libzstd-dev at build time");
    luc_tiled_suggest(job->reader, "install libzstd-dev and build Lucero again, or choose another "
                                   "Tile Layer Format in Tiled");
}
#endif

static void pass_through(const expansion *job)
{
    job->sink(job->user, job->input.bytes, job->input.size_bytes);
}

void luc_tiled_expand(luc_tiled_reader *reader, const luc_node *node, const luc_node *data,
                      luc_byte_sink *sink, void *user)
{
    static void (*const methods[])(const expansion *job) = {pass_through, expand_zlib, expand_zlib,
                                                            expand_zstd};
    const int32_t method = luc_node_choice(reader, data, "compression", "none, zlib, gzip, zstd");
    const expansion job = {reader, node, luc_tiled_decode_base64(reader, node), sink, user};
    if (!reader->failed)
        methods[method](&job);
}
