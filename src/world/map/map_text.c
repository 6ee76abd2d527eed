/* Text objects, set in the built-in font. */
#include <string.h>

#include <lucero/draw.h>

#include "base/utf8.h"
#include "raster/font.h"
#include "world/map/map_art.h"

enum {
    MAX_COLUMNS = 512,
    MAX_LINES = 256
};

typedef struct text_line {
    char text[MAX_COLUMNS * 4 + 1];
    int32_t width;
} text_line;

/* Takes a line of at most `columns`, broken at a space if it has one. Returns the rest. */
static const char *take_line(text_line *line, const char *text, int32_t columns)
{
    const char *end = text;
    const char *space = NULL;
    for (int32_t used = 0; *end && *end != '\n';) {
        const char *next = end;
        used += !luc_font_is_zero_width(luc_utf8_next(&next));
        if (used > columns)
            break;
        end = next;
        if (*end == ' ')
            space = end;
    }
    if (*end && *end != '\n' && space)
        end = space;

    const size_t length = luc_min_size((size_t)(end - text), sizeof line->text - 1);
    memcpy(line->text, text, length);
    line->text[length] = '\0';
    line->width = luc_text_size(line->text).width;
    return end + (*end == '\n' || *end == ' ');
}

static luc_size measure(const char *text, int32_t columns)
{
    luc_size size = {0, 0};
    for (int32_t count = 0; *text && count < MAX_LINES; count++) {
        text_line line;
        text = take_line(&line, text, columns);
        size = (luc_size){luc_max(size.width, line.width), size.height + LUC_GLYPH_HEIGHT};
    }
    return size;
}

static void write_lines(luc_canvas *canvas, const luc_tiled_object *object, int32_t columns,
                        luc_size size)
{
    const luc_tiled_text_style *style = &object->text_style;
    const luc_color ink = style->color | LUC_BLACK;
    const char *text = object->info.text;
    for (int32_t y = 0; y < size.height; y += LUC_GLYPH_HEIGHT) {
        text_line line;
        text = take_line(&line, text, columns);
        const int32_t x = (size.width - line.width) * style->align_x / 2;
        for (int32_t stroke = 0; stroke <= style->bold; stroke++)
            luc_draw_text(canvas, line.text, x + stroke, y, ink);
        if (style->underline)
            luc_fill_rect(canvas, (luc_rect){x, y + LUC_GLYPH_HEIGHT - 2, line.width, 1}, ink);
        if (style->strikeout)
            luc_fill_rect(canvas, (luc_rect){x, y + LUC_GLYPH_HEIGHT / 2, line.width, 1}, ink);
    }
}

static luc_sprite *make_sprite(luc_context *ctx, const luc_tiled_object *object, int32_t columns,
                               luc_size size, luc_error *err)
{
    /* The spare column is for bold, and the spare row lets an empty text be a sprite too. */
    luc_canvas *canvas = luc_canvas_create(
        ctx, &(luc_canvas_desc){.width = size.width + 1, .height = size.height + 1}, err);
    if (!canvas)
        return NULL;
    const luc_color paper = (object->text_style.color ^ 0x808080U) | LUC_BLACK;
    luc_draw_clear(canvas, paper);
    write_lines(canvas, object, columns, size);
    luc_sprite *sprite = luc_sprite_capture(ctx, canvas, &(luc_sprite_desc){.key = paper}, err);
    luc_canvas_destroy(canvas);
    return sprite;
}

bool luc_map_art_make_text(luc_map_art *art, luc_stamp *stamp, const luc_tiled_object *object,
                           luc_error *err)
{
    /* A bitmap font reads well only at whole multiples of its size. */
    const luc_tiled_text_style *style = &object->text_style;
    const int32_t zoom = luc_clamp(style->pixel_size / LUC_GLYPH_HEIGHT, 1, 64);
    const luc_size box = object->info.size;
    const int32_t columns = style->wraps && box.width > 0
                                ? luc_clamp(box.width / (zoom * LUC_GLYPH_WIDTH), 1, MAX_COLUMNS)
                                : MAX_COLUMNS;
    const luc_size size = measure(object->info.text, columns);

    luc_look *look = luc_arena_alloc(&art->map->arena, 1, sizeof *look, err);
    if (look && luc_map_art_admit(art, size, err))
        look->sprite = luc_map_art_keep(
            art, make_sprite(art->map->arena.ctx, object, columns, size, err), err);
    if (!look || !look->sprite) {
        art->failed_place = object->place;
        return false;
    }

    const luc_size source = luc_sprite_size(look->sprite);
    const int64_t left = (box.width - size.width * zoom) * style->align_x / 2;
    const int64_t top = (box.height - size.height * zoom) * style->align_y / 2;
    const luc_tiled_point center = {(2 * left + (int64_t)source.width * zoom) * LUC_FIXED_ONE / 2,
                                    (2 * top + (int64_t)source.height * zoom) * LUC_FIXED_ONE / 2};
    const luc_fixed angle = object->info.angle_degrees;
    luc_look_warp(look, &(luc_flat_transform){source, LUC_FIXED(zoom), LUC_FIXED(zoom), 0, angle,
                                              luc_tiled_turn(center, angle)});
    stamp->look = look;
    return true;
}
