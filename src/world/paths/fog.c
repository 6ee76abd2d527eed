/* The fog of war: which cells are seen now, and which have been. */
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "world/keeping/keeping.h"
#include "world/paths/sight.h"

enum {
    PATCH_BITS = 4,
    PATCH_SIDE = 1 << PATCH_BITS,
    PATCH_MASK = PATCH_SIDE - 1,
    MOST_PATCHES = 1 << 18,
    MOST_VIEWERS = 4096
};

typedef struct patch {
    luc_point corner;
    uint16_t explored[PATCH_SIDE]; /* A bit for each cell of a row. */
    uint16_t watchers[PATCH_SIDE][PATCH_SIDE];
} patch;

static uint64_t key_of(int32_t x, int32_t y)
{
    return (uint64_t)(uint32_t)(y >> PATCH_BITS) << 32 | (uint32_t)(x >> PATCH_BITS);
}

static patch *patch_at(const luc_world *world, int32_t x, int32_t y)
{
    return luc_table_get(&world->fog.patches, key_of(x, y));
}

static bool has_room_for(uint64_t patch_count, luc_error *err)
{
    return patch_count <= MOST_PATCHES ||
           luc_error_set(err, LUC_ERR_LIMIT, "the fog of war can be lifted from at most %d cells",
                         MOST_PATCHES * PATCH_SIDE * PATCH_SIDE);
}

static patch *require_patch(luc_world *world, int32_t x, int32_t y, luc_error *err)
{
    patch *found = patch_at(world, x, y);
    if (found)
        return found;
    patch *made = has_room_for(world->fog.patches.count + 1, err)
                      ? luc_alloc_zeroed(world->ctx, 1, sizeof *made, err)
                      : NULL;
    if (!made || !luc_table_put(world->ctx, &world->fog.patches, key_of(x, y), made, err)) {
        luc_free(world->ctx, made);
        return NULL;
    }
    made->corner = (luc_point){x & ~PATCH_MASK, y & ~PATCH_MASK};
    return made;
}

void luc_world_set_fog(luc_world *world, bool has_fog)
{
    world->fog.version += world->fog.is_on != has_fog;
    world->fog.is_on = has_fog;
}

bool luc_world_has_fog(const luc_world *world)
{
    return world->fog.is_on;
}

luc_fog luc_world_fog_at(const luc_world *world, luc_point cell)
{
    if (!world->fog.is_on)
        return LUC_FOG_CLEAR;
    const patch *found = patch_at(world, cell.x, cell.y);
    const int32_t x = cell.x & PATCH_MASK, y = cell.y & PATCH_MASK;
    if (!found)
        return LUC_FOG_UNKNOWN;
    if (found->watchers[y][x])
        return LUC_FOG_CLEAR;
    return found->explored[y] >> x & 1 ? LUC_FOG_REMEMBERED : LUC_FOG_UNKNOWN;
}

/* Sets or clears the bits of a patch's cells that lie in a rectangle. */
static void mark_explored(luc_world *world, patch *marked, luc_rect cells, bool is_explored)
{
    const int64_t x = (int64_t)cells.x - marked->corner.x, y = (int64_t)cells.y - marked->corner.y;
    const int32_t left = luc_clamp64(x, 0, PATCH_SIDE), top = luc_clamp64(y, 0, PATCH_SIDE);
    const int32_t right = luc_clamp64(x + cells.width, left, PATCH_SIDE);
    const int32_t bottom = luc_clamp64(y + cells.height, top, PATCH_SIDE);
    const uint32_t bits = (1U << right) - (1U << left);
    for (int32_t row = top; row < bottom; row++) {
        const uint32_t before = marked->explored[row];
        marked->explored[row] = (uint16_t)(is_explored ? before | bits : before & ~bits);
        world->fog.version += marked->explored[row] != before;
    }
}

