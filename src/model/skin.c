#include "model/skin.h"

enum {
    NORMAL_ONE = 1 << LUC_NORMAL_BITS,
    MOST_EXTRA_BITS = 24
};

/* Neither what a row adds to a vertex nor its origin passes this, so their sum fits in 32 bits. */
#define ROW_LIMIT (0x1p30 - 0x1p24)

static void rows_of(double rows[3][4], const luc_matrix *matrix)
{
    const luc_triple columns[4] = {matrix->x_axis, matrix->y_axis, matrix->z_axis, matrix->origin};
    for (size_t column = 0; column < 4; column++) {
        rows[0][column] = columns[column].x;
        rows[1][column] = columns[column].y;
        rows[2][column] = columns[column].z;
    }
}

static double span_of(const double row[4])
{
    return fabs(row[0]) + fabs(row[1]) + fabs(row[2]);
}

/* How many more bits of fraction than luc_fixed's there is room for. */
static int count_extra_bits(const luc_skin_joint *joints, size_t count)
{
    double largest = 0;
    for (size_t joint = 0; joint < count; joint++) {
        double rows[3][4];
        rows_of(rows, &joints[joint].exact);
        for (size_t row = 0; row < 3; row++)
            largest = luc_larger(luc_larger(span_of(rows[row]), fabs(rows[row][3])), largest);
    }
    int bits = MOST_EXTRA_BITS;
    while (bits > 0 && largest * LUC_FIXED_ONE * (1 << bits) > ROW_LIMIT)
        bits--;
    return bits;
}

static void round_position_matrix(int32_t whole[3][4], const luc_matrix *matrix, int extra_bits)
{
    const double unit = (double)LUC_FIXED_ONE * (1 << extra_bits);
    double rows[3][4];
    rows_of(rows, matrix);
    for (size_t row = 0; row < 3; row++) {
        /* A pose that luc_fixed cannot hold is squeezed. Doubling makes up for positions that have
         * 31 bits, of whose products the top 32 are taken. */
        const double span = span_of(rows[row]);
        const double factor = 2 * (span * unit > ROW_LIMIT ? ROW_LIMIT / span : unit);
        for (size_t column = 0; column < 3; column++)
            whole[row][column] = span <= DBL_MAX ? luc_nearest(rows[row][column] * factor) : 0;
        const double origin = luc_within(rows[row][3] * unit, -ROW_LIMIT, ROW_LIMIT);
        whole[row][3] = luc_nearest(origin) + (1 << extra_bits >> 1);
    }
}

/* The inverse's transpose, scaled so that it lengthens nothing. */
static void round_normal_matrix(int32_t whole[3][3], const luc_matrix *matrix)
{
    const luc_matrix normal = {luc_cross(matrix->y_axis, matrix->z_axis),
                               luc_cross(matrix->z_axis, matrix->x_axis),
                               luc_cross(matrix->x_axis, matrix->y_axis),
                               {0, 0, 0}};
    const luc_triple x = normal.x_axis, y = normal.y_axis, z = normal.z_axis;
    const double xy = fabs(luc_dot(x, y)), yz = fabs(luc_dot(y, z)), zx = fabs(luc_dot(z, x));
    const double bound = luc_larger(luc_dot(x, x) + xy + zx,
                                    luc_larger(luc_dot(y, y) + xy + yz, luc_dot(z, z) + yz + zx));
    const bool is_usable = bound > 0 && bound + xy + yz + zx <= DBL_MAX;
    const double factor =
        (luc_matrix_mirrors(matrix) ? -NORMAL_ONE : NORMAL_ONE) / sqrt(is_usable ? bound : 1);
    double rows[3][4];
    rows_of(rows, &normal);
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++)
            whole[row][column] = is_usable ? luc_nearest(rows[row][column] * factor) : 0;
    }
}

