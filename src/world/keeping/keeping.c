/* The order in which a world's parts are kept, and those that are too small for a file. */
#include "world/keeping/keeping.h"

#include "base/context.h"
#include "world/puppets/puppets.h"

static void empty_roster(luc_world *world, const luc_keeping_hooks *hooks)
{
    luc_roster *roster = &world->roster;
    for (size_t place = 0; place < roster->order_count; place++) {
        luc_record *record = luc_record_in_order(world, place);
        luc_puppet_free(world, record);
        if (hooks && record->data)
            hooks->forget(world, record->handle);
        luc_entity_index_drop(&world->index, roster->order[place]);
        luc_free(world->ctx, record->data);
    }
    roster->order_count = roster->edited_count = roster->removed_count = 0;
    roster->free_count = 0;
    for (size_t index = roster->page_count << LUC_RECORD_PAGE_BITS; index-- > 1;) {
        luc_record *record = luc_record_at(world, (uint32_t)index);
        record->serial = 0;
        record->handle = (luc_entity){0};
        roster->free[roster->free_count++] = (uint32_t)index;
    }
    world->info.entity_count = 0;
    luc_table_free(world->ctx, &world->entities_by_object);
    world->entities_by_object = (luc_table){0};
}

void luc_world_empty(luc_world *world, const luc_keeping_hooks *hooks)
{
    luc_timeline_clear(&world->timeline);
    luc_paths_free(world);
    world->paths = (luc_paths){.stopped = world->paths.stopped};
    luc_fog_free(world);
    world->fog = (luc_fog_state){.version = world->fog.version + 1};
    luc_particles_free(world);
    world->particles = (luc_particles){0};
    luc_speakers_empty(world);
    luc_fading_free(world);
    world->fading.fader_count = world->fading.roof_count = 0;
    world->crumbling =
        (luc_crumbling){.crumbs = world->crumbling.crumbs, .capacity = world->crumbling.capacity};
    world->light.carried_count = 0;
    world->light.fade_left = 0;
    world->camera = (luc_camera_rig){.settings = world->camera.settings};
    world->pairs.count = 0;
    world->has_newcomers = false;
    empty_roster(world, hooks);
}

void luc_keep_terrain_version(const luc_world_keeper *keeper, uint32_t *version, bool is_set)
{
    const uint32_t present = luc_terrain_version(keeper->world->terrain);
    const bool is_present =
        luc_stash_flag(keeper->stash, "knows_tiles", is_set && *version == present);
    if (keeper->is_loading)
        *version = is_present && !keeper->has_new_tiles ? present : present - 1;
}

/* What the game has left as the map had it is left out, so that an edit of the map shows. */
static int64_t keep_setting(luc_stash *stash, const char *name, int64_t value, int64_t in_map,
                            int64_t least, int64_t most)
{
    return luc_stash_wants(stash, name, value != in_map)
               ? luc_stash_range(stash, name, value, least, most)
               : in_map;
}

static void keep_basics(luc_world_keeper *keeper)
{
    static const char *const views[] = {"auto", "isometric", "top", "side", NULL};
    luc_world *world = keeper->world;
    luc_world_info *info = &world->info;
    luc_stash *stash = keeper->stash;
    const size_t view = luc_stash_choice(stash, "view", info->view, views);
    if (view != info->view)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the world's view was %s, and is now %s", views[view], views[info->view]);
    const int64_t rate_hz = luc_stash_range(stash, "tick_rate", info->tick_rate_hz, 1, INT32_MAX);
    if (rate_hz != info->tick_rate_hz)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the world had %d ticks a second, and now has %d", (int)rate_hz,
                      (int)info->tick_rate_hz);
    info->tick = (uint64_t)luc_stash_range(stash, "tick", (int64_t)info->tick, 0, LUC_LAST_COUNT);
    LUC_STASH(stash, "random", &world->random.state);
    info->gravity = (luc_fixed)keep_setting(stash, "gravity", info->gravity, world->in_map.gravity,
                                            -LUC_MAX_SPEED, LUC_MAX_SPEED);
    uint32_t fingerprint = keeper->survey->fingerprint;
    LUC_STASH(stash, "tiles_fingerprint", &fingerprint);
    keeper->has_new_tiles = fingerprint != keeper->survey->fingerprint;
    world->entity_layer = luc_keep_entity_layer(keeper, "entity_layer", world->entity_layer);
}

