/* A libFuzzer target for Tiled's files. A map that loads is drawn, changed, checked and played. */
#include <lucero/entity.h>

#include "base/numbers.h"
#include "fuzz/documents.h"
#include "resource/resources.h"
#include "world/terrain/map_check.h"

static void draw(luc_canvas *canvas, const luc_map *map)
{
    const luc_rect bounds = luc_map_get_info(map)->bounds;
    const luc_map_object *object = luc_map_get_object(map, 2);
    const luc_map_view views[] = {
        {.camera = {-8, -8}, .outlines = true},
        {.camera = {bounds.x + bounds.width - 30, bounds.y + bounds.height - 20}, .time_ms = 130},
        {.camera = object ? object->pixel : (luc_point){0, 0}, .outlines = true},
        {.camera = {bounds.x, bounds.y}, .layers_only = true},
        {.camera = {INT32_MIN, INT32_MAX}, .time_ms = INT64_MAX},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        luc_draw_map(canvas, map, &views[index]);
        luc_map_cell_center(map, luc_map_to_cell(map, views[index].camera));
        luc_map_to_pixel(map, luc_map_to_position(map, views[index].camera));
    }
}

/* Flips the first cell of each of the first layers into the next, and empties it. */
static void change(luc_map *map)
{
    const luc_rect cells = luc_map_get_info(map)->cells;
    const luc_point first = {cells.x, cells.y}, next = {cells.x + 1, cells.y};
    for (int32_t layer = 0; layer < 3; layer++) {
        luc_error err = {0};
        luc_map_cell moved = luc_map_get_cell(map, layer, first);
        moved.flips ^= LUC_MAP_FLIP_DIAGONAL;
        if (luc_map_set_cell(map, layer, next, moved, &err))
            require(luc_map_get_cell(map, layer, next).tile == moved.tile);
        else
            require(*err.message);
        luc_map_set_cell(map, layer, first, (luc_map_cell){NULL, 0}, NULL);
    }
}

static void play(const documents *input, luc_map *map, luc_resources *resources)
{
    luc_error err = {0};
    const luc_world_desc desc = {.screen = luc_canvas_size(input->canvas), .resources = resources};
    luc_world *world = luc_world_create(input->ctx, map, &desc, &err);
    const bool plays = world && luc_world_populate(world, &err) && luc_world_update(world, &err);
    require(plays || *err.message);
    change(map);
    if (plays && luc_world_update(world, &err))
        luc_draw_world(input->canvas, world);
    luc_draw_map(input->canvas, map, NULL);
    luc_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    documents input;
    documents_begin(&input, bytes, size_bytes);
    luc_error err = {0};
    luc_map *map = luc_map_load(input.ctx, FIRST_DOCUMENT, NULL, &err);
    luc_resources *resources = luc_resources_create(input.ctx, NULL);
    if (map) {
        draw(input.canvas, map);
        if (size_bytes % 4 == 0)
            luc_map_check(input.ctx, resources, map, FIRST_DOCUMENT);
        play(&input, map, resources);
        luc_map_reset(map);
        require(!luc_map_get_change(map, 0));
    } else {
        require_explained(&err);
    }
    luc_resources_destroy(resources);
    luc_map_destroy(map);
    documents_end(&input);
    return 0;
}
