/* Puts changed files into the running game. docs/reload.md says what that keeps. */
#ifndef LUC_ENGINE_RELOAD_RELOAD_H
#define LUC_ENGINE_RELOAD_RELOAD_H

#include <lucero/engine.h>

typedef struct luc_reloader luc_reloader;

/* A BASIC game's share. Each gets the flow's `script_user`. */
typedef struct luc_reload_scripts {
    /* Compiles every script and puts the old ones by. A failure changes nothing, and `report` may
     * then say more than the error. */
    bool (*replace)(void *user, const char **report, luc_error *err);
    /* Finds the values of new globals, and spoils the rest of the game, which is restored next. */
    void (*rehearse)(void *user, bool has_halted);
    /* After `replace`: drops the old scripts, or goes back to them. */
    void (*settle)(void *user, bool keeps_new);
    /* Frees the values that a restore has left behind, which may point into old resources. */
    void (*tidy)(void *user);
} luc_reload_scripts;

/* A part of start-up, before any file of the game is read. */
bool luc_reload_start(luc_engine *engine, luc_error *err);
void luc_reload_stop(luc_engine *engine);
/* Frees the levels that were kept for a C game's sake, while there are still resources. */
void luc_reload_release_levels(luc_engine *engine);

/* Between ticks: looks at the files if it is time to, and reloads what is due. */
void luc_reload_update(luc_engine *engine);

/* Call these before the compiler reads a file, or lists a folder of add-ons. */
void luc_reload_note_script(luc_engine *engine, const char *path);
void luc_reload_note_script_folder(luc_engine *engine, const char *path);
/* As luc_engine_fail; but with --watch it only halts, since the file may yet be mended. */
void luc_reload_fail(luc_engine *engine, const luc_error *error);

#endif
