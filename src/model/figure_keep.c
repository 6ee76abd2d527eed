/* A figure in a stash. Clips and bones go by name, so a save outlives a new export of the model.
 * What is loaded goes through the calls that a game would make, and so through their checks. */
#include <string.h>

#include "base/stash.h"
#include "model/figure.h"

#define LONGEST_FADE_US (INT64_C(1000) * INT32_MAX)

/* Bones or clips. */
typedef struct naming {
    const char *key;
    const char *(*name_of)(const luc_model *model, int32_t index);
    int32_t (*find)(const luc_model *model, const char *name, luc_error *err);
} naming;

static const naming bones = {"bone", luc_model_bone_name, luc_model_find_bone};
static const naming clips = {"clip", luc_model_clip_name, luc_model_find_clip};

/* Gives -1 for none, and for one that the model has lost. The number tells namesakes apart. */
static int32_t keep_named(luc_stash *stash, const luc_model *model, const naming *kind,
                          int32_t index)
{
    const char *name = luc_stash_text(stash, kind->key, kind->name_of(model, index));
    LUC_STASH(stash, "number", &index);
    if (!name)
        return -1;
    const char *there = kind->name_of(model, index);
    if (there && strcmp(there, name) == 0)
        return index;
    return kind->find(model, name, stash->takes_what_fits ? NULL : luc_stash_error(stash));
}

int32_t luc_stash_bone(luc_stash *stash, const luc_model *model, int32_t bone)
{
    return keep_named(stash, model, &bones, bone);
}

static void keep_vector(luc_stash *stash, const char *name, luc_vector *vector)
{
    luc_stash_enter(stash, name);
    LUC_STASH(stash, "x", &vector->x);
    LUC_STASH(stash, "y", &vector->y);
    LUC_STASH(stash, "z", &vector->z);
    luc_stash_leave(stash);
}

static void keep_ramp(luc_stash *stash, luc_ramp *ramp)
{
    ramp->length_us = luc_stash_range(stash, "fade_us", ramp->length_us, 0, LONGEST_FADE_US);
    ramp->elapsed_us = luc_stash_range(stash, "faded_us", ramp->elapsed_us, 0, ramp->length_us);
}

static size_t enter_list(luc_stash *stash, const char *name, size_t count, size_t most)
{
    count = luc_stash_enter_list(stash, name, count);
    if (count <= most)
        return count;
    luc_error_set(luc_stash_error(stash), LUC_ERR_CORRUPT,
                  "a figure has %zu %s, but there can be only %zu", count, name, most);
    return 0;
}

static void keep_layers(luc_figure *figure, luc_stash *stash)
{
    const size_t count = enter_list(stash, "clips", figure->layer_count, LUC_MAX_LAYERS);
    for (size_t index = 0; index < count; index++) {
        luc_layer layer = stash->is_loading ? (luc_layer){.clip = -1, .speed = LUC_FIXED_ONE}
                                            : figure->layers[index];
        luc_stash_enter(stash, NULL);
        layer.clip = keep_named(stash, figure->model, &clips, layer.clip);
        LUC_STASH(stash, "once", &layer.once);
        layer.speed = (luc_fixed)luc_stash_range(stash, "speed", layer.speed, -LUC_FASTEST_CLIP,
                                                 LUC_FASTEST_CLIP);
        layer.clock = luc_stash_range(stash, "clock", layer.clock, 0,
                                      LUC_CLOCK_MS * 1000 * LUC_LONGEST_CLIP_S);
        keep_ramp(stash, &layer.fade);
        luc_stash_leave(stash);
        if (index == LUC_MAX_LAYERS - 1 && layer.fade.elapsed_us > 0)
            luc_error_set(luc_stash_error(stash), LUC_ERR_CORRUPT,
                          "a figure has too many fades under way");
        luc_layer_settle(&layer, figure->model);
        figure->layers[index] = layer;
    }
    if (count > 0)
        figure->layer_count = count;
    luc_stash_leave(stash);
}

