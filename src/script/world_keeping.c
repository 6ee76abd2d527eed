/* A BASIC game's world in a snapshot.
 *
 * Draw may be the first to ask for World, Camera or the object of an entity that has no class. So
 * those are stored only where something refers to them, and find their own way back. */
#include "base/context.h"
#include "basic/extension.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/keeping/keeping.h"

static luc_call call_for(const luc_world *world)
{
    return luc_script_own_call(world->info.user);
}

static void pass_error_on(const luc_call *call, luc_stash *stash)
{
    luc_basic_take_error(call->vm, luc_stash_error(stash));
}

static bool add_pin(const luc_call *call, luc_pins *pins, luc_value value)
{
    luc_error err;
    luc_pin *items = luc_grow(luc_script_context(call), pins->items, &pins->capacity,
                              pins->count + 1, sizeof *items, &err);
    if (!items)
        return luc_script_raise(call, &err);
    pins->items = items;
    if (!luc_value_pin(call->vm, value, &items[pins->count]))
        return false;
    pins->count++;
    return true;
}

void luc_pins_release(luc_script *script, luc_pins *pins)
{
    for (size_t index = 0; index < pins->count; index++)
        luc_pin_release(script->vm, &pins->items[index]);
    if (pins->items)
        luc_free(luc_engine_context(script->engine), pins->items);
    *pins = (luc_pins){0};
}

bool luc_script_lend_sprite(const luc_call *call, luc_value sprite)
{
    luc_script_world_host *host = &((luc_script *)call->user)->world;
    luc_pins *lent = &host->particle_sprites;
    for (size_t index = lent->count; index-- > 0;) {
        const luc_value other = luc_pin_value(call->vm, lent->items[index]);
        if (other.bits == sprite.bits)
            return true;
        if (!luc_particles_use_sprite(host->world, luc_script_sprite_in(call, other))) {
            luc_pin_release(call->vm, &lent->items[index]);
            lent->items[index] = lent->items[--lent->count];
        }
    }
    return add_pin(call, lent, sprite);
}

static const luc_sprite *keep_own_sprite(luc_world *world, luc_stash *stash,
                                         const luc_sprite *sprite)
{
    const luc_call call = call_for(world);
    const luc_pins *lent = &((luc_script *)call.user)->world.particle_sprites;
    luc_value value = luc_value_nothing();
    for (size_t index = 0; sprite && index < lent->count; index++) {
        if (luc_script_sprite_in(&call, luc_pin_value(call.vm, lent->items[index])) == sprite)
            value = luc_pin_value(call.vm, lent->items[index]);
    }
    luc_stash_value(stash, "own_sprite", &value);
    if (!stash->is_loading)
        return sprite;
    sprite = luc_script_sprite_in(&call, value);
    if (luc_stash_check(stash, sprite != NULL, "own_sprite") &&
        !luc_script_lend_sprite(&call, value))
        pass_error_on(&call, stash);
    return sprite;
}

static void add_class(luc_world *world, luc_stash *stash, const char *name)
{
    const luc_call call = call_for(world);
    if (name ? luc_script_has_class(call.user, name) && !luc_script_add_class(&call, name)
             : !luc_script_add_map_classes(&call))
        pass_error_on(&call, stash);
}

static void forget(luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_at(world, entity.index);
    luc_pin_release(call_for(world).vm, record->data);
}

static const luc_keeping_hooks hooks = {add_class, forget, keep_own_sprite};

bool luc_script_keep_part_of_world(luc_call *call, luc_stash *stash)
{
    luc_script_world_host *host = &((luc_script *)call->user)->world;
    const bool is_world = luc_as_object(call->self)->kind->native == &luc_script_world_class;
    if (!luc_keeper_keeps_all(stash))
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "%s cannot be saved; save the numbers that you need from it",
                      is_world ? "World" : "Camera");
    luc_script_keep_single(call, stash, is_world ? &host->world_object : &host->camera_object);
    return true;
}

/* From a save it comes back as one that has been removed. */
bool luc_script_keep_entity(luc_call *call, luc_stash *stash)
{
    luc_script_world_host *host = &((luc_script *)call->user)->world;
    luc_entity_ticket *ticket = luc_value_data(call->self, &luc_script_entity_class);
    if (!luc_keeper_keeps_all(stash))
        return true;
    luc_stash_entity(stash, "handle", &ticket->handle);
    LUC_STASH(stash, "world", &ticket->world_serial);
    return !stash->is_loading || luc_as_object(call->self)->kind->unit ||
           add_pin(call, &host->loaded_entities, call->self);
}

static bool has_pictures(luc_value object)
{
    return luc_value_type(object) == LUC_TYPE_OBJECT &&
           (luc_value_type(luc_value_slot(object, LUC_ENTITY_SHEET)) == LUC_TYPE_OBJECT ||
            luc_value_type(luc_value_slot(object, LUC_ENTITY_SPRITE)) == LUC_TYPE_OBJECT);
}

