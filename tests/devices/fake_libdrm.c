/* libdrm's functions on the fake cards. A buffer's handle and id are its slot, from 1. */
#include "devices/fake_libdrm.h"

#include "base/numbers.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECOND_NS UINT64_C(1000000000)

/* Each CRTC has an overlay plane and then a primary one, and each connector one encoder. */
enum {
    FIRST_CRTC = 10,
    FIRST_CONNECTOR = 20,
    FIRST_ENCODER = 30,
    FIRST_PLANE = 40,
    BLOB = 50
};
enum {
    TYPE = 1,
    BUFFER,
    X,
    Y,
    WIDTH,
    HEIGHT,
    SOURCE_WIDTH,
    SOURCE_HEIGHT,
    FILTER,
    DAMAGE
};

static int refuse(int cause)
{
    errno = cause;
    return -1;
}

/* NULL if this call is to fail. */
static fake_card *reach(int fd)
{
    fake_card *const card = fake_card_at(fd);
    if (++fake_the_bus.calls != fake_the_bus.failing_call && card && !card->is_gone)
        return card;
    errno = card && !card->is_gone ? ENOMEM : ENODEV;
    return NULL;
}

static void *hand_out(const void *object, size_t size_bytes)
{
    void *const copy = malloc(size_bytes);
    assert_non_null(copy);
    fake_the_bus.live_objects++;
    return memcpy(copy, object, size_bytes);
}

#define FREE_FUNCTION(type)                           \
    static void free_##type(__typeof__(type) *object) \
    {                                                 \
        fake_the_bus.live_objects -= object != NULL;  \
        free(object);                                 \
    }
FREE_FUNCTION(drmModeConnector)
FREE_FUNCTION(drmModeCrtc)
FREE_FUNCTION(drmModeEncoder)
FREE_FUNCTION(drmModeObjectProperties)
FREE_FUNCTION(drmModePlane)
FREE_FUNCTION(drmModePlaneRes)
FREE_FUNCTION(drmModePropertyRes)
FREE_FUNCTION(drmModeRes)

static int is_master(int fd)
{
    fake_card *const card = fake_card_at(fd);
    card->is_ours = !card->has_other_master;
    return card->is_ours;
}

static int drop_master(int fd)
{
    fake_card *const card = fake_card_at(fd);
    if (!card)
        return refuse(ENOTTY);
    card->is_ours = false;
    card->crtcs[0].event = card->crtcs[1].event = NULL;
    return 0;
}

static int set_capability(int fd, uint64_t capability, uint64_t value)
{
    const fake_card *const card = reach(fd);
    assert_true(capability == DRM_CLIENT_CAP_ATOMIC && value == 1);
    return !card ? -1 : card->lacks_atomic ? refuse(EOPNOTSUPP) : 0;
}

static drmModeRes *get_resources(int fd)
{
    static uint32_t crtcs[] = {FIRST_CRTC, FIRST_CRTC + 1};
    static uint32_t connectors[] = {FIRST_CONNECTOR, FIRST_CONNECTOR + 1, FIRST_CONNECTOR + 2};
    const fake_card *const card = reach(fd);
    if (!card || card->only_renders)
        return NULL;
    const drmModeRes resources = {.count_crtcs = 2,
                                  .crtcs = crtcs,
                                  .count_connectors = card->connector_count,
                                  .connectors = connectors};
    return hand_out(&resources, sizeof resources);
}

static drmModeConnector *get_connector(int fd, uint32_t id)
{
    fake_card *const card = reach(fd);
    if (!card)
        return NULL;
    const fake_connector *const fake = &card->connectors[id - FIRST_CONNECTOR];
    struct reply {
        drmModeConnector connector;
        drmModeModeInfo modes[LUC_COUNT_OF(fake->modes)];
        uint32_t encoder;
    } *const reply =
        hand_out(&(struct reply){.encoder = id - FIRST_CONNECTOR + FIRST_ENCODER}, sizeof *reply);
    reply->connector =
        (drmModeConnector){.connector_id = id,
                           .encoder_id = fake->crtc < 0 ? 0 : reply->encoder,
                           .connector_type = fake->type,
                           .connector_type_id = fake->type_number,
                           .connection = fake->connection,
                           .modes = memcpy(reply->modes, fake->modes, sizeof reply->modes),
                           .count_encoders = 1,
                           .encoders = &reply->encoder};
    while (fake->connection != DRM_MODE_DISCONNECTED &&
           fake->modes[reply->connector.count_modes].hdisplay)
        reply->connector.count_modes++;
    return &reply->connector;
}

