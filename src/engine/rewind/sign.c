/* The sign that says that the game is going back, or is paused. It is no part of the frame. */
#include <stdio.h>

#include "engine/console/console.h"
#include "engine/console/view.h"
#include "engine/rewind/rewinder.h"

enum {
    MARGIN = 4,
    ARROW_WIDTH = 6,
    ICON_WIDTH = 2 * ARROW_WIDTH,
    ICON_HEIGHT = 2 * ARROW_WIDTH - 1,
    BAR_WIDTH = 4
};

/* A game that rewinds by itself draws what it likes. */
static bool shows_rewinding(const luc_rewinder *rewinder)
{
    return rewinder->is_held || (rewinder->is_rewinding && rewinder->wish_has_sign);
}

bool luc_rewind_has_sign(const luc_engine *engine)
{
    const luc_rewinder *rewinder = engine->rewinder;
    return rewinder && !engine->is_halted && (rewinder->is_paused || shows_rewinding(rewinder));
}

static void draw_arrows(luc_canvas *canvas, luc_point at, luc_color ink)
{
    for (int32_t x = 0; x < ICON_WIDTH; x++) {
        const int32_t reach = x % ARROW_WIDTH;
        luc_fill_rect(canvas,
                      (luc_rect){at.x + x, at.y + ICON_HEIGHT / 2 - reach, 1, 2 * reach + 1}, ink);
    }
}

static void draw_bars(luc_canvas *canvas, luc_point at)
{
    for (int32_t x = 1; x < ICON_WIDTH; x += ARROW_WIDTH)
        luc_fill_rect(canvas, (luc_rect){at.x + x, at.y, BAR_WIDTH, ICON_HEIGHT}, LUC_INK_ACCENT);
}

/* In the bottom left corner it is clear of the console and the overlays. */
void luc_rewind_draw_sign(luc_console *console)
{
    const luc_engine *engine = console->engine;
    if (!luc_rewind_has_sign(engine))
        return;
    const bool is_rewinding = shows_rewinding(engine->rewinder);
    const int32_t ticks = luc_engine_past_ticks(engine);
    const int tenths = (int)(ticks * INT64_C(10) / engine->options.settings.tick_rate_hz);
    char text[32];
    if (is_rewinding)
        snprintf(text, sizeof text, "%d.%d s", tenths / 10, tenths % 10);
    else
        snprintf(text, sizeof text, "%llu", (unsigned long long)engine->tick);

    luc_rect panel = {.x = MARGIN,
                      .width = ICON_WIDTH + luc_text_size(text).width + 4 * MARGIN,
                      .height = LUC_GLYPH_HEIGHT + MARGIN};
    panel.y = luc_engine_screen_size(engine).height - panel.height - MARGIN;
    luc_canvas *canvas = luc_display_cover(&console->display, panel);
    luc_fill_rect(canvas, panel, LUC_PAPER(220));
    const luc_point icon = {panel.x + MARGIN, panel.y + (panel.height - ICON_HEIGHT) / 2};
    if (is_rewinding)
        draw_arrows(canvas, icon, ticks > 0 ? LUC_INK_ACCENT : LUC_INK_FAINT);
    else
        draw_bars(canvas, icon);
    luc_draw_text(canvas, text, icon.x + ICON_WIDTH + 2 * MARGIN, panel.y + MARGIN / 2,
                  LUC_INK_PLAIN);
}
