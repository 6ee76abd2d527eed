/* Looking into snapshots, in terms that a game's author knows. */
#ifndef LUC_ENGINE_TRIAL_STATES_H
#define LUC_ENGINE_TRIAL_STATES_H

#include "base/stash.h"

typedef struct luc_state_difference {
    char name[256]; /* Such as "main.bas: hero.items(2)" or "clock.random". */
    char values[2][80];
} luc_state_difference;

/* Finds the first value in which two snapshots differ. Their bytes are not equal. */
bool luc_states_differ_at(luc_context *ctx, const luc_file snapshots[2],
                          luc_state_difference *difference, luc_error *err);

/* A value as BASIC would write it. The node may be NULL. */
void luc_stash_node_describe(char *text, size_t room_bytes, const luc_stash_node *node);
/* The member of a group by its name, or NULL. The group may be NULL or any other value. */
const luc_stash_node *luc_stash_node_member(const luc_stash_node *group, const char *name);

#endif
