#include "term/screen.h"

#include "base/context.h"
#include "base/numbers.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "term/palette.h"

#include <stdio.h>
#include <string.h>

#define UNKNOWN_COLOUR UINT32_MAX
#define UPPER_HALF "\xE2\x96\x80"
#define LOWER_HALF "\xE2\x96\x84"
#define LONGEST_CELL "\033[9999;9999H\033[38;2;255;255;255;48;2;255;255;255m" UPPER_HALF
/* Between these, a terminal that knows them goes on showing the last picture. */
#define BEGIN_UPDATE "\033[?2026h"
#define END_UPDATE "\033[?2026l"

enum {
    /* For a caption whose every byte becomes a replacement character, and a few sequences. */
    SPARE_BYTES = 3 * LUC_TERM_CAPTION_BYTES + 256,
    /* Less than this arrives in one piece, and so cannot tear. */
    PACKET_BYTES = 1024
};

static const luc_term_pen lost_pen = {{-1, -1}, UNKNOWN_COLOUR, UNKNOWN_COLOUR};

void luc_term_screen_free(luc_term_screen *screen)
{
    luc_free(screen->ctx, screen->wanted.pixels);
    luc_free(screen->ctx, screen->shown);
    luc_free(screen->ctx, screen->bytes);
    screen->wanted.pixels = screen->shown = NULL;
    screen->bytes = NULL;
    screen->layout = (luc_term_layout){0};
    screen->is_painted = false;
}

bool luc_term_screen_lay_out(luc_term_screen *screen, luc_term_layout layout, luc_error *err)
{
    luc_term_screen_free(screen);
    const luc_size size = {layout.cells.width, 2 * (layout.cells.height - layout.has_caption)};
    const size_t count = (size_t)size.width * (size_t)size.height / 2;
    screen->wanted = (luc_surface){
        .pixels = luc_alloc_zeroed(screen->ctx, 2 * count, sizeof(uint32_t), err),
        .width = size.width,
        .height = size.height,
        .stride_bytes = (size_t)size.width * sizeof(uint32_t),
        .format = {sizeof(uint32_t), .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    };
    screen->shown = luc_alloc(screen->ctx, count, sizeof *screen->shown, err);
    screen->bytes = luc_alloc(screen->ctx, count * sizeof LONGEST_CELL + SPARE_BYTES, 1, err);
    if (!screen->wanted.pixels || !screen->shown || !screen->bytes) {
        luc_term_screen_free(screen);
        return false;
    }
    /* Some terminals clear to their own colour instead of ours, so black is sent too. */
    for (size_t i = 0; i < count; i++)
        screen->shown[i] = (luc_term_cell){UNKNOWN_COLOUR, UNKNOWN_COLOUR};
    screen->layout = layout;
    screen->placement = luc_placement_fit(size, screen->frame_size, 0);
    screen->is_cleared = false;
    screen->has_new_caption = true;
    return true;
}

void luc_term_screen_paint(luc_term_screen *screen, const luc_frame *frame)
{
    const luc_rect all = {0, 0, frame->bitmap.width, frame->bitmap.height};
    const luc_frame whole = {.bitmap = frame->bitmap, .damage = &all, .damage_count = 1};
    luc_surface_present(screen->ctx, &screen->wanted, &screen->placement,
                        screen->is_painted ? frame : &whole);
    screen->is_painted = screen->has_new_pixels = true;
}

void luc_term_screen_set_caption(luc_term_screen *screen, const char *text)
{
    screen->has_new_caption |= strcmp(screen->caption, text) != 0;
    snprintf(screen->caption, sizeof screen->caption, "%s", text);
}

luc_point luc_term_screen_locate(const luc_term_screen *screen, luc_point cell)
{
    /* In halves of a pixel, where a cell has a middle. */
    const luc_rect area = screen->placement.area;
    const luc_placement doubled = {{2 * area.x, 2 * area.y, 2 * area.width, 2 * area.height}};
    return luc_placement_locate(&doubled, screen->frame_size,
                                (luc_point){2 * cell.x + 1, 4 * cell.y + 2});
}

/* Each of the next functions writes at `out`, and returns where it stopped. */

static char *put_number(char *out, uint32_t number)
{
    uint32_t unit = 1;
    while (number / 10 >= unit)
        unit *= 10;
    for (; unit > 0; unit /= 10)
        *out++ = (char)('0' + number / unit % 10);
    return out;
}

static char *put_move(char *out, luc_term_pen *pen, luc_point cell)
{
    const int32_t ahead = cell.y == pen->cell.y ? cell.x - pen->cell.x : -1;
    pen->cell = cell;
    if (ahead == 0)
        return out;
    out = stpcpy(out, "\033[");
    if (ahead > 0)
        return stpcpy(ahead > 1 ? put_number(out, (uint32_t)ahead) : out, "C");
    out = put_number(out, (uint32_t)cell.y + 1);
    if (cell.x > 0)
        out = put_number(stpcpy(out, ";"), (uint32_t)cell.x + 1);
    return stpcpy(out, "H");
}

static char *put_colour(char *out, const luc_term_screen *screen, uint32_t colour)
{
    if (!screen->layout.is_true_colour)
        return put_number(stpcpy(out, ";5;"), colour);
    out = stpcpy(out, ";2");
    for (int shift = 16; shift >= 0; shift -= 8)
        out = put_number(stpcpy(out, ";"), colour >> shift & 0xFF);
    return out;
}

static char *put_colours(char *out, luc_term_screen *screen, uint32_t foreground,
                         uint32_t background)
{
    luc_term_pen *const pen = &screen->pen;
    const char *const start = out;
    if (foreground != pen->foreground)
        out = put_colour(stpcpy(out, "\033[38"), screen, foreground);
    if (background != pen->background)
        out = put_colour(stpcpy(out, out == start ? "\033[48" : ";48"), screen, background);
    pen->foreground = foreground;
    pen->background = background;
    return out == start ? out : stpcpy(out, "m");
}

/* Of the ways to draw a cell, takes the one that keeps most of the pen's colours. */
static char *put_cell(char *out, luc_term_screen *screen, luc_term_cell cell)
{
    luc_term_pen *const pen = &screen->pen;
    pen->cell.x++;
    if (cell.top == cell.bottom)
        return stpcpy(put_colours(out, screen, pen->foreground, cell.top), " ");
    if (cell.top == pen->background || cell.bottom == pen->foreground)
        return stpcpy(put_colours(out, screen, cell.bottom, cell.top), LOWER_HALF);
    return stpcpy(put_colours(out, screen, cell.top, cell.bottom), UPPER_HALF);
}

static uint32_t colour_at(const luc_term_screen *screen, int32_t x, int32_t y)
{
    const uint32_t *const pixels = screen->wanted.pixels;
    const uint32_t rgb = pixels[y * screen->wanted.width + x] & 0xFFFFFF;
    return screen->layout.is_true_colour ? rgb : luc_term_nearest_colour(rgb);
}

static char *put_changed_cells(char *out, luc_term_screen *screen)
{
    const luc_rect area = screen->placement.area;
    for (int32_t row = area.y / 2; 2 * row < area.y + area.height; row++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const luc_term_cell cell = {colour_at(screen, x, 2 * row),
                                        colour_at(screen, x, 2 * row + 1)};
            luc_term_cell *const shown = &screen->shown[row * screen->wanted.width + x];
            if (cell.top != shown->top || cell.bottom != shown->bottom)
                out = put_cell(put_move(out, &screen->pen, (luc_point){x, row}), screen, cell);
            *shown = cell;
        }
    }
    return out;
}

