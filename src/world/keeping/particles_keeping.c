/* Particles and emitters in a stash. Kinds are numbered in the order in which they are met. */
#include "base/bytes.h"
#include "base/context.h"
#include "resource/resources.h"
#include "world/keeping/keeping.h"

enum {
    PARTICLE_BYTES = 36
};

static const char *const shapes[] = {"dot", "puff", "streak", NULL};
static const char *const impacts[] = {"pass", "bounce", "die", NULL};

#define LUC_FIELDS_OF luc_particle_desc
static const luc_field desc_fields[] = {
    LUC_INT_FIELD("count", count, 0),
    LUC_INT_FIELD("rate", rate, 0),
    LUC_INT_FIELD("life_ticks", life_ticks, 0),
    LUC_INT_FIELD("variety", variety, 0),
    LUC_INT_FIELD("width", width, 0),
    LUC_INT_FIELD("height", height, 0),
    LUC_INT_FIELD("lift", lift, 0),
    LUC_INT_FIELD("body_share", body_share, 0),
    LUC_INT_FIELD("speed", speed, 0),
    LUC_INT_FIELD("direction", direction_degrees, 0),
    LUC_INT_FIELD("spread", spread_degrees, 0),
    LUC_INT_FIELD("rise", rise, 0),
    LUC_INT_FIELD("gravity", gravity, 0),
    LUC_INT_FIELD("drag", drag, 0),
    LUC_INT_FIELD("sway", sway, 0),
    LUC_CHOICE_FIELD("impact", impact, impacts),
    LUC_INT_FIELD("bounce", bounce, 0),
    LUC_CHOICE_FIELD("shape", shape, shapes),
    LUC_INT_FIELD("size", size, 0),
    LUC_INT_FIELD("growth", growth, 0),
    LUC_UNSIGNED_FIELD("colors", colors),
    LUC_FLAG_FIELD("glows", glows, false),
    LUC_FLAG_FIELD("turns", turns, false),
    LUC_FLAG_FIELD("fills_view", fills_view, false),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_emission
static const luc_field emitter_fields[] = {
    LUC_RANGE_FIELD("id", id, 0, UINT32_MAX),
    LUC_UNSIGNED_FIELD("entity", anchor.entity),
    LUC_INTS_FIELD("position", anchor.position),
    LUC_INT_FIELD("rate", rate, 0),
    LUC_RANGE_FIELD("owed", owed, 0, LUC_FIXED_ONE - 1),
    LUC_RANGE_FIELD("kind", kind, 0, UINT16_MAX),
    {0},
};

void luc_particle_desc_keep(luc_particle_desc *desc, luc_stash *stash)
{
    luc_stash_fields(stash, desc, desc_fields);
}

static void keep_kind(const luc_world_keeper *keeper, luc_particle_desc *desc)
{
    luc_stash *stash = keeper->stash;
    luc_stash_enter(stash, NULL);
    luc_particle_desc_keep(desc, stash);
    desc->sprite = luc_keep_sprite(keeper, desc->sprite);
    if (luc_stash_wants(stash, "sheet", desc->sheet != NULL))
        desc->sheet = luc_keep_sheet(keeper, "sheet", desc->sheet);
    desc->animation = luc_stash_animation(stash, desc->sheet, desc->animation);
    luc_stash_leave(stash);
}

/* `numbers` has each kind's stored number, from 1, once it has been written. */
static uint16_t save_kind(const luc_world_keeper *keeper, uint16_t *numbers, uint16_t *count,
                          uint16_t kind)
{
    if (!numbers[kind]) {
        luc_particle_desc desc = keeper->world->particles.kinds[kind].desc;
        keep_kind(keeper, &desc);
        numbers[kind] = ++*count;
    }
    return (uint16_t)(numbers[kind] - 1);
}

static void pack(uint8_t *bytes, const luc_particle *particle, uint16_t kind)
{
    const luc_vector at = particle->position, way = particle->velocity;
    const uint32_t words[] = {(uint32_t)at.x,
                              (uint32_t)at.y,
                              (uint32_t)at.z,
                              (uint32_t)way.x,
                              (uint32_t)way.y,
                              (uint32_t)way.z,
                              particle->age,
                              particle->aging,
                              kind | (uint32_t)particle->chance << 16 |
                                  (uint32_t)particle->is_resting << 24};
    for (size_t index = 0; index < LUC_COUNT_OF(words); index++)
        luc_write_u32le(bytes + 4 * index, words[index]);
}

static luc_vector unpack_vector(const uint8_t *bytes, luc_fixed limit)
{
    return luc_vector_clamp((luc_vector){(int32_t)luc_read_u32le(bytes),
                                         (int32_t)luc_read_u32le(bytes + 4),
                                         (int32_t)luc_read_u32le(bytes + 8)},
                            limit);
}

static luc_particle unpack(const uint8_t *bytes)
{
    return (luc_particle){.position = unpack_vector(bytes, LUC_FAR),
                          .velocity = unpack_vector(bytes + 12, 3 * LUC_PARTICLE_TOP_SPEED),
                          .age = luc_read_u32le(bytes + 24),
                          .aging = luc_read_u32le(bytes + 28),
                          .kind = luc_read_u16le(bytes + 32),
                          .chance = bytes[34],
                          .is_resting = bytes[35] != 0};
}

static void save(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_particles *particles = &keeper->world->particles;
    size_t size_bytes = particles->count * PARTICLE_BYTES;
    uint16_t count = 0, *numbers = luc_arena_alloc(&stash->arena, particles->kind_count + 1,
                                                   sizeof *numbers, luc_stash_error(stash));
    uint8_t *bytes = luc_arena_alloc(&stash->arena, size_bytes + 1, 1, luc_stash_error(stash));
    if (!numbers || !bytes)
        return;
    luc_stash_enter_list(stash, "kinds", 0);
    for (size_t index = 0; index < particles->emitter_count; index++)
        save_kind(keeper, numbers, &count, particles->emitters[index].kind);
    for (size_t index = 0; index < particles->count; index++)
        pack(bytes + index * PARTICLE_BYTES, &particles->items[index],
             save_kind(keeper, numbers, &count, particles->items[index].kind));
    luc_stash_leave(stash);

    luc_stash_enter_list(stash, "emitters", 0);
    for (size_t index = 0; index < particles->emitter_count; index++) {
        luc_emission emission = particles->emitters[index];
        emission.kind = (uint16_t)(numbers[emission.kind] - 1);
        luc_stash_group(stash, NULL, &emission, emitter_fields);
    }
    luc_stash_leave(stash);
    luc_stash_bytes(stash, "particles", bytes, &size_bytes);
}

/* The kinds that have been loaded, each with one user too many until the end. */
typedef struct kind_list {
    uint16_t *places;
    size_t count;
} kind_list;

static kind_list load_kinds(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const size_t count = luc_stash_enter_at_most(stash, "kinds", 0, UINT16_MAX);
    kind_list kinds = {
        luc_arena_alloc(&stash->arena, count + 1, sizeof(uint16_t), luc_stash_error(stash)), 0};
    while (kinds.count < count && !luc_stash_has_failed(stash)) {
        luc_particle_desc desc = {0};
        keep_kind(keeper, &desc);
        /* The defaults have been filled in already, so 0 is meant. */
        desc.count -= desc.count == 0;
        desc.rate -= desc.rate == 0;
        desc.spread_degrees -= desc.spread_degrees == 0;
        kinds.count += luc_particle_kind_take(keeper->world, &desc, &kinds.places[kinds.count],
                                              luc_stash_error(stash));
    }
    luc_stash_leave(stash);
    return kinds;
}

static bool use_kind(const luc_world_keeper *keeper, kind_list kinds, uint16_t *kind)
{
    if (!luc_stash_check(keeper->stash, *kind < kinds.count, "a kind"))
        return false;
    *kind = kinds.places[*kind];
    keeper->world->particles.kinds[*kind].user_count++;
    return true;
}

static void load_emitters(const luc_world_keeper *keeper, kind_list kinds)
{
    luc_stash *stash = keeper->stash;
    luc_particles *particles = &keeper->world->particles;
    const size_t count = luc_stash_enter_at_most(stash, "emitters", 0, LUC_MAX_EMITTERS);
    if (count > 0)
        particles->emitters = luc_grow(stash->ctx, NULL, &particles->emitter_capacity, count,
                                       sizeof *particles->emitters, luc_stash_error(stash));
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_emission *emission = &particles->emitters[index];
        luc_stash_group(stash, NULL, emission, emitter_fields);
        particles->emitter_count += use_kind(keeper, kinds, &emission->kind);
    }
    luc_stash_leave(stash);
}

