/* Texels are picked into rows, which the ordinary kernels then draw. Many rows are picked before
 * any is drawn: a vector load stalls on narrower stores that have only just been made. */
#include "raster/sample.h"

#include "base/rect.h"

enum {
    BATCH_TEXELS = LUC_SLANT_TEXELS,
    BATCH_ROWS = 32,
    STRIP_COLUMNS = 256,
    KEYED_ROWS = 128
};

typedef struct sampler {
    const luc_target *target;
    const luc_patch *patch;
    luc_ramp u, v; /* From the top left of the pixels being painted, and of the patch. */
    const luc_ink *ink;
    luc_row_loop *draw_row;
    _Alignas(32) luc_pixel colors[BATCH_TEXELS];
    _Alignas(32) uint8_t clearness[BATCH_TEXELS];
} sampler;

/* From the first to before the end. */
typedef struct interval {
    int32_t first, end;
} interval;

static int64_t last_position(int32_t texel_count)
{
    return (int64_t)texel_count * LUC_FIXED_ONE - 1;
}

/* Of `count` steps from `start`, those that land among some texels. */
static interval steps_inside(int64_t start, int32_t step, int32_t texel_count, int32_t count)
{
    const int64_t last = last_position(texel_count);
    if (step < 0)
        return steps_inside(last - start, -step, texel_count, count);
    if (step == 0)
        return (interval){0, start < 0 || start > last ? 0 : count};
    return (interval){luc_clamp64(luc_ceil_div(-start, step), 0, count),
                      luc_clamp64(luc_floor_div(last - start, step) + 1, 0, count)};
}

/* Keyed texels that go on as they are need no batch. `job` has its source and its columns. */
static void stretch_keyed(const sampler *self, luc_stretch_job job, luc_point corner, interval rows)
{
    const luc_target *target = self->target;
    uint16_t sources[KEYED_ROWS];
    job.row_starts = sources;
    uint32_t v = (uint32_t)luc_ramp_at(&self->v, 0, rows.first);
    for (int32_t y = rows.first; y < rows.end; y += KEYED_ROWS) {
        job.colors = luc_target_at(target, corner.x, corner.y + y);
        job.row_count = (size_t)luc_min(rows.end - y, KEYED_ROWS);
        for (size_t row = 0; row < job.row_count; row++, v += (uint32_t)self->v.per_y)
            sources[row] = (uint16_t)((v >> 16) * (uint32_t)self->patch->stride);
        target->kernels->stretch_keyed(&job, target->stride_pixels, self->ink->key);
    }
}

/* In an upright picture every row takes the same columns. So a row of texels is stretched once,
 * however many rows of pixels show it. */
