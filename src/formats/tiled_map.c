/* The map and its layers. */
#include "base/numbers.h"
#include "formats/tiled_reader.h"

enum {
    MAX_LAYERS = 16384,
    MAX_PARALLAX = 1024
};

#define DEFAULT_OUTLINE_COLOR LUC_RGB(160, 160, 164)

static uint32_t multiply_channels(uint32_t a, uint32_t b)
{
    return ((a & 255) * (b & 255) + 127) / 255;
}

static luc_fixed read_parallax(luc_tiled_reader *reader, const luc_node *node, const char *name,
                               luc_fixed of_group)
{
    const int64_t own = luc_node_fixed(reader, node, name, MAX_PARALLAX, LUC_FIXED_ONE);
    return luc_clamp64(own * of_group / LUC_FIXED_ONE, LUC_FIXED(-MAX_PARALLAX),
                       LUC_FIXED(MAX_PARALLAX));
}

/* Before Tiled 0.15, an image layer had an x and a y in place of an offset. */
static int64_t read_offset(luc_tiled_reader *reader, const luc_node *node, const char *name,
                           const char *old_name, int64_t of_group)
{
    const int64_t limit = (int64_t)LUC_TILED_MAX_PIXEL * LUC_FIXED_ONE;
    const bool is_old = luc_node_is(node, "imagelayer") && !luc_node_get(node, name);
    const int64_t own =
        luc_node_fixed(reader, node, is_old ? old_name : name, LUC_TILED_MAX_PIXEL, 0);
    return luc_min64(luc_max64(of_group + own, -limit), limit);
}

static void read_appearance(luc_tiled_reader *reader, luc_tiled_layer *layer, const luc_node *node,
                            const luc_tiled_layer *group)
{
    luc_map_layer *info = &layer->info;
    info->visible = luc_node_flag(reader, node, "visible", true);
    layer->offset.x = read_offset(reader, node, "offsetx", "x", group->offset.x);
    layer->offset.y = read_offset(reader, node, "offsety", "y", group->offset.y);
    info->offset = luc_tiled_round_point(layer->offset);
    info->parallax_x = read_parallax(reader, node, "parallaxx", group->info.parallax_x);
    info->parallax_y = read_parallax(reader, node, "parallaxy", group->info.parallax_y);

    /* A tint's alpha acts as a second opacity. Tiled ignores a tint that has no "#". */
    const char *stated = luc_node_get(node, "tintcolor");
    const luc_color tint =
        stated && *stated == '#' ? luc_node_color(reader, node, "tintcolor", LUC_WHITE) : LUC_WHITE;
    const luc_color outer = group->info.tint;
    const uint32_t opacity = multiply_channels(luc_node_opacity(reader, node, 255), tint >> 24);
    info->opacity = (uint8_t)multiply_channels(opacity, group->info.opacity);
    info->tint = LUC_RGB(multiply_channels(tint >> 16, outer >> 16),
                         multiply_channels(tint >> 8, outer >> 8), multiply_channels(tint, outer));

    /* In the order of luc_blend. */
    const int32_t mode = luc_node_choice(reader, node, "mode", "normal, add, multiply");
    layer->blend = mode ? (luc_blend)mode : group->blend;
}

static void read_object_layer(luc_tiled_reader *reader, luc_tiled_layer *layer,
                              const luc_node *node)
{
    layer->sorts_objects = luc_node_choice(reader, node, "draworder", "topdown, index") == 0;
    layer->outline_color = luc_node_color(reader, node, "color", DEFAULT_OUTLINE_COLOR);
    layer->objects = luc_tiled_read_objects(reader, node, reader->tilesets);
    layer->info.objects = (const luc_map_object *)layer->objects;
}

static void read_image_layer(luc_tiled_reader *reader, luc_tiled_layer *layer, const luc_node *node)
{
    layer->picture = luc_tiled_read_picture(reader, luc_node_child(node, "image"));
    layer->repeats_x = luc_node_flag(reader, node, "repeatx", false);
    layer->repeats_y = luc_node_flag(reader, node, "repeaty", false);
}

static void read_layers(luc_tiled_reader *reader, luc_tiled_layer *group, const luc_node *owner);

static const struct {
    const char *tag;
    void (*read)(luc_tiled_reader *reader, luc_tiled_layer *layer, const luc_node *node);
} layer_types[] = {
    [LUC_MAP_LAYER_TILES] = {"layer", luc_tiled_read_cells},
    [LUC_MAP_LAYER_OBJECTS] = {"objectgroup", read_object_layer},
    [LUC_MAP_LAYER_IMAGE] = {"imagelayer", read_image_layer},
    [LUC_MAP_LAYER_GROUP] = {"group", read_layers},
};

static size_t count_layers(const luc_node *owner)
{
    size_t count = 0;
    for (size_t type = 0; type < LUC_COUNT_OF(layer_types); type++)
        count += luc_node_count(owner, layer_types[type].tag);
    for (const luc_node *group = luc_node_child(owner, "group"); group;
         group = luc_node_next(group))
        count += count_layers(group);
    return count;
}

