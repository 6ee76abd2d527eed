/* Integer helpers. The engine relies on >> of a negative number rounding down. */
#ifndef LUC_BASE_NUMBERS_H
#define LUC_BASE_NUMBERS_H

#include <lucero/base.h>

_Static_assert(-3 >> 1 == -2, "right shifts must be arithmetic");

#define LUC_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For a kernel's parts: constant arguments then choose a specialised loop at compile time. */
#ifdef __GNUC__
#define LUC_INLINE static inline __attribute__((always_inline))
#else
#define LUC_INLINE static inline
#endif

static inline int32_t luc_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t luc_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t luc_clamp(int32_t value, int32_t low, int32_t high)
{
    return luc_min(luc_max(value, low), high);
}

static inline int64_t luc_min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t luc_max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Brings a wide value into a narrow range. */
static inline int32_t luc_clamp64(int64_t value, int32_t low, int32_t high)
{
    return (int32_t)luc_min64(luc_max64(value, low), high);
}

static inline size_t luc_min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Rounds down, also below zero. `divisor` is positive. */
static inline int64_t luc_floor_div(int64_t dividend, int64_t divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* Rounds up. `divisor` is positive. */
static inline int64_t luc_ceil_div(int64_t dividend, int64_t divisor)
{
    return dividend / divisor + (dividend % divisor > 0);
}

/* The square root, rounded down. */
uint32_t luc_square_root(uint64_t value);

/* The degrees, from 0 to below 360, from the x axis round to a direction by way of the y axis. It
 * is exact at multiples of 45, and elsewhere within a tenth. */
luc_fixed luc_angle_of(int64_t x, int64_t y);

#endif
