/* Decoded frames on their way from the decoder thread to the device's. Neither ever waits. */
#ifndef LUC_PLAYBACK_RING_H
#define LUC_PLAYBACK_RING_H

#include <semaphore.h>

#include "mixer/feed.h"

typedef struct luc_ring luc_ring;

/* Opens a decoder and reads enough for the voice to start at once. The device's thread posts
 * `wake` when it has made room. */
luc_ring *luc_ring_create(const luc_sound *sound, bool loops, uint64_t first_unrolled_frame,
                          sem_t *wake, luc_error *err);

/* Accepts NULL. */
void luc_ring_destroy(luc_ring *ring);

/* The end that the device's thread reads. */
luc_feed *luc_ring_feed(luc_ring *ring);

bool luc_ring_is_full(const luc_ring *ring);

/* Decodes a little more, into a ring that is not full. */
void luc_ring_top_up(luc_ring *ring);

#endif
