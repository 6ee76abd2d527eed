#include "raster/widen_avx2.h"

#include "raster/kernels_vector.h"

const luc_kernels luc_kernels_avx2 = {VECTOR_KERNELS, .stretch_keyed = stretch_keyed,
                                      .whole_loops = &luc_whole_loops_avx2,
                                      .clipped_loops = &luc_clipped_loops_avx2};
