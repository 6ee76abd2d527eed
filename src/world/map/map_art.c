#include "world/map/map_art.h"

#include "base/rect.h"
#include "formats/image.h"
#include "vfs/file.h"

enum {
    MAX_PIXELS = 1 << 27,
    LEAST_SPRITE_PIXELS = 128, /* What any sprite takes the memory of. */
    /* Of pixels and of files' bytes. One large file could be named in many ways. */
    MAX_DECODED = 1 << 29
};

typedef struct luc_owned_sprite {
    struct luc_owned_sprite *next;
    luc_sprite *sprite;
} luc_owned_sprite;

bool luc_map_art_init(luc_map_art *art, luc_tiled_map *map, bool dither, luc_error *err)
{
    art->map = map;
    art->dither = dither;
    art->orders = luc_arena_alloc(&map->arena, map->picture_count, sizeof(luc_look_order *), err);
    return art->orders != NULL;
}

static void free_tables(luc_map_art *art)
{
    luc_table_free(art->map->arena.ctx, &art->orders_by_hash);
    luc_table_free(art->map->arena.ctx, &art->unwarped_sprites);
}

void luc_map_art_free(luc_map_art *art)
{
    for (const luc_owned_sprite *owned = art->sprites; owned; owned = owned->next)
        luc_sprite_destroy(owned->sprite);
    if (art->map)
        free_tables(art);
}

bool luc_map_art_admit(luc_map_art *art, luc_size size, luc_error *err)
{
    const int64_t count = luc_max64((int64_t)size.width * size.height, LEAST_SPRITE_PIXELS);
    if (count > MAX_PIXELS - art->pixel_count)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "the tiles, images and texts in use are over the limit of %d pixels",
                             MAX_PIXELS);
    art->pixel_count += count;
    return true;
}

const luc_sprite *luc_map_art_keep(luc_map_art *art, luc_sprite *sprite, luc_error *err)
{
    luc_owned_sprite *owned =
        sprite ? luc_arena_alloc(&art->map->arena, 1, sizeof *owned, err) : NULL;
    if (!owned) {
        luc_sprite_destroy(sprite);
        return NULL;
    }
    *owned = (luc_owned_sprite){art->sprites, sprite};
    art->sprites = owned;
    return sprite;
}

static luc_look_order *add_order(luc_map_art *art, luc_look_order wanted, luc_error *err)
{
    luc_look_order *order = luc_arena_alloc(&art->map->arena, 1, sizeof *order, err);
    if (order) {
        *order = wanted;
        order->next = art->orders[wanted.picture->index];
        art->orders[wanted.picture->index] = order;
    }
    return order;
}

const luc_look *luc_map_art_order_image(luc_map_art *art, const luc_tiled_layer *layer,
                                        luc_error *err)
{
    const luc_look_order *order =
        add_order(art, (luc_look_order){.picture = layer->picture, .layer = layer}, err);
    return order ? &order->look : NULL;
}

static const luc_look *order_tile(luc_map_art *art, const luc_tiled_tile *tile, luc_tile_pose pose,
                                  luc_error *err)
{
    if (!tile->picture) {
        art->failed_place = tile->place;
        luc_error_set(err, LUC_ERR_CORRUPT, "tileset \"%s\" has no picture for tile %d",
                      tile->info.tileset, (int)tile->info.id);
        return NULL;
    }

    const int64_t parts[] = {(int64_t)tile->index, pose.flips,    pose.box.x,        pose.box.y,
                             pose.anchor.x,        pose.anchor.y, pose.angle_degrees};
    uint64_t key = LUC_HASH_START;
    for (size_t index = 0; index < LUC_COUNT_OF(parts); index++)
        key = luc_hash_number(key, (uint64_t)parts[index]);

    luc_look_order *order = luc_table_get(&art->orders_by_hash, key);
    if (!order) {
        order = add_order(
            art, (luc_look_order){.picture = tile->picture, .tile = tile, .pose = pose}, err);
        if (!order || !luc_table_put(art->map->arena.ctx, &art->orders_by_hash, key, order, err))
            return NULL;
    }
    return &order->look;
}

