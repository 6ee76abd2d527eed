#include "world/scene/stage.h"

#include <lucero/sight.h>

#include "base/context.h"
#include "raster/sheet.h"
#include "raster/sprite.h"
#include "world/puppets/puppets.h"
#include "world/terrain/conventions.h"

/* A body that is this far below the lowest level is falling into a pit. */
#define SUNK_DEPTH (LUC_FIXED_ONE / 8)
#define SPECK_SIDE (LUC_FIXED_ONE / 4)
#define NO_KEY UINT64_MAX

enum {
    /* How far round its picture and its box an entity's `draw` keeps its place in the order. */
    CALLBACK_PIXELS = 48
};

static void add_prop(luc_stage *stage, const luc_prop *prop)
{
    luc_stage_room *room = stage->room;
    if (stage->count == room->capacity) {
        luc_prop *props = luc_grow(stage->world->ctx, room->props, &room->capacity,
                                   stage->count + 1, sizeof *props, NULL);
        if (!props) {
            stage->is_whole = false;
            /* Out of its place is better than not at all. */
            if (stage->canvas)
                luc_prop_paint(stage, prop, NULL);
            return;
        }
        room->props = props;
    }
    room->props[stage->count++] = *prop;
}

/* From the side, a prop is over its layer's props of an earlier kind or a lower order. */
static uint64_t key_of(const luc_stage *stage, const luc_prop *prop, int32_t order)
{
    if (stage->lens.view != LUC_VIEW_SIDE)
        return luc_depth_key(stage->lens.view, prop);
    const uint64_t kind = prop->kind == LUC_PROP_OBJECT ? LUC_PROP_TILE : prop->kind;
    return (uint64_t)luc_max(prop->layer, 0) << 34 | kind << 32 | ((uint32_t)order ^ 0x80000000U);
}

static bool glows(const luc_world *world, int32_t layer)
{
    return world->info.map->tiled.layers[layer].blend == LUC_BLEND_ADD;
}

static luc_point shift_of(const luc_stage *stage)
{
    return (luc_point){-stage->lens.corner.x, -stage->lens.corner.y};
}

luc_rect luc_stage_window(const luc_stage *stage)
{
    return luc_rect_move(stage->window, stage->lens.corner);
}

void luc_scene_add(luc_stage *stage, const luc_scene_extra *extra)
{
    const luc_box *box = &extra->box;
    const bool is_speck =
        box->high.x - box->low.x < SPECK_SIDE && box->high.y - box->low.y < SPECK_SIDE;
    luc_prop prop = {
        .rect = luc_rect_move(extra->area, shift_of(stage)),
        .box = *box,
        .kind = LUC_PROP_EXTRA,
        .flags = LUC_PROP_SPILLS,
        .guilds = is_speck ? LUC_GUILD_SPECKS : 0,
        .layer = extra->layer,
        .as.extra = {extra->paint, extra->user, extra->number},
    };
    prop.key = key_of(stage, &prop, 0);
    if (!luc_rect_is_empty(prop.rect) && luc_rects_touch(prop.rect, stage->window))
        add_prop(stage, &prop);
}

static bool is_lost_in_fog(const luc_world *world, const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    const bool is_scenery = (LUC_BODY_BIT(state->body) & LUC_WALL_BODIES) ||
                            (state->body == LUC_BODY_NONE && record->kind == world->default_class);
    /* From the side, its feet are on the edge of the cell below. */
    const luc_fixed y = state->position.y - (world->info.view == LUC_VIEW_SIDE);
    return !is_scenery && luc_world_fog_at(world, (luc_point){luc_cell_of(state->position.x),
                                                              luc_cell_of(y)}) != LUC_FOG_CLEAR;
}

