/* Which entities there are: their places, their handles, and taking in what a game has edited. */
#include "base/context.h"
#include "world/world.h"

enum {
    PAGE_RECORDS = 1 << LUC_RECORD_PAGE_BITS,
    LEAST_BODY_SIDE = LUC_FIXED_ONE / 64,
    MOST_TICKS = 1 << 20
};

static bool grow_lists(luc_world *world, size_t capacity, luc_error *err)
{
    luc_roster *roster = &world->roster;
    uint32_t **const lists[] = {&roster->order, &roster->free, &roster->edited, &roster->nearby};
    for (size_t index = 0; index < LUC_COUNT_OF(lists); index++) {
        uint32_t *list = luc_resize(world->ctx, *lists[index], capacity, sizeof *list, err);
        if (!list)
            return false;
        *lists[index] = list;
    }
    /* A game may be walking over the last query's results while it spawns, so they stay. */
    luc_entity *results = luc_arena_alloc(&world->arena, capacity, sizeof *results, err);
    if (!results || !luc_entity_index_reserve(&world->index, world->ctx, capacity, err))
        return false;
    roster->results = results;
    roster->capacity = capacity;
    return true;
}

static bool add_page(luc_world *world, luc_error *err)
{
    luc_roster *roster = &world->roster;
    const size_t first = roster->page_count * PAGE_RECORDS;
    if (first == roster->capacity && !grow_lists(world, first ? 2 * first : PAGE_RECORDS, err))
        return false;
    luc_record **pages = luc_grow(world->ctx, roster->pages, &roster->page_capacity,
                                  roster->page_count + 1, sizeof(luc_record *), err);
    if (!pages)
        return false;
    roster->pages = pages;
    pages[roster->page_count] = luc_alloc_zeroed(world->ctx, PAGE_RECORDS, sizeof **pages, err);
    if (!pages[roster->page_count])
        return false;
    roster->page_count++;
    for (size_t index = first + PAGE_RECORDS - 1; index >= first && index > 0; index--)
        roster->free[roster->free_count++] = (uint32_t)index;
    return true;
}

luc_entity_state luc_roster_default_state(const luc_world *world)
{
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    return (luc_entity_state){
        .width = is_side ? LUC_FIXED(0.75) : LUC_FIXED(0.5),
        .depth = LUC_FIXED(0.5),
        .height = LUC_FIXED(1.5),
        .gravity = LUC_FIXED_ONE,
        .fall_speed = LUC_FIXED(30),
        .speed = is_side ? LUC_FIXED(7) : LUC_FIXED(3),
        .acceleration = is_side ? LUC_FIXED(70) : LUC_FIXED(40),
        .air_acceleration = is_side ? LUC_FIXED(45) : LUC_FIXED(20),
        .climb_speed = LUC_FIXED(4),
        .jump_height = is_side ? LUC_FIXED(3.25) : LUC_FIXED(1.125),
        .step_height = is_side ? LUC_FIXED(0.25) : LUC_FIXED(0.3),
        .drop_height = LUC_FIXED_ONE,
        .coyote_ticks = world->info.tick_rate_hz / 10,
        .jump_buffer_ticks = world->info.tick_rate_hz / 10,
        .climbs_ladders = true,
        .visible = true,
        .facing_degrees = is_side ? 0 : LUC_FIXED(90),
    };
}

/* It has not travelled there, so it meets nothing on the way. */
static void put_down(luc_world *world, luc_record *record, luc_vector position)
{
    record->tick_start = luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE);
    luc_record_place(world, record, position);
    record->tick_start = record->state.position;
}

