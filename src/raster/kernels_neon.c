#include "raster/widen_neon.h"

#include "raster/kernels_vector.h"

const luc_kernels luc_kernels_neon = {VECTOR_KERNELS, .stretch_keyed = stretch_keyed,
                                      .whole_loops = &luc_whole_loops_neon,
                                      .clipped_loops = &luc_clipped_loops_neon};
