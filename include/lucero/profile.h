/* Zones: parts of a game's own code that --profile times. docs/profiling.md shows the report. */
#ifndef LUCERO_PROFILE_H
#define LUCERO_PROFILE_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

/* Starts timing a zone, on the game's thread; without --profile it does nothing. Zones nest, and
 * those of one name add up. The name is copied. */
LUC_API void luc_zone_begin(const luc_engine *engine, const char *name);
/* Ends the latest zone. One that is left open ends with the part of the frame that it began in. */
LUC_API void luc_zone_end(const luc_engine *engine);

LUC_END_DECLS

#endif
