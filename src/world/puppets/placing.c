/* Between a puppet's model, the world and the screen. A model's x, y and z are the world's x, its
 * height, and its y; from the side, they are x, upwards, and towards the viewer. */
#include "world/puppets/puppet.h"

#define HALF_TURN (LUC_WHOLE_TURN / 2)
#define FRONT LUC_FIXED(90)
#define BACK LUC_FIXED(270)
#define ROOT_OF_HALF LUC_FIXED(0.70710678)
#define STEEPEST_SINE LUC_FIXED(0.8) /* Past that, nothing would have any height. */
#define SIDE_TURN LUC_FIXED(20)      /* Towards the viewer, so that a face shows. */
#define MOST_SCALE LUC_FIXED(256)

/* The ground is the map's exactly. The camera's pitch is that which gives the cell its shape, and
 * height is foreshortened to match, so that a ball is round. */
static luc_viewpoint isometric_viewpoint(luc_fixed width, luc_fixed height)
{
    const luc_fixed sine = luc_clamp64((int64_t)height * LUC_FIXED_ONE / width, 1, STEEPEST_SINE);
    const luc_fixed cosine =
        (luc_fixed)luc_square_root((UINT64_C(1) << 32) - (uint64_t)sine * (uint64_t)sine);
    const luc_fixed unit = luc_fixed_times(width, ROOT_OF_HALF);
    const luc_fixed nearer = luc_fixed_times(width / 2, cosine), up = luc_fixed_times(unit, cosine);
    return (luc_viewpoint){{.x_axis = {width / 2, -height / 2, nearer},
                            .y_axis = {0, up, luc_fixed_times(unit, sine)},
                            .z_axis = {-width / 2, -height / 2, nearer}},
                           luc_clamp64((int64_t)up * LUC_FIXED_ONE / height, 1, INT32_MAX)};
}

luc_viewpoint luc_viewpoint_of(const luc_world *world)
{
    const luc_fixed width = luc_clamp(world->cell.width, 1, LUC_MAX_SIDE) * LUC_FIXED_ONE;
    const luc_fixed height = luc_clamp(world->cell.height, 1, LUC_MAX_SIDE) * LUC_FIXED_ONE;
    if (world->info.view == LUC_VIEW_ISOMETRIC)
        return isometric_viewpoint(width, height);
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_viewpoint){{{width, 0, 0}, {0, height, 0}, {0, 0, width}}, LUC_FIXED_ONE};
    return (luc_viewpoint){{{width, 0, 0}, {0, height, height}, {0, -height, height}},
                           LUC_FIXED_ONE};
}

static luc_fixed within_turn(luc_fixed degrees)
{
    return (degrees % LUC_WHOLE_TURN + LUC_WHOLE_TURN) % LUC_WHOLE_TURN;
}

static luc_fixed wanted_heading(const luc_world *world, const luc_entity_state *state)
{
    const luc_fixed facing = within_turn(state->facing_degrees);
    if (world->info.view != LUC_VIEW_SIDE)
        return facing;
    if (state->contacts & LUC_CONTACT_LADDER)
        return BACK;
    return facing == 0 ? SIDE_TURN : facing == HALF_TURN ? HALF_TURN - SIDE_TURN : facing;
}

static luc_fixed heading_of(const luc_world *world, const luc_record *record)
{
    return record->puppet->is_new ? wanted_heading(world, &record->state)
                                  : record->puppet->heading_degrees;
}

static luc_fixed yaw_of(const luc_world *world, const luc_record *record)
{
    const luc_fixed grid_turn = world->info.view == LUC_VIEW_ISOMETRIC ? LUC_FIXED(45) : 0;
    return FRONT + grid_turn - heading_of(world, record);
}

static luc_vector scales_of(const luc_style *style)
{
    const luc_fixed across = style->scale_x ? style->scale_x : LUC_FIXED_ONE;
    return luc_vector_clamp(
        (luc_vector){across, style->scale_y ? style->scale_y : LUC_FIXED_ONE, across}, MOST_SCALE);
}

luc_transform luc_puppet_stance(const luc_world *world, const luc_record *record)
{
    const luc_fixed yaw = yaw_of(world, record);
    const luc_vector scales = scales_of(&record->state.style);
    const luc_fixed across = luc_fixed_abs(scales.x);
    const luc_fixed sine = luc_fixed_times(luc_fixed_sin(yaw), across);
    const luc_fixed cosine = luc_fixed_times(luc_fixed_cos(yaw), across);
    return (luc_transform){{cosine, 0, -sine}, {0, luc_fixed_abs(scales.y), 0}, {sine, 0, cosine}};
}

static luc_fixed divided(int64_t dividend, luc_fixed divisor)
{
    return luc_clamp64(dividend * LUC_FIXED_ONE / luc_fixed_abs(divisor), -LUC_FAR, LUC_FAR);
}

