#include "linux/panning.h"

#include "common/clock.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    LONGEST_REFRESH_NS = 21000000, /* 48 Hz. */
    BLOCKING_PAN_NS = 3000000      /* A pan that takes this long has waited for the refresh. */
};

bool luc_screen_mode_read(luc_screen_mode *mode, int fd)
{
    *mode = (luc_screen_mode){0};
    return ioctl(fd, FBIOGET_FSCREENINFO, &mode->fixed) == 0 &&
           ioctl(fd, FBIOGET_VSCREENINFO, &mode->variable) == 0;
}

/* Its name is the driver's with "drmfb" added, cut off where the room for it ends. */
static bool is_emulated_by_drm(const struct fb_fix_screeninfo *fixed)
{
    return strnlen(fixed->id, sizeof fixed->id) >= sizeof fixed->id - 1 || strstr(fixed->id, "drm");
}

const char *luc_panning_objection(const luc_screen_mode *mode)
{
    if (mode->fixed.ypanstep == 0)
        return "it cannot pan";
    /* The kernel records the offset of any pan that a driver accepts, so reading back cannot tell
     * which of DRM's drivers go on to show it. */
    if (is_emulated_by_drm(&mode->fixed))
        return "DRM's framebuffer can report a pan that it did not make";
    return NULL;
}

/* The pan is to where the picture already is. Other requests would tell too, but do not reach DRM
 * from a 32-bit program on a 64-bit kernel. */
bool luc_panning_is_locked_out(const luc_panning *panning)
{
    luc_screen_mode mode;
    return luc_screen_mode_read(&mode, panning->fd) && is_emulated_by_drm(&mode.fixed) &&
           ioctl(panning->fd, FBIOPAN_DISPLAY, &mode.variable) != 0 && errno == EBUSY;
}

static void put_mode(int fd, struct fb_var_screeninfo mode)
{
    mode.activate = FB_ACTIVATE_NOW;
    ioctl(fd, FBIOPUT_VSCREENINFO, &mode); /* Only reading back tells whether it worked. */
}

static bool has_second_screen(const luc_panning *panning, const luc_screen_mode *mode)
{
    const struct fb_var_screeninfo *const now = &mode->variable;
    const uint64_t row_count = (uint64_t)panning->second_row + now->yres;
    return now->xres == panning->found.xres && now->yres == panning->found.yres &&
           now->bits_per_pixel == panning->found.bits_per_pixel && now->yres_virtual >= row_count &&
           mode->fixed.line_length > 0 &&
           mode->fixed.smem_len / mode->fixed.line_length >= row_count;
}

bool luc_panning_begin(luc_panning *panning, const luc_screen_mode *mode)
{
    const uint32_t step = mode->fixed.ypanstep;
    panning->found = mode->variable;
    panning->second_row = (mode->variable.yres + step - 1) / step * step;
    panning->settled_ns = 0;

    struct fb_var_screeninfo taller = mode->variable;
    taller.yres_virtual = panning->second_row + taller.yres;
    if (mode->variable.yres_virtual >= taller.yres_virtual) {
        panning->is_borrowed = has_second_screen(panning, mode);
        return panning->is_borrowed;
    }

    panning->is_borrowed = true;
    put_mode(panning->fd, taller);
    luc_screen_mode given;
    if (!luc_screen_mode_read(&given, panning->fd) || !has_second_screen(panning, &given))
        luc_panning_end(panning);
    return panning->is_borrowed;
}

void luc_panning_end(luc_panning *panning)
{
    if (panning->is_borrowed)
        put_mode(panning->fd, panning->found);
    panning->is_borrowed = false;
}

void luc_panning_rescue(luc_panning *panning)
{
    const struct fb_var_screeninfo *const found = &panning->found;
    luc_screen_mode mode;
    if (getpid() != panning->owner && luc_screen_mode_read(&mode, panning->fd) &&
        mode.variable.yres == found->yres && mode.variable.yres_virtual > found->yres_virtual)
        panning->is_borrowed = true;
    luc_panning_end(panning);
}

bool luc_panning_show(luc_panning *panning, size_t screen)
{
    const uint32_t row = screen ? panning->second_row : 0;
    struct fb_var_screeninfo mode = panning->found;
    mode.xoffset = 0;
    mode.yoffset = row;
    mode.vmode &= ~(uint32_t)FB_VMODE_YWRAP;
    mode.activate = FB_ACTIVATE_VBL;

    const int64_t start_ns = luc_monotonic_ns();
    if (ioctl(panning->fd, FBIOPAN_DISPLAY, &mode) != 0)
        return false;
    const int64_t end_ns = luc_monotonic_ns();
    panning->settled_ns = end_ns - start_ns < BLOCKING_PAN_NS ? end_ns + LONGEST_REFRESH_NS : 0;
    return ioctl(panning->fd, FBIOGET_VSCREENINFO, &mode) == 0 && mode.xoffset == 0 &&
           mode.yoffset == row;
}

/* Waiting here and not straight after the pan lets the game make its next frame meanwhile. A wait
 * that returns at once does no harm, because the engine's timer paces the game in any case. */
void luc_panning_settle(luc_panning *panning)
{
    if (panning->lacks_vsync || luc_monotonic_ns() >= panning->settled_ns)
        return;
    uint32_t first_output = 0;
    if (ioctl(panning->fd, FBIO_WAITFORVSYNC, &first_output) == 0)
        panning->settled_ns = 0;
    else
        panning->lacks_vsync = errno != EINTR;
}
