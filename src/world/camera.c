/* The camera is a function of the followed entity's pixel, as rounded for drawing, and of where the
 * camera last rested. So while it moves, the entity keeps to one pixel of the screen. */
#include <string.h>

#include "base/rect.h"
#include "world/keeping/keeping.h"
#include "world/map/map.h"
#include "world/world.h"

enum {
    HEADROOM_CELLS = 4, /* For what stands on an isometric map's furthest corner. */
    MOST_SHAKE_PIXELS = 1024
};

void luc_camera_start(luc_world *world)
{
    luc_rect bounds = luc_map_get_info(world->info.map)->bounds;
    const luc_point middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    if (world->info.view == LUC_VIEW_ISOMETRIC) {
        bounds.y -= HEADROOM_CELLS * world->cell.height;
        bounds.height += HEADROOM_CELLS * world->cell.height;
    }
    world->camera.settings = (luc_camera){
        .center = middle,
        .dead_zone = {world->info.screen.width / 10, world->info.screen.height / 6},
        .bounds = bounds,
    };
}

/* One axis of the camera's settings. */
typedef struct axis {
    int64_t bounds_start;
    int32_t bounds_length, screen_length; /* With no length there are no bounds. */
} axis;

static axis axis_of(const luc_world *world, bool is_y)
{
    const luc_rect bounds = world->camera.settings.bounds;
    const luc_size screen = world->info.screen;
    if (luc_rect_is_empty(bounds))
        return (axis){0};
    return is_y ? (axis){bounds.y, bounds.height, screen.height}
                : (axis){bounds.x, bounds.width, screen.width};
}

/* Bounds that are smaller than the screen are shown in its middle. */
static int32_t confine(axis along, int64_t center)
{
    const int64_t least = along.bounds_start + along.screen_length / 2;
    const int64_t room = along.bounds_length - along.screen_length;
    if (along.bounds_length)
        center = room < 0 ? least + room / 2 : luc_min64(luc_max64(center, least), least + room);
    return luc_clamp64(center, -LUC_GRID_REACH, LUC_GRID_REACH);
}

static int64_t follow(int32_t center, int64_t focus, int32_t zone)
{
    const int32_t slack = luc_max(zone, 0) / 2;
    return luc_min64(luc_max64(center, focus - slack), focus + slack);
}

static luc_point middle_of(const luc_world *world, const luc_record *record)
{
    const luc_point feet = luc_record_pixel(world, record);
    const luc_fixed height = luc_clamp(record->state.height, 0, LUC_MAX_BODY_SIDE);
    return (luc_point){feet.x, feet.y - luc_tiled_round((int64_t)height * world->cell.height / 2)};
}

static luc_point resting_place(const luc_world *world)
{
    const luc_camera *camera = &world->camera.settings;
    const luc_record *target = luc_record_of(world, world->camera.target);
    int64_t x = camera->center.x, y = camera->center.y;
    if (target) {
        const luc_point middle = middle_of(world, target);
        x = follow(camera->center.x, (int64_t)middle.x + camera->lead.x, camera->dead_zone.width);
        y = follow(camera->center.y, (int64_t)middle.y + camera->lead.y, camera->dead_zone.height);
    }
    return (luc_point){confine(axis_of(world, false), x), confine(axis_of(world, true), y)};
}

/* Where it is, but for the shake. A glide starts and ends gently. */
static luc_point steady_place(const luc_world *world)
{
    const luc_camera_rig *rig = &world->camera;
    const luc_point rest = resting_place(world);
    if (rig->glide_left == 0)
        return rest;
    const int64_t left = (int64_t)rig->glide_left * LUC_FIXED_ONE / rig->glide_ticks;
    const int64_t share = left * left * (LUC_FIXED(3) - 2 * left) >> 32;
    return (luc_point){
        confine(axis_of(world, false), rest.x + rig->glide_from.x * share / LUC_FIXED_ONE),
        confine(axis_of(world, true), rest.y + rig->glide_from.y * share / LUC_FIXED_ONE),
    };
}

/* At the bounds it shakes inwards, if there is any room. */
static int32_t shaken(axis along, int32_t center, int32_t shake)
{
    if (confine(along, (int64_t)center + shake) == center + shake)
        return center + shake;
    const int32_t inwards = confine(along, (int64_t)center - shake);
    return along.bounds_length > along.screen_length ? inwards : center + shake;
}

