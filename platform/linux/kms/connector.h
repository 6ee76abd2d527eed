/* What a card's connector is called, and what can feed it. */
#ifndef LUC_PLATFORM_KMS_CONNECTOR_H
#define LUC_PLATFORM_KMS_CONNECTOR_H

#include "linux/kms/libdrm.h"

typedef struct luc_connector_name {
    char text[32];
} luc_connector_name;

/* The name that the kernel uses, such as HDMI-A-1. */
luc_connector_name luc_connector_get_name(const drmModeConnector *connector);

/* Whether `name`, in any letter case, is its name or is NULL. */
bool luc_connector_answers_to(const drmModeConnector *connector, const char *name);

/* The CRTC that feeds it now, or 0. */
uint32_t luc_connector_current_crtc(luc_card card, const drmModeConnector *connector);

/* The index in `resources` of the CRTC to use: its own, else an idle one, else any that an encoder
 * leads from. -1 if there is none. */
int luc_connector_choose_crtc(luc_card card, const drmModeRes *resources,
                              const drmModeConnector *connector);

/* Its entry for `current`, which may be NULL, or else the mode that it prefers. It must have one.
 */
const drmModeModeInfo *luc_connector_usual_mode(const drmModeConnector *connector,
                                                const drmModeModeInfo *current);

#endif
