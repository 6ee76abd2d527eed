/* What init and its game have to say. It goes to the kernel's console, and also to the screen if
 * that console is something else, such as a serial line. */
#ifndef LUC_PLATFORM_INIT_MESSAGES_H
#define LUC_PLATFORM_INIT_MESSAGES_H

#include <lucero/base.h>

/* Descriptors, each of which may be -1. */
typedef struct luc_messages {
    int screen;             /* Only if it is not the console. */
    int keyboard;           /* The screen's if there is one, else the console's. */
    int from_game, to_init; /* A pipe for the game's standard error. */
} luc_messages;

/* Also opens the standard three, if the kernel could not. /dev is mounted. */
void luc_messages_open(luc_messages *messages);

/* In the game's process: sends standard error to init, and closes the rest. */
void luc_messages_hand_over(const luc_messages *messages);
/* Shows what the game has written so far. */
void luc_messages_pass_on(const luc_messages *messages);

void luc_messages_say(const luc_messages *messages, const char *format, ...) LUC_PRINTF(2);
void luc_messages_report(const luc_messages *messages, const luc_error *problem);

void luc_messages_drop_keys(const luc_messages *messages);
/* Whether a line was typed. Call it when `keyboard` is ready. */
bool luc_messages_take_line(luc_messages *messages);

#endif
