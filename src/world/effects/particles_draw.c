/* How particles look. Each is a point in the scene. */
#include <lucero/sight.h>
#include <lucero/tween.h>

#include "profile/probe.h"
#include "raster/haze.h"
#include "world/world.h"

enum {
    STREAK_TICKS = 2, /* A streak is the way of so many. */
    SWAY_BITS = 7     /* A swing there and back takes 2 to this power ticks. */
};

/* What a particle looks like now. */
typedef struct look {
    const luc_particle_kind *kind;
    luc_fixed age; /* A share of its life. */
    luc_fixed size;
    luc_point at;
} look;

/* From -1 to 1, by two parabolas that are near enough to a sine. */
static luc_fixed swing(const luc_world *world, const luc_particle *particle)
{
    const uint32_t phase = ((uint32_t)world->info.tick + particle->chance * 37U)
                           << (17 - SWAY_BITS);
    const uint32_t along = phase & UINT16_MAX;
    const luc_fixed height = (luc_fixed)(along * (LUC_FIXED_ONE - along) >> 14);
    return phase & LUC_FIXED_ONE ? -height : height;
}

static look look_of(const luc_world *world, const luc_particle *particle)
{
    const luc_particle_kind *kind = &world->particles.kinds[particle->kind];
    const luc_particle_desc *desc = &kind->desc;
    const luc_fixed age = (luc_fixed)(particle->age >> 16);
    const luc_fixed own_size =
        luc_fixed_times(desc->size, LUC_FIXED_ONE - (desc->variety * particle->chance >> 8));
    look now = {kind, age, own_size + luc_fixed_times(own_size, luc_fixed_times(desc->growth, age)),
                luc_world_to_pixel(world, particle->position)};
    if (desc->sway)
        now.at.x += (int32_t)(((int64_t)luc_fixed_times(desc->sway, swing(world, particle)) *
                                   world->cell.height +
                               LUC_FIXED_ONE / 2) >>
                              16);
    return now;
}

static luc_color color_of(const look *now)
{
    const luc_color *colors = now->kind->desc.colors;
    const luc_fixed along = now->age * now->kind->last_color;
    return along ? luc_color_mix(colors[along >> 16], colors[(along >> 16) + 1], along & UINT16_MAX)
                 : colors[0];
}

/* Across, in sixteenths of a pixel. */
static int32_t fine_width(const luc_world *world, const look *now)
{
    return luc_clamp64((int64_t)now->size * world->cell.height >> (16 - LUC_SPOT_BITS), 0,
                       2 * LUC_MAX_SPOT_RADIUS);
}

static const luc_sprite *sprite_of(const look *now)
{
    const luc_particle_desc *desc = &now->kind->desc;
    if (desc->sprite || !desc->sheet)
        return desc->sprite;
    return luc_sheet_sprite_at(desc->sheet, desc->animation,
                               now->kind->animation_ms * now->age >> 16);
}

/* A picture is placed by its origin, or if that is its top left by its middle. */
static void draw_picture(luc_canvas *canvas, const look *now, const luc_sprite *sprite)
{
    const luc_color color = color_of(now);
    const luc_style style = {
        .tint = color | LUC_BLACK,
        .transparency = (uint8_t)(~color >> 24),
        .scale_x = now->size,
        .scale_y = now->size,
    };
    const luc_point origin = luc_sprite_origin(sprite);
    const luc_size box = origin.x || origin.y ? (luc_size){0, 0} : luc_sprite_size(sprite);
    if (now->size > 0)
        luc_draw_sprite(canvas, sprite, now->at.x - luc_fixed_times(box.width, now->size / 2),
                        now->at.y - luc_fixed_times(box.height, now->size / 2), &style);
}

static void draw_dot(luc_canvas *canvas, luc_point at, int32_t pixels, luc_color color)
{
    if (pixels <= 2)
        luc_fill_rect(canvas, (luc_rect){at.x, at.y - pixels / 2, pixels, pixels}, color);
    else
        luc_fill_circle(canvas, at, (pixels - 1) / 2, color);
}