static drmModeEncoder *get_encoder(int fd, uint32_t id)
{
    const fake_card *const card = reach(fd);
    if (!card)
        return NULL;
    const fake_connector *const fake = &card->connectors[id - FIRST_ENCODER];
    const drmModeEncoder encoder = {.encoder_id = id,
                                    .crtc_id =
                                        fake->crtc < 0 ? 0 : FIRST_CRTC + (uint32_t)fake->crtc,
                                    .possible_crtcs = fake->possible_crtcs};
    return hand_out(&encoder, sizeof encoder);
}

static drmModeCrtc *get_crtc(int fd, uint32_t id)
{
    const fake_card *const card = reach(fd);
    if (!card)
        return NULL;
    const fake_crtc *const fake = &card->crtcs[id - FIRST_CRTC];
    const drmModeCrtc crtc = {.crtc_id = id,
                              .buffer_id = fake->buffer_id,
                              .mode_valid = fake->buffer_id != 0,
                              .mode = fake->mode};
    return hand_out(&crtc, sizeof crtc);
}

static drmModePlaneRes *get_planes(int fd)
{
    static uint32_t ids[] = {FIRST_PLANE, FIRST_PLANE + 1, FIRST_PLANE + 2, FIRST_PLANE + 3};
    return reach(fd) ? hand_out(&(drmModePlaneRes){4, ids}, sizeof(drmModePlaneRes)) : NULL;
}

static drmModePlane *get_plane(int fd, uint32_t id)
{
    static uint32_t formats[] = {DRM_FORMAT_XRGB8888, DRM_FORMAT_RGB565};
    const fake_card *const card = reach(fd);
    if (!card)
        return NULL;
    const uint32_t crtc = (id - FIRST_PLANE) / 2;
    const drmModePlane plane = {.count_formats = card->rgb565 == FAKE_RGB565_UNLISTED ? 1 : 2,
                                .formats = formats,
                                .plane_id = id,
                                .crtc_id =
                                    id % 2 && card->crtcs[crtc].buffer_id ? FIRST_CRTC + crtc : 0,
                                .possible_crtcs = 1U << crtc};
    return hand_out(&plane, sizeof plane);
}

static drmModeObjectProperties *get_properties(int fd, uint32_t id, uint32_t type)
{
    const fake_card *const card = reach(fd);
    assert_int_equal(type, DRM_MODE_OBJECT_PLANE);
    if (!card)
        return NULL;
    struct reply {
        drmModeObjectProperties list;
        uint32_t ids[DAMAGE];
        uint64_t values[DAMAGE];
    } *const reply = hand_out(&(struct reply){.values = {id % 2}}, sizeof *reply);
    reply->list = (drmModeObjectProperties){0, reply->ids, reply->values};
    for (uint32_t property = TYPE; property <= DAMAGE; property++) {
        if ((property != FILTER || card->has_filter) && (property != DAMAGE || card->copies))
            reply->ids[reply->list.count_props++] = property;
    }
    return &reply->list;
}

static drmModePropertyRes *get_property(int fd, uint32_t id)
{
    static const char *const names[] = {"type",           "FB_ID",          "CRTC_X", "CRTC_Y",
                                        "CRTC_W",         "CRTC_H",         "SRC_W",  "SRC_H",
                                        "SCALING_FILTER", "FB_DAMAGE_CLIPS"};
    static struct drm_mode_property_enum filters[] = {{FAKE_DEFAULT_FILTER, "Default"},
                                                      {FAKE_NEAREST_FILTER, "Nearest Neighbor"}};
    drmModePropertyRes property = {
        .prop_id = id, .count_enums = id == FILTER ? 2 : 0, .enums = filters};
    snprintf(property.name, sizeof property.name, "%s", names[id - TYPE]);
    return reach(fd) ? hand_out(&property, sizeof property) : NULL;
}