luc_point luc_camera_corner(const luc_world *world)
{
    const luc_point center = steady_place(world), shake = world->camera.shake;
    return (luc_point){
        shaken(axis_of(world, false), center.x, shake.x) - world->info.screen.width / 2,
        shaken(axis_of(world, true), center.y, shake.y) - world->info.screen.height / 2,
    };
}

static int32_t shake_strength(const luc_camera_rig *rig)
{
    return rig->shake_left ? (int32_t)luc_ceil_div((int64_t)rig->shake_pixels * rig->shake_left,
                                                   rig->shake_ticks)
                           : 0;
}

void luc_camera_update(luc_world *world)
{
    luc_camera_rig *rig = &world->camera;
    rig->settings.center = resting_place(world);
    rig->glide_left -= rig->glide_left > 0;
    const int32_t strength = shake_strength(rig);
    rig->shake = (luc_point){0};
    if (strength) {
        rig->shake.x = luc_random_range(&world->random, -strength, strength);
        rig->shake.y = luc_random_range(&world->random, -strength, strength);
        rig->shake_left--;
    }
}

const luc_camera *luc_camera_get(const luc_world *world)
{
    return &world->camera.settings;
}

luc_camera *luc_camera_edit(luc_world *world)
{
    return &world->camera.settings;
}

static void go_to(luc_world *world, luc_point center, luc_entity target, int32_t glide_ticks)
{
    luc_camera_rig *rig = &world->camera;
    const luc_point from = steady_place(world);
    rig->target = target;
    rig->settings.center = center;
    rig->settings.center = resting_place(world);
    rig->glide_from = (luc_point){from.x - rig->settings.center.x, from.y - rig->settings.center.y};
    rig->glide_ticks = rig->glide_left = luc_max(glide_ticks, 0);
}

void luc_camera_follow(luc_world *world, luc_entity entity, int32_t glide_ticks)
{
    const luc_record *target = luc_record_of(world, entity);
    if (!target)
        go_to(world, steady_place(world), (luc_entity){0}, 0);
    else if (target != luc_record_of(world, world->camera.target))
        go_to(world, middle_of(world, target), entity, glide_ticks);
}

void luc_camera_look_at(luc_world *world, luc_vector position, int32_t glide_ticks)
{
    go_to(world, luc_world_to_pixel(world, position), (luc_entity){0}, glide_ticks);
}

luc_entity luc_camera_target(const luc_world *world)
{
    return luc_entity_exists(world, world->camera.target) ? world->camera.target : (luc_entity){0};
}

void luc_camera_shake(luc_world *world, int32_t pixels, int32_t ticks)
{
    luc_camera_rig *rig = &world->camera;
    if (ticks <= 0 || pixels < shake_strength(rig))
        return;
    rig->shake_pixels = luc_min(pixels, MOST_SHAKE_PIXELS);
    rig->shake_ticks = rig->shake_left = ticks;
}

#define LUC_FIELDS_OF luc_camera_rig
static const luc_field rig_fields[] = {
    LUC_INTS_FIELD("center", settings.center),
    LUC_INTS_FIELD("dead_zone", settings.dead_zone),
    LUC_INTS_FIELD("lead", settings.lead),
    LUC_UNSIGNED_FIELD("target", target),
    LUC_INTS_FIELD("glide_from", glide_from),
    LUC_RANGE_FIELD("glide_ticks", glide_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("glide_left", glide_left, 0, INT32_MAX),
    LUC_RANGE_FIELD("shake_pixels", shake_pixels, 0, MOST_SHAKE_PIXELS),
    LUC_RANGE_FIELD("shake_ticks", shake_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("shake_left", shake_left, 0, INT32_MAX),
    LUC_NUMBERS_FIELD("shake", shake, MOST_SHAKE_PIXELS),
    {0},
};

/* Bounds that are the map's are left out, so that they grow with it. */
void luc_camera_keep(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_camera_rig *rig = &keeper->world->camera;
    luc_rect *bounds = &rig->settings.bounds;
    const luc_rect in_map = keeper->world->in_map.camera_bounds;
    luc_stash_fields(stash, rig, rig_fields);
    luc_stash_check(stash, rig->glide_left <= rig->glide_ticks, "glide_left");
    luc_stash_check(stash, rig->shake_left <= rig->shake_ticks, "shake_left");
    if (luc_stash_wants(stash, "bounds", memcmp(bounds, &in_map, sizeof in_map) != 0))
        LUC_STASH(stash, "bounds", bounds);
    else
        *bounds = in_map;
}
