/* A libFuzzer target for the parts of fonts that FreeType does not read. An input is a GPOS table.
 * It is also a grid: some numbers, a list of characters up to a zero byte, and then pixels. */
#include <lucero/font.h>
#include <lucero/text.h>

#include "base/numbers.h"
#include "formats/gpos.h"
#include "fuzz/loading.h"
#include "raster/artwork.h"

enum {
    AT_WIDTH,
    AT_CELL_WIDTH,
    AT_CELL_HEIGHT,
    AT_SPACING,
    AT_FLAGS,
    AT_CHARACTERS,
    GLYPH_COUNT = 8
};

static void kern(const uint8_t *bytes, size_t size_bytes)
{
    luc_gpos table = {.bytes = bytes, .size_bytes = size_bytes};
    luc_gpos_partner partners[GLYPH_COUNT];
    for (uint32_t glyph = 0; glyph < GLYPH_COUNT; glyph++)
        partners[glyph] = (luc_gpos_partner){.glyph = glyph};
    table.steps = LUC_GPOS_MAX_STEPS - 20000; /* A table that takes them all would only be slow. */
    for (uint32_t glyph = 0; glyph < GLYPH_COUNT; glyph++)
        luc_gpos_kern(&table, glyph % 4 ? "latn" : "grek", glyph, partners, GLYPH_COUNT);
}

static void write_with(loading *load, const luc_font *font, const char *text)
{
    const luc_rect box = {-2, -2, 40, 40};
    luc_canvas *canvas =
        luc_canvas_create(load->ctx, &(luc_canvas_desc){.width = 32, .height = 32}, NULL);
    require(canvas != NULL);
    luc_draw_text_box(canvas, text, box, LUC_WHITE, &(luc_text_style){.font = font});
    luc_canvas_destroy(canvas);
}

static void cut_grid(loading *load, const uint8_t *bytes, size_t size_bytes)
{
    const uint8_t *zero = memchr(bytes + AT_CHARACTERS, 0, size_bytes - AT_CHARACTERS);
    if (!zero)
        return;
    const char *characters = (const char *)bytes + AT_CHARACTERS;
    const int32_t width = luc_max(bytes[AT_WIDTH], 1);
    const int32_t pixel_count = (int32_t)(bytes + size_bytes - zero - 1) / LUC_RGBA_BYTES;
    const luc_image image = {.rgba = zero + 1, .width = width, .height = pixel_count / width};
    const luc_font_desc desc = {
        .characters = *characters ? characters : NULL,
        .cell = {bytes[AT_CELL_WIDTH], bytes[AT_CELL_HEIGHT]},
        .spacing = (int8_t)bytes[AT_SPACING],
        .proportional = bytes[AT_FLAGS] & 1,
        .cp437 = bytes[AT_FLAGS] & 2,
        .key = bytes[AT_FLAGS] & 4 ? LUC_BLACK : 0,
    };
    luc_font *font = luc_font_create(load->ctx, &image, &desc, &load->err);
    if (succeeded(load, font, ""))
        write_with(load, font, *characters ? characters : "!\" #H");
    luc_font_destroy(font);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    loading load;
    begin_loading(&load, bytes, size_bytes);
    kern(bytes, size_bytes);
    if (size_bytes > AT_CHARACTERS)
        cut_grid(&load, bytes, size_bytes);
    return end_loading(&load);
}
