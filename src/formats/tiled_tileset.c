/* Tilesets, their tiles and their pictures. */
#include <string.h>

#include "base/numbers.h"
#include "formats/tiled_reader.h"

enum {
    FLIP_SHIFT = 28,
    MAX_TILE_ID = (1 << FLIP_SHIFT) - 1,
    MAX_FRAMES = 4096,
    MAX_FRAME_MS = 1 << 20
};

static int32_t read_length(luc_tiled_reader *reader, const luc_node *node, const char *name)
{
    return luc_node_int(reader, node, name, 0, LUC_MAX_SIDE, 0);
}

static luc_file read_embedded_file(luc_tiled_reader *reader, const luc_node *data)
{
    const luc_file decoded = luc_tiled_decode_base64(reader, data);
    uint8_t *kept = luc_tiled_alloc(reader, decoded.size_bytes, 1);
    if (!kept || !decoded.bytes)
        return (luc_file){0};
    return (luc_file){memcpy(kept, decoded.bytes, decoded.size_bytes), decoded.size_bytes, NULL};
}

const luc_tiled_picture *luc_tiled_read_picture(luc_tiled_reader *reader, const luc_node *image)
{
    const char *source = image ? luc_node_get(image, "source") : NULL;
    const luc_node *data = image ? luc_node_child(image, "data") : NULL;
    luc_tiled_picture read = {.index = reader->map->picture_count};
    if (source && *source)
        read.path = luc_node_resolve(reader, image, source);
    else if (data)
        read.embedded = read_embedded_file(reader, data);
    else
        return NULL;
    read.key = luc_node_color(reader, image, "trans", 0);
    if (luc_node_is(image->parent, "tileset"))
        read.stated_width = read_length(reader, image, "width");

    const uint64_t seed = luc_hash_number(LUC_HASH_START, read.key);
    const uint64_t key = read.path ? luc_hash_bytes(seed, read.path, strlen(read.path))
                                   : luc_hash_number(seed, read.index);
    luc_tiled_picture *picture = luc_table_get(&reader->pictures, key);
    if (picture)
        return picture;
    picture = luc_tiled_alloc(reader, 1, sizeof *picture);
    if (!picture || !luc_tiled_put(reader, &reader->pictures, key, picture))
        return NULL;
    *picture = read;
    picture->place = luc_tiled_place(reader, image);
    reader->map->picture_count++;
    return picture;
}

luc_tiled_tile *luc_tiled_need_tile(luc_tiled_map *map, const luc_tiled_tileset *tileset,
                                    int32_t id, luc_error *err)
{
    const uint64_t key = luc_tiled_tile_key(tileset, id);
    luc_tiled_tile *tile = luc_table_get(&map->tiles, key);
    if (tile)
        return tile;
    tile = luc_arena_alloc(&map->arena, 1, sizeof *tile, err);
    if (!tile || !luc_table_put(map->arena.ctx, &map->tiles, key, tile, err))
        return NULL;
    *tile = (luc_tiled_tile){
        .info = {.tileset = tileset->name,
                 .id = id,
                 .class_name = "",
                 .tileset_properties = tileset->properties},
        .index = map->tiles.count,
        .tileset = tileset,
        .picture = tileset->sheet,
        .size = tileset->tile_size,
    };
    return tile;
}

static luc_tiled_tile *get_tile(luc_tiled_reader *reader, const luc_tiled_tileset *tileset,
                                int32_t id)
{
    if (reader->failed)
        return NULL;
    luc_error cause;
    luc_tiled_tile *tile = luc_tiled_need_tile(reader->map, tileset, id, &cause);
    if (!tile)
        luc_tiled_fail_for_room(reader, &cause);
    return tile;
}

/* Whether the tile has a picture is found out only if it is drawn. */
static luc_tiled_tile *use_tile(luc_tiled_reader *reader, const luc_node *user,
                                const luc_tiled_tileset *tileset, int32_t id)
{
    luc_tiled_tile *tile = get_tile(reader, tileset, id);
    if (tile && !tile->place)
        tile->place = luc_tiled_place(reader, user);
    return tile;
}

