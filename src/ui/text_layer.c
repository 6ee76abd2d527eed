/* A grid of character cells. */
#include "ui/text_layer.h"

#include <lucero/draw.h>

#include "base/context.h"
#include "base/rect.h"
#include "base/stash.h"
#include "base/utf8.h"
#include "raster/font.h"
#include "raster/glyph_run.h"

enum {
    TAB_COLUMNS = 4,
    MOST_CELLS = 1 << 21
};

struct luc_text_layer {
    luc_context *ctx;
    luc_size pixels, size;
    const luc_font *font;
    int32_t scale;
    luc_text_cell *cells;
    int32_t top_row; /* Among those. The rows go round, so that scrolling moves none. */
    /* It rests one column past a row that was just filled, and one row below the last after a line
     * end there. Only more writing wraps or scrolls, so every cell can be used. */
    luc_point cursor;
    luc_color ink, paper;
};

luc_text_layer *luc_text_layer_create(luc_context *ctx, luc_size size, luc_error *err)
{
    if (size.width < 1 || size.width > LUC_MAX_SIDE || size.height < 1 ||
        size.height > LUC_MAX_SIDE) {
        luc_error_set(err, LUC_ERR_ARGUMENT,
                      "cannot make a text layer of %dx%d pixels: sides go from 1 to %d",
                      (int)size.width, (int)size.height, LUC_MAX_SIDE);
        return NULL;
    }
    luc_text_layer *layer = luc_alloc_zeroed(ctx, 1, sizeof *layer, err);
    if (!layer)
        return NULL;
    *layer = (luc_text_layer){.ctx = ctx, .pixels = size, .ink = LUC_WHITE};
    if (!luc_text_layer_set_font(layer, NULL, 1, err)) {
        luc_text_layer_destroy(layer);
        return NULL;
    }
    return layer;
}

void luc_text_layer_destroy(luc_text_layer *layer)
{
    if (!layer)
        return;
    luc_free(layer->ctx, layer->cells);
    luc_free(layer->ctx, layer);
}

static luc_size cell_size_of(const luc_font *font, int32_t scale)
{
    return (luc_size){luc_font_cell_width(font) * scale, luc_font_line_height(font) * scale};
}

bool luc_text_layer_set_font(luc_text_layer *layer, const luc_font *font, int32_t scale,
                             luc_error *err)
{
    scale = luc_clamp(scale, 1, LUC_MAX_TEXT_SCALE);
    const luc_size cell = cell_size_of(font, scale);
    const luc_size size = {luc_max(layer->pixels.width / cell.width, 1),
                           luc_max(layer->pixels.height / cell.height, 1)};
    if (size.width * size.height > MOST_CELLS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a text layer has at most %d cells, not %dx%d; use a larger font",
                             MOST_CELLS, (int)size.width, (int)size.height);
    luc_text_cell *cells = luc_resize(layer->ctx, layer->cells,
                                      (size_t)size.width * (size_t)size.height, sizeof *cells, err);
    if (!cells)
        return false;
    layer->cells = cells;
    layer->top_row = 0;
    layer->size = size;
    layer->font = font;
    layer->scale = scale;
    luc_text_layer_clear(layer);
    return true;
}

luc_size luc_text_layer_size(const luc_text_layer *layer)
{
    return layer->size;
}

luc_size luc_text_layer_cell_size(const luc_text_layer *layer)
{
    return cell_size_of(layer->font, layer->scale);
}

static luc_point nearest_cell(const luc_text_layer *layer, int32_t column, int32_t row)
{
    return (luc_point){luc_clamp(column, 0, layer->size.width - 1),
                       luc_clamp(row, 0, layer->size.height - 1)};
}

void luc_text_layer_locate(luc_text_layer *layer, int32_t column, int32_t row)
{
    layer->cursor = nearest_cell(layer, column, row);
}

luc_point luc_text_layer_cursor(const luc_text_layer *layer)
{
    return nearest_cell(layer, layer->cursor.x, layer->cursor.y);
}

void luc_text_layer_set_colors(luc_text_layer *layer, luc_color ink, luc_color paper)
{
    layer->ink = ink;
    layer->paper = paper;
}

static luc_text_cell *row_at(const luc_text_layer *layer, int32_t row)
{
    return layer->cells +
           (ptrdiff_t)((layer->top_row + row) % layer->size.height) * layer->size.width;
}

/* Counted row by row from the top left. */
static luc_text_cell *cell_at(const luc_text_layer *layer, int32_t index)
{
    return row_at(layer, index / layer->size.width) + index % layer->size.width;
}

