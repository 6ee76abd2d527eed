/* Entities in a stash. Each gets its old handle back, and so will those that are spawned later. */
#include <string.h>

#include "base/context.h"
#include "world/keeping/keeping.h"
#include "world/object_traits.h"
#include "world/puppets/puppets.h"

static const char *const grips[] = {"none", "ladder", "hanging", "pulling_up", NULL};

/* A game may have put any number in these, which the world has yet to bring into range. */
#define LUC_FIELDS_OF luc_entity_state
static const luc_field state_fields[] = {
    LUC_INTS_FIELD("position", position),
    LUC_INTS_FIELD("velocity", velocity),
    LUC_INT_FIELD("width", width, LUC_FIXED(0.5)),
    LUC_INT_FIELD("depth", depth, LUC_FIXED(0.5)),
    LUC_INT_FIELD("height", height, LUC_FIXED(1.5)),
    LUC_CHOICE_FIELD("body", body, luc_body_names),
    LUC_INT_FIELD("gravity", gravity, LUC_FIXED_ONE),
    LUC_INT_FIELD("bounce", bounce, 0),
    LUC_INT_FIELD("friction", friction, 0),
    LUC_INT_FIELD("fall_speed", fall_speed, LUC_FIXED(30)),
    LUC_INT_FIELD("speed", speed, LUC_FIXED(3)),
    LUC_INT_FIELD("acceleration", acceleration, LUC_FIXED(40)),
    LUC_INT_FIELD("air_acceleration", air_acceleration, LUC_FIXED(20)),
    LUC_INT_FIELD("climb_speed", climb_speed, LUC_FIXED(4)),
    LUC_INT_FIELD("jump_height", jump_height, LUC_FIXED(1.125)),
    LUC_INT_FIELD("step_height", step_height, LUC_FIXED(0.3)),
    LUC_INT_FIELD("drop_height", drop_height, LUC_FIXED_ONE),
    LUC_INT_FIELD("coyote_ticks", coyote_ticks, 6),
    LUC_INT_FIELD("jump_buffer_ticks", jump_buffer_ticks, 6),
    LUC_FLAG_FIELD("climbs_ladders", climbs_ladders, true),
    LUC_FLAG_FIELD("grabs_ledges", grabs_ledges, false),
    LUC_FLAG_FIELD("visible", visible, true),
    LUC_FLAG_FIELD("opaque", opaque, false),
    LUC_FLAG_FIELD("fades", fades, false),
    LUC_INT_FIELD("facing", facing_degrees, LUC_FIXED(90)),
    LUC_RANGE_FIELD("tint", style.tint, 0, UINT32_MAX),
    LUC_RANGE_FIELD("transparency", style.transparency, 0, UINT8_MAX),
    LUC_FLAG_FIELD("flip_x", style.flip_x, false),
    LUC_FLAG_FIELD("flip_y", style.flip_y, false),
    LUC_INT_FIELD("scale_x", style.scale_x, 0),
    LUC_INT_FIELD("scale_y", style.scale_y, 0),
    LUC_INT_FIELD("angle", style.angle_degrees, 0),
    LUC_INTS_FIELD("offset", offset),
    LUC_INT_FIELD("draw_order", draw_order, 0),
    LUC_RANGE_FIELD("contacts", contacts, 0, 2 * LUC_CONTACT_CRUSHED - 1),
    LUC_UNSIGNED_FIELD("ground", ground),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_motion
static const luc_field motion_fields[] = {
    LUC_FLAG_FIELD("has_moved", is_known, true),
    LUC_RANGE_FIELD("calm_ticks", calm_ticks, 0, LUC_TICKS_TO_REST),
    LUC_FLAG_FIELD("is_steered", is_steered, false),
    LUC_FLAG_FIELD("was_ever_steered", has_been_steered, false),
    LUC_FLAG_FIELD("holds_jump", holds_jump, false),
    LUC_FLAG_FIELD("held_jump", held_jump, false),
    LUC_FLAG_FIELD("jump_can_be_cut", jump_can_be_cut, false),
    LUC_NUMBERS_FIELD("steering", steering, LUC_FIXED(2)),
    LUC_INT_FIELD("faced_x", faced_x, 0),
    LUC_INT_FIELD("faced_y", faced_y, 0),
    LUC_INT_FIELD("faced", faced_degrees, 0),
    LUC_RANGE_FIELD("jump_ticks", jump_ticks, 0, INT32_MAX),
    LUC_CHOICE_FIELD("grip", grip, grips),
    LUC_RANGE_FIELD("ledge_side", ledge_side, -1, 1),
    LUC_FLAG_FIELD("is_crushed", is_crushed, false),
    LUC_FLAG_FIELD("is_stuck", is_stuck, false),
    LUC_FLAG_FIELD("is_on_ramp", is_on_ramp, false),
    LUC_FLAG_FIELD("is_on_one_way", is_on_one_way, false),
    LUC_RANGE_FIELD("coyote_ticks", coyote_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("dropping_ticks", dropping_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("rise_left", rise_left, 0, LUC_MAX_BODY_SIDE),
    LUC_RANGE_FIELD("ledge_rise", ledge_rise, -LUC_MAX_SPEED, LUC_MAX_SPEED),
    LUC_RANGE_FIELD("ledge_stride", ledge_stride, -LUC_MAX_SPEED, LUC_MAX_SPEED),
    LUC_UNSIGNED_FIELD("carrier", carrier),
    LUC_NUMBERS_FIELD("drift", drift, INT64_C(2) * LUC_MAX_SPEED),
    LUC_RANGE_FIELD("sink", sink, -LUC_MAX_SPEED, LUC_MAX_SPEED),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_record
static const luc_field record_fields[] = {
    LUC_RANGE_FIELD("serial", serial, 0, LUC_LAST_COUNT),
    LUC_RANGE_FIELD("told_contacts", told_contacts, 0, 2 * LUC_CONTACT_CRUSHED - 1),
    LUC_FLAG_FIELD("is_edited", is_edited, false),
    LUC_FLAG_FIELD("is_removed", is_removed, false),
    LUC_FLAG_FIELD("is_withdrawn", is_withdrawn, false),
    LUC_FLAG_FIELD("is_newcomer", is_newcomer, false),
    LUC_FLAG_FIELD("has_fallen", has_fallen, false),
    LUC_NUMBERS_FIELD("tile_offset", item_offset, LUC_GRID_REACH),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_light
static const luc_field light_fields[] = {
    LUC_RANGE_FIELD("color", color, 0, UINT32_MAX),
    LUC_INT_FIELD("radius", radius, 0),
    LUC_INT_FIELD("flicker", flicker, 0),
    {0},
};

int32_t luc_keep_entity_layer(const luc_world_keeper *keeper, const char *name, int32_t layer)
{
    luc_stash *stash = keeper->stash;
    const luc_map *map = keeper->world->info.map;
    const int32_t over_all = luc_map_get_info(map)->layer_count;
    luc_stash_enter(stash, name);
    layer = luc_stash_wants(stash, "layer", layer < over_all) ? luc_stash_layer(stash, map, layer)
                                                              : over_all;
    luc_stash_leave(stash);
    return layer < 0 ? keeper->world->entity_layer : layer;
}

static uint32_t find_sheet(const luc_world_keeper *keeper, const luc_sheet *sheet)
{
    uint32_t number = 0;
    while (number < keeper->sheet_count && keeper->sheets[number] != sheet)
        number++;
    return number;
}

/* Many entities share a few sheets, so each is named once. */
static void keep_sheets(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_roster *roster = &keeper->world->roster;
    const size_t most = luc_stash_enter_list(stash, "sheets", roster->order_count);
    keeper->sheets =
        luc_arena_alloc(&stash->arena, most + 1, sizeof(luc_sheet *), luc_stash_error(stash));
    for (size_t place = 0; place < most && !luc_stash_has_failed(stash); place++) {
        const luc_sheet *sheet =
            keeper->is_loading ? NULL : luc_record_in_order(keeper->world, place)->state.sheet;
        if (keeper->is_loading || (sheet && find_sheet(keeper, sheet) == keeper->sheet_count))
            keeper->sheets[keeper->sheet_count++] = luc_keep_sheet(keeper, NULL, sheet);
    }
    luc_stash_leave(stash);
}

static void keep_pictures(const luc_world_keeper *keeper, luc_record *record)
{
    luc_stash *stash = keeper->stash;
    luc_entity_state *state = &record->state;
    if (luc_stash_wants(stash, "sheet", state->sheet != NULL)) {
        const int64_t number = luc_stash_range(stash, "sheet", find_sheet(keeper, state->sheet), 0,
                                               (int64_t)keeper->sheet_count - 1);
        state->sheet = luc_stash_has_failed(stash) ? state->sheet : keeper->sheets[number];
    }
    if (!keeper->hooks) {
        const luc_sprite *sprite = luc_keep_sprite(keeper, state->sprite);
        state->sprite = keeper->is_loading ? sprite : state->sprite;
    }
    luc_puppet_keep(keeper, record);
    luc_animation_keep(keeper, record);
}

static void keep_tags(const luc_world_keeper *keeper, const char *name, luc_word_id *ids,
                      uint8_t *count, size_t most)
{
    luc_stash *stash = keeper->stash;
    if (!luc_stash_wants(stash, name, *count > 0))
        return;
    const size_t stored_count = luc_stash_enter_at_most(stash, name, *count, most);
    for (size_t index = 0; index < stored_count; index++) {
        const char *tag = luc_stash_text(stash, NULL, luc_word_text(keeper->world, ids[index]));
        if (keeper->is_loading) {
            ids[index] = luc_word_enter(keeper->world, tag ? tag : "", luc_stash_error(stash));
            *count = (uint8_t)(index + 1);
        }
    }
    luc_stash_leave(stash);
}

/* Returns false if its class has gone. */
static bool keep_class(const luc_world_keeper *keeper, luc_record *record)
{
    luc_world *world = keeper->world;
    luc_stash *stash = keeper->stash;
    const char *name = record->kind ? record->kind->name : NULL;
    if (luc_stash_wants(stash, "class", name != NULL))
        name = luc_stash_text(stash, "class", name);
    if (!keeper->is_loading)
        return true;
    const luc_entity_class *kind = name ? luc_world_find_class(world, name) : NULL;
    if (name && !kind && keeper->hooks) {
        keeper->hooks->add_class(world, stash, name);
        kind = luc_world_find_class(world, name);
    }
    if (name && !kind)
        luc_stash_miss(stash, "the game no longer has the class '%.60s'", name);
    record->kind = kind ? kind : world->default_class;
    if (record->kind && record->kind->data_bytes)
        record->data =
            luc_alloc_zeroed(world->ctx, 1, record->kind->data_bytes, luc_stash_error(stash));
    return kind || !name;
}

/* Returns false if its object has gone, which is an edit like any other if what fits will do. */
static bool keep_object(const luc_world_keeper *keeper, luc_record *record)
{
    luc_world *world = keeper->world;
    luc_stash *stash = keeper->stash;
    int32_t id = record->object ? luc_map_object_key(world->info.map, record->object) : 0;
    const bool has_object = luc_stash_wants(stash, "object", record->object != NULL);
    if (has_object)
        LUC_STASH(stash, "object", &id);
    const luc_object_note *note = has_object ? luc_map_survey_find(keeper->survey, id) : NULL;
    if (!keeper->is_loading)
        return true;
    record->layer = note ? note->layer : world->entity_layer;
    if (has_object && !note && !stash->takes_what_fits)
        luc_stash_miss(stash, "the map no longer has object %d", (int)id);
    if (!note)
        return !has_object;
    record->object = &note->item->object->info;
    record->item = record->object->shape == LUC_MAP_SHAPE_TILE ? note->item : NULL;
    luc_table_put(world->ctx, &world->entities_by_object, (uint64_t)record->object->id, record,
                  luc_stash_error(stash));
    return true;
}

static void keep_vector_unless(luc_stash *stash, const char *name, luc_vector *vector,
                               luc_vector usual, luc_fixed limit)
{
    if (stash->is_loading)
        *vector = usual;
    if (luc_stash_wants(stash, name, memcmp(vector, &usual, sizeof usual) != 0))
        luc_stash_vector(stash, name, vector);
    if (stash->is_loading)
        *vector = luc_vector_clamp(*vector, limit);
}

static void keep_body(luc_stash *stash, luc_record *record)
{
    const luc_entity_state *state = &record->state;
    luc_stash_enter(stash, "state");
    luc_stash_fields(stash, &record->state, state_fields);
    keep_vector_unless(stash, "settled_position", &record->settled_position, state->position,
                       LUC_BODY_REACH);
    luc_stash_leave(stash);
    luc_stash_enter(stash, "motion");
    luc_stash_fields(stash, &record->motion, motion_fields);
    keep_vector_unless(stash, "position", &record->motion.position, state->position, LUC_FAR);
    keep_vector_unless(stash, "velocity", &record->motion.velocity, state->velocity, LUC_FAR);
    luc_stash_leave(stash);
}

static void keep_light(const luc_world_keeper *keeper, const luc_record *record)
{
    if (!luc_stash_wants(keeper->stash, "light", record->light_number > 0))
        return;
    luc_light light = luc_entity_light(keeper->world, record->handle);
    luc_stash_group(keeper->stash, "light", &light, light_fields);
    if (keeper->is_loading)
        luc_entity_set_light(keeper->world, record->handle, &light, luc_stash_error(keeper->stash));
}

static void keep_entity(const luc_world_keeper *keeper, luc_record *record)
{
    luc_stash *stash = keeper->stash;
    luc_stash_fields(stash, record, record_fields);
    const bool has_class = keep_class(keeper, record), has_object = keep_object(keeper, record);
    keep_tags(keeper, "tags", record->tags, &record->tag_count, LUC_MAX_TAGS);
    keep_tags(keeper, "ignores", record->ignored, &record->ignored_count, LUC_MAX_IGNORED_TAGS);
    keep_body(stash, record);
    keep_pictures(keeper, record);
    keep_light(keeper, record);
    if (!keeper->is_loading || luc_stash_has_failed(stash))
        return;
    record->lacks_class = !has_class;
    luc_roster_take_in(keeper->world, record);
    if (!has_class || !has_object)
        luc_record_withdraw(keeper->world, record);
}

/* The places that have ever been used are the first `used_count`, each once. */
static luc_record *load_place(const luc_world_keeper *keeper, const char *name, size_t used_count)
{
    luc_entity handle = {0};
    luc_stash_entity(keeper->stash, name, &handle);
    const bool is_sound = handle.index > 0 && handle.index <= used_count && handle.generation > 0 &&
                          luc_record_at(keeper->world, handle.index)->handle.generation == 0;
    if (!luc_stash_check(keeper->stash, is_sound, "a handle"))
        return NULL;
    luc_record *record = luc_record_at(keeper->world, handle.index);
    *record = (luc_record){.handle = handle};
    return record;
}

static size_t count_in(luc_stash *stash, const char *name)
{
    const size_t count = luc_stash_enter_at_most(stash, name, 0, LUC_MOST_ENTITIES);
    luc_stash_leave(stash);
    return count;
}

static void load_roster(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_roster *roster = &keeper->world->roster;
    const size_t free_count = count_in(stash, "free"), count = count_in(stash, "entities");
    if (!luc_roster_reserve(keeper->world, free_count + count, luc_stash_error(stash)))
        return;
    luc_stash_enter_list(stash, "free", 0);
    for (size_t place = 0; place < free_count && !luc_stash_has_failed(stash); place++) {
        const luc_record *record = load_place(keeper, NULL, free_count + count);
        if (record)
            roster->free[roster->free_count++] = record->handle.index;
    }
    luc_stash_leave(stash);

    uint64_t serial = 0;
    luc_stash_enter_list(stash, "entities", 0);
    for (size_t place = 0; place < count && !luc_stash_has_failed(stash); place++) {
        luc_stash_enter(stash, NULL);
        luc_record *record = load_place(keeper, "handle", free_count + count);
        if (record) {
            roster->order[roster->order_count++] = record->handle.index;
            keep_entity(keeper, record);
            luc_stash_check(stash, record->serial > serial && record->serial <= roster->last_serial,
                            "serial");
            serial = record->serial;
        }
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

/* Places that have never been used are taken last, from the lowest up, and need no storing. */
static void save_roster(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_roster *roster = &keeper->world->roster;
    luc_stash_enter_list(stash, "free", 0);
    for (size_t place = 0; place < roster->free_count; place++) {
        luc_record *record = luc_record_at(keeper->world, roster->free[place]);
        if (record->handle.generation)
            luc_stash_entity(stash, NULL, &record->handle);
    }
    luc_stash_leave(stash);
    luc_stash_enter_list(stash, "entities", 0);
    for (size_t place = 0; place < roster->order_count; place++) {
        luc_record *record = luc_record_in_order(keeper->world, place);
        luc_stash_enter(stash, NULL);
        luc_stash_entity(stash, "handle", &record->handle);
        keep_entity(keeper, record);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

void luc_roster_keep(luc_world_keeper *keeper)
{
    luc_roster *roster = &keeper->world->roster;
    roster->last_serial = (uint64_t)luc_stash_range(
        keeper->stash, "last_serial", (int64_t)roster->last_serial, 0, LUC_LAST_COUNT);
    keep_sheets(keeper);
    if (keeper->is_loading)
        load_roster(keeper);
    else
        save_roster(keeper);
}

void luc_roster_keep_data(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_roster *roster = &keeper->world->roster;
    luc_stash_enter_list(stash, "data", 0);
    for (size_t place = 0; place < roster->order_count && !luc_stash_has_failed(stash); place++) {
        luc_record *record = luc_record_in_order(keeper->world, place);
        const luc_entity_class *kind = record->kind;
        luc_stash_enter(stash, NULL);
        if (kind && kind->keep && !record->lacks_class) {
            kind->keep(keeper->world, record->handle, stash);
        } else if (kind && !kind->keep && kind->data_bytes && !keeper->is_loading) {
            luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                          "the entity class '%s' has data, but no `keep` to store it",
                          kind->name ? kind->name : "");
        }
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

luc_record *luc_keep_record(const luc_world_keeper *keeper, uint32_t index)
{
    const int64_t end = (int64_t)keeper->world->roster.page_count << LUC_RECORD_PAGE_BITS;
    index = (uint32_t)luc_stash_range(keeper->stash, NULL, index, 1, end - 1);
    luc_record *record = index ? luc_record_at(keeper->world, index) : NULL;
    return luc_stash_check(keeper->stash, record && record->serial, "an entity") ? record : NULL;
}
