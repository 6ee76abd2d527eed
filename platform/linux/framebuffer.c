#include "linux/framebuffer.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MAX_SIDE = 32768,
    MAX_CHANNEL_BITS = 16,
    MAX_RAMP_BITS = 10
};

static bool is_supported_depth(uint32_t bits)
{
    return bits == 16 || bits == 24 || bits == 32;
}

static bool read_channel(luc_channel *channel, const struct fb_bitfield *field, uint32_t depth_bits)
{
    *channel = (luc_channel){(uint8_t)field->offset, (uint8_t)field->length};
    return field->length <= MAX_CHANNEL_BITS && field->offset <= depth_bits - field->length;
}

/* The usual layout for a depth, with red and blue in the order that the device gave. */
static luc_pixel_format usual_format(uint32_t depth_bits, bool blue_is_high)
{
    const bool narrow = depth_bits == 16;
    const luc_channel low = {0, narrow ? 5 : 8};
    const luc_channel high = {narrow ? 11 : 16, low.length_bits};
    return (luc_pixel_format){.size_bytes = (uint8_t)(depth_bits / 8),
                              .red = blue_is_high ? low : high,
                              .green = {low.length_bits, narrow ? 6 : 8},
                              .blue = blue_is_high ? high : low,
                              .alpha = {depth_bits == 32 ? 24 : 0, depth_bits == 32 ? 8 : 0}};
}

static bool read_format(luc_pixel_format *format, const struct fb_var_screeninfo *mode,
                        uint32_t forced_depth_bits, luc_error *err)
{
    const uint32_t depth_bits = forced_depth_bits ? forced_depth_bits : mode->bits_per_pixel;
    if (!is_supported_depth(depth_bits)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "it has %u bits a pixel, not 16, 24 or 32",
                      depth_bits);
        return luc_error_suggest(err, "run: fbset -depth 16");
    }
    if (depth_bits != mode->bits_per_pixel || mode->green.length == 0) {
        *format = usual_format(depth_bits, mode->blue.offset > mode->red.offset);
        return true;
    }
    *format = (luc_pixel_format){.size_bytes = (uint8_t)(depth_bits / 8)};
    if (!read_channel(&format->red, &mode->red, depth_bits) ||
        !read_channel(&format->green, &mode->green, depth_bits) ||
        !read_channel(&format->blue, &mode->blue, depth_bits)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "its colour channels do not fit in %u bits",
                      depth_bits);
        return luc_error_suggest(err, "give its real depth, as in --set video.depth=32");
    }
    if (!read_channel(&format->alpha, &mode->transp, depth_bits))
        format->alpha = (luc_channel){0, 0};
    return true;
}

static void unmap(luc_framebuffer *framebuffer)
{
    if (framebuffer->mapping)
        munmap(framebuffer->mapping, framebuffer->mapping_bytes);
    framebuffer->mapping = NULL;
}

/* How far into the device's memory a screen reaches from the mode's offsets, with `extra_rows`
 * more; 0 if the mode cannot be true. */
static size_t bytes_to_last_pixel(const luc_screen_mode *mode, uint32_t extra_rows,
                                  uint64_t pixel_bytes, uint64_t stride_bytes)
{
    const struct fb_var_screeninfo *const screen = &mode->variable;
    if (screen->xres - 1 >= MAX_SIDE || screen->yres - 1 >= MAX_SIDE || stride_bytes == 0)
        return 0;
    const uint64_t row_end = ((uint64_t)screen->xoffset + screen->xres) * pixel_bytes;
    const uint64_t last_row = (uint64_t)screen->yoffset + extra_rows + screen->yres - 1;
    const bool fits = row_end <= stride_bytes && row_end <= mode->fixed.smem_len &&
                      last_row <= (mode->fixed.smem_len - row_end) / stride_bytes;
    return fits ? (size_t)(last_row * stride_bytes + row_end) : 0;
}

