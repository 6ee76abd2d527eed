/* The snapshot that a run starts from, and the one that it ends with. */
#ifndef LUC_ENGINE_SAVES_SUSPEND_H
#define LUC_ENGINE_SAVES_SUSPEND_H

#include <lucero/engine.h>

/* A part of start-up, once the game and its first level have started. */
bool luc_suspend_resume(luc_engine *engine, luc_error *err);
/* After the last tick, and before anything stops. */
void luc_suspend_end_run(luc_engine *engine);

#endif
