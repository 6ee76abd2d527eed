/* The state on which prompts queue. */
#ifndef LUC_ENGINE_SCREENS_STAGE_H
#define LUC_ENGINE_SCREENS_STAGE_H

#include <lucero/resource.h>
#include <lucero/state.h>
#include <lucero/ui.h>

#define LUC_STAGE_NAME "lucero.prompts"

enum {
    LUC_MAX_PROMPTS = 256
};

typedef enum luc_prompt_kind {
    LUC_PROMPT_DIALOGUE,
    LUC_PROMPT_MENU,
    LUC_PROMPT_INVENTORY,
    LUC_PROMPT_OPTIONS,
    LUC_PROMPT_VIDEO,
    LUC_PROMPT_RECORDING
} luc_prompt_kind;

typedef struct luc_stage_entry {
    struct luc_stage_entry *next;
    luc_prompt prompt;
    luc_prompt_kind kind;
    void *widget; /* A menu or an inventory is borrowed, and the others are its own. */
    luc_prompt_listener listener;
    luc_resource portrait; /* Held, if a snapshot brought it back. */
} luc_stage_entry;

typedef struct luc_stage {
    struct luc_stage *next;
    luc_engine *engine;
    luc_stage_entry *queue;
    bool is_leaving;
} luc_stage;

/* In prompts.c */
luc_state luc_stage_state(luc_stage *stage);
/* Whether the game waits under a menu, an inventory or the options. */
bool luc_stage_shows_menu(const luc_engine *engine);
/* Frees one that is in no queue, and tells nobody. */
void luc_stage_discard(luc_engine *engine, luc_stage_entry *closed);

/* In keeping.c */
void luc_stage_keep(luc_engine *engine, void *user, luc_stash *stash);

#endif