/* The ground is not sorted, so what is below it is painted with it and cut from the prop. */
static void sink(luc_stage *stage, luc_prop *prop)
{
    const luc_world *world = stage->world;
    const luc_vector rim = {prop->box.high.x, prop->box.high.y, luc_terrain_bottom(world->terrain)};
    if (prop->box.low.z >= rim.z - SUNK_DEPTH)
        return;
    const luc_vector middle = {prop->box.low.x / 2 + rim.x / 2, prop->box.low.y / 2 + rim.y / 2,
                               rim.z};
    const int32_t rim_y = luc_world_to_pixel(world, middle).y - stage->lens.corner.y;
    prop->flags |= LUC_PROP_CUT;
    prop->rect.height = luc_clamp(rim_y - prop->rect.y, 0, prop->rect.height);
    stage->sunk_end = stage->count + 1;
    if (prop->key < stage->next_sunk_key)
        stage->next_sunk_key = prop->key;
}

static luc_rect with_callback_room(luc_rect rect)
{
    return (luc_rect){rect.x - CALLBACK_PIXELS, rect.y - CALLBACK_PIXELS,
                      rect.width + 2 * CALLBACK_PIXELS, rect.height + 2 * CALLBACK_PIXELS};
}

static bool is_unseen_puppet(const luc_stage *stage, const luc_record *record, luc_rect window)
{
    if (record->kind && record->kind->draw) {
        const luc_box box = luc_body_box(stage->world, &record->state);
        window = with_callback_room(window);
        if (luc_rects_touch(window, luc_box_bounds(stage->world, &box)))
            return is_lost_in_fog(stage->world, record);
    }
    return is_lost_in_fog(stage->world, record) ||
           !luc_puppet_may_show(stage->world, record, window);
}

/* A model's picture is costly, so it is not made only to be left out, and a view has room for only
 * so many. All of the view counts, so that every clip and every pick leaves out the same ones. */
static bool leaves_out_puppet(luc_stage *stage, const luc_record *record)
{
    if (stage->portrait_cost > LUC_MOST_PORTRAIT_COST)
        return true;
    const luc_size size = stage->canvas ? stage->canvas->size : stage->world->info.screen;
    const luc_rect window = luc_stage_window(stage);
    const luc_rect view = {stage->lens.corner.x, stage->lens.corner.y, size.width, size.height};
    const bool is_unseen = is_unseen_puppet(stage, record, window);
    if (is_unseen && (luc_rect_contains(window, view) || is_unseen_puppet(stage, record, view)))
        return true;
    return !luc_puppet_fits(stage->world, record, &stage->portrait_cost) || is_unseen;
}

void luc_stage_add_entity(luc_stage *stage, const luc_record *record)
{
    const luc_world *world = stage->world;
    const luc_entity_state *state = &record->state;
    if (!state->visible || record->is_removed ||
        (luc_record_shows_puppet(record) && leaves_out_puppet(stage, record)))
        return;
    const luc_likeness figure = luc_record_likeness(world, record);
    stage->is_whole &= !figure.lacks_memory;
    const luc_box box = luc_body_box(world, state);
    luc_rect rect = luc_likeness_bounds(&figure);
    const int32_t top = rect.y;
    if (record->kind && record->kind->draw)
        rect = with_callback_room(luc_extent_union(rect, luc_box_bounds(world, &box)));
    rect = luc_rect_move(rect, shift_of(stage));
    if (luc_rect_is_empty(rect) || !luc_rects_touch(rect, stage->window) ||
        is_lost_in_fog(world, record))
        return;

    luc_prop prop = {
        .rect = rect,
        .box = box,
        .kind = LUC_PROP_ENTITY,
        .flags = LUC_PROP_SPILLS | (state->fades ? LUC_PROP_FADES : 0),
        .layer = record->layer,
        .fade = state->fades ? luc_fade_of_entity(world, record->handle) : 0,
        .as.record = record,
    };
    if (box.high.z == box.low.z || ((LUC_BODY_BIT(state->body) & LUC_WALL_BODIES) &&
                                    top >= luc_box_bounds(world, &box).y - world->cell.height / 4))
        prop.flags |= LUC_PROP_LEVEL;
    if (!(record->kind && record->kind->draw) && !(record->item && glows(world, record->layer)))
        prop.flags |= LUC_PROP_PLAIN;
    prop.key = key_of(stage, &prop, state->draw_order);
    if (stage->lens.view != LUC_VIEW_SIDE)
        sink(stage, &prop);
    add_prop(stage, &prop);
}

