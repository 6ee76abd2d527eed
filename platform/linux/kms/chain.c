#include "linux/kms/chain.h"

#include "base/rect.h"

#include <errno.h>

bool luc_kms_chain_create(luc_kms_chain *chain, const luc_kms_plane *plane,
                          const luc_kms_chain_desc *desc)
{
    luc_kms_chain_link *const first = chain->links;
    if (!luc_dumb_buffer_create(plane->card, &first->buffer, desc->size, desc->format))
        return false;
    first->has_arrived = true;
    chain->plane = plane;
    chain->count = 1;
    chain->sent = chain->previous = first;
    chain->placement = luc_placement_fit(desc->size, desc->frame, desc->rotation_degrees);
    luc_stale_reset(&chain->stale, desc->frame);
    return true;
}

/* Every atomic card can. An older one tells only by refusing. */
static bool can_flip(const luc_kms_chain *chain)
{
    const luc_kms_plane *const plane = chain->plane;
    return plane->id ||
           plane->card.drm->drmModePageFlip(plane->card.fd, plane->crtc_id, chain->sent->buffer.id,
                                            0, NULL) == 0 ||
           errno == EBUSY;
}

void luc_kms_chain_extend(luc_kms_chain *chain, const luc_kms_chain_desc *desc)
{
    if (!can_flip(chain))
        return;
    while (chain->count < LUC_STALE_BUFFERS &&
           luc_dumb_buffer_create(chain->plane->card, &chain->links[chain->count].buffer,
                                  desc->size, desc->format))
        chain->count++;
}

void luc_kms_chain_destroy(luc_kms_chain *chain)
{
    for (size_t i = 0; i < chain->count; i++)
        luc_dumb_buffer_destroy(chain->plane->card, &chain->links[i].buffer);
    *chain = (luc_kms_chain){0};
}

static void note_arrival(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
                         void *token)
{
    (void)fd, (void)sequence, (void)seconds, (void)microseconds;
    ((luc_kms_chain_link *)token)->has_arrived = true;
}

/* The card is open for reading without blocking. */
static void read_events(const luc_kms_chain *chain)
{
    const luc_card card = chain->plane->card;
    drmEventContext handlers = {.version = 2, .page_flip_handler = note_arrival};
    if (!chain->sent->has_arrived)
        card.drm->drmHandleEvent(card.fd, &handlers);
}

/* The newest buffer that is off the screen lacks the least. If every one is on it or on the way
 * there, a torn frame is better than a late game. */
static luc_kms_chain_link *choose_link(luc_kms_chain *chain)
{
    if (chain->queued)
        return chain->queued;
    if (chain->previous != chain->sent && chain->sent->has_arrived)
        return chain->previous;
    for (luc_kms_chain_link *link = chain->links; link < chain->links + chain->count; link++) {
        if (link != chain->sent && link != chain->previous)
            return link;
    }
    return chain->sent;
}

void luc_kms_chain_paint(luc_kms_chain *chain, const luc_context *ctx, const luc_frame *frame)
{
    read_events(chain);
    luc_kms_chain_link *const link = choose_link(chain);
    luc_stale_add(&chain->stale, frame);
    const luc_frame lacking = luc_stale_take(&chain->stale, (size_t)(link - chain->links), frame);
    luc_surface_present(ctx, &link->buffer.surface, &chain->placement, &lacking);

    /* Some cards keep a copy of the screen, and some one of each buffer. This serves both. */
    for (size_t i = 0; i < lacking.damage_count; i++) {
        const luc_rect part =
            luc_placement_cover(&chain->placement, chain->stale.frame, lacking.damage[i]);
        link->unsent = luc_rect_is_empty(link->unsent) ? part : luc_rect_union(link->unsent, part);
    }
    if (!luc_rect_is_empty(link->unsent))
        chain->queued = link;
}

/* A card that reads the buffer by itself all the time has no such call. */
static bool mark_dirty(luc_card card, const luc_kms_chain_link *link)
{
    const luc_rect part = link->unsent;
    drmModeClip clip = {(uint16_t)part.x, (uint16_t)part.y, (uint16_t)(part.x + part.width),
                        (uint16_t)(part.y + part.height)};
    return card.drm->drmModeDirtyFB(card.fd, link->buffer.id, &clip, 1) == 0 || errno == ENOSYS;
}

/* It asks even while the last flip's event is missing. The kernel takes a flip only when the last
 * is over, so an event that is lost stops nothing. */
bool luc_kms_chain_send(luc_kms_chain *chain)
{
    luc_kms_chain_link *const link = chain->queued;
    if (!link)
        return true;
    read_events(chain);
    const bool flips = chain->count > 1;
    if (flips ? !luc_kms_plane_flip(chain->plane, link->buffer.id, link->unsent, link)
              : !mark_dirty(chain->plane->card, link)) {
        chain->busy_count++;
        return errno == EBUSY;
    }

    link->has_arrived = !flips;
    link->unsent = (luc_rect){0};
    if (link != chain->sent)
        chain->previous = chain->sent;
    chain->sent = link;
    chain->queued = NULL;
    chain->flip_count++;
    chain->busy_count = 0;
    return true;
}
