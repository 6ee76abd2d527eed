/* Tweens and timers. Each is a Timer, which is pinned for as long as a timeline has it. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "base/stash.h"
#include "basic/binding.h"
#include "basic/invoke.h"
#include "basic/library/objects.h"
#include "basic/program.h"
#include "script/effects.h"
#include "script/host.h"
#include "world/effects/timeline.h"

enum {
    START_INSTRUCTIONS = 300,
    GAME_GROUP = INT32_MAX - 1, /* Out of the way of the C code round a script. */
    LEVEL_GROUP
};

enum {
    OBJECT, /* Whose member it changes or calls; or a GetRef. */
    MEMBER, /* A name, or Empty. */
    FROM,   /* Empty until a tween's first step. */
    TO,
    SLOT_COUNT
};

typedef struct timer_data {
    luc_script *script;
    luc_timeline *timeline; /* NULL once it has ended. */
    luc_timer timer;
    luc_pin pin;
    bool is_color, is_in_world;
} timer_data;

static const luc_native_class timer_class;

/* Of a script's job, in a snapshot. */
static const char stored_name[] = "BASIC";

static luc_value object_of(const timer_data *data)
{
    return luc_pin_value(data->script->vm, data->pin);
}

static void release(void *user)
{
    timer_data *data = user;
    luc_basic *vm = data->script->vm;
    const luc_value self = object_of(data);
    data->timeline = NULL;
    luc_value_set_slot(vm, self, OBJECT, luc_value_empty());
    luc_basic_signal(vm, self);
    luc_pin_release(vm, &data->pin);
}

static const char *member_of(luc_value self)
{
    const luc_value name = luc_value_slot(self, MEMBER);
    return luc_is_text(name) ? luc_value_text(name, NULL) : NULL;
}

static void begin_call(const timer_data *data)
{
    luc_script_enter(data->script);
    data->script->world.callback_depth += data->is_in_world;
}

/* One that fails is ended, so that the game can be continued. */
static void finish_call(const timer_data *data, bool has_succeeded)
{
    data->script->world.callback_depth -= data->is_in_world;
    data->script->world.has_failed |= data->is_in_world && !has_succeeded;
    if (!has_succeeded)
        luc_timeline_stop(data->timeline, data->timer);
    luc_script_leave(data->script, has_succeeded);
}

static void ring(void *user)
{
    const timer_data *data = user;
    const luc_value self = object_of(data);
    begin_call(data);
    finish_call(data, luc_basic_invoke(data->script->vm, luc_value_slot(self, OBJECT),
                                       member_of(self), NULL, 0, NULL, NULL));
}

static bool is_number(luc_value value)
{
    return luc_is_long(value) || luc_is_double(value);
}

static luc_value between(luc_value from, luc_value to, luc_fixed share, bool is_color)
{
    if (share == 0 || share == LUC_FIXED_ONE)
        return share ? to : from;
    if (is_color) {
        const luc_color start = (luc_color)(int64_t)fmod(luc_value_double(from), 0x1p32);
        return luc_value_from_long(
            (int32_t)luc_color_mix(start, (luc_color)luc_value_long(to), share));
    }
    const double part = (double)share / LUC_FIXED_ONE;
    const double start = luc_value_double(from), end = luc_value_double(to);
    const luc_value mixed = luc_value_from_double(start + (end - start) * part);
    return is_number(mixed) ? mixed : to;
}

static bool write_step(const timer_data *data, luc_fixed share)
{
    luc_basic *vm = data->script->vm;
    const luc_value self = object_of(data), object = luc_value_slot(self, OBJECT);
    luc_value from = luc_value_slot(self, FROM);
    if (luc_is_empty(from)) {
        if (!luc_basic_invoke(vm, object, member_of(self), NULL, 0, &from, NULL))
            return false;
        from = is_number(from) ? from : luc_value_from_long(0);
        luc_value_set_slot(vm, self, FROM, from);
    }
    return luc_basic_assign(vm, object, member_of(self),
                            between(from, luc_value_slot(self, TO), share, data->is_color), NULL);
}

static void step(void *user, luc_fixed share)
{
    const timer_data *data = user;
    begin_call(data);
    finish_call(data, write_step(data, share));
}

static uint64_t subject_of(luc_value object, const luc_name *member)
{
    return luc_hash_number(member->key, object.bits);
}

/* A Timer loads as one that has ended, until its job comes back and claims it. */
static void keep_job(void *user, luc_stash *stash)
{
    timer_data *data = user;
    if (!stash->is_loading) {
        luc_stash_pin(stash, "timer", &data->pin);
        return;
    }
    data->timeline = stash->timeline;
    data->timer = stash->timeline->revived;
    data->is_in_world = data->timeline->world != NULL;
    if (data->is_in_world)
        data->timeline->is_halted = &data->script->world.has_failed;
}

