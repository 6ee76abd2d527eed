/* A world's life, and the order of its tick. */
#include "world/world.h"

#include "base/context.h"
#include "profile/probe.h"
#include "resource/resources.h"
#include "world/effects/glow.h"
#include "world/foresight.h"
#include "world/map/map.h"
#include "world/movement/movement.h"
#include "world/puppets/puppets.h"
#include "world/terrain/conventions.h"

enum {
    DEFAULT_TICK_RATE_HZ = 60,
    MOST_TICK_RATE_HZ = 1000,
    FALLEN_CELLS = 8 /* Under the map, where a body has fallen out of it. */
};

typedef struct luc_held_resource {
    struct luc_held_resource *next;
    luc_resource handle;
} held_resource;

bool luc_world_hold(luc_world *world, luc_resource handle, luc_error *err)
{
    for (const held_resource *held = world->held; held; held = held->next) {
        if (held->handle.index == handle.index && held->handle.generation == handle.generation)
            return true;
    }
    held_resource *held = luc_arena_alloc(&world->arena, 1, sizeof *held, err);
    if (!held)
        return false;
    *held = (held_resource){world->held, handle};
    world->held = held;
    luc_resource_hold_again(world->resources, handle);
    return true;
}

static void release_held(luc_world *world)
{
    for (const held_resource *held = world->held; held; held = held->next)
        luc_resource_release(world->resources, held->handle);
}

static bool read_map(luc_world *world, luc_error *err)
{
    const luc_map *map = world->info.map;
    luc_stated stated = {0};
    if (!luc_map_choose_view(map, world->info.view, &world->info.view, err) ||
        !luc_stated_add(&stated, LUC_MAP_GRAVITY, luc_map_get_info(map)->properties, err) ||
        !luc_stated_add(&stated, LUC_MAP_FOG, luc_map_get_info(map)->properties, err))
        return false;
    luc_world_set_fog(world, stated.values[LUC_MAP_FOG] != 0);
    const luc_fixed usual = world->info.view == LUC_VIEW_SIDE ? LUC_FIXED(50) : LUC_FIXED(30);
    luc_world_set_gravity(world, luc_stated_or(&stated, LUC_MAP_GRAVITY, usual));
    world->entity_layer = luc_map_choose_entity_layer(map);
    return true;
}

static bool start_parts(luc_world *world, luc_error *err)
{
    world->terrain = luc_terrain_create(world->ctx, world->info.map, world->info.view, err);
    if (!world->terrain || !luc_light_start(world, err))
        return false;
    world->scene = luc_scene_create(world, err);
    if (!world->scene)
        return false;
    luc_camera_start(world);
    world->timeline = (luc_timeline){.ctx = world->ctx, .world = world};
    world->in_map.gravity = world->info.gravity;
    world->in_map.ambient = world->light.fade_to;
    world->in_map.camera_bounds = world->camera.settings.bounds;
    world->in_map.has_fog = world->fog.is_on;
    return true;
}

static void free_parts(luc_world *world)
{
    luc_paths_free(world);
    luc_fog_free(world);
    luc_light_free(world);
    luc_timeline_clear(&world->timeline);
    luc_particles_free(world);
    luc_speakers_free(world);
    luc_fading_free(world);
    luc_scene_destroy(world->scene);
    luc_studio_free(world);
    luc_terrain_destroy(world->terrain);
    luc_crumbling_free(world);
}

void luc_world_forget(luc_world *world, luc_record *record)
{
    luc_light_forget(world, record);
    luc_puppet_free(world, record);
    luc_timeline_forget_entity(&world->timeline, record->handle);
}

static bool check_desc(const luc_world_desc *desc, luc_error *err)
{
    if (desc->tick_rate_hz < 0 || desc->tick_rate_hz > MOST_TICK_RATE_HZ)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a world has 1 to %d ticks a second, not %d",
                             MOST_TICK_RATE_HZ, (int)desc->tick_rate_hz);
    if (desc->screen.width > LUC_MAX_SIDE || desc->screen.height > LUC_MAX_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a world's screen has sides of at most %d pixels, not %dx%d",
                             LUC_MAX_SIDE, (int)desc->screen.width, (int)desc->screen.height);
    if ((unsigned)desc->view > LUC_VIEW_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%d is no luc_view", (int)desc->view);
    return true;
}

