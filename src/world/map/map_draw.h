/* A map's layers one at a time, for a caller that puts some of their pictures in its own order. */
#ifndef LUC_WORLD_MAP_DRAW_H
#define LUC_WORLD_MAP_DRAW_H

#include <lucero/draw.h>

#include "world/map/map.h"

/* A tile or an object that is about to be drawn. */
typedef struct luc_map_piece {
    const luc_stamp *stamp;
    luc_point anchor;               /* On the canvas. */
    luc_point cell;                 /* Of a tile. */
    const luc_tiled_object *object; /* NULL for a tile. */
    const luc_style *style;         /* NULL for a plain one. */
} luc_map_piece;

/* Hears of each piece in Tiled's order. One that it `takes` is not drawn. */
typedef struct luc_map_sieve {
    bool (*takes)(struct luc_map_sieve *sieve, const luc_map_piece *piece);
} luc_map_sieve;

/* Whether a layer and all its groups are visible. */
bool luc_map_shows_layer(const luc_map *map, int32_t layer);
/* Draws a layer, even a hidden one, at the canvas's order. `sieve` may be NULL. */
void luc_map_draw_layer(luc_canvas *canvas, const luc_map *map, const luc_map_view *view,
                        int32_t layer, luc_map_sieve *sieve);

static inline const luc_look *luc_stamp_look_now(const luc_stamp *stamp, int64_t time_ms)
{
    return stamp->frame_count ? luc_stamp_look_at(stamp, time_ms) : stamp->look;
}

/* `style` may be NULL. */
static inline void luc_look_draw(luc_canvas *canvas, const luc_look *look, luc_point anchor,
                                 const luc_style *style)
{
    luc_style warped;
    if (look->scale_x) {
        warped = style ? *style : (luc_style){.tint = LUC_WHITE};
        warped.scale_x = look->scale_x;
        warped.scale_y = look->scale_y;
        warped.angle_degrees = look->angle_degrees;
        style = &warped;
    }
    luc_draw_sprite(canvas, look->sprite, anchor.x + look->offset.x, anchor.y + look->offset.y,
                    style);
}

#endif
