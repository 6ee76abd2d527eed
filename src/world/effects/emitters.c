/* Where particles come from: bursts and emitters. */
#include "base/context.h"
#include "world/world.h"

/* What all the particles of one burst start from. */
typedef struct source {
    luc_world *world;
    const luc_particle_desc *desc;
    uint16_t kind;
    luc_vector position;
    luc_fixed direction_degrees; /* On the grid. */
} source;

static luc_fixed random_up_to(luc_world *world, luc_fixed most)
{
    return luc_random_range(&world->random, 0, most);
}

static luc_fixed varied(const source *from, luc_fixed most)
{
    return luc_fixed_times(most, LUC_FIXED_ONE - random_up_to(from->world, from->desc->variety));
}

/* A point of a disc on the ground, or from the side of a line. */
static luc_vector random_offset(luc_world *world, luc_fixed radius)
{
    luc_vector offset = {0};
    if (radius == 0)
        return offset;
    do {
        offset.x = random_up_to(world, 2 * radius) - radius;
        if (world->info.view != LUC_VIEW_SIDE)
            offset.y = random_up_to(world, 2 * radius) - radius;
    } while (luc_vector_square(offset) > (uint64_t)radius * (uint64_t)radius);
    return offset;
}

/* A place on the screen or a little way off it, for what drifts in. */
static luc_vector random_place_in_view(luc_world *world, luc_fixed z)
{
    const luc_size screen = world->info.screen;
    luc_point pixel;
    pixel.x = luc_random_range(&world->random, -screen.width / 8, screen.width * 9 / 8);
    pixel.y = luc_random_range(&world->random, -screen.height / 8, screen.height * 9 / 8);
    return luc_world_from_screen(world, pixel, z);
}

/* Weather that the map stops does not start under a ceiling that is in view. */
static bool is_sheltered(const source *from, luc_vector position)
{
    const luc_world *world = from->world;
    if (!from->desc->fills_view || from->desc->impact == LUC_PARTICLE_PASSES)
        return false;
    const luc_fixed view_height =
        luc_clamp64((int64_t)world->info.screen.height * LUC_FIXED_ONE / world->cell.height, 0,
                    LUC_MAX_BODY_SIDE);
    const luc_vector sky = luc_vector_clamp(
        luc_vector_add(position, luc_upwards(world, view_height)), LUC_MAX_WORLD_COORDINATE);
    luc_hit hit;
    return luc_terrain_cast(world->terrain, position, sky, LUC_BLOCK_SOLID, &hit);
}

static luc_fixed per_tick(const luc_world *world, luc_fixed speed)
{
    return luc_clamp64((int64_t)speed * world->tick_share >> (32 - LUC_PARTICLE_FINE_BITS),
                       -LUC_PARTICLE_TOP_SPEED, LUC_PARTICLE_TOP_SPEED);
}

static luc_vector random_velocity(const source *from)
{
    luc_world *world = from->world;
    const luc_particle_desc *desc = from->desc;
    luc_vector velocity = luc_upwards(world, varied(from, desc->rise));
    if (desc->speed) {
        const luc_fixed speed = varied(from, desc->speed);
        const luc_fixed degrees = from->direction_degrees - desc->spread_degrees / 2 +
                                  random_up_to(world, desc->spread_degrees);
        velocity.x += luc_fixed_times(speed, luc_fixed_cos(degrees));
        velocity.y += luc_fixed_times(speed, luc_fixed_sin(degrees));
    }
    return (luc_vector){per_tick(world, velocity.x), per_tick(world, velocity.y),
                        per_tick(world, velocity.z)};
}

