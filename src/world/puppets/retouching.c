/* A puppet's shadow and outline. Both come from the depths of its pass, and cost no triangles. */
#include <string.h>

#include "base/bytes.h"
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

static void ring(const luc_texel_grid *grid, luc_point at, luc_pixel color)
{
    if (at.x < 0 || at.x >= grid->width || at.y < 0 || at.y >= grid->height)
        return;
    grid->colors[at.y * grid->width + at.x] = color;
    grid->clearness[at.y * grid->width + at.x] = 0;
}

/* What lies round a solid pixel. */
enum {
    EMPTY_LEFT = 1,
    EMPTY_RIGHT = 2,
    EMPTY_ABOVE = 4,
    EMPTY_BELOW = 8,
    BEHIND_EDGE = 16
};

/* The depths of some pixels of a row, and of their neighbours. */
typedef struct crosses {
    const uint16_t *own, *left, *right, *above, *below;
} crosses;

static uint16_t nearer(uint16_t a, uint16_t b)
{
    return a > b ? a : b;
}

/* It has no branch, so that a block becomes vector instructions. `crease` is in depths. */
LUC_INLINE uint16_t survey(crosses depths, size_t index, uint16_t crease)
{
    const uint16_t own = depths.own[index];
    const uint16_t left = depths.left[index], right = depths.right[index];
    const uint16_t above = depths.above[index], below = depths.below[index];
    const uint16_t nearest = nearer(nearer(nearer(left, right), nearer(above, below)), own);
    const int found = (left == LUC_DEPTH_EMPTY ? EMPTY_LEFT : 0) |
                      (right == LUC_DEPTH_EMPTY ? EMPTY_RIGHT : 0) |
                      (above == LUC_DEPTH_EMPTY ? EMPTY_ABOVE : 0) |
                      (below == LUC_DEPTH_EMPTY ? EMPTY_BELOW : 0) |
                      ((uint16_t)(nearest - own) > crease ? BEHIND_EDGE : 0);
    return (uint16_t)(own == LUC_DEPTH_EMPTY ? 0 : found);
}

LUC_INLINE void outline_pixel(const luc_texel_grid *grid, luc_point at, uint32_t found)
{
    luc_pixel *color = &grid->colors[at.y * grid->width + at.x];
    if (found & ~(uint32_t)BEHIND_EDGE) {
        const luc_pixel dark = luc_pixel_thin(*color, RING_SHARE);
        if (found & EMPTY_LEFT)
            ring(grid, (luc_point){at.x - 1, at.y}, dark);
        if (found & EMPTY_RIGHT)
            ring(grid, (luc_point){at.x + 1, at.y}, dark);
        if (found & EMPTY_ABOVE)
            ring(grid, (luc_point){at.x, at.y - 1}, dark);
        if (found & EMPTY_BELOW)
            ring(grid, (luc_point){at.x, at.y + 1}, dark);
    }
    if (found & BEHIND_EDGE)
        *color = luc_pixel_thin(*color, CREASE_SHARE);
}

typedef struct outliner {
    luc_texel_grid grid;
    luc_coverage coverage; /* Its area is in the grid. */
    uint16_t crease;
    bool has_vectors;
} outliner;

LUC_INLINE void outline_block(const outliner *self, crosses row, int32_t x, int32_t y)
{
    uint16_t found[LUC_DEPTH_BLOCK];
    for (size_t index = 0; index < LUC_DEPTH_BLOCK; index++)
        found[index] = survey(row, (size_t)x + index, self->crease);
    if (luc_depths_are_empty(found))
        return;
    uint8_t bytes[LUC_DEPTH_BLOCK];
    for (size_t index = 0; index < LUC_DEPTH_BLOCK; index++)
        bytes[index] = (uint8_t)found[index];
    const luc_rect area = self->coverage.area;
    for (uint64_t left = luc_read_u64le(bytes); left;) {
        const int32_t index = __builtin_ctzll(left) / 8;
        outline_pixel(&self->grid, (luc_point){area.x + 1 + x + index, area.y + y}, bytes[index]);
        left &= ~(UINT64_C(255) << 8 * index);
    }
}

/* For a solid pixel anywhere, even on the border. */
static void outline_one(const outliner *self, const uint16_t *own, int32_t x, int32_t y)
{
    static const uint16_t outside = LUC_DEPTH_EMPTY;
    const luc_rect area = self->coverage.area;
    const crosses depths = {
        own, x > 0 ? own - 1 : &outside, x + 1 < area.width ? own + 1 : &outside,
        y > 0 ? own - area.width : &outside, y + 1 < area.height ? own + area.width : &outside};
    outline_pixel(&self->grid, (luc_point){area.x + x, area.y + y},
                  survey(depths, 0, self->crease));
}

/* Whether a solid pixel's neighbours are all solid and none much nearer, as most are. */
static bool is_inside(const outliner *self, const uint16_t *own)
{
    const ptrdiff_t width = self->coverage.area.width;
    const uint32_t nearest = (uint32_t)*own + self->crease;
    return own[-1] - 1U < nearest && own[1] - 1U < nearest && own[-width] - 1U < nearest &&
           own[width] - 1U < nearest;
}

/* As outline_block, where the CPU has no vectors and a branch costs less than a survey. */
static void outline_singly(const outliner *self, const uint16_t *block, int32_t x, int32_t y)
{
    for (int32_t index = 0; index < LUC_DEPTH_BLOCK; index++) {
        if (block[index] != LUC_DEPTH_EMPTY && !is_inside(self, block + index))
            outline_one(self, block + index, 1 + x + index, y);
    }
}

/* A ring pixel takes the colour of its last neighbour, so a row goes from the left. */
LUC_INLINE void outline_row(const outliner *self, int32_t y)
{
    const luc_rect area = self->coverage.area;
    const uint16_t *row = self->coverage.depths + (ptrdiff_t)y * area.width;
    if (row[0] != LUC_DEPTH_EMPTY)
        outline_one(self, row, 0, y);
    int32_t done = 0; /* Of the columns after the first. */
    if (y > 0 && y + 1 < area.height) {
        const crosses inner = {row + 1, row, row + 2, row + 1 - area.width, row + 1 + area.width};
        for (; done + LUC_DEPTH_BLOCK + 1 < area.width; done += LUC_DEPTH_BLOCK) {
            if (luc_depths_are_empty(inner.own + done))
                continue;
            if (self->has_vectors)
                outline_block(self, inner, done, y);
            else
                outline_singly(self, inner.own + done, done, y);
        }
    }
    for (int32_t x = done + 1; x < area.width; x++) {
        if (row[x] != LUC_DEPTH_EMPTY)
            outline_one(self, row + x, x, y);
    }
}

void luc_negative_outline(const luc_negative *negative)
{
    const int64_t crease =
        (int64_t)LUC_FIXED(CREASE_PIXELS) * 65536 / luc_max64(negative->nearness_step, 1);
    outliner self = {negative->grid, luc_pass_coverage(negative->canvas),
                     (uint16_t)luc_clamp64(crease, 1, UINT16_MAX),
                     negative->canvas->target.kernels->chunk_width > 0};
    self.coverage.area.x -= negative->corner.x;
    self.coverage.area.y -= negative->corner.y;
    for (int32_t y = 0; y < self.coverage.area.height && self.coverage.area.width > 0; y++)
        outline_row(&self, y);
}
