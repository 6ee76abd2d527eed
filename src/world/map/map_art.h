/* A map's sprites. The tiles in use are ordered first and made together, so that each picture is
 * decoded once and only one is in memory at a time. Flips, and all but large scalings and turns,
 * are done here, which leaves plain blits for the frames. */
#ifndef LUC_WORLD_MAP_ART_H
#define LUC_WORLD_MAP_ART_H

#include <lucero/sprite.h>

#include "base/rect.h"
#include "world/map/transform.h"

/* A picture, ready to draw relative to an anchor. */
typedef struct luc_look {
    const luc_sprite *sprite;
    luc_point offset;
    luc_rect extent; /* Round its visible pixels. */
    /* What is left for the rasteriser to do; 0 for nothing. */
    luc_fixed scale_x, scale_y, angle_degrees;
} luc_look;

/* How a tile is placed about an anchor. */
typedef struct luc_tile_pose {
    uint32_t flips;
    luc_tiled_point box; /* Its size; a side of 0 is the picture's own. */
    luc_tiled_alignment anchor;
    luc_fixed angle_degrees;
} luc_tile_pose;

/* A posed tile with its animation. */
typedef struct luc_stamp {
    const luc_look *look;            /* The first frame. */
    luc_rect extent;                 /* Round all frames; see luc_stamp_finish. */
    uint32_t frame_count, period_ms; /* With no period, a frame of no duration ends it. */
    const luc_tiled_frame *frames;
    const luc_look **frame_looks;
} luc_stamp;

/* For a tile or for an image layer. */
typedef struct luc_look_order {
    luc_look look;
    struct luc_look_order *next;
    const luc_tiled_picture *picture;
    const luc_tiled_tile *tile;
    luc_tile_pose pose;
    const luc_tiled_layer *layer;
} luc_look_order;

typedef struct luc_map_art {
    luc_tiled_map *map; /* Its arena holds all but the sprites and the tables. */
    bool dither;
    struct luc_owned_sprite *sprites;
    luc_look_order **orders; /* A list for each picture. */
    luc_table orders_by_hash, unwarped_sprites;
    int64_t pixel_count, warped_pixel_count;
    const char *failed_place; /* What an error should start with, if more than the map's name. */
} luc_map_art;

/* The art must be zeroed, and must be freed even after a failure. */
bool luc_map_art_init(luc_map_art *art, luc_tiled_map *map, bool dither, luc_error *err);
void luc_map_art_free(luc_map_art *art);

/* What these two give is filled in by luc_map_art_make. */
bool luc_map_art_order_stamp(luc_map_art *art, luc_stamp *stamp, const luc_tiled_tile *tile,
                             luc_tile_pose pose, luc_error *err);
const luc_look *luc_map_art_order_image(luc_map_art *art, const luc_tiled_layer *layer,
                                        luc_error *err);
bool luc_map_art_make(luc_map_art *art, luc_error *err);
/* Forgets what has been ordered and not made. */
void luc_map_art_drop_orders(luc_map_art *art);

/* Counts a sprite that is about to be made, and fails if the map's would then be too large. */
bool luc_map_art_admit(luc_map_art *art, luc_size size, luc_error *err);
/* Takes over a sprite, even if it fails. Returns it; NULL if it fails or was given NULL. */
const luc_sprite *luc_map_art_keep(luc_map_art *art, luc_sprite *sprite, luc_error *err);
/* Gives a text object's stamp its look. */
bool luc_map_art_make_text(luc_map_art *art, luc_stamp *stamp, const luc_tiled_object *object,
                           luc_error *err);

/* Fills in an order's look from its picture. */
bool luc_look_make(luc_map_art *art, luc_look_order *order, const luc_artwork *image,
                   luc_error *err);
/* Has the rasteriser scale and turn a look's sprite, which is already flipped. */
void luc_look_warp(luc_look *look, const luc_flat_transform *transform);

static inline luc_rect luc_rect_move(luc_rect rect, luc_point by)
{
    return (luc_rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/* The union of two rectangles that may be empty. */
static inline luc_rect luc_extent_union(luc_rect a, luc_rect b)
{
    if (luc_rect_is_empty(a))
        return b;
    return luc_rect_is_empty(b) ? a : luc_rect_union(a, b);
}

/* Works out the extent, once the looks are made. */
void luc_stamp_finish(luc_stamp *stamp);
/* The frame of an animated stamp. */
const luc_look *luc_stamp_look_at(const luc_stamp *stamp, int64_t time_ms);

#endif