/* There is room for it. Each use of chance is a statement, so that they have an order. */
static void add_particle(const source *from)
{
    luc_world *world = from->world;
    const luc_particle_desc *desc = from->desc;
    luc_particle made = {.position = from->position, .kind = from->kind};
    if (desc->fills_view)
        made.position = random_place_in_view(world, from->position.z);
    made.position = luc_vector_add(made.position, random_offset(world, desc->width / 2));
    /* A hair's breadth more keeps it off the floor that it starts on. */
    const luc_fixed lift = desc->lift + random_up_to(world, desc->height) + 1;
    made.position = luc_vector_add(made.position, luc_upwards(world, lift));
    if (!luc_particle_is_in_reach(made.position) || is_sheltered(from, made.position))
        return;
    made.velocity = random_velocity(from);
    made.aging = (UINT32_MAX - 1) / (uint32_t)luc_max(varied(from, desc->life_ticks), 1) + 1;
    made.chance = (uint8_t)luc_random_next(&world->random);
    world->particles.items[world->particles.count++] = made;
    world->particles.kinds[from->kind].user_count++;
}

static source source_at(luc_world *world, uint16_t kind, luc_anchor anchor)
{
    const luc_particle_desc *desc = &world->particles.kinds[kind].desc;
    source from = {world, desc, kind, luc_anchor_position(world, anchor), desc->direction_degrees};
    if (world->info.view == LUC_VIEW_SIDE)
        from.position.z = LUC_FIXED_ONE / 2;
    if (world->info.view == LUC_VIEW_ISOMETRIC)
        from.direction_degrees -= LUC_FIXED(45);
    const luc_entity_state *body = luc_entity_get(world, anchor.entity);
    if (!body)
        return from;
    const luc_fixed height = luc_clamp(body->height, 0, LUC_MAX_BODY_SIDE);
    from.position = luc_vector_add(from.position,
                                   luc_upwards(world, luc_fixed_times(height, desc->body_share)));
    if (desc->turns)
        from.direction_degrees += body->facing_degrees % LUC_FIXED(360);
    return from;
}

static bool let_go(luc_world *world, uint16_t kind, luc_anchor anchor, int32_t wanted_count,
                   luc_error *err)
{
    luc_particles *particles = &world->particles;
    const size_t count = luc_min_size((size_t)wanted_count, LUC_MAX_PARTICLES - particles->count);
    if (count == 0)
        return true;
    luc_particle *items = luc_grow(world->ctx, particles->items, &particles->capacity,
                                   particles->count + count, sizeof *items, err);
    if (!items)
        return false;
    particles->items = items;
    const source from = source_at(world, kind, anchor);
    for (size_t index = 0; index < count; index++)
        add_particle(&from);
    return true;
}

bool luc_world_burst(luc_world *world, const luc_particle_desc *desc, luc_anchor anchor,
                     luc_error *err)
{
    if (!luc_anchor_check(world, anchor, err))
        return false;
    uint16_t kind;
    luc_error failure;
    if (!luc_particle_kind_take(world, desc, &kind, &failure)) {
        if (failure.code != LUC_ERR_LIMIT && err)
            *err = failure;
        return failure.code == LUC_ERR_LIMIT;
    }
    const bool has_succeeded =
        let_go(world, kind, anchor, world->particles.kinds[kind].desc.count, err);
    luc_particle_kind_drop(world, kind);
    return has_succeeded;
}

static bool make_room_for_emitter(luc_world *world, luc_error *err)
{
    luc_particles *particles = &world->particles;
    if (particles->emitter_count == LUC_MAX_EMITTERS || particles->last_emitter_id == UINT32_MAX)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a world can have at most %d emitters; is one started in every tick?",
                             LUC_MAX_EMITTERS);
    luc_emission *emitters = luc_grow(world->ctx, particles->emitters, &particles->emitter_capacity,
                                      particles->emitter_count + 1, sizeof *emitters, err);
    if (emitters)
        particles->emitters = emitters;
    return emitters != NULL;
}

