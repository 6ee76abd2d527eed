/* A run's settings: gathering the layers, carrying out changes and saving them. */
#ifndef LUC_ENGINE_CONFIGURATION_H
#define LUC_ENGINE_CONFIGURATION_H

#include "config/layers.h"

typedef struct luc_watch {
    luc_setting_watcher watcher; /* NULL once it is removed. */
    void *user;
} luc_watch;

typedef struct luc_configuration {
    luc_layers layers;
    bool uses_player_files;
    char *player_path; /* May be NULL even so, for want of a home. */
    bool is_unsaved, has_failed_to_save;
    uint64_t next_save_tick;
    luc_watch *watches;
    size_t watch_count, watch_capacity;
    int change_depth; /* Of watchers that change settings in their turn. */
} luc_configuration;

/* Fills in engine->options.settings from all layers. The game's files are mounted. */
bool luc_configuration_load(luc_engine *engine, luc_error *err);
/* Saves what is unsaved, and frees the rest. */
void luc_configuration_close(luc_engine *engine);

/* Forgets the player's choice of display for this run, since it failed with `cause`. Returns false
 * if there is none. */
bool luc_configuration_drop_players_display(luc_engine *engine, const luc_error *cause);

/* Tells every watcher that a setting has changed. */
void luc_configuration_tell_watchers(luc_engine *engine, const char *name);
/* Gives the mixer the player's volumes. */
void luc_configuration_apply_volumes(luc_engine *engine);
/* Switches the display even if the setting agrees, since a window manager may have had its say. */
void luc_configuration_choose_fullscreen(luc_engine *engine, bool fullscreen);
/* Saves what is unsaved, at most once a second. Call it every tick. A recording that plays
 * in the game puts it off. */
void luc_configuration_save_if_due(luc_engine *engine);

#endif
