/* What widgets are drawn of. */
#include "ui/text_pen.h"
#include "ui/ui.h"

enum {
    ELLIPSIS = 0x2026
};

int32_t luc_ui_text_width(const luc_ui *ui, const char *text)
{
    return text ? luc_min(luc_text_measure(text, 0, &ui->style).width, ui->screen.width) : 0;
}

static const char *ellipsis(const luc_ui *ui)
{
    return luc_font_has(ui->style.font, ELLIPSIS) ? "…" : "...";
}

/* Counts the characters from `start` to `end`, or to the line's end, that fit in a width. */
static uint32_t count_fitting(const luc_ui *ui, const char *start, const char *end, int64_t *width)
{
    const luc_text_style style = luc_text_style_complete(&ui->style);
    const int64_t limit = *width;
    uint32_t count = 0;
    *width = 0;
    for (luc_text_pen pen = {&style, start}; pen.next != end && !luc_text_pen_is_at_end(&pen);) {
        const luc_piece_kind kind = luc_text_pen_step(&pen).kind;
        if (pen.width * style.scale > limit)
            break;
        count += kind == LUC_PIECE_LETTER || kind == LUC_PIECE_TAB;
        *width = pen.width * style.scale;
    }
    return count;
}

uint32_t luc_ui_count_characters(const luc_ui *ui, const luc_text_line *line)
{
    int64_t width = INT64_MAX;
    return count_fitting(ui, line->start, line->next, &width);
}

/* Draws a text up to where an ellipsis still fits on one of its lines, and that ellipsis. */
static void draw_cut(luc_canvas *canvas, const luc_ui *ui, const char *text, luc_rect box,
                     luc_color color, const luc_text_line *last, luc_rect last_box,
                     uint32_t count_before)
{
    int64_t width = last_box.width - luc_ui_text_width(ui, ellipsis(ui));
    if (width < 0)
        return;
    luc_text_style style = ui->style;
    style.is_partial = true;
    style.shown_count =
        count_before + count_fitting(ui, last->start, last->start + last->size_bytes, &width);
    luc_draw_text_box(canvas, text, box, color, &style);
    luc_draw_text_box(canvas, ellipsis(ui), (luc_rect){last_box.x + (int32_t)width, last_box.y},
                      color, &ui->style);
}

void luc_ui_draw_line(luc_canvas *canvas, const luc_ui *ui, const char *text, luc_rect box,
                      luc_align align, luc_color color)
{
    luc_text_line line = {NULL};
    if (!text || !luc_text_next_line(text, 0, &ui->style, &line))
        return;
    box.y += (box.height - ui->measures.line) / 2;
    if (line.next || line.width > box.width) {
        draw_cut(canvas, ui, text, (luc_rect){box.x, box.y}, color, &line, box, 0);
        return;
    }
    const int32_t spare = box.width - line.width;
    box.x += align == LUC_ALIGN_END ? spare : align == LUC_ALIGN_CENTER ? spare / 2 : 0;
    luc_draw_text_box(canvas, text, (luc_rect){box.x, box.y}, color, &ui->style);
}

void luc_ui_draw_lines(luc_canvas *canvas, const luc_ui *ui, const char *text, luc_rect box,
                       int32_t line_count, luc_color color)
{
    if (!text || box.width <= 0 || line_count <= 0)
        return;
    box.height = 0;
    luc_text_line line = {NULL};
    uint32_t count_before = 0;
    for (int32_t index = 0; luc_text_next_line(text, box.width, &ui->style, &line); index++) {
        if (index == line_count - 1 && line.next) {
            const luc_rect last = {box.x, box.y + index * ui->measures.line, box.width};
            draw_cut(canvas, ui, text, box, color, &line, last, count_before);
            return;
        }
        count_before += luc_ui_count_characters(ui, &line);
    }
    luc_draw_text_box(canvas, text, box, color, &ui->style);
}

void luc_ui_draw_arrow(luc_canvas *canvas, const luc_ui *ui, luc_rect box, luc_arrow arrow,
                       luc_color color)
{
    const int32_t depth = luc_clamp(ui->measures.line / 3, 3, 32);
    const bool is_across = arrow == LUC_ARROW_LEFT || arrow == LUC_ARROW_RIGHT;
    const bool starts_at_tip = arrow == LUC_ARROW_LEFT || arrow == LUC_ARROW_UP;
    const luc_point middle = {box.x + box.width / 2, box.y + box.height / 2};
    for (int32_t step = 0; step < depth; step++) {
        const int32_t half = starts_at_tip ? step + 1 : depth - step, along = step - depth / 2;
        luc_fill_rect(canvas,
                      is_across ? (luc_rect){middle.x + along, middle.y - half, 1, 2 * half}
                                : (luc_rect){middle.x - half, middle.y + along, 2 * half, 1},
                      color);
    }
}

