#include "model/algebra.h"

/* Shorter than this, what is left of a unit vector is mostly rounding. */
#define NEGLIGIBLE 1e-9

luc_triple luc_unit_or(luc_triple a, double least, luc_triple otherwise)
{
    const double length = luc_length(a);
    return length > least && length <= DBL_MAX ? luc_times(a, 1 / length) : otherwise;
}

luc_triple luc_side_of(luc_triple unit, luc_triple hint)
{
    const luc_triple side = luc_across(luc_unit_or(hint, 0, unit), unit);
    if (luc_length(side) > NEGLIGIBLE)
        return luc_unit_or(side, 0, side);
    const luc_triple any = fabs(unit.z) < 0.9 ? (luc_triple){0, 0, 1} : (luc_triple){0, 1, 0};
    return luc_unit_or(luc_across(any, unit), 0, any);
}

double luc_angle(double sine, double cosine)
{
    const double radius = sqrt(sine * sine + cosine * cosine);
    if (!(radius > 0))
        return 0;
    /* Three halvings bring the angle from the nearer end of the axis to where the series is quick.
     */
    double tangent = sine / (radius + fabs(cosine));
    for (int halving = 0; halving < 2; halving++)
        tangent /= 1 + sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int power = 17; power > 0; power -= 2)
        sum = 1.0 / power - tangent * tangent * sum;
    const double angle = 8 * tangent * sum;
    if (cosine >= 0)
        return angle;
    return (sine < 0 ? -LUC_HALF_TURN : LUC_HALF_TURN) - angle;
}

double luc_angle_about(luc_triple axis, luc_triple from, luc_triple to)
{
    return luc_angle(luc_dot(axis, luc_cross(from, to)), luc_dot(luc_across(from, axis), to));
}

luc_turn luc_turn_normalized(luc_turn turn)
{
    const double square = luc_dot(turn.along, turn.along) + turn.w * turn.w;
    if (!(square > 0))
        return LUC_NO_TURN;
    const double factor = 1 / sqrt(square);
    return (luc_turn){luc_times(turn.along, factor), turn.w * factor};
}

luc_turn luc_turn_from_floats(const float numbers[4])
{
    return luc_turn_normalized((luc_turn){luc_triple_from_floats(numbers), (double)numbers[3]});
}

luc_turn luc_turn_about(luc_triple axis, double radians)
{
    /* The sine of an eighth of the angle, doubled twice. */
    const double small = radians / 8, square = small * small;
    static const double ratios[] = {1.0 / 210, 1.0 / 156, 1.0 / 110, 1.0 / 72,
                                    1.0 / 42,  1.0 / 20,  1.0 / 6};
    double sum = 1;
    for (size_t term = 0; term < LUC_COUNT_OF(ratios); term++)
        sum = 1 - square * ratios[term] * sum;
    double sine = small * sum, cosine = sqrt(1 - sine * sine);
    for (int doubling = 0; doubling < 2; doubling++) {
        const double twice = 2 * sine * cosine;
        cosine = 1 - 2 * sine * sine;
        sine = twice;
    }
    return (luc_turn){luc_times(axis, sine), cosine};
}

luc_turn luc_turn_between(luc_triple from, luc_triple to)
{
    const luc_triple halfway = luc_unit_or(luc_add(from, to), NEGLIGIBLE, (luc_triple){0, 0, 0});
    const luc_triple middle = luc_dot(halfway, halfway) > 0 ? halfway : luc_side_of(from, from);
    return (luc_turn){luc_cross(from, middle), luc_dot(from, middle)};
}

luc_turn luc_turn_slerp(luc_turn from, luc_turn to, double share)
{
    /* sin(share * angle) / sin(angle), as a series in cos(angle) - 1. Each term is under half of
     * the last, and keys that are close together need only three or four. */
    const double cosine = luc_dot(from.along, to.along) + from.w * to.w;
    const double gap = fabs(cosine) - 1, rest = 1 - share;
    double from_term = rest, to_term = share, from_sum = rest, to_sum = share;
    for (int term = 1; fabs(from_term) + fabs(to_term) > 1e-10; term++) {
        const double square = term * term, factor = gap / (2 * square + term);
        from_term *= (rest * rest - square) * factor;
        to_term *= (share * share - square) * factor;
        from_sum += from_term;
        to_sum += to_term;
    }
    if (cosine < 0)
        to_sum = -to_sum;
    return (luc_turn){luc_add_times(luc_times(from.along, from_sum), to.along, to_sum),
                      from.w * from_sum + to.w * to_sum};
}

