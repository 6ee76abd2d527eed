/* The buffers that take turns on the screen. Nothing here waits for the display: a frame that comes
 * while a flip is under way is painted in a third buffer, and flipped at the next chance. */
#ifndef LUC_PLATFORM_KMS_CHAIN_H
#define LUC_PLATFORM_KMS_CHAIN_H

#include "common/stale.h"
#include "linux/kms/buffer.h"
#include "linux/kms/plane.h"

typedef struct luc_kms_chain_link {
    luc_dumb_buffer buffer;
    luc_rect unsent;  /* What was painted since the card last took it. */
    bool has_arrived; /* Its latest flip is over. */
} luc_kms_chain_link;

/* The card keeps addresses within it, so it must not move. */
typedef struct luc_kms_chain {
    const luc_kms_plane *plane;
    luc_kms_chain_link links[LUC_STALE_BUFFERS];
    size_t count;
    /* The last that the card took, the one before that, and one that waits for the card, if any. */
    luc_kms_chain_link *sent, *previous, *queued;
    luc_placement placement; /* Of the frame in a buffer. */
    luc_stale stale;
    uint64_t flip_count;
    uint64_t busy_count; /* How often the card has been busy since the last flip. */
} luc_kms_chain;

typedef struct luc_kms_chain_desc {
    luc_size size;
    uint32_t format;
    luc_size frame;
    int32_t rotation_degrees;
} luc_kms_chain_desc;

/* Makes the first buffer, which the caller is to put on the screen. On failure, see errno. */
bool luc_kms_chain_create(luc_kms_chain *chain, const luc_kms_plane *plane,
                          const luc_kms_chain_desc *desc);

/* Adds the others, if the card can flip and as far as it has the memory. */
void luc_kms_chain_extend(luc_kms_chain *chain, const luc_kms_chain_desc *desc);

/* Accepts a chain that is all zero, and leaves it so. */
void luc_kms_chain_destroy(luc_kms_chain *chain);

/* Paints a frame in the best buffer, and queues that. */
void luc_kms_chain_paint(luc_kms_chain *chain, const luc_context *ctx, const luc_frame *frame);

/* Sends the queued buffer, unless the card is busy. If it refuses, returns false; see errno. */
bool luc_kms_chain_send(luc_kms_chain *chain);

#endif