static timer_data *claim(luc_script *script, luc_stash *stash)
{
    luc_value self = luc_value_empty();
    luc_stash_value(stash, "timer", &self);
    timer_data *data = luc_value_data(self, &timer_class);
    if (!data || !data->script || data->pin.id) {
        luc_stash_refuse(stash, "timer", "a Timer of its own");
        return NULL;
    }
    if (luc_value_pin(script->vm, self, &data->pin))
        return data;
    luc_basic_take_error(script->vm, luc_stash_error(stash));
    return NULL;
}

bool luc_script_revive_timer(luc_engine *engine, void *user, const char *name,
                             luc_timer_desc *timer, luc_stash *stash)
{
    const luc_game *own = &((const luc_script *)user)->desc.game;
    if (strcmp(name, stored_name) != 0)
        return own->revive_timer && own->revive_timer(engine, own->user, name, timer, stash);
    timer_data *data = claim(user, stash);
    const bool calls = data && luc_is_object(luc_value_slot(object_of(data), OBJECT));
    *timer = (luc_timer_desc){.call = calls ? ring : NULL,
                              .release = release,
                              .user = data,
                              .name = stored_name,
                              .keep = keep_job};
    return data != NULL;
}

bool luc_script_revive_tween(luc_engine *engine, void *user, const char *name,
                             luc_tween_desc *tween, luc_stash *stash)
{
    const luc_game *own = &((const luc_script *)user)->desc.game;
    if (strcmp(name, stored_name) != 0)
        return own->revive_tween && own->revive_tween(engine, own->user, name, tween, stash);
    timer_data *data = claim(user, stash);
    if (!data)
        return false;
    const luc_value self = object_of(data), from = luc_value_slot(self, FROM);
    if (!member_of(self) || !luc_is_object(luc_value_slot(self, OBJECT)) ||
        !is_number(luc_value_slot(self, TO)) || !(is_number(from) || luc_is_empty(from))) {
        release(data);
        return false;
    }
    const luc_name member = luc_name_of(member_of(self));
    *tween = (luc_tween_desc){.subject = subject_of(luc_value_slot(self, OBJECT), &member),
                              .set = step,
                              .release = release,
                              .user = data,
                              .name = stored_name,
                              .keep = keep_job};
    return true;
}

static bool keep_timer(luc_call *call, luc_stash *stash)
{
    timer_data *data = luc_value_data(call->self, &timer_class);
    data->script = call->user;
    LUC_STASH(stash, "is_color", &data->is_color);
    return true;
}

/* Where a tween or a timer runs, and what it ends with. */
typedef struct home {
    luc_timeline *timeline;
    luc_entity owner;
    uint32_t group;
} home;

static bool is_part_of_world(luc_value object)
{
    static const luc_native_class *const parts[] = {
        &luc_script_world_class, &luc_script_camera_class, &luc_script_emitter_class};
    const luc_native_class *native =
        luc_is_object(object) ? luc_as_object(object)->kind->native : NULL;
    for (size_t index = 0; index < LUC_COUNT_OF(parts); index++) {
        if (native == parts[index])
            return true;
    }
    return false;
}

static bool find_home(const luc_call *call, luc_value object, home *found)
{
    const luc_script *script = call->user;
    *found = (home){.timeline = luc_engine_timeline(script->engine),
                    .group = luc_script_is_level_calling(script) ? LEVEL_GROUP : GAME_GROUP};
    if (luc_value_data(object, &luc_reference_class))
        object = luc_value_slot(object, LUC_REFERENCE_TARGET);

    luc_script_entity entity = {0};
    if (luc_value_data(object, &luc_script_entity_class))
        entity = luc_script_entity_of(call, object);
    else if (is_part_of_world(object))
        entity.world = luc_script_world(call);
    else
        return true;
    if (!entity.world)
        return false;
    found->timeline = luc_world_timeline(entity.world);
    found->timeline->is_halted = &script->world.has_failed;
    found->owner = entity.handle;
    return true;
}

/* Sets the result to a Timer that has yet to start. `member` may be NULL. */
static timer_data *create(luc_call *call, luc_value object, const char *member)
{
    luc_value name = luc_value_empty();
    if (!luc_basic_charge(call->vm, START_INSTRUCTIONS) ||
        (member && !luc_value_new_text(call->vm, member, strlen(member), &name)) ||
        !luc_value_new_object(call->vm, &timer_class, &call->result))
        return NULL;
    luc_value_set_slot(call->vm, call->result, OBJECT, object);
    luc_value_set_slot(call->vm, call->result, MEMBER, name);
    timer_data *data = luc_value_data(call->result, &timer_class);
    data->script = call->user;
    return luc_value_pin(call->vm, call->result, &data->pin) ? data : NULL;
}

