/* A video's frames by their numbers. To show one: aim at it, step until there, and develop. */
#ifndef LUC_FORMATS_VIDEO_REEL_H
#define LUC_FORMATS_VIDEO_REEL_H

#include "formats/video/footage.h"

typedef struct luc_reel luc_reel;

/* The footage must outlive it. */
luc_reel *luc_reel_create(luc_context *ctx, const luc_footage *footage, luc_error *err);
/* The most memory that one comes to take, libtheora's included. */
size_t luc_reel_most_bytes(const luc_footage *footage);
/* Accepts NULL. */
void luc_reel_destroy(luc_reel *reel);

/* Jumps to the last key frame up to a frame, if that is a shorter way to it. */
void luc_reel_aim(luc_reel *reel, int64_t frame);
/* Decodes one more on the way there. False if it has arrived. After damage, the picture stays as it
 * is until a key frame. */
bool luc_reel_step(luc_reel *reel, int64_t frame);
/* Decodes the next frame before it is due, unless the picture is waiting to be developed. It
 * changes nothing that is shown. */
void luc_reel_work_ahead(luc_reel *reel);
/* The picture so far. It is converted, and gets a new version, only if something new was decoded.
 */
const luc_canvas *luc_reel_develop(luc_reel *reel);

typedef struct luc_reel_tally {
    int64_t frame; /* That it has reached; at first -1. */
    uint64_t decoded_count, developed_count;
} luc_reel_tally;

luc_reel_tally luc_reel_get_tally(const luc_reel *reel);

#endif
