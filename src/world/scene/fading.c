#include <stdlib.h>

#include "world/keeping/keeping.h"
#include "world/puppets/puppets.h"
#include "world/scene/stage.h"

enum {
    HIDING_LEVEL = 168,     /* Of what hides the entity. */
    SHELTERING_LEVEL = 255, /* Of the roof that it is under. */
    FADES_PER_SECOND = 5,
    /* The entity's picture is tried at a grid of points. */
    SAMPLES_ACROSS = 4,
    SAMPLES_DOWN = 6,
    /* Something starts to fade once it hides this share of them, and stays so while it hides any.
     */
    HIDDEN_SHARE = 6
};

/* A roof's tiles that are no higher than this above the feet are its floor. */
#define FLOOR_SLACK (LUC_FIXED_ONE / 4)

static bool is_same(const luc_fader *a, const luc_fader *b)
{
    return a->entity.index == b->entity.index && a->entity.generation == b->entity.generation &&
           a->layer == b->layer && a->cell.x == b->cell.x && a->cell.y == b->cell.y;
}

/* These two give the count if there is none. */
static uint32_t find_fader(const luc_fading *fading, const luc_fader *wanted)
{
    uint32_t index = 0;
    while (index < fading->fader_count && !is_same(&fading->faders[index], wanted))
        index++;
    return index;
}

static uint32_t find_roof(const luc_fading *fading, luc_point cell)
{
    uint32_t index = 0;
    while (index < fading->roof_count &&
           !luc_table_get(&fading->roof_cells[index], luc_roof_key(cell)))
        index++;
    return index;
}

static luc_fader fader_of(const luc_prop *prop)
{
    if (prop->kind == LUC_PROP_ENTITY)
        return (luc_fader){.entity = prop->as.record->handle};
    return (luc_fader){.cell = prop->as.piece.cell, .layer = prop->layer};
}

static uint8_t level_of(const luc_fading *fading, luc_fader wanted)
{
    const uint32_t index = find_fader(fading, &wanted);
    return index < fading->fader_count ? fading->faders[index].fade.level : 0;
}

uint8_t luc_fade_of_entity(const luc_world *world, luc_entity entity)
{
    return level_of(&world->fading, (luc_fader){.entity = entity});
}

uint8_t luc_fade_of_tile(const luc_world *world, const luc_prop *tile)
{
    const luc_fading *fading = &world->fading;
    if (!(tile->flags & LUC_PROP_ROOF))
        return level_of(fading, fader_of(tile));
    const uint32_t index = find_roof(fading, tile->as.piece.cell);
    const bool fades =
        index < fading->roof_count &&
        (world->info.view == LUC_VIEW_SIDE || tile->box.high.z > fading->roofs[index].floor);
    return fades ? fading->roofs[index].fade.level : 0;
}

static void want_fader(luc_fading *fading, const luc_prop *prop)
{
    const luc_fader wanted = fader_of(prop);
    const uint32_t index = find_fader(fading, &wanted);
    if (index == LUC_MAX_FADERS)
        return;
    if (index == fading->fader_count)
        fading->faders[fading->fader_count++] = wanted;
    fading->faders[index].fade.goal = HIDING_LEVEL;
}

static bool want_roof(luc_world *world, luc_point cell, luc_fixed feet, uint8_t goal,
                      luc_error *err)
{
    luc_fading *fading = &world->fading;
    const uint32_t index = find_roof(fading, cell);
    if (index == LUC_MAX_FADED_ROOFS)
        return true;
    luc_faded_roof *roof = &fading->roofs[index];
    if (index == fading->roof_count) {
        if (!luc_roof_trace(world, &fading->roof_cells[index], cell, err))
            return false;
        *roof = (luc_faded_roof){.cell = cell};
        fading->roof_count++;
    }
    roof->floor = feet + FLOOR_SLACK;
    if (goal > roof->fade.goal)
        roof->fade.goal = goal;
    return true;
}

typedef struct samples {
    luc_point points[SAMPLES_ACROSS * SAMPLES_DOWN];
    size_t count;
} samples;

/* Points of its picture; or of its box, if it has no picture. */
static samples sample(const luc_stage *stage, const luc_prop *target, bool has_picture)
{
    const luc_rect area = stage->window;
    samples found = {.count = 0};
    for (int32_t row = 0; row < SAMPLES_DOWN; row++) {
        for (int32_t column = 0; column < SAMPLES_ACROSS; column++) {
            const luc_point point = {area.x + (2 * column + 1) * area.width / (2 * SAMPLES_ACROSS),
                                     area.y + (2 * row + 1) * area.height / (2 * SAMPLES_DOWN)};
            if (!has_picture || luc_prop_covers(stage, target, point))
                found.points[found.count++] = point;
        }
    }
    return found;
}

