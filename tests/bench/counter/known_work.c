/* Work whose counts are known, for counter_test.sh. Each argument is a stretch, of that many words.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "bench/counter/counter.h"

enum {
    WORD_COUNT = 1 << 16
};

static uint32_t words[WORD_COUNT] __attribute__((aligned(64)));

/* Each turn loads and stores one word, in four instructions. */
static __attribute__((noinline)) void rewrite_words(size_t count)
{
    uint32_t *next = words;
#if defined __aarch64__
    __asm__ volatile("1: ldr w9, [%0]; str w9, [%0], #4; subs %1, %1, #1; bne 1b"
                     : "+r"(next), "+r"(count)
                     :
                     : "x9", "cc", "memory");
#elif defined __arm__
    __asm__ volatile("1: ldr r3, [%0]; str r3, [%0], #4; subs %1, %1, #1; bne 1b"
                     : "+r"(next), "+r"(count)
                     :
                     : "r3", "cc", "memory");
#else
    (void)next, (void)count;
    abort();
#endif
}

int main(int argc, char **argv)
{
    for (int index = 1; index < argc; index++) {
        const size_t count = strtoul(argv[index], NULL, 10);
        if (count == 0 || count > WORD_COUNT)
            return EXIT_FAILURE;
        bench_count_begin();
        rewrite_words(count);
        const bench_counts counts = bench_count_end();
        bench_count_save_profile(argv[index]);
        printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", counts.instructions,
               counts.loaded_bytes, counts.stored_bytes, counts.fetched_bytes,
               counts.evicted_bytes);
    }
    return EXIT_SUCCESS;
}
