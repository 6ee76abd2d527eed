#include "raster/triangles/lens.h"

enum {
    DEFAULT_FIELD = LUC_FIXED(60),
    NARROWEST_FIELD = LUC_FIXED(1),
    WIDEST_FIELD = LUC_FIXED(179),
    DEFAULT_NEAR_SHARE = 128, /* Of the distance to the target. */
    FAR_OVER_NEAR_BITS = 28,  /* Farther than that, closeness would run out. */
    FOG_RANGES = LUC_FOG_LIMIT / LUC_FULL_FOG,
    MOST_GUARD_BITS = 13 + LUC_SUBPIXEL_BITS,
    WHOLE_ROW = 1 << LUC_ROW_BITS
};

static const int64_t farthest_z = INT64_C(1) << 58;

static luc_vector scaled_row(luc_vector direction, int64_t scale)
{
    return (luc_vector){(int32_t)luc_shift_rounding(direction.x * scale, LUC_DIRECTION_BITS),
                        (int32_t)luc_shift_rounding(direction.y * scale, LUC_DIRECTION_BITS),
                        (int32_t)luc_shift_rounding(direction.z * scale, LUC_DIRECTION_BITS)};
}

/* Where up is along the view, any other will do. Looking down, -z is at the top, as on a map. */
static luc_vector find_right(luc_vector ahead, luc_vector up)
{
    const int32_t one = 1 << LUC_DIRECTION_BITS;
    const luc_vector ups[] = {luc_direction_of(luc_wide_from(up), LUC_EXACTLY),
                              {0, one, 0},
                              {0, 0, ahead.y < 0 ? -one : one}};
    const luc_vector *tried = ups;
    while (luc_vector_bits(luc_cross(ahead, *tried)) < 2 * LUC_DIRECTION_BITS - 16)
        tried++;
    return luc_direction_of(luc_cross(ahead, *tried), LUC_EXACTLY);
}

/* Returns the distance to the target. A camera that is at its target looks along -z. */
static int64_t aim(luc_lens *lens, const luc_eye *eye)
{
    luc_wide_vector sight = luc_vector_between(eye->position, eye->target);
    if (luc_vector_bits(sight) == 0)
        sight.z = -LUC_FIXED_ONE;
    lens->position = eye->position;
    lens->ahead = luc_direction_of(sight, LUC_EXACTLY);
    lens->right = find_right(lens->ahead, eye->up);
    lens->down = luc_narrow(luc_cross(lens->ahead, lens->right), LUC_DIRECTION_BITS);
    return luc_shift_rounding(luc_wide_dot(lens->ahead, sight), LUC_DIRECTION_BITS);
}

static void set_rows(luc_lens *lens, int64_t side_scale, int64_t ahead_scale)
{
    lens->rows[0] = scaled_row(lens->right, side_scale);
    lens->rows[1] = scaled_row(lens->down, side_scale);
    lens->rows[2] = scaled_row(lens->ahead, ahead_scale);
    lens->ahead_scale = (int32_t)ahead_scale;
}

static int64_t z_at(const luc_lens *lens, int64_t distance)
{
    return distance * (lens->ahead_scale / 2) >> (16 + LUC_ROW_BITS - 1 - LUC_VIEW_BITS);
}

static void set_perspective(luc_lens *lens, const luc_eye *eye, int64_t distance)
{
    const luc_fixed field = luc_clamp(eye->field_degrees ? eye->field_degrees : DEFAULT_FIELD,
                                      NARROWEST_FIELD, WIDEST_FIELD);
    const int64_t focus = (int64_t)luc_fixed_cos(field / 2) * (lens->centre.y - lens->area.top);
    const int64_t guard = (int64_t)luc_fixed_sin(field / 2) << lens->guard_bits;
    if (focus < guard)
        set_rows(lens, focus * WHOLE_ROW / guard, WHOLE_ROW);
    else
        set_rows(lens, WHOLE_ROW, guard * WHOLE_ROW / focus);

    const int64_t near =
        eye->near_distance > 0 ? eye->near_distance : distance / DEFAULT_NEAR_SHARE;
    lens->near_z = z_at(lens, luc_max64(near, 1));
    lens->far_z = luc_min64(lens->near_z, farthest_z >> FAR_OVER_NEAR_BITS) << FAR_OVER_NEAR_BITS;
    lens->near_exponent = luc_bit_length((uint64_t)lens->near_z) - 1;
}

/* The rows take all of the scale but a power of two, so that projecting is a shift. Depths are
 * counted in about 2000ths of a pixel, either side of the target. */
