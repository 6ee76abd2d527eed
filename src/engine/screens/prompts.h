/* The game's interface, and the prompts that are open. */
#ifndef LUC_ENGINE_SCREENS_PROMPTS_H
#define LUC_ENGINE_SCREENS_PROMPTS_H

#include "ui/ui.h"

/* A zeroed one is unused, and there is nothing to free once the states have left. */
typedef struct luc_prompts {
    luc_ui ui;
    struct luc_stage *stages; /* The newest first. */
    uint32_t last_id, open_count;
} luc_prompts;

/* The prompt that waits for the player is drawn last, so that no fade or text layer hides it. */
void luc_prompts_draw_top(const luc_engine *engine, luc_canvas *screen);

/* Ends every prompt, and tells nobody. */
void luc_prompts_discard(luc_engine *engine);

/* In keeping.c. Loading ends every prompt, before what they borrow can go; their states follow. */
void luc_prompts_keep(luc_engine *engine, luc_stash *stash);
/* False, with no error, unless that is the name of the state that prompts queue on. */
bool luc_prompts_revive_state(luc_engine *engine, const char *name, struct luc_state *state,
                              luc_error *err);

#endif