static int set_property(int fd, uint32_t id, uint32_t type, uint32_t property, uint64_t value)
{
    assert_true(type == DRM_MODE_OBJECT_PLANE && property == FILTER);
    fake_card_at(fd)->crtcs[(id - FIRST_PLANE) / 2].filter = value;
    return 0;
}

static int create_blob(int fd, const void *data, size_t size_bytes, uint32_t *id)
{
    fake_card *const card = reach(fd);
    const struct drm_mode_rect *const clip = data;
    assert_int_equal(size_bytes, sizeof *clip);
    if (!card)
        return -1;
    card->clip = (luc_rect){clip->x1, clip->y1, clip->x2 - clip->x1, clip->y2 - clip->y1};
    fake_the_bus.live_objects++;
    *id = BLOB;
    return 0;
}

static int destroy_blob(int fd, uint32_t id)
{
    (void)fd;
    fake_the_bus.live_objects -= id == BLOB;
    errno = 0; /* Any call may change it. */
    return 0;
}

static int create_buffer(fake_card *card, struct drm_mode_create_dumb *dumb)
{
    dumb->pitch = dumb->width * dumb->bpp / 8 + card->padding_bytes;
    dumb->size = (uint64_t)dumb->pitch * dumb->height;
    assert_true(dumb->size <= FAKE_BUFFER_BYTES);
    for (int slot = 0; slot < card->buffer_limit; slot++) {
        if (card->buffers[slot].exists)
            continue;
        card->buffers[slot] = (fake_buffer){.exists = true, .pitch = dumb->pitch};
        memset(card->memory + (size_t)slot * FAKE_BUFFER_BYTES, MOCK_UNTOUCHED, (size_t)dumb->size);
        dumb->handle = (uint32_t)slot + 1;
        return 0;
    }
    return refuse(ENOMEM);
}

static int add_framebuffer(int fd, uint32_t width, uint32_t height, uint32_t format,
                           const uint32_t handles[4], const uint32_t pitches[4],
                           const uint32_t offsets[4], uint32_t *id, uint32_t flags)
{
    fake_card *const card = reach(fd);
    if (!card)
        return -1;
    fake_buffer *const buffer = &card->buffers[handles[0] - 1];
    assert_true(buffer->exists && pitches[0] == buffer->pitch && !offsets[0] && !flags);
    assert_false(format == DRM_FORMAT_RGB565 && card->rgb565 == FAKE_RGB565_UNLISTED);
    if (format == DRM_FORMAT_RGB565 && card->rgb565 == FAKE_RGB565_REFUSED_AS_BUFFER)
        return refuse(EINVAL);
    buffer->format = format;
    buffer->size = (luc_size){(int32_t)width, (int32_t)height};
    *id = handles[0];
    return 0;
}

static int remove_framebuffer(int fd, uint32_t id)
{
    fake_card *const card = fake_card_at(fd);
    for (fake_crtc *crtc = card->crtcs; crtc < card->crtcs + LUC_COUNT_OF(card->crtcs); crtc++) {
        if (crtc->buffer_id == id || crtc->flip.buffer_id == id) {
            crtc->buffer_id = crtc->flip.buffer_id = 0;
            card->blackouts++;
        }
    }
    card->buffers[id - 1].format = 0;
    return 0;
}

static bool refuses_format(const fake_card *card, uint32_t id, fake_rgb565 stage)
{
    return card->rgb565 == stage && id && id != FAKE_CONSOLE_BUFFER &&
           card->buffers[id - 1].format == DRM_FORMAT_RGB565;
}

