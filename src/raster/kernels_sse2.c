#include "raster/widen_sse2.h"

#include "raster/kernels_vector.h"
#include "raster/vector_clipped.h"
#include "raster/vector_whole.h"

LUC_DEFINE_RUNS_LOOPS(draw_whole)
LUC_DEFINE_RUNS_LOOPS(draw_clipped)

static const luc_runs_loops whole_loops = {{LUC_LIST_LOOPS(draw_whole)}};
static const luc_runs_loops clipped_loops = {{LUC_LIST_LOOPS(draw_clipped)}};

const luc_kernels luc_kernels_sse2 = {VECTOR_KERNELS, .whole_loops = &whole_loops,
                                      .clipped_loops = &clipped_loops};
