#include "raster/glyph_run.h"

#include <lucero/draw.h>

#include <string.h>

#include "base/utf8.h"
#include "raster/canvas.h"
#include "raster/font.h"

/* One glyph in its place. */
typedef struct stamp {
    const luc_face_glyph *glyph;
    int64_t left, top, right, bottom; /* Of all that it may touch. */
    const char *letter;               /* In the run's text. */
} stamp;

typedef void stamp_visitor(void *user, const luc_glyph_run *run, const stamp *placed);

static int32_t swelling(const luc_glyph_run *run)
{
    return run->flags & LUC_RUN_SWOLLEN ? 1 : 0;
}

static stamp place(const luc_glyph_run *run, const luc_face_glyph *glyph, luc_point at, int64_t pen)
{
    const int64_t scale = run->scale;
    const int64_t margin = swelling(run);
    const int64_t left = at.x + (pen + glyph->left - margin) * scale;
    const int64_t top = at.y + (glyph->top - margin) * scale;
    return (stamp){glyph, left, top, left + (glyph->width + 2 * margin) * scale,
                   top + (glyph->height + 2 * margin) * scale};
}

static void visit_stamps(const luc_glyph_run *run, luc_point at, stamp_visitor *visit, void *user)
{
    int64_t pen = 0;
    uint32_t previous = 0;
    for (const char *text = run->text; *text;) {
        const char *start = text;
        const luc_letter letter = luc_font_read_letter(run->font, &text);
        const int32_t advance = letter.glyph->advance;
        int64_t x = pen;
        if (run->flags & LUC_RUN_IN_CELLS) {
            const int32_t room =
                luc_font_cell_width(run->font) * luc_font_cell_count(run->font, letter.glyph);
            x += (room - advance) / 2;
            pen += room;
        } else {
            x += luc_font_kerning(run->font, previous, letter.glyph->character);
            pen = x + advance + run->spacing;
        }
        previous = letter.glyph->character;

        stamp placed = place(run, letter.glyph, at, x);
        placed.letter = start;
        if (letter.glyph->width)
            visit(user, run, &placed);
        /* A mark has no advance and reaches back, or in a fixed-width font has a cell's. */
        for (size_t index = 0; index < LUC_MAX_MARKS && letter.marks[index]; index++) {
            const luc_face_glyph *mark = letter.marks[index];
            placed = place(run, mark, at, x + advance - mark->advance);
            if (mark->width)
                visit(user, run, &placed);
        }
    }
}

typedef struct painter {
    const luc_target *target;
    luc_rect clip;
    luc_pixel ink;
    uint32_t opacity;
    luc_blend blend;
} painter;

typedef struct glyph_texels {
    const uint8_t *opacities;
    const luc_pixel *colors; /* May be NULL. */
    int32_t width, height;
} glyph_texels;

/* The greatest opacity of a texel and its eight neighbours. It may lie just outside. */
static uint32_t swollen_opacity(const glyph_texels *texels, int32_t column, int32_t row)
{
    int32_t most = 0;
    for (int32_t y = luc_max(row - 1, 0); y < luc_min(row + 2, texels->height); y++) {
        for (int32_t x = luc_max(column - 1, 0); x < luc_min(column + 2, texels->width); x++)
            most = luc_max(most, texels->opacities[y * texels->width + x]);
    }
    return (uint32_t)most;
}

static luc_texel texel_at(const painter *self, const glyph_texels *texels, bool is_swollen,
                          int32_t column, int32_t row)
{
    const int32_t index = row * texels->width + column;
    const uint32_t opacity =
        is_swollen ? swollen_opacity(texels, column - 1, row - 1) : texels->opacities[index];
    if (opacity == 0)
        return (luc_texel){0, LUC_CLEAR};
    const luc_pixel color =
        texels->colors ? luc_pixel_multiply(texels->colors[index], self->ink) : self->ink;
    return luc_texel_make(color, (opacity * self->opacity + LUC_CLEAR - 1) / LUC_CLEAR);
}

static void paint_texels(const painter *self, const luc_glyph_run *run, const stamp *placed,
                         const glyph_texels *texels, luc_rect area)
{
    const int32_t scale = run->scale;
    const bool is_swollen = run->flags & LUC_RUN_SWOLLEN;
    const int32_t hidden = (int32_t)(area.x - placed->left);
    const int32_t first_column = hidden / scale;
    const int32_t first_span = scale - hidden % scale;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int32_t row = (int32_t)(y - placed->top) / scale;
        luc_pixel *pixels = luc_target_at(self->target, area.x, y);
        for (int32_t x = 0, end = first_span, column = first_column; x < area.width;
             x = end, end += scale, column++) {
            const luc_texel texel = texel_at(self, texels, is_swollen, column, row);
            for (; texel.clearness != LUC_CLEAR && x < luc_min(end, area.width); x++)
                pixels[x] = luc_pixel_blend(pixels[x], texel, self->blend);
        }
    }
}

