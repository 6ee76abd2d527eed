#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "engine/console/console.h"
#include "engine/console/view.h"

enum {
    ROW = LUC_GLYPH_HEIGHT,
    MARGIN = 4,
    EDGE = 2,
    BAND_HEIGHT = ROW + MARGIN, /* Of the prompt, and of the halt screen's title and keys. */
    LEAST_PANEL_HEIGHT = 9 * ROW + BAND_HEIGHT + MARGIN + EDGE,
    LEAST_HALT_ROWS = 4,
    ROOMY_WIDTH = 480
};

static luc_rect text_area(int32_t width, int32_t top, int32_t bottom)
{
    const int32_t margin = width >= ROOMY_WIDTH ? 2 * MARGIN : MARGIN;
    return (luc_rect){margin, top, width - 2 * margin, luc_max(bottom - top, 0) / ROW * ROW};
}

/* The console drops from the top. Under a halt it rises, so that the error stays in sight. */
static luc_rect place_panel(const luc_console *console, luc_size frame)
{
    const bool is_halted = luc_engine_is_halted(console->engine);
    const int32_t room =
        frame.height - (is_halted ? BAND_HEIGHT + LEAST_HALT_ROWS * ROW + EDGE : 0);
    const int32_t trim = BAND_HEIGHT + MARGIN + EDGE;
    const int32_t wanted = luc_max(frame.height * (is_halted ? 4 : 6) / 10, LEAST_PANEL_HEIGHT);
    const int32_t height = luc_max(luc_min(wanted, room) - trim, 0) / ROW * ROW + trim;

    const int32_t to_go = LUC_OPENING_TICKS - console->opening_ticks;
    const int32_t hidden = height * to_go * to_go / (LUC_OPENING_TICKS * LUC_OPENING_TICKS);
    return (luc_rect){0, is_halted ? frame.height - height + hidden : -hidden, frame.width, height};
}

luc_layout luc_view_layout(const luc_console *console)
{
    const luc_size frame = luc_engine_screen_size(console->engine);
    const luc_rect panel = place_panel(console, frame);
    const int32_t top = panel.y + (luc_engine_is_halted(console->engine) ? EDGE : 0);
    const int32_t prompt_top = top + panel.height - EDGE - BAND_HEIGHT;
    const int32_t halt_top = BAND_HEIGHT + (frame.width >= ROOMY_WIDTH ? 2 * MARGIN : EDGE);
    return (luc_layout){
        .panel = panel,
        .scrollback = text_area(frame.width, top + MARGIN / 2, prompt_top),
        .prompt = text_area(frame.width, prompt_top + MARGIN / 2, prompt_top + BAND_HEIGHT),
        .halt_text = text_area(frame.width, halt_top, luc_min(panel.y, frame.height - BAND_HEIGHT)),
    };
}

bool luc_view_is_visible(const luc_console *console)
{
    return console->opening_ticks > 0 ||
           (luc_engine_is_halted(console->engine) && !console->is_unpaced);
}

/* A long line slides to the left, to keep the cursor in sight. */
static void draw_prompt(const luc_console *console, luc_canvas *canvas, luc_rect area)
{
    const char *text = luc_line_editor_text(console->prompt.editor);
    const int32_t cursor = luc_count_cells(text, luc_line_editor_cursor(console->prompt.editor));
    luc_draw_text(canvas, ">", area.x, area.y, LUC_INK_ACCENT);
    area.x += 2 * LUC_GLYPH_WIDTH;
    area.width -= 2 * LUC_GLYPH_WIDTH;

    const int32_t hidden = luc_max(cursor + 1 - area.width / LUC_GLYPH_WIDTH, 0);
    const int32_t x = area.x - hidden * LUC_GLYPH_WIDTH;
    luc_canvas_set_clip(canvas, area);
    luc_draw_text(canvas, text, x, area.y, LUC_WHITE);
    if (console->prompt.idle_ticks / LUC_BLINK_TICKS % 2 == 0)
        luc_fill_rect(canvas, (luc_rect){x + cursor * LUC_GLYPH_WIDTH, area.y + 1, EDGE, ROW - 2},
                      LUC_INK_ACCENT);
}

