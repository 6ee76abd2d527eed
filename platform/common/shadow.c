#include "common/shadow.h"

#include <string.h>

#include "raster/placement.h"

struct luc_shadow {
    luc_context *ctx;
    luc_size size;
    bool is_sideways;
    luc_pixel *pixels;
    luc_pixel *differences; /* For each column, 0 unless it has changed. */
    luc_rect *changes;
    size_t change_count, change_capacity;
};

luc_shadow *luc_shadow_create(luc_context *ctx, luc_size frame, int32_t rotation_degrees,
                              luc_error *err)
{
    luc_shadow *const shadow = luc_alloc_zeroed(ctx, 1, sizeof *shadow, err);
    if (!shadow)
        return NULL;
    shadow->ctx = ctx;
    shadow->size = frame;
    shadow->is_sideways = luc_quarter_turns(rotation_degrees) % 2;
    shadow->change_capacity = (size_t)frame.width + (size_t)frame.height;

    const size_t row_bytes = (size_t)frame.width * sizeof(luc_pixel);
    shadow->pixels = luc_alloc_zeroed(ctx, (size_t)frame.height, row_bytes, err);
    if (shadow->pixels)
        shadow->differences = luc_alloc_zeroed(ctx, 1, row_bytes, err);
    if (shadow->differences)
        shadow->changes = luc_alloc_zeroed(ctx, shadow->change_capacity, sizeof(luc_rect), err);
    if (!shadow->changes) {
        luc_shadow_destroy(shadow);
        return NULL;
    }
    return shadow;
}

void luc_shadow_destroy(luc_shadow *shadow)
{
    if (!shadow)
        return;
    luc_free(shadow->ctx, shadow->changes);
    luc_free(shadow->ctx, shadow->differences);
    luc_free(shadow->ctx, shadow->pixels);
    luc_free(shadow->ctx, shadow);
}

void luc_shadow_clear(luc_shadow *shadow)
{
    memset(shadow->pixels, 0,
           (size_t)shadow->size.width * (size_t)shadow->size.height * sizeof(luc_pixel));
}

/* Adds a row or a column, to the last change if that lies right beside it or there is no room. */
static void note_change(luc_shadow *shadow, luc_rect line)
{
    if (shadow->change_count > 0) {
        luc_rect *const last = &shadow->changes[shadow->change_count - 1];
        const bool is_below =
            line.y == last->y + last->height && line.x == last->x && line.width == last->width;
        const bool is_right =
            line.x == last->x + last->width && line.y == last->y && line.height == last->height;
        if (is_below || is_right || shadow->change_count == shadow->change_capacity) {
            *last = luc_rect_union(*last, line);
            return;
        }
    }
    shadow->changes[shadow->change_count++] = line;
}

typedef struct row_pair {
    luc_pixel *kept;
    const luc_pixel *fresh;
} row_pair;

static row_pair rows_at(const luc_shadow *shadow, const luc_bitmap *bitmap, int32_t x, int32_t y)
{
    return (row_pair){shadow->pixels + (size_t)y * (size_t)shadow->size.width + x,
                      bitmap->pixels + (size_t)y * (bitmap->stride_bytes / sizeof(luc_pixel)) + x};
}

static void update_rows(luc_shadow *shadow, const luc_bitmap *bitmap, luc_rect area)
{
    const size_t row_bytes = (size_t)area.width * sizeof(luc_pixel);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const row_pair rows = rows_at(shadow, bitmap, area.x, y);
        if (memcmp(rows.kept, rows.fresh, row_bytes) == 0)
            continue;
        memcpy(rows.kept, rows.fresh, row_bytes);
        note_change(shadow, (luc_rect){area.x, y, area.width, 1});
    }
}

/* The columns from `first` to before `end` include all that are not yet known to have changed. */
typedef struct doubt {
    int32_t first, end;
} doubt;

/* When a picture scrolls, a few rows settle every column, and the rest cost nothing here. */
static doubt compare_columns(luc_pixel *differences, row_pair rows, doubt columns)
{
    for (int32_t x = columns.first; x < columns.end; x++)
        differences[x] |= rows.kept[x] ^ rows.fresh[x];
    while (columns.first < columns.end && differences[columns.first])
        columns.first++;
    while (columns.first < columns.end && differences[columns.end - 1])
        columns.end--;
    return columns;
}

static void update_columns(luc_shadow *shadow, const luc_bitmap *bitmap, luc_rect area)
{
    const size_t row_bytes = (size_t)area.width * sizeof(luc_pixel);
    memset(shadow->differences, 0, row_bytes);
    doubt columns = {0, area.width};
    int32_t top = INT32_MAX, bottom = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const row_pair rows = rows_at(shadow, bitmap, area.x, y);
        if (memcmp(rows.kept, rows.fresh, row_bytes) == 0)
            continue;
        columns = compare_columns(shadow->differences, rows, columns);
        memcpy(rows.kept, rows.fresh, row_bytes);
        top = luc_min(top, y);
        bottom = y + 1;
    }
    for (int32_t x = 0; x < area.width; x++) {
        if (shadow->differences[x])
            note_change(shadow, (luc_rect){area.x + x, top, 1, bottom - top});
    }
}

luc_frame luc_shadow_update(luc_shadow *shadow, const luc_frame *frame)
{
    const luc_rect whole = {0, 0, luc_min(shadow->size.width, frame->bitmap.width),
                            luc_min(shadow->size.height, frame->bitmap.height)};
    shadow->change_count = 0;
    for (size_t index = 0; index < frame->damage_count; index++) {
        const luc_rect area = luc_rect_clip(whole, frame->damage[index]);
        if (shadow->is_sideways)
            update_columns(shadow, &frame->bitmap, area);
        else
            update_rows(shadow, &frame->bitmap, area);
    }
    return (luc_frame){
        .bitmap = frame->bitmap, .damage = shadow->changes, .damage_count = shadow->change_count};
}
