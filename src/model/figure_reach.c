/* A figure's reaches, and the passage between its bones and a chain. */
#include <string.h>

#include "model/chain.h"
#include "model/figure.h"

enum {
    DEFAULT_JOINT_COUNT = 2
};

luc_fixed luc_reach_weight(const luc_reach *reach)
{
    const double change = reach->to_weight - reach->from_weight;
    return reach->from_weight + luc_nearest(change * luc_ramp_share(&reach->fade));
}

luc_reach *luc_figure_find_reach(luc_figure *figure, int32_t tip)
{
    for (size_t index = 0; index < figure->reach_count; index++) {
        if (figure->reaches[index].tip == tip)
            return &figure->reaches[index];
    }
    return NULL;
}

void luc_figure_advance_reaches(luc_figure *figure, int64_t time_us)
{
    size_t kept = 0;
    for (size_t index = 0; index < figure->reach_count; index++) {
        luc_reach reach = figure->reaches[index];
        reach.fade.elapsed_us = luc_min64(reach.fade.elapsed_us + time_us, reach.fade.length_us);
        if (reach.to_weight > 0 || reach.fade.elapsed_us < reach.fade.length_us)
            figure->reaches[kept++] = reach;
    }
    figure->reach_count = kept;
}

/* The bone that many generations above, or -1. */
static int32_t ancestor(const luc_model *model, int32_t bone, int32_t generations)
{
    for (; generations > 0 && bone >= 0; generations--)
        bone = model->bones[bone].parent;
    return bone;
}

static bool comes_after(const luc_model *model, const luc_reach *a, const luc_reach *b)
{
    const int32_t a_root = ancestor(model, a->tip, a->joint_count);
    const int32_t b_root = ancestor(model, b->tip, b->joint_count);
    return a_root != b_root ? a_root > b_root : a->tip > b->tip;
}

static void sort_reaches(luc_figure *figure)
{
    for (size_t index = 1; index < figure->reach_count; index++) {
        const luc_reach moved = figure->reaches[index];
        size_t place = index;
        for (; place > 0 && comes_after(figure->model, &figure->reaches[place - 1], &moved);
             place--)
            figure->reaches[place] = figure->reaches[place - 1];
        figure->reaches[place] = moved;
    }
}

static void fade_to(luc_reach *reach, luc_fixed weight, int32_t fade_ms)
{
    if (weight == reach->to_weight && fade_ms > 0)
        return;
    reach->from_weight = luc_reach_weight(reach);
    reach->to_weight = weight;
    reach->fade = (luc_ramp){0, INT64_C(1000) * luc_max(fade_ms, 0)};
}

static bool check_reach(const luc_model *model, int32_t tip, const luc_reach_desc *desc,
                        int32_t joint_count, luc_error *err)
{
    if (joint_count < 1 || joint_count > LUC_MAX_REACH_JOINTS)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "from 1 to %d joints can bend, not %d",
                             LUC_MAX_REACH_JOINTS, (int)joint_count);
    if (ancestor(model, tip, joint_count) < 0) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "there are not %d bones above it", (int)joint_count);
        return luc_error_suggest(
            err, "name the bone at the limb's end, such as a hand, or bend fewer joints");
    }
    return (desc->weight >= 0 && desc->weight <= LUC_FIXED_ONE) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "the weight goes from 0 to 1, and is not %g",
                         (double)desc->weight / LUC_FIXED_ONE);
}

bool luc_figure_reach(luc_figure *figure, int32_t tip, const luc_reach_desc *desc, luc_error *err)
{
    const luc_model *model = figure->model;
    if (!desc)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "cannot reach without a target");
    if (!luc_model_check_bone(model, tip, err))
        return false;
    const int32_t joint_count = desc->joint_count ? desc->joint_count : DEFAULT_JOINT_COUNT;
    if (!check_reach(model, tip, desc, joint_count, err))
        return luc_error_prefix(err, "'%s' cannot reach", model->bones[tip].name);

    luc_reach *reach = luc_figure_find_reach(figure, tip);
    if (!reach && figure->reach_count == LUC_MAX_REACHES) {
        luc_error_set(err, LUC_ERR_LIMIT,
                      "'%s' cannot reach: %d limbs already do, which is the limit",
                      model->bones[tip].name, LUC_MAX_REACHES);
        return luc_error_suggest(err, "release one of them first");
    }
    if (!reach) {
        reach = &figure->reaches[figure->reach_count++];
        *reach = (luc_reach){.tip = tip};
    }
    reach->joint_count = joint_count;
    reach->target = desc->target;
    reach->has_pole = desc->has_pole;
    reach->pole = desc->has_pole ? desc->pole : (luc_vector){0, 0, 0};
    fade_to(reach, desc->weight ? desc->weight : LUC_FIXED_ONE, desc->fade_ms);
    sort_reaches(figure);
    return true;
}