static void paint_strip(sampler *self, luc_rect area, interval columns, interval rows)
{
    const int32_t count = columns.end - columns.first;
    const int32_t stride = (count + LUC_STRETCH_GROUP - 1) & -LUC_STRETCH_GROUP;
    const luc_patch *patch = self->patch;
    const luc_kernels *kernels = self->target->kernels;

    uint8_t picks[STRIP_COLUMNS];
    const uint32_t start = (uint32_t)luc_ramp_at(&self->u, columns.first, 0);
    const uint32_t step = (uint32_t)self->u.per_x;
    for (int32_t index = 0; index < stride; index++)
        picks[index] = (uint8_t)((start + (uint32_t)luc_min(index, count - 1) * step) >> 16);
    const bool shrinks = self->u.per_x < -LUC_FIXED_ONE || self->u.per_x > LUC_FIXED_ONE;
    if (kernels->stretch_keyed && !shrinks && count >= kernels->chunk_width &&
        patch->cover == LUC_COVER_KEYED && self->ink->blend == LUC_BLEND_NORMAL &&
        self->ink->toning == LUC_TONING_PLAIN) {
        const luc_stretch_job job = {
            .source = luc_patch_texels(patch), .columns = picks, .column_count = (size_t)count};
        stretch_keyed(self, job, (luc_point){area.x + columns.first, area.y}, rows);
        return;
    }

    uint32_t v = (uint32_t)luc_ramp_at(&self->v, 0, rows.first);
    for (int32_t y = rows.first; y < rows.end;) {
        uint16_t sources[BATCH_ROWS]; /* Where each stretched row starts in the patch. */
        uint16_t shown[BATCH_ROWS];   /* Where each row of pixels starts in the batch. */
        int32_t row_count = 0;
        int32_t source_count = 0;
        uint32_t previous = UINT32_MAX;
        for (; row_count < BATCH_ROWS && y + row_count < rows.end &&
               (source_count + 1) * stride <= BATCH_TEXELS;
             row_count++, v += (uint32_t)self->v.per_y) {
            source_count += v >> 16 != previous;
            previous = v >> 16;
            sources[source_count - 1] = (uint16_t)(previous * (uint32_t)patch->stride);
            shown[row_count] = (uint16_t)((source_count - 1) * stride);
        }
        (shrinks ? &luc_kernels_scalar : kernels)
            ->stretch(&(luc_stretch_job){
                .colors = self->colors,
                .clearness = patch->cover == LUC_COVER_SOFT ? self->clearness : NULL,
                .source = luc_patch_texels(patch),
                .row_starts = sources,
                .row_count = (size_t)source_count,
                .columns = picks,
                .column_count = (size_t)stride,
            });
        for (int32_t row = 0; row < row_count; row++, y++)
            self->draw_row(luc_target_at(self->target, area.x + columns.first, area.y + y),
                           (luc_texels){self->colors + shown[row], self->clearness + shown[row]},
                           (size_t)count, self->ink);
    }
}

static void paint_upright(sampler *self, luc_rect area)
{
    const luc_rect texels = self->patch->area;
    const interval columns = steps_inside(self->u.base, self->u.per_x, texels.width, area.width);
    const interval rows = steps_inside(self->v.base, self->v.per_y, texels.height, area.height);
    for (int32_t x = columns.first; x < columns.end; x += STRIP_COLUMNS)
        paint_strip(self, area, (interval){x, luc_min(x + STRIP_COLUMNS, columns.end)}, rows);
}

/* Follows a quotient from row to row without dividing, which a Pi Zero does in software. */
typedef struct edge {
    int64_t column;
    int32_t remainder, divisor;
    int32_t column_step, remainder_step;
} edge;

/* On row y its column is (dividend + y * step) / divisor, rounded down. */
static edge edge_of(int64_t dividend, int32_t step, int32_t divisor)
{
    const int64_t column = luc_floor_div(dividend, divisor);
    const int64_t column_step = luc_floor_div(step, divisor);
    return (edge){column, (int32_t)(dividend - column * divisor), divisor, (int32_t)column_step,
                  (int32_t)(step - column_step * divisor)};
}

LUC_INLINE int64_t edge_next(edge *line)
{
    const int64_t column = line->column;
    line->remainder += line->remainder_step;
    const bool carries = line->remainder >= line->divisor;
    line->remainder -= carries ? line->divisor : 0;
    line->column += line->column_step + carries;
    return column;
}

/* Two opposite sides of a patch: the first column between them, and the one after the last. */
typedef struct sides {
    edge first, end;
} sides;

/* Sides that are level cut no columns. Their rows are cut from `rows` instead. */
static sides sides_of(luc_ramp ramp, int32_t texel_count, interval *rows)
{
    const int64_t last = last_position(texel_count);
    if (ramp.per_x == 0) {
        const interval inside = steps_inside(ramp.base, ramp.per_y, texel_count, rows->end);
        *rows = (interval){luc_max(rows->first, inside.first), inside.end};
        return (sides){{.column = 0, .divisor = 1}, {.column = LUC_MAX_SIDE, .divisor = 1}};
    }
    if (ramp.per_x < 0)
        ramp = (luc_ramp){last - ramp.base, -ramp.per_x, -ramp.per_y};
    return (sides){edge_of(ramp.per_x - 1 - ramp.base, -ramp.per_y, ramp.per_x),
                   edge_of(last + ramp.per_x - ramp.base, -ramp.per_y, ramp.per_x)};
}