luc_record *luc_roster_add(luc_world *world, const luc_entity_class *kind, luc_vector position,
                           luc_error *err)
{
    luc_roster *roster = &world->roster;
    if (world->is_closing) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "nothing can be spawned in a world that is closing");
        return NULL;
    }
    if (roster->order_count == LUC_MOST_ENTITIES) {
        luc_error_set(err, LUC_ERR_LIMIT, "a world can have at most %d entities",
                      LUC_MOST_ENTITIES);
        luc_error_suggest(err, "remove those that are done with, such as arrows that have missed");
        return NULL;
    }
    const luc_word_id tag = kind ? luc_word_enter(world, kind->name, err) : 0;
    if ((kind && !tag) || (roster->free_count == 0 && !add_page(world, err)))
        return NULL;
    kind = kind ? kind : world->default_class;
    void *data = NULL;
    if (kind && kind->data_bytes &&
        !(data = luc_alloc_zeroed(world->ctx, 1, kind->data_bytes, err)))
        return NULL;

    const uint32_t index = roster->free[--roster->free_count];
    luc_record *record = luc_record_at(world, index);
    *record = (luc_record){
        .state = luc_roster_default_state(world),
        .handle = {index, record->handle.generation + 1},
        .serial = ++roster->last_serial,
        .tags = {tag},
        .tag_count = tag != 0,
        .kind = kind,
        .data = data,
        .layer = world->entity_layer,
    };
    record->state.body = tag ? LUC_BODY_ACTOR : LUC_BODY_NONE;
    put_down(world, record, position);
    roster->order[roster->order_count++] = index;
    world->info.entity_count++;
    return record;
}

void luc_record_place(luc_world *world, luc_record *record, luc_vector position)
{
    position = luc_vector_clamp(position, LUC_BODY_REACH);
    if (world->info.view == LUC_VIEW_SIDE)
        position.z = 0;
    record->state.position = record->settled_position = position;
    world->has_fast_body |= luc_record_is_fast(record);
    const luc_box box = luc_record_box_at(world, record, position);
    if (!record->is_removed)
        luc_entity_index_put(&world->index, record->handle.index, &box, record->state.body);
}

static void limit(luc_fixed *value, luc_fixed least, luc_fixed most)
{
    *value = luc_clamp(*value, least, most);
}

static void bring_into_range(luc_entity_state *state)
{
    state->velocity = luc_vector_clamp(state->velocity, LUC_MAX_SPEED);
    limit(&state->width, LEAST_BODY_SIDE, LUC_MAX_BODY_SIDE);
    limit(&state->depth, LEAST_BODY_SIDE, LUC_MAX_BODY_SIDE);
    limit(&state->height, LEAST_BODY_SIDE, LUC_MAX_BODY_SIDE);
    if ((uint32_t)state->body > LUC_BODY_PLATFORM)
        state->body = LUC_BODY_NONE;
    limit(&state->gravity, -LUC_FIXED(16), LUC_FIXED(16));
    limit(&state->bounce, 0, LUC_FIXED_ONE);
    limit(&state->friction, 0, INT32_MAX);
    limit(&state->fall_speed, 0, LUC_MAX_SPEED);
    limit(&state->speed, 0, LUC_MAX_SPEED);
    limit(&state->drop_height, 0, LUC_MAX_BODY_SIDE);
    limit(&state->acceleration, 0, INT32_MAX);
    limit(&state->air_acceleration, 0, INT32_MAX);
    limit(&state->climb_speed, 0, LUC_MAX_SPEED);
    limit(&state->jump_height, 0, LUC_MAX_BODY_SIDE);
    limit(&state->step_height, 0, LUC_MAX_BODY_SIDE);
    limit(&state->coyote_ticks, 0, MOST_TICKS);
    limit(&state->jump_buffer_ticks, 0, MOST_TICKS);
    limit(&state->offset.x, -LUC_MAX_SIDE, LUC_MAX_SIDE);
    limit(&state->offset.y, -LUC_MAX_SIDE, LUC_MAX_SIDE);
    if (state->facing_degrees < 0 || state->facing_degrees >= LUC_FIXED(360))
        state->facing_degrees =
            (state->facing_degrees % LUC_FIXED(360) + LUC_FIXED(360)) % LUC_FIXED(360);
}

void luc_world_settle(luc_world *world)
{
    luc_roster *roster = &world->roster;
    for (size_t index = 0; index < roster->edited_count; index++) {
        luc_record *record = luc_record_at(world, roster->edited[index]);
        record->is_edited = false;
        record->motion.calm_ticks = 0;
        bring_into_range(&record->state);
        put_down(world, record, record->state.position);
    }
    roster->edited_count = 0;
}

luc_record *luc_record_require(const luc_world *world, luc_entity entity, luc_error *err)
{
    luc_record *record = luc_record_of(world, entity);
    if (!record)
        luc_error_set(err, LUC_ERR_ARGUMENT, "the entity has been removed");
    return record;
}

