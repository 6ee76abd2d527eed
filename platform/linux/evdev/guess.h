/* A mapping for a pad that no file describes. */
#ifndef LUC_PLATFORM_EVDEV_GUESS_H
#define LUC_PLATFORM_EVDEV_GUESS_H

#include "linux/evdev/numbering.h"

/* Adds bindings to a mapping that has none. Returns whether the device follows the kernel's layout
 * for pads, so that they are more than a guess. */
bool luc_evdev_guess_mapping(luc_pad_mapping *mapping, const struct libevdev *evdev);

#endif
