/* A puppet's shadow and outline. Both come from the depths of its pass, and cost no triangles. */
#include <string.h>

#include "base/rect.h"
#include "raster/canvas.h"
#include "raster/triangles/pass.h"
#include "world/puppets/darkroom.h"

enum {
    SHADOW_OPACITY = 12, /* Of 32. Under what picking takes for solid. */
    THICKNESS_SHARE = 6, /* Of a figure's width. */
    RING_SHARE = 15,     /* The 32nds of its colour that are left. */
    CREASE_SHARE = 24,
    CREASE_PIXELS = 6 /* How far behind its neighbour a pixel is, at an edge. */
};

static const luc_color shadow_color = LUC_RGB(24, 32, 72);

/* How far a pixel's shadow lies from it along x or y, in fixed point. */
typedef struct drift {
    int64_t for_row, for_depth, at_zero;
} drift;

/* A point is some way along the ground and some way up, and those follow from how far up the screen
 * and how near it is. `per_height` is where the shadow of a unit of height lies from its top. */
static drift drift_of(const luc_negative *negative, luc_fixed per_height)
{
    const luc_vector ground = negative->sitting->view->z_axis, up = negative->sitting->view->y_axis;
    const int64_t area = luc_max64(
        ((int64_t)ground.z * up.y - (int64_t)ground.y * up.z) / LUC_FIXED_ONE, LUC_FIXED_ONE / 4);
    const int64_t for_up = (int64_t)per_height * ground.z / area;
    const int64_t for_near = (int64_t)per_height * -ground.y / area;
    return (drift){-for_up, for_near * negative->nearness_step / LUC_FIXED_ONE,
                   for_up * negative->feet.y + for_near * negative->nearness / LUC_FIXED_ONE};
}

/* Each mark is two pixels square, which closes the gaps between the points that are cast. There is
 * a border of one mark. Returns the marks that may be set. */
static luc_rect mark_shadow(const luc_negative *negative, uint8_t *marks, luc_size size)
{
    const luc_vector sun = luc_transform_apply(negative->sitting->view, LUC_PUPPET_SUN);
    const drift across = drift_of(negative, -sun.x), down = drift_of(negative, sun.y);
    const luc_coverage coverage = luc_pass_coverage(negative->canvas);
    const luc_rect area = coverage.area;
    luc_point low = {size.width, size.height}, high = {-1, -1};
    /* Only the near side is seen, so every other point is cast from further in. */
    const int64_t inwards = (int64_t)luc_min(area.width, area.height) * LUC_FIXED_ONE /
                            THICKNESS_SHARE * 65536 / luc_max64(negative->nearness_step, 1);
    const uint16_t *depth = coverage.depths;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int64_t left = across.at_zero + across.for_row * y;
        const int64_t top = down.at_zero + (down.for_row + LUC_FIXED_ONE) * y;
        for (int32_t x = area.x; x < area.x + area.width; x++, depth++) {
            if (*depth == LUC_DEPTH_EMPTY)
                continue;
            const int64_t cast = *depth - ((x ^ y) & 1) * inwards;
            const int64_t column =
                ((x + ((left + (across.for_depth * cast >> 16)) >> 16)) >> 1) + 1;
            const int64_t row = ((top + (down.for_depth * cast >> 16)) >> 17) + 1;
            if (column < 1 || column >= size.width - 1 || row < 1 || row >= size.height - 1)
                continue;
            marks[row * size.width + column] = 1;
            low = (luc_point){luc_min(low.x, (int32_t)column), luc_min(low.y, (int32_t)row)};
            high = (luc_point){luc_max(high.x, (int32_t)column), luc_max(high.y, (int32_t)row)};
        }
    }
    return (luc_rect){low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y};
}

