/* A world's particles and emitters. Each refers to a kind: a descriptor that is kept once, for as
 * long as any of them has it. */
#ifndef LUC_WORLD_PARTICLES_H
#define LUC_WORLD_PARTICLES_H

#include "world/box.h"
#include "world/effects/anchor.h"
#include "world/scene/scene.h"

/* A particle's velocity is in cells a tick, with this many bits of fraction more than usual. */
#define LUC_PARTICLE_FINE_BITS 8
#define LUC_PARTICLE_TOP_SPEED (LUC_FIXED(16) << LUC_PARTICLE_FINE_BITS)

typedef struct luc_particle {
    luc_vector position, velocity;
    uint32_t age, aging; /* Shares of its life, with 32 bits of fraction: so far, and in a tick. */
    uint16_t kind;
    uint8_t chance; /* Its own size and the phase of its sway. */
    bool is_resting;
} luc_particle;

typedef struct luc_particle_kind {
    luc_particle_desc desc; /* Within range, and with its defaults filled in. */
    uint32_t user_count;    /* 0 in a free place. */

    /* What that comes to. */
    luc_vector pull;    /* On a velocity, in a tick. */
    uint32_t drag;      /* The share of it lost in a tick, with 16 bits of fraction. */
    int32_t last_color; /* An index. */
    int64_t animation_ms;
} luc_particle_kind;

typedef struct luc_emission {
    uint32_t id;
    luc_anchor anchor;
    luc_fixed rate; /* Below 0 once it has been stopped. */
    luc_fixed owed; /* The part of a particle that earlier ticks left over. */
    uint16_t kind;
} luc_emission;

typedef struct luc_particles {
    luc_particle *items; /* The oldest first. */
    size_t count, capacity;
    luc_particle_kind *kinds;
    size_t kind_count, kind_capacity;
    luc_emission *emitters; /* By id. */
    size_t emitter_count, emitter_capacity;
    uint32_t last_emitter_id;
} luc_particles;

/* In particles.c */
bool luc_particles_update(luc_world *world, luc_error *err);
void luc_particles_free(luc_world *world);

/* In particle_kinds.c. The kind gains one user. It fails with LUC_ERR_LIMIT if there are too many.
 */
bool luc_particle_kind_take(luc_world *world, const luc_particle_desc *desc, uint16_t *kind,
                            luc_error *err);
void luc_particle_kind_drop(luc_world *world, uint16_t kind);
bool luc_particles_use_sprite(const luc_world *world, const luc_sprite *sprite);

/* In emitters.c */
bool luc_emitters_update(luc_world *world, luc_error *err);

/* In particles_draw.c */
void luc_particles_stage(const luc_world *world, luc_stage *stage);

static inline bool luc_particle_is_in_reach(luc_vector position)
{
    return luc_vector_is_zero(
        luc_vector_subtract(position, luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE)));
}

/* How far a particle goes in a tick. */
static inline luc_vector luc_particle_way(const luc_particle *particle)
{
    const luc_vector velocity = particle->velocity;
    const int32_t half = 1 << (LUC_PARTICLE_FINE_BITS - 1);
    return (luc_vector){(velocity.x + half) >> LUC_PARTICLE_FINE_BITS,
                        (velocity.y + half) >> LUC_PARTICLE_FINE_BITS,
                        (velocity.z + half) >> LUC_PARTICLE_FINE_BITS};
}

#endif
