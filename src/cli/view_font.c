/* A specimen of a font: some lines of text, and then all its characters. */
#include <stdio.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "cli/viewer.h"
#include "engine/font_resource.h"
#include "formats/font_file.h"
#include "raster/font.h"

enum {
    MARGIN = 8,
    TOP_MARGIN = 24, /* Clear of the overlay. */
    LABEL_WIDTH = 48,
    CELL_PADDING = 4,
    LABEL_HEIGHT = 16
};

static const char sample[] = "The quick brown fox jumps over the lazy dog.\n"
                             "¡Hola, señor! AVATAR, Type, 0123456789";

typedef struct font_subject {
    luc_font *font;
    luc_context *ctx;
    uint32_t *characters;
    int32_t count, columns;
    int32_t sample_width, table_top;
    luc_size cell;
} font_subject;

static bool list_characters(font_subject *subject, luc_error *err)
{
    const luc_font *font = subject->font;
    for (uint32_t last = 0; (last = luc_font_next_character(font, last));)
        subject->count++;
    subject->characters =
        luc_alloc_zeroed(subject->ctx, (size_t)subject->count, sizeof *subject->characters, err);
    if (!subject->characters)
        return false;
    uint32_t last = 0;
    for (int32_t index = 0; index < subject->count; index++)
        subject->characters[index] = last = luc_font_next_character(font, last);
    return true;
}

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    font_subject *subject = view->subject;
    subject->ctx = luc_engine_context(engine);
    subject->font = luc_font_load_with_options(subject->ctx, view->path,
                                               view->font_options ? view->font_options : "", err);
    if (!subject->font || !list_characters(subject, err))
        return false;

    const luc_size frame = luc_engine_screen_size(engine);
    const luc_text_style style = {.font = subject->font};
    const luc_size widest = luc_text_measure("W", 0, &style);
    subject->cell = (luc_size){luc_max(widest.width, widest.height) + CELL_PADDING,
                               luc_max(widest.height, LABEL_HEIGHT) + CELL_PADDING};
    subject->sample_width = luc_max(frame.width - 2 * MARGIN, 1);
    subject->columns = luc_max((subject->sample_width - LABEL_WIDTH) / subject->cell.width, 1);
    subject->table_top =
        TOP_MARGIN + luc_text_measure(sample, subject->sample_width, &style).height + MARGIN;

    const int64_t rows = luc_ceil_div(subject->count, subject->columns);
    view->bounds =
        (luc_rect){0, 0, frame.width,
                   luc_clamp64(subject->table_top + rows * subject->cell.height, 1, INT32_MAX)};
    view->has_camera = true;
    snprintf(view->status, sizeof view->status, "%d characters, lines of %d pixels",
             (int)subject->count, (int)widest.height);
    return true;
}

static void update(luc_engine *engine, view_state *view)
{
    (void)engine;
    view->is_done = true;
}

static void draw_row(luc_canvas *screen, const font_subject *subject, int32_t row, luc_point at)
{
    const int32_t first = row * subject->columns;
    const luc_size cell = subject->cell;
    char text[16];
    snprintf(text, sizeof text, "%04X", (unsigned)subject->characters[first]);
    luc_draw_text(screen, text, at.x, at.y + (cell.height - LABEL_HEIGHT) / 2,
                  LUC_RGB(128, 144, 176));

    const luc_text_style style = {
        .font = subject->font, .align = LUC_ALIGN_CENTER, .vertical_align = LUC_ALIGN_CENTER};
    for (int32_t column = 0; column < luc_min(subject->columns, subject->count - first); column++) {
        const luc_rect box = {at.x + LABEL_WIDTH + column * cell.width, at.y, cell.width - 1,
                              cell.height - 1};
        /* A combining mark needs something to sit on. */
        const uint32_t character = subject->characters[first + column];
        const size_t base_bytes = luc_font_is_zero_width(character) ? 1 : 0;
        text[0] = ' ';
        text[base_bytes + luc_utf8_write(text + base_bytes, character)] = '\0';
        luc_fill_rect(screen, box, LUC_RGBA(128, 144, 176, 48));
        luc_draw_text_box(screen, text, box, LUC_WHITE, &style);
    }
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const font_subject *subject = view->subject;
    const int32_t x = MARGIN - luc_clamp(view->camera.x, -LUC_MAX_SIDE, LUC_MAX_SIDE);
    const int64_t y = -(int64_t)view->camera.y;
    luc_draw_text_box(
        screen, sample,
        (luc_rect){x, luc_clamp64(y + TOP_MARGIN, INT32_MIN, INT32_MAX), subject->sample_width, 0},
        LUC_WHITE, &(luc_text_style){.font = subject->font});

    const int64_t height = subject->cell.height;
    const int64_t top = y + subject->table_top;
    const int64_t end =
        luc_min64(luc_ceil_div(subject->count, subject->columns),
                  luc_ceil_div(luc_engine_screen_size(engine).height - top, height));
    for (int64_t row = luc_max64(luc_floor_div(-top, height), 0); row < end; row++)
        draw_row(screen, subject, (int32_t)row, (luc_point){x, (int32_t)(top + row * height)});
}

static void unload(view_state *view)
{
    font_subject *subject = view->subject;
    luc_free(subject->ctx, subject->characters);
    luc_font_destroy(subject->font);
}

const viewer font_viewer = {
    .keys = "Arrows scroll  Home returns  Esc quits",
    .subject_bytes = sizeof(font_subject),
    .recognize = luc_font_file_recognize,
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
