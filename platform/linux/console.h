/* Takes the text console away for a game, and gives it back as it was however the game ends. */
#ifndef LUC_PLATFORM_CONSOLE_H
#define LUC_PLATFORM_CONSOLE_H

#include <lucero/driver.h>

typedef struct luc_console luc_console;

typedef struct luc_console_desc {
    bool only_if_free; /* Fail if a desktop or another game has the screen. */
    bool covers_text;  /* The picture has memory of its own, which the console never writes. */
    /* Lets go of the display, just before the kernel shows another terminal. May be NULL. */
    void (*leave)(void *user);
    /* Gives the display back for good, just before the text returns. It has the limits of a
     * guard's `restore` (common/guard.h). The watchdog inherits what is open or mapped at the
     * claim, and a DRM device stays ours until the last such copy is closed: so open one only
     * after the claim. May be NULL. */
    void (*restore)(void *user);
    void *user;
} luc_console_desc;

/* Hides the text and its cursor, and stops the terminal's echo. A process has one console, so a
 * second claim fails. */
luc_console *luc_console_claim(luc_context *ctx, const luc_console_desc *desc, luc_error *err);

/* Puts everything back, and discards what was typed meanwhile. Accepts NULL. */
void luc_console_release(luc_console *console);

/* Lets a waiting switch of terminals happen, and sends LUC_EVENT_HIDDEN or LUC_EVENT_SHOWN. Returns
 * true on coming back: the display must then be set up again, and all of it painted. */
bool luc_console_poll(luc_console *console, const luc_event_sink *sink);

/* Whether the game's terminal is on the screen. Nothing may be drawn while it is not. */
bool luc_console_is_visible(const luc_console *console);

/* Sets the error of a claim that `only_if_free` has refused, and returns false. */
bool luc_console_fail_taken(luc_error *err);

#endif
