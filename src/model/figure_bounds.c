/* The room that a figure takes: exactly, from its vertices, and roughly, from its bones. */
#include <string.h>

#include "model/figure.h"

/* As a share of a figure's size, this allows for the rounding of its parts' transforms. */
#define ROUGH_MARGIN (1.0 / 64)

static const luc_box no_box = {{INT32_MAX, INT32_MAX, INT32_MAX},
                               {INT32_MIN, INT32_MIN, INT32_MIN}};

static void widen(luc_box *box, luc_vector point)
{
    box->low = (luc_vector){luc_min(box->low.x, point.x), luc_min(box->low.y, point.y),
                            luc_min(box->low.z, point.z)};
    box->high = (luc_vector){luc_max(box->high.x, point.x), luc_max(box->high.y, point.y),
                             luc_max(box->high.z, point.z)};
}

static void add_part_bounds(luc_box *box, const luc_posed_part *part)
{
    const luc_transform unchanged = luc_transform_combine(NULL, NULL);
    const bool is_in_place = memcmp(&part->transform, &unchanged, sizeof unchanged) == 0;
    for (size_t index = 0; index < part->arrays.vertex_count; index++) {
        const luc_vector position = luc_posed_part_position(part, index);
        widen(box, is_in_place ? position : luc_transform_apply(&part->transform, position));
    }
}

luc_vector luc_posed_part_middle(const luc_posed_part *part)
{
    luc_box box = no_box;
    add_part_bounds(&box, part);
    return (luc_vector){box.low.x / 2 + box.high.x / 2, box.low.y / 2 + box.high.y / 2,
                        box.low.z / 2 + box.high.z / 2};
}

static luc_fixed just_past(luc_fixed value)
{
    return value < INT32_MAX ? value + 1 : value;
}

luc_box luc_figure_bounds(const luc_figure *figure)
{
    luc_pose *pose = figure->pose;
    if (!luc_figure_renews(figure, &pose->bounds_for))
        return pose->bounds;
    luc_box box = no_box;
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++)
        add_part_bounds(&box, &part);
    box.high = (luc_vector){just_past(box.high.x), just_past(box.high.y), just_past(box.high.z)};
    pose->bounds = box.low.x <= box.high.x ? box : (luc_box){.low.x = 0};
    return pose->bounds;
}

static luc_triple unsigned_times(luc_triple a, double factor)
{
    return luc_times((luc_triple){fabs(a.x), fabs(a.y), fabs(a.z)}, factor);
}

static void add_placed_room(luc_extent3 *whole, const luc_extent3 *room, const luc_matrix *place)
{
    if (room->low.x > room->high.x)
        return;
    const luc_triple half = luc_times(luc_subtract(room->high, room->low), 0.5);
    const luc_triple middle = luc_matrix_apply(place, luc_add(room->low, half));
    const luc_triple reach = luc_add(
        luc_add(unsigned_times(place->x_axis, half.x), unsigned_times(place->y_axis, half.y)),
        unsigned_times(place->z_axis, half.z));
    luc_extent3_add(whole, luc_subtract(middle, reach));
    luc_extent3_add(whole, luc_add(middle, reach));
}

/* A skinned vertex lies between the places that its joints would each give it. */
static luc_extent3 measure_room(const luc_figure *figure)
{
    const luc_model *model = figure->model;
    const luc_matrix *bones = luc_figure_posed_bones(figure);
    luc_extent3 room = LUC_NO_POINTS;
    for (int32_t bone = -1; bone < (int32_t)model->bone_count; bone++)
        add_placed_room(&room, &model->rooms[bone + 1], luc_model_matrix(model, bones, bone));
    for (size_t index = 0; index < figure->tweak_count; index++) {
        const luc_tweak *tweak = &figure->tweaks[index];
        if (tweak->item) {
            const luc_matrix holder = luc_figure_holder(figure, tweak);
            add_placed_room(&room, &tweak->item->rest->pose->room, &holder);
        }
    }
    return room;
}

luc_box luc_figure_rough_bounds(const luc_figure *figure)
{
    luc_pose *pose = figure->pose;
    if (luc_figure_renews(figure, &pose->room_for))
        pose->room = measure_room(figure);
    if (pose->room.low.x > pose->room.high.x)
        return (luc_box){.low.x = 0};
    const double spare = luc_extent3_size(&pose->room) * ROUGH_MARGIN + 4.0 / LUC_FIXED_ONE;
    const luc_triple margin = {spare, spare, spare};
    return (luc_box){luc_triple_to_vector(luc_subtract(pose->room.low, margin)),
                     luc_triple_to_vector(luc_add(pose->room.high, margin))};
}
