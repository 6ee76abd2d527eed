#include "linux/kms/plane.h"

#include <errno.h>
#include <string.h>

static const char *const property_names[LUC_PLANE_PROPERTY_COUNT] = {
    [LUC_PLANE_TYPE] = "type",
    [LUC_PLANE_BUFFER] = "FB_ID",
    [LUC_PLANE_X] = "CRTC_X",
    [LUC_PLANE_Y] = "CRTC_Y",
    [LUC_PLANE_WIDTH] = "CRTC_W",
    [LUC_PLANE_HEIGHT] = "CRTC_H",
    [LUC_PLANE_SOURCE_WIDTH] = "SRC_W",
    [LUC_PLANE_SOURCE_HEIGHT] = "SRC_H",
    [LUC_PLANE_FILTER] = "SCALING_FILTER",
    [LUC_PLANE_DAMAGE] = "FB_DAMAGE_CLIPS",
};

static void read_property(luc_kms_plane *plane, uint32_t id, uint64_t value)
{
    drmModePropertyRes *const property = plane->card.drm->drmModeGetProperty(plane->card.fd, id);
    if (!property)
        return;
    for (size_t i = 0; i < LUC_PLANE_PROPERTY_COUNT; i++) {
        if (strcmp(property->name, property_names[i]) == 0) {
            plane->property_ids[i] = id;
            plane->found_values[i] = value;
        }
    }
    for (int i = 0; id == plane->property_ids[LUC_PLANE_FILTER] && i < property->count_enums; i++) {
        if (strcmp(property->enums[i].name, "Nearest Neighbor") == 0) {
            plane->nearest_filter = property->enums[i].value;
            plane->has_nearest_filter = true;
        }
    }
    plane->card.drm->drmModeFreeProperty(property);
}

static void read_properties(luc_kms_plane *plane)
{
    const luc_card card = plane->card;
    drmModeObjectProperties *const list =
        card.drm->drmModeObjectGetProperties(card.fd, plane->id, DRM_MODE_OBJECT_PLANE);
    for (uint32_t i = 0; list && i < list->count_props; i++)
        read_property(plane, list->props[i], list->prop_values[i]);
    card.drm->drmModeFreeObjectProperties(list);
}

/* Fills `plane` only if `id` is a primary plane that the CRTC has, or may have. */
static void consider(luc_kms_plane *plane, uint32_t id, int crtc_index)
{
    const luc_card card = plane->card;
    drmModePlane *const found = card.drm->drmModeGetPlane(card.fd, id);
    if (!found)
        return;
    luc_kms_plane rival = {card, plane->crtc_id, id};
    const bool is_free = !found->crtc_id && found->possible_crtcs >> crtc_index & 1;
    if (found->crtc_id == plane->crtc_id || (is_free && !plane->id))
        read_properties(&rival);
    for (uint32_t i = 0; i < found->count_formats; i++)
        rival.may_take_rgb565 |= found->formats[i] == DRM_FORMAT_RGB565;
    if (rival.found_values[LUC_PLANE_TYPE] == DRM_PLANE_TYPE_PRIMARY &&
        rival.property_ids[LUC_PLANE_BUFFER])
        *plane = rival;
    card.drm->drmModeFreePlane(found);
}