static luc_vector to_model(const luc_world *world, const luc_record *record, luc_vector position)
{
    const luc_vector away =
        luc_vector_subtract(luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE),
                            luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE));
    const luc_vector upright =
        world->info.view == LUC_VIEW_SIDE
            ? (luc_vector){away.x, -away.y, away.z}
            : (luc_vector){away.x, divided(away.z, luc_studio_viewpoint(world)->rise), away.y};
    const luc_transform unturn = luc_transform_make(
        (luc_vector){0}, (luc_vector){0, -yaw_of(world, record), 0}, LUC_FIXED_ONE);
    const luc_vector scaled = luc_transform_apply(&unturn, upright);
    const luc_vector scales = scales_of(&record->state.style);
    return (luc_vector){divided(scaled.x, scales.x), divided(scaled.y, scales.y),
                        divided(scaled.z, scales.z)};
}

luc_vector luc_entity_bone_position(const luc_world *world, luc_entity entity, int32_t bone)
{
    const luc_record *record = luc_record_of(world, entity);
    if (!record || !record->puppet)
        return record ? record->state.position : (luc_vector){0};
    const luc_transform stance = luc_puppet_stance(world, record);
    const luc_vector at =
        luc_transform_apply(&stance, luc_figure_bone(record->puppet->figure, bone).origin);
    const luc_fixed up = luc_clamp64(
        (int64_t)at.y * luc_studio_viewpoint(world)->rise / LUC_FIXED_ONE, -LUC_FAR, LUC_FAR);
    const luc_vector away = world->info.view == LUC_VIEW_SIDE ? (luc_vector){at.x, -up, at.z}
                                                              : (luc_vector){at.x, at.z, up};
    return luc_vector_add(luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE),
                          luc_vector_clamp(away, LUC_MAX_WORLD_COORDINATE));
}

void luc_puppet_drop_spent_aims(luc_puppet *puppet)
{
    size_t kept = 0;
    for (size_t index = 0; index < puppet->aim_count; index++) {
        const luc_reach *reach = luc_figure_find_reach(puppet->figure, puppet->aims[index].tip);
        if (reach && reach->to_weight > 0)
            puppet->aims[kept++] = puppet->aims[index];
    }
    puppet->aim_count = kept;
}

bool luc_entity_reach(luc_world *world, luc_entity entity, int32_t tip, const luc_reach_desc *desc,
                      luc_error *err)
{
    const luc_record *record = luc_record_require(world, entity, err);
    if (!record)
        return false;
    luc_puppet *puppet = record->puppet;
    if (!puppet)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the entity has no model to reach with");
    if (!desc)
        return luc_figure_reach(puppet->figure, tip, NULL, err);
    luc_reach_desc within = *desc;
    within.target = to_model(world, record, desc->target);
    within.pole = to_model(world, record, desc->pole);
    if (!luc_figure_reach(puppet->figure, tip, &within, err))
        return false;

    /* Each aim that is left has one of the figure's reaches, so there is room. */
    luc_puppet_drop_spent_aims(puppet);
    size_t index = 0;
    while (index < puppet->aim_count && puppet->aims[index].tip != tip)
        index++;
    puppet->aim_count += index == puppet->aim_count;
    puppet->aims[index] = (luc_aim){tip, luc_vector_clamp(desc->target, LUC_MAX_WORLD_COORDINATE),
                                    luc_vector_clamp(desc->pole, LUC_MAX_WORLD_COORDINATE)};
    return true;
}

static void turn(const luc_world *world, const luc_record *record)
{
    luc_puppet *puppet = record->puppet;
    const luc_fixed from = heading_of(world, record);
    const luc_fixed way =
        within_turn(wanted_heading(world, &record->state) - from + HALF_TURN) - HALF_TURN;
    const int64_t step =
        (int64_t)luc_per_tick(world, puppet->desc.turn_speed) * puppet->desc.pose_ticks;
    const luc_fixed most =
        puppet->desc.turn_speed < 0 ? HALF_TURN : luc_clamp64(step, 0, HALF_TURN);
    puppet->heading_degrees = within_turn(from + luc_clamp(way, -most, most));
}

void luc_puppet_follow(const luc_world *world, const luc_record *record)
{
    luc_puppet *puppet = record->puppet;
    turn(world, record);
    luc_puppet_drop_spent_aims(puppet);
    for (size_t index = 0; index < puppet->aim_count; index++) {
        const luc_aim *aim = &puppet->aims[index];
        luc_reach *reach = luc_figure_find_reach(puppet->figure, aim->tip);
        reach->target = to_model(world, record, aim->target);
        if (reach->has_pole)
            reach->pole = to_model(world, record, aim->pole);
    }
}
