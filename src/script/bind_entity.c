/* The class Entity: its place, body and tags. Other files have tables for its other members. */
#include <lucero/path.h>

#include "config/values.h"
#include "script/entity_members.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/object_traits.h"
#include "world/world.h"

enum {
    QUERY_INSTRUCTIONS = 40,
    INSTRUCTIONS_PER_FOUND = 8
};

static luc_script_entity find_entity(const luc_script *script, const luc_entity_ticket *ticket)
{
    const luc_script_world_host *host = &script->world;
    const bool is_good = ticket && ticket->world_serial == host->serial && host->world &&
                         luc_record_of(host->world, ticket->handle);
    return is_good ? (luc_script_entity){host->world, ticket->handle} : (luc_script_entity){0};
}

luc_script_entity luc_script_entity_of(const luc_call *call, luc_value value)
{
    const luc_entity_ticket *ticket = luc_value_data(value, &luc_script_entity_class);
    const luc_script_entity found = find_entity(call->user, ticket);
    if (!ticket)
        luc_basic_raise(call->vm, LUC_FAULT_TYPE, "this needs an entity, not %s",
                        luc_value_type_name(value));
    else if (!found.world)
        luc_basic_raise(call->vm, LUC_FAULT_NOT_SET,
                        "this %s has been removed; its Exists tells whether it is still there",
                        luc_value_type_name(value));
    return found;
}

bool luc_script_entity_exists(const luc_call *call, luc_value value)
{
    const luc_script_entity found =
        find_entity(call->user, luc_value_data(value, &luc_script_entity_class));
    return found.world && luc_entity_exists(found.world, found.handle);
}

static bool is_going_nowhere(void *user, const void *data)
{
    const luc_script_entity self = find_entity(user, data);
    return !self.world || !luc_entity_is_on_its_way(self.world, self.handle);
}

luc_script_entity luc_script_entity_to_change(const luc_call *call)
{
    return luc_script_may_change(call, "change an entity") ? luc_script_entity_of(call, call->self)
                                                           : (luc_script_entity){0};
}

const luc_entity_state *luc_script_state(const luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world ? luc_entity_get(self.world, self.handle) : NULL;
}

luc_entity_state *luc_script_state_to_change(const luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    return self.world ? luc_entity_edit(self.world, self.handle) : NULL;
}

bool luc_script_give_entities(luc_call *call, luc_entities found)
{
    luc_script_items list = {0};
    bool is_whole =
        luc_basic_charge(call->vm, QUERY_INSTRUCTIONS + INSTRUCTIONS_PER_FOUND * found.count);
    for (size_t index = 0; is_whole && index < found.count; index++) {
        luc_value value;
        is_whole = luc_script_entity_value(call, found.items[index], &value) &&
                   luc_script_gather(&list, call, value);
    }
    return luc_script_give_items(call, &list, is_whole);
}

FIXED_PROPERTY(x, position.x)
FIXED_PROPERTY(y, position.y)
FIXED_PROPERTY(z, position.z)
FIXED_PROPERTY(velocity_x, velocity.x)
FIXED_PROPERTY(velocity_y, velocity.y)
FIXED_PROPERTY(velocity_z, velocity.z)
FIXED_PROPERTY(width, width)
FIXED_PROPERTY(depth, depth)
FIXED_PROPERTY(height, height)
FIXED_PROPERTY(gravity, gravity)
FIXED_PROPERTY(bounce, bounce)
FIXED_PROPERTY(friction, friction)
FLAG_PROPERTY(opaque, opaque)

static bool exists(luc_call *call)
{
    return luc_script_give_bool(call, luc_script_entity_exists(call, call->self));
}

static bool remove_entity(luc_call *call)
{
    const luc_script_entity self =
        find_entity(call->user, luc_value_data(call->self, &luc_script_entity_class));
    if (!luc_script_may_change(call, "remove an entity"))
        return false;
    if (self.world)
        luc_entity_remove(self.world, self.handle);
    return true;
}

static bool get_body(luc_call *call)
{
    const luc_entity_state *state = luc_script_state(call);
    return state && luc_script_give_text(call, luc_body_names[state->body]);
}

