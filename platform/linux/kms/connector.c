#include "linux/kms/connector.h"

#include "base/letter_case.h"
#include "base/numbers.h"

#include <stdio.h>

luc_connector_name luc_connector_get_name(const drmModeConnector *connector)
{
    /* In the order of DRM_MODE_CONNECTOR_..., which is part of the kernel's ABI. */
    static const char *const types[] = {
        "Unknown", "VGA",       "DVI-I", "DVI-D", "DVI-A",     "Composite", "SVIDEO",
        "LVDS",    "Component", "DIN",   "DP",    "HDMI-A",    "HDMI-B",    "TV",
        "eDP",     "Virtual",   "DSI",   "DPI",   "Writeback", "SPI",       "USB"};
    const uint32_t type = connector->connector_type;
    luc_connector_name name;
    snprintf(name.text, sizeof name.text, "%s-%u", types[type < LUC_COUNT_OF(types) ? type : 0],
             connector->connector_type_id);
    return name;
}

bool luc_connector_answers_to(const drmModeConnector *connector, const char *name)
{
    return !name || luc_texts_are_alike(luc_connector_get_name(connector).text, name);
}

/* All zero if there is no such encoder. */
static drmModeEncoder read_encoder(luc_card card, uint32_t id)
{
    drmModeEncoder *const found = id ? card.drm->drmModeGetEncoder(card.fd, id) : NULL;
    const drmModeEncoder encoder = found ? *found : (drmModeEncoder){0};
    card.drm->drmModeFreeEncoder(found);
    return encoder;
}

uint32_t luc_connector_current_crtc(luc_card card, const drmModeConnector *connector)
{
    return read_encoder(card, connector->encoder_id).crtc_id;
}

static bool is_idle(luc_card card, uint32_t crtc_id)
{
    drmModeCrtc *const crtc = card.drm->drmModeGetCrtc(card.fd, crtc_id);
    const bool idle = crtc && !crtc->mode_valid;
    card.drm->drmModeFreeCrtc(crtc);
    return idle;
}

int luc_connector_choose_crtc(luc_card card, const drmModeRes *resources,
                              const drmModeConnector *connector)
{
    uint32_t possible = 0;
    for (int i = 0; i < connector->count_encoders; i++)
        possible |= read_encoder(card, connector->encoders[i]).possible_crtcs;

    const uint32_t current_id = luc_connector_current_crtc(card, connector);
    int chosen = -1;
    for (int i = luc_min(resources->count_crtcs, 32) - 1; i >= 0; i--) {
        if (resources->crtcs[i] == current_id)
            return i;
        if (possible >> i & 1 && (chosen < 0 || is_idle(card, resources->crtcs[i])))
            chosen = i;
    }
    return chosen;
}

static bool have_same_timing(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->clock == b->clock && a->hdisplay == b->hdisplay && a->htotal == b->htotal &&
           a->vdisplay == b->vdisplay && a->vtotal == b->vtotal && a->flags == b->flags;
}

const drmModeModeInfo *luc_connector_usual_mode(const drmModeConnector *connector,
                                                const drmModeModeInfo *current)
{
    const drmModeModeInfo *preferred = connector->modes;
    for (int i = connector->count_modes - 1; i >= 0; i--) {
        const drmModeModeInfo *const mode = &connector->modes[i];
        if (current && have_same_timing(mode, current))
            return mode;
        if (mode->type & DRM_MODE_TYPE_PREFERRED)
            preferred = mode;
    }
    return preferred;
}
