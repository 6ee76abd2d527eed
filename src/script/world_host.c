/* Opens, runs and closes a BASIC game's world. */
#include "base/numbers.h"
#include "basic/extension.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/world.h"

enum {
    OPEN_INSTRUCTIONS = 50000
};

static luc_script_world_host *host_of(const luc_call *call)
{
    return &((luc_script *)call->user)->world;
}

luc_world *luc_script_world(const luc_call *call)
{
    luc_world *world = host_of(call)->world;
    if (!world)
        luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                        "no world is open; open one with OpenWorld \"maps/NAME.tmx\"");
    return world;
}

luc_world *luc_script_world_to_change(const luc_call *call, const char *what)
{
    return luc_script_may_change(call, what) ? luc_script_world(call) : NULL;
}

bool luc_script_after_callbacks(const luc_call *call)
{
    const bool has_failed = host_of(call)->has_failed;
    host_of(call)->has_failed = false;
    return !has_failed;
}

static void close_world(luc_script *script)
{
    luc_script_world_host *host = &script->world;
    host->is_closing = true;
    luc_world_destroy(host->world);
    host->world = NULL;
    host->serial++;
    host->is_paused = host->is_running = host->is_closing = false;
    luc_pin_release(script->vm, &host->map);
    luc_pins_release(script, &host->particle_sprites);
    luc_arena_free(&host->arena);
}

bool luc_script_create_world(luc_script *script, luc_map *map, luc_error *err)
{
    luc_script_world_host *host = &script->world;
    luc_context *ctx = luc_engine_context(script->engine);
    luc_world_desc desc = luc_engine_world_desc(script->engine);
    desc.user = script;
    host->arena = (luc_arena){.ctx = ctx};
    host->world = luc_world_create(ctx, map, &desc, err);
    if (host->world)
        host->world->paths.stopped = luc_script_wake_waiters;
    return host->world != NULL;
}

static bool open_world(const luc_call *call)
{
    luc_script *script = call->user;
    luc_script_world_host *host = &script->world;
    const luc_value held = luc_pin_value(call->vm, host->map);
    luc_map *map = luc_script_resolve(call, held, &luc_script_map_class, "map");
    if (!map || !luc_basic_charge(call->vm, OPEN_INSTRUCTIONS))
        return false;

    luc_error err;
    luc_map_reset(map);
    host->state_count = luc_engine_state_count(script->engine);
    if (luc_script_create_world(script, map, &err) && !luc_script_add_map_classes(call))
        return false;
    if (host->world && luc_world_populate(host->world, &err))
        return true;
    luc_error_prefix(&err, "%s", luc_script_resource_path(call, held, &luc_script_map_class));
    return luc_script_raise(call, &err);
}

/* A request that is made meanwhile waits for the next tick. */
static bool grant_request(const luc_call *call)
{
    luc_script *script = call->user;
    luc_script_world_host *host = &script->world;
    luc_pin map = host->requested_map;
    host->requested_map = (luc_pin){0};
    host->has_request = false;
    close_world(script);
    if (!map.id)
        return true;
    host->map = map;
    if (!open_world(call)) {
        host->has_failed = true;
        close_world(script);
    }
    return luc_script_after_callbacks(call);
}

bool luc_script_request_world(const luc_call *call, luc_pin map)
{
    luc_script_world_host *host = host_of(call);
    luc_pin_release(call->vm, &host->requested_map);
    host->requested_map = map;
    host->has_request = true;
    return host->callback_depth > 0 || grant_request(call);
}

/* The VM has reported a script's own error, but not one that was raised outside any script. */
static void leave(luc_script *script, bool has_succeeded)
{
    luc_error err;
    has_succeeded |= luc_basic_has_quit(script->vm, NULL);
    if (!has_succeeded && !script->errors[0]) {
        luc_basic_take_error(script->vm, &err);
        luc_script_report(
            script,
            &(luc_basic_report){.level = LUC_LOG_ERROR, .text = err.message, .variables = ""});
    }
    luc_script_leave(script, has_succeeded);
}

void luc_script_update_world(luc_script *script)
{
    luc_script_world_host *host = &script->world;
    const size_t state_count = luc_engine_state_count(script->engine);
    host->state_count = luc_min_size(host->state_count, state_count);
    host->is_running = host->world && !host->is_paused && state_count == host->state_count;
    if (host->world && !host->is_running)
        luc_world_hush(host->world);
    if (!host->is_running && !host->has_request)
        return;

    const luc_call call = luc_script_own_call(script);
    luc_error err;
    luc_script_enter(script);
    bool has_succeeded = true;
    if (host->is_running) {
        luc_basic_advance_owned_tasks(script->vm);
        has_succeeded = luc_world_update(host->world, &err) || luc_script_raise(&call, &err);
    }
    has_succeeded &= luc_script_after_callbacks(&call);
    leave(script, has_succeeded && (!host->has_request || grant_request(&call)));
}

void luc_script_greet_newcomers(luc_script *script)
{
    if (!script->world.world || !script->world.world->has_newcomers ||
        luc_engine_is_halted(script->engine))
        return;
    const luc_call call = luc_script_own_call(script);
    luc_script_enter(script);
    luc_world_greet_newcomers(script->world.world);
    leave(script, luc_script_after_callbacks(&call));
}

void luc_script_close_world(luc_script *script)
{
    close_world(script);
    luc_pin_release(script->vm, &script->world.requested_map);
    script->world.has_request = false;
}