static void keep_reach(luc_figure *figure, luc_stash *stash, luc_reach reach)
{
    reach.tip = keep_named(stash, figure->model, &bones, reach.tip);
    LUC_STASH(stash, "joints", &reach.joint_count);
    keep_vector(stash, "target", &reach.target);
    if (stash->is_loading)
        reach.has_pole = luc_stash_has(stash, "pole");
    if (reach.has_pole)
        keep_vector(stash, "pole", &reach.pole);
    reach.from_weight =
        (luc_fixed)luc_stash_range(stash, "from_weight", reach.from_weight, 0, LUC_FIXED_ONE);
    reach.to_weight =
        (luc_fixed)luc_stash_range(stash, "to_weight", reach.to_weight, 0, LUC_FIXED_ONE);
    keep_ramp(stash, &reach.fade);

    const luc_reach_desc desc = {reach.target, reach.joint_count, reach.has_pole, reach.pole};
    if (stash->is_loading && reach.tip >= 0 &&
        luc_figure_reach(figure, reach.tip, &desc,
                         stash->takes_what_fits ? NULL : luc_stash_error(stash))) {
        luc_reach *made = luc_figure_find_reach(figure, reach.tip);
        reach.joint_count = made->joint_count;
        *made = reach;
    }
}

static void keep_limit(luc_stash *stash, luc_joint_limit *limit)
{
    static const char *const kinds[] = {"free", "hinge", "cone", NULL};
    limit->kind = (luc_joint_kind)luc_stash_choice(stash, "joint", limit->kind, kinds);
    if (limit->kind == LUC_JOINT_FREE)
        return;
    keep_vector(stash, "axis", &limit->axis);
    LUC_STASH(stash, "least", &limit->low_degrees);
    LUC_STASH(stash, "most", &limit->high_degrees);
}

static void keep_tweak(luc_figure *figure, luc_stash *stash, luc_tweak tweak,
                       luc_item_keeper *keep_item)
{
    tweak.bone = keep_named(stash, figure->model, &bones, tweak.bone);
    keep_vector(stash, "turn", &tweak.turn_degrees);
    keep_limit(stash, &tweak.limit);
    if (tweak.item || luc_stash_has(stash, "item")) {
        tweak.item = keep_item(stash, "item", tweak.item);
        keep_vector(stash, "grip_x", &tweak.grip.x_axis);
        keep_vector(stash, "grip_y", &tweak.grip.y_axis);
        keep_vector(stash, "grip_z", &tweak.grip.z_axis);
        keep_vector(stash, "grip_origin", &tweak.grip.origin);
    }
    if (!stash->is_loading || tweak.bone < 0)
        return;
    luc_figure_turn_bone(figure, tweak.bone, tweak.turn_degrees, luc_stash_error(stash));
    luc_figure_limit_joint(figure, tweak.bone, &tweak.limit, luc_stash_error(stash));
    luc_figure_hold(figure, tweak.bone, tweak.item, &tweak.grip, luc_stash_error(stash));
}

static void keep_all(luc_figure *figure, luc_stash *stash, luc_item_keeper *keep_item)
{
    keep_layers(figure, stash);
    const size_t reach_count = enter_list(stash, "reaches", figure->reach_count, LUC_MAX_REACHES);
    for (size_t index = 0; index < reach_count; index++) {
        luc_stash_enter(stash, NULL);
        keep_reach(figure, stash,
                   stash->is_loading ? (luc_reach){.tip = -1} : figure->reaches[index]);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);

    const size_t tweak_count = enter_list(stash, "bones", figure->tweak_count, UINT16_MAX);
    for (size_t index = 0; index < tweak_count; index++) {
        luc_stash_enter(stash, NULL);
        keep_tweak(figure, stash,
                   stash->is_loading ? (luc_tweak){.bone = -1} : figure->tweaks[index], keep_item);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

void luc_figure_keep(luc_figure *figure, luc_stash *stash, luc_item_keeper *keep_item)
{
    if (!stash->is_loading) {
        keep_all(figure, stash, keep_item);
        return;
    }
    luc_figure loaded = {.ctx = figure->ctx, .model = figure->model, .pose = figure->pose};
    luc_figure_play(&loaded, -1, NULL);
    keep_all(&loaded, stash, keep_item);
    if (luc_stash_has_failed(stash)) {
        luc_free(figure->ctx, loaded.tweaks);
        return;
    }
    luc_free(figure->ctx, figure->tweaks);
    *figure = loaded;
}
