/* libtheora's decoder. Debian's build of it brings in cairo and X11, so it is loaded only for a
 * game that has a video. */
#ifndef LUC_FORMATS_VIDEO_THEORA_H
#define LUC_FORMATS_VIDEO_THEORA_H

#include "formats/video/footage.h"

typedef struct luc_theora luc_theora;

typedef struct luc_plane {
    const uint8_t *samples;
    ptrdiff_t stride_bytes;
} luc_plane;

typedef struct luc_planes {
    luc_plane luma, blue, red;
} luc_planes;

/* Reads the three headers, which are the next packets. They must agree with `facts`. */
luc_theora *luc_theora_create(luc_packets *packets, const luc_picture_facts *facts, luc_error *err);
/* Accepts NULL. */
void luc_theora_destroy(luc_theora *theora);

/* Decodes a packet that is not empty. False if it is damaged. */
bool luc_theora_decode(luc_theora *theora, const luc_packet *packet);
/* The whole frame, once one has been decoded. It lasts until the next. */
luc_planes luc_theora_planes(const luc_theora *theora);

#endif