static bool let_body(luc_call *call)
{
    luc_entity_state *state = luc_script_state_to_change(call);
    size_t body;
    luc_error err;
    if (!state)
        return false;
    if (!luc_parse_word(luc_script_text(call, 0), luc_body_names, &body, &err))
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "Body: %s", err.message);
    state->body = (luc_body)body;
    return true;
}

static bool move_to(luc_call *call)
{
    luc_entity_state *state = luc_script_state_to_change(call);
    if (!state || !luc_script_place(call, 0, &state->position))
        return false;
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    luc_entity_stop_walking(self.world, self.handle);
    state->velocity = (luc_vector){0};
    return true;
}

static bool way_to(const luc_call *call, size_t first, luc_vector *way)
{
    const luc_entity_state *state = luc_script_state(call);
    if (!state || !luc_script_place(call, first, way))
        return false;
    *way = luc_vector_subtract(*way, luc_vector_clamp(state->position, LUC_MAX_WORLD_COORDINATE));
    return true;
}

static bool distance_to(luc_call *call)
{
    luc_vector way;
    return way_to(call, 0, &way) && luc_script_give_fixed(call, luc_vector_length(way));
}

static bool launch(luc_call *call)
{
    luc_entity_state *state = luc_script_state_to_change(call);
    luc_vector way;
    if (!state || !way_to(call, 1, &way))
        return false;
    const int64_t speed = luc_clamp(luc_script_fixed(call, 0), -LUC_MAX_SPEED, LUC_MAX_SPEED);
    const luc_fixed length = luc_max(luc_vector_length(way), 1);
    state->velocity =
        (luc_vector){(luc_fixed)(way.x * speed / length), (luc_fixed)(way.y * speed / length),
                     (luc_fixed)(way.z * speed / length)};
    return true;
}

static bool near(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_filter filter = {.tag = luc_script_text(call, 1), .except = self.handle};
    return self.world &&
           luc_script_give_entities(
               call, luc_world_find_in_radius(self.world, luc_script_state(call)->position,
                                              luc_script_fixed(call, 0), &filter));
}

static luc_entities find_touching(const luc_call *call, luc_script_entity self)
{
    return luc_world_find_touching(self.world, self.handle,
                                   &(luc_filter){.tag = luc_script_text(call, 0)});
}

static bool touching(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world && luc_script_give_entities(call, find_touching(call, self));
}

static bool touches(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world && luc_basic_charge(call->vm, QUERY_INSTRUCTIONS) &&
           luc_script_give_bool(call, find_touching(call, self).count > 0);
}

static bool add_tag(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_error err;
    return self.world &&
           (luc_entity_add_tag(self.world, self.handle, luc_script_text(call, 0), &err) ||
            luc_script_raise(call, &err));
}

static bool remove_tag(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    if (self.world)
        luc_entity_remove_tag(self.world, self.handle, luc_script_text(call, 0));
    return self.world != NULL;
}

static bool has_tag(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world && luc_script_give_bool(call, luc_entity_has_tag(self.world, self.handle,
                                                                       luc_script_text(call, 0)));
}

static bool tags(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    luc_script_items names = {0};
    bool is_whole = self.world != NULL;
    for (size_t index = 0; is_whole && luc_entity_tag(self.world, self.handle, index); index++)
        is_whole =
            luc_script_gather_text(&names, call, luc_entity_tag(self.world, self.handle, index));
    return luc_script_give_items(call, &names, is_whole);
}

static bool ignore(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_error err;
    return self.world && (luc_entity_ignore(self.world, self.handle, luc_script_text(call, 0),
                                            luc_value_bool(call->args[1]), &err) ||
                          luc_script_raise(call, &err));
}

static bool name(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_map_object *object = self.world ? luc_entity_object(self.world, self.handle) : NULL;
    return self.world && luc_script_give_text(call, object ? object->name : "");
}

static bool property(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_map_object *object = self.world ? luc_entity_object(self.world, self.handle) : NULL;
    return self.world && luc_script_give_property(call, object ? object->properties : NULL, 0);
}

