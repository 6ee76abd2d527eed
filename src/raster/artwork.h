/* Pixels that sprites are cut from. A file with a palette keeps it, and so takes a quarter of the
 * memory that an image would, and has each of its colours converted only once. */
#ifndef LUC_RASTER_ARTWORK_H
#define LUC_RASTER_ARTWORK_H

#include <lucero/sprite.h>

enum {
    LUC_RGBA_BYTES = 4,
    LUC_PALETTE_COLORS = 256
};

typedef struct luc_palette {
    uint8_t rgba[LUC_PALETTE_COLORS][LUC_RGBA_BYTES];
    /* Its texels, for a sprite with no key, cut or dither. */
    luc_pixel colors[LUC_PALETTE_COLORS];
    uint8_t clearness[LUC_PALETTE_COLORS];
} luc_palette;

typedef struct luc_artwork {
    const uint8_t *pixels; /* An index each if there is a palette, and otherwise RGBA. */
    int32_t width, height;
    size_t stride_bytes;
    const luc_palette *palette;
} luc_artwork;

static inline luc_artwork luc_artwork_of_image(const luc_image *image)
{
    const size_t row_bytes = (size_t)image->width * LUC_RGBA_BYTES;
    return (luc_artwork){image->rgba, image->width, image->height,
                         image->stride_bytes ? image->stride_bytes : row_bytes, NULL};
}

/* Where a pixel is stored. */
static inline const uint8_t *luc_artwork_at(const luc_artwork *artwork, int32_t x, int32_t y)
{
    return artwork->pixels + (size_t)y * artwork->stride_bytes +
           (size_t)x * (artwork->palette ? 1 : LUC_RGBA_BYTES);
}

static inline const uint8_t *luc_artwork_rgba(const luc_artwork *artwork, int32_t x, int32_t y)
{
    const uint8_t *pixel = luc_artwork_at(artwork, x, y);
    return artwork->palette ? artwork->palette->rgba[*pixel] : pixel;
}

/* It borrows the pixels of the whole. */
static inline luc_artwork luc_artwork_part(const luc_artwork *whole, luc_rect area)
{
    return (luc_artwork){luc_artwork_at(whole, area.x, area.y), area.width, area.height,
                         whole->stride_bytes, whole->palette};
}

/* These two are in sprite.c. The first works out a palette's texels from its RGBA. */
void luc_palette_finish(luc_palette *palette);
/* As luc_sprite_create. */
luc_sprite *luc_sprite_cut(luc_context *ctx, const luc_artwork *artwork,
                           const luc_sprite_desc *desc, luc_error *err);

#endif
