#include "raster/shapes.h"

#include <string.h>

#include "base/rect.h"

static void paint_fill(const luc_crayon *crayon, luc_rect rect)
{
    const luc_target *target = crayon->target;
    if (rect.width == target->stride_pixels) /* The rows join up. */
        rect = (luc_rect){rect.x, rect.y, rect.width * rect.height, rect.height > 0};
    for (int32_t y = rect.y; y < rect.y + rect.height; y++)
        target->kernels->fill_row(luc_target_at(target, rect.x, y), (size_t)rect.width,
                                  crayon->texel, crayon->blend);
}

static void paint_between(const luc_crayon *crayon, int64_t left, int64_t top, int64_t right,
                          int64_t bottom)
{
    const luc_rect rect = luc_rect_between(crayon->clip, left, top, right, bottom);
    if (!luc_rect_is_empty(rect))
        paint_fill(crayon, rect);
}

static void paint_rect(const luc_crayon *crayon, luc_point corner, luc_size size)
{
    const int64_t left = corner.x;
    const int64_t top = corner.y;
    const int64_t right = left + size.width;
    const int64_t bottom = top + size.height;
    paint_between(crayon, left, top, right, top + 1);
    paint_between(crayon, left, top + 1, left + 1, bottom - 1);
    if (size.width > 1)
        paint_between(crayon, right - 1, top + 1, right, bottom - 1);
    if (size.height > 1)
        paint_between(crayon, left, bottom - 1, right, bottom);
}

static uint64_t distance(int64_t a, int64_t b)
{
    return (uint64_t)(a < b ? b - a : a - b);
}

static void paint_line(const luc_crayon *crayon, luc_point from, luc_point to)
{
    /* Below, x is the longer axis, and it is walked upwards whichever end came first. */
    const bool steep = distance(from.y, to.y) > distance(from.x, to.x);
    if (steep) {
        from = (luc_point){from.y, from.x};
        to = (luc_point){to.y, to.x};
    }
    const luc_point start = from.x <= to.x ? from : to;
    const luc_point end = from.x <= to.x ? to : from;
    const luc_rect clip = crayon->clip;
    const int32_t first = luc_max(start.x, steep ? clip.y : clip.x);
    const int32_t last = luc_min(end.x, (steep ? clip.y + clip.height : clip.x + clip.width) - 1);

    const uint64_t run = start.x == end.x ? 1 : distance(start.x, end.x);
    const uint64_t rise = distance(start.y, end.y);
    const int64_t y_step = end.y < start.y ? -1 : 1;
    const uint64_t progress = distance(start.x, first) * rise + run / 2;
    int64_t y = start.y + y_step * (int64_t)(progress / run);
    uint64_t remainder = progress % run;
    for (int32_t x = first; x <= last; x++) {
        luc_paint_pixel(crayon, steep ? y : x, steep ? x : y);
        remainder += rise;
        if (remainder >= run) {
            remainder -= run;
            y += y_step;
        }
    }
}

/* How far a circle reaches either side of its centre on a row; -1 past its top and bottom. */
static int64_t half_width(uint64_t radius, uint64_t row)
{
    return row > radius ? -1 : (int64_t)luc_square_root(radius * radius + radius - row * row);
}

static void paint_circle(const luc_crayon *crayon, luc_point center, int32_t radius, bool filled)
{
    for (int32_t y = crayon->clip.y; y < crayon->clip.y + crayon->clip.height; y++) {
        const uint64_t row = distance(y, center.y);
        const int64_t outer = half_width((uint64_t)radius, row);
        const int64_t inner =
            filled ? 0 : luc_min64(half_width((uint64_t)radius, row + 1) + 1, outer);
        if (inner <= 0) {
            paint_between(crayon, center.x - outer, y, center.x + outer + 1, y + 1);
        } else {
            paint_between(crayon, center.x - outer, y, center.x - inner + 1, y + 1);
            paint_between(crayon, center.x + inner, y, center.x + outer + 1, y + 1);
        }
    }
}

/* Keeps the products in edge_column within 64 bits. */
static luc_point within_reach(luc_point point)
{
    const int32_t reach = 1 << 29;
    return (luc_point){luc_clamp(point.x, -reach, reach), luc_clamp(point.y, -reach, reach)};
}

/* The first column whose centre is on or right of an edge, at the height of a row's centres.
 * Vertices lie on pixel corners. */
static int64_t edge_column(luc_point top, luc_point bottom, int32_t y)
{
    const int64_t run = bottom.x - top.x;
    const int64_t rise = bottom.y - top.y;
    return top.x + luc_ceil_div((2 * (int64_t)(y - top.y) + 1) * run - rise, 2 * rise);
}

/* Paints from the first marked column to the second, from the third to the fourth, and so on. */
static void paint_marked(const luc_crayon *crayon, const uint8_t *marks, int32_t y)
{
    int32_t start = -1;
    for (int32_t byte = 0; byte <= crayon->clip.width / 8; byte++) {
        for (int32_t bit = 0; marks[byte] >> bit; bit++) {
            if (!(marks[byte] >> bit & 1))
                continue;
            const int32_t x = crayon->clip.x + byte * 8 + bit;
            if (start >= 0)
                paint_fill(crayon, (luc_rect){start, y, x - start, 1});
            start = start >= 0 ? -1 : x;
        }
    }
}

static void paint_polygon(const luc_crayon *crayon, const luc_point *points, size_t point_count)
{
    /* A bit a column, flipped by each edge there. Unlike a list of crossings, it cannot fill up. */
    uint8_t marks[LUC_MAX_SIDE / 8 + 1];
    const luc_rect clip = crayon->clip;

    for (int32_t y = clip.y; y < clip.y + clip.height; y++) {
        memset(marks, 0, (size_t)clip.width / 8 + 1);
        luc_point from = within_reach(points[point_count - 1]);
        for (size_t index = 0; index < point_count; index++) {
            const luc_point to = within_reach(points[index]);
            if ((from.y <= y) != (to.y <= y)) {
                const int64_t x =
                    from.y < to.y ? edge_column(from, to, y) : edge_column(to, from, y);
                const int32_t column = luc_clamp64(x - clip.x, 0, clip.width);
                marks[column / 8] ^= (uint8_t)(1U << column % 8);
            }
            from = to;
        }
        paint_marked(crayon, marks, y);
    }
}

luc_crayon luc_crayon_for(const luc_target *target, const luc_command *command, luc_rect area)
{
    return (luc_crayon){
        .target = target,
        .clip = area,
        .texel = luc_texel_make(luc_color_to_pixel(command->color), command->opacity),
        .blend = (luc_blend)command->blend,
    };
}

void luc_fill_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    paint_fill(&crayon, area);
}

void luc_rect_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    paint_rect(&crayon, command->at, command->shape.rect_size);
}

void luc_line_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    paint_line(&crayon, command->at, command->shape.line_end);
}

void luc_circle_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    paint_circle(&crayon, command->at, command->shape.radius, command->kind == LUC_COMMAND_DISC);
}

void luc_polygon_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    paint_polygon(&crayon, command->source, command->source_bytes / sizeof(luc_point));
}
