/* The virtual terminal that a game runs on. */
#ifndef LUC_PLATFORM_VIRTUAL_TERMINAL_H
#define LUC_PLATFORM_VIRTUAL_TERMINAL_H

#include <stdbool.h>

typedef struct luc_vt {
    int fd;      /* -1 if there is none that we may use. */
    int number;  /* 0 if the machine has no virtual terminals. */
    bool is_own; /* It is the controlling terminal, so the player started the game on it. */
} luc_vt;

/* Opens the controlling terminal if that is a virtual one. Otherwise, as under SSH, tries the one
 * on the screen, which takes root or the user who is logged in there. */
luc_vt luc_vt_open(void);
void luc_vt_close(luc_vt *vt);

/* A terminal is hung up when the leader of its session ends. It must then be opened again. */
bool luc_vt_is_hung_up(const luc_vt *vt);
void luc_vt_reopen(luc_vt *vt);

/* Sends it control codes, which needs no more than the right to open it. */
void luc_vt_write(const luc_vt *vt, const char *codes);

/* Whether it has the screen and the keyboard. With no terminals, the game always has them. */
bool luc_vt_is_active(const luc_vt *vt);

/* Asks the kernel to switch to another terminal. */
void luc_vt_switch_to(const luc_vt *vt, int number);

#endif
