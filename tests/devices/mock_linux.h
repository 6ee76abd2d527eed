/* A mock of the devices of a Linux console. A program that links it has its open, opendir, read and
 * ioctl replaced, libevdev's calls included, and can reach nothing in the real /dev. */
#ifndef TESTS_MOCK_LINUX_H
#define TESTS_MOCK_LINUX_H

#include "devices/mock_input.h"
#include "support/support.h"

/* First, because linux/keyboard.h brings in macros that clash with its names. */
#include <sys/wait.h>

#include <linux/fb.h>
#include <linux/input.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/vt.h>
#include <lucero/driver.h>
#include <sys/types.h>

/* What a framebuffer holds before anything is drawn. */
#define MOCK_UNTOUCHED 0xAB

/* The state is shared with child processes. */
typedef struct mock_linux {
    bool denies_access;

    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
    uint8_t *video_memory;
    ino_t video_inode;
    uint16_t colour_tables[3][256]; /* Red, green and blue. */
    /* Answers in place of the plain framebuffer, with 0 or an errno. May be NULL. */
    int (*control_framebuffer)(unsigned long request, void *argument);

    int terminal_fd, typist_fd; /* The two ends of a pty that plays the first virtual terminal. */
    bool remote;                /* The game has no such terminal, and may not use another. */
    int active_vt, wanted_vt, display_mode, keyboard_mode;
    pid_t display_mode_setter;
    struct vt_mode switch_mode;
    /* The keymap's tables for no modifier, Shift, AltGr and so on, as KDGKBENT gives them. */
    uint16_t keymap[MAX_NR_KEYMAPS][KEY_COMPOSE];
    struct kbdiacrsuc accents;
    bool has_keymap;
} mock_linux;

/* Replaces the machine with one that has only a text terminal. */
mock_linux *mock_linux_reset(void);

/* Adds /dev/fb0, in the usual channel order for its depth and with room for two screens. */
void mock_add_framebuffer(uint32_t width, uint32_t height, uint32_t depth_bits,
                          uint32_t stride_bytes);

/* Switches terminals as the kernel does, which first asks a process that wants to be asked. */
void mock_switch_vt(int number);

#endif