luc_text_cell luc_text_layer_cell(const luc_text_layer *layer, int32_t column, int32_t row)
{
    const luc_point nearest = nearest_cell(layer, column, row);
    return nearest.x == column && nearest.y == row ? row_at(layer, row)[column]
                                                   : (luc_text_cell){0};
}

static int32_t cells_taken(const luc_text_layer *layer, uint32_t character)
{
    return character ? luc_font_cell_count(layer->font, luc_font_choose(layer->font, character))
                     : 1;
}

void luc_text_layer_erase(luc_text_layer *layer, luc_rect cells)
{
    const luc_rect area =
        luc_rect_clip((luc_rect){0, 0, layer->size.width, layer->size.height}, cells);
    if (luc_rect_is_empty(area))
        return;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        luc_text_cell *row = row_at(layer, y);
        if (area.x > 0 && cells_taken(layer, row[area.x - 1].character) == 2)
            row[area.x - 1].character = 0;
        for (int32_t x = area.x; x < area.x + area.width; x++)
            row[x] = (luc_text_cell){0, layer->ink, layer->paper};
    }
}

void luc_text_layer_clear(luc_text_layer *layer)
{
    luc_text_layer_erase(layer, (luc_rect){0, 0, layer->size.width, layer->size.height});
    layer->cursor = (luc_point){0, 0};
}

void luc_text_layer_scroll(luc_text_layer *layer, int32_t rows)
{
    const luc_size size = layer->size;
    const int32_t up = luc_clamp(rows, 0, size.height);
    const int32_t down = -luc_clamp(rows, -size.height, 0);
    const int32_t kept = size.height - up - down;
    layer->top_row = (layer->top_row + up + size.height - down) % size.height;
    luc_text_layer_erase(layer, (luc_rect){0, up ? kept : 0, size.width, up + down});
}

static void scroll_to_cursor(luc_text_layer *layer)
{
    if (layer->cursor.y == layer->size.height) {
        luc_text_layer_scroll(layer, 1);
        layer->cursor.y--;
    }
}

static void end_line(luc_text_layer *layer)
{
    scroll_to_cursor(layer);
    layer->cursor = (luc_point){0, layer->cursor.y + 1};
}

static void put_character(luc_text_layer *layer, uint32_t character)
{
    luc_point *cursor = &layer->cursor;
    const int32_t width = luc_min(cells_taken(layer, character), layer->size.width);
    if (cursor->x + width > layer->size.width)
        end_line(layer);
    scroll_to_cursor(layer);
    luc_text_layer_erase(layer, (luc_rect){cursor->x, cursor->y, width, 1});
    row_at(layer, cursor->y)[cursor->x].character = character;
    cursor->x += width;
}

static void obey_control(luc_text_layer *layer, uint32_t character)
{
    luc_point *cursor = &layer->cursor;
    if (character == '\n')
        end_line(layer);
    else if (character == '\r')
        cursor->x = 0;
    else if (character == '\t')
        cursor->x = luc_min((cursor->x / TAB_COLUMNS + 1) * TAB_COLUMNS, layer->size.width);
    else if (character == '\b')
        cursor->x = luc_max(cursor->x - 1, 0);
}

void luc_text_layer_write(luc_text_layer *layer, const char *text)
{
    for (const char *next = text ? text : ""; *next;) {
        const char *start = next;
        const uint32_t character = luc_utf8_next(&next);
        if (character < ' ') {
            obey_control(layer, character);
        } else if (!luc_font_is_zero_width(character)) {
            next = start;
            put_character(layer, luc_font_read_letter(layer->font, &next).character);
        }
    }
}

static void draw_paper(luc_canvas *canvas, const luc_text_layer *layer, const luc_text_cell *row,
                       int64_t x, int64_t y)
{
    const luc_size cell = luc_text_layer_cell_size(layer);
    for (int64_t first = 0, end = 0; first < layer->size.width; first = end) {
        while (end < layer->size.width && row[end].paper == row[first].paper)
            end++;
        luc_fill_rect(canvas,
                      luc_rect_between(luc_canvas_clip(canvas), x + first * cell.width, y,
                                       x + end * cell.width, y + cell.height),
                      row[first].paper);
    }
}

static void draw_ink(luc_canvas *canvas, const luc_text_layer *layer, const luc_text_cell *row,
                     int64_t x, int64_t y)
{
    const int64_t cell_width = luc_text_layer_cell_size(layer).width;
    luc_glyph_writer writer = {
        canvas, {.font = layer->font, .scale = layer->scale, .flags = LUC_RUN_IN_CELLS}};
    for (int32_t column = 0; column < layer->size.width;
         column += cells_taken(layer, row[column].character)) {
        const luc_text_cell *cell = &row[column];
        if (!cell->character || cell->ink != writer.color)
            luc_glyphs_flush(&writer);
        char letter[LUC_RUN_LETTER_BYTES];
        if (cell->character)
            luc_glyphs_add(&writer, letter, luc_utf8_write(letter, cell->character),
                           x + column * cell_width, y, cell->ink);
    }
    luc_glyphs_flush(&writer);
}

