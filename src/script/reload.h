/* The scripts' part in a reload. */
#ifndef LUC_SCRIPT_RELOAD_H
#define LUC_SCRIPT_RELOAD_H

#include "engine/reload/reload.h"
#include "script/host.h"

/* A global that may need the value which a rehearsal gives it. */
typedef struct luc_newcomer {
    const luc_unit *unit;
    uint32_t slot;
    luc_pin value, unit_pin;
    const luc_value *twin; /* An old global that was given the same object, or NULL. */
} luc_newcomer;

/* It lasts for one reload. */
typedef struct luc_script_reload {
    luc_unit *main; /* The old units. */
    luc_units level, addons;
    bool level_has_script;
    luc_newcomer *newcomers;
    size_t newcomer_count, newcomer_capacity;
} luc_script_reload;

/* In reload.c */
extern const luc_reload_scripts luc_script_reloading;

/* In rehearsal.c */
void luc_script_rehearse(void *user, bool has_halted);
/* Once the game is restored, gives the newcomers their values; or else only lets go of them. */
void luc_script_place_newcomers(luc_script *script, bool is_restored);

#endif
