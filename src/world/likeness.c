/* An entity's picture: its model, its sprite, its sheet's frame or its tile, and where that stands.
 */
#include "world/map/map.h"
#include "world/puppets/puppets.h"
#include "world/world.h"

static luc_fixed or_one(luc_fixed scale)
{
    return scale ? scale : LUC_FIXED_ONE;
}

/* Moves a figure so that a point of its sprite's box, and not the origin, is where it stands. */
static void stand_on(luc_likeness *figure, luc_point feet)
{
    const luc_size size = luc_sprite_size(figure->sprite);
    const luc_point origin = luc_sprite_origin(figure->sprite);
    const luc_style *style = &figure->style;
    luc_tiled_point shift = {
        (int64_t)((style->flip_x ? size.width - feet.x : feet.x) - origin.x) *
            or_one(style->scale_x),
        (int64_t)(feet.y - origin.y) * or_one(style->scale_y),
    };
    if (style->angle_degrees)
        shift = luc_tiled_turn(shift, style->angle_degrees);
    figure->at.x -= luc_tiled_round(shift.x);
    figure->at.y -= luc_tiled_round(shift.y);
}

static void show_tile(const luc_world *world, const luc_record *record, luc_likeness *figure)
{
    const luc_stamp *stamp = record->item->stamp;
    const luc_look *look =
        stamp->frame_count ? luc_stamp_look_at(stamp, luc_world_time_ms(world)) : stamp->look;
    const luc_point shift = {look->offset.x + record->item_offset.x,
                             look->offset.y + record->item_offset.y};
    figure->sprite = look->sprite;
    figure->style.flip_x ^= luc_object_is_mirrored(&record->item->object->info);
    if (look->sprite && !look->scale_x) {
        const luc_point origin = luc_sprite_origin(look->sprite);
        stand_on(figure, (luc_point){origin.x - shift.x, origin.y - shift.y});
        return;
    }
    figure->at = (luc_point){figure->at.x + shift.x, figure->at.y + shift.y};
    figure->style.scale_x = look->scale_x;
    figure->style.scale_y = look->scale_y;
    figure->style.angle_degrees = look->angle_degrees;
}

luc_point luc_record_picture_pixel(const luc_world *world, const luc_record *record)
{
    const luc_point feet = luc_record_pixel(world, record), offset = record->state.offset;
    return (luc_point){feet.x + luc_clamp(offset.x, -LUC_MAX_SIDE, LUC_MAX_SIDE),
                       feet.y + luc_clamp(offset.y, -LUC_MAX_SIDE, LUC_MAX_SIDE)};
}

luc_likeness luc_record_likeness(const luc_world *world, const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    luc_likeness figure = {state->sprite, luc_record_picture_pixel(world, record), state->style};
    if (luc_record_shows_puppet(record)) {
        luc_puppet_portray(world, record, &figure);
        if (figure.sprite)
            stand_on(&figure, luc_sprite_origin(figure.sprite));
        return figure;
    }
    bool is_mirrored;
    if (state->sheet && !state->sprite)
        figure.sprite = luc_record_frame(world, record, &is_mirrored);
    else
        is_mirrored = luc_record_faces_left(record);
    figure.style.flip_x ^= is_mirrored;

    if (figure.sprite) {
        const luc_point origin = luc_sprite_origin(figure.sprite);
        const luc_size size = luc_sprite_size(figure.sprite);
        stand_on(&figure, origin.x || origin.y ? origin : (luc_point){size.width / 2, size.height});
    } else if (record->item) {
        show_tile(world, record, &figure);
    }
    return figure;
}