void luc_figure_release(luc_figure *figure, int32_t tip, int32_t fade_ms)
{
    luc_reach *reach = luc_figure_find_reach(figure, tip);
    if (reach) {
        fade_to(reach, 0, fade_ms);
        luc_figure_advance_reaches(figure, 0);
    }
}

/* A limit is given at rest, and has since moved with the bone's parent. */
static void add_limit(const luc_figure *figure, luc_link *link, int32_t bone)
{
    const luc_tweak *tweak = luc_figure_find_tweak(figure, bone);
    if (!tweak || tweak->limit.kind == LUC_JOINT_FREE)
        return;
    const luc_model *model = figure->model;
    const luc_pose *pose = figure->pose;
    const luc_matrix parent =
        luc_matrix_rigid(luc_model_matrix(model, pose->bones, model->bones[bone].parent));
    link->kind = tweak->limit.kind;
    link->least = luc_radians(tweak->limit.low_degrees);
    link->most = luc_radians(tweak->limit.high_degrees);
    link->bent = luc_turn_combine(pose->stances[bone].turn,
                                  luc_turn_inverse(model->rest_stances[bone].turn));
    link->bent.along = luc_axis_outside(&parent, link->bent.along);

    const luc_matrix at_rest = luc_model_parent_at_rest(model, bone);
    const luc_triple axis =
        luc_unit_or(luc_triple_from_vector(tweak->limit.axis), 0, (luc_triple){1, 0, 0});
    link->axis = luc_axis_outside(&parent, luc_axis_inside(&at_rest, axis));
}

/* Keeps a bone's stance true, for the limits of a later reach through the same joint. */
static void note_turn(const luc_figure *figure, int32_t bone, luc_turn turn)
{
    const luc_model *model = figure->model;
    const luc_pose *pose = figure->pose;
    const luc_matrix parent =
        luc_matrix_rigid(luc_model_matrix(model, pose->bones, model->bones[bone].parent));
    turn.along = luc_axis_inside(&parent, turn.along);
    pose->stances[bone].turn = luc_turn_combine(turn, pose->stances[bone].turn);
}

/* Each joint takes all that hangs from it along as one rigid piece, so no scale can spoil the aim.
 */
static void move_bones(const luc_figure *figure, const int32_t *joints, const luc_chain *chain,
                       const luc_turn *turns)
{
    const luc_model *model = figure->model;
    const luc_pose *pose = figure->pose;
    luc_matrix moves[LUC_MAX_REACH_JOINTS];
    luc_turn total = LUC_NO_TURN;
    luc_triple place = pose->bones[joints[0]].origin;
    memset(pose->leaders, -1, model->bone_count);
    for (size_t joint = 0; joint < chain->count; joint++) {
        note_turn(figure, joints[joint], turns[joint]);
        total = luc_turn_normalized(luc_turn_combine(total, turns[joint]));
        const luc_triple turned = luc_turn_apply(total, pose->bones[joints[joint]].origin);
        moves[joint] = luc_matrix_make(luc_subtract(place, turned), total, (luc_triple){1, 1, 1});
        place = luc_add(place, luc_turn_apply(total, chain->links[joint].offset));
        pose->leaders[joints[joint]] = (int8_t)joint;
    }
    for (size_t bone = (size_t)joints[0]; bone < model->bone_count; bone++) {
        const int32_t parent = model->bones[bone].parent;
        if (pose->leaders[bone] < 0 && parent >= 0)
            pose->leaders[bone] = pose->leaders[parent];
        if (pose->leaders[bone] >= 0)
            pose->bones[bone] = luc_matrix_combine(&moves[pose->leaders[bone]], &pose->bones[bone]);
    }
}

void luc_figure_apply_reach(const luc_figure *figure, const luc_reach *reach)
{
    const double weight = (double)luc_reach_weight(reach) / LUC_FIXED_ONE;
    if (weight == 0)
        return;
    const luc_matrix *bones = figure->pose->bones;
    luc_chain chain = {.count = (size_t)reach->joint_count, .has_pole = reach->has_pole};
    int32_t joints[LUC_MAX_REACH_JOINTS] = {0}, child = reach->tip;
    for (size_t joint = chain.count; joint-- > 0; child = joints[joint]) {
        joints[joint] = figure->model->bones[child].parent;
        chain.links[joint].offset = luc_subtract(bones[child].origin, bones[joints[joint]].origin);
        chain.links[joint].bent = LUC_NO_TURN;
        add_limit(figure, &chain.links[joint], joints[joint]);
    }
    chain.target = luc_subtract(luc_triple_from_vector(reach->target), bones[joints[0]].origin);
    chain.pole = luc_subtract(luc_triple_from_vector(reach->pole), bones[joints[0]].origin);

    luc_turn turns[LUC_MAX_REACH_JOINTS];
    luc_chain_solve(&chain, turns, weight);
    move_bones(figure, joints, &chain, turns);
}
