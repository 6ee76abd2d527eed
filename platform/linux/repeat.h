/* Keeps a key that is held when a game starts or ends from repeating into the shell. A grab cannot:
 * it has to wait for the Enter that started the game, and it dies with the process. */
#ifndef LUC_PLATFORM_REPEAT_H
#define LUC_PLATFORM_REPEAT_H

#include "linux/virtual_terminal.h"

/* Makes the terminal ignore repeats. Those who read /dev/input still get them. */
void luc_repeat_suspend(const luc_vt *vt);

/* Undoes that once no key is down, which it leaves a new process to wait for. It is for the
 * watchdog's last moments, and leaves files open. */
void luc_repeat_resume_after_release(const luc_vt *vt);

#endif
