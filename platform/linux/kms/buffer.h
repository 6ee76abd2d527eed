/* A dumb buffer: memory that the CPU writes and a card shows. */
#ifndef LUC_PLATFORM_KMS_BUFFER_H
#define LUC_PLATFORM_KMS_BUFFER_H

#include "linux/kms/libdrm.h"

#include <lucero/driver.h>

typedef struct luc_dumb_buffer {
    uint32_t handle, id;
    size_t size_bytes;
    luc_surface surface;
} luc_dumb_buffer;

/* Makes a black buffer of DRM_FORMAT_RGB565 or DRM_FORMAT_XRGB8888. On failure the cause is in
 * errno, and the buffer is all zero. */
bool luc_dumb_buffer_create(luc_card card, luc_dumb_buffer *buffer, luc_size size, uint32_t format);

/* The kernel switches off a CRTC that still shows it. Accepts a buffer that is all zero. */
void luc_dumb_buffer_destroy(luc_card card, luc_dumb_buffer *buffer);

#endif
