/* Makes one look from a decoded picture. */
#include <string.h>

#include "base/context.h"
#include "base/rect.h"
#include "world/map/map_art.h"

enum {
    /* Past either of these, the rasteriser scales and turns at each draw, to spare memory. */
    MAX_WARPED_SIDE = 1024,
    MAX_WARPED_PIXELS = 4 << 20,
    /* A smaller image that repeats is tiled up to this size, to need fewer draws. */
    LEAST_REPEATED_SIDE = 128
};

static bool find_in_sheet(luc_rect *area, const luc_tiled_tile *tile, const luc_artwork *image,
                          luc_error *err)
{
    const luc_tiled_tileset *tileset = tile->tileset;
    const luc_size size = tileset->tile_size;
    const luc_size step = {size.width + tileset->spacing, size.height + tileset->spacing};
    const int32_t slack = tileset->spacing - tileset->margin;
    const int32_t columns = luc_max(image->width + slack, 0) / step.width;
    const int32_t count = columns * (luc_max(image->height + slack, 0) / step.height);
    if (columns == 0 || tile->info.id >= count) {
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "tileset \"%s\" has no tile %d: its picture of %dx%d holds %d tiles",
                      tileset->name, (int)tile->info.id, (int)image->width, (int)image->height,
                      (int)count);
        luc_error_suggest(err, "open the map in Tiled, which marks missing tiles in red");
        return false;
    }
    *area = (luc_rect){tileset->margin + tile->info.id % columns * step.width,
                       tileset->margin + tile->info.id / columns * step.height, size.width,
                       size.height};
    return true;
}

static bool find_in_collection(luc_rect *area, const luc_tiled_tile *tile, const luc_artwork *image,
                               luc_error *err)
{
    *area = tile->area;
    if (area->width == 0)
        area->width = image->width - area->x;
    if (area->height == 0)
        area->height = image->height - area->y;
    if (!luc_rect_is_empty(*area) &&
        luc_rect_contains((luc_rect){0, 0, image->width, image->height}, *area))
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT,
                  "tile %d of tileset \"%s\" lies outside its picture of %dx%d", (int)tile->info.id,
                  tile->info.tileset, (int)image->width, (int)image->height);
    return false;
}

static luc_fixed scale_for(int64_t box_side, int32_t source_side)
{
    return luc_clamp64((box_side + source_side / 2) / source_side, LUC_FIXED_ONE / 1024,
                       LUC_FIXED(LUC_MAX_SIDE));
}

static luc_flat_transform place(const luc_tiled_tileset *tileset, luc_tile_pose pose,
                                luc_size source, bool is_hexagonal)
{
    const int64_t width = pose.box.x > 0 ? pose.box.x : (int64_t)source.width * LUC_FIXED_ONE;
    const int64_t height = pose.box.y > 0 ? pose.box.y : (int64_t)source.height * LUC_FIXED_ONE;
    luc_flat_transform transform = {source, scale_for(width, source.width),
                                    scale_for(height, source.height), pose.flips,
                                    pose.angle_degrees};
    if (tileset->keeps_aspect)
        transform.scale_x = transform.scale_y = luc_min(transform.scale_x, transform.scale_y);

    luc_tiled_point center = {
        (1 - pose.anchor.x) * width / 2 + (int64_t)tileset->offset.x * transform.scale_x,
        (1 - pose.anchor.y) * height / 2 + (int64_t)tileset->offset.y * transform.scale_y,
    };
    if (is_hexagonal) {
        transform.angle_degrees += (pose.flips & LUC_MAP_FLIP_DIAGONAL ? LUC_FIXED(60) : 0) +
                                   (pose.flips & LUC_MAP_TURN_120 ? LUC_FIXED(120) : 0);
        transform.flips &= LUC_MAP_FLIP_X | LUC_MAP_FLIP_Y;
    } else if (pose.flips & LUC_MAP_FLIP_DIAGONAL) {
        /* The sides swap, and the bottom left corner stays where it was. */
        center.x += (height - width) / 2;
        center.y += (height - width) / 2;
    }
    transform.center = luc_tiled_turn(center, pose.angle_degrees);
    return transform;
}

static const luc_sprite *make_sprite(luc_map_art *art, const luc_look_order *order,
                                     const luc_artwork *image, luc_error *err)
{
    const luc_sprite_desc desc = {.key = order->picture->key, .dither = art->dither};
    if (!luc_map_art_admit(art, (luc_size){image->width, image->height}, err))
        return NULL;
    return luc_map_art_keep(art, luc_sprite_cut(art->map->arena.ctx, image, &desc, err), err);
}

static const luc_sprite *paint_sprite(luc_map_art *art, const luc_look_order *order,
                                      const luc_artwork *source,
                                      const luc_flat_transform *transform, luc_error *err)
{
    luc_context *ctx = art->map->arena.ctx;
    const luc_rect bounds = luc_flat_transform_bounds(transform);
    uint8_t *rgba = luc_alloc_zeroed(ctx, (size_t)bounds.width * (size_t)bounds.height, 4, err);
    if (!rgba)
        return NULL;
    luc_flat_transform_paint(transform, rgba, source);
    const luc_artwork painted =
        luc_artwork_of_image(&(luc_image){rgba, bounds.width, bounds.height, 0});
    const luc_sprite *sprite = make_sprite(art, order, &painted, err);
    luc_free(ctx, rgba);
    return sprite;
}