/* Rows that are yet to be picked and drawn. */
typedef struct backlog {
    luc_pixel *pixels[BATCH_ROWS];
    luc_slant_line lines[BATCH_ROWS];
    int32_t row_count, texel_count;
} backlog;

static void draw_backlog(sampler *self, backlog *rows)
{
    self->target->kernels->slant(&(luc_slant_job){
        .colors = self->colors,
        .clearness = self->patch->cover == LUC_COVER_SOFT ? self->clearness : NULL,
        .source = luc_patch_texels(self->patch),
        .stride = (uint16_t)self->patch->stride,
        .u_step = (uint32_t)self->u.per_x,
        .v_step = (uint32_t)self->v.per_x,
        .lines = rows->lines,
        .line_count = (size_t)rows->row_count,
    });
    luc_texels texels = {self->colors, self->clearness};
    for (int32_t row = 0; row < rows->row_count; row++) {
        const size_t count = rows->lines[row].count;
        self->draw_row(rows->pixels[row], texels, count, self->ink);
        texels = luc_texels_from(texels, (ptrdiff_t)count, LUC_COVER_SOFT);
    }
    rows->row_count = rows->texel_count = 0;
}

static void paint_turned(sampler *self, luc_rect area)
{
    interval rows = {0, area.height};
    sides across = sides_of(self->u, self->patch->area.width, &rows);
    sides down = sides_of(self->v, self->patch->area.height, &rows);
    backlog waiting;
    waiting.row_count = waiting.texel_count = 0;

    for (int32_t y = 0; y < rows.end; y++) {
        const int64_t first = luc_max64(edge_next(&across.first), edge_next(&down.first));
        const int32_t end =
            luc_clamp64(luc_min64(edge_next(&across.end), edge_next(&down.end)), 0, area.width);
        if (y < rows.first)
            continue;
        for (int32_t x = luc_clamp64(first, 0, end); x < end; x += BATCH_TEXELS) {
            const int32_t count = luc_min(end - x, BATCH_TEXELS);
            if (waiting.row_count == BATCH_ROWS || waiting.texel_count + count > BATCH_TEXELS)
                draw_backlog(self, &waiting);
            waiting.pixels[waiting.row_count] = luc_target_at(self->target, area.x + x, area.y + y);
            waiting.lines[waiting.row_count++] =
                (luc_slant_line){(uint32_t)luc_ramp_at(&self->u, x, y),
                                 (uint32_t)luc_ramp_at(&self->v, x, y), (size_t)count};
            waiting.texel_count += count;
        }
    }
    draw_backlog(self, &waiting);
}

/* The same ramp, measured from a pixel and from a texel. */
static luc_ramp rebase(luc_ramp ramp, luc_rect pixels, int32_t texel)
{
    ramp.base = luc_ramp_at(&ramp, pixels.x, pixels.y) - (int64_t)texel * LUC_FIXED_ONE;
    return ramp;
}

void luc_sample_patch(const luc_target *target, const luc_patch *patch, luc_mapping mapping,
                      luc_rect area, const luc_ink *ink)
{
    sampler self; /* An initialiser would clear the batch. */
    self.target = target;
    self.patch = patch;
    self.u = rebase(mapping.u, area, patch->area.x);
    self.v = rebase(mapping.v, area, patch->area.y);
    self.ink = ink;
    self.draw_row = luc_row_loop_for(target->kernels, luc_recipe_for(ink, patch->cover));
    if (self.u.per_y == 0 && self.v.per_x == 0)
        paint_upright(&self, area);
    else
        paint_turned(&self, area);
}
