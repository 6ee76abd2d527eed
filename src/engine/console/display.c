#include <string.h>

#include "base/rect.h"
#include "engine/console/console.h"
#include "engine/console/view.h"
#include "engine/rewind/rewind.h"

luc_canvas *luc_display_cover(luc_display *display, luc_rect area)
{
    const luc_rect inside = luc_rect_clip(display->covered.frame, area);
    if (!luc_rect_is_empty(inside))
        luc_damage_add(&display->covered, inside);
    luc_canvas_set_clip(display->canvas, inside);
    return display->canvas;
}

static void add_all(luc_damage *damage, const luc_rect *rects, size_t count)
{
    for (size_t index = 0; index < count; index++)
        luc_damage_add(damage, rects[index]);
}

static void restore(luc_canvas *canvas, const luc_bitmap *frame, luc_rect area)
{
    luc_pixel *pixels = luc_canvas_edit(canvas);
    const size_t to_stride = luc_canvas_bitmap(canvas).stride_bytes / sizeof *pixels;
    const size_t from_stride = frame->stride_bytes / sizeof *pixels;
    for (size_t y = (size_t)area.y; y < (size_t)area.y + (size_t)area.height; y++)
        memcpy(pixels + y * to_stride + area.x, frame->pixels + y * from_stride + area.x,
               (size_t)area.width * sizeof *pixels);
}

/* With no memory for a canvas, the game is still shown. */
static bool prepare(luc_console *console, luc_size size)
{
    luc_display *display = &console->display;
    if (!display->canvas)
        display->canvas = luc_canvas_create(
            console->ctx, &(luc_canvas_desc){.width = size.width, .height = size.height}, NULL);
    return display->canvas != NULL;
}

static void redraw(luc_console *console, const luc_frame *frame)
{
    luc_display *display = &console->display;
    if (!display->is_in_use)
        restore(display->canvas, &frame->bitmap, display->damage.frame);
    for (size_t index = 0; index < display->damage.count; index++)
        restore(display->canvas, &frame->bitmap, display->damage.rects[index]);
    luc_overlays_draw(console, frame);
    luc_rewind_draw_sign(console);
    luc_view_draw(console);
    luc_notice_draw(console);
    add_all(&display->damage, display->covered.rects, display->covered.count);
}

const luc_frame *luc_console_compose(luc_console *console, const luc_frame *frame)
{
    luc_display *display = &console->display;
    const luc_size size = {frame->bitmap.width, frame->bitmap.height};
    const bool is_needed =
        (luc_view_is_visible(console) || console->overlays.shown ||
         console->notice.ticks_left > 0 || luc_rewind_has_sign(console->engine)) &&
        prepare(console, size);
    if (!is_needed && !display->is_in_use)
        return frame;

    luc_overlays_count_frame(console, frame);
    luc_damage_reset(&display->damage, size);
    if (console->is_stale || frame->damage_count > 0 || is_needed != display->is_in_use) {
        console->is_stale = false;
        add_all(&display->damage, frame->damage, frame->damage_count);
        add_all(&display->damage, display->covered.rects, display->covered.count);
        luc_damage_reset(&display->covered, size);
        if (is_needed)
            redraw(console, frame);
    }
    display->is_in_use = is_needed;
    display->picture = (luc_frame){
        .bitmap = is_needed ? luc_canvas_bitmap(display->canvas) : frame->bitmap,
        .damage = display->damage.rects,
        .damage_count = display->damage.count,
    };
    return &display->picture;
}
