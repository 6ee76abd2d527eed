/* Loads the kernel's modules for the devices that there are, as udev would. A Pi's display driver
 * is such a module. The system's /sbin/modprobe knows which each device needs. */
#ifndef LUC_PLATFORM_INIT_MODULES_H
#define LUC_PLATFORM_INIT_MODULES_H

/* Returns once devices have stopped appearing, with a descriptor that is ready when another does.
 * On a system with no modprobe it does nothing, and returns -1. */
int luc_modules_load_for_devices(void);

/* Serves the devices that have appeared since. `events` may be -1. */
void luc_modules_load_for_events(int events);

#endif