/* The tile with its flips alone, which all its looks share. */
static const luc_sprite *unwarped_sprite(luc_map_art *art, luc_look_order *order,
                                         const luc_artwork *source, uint32_t flips, luc_error *err)
{
    const uint64_t key = (uint64_t)order->tile->index << 4 | flips;
    const luc_look_order *first = luc_table_get(&art->unwarped_sprites, key);
    if (first)
        return first->look.sprite;
    if (!luc_table_put(art->map->arena.ctx, &art->unwarped_sprites, key, order, err))
        return NULL;

    const luc_flat_transform flipped = {
        {source->width, source->height}, LUC_FIXED_ONE, LUC_FIXED_ONE, flips};
    return flips ? paint_sprite(art, order, source, &flipped, err)
                 : make_sprite(art, order, source, err);
}

static void put_at(luc_look *look, luc_point offset)
{
    look->offset = offset;
    look->extent = luc_rect_move(luc_sprite_visible_area(look->sprite), offset);
}

void luc_look_warp(luc_look *look, const luc_flat_transform *transform)
{
    const bool swapped = transform->flips & LUC_MAP_FLIP_DIAGONAL;
    const luc_rect bounds = luc_flat_transform_bounds(transform);
    const int32_t slack = 2; /* The rasteriser starts from a rounded corner. */
    look->offset = luc_flat_transform_corner(transform);
    look->extent = (luc_rect){bounds.x - slack, bounds.y - slack, bounds.width + 2 * slack,
                              bounds.height + 2 * slack};
    look->scale_x = swapped ? transform->scale_y : transform->scale_x;
    look->scale_y = swapped ? transform->scale_x : transform->scale_y;
    look->angle_degrees = transform->angle_degrees;
}

static bool make_tile_look(luc_map_art *art, luc_look_order *order, const luc_artwork *image,
                           luc_error *err)
{
    const luc_tiled_tile *tile = order->tile;
    luc_rect area = {0};
    if (!(tile->tileset->sheet ? find_in_sheet : find_in_collection)(&area, tile, image, err))
        return false;

    const luc_artwork source = luc_artwork_part(image, area);
    const luc_flat_transform transform =
        place(tile->tileset, order->pose, (luc_size){area.width, area.height},
              art->map->info.orientation == LUC_MAP_HEXAGONAL);
    const luc_rect bounds = luc_flat_transform_bounds(&transform);
    const int64_t pixel_count = (int64_t)bounds.width * bounds.height;
    const bool is_warped = transform.scale_x != LUC_FIXED_ONE ||
                           transform.scale_y != LUC_FIXED_ONE || transform.angle_degrees != 0;
    const bool warps_now = is_warped && luc_max(bounds.width, bounds.height) <= MAX_WARPED_SIDE &&
                           art->warped_pixel_count + pixel_count <= MAX_WARPED_PIXELS;

    art->warped_pixel_count += warps_now ? pixel_count : 0;
    order->look.sprite = warps_now ? paint_sprite(art, order, &source, &transform, err)
                                   : unwarped_sprite(art, order, &source, transform.flips, err);
    if (!order->look.sprite)
        return false;
    if (is_warped && !warps_now)
        luc_look_warp(&order->look, &transform);
    else
        put_at(&order->look, (luc_point){bounds.x, bounds.y});
    return true;
}

static int32_t repeated_side(int32_t side, bool repeats)
{
    return repeats ? (int32_t)luc_ceil_div(LEAST_REPEATED_SIDE, side) * side : side;
}

static void repeat_image(uint8_t *rgba, luc_size size, const luc_artwork *image)
{
    for (int32_t y = 0; y < size.height; y++) {
        const int32_t source_y = y % image->height;
        for (int32_t left = 0; left < size.width; left += image->width) {
            for (int32_t x = 0; x < image->width; x++, rgba += LUC_RGBA_BYTES)
                memcpy(rgba, luc_artwork_rgba(image, x, source_y), LUC_RGBA_BYTES);
        }
    }
}

static bool make_image_look(luc_map_art *art, luc_look_order *order, const luc_artwork *image,
                            luc_error *err)
{
    luc_context *ctx = art->map->arena.ctx;
    luc_image tiled = {NULL, repeated_side(image->width, order->layer->repeats_x),
                       repeated_side(image->height, order->layer->repeats_y), 0};
    uint8_t *rgba = NULL;
    if (tiled.width > image->width || tiled.height > image->height) {
        tiled.rgba = rgba = luc_alloc(ctx, (size_t)tiled.width * (size_t)tiled.height, 4, err);
        if (!rgba)
            return false;
        repeat_image(rgba, (luc_size){tiled.width, tiled.height}, image);
    }
    const luc_artwork shown = rgba ? luc_artwork_of_image(&tiled) : *image;
    order->look.sprite = make_sprite(art, order, &shown, err);
    luc_free(ctx, rgba);
    if (order->look.sprite)
        put_at(&order->look, (luc_point){0, 0});
    return order->look.sprite != NULL;
}

bool luc_look_make(luc_map_art *art, luc_look_order *order, const luc_artwork *image,
                   luc_error *err)
{
    return order->tile ? make_tile_look(art, order, image, err)
                       : make_image_look(art, order, image, err);
}