/* `count` is a constant, so that the loops unroll. */
LUC_INLINE void blend_joints(luc_skin_matrices *restrict blend, const luc_skin_run *run,
                             const luc_skin_joint *joints, size_t count)
{
    const luc_skin_matrices *from[LUC_INFLUENCES];
    int32_t weights[LUC_INFLUENCES], coarse[LUC_INFLUENCES];
#pragma GCC unroll 4
    for (size_t joint = 0; joint < count; joint++) {
        from[joint] = &joints[run->joints[joint]].whole;
        weights[joint] = run->weights[joint];
        coarse[joint] = weights[joint] >> (LUC_WEIGHT_BITS - LUC_NORMAL_BITS);
    }
    for (size_t row = 0; row < 3; row++) {
#pragma GCC unroll 4
        for (size_t column = 0; column < 4; column++) {
            int64_t sum = 0;
#pragma GCC unroll 4
            for (size_t joint = 0; joint < count; joint++)
                sum += (int64_t)from[joint]->position[row][column] * weights[joint];
            blend->position[row][column] = (int32_t)(sum >> LUC_WEIGHT_BITS);
        }
#pragma GCC unroll 3
        for (size_t column = 0; column < 3; column++) {
            int32_t sum = 0;
#pragma GCC unroll 4
            for (size_t joint = 0; joint < count; joint++)
                sum += from[joint]->normal[row][column] * coarse[joint];
            blend->normal[row][column] = sum >> LUC_NORMAL_BITS;
        }
    }
}

static const luc_skin_matrices *matrices_for(luc_skin_matrices *blend, const luc_skin_run *run,
                                             const luc_skin_joint *joints)
{
    if (run->joint_count == 1)
        return &joints[run->joints[0]].whole;
    if (run->joint_count == 2)
        blend_joints(blend, run, joints, 2);
    else if (run->joint_count == 3)
        blend_joints(blend, run, joints, 3);
    else
        blend_joints(blend, run, joints, 4);
    return blend;
}

LUC_INLINE int32_t place(const int32_t row[4], const int32_t position[3])
{
    const int64_t sum = (int64_t)row[0] * position[0] + (int64_t)row[1] * position[1] +
                        (int64_t)row[2] * position[2];
    return (int32_t)(sum >> 32) + row[3];
}

LUC_INLINE int32_t direct(const int32_t row[3], const int16_t normal[3])
{
    return (row[0] * normal[0] + row[1] * normal[1] + row[2] * normal[2]) >> LUC_NORMAL_BITS;
}

LUC_INLINE luc_vector shifted(luc_vector a, int bits)
{
    return (luc_vector){a.x >> bits, a.y >> bits, a.z >> bits};
}

/* Blending shortens a normal. Newton's method for 1 / sqrt brings it to within 1% of one long,
 * mostly in no step or one. One that has all but vanished is left. */
LUC_INLINE luc_vector lengthen(luc_vector a)
{
    for (;;) {
        const int32_t square = (a.x * a.x + a.y * a.y + a.z * a.z) >> LUC_NORMAL_BITS;
        if (square >= NORMAL_ONE - NORMAL_ONE / 64 || square == 0)
            break;
        const int32_t factor = (3 * NORMAL_ONE - square) >> 1;
        a = shifted((luc_vector){a.x * factor, a.y * factor, a.z * factor}, LUC_NORMAL_BITS);
    }
    const int32_t widening = LUC_FIXED_ONE / NORMAL_ONE;
    return (luc_vector){a.x * widening, a.y * widening, a.z * widening};
}

LUC_INLINE luc_vector place_by(const luc_skin_matrices *by, const luc_skin_vertex *vertex)
{
    return (luc_vector){place(by->position[0], vertex->position),
                        place(by->position[1], vertex->position),
                        place(by->position[2], vertex->position)};
}

LUC_INLINE luc_vector direct_by(const luc_skin_matrices *by, const luc_skin_vertex *vertex)
{
    return (luc_vector){direct(by->normal[0], vertex->normal),
                        direct(by->normal[1], vertex->normal),
                        direct(by->normal[2], vertex->normal)};
}

