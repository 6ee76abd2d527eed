/* What every libFuzzer target has. */
#ifndef LUCERO_TESTS_FUZZ_H
#define LUCERO_TESTS_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes);

/* Ends the run with a finding, unless this holds. */
static inline void require(bool holds)
{
    if (!holds)
        abort();
}

#endif