static void read_tile_image(luc_tiled_reader *reader, luc_tiled_tile *tile, const luc_node *node,
                            const luc_node *image)
{
    tile->picture = luc_tiled_read_picture(reader, image);
    tile->area.x = read_length(reader, node, "x");
    tile->area.y = read_length(reader, node, "y");
    tile->area.width = read_length(reader, node, "width");
    tile->area.height = read_length(reader, node, "height");
    tile->size.width = tile->area.width ? tile->area.width : read_length(reader, image, "width");
    tile->size.height =
        tile->area.height ? tile->area.height : read_length(reader, image, "height");
}

static void read_frames(luc_tiled_reader *reader, luc_tiled_tile *tile, const luc_node *node)
{
    const size_t count = luc_node_count(node, "frame");
    if (count >= MAX_FRAMES)
        luc_tiled_fail(reader, node, LUC_ERR_LIMIT, "the animation is over the limit of %d frames",
                       MAX_FRAMES - 1);
    luc_tiled_frame *frames = count ? luc_tiled_alloc(reader, count, sizeof *frames) : NULL;
    if (!frames)
        return;
    tile->frames = frames;
    tile->frame_count = count;
    for (const luc_node *frame = luc_node_child(node, "frame"); frame;
         frame = luc_node_next(frame)) {
        luc_node_require(reader, frame, "tileid");
        const int32_t id = luc_node_int(reader, frame, "tileid", 0, MAX_TILE_ID, 0);
        const int32_t duration_ms = luc_node_int(reader, frame, "duration", 0, INT32_MAX, 0);
        /* A longer frame is meant to stay, and the total must fit in 32 bits. */
        *frames++ = (luc_tiled_frame){use_tile(reader, frame, tile->tileset, id),
                                      duration_ms > MAX_FRAME_MS ? 0 : (uint32_t)duration_ms};
    }
}

static luc_tiled_tile *read_tile(luc_tiled_reader *reader, const luc_tiled_tileset *tileset,
                                 const luc_node *node)
{
    luc_node_require(reader, node, "id");
    luc_tiled_tile *tile =
        get_tile(reader, tileset, luc_node_int(reader, node, "id", 0, MAX_TILE_ID, 0));
    if (!tile)
        return NULL;
    tile->info.class_name = luc_node_class(reader, node, tile->info.class_name);
    if (luc_node_child(node, "property"))
        tile->info.properties = luc_tiled_read_properties(reader, node);

    const luc_node *image = luc_node_child(node, "image");
    if (image && !tileset->sheet)
        read_tile_image(reader, tile, node, image);
    const luc_node *shapes = luc_node_child(node, "objectgroup");
    if (shapes)
        tile->info.shapes = (const luc_map_object *)luc_tiled_read_objects(reader, shapes, NULL);
    read_frames(reader, tile, node);
    return tile;
}

static void read_tiles(luc_tiled_reader *reader, luc_tiled_tileset *tileset, const luc_node *owner)
{
    luc_tiled_tile **end = &tileset->stated_tiles;
    for (const luc_node *node = luc_node_child(owner, "tile"); node; node = luc_node_next(node)) {
        luc_tiled_tile *tile = read_tile(reader, tileset, node);
        /* A file may state a tile twice. */
        if (tile && !tile->next && end != &tile->next) {
            *end = tile;
            end = &tile->next;
        }
    }
}

static luc_tiled_alignment read_alignment(luc_tiled_reader *reader, const luc_node *node)
{
    const int32_t choice = luc_node_choice(reader, node, "objectalignment",
                                           "unspecified, topleft, top, topright, left, center, "
                                           "right, bottomleft, bottom, bottomright");
    const int32_t anchor = luc_max(choice - 1, 0);
    return (luc_tiled_alignment){choice > 0, (uint8_t)(anchor % 3), (uint8_t)(anchor / 3)};
}

