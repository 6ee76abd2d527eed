/* A script's classes as a world's: each callback calls a Sub of the entity's object. */
#include <string.h>

#include "basic/extension.h"
#include "script/host.h"
#include "world/world.h"

typedef enum event {
    SPAWN,
    UPDATE,
    TOUCH,
    ENTER,
    LEAVE,
    BUMP,
    JUMPED,
    FALL,
    ARRIVE,
    ANIMATION_FRAME,
    ANIMATION_END,
    DRAW,
    REMOVED,
    EVENT_COUNT
} event;

static const struct {
    const char *name;
    uint32_t argument_count;
} events[EVENT_COUNT] = {
    [SPAWN] = {"Spawn", 0},
    [UPDATE] = {"Update", 0},
    [TOUCH] = {"Touch", 1},
    [ENTER] = {"Enter", 1},
    [LEAVE] = {"Leave", 1},
    [BUMP] = {"Bump", 1},
    [JUMPED] = {"Jumped", 0},
    [FALL] = {"Fall", 0},
    [ARRIVE] = {"Arrive", 1},
    [ANIMATION_FRAME] = {"AnimationFrame", 2},
    [ANIMATION_END] = {"AnimationEnd", 1},
    [DRAW] = {"Draw", 2},
    [REMOVED] = {"Removed", 0},
};

/* The `user` of a world's class. */
typedef struct behaviour {
    const luc_class *kind; /* NULL for entities with no class. */
    const luc_procedure *methods[EVENT_COUNT];
} behaviour;

static luc_script *script_of(const luc_world *world)
{
    return luc_world_get_info(world)->user;
}

static const behaviour *behaviour_of(const luc_world *world, luc_entity entity)
{
    return luc_entity_get_class(world, entity)->user;
}

static bool create_object(const luc_call *call, luc_entity entity, luc_pin *pin)
{
    const luc_script_world_host *host = &((const luc_script *)call->user)->world;
    const luc_class *kind = behaviour_of(host->world, entity)->kind;
    luc_value made;
    if (!(kind ? luc_instance_create(call->vm, kind, &made)
               : luc_value_new_object(call->vm, &luc_script_entity_class, &made)))
        return false;
    *(luc_entity_ticket *)luc_value_data(made, &luc_script_entity_class) =
        (luc_entity_ticket){entity, host->serial};
    return luc_value_pin(call->vm, made, pin);
}

bool luc_script_entity_value(const luc_call *call, luc_entity entity, luc_value *value)
{
    const luc_world *world = ((const luc_script *)call->user)->world.world;
    luc_pin *pin = world ? luc_entity_data(world, entity) : NULL;
    /* One that has heard Removed has given its object up. */
    const bool is_gone = pin && !pin->id && !luc_entity_exists(world, entity);
    *value = luc_value_nothing();
    if (!pin || is_gone)
        return true;
    if (!pin->id && !create_object(call, entity, pin))
        return false;
    *value = luc_pin_value(call->vm, *pin);
    return true;
}

static bool may_call(const luc_script *script)
{
    return !script->world.has_failed && !script->world.is_closing && !script->vm->has_quit;
}

static void call_method(const luc_world *world, luc_entity self, const luc_procedure *method,
                        const luc_value *args, size_t count)
{
    luc_script *script = script_of(world);
    const luc_pin *pin = luc_entity_data(world, self);
    if (!method || !pin->id || !may_call(script))
        return;
    script->world.callback_depth++;
    const bool has_succeeded = luc_basic_call_method(script->vm, luc_pin_value(script->vm, *pin),
                                                     method, args, count, NULL);
    script->world.callback_depth--;
    script->world.has_failed = !has_succeeded;
}

static void tell(const luc_world *world, luc_entity self, event heard, const luc_value *args)
{
    call_method(world, self, behaviour_of(world, self)->methods[heard], args,
                events[heard].argument_count);
}

static void tell_of_other(luc_world *world, luc_entity self, event heard, luc_entity other)
{
    luc_script *script = script_of(world);
    const luc_call call = luc_script_own_call(script);
    luc_value value;
    if (may_call(script) && !luc_script_entity_value(&call, other, &value))
        script->world.has_failed = true;
    tell(world, self, heard, &value);
}

static void tell_of_text(luc_world *world, luc_entity self, event heard, const char *text,
                         int32_t number)
{
    luc_script *script = script_of(world);
    luc_value args[] = {luc_value_empty(), luc_value_from_long(number)};
    if (may_call(script) && !luc_value_new_text(script->vm, text, strlen(text), args))
        script->world.has_failed = true;
    tell(world, self, heard, args);
}