static bool hides(const luc_stage *stage, const luc_prop *prop, const samples *points)
{
    const size_t needed = prop->fade ? 1 : points->count / HIDDEN_SHARE + 1;
    size_t hidden = 0;
    for (size_t index = 0; index < points->count && hidden < needed; index++)
        hidden += luc_prop_covers(stage, prop, points->points[index]);
    return hidden >= needed;
}

static bool fade_what_hides(luc_world *world, const luc_record *record, luc_error *err)
{
    luc_studio_trim(world, LUC_KEPT_PORTRAIT_BYTES);
    const luc_likeness figure = luc_record_likeness(world, record);
    const luc_box box = luc_body_box(world, &record->state);
    const luc_point corner = luc_camera_corner(world);
    const luc_rect area = luc_rect_clip(
        (luc_rect){0, 0, world->info.screen.width, world->info.screen.height},
        luc_rect_move(figure.sprite ? luc_likeness_bounds(&figure) : luc_box_bounds(world, &box),
                      (luc_point){-corner.x, -corner.y}));
    if (luc_rect_is_empty(area))
        return true;

    luc_stage stage = luc_stage_start(world, NULL, area);
    luc_stage_add_entity(&stage, record);
    if (stage.count == 0)
        return stage.is_whole || luc_stage_report(&stage, err);
    for (size_t place = 0; place < world->roster.order_count; place++) {
        const luc_record *other = luc_record_at(world, world->roster.order[place]);
        if (other->state.fades && other != record)
            luc_stage_add_entity(&stage, other);
    }
    luc_stage_add_map(&stage);
    if (!stage.is_whole)
        return luc_stage_report(&stage, err);

    const luc_prop *target = stage.room->props;
    samples points = {.count = 0};
    for (const luc_prop *prop = target + 1; prop < target + stage.count; prop++) {
        if (!(prop->flags & (LUC_PROP_FADES | LUC_PROP_ROOF)) ||
            luc_depth_compare(world->info.view, target, prop) < 0)
            continue;
        if (points.count == 0)
            points = sample(&stage, target, figure.sprite != NULL);
        if (!hides(&stage, prop, &points))
            continue;
        if (!(prop->flags & LUC_PROP_ROOF))
            want_fader(&world->fading, prop);
        else if (!want_roof(world, prop->as.piece.cell, box.low.z, HIDING_LEVEL, err))
            return false;
    }
    return true;
}

/* Moves towards its goal, which must then be set again. Returns whether it is still of use. */
static bool advance(luc_clearing *fade, int32_t step)
{
    fade->level = (uint8_t)luc_clamp(fade->goal, fade->level - step, fade->level + step);
    fade->goal = 0;
    return fade->level > 0;
}

static void forget_cells(luc_world *world, uint32_t roof)
{
    luc_table_free(world->ctx, &world->fading.roof_cells[roof]);
    world->fading.roof_cells[roof] = (luc_table){0};
}

static void advance_all(luc_world *world)
{
    luc_fading *fading = &world->fading;
    const int32_t step = 255 * FADES_PER_SECOND / world->info.tick_rate_hz + 1;
    for (uint32_t index = fading->fader_count; index-- > 0;) {
        if (!advance(&fading->faders[index].fade, step))
            fading->faders[index] = fading->faders[--fading->fader_count];
    }
    for (uint32_t index = fading->roof_count; index-- > 0;) {
        if (advance(&fading->roofs[index].fade, step))
            continue;
        const uint32_t last = --fading->roof_count;
        forget_cells(world, index);
        fading->roofs[index] = fading->roofs[last];
        fading->roof_cells[index] = fading->roof_cells[last];
        fading->roof_cells[last] = (luc_table){0};
    }
}

static bool retrace_roofs(luc_world *world, luc_error *err)
{
    luc_fading *fading = &world->fading;
    const uint32_t version = luc_terrain_version(world->terrain);
    for (uint32_t index = 0; index < fading->roof_count; index++) {
        if (version != fading->terrain_version)
            forget_cells(world, index);
        if (fading->roof_cells[index].count == 0 &&
            !luc_roof_trace(world, &fading->roof_cells[index], fading->roofs[index].cell, err))
            return false;
    }
    fading->terrain_version = version;
    return true;
}