void luc_ui_draw_picture(luc_canvas *canvas, const luc_sprite *sprite, luc_rect box,
                         uint8_t transparency)
{
    const luc_size size = luc_sprite_size(sprite);
    const luc_point origin = luc_sprite_origin(sprite);
    if (luc_rect_is_empty(box) || size.width <= 0 || size.height <= 0)
        return;
    int64_t scale = luc_min64((int64_t)box.width * LUC_FIXED_ONE / size.width,
                              (int64_t)box.height * LUC_FIXED_ONE / size.height);
    if (scale > LUC_FIXED_ONE)
        scale -= scale % LUC_FIXED_ONE;
    const luc_fixed factor = luc_clamp64(scale, 1, INT32_MAX);
    const luc_style style = {.scale_x = factor, .scale_y = factor, .transparency = transparency};
    const int64_t x = (box.width - (size.width * scale >> 16)) / 2 + (origin.x * scale >> 16);
    const int64_t y = (box.height - (size.height * scale >> 16)) / 2 + (origin.y * scale >> 16);
    luc_draw_sprite(canvas, sprite, luc_clamp64(box.x + x, INT32_MIN, INT32_MAX),
                    luc_clamp64(box.y + y, INT32_MIN, INT32_MAX), &style);
}

void luc_ui_fill_rounded(luc_canvas *canvas, const luc_ui *ui, luc_rect rect, luc_color color)
{
    const int32_t unit = ui->measures.unit;
    if (rect.width <= 2 * unit || rect.height <= 2 * unit) {
        luc_fill_rect(canvas, rect, color);
        return;
    }
    const int32_t x = rect.x + unit, width = rect.width - 2 * unit;
    luc_fill_rect(canvas, (luc_rect){x, rect.y, width, unit}, color);
    luc_fill_rect(canvas, (luc_rect){rect.x, rect.y + unit, rect.width, rect.height - 2 * unit},
                  color);
    luc_fill_rect(canvas, (luc_rect){x, rect.y + rect.height - unit, width, unit}, color);
}

/* The border is four strips, so that a translucent background shows the game and not it. */
void luc_draw_theme_panel(luc_canvas *canvas, const luc_ui *ui, luc_rect rect)
{
    const luc_theme *theme = &ui->theme;
    if (theme->panel) {
        luc_draw_panel(canvas, theme->panel, rect);
        return;
    }
    const int32_t unit = ui->measures.unit, far = 2 * LUC_MAX_SIDE;
    rect = luc_rect_clip((luc_rect){-far, -far, 2 * far, 2 * far}, rect);
    const luc_rect inner = luc_rect_shrink(rect, unit);
    if (luc_rect_is_empty(inner)) {
        luc_fill_rect(canvas, rect, theme->border);
        return;
    }
    const int32_t right = inner.x + inner.width, bottom = inner.y + inner.height;
    luc_fill_rect(canvas, inner, theme->background);
    luc_fill_rect(canvas, (luc_rect){inner.x, rect.y, inner.width, unit}, theme->border);
    luc_fill_rect(canvas, (luc_rect){inner.x, bottom, inner.width, unit}, theme->border);
    luc_fill_rect(canvas, (luc_rect){rect.x, inner.y, unit, inner.height}, theme->border);
    luc_fill_rect(canvas, (luc_rect){right, inner.y, unit, inner.height}, theme->border);
    luc_draw_rect(canvas, luc_rect_shrink(inner, unit), theme->highlight);
}

void luc_ui_draw_rule(luc_canvas *canvas, const luc_ui *ui, int32_t x, int32_t y, int32_t width)
{
    luc_fill_rect(canvas, (luc_rect){x, y, width, 1}, ui->theme.highlight);
}

static void draw_cross(luc_canvas *canvas, const luc_ui *ui, luc_rect box)
{
    const int32_t side = luc_clamp(ui->measures.line / 2, 4, 64), thickness = side / 4;
    const int32_t x = box.x + (box.width - side - thickness) / 2;
    const int32_t y = box.y + (box.height - side) / 2;
    for (int32_t shift = 0; shift < thickness; shift++) {
        const int32_t left = x + shift, right = left + side - 1, bottom = y + side - 1;
        luc_draw_line(canvas, (luc_point){left, y}, (luc_point){right, bottom}, ui->theme.border);
        luc_draw_line(canvas, (luc_point){left, bottom}, (luc_point){right, y}, ui->theme.border);
    }
}

void luc_ui_draw_header(luc_canvas *canvas, const luc_ui *ui, const char *title, luc_rect header,
                        luc_rect close)
{
    if (luc_rect_is_empty(header))
        return;
    const luc_rect words = {header.x + close.width, header.y, header.width - 2 * close.width,
                            header.height};
    luc_ui_draw_line(canvas, ui, title, words, LUC_ALIGN_CENTER, ui->theme.accent);
    luc_ui_draw_rule(canvas, ui, header.x, header.y + header.height, header.width);
    if (!luc_rect_is_empty(close))
        draw_cross(canvas, ui, close);
}