void luc_script_keep_object_of(luc_world *world, luc_entity entity, const luc_class *kind,
                               luc_stash *stash)
{
    const luc_call call = call_for(world);
    luc_record *record = luc_record_of(world, entity);
    luc_pin *pin = record->data;
    if (!luc_stash_wants(stash, "object",
                         pin->id && (kind || has_pictures(luc_pin_value(call.vm, *pin)))))
        return;
    luc_stash_pin(stash, "object", pin);
    if (!stash->is_loading || luc_stash_has_failed(stash))
        return;

    const luc_value object = luc_pin_value(call.vm, *pin);
    luc_entity_ticket *ticket = luc_value_data(object, &luc_script_entity_class);
    const luc_class *own = ticket ? luc_as_object(object)->kind : NULL;
    if (!own || (kind ? own != kind : own->unit != NULL)) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the entities of the class '%s' are now another script's",
                      kind ? kind->name.text : "");
        return;
    }
    *ticket = (luc_entity_ticket){entity, ((luc_script *)call.user)->world.serial};
    record->state.sprite = luc_script_sprite_in(&call, luc_value_slot(object, LUC_ENTITY_SPRITE));
}

/* Unlike closing, this leaves the map and the tasks, which are the snapshot's already. */
static void abandon_world(luc_script *script)
{
    if (script->world.world)
        luc_world_empty(script->world.world, &hooks);
    luc_script_close_world(script);
}

/* The world stays, empty, since making its terrain again would take far longer than the rest. */
void luc_script_begin_loading_world(luc_script *script)
{
    luc_script_world_host *host = &script->world;
    luc_pin_release(script->vm, &host->world_object);
    luc_pin_release(script->vm, &host->camera_object);
    host->has_failed = false;
    if (!host->world)
        return;
    luc_world_empty(host->world, &hooks);
    luc_world_forget_classes(host->world);
    luc_pins_release(script, &host->particle_sprites);
    luc_arena_free(&host->arena);
    host->arena = (luc_arena){.ctx = luc_engine_context(script->engine)};
}

static luc_map *map_in(const luc_call *call, luc_pin pin, luc_stash *stash)
{
    const luc_value held = luc_pin_value(call->vm, pin);
    if (!pin.id || !luc_stash_check(stash, luc_value_data(held, &luc_script_map_class), "map"))
        return NULL;
    luc_map *map = luc_script_resolve(call, held, &luc_script_map_class, "map");
    if (!map)
        pass_error_on(call, stash);
    return map;
}

static void load_map(const luc_call *call, luc_stash *stash)
{
    luc_script *script = call->user;
    luc_script_world_host *host = &script->world;
    luc_pin pin = {0};
    luc_stash_pin(stash, "map", &pin);
    luc_map *map = map_in(call, pin, stash);
    if (!host->world || host->world->info.map != map)
        abandon_world(script);
    luc_pin_release(script->vm, &host->map);
    host->map = pin;

    /* A new world takes a seed from the game's numbers, which have been loaded. */
    const luc_random random = *luc_engine_random(script->engine);
    if (map && !host->world)
        luc_script_create_world(script, map, luc_stash_error(stash));
    *luc_engine_random(script->engine) = random;
    if (host->world && !luc_script_add_plain_class(call))
        pass_error_on(call, stash);
}

static void keep_request(const luc_call *call, luc_stash *stash)
{
    luc_script_world_host *host = &((luc_script *)call->user)->world;
    host->has_request = luc_stash_flag(stash, "has_request", host->has_request);
    luc_stash_pin(stash, "requested_map", &host->requested_map);
    if (stash->is_loading)
        map_in(call, host->requested_map, stash);
}

void luc_script_keep_world(luc_script *script, luc_stash *stash)
{
    luc_script_world_host *host = &script->world;
    const luc_call call = luc_script_own_call(script);
    luc_stash_enter(stash, "world");
    if (stash->is_loading)
        load_map(&call, stash);
    else
        luc_stash_pin(stash, "map", &host->map);
    LUC_STASH(stash, "serial", &host->serial);
    keep_request(&call, stash);
    host->is_paused = luc_stash_flag(stash, "is_paused", host->is_paused);
    host->is_running = luc_stash_flag(stash, "is_running", host->is_running) && host->world;
    if (host->world) {
        host->state_count =
            (size_t)luc_stash_range(stash, "states", (int64_t)host->state_count, 0, INT32_MAX);
        luc_world_keep_with(host->world, stash, &hooks);
    }
    luc_stash_leave(stash);
}

void luc_script_end_loading_world(luc_script *script, luc_stash *stash)
{
    luc_script_world_host *host = &script->world;
    if (luc_stash_has_failed(stash) &&
        (stash->keeper || (host->world && !host->world->default_class)))
        abandon_world(script);
    for (size_t index = 0; host->world && index < host->loaded_entities.count; index++) {
        luc_pin *loaded = &host->loaded_entities.items[index];
        const luc_entity_ticket *ticket =
            luc_value_data(luc_pin_value(script->vm, *loaded), &luc_script_entity_class);
        const luc_record *record = luc_record_of(host->world, ticket->handle);
        luc_pin *own = record && record->kind == host->world->default_class ? record->data : NULL;
        if (own && !own->id && ticket->world_serial == host->serial) {
            *own = *loaded;
            *loaded = (luc_pin){0};
        }
    }
    luc_pins_release(script, &host->loaded_entities);
}
