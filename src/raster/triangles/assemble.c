/* Vertices are all projected first. Each is then lit and kept when the first triangle that shows
 * needs it, so those of the back of a model cost no more. */
#include "raster/triangles/assemble.h"

#include "raster/triangles/clip.h"

/* The draw in hand. Its vertices are numbered from the first that was placed. */
typedef struct assembly {
    luc_passes *passes;
    luc_strided positions, normals, texture_points, colors;
    luc_exposure exposure;
    luc_tone tone;
    luc_shading shading;
    bool double_sided, is_textured;
} assembly;

const luc_placing *luc_pass_placing(luc_open_pass *pass)
{
    if (!pass->has_placing)
        pass->placing = luc_placing_make(&pass->lens, &pass->transform);
    pass->has_placing = true;
    return &pass->placing;
}

luc_showing luc_passes_judge_box(luc_passes *passes, luc_box box)
{
    luc_open_pass *pass = &passes->open;
    if (luc_rect_is_empty(pass->clip))
        return LUC_SHOWS_NOTHING;
    return luc_lens_judge_box(&pass->lens, luc_pass_placing(pass), box);
}

LUC_INLINE luc_spot spot_of(const luc_lens *lens, luc_wide_vector viewed)
{
    luc_spot spot = luc_lens_project(lens, viewed);
    spot.beyond = luc_edges_passed(lens->area, spot.x, spot.y);
    return spot;
}

LUC_INLINE void place_each(luc_placed_vertex *restrict placed, const luc_open_pass *restrict pass,
                           luc_strided positions, size_t count, bool shows_all)
{
    for (size_t index = 0; index < count; index++) {
        const luc_wide_vector viewed =
            luc_view_point(&pass->placing, luc_strided_vector(positions, index));
        if (shows_all)
            placed[index].spot = luc_lens_project(&pass->lens, viewed);
        else if (luc_lens_holds(&pass->lens, viewed))
            placed[index].spot = spot_of(&pass->lens, viewed);
        else
            placed[index].spot = (luc_spot){.beyond = luc_lens_planes_passed(&pass->lens, viewed)};
        placed[index].kept[0] = placed[index].kept[1] = 0;
    }
}

static luc_strided from_item(luc_strided array, size_t index)
{
    return (luc_strided){(const uint8_t *)array.first + index * array.stride_bytes,
                         array.stride_bytes};
}

static bool place(assembly *work, const luc_geometry *geometry, size_t first, size_t count)
{
    luc_passes *passes = work->passes;
    if (!LUC_PILE_RESERVE(passes, placed, count))
        return false;
    work->positions = from_item(geometry->positions, first);
    work->normals = from_item(geometry->normals, first);
    work->texture_points = from_item(geometry->texture_points, first);
    work->colors = from_item(geometry->colors, first);
    if (geometry->shows_all)
        place_each(passes->placed.items, &passes->open, work->positions, count, true);
    else
        place_each(passes->placed.items, &passes->open, work->positions, count, false);
    passes->open.work.transformed += count;
    return true;
}

static uint32_t share_of_face(const assembly *work, const uint32_t corners[3], bool is_back)
{
    const luc_vector normal = luc_normal_of(luc_strided_vector(work->positions, corners[0]),
                                            luc_strided_vector(work->positions, corners[1]),
                                            luc_strided_vector(work->positions, corners[2]));
    return luc_exposure_share(&work->exposure, normal, is_back);
}

static const uint32_t unknown_share = UINT32_MAX;

/* Gives a vertex its light and its place in the texture. One with no normal is lit as its triangle
 * is, whose share of the sun is worked out once; false then says that no other can use it. */
LUC_INLINE bool dress(luc_screen_vertex *vertex, const assembly *work, const uint32_t corners[3],
                      uint32_t index, bool is_back, uint32_t *face_share)
{
    uint32_t share = 0;
    bool is_shared = true;
    if (work->shading != LUC_SHADING_UNLIT) {
        const luc_vector normal = luc_strided_vector(work->normals, index);
        is_shared = work->shading == LUC_SHADING_SMOOTH && !luc_vector_is_zero(normal);
        if (!is_shared && *face_share == unknown_share)
            *face_share = share_of_face(work, corners, is_back);
        share = is_shared ? luc_exposure_share(&work->exposure, normal, is_back) : *face_share;
    }
    luc_color color;
    luc_strided_read(&color, work->colors, index, sizeof color);
    luc_tone_apply(vertex, &work->tone, share, color);
    luc_fixed point[2] = {0, 0};
    if (work->is_textured)
        luc_strided_read(point, work->texture_points, index, sizeof point);
    vertex->u = point[0];
    vertex->v = point[1];
    return is_shared;
}

