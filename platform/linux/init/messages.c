#include "linux/init/messages.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/vt.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define TERMINAL_FLAGS (O_RDWR | O_NOCTTY)

/* A new descriptor gets the lowest number that is free. */
static void open_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/console", TERMINAL_FLAGS) < 0)
            open("/dev/null", O_RDWR);
    }
}

void luc_messages_open(luc_messages *messages)
{
    open_standard_streams();
    struct vt_stat terminals;
    const bool console_is_screen = ioctl(STDERR_FILENO, VT_GETSTATE, &terminals) == 0;
    const int screen =
        console_is_screen ? -1 : open("/dev/tty0", TERMINAL_FLAGS | O_NONBLOCK | O_CLOEXEC);
    int ends[2] = {-1, -1};
    if (screen >= 0 && pipe2(ends, O_CLOEXEC) == 0)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *messages = (luc_messages){screen, screen >= 0 ? screen : STDIN_FILENO, ends[0], ends[1]};
}

void luc_messages_hand_over(const luc_messages *messages)
{
    if (messages->to_init >= 0)
        dup2(messages->to_init, STDERR_FILENO);
    close(messages->to_init);
    close(messages->from_game);
    close(messages->screen);
}

static void show(const luc_messages *messages, const char *text, size_t size_bytes)
{
    dprintf(STDERR_FILENO, "%.*s", (int)size_bytes, text);
    if (messages->screen >= 0)
        dprintf(messages->screen, "%.*s", (int)size_bytes, text);
}

void luc_messages_pass_on(const luc_messages *messages)
{
    /* One read empties a pipe. More could go on for as long as the game writes. */
    char text[64 * 1024];
    const ssize_t size_bytes = read(messages->from_game, text, sizeof text);
    if (size_bytes > 0)
        show(messages, text, (size_t)size_bytes);
}

void luc_messages_say(const luc_messages *messages, const char *format, ...)
{
    char line[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line - 1, format, values);
    va_end(values);
    const size_t size_bytes = strlen(line);
    line[size_bytes] = '\n';
    show(messages, line, size_bytes + 1);
}

void luc_messages_report(const luc_messages *messages, const luc_error *problem)
{
    luc_messages_say(messages, "init: %s\n  hint: %s", problem->message, problem->remedy);
}

void luc_messages_drop_keys(const luc_messages *messages)
{
    tcflush(messages->keyboard, TCIFLUSH);
}

bool luc_messages_take_line(luc_messages *messages)
{
    char line[4096];
    const ssize_t size_bytes = read(messages->keyboard, line, sizeof line);
    const bool is_gone = size_bytes < 0 ? errno != EAGAIN : !isatty(messages->keyboard);
    if (is_gone)
        messages->keyboard = -1;
    return size_bytes > 0;
}