bool luc_fading_update(luc_world *world, luc_error *err)
{
    if (!retrace_roofs(world, err))
        return false;
    const luc_record *record = luc_record_of(world, luc_camera_target(world));
    if (record && !record->is_removed) {
        const luc_vector feet = record->state.position;
        const luc_vector knees = {feet.x, feet.y, feet.z + FLOOR_SLACK};
        luc_point cell;
        if (luc_roof_find_over(world, knees, &cell) &&
            !want_roof(world, cell, feet.z, SHELTERING_LEVEL, err))
            return false;
        if (!fade_what_hides(world, record, err))
            return false;
    }
    advance_all(world);
    return true;
}

void luc_fading_free(luc_world *world)
{
    for (uint32_t index = 0; index < LUC_MAX_FADED_ROOFS; index++)
        forget_cells(world, index);
}

#define LUC_FIELDS_OF luc_fader
static const luc_field fader_fields[] = {
    LUC_UNSIGNED_FIELD("entity", entity),
    LUC_NUMBERS_FIELD("cell", cell, LUC_FAR_CELLS),
    LUC_RANGE_FIELD("level", fade.level, 0, UINT8_MAX),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_faded_roof
static const luc_field roof_fields[] = {
    LUC_NUMBERS_FIELD("cell", cell, LUC_FAR_CELLS),
    LUC_INT_FIELD("floor", floor, 0),
    LUC_RANGE_FIELD("level", fade.level, 0, UINT8_MAX),
    {0},
};

static int compare_keys(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static void keep_cells(luc_stash *stash, luc_table *cells)
{
    const size_t count = luc_stash_enter_list(stash, "cells", 2 * cells->count) / 2;
    uint64_t *keys =
        luc_arena_alloc(&stash->arena, count + 1, sizeof *keys, luc_stash_error(stash));
    for (size_t slot = 0, found = 0; keys && slot < cells->capacity; slot++) {
        if (cells->slots[slot].value)
            keys[found++] = cells->slots[slot].key;
    }
    if (keys)
        qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t index = 0; keys && index < count; index++) {
        luc_point cell = {(int32_t)(uint32_t)keys[index], (int32_t)(uint32_t)(keys[index] >> 32)};
        LUC_STASH(stash, NULL, &cell.x);
        LUC_STASH(stash, NULL, &cell.y);
        if (stash->is_loading)
            luc_table_put(stash->ctx, cells, luc_roof_key(cell), cells, luc_stash_error(stash));
    }
    luc_stash_leave(stash);
}

/* A roof is traced again, unless a tile has changed since it was: then it keeps its old cells until
 * the next update. */
static void keep_roofs(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_fading *fading = &keeper->world->fading;
    const uint32_t version = luc_terrain_version(keeper->world->terrain);
    const bool is_old = luc_stash_flag(
        stash, "has_old_roofs", fading->roof_count > 0 && fading->terrain_version != version);
    const size_t count =
        luc_stash_enter_at_most(stash, "roofs", fading->roof_count, LUC_MAX_FADED_ROOFS);
    for (size_t index = 0; index < count; index++) {
        if (keeper->is_loading)
            fading->roofs[fading->roof_count++] = (luc_faded_roof){0};
        luc_stash_enter(stash, NULL);
        luc_stash_fields(stash, &fading->roofs[index], roof_fields);
        if (is_old)
            keep_cells(stash, &fading->roof_cells[index]);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
    if (keeper->is_loading && is_old)
        fading->terrain_version = version - 1;
    else if (keeper->is_loading && !luc_stash_has_failed(stash))
        retrace_roofs(keeper->world, luc_stash_error(stash));
}

void luc_fading_keep(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_fading *fading = &keeper->world->fading;
    const size_t count =
        luc_stash_enter_at_most(stash, "faders", fading->fader_count, LUC_MAX_FADERS);
    for (size_t index = 0; index < count; index++) {
        luc_fader fader = keeper->is_loading ? (luc_fader){0} : fading->faders[index];
        luc_stash_enter(stash, NULL);
        luc_stash_fields(stash, &fader, fader_fields);
        if (!fader.entity.index)
            fader.layer = luc_stash_layer(stash, keeper->world->info.map, fader.layer);
        luc_stash_leave(stash);
        if (keeper->is_loading && fader.layer >= 0)
            fading->faders[fading->fader_count++] = fader;
    }
    luc_stash_leave(stash);
    keep_roofs(keeper);
}
