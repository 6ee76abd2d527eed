/* Makes a frame's light map from patches, and works out again only those that have changed. */
#include <string.h>

#include "raster/fingerprint.h"
#include "world/light/light_canvas.h"
#include "world/scene/stage.h"

enum {
    /* A small screen with small cells has samples twice as close, for about the same cost. */
    SMALL_SCREEN_PIXELS = 400 * 300,
    SMALL_CELL_HEIGHT = 24
};

void luc_light_canvas_destroy(luc_context *ctx, luc_light_canvas *light)
{
    if (!light)
        return;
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
    const luc_size room = {luc_max(canvas.width / patch_pixels(light) + 3, light->room.width),
                           luc_max(canvas.height / patch_pixels(light) + 3, light->room.height)};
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

/* Chooses the patches whose samples surround some map pixels, and gives the pixels that they cover.
 * Their prints are left as they were. */
static luc_rect open_window(luc_light_canvas *light, luc_rect view)
{
    const int32_t side = patch_pixels(light), step = 1 << light->step_bits;
    const luc_point first = {(int32_t)luc_floor_div(view.x, side),
                             (int32_t)luc_floor_div(view.y, side)};
    light->window = (luc_size){(view.x + view.width - 1 + step - first.x * side) / side + 1,
                               (view.y + view.height - 1 + step - first.y * side) / side + 1};
    luc_light_patch **shown = light->shown;
    for (int32_t y = first.y; y < first.y + light->window.height; y++) {
        const int32_t row = wrap(y, light->room.height) * light->room.width;
        for (int32_t x = first.x; x < first.x + light->window.width; x++, shown++) {
            *shown = &light->patches[row + wrap(x, light->room.width)];
            (*shown)->corner = (luc_point){x * side, y * side};
            (*shown)->props_print = 0;
        }
    }
    return (luc_rect){first.x * side, first.y * side, light->window.width * side,
                      light->window.height * side};
}

static size_t shown_count(const luc_light_canvas *light)
{
    return (size_t)light->window.width * (size_t)light->window.height;
}

/* Has the patches that some map pixels touch note what is drawn there. */
static void note_picture(const luc_light_canvas *light, luc_rect window, luc_rect area,
                         uint64_t print)
{
    const int32_t bits = light->step_bits + LUC_RELIEF_SIDE_BITS;
    area = luc_rect_move(luc_rect_intersect(area, window), (luc_point){-window.x, -window.y});
    if (luc_rect_is_empty(area))
        return;
    for (int32_t y = area.y >> bits; y << bits < area.y + area.height; y++) {
        for (int32_t x = area.x >> bits; x << bits < area.x + area.width; x++)
            light->shown[y * light->window.width + x]->props_print += luc_hash_scramble(print);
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
    note_picture(light, window, prop->area, luc_hash_bytes(print, &prop->box, sizeof prop->box));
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
                                 (uint32_t)fader->layer + 1));
}

/* Returns a box round all that the window shows. */
static luc_spot_box refresh_reliefs(const luc_world *world, luc_rect window)
{
    luc_light_canvas *light = world->light.canvas;
    for (size_t index = 0; index < light->props.count; index++)
        note_prop(light, window, &light->props.items[index]);
    for (uint32_t index = 0; index < world->fading.fader_count; index++)
        note_fader(world, window, &world->fading.faders[index]);

    const uint64_t tiles = luc_relief_fingerprint(world);
    luc_spot_box bounds = {{0}};
    for (size_t index = 0; index < shown_count(light); index++) {
        luc_light_patch *patch = light->shown[index];
        const uint64_t place = luc_number_pair(patch->corner.x, patch->corner.y);
        const uint64_t print = luc_hash_number(luc_hash_number(tiles, place), patch->props_print);
        if (print != patch->relief_print) {
            luc_relief_survey(&patch->relief, world, patch->corner);
            patch->relief_print = print;
            patch->spots_print =
                luc_hash_bytes(LUC_HASH_START, patch->relief.spots, sizeof patch->relief.spots);
            light->relief_count++;
        }
        bounds = index ? luc_spot_box_union(bounds, patch->relief.bounds) : patch->relief.bounds;
    }
    return bounds;
}

typedef struct lamp_lister {
    luc_lamp_visitor visitor;
    const luc_world *world;
    bool has_failed;
} lamp_lister;

static void list_lamp(luc_lamp_visitor *visitor, const luc_lamp *lamp)
{
    lamp_lister *lister = (lamp_lister *)visitor;
    const luc_world *world = lister->world;
    luc_light_canvas *light = world->light.canvas;
    luc_lit_lamp *lamps = luc_grow(world->ctx, light->lamps, &light->lamp_capacity,
                                   light->lamp_count + 1, sizeof *lamps, NULL);
    lister->has_failed |= !lamps;
    if (!lamps)
        return;
    light->lamps = lamps;
    lamps[light->lamp_count++] =
        (luc_lit_lamp){*lamp, luc_lamp_fingerprint(world, lamp), luc_lamp_color_now(world, lamp)};
}

