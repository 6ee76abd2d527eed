/* A finished pass as a command. */
#include <lucero/firmware.h>
#include <string.h>

#include "base/context.h"
#include "base/hash.h"
#include "raster/fingerprint.h"
#include "raster/triangles/facet.h"
#include "raster/triangles/passes.h"

enum {
    DEPTH_LEVELS = LUC_DEPTH_NEAREST - LUC_DEPTH_FARTHEST,
    /* The farthest depth moves in steps, so that what stands still mostly keeps its depths. */
    STEP_BITS = 12,
    CLEARED_FOR_PAINTED = 4 /* Clearing so many depths counts as painting a pixel. */
};

static const luc_edges no_edges = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

static luc_edges take_in(luc_edges edges, const luc_screen_vertex *vertex)
{
    return (luc_edges){luc_min(edges.left, vertex->x), luc_min(edges.top, vertex->y),
                       luc_max(edges.right, vertex->x), luc_max(edges.bottom, vertex->y)};
}

static luc_rect pixels_within(luc_edges edges)
{
    const int32_t x = luc_first_pixel_from(edges.left), y = luc_first_pixel_from(edges.top);
    return (luc_rect){x, y, luc_first_pixel_from(edges.right) - x,
                      luc_first_pixel_from(edges.bottom) - y};
}

static luc_rect bounds_of(const luc_passes *passes, size_t first_corner, size_t end_corner)
{
    luc_edges edges = no_edges;
    for (size_t corner = first_corner; corner < end_corner; corner++)
        edges = take_in(edges, &passes->vertices.items[passes->corners.items[corner]]);
    return pixels_within(edges);
}

/* Only a repaint of part of a pass needs these. */
static void measure_blocks(luc_passes *passes, size_t end_triangle)
{
    while (passes->blocks.count * LUC_BLOCK_TRIANGLES < end_triangle) {
        const size_t first = passes->blocks.count * LUC_BLOCK_CORNERS;
        const size_t end = luc_min_size(first + LUC_BLOCK_CORNERS, passes->corners.count);
        passes->blocks.items[passes->blocks.count++] = bounds_of(passes, first, end);
    }
}

void luc_passes_settle(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    measure_blocks(passes, passes->recorded_triangles);
}

static void fill_touching(const luc_passes *passes, const luc_fill_target *target,
                          luc_triangle_batch batch, size_t first)
{
    const size_t end = first + batch.triangle_count;
    for (; first < end; first += batch.triangle_count) {
        const size_t block = first / LUC_BLOCK_TRIANGLES;
        batch.corners = passes->corners.items + 3 * first;
        batch.triangle_count = luc_min_size((block + 1) * LUC_BLOCK_TRIANGLES, end) - first;
        if (!luc_rect_is_empty(luc_rect_intersect(passes->blocks.items[block], target->area)))
            luc_triangles_fill(target, &batch);
    }
}

static void paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_pass_record *record = command->source;
    luc_passes *passes = record->passes;
    const ptrdiff_t first_depth = (ptrdiff_t)(area.y - passes->top_row) * passes->widest;
    const luc_fill_target fill = {area,
                                  luc_target_at(target, area.x, area.y),
                                  passes->depths.items + first_depth,
                                  target->stride_pixels,
                                  area.width,
                                  passes->ctx->cpu};
    memset(fill.depths, LUC_DEPTH_EMPTY,
           (size_t)area.width * (size_t)area.height * sizeof *fill.depths);
    const bool is_whole = luc_rect_contains(area, command->bounds);
    if (!is_whole)
        measure_blocks(passes, record->end.triangle);

    for (size_t index = record->start.run; index < record->end.run; index++) {
        const luc_finish_run *run = &passes->runs.items[index];
        const size_t end = index + 1 < record->end.run ? run[1].first : record->end.triangle;
        const luc_triangle_batch batch = {passes->vertices.items,
                                          passes->corners.items + 3 * run->first, end - run->first,
                                          run->finish};
        if (is_whole)
            luc_triangles_fill(&fill, &batch);
        else
            fill_touching(passes, &fill, batch, run->first);
    }
}

