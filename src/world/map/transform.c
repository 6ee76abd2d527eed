#include "world/map/transform.h"

#include <string.h>

#include "base/numbers.h"

luc_tiled_point luc_tiled_turn(luc_tiled_point point, luc_fixed angle_degrees)
{
    const int64_t sine = luc_fixed_sin(angle_degrees);
    const int64_t cosine = luc_fixed_cos(angle_degrees);
    return (luc_tiled_point){(point.x * cosine - point.y * sine) >> 16,
                             (point.x * sine + point.y * cosine) >> 16};
}

static luc_tiled_point half_size(const luc_flat_transform *transform)
{
    const int64_t x = (int64_t)transform->source.width * transform->scale_x / 2;
    const int64_t y = (int64_t)transform->source.height * transform->scale_y / 2;
    return transform->flips & LUC_MAP_FLIP_DIAGONAL ? (luc_tiled_point){y, x}
                                                    : (luc_tiled_point){x, y};
}

static int64_t larger_magnitude(int64_t a, int64_t b)
{
    return luc_max64(luc_max64(a, -a), luc_max64(b, -b));
}

luc_rect luc_flat_transform_bounds(const luc_flat_transform *transform)
{
    const luc_tiled_point half = half_size(transform);
    const luc_tiled_point a = luc_tiled_turn(half, transform->angle_degrees);
    const luc_tiled_point b =
        luc_tiled_turn((luc_tiled_point){half.x, -half.y}, transform->angle_degrees);
    const luc_tiled_point reach = {larger_magnitude(a.x, b.x), larger_magnitude(a.y, b.y)};
    const luc_tiled_point center = transform->center;
    const int32_t left = luc_tiled_round(center.x - reach.x);
    const int32_t top = luc_tiled_round(center.y - reach.y);
    return (luc_rect){left, top, luc_max(luc_tiled_round(center.x + reach.x) - left, 1),
                      luc_max(luc_tiled_round(center.y + reach.y) - top, 1)};
}

luc_point luc_flat_transform_corner(const luc_flat_transform *transform)
{
    const luc_tiled_point half = luc_tiled_turn(half_size(transform), transform->angle_degrees);
    return (luc_point){luc_tiled_round(transform->center.x - half.x),
                       luc_tiled_round(transform->center.y - half.y)};
}

/* Takes a distance in the result back to one in the source. */
static luc_tiled_point undo(const luc_flat_transform *transform, luc_tiled_point distance)
{
    luc_tiled_point point = luc_tiled_turn(distance, -transform->angle_degrees);
    if (transform->flips & LUC_MAP_FLIP_X)
        point.x = -point.x;
    if (transform->flips & LUC_MAP_FLIP_Y)
        point.y = -point.y;
    if (transform->flips & LUC_MAP_FLIP_DIAGONAL)
        point = (luc_tiled_point){point.y, point.x};
    return (luc_tiled_point){point.x * LUC_FIXED_ONE / transform->scale_x,
                             point.y * LUC_FIXED_ONE / transform->scale_y};
}

void luc_flat_transform_paint(const luc_flat_transform *transform, uint8_t *rgba,
                              const luc_artwork *source)
{
    /* Just short of a pixel's centre, so that ties round as the bounds do. */
    const int64_t into_pixel = LUC_FIXED_ONE / 2 - LUC_FIXED_ONE / 256;
    const luc_rect bounds = luc_flat_transform_bounds(transform);
    const luc_tiled_point step = undo(transform, (luc_tiled_point){LUC_FIXED_ONE, 0});

    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        const luc_tiled_point from_center = {
            (int64_t)bounds.x * LUC_FIXED_ONE + into_pixel - transform->center.x,
            (int64_t)y * LUC_FIXED_ONE + into_pixel - transform->center.y,
        };
        luc_tiled_point at = undo(transform, from_center);
        at.x += (int64_t)source->width * LUC_FIXED_ONE / 2;
        at.y += (int64_t)source->height * LUC_FIXED_ONE / 2;
        for (int32_t x = 0; x < bounds.width; x++, rgba += 4, at.x += step.x, at.y += step.y) {
            const int64_t u = at.x >> 16;
            const int64_t v = at.y >> 16;
            if (u >= 0 && u < source->width && v >= 0 && v < source->height)
                memcpy(rgba, luc_artwork_rgba(source, (int32_t)u, (int32_t)v), LUC_RGBA_BYTES);
        }
    }
}