static int set_crtc(int fd, uint32_t id, uint32_t buffer_id, uint32_t x, uint32_t y,
                    /* NOLINTNEXTLINE(readability-non-const-parameter): libdrm's signature. */
                    uint32_t *connectors, int count, drmModeModeInfo *mode)
{
    fake_card *const card = reach(fd);
    if (!card)
        return -1;
    assert_true(card->is_ours && !x && !y && !buffer_id == !count);
    if (refuses_format(card, buffer_id, FAKE_RGB565_REFUSED_WITH_MODE))
        return refuse(EINVAL);
    if (buffer_id && buffer_id != FAKE_CONSOLE_BUFFER &&
        card->buffers[buffer_id - 1].size.width < mode->hdisplay)
        return refuse(ENOSPC);
    const int index = (int)(id - FIRST_CRTC);
    for (int i = 0; i < card->connector_count; i++) {
        if (card->connectors[i].crtc == index)
            card->connectors[i].crtc = -1;
    }
    for (int i = 0; i < count; i++) {
        fake_connector *const connector = &card->connectors[connectors[i] - FIRST_CONNECTOR];
        assert_true(connector->possible_crtcs >> index & 1);
        connector->crtc = index;
    }
    fake_crtc *const crtc = &card->crtcs[index];
    fake_finish_flip(card, crtc, true);
    crtc->mode = mode ? *mode : (drmModeModeInfo){0};
    crtc->area = (luc_rect){0, 0, crtc->mode.hdisplay, crtc->mode.vdisplay};
    fake_scan_out(card, crtc, buffer_id, NULL);
    return 0;
}

static int set_cursor(int fd, uint32_t crtc, uint32_t handle, uint32_t width, uint32_t height)
{
    (void)fd, (void)crtc, (void)handle, (void)width, (void)height;
    return refuse(ENXIO);
}

static int start_flip(fake_card *card, fake_crtc *crtc, fake_flip flip)
{
    assert_true(card->is_ours);
    fake_finish_flip(card, crtc, false);
    if (card->cannot_flip || !crtc->buffer_id ||
        refuses_format(card, flip.buffer_id, FAKE_RGB565_REFUSED_AT_FLIP))
        return refuse(EINVAL);
    if (crtc->flip.buffer_id)
        return refuse(EBUSY);
    const uint64_t period_ns = SECOND_NS / crtc->mode.vrefresh;
    flip.due_ns = (*fake_the_bus.now_ns / period_ns + 1) * period_ns;
    crtc->flip = flip;
    return 0;
}

static int flip_page(int fd, uint32_t id, uint32_t buffer_id, uint32_t flags, void *token)
{
    fake_card *const card = reach(fd);
    const fake_flip flip = {buffer_id, .token = flags == DRM_MODE_PAGE_FLIP_EVENT ? token : NULL};
    return card ? start_flip(card, &card->crtcs[id - FIRST_CRTC], flip) : -1;
}

static void *pointer_from(uint64_t number)
{
    return (void *)(uintptr_t)number; /* NOLINT(performance-no-int-to-ptr): the kernel's ABI. */
}

