/* Trimming a bake's frames, and packing them into one image. */
#include <stdlib.h>
#include <string.h>

#include "bake/job.h"
#include "base/context.h"
#include "base/rect.h"

enum {
    GAP = 1, /* Between cels, so that a program that filters never mixes two. */
    WIDTHS_TRIED = 32
};

/* With nothing visible it is one clear pixel, since other readers refuse an empty frame. */
static luc_rect visible_part(const uint8_t *rgba, luc_size size)
{
    luc_rect visible = {0};
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++, rgba += LUC_RGBA_BYTES) {
            const luc_rect pixel = {x, y, 1, 1};
            if (rgba[3])
                visible = visible.width ? luc_rect_union(visible, pixel) : pixel;
        }
    }
    return visible.width ? visible : (luc_rect){0, 0, 1, 1};
}

static size_t offset_of(luc_point at, int32_t width)
{
    return ((size_t)at.y * (size_t)width + (size_t)at.x) * LUC_RGBA_BYTES;
}

static void copy_rows(uint8_t *to, int32_t to_width, const uint8_t *from, int32_t from_width,
                      luc_rect area)
{
    for (int32_t y = 0; y < area.height; y++)
        memcpy(to + offset_of((luc_point){0, y}, to_width),
               from + offset_of((luc_point){0, y}, from_width),
               (size_t)area.width * LUC_RGBA_BYTES);
}

static size_t bytes_of(luc_rect area)
{
    return offset_of((luc_point){0, area.height}, area.width);
}

static bool is_same(const luc_cel *a, const luc_cel *b)
{
    return a->area.width == b->area.width && a->area.height == b->area.height &&
           memcmp(a->rgba, b->rgba, bytes_of(a->area)) == 0;
}

bool luc_bake_keep(luc_bake_job *job, luc_shot *shot, const uint8_t *rgba)
{
    const luc_rect whole = shot->area;
    const luc_rect visible = visible_part(rgba, (luc_size){whole.width, whole.height});
    luc_cel *cel = luc_alloc(job->ctx, 1, sizeof *cel + bytes_of(visible), job->err);
    if (!cel)
        return false;
    cel->area = visible;
    cel->number = (int32_t)job->cel_count;
    copy_rows(cel->rgba, visible.width,
              rgba + offset_of((luc_point){visible.x, visible.y}, whole.width), whole.width,
              visible);
    shot->area =
        (luc_rect){whole.x + visible.x, whole.y + visible.y, visible.width, visible.height};

    const uint64_t hash = luc_hash_bytes((uint64_t)visible.width, cel->rgba, bytes_of(visible));
    shot->cel = luc_table_get(&job->cels_by_hash, hash);
    if (shot->cel && is_same(shot->cel, cel)) {
        luc_free(job->ctx, cel);
        return true;
    }
    shot->cel = job->cels[job->cel_count++] = cel;
    return luc_table_put(job->ctx, &job->cels_by_hash, hash, cel, job->err);
}

/* The order is total, so that it does not depend on the C library. */
static int compare_tallest_first(const void *first, const void *second)
{
    const luc_cel *a = *(luc_cel *const *)first, *b = *(luc_cel *const *)second;
    if (a->area.height != b->area.height)
        return b->area.height - a->area.height;
    return a->area.width != b->area.width ? b->area.width - a->area.width : a->number - b->number;
}

/* Puts each cel on the first shelf that has room, and returns the size that they take. `ends` has
 * room for a point for each cel: where the next on a shelf would go. */
static luc_size shelve(const luc_bake_job *job, luc_point *ends, int32_t width)
{
    luc_size used = {0, -GAP};
    size_t shelf_count = 0;
    for (size_t index = 0; index < job->cel_count; index++) {
        luc_rect *area = &job->cels[index]->area;
        size_t shelf = 0;
        while (shelf < shelf_count && ends[shelf].x + area->width > width)
            shelf++;
        if (shelf == shelf_count) {
            ends[shelf_count++] = (luc_point){0, used.height + GAP};
            used.height += GAP + area->height;
        }
        area->x = ends[shelf].x;
        area->y = ends[shelf].y;
        ends[shelf].x += area->width + GAP;
        used.width = luc_max(used.width, area->x + area->width);
    }
    return used;
}

/* Of the widths from a square's to twice that, takes the one that wastes least. */
static luc_size arrange(const luc_bake_job *job, luc_point *ends)
{
    uint64_t pixel_count = 0;
    for (size_t index = 0; index < job->cel_count; index++) {
        const luc_rect area = job->cels[index]->area;
        pixel_count += (uint64_t)(area.width + GAP) * (uint64_t)(area.height + GAP);
    }
    const int32_t square = (int32_t)luc_square_root(pixel_count);
    int32_t best_width = 0;
    int64_t least = INT64_MAX;
    for (int32_t trial = 0; trial < WIDTHS_TRIED; trial++) {
        const int32_t width = square + square * trial / WIDTHS_TRIED;
        const luc_size size = shelve(job, ends, width);
        if ((int64_t)size.width * size.height < least) {
            least = (int64_t)size.width * size.height;
            best_width = width;
        }
    }
    return shelve(job, ends, best_width);
}

/* All frames have one box, with the feet in the middle of its width, so a mirror moves nothing. */
static void place_frames(const luc_bake_job *job)
{
    luc_rect all = {-1, -1, 2, 1};
    for (int32_t index = 0; index < job->sheet.frame_count; index++)
        all = luc_rect_union(all, job->shots[index].area);
    const luc_point feet = {luc_max(-all.x, all.x + all.width), -all.y};
    for (int32_t index = 0; index < job->sheet.frame_count; index++) {
        const luc_shot *shot = &job->shots[index];
        luc_aseprite_frame *frame = &job->sheet.frames[index];
        frame->area = shot->cel->area;
        frame->box = (luc_size){2 * feet.x, all.height};
        frame->area_in_box = (luc_point){feet.x + shot->area.x, feet.y + shot->area.y};
        frame->has_pivot = true;
        frame->pivot = feet;
    }
}

bool luc_bake_pack(luc_bake_job *job)
{
    luc_point *ends = luc_arena_alloc(&job->arena, job->cel_count, sizeof *ends, job->err);
    if (!ends)
        return false;
    qsort(job->cels, job->cel_count, sizeof(luc_cel *), compare_tallest_first);
    const luc_size size = job->sheet.image_size = arrange(job, ends);
    job->rgba = luc_alloc_zeroed(job->ctx, (size_t)size.width * (size_t)size.height, LUC_RGBA_BYTES,
                                 job->err);
    if (!job->rgba)
        return false;
    for (size_t index = 0; index < job->cel_count; index++) {
        const luc_rect area = job->cels[index]->area;
        copy_rows(job->rgba + offset_of((luc_point){area.x, area.y}, size.width), size.width,
                  job->cels[index]->rgba, area.width, area);
    }
    place_frames(job);
    return true;
}
