/* Division and logarithms by table, since a small ARM CPU has no instruction to divide. */
#ifndef LUC_RASTER_TRIANGLES_RECIPROCAL_H
#define LUC_RASTER_TRIANGLES_RECIPROCAL_H

#include "base/numbers.h"

enum {
    LUC_LAST_RECIPROCAL = 512,
    LUC_LOG_BITS = 8
};

/* 2^32 over each index, too small by at most 1. The first is 0. */
extern const uint32_t luc_reciprocals[LUC_LAST_RECIPROCAL + 1];

/* A number that is not 0, as mantissa * 2^(exponent - 31). The mantissa's top bit is set. */
typedef struct luc_scaled {
    uint32_t mantissa;
    int32_t exponent;
} luc_scaled;

LUC_INLINE luc_scaled luc_scaled_from(uint32_t number)
{
    const int32_t zeros = __builtin_clz(number);
    return (luc_scaled){number << zeros, 31 - zeros};
}

LUC_INLINE luc_scaled luc_scaled_from_wide(uint64_t number)
{
    const int32_t zeros = __builtin_clzll(number);
    return (luc_scaled){(uint32_t)(number << zeros >> 32), 63 - zeros};
}

/* 2^(24 + exponent) over the number, to one part in 2^17. It is at most 2^24. */
LUC_INLINE int32_t luc_scaled_reciprocal(luc_scaled number)
{
    const uint32_t *pair = &luc_reciprocals[number.mantissa >> 23];
    return (int32_t)(pair[0] - ((pair[0] - pair[1]) * (number.mantissa >> 7 & 0xFFFF) >> 16));
}

/* The logarithm to base 2, with LUC_LOG_BITS of fraction. It is too small by under a tenth. */
LUC_INLINE int32_t luc_scaled_log(luc_scaled number)
{
    return (number.exponent - 1) * (1 << LUC_LOG_BITS) +
           (int32_t)(number.mantissa >> (31 - LUC_LOG_BITS));
}

#endif
