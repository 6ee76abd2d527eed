/* One run of bytes, told as pieces of a similar one. It never leaves the process, so it is trusted,
 * but its size is the same on every CPU: how far a game can rewind depends on that. */
#ifndef LUC_ENGINE_REWIND_DELTA_H
#define LUC_ENGINE_REWIND_DELTA_H

#include "base/stash.h"

/* What luc_delta_make needs meanwhile for a base of that size, besides twice the target's. */
size_t luc_delta_table_bytes(size_t base_bytes);

/* The caller frees the bytes of each result. */
bool luc_delta_make(luc_context *ctx, luc_stashed *delta, luc_stashed base, luc_stashed target,
                    luc_error *err);
bool luc_delta_apply(luc_context *ctx, luc_stashed *target, luc_stashed base, luc_stashed delta,
                     luc_error *err);

#endif
