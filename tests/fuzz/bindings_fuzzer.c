/* A libFuzzer target for all that a game's script can call. An input is lines of BASIC, which
 * bindings_mutator.c writes, for the game in tests/bindings. */
#include <stdio.h>

#include "bindings/sampler.h"
#include "fuzz/fuzz.h"

/* tests/bindings/bindings.am puts this in the place of libFuzzer's hooks. */
void ignore_comparison(void);
void ignore_comparison(void)
{
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    const sampler_outcome outcome = sampler_run((const char *)bytes, size_bytes);
    if (outcome.misdeed.code != LUC_OK)
        fprintf(stderr, "%s\n", outcome.misdeed.message);
    require(outcome.misdeed.code == LUC_OK);
    return 0;
}
