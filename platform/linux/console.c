#include "linux/console.h"

#include "common/events.h"
#include "common/guard.h"
#include "linux/terminal.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    SWITCH_SIGNAL = SIGUSR1
};

struct luc_console {
    luc_context *ctx;
    luc_console_desc desc;
    luc_guard *guard;
    bool visible;
    bool said_hidden; /* The last event sent was LUC_EVENT_HIDDEN. */

    luc_vt vt;
    bool holds_vt;
    int found_display_mode;
    struct vt_mode found_switch_mode;
    struct sigaction found_switch_action;

    int terminal_fd; /* The controlling terminal, of any kind; -1 if it is not ours to change. */
    struct termios found_settings;
};

static atomic_bool switch_signalled;

static void on_switch_signal(int number)
{
    (void)number;
    switch_signalled = true;
}

static void restore(void *user)
{
    const luc_console *const console = user;
    struct termios now;
    /* After SIGKILL, the shell may have made its own settings before the watchdog gets here. */
    if (console->terminal_fd >= 0 && tcgetattr(console->terminal_fd, &now) == 0 &&
        now.c_cc[VSUSP] == _POSIX_VDISABLE) {
        tcflush(console->terminal_fd, TCIFLUSH);
        tcsetattr(console->terminal_fd, TCSANOW, &console->found_settings);
    }
    if (console->desc.restore)
        console->desc.restore(console->desc.user);
    if (console->holds_vt) {
        ioctl(console->vt.fd, KDSETMODE, (unsigned long)console->found_display_mode);
        ioctl(console->vt.fd, VT_SETMODE, &console->found_switch_mode);
    }
    sigaction(SWITCH_SIGNAL, &console->found_switch_action, NULL);
}

static void inspect_terminal(luc_console *console)
{
    const int fd = open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return;
    if (tcgetpgrp(fd) == getpgrp() && tcgetattr(fd, &console->found_settings) == 0)
        console->terminal_fd = fd;
    else
        close(fd);
}

/* Returns whether a desktop, or another game, has the screen. */
static bool inspect_vt(luc_console *console)
{
    console->vt = luc_vt_open();
    const int fd = console->vt.fd;
    const bool readable = fd >= 0 && ioctl(fd, KDGETMODE, &console->found_display_mode) == 0 &&
                          ioctl(fd, VT_GETMODE, &console->found_switch_mode) == 0;
    /* Whoever handles the switching could not be given that job back. */
    const bool taken = readable && console->found_switch_mode.mode == VT_PROCESS;
    console->holds_vt = readable && !taken;
    return taken || (!console->vt.is_own && (getenv("DISPLAY") || getenv("WAYLAND_DISPLAY")));
}

/* The keyboard's mode is left alone, and so Ctrl+C works even if no input driver does. Ctrl+Z is
 * turned off, because a stopped game would keep the screen. */
static void quieten_terminal(const luc_console *console)
{
    struct termios settings = console->found_settings;
    settings.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    if (console->terminal_fd >= 0)
        tcsetattr(console->terminal_fd, TCSANOW, &settings);
}

/* Under VT_PROCESS the kernel waits for us before it switches, and resets the terminal at the next
 * switch if we are gone. So that comes first. */
static bool enter_graphics_mode(const luc_console *console)
{
    const struct vt_mode mode = {
        .mode = VT_PROCESS, .relsig = SWITCH_SIGNAL, .acqsig = SWITCH_SIGNAL};
    return console->holds_vt && ioctl(console->vt.fd, VT_SETMODE, &mode) == 0 &&
           ioctl(console->vt.fd, KDSETMODE, (unsigned long)KD_GRAPHICS) == 0;
}

static bool take_over(luc_console *console, luc_error *err)
{
    inspect_terminal(console);
    if (inspect_vt(console) && console->desc.only_if_free) {
        luc_error_set(err, LUC_ERR_DEVICE, "a desktop or another program has the screen");
        return luc_error_suggest(err, "start from a text console, such as Ctrl+Alt+F3's");
    }
    sigaction(SWITCH_SIGNAL, NULL, &console->found_switch_action);
    console->guard =
        luc_guard_start(console->ctx, &(luc_guard_desc){.restore = restore, .user = console}, err);
    if (!console->guard)
        return false;

    switch_signalled = false;
    const struct sigaction on_switch = {.sa_handler = on_switch_signal, .sa_flags = SA_RESTART};
    sigaction(SWITCH_SIGNAL, &on_switch, NULL);
    quieten_terminal(console);
    if (!enter_graphics_mode(console))
        luc_log(console->ctx, LUC_LOG_WARNING,
                "the console's text and cursor may show through the picture; to hide them, start "
                "the game from the machine's own keyboard, or as root");
    console->visible = luc_vt_is_active(&console->vt);
    return true;
}

luc_console *luc_console_claim(luc_context *ctx, const luc_console_desc *desc, luc_error *err)
{
    luc_console *const console = luc_alloc_zeroed(ctx, 1, sizeof *console, err);
    if (!console)
        return NULL;
    *console = (luc_console){.ctx = ctx, .desc = *desc, .vt.fd = -1, .terminal_fd = -1};
    if (!take_over(console, err)) {
        luc_console_release(console);
        return NULL;
    }
    return console;
}

void luc_console_release(luc_console *console)
{
    if (!console)
        return;
    luc_guard_end(console->guard);
    if (console->terminal_fd >= 0)
        close(console->terminal_fd);
    luc_vt_close(&console->vt);
    luc_free(console->ctx, console);
}

static void leave(luc_console *console, const luc_event_sink *sink)
{
    if (console->visible && console->desc.leave)
        console->desc.leave(console->desc.user);
    if (!console->said_hidden)
        luc_send_notice(sink, LUC_EVENT_HIDDEN);
    console->visible = false;
    console->said_hidden = true;
}

bool luc_console_poll(luc_console *console, const luc_event_sink *sink)
{
    /* The kernel takes VT_ACKACQ as consent if a switch away is waiting, and else as an answer to
     * the switch back. So one signal serves both, and none can be missed. */
    if (atomic_exchange(&switch_signalled, false)) {
        leave(console, sink);
        ioctl(console->vt.fd, VT_RELDISP, (unsigned long)VT_ACKACQ);
    }
    if (!luc_vt_is_active(&console->vt)) {
        leave(console, sink);
        return false;
    }
    if (console->visible)
        return false;
    console->visible = true;
    console->said_hidden = false;
    luc_send_notice(sink, LUC_EVENT_SHOWN);
    return true;
}

bool luc_console_is_visible(const luc_console *console)
{
    return console->visible;
}
