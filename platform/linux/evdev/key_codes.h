/* The kernel's key and button codes as the engine's keys. */
#ifndef LUC_PLATFORM_EVDEV_KEY_CODES_H
#define LUC_PLATFORM_EVDEV_KEY_CODES_H

#include <lucero/input.h>

/* LUC_KEY_NONE for a code that has no key. */
luc_key luc_key_from_evdev(unsigned code);

#endif
