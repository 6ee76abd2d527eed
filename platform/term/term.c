/* A text terminal as the display, the keyboard and the mouse. */
#include "base/utf8.h"
#include "common/clock.h"
#include "common/events.h"
#include "drivers.h"
#include "term/decoder.h"
#include "term/holding.h"
#include "term/palette.h"
#include "term/receipts.h"
#include "term/screen.h"
#include "term/tty.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    PALETTE_DEPTH_BITS = 8,
    TRUE_DEPTH_BITS = 24,
    LAST_FRAME_MS = 1000
};

typedef struct term_display {
    luc_term_tty tty;
    luc_term_screen screen;
    luc_term_receipts receipts;
    luc_term_decoder decoder;
    luc_term_holding holding;
    struct sigaction found_stop_action;
    bool is_true_colour, is_depth_chosen;
    bool is_typing, is_spoilt, wants_suspension;
    bool is_quiet; /* No frame has come since the last poll, so none may come to send the rest. */
    luc_error failure; /* From a poll, for the next present to report. */

    /* During a poll. */
    const luc_event_sink *sink;
    uint64_t now_ms;
} term_display;

static volatile sig_atomic_t is_asked_to_stop;

static void note_stop_signal(int number)
{
    (void)number;
    is_asked_to_stop = 1;
}

/* By the letter, wherever the layout puts it; by the place, in a layout with other letters. */
static bool is_ctrl_with(const luc_term_report *report, char letter)
{
    const bool is_latin = report->character > 0 && report->character < 0x80;
    return report->modifiers == LUC_TERM_CTRL &&
           (is_latin ? report->character == (uint32_t)letter
                     : report->key == luc_term_key_of_code((uint32_t)letter));
}

static void press_key(term_display *display, const luc_term_report *report)
{
    const luc_term_chord chord = {report->key, report->modifiers};
    display->is_spoilt |= is_ctrl_with(report, 'l');
    if (is_ctrl_with(report, 'c')) {
        luc_send_notice(display->sink, LUC_EVENT_QUIT);
    } else if (is_ctrl_with(report, 'z')) {
        display->wants_suspension = true;
    } else if (report->type == LUC_TERM_PRESS) {
        luc_send_key(display->sink, report->key, true);
    } else {
        luc_term_hold(&display->holding, chord, display->now_ms, display->sink);
        if (display->is_typing) /* Each Backspace must delete exactly one character. */
            luc_term_holding_release(&display->holding, display->sink);
    }
}

/* Either notice releases every key. */
static void let_go(term_display *display, luc_event_type notice)
{
    display->holding = (luc_term_holding){0};
    luc_send_notice(display->sink, notice);
}

static void take_report(void *user, const luc_term_report *report)
{
    term_display *const display = user;
    char text[8] = "";
    switch (report->type) {
    case LUC_TERM_STROKE:
    case LUC_TERM_PRESS:
        press_key(display, report);
        break;
    case LUC_TERM_RELEASE:
        luc_send_key(display->sink, report->key, false);
        break;
    case LUC_TERM_TEXT:
        luc_utf8_write(text, report->character);
        luc_send_text(display->sink, text);
        break;
    case LUC_TERM_POINTER:
        luc_send_point(display->sink, LUC_EVENT_MOUSE_AT,
                       luc_term_screen_locate(&display->screen, report->point));
        break;
    case LUC_TERM_WHEEL:
        luc_send_point(display->sink, LUC_EVENT_WHEEL, report->point);
        break;
    case LUC_TERM_FOCUS_LOST:
        let_go(display, LUC_EVENT_FOCUS_LOST);
        break;
    case LUC_TERM_RECEIPT:
        luc_term_receipts_take(&display->receipts, display->now_ms);
        display->tty.is_answering = true;
        break;
    case LUC_TERM_TRUE_COLOUR:
        display->is_true_colour |= !display->is_depth_chosen;
        break;
    }
}

static void read_terminal(term_display *display)
{
    char bytes[4096];
    const ssize_t size_bytes = read(display->tty.fd, bytes, sizeof bytes);
    if (size_bytes > 0)
        luc_term_decode(&display->decoder, bytes, (size_t)size_bytes, display->now_ms);
    else
        luc_term_decode_silence(&display->decoder, display->now_ms);
    luc_term_holding_update(&display->holding, display->now_ms, display->sink);
}

static luc_term_layout wanted_layout(const term_display *display)
{
    return (luc_term_layout){luc_term_tty_size(&display->tty), display->is_true_colour,
                             display->screen.caption[0] != '\0'};
}

static bool take_terminal(term_display *display, luc_error *err)
{
    display->receipts = (luc_term_receipts){0};
    display->decoder = (luc_term_decoder){take_report, display};
    return luc_term_screen_lay_out(&display->screen, wanted_layout(display), err) &&
           luc_term_tty_take(&display->tty, err);
}