static void read_layer(luc_tiled_reader *reader, const luc_node *node, luc_map_layer_type type,
                       const luc_tiled_layer *group)
{
    luc_tiled_layer *layer = &reader->map->layers[reader->map->info.layer_count];
    layer->index = reader->map->info.layer_count++;
    layer->info.type = type;
    layer->info.group = group->index;
    layer->info.name = luc_node_text(reader, node, "name", "");
    layer->info.class_name = luc_node_text(reader, node, "class", "");
    layer->info.properties = luc_tiled_read_properties(reader, node);
    for (int32_t each = layer->index; each >= 0; each = reader->map->layers[each].info.group)
        luc_tiled_tally_properties(reader, node, reader->map->layers[each].info.properties);
    read_appearance(reader, layer, node, group);
    layer_types[type].read(reader, layer, node);
}

static void read_layers(luc_tiled_reader *reader, luc_tiled_layer *group, const luc_node *owner)
{
    for (const luc_node *node = owner->children; node; node = node->next) {
        for (size_t type = 0; type < LUC_COUNT_OF(layer_types) && !reader->failed; type++) {
            if (luc_node_is(node, layer_types[type].tag))
                read_layer(reader, node, (luc_map_layer_type)type, group);
        }
    }
}

static void read_grid(luc_tiled_reader *reader, luc_tiled_map *map, const luc_node *root)
{
    static const char *const required[] = {"width", "height", "tilewidth", "tileheight"};
    for (size_t index = 0; index < LUC_COUNT_OF(required); index++)
        luc_node_require(reader, root, required[index]);

    luc_map_info *info = &map->info;
    info->orientation = (luc_map_orientation)luc_node_choice(
        reader, root, "orientation", "orthogonal, isometric, staggered, hexagonal");
    const int32_t least = info->orientation == LUC_MAP_ORTHOGONAL ? 1 : 2;
    const int32_t most = LUC_TILED_MAX_CELL_SIDE;
    info->cell_size.width = luc_node_int(reader, root, "tilewidth", least, most, least);
    info->cell_size.height = luc_node_int(reader, root, "tileheight", least, most, least);

    reader->is_infinite = luc_node_flag(reader, root, "infinite", false);
    map->stated_size.width = luc_node_int(reader, root, "width", 0, LUC_TILED_MAX_CELL, 0);
    map->stated_size.height = luc_node_int(reader, root, "height", 0, LUC_TILED_MAX_CELL, 0);
    if (!reader->is_infinite)
        info->cells = (luc_rect){0, 0, map->stated_size.width, map->stated_size.height};

    const int32_t order =
        luc_node_choice(reader, root, "renderorder", "right-down, right-up, left-down, left-up");
    if (info->orientation == LUC_MAP_ORTHOGONAL) {
        map->draws_upwards = order % 2;
        map->draws_leftwards = order / 2;
    }
    map->staggers_x = luc_node_choice(reader, root, "staggeraxis", "y, x");
    map->staggers_even = luc_node_choice(reader, root, "staggerindex", "odd, even");
    if (info->orientation == LUC_MAP_HEXAGONAL)
        map->hex_side = luc_node_int(reader, root, "hexsidelength", 0, most, 0);
}

static void *read_map(luc_tiled_reader *reader, const luc_node *root)
{
    luc_tiled_map *map = reader->map;
    read_grid(reader, map, root);
    map->parallax_origin.x =
        luc_tiled_round(luc_node_fixed(reader, root, "parallaxoriginx", LUC_TILED_MAX_PIXEL, 0));
    map->parallax_origin.y =
        luc_tiled_round(luc_node_fixed(reader, root, "parallaxoriginy", LUC_TILED_MAX_PIXEL, 0));
    map->info.background = luc_node_color(reader, root, "backgroundcolor", 0);
    map->info.class_name = luc_node_text(reader, root, "class", "");
    map->info.properties = luc_tiled_read_properties(reader, root);
    reader->tilesets = luc_tiled_read_tilesets(reader, root);

    const size_t layer_count = count_layers(root);
    if (layer_count > MAX_LAYERS)
        luc_tiled_fail(reader, root, LUC_ERR_LIMIT, "the map is over the limit of %d layers",
                       MAX_LAYERS);
    map->layers = luc_tiled_alloc(reader, layer_count, sizeof *map->layers);

    luc_tiled_layer outermost = {
        .info = {.parallax_x = LUC_FIXED_ONE,
                 .parallax_y = LUC_FIXED_ONE,
                 .opacity = 255,
                 .tint = LUC_WHITE},
        .index = -1,
    };
    read_layers(reader, &outermost, root);
    return map;
}

bool luc_tiled_read(luc_context *ctx, luc_tiled_map *map, const char *path, luc_error *err)
{
    map->arena.ctx = ctx;
    luc_tiled_reader reader = {
        .ctx = ctx,
        .map = map,
        .scratch.ctx = ctx,
        .c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0),
    };
    if (!reader.c_locale)
        return luc_error_set(err, LUC_ERR_MEMORY, "%s: out of memory", path);

    luc_tiled_read_file(&reader, NULL, path, "map", read_map);

    freelocale(reader.c_locale);
    luc_arena_free(&reader.scratch);
    luc_free(ctx, reader.buffer.bytes);
    luc_table_free(ctx, &reader.documents);
    luc_table_free(ctx, &reader.pictures);
    luc_table_free(ctx, &reader.tile_uses);
    if (reader.failed && err)
        *err = reader.error;
    return !reader.failed;
}

void luc_tiled_free(luc_tiled_map *map)
{
    luc_free(map->arena.ctx, map->palette);
    luc_table_free(map->arena.ctx, &map->tiles);
    luc_table_free(map->arena.ctx, &map->blocks);
    luc_arena_free(&map->arena);
}
