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

#endif
