#include "linux/console.h"

#include "common/events.h"
#include "common/guard.h"
#include "linux/repeat.h"
#include "linux/virtual_terminal.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define CURSOR_OFF "\033[?25l"
#define CURSOR_ON "\033[?25h"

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
    bool holds_vt;   /* Its modes are ours to set. */
    bool borrows_vt; /* It is somebody's login, to which we may only write. */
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

static void restore_modes(const luc_console *console, const luc_vt *vt)
{
    if (console->holds_vt) {
        ioctl(vt->fd, KDSETMODE, (unsigned long)console->found_display_mode);
        ioctl(vt->fd, VT_SETMODE, &console->found_switch_mode);
    } else if (console->borrows_vt) {
        luc_vt_write(vt, CURSOR_ON);
    }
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
    restore_modes(console, &console->vt);
    sigaction(SWITCH_SIGNAL, &console->found_switch_action, NULL);
}

/* A killed game that led its session, as after `exec`, takes the terminal from the watchdog too.
 * Only the leader of a new session can get the right to set its modes. */
static _Noreturn void restore_in_new_session(const luc_console *console)
{
    luc_vt vt = console->vt;
    luc_vt_reopen(&vt);
    setsid();
    ioctl(vt.fd, TIOCSCTTY, 0UL);
    restore_modes(console, &vt);
    ioctl(vt.fd, TIOCNOTTY); /* Or this process would hang it up in turn. */
    luc_repeat_resume_after_release(&vt);
    _exit(0);
}

/* The console could not set its colours while the dying game was still DRM's master, and one that
 * was born during the game has only black. Coming out of graphics mode makes it try again. */
static void reclaim_display(const luc_console *console)
{
    struct vt_mode now;
    if (ioctl(console->vt.fd, VT_GETMODE, &now) != 0 || now.mode == VT_PROCESS)
        return; /* The next game has already started. */
    ioctl(console->vt.fd, KDSETMODE, (unsigned long)KD_GRAPHICS);
    ioctl(console->vt.fd, KDSETMODE, (unsigned long)console->found_display_mode);
}

static void finish(void *user, bool has_died)
{
    const luc_console *const console = user;
    if (!console->holds_vt && !console->borrows_vt)
        return;
    if (luc_vt_is_hung_up(&console->vt)) {
        if (fork() == 0)
            restore_in_new_session(console);
        return;
    }
    if (has_died && console->holds_vt && console->desc.covers_text)
        reclaim_display(console);
    luc_repeat_resume_after_release(&console->vt);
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

static bool is_set(const char *variable)
{
    const char *const value = getenv(variable);
    return value && *value;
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
    /* Setting the mode that it has shows whether we may. */
    console->holds_vt =
        readable && !taken && ioctl(fd, VT_SETMODE, &console->found_switch_mode) == 0;
    console->borrows_vt = readable && !taken && !console->holds_vt;
    return taken || (!console->vt.is_own && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")));
}

/* The keyboard's mode is left alone, and so Ctrl+C works even if no input driver does. Ctrl+Z is
 * turned off, because a stopped game would keep the screen, and Ctrl+S, which would hold up the
 * codes that give it back. */
static void quieten_terminal(const luc_console *console)
{
    struct termios settings = console->found_settings;
    settings.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    settings.c_iflag &= ~(tcflag_t)IXON;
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

static void hide_text(const luc_console *console)
{
    if (console->holds_vt || console->borrows_vt)
        luc_repeat_suspend(&console->vt);
    if (console->borrows_vt)
        luc_vt_write(&console->vt, CURSOR_OFF);
    else if (!enter_graphics_mode(console) && !console->desc.covers_text)
        luc_log(console->ctx, LUC_LOG_WARNING,
                "the console's text and cursor may show through the picture; to hide them, start "
                "the game from the machine's own keyboard, or as root");
}

bool luc_console_fail_taken(luc_error *err)
{
    luc_error_set(err, LUC_ERR_DEVICE, "a desktop or another program has the screen");
    return luc_error_suggest(err, "start from a text console, such as Ctrl+Alt+F3's");
}

static bool take_over(luc_console *console, luc_error *err)
{
    inspect_terminal(console);
    if (inspect_vt(console) && console->desc.only_if_free)
        return luc_console_fail_taken(err);
    sigaction(SWITCH_SIGNAL, NULL, &console->found_switch_action);
    const luc_guard_desc guarding = {.restore = restore, .finish = finish, .user = console};
    console->guard = luc_guard_start(console->ctx, &guarding, err);
    if (!console->guard)
        return false;

    switch_signalled = false;
    const struct sigaction on_switch = {.sa_handler = on_switch_signal, .sa_flags = SA_RESTART};
    sigaction(SWITCH_SIGNAL, &on_switch, NULL);
    quieten_terminal(console);
    hide_text(console);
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
    /* After SIGKILL, the shell could read what is queued before the watchdog discards it. */
    if (console->vt.is_own && console->terminal_fd >= 0)
        tcflush(console->terminal_fd, TCIFLUSH);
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
