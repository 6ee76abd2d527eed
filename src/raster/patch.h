/* A piece of a picture, unpacked so that its texels can be found by position. */
#ifndef LUC_RASTER_PATCH_H
#define LUC_RASTER_PATCH_H

#include "raster/command.h"

enum {
    LUC_PATCH_TEXELS = __STDC_HOSTED__ ? 5120 : 1024, /* It lives on the stack. */
    LUC_PATCH_MAX_WIDTH = 128,
    /* Spare texels before each row and after the last, for a chunk or a vector to hang over. */
    LUC_PATCH_MARGIN = 16
};

typedef struct luc_patch {
    luc_rect area; /* In the picture's visible part. */
    luc_cover cover;
    int32_t stride; /* In texels. */
    luc_pixel colors[LUC_PATCH_TEXELS];
    uint8_t clearness[LUC_PATCH_TEXELS]; /* Set only if the cover is soft. */
} luc_patch;

/* The most rows that a patch of some width holds. */
static inline int32_t luc_patch_max_height(int32_t width)
{
    return (LUC_PATCH_TEXELS - LUC_PATCH_MARGIN) / (width + LUC_PATCH_MARGIN);
}

/* Its texels, from the top left. */
static inline luc_texels luc_patch_texels(const luc_patch *patch)
{
    return (luc_texels){patch->colors + LUC_PATCH_MARGIN, patch->clearness + LUC_PATCH_MARGIN};
}

/* Fills a patch with an area of a command's sprite or canvas. */
void luc_patch_unpack(luc_patch *patch, const luc_command *command, luc_rect area);

#endif