static int64_t distance_of(luc_point point)
{
    return luc_max64(luc_max64(point.x, -(int64_t)point.x), luc_max64(point.y, -(int64_t)point.y));
}

/* How far from its feet an entity's picture may reach, if it is neither scaled nor turned. */
static int64_t radius_of(const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    if (state->sprite || state->sheet)
        return state->sprite ? luc_sprite_radius(state->sprite) : state->sheet->radius;
    const luc_stamp *stamp = record->item->stamp;
    const luc_look *look = stamp->look;
    if (stamp->frame_count || look->scale_x || !look->sprite)
        return LUC_GRID_REACH;
    return luc_sprite_radius(look->sprite) + distance_of(look->offset) +
           distance_of(record->item_offset);
}

/* Most entities are far out of sight, and working out their figures would be the largest cost. */
static bool may_show(const luc_stage *stage, const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    if ((record->kind && record->kind->draw) || luc_record_shows_puppet(record))
        return true;
    if (!state->sprite && !state->sheet && !record->item)
        return false;
    if (state->style.scale_x || state->style.scale_y || state->style.angle_degrees)
        return true;
    const luc_point feet = luc_record_pixel(stage->world, record);
    const luc_rect window = luc_stage_window(stage);
    const int64_t reach = radius_of(record) + distance_of(state->offset);
    return feet.x + reach > window.x && feet.x - reach < window.x + window.width &&
           feet.y + reach > window.y && feet.y - reach < window.y + window.height;
}

void luc_stage_add_entities(luc_stage *stage)
{
    const luc_roster *roster = &stage->world->roster;
    luc_studio_trim(stage->world, LUC_KEPT_PORTRAIT_BYTES);
    for (size_t place = 0; place < roster->order_count; place++) {
        const luc_record *record = luc_record_at(stage->world, roster->order[place]);
        if (may_show(stage, record))
            luc_stage_add_entity(stage, record);
    }
}

/* Paints the lower parts of the sunk entities whose keys are under a limit. */
static void paint_sunk(luc_stage *stage, uint64_t limit)
{
    while (stage->next_sunk_key < limit) {
        const uint64_t key = stage->next_sunk_key;
        stage->next_sunk_key = NO_KEY;
        for (size_t index = 0; index < luc_min_size(stage->sunk_end, stage->count); index++) {
            luc_prop lower = stage->room->props[index];
            if (!(lower.flags & LUC_PROP_CUT))
                continue;
            if (lower.key > key && lower.key < stage->next_sunk_key)
                stage->next_sunk_key = lower.key;
            lower.rect.y += lower.rect.height;
            lower.rect.height = LUC_MAX_SIDE;
            if (lower.key == key && stage->canvas)
                luc_prop_paint(stage, &lower, NULL);
        }
    }
}

static luc_prop prop_of_piece(const luc_stage *stage, const luc_map_piece *piece)
{
    return (luc_prop){
        .rect = luc_rect_move(piece->stamp->extent, piece->anchor),
        .kind = piece->object ? LUC_PROP_OBJECT : LUC_PROP_TILE,
        .layer = stage->layer,
        .as.piece = {luc_stamp_look_now(piece->stamp, stage->view.time_ms), piece->anchor,
                     piece->cell, piece->style ? piece->style->transparency : 0},
    };
}

static void add_piece(luc_stage *stage, luc_prop *prop)
{
    if (luc_rect_is_empty(prop->rect) || !luc_rects_touch(prop->rect, stage->window))
        return;
    prop->key = key_of(stage, prop, 0);
    if (!glows(stage->world, prop->layer))
        prop->flags |= LUC_PROP_PLAIN;
    if (stage->lens.view == LUC_VIEW_SIDE && stage->canvas)
        luc_prop_paint(stage, prop, NULL);
    else
        add_prop(stage, prop);
}