static bool note_start(const luc_call *call, timer_data *data, const home *place,
                       const luc_error *err)
{
    if (data->timer.id) {
        data->timeline = place->timeline;
        data->is_in_world = place->timeline->world != NULL;
        return true;
    }
    luc_pin_release(call->vm, &data->pin);
    return luc_script_raise(call, err);
}

static bool start_timer(luc_call *call, luc_value object, const char *member, luc_timer_desc desc)
{
    home place;
    timer_data *data = find_home(call, object, &place) ? create(call, object, member) : NULL;
    if (!data)
        return false;
    desc.release = release;
    desc.name = stored_name;
    desc.keep = keep_job;
    desc.user = data;
    desc.owner = place.owner;
    desc.group = desc.call ? place.group : GAME_GROUP;
    luc_error err;
    data->timer = luc_timeline_add_timer(place.timeline, &desc, &err);
    return note_start(call, data, &place, &err);
}

bool luc_script_give_delay(luc_call *call, int32_t ticks)
{
    if (ticks <= 0)
        return luc_value_new_object(call->vm, &timer_class, &call->result);
    return start_timer(call, luc_value_empty(), NULL, (luc_timer_desc){.ticks = ticks});
}

static bool check_callback(luc_basic *vm, luc_value object, const char *method)
{
    const luc_callable *callable = luc_value_data(object, &luc_reference_class);
    if (method) {
        const luc_name name = luc_name_of(method);
        const luc_member *member = luc_find_member(vm, object, &name);
        if (!member)
            return false;
        callable = &member->get;
    }
    if (!callable || (!callable->procedure && !callable->binding))
        return luc_basic_raise(vm, LUC_FAULT_TYPE,
                               "a timer calls a Sub, as in After 60, GetRef(\"Open\") or "
                               "After 60, door, \"Open\"");
    const luc_procedure *procedure = callable->procedure;
    if (procedure ? procedure->required_count == 0 : callable->binding->required_count == 0)
        return true;
    return luc_basic_raise(vm, LUC_FAULT_ARGUMENT_COUNT,
                           "a timer gives no arguments, and %s needs some",
                           procedure ? procedure->name.text : callable->binding->title);
}

static bool start_calls(luc_call *call, int32_t times)
{
    const char *method = *luc_script_text(call, 2) ? luc_script_text(call, 2) : NULL;
    const luc_timer_desc desc = {.ticks = luc_script_int(call, 0), .times = times, .call = ring};
    return luc_script_may_change(call, "start a timer") &&
           check_callback(call->vm, call->args[1], method) &&
           start_timer(call, call->args[1], method, desc);
}

static bool after(luc_call *call)
{
    return start_calls(call, 1);
}

static bool read_times(const luc_call *call, size_t argument, int32_t *times)
{
    *times = luc_value_long(call->args[argument]);
    return *times > 0 || *times == LUC_FOREVER ||
           luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                           "times must be 1 or more, or Forever, and not %d", (int)*times);
}

static bool every(luc_call *call)
{
    int32_t times;
    return read_times(call, 3, &times) && start_calls(call, times);
}

static bool read_easing(const luc_call *call, size_t argument, luc_easing *easing)
{
    luc_error err;
    return luc_easing_find(luc_script_text(call, argument), easing, &err) ||
           luc_script_raise(call, &err);
}

/* Mistakes are found now, while there is a line to blame. */
static bool check_member(luc_basic *vm, luc_value object, const luc_name *name)
{
    const luc_member *member = luc_find_member(vm, object, name);
    if (!member)
        return false;
    if (!member->is_field && !member->let.procedure && !member->let.binding)
        return luc_basic_raise(vm, LUC_FAULT_NO_MEMBER, "%s.%s cannot be assigned to",
                               luc_value_type_name(object), member->name.text);
    luc_value now;
    if (!luc_basic_invoke(vm, object, name->text, NULL, 0, &now, NULL))
        return false;
    return is_number(now) || luc_is_empty(now) ||
           luc_basic_raise(vm, LUC_FAULT_TYPE, "a tween needs a number, and %s.%s is %s",
                           luc_value_type_name(object), member->name.text,
                           luc_value_type_name(now));
}