const luc_entity_state *luc_entity_get(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record ? &record->state : NULL;
}

luc_entity_state *luc_entity_edit(luc_world *world, luc_entity entity)
{
    luc_record *record = luc_record_of(world, entity);
    if (!record)
        return NULL;
    if (!record->is_edited)
        world->roster.edited[world->roster.edited_count++] = entity.index;
    record->is_edited = true;
    return &record->state;
}

bool luc_entity_exists(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && !record->is_removed;
}

luc_box luc_entity_box(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    if (!record)
        return (luc_box){0};
    luc_record settled = {.state = record->state};
    bring_into_range(&settled.state);
    return luc_record_box_at(world, &settled,
                             luc_vector_clamp(settled.state.position, LUC_MAX_WORLD_COORDINATE));
}

const luc_entity_class *luc_entity_get_class(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record ? record->kind : NULL;
}

void *luc_entity_data(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record ? record->data : NULL;
}

const luc_map_object *luc_entity_object(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record ? record->object : NULL;
}

void luc_entity_remove(luc_world *world, luc_entity entity)
{
    luc_record *record = luc_record_of(world, entity);
    if (!record || record->is_removed)
        return;
    record->is_removed = true;
    luc_entity_index_drop(&world->index, entity.index);
    world->roster.removed_count++;
    world->info.entity_count--;
}

static void say_farewell(luc_world *world, luc_record *record)
{
    record->has_heard_removal = true;
    world->roster.removed_count--;
    if (record->kind && record->kind->removed) {
        world->callback_depth++;
        record->kind->removed(world, record->handle);
        world->callback_depth--;
    }
}

static void say_farewells(luc_world *world)
{
    const luc_roster *roster = &world->roster;
    for (size_t place = 0, count = roster->order_count; place < count; place++) {
        luc_record *record = luc_record_in_order(world, place);
        if (record->is_removed && !record->has_heard_removal)
            say_farewell(world, record);
    }
}

/* `remove` may spawn and remove more without end, so the rest waits for the next call. */
void luc_roster_bury(luc_world *world)
{
    luc_roster *roster = &world->roster;
    if (roster->removed_count == 0)
        return;
    say_farewells(world);
    luc_contacts_drop_removed(world);
    luc_world_settle(world);

    size_t kept_count = 0;
    for (size_t place = 0; place < roster->order_count; place++) {
        luc_record *record = luc_record_in_order(world, place);
        if (!record->has_heard_removal) {
            roster->order[kept_count++] = record->handle.index;
            continue;
        }
        luc_world_forget(world, record);
        luc_free(world->ctx, record->data);
        record->serial = 0;
        roster->free[roster->free_count++] = record->handle.index;
    }
    roster->order_count = kept_count;
}

void luc_roster_free(luc_world *world)
{
    luc_roster *roster = &world->roster;
    for (size_t page = 0; page < roster->page_count; page++)
        luc_free(world->ctx, roster->pages[page]);
    void *const lists[] = {roster->pages, roster->order, roster->free, roster->edited,
                           roster->nearby};
    for (size_t index = 0; index < LUC_COUNT_OF(lists); index++)
        luc_free(world->ctx, lists[index]);
    luc_entity_index_free(&world->index, world->ctx);
}

bool luc_roster_reserve(luc_world *world, size_t count, luc_error *err)
{
    luc_roster *roster = &world->roster;
    while (count > 0 && count >= roster->page_count * PAGE_RECORDS) {
        if (!add_page(world, err))
            return false;
    }
    roster->free_count = 0;
    for (size_t index = roster->page_count * PAGE_RECORDS; index-- > count + 1;)
        roster->free[roster->free_count++] = (uint32_t)index;
    return true;
}

/* What the game has edited stays as it left it, until the world next settles. */
void luc_roster_take_in(luc_world *world, luc_record *record)
{
    luc_roster *roster = &world->roster;
    const luc_entity_state edited = record->state;
    bring_into_range(&record->state);
    put_down(world, record, record->settled_position);
    if (record->is_edited) {
        record->state = edited;
        roster->edited[roster->edited_count++] = record->handle.index;
    }
    roster->removed_count += record->is_removed;
    world->info.entity_count += !record->is_removed;
    world->has_newcomers |= record->is_newcomer;
}
