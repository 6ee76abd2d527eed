/* Makes a frame's light map from patches, and works out again only those that have changed. */
#include <string.h>

#include "raster/fingerprint.h"
#include "world/light/light_canvas.h"
#include "world/scene/stage.h"

enum {
    /* A small screen with small cells has samples twice as close, for about the same cost. */
    SMALL_SCREEN_PIXELS = 400 * 300,
    SMALL_CELL_HEIGHT = 24,
    FASTEST = 8,     /* In pixels a frame. A faster view is prepared for as if it were this fast. */
    LEAD_FRAMES = 12 /* Patches are prepared this long before they would come into view. */
};

void luc_light_canvas_destroy(luc_context *ctx, luc_light_canvas *light)
{
    if (!light)
        return;
    if (light->occluders)
        luc_free(ctx, light->occluders->solids);
    luc_free(ctx, light->occluders);
    luc_free(ctx, light->patches);
    luc_free(ctx, light->lamps);
    luc_free(ctx, light->props.items);
    luc_free(ctx, light->figures.items);
    luc_free(ctx, light);
}

static int32_t choose_step_bits(const luc_world *world)
{
    const luc_size screen = world->info.screen;
    const bool is_small = (int64_t)screen.width * screen.height <= SMALL_SCREEN_PIXELS &&
                          world->cell.height <= SMALL_CELL_HEIGHT;
    return LUC_LIGHT_STEP_BITS - is_small;
}

static int32_t patch_pixels(const luc_light_canvas *light)
{
    return LUC_RELIEF_SIDE << light->step_bits;
}

static bool make_room(luc_context *ctx, luc_light_canvas *light, luc_size canvas)
{
    if (!light->occluders)
        light->occluders = luc_alloc_zeroed(ctx, 1, sizeof *light->occluders, NULL);
    if (!light->occluders)
        return false;
    const int32_t side = patch_pixels(light), margin = side / 2 + (1 << light->step_bits);
    const luc_size room = {luc_max((canvas.width + margin) / side + 2, light->room.width),
                           luc_max((canvas.height + margin) / side + 2, light->room.height)};
    if (room.width == light->room.width && room.height == light->room.height)
        return true;
    const size_t count = (size_t)room.width * (size_t)room.height;
    const size_t patch_bytes = sizeof(luc_light_patch) + sizeof(luc_light_patch *) +
                               LUC_RELIEF_SAMPLES * (sizeof(luc_light_level) + sizeof(uint16_t));
    const size_t stencil_bytes = sizeof(luc_pixel[LUC_STENCIL_SIDE][LUC_STENCIL_SIDE]);
    luc_light_patch *patches = luc_alloc_zeroed(ctx, 1, count * patch_bytes + stencil_bytes, NULL);
    if (!patches)
        return false;
    luc_free(ctx, light->patches);
    light->room = room;
    light->patches = patches;
    light->shown = (luc_light_patch **)(patches + count);
    light->samples = (luc_light_level *)(light->shown + count);
    light->coverage = (uint16_t *)(light->samples + count * LUC_RELIEF_SAMPLES);
    light->stencil = light->coverage + count * LUC_RELIEF_SAMPLES;
    return true;
}

static int32_t wrap(int32_t number, int32_t period)
{
    return (number % period + period) % period;
}

/* The map pixels of the patches whose samples surround some others. */
static luc_rect patches_round(const luc_light_canvas *light, luc_rect view)
{
    const int32_t mask = patch_pixels(light) - 1, step = 1 << light->step_bits;
    const luc_point first = {view.x & ~mask, view.y & ~mask};
    return (luc_rect){first.x, first.y, ((view.x + view.width - 1 + step) | mask) + 1 - first.x,
                      ((view.y + view.height - 1 + step) | mask) + 1 - first.y};
}

/* Gives a place in the room to the patch at a map pixel. Its prints are left as they were. */
static luc_light_patch *open_patch(const luc_light_canvas *light, luc_point place, luc_point corner)
{
    luc_light_patch *patch = &light->patches[place.y * light->room.width + place.x];
    patch->corner = corner;
    patch->props_print = patch->faders_print = 0;
    return patch;
}

static int32_t after(int32_t number, int32_t period)
{
    return number + 1 < period ? number + 1 : 0;
}

/* Makes `shown` the patches of some map pixels. */
static void open_window(luc_light_canvas *light, luc_rect window)
{
    const int32_t bits = light->step_bits + LUC_RELIEF_SIDE_BITS;
    light->window = (luc_size){window.width >> bits, window.height >> bits};
    const int32_t first_column = wrap(window.x >> bits, light->room.width);
    luc_point place = {0, wrap(window.y >> bits, light->room.height)};
    luc_light_patch **shown = light->shown;
    for (int32_t y = window.y; y < window.y + window.height; y += 1 << bits) {
        place.x = first_column;
        for (int32_t x = window.x; x < window.x + window.width; x += 1 << bits) {
            *shown++ = open_patch(light, place, (luc_point){x, y});
            place.x = after(place.x, light->room.width);
        }
        place.y = after(place.y, light->room.height);
    }
}

