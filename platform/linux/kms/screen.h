/* A monitor that shows the game. While one is open, we are the master of its card. */
#ifndef LUC_PLATFORM_KMS_SCREEN_H
#define LUC_PLATFORM_KMS_SCREEN_H

#include "linux/kms/chain.h"
#include "linux/kms/plan.h"

typedef struct luc_kms_screen {
    luc_kms_output output;
    luc_kms_plane plane;
    luc_kms_plan plan;
    int plan_number;
    luc_kms_chain chain;
} luc_kms_screen;

/* Finds a monitor, and carries out the first plan from `first_plan` on that its card accepts. The
 * screen must be all zero, and is again after a failure. */
bool luc_kms_screen_open(luc_kms_screen *screen, const luc_drm *drm, const luc_video_config *config,
                         int first_plan, luc_error *err);

/* Gives the card back as it was found. Accepts a screen that is all zero, and leaves it so. */
void luc_kms_screen_close(luc_kms_screen *screen);

static inline bool luc_kms_screen_is_open(const luc_kms_screen *screen)
{
    return screen->chain.count > 0;
}

/* Logs what was chosen, and warns where that is not what the player would want. */
void luc_kms_screen_log(const luc_kms_screen *screen, const luc_context *ctx,
                        const luc_video_config *config);

#endif
