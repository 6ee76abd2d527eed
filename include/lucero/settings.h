/* Settings, each by a name such as "video.size", in either letter case. Their values come from the
 * defaults, then game.ini, then the player's file, then flags, then changes made in play. The
 * sections [input] and [options] take any key: [options] is for a game's own settings. */
#ifndef LUCERO_SETTINGS_H
#define LUCERO_SETTINGS_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

typedef enum luc_setting_type {
    LUC_SETTING_TEXT,
    LUC_SETTING_INT, /* A whole number. */
    LUC_SETTING_BOOL /* "yes" or "no", however it was typed. */
} luc_setting_type;

/* Its texts last until that setting next changes. */
typedef struct luc_setting {
    const char *name;
    const char *value;         /* NULL if it has none. */
    const char *default_value; /* Without the player's choices and flags. May be NULL. */
    const char *origin;        /* For messages, such as "game.ini:12" or "the command line". */
    const char *help;          /* One line. */
    luc_setting_type type;
    bool can_change;    /* Through luc_engine_set_setting. */
    bool needs_restart; /* A change is saved, but takes effect in the next run. */
    LUC_RESERVED(8);
} luc_setting;

/* A setting's value until it next changes; NULL if it has none, or there is no such setting. */
LUC_API const char *luc_engine_setting(const luc_engine *engine, const char *name);
/* The value as a whole number, or `fallback` if it is not one. */
LUC_API int64_t luc_engine_setting_int(const luc_engine *engine, const char *name,
                                       int64_t fallback);
/* The value as yes or no, or `fallback` if it is neither. */
LUC_API bool luc_engine_setting_bool(const luc_engine *engine, const char *name, bool fallback);
/* Describes a setting. The error suggests a name that is near. */
LUC_API bool luc_engine_find_setting(const luc_engine *engine, const char *name,
                                     luc_setting *setting, luc_error *err);
/* Describes the settings in turn, from 0, the built-in ones first. False after the last. */
LUC_API bool luc_engine_setting_at(const luc_engine *engine, size_t index, luc_setting *setting);

/* Changes a setting, and saves it in the player's file within a second. A NULL value takes the
 * player's choice back. If the file cannot be written, the change holds for this run. */
LUC_API bool luc_engine_set_setting(luc_engine *engine, const char *name, const char *value,
                                    luc_error *err);
/* The player's file, which may not exist yet; NULL in a run that leaves it alone. */
LUC_API const char *luc_engine_settings_path(const luc_engine *engine);

/* Hears that a setting's value has changed. */
typedef void (*luc_setting_watcher)(luc_engine *engine, void *user, const char *name);

/* Adds a watcher, to be called after those added before it. */
LUC_API bool luc_engine_watch_settings(luc_engine *engine, luc_setting_watcher watcher, void *user,
                                       luc_error *err);
/* Removes it. It may do so itself. */
LUC_API void luc_engine_unwatch_settings(luc_engine *engine, luc_setting_watcher watcher,
                                         void *user);

LUC_END_DECLS

#endif