luc_world *luc_world_create(luc_context *ctx, luc_map *map, const luc_world_desc *desc,
                            luc_error *err)
{
    const luc_world_desc chosen = desc ? *desc : (luc_world_desc){0};
    luc_world *world = check_desc(&chosen, err) ? luc_alloc(ctx, 1, sizeof *world, err) : NULL;
    if (!world)
        return NULL;
    const int32_t rate_hz = chosen.tick_rate_hz ? chosen.tick_rate_hz : DEFAULT_TICK_RATE_HZ;
    const bool has_screen = chosen.screen.width > 0 && chosen.screen.height > 0;
    *world = (luc_world){
        .info = {.map = map,
                 .view = chosen.view,
                 .tick_rate_hz = rate_hz,
                 .screen =
                     has_screen ? chosen.screen : (luc_size){LUC_DEFAULT_WIDTH, LUC_DEFAULT_HEIGHT},
                 .user = chosen.user},
        .ctx = ctx,
        .resources = chosen.resources,
        .mixer = chosen.mixer,
        .random = {chosen.seed},
        .cell = luc_map_get_info(map)->cell_size,
        .arena = {.ctx = ctx},
        .index = {.effort = &world->effort},
        .tick_share = (uint32_t)(UINT32_MAX / (uint32_t)rate_hz),
    };
    if (read_map(world, err) && start_parts(world, err))
        return world;
    luc_world_destroy(world);
    return NULL;
}

void luc_world_destroy(luc_world *world)
{
    if (!world)
        return;
    world->is_closing = true;
    for (size_t place = 0; place < world->roster.order_count; place++)
        luc_entity_remove(world, luc_record_in_order(world, place)->handle);
    luc_roster_bury(world);

    free_parts(world);
    release_held(world);
    luc_roster_free(world);
    luc_free(world->ctx, world->pairs.items);
    luc_free(world->ctx, world->new_pairs.items);
    luc_free(world->ctx, world->words.items);
    luc_table_free(world->ctx, &world->words.by_hash);
    luc_table_free(world->ctx, &world->entities_by_object);
    luc_arena_free(&world->arena);
    luc_free(world->ctx, world);
}

luc_entity luc_world_spawn(luc_world *world, const char *class_name, luc_vector position,
                           luc_error *err)
{
    const bool has_class = class_name && *class_name;
    const luc_entity_class *kind = has_class ? luc_world_find_class(world, class_name) : NULL;
    if (has_class && !kind) {
        luc_world_lacks_class(world, class_name, err);
        return (luc_entity){0};
    }
    const luc_record *record = luc_roster_add(world, kind, position, err);
    if (!record)
        return (luc_entity){0};
    LUC_TELL(world, record, create, record->handle);
    LUC_TELL(world, record, spawn, record->handle);
    return record->handle;
}

/* Those that are spawned meanwhile are left out. */
static void for_each(luc_world *world, void (*visit)(luc_world *world, luc_record *record))
{
    for (size_t place = 0, count = world->roster.order_count; place < count; place++)
        visit(world, luc_record_in_pass(world, place));
    luc_world_settle(world);
}

static void tell_update(luc_world *world, luc_record *record)
{
    LUC_TELL(world, record, update, record->handle);
}

static void tell_jump(luc_world *world, luc_record *record)
{
    if (!record->motion.has_jumped)
        return;
    record->motion.has_jumped = false;
    LUC_TELL(world, record, jumped, record->handle);
}

static void tell_bumps(luc_world *world, luc_record *record)
{
    uint32_t fresh = record->state.contacts & ~record->told_contacts;
    record->told_contacts = record->state.contacts;
    for (; fresh; fresh &= fresh - 1)
        LUC_TELL(world, record, bump, record->handle, (luc_contact)(fresh & -fresh));
}

static void tell_fall(luc_world *world, luc_record *record)
{
    const luc_entity_state *state = &record->state;
    const int64_t depth = world->info.view == LUC_VIEW_SIDE
                              ? (int64_t)state->position.y - state->height - world->bottom
                              : (int64_t)world->bottom - state->position.z - state->height;
    const bool had_fallen = record->has_fallen;
    record->has_fallen = depth > LUC_FIXED(FALLEN_CELLS) &&
                         (state->body == LUC_BODY_ACTOR || state->body == LUC_BODY_ITEM);
    if (!record->has_fallen || had_fallen)
        return;
    if (!record->kind || !record->kind->fall)
        luc_entity_remove(world, record->handle);
    LUC_TELL(world, record, fall, record->handle);
}

