/* Undoes what a driver did to a terminal, however the game ends. */
#ifndef LUC_PLATFORM_GUARD_H
#define LUC_PLATFORM_GUARD_H

#include <lucero/base.h>

typedef struct luc_guard luc_guard;

typedef struct luc_guard_desc {
    /* Runs once: in luc_guard_end, in the handler of a crash, or in a watchdog process when the
     * game has died unseen. So it may make only system calls, and must not count on any memory or
     * file descriptor that is newer than luc_guard_start. SIGTTOU is blocked meanwhile. */
    void (*restore)(void *user);
    void *user;
    /* Runs last, in the watchdog: once the game `has_died` and its files are closed, or else while
     * luc_guard_end waits. It has the limits of `restore`. May be NULL. */
    void (*finish)(void *user, bool has_died);
} luc_guard_desc;

/* Call it after reading the terminal's state and before changing it. A process has one terminal,
 * so a second guard fails. */
luc_guard *luc_guard_start(luc_context *ctx, const luc_guard_desc *desc, luc_error *err);

/* Restores, and dismisses the watchdog. Accepts NULL. */
void luc_guard_end(luc_guard *guard);

#endif