static void read_sheet_layout(luc_tiled_reader *reader, luc_tiled_tileset *tileset,
                              const luc_node *node)
{
    luc_node_require(reader, node, "tilewidth");
    luc_node_require(reader, node, "tileheight");
    tileset->tile_size.width = luc_node_int(reader, node, "tilewidth", 1, LUC_MAX_SIDE, 1);
    tileset->tile_size.height = luc_node_int(reader, node, "tileheight", 1, LUC_MAX_SIDE, 1);
    tileset->margin = read_length(reader, node, "margin");
    tileset->spacing = read_length(reader, node, "spacing");
}

static void *read_tileset(luc_tiled_reader *reader, const luc_node *node)
{
    luc_tiled_tileset *tileset = luc_tiled_alloc(reader, 1, sizeof *tileset);
    if (!tileset)
        return NULL;
    luc_tiled_tileset *last = reader->last_tileset;
    tileset->index = last ? last->index + 1 : 0;
    *(last ? &last->next : &reader->map->tilesets) = reader->last_tileset = tileset;
    tileset->name = luc_node_text(reader, node, "name", "");
    tileset->properties = luc_tiled_read_properties(reader, node);
    tileset->alignment = read_alignment(reader, node);
    tileset->fits_grid = luc_node_choice(reader, node, "tilerendersize", "tile, grid");
    tileset->keeps_aspect =
        luc_node_choice(reader, node, "fillmode", "stretch, preserve-aspect-fit");
    tileset->sheet = luc_tiled_read_picture(reader, luc_node_child(node, "image"));
    if (tileset->sheet)
        read_sheet_layout(reader, tileset, node);

    const luc_node *offset = luc_node_child(node, "tileoffset");
    if (offset) {
        tileset->offset.x = luc_node_int(reader, offset, "x", -LUC_MAX_SIDE, LUC_MAX_SIDE, 0);
        tileset->offset.y = luc_node_int(reader, offset, "y", -LUC_MAX_SIDE, LUC_MAX_SIDE, 0);
    }
    read_tiles(reader, tileset, node);
    return tileset;
}

const luc_tileset_range *luc_tiled_read_tilesets(luc_tiled_reader *reader, const luc_node *owner)
{
    luc_tiled_tally(reader, owner, LUC_TALLY_TILESETS, luc_node_count(owner, "tileset"));

    const luc_tileset_range *ranges = NULL;
    for (const luc_node *node = luc_node_child(owner, "tileset"); node;
         node = luc_node_next(node)) {
        luc_node_require(reader, node, "firstgid");
        luc_tileset_range *range = luc_tiled_alloc_scratch(reader, 1, sizeof *range);
        if (!range)
            break;
        const char *source = luc_node_get(node, "source");
        range->first_number = (uint32_t)luc_node_int(reader, node, "firstgid", 1, MAX_TILE_ID, 1);
        range->tileset =
            source ? luc_tiled_read_file(reader, node, luc_node_resolve(reader, node, source),
                                         "tileset", read_tileset)
                   : read_tileset(reader, node);
        range->next = ranges;
        ranges = range;
    }
    return reader->failed ? NULL : ranges;
}

luc_map_cell luc_tiled_find_cell(luc_tiled_reader *reader, const luc_node *user,
                                 const luc_tileset_range *tilesets, uint32_t number)
{
    const uint32_t plain = number & MAX_TILE_ID;
    if (plain == 0)
        return (luc_map_cell){NULL, 0};

    const luc_tileset_range *owner = NULL;
    for (const luc_tileset_range *range = tilesets; range; range = range->next) {
        if (range->first_number <= plain && (!owner || range->first_number > owner->first_number))
            owner = range;
    }
    if (!owner) {
        luc_tiled_fail(reader, user, LUC_ERR_CORRUPT, "no tileset holds the tile number %u",
                       (unsigned)plain);
        return (luc_map_cell){NULL, 0};
    }

    uint32_t flips = number >> FLIP_SHIFT;
    if (reader->map->info.orientation != LUC_MAP_HEXAGONAL)
        flips &= ~(uint32_t)LUC_MAP_TURN_120;
    const luc_tiled_tile *tile =
        use_tile(reader, user, owner->tileset, (int32_t)(plain - owner->first_number));
    return (luc_map_cell){(const luc_map_tile *)tile, flips};
}