/* The second screen starts `second_row` rows below the first. */
static bool map_screens(luc_framebuffer *framebuffer, const luc_screen_mode *mode,
                        uint32_t second_row, luc_error *err)
{
    const struct fb_var_screeninfo *const screen = &mode->variable;
    if (mode->fixed.type != FB_TYPE_PACKED_PIXELS) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "its pixels are in planes, or in a video format");
        return luc_error_suggest(err, "name another framebuffer with --set video.device=/dev/fb1");
    }
    luc_surface surface = {.width = (int32_t)screen->xres, .height = (int32_t)screen->yres};
    if (!read_format(&surface.format, screen, (uint32_t)framebuffer->forced_depth_bits, err))
        return false;

    const uint64_t pixel_bytes = surface.format.size_bytes;
    const uint64_t stride_bytes =
        mode->fixed.line_length ? mode->fixed.line_length : screen->xres_virtual * pixel_bytes;
    const size_t screen_bytes = bytes_to_last_pixel(mode, second_row, pixel_bytes, stride_bytes);
    if (screen_bytes == 0) {
        luc_error_set(err, LUC_ERR_DEVICE,
                      "%ux%u pixels of %u bits do not fit its %u bytes, in rows of %u",
                      screen->xres, screen->yres, surface.format.size_bytes * 8U,
                      mode->fixed.smem_len, (unsigned)stride_bytes);
        return luc_error_suggest(err,
                                 "check the mode with 'fbset -i', and any video.depth setting");
    }

    /* A mapping starts at a page, and the device's memory need not. */
    const size_t lead_bytes = mode->fixed.smem_start % (size_t)sysconf(_SC_PAGESIZE);
    const size_t size_bytes = lead_bytes + screen_bytes;
    uint8_t *const mapping =
        mmap(NULL, size_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, framebuffer->fd, 0);
    if (mapping == MAP_FAILED)
        return luc_error_set(err, LUC_ERR_DEVICE, "cannot map its memory: %s", strerror(errno));

    unmap(framebuffer);
    surface.stride_bytes = (size_t)stride_bytes;
    surface.pixels =
        mapping + lead_bytes + screen->yoffset * stride_bytes + screen->xoffset * pixel_bytes;
    framebuffer->mapping = mapping;
    framebuffer->mapping_bytes = size_bytes;
    framebuffer->screens[0] = framebuffer->screens[1] = surface;
    framebuffer->screens[1].pixels = (uint8_t *)surface.pixels + second_row * surface.stride_bytes;
    return true;
}

static bool follow_mode(luc_framebuffer *framebuffer, luc_screen_mode *mode, luc_error *err)
{
    if (!luc_screen_mode_read(mode, framebuffer->fd)) {
        luc_error_set(err, LUC_ERR_DEVICE, "%s is not a framebuffer: %s", framebuffer->path,
                      strerror(errno));
        return luc_error_suggest(err, "name one with --set video.device=/dev/fb0");
    }
    uint32_t second_row = 0;
    if (framebuffer->panning.is_borrowed) {
        mode->variable.xoffset = mode->variable.yoffset = 0;
        second_row = framebuffer->panning.second_row;
    }
    return map_screens(framebuffer, mode, second_row, err) ||
           luc_error_prefix(err, "%s", framebuffer->path);
}

/* Rows long enough for a greater depth hint at a wrong report, but may be only padding. */
static void warn_of_doubtful_depth(const luc_context *ctx, const luc_framebuffer *framebuffer,
                                   const struct fb_var_screeninfo *screen)
{
    const luc_surface *const surface = &framebuffer->screens[0];
    const size_t width = screen->xres_virtual > screen->xres ? screen->xres_virtual : screen->xres;
    const size_t room_bytes = luc_min_size(surface->stride_bytes / width, 4);
    if (room_bytes > surface->format.size_bytes && !framebuffer->forced_depth_bits)
        luc_log(ctx, LUC_LOG_WARNING,
                "%s reports %u bits a pixel, but its rows have room for %zu; if the picture is "
                "garbled, add --set video.depth=%zu",
                framebuffer->path, screen->bits_per_pixel, room_bytes * 8, room_bytes * 8);
}

bool luc_framebuffer_open(luc_context *ctx, luc_framebuffer *framebuffer, const char *path,
                          int32_t forced_depth_bits, luc_error *err)
{
    *framebuffer = (luc_framebuffer){.fd = -1, .forced_depth_bits = forced_depth_bits};
    snprintf(framebuffer->path, sizeof framebuffer->path, "%s", path);
    if (forced_depth_bits && !is_supported_depth((uint32_t)forced_depth_bits))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "video.depth is %d, not 16, 24 or 32",
                             (int)forced_depth_bits);

    framebuffer->fd = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (framebuffer->fd < 0) {
        const int cause = errno;
        luc_error_set(err, LUC_ERR_DEVICE, "cannot open %s: %s", path, strerror(cause));
        if (cause == EACCES)
            return luc_error_suggest(err, "run 'sudo adduser $USER video' and log in again");
        return luc_error_suggest(err, "connect a display before booting, or name another "
                                      "framebuffer with --set video.device=/dev/fb1");
    }
    luc_screen_mode mode;
    if (!follow_mode(framebuffer, &mode, err))
        return false;
    warn_of_doubtful_depth(ctx, framebuffer, &mode.variable);
    framebuffer->panning =
        (luc_panning){.fd = framebuffer->fd, .owner = getpid(), .found = mode.variable};
    /* A device that is wrong about its depth is not believed about a pan either. */
    framebuffer->why_single =
        forced_depth_bits ? "video.depth is set" : luc_panning_objection(&mode);
    return true;
}

