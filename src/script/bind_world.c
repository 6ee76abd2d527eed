/* Opening and drawing a world, and the class World. Other files have tables for more members. */
#include "script/host.h"
#include "script/maps.h"
#include "world/box.h"

enum {
    DRAW_INSTRUCTIONS = 20000,
    SPAWN_INSTRUCTIONS = 200,
    RAY_INSTRUCTIONS = 100,
    RAY_INSTRUCTIONS_PER_CELL = 10
};

static luc_script_world_host *host_of(const luc_call *call)
{
    return &((luc_script *)call->user)->world;
}

static bool open_world(luc_call *call)
{
    luc_pin map;
    return luc_script_may_change(call, "open a world") &&
           luc_script_hold(call, &luc_script_map_class, "map", NULL) &&
           luc_value_pin(call->vm, call->result, &map) && luc_script_request_world(call, map);
}

static bool close_world(luc_call *call)
{
    return luc_script_may_change(call, "close the world") &&
           luc_script_request_world(call, (luc_pin){0});
}

static bool draw_world(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    const luc_world *world = host_of(call)->world;
    if (!canvas || !world)
        return canvas != NULL;
    luc_draw_world(canvas, world);
    return luc_script_after_callbacks(call) &&
           luc_basic_charge(call->vm,
                            DRAW_INSTRUCTIONS + luc_world_get_info(world)->entity_count) &&
           luc_script_charge_area(call, canvas, LUC_MAX_SIDE, LUC_MAX_SIDE);
}

static bool the_world(luc_call *call)
{
    return luc_script_give_singleton(call, &luc_script_world_class, &host_of(call)->world_object);
}

static bool the_camera(luc_call *call)
{
    return luc_script_give_singleton(call, &luc_script_camera_class, &host_of(call)->camera_object);
}

static bool is_open(luc_call *call)
{
    return luc_script_give_bool(call, host_of(call)->world != NULL);
}

static bool map(luc_call *call)
{
    call->result = luc_pin_value(call->vm, host_of(call)->map);
    return luc_script_world(call) != NULL;
}

static bool get_paused(luc_call *call)
{
    return luc_script_give_bool(call, host_of(call)->is_paused);
}

static bool let_paused(luc_call *call)
{
    if (!luc_script_world_to_change(call, "pause the world"))
        return false;
    host_of(call)->is_paused = luc_value_bool(call->args[0]);
    return true;
}

static bool ticks(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_long(call, (int64_t)luc_world_get_info(world)->tick);
}

static bool get_gravity(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_fixed(call, luc_world_get_info(world)->gravity);
}

static bool let_gravity(luc_call *call)
{
    luc_world *world = luc_script_world_to_change(call, "change gravity");
    if (world)
        luc_world_set_gravity(world, luc_script_fixed(call, 0));
    return world != NULL;
}

/* Spawn may remove the entity, but it keeps its object until the next update. */
static bool spawn(luc_call *call)
{
    luc_world *world = luc_script_world_to_change(call, "spawn an entity");
    const char *class_name = luc_script_text(call, 0);
    luc_vector position;
    luc_error err;
    if (!world || !luc_basic_charge(call->vm, SPAWN_INSTRUCTIONS) ||
        !luc_script_place(call, 1, &position) ||
        (*class_name && !luc_script_add_class(call, class_name)))
        return false;
    const luc_entity entity = luc_world_spawn(world, class_name, position, &err);
    if (!entity.index)
        return luc_script_raise(call, &err);
    return luc_script_after_callbacks(call) && luc_script_entity_value(call, entity, &call->result);
}

/* For the calls that look at every entity. */
static luc_world *world_to_walk(const luc_call *call)
{
    luc_world *world = luc_script_world(call);
    return world && luc_basic_charge(call->vm, luc_world_get_info(world)->entity_count) ? world
                                                                                        : NULL;
}

static bool find(luc_call *call)
{
    luc_world *world = luc_script_world(call);
    if (!world)
        return false;
    const luc_entity found = luc_world_find(world, luc_script_text(call, 0));
    return luc_basic_charge(call->vm,
                            found.index ? found.index : luc_world_get_info(world)->entity_count) &&
           luc_script_entity_value(call, found, &call->result);
}

static bool find_all(luc_call *call)
{
    luc_world *world = world_to_walk(call);
    const luc_filter filter = {.tag = luc_script_text(call, 0)};
    return world && luc_script_give_entities(call, luc_world_find_all(world, &filter));
}

static bool count(luc_call *call)
{
    luc_world *world = world_to_walk(call);
    const luc_filter filter = {.tag = luc_script_text(call, 0)};
    return world && luc_script_give_long(call, (int64_t)luc_world_find_all(world, &filter).count);
}

static luc_fixed fixed_or(const luc_call *call, size_t argument, luc_fixed otherwise)
{
    return luc_script_is_given(call, argument) ? luc_script_fixed(call, argument) : otherwise;
}

