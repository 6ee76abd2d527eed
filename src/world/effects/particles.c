/* How particles move, bounce and die. */
#include "world/world.h"

/* How far off a face a particle is put, so that it does not start its next step inside. */
#define CLEARANCE (LUC_FIXED_ONE / 256)

/* Whether a step within one cell comes near any block. Most do not, and need no ray. */
static bool may_hit(const luc_world *world, luc_vector from, luc_vector to)
{
    const int32_t x = luc_cell_of(from.x), y = luc_cell_of(from.y);
    if (x != luc_cell_of(to.x) || y != luc_cell_of(to.y))
        return true;
    const luc_column column = luc_terrain_at(world->terrain, x, y);
    const luc_fixed low = luc_min(from.z, to.z), high = luc_max(from.z, to.z);
    for (size_t index = 0; index < column.count; index++) {
        const luc_box *box = &column.blocks[index].box;
        if (box->low.z <= high && low <= box->high.z)
            return true;
    }
    return false;
}

static int64_t dot(luc_vector a, luc_vector b)
{
    return ((int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z) / LUC_FIXED_ONE;
}

static void rebound(luc_particle *particle, const luc_particle_kind *kind, const luc_hit *hit)
{
    const luc_fixed inwards = (luc_fixed)-dot(particle->velocity, hit->normal);
    const luc_vector mirrored =
        luc_vector_add(particle->velocity, luc_vector_scale(hit->normal, 2 * inwards));
    particle->velocity = luc_vector_scale(mirrored, kind->desc.bounce);
    particle->position = luc_vector_add(hit->position, luc_vector_scale(hit->normal, CLEARANCE));

    /* It lies still once a hop would be over within a few ticks. */
    particle->is_resting =
        luc_fixed_times(inwards, kind->desc.bounce) < -2 * dot(kind->pull, hit->normal);
    if (particle->is_resting)
        particle->velocity = (luc_vector){0};
}

/* Returns whether it lives. One that starts inside a wall can bounce only once it is out. */
static bool move_among_blocks(const luc_world *world, luc_particle *particle,
                              const luc_particle_kind *kind, luc_vector to)
{
    luc_hit hit;
    const bool has_hit =
        may_hit(world, particle->position, to) &&
        luc_terrain_cast(world->terrain, particle->position, to, LUC_BLOCK_SOLID, &hit);
    const bool is_stopped = has_hit && dot(particle->velocity, hit.normal) < 0;
    if (kind->desc.impact == LUC_PARTICLE_DIES &&
        (is_stopped || (has_hit && luc_vector_is_zero(hit.normal))))
        return false;
    if (is_stopped)
        rebound(particle, kind, &hit);
    else
        particle->position = to;
    return true;
}

static luc_fixed accelerate(luc_fixed speed, luc_fixed pull, uint32_t drag)
{
    return speed + pull - (luc_fixed)((int64_t)speed * drag >> 16);
}

/* `most` is a power of two, so one test covers all three. */
static bool is_within(luc_vector vector, uint32_t most)
{
    return (((uint32_t)vector.x + most) | ((uint32_t)vector.y + most) |
            ((uint32_t)vector.z + most)) < 2 * most;
}

/* Returns whether it lives. */
static bool step(const luc_world *world, luc_particle *particle, const luc_particle_kind *kind)
{
    if (particle->aging >= UINT32_MAX - particle->age)
        return false;
    particle->age += particle->aging;
    if (particle->is_resting)
        return true;
    luc_vector velocity = {accelerate(particle->velocity.x, kind->pull.x, kind->drag),
                           accelerate(particle->velocity.y, kind->pull.y, kind->drag),
                           accelerate(particle->velocity.z, kind->pull.z, kind->drag)};
    if (!is_within(velocity, LUC_PARTICLE_TOP_SPEED))
        velocity = luc_vector_clamp(velocity, LUC_PARTICLE_TOP_SPEED);
    particle->velocity = velocity;

    const luc_vector to = luc_vector_add(particle->position, luc_particle_way(particle));
    if (!is_within(to, LUC_FIXED(8192)) && !luc_particle_is_in_reach(to))
        return false;
    if (kind->desc.impact != LUC_PARTICLE_PASSES)
        return move_among_blocks(world, particle, kind, to);
    particle->position = to;
    return true;
}

bool luc_particles_update(luc_world *world, luc_error *err)
{
    luc_particles *particles = &world->particles;
    const luc_particle_kind *const kinds = particles->kinds;
    luc_particle *const items = particles->items;
    size_t kept_count = 0;
    for (size_t index = 0, count = particles->count; index < count; index++) {
        luc_particle *particle = &items[kept_count];
        if (kept_count != index)
            *particle = items[index];
        if (step(world, particle, &kinds[particle->kind]))
            kept_count++;
        else
            luc_particle_kind_drop(world, particle->kind);
    }
    particles->count = kept_count;
    return luc_emitters_update(world, err);
}

size_t luc_world_particle_count(const luc_world *world)
{
    return world->particles.count;
}

void luc_particles_free(luc_world *world)
{
    const luc_particles *particles = &world->particles;
    for (size_t index = 0; index < particles->count; index++)
        luc_particle_kind_drop(world, particles->items[index].kind);
    for (size_t index = 0; index < particles->emitter_count; index++)
        luc_particle_kind_drop(world, particles->emitters[index].kind);
    luc_free(world->ctx, particles->items);
    luc_free(world->ctx, particles->kinds);
    luc_free(world->ctx, particles->emitters);
}
