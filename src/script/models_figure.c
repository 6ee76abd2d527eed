/* The class Figure: its life, and its clips. */
#include <math.h>

#include "base/context.h"
#include "base/stash.h"
#include "model/figure.h"
#include "resource/resources.h"
#include "script/models.h"
#include "world/world.h"

enum {
    BYTES_PER_INSTRUCTION = 64
};

static luc_value entity_in(luc_value value)
{
    return luc_value_data(value, &luc_figure_class) ? luc_value_slot(value, 0) : value;
}

luc_figure *luc_script_figure_of(const luc_call *call, luc_value value)
{
    const luc_script_figure *data = luc_value_data(value, &luc_figure_class);
    if (data && data->own)
        return data->own;
    const luc_script_entity owner = luc_script_entity_of(call, entity_in(value));
    luc_figure *figure = owner.world ? luc_entity_figure(owner.world, owner.handle) : NULL;
    if (owner.world && !figure)
        luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                        "the entity has no model; set its Model first");
    return figure;
}

luc_figure *luc_script_figure_to_change(const luc_call *call)
{
    return luc_script_may_change(call, "change a figure") ? luc_script_figure_of(call, call->self)
                                                          : NULL;
}

static void release_holds(const luc_script *script, luc_script_figure *data)
{
    for (size_t index = 0; index < data->hold_count; index++)
        luc_resource_release(luc_engine_resources(script->engine), data->holds[index]);
    luc_free(luc_engine_context(script->engine), data->holds);
}

static bool renew_holds(const luc_call *call, luc_script_figure *data, const luc_model *coming,
                        luc_error *err)
{
    luc_engine *engine = luc_script_engine(call);
    const luc_figure *figure = data->own;
    luc_resource *holds =
        luc_alloc(luc_engine_context(engine), figure->tweak_count + 2, sizeof *holds, err);
    if (!holds)
        return false;
    size_t count = 0;
    holds[count++] = luc_script_model_handle(call, figure->model);
    for (size_t index = 0; index <= figure->tweak_count; index++) {
        const luc_model *item = index < figure->tweak_count ? figure->tweaks[index].item : coming;
        if (item)
            holds[count++] = luc_script_model_handle(call, item);
    }
    for (size_t index = 0; index < count; index++)
        luc_resource_hold_again(luc_engine_resources(engine), holds[index]);
    release_holds(call->user, data);
    data->holds = holds;
    data->hold_count = count;
    return true;
}

/* What an entity holds, its world holds until it closes. */
bool luc_script_hold_items(const luc_call *call, const luc_model *coming)
{
    luc_script_figure *data = luc_value_data(call->self, &luc_figure_class);
    luc_error err;
    const bool are_held =
        data->own ? renew_holds(call, data, coming, &err)
                  : !coming || luc_world_hold(luc_script_world(call),
                                              luc_script_model_handle(call, coming), &err);
    return are_held || luc_script_raise(call, &err);
}

/* The model may have gone already, if it has been reloaded. */
void luc_script_destroy_figure(void *user, void *data)
{
    luc_script *script = user;
    luc_script_figure *figure = data;
    script->picture_bytes -= figure->size_bytes;
    luc_figure_destroy(figure->own);
    release_holds(script, figure);
}

static bool create(const luc_call *call, luc_script_figure *data, const luc_model *model,
                   luc_error *err)
{
    luc_script *script = call->user;
    data->own = luc_figure_create(luc_engine_context(script->engine), model, err);
    if (!data->own)
        return false;
    data->size_bytes = luc_figure_size_bytes(model);
    script->picture_bytes += data->size_bytes;
    return renew_holds(call, data, NULL, err);
}

