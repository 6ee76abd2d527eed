/* The ambient light, the lights that entities carry, and how lit a place is. */
#include "base/context.h"
#include "world/light/light_canvas.h"
#include "world/terrain/conventions.h"

bool luc_light_start(luc_world *world, luc_error *err)
{
    luc_lighting *light = &world->light;
    luc_stated stated = {0};
    if (!luc_stated_add(&stated, LUC_MAP_AMBIENT, luc_map_get_info(world->info.map)->properties,
                        err))
        return false;
    const luc_color ambient = (luc_color)stated.values[LUC_MAP_AMBIENT];
    light->fade_to = ambient ? ambient | LUC_BLACK : LUC_WHITE;
    light->finder = luc_alloc_zeroed(world->ctx, 1, sizeof *light->finder, err);
    if (light->finder)
        light->canvas = luc_alloc_zeroed(world->ctx, 1, sizeof *light->canvas, err);
    return light->canvas != NULL;
}

void luc_light_free(luc_world *world)
{
    luc_light_canvas_destroy(world->ctx, world->light.canvas);
    luc_free(world->ctx, world->light.finder);
    luc_free(world->ctx, world->light.carried);
}

bool luc_light_update(luc_world *world, luc_error *err)
{
    luc_lighting *light = &world->light;
    if (light->fade_left > 0)
        light->fade_left--;
    if (!light->canvas->has_lacked_memory)
        return true;
    light->canvas->has_lacked_memory = false;
    return luc_error_set(err, LUC_ERR_MEMORY, "out of memory: a world's light could not be drawn");
}

void luc_world_set_ambient(luc_world *world, luc_color color, int32_t fade_ticks)
{
    luc_lighting *light = &world->light;
    /* A game may ask for the same fade in every tick. */
    if ((color | LUC_BLACK) == light->fade_to && fade_ticks > 0)
        return;
    light->fade_from = luc_world_ambient(world);
    light->fade_to = color | LUC_BLACK;
    light->fade_ticks = light->fade_left = luc_max(fade_ticks, 0);
}

luc_color luc_world_ambient(const luc_world *world)
{
    const luc_lighting *light = &world->light;
    if (light->fade_left == 0)
        return light->fade_to;
    luc_color color = LUC_BLACK;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const int64_t from = light->fade_from >> shift & 255, to = light->fade_to >> shift & 255;
        color |= (luc_color)(to + (from - to) * light->fade_left / light->fade_ticks) << shift;
    }
    return color;
}

void luc_light_forget(luc_world *world, luc_record *record)
{
    luc_lighting *light = &world->light;
    if (!record->light_number)
        return;
    const luc_carried_light last = light->carried[--light->carried_count];
    light->carried[record->light_number - 1] = last;
    luc_record_at(world, last.entity.index)->light_number = record->light_number;
    record->light_number = 0;
}

bool luc_entity_set_light(luc_world *world, luc_entity entity, const luc_light *light,
                          luc_error *err)
{
    luc_lighting *lighting = &world->light;
    luc_record *record = luc_record_require(world, entity, err);
    if (!record)
        return false;
    if (!light) {
        luc_light_forget(world, record);
        return true;
    }
    if (!record->light_number) {
        luc_carried_light *carried =
            luc_grow(world->ctx, lighting->carried, &lighting->carried_capacity,
                     lighting->carried_count + 1, sizeof *carried, err);
        if (!carried)
            return false;
        lighting->carried = carried;
        record->light_number = (uint32_t)++lighting->carried_count;
    }
    lighting->carried[record->light_number - 1] = (luc_carried_light){
        .entity = entity,
        .color = light->color ? light->color | LUC_BLACK : LUC_WHITE,
        .radius = luc_clamp(light->radius, 0, LUC_MAX_LIGHT_RADIUS),
        .flicker = luc_clamp(light->flicker, 0, LUC_FIXED_ONE),
    };
    return true;
}

luc_light luc_entity_light(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    if (!record || !record->light_number)
        return (luc_light){0};
    const luc_carried_light *carried = &world->light.carried[record->light_number - 1];
    return (luc_light){carried->color, carried->radius, carried->flicker};
}

typedef struct light_meter {
    luc_lamp_visitor visitor;
    const luc_world *world;
    luc_spot spot;
    luc_glare sum;
} light_meter;

static void meter_lamp(luc_lamp_visitor *visitor, const luc_lamp *lamp)
{
    light_meter *meter = (light_meter *)visitor;
    luc_glare_add(&meter->sum, lamp->color, luc_lamp_shine_on(meter->world, lamp, meter->spot));
}

luc_fixed luc_world_light_at(luc_world *world, luc_vector position)
{
    const luc_color ambient = luc_world_ambient(world);
    if (ambient == LUC_WHITE)
        return LUC_FIXED_ONE;
    luc_world_settle(world);
    light_meter meter = {
        .visitor = {meter_lamp},
        .world = world,
        .spot = luc_spot_of(world, luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE))};
    luc_lamps_visit(world, (luc_spot_box){meter.spot, meter.spot}, &meter.visitor);

    /* As bright as the eye finds each channel, in 256ths. */
    static const uint32_t weights[3] = {77, 150, 29};
    const luc_light_level level = luc_glare_level(meter.sum, ambient, LUC_FULL_LIGHT);
    uint32_t brightness = 0;
    for (int channel = 0; channel < 3; channel++)
        brightness += luc_light_channel(level, channel) * weights[channel];
    return luc_min((luc_fixed)brightness, LUC_FIXED_ONE);
}