static void follow_layout(term_display *display)
{
    char headline[LUC_TERM_CAPTION_BYTES];
    if (luc_term_spool_take_headline(&display->tty.spool, headline, sizeof headline))
        luc_term_screen_set_caption(&display->screen, headline);

    const luc_term_layout wanted = wanted_layout(display);
    const luc_term_layout now = display->screen.layout;
    display->is_spoilt |=
        wanted.cells.width != now.cells.width || wanted.cells.height != now.cells.height ||
        wanted.is_true_colour != now.is_true_colour || wanted.has_caption != now.has_caption;
    if (!display->is_spoilt || !luc_term_sender_is_idle(&display->tty.sender))
        return;
    display->is_spoilt = false;
    luc_term_screen_lay_out(&display->screen, wanted, &display->failure);
    luc_send_notice(display->sink, LUC_EVENT_EXPOSED);
}

/* Frames that come while the link is busy merge into the next that it takes. */
static void send_changes(term_display *display)
{
    if (!luc_term_sender_is_idle(&display->tty.sender) ||
        !luc_term_receipts_allow(&display->receipts, display->now_ms))
        return;
    char *const bytes = display->screen.bytes;
    size_t size_bytes = luc_term_screen_encode(&display->screen);
    if (size_bytes == 0)
        return;
    if (luc_term_receipts_count(&display->receipts, size_bytes, display->now_ms))
        size_bytes = (size_t)(stpcpy(bytes + size_bytes, LUC_TERM_ASK_FOR_RECEIPT) - bytes);
    luc_term_send(&display->tty.sender, bytes, size_bytes);
}

/* Ctrl+Z stops the whole job, as the terminal would have. */
static void stop_process(term_display *display)
{
    struct sigaction noting;
    sigaction(SIGTSTP, &display->found_stop_action, &noting);
    kill(display->wants_suspension ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &noting, NULL);
    is_asked_to_stop = 0;
    display->wants_suspension = false;
}

/* A job that is continued in the background waits, hidden, where it can still be told to end. */
static void follow_job_control(term_display *display)
{
    luc_term_tty *const tty = &display->tty;
    const bool must_stop = is_asked_to_stop || display->wants_suspension;
    if (tty->guard &&
        (must_stop || luc_term_tty_is_in_background(tty) || !luc_term_tty_is_intact(tty))) {
        luc_term_tty_give_back(tty);
        let_go(display, LUC_EVENT_HIDDEN);
    }
    if (must_stop)
        stop_process(display);
    if (tty->guard || luc_term_tty_is_in_background(tty))
        return;
    take_terminal(display, &display->failure);
    luc_send_notice(display->sink, LUC_EVENT_SHOWN);
}

static void poll_display(void *state, const luc_event_sink *sink)
{
    term_display *const display = state;
    display->sink = sink;
    display->now_ms = (uint64_t)luc_monotonic_ms();
    if (luc_term_tty_has_hung_up(&display->tty)) {
        luc_send_notice(sink, LUC_EVENT_QUIT);
        return;
    }
    if (display->failure.code == LUC_OK)
        follow_job_control(display);
    if (display->failure.code != LUC_OK || !display->tty.guard)
        return;
    read_terminal(display);
    follow_layout(display);
    if (display->is_quiet)
        send_changes(display);
    display->is_quiet = true;
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    term_display *const display = state;
    if (display->failure.code != LUC_OK)
        return luc_error_set(err, display->failure.code, "%s", display->failure.message);
    luc_term_screen_paint(&display->screen, frame);
    display->is_quiet = false;
    if (display->tty.guard)
        send_changes(display);
    return true;
}

static void set_typing(void *state, bool typing)
{
    term_display *const display = state;
    display->is_typing = typing;
}

static void free_display(term_display *display)
{
    luc_term_tty_close(&display->tty);
    luc_term_screen_free(&display->screen);
    luc_free(display->tty.ctx, display);
}

/* The last frame is sent too, for whoever records the session. */
static void close_display(void *state)
{
    term_display *const display = state;
    luc_term_sender *const sender = &display->tty.sender;
    if (display->tty.guard && luc_term_sender_wait(sender, LAST_FRAME_MS)) {
        luc_term_send(sender, display->screen.bytes, luc_term_screen_encode(&display->screen));
        luc_term_sender_wait(sender, LAST_FRAME_MS);
    }
    const struct sigaction found_stop_action = display->found_stop_action;
    free_display(display);
    sigaction(SIGTSTP, &found_stop_action, NULL);
}

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    term_display *const display = luc_alloc_zeroed(ctx, 1, sizeof *display, err);
    if (!display)
        return NULL;
    display->tty.ctx = display->screen.ctx = ctx;
    display->screen.frame_size = config->size;
    const int32_t depth_bits = config->depth_bits;
    display->is_depth_chosen = depth_bits == PALETTE_DEPTH_BITS || depth_bits == TRUE_DEPTH_BITS;
    display->is_true_colour =
        display->is_depth_chosen ? depth_bits == TRUE_DEPTH_BITS : luc_term_declares_true_colour();
    if (!luc_term_tty_open(&display->tty, err) || !take_terminal(display, err)) {
        free_display(display);
        return NULL;
    }
    const struct sigaction noting = {.sa_handler = note_stop_signal, .sa_flags = SA_RESTART};
    is_asked_to_stop = 0;
    sigaction(SIGTSTP, &noting, &display->found_stop_action);
    return display;
}

const luc_video_driver luc_video_term = {
    .name = "term",
    .open = open_display,
    .close = close_display,
    .present = present,
    .poll = poll_display,
    .audio_driver = "none", /* It would play beside the machine, and not beside the player. */
    .set_typing = set_typing,
};