static void unpack_built_in(uint8_t *opacities, const char *letter)
{
    const uint32_t character = luc_utf8_next(&letter);
    const luc_glyph glyph = luc_font_marked_glyph(character, letter);
    for (int32_t row = 0; row < LUC_GLYPH_HEIGHT; row++) {
        for (int32_t column = 0; column < LUC_GLYPH_WIDTH; column++)
            *opacities++ = glyph.rows[row] << column & 0x80 ? LUC_CLEAR : 0;
    }
}

static void paint_stamp(void *user, const luc_glyph_run *run, const stamp *placed)
{
    const painter *self = user;
    const luc_rect area =
        luc_rect_between(self->clip, placed->left, placed->top, placed->right, placed->bottom);
    if (luc_rect_is_empty(area))
        return;

    uint8_t unpacked[LUC_GLYPH_WIDTH * LUC_GLYPH_HEIGHT];
    const luc_face_glyph *glyph = placed->glyph;
    glyph_texels texels = {unpacked, NULL, glyph->width, glyph->height};
    if (run->font) {
        texels.opacities = run->font->opacities + glyph->first_texel;
        if (run->font->colors && !(run->flags & (LUC_RUN_SILHOUETTE | LUC_RUN_SWOLLEN)))
            texels.colors = run->font->colors + glyph->first_texel;
    } else {
        unpack_built_in(unpacked, placed->letter);
    }
    paint_texels(self, run, placed, &texels, area);
}

void luc_glyphs_paint(const luc_target *target, const luc_command *command, luc_rect clip)
{
    /* A screen's copy is not aligned for a pointer. */
    luc_glyph_run run;
    memcpy(&run, command->source, command->source_bytes);
    painter self = {target, clip, luc_color_to_pixel(command->color), command->opacity,
                    (luc_blend)command->blend};
    visit_stamps(&run, command->at, paint_stamp, &self);
}

typedef struct extent {
    luc_rect clip, bounds;
} extent;

static void extend_bounds(void *user, const luc_glyph_run *run, const stamp *placed)
{
    (void)run;
    extent *self = user;
    const luc_rect area =
        luc_rect_between(self->clip, placed->left, placed->top, placed->right, placed->bottom);
    if (!luc_rect_is_empty(area))
        self->bounds = luc_rect_is_empty(self->bounds) ? area : luc_rect_union(self->bounds, area);
}

static void submit(luc_glyph_writer *writer, luc_point at)
{
    luc_canvas *canvas = writer->canvas;
    luc_glyph_run *run = &writer->run;
    if (!run->font && run->scale == 1 && run->spacing == 0 && !(run->flags & LUC_RUN_SWOLLEN)) {
        luc_draw_text(canvas, run->text, at.x, at.y, writer->color);
        return;
    }

    run->font_version = run->font ? run->font->version : 0;
    extent ink = {.clip = canvas->clip};
    visit_stamps(run, at, extend_bounds, &ink);
    const luc_command command = {
        .kind = LUC_COMMAND_GLYPHS,
        .blend = (uint8_t)canvas->blend,
        .opacity = (uint8_t)luc_quantize(writer->color >> 24, LUC_CLEAR),
        .color = writer->color,
        .bounds = ink.bounds,
        .at = at,
        .shape.words = {0, 0, 0},
        .source = run,
        .source_bytes = (uint32_t)(offsetof(luc_glyph_run, text) + writer->size_bytes + 1),
    };
    luc_canvas_submit(canvas, &command, luc_glyphs_paint);
}

void luc_glyphs_flush(luc_glyph_writer *writer)
{
    /* No run is long enough to reach a canvas from where this moves it. */
    const luc_point at = {luc_clamp64(writer->x, INT32_MIN, INT32_MAX),
                          luc_clamp64(writer->y, INT32_MIN, INT32_MAX)};
    writer->run.text[writer->size_bytes] = '\0';
    if (writer->size_bytes)
        submit(writer, at);
    writer->size_bytes = 0;
}

void luc_glyphs_add(luc_glyph_writer *writer, const char *letter, size_t size_bytes, int64_t x,
                    int64_t y, luc_color color)
{
    if (size_bytes > LUC_RUN_LETTER_BYTES) {
        size_bytes = LUC_RUN_LETTER_BYTES;
        while (luc_utf8_is_follower(letter[size_bytes]))
            size_bytes--;
    }
    /* A stray byte must not complete a broken sequence that something dropped had kept from it. */
    if (writer->size_bytes + size_bytes >= LUC_RUN_TEXT_BYTES || luc_utf8_is_follower(*letter))
        luc_glyphs_flush(writer);
    if (writer->size_bytes == 0) {
        writer->x = x;
        writer->y = y;
        writer->color = color;
    }
    memcpy(writer->run.text + writer->size_bytes, letter, size_bytes);
    writer->size_bytes += size_bytes;
}
