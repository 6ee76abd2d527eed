/* A game as the first program that the kernel starts, with no other system under it. */
#ifndef LUC_PLATFORM_INIT_H
#define LUC_PLATFORM_INIT_H

#include <stdbool.h>

/* In any other process, also the first of a container, it does nothing and returns false. In the
 * kernel's init it prepares the machine and never returns, but a child returns true to play. */
bool luc_init_take_over(void);

#endif
