#include "raster/glyph_run.h"

#include <lucero/draw.h>

#include <string.h>

#include "base/utf8.h"
#include "raster/canvas.h"
#include "raster/font.h"

enum {
    STRIP_TEXELS = 32 /* A wider glyph is painted in strips. */
};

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
    luc_texel solid; /* What most texels that are not clear come to. */
} painter;

typedef struct glyph_texels {
    const uint8_t *opacities;
    const luc_pixel *colors; /* May be NULL. */
    int32_t width, height;
} glyph_texels;

/* Gives each texel of a row the greatest opacity of itself and its eight neighbours. The swollen
 * glyph starts one texel further up and left, so those are in its own row and column and the two
 * before. */
static void swell_row(uint8_t swollen[STRIP_TEXELS], const glyph_texels *texels, int32_t row,
                      int32_t first_column, int32_t count)
{
    const int32_t width = texels->width, last_row = texels->height - 1;
    const uint8_t *above = texels->opacities + (ptrdiff_t)luc_max(row - 2, 0) * width;
    const uint8_t *middle = texels->opacities + (ptrdiff_t)luc_clamp(row - 1, 0, last_row) * width;
    const uint8_t *below = texels->opacities + (ptrdiff_t)luc_min(row, last_row) * width;
    int32_t of_last = 0, of_last_two = 0;
    for (int32_t column = luc_max(first_column - 2, 0); column < first_column + count; column++) {
        const int32_t most =
            column < width ? luc_max(luc_max(above[column], middle[column]), below[column]) : 0;
        swollen[luc_max(column - first_column, 0)] = (uint8_t)luc_max(of_last_two, most);
        of_last_two = luc_max(of_last, most);
        of_last = most;
    }
}

/* Pixels of a row, and the texels that they show. */
typedef struct stroke {
    const uint8_t *opacities;
    const luc_pixel *colors;
    int32_t pixel_count, scale;
    int32_t first_span; /* The pixels of the first texel that are not cut off. */
} stroke;

LUC_INLINE luc_texel texel_at(const painter *self, const stroke *row, int32_t index)
{
    const uint32_t opacity = row->opacities[index];
    if (opacity == LUC_CLEAR && !row->colors)
        return self->solid;
    const luc_pixel color =
        row->colors ? luc_pixel_multiply(row->colors[index], self->ink) : self->ink;
    return luc_texel_make(color, (opacity * self->opacity + LUC_CLEAR - 1) / LUC_CLEAR);
}

LUC_INLINE void paint_pixel(luc_pixel *pixel, luc_texel texel, luc_blend blend)
{
    *pixel = blend == LUC_BLEND_NORMAL && texel.clearness == 0
                 ? texel.color
                 : luc_pixel_blend(*pixel, texel, blend);
}

static void paint_stroke(painter self, luc_pixel *pixels, stroke row)
{
    if (row.scale == 1 && !row.colors && self.blend == LUC_BLEND_NORMAL) {
        for (int32_t x = 0; x < row.pixel_count; x++) {
            if (row.opacities[x])
                paint_pixel(&pixels[x], texel_at(&self, &row, x), LUC_BLEND_NORMAL);
        }
        return;
    }
    for (int32_t x = 0, index = 0, end = row.first_span; x < row.pixel_count;
         x = end, end += row.scale, index++) {
        if (!row.opacities[index])
            continue;
        const luc_texel texel = texel_at(&self, &row, index);
        for (; x < luc_min(end, row.pixel_count); x++)
            paint_pixel(&pixels[x], texel, self.blend);
    }
}

/* `area` shows no more columns than a strip has. */
static void paint_strip(const painter *self, const luc_glyph_run *run, const stamp *placed,
                        const glyph_texels *texels, luc_rect area)
{
    const int32_t scale = run->scale;
    const luc_point hidden = {(int32_t)(area.x - placed->left), (int32_t)(area.y - placed->top)};
    const int32_t first_column = hidden.x / scale;
    const int32_t column_count = (hidden.x + area.width - 1) / scale + 1 - first_column;
    uint8_t swollen[STRIP_TEXELS] = {0};
    stroke line = {swollen, NULL, area.width, scale, (first_column + 1) * scale - hidden.x};
    for (int32_t y = 0, row = hidden.y / scale; y < area.height; row++) {
        if (run->flags & LUC_RUN_SWOLLEN) {
            swell_row(swollen, texels, row, first_column, column_count);
        } else {
            const ptrdiff_t first = (ptrdiff_t)row * texels->width + first_column;
            line.opacities = texels->opacities + first;
            line.colors = texels->colors ? texels->colors + first : NULL;
        }
        for (const int32_t end = luc_min((row + 1) * scale - hidden.y, area.height); y < end; y++)
            paint_stroke(*self, luc_target_at(self->target, area.x, area.y + y), line);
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
    const int32_t strip_width = (STRIP_TEXELS - 1) * run->scale;
    for (int32_t done = 0; done < area.width; done += strip_width)
        paint_strip(self, run, placed, &texels,
                    (luc_rect){area.x + done, area.y, luc_min(area.width - done, strip_width),
                               area.height});
}

void luc_glyphs_paint(const luc_target *target, const luc_command *command, luc_rect clip)
{
    /* A screen's copy is not aligned for a pointer. */
    luc_glyph_run run;
    memcpy(&run, command->source, command->source_bytes);
    const luc_pixel ink = luc_color_to_pixel(command->color);
    painter self = {
        .target = target,
        .clip = clip,
        .ink = ink,
        .opacity = command->opacity,
        .blend = (luc_blend)command->blend,
        .solid = luc_texel_make(ink, command->opacity),
    };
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