bool luc_map_art_order_stamp(luc_map_art *art, luc_stamp *stamp, const luc_tiled_tile *tile,
                             luc_tile_pose pose, luc_error *err)
{
    if (tile->frame_count == 0) {
        stamp->look = order_tile(art, tile, pose, err);
        return stamp->look != NULL;
    }

    stamp->frames = tile->frames;
    stamp->frame_count = (uint32_t)tile->frame_count;
    stamp->frame_looks =
        luc_arena_alloc(&art->map->arena, tile->frame_count, sizeof(luc_look *), err);
    if (!stamp->frame_looks)
        return false;

    bool loops = true;
    for (size_t index = 0; index < tile->frame_count; index++) {
        /* As in Tiled, a frame of another size is stretched to that of the animated tile. */
        const luc_tiled_tile *frame = tile->frames[index].tile;
        luc_tile_pose stretched = pose;
        if (pose.box.x == 0 && frame->size.width != tile->size.width)
            stretched.box.x = (int64_t)tile->size.width * LUC_FIXED_ONE;
        if (pose.box.y == 0 && frame->size.height != tile->size.height)
            stretched.box.y = (int64_t)tile->size.height * LUC_FIXED_ONE;
        stamp->frame_looks[index] = order_tile(art, frame, stretched, err);
        if (!stamp->frame_looks[index])
            return false;
        stamp->period_ms += tile->frames[index].duration_ms;
        loops &= tile->frames[index].duration_ms > 0;
    }
    stamp->look = stamp->frame_looks[0];
    if (!loops)
        stamp->period_ms = 0;
    return true;
}

void luc_stamp_finish(luc_stamp *stamp)
{
    stamp->extent = stamp->look->extent;
    for (size_t index = 1; index < stamp->frame_count; index++)
        stamp->extent = luc_extent_union(stamp->extent, stamp->frame_looks[index]->extent);
}

const luc_look *luc_stamp_look_at(const luc_stamp *stamp, int64_t time_ms)
{
    time_ms = luc_max64(time_ms, 0);
    /* A long division takes a 32-bit CPU hundreds of instructions. */
    if (stamp->period_ms)
        time_ms = time_ms <= UINT32_MAX ? (uint32_t)time_ms % stamp->period_ms
                                        : time_ms % stamp->period_ms;
    size_t index = 0;
    while (stamp->frames[index].duration_ms > 0 && time_ms >= stamp->frames[index].duration_ms)
        time_ms -= stamp->frames[index++].duration_ms;
    return stamp->frame_looks[index];
}

static luc_artwork *decode(luc_context *ctx, const luc_tiled_picture *picture, int64_t *decoded,
                           luc_error *err)
{
    if (*decoded > MAX_DECODED) {
        luc_error_set(err, LUC_ERR_LIMIT,
                      "the pictures in use are over the limit of %d pixels and bytes", MAX_DECODED);
        return NULL;
    }
    luc_file file = picture->embedded;
    if (picture->path && !luc_file_open(ctx, picture->path, &file, err))
        return NULL;
    luc_artwork *image =
        luc_artwork_decode(ctx, &file, picture->path ? picture->path : "the embedded image", err);
    if (image)
        *decoded += (int64_t)file.size_bytes + (int64_t)image->width * image->height;
    if (picture->path)
        luc_file_close(ctx, &file);
    return image;
}

/* Tiles are numbered along the rows, so a sheet of another width shows other tiles. */
static void warn_if_resized(const luc_context *ctx, const luc_tiled_picture *picture, int32_t width)
{
    if (picture->stated_width && picture->stated_width != width)
        luc_log(
            ctx, LUC_LOG_WARNING,
            "%s: the tileset was made for a picture %d pixels wide, not %d, so its tiles may be "
            "out of place; open the map in Tiled, which offers to adjust them",
            picture->place, (int)picture->stated_width, (int)width);
}

static bool make_looks(luc_map_art *art, luc_look_order *orders, int64_t *decoded, luc_error *err)
{
    luc_context *ctx = art->map->arena.ctx;
    const luc_tiled_picture *picture = orders->picture;
    luc_artwork *image = decode(ctx, picture, decoded, err);
    if (!image) {
        art->failed_place = picture->place;
        luc_tiled_explain_missing(err);
        return false;
    }
    warn_if_resized(ctx, picture, image->width);

    luc_look_order *order = orders;
    while (order && luc_look_make(art, order, image, err))
        order = order->next;
    if (order)
        art->failed_place = order->tile ? order->tile->place : picture->place;
    luc_artwork_destroy(image);
    return order == NULL;
}

bool luc_map_art_make(luc_map_art *art, luc_error *err)
{
    bool is_made = true;
    int64_t decoded = 0;
    for (size_t index = 0; is_made && index < art->map->picture_count; index++)
        is_made = !art->orders[index] || make_looks(art, art->orders[index], &decoded, err);
    luc_map_art_drop_orders(art);
    return is_made;
}

void luc_map_art_drop_orders(luc_map_art *art)
{
    for (size_t index = 0; index < art->map->picture_count; index++)
        art->orders[index] = NULL;
    free_tables(art);
}
