/* Two screens of a framebuffer's memory, one above the other, and the choice of which is shown.
 * Drivers report success for requests that they ignore, so every request is read back. */
#ifndef LUC_PLATFORM_PANNING_H
#define LUC_PLATFORM_PANNING_H

#include <linux/fb.h>
#include <lucero/base.h>
#include <sys/types.h>

typedef struct luc_screen_mode {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
} luc_screen_mode;

typedef struct luc_panning {
    int fd;
    pid_t owner;                    /* The game, as against its watchdog. */
    struct fb_var_screeninfo found; /* The mode to put back. */
    bool is_borrowed;               /* The mode may differ from that one. */
    uint32_t second_row;            /* Where the second screen starts. */
    bool lacks_vsync;
    int64_t settled_ns; /* By when the last pan has taken effect, on the monotonic clock. */
} luc_panning;

/* Sets errno if it fails. */
bool luc_screen_mode_read(luc_screen_mode *mode, int fd);

/* Why panning is not worth trying on a device, or NULL. */
const char *luc_panning_objection(const luc_screen_mode *mode);

/* Whether the device is DRM's, and a master of that card is showing something else. */
bool luc_panning_is_locked_out(const luc_panning *panning);

/* Makes room for the second screen. If the device will not, it is left as it was. */
bool luc_panning_begin(luc_panning *panning, const luc_screen_mode *mode);
/* Puts the mode back, if it was borrowed. */
void luc_panning_end(luc_panning *panning);
/* The same, but also in a watchdog, whose memory is older than the borrowing. */
void luc_panning_rescue(luc_panning *panning);

/* Shows screen 0 or 1 from the next refresh on. Returns whether the device really did. */
bool luc_panning_show(luc_panning *panning, size_t screen);
/* Waits until the other screen is no longer shown, as far as the device can tell. */
void luc_panning_settle(luc_panning *panning);

#endif
