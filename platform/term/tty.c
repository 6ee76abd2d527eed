#include "term/tty.h"

#include "base/numbers.h"
#include "term/receipts.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char opening[] =
    "\033[?1049h\033[?25l\033[?7l"         /* The alternate screen; no cursor; no wrapping. */
    "\033[?1000h\033[?1003h\033[?1006h"    /* The mouse's buttons and motion, in SGR's form. */
    "\033[?1004h\033[?2004h"               /* Focus and pastes. */
    "\033[>31u\033[?u"                     /* All of the kitty protocol: how much of it took? */
    "\033[48;2;1;2;3m\033P$qm\033\\\033[m" /* A 24-bit colour: was it kept? */
    LUC_TERM_ASK_FOR_RECEIPT;

/* It clears too, for a terminal that has no alternate screen. */
static const char closing[] = "\033[?2026l\033[<u\033[?2004l\033[?1004l"
                              "\033[?1006l\033[?1003l\033[?1000l"
                              "\033[m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

enum {
    FOR_EVER = -1,
    STALL_MS = 1000,
    ANSWER_MS = 3000,
    UNLIKELY_ANSWER_MS = 400,
    MAX_DISCARDED_BYTES = 1 << 20,
    MAX_COLUMNS = 2048,
    MAX_ROWS = 1024
};

static bool await(int fd, short event, int limit_ms)
{
    struct pollfd wish = {fd, event};
    return TEMP_FAILURE_RETRY(poll(&wish, 1, limit_ms)) > 0 && wish.revents == event;
}

/* Returns how much was written before the terminal failed, or took nothing for `stall_ms`. */
static size_t write_patiently(int fd, const char *bytes, size_t size_bytes, int stall_ms)
{
    size_t done_bytes = 0;
    while (done_bytes < size_bytes) {
        const ssize_t written = write(fd, bytes + done_bytes, size_bytes - done_bytes);
        if (written > 0)
            done_bytes += (size_t)written;
        else if ((errno != EAGAIN && errno != EINTR) || !await(fd, POLLOUT, stall_ms))
            break;
    }
    return done_bytes;
}

/* On a link that has stalled, the picture that is queued makes way. */
static bool write_urgently(int fd, const char *text)
{
    const size_t size_bytes = strlen(text);
    if (write_patiently(fd, text, size_bytes, STALL_MS) == size_bytes)
        return true;
    tcflush(fd, TCOFLUSH);
    write_patiently(fd, text, size_bytes, STALL_MS);
    return false;
}

/* Receipts, releases and mouse reports may still be on their way, and the shell would take them
 * for typing. They all come before the answer to a last question, which is "ESC [ ? ... c". */
static void discard_what_is_coming(const luc_term_tty *tty)
{
    const int limit_ms = tty->is_answering ? ANSWER_MS : UNLIKELY_ANSWER_MS;
    bool is_in_answer = false;
    char byte;
    write_urgently(tty->fd, "\033[c");
    for (int count = 0; count < MAX_DISCARDED_BYTES; count++) {
        if (!await(tty->fd, POLLIN, limit_ms) || read(tty->fd, &byte, 1) != 1 ||
            (is_in_answer && byte == 'c'))
            return;
        is_in_answer = byte == '?' || (is_in_answer && byte >= '0' && byte <= ';');
    }
}

static void replay_spool(luc_term_tty *tty, int stall_ms)
{
    static const char gap[] =
        "(Only the last " LUC_TERM_SPOOL_SIZE " of what was printed are kept.)\n";
    const off_t start = luc_term_spool_start(&tty->spool);
    if (tty->replayed_bytes < start) {
        write_patiently(tty->fd, gap, strlen(gap), stall_ms);
        tty->replayed_bytes = start;
    }
    char bytes[1024];
    ssize_t size_bytes;
    while ((size_bytes = pread(tty->spool.fd, bytes, sizeof bytes, tty->replayed_bytes)) > 0) {
        const size_t written = write_patiently(tty->fd, bytes, (size_t)size_bytes, stall_ms);
        tty->replayed_bytes += (off_t)written;
        if (written < (size_t)size_bytes)
            return;
    }
}

bool luc_term_tty_is_intact(const luc_term_tty *tty)
{
    struct termios now;
    return tcgetattr(tty->fd, &now) == 0 && now.c_cc[VSUSP] == _POSIX_VDISABLE &&
           (now.c_lflag & (NOFLSH | ICANON)) == NOFLSH;
}

static void restore_settings(const luc_term_tty *tty)
{
    if (!luc_term_tty_is_intact(tty))
        return;
    tcflush(tty->fd, TCIFLUSH);
    tcsetattr(tty->fd, TCSANOW, &tty->found_settings);
}

