/* The ways to get a frame onto a monitor, from the cheapest for the CPU to the dearest. */
#ifndef LUC_PLATFORM_KMS_PLAN_H
#define LUC_PLATFORM_KMS_PLAN_H

#include "linux/kms/plane.h"

enum {
    LUC_PLAN_COUNT = 8
};

typedef struct luc_kms_plan {
    luc_scaler scaler; /* Never LUC_SCALER_AUTO. */
    uint32_t format;
    bool is_single; /* One buffer, for a card that refuses to flip. */
    const drmModeModeInfo *mode;
    luc_size buffer_size;
    luc_placement placement; /* Of the frame on the screen. */
} luc_kms_plan;

/* Fills in the plan of a number below LUC_PLAN_COUNT. Returns false if the settings or the hardware
 * rule it out. The last always stands. */
bool luc_kms_plan_make(luc_kms_plan *plan, int number, const luc_kms_output *output,
                       const luc_kms_plane *plane, const luc_video_config *config);

static inline luc_size luc_mode_size(const drmModeModeInfo *mode)
{
    return (luc_size){mode->hdisplay, mode->vdisplay};
}

#endif