/* Scenery gets no object until a script asks for it. */
static void create(luc_world *world, luc_entity self)
{
    luc_script *script = script_of(world);
    const luc_call call = luc_script_own_call(script);
    const luc_class *kind = behaviour_of(world, self)->kind;
    const luc_map_object *object = luc_entity_object(world, self);
    if (!may_call(script) || (!kind && !(object && object->properties)))
        return;
    luc_value value;
    script->world.has_failed = !luc_script_entity_value(&call, self, &value);
    call_method(world, self, kind ? kind->initializer : NULL, NULL, 0);
    script->world.callback_depth++;
    if (object && may_call(script) && !luc_script_assign_properties(&call, value, object))
        script->world.has_failed = true;
    script->world.callback_depth--;
}

#define PASS_ON(name, heard)                            \
    static void name(luc_world *world, luc_entity self) \
    {                                                   \
        tell(world, self, heard, NULL);                 \
    }
#define PASS_ON_WITH_OTHER(name, heard)                                   \
    static void name(luc_world *world, luc_entity self, luc_entity other) \
    {                                                                     \
        tell_of_other(world, self, heard, other);                         \
    }

PASS_ON(spawn, SPAWN)
PASS_ON(update, UPDATE)
PASS_ON(jumped, JUMPED)
PASS_ON(fall, FALL)
PASS_ON_WITH_OTHER(touch, TOUCH)
PASS_ON_WITH_OTHER(enter, ENTER)
PASS_ON_WITH_OTHER(leave, LEAVE)

static void bump(luc_world *world, luc_entity self, luc_contact contact)
{
    static const char *const names[] = {"ground", "ceiling", "wall", "ladder", "ledge", "crushed"};
    tell_of_text(world, self, BUMP, names[__builtin_ctz(contact)], 0);
}

void luc_script_wake_waiters(luc_world *world, luc_entity self)
{
    luc_basic *vm = script_of(world)->vm;
    luc_basic_signal(vm, luc_pin_value(vm, *(const luc_pin *)luc_entity_data(world, self)));
}

static void arrive(luc_world *world, luc_entity self, bool has_reached_goal)
{
    const luc_value reached = luc_value_from_bool(has_reached_goal);
    luc_script_wake_waiters(world, self);
    tell(world, self, ARRIVE, &reached);
}

static void animation_frame(luc_world *world, luc_entity self, const char *name, int32_t frame)
{
    tell_of_text(world, self, ANIMATION_FRAME, name, frame);
}

static void animation_end(luc_world *world, luc_entity self, const char *name)
{
    tell_of_text(world, self, ANIMATION_END, name, 0);
}

static void draw(const luc_world *world, luc_entity self, luc_canvas *canvas, luc_point feet)
{
    (void)canvas;
    const luc_value args[] = {luc_value_from_long(feet.x), luc_value_from_long(feet.y)};
    tell(world, self, DRAW, args);
}

static void remove_object(luc_world *world, luc_entity self)
{
    luc_basic *vm = script_of(world)->vm;
    luc_pin *pin = luc_entity_data(world, self);
    if (!luc_record_of(world, self)->is_withdrawn)
        tell(world, self, REMOVED, NULL);
    luc_script_wake_waiters(world, self);
    luc_basic_end_tasks_of(vm, luc_pin_value(vm, *pin));
    luc_pin_release(vm, pin);
}

static void keep(luc_world *world, luc_entity self, luc_stash *stash)
{
    luc_script_keep_object_of(world, self, behaviour_of(world, self)->kind, stash);
}

static const luc_procedure *method_of(const luc_class *kind, event heard)
{
    const luc_member *member = luc_class_own_member(kind, events[heard].name);
    const luc_procedure *method = member ? member->get.procedure : NULL;
    return method && method->kind != LUC_GETTER ? method : NULL;
}

bool luc_script_check_entity_class(const luc_class *kind, luc_error *err)
{
    for (event heard = 0; heard < EVENT_COUNT; heard++) {
        const luc_procedure *method = method_of(kind, heard);
        if (!method || method->required_count <= events[heard].argument_count)
            continue;
        luc_error_set(err, LUC_ERR_ARGUMENT, "the world calls %s.%s, and gives it nothing for '%s'",
                      kind->name.text, events[heard].name,
                      method->parameters[events[heard].argument_count].name.text);
        return luc_error_suggest(err, "remove that parameter, or give the Sub another name");
    }
    return true;
}

