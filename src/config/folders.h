/* Where the player's files live. */
#ifndef LUC_CONFIG_FOLDERS_H
#define LUC_CONFIG_FOLDERS_H

#include <lucero/base.h>

#define LUC_PLAYER_FILE "settings.ini"
#define LUC_LOG_FOLDER "logs/"

/* The environment's HOME, XDG_CONFIG_HOME, XDG_STATE_HOME and XDG_DATA_HOME. Each may be NULL. */
typedef struct luc_homes {
    const char *home, *config, *state, *data;
} luc_homes;

typedef enum luc_home_kind {
    LUC_HOME_CONFIG,
    LUC_HOME_STATE,
    LUC_HOME_DATA
} luc_home_kind;

luc_homes luc_homes_from_environment(void);

/* The path of `name` in a game's folder, which the caller frees. With no home, the error is
 * LUC_ERR_NOT_FOUND. */
char *luc_homes_path(luc_context *ctx, const luc_homes *homes, luc_home_kind kind, const char *id,
                     const char *name, luc_error *err);

#endif
