/* Turns, limits and held items: what a figure keeps for single bones. */
#include <string.h>

#include "base/context.h"
#include "base/hash.h"
#include "model/figure.h"

enum {
    MOST_TWEAKS = 1024 /* Each change goes through them all. */
};

static size_t place_of(const luc_figure *figure, int32_t bone)
{
    size_t place = 0;
    while (place < figure->tweak_count && figure->tweaks[place].bone < bone)
        place++;
    return place;
}

const luc_tweak *luc_figure_find_tweak(const luc_figure *figure, int32_t bone)
{
    const size_t place = place_of(figure, bone);
    return place < figure->tweak_count && figure->tweaks[place].bone == bone
               ? &figure->tweaks[place]
               : NULL;
}

static luc_tweak current_tweak(const luc_figure *figure, int32_t bone)
{
    const luc_tweak *tweak = luc_figure_find_tweak(figure, bone);
    return tweak ? *tweak : (luc_tweak){.bone = bone};
}

static bool is_zero(luc_vector vector)
{
    return !vector.x && !vector.y && !vector.z;
}

static uint64_t hash_tweak(uint64_t hash, const luc_tweak *tweak)
{
    const luc_joint_limit *limit = &tweak->limit;
    const luc_vector vectors[] = {tweak->turn_degrees,
                                  limit->axis,
                                  {(int32_t)limit->kind, limit->low_degrees, limit->high_degrees}};
    hash = luc_hash_bytes(luc_hash_number(hash, (uint64_t)tweak->bone), vectors, sizeof vectors);
    hash = luc_hash_bytes(hash, &tweak->grip, sizeof tweak->grip);
    return luc_hash_number(hash, tweak->item ? tweak->item->version : 0);
}

/* One that does nothing is not kept. */
static bool put_tweak(luc_figure *figure, const luc_tweak *tweak, luc_error *err)
{
    const size_t place = place_of(figure, tweak->bone);
    const size_t before = luc_figure_find_tweak(figure, tweak->bone) ? 1 : 0;
    const size_t after =
        tweak->item || tweak->limit.kind != LUC_JOINT_FREE || !is_zero(tweak->turn_degrees);
    if (!before && !after)
        return true;
    const size_t count = figure->tweak_count - before + after;
    if (count > MOST_TWEAKS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "the figure is over the limit of %d bones that are turned or limited, "
                             "or hold something",
                             MOST_TWEAKS);
    if (after > before) {
        luc_tweak *grown = luc_grow(figure->ctx, figure->tweaks, &figure->tweak_capacity, count,
                                    sizeof *grown, err);
        if (!grown)
            return false;
        figure->tweaks = grown;
    }
    luc_tweak *slot = &figure->tweaks[place];
    memmove(slot + after, slot + before, (count - place - after) * sizeof *slot);
    if (after)
        *slot = *tweak;
    figure->tweak_count = count;
    figure->tweaks_hash = 0;
    for (size_t index = 0; index < count; index++)
        figure->tweaks_hash = hash_tweak(figure->tweaks_hash, &figure->tweaks[index]);
    return true;
}

bool luc_figure_turn_bone(luc_figure *figure, int32_t bone, luc_vector turn_degrees, luc_error *err)
{
    luc_tweak tweak = current_tweak(figure, bone);
    const luc_fixed whole = LUC_FIXED(360);
    tweak.turn_degrees =
        (luc_vector){turn_degrees.x % whole, turn_degrees.y % whole, turn_degrees.z % whole};
    return luc_model_check_bone(figure->model, bone, err) && put_tweak(figure, &tweak, err);
}

bool luc_figure_hold(luc_figure *figure, int32_t bone, const luc_model *item,
                     const luc_transform *grip, luc_error *err)
{
    static const luc_transform plain = {
        LUC_VECTOR(1, 0, 0), LUC_VECTOR(0, 1, 0), LUC_VECTOR(0, 0, 1), {0, 0, 0}};
    luc_tweak tweak = current_tweak(figure, bone);
    tweak.item = item;
    tweak.grip = (luc_transform){.origin.x = 0};
    if (item)
        tweak.grip = grip ? *grip : plain;
    return luc_model_check_bone(figure->model, bone, err) && put_tweak(figure, &tweak, err);
}

const luc_model *luc_figure_held(const luc_figure *figure, int32_t bone)
{
    return current_tweak(figure, bone).item;
}

static bool check_limit(const luc_joint_limit *limit, luc_error *err)
{
    const luc_fixed half = LUC_FIXED(180);
    const luc_fixed least = limit->kind == LUC_JOINT_HINGE ? limit->low_degrees : 0;
    if (limit->kind != LUC_JOINT_HINGE && limit->kind != LUC_JOINT_CONE)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no kind of joint %d",
                             (int)limit->kind);
    if (limit->kind == LUC_JOINT_HINGE && is_zero(limit->axis))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a hinge needs an axis, such as (1, 0, 0)");
    return (least >= -half && least <= limit->high_degrees && limit->high_degrees <= half) ||
           luc_error_set(err, LUC_ERR_ARGUMENT,
                         "a joint cannot go from %g to %g degrees: they must be in rising order, "
                         "and within 180 of 0",
                         (double)least / LUC_FIXED_ONE,
                         (double)limit->high_degrees / LUC_FIXED_ONE);
}

bool luc_figure_limit_joint(luc_figure *figure, int32_t bone, const luc_joint_limit *limit,
                            luc_error *err)
{
    if (!luc_model_check_bone(figure->model, bone, err))
        return false;
    luc_tweak tweak = current_tweak(figure, bone);
    tweak.limit = (luc_joint_limit){.kind = LUC_JOINT_FREE};
    if (limit && limit->kind != LUC_JOINT_FREE) {
        if (!check_limit(limit, err))
            return luc_error_prefix(err, "cannot limit '%s'", figure->model->bones[bone].name);
        tweak.limit = *limit;
    }
    return put_tweak(figure, &tweak, err);
}
