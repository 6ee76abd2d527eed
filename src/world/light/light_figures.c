/* Entities in the light. Props are part of the relief. Figures, which are the actors and items,
 * move too often for that: each takes the light of one spot, and lays it over the samples in
 * proportion to how much of their surroundings it covers, so its light glides with it. */
#include <stdlib.h>
#include <string.h>

#include "world/light/light_canvas.h"
#include "world/scene/stage.h"

enum {
    SLIGHT_DIFFERENCE = 6, /* In a channel of light. A figure that differs less is left alone. */
    TAPS_PER_STEP_BITS = 1,
    FULL_COVERAGE = 96 /* Of 256. So a thin figure is lit right to its outline. */
};

static bool add_picture(const luc_world *world, const luc_prop *prop)
{
    const luc_record *record = prop->as.record;
    luc_lit_picture picture = {record, luc_record_likeness(world, record), .box = prop->box};
    picture.figure.style.tint = LUC_BLACK;
    picture.area = luc_likeness_bounds(&picture.figure);
    if (luc_rect_is_empty(picture.area) || prop->fade >= LUC_SEEN_THROUGH)
        return true;

    const uint32_t body = LUC_BODY_BIT(record->state.body);
    picture.is_card =
        !(prop->flags & LUC_PROP_LEVEL) && !(body & LUC_WALL_BODIES && record->state.opaque);
    const bool is_figure = body & LUC_MOVING_BODIES;
    luc_light_canvas *light = world->light.canvas;
    luc_lit_pictures *list = is_figure ? &light->figures : &light->props;
    luc_lit_picture *items =
        luc_grow(world->ctx, list->items, &list->capacity, list->count + 1, sizeof *items, NULL);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = picture;
    return true;
}

static int compare_depths(const void *first, const void *second)
{
    const luc_lit_picture *a = first, *b = second;
    if (a->figure.at.y != b->figure.at.y)
        return a->figure.at.y < b->figure.at.y ? -1 : 1;
    return (a->record->serial > b->record->serial) - (a->record->serial < b->record->serial);
}

bool luc_light_gather_pictures(const luc_world *world, luc_rect area)
{
    luc_light_canvas *light = world->light.canvas;
    light->props.count = light->figures.count = 0;
    if (world->info.view == LUC_VIEW_SIDE)
        return true;
    const luc_point camera = luc_camera_corner(world);
    luc_stage stage =
        luc_stage_start(world, NULL, luc_rect_move(area, (luc_point){-camera.x, -camera.y}));
    luc_stage_add_entities(&stage);
    for (size_t index = 0; index < stage.count; index++) {
        if (!add_picture(world, &stage.room->props[index]))
            return false;
    }
    if (light->figures.count > 1)
        qsort(light->figures.items, light->figures.count, sizeof(luc_lit_picture), compare_depths);
    return stage.is_whole;
}

static luc_light_level level_of(const luc_world *world, const luc_lit_picture *picture)
{
    const luc_light_canvas *light = world->light.canvas;
    const luc_spot spot = luc_spot_of(world, luc_lit_middle(picture));
    luc_glare glare = {{0}};
    for (size_t index = 0; index < light->lamp_count; index++) {
        const luc_lit_lamp *lit = &light->lamps[index];
        if (luc_lamp_reaches(&lit->lamp, &(luc_spot_box){spot, spot}))
            luc_glare_add(&glare, lit->color, luc_lamp_shine_on_figure(world, &lit->lamp, spot));
    }
    uint16_t clearness = LUC_FULL_LIGHT;
    luc_fog_clearness(world, &spot.x, &spot.y, 1, &clearness);
    return luc_glare_level(glare, luc_world_ambient(world), clearness);
}

/* A figure being laid over the frame's samples. */
typedef struct overlay {
    const luc_world *world;
    const luc_light_canvas *light;
    const luc_lit_picture *picture;
    luc_point origin; /* The map pixel of the frame's first sample. */
    int32_t stride;
    luc_rect samples; /* Those near the figure. */
    luc_light_level level;
} overlay;

static bool stands_out(const overlay *figure)
{
    const luc_rect near = figure->samples;
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        for (int32_t x = near.x; x < near.x + near.width; x++) {
            const luc_light_level level = figure->light->samples[y * figure->stride + x];
            for (int channel = 0; channel < 3 && level != figure->level; channel++) {
                const int32_t difference = (int32_t)luc_light_channel(level, channel) -
                                           (int32_t)luc_light_channel(figure->level, channel);
                if (luc_fixed_abs(difference) > SLIGHT_DIFFERENCE)
                    return true;
            }
        }
    }
    return false;
}

/* Shares a covered pixel, which is from the origin, among the four samples round it. The four taps
 * that fall in a cell add up to 256. */
static void add_tap(const overlay *figure, int32_t x, int32_t y)
{
    const int32_t bits = figure->light->step_bits, mask = (1 << bits) - 1;
    const int32_t right = (x & mask) << (LUC_LIGHT_STEP_BITS - bits), left = LUC_LIGHT_STEP - right;
    const int32_t down = (y & mask) << (LUC_LIGHT_STEP_BITS - bits), up = LUC_LIGHT_STEP - down;
    uint16_t *above = &figure->light->coverage[(y >> bits) * figure->stride + (x >> bits)];
    uint16_t *below = above + figure->stride;
    above[0] += (uint16_t)(left * up);
    above[1] += (uint16_t)(right * up);
    below[0] += (uint16_t)(left * down);
    below[1] += (uint16_t)(right * down);
}

