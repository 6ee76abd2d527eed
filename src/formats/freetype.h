/* One font file, open in FreeType. The library is loaded for that long only, so a game with no such
 * font never pays for it. */
#ifndef LUC_FORMATS_FREETYPE_H
#define LUC_FORMATS_FREETYPE_H

#include <setjmp.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_MODULE_H
#include FT_TRUETYPE_TABLES_H

#include "raster/typeface.h"

#define LUC_FREETYPE_FUNCTIONS(F) F(FT_Add_Default_Modules) LUC_FREETYPE_FONT_FUNCTIONS(F)
#define LUC_FREETYPE_FONT_FUNCTIONS(F) \
    F(FT_Get_BDF_Charset_ID)           \
    F(FT_Get_Char_Index)               \
    F(FT_Get_Kerning)                  \
    F(FT_Get_Next_Char)                \
    F(FT_Load_Glyph)                   \
    F(FT_Load_Sfnt_Table)              \
    F(FT_New_Library)                  \
    F(FT_New_Memory_Face)              \
    F(FT_Render_Glyph)                 \
    F(FT_Select_Size)                  \
    F(FT_Set_Charmap)                  \
    F(FT_Set_Pixel_Sizes)

#define LUC_FREETYPE_POINTER(name) __typeof__(name) *(name);

typedef struct luc_freetype {
    LUC_FREETYPE_FUNCTIONS(LUC_FREETYPE_POINTER)
    FT_Face face;

    luc_context *ctx;
    struct FT_MemoryRec_ memory;
    struct luc_freetype_block *blocks;
    size_t allocated_bytes;
    jmp_buf escape;
    uint32_t characters[UINT8_MAX + 1]; /* Of each code, for a font that is not in Unicode. */
    bool has_own_codes;
} luc_freetype;

/* Fills in the functions. Only a program that has FreeType linked in has this. */
void luc_linked_freetype(luc_freetype *self) __attribute__((weak));

/* Opens a font, calls `work`, and closes it. FreeType can crash after a failed allocation, so it
 * never sees one: the work is abandoned there and then, and must own nothing on its stack. */
typedef bool luc_freetype_work(luc_freetype *freetype, void *user, luc_error *err);
bool luc_freetype_run(luc_context *ctx, const luc_file *file, luc_freetype_work *work, void *user,
                      luc_error *err);

/* Zeroed memory that lasts until the font is closed. */
void *luc_freetype_scratch(luc_freetype *self, size_t size_bytes);

/* Fails if FreeType did. */
bool luc_freetype_check(FT_Error result, luc_error *err);

/* freetype_characters.c: from characters to glyphs. */

/* Finds out how the open font numbers its glyphs. */
void luc_freetype_choose_encoding(luc_freetype *self);

/* Walks over the font's characters, in no fixed order; `code` starts at 0. Ends with 0. */
uint32_t luc_freetype_next_character(const luc_freetype *self, FT_ULong *code);

/* The glyph for a character, or 0. */
FT_UInt luc_freetype_glyph(const luc_freetype *self, uint32_t character);

/* Whether a character is of the everyday Latin, Greek and Cyrillic ones, or their punctuation. */
bool luc_is_european(uint32_t character);

/* freetype_kerning.c: adds the pairs among a sorted font's European characters. */
bool luc_freetype_read_kerning(luc_freetype *self, luc_font *font, luc_error *err);

#endif
