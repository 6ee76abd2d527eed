/* Baking: rendering a figure's clips, from several directions, into the frames of a sprite sheet.
 * The tags are named as entities expect, such as "walk-ne", and each frame's origin is the feet. */
#ifndef LUCERO_BAKE_H
#define LUCERO_BAKE_H

#include <lucero/model.h>
#include <lucero/sheet.h>

LUC_BEGIN_DECLS

typedef enum luc_bake_view {
    LUC_BAKE_ISOMETRIC, /* From 30 degrees above the ground. */
    LUC_BAKE_SIDE,      /* Level with it, where no shadow shows. */
    LUC_BAKE_TOP        /* From 60 degrees above it. */
} luc_bake_view;

typedef struct luc_bake_clip {
    int32_t clip;     /* Or -1, for one frame at rest. */
    const char *name; /* What its tags start with. Default: the clip's, or "idle". */
    bool once;        /* It is no loop: its last frame is its last pose, and is held. */
    LUC_RESERVED(4);
} luc_bake_clip;

typedef struct luc_bake_progress {
    int32_t done, total; /* Frames. None is done while the poses are being measured. */
    const char *name;    /* Of the clip in hand. */
    LUC_RESERVED(4);
} luc_bake_progress;

typedef struct luc_bake_desc {
    const luc_bake_clip *clips; /* Default: all of them, or with none the model at rest. */
    size_t clip_count;
    int32_t rate_hz;         /* Frames in a second, up to 120. Default: 12. */
    int32_t direction_count; /* Up to 360. Default: 8, or from the side 2. */

    luc_bake_view view;
    bool has_pitch; /* Look from `pitch_degrees` above the ground, in place of the view's own. */
    luc_fixed pitch_degrees;
    luc_fixed turn_degrees; /* About y, to make a model that faces another way face along z. */
    bool keeps_origin;      /* The feet are the model's origin, even if it does not stand there. */

    /* Set only one of these two. Default: at rest, the model's longer side is 48 pixels. */
    int32_t height; /* In pixels, at rest, from the direction in which it looks tallest. */
    luc_fixed pixels_per_unit;
    int32_t samples; /* Along each side of a pixel, up to 8. With 1, edges are hard. Default: 4. */

    /* Over the ground: x is to the viewer's right, y is up, and z is towards the viewer. */
    luc_vector towards_sun; /* Default: high on the left. */
    luc_color sun, ambient; /* Default: greys. LUC_BLACK is none. */
    uint8_t shadow_alpha;   /* Default: 96. */
    bool lacks_shadow;

    /* Called as the work goes on, and at its end. Returning false cancels, with LUC_ERR_GAME. */
    bool (*progress)(void *user, const luc_bake_progress *progress);
    void *user;
    LUC_RESERVED(8);
} luc_bake_desc;

/* Bakes a figure, with what it holds, and leaves it at rest. In these two, `desc` may be NULL. */
LUC_API luc_sheet *luc_sheet_bake(luc_context *ctx, luc_figure *figure, const luc_bake_desc *desc,
                                  luc_error *err);
/* Bakes it to the disk, as a PNG and an Aseprite JSON file, for a `path` of "hero", "hero.png" or
 * "hero.json". Any old files are replaced only once both new ones are whole. */
LUC_API bool luc_sheet_bake_files(luc_context *ctx, luc_figure *figure, const luc_bake_desc *desc,
                                  const char *path, luc_error *err);

LUC_END_DECLS

#endif