LUC_INLINE void locate(luc_screen_vertex *vertex, const luc_spot *spot)
{
    vertex->x = spot->x;
    vertex->y = spot->y;
    vertex->closeness = spot->closeness;
    vertex->fog = spot->fog;
    vertex->unused = 0;
}

/* Positive if the corners run clockwise on the screen. */
LUC_INLINE int64_t turn_of(const luc_spot *a, const luc_spot *b, const luc_spot *c)
{
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(c->x - a->x) * (b->y - a->y);
}

static int32_t weigh(const int32_t weights[2], int64_t first, int64_t second, int64_t third)
{
    const int64_t rise = ((second - first) * weights[0] >> 1) + ((third - first) * weights[1] >> 1);
    /* Rounded weights may add up to a little over one. */
    return luc_clamp64(first + luc_shift_rounding(rise, LUC_WEIGHT_BITS - 1),
                       (int32_t)luc_min64(first, luc_min64(second, third)),
                       (int32_t)luc_max64(first, luc_max64(second, third)));
}

static uint32_t keep_cut_corner(luc_passes *passes, const luc_screen_vertex whole[3],
                                const int32_t weights[2], const luc_spot *spot)
{
    luc_screen_vertex *vertex = &passes->vertices.items[passes->vertices.count];
    locate(vertex, spot);
    vertex->u = weigh(weights, whole[0].u, whole[1].u, whole[2].u);
    vertex->v = weigh(weights, whole[0].v, whole[1].v, whole[2].v);
    vertex->red = (uint16_t)weigh(weights, whole[0].red, whole[1].red, whole[2].red);
    vertex->green = (uint16_t)weigh(weights, whole[0].green, whole[1].green, whole[2].green);
    vertex->blue = (uint16_t)weigh(weights, whole[0].blue, whole[1].blue, whole[2].blue);
    return (uint32_t)passes->vertices.count++;
}

static bool reserve_triangles(luc_passes *passes, size_t count)
{
    return LUC_PILE_RESERVE(passes, vertices, passes->vertices.count + 3 * count) &&
           LUC_PILE_RESERVE(passes, corners, passes->corners.count + 3 * count);
}

/* Keeps what is left of a triangle as a fan, and room for the rest of its block. */
static bool keep_clipped(const assembly *work, const uint32_t corners[3])
{
    luc_passes *passes = work->passes;
    luc_wide_vector viewed[3];
    for (size_t corner = 0; corner < 3; corner++)
        viewed[corner] = luc_view_point(&passes->open.placing,
                                        luc_strided_vector(work->positions, corners[corner]));
    passes->open.work.clipped++;
    luc_outline outline;
    luc_clip_triangle(&outline, &passes->open.lens, viewed);
    luc_spot spots[LUC_MOST_CUT_CORNERS];
    int64_t turn = 0;
    for (size_t index = 0; index < outline.count; index++) {
        spots[index] = spot_of(&passes->open.lens, outline.corners[index].viewed);
        turn += index >= 2 ? turn_of(&spots[0], &spots[index - 1], &spots[index]) : 0;
    }
    const bool is_back = (turn > 0) != work->exposure.is_mirrored;
    if (turn == 0 || (is_back && !work->double_sided))
        return true;
    if (!reserve_triangles(passes, LUC_MOST_CUT_CORNERS + LUC_BLOCK_TRIANGLES))
        return false;

    luc_screen_vertex whole[3];
    uint32_t face_share = unknown_share;
    for (size_t corner = 0; corner < 3; corner++)
        dress(&whole[corner], work, corners, corners[corner], is_back, &face_share);
    for (size_t last = 2; last < outline.count; last++) {
        const size_t fan[3] = {0, last - 1, last};
        const int64_t piece = turn_of(&spots[0], &spots[last - 1], &spots[last]);
        if (spots[0].beyond & spots[last - 1].beyond & spots[last].beyond || piece == 0 ||
            (piece > 0) != (turn > 0))
            continue;
        for (size_t corner = 0; corner < 3; corner++)
            passes->corners.items[passes->corners.count++] = keep_cut_corner(
                passes, whole, outline.corners[fan[corner]].weights, &spots[fan[corner]]);
    }
    return true;
}

