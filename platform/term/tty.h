/* Takes a terminal for a game, and gives it back as it was however the game ends. */
#ifndef LUC_PLATFORM_TERM_TTY_H
#define LUC_PLATFORM_TERM_TTY_H

#include "common/guard.h"
#include "term/sender.h"
#include "term/spool.h"

#include <termios.h>

/* Set `ctx` and leave the rest zero. It must not move while it is taken. */
typedef struct luc_term_tty {
    luc_context *ctx;
    int fd; /* It does not block. It is opened anew, so that the shell's own still does. */
    bool is_answering; /* For the caller to set, once the terminal has answered a question. */

    luc_guard *guard; /* NULL unless the terminal is taken. */
    pid_t owner;
    struct termios found_settings;
    luc_term_sender sender;
    luc_term_spool spool;
    off_t replayed_bytes;
} luc_term_tty;

/* Finds the terminal of a standard stream, and changes nothing yet. */
bool luc_term_tty_open(luc_term_tty *tty, luc_error *err);
void luc_term_tty_close(luc_term_tty *tty);

/* Changes to the alternate screen and to raw keys, and asks what the terminal can do, ending with
 * a request for a receipt. In the background, the process stops until it is brought forward. */
bool luc_term_tty_take(luc_term_tty *tty, luc_error *err);

/* Puts everything back, discards what was typed, and prints what was set aside. */
void luc_term_tty_give_back(luc_term_tty *tty);

/* Whether the settings are still ours. A shell puts its own back when it sees the game stopped. */
bool luc_term_tty_is_intact(const luc_term_tty *tty);

bool luc_term_tty_is_in_background(const luc_term_tty *tty);
bool luc_term_tty_has_hung_up(const luc_term_tty *tty);

/* In cells: at least 1 by 2. */
luc_size luc_term_tty_size(const luc_term_tty *tty);

#endif
