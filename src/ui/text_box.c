/* Draws laid-out text. */
#include "base/numbers.h"
#include "raster/glyph_run.h"
#include "ui/text_pen.h"

enum {
    MAX_NESTED_COLORS = 16,
    HEIGHT_PER_SHADOW_PIXEL = 24
};

typedef struct text_box {
    const char *text;
    luc_rect box;
    luc_text_style style;
    int64_t top, line_count;
} text_box;

/* One coat of paint over the whole text: its shadow, its outline or its letters. */
typedef struct coat {
    luc_glyph_writer writer;
    luc_color color;
    bool obeys_tags;
    luc_color tags[MAX_NESTED_COLORS]; /* A ring, so deeper nesting forgets the outermost. */
    size_t open_tags;
    uint64_t characters_left;
} coat;

static luc_color current_color(const coat *self)
{
    if (self->open_tags == 0 || !self->obeys_tags)
        return self->color;
    const luc_color tag = self->tags[(self->open_tags - 1) % MAX_NESTED_COLORS];
    return (tag & ~LUC_BLACK) | (self->color & LUC_BLACK);
}

static void obey_tag(coat *self, luc_color color)
{
    if (color)
        self->tags[self->open_tags++ % MAX_NESTED_COLORS] = color;
    else if (self->open_tags)
        self->open_tags--;
}

static void draw_line(coat *self, const luc_text_style *style, const luc_text_line *line, int64_t x,
                      int64_t y)
{
    const char *end = line->start + line->size_bytes;
    luc_text_pen pen = {style, line->start};
    luc_text_pen pen_at_end = pen;
    luc_color color_at_end = self->color;
    /* Tags may stand among the spaces at which the line wrapped, and those spaces count. */
    while (pen.next != line->next && !luc_text_pen_is_at_end(&pen)) {
        const luc_text_piece piece = luc_text_pen_step(&pen);
        if (piece.kind == LUC_PIECE_LETTER || piece.kind == LUC_PIECE_TAB) {
            if (self->characters_left == 0)
                break;
            self->characters_left--;
        }
        if (piece.kind == LUC_PIECE_TAG)
            obey_tag(self, piece.color);
        if (piece.kind == LUC_PIECE_TAG || piece.kind == LUC_PIECE_TAB)
            luc_glyphs_flush(&self->writer);
        if (piece.kind == LUC_PIECE_LETTER && piece.start < end) {
            color_at_end = current_color(self);
            pen_at_end = pen;
            luc_glyphs_add(&self->writer, piece.start, (size_t)(pen.next - piece.start),
                           x + piece.x * style->scale, y, color_at_end);
        }
    }
    if (line->is_hyphenated && pen_at_end.next == end) {
        const luc_text_piece hyphen = luc_text_pen_hyphenate(&pen_at_end);
        luc_glyphs_add(&self->writer, hyphen.start, 1, x + hyphen.x * style->scale, y,
                       color_at_end);
    }
    luc_glyphs_flush(&self->writer);
}

static int64_t aligned(luc_align align, int32_t start, int32_t room, int64_t length)
{
    const int64_t spare = luc_max(room, 0) - length;
    if (align == LUC_ALIGN_CENTER)
        return start + luc_floor_div(spare, 2);
    return align == LUC_ALIGN_END ? start + spare : start;
}

static void draw_coat(luc_canvas *canvas, const text_box *text, luc_color color, uint32_t flags,
                      int32_t offset)
{
    const luc_text_style *style = &text->style;
    const luc_rect box = text->box;
    if (color >> 24 == 0)
        return;
    coat self = {
        .writer = {canvas,
                   {.font = style->font,
                    .scale = style->scale,
                    .spacing = style->spacing,
                    .flags = flags}},
        .color = color,
        .obeys_tags = !(flags & LUC_RUN_SILHOUETTE),
        .characters_left = style->is_partial ? style->shown_count : UINT64_MAX,
    };
    luc_text_line line = {NULL};
    for (int64_t index = 0; index < text->line_count && self.characters_left &&
                            luc_text_next_line(text->text, box.width, style, &line);
         index++)
        draw_line(&self, style, &line, aligned(style->align, box.x, box.width, line.width) + offset,
                  text->top + index * luc_text_line_pitch(style) + offset);
}

static void place_lines(text_box *text)
{
    const luc_text_style *style = &text->style;
    const luc_rect box = text->box;
    int64_t most = INT64_MAX;
    if (box.height > 0)
        most =
            1 + luc_max64(box.height - luc_text_height(style, 1), 0) / luc_text_line_pitch(style);
    text->line_count = most;
    text->top = box.y;
    if (style->vertical_align == LUC_ALIGN_START)
        return;

    int64_t count = 0;
    luc_text_line line = {NULL};
    while (count < most && luc_text_next_line(text->text, box.width, style, &line))
        count++;
    text->top = aligned(style->vertical_align, box.y, box.height, luc_text_height(style, count));
}

/* A shadow or an outline fades with its text. */
static luc_color faded(luc_color color, luc_color text_color)
{
    return luc_quantize(color >> 24, text_color >> 24) << 24 | (color & ~LUC_BLACK);
}

void luc_draw_text_box(luc_canvas *canvas, const char *text, luc_rect box, luc_color color,
                       const luc_text_style *style)
{
    if (!text)
        return;
    text_box whole = {text, box, luc_text_style_complete(style)};
    place_lines(&whole);

    const luc_text_style *full = &whole.style;
    const uint32_t silhouette = LUC_RUN_SILHOUETTE | (full->outline >> 24 ? LUC_RUN_SWOLLEN : 0);
    const int32_t drop =
        luc_max(luc_font_line_height(full->font) / HEIGHT_PER_SHADOW_PIXEL, 1) * full->scale;
    draw_coat(canvas, &whole, faded(full->shadow, color), silhouette, drop);
    draw_coat(canvas, &whole, faded(full->outline, color), silhouette, 0);
    draw_coat(canvas, &whole, color, 0, 0);
}