void luc_negative_cast_shadow(const luc_negative *negative, uint8_t *marks)
{
    const luc_texel_grid grid = negative->grid; /* A copy, which no store of a byte can alias. */
    const luc_size size = {grid.width / 2 + 2, grid.height / 2 + 2};
    memset(marks, 0, (size_t)size.width * (size_t)size.height);
    const luc_rect marked = mark_shadow(negative, marks, size);
    if (luc_rect_is_empty(marked))
        return;

    luc_texel tones[17];
    for (uint32_t share = 0; share < LUC_COUNT_OF(tones); share++)
        tones[share] =
            luc_texel_make(luc_color_to_pixel(shadow_color), share * SHADOW_OPACITY / 16);
    const luc_rect area =
        luc_rect_intersect((luc_rect){0, 0, grid.width, grid.height},
                           (luc_rect){2 * marked.x - 3, 2 * marked.y - 3, 2 * marked.width + 2,
                                      2 * marked.height + 2});
    /* Each pixel blends the four nearest marks, which softens the edge. */
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *near = marks + (ptrdiff_t)(y / 2 + 1) * size.width + 1;
        const uint8_t *far = y % 2 ? near + size.width : near - size.width;
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t own = x >> 1, other = own + 2 * (x & 1) - 1;
            const luc_texel tone = tones[9 * near[own] + 3 * (near[other] + far[own]) + far[other]];
            grid.colors[y * grid.width + x] = tone.color;
            grid.clearness[y * grid.width + x] = tone.clearness;
        }
    }
}

static void ring(const luc_texel_grid *grid, luc_point at, luc_pixel inner)
{
    if (at.x < 0 || at.x >= grid->width || at.y < 0 || at.y >= grid->height)
        return;
    grid->colors[at.y * grid->width + at.x] = luc_pixel_thin(inner, RING_SHARE);
    grid->clearness[at.y * grid->width + at.x] = 0;
}

/* `at` is within the coverage, which is solid there. `crease` is in depths. */
static inline void outline_pixel(const luc_texel_grid *grid, const luc_coverage *coverage,
                                 const uint16_t *depth, luc_point at, int32_t crease)
{
    const luc_rect area = coverage->area;
    const int32_t left = at.x > area.x ? depth[-1] : LUC_DEPTH_EMPTY;
    const int32_t right = at.x + 1 < area.x + area.width ? depth[1] : LUC_DEPTH_EMPTY;
    const int32_t above = at.y > area.y ? depth[-area.width] : LUC_DEPTH_EMPTY;
    const int32_t below = at.y + 1 < area.y + area.height ? depth[area.width] : LUC_DEPTH_EMPTY;
    luc_pixel *color = &grid->colors[at.y * grid->width + at.x];
    if (left == LUC_DEPTH_EMPTY)
        ring(grid, (luc_point){at.x - 1, at.y}, *color);
    if (right == LUC_DEPTH_EMPTY)
        ring(grid, (luc_point){at.x + 1, at.y}, *color);
    if (above == LUC_DEPTH_EMPTY)
        ring(grid, (luc_point){at.x, at.y - 1}, *color);
    if (below == LUC_DEPTH_EMPTY)
        ring(grid, (luc_point){at.x, at.y + 1}, *color);
    if (luc_max(luc_max(left, right), luc_max(above, below)) > *depth + crease)
        *color = luc_pixel_thin(*color, CREASE_SHARE);
}

void luc_negative_outline(const luc_negative *negative)
{
    const luc_texel_grid grid = negative->grid;
    const luc_coverage coverage = luc_pass_coverage(negative->canvas);
    const luc_rect area = coverage.area;
    const int32_t crease = luc_clamp64((int64_t)LUC_FIXED(CREASE_PIXELS) * 65536 /
                                           luc_max64(negative->nearness_step, 1),
                                       1, UINT16_MAX);
    const uint16_t *depth = coverage.depths;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++, depth++) {
            if (*depth != LUC_DEPTH_EMPTY)
                outline_pixel(&grid, &coverage, depth, (luc_point){x, y}, crease);
        }
    }
}
