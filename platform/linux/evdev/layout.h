/* Turns key codes into text as the console would, by its keymap, dead keys included. A grabbed
 * keyboard bypasses the kernel's own translation. */
#ifndef LUC_PLATFORM_LAYOUT_H
#define LUC_PLATFORM_LAYOUT_H

#include <linux/keyboard.h>
#include <lucero/driver.h>

typedef struct luc_layout {
    int terminal_fd;               /* Borrowed. If it has no keymap to give, the layout is US. */
    uint8_t modifiers_of[NR_KEYS]; /* What each key that is down adds to the table's number. */
    uint8_t locked_modifiers;
    bool caps_lock;
    uint32_t accent; /* Of a dead key, while it waits for its letter; else 0. */
} luc_layout;

/* `terminal_fd` may be -1. */
void luc_layout_init(luc_layout *layout, int terminal_fd);

/* Sends what a key types, if anything. Ctrl+C is LUC_EVENT_QUIT. */
void luc_layout_press(luc_layout *layout, unsigned code, bool repeats, const luc_event_sink *sink);
void luc_layout_release(luc_layout *layout, unsigned code);

#endif
