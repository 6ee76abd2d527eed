/* libvorbis believes the sizes of a stream's codebooks, which a few bytes can make gigabytes, and
 * does not survive a failed allocation. So they are measured before it sees them. */
#ifndef LUC_FORMATS_VORBIS_SETUP_H
#define LUC_FORMATS_VORBIS_SETUP_H

#include "vfs/stream.h"

/* Checks the Vorbis stream whose first page is at `offset`. */
bool luc_vorbis_check_setup(luc_context *ctx, const luc_stream *stream, uint64_t offset,
                            uint32_t serial, luc_error *err);

#endif