/* `part` is from the origin, fits the stencil and starts on a tap. */
static void cover_part(const overlay *figure, luc_rect part)
{
    const luc_likeness *drawn = &figure->picture->figure;
    const int32_t spacing = 1 << (figure->light->step_bits - TAPS_PER_STEP_BITS);
    luc_canvas stencil = luc_light_stencil(figure->world, (luc_size){part.width, part.height});
    luc_draw_clear(&stencil, LUC_WHITE);
    luc_draw_sprite(&stencil, drawn->sprite, drawn->at.x - figure->origin.x - part.x,
                    drawn->at.y - figure->origin.y - part.y, &drawn->style);
    for (int32_t y = 0; y < part.height; y += spacing) {
        luc_pixel *row = luc_target_at(&stencil.target, 0, y);
        for (int32_t x = 0; x < part.width; x += spacing) {
            if (luc_stencil_take(&row[x]))
                add_tap(figure, part.x + x, part.y + y);
        }
    }
}

/* Taps keep to the picture, not to the map, so that the same ones are covered as it moves. */
static void find_coverage(const overlay *figure, luc_rect area)
{
    const luc_rect near = figure->samples;
    for (int32_t y = near.y; y < near.y + near.height; y++)
        memset(&figure->light->coverage[y * figure->stride + near.x], 0,
               (size_t)near.width * sizeof(uint16_t));
    const int32_t mask = (1 << (figure->light->step_bits - TAPS_PER_STEP_BITS)) - 1;
    const luc_point at = figure->picture->figure.at;
    const int32_t left = area.x + ((at.x - area.x) & mask), top = area.y + ((at.y - area.y) & mask);
    for (int32_t y = top; y < area.y + area.height; y += LUC_STENCIL_SIDE) {
        for (int32_t x = left; x < area.x + area.width; x += LUC_STENCIL_SIDE)
            cover_part(figure, luc_rect_intersect(
                                   area, (luc_rect){x, y, LUC_STENCIL_SIDE, LUC_STENCIL_SIDE}));
    }
}

/* Whether a sample shows something that is in front of the figure, which is to say higher. */
static bool is_hidden(const overlay *figure, luc_point feet, int32_t x, int32_t y)
{
    const luc_light_canvas *light = figure->light;
    const luc_light_patch *patch =
        light->shown[y / LUC_RELIEF_SIDE * light->window.width + x / LUC_RELIEF_SIDE];
    const int32_t shown =
        patch->relief.z[y % LUC_RELIEF_SIDE * LUC_RELIEF_SIDE + x % LUC_RELIEF_SIDE];
    const int32_t lead = shown - luc_spot_length(figure->picture->box.low.z) - LUC_SPOT_CELL / 4;
    const int32_t pixels_up = luc_max(feet.y - figure->origin.y - (y << light->step_bits), 0);
    return (int64_t)lead * figure->world->cell.height > (int64_t)pixels_up * LUC_SPOT_CELL;
}

static luc_light_level mix(luc_light_level from, luc_light_level to, uint32_t coverage)
{
    const uint32_t share =
        coverage >= FULL_COVERAGE ? 256 : coverage * (65536 / FULL_COVERAGE) >> 8;
    uint32_t mixed[3];
    for (int channel = 0; channel < 3; channel++)
        mixed[channel] = (luc_light_channel(from, channel) * (256 - share) +
                          luc_light_channel(to, channel) * share) >>
                         8;
    return LUC_LIGHT_LEVEL(mixed[0], mixed[1], mixed[2]);
}

static void lay_over(overlay *figure)
{
    const luc_light_canvas *light = figure->light;
    const int32_t bits = light->step_bits;
    const luc_rect frame = {0, 0, (figure->stride - 1) << bits,
                            (light->window.height * LUC_RELIEF_SIDE - 1) << bits};
    const luc_rect area =
        luc_rect_intersect(frame, luc_rect_move(figure->picture->area,
                                                (luc_point){-figure->origin.x, -figure->origin.y}));
    if (luc_rect_is_empty(area))
        return;
    const luc_point first = {area.x >> bits, area.y >> bits};
    const luc_point end = {((area.x + area.width - 1) >> bits) + 2,
                           ((area.y + area.height - 1) >> bits) + 2};
    figure->samples = (luc_rect){first.x, first.y, end.x - first.x, end.y - first.y};
    figure->level = level_of(figure->world, figure->picture);
    if (!stands_out(figure))
        return;

    find_coverage(figure, area);
    luc_vector ground = luc_lit_middle(figure->picture);
    ground.z = figure->picture->box.low.z;
    const luc_point feet = luc_world_to_pixel(figure->world, ground);
    for (int32_t y = first.y; y < end.y; y++) {
        for (int32_t x = first.x; x < end.x; x++) {
            const int32_t index = y * figure->stride + x;
            if (light->coverage[index] && !is_hidden(figure, feet, x, y))
                light->samples[index] =
                    mix(light->samples[index], figure->level, light->coverage[index]);
        }
    }
}

void luc_light_figures(const luc_world *world)
{
    const luc_light_canvas *light = world->light.canvas;
    overlay figure = {
        .world = world,
        .light = light,
        .origin = light->shown[0]->corner,
        .stride = light->window.width * LUC_RELIEF_SIDE,
    };
    for (size_t index = 0; index < light->figures.count; index++) {
        figure.picture = &light->figures.items[index];
        lay_over(&figure);
    }
}