static void finish_entity(luc_world *world, luc_record *record)
{
    record->tick_start = record->settled_position;
    tell_jump(world, record);
    tell_bumps(world, record);
    tell_fall(world, record);
    luc_animation_update(world, record);
}

bool luc_world_afford(const luc_world *world, uint64_t tests, luc_error *err)
{
    if (luc_world_exert(world, tests))
        return true;
    luc_error_set(err, LUC_ERR_LIMIT,
                  "a world's movement, contacts, paths and sight can each test at most %d cells "
                  "and bodies in a tick",
                  LUC_MOST_EFFORT);
    return luc_error_suggest(err, "spread out entities that are piled up, and have fewer that are "
                                  "huge, fast or far-sighted");
}

static bool run_stage(luc_world *world, luc_subsystem subsystem,
                      bool (*run)(luc_world *world, luc_error *err), luc_error *err)
{
    const luc_span_mark mark = luc_probe_enter(world->ctx, subsystem);
    world->effort = 0;
    const bool has_succeeded = run(world, err);
    luc_probe_leave(world->ctx, mark);
    return has_succeeded;
}

static bool run_tick(luc_world *world, luc_error *err)
{
    luc_world_greet_newcomers(world);
    world->info.tick++;
    luc_roster_bury(world);
    world->callback_depth++;
    luc_timeline_advance(&world->timeline);
    world->callback_depth--;
    for_each(world, tell_update);
    if (!run_stage(world, LUC_TIME_PATHS, luc_paths_update, err))
        return false;
    luc_world_settle(world);
    if (!run_stage(world, LUC_TIME_MOVEMENT, luc_movement_update, err))
        return false;
    if (!luc_crumbling_update(world, err) ||
        !run_stage(world, LUC_TIME_MOVEMENT, luc_contacts_update, err))
        return false;
    world->bottom = luc_terrain_bottom(world->terrain);
    for_each(world, finish_entity);
    luc_camera_update(world);
    luc_speakers_update(world);
    if (!run_stage(world, LUC_TIME_PATHS, luc_fog_update, err))
        return false;
    if (!run_stage(world, LUC_TIME_SCENE, luc_fading_update, err) ||
        !run_stage(world, LUC_TIME_LIGHT, luc_light_update, err) ||
        !run_stage(world, LUC_TIME_PARTICLES, luc_particles_update, err))
        return false;
    luc_roster_bury(world);
    return true;
}

bool luc_world_update(luc_world *world, luc_error *err)
{
    if (world->callback_depth)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a world cannot be updated from one of its own callbacks");
    return run_stage(world, LUC_TIME_WORLD, run_tick, err);
}

void luc_draw_world(luc_canvas *canvas, const luc_world *world)
{
    const int32_t layer = luc_min(luc_canvas_order(canvas).layer, INT32_MAX - 2);
    luc_canvas_set_order(canvas, (luc_order){layer + 1, 0});
    const size_t scene_start = luc_glow_mark(canvas);
    const luc_span_mark mark = luc_probe_enter(world->ctx, LUC_TIME_SCENE);
    luc_scene_draw(canvas, world);
    const size_t scene_end = luc_glow_mark(canvas);
    luc_probe_enter(world->ctx, LUC_TIME_LIGHT);
    luc_light_draw(canvas, world);
    if (luc_glow_mark(canvas) > scene_end)
        luc_glow_lift(canvas, scene_start, scene_end, (luc_order){layer + 1, INT32_MAX});
    luc_probe_leave(world->ctx, mark);
    luc_canvas_set_order(canvas, (luc_order){layer + 2, 0});
}

const luc_world_info *luc_world_get_info(const luc_world *world)
{
    return &world->info;
}

void luc_world_set_gravity(luc_world *world, luc_fixed gravity)
{
    world->info.gravity = luc_clamp(gravity, -LUC_MAX_SPEED, LUC_MAX_SPEED);
}

luc_timeline *luc_world_timeline(luc_world *world)
{
    return &world->timeline;
}
