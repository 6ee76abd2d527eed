/* Bursts and emitters. */
#include "base/numbers.h"
#include "script/effects.h"
#include "script/host.h"

enum {
    START_INSTRUCTIONS = 300,
    PARTICLE_INSTRUCTIONS = 50
};

typedef struct emitter_data {
    luc_emitter emitter;
    uint32_t world_serial;
} emitter_data;

luc_world *luc_script_world_of_serial(const luc_call *call, uint32_t serial)
{
    const luc_script *script = call->user;
    return script->world.serial == serial ? script->world.world : NULL;
}

bool luc_script_anchor(const luc_call *call, size_t first, luc_anchor *anchor)
{
    *anchor = (luc_anchor){0};
    if (luc_value_type(call->args[first]) == LUC_TYPE_OBJECT &&
        (luc_script_is_given(call, first + 1) || luc_script_is_given(call, first + 2)))
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "this %s is the whole place, so leave y and z empty",
                               luc_value_type_name(call->args[first]));
    if (!luc_value_data(call->args[first], &luc_script_entity_class))
        return luc_script_place(call, first, &anchor->position);
    const luc_script_entity entity = luc_script_entity_of(call, call->args[first]);
    anchor->entity = entity.handle;
    return entity.world != NULL;
}

/* Reads the arguments of Burst and Emit. */
static luc_world *prepare(const luc_call *call, luc_particle_desc *desc, luc_anchor *anchor)
{
    luc_world *world = luc_script_world_to_change(call, "make particles");
    if (!world || !luc_basic_charge(call->vm, START_INSTRUCTIONS))
        return NULL;
    const luc_particle_desc *described = luc_value_data(call->args[0], &luc_script_particles_class);
    if (!described && luc_value_type(call->args[0]) != LUC_TYPE_STRING) {
        luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                        "this needs a name such as \"sparks\", or what NewParticles gives, not %s",
                        luc_value_type_name(call->args[0]));
        return NULL;
    }
    if (described && described->sprite && !described->resource.generation &&
        !luc_script_lend_sprite(call, luc_value_slot(call->args[0], 0)))
        return NULL;
    if (described)
        *desc = *described;
    else if (!luc_script_find_preset(call, desc))
        return NULL;
    *anchor = (luc_anchor){0};
    if (luc_script_is_given(call, 1))
        return luc_script_anchor(call, 1, anchor) ? world : NULL;
    if (desc->fills_view)
        return world;
    luc_basic_raise(call->vm, LUC_FAULT_NOT_OPTIONAL,
                    "only weather needs no place; give an entity, or x and y");
    return NULL;
}

static bool burst(luc_call *call)
{
    luc_particle_desc desc;
    luc_anchor anchor;
    luc_error err;
    luc_world *world = prepare(call, &desc, &anchor);
    if (!world)
        return false;
    const size_t room = LUC_MAX_PARTICLES - luc_world_particle_count(world);
    return luc_basic_charge(call->vm, luc_min_size((size_t)luc_max(desc.count, 0), room) *
                                          PARTICLE_INSTRUCTIONS) &&
           (luc_world_burst(world, &desc, anchor, &err) || luc_script_raise(call, &err));
}

static bool emit(luc_call *call)
{
    luc_particle_desc desc;
    luc_anchor anchor;
    luc_error err;
    luc_world *world = prepare(call, &desc, &anchor);
    if (!world || !luc_value_new_object(call->vm, &luc_script_emitter_class, &call->result))
        return false;
    emitter_data *data = luc_value_data(call->result, &luc_script_emitter_class);
    *data = (emitter_data){luc_world_emit(world, &desc, anchor, &err),
                           ((const luc_script *)call->user)->world.serial};
    return data->emitter.id || luc_script_raise(call, &err);
}

static bool particle_count(luc_call *call)
{
    const luc_world *world = ((const luc_script *)call->user)->world.world;
    return luc_script_give_long(call, world ? (int64_t)luc_world_particle_count(world) : 0);
}

