#include "raster/placement.h"

enum {
    MAX_SIDE = 32768,
    MAX_OFFSET = 1 << 30
};

static bool is_side(int32_t length)
{
    return length >= 1 && length <= MAX_SIDE;
}

bool luc_placement_is_usable(const luc_placement *placement, luc_size frame)
{
    const luc_rect area = placement->area;
    return is_side(frame.width) && is_side(frame.height) && is_side(area.width) &&
           is_side(area.height) && area.x > -MAX_OFFSET && area.x < MAX_OFFSET &&
           area.y > -MAX_OFFSET && area.y < MAX_OFFSET;
}

luc_rect luc_rect_turn(luc_rect part, luc_size picture, int32_t quarter_turns)
{
    const int32_t from_right = picture.width - part.x - part.width;
    const int32_t from_bottom = picture.height - part.y - part.height;
    switch (quarter_turns & 3) {
    case 1:
        return (luc_rect){from_bottom, part.x, part.height, part.width};
    case 2:
        return (luc_rect){from_right, from_bottom, part.width, part.height};
    case 3:
        return (luc_rect){part.y, from_right, part.height, part.width};
    default:
        return part;
    }
}

static int32_t share_at(int64_t pitch, int32_t index)
{
    return (int32_t)(luc_pitch_edge(pitch, index) >> LUC_PITCH_BITS);
}

luc_rect luc_rect_scale(luc_rect part, luc_size frame, luc_size scaled)
{
    const int64_t across = luc_pitch(frame.width, scaled.width);
    const int64_t down = luc_pitch(frame.height, scaled.height);
    const int32_t left = share_at(across, part.x) / LUC_WHOLE_SHARE;
    const int32_t top = share_at(down, part.y) / LUC_WHOLE_SHARE;
    const int32_t right = share_at(across, part.x + part.width) + LUC_WHOLE_SHARE - 1;
    const int32_t bottom = share_at(down, part.y + part.height) + LUC_WHOLE_SHARE - 1;
    return (luc_rect){left, top, right / LUC_WHOLE_SHARE - left, bottom / LUC_WHOLE_SHARE - top};
}

/* `length` times a ratio, to the nearest pixel from 1 to `limit`. */
static int32_t in_proportion(int32_t length, int32_t numerator, int32_t denominator, int32_t limit)
{
    return luc_clamp64(((int64_t)length * numerator + denominator / 2) / denominator, 1, limit);
}

luc_placement luc_placement_fit(luc_size display, luc_size frame, int32_t rotation_degrees)
{
    const int32_t quarter_turns = luc_quarter_turns(rotation_degrees);
    luc_placement placement = {.rotation_degrees = quarter_turns * 90};
    if (display.width < 1 || display.height < 1 || frame.width < 1 || frame.height < 1)
        return placement;

    const luc_size turned = luc_size_turn(frame, quarter_turns);
    const int32_t scale = luc_min(display.width / turned.width, display.height / turned.height);
    luc_size size = {turned.width * scale, turned.height * scale};
    if (scale == 0)
        size =
            (luc_size){in_proportion(turned.width, display.height, turned.height, display.width),
                       in_proportion(turned.height, display.width, turned.width, display.height)};
    placement.area = (luc_rect){(display.width - size.width) / 2,
                                (display.height - size.height) / 2, size.width, size.height};
    return placement;
}

luc_point luc_placement_locate(const luc_placement *placement, luc_size frame, luc_point point)
{
    if (!luc_placement_is_usable(placement, frame))
        return (luc_point){0, 0};

    const luc_rect area = placement->area;
    const luc_size turned = {area.width, area.height};
    const int32_t quarter_turns = luc_quarter_turns(placement->rotation_degrees);
    const luc_rect inside = {luc_clamp64((int64_t)point.x - area.x, 0, area.width - 1),
                             luc_clamp64((int64_t)point.y - area.y, 0, area.height - 1), 1, 1};
    const luc_rect pixel = luc_rect_turn(inside, turned, -quarter_turns);
    const luc_size upright = luc_size_turn(turned, quarter_turns);
    return (luc_point){pixel.x * frame.width / upright.width,
                       pixel.y * frame.height / upright.height};
}

luc_rect luc_placement_cover(const luc_placement *placement, luc_size frame, luc_rect part)
{
    if (!luc_placement_is_usable(placement, frame))
        return (luc_rect){0};
    part = luc_rect_clip((luc_rect){0, 0, frame.width, frame.height}, part);
    if (luc_rect_is_empty(part))
        return (luc_rect){0};

    const luc_rect area = placement->area;
    const int32_t quarter_turns = luc_quarter_turns(placement->rotation_degrees);
    const luc_size upright = luc_size_turn((luc_size){area.width, area.height}, quarter_turns);
    const luc_rect turned =
        luc_rect_turn(luc_rect_scale(part, frame, upright), upright, quarter_turns);
    return (luc_rect){area.x + turned.x, area.y + turned.y, turned.width, turned.height};
}