void luc_framebuffer_close(luc_framebuffer *framebuffer)
{
    unmap(framebuffer);
    luc_panning_end(&framebuffer->panning);
    if (framebuffer->fd >= 0)
        close(framebuffer->fd);
}

/* Black is not always zero: some displays show what lies behind a pixel with no alpha. */
static void clear(const luc_surface *surface)
{
    enum {
        RUN_PIXELS = 256
    };
    const luc_pixel_format *const format = &surface->format;
    const uint32_t black =
        (uint32_t)(((UINT64_C(1) << format->alpha.length_bits) - 1) << format->alpha.offset_bits);
    const size_t unused_bytes =
        __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof black - format->size_bytes : 0;
    uint8_t run[RUN_PIXELS * sizeof black];
    const size_t run_bytes = (size_t)RUN_PIXELS * format->size_bytes;
    for (size_t at = 0; at < run_bytes; at += format->size_bytes)
        memcpy(run + at, (const uint8_t *)&black + unused_bytes, format->size_bytes);

    const size_t row_bytes = (size_t)surface->width * format->size_bytes;
    for (size_t y = 0; y < (size_t)surface->height; y++) {
        uint8_t *const row = (uint8_t *)surface->pixels + y * surface->stride_bytes;
        for (size_t at = 0; at < row_bytes; at += run_bytes)
            memcpy(row + at, run, luc_min_size(run_bytes, row_bytes - at));
    }
}

/* Each channel of such a device goes through a table, in which the console has only its 16 colours.
 * The console fills those in again when it is next drawn. */
static void load_ramps(const luc_framebuffer *framebuffer)
{
    const luc_pixel_format *const format = &framebuffer->screens[0].format;
    const luc_channel channels[] = {format->red, format->green, format->blue};
    uint16_t ramps[LUC_COUNT_OF(channels)][1 << MAX_RAMP_BITS] = {{0}};
    struct fb_cmap table = {.red = ramps[0], .green = ramps[1], .blue = ramps[2]};
    for (size_t channel = 0; channel < LUC_COUNT_OF(channels); channel++) {
        const uint32_t count = 1U << luc_clamp(channels[channel].length_bits, 1, MAX_RAMP_BITS);
        for (uint32_t level = 0; level < count; level++)
            ramps[channel][level] = (uint16_t)(level * UINT16_MAX / (count - 1));
        table.len = count > table.len ? count : table.len;
    }
    ioctl(framebuffer->fd, FBIOPUTCMAP, &table);
}

static bool look_for_second_screen(luc_framebuffer *framebuffer, luc_screen_mode *mode,
                                   luc_error *err)
{
    framebuffer->why_single = luc_panning_objection(mode);
    if (framebuffer->why_single)
        return true;
    unmap(framebuffer); /* A change of mode may move the device's memory. */
    if (!luc_panning_begin(&framebuffer->panning, mode))
        framebuffer->why_single = "it has no room for a second";
    return follow_mode(framebuffer, mode, err);
}

bool luc_framebuffer_reset(luc_framebuffer *framebuffer, luc_error *err)
{
    luc_panning_end(&framebuffer->panning);
    luc_screen_mode mode;
    if (!follow_mode(framebuffer, &mode, err) ||
        (!framebuffer->why_single && !look_for_second_screen(framebuffer, &mode, err)))
        return false;
    ioctl(framebuffer->fd, FBIOBLANK, (unsigned long)FB_BLANK_UNBLANK); /* Not all can blank. */
    if (mode.fixed.visual == FB_VISUAL_DIRECTCOLOR)
        load_ramps(framebuffer);
    clear(&framebuffer->screens[0]);
    if (!framebuffer->why_single)
        clear(&framebuffer->screens[1]);
    return true;
}

/* The console answers any request for a mode that way, even one that changes nothing. */
void luc_framebuffer_redraw_text(const luc_framebuffer *framebuffer)
{
    struct fb_var_screeninfo mode;
    if (ioctl(framebuffer->fd, FBIOGET_VSCREENINFO, &mode) == 0)
        ioctl(framebuffer->fd, FBIOPUT_VSCREENINFO, &mode);
}