luc_matrix luc_matrix_scaling(double scale, luc_triple origin)
{
    return (luc_matrix){{scale, 0, 0}, {0, scale, 0}, {0, 0, scale}, origin};
}

luc_matrix luc_matrix_make(luc_triple position, luc_turn turn, luc_triple scale)
{
    const double x = turn.along.x, y = turn.along.y, z = turn.along.z, w = turn.w;
    const luc_triple x_axis = {0.5 - y * y - z * z, x * y + z * w, x * z - y * w};
    const luc_triple y_axis = {x * y - z * w, 0.5 - x * x - z * z, y * z + x * w};
    const luc_triple z_axis = {x * z + y * w, y * z - x * w, 0.5 - x * x - y * y};
    return (luc_matrix){luc_times(x_axis, 2 * scale.x), luc_times(y_axis, 2 * scale.y),
                        luc_times(z_axis, 2 * scale.z), position};
}

luc_matrix luc_matrix_combine(const luc_matrix *outer, const luc_matrix *inner)
{
    return (luc_matrix){
        luc_matrix_direct(outer, inner->x_axis), luc_matrix_direct(outer, inner->y_axis),
        luc_matrix_direct(outer, inner->z_axis), luc_matrix_apply(outer, inner->origin)};
}

luc_matrix luc_matrix_rigid(const luc_matrix *matrix)
{
    /* y is kept, because bones usually lie along it. */
    const luc_triple up =
        luc_unit_or(luc_cross(matrix->z_axis, matrix->x_axis), 0, (luc_triple){0, 1, 0});
    const luc_triple y_axis = luc_unit_or(matrix->y_axis, 0, up);
    const luc_triple front = luc_unit_or(matrix->z_axis, 0, luc_cross(matrix->x_axis, y_axis));
    const luc_triple z_axis = luc_side_of(y_axis, front);
    const luc_triple x_axis =
        luc_times(luc_cross(y_axis, z_axis), luc_matrix_mirrors(matrix) ? -1 : 1);
    return (luc_matrix){x_axis, y_axis, z_axis, matrix->origin};
}

luc_triple luc_axis_outside(const luc_matrix *rigid, luc_triple axis)
{
    return luc_times(luc_matrix_direct(rigid, axis), luc_matrix_mirrors(rigid) ? -1 : 1);
}

luc_triple luc_axis_inside(const luc_matrix *rigid, luc_triple axis)
{
    const luc_triple inside = {luc_dot(rigid->x_axis, axis), luc_dot(rigid->y_axis, axis),
                               luc_dot(rigid->z_axis, axis)};
    return luc_times(inside, luc_matrix_mirrors(rigid) ? -1 : 1);
}

luc_matrix luc_matrix_from_transform(const luc_transform *transform)
{
    return (luc_matrix){
        luc_triple_from_vector(transform->x_axis), luc_triple_from_vector(transform->y_axis),
        luc_triple_from_vector(transform->z_axis), luc_triple_from_vector(transform->origin)};
}

luc_transform luc_matrix_to_transform(const luc_matrix *matrix)
{
    return (luc_transform){
        luc_triple_to_vector(matrix->x_axis), luc_triple_to_vector(matrix->y_axis),
        luc_triple_to_vector(matrix->z_axis), luc_triple_to_vector(matrix->origin)};
}

static void widen(double *low, double *high, double value)
{
    if (value < *low)
        *low = value;
    if (value > *high)
        *high = value;
}

void luc_extent3_add(luc_extent3 *extent, luc_triple point)
{
    widen(&extent->low.x, &extent->high.x, point.x);
    widen(&extent->low.y, &extent->high.y, point.y);
    widen(&extent->low.z, &extent->high.z, point.z);
}

double luc_extent3_size(const luc_extent3 *extent)
{
    if (extent->low.x > extent->high.x)
        return 0;
    const luc_triple sides = luc_subtract(extent->high, extent->low);
    return luc_larger(sides.x, luc_larger(sides.y, sides.z));
}
