#include "config.h"

#include "formats/font_file.h"

#include <assert.h>
#include <string.h>

#include "base/utf8.h"
#include "formats/font_builder.h"
#include "raster/pixel.h"

bool luc_font_file_recognize(const luc_file *file)
{
    static const char tags[][4] = {{0, 1, 0, 0},         {'t', 'r', 'u', 'e'}, {'O', 'T', 'T', 'O'},
                                   {'t', 't', 'c', 'f'}, {'w', 'O', 'F', 'F'}, {1, 'f', 'c', 'p'}};
    static const char bdf[] = "STARTFONT";
    for (size_t index = 0; index < LUC_COUNT_OF(tags); index++) {
        if (file->size_bytes >= sizeof *tags && !memcmp(file->bytes, tags[index], sizeof *tags))
            return true;
    }
    const size_t start = luc_utf8_bom_bytes(file->bytes, file->size_bytes);
    return file->size_bytes - start >= sizeof bdf &&
           !memcmp(file->bytes + start, bdf, sizeof bdf - 1);
}

#if LUC_HAVE_FREETYPE

#include "formats/freetype.h"

enum {
    DEFAULT_SIZE = 16,
    MAX_GLYPH_SIDE = 8 * LUC_MAX_FONT_SIZE,
    LAST_CHARACTER = 0x10FFFF,
    MOST_CHARACTERS = 1 << 17,   /* A file has half as many glyphs at most, but may share them. */
    WHOLE_FONT_PIXELS = 32 << 20 /* Of em squares: about 13 MB of glyphs. */
};

typedef struct font_reader {
    luc_freetype *freetype;
    const char *name;
    const luc_font_desc *desc;
    luc_font *font;
    size_t damaged_count;
} font_reader;

static int32_t to_pixels(FT_Pos sixty_fourths)
{
    return luc_clamp64(((int64_t)sixty_fourths + 32) >> 6, -MAX_GLYPH_SIDE, MAX_GLYPH_SIDE);
}

static bool choose_strike(luc_freetype *freetype, int32_t size, luc_error *err)
{
    FT_Face face = freetype->face;
    for (int index = 0; index < face->num_fixed_sizes; index++) {
        const FT_Bitmap_Size *strike = &face->available_sizes[index];
        if (!size || size == strike->height || size == to_pixels(strike->y_ppem))
            return luc_freetype_check(freetype->FT_Select_Size(face, index), err);
    }
    luc_error_set(err, LUC_ERR_ARGUMENT, "this is a bitmap font of size %d, and has no size %d",
                  face->num_fixed_sizes ? face->available_sizes[0].height : 0, (int)size);
    return luc_error_suggest(err, "leave the size out, and scale the text to enlarge it");
}

static bool choose_size(font_reader *self, luc_error *err)
{
    luc_freetype *freetype = self->freetype;
    FT_Face face = freetype->face;
    const int32_t size = self->desc->size;
    if (FT_IS_SCALABLE(face)) {
        const FT_UInt em = size ? (FT_UInt)size : DEFAULT_SIZE;
        if (!luc_freetype_check(freetype->FT_Set_Pixel_Sizes(face, 0, em), err))
            return false;
    } else if (!choose_strike(freetype, size, err)) {
        return false;
    }
    const FT_Size_Metrics *metrics = &face->size->metrics;
    self->font->ascent = luc_max(to_pixels(metrics->ascender), 0);
    self->font->line_height = luc_max(
        luc_max(to_pixels(metrics->height), self->font->ascent - to_pixels(metrics->descender)), 1);
    return true;
}

static uint32_t bits_per_pixel(const FT_Bitmap *bitmap)
{
    switch (bitmap->pixel_mode) {
    case FT_PIXEL_MODE_MONO:
        return 1;
    case FT_PIXEL_MODE_GRAY2:
        return 2;
    case FT_PIXEL_MODE_GRAY4:
        return 4;
    case FT_PIXEL_MODE_GRAY:
        return 8;
    default:
        return 0;
    }
}

static void copy_bitmap(uint8_t *opacities, const FT_Bitmap *bitmap)
{
    const uint32_t bits = bits_per_pixel(bitmap);
    assert(bits > 0);
    const uint32_t top = (1U << bits) - 1;
    for (size_t y = 0; y < bitmap->rows; y++) {
        const uint8_t *row = bitmap->buffer + y * (size_t)bitmap->pitch;
        for (uint32_t x = 0; x < bitmap->width; x++) {
            const uint32_t level = (uint32_t)row[x * bits / 8] >> (8 - bits - x * bits % 8) & top;
            *opacities++ = (uint8_t)luc_quantize(level * (255 / top), LUC_CLEAR);
        }
    }
}

static bool is_reasonable(const FT_Bitmap *bitmap)
{
    return bitmap->width <= MAX_GLYPH_SIDE && bitmap->rows <= MAX_GLYPH_SIDE;
}