void luc_draw_text_layer(luc_canvas *canvas, const luc_text_layer *layer, int32_t x, int32_t y)
{
    if (!layer)
        return;
    /* All paper comes first, because a glyph may reach out of its cell. */
    const int64_t cell_height = luc_text_layer_cell_size(layer).height;
    for (int32_t row = 0; row < layer->size.height; row++)
        draw_paper(canvas, layer, row_at(layer, row), x, y + row * cell_height);
    for (int32_t row = 0; row < layer->size.height; row++)
        draw_ink(canvas, layer, row_at(layer, row), x, y + row * cell_height);
}

static bool are_alike(const luc_text_cell *cell, const luc_text_cell *other)
{
    return cell->character == other->character && cell->ink == other->ink &&
           cell->paper == other->paper;
}

/* Cells are stored row by row in runs of equal ones: a count, a character, an ink and a paper. */
static void keep_run(luc_stash *stash, int32_t *count, luc_text_cell *cell)
{
    *count = (int32_t)luc_stash_range(stash, NULL, *count, 1, INT32_MAX);
    cell->character = (uint32_t)luc_stash_range(stash, NULL, cell->character, 0, 0x10FFFF);
    LUC_STASH(stash, NULL, &cell->ink);
    LUC_STASH(stash, NULL, &cell->paper);
}

static void save_cells(luc_stash *stash, luc_text_layer *layer)
{
    const int32_t cell_count = layer->size.width * layer->size.height;
    for (int32_t first = 0, count; first < cell_count; first += count) {
        luc_text_cell *run = cell_at(layer, first);
        for (count = 1;
             first + count < cell_count && are_alike(run, cell_at(layer, first + count));)
            count++;
        keep_run(stash, &count, run);
    }
}

static void load_cells(luc_stash *stash, luc_text_layer *layer, size_t run_count, int32_t columns)
{
    luc_point at = {0, 0};
    if (columns != layer->size.width)
        luc_text_layer_clear(layer);
    for (size_t run = 0; run < run_count && !luc_stash_has_failed(stash); run++) {
        int32_t count = 1;
        luc_text_cell cell = {0};
        keep_run(stash, &count, &cell);
        for (; count > 0 && at.y < layer->size.height; count--) {
            if (at.x < layer->size.width)
                row_at(layer, at.y)[at.x] = cell;
            at = at.x + 1 < columns ? (luc_point){at.x + 1, at.y} : (luc_point){0, at.y + 1};
        }
    }
    luc_text_layer_erase(layer, (luc_rect){0, at.y, layer->size.width, layer->size.height});
}

void luc_stash_text_layer(luc_stash *stash, const char *name, luc_text_layer *layer)
{
    if (luc_stash_enter(stash, name)) {
        LUC_STASH(stash, "ink", &layer->ink);
        LUC_STASH(stash, "paper", &layer->paper);
        const int64_t columns =
            luc_stash_range(stash, "columns", layer->size.width, 1, LUC_MAX_SIDE);
        const size_t count = luc_stash_enter_list(stash, "cells", 0);
        if (stash->is_loading)
            load_cells(stash, layer, count / 4, (int32_t)columns);
        else
            save_cells(stash, layer);
        luc_stash_leave(stash);
        LUC_STASH(stash, "cursor", &layer->cursor);
        layer->cursor = (luc_point){luc_clamp(layer->cursor.x, 0, layer->size.width),
                                    luc_clamp(layer->cursor.y, 0, layer->size.height)};
    }
    luc_stash_leave(stash);
}

const luc_font *luc_text_layer_font(const luc_text_layer *layer, int32_t *scale)
{
    *scale = layer->scale;
    return layer->font;
}

bool luc_text_layer_is_as_new(const luc_text_layer *layer)
{
    const luc_text_cell blank = {.ink = LUC_WHITE};
    bool is_new = !layer->font && layer->scale == 1 && layer->cursor.x == 0 &&
                  layer->cursor.y == 0 && layer->ink == blank.ink && layer->paper == blank.paper;
    for (int32_t index = 0; is_new && index < layer->size.width * layer->size.height; index++)
        is_new = are_alike(&layer->cells[index], &blank);
    return is_new;
}

void luc_text_layer_renew(luc_text_layer *layer)
{
    luc_text_layer_set_colors(layer, LUC_WHITE, 0);
    luc_text_layer_clear(layer);
}
