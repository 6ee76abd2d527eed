/* For machines with little memory: a pool in place of a heap, frames that are drawn in bands, and
 * art and sound that stay in flash. It all works in every build. */
#ifndef LUCERO_FIRMWARE_H
#define LUCERO_FIRMWARE_H

#include <lucero/sheet.h>
#include <lucero/sound.h>

LUC_BEGIN_DECLS

/* An allocator for luc_context_desc that hands out the caller's memory, which may have any
 * alignment and must outlive the context. Freed blocks are used again. */
LUC_API luc_allocator luc_pool_allocator(void *memory, size_t size_bytes);
/* The least memory in which such an allocator could have done all that it has done. */
LUC_API size_t luc_pool_peak_bytes(luc_allocator allocator);

/* Makes a canvas that has the size in `desc`, but holds only `row_count` of its rows at a time, at
 * first the top ones. Draws give those rows the pixels that a whole canvas would get.
 * luc_canvas_bitmap and luc_canvas_edit give the rows that are held, and the clip stays inside
 * them. As the source of luc_draw_canvas, a band draws nothing. `desc` may be NULL. */
LUC_API luc_canvas *luc_canvas_create_band(luc_context *ctx, const luc_canvas_desc *desc,
                                           int32_t row_count, luc_error *err);
/* Makes a band hold the rows from `top` on, or as many as are left, and resets its clip, blend mode
 * and order. Its memory is not cleared. On any other canvas it only resets those. */
LUC_API void luc_canvas_move_band(luc_canvas *canvas, int32_t top);
/* The part of a canvas that it holds now; all of it, unless it is a band. */
LUC_API luc_rect luc_canvas_band(const luc_canvas *canvas);

/* The format that `lucero prebuild` writes. A library opens its own and every earlier one. */
#define LUC_PREBUILT_VERSION 1

/* A picture, or the frames and animations of a sheet, from `lucero prebuild`. */
typedef struct luc_prebuilt_sheet {
    uint32_t version;
    const char *name; /* For errors. */
    const uint8_t *bytes;
    size_t size_bytes;
    LUC_RESERVED(2);
} luc_prebuilt_sheet;

/* A sound from `lucero prebuild`, or one that you fill in. */
typedef struct luc_prebuilt_sound {
    uint32_t version;
    const char *name; /* For errors. */
    luc_pcm pcm;
    uint32_t loop_start_frame, loop_end_frame; /* Default: the whole sound. */
    LUC_RESERVED(2);
} luc_prebuilt_sound;

/* These three copy no pixel and no sample, so the data must outlive what they make. Destroy that as
 * any other sheet, sprite or sound. */

/* Makes a sheet of all the frames and animations. */
LUC_API luc_sheet *luc_sheet_open(luc_context *ctx, const luc_prebuilt_sheet *data, luc_error *err);
/* Makes a sprite of one frame, counted from 0. A plain picture has only that one. */
LUC_API luc_sprite *luc_sprite_open(luc_context *ctx, const luc_prebuilt_sheet *data,
                                    int32_t frame_index, luc_error *err);
/* Makes a sound. */
LUC_API luc_sound *luc_sound_open(luc_context *ctx, const luc_prebuilt_sound *data, luc_error *err);

LUC_END_DECLS

#endif
