/* A run's profiler, which is in its context. Without --profile these do nothing. */
#ifndef LUC_ENGINE_PROFILING_H
#define LUC_ENGINE_PROFILING_H

#include "engine/console/overlays.h"
#include "profile/probe.h"

bool luc_profiling_start(luc_engine *engine, luc_error *err);
/* Prints the report. The display has closed by then, so a terminal shows it. */
void luc_profiling_stop(luc_engine *engine);

/* Charges the time from now on to a phase, for the console's overlays too. */
void luc_engine_enter_phase(const luc_engine *engine, luc_phase phase);
void luc_engine_run_timed(luc_engine *engine, luc_subsystem subsystem,
                          void (*run)(luc_engine *engine));
void luc_profiling_end_start_up(const luc_engine *engine);
void luc_profiling_end_frame(const luc_engine *engine);

#endif