/* Spreads the 16 bits over the distances that the pass really shows, so that they do not depend on
 * a well chosen near plane. Returns the pixels that it may touch. */
static luc_rect set_depths(luc_passes *passes)
{
    luc_screen_vertex *const first = passes->vertices.items + passes->open.start.vertex;
    luc_screen_vertex *const end = passes->vertices.items + passes->vertices.count;
    luc_edges edges = no_edges;
    uint32_t least = UINT32_MAX, most = 0;
    for (const luc_screen_vertex *vertex = first; vertex < end; vertex++) {
        edges = take_in(edges, vertex);
        least = vertex->closeness < least ? vertex->closeness : least;
        most = vertex->closeness > most ? vertex->closeness : most;
    }
    int32_t shift = 0;
    while ((most - least) >> shift >= DEPTH_LEVELS - (1 << STEP_BITS))
        shift++;
    least = least >> (shift + STEP_BITS) << (shift + STEP_BITS);

    const uint32_t evening = passes->open.lens.is_parallel ? UINT32_MAX : 0;
    for (luc_screen_vertex *vertex = first; vertex < end; vertex++) {
        vertex->depth = (uint16_t)(LUC_DEPTH_FARTHEST + ((vertex->closeness - least) >> shift));
        vertex->closeness |= evening;
    }
    passes->least_closeness = least;
    passes->depth_shift = shift;
    return pixels_within(edges);
}

/* Four hashes run side by side, since each step of one waits for the last. */
static uint64_t hash_vertices(const luc_screen_vertex *vertices, size_t count)
{
    const uint8_t *bytes = (const uint8_t *)vertices;
    size_t left_bytes = count * sizeof *vertices;
    uint64_t hashes[4] = {1, 2, 3, 4};
    for (; left_bytes >= sizeof hashes; left_bytes -= sizeof hashes) {
#pragma GCC unroll 4
        for (size_t lane = 0; lane < LUC_COUNT_OF(hashes); lane++, bytes += sizeof *hashes) {
            uint64_t word;
            memcpy(&word, bytes, sizeof word);
            hashes[lane] = luc_hash_number(hashes[lane], word);
        }
    }
    uint64_t hash = luc_hash_bytes(LUC_HASH_START, bytes, left_bytes);
    for (size_t lane = 0; lane < LUC_COUNT_OF(hashes); lane++)
        hash = luc_hash_number(hash, hashes[lane]);
    return hash;
}

/* Indices are counted from `base`. Those that overflow their 21 bits still change the sum. */
static uint64_t hash_corners(uint64_t hash, const uint32_t *corners, size_t count, uint64_t base)
{
    const uint64_t bases = base + (base << 21) + (base << 42);
    for (const uint32_t *end = corners + count; corners < end; corners += 3)
        hash = luc_hash_number(hash, corners[0] + ((uint64_t)corners[1] << 21) +
                                         ((uint64_t)corners[2] << 42) - bases);
    return hash;
}

/* Of what is painted, however it was given and whatever passes came before. */
static uint64_t fingerprint_of(const luc_pass_record *record)
{
    const luc_passes *passes = record->passes;
    const luc_pass_mark start = record->start, end = record->end;
    uint64_t hash = hash_vertices(passes->vertices.items + start.vertex, end.vertex - start.vertex);
    hash = hash_corners(hash, passes->corners.items + 3 * start.triangle,
                        3 * (end.triangle - start.triangle), start.vertex);
    for (size_t index = start.run; index < end.run; index++) {
        const luc_finish_run *run = &passes->runs.items[index];
        const luc_finish *finish = &run->finish;
        const int32_t manner =
            (int32_t)finish->blend | finish->transparency << 8 | finish->dither << 16;
        hash = luc_hash_number(hash, run->first - start.triangle);
        hash = luc_hash_number(hash, finish->texture ? luc_texture_version(finish->texture) : 0);
        hash = luc_hash_number(hash, luc_number_pair(manner, (int32_t)finish->fog));
    }
    return hash;
}