static void set_parallel(luc_lens *lens, const luc_eye *eye, int64_t distance)
{
    const int32_t bits = luc_bit_length((uint64_t)eye->pixels_per_unit);
    set_rows(lens, (int64_t)eye->pixels_per_unit << LUC_ROW_BITS >> bits, WHOLE_ROW);
    lens->is_parallel = true;
    lens->parallel.screen_shift = 16 + LUC_VIEW_BITS - LUC_SUBPIXEL_BITS - bits;
    lens->parallel.reach = INT64_C(1) << (lens->guard_bits + lens->parallel.screen_shift);
    lens->parallel.target_z = z_at(lens, distance);
    lens->parallel.depth_shift = luc_min(31 - bits, 14);

    const int64_t span = (int64_t)INT32_MAX << lens->parallel.depth_shift;
    lens->near_z = lens->parallel.target_z - span;
    lens->far_z = lens->parallel.target_z + span;
    if (eye->near_distance)
        lens->near_z = luc_max64(lens->near_z, z_at(lens, eye->near_distance));
}

/* A vertex cannot say how deep in fog it is past `limit_z`, so by default nothing there is drawn.
 */
static void set_fog(luc_lens *lens, const luc_pass_desc *desc, int64_t distance)
{
    const int64_t length = desc->fog_end ? (int64_t)desc->fog_end - desc->fog_start : 2 * distance;
    const int64_t range = luc_max64(z_at(lens, length), LUC_FULL_FOG);
    lens->fog.start_z = z_at(lens, desc->fog_start);
    lens->fog.limit_z = range * FOG_RANGES;
    lens->fog.shift = luc_max(luc_bit_length((uint64_t)range) - 16, 0);
    lens->fog.gain = (int32_t)(UINT32_MAX / (uint32_t)(range >> lens->fog.shift));
    if (!desc->eye.far_distance)
        lens->far_z = luc_min64(lens->far_z, lens->fog.start_z + lens->fog.limit_z);
}

static bool frame(luc_lens *lens, luc_rect area, luc_error *err)
{
    const int32_t side = luc_max(area.width, area.height);
    lens->guard_bits =
        luc_min(luc_bit_length((uint64_t)side - 1) + LUC_SUBPIXEL_BITS, MOST_GUARD_BITS);
    const int64_t x = (int64_t)area.x + area.width / 2, y = (int64_t)area.y + area.height / 2;
    const int32_t guard = (1 << (lens->guard_bits - LUC_SUBPIXEL_BITS)) + 1;
    if (side > LUC_MAX_SIDE || luc_min64(x, y) - guard < LUC_GUARD_LOW ||
        luc_max64(x, y) + guard >= LUC_GUARD_HIGH) {
        luc_error_set(err, LUC_ERR_LIMIT, "a pass's area of %dx%d at (%d, %d) reaches too far",
                      (int)area.width, (int)area.height, (int)area.x, (int)area.y);
        return luc_error_suggest(err, "keep it near the canvas, and move the camera instead");
    }
    lens->area =
        (luc_edges){area.x * LUC_SUBPIXELS, area.y * LUC_SUBPIXELS,
                    (area.x + area.width) * LUC_SUBPIXELS, (area.y + area.height) * LUC_SUBPIXELS};
    lens->centre = (luc_point){(lens->area.left + lens->area.right) / 2,
                               (lens->area.top + lens->area.bottom) / 2};
    return true;
}

static bool check_distances(const luc_pass_desc *desc, luc_error *err)
{
    const luc_eye *eye = &desc->eye;
    if (eye->field_degrees < 0 || eye->field_degrees >= LUC_FIXED(180))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a camera cannot see %d degrees: its field goes from 1 to 179",
                             (int)(eye->field_degrees / LUC_FIXED_ONE));
    if (eye->pixels_per_unit < 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a camera's scale cannot be negative");
    if (eye->far_distance && eye->far_distance <= eye->near_distance)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a camera's far distance must be more than its near one");
    if (desc->fog && desc->fog_end && desc->fog_end <= desc->fog_start)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "fog must end farther away than it starts");
    return true;
}

bool luc_lens_make(luc_lens *lens, const luc_pass_desc *desc, luc_rect area, luc_error *err)
{
    *lens = (luc_lens){.is_parallel = false};
    if (!check_distances(desc, err) || !frame(lens, area, err))
        return false;
    const int64_t distance = aim(lens, &desc->eye);
    if (desc->eye.pixels_per_unit)
        set_parallel(lens, &desc->eye, distance);
    else
        set_perspective(lens, &desc->eye, distance);
    if (desc->eye.far_distance)
        lens->far_z = luc_min64(lens->far_z, z_at(lens, desc->eye.far_distance));
    if (desc->fog)
        set_fog(lens, desc, distance);
    return true;
}