static bool in_box(luc_call *call)
{
    luc_world *world = luc_script_world(call);
    const luc_vector one = {luc_script_fixed(call, 1), luc_script_fixed(call, 2),
                            fixed_or(call, 5, -LUC_MAX_WORLD_COORDINATE)};
    const luc_vector other = {luc_script_fixed(call, 3), luc_script_fixed(call, 4),
                              fixed_or(call, 6, LUC_MAX_WORLD_COORDINATE)};
    const luc_box box = luc_box_union((luc_box){one, one}, (luc_box){other, other});
    const luc_filter filter = {.tag = luc_script_text(call, 0)};
    return world && luc_script_give_entities(call, luc_world_find_in_box(world, box, &filter));
}

static bool in_radius(luc_call *call)
{
    luc_vector center;
    const luc_filter filter = {.tag = luc_script_text(call, 0)};
    return luc_script_place(call, 2, &center) &&
           luc_script_give_entities(call,
                                    luc_world_find_in_radius(luc_script_world(call), center,
                                                             luc_script_fixed(call, 1), &filter));
}

static luc_vector vector_at(const luc_call *call, size_t first)
{
    return luc_vector_clamp(luc_script_vector(call, first), LUC_MAX_WORLD_COORDINATE);
}

static bool cast_ray(luc_call *call)
{
    luc_world *world = luc_script_world(call);
    const luc_vector from = vector_at(call, 0), to = vector_at(call, 3);
    const uint64_t cells = (uint64_t)luc_cell_of(luc_vector_length(luc_vector_subtract(to, from)));
    luc_filter filter = {.tag = luc_script_text(call, 7)};
    if (!world || !luc_basic_charge(call->vm, RAY_INSTRUCTIONS + RAY_INSTRUCTIONS_PER_CELL * cells))
        return false;
    if (luc_value_type(call->args[6]) == LUC_TYPE_OBJECT) {
        const luc_script_entity except = luc_script_entity_of(call, call->args[6]);
        if (!except.world)
            return false;
        filter.except = except.handle;
    }
    luc_hit hit;
    luc_value entity;
    call->result = luc_value_nothing();
    if (!luc_world_cast_ray(world, from, to, &filter, &hit))
        return true;
    if (!luc_script_entity_value(call, hit.entity, &entity) ||
        !luc_value_new_object(call->vm, &luc_script_hit_class, &call->result))
        return false;
    *(luc_hit *)luc_value_data(call->result, &luc_script_hit_class) = hit;
    luc_value_set_slot(call->vm, call->result, 0, entity);
    return true;
}

static bool screen_x(luc_call *call)
{
    luc_vector at;
    return luc_script_place(call, 0, &at) &&
           luc_script_give_long(call, luc_world_to_screen(luc_script_world(call), at).x);
}

static bool screen_y(luc_call *call)
{
    luc_vector at;
    return luc_script_place(call, 0, &at) &&
           luc_script_give_long(call, luc_world_to_screen(luc_script_world(call), at).y);
}

#define HIT_MEMBER(name, give, member)                                                             \
    static bool name(luc_call *call)                                                               \
    {                                                                                              \
        return give(call,                                                                          \
                    ((const luc_hit *)luc_value_data(call->self, &luc_script_hit_class))->member); \
    }

HIT_MEMBER(hit_x, luc_script_give_fixed, position.x)
HIT_MEMBER(hit_y, luc_script_give_fixed, position.y)
HIT_MEMBER(hit_z, luc_script_give_fixed, position.z)
HIT_MEMBER(hit_normal_x, luc_script_give_fixed, normal.x)
HIT_MEMBER(hit_normal_y, luc_script_give_fixed, normal.y)
HIT_MEMBER(hit_normal_z, luc_script_give_fixed, normal.z)
HIT_MEMBER(hit_distance, luc_script_give_fixed, distance)
HIT_MEMBER(hit_column, luc_script_give_long, cell.x)
HIT_MEMBER(hit_row, luc_script_give_long, cell.y)

static bool hit_entity(luc_call *call)
{
    call->result = luc_value_slot(call->self, 0);
    return true;
}

static const luc_native hit_members[] = {
    {"Property Get Entity() As Entity", hit_entity, "What it met, or Nothing if that is the map."},
    {"Property Get X() As Double", hit_x, "Where it met it."},
    {"Property Get Y() As Double", hit_y, "Where it met it."},
    {"Property Get Z() As Double", hit_z, "Where it met it."},
    {"Property Get Column() As Long", hit_column, "The cell in which it met it."},
    {"Property Get Row() As Long", hit_row, "The cell in which it met it."},
    {"Property Get Distance() As Double", hit_distance, "How many cells it had gone."},
    {"Property Get NormalX() As Double", hit_normal_x, "The way out of the face that it met."},
    {"Property Get NormalY() As Double", hit_normal_y, "The way out of that face."},
    {"Property Get NormalZ() As Double", hit_normal_z, "The way out of that face."},
    {0},
};

