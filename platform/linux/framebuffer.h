/* A Linux framebuffer device, in whatever mode it is found. */
#ifndef LUC_PLATFORM_FRAMEBUFFER_H
#define LUC_PLATFORM_FRAMEBUFFER_H

#include <lucero/driver.h>

#include "linux/panning.h"

typedef struct luc_framebuffer {
    int fd;
    int32_t forced_depth_bits; /* Or 0, to believe the device. */
    void *mapping;
    size_t mapping_bytes;
    luc_surface screens[2];
    const char *why_single; /* Why only the first screen is used, and always shown; or NULL. */
    luc_panning panning;
    char path[256];
} luc_framebuffer;

/* Opens and maps a device, and warns if its depth looks wrong. Close it even if this fails. */
bool luc_framebuffer_open(luc_context *ctx, luc_framebuffer *framebuffer, const char *path,
                          int32_t forced_depth_bits, luc_error *err);
void luc_framebuffer_close(luc_framebuffer *framebuffer);

/* Wakes the display, finds a second screen unless `why_single` is set, and makes them black. The
 * mode is read again first, because the text console scrolls by panning, and another terminal's
 * program may have changed it. */
bool luc_framebuffer_reset(luc_framebuffer *framebuffer, luc_error *err);

/* Has a terminal that stayed in text mode, as over SSH, draw itself over the picture. It makes only
 * system calls. */
void luc_framebuffer_redraw_text(const luc_framebuffer *framebuffer);

#endif
