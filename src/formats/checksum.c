#include "formats/checksum.h"

#include <zlib.h>

uint32_t luc_crc32(const uint8_t *bytes, uint32_t size_bytes)
{
    return luc_crc32_add(0, bytes, size_bytes);
}

uint32_t luc_crc32_add(uint32_t crc, const uint8_t *bytes, uint32_t size_bytes)
{
    return (uint32_t)crc32(crc, bytes, size_bytes);
}
