#include "model/clip.h"

/* A position, a scale or a quaternion. */
typedef luc_turn key_value;

static size_t numbers_in_value(const luc_source_track *track)
{
    return track->target == LUC_TRACK_ROTATION ? 4 : 3;
}

size_t luc_track_number_count(const luc_source_track *track)
{
    const size_t values_in_key = track->interpolation == LUC_INTERPOLATE_CUBIC ? 3 : 1;
    return track->key_count * values_in_key * numbers_in_value(track);
}

static key_value value_at(const luc_source_track *track, size_t index)
{
    const float *numbers = track->values + index * numbers_in_value(track);
    const double w = track->target == LUC_TRACK_ROTATION ? (double)numbers[3] : 0;
    return (key_value){luc_triple_from_floats(numbers), w};
}

static key_value add_times(key_value a, key_value b, double factor)
{
    return (key_value){luc_add_times(a.along, b.along, factor), a.w + b.w * factor};
}

static key_value finished(const luc_source_track *track, key_value value)
{
    return track->target == LUC_TRACK_ROTATION ? luc_turn_normalized(value) : value;
}

/* The last key that is not after a time, or the first. The time is rounded as the keys' were, so
 * that a step at 0.1 s has been taken at 100 ms. */
static size_t key_before(const luc_source_track *track, float time_s)
{
    size_t low = 0, high = track->key_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (track->times_s[middle] <= time_s)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static key_value on_spline(const luc_source_track *track, size_t key, double share, double span_s)
{
    const double rest = 1 - share, arrived = share * share * (3 - 2 * share);
    key_value sum = add_times((key_value){{0, 0, 0}, 0}, value_at(track, 3 * key + 1), 1 - arrived);
    sum = add_times(sum, value_at(track, 3 * key + 2), span_s * share * rest * rest);
    sum = add_times(sum, value_at(track, 3 * key + 3), -span_s * share * share * rest);
    return finished(track, add_times(sum, value_at(track, 3 * key + 4), arrived));
}

static key_value sample(const luc_source_track *track, double time_s)
{
    const size_t key = key_before(track, (float)time_s);
    const bool is_cubic = track->interpolation == LUC_INTERPOLATE_CUBIC;
    const double start_s = (double)track->times_s[key];
    if (key + 1 == track->key_count || time_s <= start_s ||
        track->interpolation == LUC_INTERPOLATE_STEP)
        return finished(track, value_at(track, is_cubic ? 3 * key + 1 : key));

    const double span_s = (double)track->times_s[key + 1] - start_s;
    const double share = (time_s - start_s) / span_s;
    if (is_cubic)
        return on_spline(track, key, share, span_s);
    const key_value from = value_at(track, key), to = value_at(track, key + 1);
    if (track->target == LUC_TRACK_ROTATION)
        return luc_turn_slerp(luc_turn_normalized(from), luc_turn_normalized(to), share);
    return add_times(from, add_times(to, from, -1), share);
}

void luc_clip_sample(const luc_clip *clip, luc_stance *stances, double time_us)
{
    /* The duration is rounded, and could stop short of the last key. */
    const double time_s =
        time_us < (double)clip->duration_us ? time_us / 1e6 : (double)clip->last_key_s;
    for (size_t index = 0; index < clip->track_count; index++) {
        const luc_source_track *track = &clip->tracks[index];
        const key_value value = sample(track, time_s);
        luc_stance *stance = &stances[track->bone];
        if (track->target == LUC_TRACK_ROTATION)
            stance->turn = value;
        else if (track->target == LUC_TRACK_POSITION)
            stance->position = value.along;
        else
            stance->scale = value.along;
    }
}

void luc_stance_blend(luc_stance *stance, const luc_stance *to, double share)
{
    stance->position =
        luc_add_times(stance->position, luc_subtract(to->position, stance->position), share);
    stance->scale = luc_add_times(stance->scale, luc_subtract(to->scale, stance->scale), share);
    stance->turn = luc_turn_slerp(stance->turn, to->turn, share);
}
