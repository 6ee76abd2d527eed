/* The file systems of a machine whose init is a game. */
#ifndef LUC_PLATFORM_INIT_MOUNTS_H
#define LUC_PLATFORM_INIT_MOUNTS_H

#include <lucero/base.h>

/* Mounts those of /dev, /proc and /sys that are missing. It goes on after a failure. */
bool luc_mounts_prepare(luc_error *err);

/* Sets HOME to where the player's files can be written. If it fails, that is only in memory. While
 * it waits for a drive it loads modules, for `device_events`. */
bool luc_mounts_find_home(int device_events, luc_error *err);

/* Makes it safe to cut the power. */
void luc_mounts_finish(void);

#endif