static int commit(fake_card *card, const struct drm_mode_atomic *atomic)
{
    const uint32_t plane = *(const uint32_t *)pointer_from(atomic->objs_ptr);
    const uint32_t *const ids = pointer_from(atomic->props_ptr);
    assert_true(!card->lacks_atomic && atomic->count_objs == 1 && plane % 2 == 1);
    fake_crtc *const crtc = &card->crtcs[(plane - FIRST_PLANE) / 2];
    uint64_t values[DAMAGE + 1] = {[FILTER] = crtc->filter};
    for (uint32_t i = 0; i < *(const uint32_t *)pointer_from(atomic->count_props_ptr); i++) {
        if (!ids[i])
            return refuse(ENOENT);
        values[ids[i]] = ((const uint64_t *)pointer_from(atomic->prop_values_ptr))[i];
    }
    const uint32_t buffer_id = (uint32_t)values[BUFFER];
    if (atomic->flags) {
        assert_int_equal(atomic->flags, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
        return start_flip(card, crtc,
                          (fake_flip){buffer_id, values[DAMAGE] ? card->clip : (luc_rect){0},
                                      .token = pointer_from(atomic->user_data)});
    }
    if (!card->scales || (card->refuses_filter && values[FILTER]))
        return refuse(ERANGE);
    const luc_size size = card->buffers[buffer_id - 1].size;
    assert_int_equal(values[SOURCE_WIDTH], size.width << 16);
    assert_int_equal(values[SOURCE_HEIGHT], size.height << 16);
    crtc->area = (luc_rect){(int32_t)values[X], (int32_t)values[Y], (int32_t)values[WIDTH],
                            (int32_t)values[HEIGHT]};
    crtc->filter = values[FILTER];
    fake_scan_out(card, crtc, buffer_id, NULL);
    return 0;
}

static int control(int fd, unsigned long request, void *argument)
{
    if (request == DRM_IOCTL_MODE_DESTROY_DUMB) {
        fake_card_at(fd)->buffers[((struct drm_mode_destroy_dumb *)argument)->handle - 1].exists =
            false;
        return 0;
    }
    fake_card *const card = reach(fd);
    if (!card)
        return -1;
    if (request == DRM_IOCTL_MODE_CREATE_DUMB)
        return create_buffer(card, argument);
    if (request == DRM_IOCTL_MODE_ATOMIC)
        return commit(card, argument);
    assert_int_equal(request, DRM_IOCTL_MODE_MAP_DUMB);
    struct drm_mode_map_dumb *const place = argument;
    place->offset = (uint64_t)(place->handle - 1) * FAKE_BUFFER_BYTES;
    return 0;
}

static int mark_dirty(int fd, uint32_t id, drmModeClip *clip, uint32_t count)
{
    fake_card *const card = reach(fd);
    assert_int_equal(count, 1);
    if (!card || !card->copies)
        return card ? refuse(ENOSYS) : -1;
    const luc_rect damage = {clip->x1, clip->y1, clip->x2 - clip->x1, clip->y2 - clip->y1};
    for (fake_crtc *crtc = card->crtcs; crtc < card->crtcs + LUC_COUNT_OF(card->crtcs); crtc++) {
        if (crtc->buffer_id == id)
            fake_scan_out(card, crtc, id, &damage);
    }
    return 0;
}

static int handle_events(int fd, drmEventContext *handlers)
{
    fake_card *const card = reach(fd);
    for (size_t i = 0; card && i < LUC_COUNT_OF(card->crtcs); i++) {
        fake_finish_flip(card, &card->crtcs[i], false);
        if (card->crtcs[i].event)
            handlers->page_flip_handler(fd, 0, 0, 0, card->crtcs[i].event);
        card->crtcs[i].event = NULL;
    }
    return card ? 0 : -1;
}

const luc_drm fake_drm = {
    .drmDropMaster = drop_master,
    .drmHandleEvent = handle_events,
    .drmIoctl = control,
    .drmIsMaster = is_master,
    .drmModeAddFB2 = add_framebuffer,
    .drmModeCreatePropertyBlob = create_blob,
    .drmModeDestroyPropertyBlob = destroy_blob,
    .drmModeDirtyFB = mark_dirty,
    .drmModeFreeConnector = free_drmModeConnector,
    .drmModeFreeCrtc = free_drmModeCrtc,
    .drmModeFreeEncoder = free_drmModeEncoder,
    .drmModeFreeObjectProperties = free_drmModeObjectProperties,
    .drmModeFreePlane = free_drmModePlane,
    .drmModeFreePlaneResources = free_drmModePlaneRes,
    .drmModeFreeProperty = free_drmModePropertyRes,
    .drmModeFreeResources = free_drmModeRes,
    .drmModeGetConnector = get_connector,
    .drmModeGetConnectorCurrent = get_connector,
    .drmModeGetCrtc = get_crtc,
    .drmModeGetEncoder = get_encoder,
    .drmModeGetPlane = get_plane,
    .drmModeGetPlaneResources = get_planes,
    .drmModeGetProperty = get_property,
    .drmModeGetResources = get_resources,
    .drmModeObjectGetProperties = get_properties,
    .drmModeObjectSetProperty = set_property,
    .drmModePageFlip = flip_page,
    .drmModeRmFB = remove_framebuffer,
    .drmModeSetCrtc = set_crtc,
    .drmModeSetCursor = set_cursor,
    .drmSetClientCap = set_capability,
};
