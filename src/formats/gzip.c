#include "formats/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

bool luc_gzip_expand(FILE *output, const luc_file *file, luc_error *err)
{
    const int gzip_header = 16;
    z_stream stream = {.next_in = file->bytes, .avail_in = (uInt)file->size_bytes};
    int status = inflateInit2(&stream, MAX_WBITS + gzip_header);
    while (status == Z_OK) {
        uint8_t piece[4096];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        fwrite(piece, 1, sizeof piece - stream.avail_out, output);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END ||
           luc_error_set(err, status == Z_MEM_ERROR ? LUC_ERR_MEMORY : LUC_ERR_CORRUPT,
                         "cannot expand the text: %s", zError(status));
}
