/* The log: one file for each run, which gets every line as it happens. A game writes to it with
 * luc_log and the engine's context, and the setting log.level says how much is kept. */
#ifndef LUCERO_LOG_H
#define LUCERO_LOG_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

/* This run's file; NULL if it has none, as on a read-only disk. */
LUC_API const char *luc_engine_log_path(const luc_engine *engine);
/* Writes a line as Print does: on standard output, in the log and in the console. */
LUC_API void luc_engine_print(luc_engine *engine, const char *text);

LUC_END_DECLS

#endif