bool luc_world_reveal(luc_world *world, luc_rect cells, luc_error *err)
{
    const luc_rect map = luc_map_get_info(world->info.map)->cells;
    const int32_t left = luc_max(cells.x, map.x), top = luc_max(cells.y, map.y);
    const int32_t right = luc_clamp64((int64_t)cells.x + cells.width, map.x, map.x + map.width);
    const int32_t bottom = luc_clamp64((int64_t)cells.y + cells.height, map.y, map.y + map.height);
    if (left >= right || top >= bottom)
        return true;
    if (!has_room_for((uint64_t)(right - left) * (uint64_t)(bottom - top) >> 2 * PATCH_BITS, err))
        return false;
    for (int32_t y = top & ~PATCH_MASK; y < bottom; y += PATCH_SIDE) {
        for (int32_t x = left & ~PATCH_MASK; x < right; x += PATCH_SIDE) {
            patch *found = require_patch(world, x, y, err);
            if (!found)
                return false;
            mark_explored(world, found, (luc_rect){left, top, right - left, bottom - top}, true);
        }
    }
    return true;
}

void luc_world_conceal(luc_world *world, luc_rect cells)
{
    for (size_t index = 0; index < world->fog.patches.capacity; index++) {
        patch *found = world->fog.patches.slots[index].value;
        if (found)
            mark_explored(world, found, cells, false);
    }
}

static luc_viewer *viewer_of(const luc_world *world, luc_entity entity)
{
    for (size_t index = 0; index < world->fog.viewer_count; index++) {
        luc_viewer *viewer = &world->fog.viewers[index];
        if (viewer->entity.index == entity.index && viewer->entity.generation == entity.generation)
            return viewer;
    }
    return NULL;
}

bool luc_entity_set_sight(luc_world *world, luc_entity entity, luc_fixed radius, luc_error *err)
{
    luc_fog_state *fog = &world->fog;
    if (!luc_record_require(world, entity, err))
        return false;
    radius = luc_clamp(radius, 0, LUC_MAX_SIGHT_RADIUS);
    luc_viewer *viewer = viewer_of(world, entity);
    if (viewer)
        viewer->radius = radius;
    if (viewer || radius == 0)
        return true;
    if (fog->viewer_count == MOST_VIEWERS) {
        luc_error_set(err, LUC_ERR_LIMIT, "at most %d entities can have a sight radius",
                      MOST_VIEWERS);
        luc_error_suggest(err, "give one only to those that clear the fog for the player");
        return false;
    }
    luc_viewer *viewers = luc_grow(world->ctx, fog->viewers, &fog->viewer_capacity,
                                   fog->viewer_count + 1, sizeof *viewers, err);
    if (!viewers)
        return false;
    fog->viewers = viewers;
    viewers[fog->viewer_count++] = (luc_viewer){.entity = entity, .radius = radius};
    return true;
}

luc_fixed luc_entity_sight(const luc_world *world, luc_entity entity)
{
    const luc_viewer *viewer = luc_record_of(world, entity) ? viewer_of(world, entity) : NULL;
    return viewer ? viewer->radius : 0;
}

static bool make_patches(luc_world *world, const luc_viewer *viewer, luc_error *err)
{
    const int32_t reach = luc_outlook_reach(&viewer->outlook);
    const luc_point middle = viewer->outlook.cell;
    for (int32_t y = (middle.y - reach) & ~PATCH_MASK; y <= middle.y + reach; y += PATCH_SIDE) {
        for (int32_t x = (middle.x - reach) & ~PATCH_MASK; x <= middle.x + reach; x += PATCH_SIDE) {
            if (!require_patch(world, x, y, err))
                return false;
        }
    }
    return true;
}

