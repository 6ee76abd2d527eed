#include "raster/lanes_sse2.h"

#include "raster/vector_clipped.h"

LUC_DEFINE_RUNS_LOOPS(draw_clipped)

const luc_runs_loops luc_clipped_loops_sse2 = {{LUC_LIST_LOOPS(draw_clipped)}};
