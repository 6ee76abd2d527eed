#include "raster/widen_sse2.h"

#include "raster/kernels_vector.h"

const luc_kernels luc_kernels_sse2 = {VECTOR_KERNELS, .whole_loops = &luc_whole_loops_sse2,
                                      .clipped_loops = &luc_clipped_loops_sse2};
