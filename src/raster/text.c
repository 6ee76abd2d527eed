/* Text in the built-in font. */
#include <lucero/draw.h>

#include "base/rect.h"
#include "base/utf8.h"
#include "raster/font.h"
#include "raster/shapes.h"

enum {
    TAB_COLUMNS = 4
};

typedef struct text_cursor {
    const char *next;
    int64_t column, line; /* Of the next character. */
} text_cursor;

/* Steps past one character. Returns it if it fills the cell before the cursor, else 0. */
static uint32_t advance(text_cursor *cursor)
{
    const uint32_t character = luc_utf8_next(&cursor->next);
    switch (character) {
    case '\r':
    case '\n':
        cursor->next += character == '\r' && *cursor->next == '\n';
        cursor->column = 0;
        cursor->line++;
        return 0;
    case '\t':
        cursor->column = (cursor->column / TAB_COLUMNS + 1) * TAB_COLUMNS;
        return 0;
    default:
        if (character > '~' && luc_font_is_zero_width(character))
            return 0;
        cursor->column++;
        return character;
    }
}

luc_size luc_text_size(const char *text)
{
    text_cursor cursor = {.next = text ? text : ""};
    int64_t columns = 0;
    while (*cursor.next) {
        advance(&cursor);
        columns = luc_max64(columns, cursor.column);
    }
    return (luc_size){luc_clamp64(columns * LUC_GLYPH_WIDTH, 0, INT32_MAX),
                      luc_clamp64((cursor.line + 1) * LUC_GLYPH_HEIGHT, 0, INT32_MAX)};
}

static void paint_glyph(const luc_crayon *crayon, uint32_t character, const char *rest,
                        int64_t left, int64_t top)
{
    const luc_rect cell =
        luc_rect_between(crayon->clip, left, top, left + LUC_GLYPH_WIDTH, top + LUC_GLYPH_HEIGHT);
    if (luc_rect_is_empty(cell))
        return;

    const luc_glyph glyph = luc_font_marked_glyph(character, rest);
    const uint8_t *rows = glyph.rows + (cell.y - top);
    const uint32_t shown = 0xFF00U >> cell.width & 0xFFU;
    const int32_t hidden = (int32_t)(cell.x - left);
    const luc_texel texel = crayon->texel;
    const luc_blend blend = crayon->blend;
    const bool solid = blend == LUC_BLEND_NORMAL && texel.clearness == 0;
    for (int32_t row = 0; row < cell.height; row++) {
        luc_pixel *pixel = luc_target_at(crayon->target, cell.x, cell.y + row);
        for (uint32_t bits = (uint32_t)rows[row] << hidden & shown; bits & 0xFF;
             bits <<= 1, pixel++) {
            if (bits & 0x80)
                *pixel = solid ? texel.color : luc_pixel_blend(*pixel, texel, blend);
        }
    }
}

void luc_text_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_crayon crayon = luc_crayon_for(target, command, area);
    const luc_point corner = command->at;
    for (text_cursor cursor = {.next = command->source}; *cursor.next;) {
        const uint32_t character = advance(&cursor);
        if (character)
            paint_glyph(&crayon, character, cursor.next,
                        corner.x + (cursor.column - 1) * LUC_GLYPH_WIDTH,
                        corner.y + cursor.line * LUC_GLYPH_HEIGHT);
    }
}