static bool start_tween(luc_call *call, bool is_color)
{
    const luc_value object = call->args[0];
    const luc_name name = luc_name_of(luc_script_text(call, 1));
    luc_tween_desc desc = {
        .subject = subject_of(object, &name),
        .set = step,
        .to = LUC_FIXED_ONE,
        .ticks = luc_script_int(call, 3),
        .delay_ticks = luc_script_int(call, 5),
        .goes_back = luc_value_bool(call->args[7]),
        .release = release,
        .name = stored_name,
        .keep = keep_job,
    };
    home place;
    if (!luc_script_may_change(call, "start a tween") || !read_easing(call, 4, &desc.easing) ||
        !read_times(call, 6, &desc.times) || !check_member(call->vm, object, &name) ||
        !find_home(call, object, &place))
        return false;
    timer_data *data = create(call, object, name.text);
    if (!data)
        return false;
    luc_value_set_slot(call->vm, call->result, TO, call->args[2]);
    data->is_color = is_color;
    desc.user = data;
    desc.owner = place.owner;
    desc.group = place.group;
    luc_error err;
    data->timer = luc_timeline_add_tween(place.timeline, &desc, &err);
    return note_start(call, data, &place, &err);
}

static bool tween(luc_call *call)
{
    return start_tween(call, false);
}

static bool tween_color(luc_call *call)
{
    return start_tween(call, true);
}

static bool ease(luc_call *call)
{
    luc_easing easing;
    return read_easing(call, 0, &easing) &&
           luc_script_give_fixed(call, luc_ease(easing, luc_script_fixed(call, 1)));
}

static bool mix_colors(luc_call *call)
{
    return luc_script_give_color(call,
                                 luc_color_mix(luc_script_color(call, 0), luc_script_color(call, 1),
                                               luc_script_fixed(call, 2)));
}

void luc_script_stop_level_timers(const luc_script *script)
{
    luc_timeline_stop_group(luc_engine_timeline(script->engine), LEVEL_GROUP);
}

void luc_script_stop_timers(const luc_script *script)
{
    luc_script_stop_level_timers(script);
    luc_timeline_stop_group(luc_engine_timeline(script->engine), GAME_GROUP);
}

static bool has_ended(void *user, const void *object_data)
{
    (void)user;
    const timer_data *data = object_data;
    return !data->timeline || !luc_timeline_is_running(data->timeline, data->timer);
}

static bool stop(luc_call *call)
{
    const timer_data *data = luc_value_data(call->self, &timer_class);
    if (!luc_script_may_change(call, "stop a tween or a timer"))
        return false;
    if (data->timeline)
        luc_timeline_stop(data->timeline, data->timer);
    return true;
}

static bool is_done(luc_call *call)
{
    return luc_script_give_bool(call,
                                has_ended(call->user, luc_value_data(call->self, &timer_class)));
}

static const luc_native timer_members[] = {
    {"Sub Stop()", stop, "Ends it where it is."},
    {"Property Get IsDone() As Boolean", is_done, "Whether it has ended, for any reason."},
    {0},
};

static const luc_native_class timer_class = {
    .name = "Timer",
    .help = "A tween or a timer that is under way. A task can Wait for it to end.",
    .members = timer_members,
    .data_bytes = sizeof(timer_data),
    .slot_count = SLOT_COUNT,
    .is_done = has_ended,
    .keep = keep_timer,
};

#define MANNER                                                                                \
    "ticks As Number, Optional easing As String = \"linear\", Optional delay As Number = 0, " \
    "Optional times As Long = 1, Optional goesBack As Boolean = False"
#define CALLBACK "ticks As Number, callback As Object, Optional method As String"

static const luc_native natives[] = {
    {"Function Tween(object As Object, member As String, target As Number, " MANNER ") As Timer",
     tween,
     "Takes a field or property to a number bit by bit, as in Tween Me, \"X\", 10, 30, \"out\". It "
     "replaces that member's last tween."},
    {"Function TweenColor(object As Object, member As String, target As Long, " MANNER ") As Timer",
     tween_color, "The same for a colour."},
    {"Function After(" CALLBACK ") As Timer", after,
     "Calls a Sub later: After 60, GetRef(\"Open\"), or After 60, Me, \"Remove\"."},
    {"Function Every(" CALLBACK ", Optional times As Long = -1) As Timer", every,
     "The same again and again, for ever or so many times."},
    {"Const Forever = -1", NULL, "For the times of a tween."},
    {"Function Ease(easing As String, progress As Number) As Double", ease,
     "A curve from 0 to 1: linear, in, out, in-out; or cubic, sine, back, bounce or elastic, which "
     "may end in -in, -out or -in-out."},
    {"Function MixColors(first As Long, second As Long, share As Number) As Long", mix_colors,
     "The colour that is a share, from 0 to 1, of the way from one to another."},
    {0},
};

static const luc_native_class *const classes[] = {&timer_class, NULL};

const luc_library luc_bind_tweens = {
    .title = "Tweens and timers", .natives = natives, .classes = classes};