/* Adds a viewer to the cells that it sees, or with -1 takes it from them. */
static void count_watcher(luc_world *world, const luc_viewer *viewer, int32_t change)
{
    const int32_t reach = luc_outlook_reach(&viewer->outlook);
    const luc_point middle = viewer->outlook.cell;
    const uint8_t *glimpse = viewer->seen;
    for (int32_t y = middle.y - reach; glimpse && y <= middle.y + reach; y++) {
        patch *found = NULL;
        for (int32_t x = middle.x - reach; x <= middle.x + reach; x++, glimpse++) {
            if (!found || (x & PATCH_MASK) == 0)
                found = patch_at(world, x, y);
            if (*glimpse == LUC_GLIMPSE_NONE)
                continue;
            uint16_t *explored = &found->explored[y & PATCH_MASK];
            uint16_t *watchers = &found->watchers[y & PATCH_MASK][x & PATCH_MASK];
            const bool was_clear = *watchers, was_explored = *explored >> (x & PATCH_MASK) & 1;
            *explored |= (uint16_t)(1U << (x & PATCH_MASK));
            if (*glimpse == LUC_GLIMPSE_WHOLE)
                *watchers = (uint16_t)(*watchers + change);
            world->fog.version += !was_explored || was_clear != (*watchers != 0);
        }
    }
}

static void stop_watching(luc_world *world, const luc_viewer *viewer)
{
    count_watcher(world, viewer, -1);
    luc_free(world->ctx, viewer->seen);
}

static bool are_alike(const luc_outlook *a, const luc_outlook *b)
{
    return a->cell.x == b->cell.x && a->cell.y == b->cell.y && a->feet_z == b->feet_z &&
           a->eye_z == b->eye_z && a->radius == b->radius &&
           a->terrain_version == b->terrain_version && a->screens == b->screens;
}

static bool look(luc_world *world, luc_viewer *viewer, const luc_record *record, luc_error *err)
{
    luc_viewer next = *viewer;
    next.outlook = luc_outlook_of(world, record, viewer->radius);
    if (viewer->seen && are_alike(&next.outlook, &viewer->outlook))
        return true;
    if (!make_patches(world, &next, err))
        return false;
    next.seen = luc_outlook_survey(world, record, &next.outlook, err);
    if (!next.seen)
        return false;
    world->fog.looks++;
    count_watcher(world, &next, 1);
    stop_watching(world, viewer);
    *viewer = next;
    return true;
}

bool luc_fog_update(luc_world *world, luc_error *err)
{
    luc_fog_state *fog = &world->fog;
    size_t kept = 0;
    bool is_well = true;
    luc_world_settle(world);
    for (size_t index = 0; index < fog->viewer_count; index++) {
        luc_viewer *viewer = &fog->viewers[index];
        const luc_record *record = luc_record_of(world, viewer->entity);
        if (!record || record->is_removed || viewer->radius == 0) {
            stop_watching(world, viewer);
            continue;
        }
        if (fog->is_on && is_well)
            is_well = look(world, viewer, record, err) && luc_world_afford(world, 0, err);
        fog->viewers[kept++] = *viewer;
    }
    fog->viewer_count = kept;
    return is_well;
}

void luc_fog_free(luc_world *world)
{
    luc_fog_state *fog = &world->fog;
    for (size_t index = 0; index < fog->viewer_count; index++)
        luc_free(world->ctx, fog->viewers[index].seen);
    for (size_t index = 0; index < fog->patches.capacity; index++)
        luc_free(world->ctx, fog->patches.slots[index].value);
    luc_free(world->ctx, fog->viewers);
    luc_table_free(world->ctx, &fog->patches);
}

#define LUC_FIELDS_OF luc_viewer
static const luc_field viewer_fields[] = {
    LUC_UNSIGNED_FIELD("entity", entity),
    LUC_RANGE_FIELD("radius", radius, 0, LUC_MAX_SIGHT_RADIUS),
    LUC_NUMBERS_FIELD("cell", outlook.cell, LUC_FAR_CELLS),
    LUC_INT_FIELD("feet_z", outlook.feet_z, 0),
    LUC_INT_FIELD("eye_z", outlook.eye_z, 0),
    LUC_RANGE_FIELD("seen_radius", outlook.radius, 0, LUC_MAX_SIGHT_RADIUS),
    LUC_BITS_FIELD("screens", outlook.screens),
    {0},
};

