/* Which frame an animation shows when. It is a function of time alone, so it has no state. */
#include "raster/sheet.h"

#include "base/numbers.h"

/* An animation, brought inside its sheet. A pass goes once from one end to the other. */
typedef struct timeline {
    const luc_sheet_slot *first, *last;
    bool starts_backward, bounces;
    int32_t repeat;
    int64_t pass_ms;
    /* A bounce does not show the frame where it turns again, so later passes are shorter. */
    int64_t return_pass_ms, onward_pass_ms;
} timeline;

static int64_t duration_of(const luc_sheet_slot *frame)
{
    return frame->end_ms - frame->start_ms;
}

static timeline make_timeline(const luc_sheet *sheet, const luc_animation *animation)
{
    static const luc_animation all_frames = {0};
    if (!animation)
        animation = &all_frames;

    const int32_t first = luc_clamp(animation->first_frame, 0, sheet->frame_count - 1);
    const int32_t available = sheet->frame_count - first;
    const int32_t count =
        animation->frame_count > 0 ? luc_min(animation->frame_count, available) : available;
    const luc_animation_direction direction = animation->direction;

    timeline line = {
        .first = &sheet->frames[first],
        .last = &sheet->frames[first + count - 1],
        .starts_backward =
            direction == LUC_ANIMATION_REVERSE || direction == LUC_ANIMATION_PING_PONG_REVERSE,
        .bounces = count > 1 && (direction == LUC_ANIMATION_PING_PONG ||
                                 direction == LUC_ANIMATION_PING_PONG_REVERSE),
        .repeat = luc_clamp(animation->repeat, 0, LUC_SHEET_MAX_REPEAT),
    };
    line.pass_ms = line.last->end_ms - line.first->start_ms;
    line.return_pass_ms = line.pass_ms - duration_of(line.starts_backward ? line.first : line.last);
    line.onward_pass_ms = line.pass_ms - duration_of(line.starts_backward ? line.last : line.first);
    return line;
}

static int64_t cycle_ms(const timeline *line)
{
    return line->bounces ? line->return_pass_ms + line->onward_pass_ms : line->pass_ms;
}

static int64_t length_ms(const timeline *line)
{
    if (line->repeat == 0)
        return cycle_ms(line);
    if (!line->bounces)
        return line->pass_ms * line->repeat;
    return line->pass_ms + line->return_pass_ms * (line->repeat / 2) +
           line->onward_pass_ms * ((line->repeat - 1) / 2);
}

static const luc_sheet_slot *frame_in_pass(const timeline *line, bool backward, int64_t time_ms)
{
    const int64_t moment_ms =
        backward ? line->last->end_ms - 1 - time_ms : line->first->start_ms + time_ms;
    const luc_sheet_slot *low = line->first;
    for (const luc_sheet_slot *high = line->last; low < high;) {
        const luc_sheet_slot *middle = low + (high - low) / 2;
        if (moment_ms < middle->end_ms)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static const luc_sheet_slot *frame_at(const timeline *line, int64_t time_ms)
{
    if (line->repeat > 0)
        time_ms = luc_min64(time_ms, length_ms(line) - 1);
    time_ms = luc_max64(time_ms, 0) % cycle_ms(line);
    if (time_ms < line->pass_ms)
        return frame_in_pass(line, line->starts_backward, time_ms);
    return frame_in_pass(line, !line->starts_backward, time_ms - line->return_pass_ms);
}

int32_t luc_sheet_frame_at(const luc_sheet *sheet, const luc_animation *animation, int64_t time_ms)
{
    const timeline line = make_timeline(sheet, animation);
    return (int32_t)(frame_at(&line, time_ms) - sheet->frames);
}

const luc_sprite *luc_sheet_sprite_at(const luc_sheet *sheet, const luc_animation *animation,
                                      int64_t time_ms)
{
    return sheet->frames[luc_sheet_frame_at(sheet, animation, time_ms)].sprite;
}

int64_t luc_sheet_duration_ms(const luc_sheet *sheet, const luc_animation *animation)
{
    const timeline line = make_timeline(sheet, animation);
    return length_ms(&line);
}
