/* Descriptors of particles: their ranges and defaults, and the kinds that a world keeps. */
#include <string.h>

#include "base/context.h"
#include "resource/resources.h"
#include "world/world.h"

enum {
    MOST_KINDS = 1024,
    DEFAULT_COUNT = 16,
    DEFAULT_LIFE_TICKS = 30
};

#define DEFAULT_RATE LUC_FIXED(30)
#define MOST_SIZE LUC_FIXED(16)

static luc_fixed share(luc_fixed value)
{
    return luc_clamp(value, 0, LUC_FIXED_ONE);
}

static luc_fixed within(luc_fixed value, luc_fixed most)
{
    return luc_clamp(value, -most, most);
}

/* Member by member, so that what lies between them stays zero and two can be compared as bytes. */
static void settle_motion(luc_particle_desc *settled, const luc_particle_desc *desc)
{
    settled->life_ticks =
        desc->life_ticks ? luc_clamp(desc->life_ticks, 1, UINT16_MAX) : DEFAULT_LIFE_TICKS;
    settled->variety = share(desc->variety);
    settled->width = luc_clamp(desc->width, 0, LUC_MAX_BODY_SIDE);
    settled->height = luc_clamp(desc->height, 0, LUC_MAX_BODY_SIDE);
    settled->lift = within(desc->lift, LUC_MAX_BODY_SIDE);
    settled->body_share = within(desc->body_share, LUC_FIXED(2));
    settled->speed = within(desc->speed, LUC_MAX_SPEED);
    settled->direction_degrees = desc->direction_degrees % LUC_FIXED(360);
    settled->spread_degrees =
        desc->spread_degrees ? luc_clamp(desc->spread_degrees, 0, LUC_FIXED(360)) : LUC_FIXED(360);
    settled->rise = within(desc->rise, LUC_MAX_SPEED);
    settled->gravity = within(desc->gravity, LUC_MAX_SPEED);
    settled->drag = luc_clamp(desc->drag, 0, LUC_MAX_SPEED);
    settled->sway = luc_clamp(desc->sway, 0, MOST_SIZE);
    settled->impact = desc->impact;
    settled->bounce = share(desc->bounce);
    settled->turns = desc->turns;
    settled->fills_view = desc->fills_view;
}

static void settle_look(luc_particle_desc *settled, const luc_particle_desc *desc)
{
    settled->sprite = desc->sprite;
    settled->sheet = desc->sheet;
    settled->animation = desc->animation;
    settled->resource = desc->resource;
    settled->shape = desc->shape;
    settled->size = luc_clamp(desc->size, 0, MOST_SIZE);
    if (!settled->size && (desc->sprite || desc->sheet))
        settled->size = LUC_FIXED_ONE;
    settled->growth = luc_clamp(desc->growth, -LUC_FIXED_ONE, MOST_SIZE);
    memcpy(settled->colors, desc->colors, sizeof desc->colors);
    if (!(desc->colors[0] | desc->colors[1] | desc->colors[2] | desc->colors[3]))
        settled->colors[0] = LUC_WHITE;
    settled->glows = desc->glows;
}

static void derive(const luc_world *world, luc_particle_kind *kind)
{
    const int64_t rate_hz = world->info.tick_rate_hz;
    const luc_fixed pull =
        luc_clamp64((int64_t)kind->desc.gravity * (1 << LUC_PARTICLE_FINE_BITS) / rate_hz / rate_hz,
                    -LUC_PARTICLE_TOP_SPEED, LUC_PARTICLE_TOP_SPEED);
    kind->pull = luc_upwards(world, -pull);
    kind->drag = (uint32_t)share(luc_per_tick(world, kind->desc.drag));
    kind->animation_ms =
        kind->desc.sheet ? luc_sheet_duration_ms(kind->desc.sheet, kind->desc.animation) : 0;
    kind->animation_ms = luc_min64(kind->animation_ms, INT32_MAX);
    kind->last_color = LUC_COUNT_OF(kind->desc.colors) - 1;
    while (!kind->desc.colors[kind->last_color])
        kind->last_color--;
}

/* The place of that kind, else a free one, else the one after the last. */
static size_t find_place(const luc_particles *particles, const void *settled)
{
    size_t vacant = particles->kind_count;
    for (size_t place = particles->kind_count; place-- > 0;) {
        const void *kept = &particles->kinds[place].desc;
        if (particles->kinds[place].user_count == 0)
            vacant = place;
        else if (memcmp(kept, settled, sizeof(luc_particle_desc)) == 0)
            return place;
    }
    return vacant;
}

static bool add_place(luc_world *world, luc_error *err)
{
    luc_particles *particles = &world->particles;
    if (particles->kind_count == MOST_KINDS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a world can have at most %d different kinds of particle at once",
                             MOST_KINDS);
    luc_particle_kind *kinds = luc_grow(world->ctx, particles->kinds, &particles->kind_capacity,
                                        particles->kind_count + 1, sizeof *kinds, err);
    if (!kinds)
        return false;
    particles->kinds = kinds;
    kinds[particles->kind_count++].user_count = 0;
    return true;
}

bool luc_particle_kind_take(luc_world *world, const luc_particle_desc *desc, uint16_t *kind,
                            luc_error *err)
{
    luc_particle_desc settled;
    memset(&settled, 0, sizeof settled);
    settled.count = desc->count ? luc_clamp(desc->count, 0, LUC_MAX_PARTICLES) : DEFAULT_COUNT;
    settled.rate = desc->rate ? luc_max(desc->rate, 0) : DEFAULT_RATE;
    settle_motion(&settled, desc);
    settle_look(&settled, desc);

    const size_t place = find_place(&world->particles, &settled);
    if (place == world->particles.kind_count && !add_place(world, err))
        return false;
    luc_particle_kind *taken = &world->particles.kinds[place];
    *kind = (uint16_t)place;
    if (taken->user_count++ > 0)
        return true;
    memcpy(&taken->desc, &settled, sizeof settled);
    derive(world, taken);
    if (world->resources)
        luc_resource_hold_again(world->resources, desc->resource);
    return true;
}

void luc_particle_kind_drop(luc_world *world, uint16_t kind)
{
    luc_particle_kind *dropped = &world->particles.kinds[kind];
    if (--dropped->user_count == 0 && world->resources)
        luc_resource_release(world->resources, dropped->desc.resource);
}

bool luc_particles_use_sprite(const luc_world *world, const luc_sprite *sprite)
{
    for (size_t place = 0; sprite && place < world->particles.kind_count; place++) {
        const luc_particle_kind *kind = &world->particles.kinds[place];
        if (kind->user_count && kind->desc.sprite == sprite)
            return true;
    }
    return false;
}
