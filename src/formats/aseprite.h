/* Sprite sheets in the JSON layout that Aseprite shares with TexturePacker and others. */
#ifndef LUC_FORMATS_ASEPRITE_H
#define LUC_FORMATS_ASEPRITE_H

#include <stdio.h>

#include "raster/sheet.h"

typedef struct luc_aseprite_frame {
    const char *name; /* Empty if it has none. */
    luc_rect area;    /* In the image, and not checked against it. It may be empty. */
    bool rotated;     /* The area holds the frame turned a quarter clockwise. */
    luc_size box;
    luc_point area_in_box; /* Once upright. It may hang over the box's edge. */
    int32_t duration_ms;   /* 0 if it has none. */
    bool has_pivot;
    luc_point pivot; /* In the box. */
} luc_aseprite_frame;

typedef struct luc_aseprite {
    const char *image_name; /* NULL if the file gives none. */
    luc_size image_size;    /* Zero if the file gives none. */
    luc_aseprite_frame *frames;
    int32_t frame_count;
    luc_animation *tags;
    int32_t tag_count;
    struct json_t *tree; /* It owns the strings. */
} luc_aseprite;

/* Whether a file is a JSON object with a "frames" member. */
bool luc_aseprite_recognize(const luc_file *file);

/* The error starts with `name`. Release the sheet afterwards, whatever the result. */
bool luc_aseprite_parse(luc_context *ctx, luc_aseprite *sheet, const luc_file *file,
                        const char *name, luc_error *err);

void luc_aseprite_release(luc_context *ctx, luc_aseprite *sheet);

/* Writes a sheet whose frames are upright and share one pivot, and whose tags play forwards. The
 * stream tells of any failure. */
void luc_aseprite_write(FILE *output, const luc_aseprite *sheet);

#endif