/* It stands on its anchor, as tall as its picture. */
static void add_object(luc_stage *stage, const luc_map_piece *piece)
{
    const luc_world *world = stage->world;
    const luc_map_position at = piece->object->info.position;
    const luc_vector feet = luc_vector_clamp(
        (luc_vector){at.x, at.y, luc_terrain_layer_z(world->terrain, stage->layer)},
        LUC_MAX_WORLD_COORDINATE);
    luc_prop prop = prop_of_piece(stage, piece);
    prop.flags = LUC_PROP_SPILLS;
    prop.box = (luc_box){feet, feet};
    prop.box.high.z += luc_clamp64((int64_t)prop.rect.height * LUC_FIXED_ONE / world->cell.height,
                                   1, LUC_MAX_BODY_SIDE);
    add_piece(stage, &prop);
}

static luc_vector corner_of(luc_point cell)
{
    const int32_t most = LUC_MAX_WORLD_COORDINATE / LUC_FIXED_ONE;
    return (luc_vector){luc_clamp(cell.x, -most, most) * LUC_FIXED_ONE,
                        luc_clamp(cell.y, -most, most) * LUC_FIXED_ONE, 0};
}

static void add_tile(luc_stage *stage, const luc_map_piece *piece, const luc_tile_form *form)
{
    luc_prop prop = prop_of_piece(stage, piece);
    prop.box = luc_box_move(form->boxes[0], corner_of(piece->cell));
    prop.flags = form->flags;
    prop.guilds = form->guilds;
    prop.ramp = form->ramp;
    prop.drop = form->drop;
    if (prop.flags & (LUC_PROP_FADES | LUC_PROP_ROOF))
        prop.fade = luc_fade_of_tile(stage->world, &prop);
    if (form->is_corner) {
        const luc_rect whole = prop.rect;
        const int32_t middle = piece->anchor.x + stage->lens.cell.width / 2;
        prop.flags |= LUC_PROP_CUT;
        prop.rect.width = luc_clamp(middle - whole.x, 0, whole.width);
        add_piece(stage, &prop);
        prop.rect.x += prop.rect.width;
        prop.rect.width = whole.width - prop.rect.width;
        prop.box = luc_box_move(form->boxes[1], corner_of(piece->cell));
    }
    add_piece(stage, &prop);
}

LUC_INLINE bool takes_tile(luc_stage *stage, const luc_map_piece *piece, const luc_tile_form *form)
{
    if (!form->is_ground || !stage->lays_ground) {
        add_tile(stage, piece, form);
        return true;
    }
    if (stage->next_sunk_key != NO_KEY) {
        const luc_prop tile = {.box = luc_box_move(form->boxes[0], corner_of(piece->cell))};
        paint_sunk(stage, luc_depth_key(stage->lens.view, &tile));
    }
    return stage->canvas == NULL;
}

static bool takes(luc_map_sieve *sieve, const luc_map_piece *piece)
{
    luc_stage *stage = (luc_stage *)sieve;
    if (piece->object) {
        add_object(stage, piece);
        return true;
    }
    const luc_tile_form *form = luc_tile_form_of(stage->world, stage->layer, piece);
    if (!stage->canvas || stage->world->crumbling.trembling_count == 0)
        return takes_tile(stage, piece, form);

    const luc_point offset = luc_world_tile_offset(stage->world, stage->layer, piece->cell);
    luc_map_piece shaken = *piece;
    shaken.anchor = (luc_point){piece->anchor.x + offset.x, piece->anchor.y + offset.y};
    if (!takes_tile(stage, &shaken, form))
        luc_look_draw(stage->canvas, luc_stamp_look_now(piece->stamp, stage->view.time_ms),
                      shaken.anchor, piece->style);
    return true;
}

luc_stage luc_stage_start(const luc_world *world, luc_canvas *canvas, luc_rect window)
{
    const luc_point corner = luc_camera_corner(world);
    return (luc_stage){
        .sieve = {takes},
        .world = world,
        .lens = {world->info.view, world->cell, corner},
        .view = {.camera = corner, .time_ms = luc_world_time_ms(world)},
        .window = window,
        .canvas = canvas,
        .room = canvas ? &world->scene->for_drawing : &world->scene->for_probing,
        .is_whole = true,
        .next_sunk_key = NO_KEY,
    };
}

