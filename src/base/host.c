#include "base/host.h"

#if __STDC_HOSTED__

#include <stdlib.h>
#if defined(__arm__) && defined(__linux__)
#include <sys/auxv.h>
#endif

static void *resize_with_libc(void *user, void *block, size_t size_bytes)
{
    (void)user;
    if (size_bytes)
        return realloc(block, size_bytes);
    free(block);
    return NULL;
}

luc_allocator luc_host_allocator(void)
{
    return (luc_allocator){.resize = resize_with_libc};
}

bool luc_host_runs(luc_cpu cpu)
{
#if defined(__x86_64__) || defined(__i386__)
    return (cpu == LUC_CPU_SSE2 && __builtin_cpu_supports("sse2")) ||
           (cpu == LUC_CPU_AVX2 && __builtin_cpu_supports("avx2"));
#elif defined(__aarch64__)
    return cpu == LUC_CPU_NEON;
#elif defined(__arm__) && defined(__linux__)
    const unsigned long hwcap_neon = 1UL << 12;
    return cpu == LUC_CPU_ARMV6 || (cpu == LUC_CPU_NEON && (getauxval(AT_HWCAP) & hwcap_neon));
#else
    (void)cpu;
    return false;
#endif
}

#else

luc_allocator luc_host_allocator(void)
{
    return (luc_allocator){.resize = NULL};
}

bool luc_host_runs(luc_cpu cpu)
{
    (void)cpu;
    return false;
}

#endif
