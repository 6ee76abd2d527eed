/* For the targets whose input is a stash, sealed or not. stashed.c also gives libFuzzer a mutator
 * that changes a stash's values, and leaves its bytes well formed. */
#ifndef LUCERO_TESTS_FUZZ_STASHED_H
#define LUCERO_TESTS_FUZZ_STASHED_H

#include "formats/seal.h"

/* Gives a copy of the contents, for luc_free; or NULL bytes. A seal's checksum is mended first. */
luc_stashed stashed_open(luc_context *ctx, const uint8_t *bytes, size_t size_bytes);

#endif
