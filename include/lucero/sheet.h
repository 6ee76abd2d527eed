/* Sprite sheets: numbered frames, and named animations that run through them. */
#ifndef LUCERO_SHEET_H
#define LUCERO_SHEET_H

#include <lucero/sprite.h>

LUC_BEGIN_DECLS

/* A sheet never changes. Its sprites and names last as long as it does. */
typedef struct luc_sheet luc_sheet;

typedef struct luc_sheet_desc {
    luc_size cell;       /* For a plain image, one frame's size. Default: the whole image. */
    int32_t margin;      /* For a plain image, the pixels left of and above the first cell. */
    int32_t spacing;     /* For a plain image, the pixels between cells. */
    int32_t duration_ms; /* For frames that the file gives none. Default: 100. */
    luc_point origin;    /* Of every frame's box. Default: its top left. */
    bool uses_pivots;    /* Where the file gives a frame a pivot, make that its origin. */
    luc_color key;       /* These three are as in luc_sprite_desc. */
    uint8_t alpha_cut;
    bool dither;
    LUC_RESERVED(6);
} luc_sheet_desc;

/* Reads an Aseprite JSON sheet and its image, or cuts a plain image into cells, row by row.
 * `desc` may be NULL. */
LUC_API luc_sheet *luc_sheet_load(luc_context *ctx, const char *path, const luc_sheet_desc *desc,
                                  luc_error *err);
/* Cuts an image in memory into cells, row by row. `desc` may be NULL. */
LUC_API luc_sheet *luc_sheet_create(luc_context *ctx, const luc_image *image,
                                    const luc_sheet_desc *desc, luc_error *err);
/* Frees a sheet and its sprites. */
LUC_API void luc_sheet_destroy(luc_sheet *sheet);

/* The number of frames; at least 1. */
LUC_API int32_t luc_sheet_frame_count(const luc_sheet *sheet);
/* A frame, counted from 0, or NULL if there is no such frame. */
LUC_API const luc_sprite *luc_sheet_frame(const luc_sheet *sheet, int32_t frame);
/* How long a frame is shown, or 0 if there is no such frame. */
LUC_API int32_t luc_sheet_frame_duration_ms(const luc_sheet *sheet, int32_t frame);
/* The number of the frame that the file gives this name, or -1. */
LUC_API int32_t luc_sheet_find_frame(const luc_sheet *sheet, const char *name);

typedef enum luc_animation_direction {
    LUC_ANIMATION_FORWARD,
    LUC_ANIMATION_REVERSE,
    LUC_ANIMATION_PING_PONG,        /* 0 1 2 1 0 1 ... */
    LUC_ANIMATION_PING_PONG_REVERSE /* 2 1 0 1 2 1 ... */
} luc_animation_direction;

/* A run of a sheet's frames: one of the file's tags, or one that you fill in. */
typedef struct luc_animation {
    const char *name;
    int32_t first_frame;
    int32_t frame_count; /* Default: all from the first on. */
    luc_animation_direction direction;
    int32_t repeat; /* Passes to play before holding; there and back are two. Default: no end. */
    LUC_RESERVED(2);
} luc_animation;

/* The number of tags in the file; may be 0. */
LUC_API int32_t luc_sheet_animation_count(const luc_sheet *sheet);
/* A tag, counted from 0, or NULL if there is no such tag. */
LUC_API const luc_animation *luc_sheet_animation(const luc_sheet *sheet, int32_t index);
/* The first tag of this name. The error lists the names that there are. */
LUC_API const luc_animation *luc_sheet_find_animation(const luc_sheet *sheet, const char *name,
                                                      luc_error *err);

/* The number of the frame to show at a time since an animation began. In these three, a NULL
 * animation loops over all the frames. */
LUC_API int32_t luc_sheet_frame_at(const luc_sheet *sheet, const luc_animation *animation,
                                   int64_t time_ms);
/* That frame's sprite; never NULL. */
LUC_API const luc_sprite *luc_sheet_sprite_at(const luc_sheet *sheet,
                                              const luc_animation *animation, int64_t time_ms);
/* The time until an animation ends or, if it has no end, until it starts again. */
LUC_API int64_t luc_sheet_duration_ms(const luc_sheet *sheet, const luc_animation *animation);

LUC_END_DECLS

#endif