static void draw_console(luc_console *console, const luc_layout *layout)
{
    const luc_rect panel = layout->panel;
    const bool is_halted = luc_engine_is_halted(console->engine);
    luc_canvas *canvas = luc_display_cover(&console->display, panel);
    luc_fill_rect(canvas, panel, LUC_PAPER(is_halted ? 255 : 232));
    luc_fill_rect(canvas, (luc_rect){0, layout->prompt.y - MARGIN / 2, panel.width, BAND_HEIGHT},
                  LUC_RGB(30, 35, 60));
    luc_fill_rect(canvas,
                  (luc_rect){0, panel.y + (is_halted ? 0 : panel.height - EDGE), panel.width, EDGE},
                  LUC_INK_ACCENT);

    luc_page_draw(canvas, layout->scrollback, &console->scrollback, console->rows_below);
    if (console->rows_below > 0)
        luc_page_draw_bar(canvas, layout->scrollback,
                          luc_page_rows(&console->scrollback, layout->scrollback.width),
                          console->rows_below);
    draw_prompt(console, canvas, layout->prompt);
}

static void draw_keys(const luc_console *console, luc_canvas *canvas, luc_point at, bool is_roomy,
                      bool scrolls)
{
    const struct {
        const char *key, *meaning;
        bool applies;
    } hints[] = {
        {"F5", "continue", true},
        {"Esc", "quit", true},
        {"`", is_roomy ? "console (left of 1)" : "console", console->is_enabled},
        {"↑↓", is_roomy ? "scroll" : "", scrolls},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(hints); index++) {
        if (!hints[index].applies)
            continue;
        luc_draw_text(canvas, hints[index].key, at.x, at.y, LUC_INK_ACCENT);
        at.x += luc_text_size(hints[index].key).width + LUC_GLYPH_WIDTH;
        luc_draw_text(canvas, hints[index].meaning, at.x, at.y, LUC_INK_PLAIN);
        at.x += luc_text_size(hints[index].meaning).width + (is_roomy ? 3 : 2) * LUC_GLYPH_WIDTH;
    }
}

static void draw_halt(luc_console *console, luc_rect area)
{
    const luc_size size = luc_engine_screen_size(console->engine);
    const luc_rect frame = {0, 0, size.width, size.height};
    luc_canvas *canvas = luc_display_cover(&console->display, frame);
    luc_fill_rect(canvas, frame, LUC_PAPER(224));
    luc_fill_rect(canvas, (luc_rect){0, 0, size.width, BAND_HEIGHT}, LUC_RGB(165, 35, 55));
    char title[64];
    snprintf(title, sizeof title, "The game has stopped, in tick %llu",
             (unsigned long long)luc_engine_ticks(console->engine));
    luc_draw_text(canvas, title, area.x, MARGIN / 2, LUC_WHITE);

    const int32_t rows = luc_page_rows(&console->halt_text, area.width), shown = area.height / ROW;
    const int32_t rows_above = luc_clamp(console->halt_rows_above, 0, luc_max(rows - shown, 0));
    luc_page_draw(canvas, area, &console->halt_text, rows - shown - rows_above);
    luc_page_draw_bar(canvas, area, rows, rows - shown - rows_above);

    const int32_t keys_top = size.height - BAND_HEIGHT;
    luc_fill_rect(canvas, (luc_rect){0, keys_top, size.width, BAND_HEIGHT}, LUC_RGB(30, 35, 60));
    draw_keys(console, canvas, (luc_point){area.x, keys_top + MARGIN / 2},
              size.width >= ROOMY_WIDTH, rows > shown);
}

void luc_view_draw(luc_console *console)
{
    const luc_layout layout = luc_view_layout(console);
    if (luc_engine_is_halted(console->engine) && !console->is_unpaced)
        draw_halt(console, layout.halt_text);
    if (console->opening_ticks > 0)
        draw_console(console, &layout);
}
