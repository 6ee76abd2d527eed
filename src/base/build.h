/* What configure found, or what stands for that in a freestanding build, which has no configure. */
#ifndef LUC_BASE_BUILD_H
#define LUC_BASE_BUILD_H

#if __STDC_HOSTED__
#include "config.h"
#else
#define LUC_HAVE_SSE2 0
#define LUC_HAVE_AVX2 0
#define LUC_HAVE_ARMV6 0
#define LUC_HAVE_NEON 0
#ifndef PACKAGE_VERSION
#define PACKAGE_VERSION "unknown"
#endif
#endif

#endif
