#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "engine/console/console.h"
#include "engine/console/page.h"
#include "engine/engine.h"

enum {
    MARGIN = 4,
    PADDING = 4,
    STRIPE_WIDTH = 2,
    PLAIN_SECONDS = 2,
    WARNING_SECONDS = 8
};

static bool clear(luc_console *console)
{
    luc_notice *notice = &console->notice;
    if (!notice->lines.bytes &&
        !luc_lines_init(&notice->lines, console->ctx, (size_t)4 * LUC_LINE_BYTES, NULL))
        return false;
    notice->lines.used_bytes = 0;
    notice->pinned_hash = 0;
    return true;
}

void luc_notice_show(luc_console *console, luc_tone tone, const char *text)
{
    luc_notice *notice = &console->notice;
    if (console->is_unpaced || !clear(console))
        return;
    luc_lines_add(&notice->lines, tone, &text);
    notice->ticks_left = console->engine->options.settings.tick_rate_hz *
                         (tone == LUC_TONE_PLAIN ? PLAIN_SECONDS : WARNING_SECONDS);
    console->is_stale = true;
}

void luc_notice_warn(luc_console *console, const luc_error *error)
{
    char text[sizeof error->message + sizeof error->remedy + 2];
    snprintf(text, sizeof text, "%s%s%s", error->message, error->remedy[0] ? "; " : "",
             error->remedy);
    luc_log(console->ctx, LUC_LOG_WARNING, "%s", text);
    luc_notice_show(console, LUC_TONE_WARNING, text);
}

void luc_notice_pin(luc_console *console, const char *text)
{
    luc_notice *notice = &console->notice;
    const uint64_t hash = text ? luc_hash_bytes(LUC_HASH_START, text, strlen(text)) | 1 : 0;
    if (hash == notice->pinned_hash || !clear(console))
        return;
    for (luc_tone tone = LUC_TONE_ERROR; text && *text; tone = LUC_TONE_PLAIN)
        luc_lines_add(&notice->lines, tone, &text);
    notice->pinned_hash = hash;
    notice->ticks_left = hash ? INT64_MAX : 0;
    console->is_stale = true;
}

void luc_notice_update(luc_console *console)
{
    if (console->notice.ticks_left > 0 && --console->notice.ticks_left == 0)
        console->is_stale = true;
}

/* In the bottom left corner, the open console and the overlays leave it clear. */
void luc_notice_draw(luc_console *console)
{
    const luc_lines *lines = &console->notice.lines;
    if (console->notice.ticks_left == 0)
        return;
    const luc_size frame = luc_engine_screen_size(console->engine);
    int32_t cells = 1;
    for (const char *line = NULL; (line = luc_lines_after(lines, line));)
        cells = luc_max(cells, luc_count_cells(line, SIZE_MAX));
    const int32_t width =
        luc_min(cells * LUC_GLYPH_WIDTH, frame.width - 2 * (MARGIN + PADDING) - STRIPE_WIDTH);
    const int32_t rows = luc_page_rows(lines, width);
    const int32_t shown_rows = luc_clamp(frame.height / 2 / LUC_GLYPH_HEIGHT, 1, rows);
    const int32_t height = shown_rows * LUC_GLYPH_HEIGHT;
    /* The halt screen has its keys along the bottom. */
    const int32_t bottom =
        frame.height - MARGIN - (console->engine->is_halted ? LUC_GLYPH_HEIGHT + MARGIN : 0);
    const luc_rect panel = {MARGIN, bottom - PADDING - height, STRIPE_WIDTH + width + 2 * PADDING,
                            height + PADDING};

    luc_canvas *canvas = luc_display_cover(&console->display, panel);
    luc_fill_rect(canvas, panel, LUC_PAPER(230));
    luc_fill_rect(canvas, (luc_rect){panel.x, panel.y, STRIPE_WIDTH, panel.height}, LUC_INK_ACCENT);
    const luc_rect area = {panel.x + STRIPE_WIDTH + PADDING, panel.y + PADDING / 2, width, height};
    luc_page_draw(canvas, area, lines, rows - shown_rows);
}
