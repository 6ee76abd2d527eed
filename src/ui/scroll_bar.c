#include "ui/scroll_bar.h"

int32_t luc_scroll_bar_limit(const luc_scroll_bar *bar, int32_t first)
{
    return luc_clamp(first, 0, luc_max(bar->total - bar->shown, 0));
}

int32_t luc_scroll_bar_reveal(const luc_scroll_bar *bar, int32_t row)
{
    return luc_scroll_bar_limit(bar, luc_clamp(bar->first, row - bar->shown + 1, row));
}

/* Between the arrows. */
static luc_rect track_of(const luc_scroll_bar *bar)
{
    const luc_rect rect = bar->rect;
    const int32_t arrow = luc_min(rect.width, rect.height / 2);
    return (luc_rect){rect.x, rect.y + arrow, rect.width, rect.height - 2 * arrow};
}

static int32_t thumb_length(const luc_scroll_bar *bar, luc_rect track)
{
    return luc_clamp64((int64_t)track.height * bar->shown / bar->total,
                       luc_min(track.width / 2, track.height), track.height);
}

int32_t luc_scroll_bar_update(const luc_scroll_bar *bar, const luc_intent *intent,
                              const luc_grip *grip)
{
    int32_t first = bar->first + intent->wheel_rows;
    if (intent->holds && luc_rect_has(bar->rect, grip->pressed_at)) {
        const luc_rect track = track_of(bar);
        if (luc_rect_has(track, grip->pressed_at)) {
            const int32_t length = thumb_length(bar, track);
            const int32_t travel = luc_max(track.height - length, 1);
            const int64_t along = luc_clamp(intent->pointer.y - track.y - length / 2, 0, travel);
            first = (int32_t)((along * (bar->total - bar->shown) + travel / 2) / travel);
        } else if (intent->repeats_press) {
            first += grip->pressed_at.y < track.y ? -1 : 1;
        }
    }
    return luc_scroll_bar_limit(bar, first);
}

void luc_scroll_bar_draw(luc_canvas *canvas, const luc_ui *ui, const luc_scroll_bar *bar)
{
    if (luc_rect_is_empty(bar->rect))
        return;
    const luc_theme *theme = &ui->theme;
    const luc_rect track = track_of(bar);
    const int32_t arrow = track.y - bar->rect.y, last = bar->total - bar->shown;
    luc_ui_draw_arrow(canvas, ui, (luc_rect){track.x, bar->rect.y, track.width, arrow},
                      LUC_ARROW_UP, bar->first > 0 ? theme->accent : theme->disabled);
    luc_ui_draw_arrow(canvas, ui, (luc_rect){track.x, track.y + track.height, track.width, arrow},
                      LUC_ARROW_DOWN, bar->first < last ? theme->accent : theme->disabled);

    const int32_t width = ui->measures.gap, length = thumb_length(bar, track);
    const int32_t x = track.x + (track.width - width) / 2;
    const int32_t y = track.y + (int32_t)((int64_t)(track.height - length) * bar->first / last);
    luc_ui_fill_rounded(canvas, ui, (luc_rect){x, track.y, width, track.height}, theme->highlight);
    luc_ui_fill_rounded(canvas, ui, (luc_rect){x, y, width, length}, theme->border);
}
