/* From a figure's numbers to its bones and vertices. */
#include <string.h>

#include "base/context.h"
#include "base/hash.h"
#include "model/figure.h"

/* What work costs, in BASIC's instructions. */
enum {
    BONE_WORK = 8, /* In each clip that shows, as for the next. */
    TRACK_WORK = 4,
    REACHING_JOINT_WORK = 250
};

/* Takes room for an array from a block, or with no block only counts it. */
static void *carve(uint8_t *block, size_t *used_bytes, size_t count, size_t item_bytes)
{
    void *items = block ? block + *used_bytes : NULL;
    *used_bytes += (count * item_bytes + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return items;
}

static size_t lay_out(luc_pose *pose, uint8_t *block, const luc_model *model)
{
    const size_t bones = model->bone_count;
    size_t used = 0;
    carve(block, &used, 1, sizeof *pose);
    pose->stances = carve(block, &used, bones, sizeof *pose->stances);
    pose->layer_stances = carve(block, &used, bones, sizeof *pose->layer_stances);
    pose->bones = carve(block, &used, bones, sizeof *pose->bones);
    pose->leaders = carve(block, &used, bones, sizeof *pose->leaders);
    pose->joints = carve(block, &used, model->most_joints, sizeof *pose->joints);
    pose->mirrored = carve(block, &used, model->skin_count, sizeof *pose->mirrored);
    pose->vertices = carve(block, &used, model->posed_vertex_count, sizeof *pose->vertices);
    return used;
}

size_t luc_figure_size_bytes(const luc_model *model)
{
    luc_pose unplaced;
    return sizeof(luc_figure) + lay_out(&unplaced, NULL, model);
}

luc_pose *luc_pose_create(luc_context *ctx, const luc_model *model, luc_error *err)
{
    luc_pose unplaced;
    luc_pose *pose = luc_alloc_zeroed(ctx, 1, lay_out(&unplaced, NULL, model), err);
    if (pose)
        lay_out(pose, (uint8_t *)pose, model);
    return pose;
}

uint64_t luc_figure_fingerprint(const luc_figure *figure)
{
    uint64_t hash = luc_hash_number(luc_hash_scramble(figure->model->version), figure->tweaks_hash);
    for (size_t index = 0; index < figure->layer_count; index++) {
        const luc_layer *layer = &figure->layers[index];
        const int64_t numbers[] = {layer->clip, layer->clock, layer->fade.elapsed_us,
                                   layer->fade.length_us};
        for (size_t number = 0; number < LUC_COUNT_OF(numbers); number++)
            hash = luc_hash_number(hash, (uint64_t)numbers[number]);
    }
    for (size_t index = 0; index < figure->reach_count; index++) {
        const luc_reach *reach = &figure->reaches[index];
        const luc_vector numbers[] = {
            reach->target, reach->pole, {reach->tip, reach->joint_count, luc_reach_weight(reach)}};
        hash = luc_hash_number(luc_hash_bytes(hash, numbers, sizeof numbers), reach->has_pole);
    }
    /* A new pose has 0. */
    return hash ? hash : 1;
}

uint64_t luc_figure_pose_work(const luc_figure *figure)
{
    const luc_model *model = figure->model;
    uint64_t work = (uint64_t)figure->tweak_count * BONE_WORK;
    for (size_t index = 0; index < figure->layer_count; index++) {
        const int32_t clip = figure->layers[index].clip;
        work += (uint64_t)model->bone_count * BONE_WORK;
        work += clip < 0 ? 0 : (uint64_t)model->clips[clip].track_count * TRACK_WORK;
    }
    for (size_t index = 0; index < figure->reach_count; index++)
        work +=
            model->bone_count + (uint64_t)figure->reaches[index].joint_count * REACHING_JOINT_WORK;
    return work;
}

bool luc_figure_renews(const luc_figure *figure, uint64_t *made_for)
{
    const uint64_t before = *made_for;
    *made_for = luc_figure_fingerprint(figure);
    return *made_for != before;
}

static void sample_layer(const luc_model *model, luc_stance *stances, const luc_layer *layer)
{
    memcpy(stances, model->rest_stances, model->bone_count * sizeof *stances);
    if (layer->clip >= 0)
        luc_clip_sample(&model->clips[layer->clip], stances, (double)layer->clock / LUC_FIXED_ONE);
}

static void blend_layers(const luc_figure *figure)
{
    const luc_pose *pose = figure->pose;
    sample_layer(figure->model, pose->stances, &figure->layers[0]);
    for (size_t index = 1; index < figure->layer_count; index++) {
        const double share = luc_ramp_share(&figure->layers[index].fade);
        if (share == 0)
            continue;
        sample_layer(figure->model, pose->layer_stances, &figure->layers[index]);
        for (size_t bone = 0; bone < figure->model->bone_count; bone++)
            luc_stance_blend(&pose->stances[bone], &pose->layer_stances[bone], share);
    }
}

luc_matrix luc_model_parent_at_rest(const luc_model *model, int32_t bone)
{
    return luc_matrix_rigid(
        luc_model_matrix(model, model->rest->pose->bones, model->bones[bone].parent));
}

static void apply_turn(const luc_figure *figure, const luc_tweak *tweak)
{
    const luc_vector degrees = tweak->turn_degrees;
    if (!degrees.x && !degrees.y && !degrees.z)
        return;
    luc_turn turn = luc_turn_about((luc_triple){0, 0, 1}, luc_radians(degrees.z));
    turn = luc_turn_combine(luc_turn_about((luc_triple){1, 0, 0}, luc_radians(degrees.x)), turn);
    turn = luc_turn_combine(luc_turn_about((luc_triple){0, 1, 0}, luc_radians(degrees.y)), turn);

    const luc_matrix parent = luc_model_parent_at_rest(figure->model, tweak->bone);
    const luc_turn from_parent = luc_turn_inverse(figure->model->rest_stances[tweak->bone].turn);
    turn.along = luc_turn_apply(from_parent, luc_axis_inside(&parent, turn.along));
    luc_stance *stance = &figure->pose->stances[tweak->bone];
    stance->turn = luc_turn_combine(stance->turn, turn);
}

const luc_matrix *luc_figure_posed_bones(const luc_figure *figure)
{
    luc_pose *pose = figure->pose;
    if (luc_figure_renews(figure, &pose->bones_for)) {
        blend_layers(figure);
        for (size_t index = 0; index < figure->tweak_count; index++)
            apply_turn(figure, &figure->tweaks[index]);
        luc_model_place_bones(figure->model, pose->bones, pose->stances);
        for (size_t index = 0; index < figure->reach_count; index++)
            luc_figure_apply_reach(figure, &figure->reaches[index]);
    }
    return pose->bones;
}

static const luc_posed_vertex *posed_vertices(const luc_figure *figure)
{
    luc_pose *pose = figure->pose;
    if (luc_figure_renews(figure, &pose->vertices_for)) {
        const luc_matrix *bones = luc_figure_posed_bones(figure);
        for (size_t index = 0; index < figure->model->skin_count; index++) {
            const luc_skin *skin = &figure->model->skins[index];
            pose->mirrored[index] =
                luc_skin_pose(skin, pose->vertices + skin->first_vertex, bones, pose->joints);
        }
    }
    return pose->vertices;
}

static luc_matrix socket_of(const luc_figure *figure, int32_t bone)
{
    return luc_matrix_rigid(luc_model_matrix(figure->model, luc_figure_posed_bones(figure), bone));
}

luc_transform luc_figure_bone(const luc_figure *figure, int32_t bone)
{
    const luc_matrix socket =
        socket_of(figure, luc_model_bone_name(figure->model, bone) ? bone : -1);
    return luc_matrix_to_transform(&socket);
}

luc_matrix luc_figure_holder(const luc_figure *figure, const luc_tweak *tweak)
{
    const luc_matrix socket = socket_of(figure, tweak->bone);
    const luc_matrix grip = luc_matrix_from_transform(&tweak->grip);
    return luc_matrix_combine(&socket, &grip);
}

/* Gives all of a part of the figure's own but its transform, which it returns. */
static luc_matrix pose_part(const luc_figure *figure, size_t index, luc_posed_part *posed)
{
    const luc_model *model = figure->model;
    const luc_part *part = &model->parts[index];
    *posed = (luc_posed_part){.arrays = part->arrays, .material = part->material};
    if (part->skin < 0)
        return luc_matrix_combine(
            luc_model_matrix(model, luc_figure_posed_bones(figure), part->bone), &part->unpack);

    const luc_skin *skin = &model->skins[part->skin];
    const luc_posed_vertex *first = posed_vertices(figure) + skin->first_vertex;
    posed->arrays.positions = (luc_strided){&first->position, sizeof *first};
    if (skin->mesh->has_normals)
        posed->arrays.normals = (luc_strided){&first->normal, sizeof *first};
    return (luc_matrix){
        {figure->pose->mirrored[part->skin] ? -1 : 1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
}

bool luc_figure_part(const luc_figure *figure, size_t index, luc_posed_part *part)
{
    if (index < figure->model->part_count) {
        const luc_matrix place = pose_part(figure, index, part);
        part->transform = luc_matrix_to_transform(&place);
        return true;
    }
    index -= figure->model->part_count;
    for (size_t next = 0; next < figure->tweak_count; next++) {
        const luc_tweak *tweak = &figure->tweaks[next];
        const size_t count = tweak->item ? tweak->item->part_count : 0;
        if (index < count) {
            const luc_matrix holder = luc_figure_holder(figure, tweak);
            const luc_matrix within = pose_part(tweak->item->rest, index, part);
            const luc_matrix place = luc_matrix_combine(&holder, &within);
            part->transform = luc_matrix_to_transform(&place);
            return true;
        }
        index -= count;
    }
    return false;
}