/* Leaves a glyph's pixels in the face's slot. */
static bool render(font_reader *self, FT_UInt index)
{
    luc_freetype *freetype = self->freetype;
    FT_GlyphSlot slot = freetype->face->glyph;
    const bool crisp = self->desc->crisp;
    if (freetype->FT_Load_Glyph(freetype->face, index,
                                crisp ? FT_LOAD_TARGET_MONO : FT_LOAD_TARGET_NORMAL) ||
        !is_reasonable(&slot->bitmap) ||
        freetype->FT_Render_Glyph(slot, crisp ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL))
        return false;
    const FT_Bitmap *bitmap = &slot->bitmap;
    return bitmap->width == 0 || bitmap->rows == 0 ||
           (is_reasonable(bitmap) && bitmap->buffer && bits_per_pixel(bitmap) &&
            (int64_t)bitmap->pitch * 8 >= (int64_t)bitmap->width * bits_per_pixel(bitmap));
}

/* One damaged glyph does not spoil a font. */
static bool add_character(font_reader *self, uint32_t character, luc_error *err)
{
    const FT_UInt index = character < ' ' ? 0 : luc_freetype_glyph(self->freetype, character);
    if (!index)
        return true;
    if (self->font->glyph_count + self->damaged_count == MOST_CHARACTERS) {
        luc_error_set(err, LUC_ERR_LIMIT, "the font is over the limit of %d characters",
                      MOST_CHARACTERS);
        return luc_error_suggest(err, "list the characters that you need");
    }
    if (!render(self, index)) {
        self->damaged_count++;
        return true;
    }

    FT_GlyphSlot slot = self->freetype->face->glyph;
    luc_face_glyph glyph = {
        .character = character,
        .left = (int16_t)luc_clamp(slot->bitmap_left, -MAX_GLYPH_SIDE, MAX_GLYPH_SIDE),
        .top = (int16_t)(self->font->ascent -
                         luc_clamp(slot->bitmap_top, -MAX_GLYPH_SIDE, MAX_GLYPH_SIDE)),
        .advance = luc_max(to_pixels(slot->advance.x), 0),
    };
    if (slot->bitmap.width && slot->bitmap.rows) {
        glyph.width = (int16_t)slot->bitmap.width;
        glyph.height = (int16_t)slot->bitmap.rows;
        if (!luc_font_add_texels(self->font, &glyph, false, err))
            return false;
        copy_bitmap(self->font->opacities + glyph.first_texel, &slot->bitmap);
    }
    return luc_font_add_glyph(self->font, glyph, err);
}

/* The list may be a game's whole text, so a bit for each character says which are done. */
static bool add_listed(font_reader *self, luc_error *err)
{
    uint8_t *done = luc_freetype_scratch(self->freetype, LAST_CHARACTER / 8 + 1);
    bool added = add_character(self, ' ', err);
    for (const char *next = self->desc->characters; added && *next;) {
        const uint32_t character = luc_utf8_next(&next);
        const uint8_t bit = (uint8_t)(1U << character % 8);
        if (!(done[character / 8] & bit))
            added = add_character(self, character, err);
        done[character / 8] |= bit;
    }
    return added;
}

static bool add_all(font_reader *self, luc_error *err)
{
    luc_freetype *freetype = self->freetype;
    FT_Face face = freetype->face;
    const int64_t em = face->size->metrics.y_ppem;
    const bool is_too_big = face->num_glyphs * em * em > WHOLE_FONT_PIXELS;
    if (is_too_big)
        luc_log(freetype->ctx, LUC_LOG_WARNING,
                "%s: %ld glyphs of size %d are too many, so only Latin, Greek and Cyrillic are "
                "loaded; list the characters that you need",
                self->name, face->num_glyphs, (int)em);

    FT_ULong code = 0;
    for (uint32_t character = 0; (character = luc_freetype_next_character(freetype, &code));) {
        if ((!is_too_big || luc_is_european(character)) && !add_character(self, character, err))
            return false;
    }
    return true;
}

static bool read_font(luc_freetype *freetype, void *user, luc_error *err)
{
    font_reader *self = user;
    self->freetype = freetype;
    luc_font *font = self->font;
    if (!choose_size(self, err) ||
        !(self->desc->characters ? add_listed(self, err) : add_all(self, err)))
        return false;
    if (font->texel_count == 0 && self->desc->characters)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "the font has none of the listed characters");
    if (font->texel_count == 0)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the font has no glyph that can be drawn");
    if (self->damaged_count)
        luc_log(font->ctx, LUC_LOG_WARNING, "%s: %zu damaged glyphs are left out", self->name,
                self->damaged_count);

    luc_font_sort_glyphs(font);
    return luc_freetype_read_kerning(self->freetype, font, err) &&
           luc_font_finish(font, self->desc, font->line_height / 3, err);
}

luc_font *luc_font_file_decode(luc_context *ctx, const luc_file *file, const char *name,
                               const luc_font_desc *desc, luc_error *err)
{
    font_reader self = {.name = name, .desc = desc, .font = luc_font_begin(ctx, desc, err)};
    if (self.font && luc_freetype_run(ctx, file, read_font, &self, err))
        return self.font;
    luc_font_destroy(self.font);
    return NULL;
}

#else

luc_font *luc_font_file_decode(luc_context *ctx, const luc_file *file, const char *name,
                               const luc_font_desc *desc, luc_error *err)
{
    (void)ctx, (void)file, (void)name, (void)desc;
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "this build of Lucero has no FreeType, which reads TrueType and BDF fonts");
    luc_error_suggest(err, "install libfreetype-dev and build Lucero again, or use a grid image");
    return NULL;
}

#endif
