/* The class Model, and drawing models and figures in a pass. */
#include "model/figure.h"
#include "resource/resources.h"
#include "script/models.h"

enum {
    PART_INSTRUCTIONS = 20
};

static luc_resources *resources_of(const luc_call *call)
{
    return luc_engine_resources(luc_script_engine(call));
}

luc_resource luc_script_model_handle(const luc_call *call, const luc_model *model)
{
    return luc_resource_of(resources_of(call), model);
}

bool luc_script_give_model(luc_call *call, const luc_model *model)
{
    call->result = luc_value_nothing();
    const luc_resource handle = model ? luc_script_model_handle(call, model) : (luc_resource){0};
    if (!handle.generation)
        return true;
    if (!luc_value_new_object(call->vm, &luc_model_class, &call->result))
        return false;
    ((luc_script_resource *)luc_value_data(call->result, &luc_model_class))->handle = handle;
    luc_resource_hold_again(resources_of(call), handle);
    return true;
}

bool luc_script_model_given(luc_call *call, size_t argument, const luc_model **model)
{
    const luc_type type = luc_value_type(call->args[argument]);
    *model = NULL;
    if (type == LUC_TYPE_NOTHING || (type == LUC_TYPE_STRING && !*luc_script_text(call, argument)))
        return true;
    luc_call loading = *call;
    loading.args += argument;
    loading.count = 1;
    *model = luc_script_hold(&loading, &luc_model_class, "model", NULL);
    call->result = loading.result;
    return *model != NULL;
}

/* Bones or clips. */
typedef struct naming {
    const char *noun;
    int32_t (*count)(const luc_model *model);
    const char *(*name_of)(const luc_model *model, int32_t index);
    int32_t (*find)(const luc_model *model, const char *name, luc_error *err);
} naming;

static const naming bones = {"bone", luc_model_bone_count, luc_model_bone_name,
                             luc_model_find_bone};
static const naming clips = {"clip", luc_model_clip_count, luc_model_clip_name,
                             luc_model_find_clip};

static int32_t find_given(const luc_call *call, const luc_model *model, const naming *kind)
{
    luc_value given = call->args[0];
    const luc_type type = luc_value_type(given);
    if (type == LUC_TYPE_LONG || type == LUC_TYPE_DOUBLE) {
        const int32_t number = luc_script_int(call, 0);
        if (kind->name_of(model, number))
            return number;
        luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                        "the model has no %s %d: it has %d, which are counted from 0", kind->noun,
                        (int)number, (int)kind->count(model));
        return -1;
    }
    if (type != LUC_TYPE_STRING) {
        luc_basic_raise(call->vm, LUC_FAULT_TYPE, "a %s is a name or a number, not %s", kind->noun,
                        luc_value_type_name(given));
        return -1;
    }
    if (!luc_value_to_text(call->vm, given, &given) ||
        !luc_basic_charge(call->vm, (uint64_t)kind->count(model)))
        return -1;
    luc_error err;
    const int32_t found = kind->find(model, luc_value_text(given, NULL), &err);
    if (found < 0)
        luc_script_refuse_name(call, &err);
    return found;
}

int32_t luc_script_bone_given(const luc_call *call, const luc_model *model)
{
    return find_given(call, model, &bones);
}

int32_t luc_script_clip_given(const luc_call *call, const luc_model *model)
{
    return find_given(call, model, &clips);
}

bool luc_script_charge_pose(const luc_call *call, const luc_figure *figure)
{
    return luc_basic_charge(call->vm, luc_figure_pose_work(figure));
}

bool luc_3d_load_model(luc_call *call)
{
    return luc_script_load(call, &luc_model_class, "model", luc_script_text(call, 1));
}

static const luc_model *own_model(const luc_call *call)
{
    return luc_script_resolve(call, call->self, &luc_model_class, "model");
}

static luc_vector size_of(const luc_model *model)
{
    const luc_box box = luc_model_bounds(model);
    return (luc_vector){box.high.x - box.low.x, box.high.y - box.low.y, box.high.z - box.low.z};
}

bool luc_3d_model_width(luc_call *call)
{
    const luc_model *model = own_model(call);
    return model && luc_script_give_fixed(call, size_of(model).x);
}

bool luc_3d_model_height(luc_call *call)
{
    const luc_model *model = own_model(call);
    return model && luc_script_give_fixed(call, size_of(model).y);
}

bool luc_3d_model_depth(luc_call *call)
{
    const luc_model *model = own_model(call);
    return model && luc_script_give_fixed(call, size_of(model).z);
}

static bool give_names(luc_call *call, const naming *kind)
{
    const luc_model *model = own_model(call);
    luc_script_items names = {0};
    bool is_whole = model && luc_basic_charge(call->vm, (uint64_t)kind->count(model));
    for (int32_t index = 0; is_whole && index < kind->count(model); index++)
        is_whole = luc_script_gather_text(&names, call, kind->name_of(model, index));
    return luc_script_give_items(call, &names, is_whole);
}

bool luc_3d_clips(luc_call *call)
{
    return give_names(call, &clips);
}

bool luc_3d_bones(luc_call *call)
{
    return give_names(call, &bones);
}

bool luc_3d_clip_duration(luc_call *call)
{
    const luc_model *model = own_model(call);
    const int32_t clip = model ? luc_script_clip_given(call, model) : -1;
    return clip >= 0 && luc_script_give_long(call, luc_model_clip_duration_ms(model, clip));
}

bool luc_3d_bone_parent(luc_call *call)
{
    const luc_model *model = own_model(call);
    const int32_t bone = model ? luc_script_bone_given(call, model) : -1;
    return bone >= 0 && luc_script_give_text(
                            call, luc_model_bone_name(model, luc_model_bone_parent(model, bone)));
}

enum {
    DRAWN,
    X,
    Y,
    Z,
    TURN,
    SCALE
};

/* Each part is found by going through the figure's tweaks. */
static luc_canvas *pay_for(const luc_call *call, const luc_figure *figure, const luc_model *model)
{
    luc_canvas *canvas =
        luc_script_begin_triangles(call, model->vertex_count, model->triangle_count);
    const uint64_t each = PART_INSTRUCTIONS + (uint64_t)figure->tweak_count;
    return canvas && luc_basic_charge(call->vm, model->part_count * each) ? canvas : NULL;
}

static bool draw(const luc_call *call, const luc_figure *figure)
{
    luc_canvas *canvas = pay_for(call, figure, figure->model);
    for (size_t index = 0; canvas && index < figure->tweak_count; index++) {
        if (figure->tweaks[index].item)
            canvas = pay_for(call, figure, figure->tweaks[index].item);
    }
    if (!canvas || !luc_script_charge_pose(call, figure))
        return false;
    const luc_transform outer = luc_pass_transform(canvas);
    const luc_transform inner = luc_transform_make(
        luc_script_vector(call, X), (luc_vector){0, luc_script_degrees(call, TURN), 0},
        luc_script_fixed(call, SCALE));
    const luc_transform place = luc_transform_combine(&outer, &inner);
    luc_pass_set_transform(canvas, &place);
    luc_draw_figure(canvas, figure);
    luc_pass_set_transform(canvas, &outer);
    return luc_script_end_triangles(call);
}

bool luc_3d_draw_model(luc_call *call)
{
    const luc_model *model = luc_script_resolve(call, call->args[DRAWN], &luc_model_class, "model");
    return model && draw(call, model->rest);
}

bool luc_3d_draw_figure(luc_call *call)
{
    const luc_figure *figure = luc_script_figure_of(call, call->args[DRAWN]);
    return figure && draw(call, figure);
}
