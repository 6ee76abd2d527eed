#include "base/cpu.h"

#include "base/build.h"
#include "base/host.h"

static const struct {
    const char *name;
    bool built;
} tiers[LUC_CPU_LAST + 1] = {
    [LUC_CPU_AUTO] = {"auto", true},
    [LUC_CPU_SCALAR] = {"scalar", true},
    [LUC_CPU_SSE2] = {"sse2", LUC_HAVE_SSE2},
    [LUC_CPU_AVX2] = {"avx2", LUC_HAVE_AVX2},
    [LUC_CPU_ARMV6] = {"armv6", LUC_HAVE_ARMV6},
    [LUC_CPU_NEON] = {"neon", LUC_HAVE_NEON},
};

const char *luc_cpu_name(luc_cpu cpu)
{
    return (unsigned)cpu <= LUC_CPU_LAST ? tiers[cpu].name : NULL;
}

bool luc_cpu_supported(luc_cpu cpu)
{
    if (!luc_cpu_name(cpu) || !tiers[cpu].built)
        return false;
    return cpu <= LUC_CPU_SCALAR || luc_host_runs(cpu);
}

bool luc_cpu_choose(luc_cpu *chosen, luc_cpu wanted, luc_error *err)
{
    if (!luc_cpu_name(wanted))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no kernel tier %d", (int)wanted);

    luc_cpu best = LUC_CPU_LAST;
    while (!luc_cpu_supported(best))
        best = (luc_cpu)(best - 1);

    if (!luc_cpu_supported(wanted)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "cannot use the %s kernels: %s", tiers[wanted].name,
                      tiers[wanted].built ? "this CPU does not run them" : "this build has none");
        return luc_error_suggest(err, "choose auto, which means %s here", tiers[best].name);
    }
    *chosen = wanted == LUC_CPU_AUTO ? best : wanted;
    return true;
}
