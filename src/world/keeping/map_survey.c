/* Fingerprints of a map's file. They are stored, so what goes into them must not change. */
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "world/keeping/map_keeping.h"
#include "world/object_traits.h"

static uint64_t add_text(uint64_t hash, const char *text)
{
    return text ? luc_hash_bytes(hash, text, strlen(text)) : hash;
}

static uint64_t add_point(uint64_t hash, int32_t x, int32_t y)
{
    return luc_hash_number(hash, (uint64_t)(uint32_t)y << 32 | (uint32_t)x);
}

/* A file's path depends on where the map was loaded from, so only its last part counts. */
static uint64_t add_properties(uint64_t hash, const luc_property *list)
{
    for (; list; list = list->next) {
        const char *slash = list->type == LUC_PROPERTY_FILE ? strrchr(list->text, '/') : NULL;
        uint64_t bits;
        memcpy(&bits, &list->number, sizeof bits);
        hash = add_text(add_text(hash, list->name), slash ? slash + 1 : list->text);
        hash = add_properties(luc_hash_number(luc_hash_number(hash, bits), list->color),
                              list->members);
    }
    return hash;
}

static uint64_t add_outline(uint64_t hash, const luc_map_object *object)
{
    hash = add_point(hash, object->pixel.x, object->pixel.y);
    hash = add_point(hash, object->position.x, object->position.y);
    hash = add_point(hash, object->size.width, object->size.height);
    hash = add_point(hash, (int32_t)object->shape, object->angle_degrees);
    for (size_t index = 0; index < object->point_count; index++)
        hash = add_point(hash, object->points[index].x, object->points[index].y);
    return hash;
}

static uint64_t add_tile(uint64_t hash, luc_map_cell cell)
{
    if (!cell.tile)
        return hash;
    hash = add_point(add_text(hash, cell.tile->tileset), cell.tile->id, (int32_t)cell.flips);
    for (const luc_map_object *shape = cell.tile->shapes; shape; shape = shape->next)
        hash = add_properties(add_outline(hash, shape), shape->properties);
    return add_properties(add_properties(hash, cell.tile->properties),
                          cell.tile->tileset_properties);
}

static uint32_t fingerprint_of(const luc_map *map, const luc_map_object *object, bool is_shown)
{
    uint64_t hash = luc_hash_number(LUC_HASH_START, is_shown);
    hash = add_text(add_text(add_text(hash, object->name), object->class_name), object->text);
    hash = add_properties(add_tile(add_outline(hash, object), object->cell), object->properties);
    luc_object_traits traits;
    const luc_map_object *route = luc_object_traits_read(&traits, object, NULL) && traits.route
                                      ? luc_object_find_route(map, traits.route, NULL)
                                      : NULL;
    return (uint32_t)luc_hash_scramble(route ? add_outline(hash, route) : hash);
}

static bool has_own_id(const luc_map *map, const luc_map_object *object)
{
    return object->id > 0 && luc_map_get_object(map, object->id) == object;
}

int32_t luc_map_object_key(const luc_map *map, const luc_map_object *object)
{
    if (has_own_id(map, object))
        return object->id;
    int32_t key = -1;
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        const luc_map_object *each = map->tiled.layers[layer].info.objects;
        for (; each; each = each->next, key--) {
            if (each == object)
                return key;
        }
    }
    return 0;
}

static int compare_keys(const void *one, const void *other)
{
    const int32_t a = (*(const luc_object_note *const *)one)->key;
    const int32_t b = (*(const luc_object_note *const *)other)->key;
    return (a > b) - (a < b);
}

static bool note_objects(luc_map *map, luc_map_survey *survey, luc_error *err)
{
    size_t count = 0;
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++)
        count += map->tiled.layers[layer].info.objects ? map->plans[layer].item_count : 0;
    survey->objects = luc_arena_alloc(&map->tiled.arena, count + 1, sizeof *survey->objects, err);
    if (survey->objects)
        survey->by_key = luc_arena_alloc(&map->tiled.arena, count + 1, sizeof(void *), err);
    if (!survey->objects || !survey->by_key)
        return false;

    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        const luc_layer_plan *plan = &map->plans[layer];
        if (!map->tiled.layers[layer].info.objects)
            continue;
        for (size_t index = 0; index < plan->item_count; index++) {
            const luc_map_item *item = &plan->items[index];
            const size_t place = survey->object_count + item->serial;
            const bool is_shown = map->shown_in_file[place + (size_t)layer + 1];
            const luc_map_object *object = &item->object->info;
            const int32_t key = has_own_id(map, object) ? object->id : -1 - (int32_t)place;
            survey->objects[place] = (luc_object_note){
                item, key, layer, fingerprint_of(map, object, is_shown), is_shown};
            survey->by_key[place] = &survey->objects[place];
        }
        survey->object_count += plan->item_count;
    }
    qsort(survey->by_key, count, sizeof(void *), compare_keys);
    return true;
}

/* A sum, since the order of the blocks depends on what the game has changed. */
static uint64_t sum_cells(const luc_tiled_layer *layer, const uint64_t *tile_hashes)
{
    uint64_t sum = 0;
    for (const luc_tiled_block *block = layer->blocks; block; block = block->next) {
        const uint64_t corner = add_point(LUC_HASH_START, block->corner.x, block->corner.y);
        for (size_t index = 0; index < LUC_COUNT_OF(block->cells); index++) {
            if (block->cells[index])
                sum += luc_hash_number(corner + index, tile_hashes[block->cells[index]]);
        }
    }
    return sum;
}

static bool note_tiles(luc_map *map, luc_map_survey *survey, luc_error *err)
{
    const luc_tiled_map *tiled = &map->tiled;
    uint64_t *tile_hashes = luc_alloc(map->ctx, tiled->palette_count + 1, sizeof(uint64_t), err);
    if (!tile_hashes)
        return false;
    for (size_t entry = 0; entry < tiled->palette_count; entry++)
        tile_hashes[entry] = add_tile(LUC_HASH_START, tiled->palette[entry]);
    uint64_t hash = add_properties(LUC_HASH_START, tiled->info.properties);
    hash = add_point(hash, tiled->info.cells.width, tiled->info.cells.height);
    luc_map_read_as_in_file(map, true);
    for (int32_t layer = 0; layer < tiled->info.layer_count; layer++) {
        const luc_map_layer *info = &tiled->layers[layer].info;
        hash = add_point(add_text(hash, info->name), info->offset.x, info->offset.y);
        hash = luc_hash_number(add_properties(hash, info->properties),
                               sum_cells(&tiled->layers[layer], tile_hashes));
    }
    luc_map_read_as_in_file(map, false);
    luc_free(map->ctx, tile_hashes);
    survey->fingerprint = (uint32_t)luc_hash_scramble(hash);
    return true;
}

const luc_map_survey *luc_map_get_survey(luc_map *map, luc_error *err)
{
    if (map->survey)
        return map->survey;
    luc_map_survey *survey = luc_arena_alloc(&map->tiled.arena, 1, sizeof *survey, err);
    if (survey && note_objects(map, survey, err) && note_tiles(map, survey, err))
        map->survey = survey;
    return map->survey;
}

const luc_object_note *luc_map_survey_find(const luc_map_survey *survey, int32_t key)
{
    size_t low = 0;
    for (size_t high = survey->object_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (survey->by_key[middle]->key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < survey->object_count && survey->by_key[low]->key == key ? survey->by_key[low]
                                                                         : NULL;
}
