/* The way to a monitor: a card, a connector on it, and a CRTC that can feed that. */
#ifndef LUC_PLATFORM_KMS_OUTPUT_H
#define LUC_PLATFORM_KMS_OUTPUT_H

#include "linux/kms/connector.h"

enum {
    LUC_MAX_CLONES = 8
};

typedef struct luc_kms_output {
    luc_card card;
    char path[256];
    drmModeRes *resources;
    drmModeConnector *connector;
    luc_connector_name name;
    int crtc_index;
    /* The CRTC as it was found, and the connectors that it fed. */
    drmModeCrtc *crtc;
    uint32_t fed_ids[LUC_MAX_CLONES];
    int fed_count;
    /* The mode that the monitor was found in, or else the one that it prefers. */
    const drmModeModeInfo *usual_mode;
    bool is_lit;     /* The monitor was already showing a picture. */
    bool is_changed; /* We have set a mode. */
    bool is_unplugged;
} luc_kms_output;

/* Fails, without libdrm, if there is no card to try or `device` is plainly none. */
bool luc_kms_output_check_cards(const char *device, luc_error *err);

/* Becomes master of the card that has the best monitor. `device` and `connector` narrow the search,
 * and may be NULL. On failure there is nothing to close. */
bool luc_kms_output_open(luc_kms_output *output, const luc_drm *drm, const char *device,
                         const char *connector, luc_error *err);

/* Puts back what the CRTC showed, if that was changed. */
void luc_kms_output_restore(luc_kms_output *output);
void luc_kms_output_close(luc_kms_output *output);

/* Shows a buffer of the mode's size, and waits until it is on the screen. */
bool luc_kms_output_set_mode(luc_kms_output *output, const drmModeModeInfo *mode,
                             uint32_t buffer_id);

/* Whether our monitor has been gone, and the card has one again. It asks no monitor anything, which
 * would be slow. `connector` is as for opening. */
bool luc_kms_output_was_replugged(luc_kms_output *output, const char *connector);

#endif