/* The watchdog is in a race with the shell, so it sees to the settings first, and asks nothing. */
static void restore(void *user)
{
    luc_term_tty *const tty = user;
    const bool has_keyboard = getpid() == tty->owner && !luc_term_tty_is_in_background(tty) &&
                              luc_term_tty_is_intact(tty);
    luc_term_sender_halt(&tty->sender);
    if (!has_keyboard)
        restore_settings(tty);
    if (write_urgently(tty->fd, closing) && has_keyboard)
        discard_what_is_coming(tty);
    restore_settings(tty);
    luc_term_spool_end_diversion(&tty->spool);
    replay_spool(tty, STALL_MS);
}

/* Ctrl+C stays a signal, so that it ends a stuck game too, but does not cut a sequence short.
 * Ctrl+Z becomes a key, because the terminal must be given back before anything stops. */
static bool make_raw(const luc_term_tty *tty, luc_error *err)
{
    struct termios settings = tty->found_settings;
    settings.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    settings.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    settings.c_lflag |= ISIG | NOFLSH;
    settings.c_cc[VSUSP] = _POSIX_VDISABLE;
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    return tcsetattr(tty->fd, TCSANOW, &settings) == 0 ||
           luc_error_set(err, LUC_ERR_DEVICE, "cannot set up the terminal: %s", strerror(errno));
}

bool luc_term_tty_take(luc_term_tty *tty, luc_error *err)
{
    /* It is tcdrain that stops a job in the background, before it reads the shell's settings. */
    if (tcdrain(tty->fd) != 0 || tcgetattr(tty->fd, &tty->found_settings) != 0)
        return luc_error_set(err, LUC_ERR_DEVICE, "cannot use the terminal: %s", strerror(errno));
    tty->owner = getpid();
    tty->replayed_bytes = 0;
    if (luc_term_spool_open(&tty->spool, tty->fd, err))
        tty->guard = luc_guard_start(tty->ctx, &(luc_guard_desc){restore, tty}, err);
    if (!tty->guard) {
        luc_term_spool_close(&tty->spool);
        return false;
    }
    if (!make_raw(tty, err) || !luc_term_sender_start(&tty->sender, tty->fd, err)) {
        luc_term_tty_give_back(tty);
        return false;
    }
    luc_term_send(&tty->sender, opening, strlen(opening));
    luc_term_sender_wait(&tty->sender, STALL_MS);
    return true;
}

void luc_term_tty_give_back(luc_term_tty *tty)
{
    if (!tty->guard)
        return;
    luc_guard_end(tty->guard);
    tty->guard = NULL;
    luc_term_sender_stop(&tty->sender);
    replay_spool(tty, FOR_EVER); /* As long as printing it would have waited. */
    luc_term_spool_close(&tty->spool);
}

/* After `su` a terminal's own name is closed to us, but /dev/tty is not. */
static bool find_terminal(char *path, size_t size_bytes)
{
    static const int streams[] = {STDOUT_FILENO, STDIN_FILENO, STDERR_FILENO};
    for (size_t i = 0; i < LUC_COUNT_OF(streams); i++) {
        if (tcgetsid(streams[i]) == getsid(0))
            return ctermid(path) != NULL;
        if (ttyname_r(streams[i], path, size_bytes) == 0)
            return true;
    }
    return false;
}

bool luc_term_tty_open(luc_term_tty *tty, luc_error *err)
{
    tty->fd = -1;
    char path[PATH_MAX];
    if (!find_terminal(path, sizeof path)) {
        luc_error_set(err, LUC_ERR_DEVICE, "neither input nor output is a terminal");
        return luc_error_suggest(err, "start the game from a terminal; with ssh, add -t");
    }
    const char *const kind = getenv("TERM");
    if (kind && strcmp(kind, "dumb") == 0) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "the terminal has no colours: TERM is 'dumb'");
        return luc_error_suggest(err, "use another terminal, or set TERM=xterm-256color");
    }
    tty->fd = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    return tty->fd >= 0 ||
           luc_error_set(err, LUC_ERR_DEVICE, "cannot open %s: %s", path, strerror(errno));
}

void luc_term_tty_close(luc_term_tty *tty)
{
    luc_term_tty_give_back(tty);
    if (tty->fd >= 0)
        close(tty->fd);
    tty->fd = -1;
}

bool luc_term_tty_is_in_background(const luc_term_tty *tty)
{
    const pid_t foreground = tcgetpgrp(tty->fd);
    return foreground > 0 && foreground != getpgrp();
}

bool luc_term_tty_has_hung_up(const luc_term_tty *tty)
{
    struct pollfd wish = {tty->fd};
    return poll(&wish, 1, 0) > 0;
}

/* A serial line does not know its size. */
luc_size luc_term_tty_size(const luc_term_tty *tty)
{
    struct winsize size = {0};
    if (ioctl(tty->fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (luc_size){80, 24};
    return (luc_size){luc_min(size.ws_col, MAX_COLUMNS), luc_clamp(size.ws_row, 2, MAX_ROWS)};
}