/* With no `kind`, it is for the entities that have no class. */
static bool add_behaviour(const luc_call *call, const luc_class *kind)
{
    luc_script_world_host *host = &((luc_script *)call->user)->world;
    luc_error err;
    behaviour *made = luc_arena_alloc(&host->arena, 1, sizeof *made, &err);
    if (!made || (kind && !luc_script_check_entity_class(kind, &err)))
        return luc_script_raise(call, &err);
    made->kind = kind;
    for (event heard = 0; kind && heard < EVENT_COUNT; heard++)
        made->methods[heard] = method_of(kind, heard);

    const luc_procedure *const *has = made->methods;
    const luc_entity_class added = {
        .name = kind ? kind->name.text : NULL,
        .data_bytes = sizeof(luc_pin),
        .user = made,
        .create = create,
        .spawn = spawn,
        .update = has[UPDATE] ? update : NULL,
        .touch = has[TOUCH] ? touch : NULL,
        .enter = has[ENTER] ? enter : NULL,
        .leave = has[LEAVE] ? leave : NULL,
        .bump = has[BUMP] ? bump : NULL,
        .jumped = has[JUMPED] ? jumped : NULL,
        .fall = has[FALL] ? fall : NULL,
        .arrive = arrive,
        .animation_frame = has[ANIMATION_FRAME] ? animation_frame : NULL,
        .animation_end = has[ANIMATION_END] ? animation_end : NULL,
        .draw = has[DRAW] ? draw : NULL,
        .removed = remove_object,
        .keep = keep,
    };
    return luc_world_add_class(host->world, &added, &err) || luc_script_raise(call, &err);
}

/* The script that starts later hides the classes of an earlier one, so a mod can replace one. */
static luc_class *find_class(const luc_script *script, luc_suggestion *suggestion)
{
    const luc_units *level = &script->level, *addons = &script->addons;
    const size_t count = level->count + addons->count + (script->main != NULL);
    for (size_t index = 0; index < count; index++) {
        const size_t rest = index - level->count;
        const luc_unit *unit = index < level->count   ? level->items[level->count - 1 - index]
                               : rest < addons->count ? addons->items[addons->count - 1 - rest]
                                                      : script->main;
        luc_class *found = luc_unit_find_class(unit, suggestion->wanted);
        if (found)
            return found;
        luc_suggestion_consider_table(suggestion, &unit->classes);
    }
    return NULL;
}

static bool add_found(const luc_call *call, luc_class *found)
{
    const luc_class *kind = luc_class_extend(call->vm, found, &luc_script_entity_class);
    return kind && add_behaviour(call, kind);
}

bool luc_script_has_class(const luc_script *script, const char *name)
{
    return find_class(script, &(luc_suggestion){.wanted = name}) != NULL;
}

bool luc_script_add_plain_class(const luc_call *call)
{
    const luc_script *script = call->user;
    return script->world.world->default_class || add_behaviour(call, NULL);
}

bool luc_script_add_class(const luc_call *call, const char *name)
{
    const luc_script *script = call->user;
    if (luc_world_find_class(script->world.world, name))
        return true;
    luc_suggestion suggestion = {.wanted = name};
    luc_class *found = find_class(script, &suggestion);
    return found ? add_found(call, found)
                 : luc_basic_raise(call->vm, LUC_FAULT_NO_CLASS, "no script has a class '%s'%s",
                                   name, luc_suggestion_text(&suggestion));
}

/* A class that no script has is only a tag, so it is worth a warning only if it looks misspelt. */
static bool add_class_of(const luc_call *call, const luc_map_object *object)
{
    const luc_script *script = call->user;
    if (!*object->class_name || luc_world_find_class(script->world.world, object->class_name))
        return true;
    luc_suggestion suggestion = {.wanted = object->class_name};
    luc_class *found = find_class(script, &suggestion);
    if (!found && suggestion.best)
        luc_log(luc_engine_context(script->engine), LUC_LOG_WARNING,
                "object %d of the map has the class '%s', which no script has%s", (int)object->id,
                object->class_name, luc_suggestion_text(&suggestion));
    return !found || add_found(call, found);
}

bool luc_script_add_map_classes(const luc_call *call)
{
    const luc_map *map = luc_world_get_info(luc_script_world(call))->map;
    for (int32_t layer = 0; layer < luc_map_get_info(map)->layer_count; layer++) {
        for (const luc_map_object *object = luc_map_get_layer(map, layer)->objects; object;
             object = object->next) {
            if (!add_class_of(call, object))
                return false;
        }
    }
    return luc_script_add_plain_class(call);
}