static bool keep_hit(luc_call *call, luc_stash *stash)
{
    luc_hit *hit = luc_value_data(call->self, &luc_script_hit_class);
    luc_stash_vector(stash, "position", &hit->position);
    luc_stash_vector(stash, "normal", &hit->normal);
    LUC_STASH(stash, "distance", &hit->distance);
    LUC_STASH(stash, "cell", &hit->cell);
    return true;
}

const luc_native_class luc_script_hit_class = {
    .name = "Hit",
    .help = "Where a ray met something. World.CastRay gives one, and it will do as a place.",
    .members = hit_members,
    .data_bytes = sizeof(luc_hit),
    .slot_count = 1,
    .keep = keep_hit,
};

static const luc_native members[] = {
    {"Property Get IsOpen() As Boolean", is_open, "Whether there is a world."},
    {"Property Get Map() As Map", map, "Its map, whose tiles can be read and changed."},
    {"Property Get Paused() As Boolean", get_paused,
     "Whether you have stopped it. It also stands still under a state that was pushed since."},
    {"Property Let Paused(paused As Boolean)", let_paused, "Stops it, or lets it go on."},
    {"Property Get Ticks() As Long", ticks, "For how many ticks it has run."},
    {"Property Get Gravity() As Double", get_gravity,
     "The cells a second by which a fall speeds up in a second."},
    {"Property Let Gravity(gravity As Number)", let_gravity, "Sets it."},
    {"Function Spawn(className As String, " LUC_SCRIPT_PLACE ") As Entity", spawn,
     "Puts a new object of one of your classes at a place. With \"\" it is a plain Entity."},
    {"Function Find(tag As String) As Entity", find,
     "The first entity with a tag, class or name, or Nothing."},
    {"Function FindAll(Optional tag As String) As Array", find_all,
     "Every entity with a tag, or with \"\" every entity, oldest first."},
    {"Function Count(Optional tag As String) As Long", count, "How many of those there are."},
    {"Function InBox(tag As String, x1 As Number, y1 As Number, x2 As Number, y2 As Number, "
     "Optional z1 As Number, Optional z2 As Number) As Array",
     in_box, "Those that reach into a box."},
    {"Function InRadius(tag As String, radius As Number, " LUC_SCRIPT_PLACE ") As Array", in_radius,
     "Those that come within so many cells of a place."},
    {"Function CastRay(x1 As Number, y1 As Number, z1 As Number, x2 As Number, y2 As Number, "
     "z2 As Number, Optional except, Optional tag As String) As Hit",
     cast_ray,
     "The first wall, solid, actor or item on a line, or Nothing. A tag chooses among the last "
     "two."},
    {"Function ScreenX(" LUC_SCRIPT_PLACE ") As Long", screen_x, "Where a place is on the screen."},
    {"Function ScreenY(" LUC_SCRIPT_PLACE ") As Long", screen_y, "Where a place is on the screen."},
    {0},
};

/* One to a line, in the order of the manual. */
/* clang-format off */
#define FOR_EACH_TABLE(DO) \
    DO(terrain) \
    DO(path) \
    DO(sight) \
    DO(pick) \
    DO(light) \
    DO(sound)
/* clang-format on */

#define DECLARE(area) extern const luc_native luc_world_##area##_members[];
#define POINT_TO(area) luc_world_##area##_members,

FOR_EACH_TABLE(DECLARE)

static const luc_native *const more_members[] = {FOR_EACH_TABLE(POINT_TO) NULL};

const luc_native_class luc_script_world_class = {
    .name = "World",
    .help = "The map that is in play, and all that is on it. There is one, called World.",
    .members = members,
    .more_members = more_members,
    .keep = luc_script_keep_part_of_world,
};

static const luc_native natives[] = {
    {"Sub OpenWorld(map)", open_world,
     "Makes a world of a Map, or the map of that name, in place of any other, and spawns its "
     "objects."},
    {"Sub CloseWorld()", close_world, "Removes every entity, and closes the world."},
    {"Sub DrawWorld()", draw_world,
     "Draws what the camera shows, if a world is open. What is drawn next covers it."},
    {"Function World() As World", the_world, "The world, as in World.Find(\"hero\")."},
    {"Function Camera() As Camera", the_camera, "Its camera, as in Camera.Follow hero."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_script_world_class,
                                                  &luc_script_entity_class,
                                                  &luc_script_camera_class,
                                                  &luc_script_hit_class,
                                                  &luc_script_pick_class,
                                                  &luc_script_path_class,
                                                  NULL};

const luc_library luc_bind_worlds = {.title = "Worlds", .natives = natives, .classes = classes};