static void load_particles(const luc_world_keeper *keeper, kind_list kinds)
{
    luc_stash *stash = keeper->stash;
    luc_particles *particles = &keeper->world->particles;
    size_t size_bytes = 0;
    const uint8_t *bytes = luc_stash_bytes(stash, "particles", NULL, &size_bytes);
    const size_t count = size_bytes / PARTICLE_BYTES;
    if (count > 0 && luc_stash_check(stash, count <= LUC_MAX_PARTICLES, "particles"))
        particles->items = luc_grow(stash->ctx, NULL, &particles->capacity, count,
                                    sizeof *particles->items, luc_stash_error(stash));
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_particle *particle = &particles->items[index];
        *particle = unpack(bytes + index * PARTICLE_BYTES);
        luc_stash_check(stash, particle->aging > UINT16_MAX, "a particle's life");
        particles->count += use_kind(keeper, kinds, &particle->kind);
    }
}

void luc_particles_keep(luc_world_keeper *keeper)
{
    LUC_STASH(keeper->stash, "last_emitter", &keeper->world->particles.last_emitter_id);
    if (!keeper->is_loading) {
        save(keeper);
        return;
    }
    const kind_list kinds = load_kinds(keeper);
    load_emitters(keeper, kinds);
    load_particles(keeper, kinds);
    for (size_t index = 0; index < kinds.count; index++)
        luc_particle_kind_drop(keeper->world, kinds.places[index]);
}
