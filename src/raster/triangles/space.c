/* Each result is worked out with spare bits, and rounded once. */
#include <lucero/space.h>

#include "raster/triangles/direction.h"

static luc_fixed rounded(int64_t number, int32_t spare_bits)
{
    return luc_clamp64(luc_shift_rounding(number, spare_bits), INT32_MIN, INT32_MAX);
}

/* The parts have 48 bits of fraction. */
static luc_vector scaled_axis(int64_t x, int64_t y, int64_t z, luc_fixed scale)
{
    return (luc_vector){rounded((x >> 18) * scale, 30), rounded((y >> 18) * scale, 30),
                        rounded((z >> 18) * scale, 30)};
}

luc_transform luc_transform_make(luc_vector position, luc_vector turn_degrees, luc_fixed scale)
{
    const int64_t one = LUC_FIXED_ONE;
    const int64_t sin_x = luc_fixed_sin(turn_degrees.x), cos_x = luc_fixed_cos(turn_degrees.x);
    const int64_t sin_y = luc_fixed_sin(turn_degrees.y), cos_y = luc_fixed_cos(turn_degrees.y);
    const int64_t sin_z = luc_fixed_sin(turn_degrees.z), cos_z = luc_fixed_cos(turn_degrees.z);
    return (luc_transform){
        scaled_axis(cos_y * cos_z * one + sin_y * sin_x * sin_z, cos_x * sin_z * one,
                    cos_y * sin_x * sin_z - sin_y * cos_z * one, scale),
        scaled_axis(sin_y * sin_x * cos_z - cos_y * sin_z * one, cos_x * cos_z * one,
                    cos_y * sin_x * cos_z + sin_y * sin_z * one, scale),
        scaled_axis(sin_y * cos_x * one, -sin_x * one * one, cos_y * cos_x * one, scale), position};
}

/* Each product gives up two bits, so that their sum fits. */
static luc_fixed mix(luc_vector point, int64_t x, int64_t y, int64_t z, int64_t start)
{
    return rounded((point.x * x >> 2) + (point.y * y >> 2) + (point.z * z >> 2) + start * (1 << 14),
                   14);
}

static luc_vector carry(const luc_transform *by, luc_vector point, luc_vector start)
{
    return (luc_vector){mix(point, by->x_axis.x, by->y_axis.x, by->z_axis.x, start.x),
                        mix(point, by->x_axis.y, by->y_axis.y, by->z_axis.y, start.y),
                        mix(point, by->x_axis.z, by->y_axis.z, by->z_axis.z, start.z)};
}

luc_vector luc_transform_apply(const luc_transform *transform, luc_vector point)
{
    return transform ? carry(transform, point, transform->origin) : point;
}

luc_transform luc_transform_combine(const luc_transform *outer, const luc_transform *inner)
{
    static const luc_transform none = {
        .x_axis.x = LUC_FIXED_ONE, .y_axis.y = LUC_FIXED_ONE, .z_axis.z = LUC_FIXED_ONE};
    if (!outer || !inner)
        return outer ? *outer : *(inner ? inner : &none);
    return (luc_transform){
        carry(outer, inner->x_axis, none.origin), carry(outer, inner->y_axis, none.origin),
        carry(outer, inner->z_axis, none.origin), carry(outer, inner->origin, outer->origin)};
}