/* A row is painted by one pass at a time, so they share its depths. Painting cannot fail. */
static bool reserve_for_painting(luc_passes *passes, luc_size canvas, luc_rect bounds)
{
    const int32_t bottom = bounds.y + bounds.height;
    const int32_t top_row = passes->widest ? luc_min(passes->top_row, bounds.y) : bounds.y;
    const int32_t end_row = passes->widest ? luc_max(passes->end_row, bottom) : bottom;
    const int32_t widest = luc_max(passes->widest, bounds.width);
    const size_t depth_count = (size_t)widest * (size_t)(end_row - top_row);
    if (depth_count > passes->depths.capacity) {
        const size_t roomy = luc_min_size(depth_count + depth_count / 4,
                                          (size_t)canvas.width * (size_t)canvas.height);
        uint16_t *depths =
            luc_resize(passes->ctx, passes->depths.items, roomy, sizeof *depths, &passes->error);
        if (!depths)
            return false;
        passes->depths.items = depths;
        passes->depths.capacity = roomy;
    }
    passes->top_row = top_row;
    passes->end_row = end_row;
    passes->widest = widest;
    if (!*passes->next_record)
        *passes->next_record =
            luc_alloc_zeroed(passes->ctx, 1, sizeof(luc_pass_record), &passes->error);
    return *passes->next_record &&
           LUC_PILE_RESERVE(passes, blocks, passes->corners.count / LUC_BLOCK_CORNERS + 1);
}

bool luc_passes_submit(luc_passes *passes, luc_canvas *canvas)
{
    const luc_open_pass *pass = &passes->open;
    if (passes->vertices.count == pass->start.vertex)
        return true;
    const luc_rect band = luc_canvas_band(canvas);
    const luc_rect bounds = luc_rect_clip(band, luc_rect_intersect(pass->clip, set_depths(passes)));
    if (luc_rect_is_empty(bounds))
        return true;
    if (!reserve_for_painting(passes, (luc_size){band.width, band.height}, bounds))
        return false;

    luc_pass_record *record = *passes->next_record;
    *record = (luc_pass_record){paint, passes, pass->start, luc_passes_mark(passes), record->next};
    passes->next_record = &record->next;
    passes->recorded_triangles = record->end.triangle;
    luc_command command = {
        .kind = LUC_COMMAND_PASS, .opacity = LUC_CLEAR, .bounds = bounds, .source = record};
    if (canvas->tape) {
        const uint64_t fingerprint = fingerprint_of(record);
        memcpy(command.shape.words, &fingerprint, sizeof fingerprint);
        luc_tape_add(canvas->tape, &command, &pass->order);
    } else {
        luc_canvas_submit(canvas, &command, paint);
        passes->covered = bounds;
    }
    return true;
}

luc_coverage luc_pass_coverage(const luc_canvas *canvas)
{
    const luc_passes *passes = luc_passes_of(canvas);
    return passes ? (luc_coverage){passes->covered, passes->depths.items}
                  : (luc_coverage){.depths = NULL};
}

luc_fixed luc_pass_distance(const luc_canvas *canvas, uint16_t depth)
{
    const luc_passes *passes = luc_passes_of(canvas);
    if (!passes || luc_rect_is_empty(passes->covered))
        return 0;
    const int64_t halves =
        (2 * (int64_t)(depth - LUC_DEPTH_FARTHEST) + 1) * (1 << passes->depth_shift);
    const int64_t closeness =
        luc_min64(luc_max64(passes->least_closeness + halves / 2, 0), UINT32_MAX);
    return luc_lens_distance(&passes->open.lens, (uint32_t)closeness);
}

uint64_t luc_pass_count_pixels(luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || !luc_passes_flush(passes))
        return 0;
    const size_t first_corner = 3 * passes->open.start.triangle;
    if (first_corner == passes->corners.count)
        return 0;
    const luc_rect whole =
        luc_rect_clip(passes->open.clip, bounds_of(passes, first_corner, passes->corners.count));
    uint64_t count = (uint32_t)(whole.width * whole.height) / CLEARED_FOR_PAINTED;
    for (size_t first = first_corner; first < passes->corners.count; first += 3) {
        const luc_rect box = luc_rect_clip(passes->open.clip, bounds_of(passes, first, first + 3));
        count += (uint32_t)(box.width * box.height) / 2;
    }
    return count;
}