/* NULL once the emitter's world has closed. */
static luc_world *world_of(const luc_call *call, luc_emitter *emitter)
{
    const emitter_data *data = luc_value_data(call->self, &luc_script_emitter_class);
    *emitter = data->emitter;
    return luc_script_world_of_serial(call, data->world_serial);
}

static bool emitter_stop(luc_call *call)
{
    luc_emitter emitter;
    luc_world *world = world_of(call, &emitter);
    if (!luc_script_may_change(call, "change an emitter"))
        return false;
    if (world)
        luc_emitter_stop(world, emitter);
    return true;
}

static bool emitter_move_to(luc_call *call)
{
    luc_emitter emitter;
    luc_anchor anchor;
    luc_world *world = world_of(call, &emitter);
    if (!luc_script_may_change(call, "change an emitter") ||
        (world && !luc_script_anchor(call, 0, &anchor)))
        return false;
    if (world)
        luc_emitter_move(world, emitter, anchor);
    return true;
}

static bool emitter_let_rate(luc_call *call)
{
    luc_emitter emitter;
    luc_world *world = world_of(call, &emitter);
    if (!luc_script_may_change(call, "change an emitter"))
        return false;
    if (world)
        luc_emitter_set_rate(world, emitter, luc_script_fixed(call, 0));
    return true;
}

static luc_fixed rate_of(const luc_call *call)
{
    luc_emitter emitter;
    const luc_world *world = world_of(call, &emitter);
    return world ? luc_emitter_rate(world, emitter) : -1;
}

static bool emitter_get_rate(luc_call *call)
{
    return luc_script_give_fixed(call, luc_max(rate_of(call), 0));
}

static bool emitter_is_done(luc_call *call)
{
    return luc_script_give_bool(call, rate_of(call) < 0);
}

static const luc_native emitter_members[] = {
    {"Sub Stop()", emitter_stop, "Ends it. The particles that it has made live on."},
    {"Sub MoveTo(" LUC_SCRIPT_PLACE ")", emitter_move_to, "Puts it on an entity, or at a place."},
    {"Property Get Rate() As Double", emitter_get_rate, "How many it makes in a second."},
    {"Property Let Rate(value As Number)", emitter_let_rate, "Changes that; 0 pauses it."},
    {"Property Get IsDone() As Boolean", emitter_is_done, "Whether it has ended."},
    {0},
};

/* From a save it comes back as one that has ended. */
static bool keep_emitter(luc_call *call, luc_stash *stash)
{
    emitter_data *data = luc_value_data(call->self, &luc_script_emitter_class);
    if (luc_keeper_keeps_all(stash)) {
        LUC_STASH(stash, "id", &data->emitter.id);
        LUC_STASH(stash, "world", &data->world_serial);
    }
    return true;
}

const luc_native_class luc_script_emitter_class = {
    .name = "Emitter",
    .help = "A steady source of particles. It ends with its entity or its world.",
    .members = emitter_members,
    .data_bytes = sizeof(emitter_data),
    .keep = keep_emitter,
};

static const luc_native natives[] = {
    {"Sub Burst(particles, Optional " LUC_SCRIPT_PLACE ")", burst,
     "Makes particles at an entity or a place, as in Burst \"sparks\", Me. There are also smoke, "
     "dust, fire, explosion, blood, splash, magic, rain and snow."},
    {"Function Emit(particles, Optional " LUC_SCRIPT_PLACE ") As Emitter", emit,
     "The same steadily, following an entity. Weather needs no place: Emit \"rain\"."},
    {"Function NewParticles(Optional preset As String) As Particles", luc_script_new_particles,
     "A description to change as you like: a copy of a preset, or plain white dots."},
    {"Function ParticleCount() As Long", particle_count,
     "How many particles there are. Past 16384, new ones are left out."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_script_particles_class,
                                                  &luc_script_emitter_class, NULL};

const luc_library luc_bind_particles = {
    .title = "Particles", .natives = natives, .classes = classes};