static size_t shown_count(const luc_light_canvas *light)
{
    return (size_t)light->window.width * (size_t)light->window.height;
}

/* Has the patches that some map pixels touch note what is drawn there. */
static void note_picture(const luc_light_canvas *light, luc_rect window, luc_rect area,
                         uint64_t print, bool is_tile)
{
    const int32_t bits = light->step_bits + LUC_RELIEF_SIDE_BITS;
    area = luc_rect_move(luc_rect_intersect(area, window), (luc_point){-window.x, -window.y});
    if (luc_rect_is_empty(area))
        return;
    print = luc_hash_scramble(print);
    for (int32_t y = area.y >> bits; y << bits < area.y + area.height; y++) {
        for (int32_t x = area.x >> bits; x << bits < area.x + area.width; x++) {
            luc_light_patch *patch = light->shown[y * light->window.width + x];
            *(is_tile ? &patch->faders_print : &patch->props_print) += print;
        }
    }
}

static void note_prop(const luc_light_canvas *light, luc_rect window, const luc_lit_picture *prop)
{
    const luc_likeness *figure = &prop->figure;
    const luc_style *style = &figure->style;
    const int32_t pose[] = {figure->at.x,   figure->at.y,         style->flip_x,
                            style->flip_y,  style->transparency,  style->scale_x,
                            style->scale_y, style->angle_degrees, prop->is_card};
    const uint64_t print = luc_hash_bytes(figure->sprite->fingerprint, pose, sizeof pose);
    note_picture(light, window, prop->area, luc_hash_bytes(print, &prop->box, sizeof prop->box),
                 false);
}

static void note_fader(const luc_world *world, luc_rect window, const luc_fader *fader)
{
    const luc_map *map = world->info.map;
    if (fader->entity.index || fader->fade.level < LUC_SEEN_THROUGH)
        return;
    const luc_stamp *stamp = &map->palette[luc_map_entry_at(map, fader->layer, fader->cell)].stamp;
    const luc_point corner = luc_grid_corner(&map->grid, fader->cell);
    const luc_point offset = luc_map_get_layer(map, fader->layer)->offset;
    luc_rect area = luc_rect_move(
        stamp->extent, (luc_point){corner.x + offset.x, corner.y + offset.y + world->cell.height});
    area.height++; /* Where a cell's height is odd, tiles are drawn a little low. */
    note_picture(world->light.canvas, window, area,
                 luc_hash_number(luc_hash_scramble(luc_number_pair(fader->cell.x, fader->cell.y)),
                                 (uint32_t)fader->layer + 1),
                 true);
}

static uint64_t tiles_print_of(const luc_light_patch *patch, uint64_t tiles)
{
    const uint64_t place = luc_number_pair(patch->corner.x, patch->corner.y);
    return luc_hash_number(luc_hash_number(tiles, place), patch->faders_print);
}

/* Tells whether it had to survey the tiles, which is the costly part. */
static bool refresh_relief(const luc_world *world, luc_light_patch *patch, uint64_t tiles)
{
    const uint64_t tiles_print = tiles_print_of(patch, tiles);
    const bool has_new_tiles = tiles_print != patch->tiles_print;
    if (has_new_tiles || patch->props_print != patch->relief_print) {
        luc_relief_survey(patch, world, has_new_tiles);
        patch->tiles_print = tiles_print;
        patch->relief_print = patch->props_print;
        const uint64_t place = luc_number_pair(patch->corner.x, patch->corner.y);
        /* The heights and the place decide the rest. */
        patch->spots_print = luc_hash_bytes(luc_hash_number(LUC_HASH_START, place), patch->relief.z,
                                            sizeof patch->relief.z);
        world->light.canvas->relief_count++;
    }
    return has_new_tiles;
}

static luc_rect area_of(const luc_light_canvas *light, const luc_light_patch *patch)
{
    return (luc_rect){patch->corner.x, patch->corner.y, patch_pixels(light), patch_pixels(light)};
}

/* Refreshes the open patches that are in `window`, and lists in `prepared` a few more that it has
 * surveyed if those were quick. Returns a box round all that they show. */