static void draw_streak(luc_canvas *canvas, const luc_world *world, const luc_particle *particle,
                        const look *now, int32_t most_pixels)
{
    const luc_vector way = luc_particle_way(particle);
    const luc_vector behind = {way.x * STREAK_TICKS, way.y * STREAK_TICKS, way.z * STREAK_TICKS};
    const luc_point head = luc_world_to_pixel(world, particle->position);
    const luc_point tail =
        luc_world_to_pixel(world, luc_vector_subtract(particle->position, behind));
    luc_point by = {tail.x - head.x, tail.y - head.y};
    const int32_t length = luc_max(luc_max(by.x, -by.x), luc_max(by.y, -by.y));
    if (length > most_pixels)
        by = (luc_point){by.x * most_pixels / length, by.y * most_pixels / length};
    const luc_color color = color_of(now);
    luc_draw_line(canvas, now->at, (luc_point){now->at.x + by.x, now->at.y + by.y}, color);
    if (now->kind->desc.glows)
        luc_draw_spot(canvas, now->at, (most_pixels << LUC_SPOT_BITS) / 5, color);
}

static void paint(const luc_world *world, luc_canvas *canvas, luc_point shift, const void *user,
                  uint32_t number)
{
    (void)number;
    const luc_particle *particle = user;
    look now = look_of(world, particle);
    now.at = (luc_point){now.at.x + shift.x, now.at.y + shift.y};
    const luc_particle_desc *desc = &now.kind->desc;
    const luc_sprite *sprite = sprite_of(&now);
    const int32_t width = fine_width(world, &now);
    const int32_t pixels = luc_max((width + (1 << LUC_SPOT_BITS) / 2) >> LUC_SPOT_BITS, 1);

    luc_canvas_set_blend(canvas, desc->glows ? LUC_BLEND_ADD : LUC_BLEND_NORMAL);
    if (sprite)
        draw_picture(canvas, &now, sprite);
    else if (desc->shape == LUC_PARTICLE_PUFF)
        luc_draw_spot(canvas, now.at, width / 2, color_of(&now));
    else if (desc->shape == LUC_PARTICLE_STREAK)
        draw_streak(canvas, world, particle, &now, pixels);
    else
        draw_dot(canvas, now.at, pixels, color_of(&now));
}

/* The furthest that it paints from its pixel. */
static int32_t reach_of(const luc_world *world, const look *now)
{
    const luc_sprite *sprite = sprite_of(now);
    if (!sprite)
        return (fine_width(world, now) >>
                (LUC_SPOT_BITS + (now->kind->desc.shape != LUC_PARTICLE_STREAK))) +
               1;
    const luc_size box = luc_sprite_size(sprite);
    const luc_point origin = luc_sprite_origin(sprite);
    const int64_t across = luc_max64(origin.x, (int64_t)box.width - origin.x);
    const int64_t down = luc_max64(origin.y, (int64_t)box.height - origin.y);
    return luc_clamp64((luc_max64(across, down) * now->size >> 16) + 1, 1, LUC_MAX_SIDE);
}

void luc_particles_stage(const luc_world *world, luc_stage *stage)
{
    const luc_span_mark mark = luc_probe_enter(world->ctx, LUC_TIME_PARTICLES);
    for (size_t index = 0; index < world->particles.count; index++) {
        const luc_particle *particle = &world->particles.items[index];
        const luc_vector position = particle->position;
        const luc_point cell = {luc_cell_of(position.x), luc_cell_of(position.y)};
        if (!world->particles.kinds[particle->kind].desc.fills_view &&
            luc_world_fog_at(world, cell) != LUC_FOG_CLEAR)
            continue;
        const look now = look_of(world, particle);
        const int32_t reach = reach_of(world, &now);
        const luc_scene_extra extra = {
            .box = {position, position},
            .area = {now.at.x - reach, now.at.y - reach, 2 * reach + 1, 2 * reach + 1},
            .paint = paint,
            .user = particle,
            .layer = world->entity_layer,
        };
        luc_scene_add(stage, &extra);
    }
    luc_probe_leave(world->ctx, mark);
}