luc_kms_plane luc_kms_plane_find(const luc_kms_output *output)
{
    const luc_card card = output->card;
    luc_kms_plane plane = {card, output->crtc->crtc_id, .may_take_rgb565 = true};
    if (card.drm->drmSetClientCap(card.fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
        return plane;
    drmModePlaneRes *const list = card.drm->drmModeGetPlaneResources(card.fd);
    for (uint32_t i = 0; list && i < list->count_planes; i++)
        consider(&plane, list->planes[i], output->crtc_index);
    card.drm->drmModeFreePlaneResources(list);
    return plane;
}

/* libdrm's own kind of request would allocate for every frame. */
typedef struct request {
    uint32_t ids[LUC_PLANE_PROPERTY_COUNT];
    uint64_t values[LUC_PLANE_PROPERTY_COUNT];
    uint32_t count;
} request;

static void add(request *changes, const luc_kms_plane *plane, luc_kms_plane_property property,
                uint64_t value)
{
    changes->ids[changes->count] = plane->property_ids[property];
    changes->values[changes->count++] = value;
}

static bool commit(const luc_kms_plane *plane, const request *changes, uint32_t flags, void *token)
{
    struct drm_mode_atomic atomic = {
        .flags = flags,
        .count_objs = 1,
        .objs_ptr = (uintptr_t)&plane->id,
        .count_props_ptr = (uintptr_t)&changes->count,
        .props_ptr = (uintptr_t)changes->ids,
        .prop_values_ptr = (uintptr_t)changes->values,
        .user_data = (uintptr_t)token,
    };
    return plane->card.drm->drmIoctl(plane->card.fd, DRM_IOCTL_MODE_ATOMIC, &atomic) == 0;
}

bool luc_kms_plane_scale(luc_kms_plane *plane, uint32_t buffer_id, luc_size size, luc_rect area)
{
    request changes = {.count = 0};
    add(&changes, plane, LUC_PLANE_BUFFER, buffer_id);
    add(&changes, plane, LUC_PLANE_X, (uint64_t)area.x);
    add(&changes, plane, LUC_PLANE_Y, (uint64_t)area.y);
    add(&changes, plane, LUC_PLANE_WIDTH, (uint64_t)area.width);
    add(&changes, plane, LUC_PLANE_HEIGHT, (uint64_t)area.height);
    /* The source is measured with 16 bits of fraction. */
    add(&changes, plane, LUC_PLANE_SOURCE_WIDTH, (uint64_t)size.width << 16);
    add(&changes, plane, LUC_PLANE_SOURCE_HEIGHT, (uint64_t)size.height << 16);

    if (plane->has_nearest_filter && area.width % size.width == 0) {
        request sharp = changes;
        add(&sharp, plane, LUC_PLANE_FILTER, plane->nearest_filter);
        plane->is_sharp = commit(plane, &sharp, 0, NULL);
    }
    return plane->is_sharp || commit(plane, &changes, 0, NULL);
}

bool luc_kms_plane_flip(const luc_kms_plane *plane, uint32_t buffer_id, luc_rect damage,
                        void *token)
{
    const luc_card card = plane->card;
    if (!plane->id)
        return card.drm->drmModePageFlip(card.fd, plane->crtc_id, buffer_id,
                                         DRM_MODE_PAGE_FLIP_EVENT, token) == 0;

    request changes = {.count = 0};
    add(&changes, plane, LUC_PLANE_BUFFER, buffer_id);
    /* A panel on SPI or USB is sent only this much. Without it, it is sent everything. */
    const struct drm_mode_rect clip = {damage.x, damage.y, damage.x + damage.width,
                                       damage.y + damage.height};
    uint32_t clip_id = 0;
    if (plane->property_ids[LUC_PLANE_DAMAGE] &&
        card.drm->drmModeCreatePropertyBlob(card.fd, &clip, sizeof clip, &clip_id) == 0)
        add(&changes, plane, LUC_PLANE_DAMAGE, clip_id);

    const bool is_accepted =
        commit(plane, &changes, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, token);
    const int cause = errno;
    if (clip_id)
        card.drm->drmModeDestroyPropertyBlob(card.fd, clip_id);
    errno = cause;
    return is_accepted;
}

void luc_kms_plane_restore(luc_kms_plane *plane)
{
    if (plane->is_sharp)
        plane->card.drm->drmModeObjectSetProperty(plane->card.fd, plane->id, DRM_MODE_OBJECT_PLANE,
                                                  plane->property_ids[LUC_PLANE_FILTER],
                                                  plane->found_values[LUC_PLANE_FILTER]);
    plane->is_sharp = false;
}