static luc_spot_box refresh_reliefs(const luc_world *world, luc_rect near, luc_rect window,
                                    int32_t spare_surveys, luc_light_patch **prepared)
{
    luc_light_canvas *light = world->light.canvas;
    for (size_t index = 0; index < light->props.count; index++)
        note_prop(light, near, &light->props.items[index]);
    for (uint32_t index = 0; index < world->fading.fader_count; index++)
        note_fader(world, near, &world->fading.faders[index]);
    luc_relief_follow_roofs(light->shown, shown_count(light), world);

    const uint64_t tiles = luc_relief_fingerprint(world);
    luc_spot_box bounds = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    for (size_t index = 0; index < shown_count(light); index++) {
        luc_light_patch *patch = light->shown[index];
        if (!luc_rect_contains(window, area_of(light, patch)))
            continue;
        spare_surveys -= refresh_relief(world, patch, tiles);
        bounds = luc_spot_box_union(bounds, patch->relief.bounds);
    }
    for (size_t index = 0; index < shown_count(light) && spare_surveys > 0; index++) {
        luc_light_patch *patch = light->shown[index];
        if (luc_rect_contains(window, area_of(light, patch)) ||
            tiles_print_of(patch, tiles) == patch->tiles_print)
            continue;
        refresh_relief(world, patch, tiles);
        bounds = luc_spot_box_union(bounds, patch->relief.bounds);
        *prepared++ = patch;
        spare_surveys--;
    }
    return bounds;
}

static void assemble_samples(const luc_world *world)
{
    const luc_light_canvas *light = world->light.canvas;
    const luc_color ambient = luc_world_ambient(world);
    const size_t columns = (size_t)light->window.width, stride = columns * LUC_RELIEF_SIDE;
    luc_light_patch *const *shown = light->shown;
    for (size_t y = 0; y < (size_t)light->window.height; y++) {
        for (size_t x = 0; x < columns; x++, shown++) {
            luc_light_refresh_levels(world, *shown, ambient);
            luc_light_level *samples = light->samples + (y * stride + x) * LUC_RELIEF_SIDE;
            for (size_t row = 0; row < LUC_RELIEF_SIDE; row++)
                memcpy(samples + row * stride, (*shown)->levels + row * LUC_RELIEF_SIDE,
                       LUC_RELIEF_SIDE * sizeof *samples);
        }
    }
}

/* The view, stretched by up to half a patch the way it is going. */
static luc_rect look_ahead(const luc_light_canvas *light, luc_rect view, luc_point speed)
{
    const int32_t most = patch_pixels(light) / 2;
    const luc_point lead = {luc_clamp(speed.x * LEAD_FRAMES, -most, most),
                            luc_clamp(speed.y * LEAD_FRAMES, -most, most)};
    return luc_rect_union(view, luc_rect_move(view, lead));
}

static bool draw_light(luc_canvas *canvas, const luc_world *world)
{
    luc_light_canvas *light = world->light.canvas;
    light->step_bits = choose_step_bits(world);
    if (!make_room(world->ctx, light, canvas->size))
        return false;
    const luc_point camera = luc_camera_corner(world);
    const luc_rect view = luc_rect_move(canvas->clip, camera);
    const luc_point speed = {luc_clamp64((int64_t)view.x - light->last_view.x, -FASTEST, FASTEST),
                             luc_clamp64((int64_t)view.y - light->last_view.y, -FASTEST, FASTEST)};
    light->last_view = (luc_point){view.x, view.y};

    /* A whole row of new patches in one frame would make it late, so they are made a few at a time
     * as they come near. */
    const luc_rect window = patches_round(light, view);
    const luc_rect near = patches_round(light, look_ahead(light, view, speed));
    const int32_t spare_surveys = 1 + (luc_fixed_abs(speed.x) + luc_fixed_abs(speed.y)) / 4;
    luc_light_patch *prepared[2 + FASTEST / 2] = {NULL};
    open_window(light, near);
    if (!luc_light_gather_pictures(world, near) ||
        !luc_light_list_lamps(world, refresh_reliefs(world, near, window, spare_surveys, prepared)))
        return false;
    for (size_t index = 0; prepared[index]; index++)
        luc_light_refresh_levels(world, prepared[index], luc_world_ambient(world));
    if (!luc_rect_contains(window, near))
        open_window(light, window);
    assemble_samples(world);
    luc_light_figures(world);

    const luc_light_map map = {light->samples, light->window.width * LUC_RELIEF_SIDE,
                               light->window.height * LUC_RELIEF_SIDE, 1 << light->step_bits};
    luc_draw_light(canvas, &map, window.x - camera.x, window.y - camera.y);
    return true;
}

void luc_light_draw(luc_canvas *canvas, const luc_world *world)
{
    if ((luc_world_ambient(world) == LUC_WHITE && !luc_fog_fingerprint(world)) ||
        world->scene->is_drawing || luc_rect_is_empty(canvas->clip) || draw_light(canvas, world))
        return;
    /* Nothing that the dark should hide is shown, and the next update says why. */
    world->light.canvas->has_lacked_memory = true;
    luc_draw_clear(canvas, LUC_BLACK);
}