luc_placing luc_placing_make(const luc_lens *lens, const luc_transform *transform)
{
    luc_wide_vector rows[3];
    int32_t dropped = 16;
    for (size_t index = 0; index < 3; index++) {
        const luc_vector row = lens->rows[index];
        rows[index] =
            (luc_wide_vector){luc_dot(row, transform->x_axis), luc_dot(row, transform->y_axis),
                              luc_dot(row, transform->z_axis)};
        dropped = luc_max(dropped, luc_vector_bits(rows[index]) - (LUC_ROW_BITS + 1));
    }
    const luc_wide_vector origin = luc_vector_between(lens->position, transform->origin);
    return (luc_placing){
        {luc_narrow(rows[0], dropped), luc_narrow(rows[1], dropped), luc_narrow(rows[2], dropped)},
        {luc_wide_dot(lens->rows[0], origin) >> (dropped - 16),
         luc_wide_dot(lens->rows[1], origin) >> (dropped - 16),
         luc_wide_dot(lens->rows[2], origin) >> (dropped - 16)},
        32 + LUC_ROW_BITS - LUC_VIEW_BITS - dropped};
}

luc_fixed luc_lens_distance(const luc_lens *lens, uint32_t closeness)
{
    int64_t z = lens->parallel.target_z;
    if (lens->is_parallel)
        z -= ((int64_t)closeness + INT32_MIN) * (1 << lens->parallel.depth_shift);
    else
        z = (INT64_C(1) << 62) / luc_max64(closeness, 1) >> luc_max(31 - lens->near_exponent, 0);
    const int32_t doublings = luc_max(lens->near_exponent - 31, 0);
    const int64_t limit = INT64_C(1) << (42 - doublings);
    z = luc_min64(luc_max64(z, -limit), limit) * (1 << doublings);
    return luc_clamp64(z * (1 << (16 + LUC_ROW_BITS - LUC_VIEW_BITS)) / lens->ahead_scale,
                       INT32_MIN, INT32_MAX);
}

uint16_t luc_lens_planes_passed(const luc_lens *lens, luc_wide_vector viewed)
{
    const int64_t reach = luc_lens_reach(lens, viewed.z);
    const int32_t sides =
        (viewed.x < -reach) * LUC_LEFT_OF_GUARD | (viewed.x > reach) * LUC_RIGHT_OF_GUARD |
        (viewed.y < -reach) * LUC_ABOVE_GUARD | (viewed.y > reach) * LUC_BELOW_GUARD;
    if (viewed.z < lens->near_z)
        return (uint16_t)(sides | LUC_TOO_NEAR);
    /* Only in front of the camera is the area within the guard. */
    return (uint16_t)(sides | sides * (LUC_LEFT_OF_AREA / LUC_LEFT_OF_GUARD) |
                      (viewed.z > lens->far_z) * LUC_TOO_FAR);
}

static luc_edges grown(luc_edges edges, int32_t by)
{
    return (luc_edges){edges.left - by, edges.top - by, edges.right + by, edges.bottom + by};
}

/* A pixel's margin leaves every doubtful box to the triangles' own tests. */
luc_showing luc_lens_judge_box(const luc_lens *lens, const luc_placing *placing, luc_box box)
{
    uint32_t all = UINT32_MAX, any = 0;
    for (uint32_t corner = 0; corner < 8; corner++) {
        const luc_wide_vector viewed =
            luc_view_point(placing, (luc_vector){corner & 1 ? box.high.x : box.low.x,
                                                 corner & 2 ? box.high.y : box.low.y,
                                                 corner & 4 ? box.high.z : box.low.z});
        if (luc_lens_holds(lens, viewed)) {
            const luc_spot spot = luc_lens_project(lens, viewed);
            all &= luc_edges_passed(grown(lens->area, LUC_SUBPIXELS), spot.x, spot.y);
            any |= luc_edges_passed(grown(lens->area, -LUC_SUBPIXELS), spot.x, spot.y);
        } else {
            all &= luc_lens_planes_passed(lens, viewed);
            any |= LUC_NEEDS_CLIPPING;
        }
        if (any && !all)
            return LUC_MAY_SHOW;
    }
    return all ? LUC_SHOWS_NOTHING : LUC_SHOWS_ALL;
}