/* What it sees is stored, since it may have looked from a little way off. */
static void keep_viewer(const luc_world_keeper *keeper, luc_viewer *viewer)
{
    luc_stash *stash = keeper->stash;
    luc_stash_fields(stash, viewer, viewer_fields);
    luc_keep_terrain_version(keeper, &viewer->outlook.terrain_version, viewer->seen != NULL);
    if (!luc_stash_wants(stash, "seen", viewer->seen != NULL))
        return;
    const size_t side = 2 * (size_t)luc_outlook_reach(&viewer->outlook) + 1;
    size_t size_bytes = keeper->is_loading ? 0 : side * side;
    const uint8_t *seen = luc_stash_bytes(stash, "seen", viewer->seen, &size_bytes);
    if (!keeper->is_loading || !luc_stash_check(stash, size_bytes == side * side, "seen") ||
        !make_patches(keeper->world, viewer, luc_stash_error(stash)))
        return;
    viewer->seen = luc_alloc(stash->ctx, side, side, luc_stash_error(stash));
    if (viewer->seen)
        memcpy(viewer->seen, seen, size_bytes);
    count_watcher(keeper->world, viewer, 1);
}

static void keep_viewers(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_fog_state *fog = &keeper->world->fog;
    const size_t count = luc_stash_enter_at_most(stash, "viewers", fog->viewer_count, MOST_VIEWERS);
    if (keeper->is_loading && count > 0) {
        fog->viewers =
            luc_alloc_zeroed(stash->ctx, count, sizeof *fog->viewers, luc_stash_error(stash));
        fog->viewer_count = fog->viewer_capacity = fog->viewers ? count : 0;
    }
    for (size_t index = 0; fog->viewers && index < count && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, NULL);
        keep_viewer(keeper, &fog->viewers[index]);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

static int compare_patches(const void *one, const void *other)
{
    const luc_point a = (*(patch *const *)one)->corner, b = (*(patch *const *)other)->corner;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

static void keep_rows(luc_stash *stash, patch *kept)
{
    for (size_t row = 0; row < PATCH_SIDE; row++)
        LUC_STASH(stash, NULL, &kept->explored[row]);
}

static void save_explored(const luc_table *patches, luc_stash *stash)
{
    static const uint16_t none[PATCH_SIDE];
    patch **sorted =
        luc_arena_alloc(&stash->arena, patches->count + 1, sizeof(patch *), luc_stash_error(stash));
    size_t count = 0;
    if (!sorted)
        return;
    for (size_t index = 0; index < patches->capacity; index++) {
        patch *found = patches->slots[index].value;
        if (found && memcmp(found->explored, none, sizeof none) != 0)
            sorted[count++] = found;
    }
    qsort(sorted, count, sizeof(patch *), compare_patches);
    for (size_t index = 0; index < count; index++) {
        LUC_STASH(stash, NULL, &sorted[index]->corner);
        keep_rows(stash, sorted[index]);
    }
}

/* The viewers have marked their cells, which the game may have concealed since they looked. */
static void load_explored(luc_world *world, luc_stash *stash, size_t count)
{
    luc_world_conceal(world, (luc_rect){INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX});
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_point corner = {0};
        LUC_STASH(stash, NULL, &corner);
        patch *found = require_patch(world, corner.x, corner.y, luc_stash_error(stash));
        if (found)
            keep_rows(stash, found);
    }
}

void luc_fog_keep(luc_world_keeper *keeper)
{
    luc_world *world = keeper->world;
    luc_stash *stash = keeper->stash;
    if (luc_stash_wants(stash, "is_on", world->fog.is_on != world->in_map.has_fog))
        LUC_STASH(stash, "is_on", &world->fog.is_on);
    else
        world->fog.is_on = world->in_map.has_fog;
    keep_viewers(keeper);
    const size_t count = luc_stash_enter_list(stash, "explored", 0) / (1 + PATCH_SIDE);
    if (keeper->is_loading)
        load_explored(world, stash, count);
    else
        save_explored(&world->fog.patches, stash);
    luc_stash_leave(stash);
}
