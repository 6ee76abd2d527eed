/* A CRTC's primary plane, by atomic requests. A card that has none gets the older page flips. */
#ifndef LUC_PLATFORM_KMS_PLANE_H
#define LUC_PLATFORM_KMS_PLANE_H

#include "linux/kms/output.h"

#include <lucero/driver.h>

typedef enum luc_kms_plane_property {
    LUC_PLANE_TYPE,
    LUC_PLANE_BUFFER,
    LUC_PLANE_X,
    LUC_PLANE_Y,
    LUC_PLANE_WIDTH,
    LUC_PLANE_HEIGHT,
    LUC_PLANE_SOURCE_WIDTH,
    LUC_PLANE_SOURCE_HEIGHT,
    LUC_PLANE_FILTER,
    LUC_PLANE_DAMAGE,
    LUC_PLANE_PROPERTY_COUNT
} luc_kms_plane_property;

typedef struct luc_kms_plane {
    luc_card card;
    uint32_t crtc_id;
    uint32_t id;                                     /* 0 on a card without atomic requests. */
    uint32_t property_ids[LUC_PLANE_PROPERTY_COUNT]; /* 0 for one that it lacks. */
    uint64_t found_values[LUC_PLANE_PROPERTY_COUNT];
    uint64_t nearest_filter;
    bool has_nearest_filter;
    bool is_sharp; /* That filter is in use. */
    bool may_take_rgb565;
} luc_kms_plane;

luc_kms_plane luc_kms_plane_find(const luc_kms_output *output);

/* Stretches a buffer over an area of the screen, and waits until it shows. A whole magnification
 * repeats pixels if the plane can do that, and any other is smoothed. */
bool luc_kms_plane_scale(luc_kms_plane *plane, uint32_t buffer_id, luc_size size, luc_rect area);

/* Asks for a buffer to be shown from the next vertical blank, and does not wait. The card sends an
 * event with `token` then. Until that time it refuses another flip, with EBUSY. */
bool luc_kms_plane_flip(const luc_kms_plane *plane, uint32_t buffer_id, luc_rect damage,
                        void *token);

/* Puts back the filter, which the next program would inherit. */
void luc_kms_plane_restore(luc_kms_plane *plane);

#endif
