/* Numbers of seven bits to a byte, in memory that the rewinder wrote itself. */
#ifndef LUC_ENGINE_REWIND_VARINT_H
#define LUC_ENGINE_REWIND_VARINT_H

#include <stdint.h>

enum {
    LUC_VARINT_BYTES = 10
};

static inline void luc_varint_write(uint8_t **next, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        *(*next)++ = (uint8_t)(number | 0x80);
    *(*next)++ = (uint8_t)number;
}

static inline uint64_t luc_varint_read(const uint8_t **next)
{
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const uint8_t byte = *(*next)++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
}

static inline void luc_varint_write_signed(uint8_t **next, int64_t number)
{
    luc_varint_write(next, (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0));
}

static inline int64_t luc_varint_read_signed(const uint8_t **next)
{
    const uint64_t bits = luc_varint_read(next);
    return (int64_t)(bits >> 1 ^ (0 - (bits & 1)));
}

#endif