static bool list_lamps(const luc_world *world, luc_spot_box bounds)
{
    luc_light_canvas *light = world->light.canvas;
    light->lamp_count = 0;
    for (size_t index = 0; index < light->figures.count; index++) {
        const luc_spot middle = luc_spot_of(world, luc_lit_middle(&light->figures.items[index]));
        bounds = luc_spot_box_union(bounds, (luc_spot_box){middle, middle});
    }
    lamp_lister lister = {.visitor = {list_lamp}, .world = world};
    if (luc_world_ambient(world) != LUC_WHITE)
        luc_lamps_visit(world, bounds, &lister.visitor);
    return !lister.has_failed;
}

static size_t find_glow(const luc_light_patch *patch, const luc_lit_lamp *lit)
{
    size_t slot = 0;
    while (slot < LUC_KEPT_GLOWS && patch->glow_prints[slot] != lit->print + patch->spots_print)
        slot++;
    return slot;
}

/* A lamp's strengths on a patch. New ones take a slot that is not `kept`, or else go to `spare`. */
static const uint8_t *glow_of(const luc_world *world, luc_light_patch *patch,
                              const luc_lit_lamp *lit, uint32_t *kept, uint8_t *spare)
{
    size_t slot = find_glow(patch, lit);
    if (slot < LUC_KEPT_GLOWS)
        return patch->glows[slot];
    slot = (size_t)__builtin_ctz(~*kept);
    uint8_t *strengths = spare;
    if (slot < LUC_KEPT_GLOWS) {
        *kept |= 1U << slot;
        patch->glow_prints[slot] = lit->print + patch->spots_print;
        strengths = patch->glows[slot];
    }
    luc_lamp_shine(world, &lit->lamp, patch->relief.spots, LUC_RELIEF_SAMPLES, strengths);
    world->light.canvas->glow_count++;
    return strengths;
}

static void refresh_fog(const luc_world *world, luc_light_patch *patch)
{
    const uint64_t print = luc_hash_number(patch->spots_print, luc_fog_fingerprint(world));
    if (print == patch->fog_print)
        return;
    patch->fog_print = print;
    luc_fog_clearness(world, patch->relief.spots, LUC_RELIEF_SAMPLES, patch->clearness);
}

static void add_up_levels(const luc_world *world, luc_light_patch *patch, luc_color ambient)
{
    const luc_light_canvas *light = world->light.canvas;
    uint32_t kept = 0;
    for (size_t number = 0; number < light->lamp_count; number++) {
        if (luc_lamp_reaches(&light->lamps[number].lamp, &patch->relief.bounds))
            kept |= 1U << find_glow(patch, &light->lamps[number]);
    }
    uint32_t sums[3][LUC_RELIEF_SAMPLES] = {{0}};
    for (size_t number = 0; number < light->lamp_count; number++) {
        const luc_lit_lamp *lit = &light->lamps[number];
        if (!luc_lamp_reaches(&lit->lamp, &patch->relief.bounds))
            continue;
        uint8_t spare[LUC_RELIEF_SAMPLES];
        const uint8_t *strengths = glow_of(world, patch, lit, &kept, spare);
        for (int channel = 0; channel < 3; channel++) {
            const uint16_t color = lit->color >> (16 - 8 * channel) & 255;
            for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++)
                sums[channel][index] += (uint16_t)(color * strengths[index]);
        }
    }
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        const luc_glare glare = {{sums[0][index], sums[1][index], sums[2][index]}};
        patch->levels[index] = luc_glare_level(glare, ambient, patch->clearness[index]);
    }
}

static void refresh_levels(const luc_world *world, luc_light_patch *patch, luc_color ambient)
{
    const luc_light_canvas *light = world->light.canvas;
    refresh_fog(world, patch);
    uint64_t print = luc_hash_number(patch->fog_print, ambient);
    for (size_t number = 0; number < light->lamp_count; number++) {
        const luc_lit_lamp *lit = &light->lamps[number];
        if (luc_lamp_reaches(&lit->lamp, &patch->relief.bounds))
            print += luc_hash_number(lit->print, lit->color);
    }
    if (print != patch->levels_print)
        add_up_levels(world, patch, ambient);
    patch->levels_print = print;
}

static void assemble_samples(const luc_world *world)
{
    const luc_light_canvas *light = world->light.canvas;
    const luc_color ambient = luc_world_ambient(world);
    const size_t columns = (size_t)light->window.width, stride = columns * LUC_RELIEF_SIDE;
    luc_light_patch *const *shown = light->shown;
    for (size_t y = 0; y < (size_t)light->window.height; y++) {
        for (size_t x = 0; x < columns; x++, shown++) {
            refresh_levels(world, *shown, ambient);
            luc_light_level *samples = light->samples + (y * stride + x) * LUC_RELIEF_SIDE;
            for (size_t row = 0; row < LUC_RELIEF_SIDE; row++)
                memcpy(samples + row * stride, (*shown)->levels + row * LUC_RELIEF_SIDE,
                       LUC_RELIEF_SIDE * sizeof *samples);
        }
    }
}

static bool draw_light(luc_canvas *canvas, const luc_world *world)
{
    luc_light_canvas *light = world->light.canvas;
    light->step_bits = choose_step_bits(world);
    if (!make_room(world->ctx, light, canvas->size))
        return false;
    const luc_point camera = luc_camera_corner(world);
    const luc_rect window = open_window(light, luc_rect_move(canvas->clip, camera));
    if (!luc_light_gather_pictures(world, window) ||
        !list_lamps(world, refresh_reliefs(world, window)))
        return false;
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
