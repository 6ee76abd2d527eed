/* The KMS driver, with the library's functions as a parameter so that a test can play the card. */
#ifndef LUC_PLATFORM_KMS_H
#define LUC_PLATFORM_KMS_H

#include "linux/kms/libdrm.h"

#include <lucero/driver.h>

enum {
    LUC_KMS_POLLS_PER_LOOK = 30 /* Between two looks for a monitor that has come back. */
};

/* As luc_video_kms.open. */
void *luc_kms_open(luc_context *ctx, const luc_drm *drm, const luc_video_config *config,
                   luc_error *err);

#endif
