/* A sheet's members, and the calls that build one. */
#ifndef LUC_RASTER_SHEET_H
#define LUC_RASTER_SHEET_H

#include <lucero/sheet.h>

#include "raster/artwork.h"

/* With these limits, no animation's length overflows 64 bits. */
#define LUC_SHEET_MAX_FRAMES 65536
#define LUC_SHEET_MAX_REPEAT 65535
#define LUC_SHEET_MAX_DURATION_MS (24 * 60 * 60 * 1000)

typedef struct luc_sheet_slot {
    luc_sprite *sprite;
    const char *name;         /* NULL in a grid. */
    int64_t start_ms, end_ms; /* When the frames are played in order, from the first. */
} luc_sheet_slot;

struct luc_sheet {
    luc_context *ctx;
    luc_sheet_slot *frames;
    int32_t frame_count;
    int32_t radius; /* The largest luc_sprite_radius of its frames. */
    luc_animation *tags;
    int32_t tag_count;
    char *names; /* Those of the frames and the tags, end to end. */
};

/* Makes an empty sheet with room for `frame_count` frames. Checks the descriptor. */
luc_sheet *luc_sheet_begin(luc_context *ctx, int32_t frame_count, const luc_sheet_desc *desc,
                           luc_error *err);

/* How `desc` wants a frame made, apart from where it lies. */
luc_sprite_desc luc_sheet_sprite_desc(const luc_sheet_desc *desc);

/* Takes a sprite as the next frame. A duration of 0 selects the default. */
void luc_sheet_adopt(luc_sheet *sheet, luc_sprite *sprite, int32_t duration_ms);

/* The same, making the sprite. */
bool luc_sheet_append(luc_sheet *sheet, const luc_artwork *image,
                      const luc_sprite_desc *sprite_desc, int32_t duration_ms, luc_error *err);

/* As luc_sheet_create, but `desc` is not NULL. */
luc_sheet *luc_sheet_cut(luc_context *ctx, const luc_artwork *image, const luc_sheet_desc *desc,
                         luc_error *err);

#endif