static void keep_map(luc_world_keeper *keeper)
{
    if (!keeper->hooks)
        luc_map_keep(keeper->world->info.map, keeper->stash);
}

/* These take in every tile that the map has held, though it may have gone again. */
static void keep_terrain(luc_world_keeper *keeper)
{
    luc_terrain *terrain = keeper->world->terrain;
    luc_stash *stash = keeper->stash;
    const luc_terrain_extremes file = terrain->in_file;
    const int64_t bottom =
        keep_setting(stash, "bottom", terrain->bottom, file.bottom, -LUC_FAR, LUC_FAR);
    const int64_t top = keep_setting(stash, "top", terrain->top, file.top, 0, LUC_FAR);
    const int64_t least_cost =
        keep_setting(stash, "least_cost", terrain->least_cost, file.least_cost, 0, LUC_FIXED_ONE);
    terrain->bottom = luc_min((luc_fixed)bottom, file.bottom);
    terrain->top = luc_max((luc_fixed)top, file.top);
    terrain->least_cost = luc_min((luc_fixed)least_cost, file.least_cost);
}

static void keep_movement(luc_world_keeper *keeper)
{
    luc_world *world = keeper->world;
    luc_keep_terrain_version(keeper, &world->movement.terrain_version, world->info.tick > 0);
    LUC_STASH(keeper->stash, "gravity", &world->movement.gravity);
}

#define LUC_FIELDS_OF luc_lighting
static const luc_field fade_fields[] = {
    LUC_RANGE_FIELD("fade_from", fade_from, 0, UINT32_MAX),
    LUC_RANGE_FIELD("fade_ticks", fade_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("fade_left", fade_left, 0, INT32_MAX),
    {0},
};

static void keep_light(luc_world_keeper *keeper)
{
    luc_lighting *light = &keeper->world->light;
    light->fade_to = (luc_color)keep_setting(keeper->stash, "ambient", light->fade_to,
                                             keeper->world->in_map.ambient, LUC_BLACK, LUC_WHITE);
    luc_stash_fields(keeper->stash, light, fade_fields);
    luc_stash_check(keeper->stash, light->fade_left <= light->fade_ticks, "fade_left");
}

static void keep_timeline(luc_world_keeper *keeper)
{
    luc_timeline_keep(&keeper->world->timeline, keeper->stash);
}

/* The classes' data comes when the rest is whole, so that their `keep` can look at it. */
static const struct {
    const char *name;
    void (*keep)(luc_world_keeper *keeper);
} parts[] = {
    {"map", keep_map},
    {"basics", keep_basics},
    {"roster", luc_roster_keep},
    {"contacts", luc_contacts_keep},
    {"crumbling", luc_crumbling_keep},
    {"terrain", keep_terrain},
    {"movement", keep_movement},
    {"paths", luc_paths_keep},
    {"camera", luc_camera_keep},
    {"fog", luc_fog_keep},
    {"fading", luc_fading_keep},
    {"light", keep_light},
    {"particles", luc_particles_keep},
    {"sounds", luc_speakers_keep},
    {"timeline", keep_timeline},
    {"classes", luc_roster_keep_data},
    {"objects", luc_objects_keep},
};

void luc_world_keep_with(luc_world *world, luc_stash *stash, const luc_keeping_hooks *hooks)
{
    if (world->callback_depth)
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "a world cannot be kept from one of its own callbacks");
    if (luc_stash_has_failed(stash))
        return;
    luc_world_keeper keeper = {world, stash, hooks,
                               luc_map_get_survey(world->info.map, luc_stash_error(stash)),
                               stash->is_loading};
    /* A snapshot brings its own voices. */
    if (keeper.is_loading && !stash->game)
        luc_world_hush(world);
    if (keeper.is_loading)
        luc_world_empty(world, hooks);
    world->callback_depth++;
    for (size_t index = 0; index < LUC_COUNT_OF(parts) && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, parts[index].name);
        parts[index].keep(&keeper);
        luc_stash_leave(stash);
    }
    world->callback_depth--;
    if (keeper.is_loading && luc_stash_has_failed(stash))
        luc_world_empty(world, hooks);
}

void luc_stash_world(luc_stash *stash, const char *name, luc_world *world)
{
    if (luc_stash_enter(stash, name))
        luc_world_keep_with(world, stash, NULL);
    luc_stash_leave(stash);
}
