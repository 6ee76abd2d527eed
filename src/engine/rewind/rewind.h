/* Rewinding, pausing and stepping, as the rest of the engine sees them. */
#ifndef LUC_ENGINE_REWIND_REWIND_H
#define LUC_ENGINE_REWIND_REWIND_H

#include <lucero/console.h>
#include <lucero/rewind.h>

/* A tick of the run goes:
 *
 *   luc_rewind_update       once the console has had its turn. If it returns true, the game stands
 *                           still or goes back, and has no update
 *   luc_rewind_begin_tick   else, once the game has its input
 *   luc_rewind_end_tick     after the update and the sound
 */
bool luc_rewind_update(luc_engine *engine);
void luc_rewind_begin_tick(luc_engine *engine);
void luc_rewind_end_tick(luc_engine *engine);

/* Adds the action "rewind", if rewinding is on and the game has not. */
bool luc_rewind_define_action(luc_engine *engine, luc_error *err);
void luc_rewind_free(luc_engine *engine);

/* Going back only moves a mark, so that a slow machine pays for the frames that it shows and no
 * more. This brings the game there, and must come before anything looks at it. */
void luc_rewind_settle(luc_engine *engine);
/* For when the past no longer leads to the present, as after a load. Call it between ticks. */
void luc_rewind_forget(luc_engine *engine);
/* Ends a pause, and returns whether there was one. */
bool luc_rewind_unpause(luc_engine *engine);

/* Whether a tick is being run again, or a snapshot loaded for that. Nothing is to be said then. */
bool luc_rewind_is_repeating(const luc_engine *engine);
/* A setting has changed from that value, which may be NULL. */
void luc_rewind_note_setting(luc_engine *engine, const char *name, const char *old_value);
/* A setting's value, or in a tick that is repeated the one that it had then. */
const char *luc_rewind_setting(const luc_engine *engine, const char *name, const char *value);
/* The game's choice of on or off, in a snapshot. */
void luc_rewind_keep(luc_engine *engine, luc_stash *stash);

/* In sign.c */
bool luc_rewind_has_sign(const luc_engine *engine);
void luc_rewind_draw_sign(luc_console *console);

/* In commands.c */
extern const luc_console_command luc_rewind_commands[];

#endif