bool luc_3d_new_figure(luc_call *call)
{
    if (!luc_script_may_change(call, "make a figure"))
        return false;
    /* Finding room may collect a Model that was made for a name, but nothing is unloaded till
     * later. */
    const luc_model *model = luc_script_hold(call, &luc_model_class, "model", NULL);
    luc_error err;
    return model &&
           luc_basic_charge(call->vm, luc_figure_size_bytes(model) / BYTES_PER_INSTRUCTION) &&
           luc_script_find_room(call, luc_figure_size_bytes(model)) &&
           luc_value_new_object(call->vm, &luc_figure_class, &call->result) &&
           (create(call, luc_value_data(call->result, &luc_figure_class), model, &err) ||
            luc_script_raise(call, &err));
}

static void load(const luc_call *call, luc_script_figure *data, luc_stash *stash)
{
    const luc_model *model = luc_stash_object(stash, "model", "model", NULL);
    if (!model) {
        luc_stash_refuse(stash, "model", "a model's file");
    } else if (create(call, data, model, luc_stash_error(stash))) {
        luc_stash_figure(stash, "figure", data->own);
        renew_holds(call, data, NULL, luc_stash_error(stash));
    }
}

bool luc_script_keep_figure(luc_call *call, luc_stash *stash)
{
    luc_script_figure *data = luc_value_data(call->self, &luc_figure_class);
    if (data->own) {
        luc_stash_object(stash, "model", "model", data->own->model);
        luc_stash_figure(stash, "figure", data->own);
    } else if (luc_stash_has(stash, "model")) {
        load(call, data, stash);
    }
    return true;
}

bool luc_3d_figure_model(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->self);
    return figure && luc_script_give_model(call, luc_figure_model(figure));
}

bool luc_3d_play(luc_call *call)
{
    luc_figure *figure = luc_script_figure_to_change(call);
    const bool rests =
        luc_value_type(call->args[0]) == LUC_TYPE_STRING && !*luc_script_text(call, 0);
    const int32_t clip = figure && !rests ? luc_script_clip_given(call, figure->model) : -1;
    if (!figure || (clip < 0 && !rests))
        return false;
    const luc_clip_desc desc = {.once = !luc_value_bool(call->args[1]),
                                .fade_ms = luc_script_int(call, 2),
                                .speed = luc_script_fixed(call, 3)};
    luc_figure_play(figure, clip, &desc);
    luc_figure_set_speed(figure, desc.speed);
    return true;
}

bool luc_3d_advance(luc_call *call)
{
    luc_figure *figure = luc_script_figure_to_change(call);
    if (!figure)
        return false;
    const int64_t rate_hz = luc_engine_setting_int(luc_script_engine(call), "game.tick_rate", 1);
    const double milliseconds =
        luc_script_is_given(call, 0) ? luc_value_double(call->args[0]) : 1000 / (double)rate_hz;
    if (milliseconds < 0)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "time cannot go back; set the figure's Time or Speed instead");
    luc_figure_advance(figure, (int64_t)ceil(fmin(milliseconds, INT32_MAX) * 1000));
    return true;
}

bool luc_3d_clip(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->self);
    return figure &&
           luc_script_give_text(call, luc_model_clip_name(figure->model, luc_figure_clip(figure)));
}

bool luc_3d_get_time(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->self);
    return figure && luc_script_give_long(call, luc_figure_time_ms(figure));
}

bool luc_3d_let_time(luc_call *call)
{
    luc_figure *figure = luc_script_figure_to_change(call);
    if (figure)
        luc_figure_set_time_ms(figure, luc_script_int(call, 0));
    return figure != NULL;
}

bool luc_3d_get_speed(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->self);
    return figure && luc_script_give_fixed(call, luc_figure_speed(figure));
}

bool luc_3d_let_speed(luc_call *call)
{
    luc_figure *figure = luc_script_figure_to_change(call);
    if (figure)
        luc_figure_set_speed(figure, luc_script_fixed(call, 0));
    return figure != NULL;
}

bool luc_3d_has_ended(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->self);
    return figure && luc_script_give_bool(call, luc_figure_is_done(figure));
}
