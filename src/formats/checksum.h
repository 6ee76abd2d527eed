/* The checksum that other tools print. */
#ifndef LUC_FORMATS_CHECKSUM_H
#define LUC_FORMATS_CHECKSUM_H

#include <stdint.h>

/* CRC-32, as in ZIP and PNG. */
uint32_t luc_crc32(const uint8_t *bytes, uint32_t size_bytes);
/* That of the bytes which gave `crc`, followed by these. No bytes give 0. */
uint32_t luc_crc32_add(uint32_t crc, const uint8_t *bytes, uint32_t size_bytes);

#endif