bool luc_stage_report(const luc_stage *stage, luc_error *err)
{
    return luc_error_set(err, LUC_ERR_MEMORY, "there is no memory for more than %zu pictures",
                         stage->count);
}

void luc_stage_add_layer(luc_stage *stage, int32_t layer)
{
    const luc_map *map = stage->world->info.map;
    /* With every piece taken, this canvas is only asked for its size and its clip. */
    luc_canvas blank = {.size = stage->world->info.screen, .clip = stage->window};
    stage->layer = layer;
    if (stage->canvas || !map->plans[layer].image)
        luc_map_draw_layer(stage->canvas ? stage->canvas : &blank, map, &stage->view, layer,
                           &stage->sieve);
}

/* Whether some of a layer may stand above the lowest level. */
static bool has_height(const luc_world *world, int32_t layer)
{
    const luc_layer_plan *plan = &world->info.map->plans[layer];
    return plan->item_count + plan->placed_count > 0 ||
           (!plan->is_flat && plan->reach.y < -world->cell.height * 5 / 4);
}

/* Whether a layer is a picture with no place in the world, as a sky is, or a plan of collisions. */
static bool is_backdrop(const luc_world *world, int32_t index)
{
    const luc_map_layer *layer = luc_map_get_layer(world->info.map, index);
    return layer->type == LUC_MAP_LAYER_IMAGE || luc_layer_is_scenery(layer) ||
           (layer->type == LUC_MAP_LAYER_TILES && !has_height(world, index) &&
            luc_layer_is_collision(layer));
}

int32_t luc_stage_add_map(luc_stage *stage)
{
    const luc_world *world = stage->world;
    const luc_map *map = world->info.map;
    int32_t first_overlay = map->tiled.info.layer_count;
    bool has_floor = false;
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        const luc_map_layer *info = luc_map_get_layer(map, layer);
        if (!luc_map_shows_layer(map, layer) || info->type == LUC_MAP_LAYER_GROUP)
            continue;
        if (is_backdrop(world, layer) && stage->lens.view != LUC_VIEW_SIDE) {
            if (layer < first_overlay && stage->canvas)
                luc_map_draw_layer(stage->canvas, map, &stage->view, layer, NULL);
            continue;
        }
        /* The flat tiles among a later layer's standing ones may lie on their shadows. */
        const bool stands = has_height(world, layer);
        stage->lays_ground = !has_floor || !stands;
        luc_stage_add_layer(stage, layer);
        if (info->type == LUC_MAP_LAYER_TILES) {
            has_floor = true;
            paint_sunk(stage, NO_KEY);
        }
        if (stands ||
            luc_terrain_layer_z(world->terrain, layer) > luc_terrain_bottom(world->terrain))
            first_overlay = luc_min(first_overlay, layer + 1);
    }
    paint_sunk(stage, NO_KEY);
    return first_overlay;
}

void luc_stage_draw_overlays(const luc_stage *stage, int32_t first_layer)
{
    const luc_map *map = stage->world->info.map;
    for (int32_t layer = first_layer; layer < map->tiled.info.layer_count; layer++) {
        if (luc_map_shows_layer(map, layer) && is_backdrop(stage->world, layer))
            luc_map_draw_layer(stage->canvas, map, &stage->view, layer, NULL);
    }
}

bool luc_stage_sort(luc_stage *stage,
                    void (*visit)(void *user, const luc_prop *prop, const luc_rect *piece),
                    void *user)
{
    /* Nothing may be left of a sunk entity. */
    luc_prop *props = stage->room->props;
    size_t count = stage->sunk_end ? 0 : stage->count;
    for (size_t index = count; index < stage->count; index++) {
        if (!luc_rect_is_empty(props[index].rect) &&
            luc_rects_touch(props[index].rect, stage->window))
            props[count++] = props[index];
    }
    stage->count = count;
    stage->sunk_end = 0;
    return luc_depth_sort(&stage->room->sorter, stage->world->ctx,
                          &(luc_sort_job){stage->lens, props, count, stage->window, visit, user});
}
