/* Running a game backwards. A game in C needs a `keep`; docs/snapshots.md says the rest. */
#ifndef LUCERO_REWIND_H
#define LUCERO_REWIND_H

#include <lucero/actions.h>

LUC_BEGIN_DECLS

typedef struct luc_rewind_desc {
    int32_t ticks;         /* How far to go back at most. Default: as far as there is. */
    int32_t speed;         /* The ticks that each tick takes back. Default: 1. */
    luc_action while_held; /* It ends early when the player lets go of this. Default: none. */
    LUC_RESERVED(8);
} luc_rewind_desc;

/* Starts or stops keeping the past, whatever the setting rewind.enabled says. */
LUC_API void luc_engine_enable_rewind(luc_engine *engine, bool is_on);
/* Runs backwards after this tick, with no update until it ends. `desc` may be NULL. Returns false,
 * and does nothing, if there is no past. */
LUC_API bool luc_engine_rewind(luc_engine *engine, const luc_rewind_desc *desc);
/* Makes the end of this tick the earliest moment to go back to. */
LUC_API void luc_engine_forget_past(luc_engine *engine);
/* How many ticks can be taken back. */
LUC_API int32_t luc_engine_past_ticks(const luc_engine *engine);
/* How many have been, in this run. It is the one thing that a rewind does not undo. */
LUC_API int64_t luc_engine_rewound_ticks(const luc_engine *engine);
/* For a draw: whether the game is running backwards. */
LUC_API bool luc_engine_is_rewinding(const luc_engine *engine);
/* A rewind runs some ticks again. Call this in one that must not be, since it reads or writes
 * something of the game's own that no snapshot holds, such as a file or a socket. */
LUC_API void luc_engine_never_repeat_tick(const luc_engine *engine);

LUC_END_DECLS

#endif
