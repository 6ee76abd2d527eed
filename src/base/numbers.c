#include "base/numbers.h"

enum {
    QUARTER_TURN = 90 * LUC_FIXED_ONE,
    SERIES_BITS = 30,
};

/* The sine of 0 to 90 degrees, from six terms of its series; off by less than 1/65536. */
static luc_fixed first_quadrant_sin(int64_t degrees)
{
    const int64_t one = INT64_C(1) << SERIES_BITS;
    const int64_t radians_per_degree = 18740330; /* pi / 180, scaled by `one`. */
    const int64_t radians = degrees * radians_per_degree >> 16;
    const int64_t square = radians * radians >> SERIES_BITS;

    int64_t sum = one;
    for (int32_t power = 11; power > 1; power -= 2)
        sum = one -
              (int32_t)((uint32_t)(square * sum >> SERIES_BITS) / (uint32_t)(power * (power - 1)));

    const int spare_bits = 2 * SERIES_BITS - 16;
    return (luc_fixed)((radians * sum + (INT64_C(1) << (spare_bits - 1))) >> spare_bits);
}

luc_fixed luc_fixed_sin(luc_fixed degrees)
{
    int32_t angle = degrees % (4 * QUARTER_TURN);
    if (angle < 0)
        angle += 4 * QUARTER_TURN;

    const int32_t in_half = angle % (2 * QUARTER_TURN);
    const luc_fixed size = first_quadrant_sin(luc_min(in_half, 2 * QUARTER_TURN - in_half));
    return angle < 2 * QUARTER_TURN ? size : -size;
}

luc_fixed luc_fixed_cos(luc_fixed degrees)
{
    return luc_fixed_sin(degrees % (4 * QUARTER_TURN) + QUARTER_TURN);
}

uint32_t luc_square_root(uint64_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = value >> 32 ? 1U << 31 : 1U << 15; bit; bit >>= 1) {
        const uint64_t trial = root | bit;
        if (trial * trial <= value)
            root |= bit;
    }
    return root;
}

luc_fixed luc_angle_of(int64_t x, int64_t y)
{
    const int64_t across = x < 0 ? -x : x, down = y < 0 ? -y : y;
    uint64_t longer = (uint64_t)luc_max64(across, down),
             shorter = (uint64_t)luc_min64(across, down);
    if (longer == 0)
        return 0;
    for (; longer > UINT16_MAX; longer >>= 1)
        shorter >>= 1;

    /* A cubic through the arc tangents of 0 and 1. */
    const int64_t slope = ((uint32_t)shorter << 16) / (uint32_t)longer;
    const int64_t bend = LUC_FIXED(14.02) + (LUC_FIXED(3.8) * slope >> 16);
    luc_fixed angle = (luc_fixed)(45 * slope + (slope * (LUC_FIXED_ONE - slope) * bend >> 32));
    if (down > across)
        angle = QUARTER_TURN - angle;
    if (x < 0)
        angle = 2 * QUARTER_TURN - angle;
    return y < 0 && angle > 0 ? 4 * QUARTER_TURN - angle : angle;
}
