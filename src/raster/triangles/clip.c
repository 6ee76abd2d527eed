#include "raster/triangles/clip.h"

#include <string.h>

enum {
    SHARE_BITS = 31
};

/* How far inside a plane a point is. */
static int64_t room(const luc_lens *lens, luc_wide_vector point, uint32_t plane)
{
    if (plane & (LUC_TOO_NEAR | LUC_TOO_FAR))
        return plane == LUC_TOO_NEAR ? point.z - lens->near_z : lens->far_z - point.z;
    const int64_t side = plane & (LUC_LEFT_OF_GUARD | LUC_RIGHT_OF_GUARD) ? point.x : point.y;
    return luc_lens_reach(lens, point.z) +
           (plane & (LUC_LEFT_OF_GUARD | LUC_ABOVE_GUARD) ? side : -side);
}

/* In two halves, since the distance may fill 62 bits. */
static int64_t between(int64_t from, int64_t to, int64_t share)
{
    const int64_t distance = to - from;
    return from + (distance >> SHARE_BITS) * share +
           luc_shift_rounding((distance & INT32_MAX) * share, SHARE_BITS);
}

static luc_cut_corner cut(const luc_cut_corner *inner, const luc_cut_corner *outer,
                          int64_t inner_room, int64_t outer_room)
{
    const uint64_t whole = (uint64_t)(inner_room - outer_room);
    const int32_t excess = luc_max(luc_bit_length(whole) - 32, 0);
    const int64_t share =
        (int64_t)(((uint64_t)inner_room >> excess << SHARE_BITS) / (whole >> excess));
    return (luc_cut_corner){{between(inner->viewed.x, outer->viewed.x, share),
                             between(inner->viewed.y, outer->viewed.y, share),
                             between(inner->viewed.z, outer->viewed.z, share)},
                            {(int32_t)between(inner->weights[0], outer->weights[0], share),
                             (int32_t)between(inner->weights[1], outer->weights[1], share)}};
}

static void add(luc_outline *outline, luc_cut_corner corner)
{
    if (outline->count < LUC_MOST_CUT_CORNERS)
        outline->corners[outline->count++] = corner;
}

static void keep_inside(luc_outline *outline, const int64_t *rooms)
{
    const size_t count = outline->count;
    luc_cut_corner whole[LUC_MOST_CUT_CORNERS];
    memcpy(whole, outline->corners, count * sizeof *whole);
    outline->count = 0;
    for (size_t from = 0; from < count; from++) {
        const size_t to = from + 1 < count ? from + 1 : 0;
        if (rooms[from] >= 0)
            add(outline, whole[from]);
        if (rooms[from] > 0 && rooms[to] < 0)
            add(outline, cut(&whole[from], &whole[to], rooms[from], rooms[to]));
        else if (rooms[from] < 0 && rooms[to] > 0)
            add(outline, cut(&whole[to], &whole[from], rooms[to], rooms[from]));
    }
}

static void clip_by(luc_outline *outline, const luc_lens *lens, uint32_t plane)
{
    const size_t count = outline->count;
    int64_t rooms[LUC_MOST_CUT_CORNERS], least = 0;
    for (size_t index = 0; index < count; index++) {
        rooms[index] = room(lens, outline->corners[index].viewed, plane);
        least = luc_min64(least, rooms[index]);
    }
    if (least < 0)
        keep_inside(outline, rooms);
}

/* Rounding may leave a corner just outside. */
static void pull_in(luc_wide_vector *point, const luc_lens *lens)
{
    point->z = luc_min64(luc_max64(point->z, lens->near_z), lens->far_z);
    const int64_t reach = luc_lens_reach(lens, point->z);
    point->x = luc_min64(luc_max64(point->x, -reach), reach);
    point->y = luc_min64(luc_max64(point->y, -reach), reach);
}

void luc_clip_triangle(luc_outline *outline, const luc_lens *lens, const luc_wide_vector viewed[3])
{
    outline->corners[0] = (luc_cut_corner){viewed[0], {0, 0}};
    outline->corners[1] = (luc_cut_corner){viewed[1], {1 << LUC_WEIGHT_BITS, 0}};
    outline->corners[2] = (luc_cut_corner){viewed[2], {0, 1 << LUC_WEIGHT_BITS}};
    outline->count = lens->near_z <= lens->far_z ? 3 : 0;
    /* Every plane is tried, because one that a neighbour needs may catch a shared, rounded corner.
     */
    for (uint32_t plane = LUC_TOO_NEAR; plane & LUC_NEEDS_CLIPPING; plane <<= 1)
        clip_by(outline, lens, plane);
    for (size_t index = 0; index < outline->count; index++)
        pull_in(&outline->corners[index].viewed, lens);
}