/* A quarter of a weight's share, which is the top half of one product. */
LUC_INLINE int32_t quarter_share(int32_t value, int32_t weight)
{
    return (int32_t)((int64_t)value * weight >> (LUC_WEIGHT_BITS + 2));
}

/* For a vertex that has a run to itself, blending the results is less work than the matrices. */
LUC_INLINE luc_vector blend_places(const luc_skin_run *run, const luc_skin_vertex *vertex,
                                   const luc_skin_joint *joints)
{
    luc_vector sum = {0, 0, 0};
    for (size_t slot = 0; slot < run->joint_count; slot++) {
        const luc_vector one = place_by(&joints[run->joints[slot]].whole, vertex);
        sum.x += quarter_share(one.x, run->weights[slot]);
        sum.y += quarter_share(one.y, run->weights[slot]);
        sum.z += quarter_share(one.z, run->weights[slot]);
    }
    return (luc_vector){4 * sum.x, 4 * sum.y, 4 * sum.z};
}

LUC_INLINE luc_vector blend_normals(const luc_skin_run *run, const luc_skin_vertex *vertex,
                                    const luc_skin_joint *joints)
{
    luc_vector sum = {0, 0, 0};
    for (size_t slot = 0; slot < run->joint_count; slot++) {
        const luc_vector one = direct_by(&joints[run->joints[slot]].whole, vertex);
        const int32_t weight = run->weights[slot] >> (LUC_WEIGHT_BITS - LUC_NORMAL_BITS);
        sum = (luc_vector){sum.x + one.x * weight, sum.y + one.y * weight, sum.z + one.z * weight};
    }
    return shifted(sum, LUC_NORMAL_BITS);
}

LUC_INLINE void pose_vertices(const luc_skin_mesh *mesh, luc_posed_vertex *posed,
                              const luc_skin_joint *joints, int extra_bits, bool has_normals)
{
    const luc_skin_vertex *vertex = mesh->vertices;
    const luc_skin_run *last = mesh->runs + mesh->run_count - 1;
    for (const luc_skin_run *run = mesh->runs; run <= last; run++) {
        if (run->vertex_count == 1) {
            posed[vertex->index].position = shifted(blend_places(run, vertex, joints), extra_bits);
            if (has_normals)
                posed[vertex->index].normal = lengthen(blend_normals(run, vertex, joints));
            vertex++;
            continue;
        }
        luc_skin_matrices blend;
        const luc_skin_matrices *by = matrices_for(&blend, run, joints);
        for (const luc_skin_vertex *end = vertex + run->vertex_count; vertex < end; vertex++) {
            luc_posed_vertex *result = &posed[vertex->index];
            result->position = shifted(place_by(by, vertex), extra_bits);
            if (has_normals)
                result->normal = lengthen(direct_by(by, vertex));
        }
    }
}

bool luc_skin_pose(const luc_skin *skin, luc_posed_vertex *posed, const luc_matrix *bones,
                   luc_skin_joint *joints)
{
    static const luc_matrix mirror = {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    const luc_skin_mesh *mesh = skin->mesh;
    for (size_t joint = 0; joint < mesh->joint_count; joint++)
        joints[joint].exact = luc_matrix_combine(&bones[skin->bones[joint]], &skin->binds[joint]);
    const bool is_mirrored = luc_matrix_mirrors(&joints[mesh->main_joint].exact);
    const int extra_bits = count_extra_bits(joints, mesh->joint_count);
    for (luc_skin_joint *joint = joints; joint < joints + mesh->joint_count; joint++) {
        if (is_mirrored)
            joint->exact = luc_matrix_combine(&mirror, &joint->exact);
        round_position_matrix(joint->whole.position, &joint->exact, extra_bits);
        if (mesh->has_normals)
            round_normal_matrix(joint->whole.normal, &joint->exact);
    }
    if (mesh->has_normals)
        pose_vertices(mesh, posed, joints, extra_bits, true);
    else
        pose_vertices(mesh, posed, joints, extra_bits, false);
    return is_mirrored;
}