static char *put_clearing(char *out, luc_term_screen *screen)
{
    const uint32_t black = screen->layout.is_true_colour ? 0 : luc_term_nearest_colour(0);
    screen->pen = lost_pen;
    return stpcpy(put_colours(stpcpy(out, "\033[m"), screen, UNKNOWN_COLOUR, black), "\033[2J");
}

static char *put_caption(char *out, luc_term_screen *screen)
{
    const luc_size cells = screen->layout.cells;
    out = stpcpy(put_move(out, &screen->pen, (luc_point){0, cells.height - 1}), "\033[m\033[K");
    screen->pen = lost_pen;
    const char *text = screen->caption;
    for (int32_t column = 0; *text && column < cells.width; column++) {
        const uint32_t character = luc_utf8_next(&text);
        out += luc_utf8_write(out, luc_is_printable(character) ? character : ' ');
    }
    return out;
}

size_t luc_term_screen_encode(luc_term_screen *screen)
{
    if (!screen->is_painted)
        return 0;
    char *const start = stpcpy(screen->bytes, BEGIN_UPDATE);
    char *out = start;
    if (!screen->is_cleared)
        out = put_clearing(out, screen);
    if (screen->has_new_pixels)
        out = put_changed_cells(out, screen);
    if (screen->has_new_caption && screen->layout.has_caption)
        out = put_caption(out, screen);
    screen->is_cleared = true;
    screen->has_new_pixels = screen->has_new_caption = false;

    const size_t size_bytes = (size_t)(out - start);
    if (size_bytes > PACKET_BYTES)
        return (size_t)(stpcpy(out, END_UPDATE) - screen->bytes);
    memmove(screen->bytes, start, size_bytes);
    return size_bytes;
}
