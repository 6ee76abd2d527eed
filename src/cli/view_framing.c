#include "cli/view_framing.h"

#include "model/algebra.h"

enum {
    FIELD_DEGREES = LUC_FIXED(32),
    SAMPLE_MS = 16,
    FEWEST_SAMPLES = 16,
    MOST_SAMPLES = 2048,
    MOST_SAMPLED_POINTS = 1 << 22
};

#define MARGIN 1.08
#define LEAST_RADIUS (1.0 / 256)
#define FURTHEST 16384.0

typedef struct survey {
    luc_extent3 extent;
    luc_triple centre;
    double radius_squared;
    size_t point_count;
} survey;

static void add_point(survey *found, luc_triple point)
{
    const luc_triple offset = luc_subtract(point, found->centre);
    luc_extent3_add(&found->extent, point);
    found->radius_squared = luc_larger(found->radius_squared, luc_dot(offset, offset));
    found->point_count++;
}

/* A file with only a skeleton is framed by its bones. */
static void add_pose(survey *found, const luc_figure *figure)
{
    luc_posed_part part;
    size_t index = 0;
    for (; luc_figure_part(figure, index, &part); index++) {
        const luc_strided positions = part.arrays.positions;
        const size_t stride_bytes =
            positions.stride_bytes ? positions.stride_bytes : sizeof(luc_vector);
        const luc_matrix place = luc_matrix_from_transform(&part.transform);
        for (size_t vertex = 0; vertex < part.arrays.vertex_count; vertex++) {
            const void *position = (const uint8_t *)positions.first + vertex * stride_bytes;
            add_point(found, luc_matrix_apply(
                                 &place, luc_triple_from_vector(*(const luc_vector *)position)));
        }
    }
    const int32_t bone_count = index == 0 ? luc_model_bone_count(luc_figure_model(figure)) : 0;
    for (int32_t bone = 0; bone < bone_count; bone++)
        add_point(found, luc_triple_from_vector(luc_figure_bone(figure, bone).origin));
}

static survey survey_clip(luc_figure *figure, luc_triple centre)
{
    survey found = {.extent = LUC_NO_POINTS, .centre = centre};
    luc_figure_set_time_ms(figure, 0);
    add_pose(&found, figure);
    const int32_t clip = luc_figure_clip(figure);
    if (clip < 0 || found.point_count == 0)
        return found;
    /* At its very end a clip starts again. */
    const int32_t last_ms = luc_model_clip_duration_ms(luc_figure_model(figure), clip) - 1;
    const int32_t affordable = (int32_t)(MOST_SAMPLED_POINTS / found.point_count);
    const int32_t count =
        luc_min(last_ms / SAMPLE_MS + 1, luc_clamp(affordable, FEWEST_SAMPLES, MOST_SAMPLES));
    for (int32_t sample = 1; sample <= count; sample++) {
        luc_figure_set_time_ms(figure, (int32_t)((int64_t)last_ms * sample / count));
        add_pose(&found, figure);
    }
    luc_figure_set_time_ms(figure, 0);
    return found;
}

view_framing view_frame_figure(luc_figure *figure)
{
    const luc_extent3 extent = survey_clip(figure, (luc_triple){0, 0, 0}).extent;
    const luc_triple centre = luc_times(luc_add(extent.low, extent.high), 0.5);
    const double radius = sqrt(survey_clip(figure, centre).radius_squared);
    return (view_framing){luc_triple_to_vector(centre), luc_larger(radius, LEAST_RADIUS)};
}

luc_eye view_framing_eye(const view_framing *framing, luc_size frame, luc_fixed yaw_degrees,
                         luc_fixed pitch_degrees, double zoom)
{
    /* The tangent of half the field, across the frame's shorter side. */
    const double tangent = (double)luc_fixed_sin(FIELD_DEGREES / 2) /
                           luc_fixed_cos(FIELD_DEGREES / 2) * luc_min(frame.width, frame.height) /
                           frame.height / MARGIN;
    const double distance =
        luc_within(framing->radius * sqrt(1 + tangent * tangent) / tangent / zoom, 0, FURTHEST);
    luc_eye eye = luc_eye_orbit(framing->centre, yaw_degrees, pitch_degrees,
                                luc_nearest(distance * LUC_FIXED_ONE));
    eye.field_degrees = FIELD_DEGREES;
    /* The further off the near plane is, the finer are the depths. */
    const double near = luc_larger(distance - 1.5 * framing->radius, distance / 32);
    eye.near_distance = luc_nearest(near * LUC_FIXED_ONE);
    return eye;
}
