#include "raster/triangles/direction.h"

#define ONE (UINT32_C(1) << LUC_DIRECTION_BITS)

static uint32_t times(uint32_t a, uint32_t b)
{
    return (uint32_t)((uint64_t)a * b >> LUC_DIRECTION_BITS);
}

/* One over the square root of a number from 1 to below 4. The first guess is within a tenth. */
static uint32_t inverse_root(uint32_t square, int32_t steps)
{
    uint32_t guess = ONE / 1000 * 1066 - times(square, ONE / 1000 * 152);
    while (steps-- > 0)
        guess = times(guess, 3 * ONE - times(times(square, guess), guess)) / 2;
    return guess;
}

luc_vector luc_direction_of(luc_wide_vector vector, int32_t steps)
{
    const int32_t bits = luc_vector_bits(vector);
    if (bits == 0)
        return (luc_vector){0, 0, 0};
    const luc_vector near = luc_narrow(vector, bits - LUC_DIRECTION_BITS);
    const int64_t square = luc_dot(near, near);
    const int32_t doublings = square < (int64_t)ONE * ONE;
    const int64_t factor =
        inverse_root((uint32_t)(square >> (LUC_DIRECTION_BITS - 2 * doublings)), steps);
    const int32_t shift = LUC_DIRECTION_BITS - doublings;
    return (luc_vector){(int32_t)luc_shift_rounding(near.x * factor, shift),
                        (int32_t)luc_shift_rounding(near.y * factor, shift),
                        (int32_t)luc_shift_rounding(near.z * factor, shift)};
}

luc_vector luc_normal_of(luc_vector a, luc_vector b, luc_vector c)
{
    const luc_wide_vector first = luc_vector_between(a, b), second = luc_vector_between(a, c);
    const luc_wide_vector across =
        luc_cross(luc_narrow(first, luc_vector_bits(first) > LUC_DIRECTION_BITS ? 2 : 0),
                  luc_narrow(second, luc_vector_bits(second) > LUC_DIRECTION_BITS ? 2 : 0));
    return luc_normal_along(across, LUC_ROUGHLY);
}