static const luc_native members[] = {
    {"Property Get Exists() As Boolean", exists,
     "Whether it is still in the world. Once it is not, its other built-in members soon fail."},
    {"Sub Remove()", remove_entity, "Takes it out of the world. Its Sub Removed runs soon after."},
    {"Property Get Name() As String", name, "The name that it has in Tiled, or \"\"."},
    {"Function Property(name As String, Optional fallback = Empty) As Variant", property,
     "One of the custom properties that it has in Tiled."},
    NUMBER_ROWS(X, x, "Where the middle of its feet is, in cells."),
    NUMBER_ROWS(Y, y, "Where the middle of its feet is, in cells."),
    NUMBER_ROWS(Z, z, "How high its feet are. From the side it is always 0."),
    {"Sub MoveTo(" LUC_SCRIPT_PLACE ")", move_to,
     "Puts it at a place, at rest, and ends any WalkTo. A place is an entity, or x and y; with no "
     "z, on the ground."},
    {"Function DistanceTo(" LUC_SCRIPT_PLACE ") As Double", distance_to,
     "How many cells its feet are from a place."},
    NUMBER_ROWS(VelocityX, velocity_x, "How fast X grows, in cells a second."),
    NUMBER_ROWS(VelocityY, velocity_y, "How fast Y grows. From the side, up is negative."),
    NUMBER_ROWS(VelocityZ, velocity_z, "How fast it rises, unless it is seen from the side."),
    {"Sub Launch(speed As Number, " LUC_SCRIPT_PLACE ")", launch,
     "Sets its velocity towards a place, or with a negative speed away from it."},
    PROPERTY_ROWS(Body, body, "String", "String",
                  "How it collides: none, actor, item, trigger, solid or platform."),
    NUMBER_ROWS(Width, width, "Its body's size along x, in cells."),
    NUMBER_ROWS(Depth, depth, "Its body's size along y, unless it is seen from the side."),
    NUMBER_ROWS(Height, height, "How tall its body is, in cells."),
    NUMBER_ROWS(Gravity, gravity, "How strongly it falls: 1 as usual, 0 not at all."),
    NUMBER_ROWS(Bounce, bounce, "How much speed it keeps off a wall or the ground, from 0 to 1."),
    NUMBER_ROWS(Friction, friction, "The speed that it loses in a second of sliding."),
    FLAG_ROWS(Opaque, opaque, "Whether, as a solid, it blocks sight and light."),
    {"Function Touching(Optional tag As String) As Array", touching,
     "The entities that it touches now, or only those with a tag."},
    {"Function Touches(Optional tag As String) As Boolean", touches,
     "Whether there is any such entity."},
    {"Function Near(radius As Number, Optional tag As String) As Array", near,
     "The other entities that come within so many cells of its feet."},
    {"Function HasTag(tag As String) As Boolean", has_tag,
     "Whether it has a tag. Its class and its name are tags too."},
    {"Sub AddTag(tag As String)", add_tag, "Gives it a tag, to be found by."},
    {"Sub RemoveTag(tag As String)", remove_tag, "Takes a tag away."},
    {"Function Tags() As Array", tags, "All its tags."},
    {"Sub Ignore(tag As String, Optional ignores As Boolean = True)", ignore,
     "Lets it pass through all that have a tag, without touching them."},
    {0},
};

/* One to a line, in the order of the manual. */
/* clang-format off */
#define FOR_EACH_TABLE(DO) \
    DO(movement) \
    DO(path) \
    DO(sight) \
    DO(look) \
    DO(model) \
    DO(light) \
    DO(sound)
/* clang-format on */

#define DECLARE(area) extern const luc_native luc_entity_##area##_members[];
#define POINT_TO(area) luc_entity_##area##_members,

FOR_EACH_TABLE(DECLARE)

static const luc_native *const more_members[] = {FOR_EACH_TABLE(POINT_TO) NULL};

const luc_native_class luc_script_entity_class = {
    .name = "Entity",
    .help = "Something in the world. An object of your own class that is spawned has these members "
            "too, as in Me.X.",
    .members = members,
    .more_members = more_members,
    .is_done = is_going_nowhere,
    .data_bytes = sizeof(luc_entity_ticket),
    .slot_count = LUC_ENTITY_SLOT_COUNT,
    .keep = luc_script_keep_entity,
};
