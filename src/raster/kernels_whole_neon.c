#include "raster/lanes_neon.h"

#include "raster/vector_whole.h"

LUC_DEFINE_RUNS_LOOPS(draw_whole)

const luc_runs_loops luc_whole_loops_neon = {{LUC_LIST_LOOPS(draw_whole)}};