luc_emitter luc_world_emit(luc_world *world, const luc_particle_desc *desc, luc_anchor anchor,
                           luc_error *err)
{
    luc_particles *particles = &world->particles;
    uint16_t kind;
    if (!luc_anchor_check(world, anchor, err) || !make_room_for_emitter(world, err) ||
        !luc_particle_kind_take(world, desc, &kind, err))
        return (luc_emitter){0};
    particles->emitters[particles->emitter_count++] = (luc_emission){
        .id = ++particles->last_emitter_id,
        .anchor = anchor,
        .rate = particles->kinds[kind].desc.rate,
        .owed = random_up_to(world, LUC_FIXED_ONE - 1), /* So that torches are out of step. */
        .kind = kind,
    };
    return (luc_emitter){particles->last_emitter_id};
}

static bool has_ended(const luc_world *world, const luc_emission *emission)
{
    return emission->rate < 0 || luc_anchor_is_lost(world, emission->anchor);
}

static luc_emission *find(const luc_world *world, luc_emitter emitter)
{
    luc_emission *found = luc_find_by_id(world->particles.emitters, world->particles.emitter_count,
                                         sizeof *found, emitter.id);
    return found && !has_ended(world, found) ? found : NULL;
}

void luc_emitter_stop(luc_world *world, luc_emitter emitter)
{
    luc_emission *found = find(world, emitter);
    if (found)
        found->rate = -1;
}

void luc_emitter_move(luc_world *world, luc_emitter emitter, luc_anchor anchor)
{
    luc_emission *found = find(world, emitter);
    if (found)
        found->anchor = anchor;
}

void luc_emitter_set_rate(luc_world *world, luc_emitter emitter, luc_fixed rate)
{
    luc_emission *found = find(world, emitter);
    if (found)
        found->rate = luc_max(rate, 0);
}

luc_fixed luc_emitter_rate(const luc_world *world, luc_emitter emitter)
{
    const luc_emission *found = find(world, emitter);
    return found ? found->rate : -LUC_FIXED_ONE;
}

/* Within half a screen of the view, so that a fire is burning by the time that it is seen. */
static bool is_near_view(const luc_world *world, const luc_emission *emission, luc_point corner)
{
    const luc_particle_desc *desc = &world->particles.kinds[emission->kind].desc;
    if (desc->fills_view)
        return true;
    const luc_point at = luc_world_to_pixel(world, luc_anchor_position(world, emission->anchor));
    const luc_size screen = world->info.screen;
    const int64_t extent = (int64_t)desc->width + desc->height + luc_fixed_abs(desc->lift);
    const int64_t margin = extent * luc_max(world->cell.width, world->cell.height) >> 16;
    const int64_t x = (int64_t)at.x - corner.x - screen.width / 2;
    const int64_t y = (int64_t)at.y - corner.y - screen.height / 2;
    return luc_max64(x, -x) <= screen.width + margin && luc_max64(y, -y) <= screen.height + margin;
}

bool luc_emitters_update(luc_world *world, luc_error *err)
{
    luc_particles *particles = &world->particles;
    if (particles->emitter_count == 0)
        return true;
    const luc_point corner = luc_camera_corner(world);
    bool has_succeeded = true;
    size_t kept_count = 0;
    /* Those that would start under a ceiling take time, though they take no room. */
    int32_t tries_left = LUC_MAX_PARTICLES;
    for (size_t index = 0; index < particles->emitter_count; index++) {
        luc_emission next = particles->emitters[index];
        if (has_ended(world, &next)) {
            luc_particle_kind_drop(world, next.kind);
            continue;
        }
        const int64_t owed = (int64_t)next.owed + luc_per_tick(world, next.rate);
        next.owed = (luc_fixed)(owed & (LUC_FIXED_ONE - 1));
        const int32_t count = luc_clamp64(owed >> 16, 0, tries_left);
        if (count > 0 && has_succeeded && is_near_view(world, &next, corner)) {
            has_succeeded = let_go(world, next.kind, next.anchor, count, err);
            tries_left -= count;
        }
        particles->emitters[kept_count++] = next;
    }
    particles->emitter_count = kept_count;
    return has_succeeded;
}
