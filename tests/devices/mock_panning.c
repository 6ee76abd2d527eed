#include "devices/mock_panning.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"

static mock_linux *machine;
static mock_panning device;
static int64_t now_ms;
static uint64_t hash_at_pan;

LUC_API int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    (void)clock_id;
    *tp = (struct timespec){(time_t)(now_ms / 1000), (long)(now_ms % 1000 * 1000000)};
    return 0;
}

static uint64_t hash_of_shown(void)
{
    const size_t stride_bytes = machine->fixed.line_length;
    return luc_hash_bytes(0, machine->video_memory + device.shown_row * stride_bytes,
                          machine->variable.yres * stride_bytes);
}

void mock_refresh(int64_t passing_ms)
{
    if (device.pending_row != device.shown_row && hash_of_shown() != hash_at_pan)
        device.was_torn = true;
    device.shown_row = device.pending_row;
    now_ms += passing_ms;
}

static bool is_drm(void)
{
    return device.quirk == MOCK_DRM || device.quirk == MOCK_DRM_OF_LONG_NAME;
}

/* Each of these returns 0 or an errno. */

static int set_mode(const struct fb_var_screeninfo *wanted)
{
    const bool grows = wanted->yres_virtual > machine->variable.yres_virtual;
    if (grows && device.quirk == MOCK_REFUSES_HEIGHT)
        return EINVAL;
    if (grows && device.quirk == MOCK_IGNORES_HEIGHT)
        return 0;
    machine->variable = *wanted;
    if (grows && device.quirk == MOCK_CHANGES_DEPTH)
        machine->variable.bits_per_pixel = 8;
    device.shown_row = device.pending_row = wanted->yoffset;
    return 0;
}

static int pan(const struct fb_var_screeninfo *wanted)
{
    device.pan_count++;
    if (device.has_master)
        return EBUSY;
    if (device.quirk == MOCK_REFUSES_PAN || wanted->yoffset % machine->fixed.ypanstep ||
        wanted->yoffset + machine->variable.yres > machine->variable.yres_virtual)
        return EINVAL;
    if (device.quirk == MOCK_IGNORES_PAN)
        return 0;
    machine->variable.yoffset = wanted->yoffset;
    if (device.quirk == MOCK_RECORDS_BAD_PAN)
        return EIO;
    if (is_drm())
        return 0;
    device.pending_row = wanted->yoffset;
    hash_at_pan = hash_of_shown();
    if (device.quirk == MOCK_BLOCKING_PAN)
        mock_refresh(10);
    return 0;
}

static int wait_for_refresh(void)
{
    device.wait_count++;
    if (device.quirk == MOCK_NO_VSYNC)
        return ENOTTY;
    if (device.quirk != MOCK_INSTANT_VSYNC)
        mock_refresh(10);
    return 0;
}

static int describe(struct fb_fix_screeninfo *fixed)
{
    *fixed = machine->fixed;
    if (device.quirk == MOCK_CLAIMS_HEIGHT)
        fixed->smem_len /= 2;
    return 0;
}

static int control(unsigned long request, void *argument)
{
    switch (request) {
    case FBIOGET_FSCREENINFO:
        return describe(argument);
    case FBIOGET_VSCREENINFO:
        *(struct fb_var_screeninfo *)argument = machine->variable;
        return 0;
    case FBIOPUT_VSCREENINFO:
        return set_mode(argument);
    case FBIOPAN_DISPLAY:
        return pan(argument);
    case FBIO_WAITFORVSYNC:
        return wait_for_refresh();
    default:
        return ENOTTY;
    }
}

mock_panning *mock_add_panning(mock_linux *owner, luc_size size, mock_quirk quirk)
{
    machine = owner;
    device = (mock_panning){.quirk = quirk};
    /* One spare row a screen leaves room for a coarse step. */
    mock_add_framebuffer((uint32_t)size.width, (uint32_t)size.height + 1, 16,
                         (uint32_t)size.width * 2);
    machine->variable.yres = machine->variable.yres_virtual = (uint32_t)size.height;
    machine->fixed.ypanstep = 1;
    snprintf(machine->fixed.id, sizeof machine->fixed.id, "%s",
             !is_drm()           ? "BCM2708 FB"
             : quirk == MOCK_DRM ? "vc4drmfb"
                                 : "panel-mipi-dbid");
    machine->control_framebuffer = control;
    return &device;
}
