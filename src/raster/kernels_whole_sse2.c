#include "raster/lanes_sse2.h"

#include "raster/vector_whole.h"

LUC_DEFINE_RUNS_LOOPS(draw_whole)

const luc_runs_loops luc_whole_loops_sse2 = {{LUC_LIST_LOOPS(draw_whole)}};
