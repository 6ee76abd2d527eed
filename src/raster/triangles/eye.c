/* Ready cameras, and where a camera shows a point. */
#include "raster/triangles/lens.h"

enum {
    /* Nearer than this to a pole, y is a poor up, and past it the picture would turn over. */
    LEAST_LEVEL = LUC_FIXED_ONE / 16,
    FARTHEST_PIXEL = 1 << 30
};

static luc_fixed moved(luc_fixed from, int64_t by)
{
    return luc_clamp64(from + by, INT32_MIN, INT32_MAX);
}

luc_eye luc_eye_orbit(luc_vector target, luc_fixed yaw_degrees, luc_fixed pitch_degrees,
                      luc_fixed distance)
{
    const int64_t sin_yaw = luc_fixed_sin(yaw_degrees), cos_yaw = luc_fixed_cos(yaw_degrees);
    const int64_t rise = luc_fixed_sin(pitch_degrees), level = luc_fixed_cos(pitch_degrees);
    luc_eye eye = {
        .position = {moved(target.x, luc_shift_rounding(sin_yaw * level / 4 * distance, 30)),
                     moved(target.y, luc_shift_rounding(rise * distance, 16)),
                     moved(target.z, luc_shift_rounding(cos_yaw * level / 4 * distance, 30))},
        .target = target};
    if (level < LEAST_LEVEL)
        eye.up = (luc_vector){(luc_fixed)(-sin_yaw * rise >> 16), (luc_fixed)level,
                              (luc_fixed)(-cos_yaw * rise >> 16)};
    return eye;
}

/* The camera is 100 units off, at 45 degrees round and 30 up. Sines would not be exact enough. */
luc_eye luc_eye_isometric(luc_vector target, luc_fixed diamond_pixels)
{
    const luc_vector away = LUC_VECTOR(61.237243570, 50, 61.237243570);
    const int64_t root_of_half = 1518500250; /* With 31 bits of fraction. */
    return (luc_eye){
        .position = {moved(target.x, away.x), moved(target.y, away.y), moved(target.z, away.z)},
        .target = target,
        .pixels_per_unit = (luc_fixed)luc_shift_rounding(diamond_pixels * root_of_half, 31)};
}

/* Divides, because the point may lie far outside the guard. */
static int32_t pixel_of(const luc_lens *lens, int32_t centre, int64_t part, int64_t reach)
{
    const int32_t excess = luc_max(luc_vector_bits((luc_wide_vector){part, reach, 0}) - 42, 0);
    const int64_t halves =
        luc_floor_div((part >> excess) * (2 << lens->guard_bits), luc_max64(reach >> excess, 1));
    return luc_clamp64((centre + luc_shift_rounding(halves, 1)) >> LUC_SUBPIXEL_BITS,
                       -FARTHEST_PIXEL, FARTHEST_PIXEL);
}

bool luc_pass_project(const luc_pass_desc *desc, luc_size canvas, luc_vector point,
                      luc_point *pixel)
{
    static const luc_pass_desc usual;
    desc = desc ? desc : &usual;
    /* The area is framed at the origin, so that it may lie anywhere. */
    const luc_rect area = luc_pass_area(desc, canvas);
    luc_lens lens;
    if (area.width <= 0 || area.height <= 0 ||
        !luc_lens_make(&lens, desc, (luc_rect){0, 0, area.width, area.height}, NULL))
        return false;
    const luc_transform none = luc_transform_combine(NULL, NULL);
    const luc_placing placing = luc_placing_make(&lens, &none);
    const luc_wide_vector viewed = luc_view_point(&placing, point);
    const int64_t reach = luc_lens_reach(&lens, viewed.z);
    if (reach <= 0)
        return false;
    *pixel = (luc_point){moved(area.x, pixel_of(&lens, lens.centre.x, viewed.x, reach)),
                         moved(area.y, pixel_of(&lens, lens.centre.y, viewed.y, reach))};
    return true;
}
