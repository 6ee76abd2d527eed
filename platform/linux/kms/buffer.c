#include "linux/kms/buffer.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

/* DRM's formats are little-endian on every CPU. */
static luc_pixel_format describe(uint32_t format)
{
    const bool swaps_bytes = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    if (format == DRM_FORMAT_RGB565)
        return (luc_pixel_format){2, {11, 5}, {5, 6}, {0, 5}, .swaps_bytes = swaps_bytes};
    return (luc_pixel_format){4, {16, 8}, {8, 8}, {0, 8}, .swaps_bytes = swaps_bytes};
}

static bool allocate(luc_card card, luc_dumb_buffer *buffer)
{
    luc_surface *const surface = &buffer->surface;
    struct drm_mode_create_dumb dumb = {.width = (uint32_t)surface->width,
                                        .height = (uint32_t)surface->height,
                                        .bpp = surface->format.size_bytes * 8U};
    if (card.drm->drmIoctl(card.fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0)
        return false;
    buffer->handle = dumb.handle;
    buffer->size_bytes = (size_t)dumb.size;
    surface->stride_bytes = dumb.pitch;
    return true;
}

/* The kernel checks here that the rows fit the pitch, and the memory holds them all. */
static bool add_framebuffer(luc_card card, luc_dumb_buffer *buffer, uint32_t format)
{
    const luc_surface *const surface = &buffer->surface;
    const uint32_t handles[4] = {buffer->handle};
    const uint32_t pitches[4] = {(uint32_t)surface->stride_bytes};
    const uint32_t offsets[4] = {0};
    return card.drm->drmModeAddFB2(card.fd, (uint32_t)surface->width, (uint32_t)surface->height,
                                   format, handles, pitches, offsets, &buffer->id, 0) == 0;
}

static bool map(luc_card card, luc_dumb_buffer *buffer)
{
    struct drm_mode_map_dumb place = {.handle = buffer->handle};
    if (card.drm->drmIoctl(card.fd, DRM_IOCTL_MODE_MAP_DUMB, &place) != 0)
        return false;
    void *const pixels = mmap(NULL, buffer->size_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, card.fd,
                              (off_t)place.offset);
    if (pixels == MAP_FAILED)
        return false;
    buffer->surface.pixels = memset(pixels, 0, buffer->size_bytes);
    return true;
}

bool luc_dumb_buffer_create(luc_card card, luc_dumb_buffer *buffer, luc_size size, uint32_t format)
{
    *buffer = (luc_dumb_buffer){
        .surface = {.width = size.width, .height = size.height, .format = describe(format)}};
    if (allocate(card, buffer) && add_framebuffer(card, buffer, format) && map(card, buffer))
        return true;
    luc_dumb_buffer_destroy(card, buffer);
    return false;
}

void luc_dumb_buffer_destroy(luc_card card, luc_dumb_buffer *buffer)
{
    const int cause = errno;
    if (buffer->surface.pixels)
        munmap(buffer->surface.pixels, buffer->size_bytes);
    if (buffer->id)
        card.drm->drmModeRmFB(card.fd, buffer->id);
    if (buffer->handle)
        card.drm->drmIoctl(card.fd, DRM_IOCTL_MODE_DESTROY_DUMB,
                           &(struct drm_mode_destroy_dumb){buffer->handle});
    *buffer = (luc_dumb_buffer){0};
    errno = cause;
}
