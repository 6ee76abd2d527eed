/* The members of World and Entity for light. */
#include "script/entity_members.h"
#include "world/world.h"

enum {
    METERING_INSTRUCTIONS = 500,
    INSTRUCTIONS_PER_LIGHT = 20
};

static bool get_ambient(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_color(call, luc_world_ambient(world));
}

static bool fade_ambient(luc_call *call)
{
    luc_world *world = luc_script_world_to_change(call, "change the ambient light");
    if (world)
        luc_world_set_ambient(world, luc_script_color(call, 0),
                              call->count > 1 ? luc_script_int(call, 1) : 0);
    return world != NULL;
}

static bool light_at(luc_call *call)
{
    luc_vector place;
    if (!luc_script_place(call, 0, &place))
        return false;
    luc_world *world = luc_script_world(call);
    /* An entity is judged by its middle, as it is drawn. */
    if (luc_value_data(call->args[0], &luc_script_entity_class)) {
        const luc_box box = luc_entity_box(world, luc_script_entity_of(call, call->args[0]).handle);
        place.y = box.low.y + (box.high.y - box.low.y) / 2;
        place.z = box.low.z + (box.high.z - box.low.z) / 2;
    }
    return luc_basic_charge(call->vm, METERING_INSTRUCTIONS + (uint64_t)INSTRUCTIONS_PER_LIGHT *
                                                                  world->light.carried_count) &&
           luc_script_give_fixed(call, luc_world_light_at(world, place));
}

const luc_native luc_world_light_members[] = {
    {"Property Get Ambient() As Long", get_ambient,
     "The colour of the light that reaches everywhere. Other lights show only if it is not white."},
    {"Property Let Ambient(color As Long)", fade_ambient, "Sets it at once."},
    {"Sub FadeAmbient(color As Long, ticks As Number)", fade_ambient,
     "Changes that light by degrees, as at dusk."},
    {"Function LightAt(" LUC_SCRIPT_PLACE ") As Double", light_at,
     "How brightly a place or an entity is lit, from 0 to 1, as for hiding in shadows."},
    {0},
};

static bool read_light(const luc_call *call, luc_light *light)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    if (self.world)
        *light = luc_entity_light(self.world, self.handle);
    return self.world != NULL;
}

/* So that the first property to be set lights it, whichever that is. */
static bool start_change(const luc_call *call, luc_light *light)
{
    if (!read_light(call, light))
        return false;
    if (!light->color)
        light->radius = LUC_USUAL_LIGHT_RADIUS;
    return true;
}

static bool finish_change(const luc_call *call, const luc_light *light)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_error err;
    return self.world && (luc_entity_set_light(self.world, self.handle, light, &err) ||
                          luc_script_raise(call, &err));
}

static bool give_color(luc_call *call, luc_color color)
{
    return luc_script_give_color(call, color ? color : LUC_WHITE);
}

#define LIGHT_PROPERTY(member, give, taken)                          \
    static bool get_##member(luc_call *call)                         \
    {                                                                \
        luc_light light;                                             \
        return read_light(call, &light) && give(call, light.member); \
    }                                                                \
    static bool let_##member(luc_call *call)                         \
    {                                                                \
        luc_light light;                                             \
        if (!start_change(call, &light))                             \
            return false;                                            \
        light.member = taken;                                        \
        return finish_change(call, &light);                          \
    }

LIGHT_PROPERTY(color, give_color, luc_script_color(call, 0) | LUC_BLACK)
LIGHT_PROPERTY(radius, luc_script_give_fixed, luc_script_fixed(call, 0))
LIGHT_PROPERTY(flicker, luc_script_give_fixed, luc_script_fixed(call, 0))

const luc_native luc_entity_light_members[] = {
    NUMBER_ROWS(LightRadius, radius,
                "How many cells the light that it carries reaches, up to 24. With 0 it is off."),
    PROPERTY_ROWS(LightColor, color, "Long", "Long", "That light's colour. At first it is white."),
    NUMBER_ROWS(LightFlicker, flicker,
                "How much that light flickers, from 0 to 1. A torch is about 0.3."),
    {0},
};