/* Stops at a triangle that needs clipping, and returns it, or else `end`. */
static const uint32_t *keep_whole(const assembly *restrict work, const uint32_t *corners,
                                  const uint32_t *end)
{
    luc_passes *passes = work->passes;
    luc_placed_vertex *restrict placed = passes->placed.items;
    luc_screen_vertex *restrict vertices = passes->vertices.items;
    uint32_t *restrict kept_corners = passes->corners.items + passes->corners.count;
    uint32_t vertex_count = (uint32_t)passes->vertices.count;
    for (; corners < end; corners += 3) {
        luc_placed_vertex *const three[3] = {&placed[corners[0]], &placed[corners[1]],
                                             &placed[corners[2]]};
        const luc_spot *a = &three[0]->spot, *b = &three[1]->spot, *c = &three[2]->spot;
        if (a->beyond | b->beyond | c->beyond) {
            if (a->beyond & b->beyond & c->beyond)
                continue;
            if ((a->beyond | b->beyond | c->beyond) & LUC_NEEDS_CLIPPING)
                break;
        }
        const int64_t turn = turn_of(a, b, c);
        const bool is_back = (turn > 0) != work->exposure.is_mirrored;
        if (turn == 0 || (is_back && !work->double_sided))
            continue;
        uint32_t face_share = unknown_share;
#pragma GCC unroll 3
        for (size_t corner = 0; corner < 3; corner++) {
            uint32_t kept = three[corner]->kept[is_back];
            if (!kept) {
                luc_screen_vertex *vertex = &vertices[vertex_count];
                kept = ++vertex_count;
                locate(vertex, &three[corner]->spot);
                if (dress(vertex, work, corners, corners[corner], is_back, &face_share))
                    three[corner]->kept[is_back] = kept;
            }
            *kept_corners++ = kept - 1;
        }
    }
    passes->open.work.lit += vertex_count - passes->vertices.count;
    passes->vertices.count = vertex_count;
    passes->corners.count = (size_t)(kept_corners - passes->corners.items);
    return corners;
}

static bool keep_block(const assembly *work, const uint32_t *corners, size_t count)
{
    const uint32_t *const end = corners + count;
    if (!reserve_triangles(work->passes, count / 3))
        return false;
    for (; (corners = keep_whole(work, corners, end)) < end; corners += 3) {
        if (!keep_clipped(work, corners))
            return false;
    }
    return true;
}

/* A run is made only for triangles that show, so that what does not show changes nothing. */
static void note_finish(luc_passes *passes, size_t first_triangle)
{
    const luc_open_pass *pass = &passes->open;
    const luc_material *material = &pass->material;
    if (passes->corners.count == 3 * first_triangle)
        return;
    if (passes->runs.count > pass->start.run) {
        const luc_finish *last = &passes->runs.items[passes->runs.count - 1].finish;
        if (last->texture == material->texture && last->blend == material->blend &&
            last->transparency == material->transparency)
            return;
    }
    if (LUC_PILE_RESERVE(passes, runs, passes->runs.count + 1))
        passes->runs.items[passes->runs.count++] = (luc_finish_run){
            {material->texture, pass->fog, material->blend, material->transparency, pass->dither},
            first_triangle};
}

static assembly assembly_for(luc_passes *passes)
{
    luc_open_pass *pass = &passes->open;
    luc_pass_placing(pass);
    if (!pass->has_exposure)
        pass->exposure = luc_exposure_make(&pass->sky, &pass->transform);
    pass->has_exposure = true;
    return (assembly){.passes = passes,
                      .exposure = pass->exposure,
                      .tone = pass->tone,
                      .shading = pass->material.shading,
                      .double_sided = pass->material.double_sided,
                      .is_textured = pass->material.texture != NULL};
}

void luc_passes_assemble(luc_passes *passes, const luc_geometry *geometry)
{
    const luc_indices *indices = &geometry->indices;
    if (luc_rect_is_empty(passes->open.clip) || indices->count == 0 ||
        passes->open.material.transparency == UINT8_MAX)
        return;
    assembly work = assembly_for(passes);
    const size_t first_triangle = passes->corners.count / 3;
    size_t base = geometry->first_vertex;
    if (indices->first && !place(&work, geometry, base, geometry->end_vertex - base))
        return;
    for (size_t first = 0; first < indices->count; first += LUC_BLOCK_CORNERS) {
        const size_t count = luc_min_size(LUC_BLOCK_CORNERS, indices->count - first);
        /* Vertices that are not shared are placed a block at a time, and stay in the cache. */
        if (!indices->first) {
            base = first;
            if (!place(&work, geometry, base, count))
                return;
        }
        uint32_t corners[LUC_BLOCK_CORNERS];
        if (!geometry->own_corners)
            luc_geometry_read_corners(corners, geometry, first, count, base);
        if (!keep_block(&work, geometry->own_corners ? geometry->own_corners + first : corners,
                        count))
            return;
    }
    note_finish(passes, first_triangle);
}
