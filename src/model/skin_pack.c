/* From a source's vertices to the runs that skin.c poses. */
#include <stdlib.h>

#include "base/context.h"
#include "model/skin.h"

/* A vertex's joints in rising order, each once. Spare places have zeros. */
typedef struct influences {
    luc_skin_run run;
    uint32_t vertex;
} influences;

/* What is learnt about each of a skin's joints. */
typedef struct joint_use {
    uint64_t weight;
    uint16_t place; /* Among those that are used. */
} joint_use;

void luc_skin_shares(double shares[LUC_INFLUENCES], const luc_source_part *part, size_t vertex)
{
    double sum = 0;
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++) {
        shares[slot] = (double)part->weights[vertex * LUC_INFLUENCES + slot];
        sum += shares[slot];
    }
    if (sum == 0)
        shares[0] = sum = 1;
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++)
        shares[slot] /= sum;
}

luc_extent3 luc_source_part_extent(const luc_source_part *part)
{
    luc_extent3 extent = LUC_NO_POINTS;
    for (size_t vertex = 0; vertex < part->vertex_count; vertex++)
        luc_extent3_add(&extent, luc_triple_from_floats(part->positions + 3 * vertex));
    return extent;
}

static void add_weight(luc_skin_run *run, uint16_t joint, int32_t weight)
{
    for (size_t slot = 0; slot < run->joint_count; slot++) {
        if (run->joints[slot] == joint) {
            run->weights[slot] += weight;
            return;
        }
    }
    size_t slot = run->joint_count++;
    for (; slot > 0 && run->joints[slot - 1] > joint; slot--) {
        run->joints[slot] = run->joints[slot - 1];
        run->weights[slot] = run->weights[slot - 1];
    }
    run->joints[slot] = joint;
    run->weights[slot] = weight;
}

static luc_skin_run run_of(const luc_source_part *part, size_t vertex)
{
    double shares[LUC_INFLUENCES], running = 0;
    luc_skin_shares(shares, part, vertex);
    luc_skin_run run = {0};
    int32_t given = 0;
    /* Rounding the running total makes the weights add up exactly. */
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++) {
        running += shares[slot];
        const int32_t total = luc_nearest(running * (1 << LUC_WEIGHT_BITS));
        if (total > given)
            add_weight(&run, part->joints[vertex * LUC_INFLUENCES + slot], total - given);
        given = total;
    }
    return run;
}

static int compare_runs(const luc_skin_run *a, const luc_skin_run *b)
{
    if (a->joint_count != b->joint_count)
        return a->joint_count < b->joint_count ? -1 : 1;
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++) {
        if (a->joints[slot] != b->joints[slot])
            return a->joints[slot] - b->joints[slot];
        if (a->weights[slot] != b->weights[slot])
            return a->weights[slot] - b->weights[slot];
    }
    return 0;
}

static int compare_influences(const void *one, const void *other)
{
    const influences *a = one, *b = other;
    const int order = compare_runs(&a->run, &b->run);
    return order ? order : (a->vertex > b->vertex) - (a->vertex < b->vertex);
}

static bool starts_run(const influences *sorted, size_t index)
{
    return index == 0 || compare_runs(&sorted[index - 1].run, &sorted[index].run) != 0;
}

static bool list_joints(luc_arena *arena, luc_skin_mesh *mesh, joint_use *uses, size_t count,
                        luc_error *err)
{
    for (size_t joint = 0; joint < count; joint++) {
        if (uses[joint].weight)
            uses[joint].place = (uint16_t)mesh->joint_count++;
    }
    uint16_t *joints = luc_arena_alloc(arena, mesh->joint_count, sizeof *joints, err);
    if (!joints)
        return false;
    uint64_t most = 0;
    for (size_t joint = 0; joint < count; joint++) {
        if (uses[joint].weight)
            joints[uses[joint].place] = (uint16_t)joint;
        if (uses[joint].weight > most) {
            most = uses[joint].weight;
            mesh->main_joint = uses[joint].place;
        }
    }
    mesh->joints = joints;
    return true;
}

static bool list_runs(luc_arena *arena, luc_skin_mesh *mesh, const influences *sorted,
                      const joint_use *uses, luc_error *err)
{
    for (size_t index = 0; index < mesh->vertex_count; index++)
        mesh->run_count += starts_run(sorted, index);
    luc_skin_run *runs = luc_arena_alloc(arena, mesh->run_count, sizeof *runs, err);
    if (!runs)
        return false;
    for (size_t index = 0, count = 0; index < mesh->vertex_count; index++) {
        if (starts_run(sorted, index)) {
            luc_skin_run *run = &runs[count++];
            *run = sorted[index].run;
            for (size_t slot = 0; slot < run->joint_count; slot++)
                run->joints[slot] = uses[run->joints[slot]].place;
        }
        runs[count - 1].vertex_count++;
    }
    mesh->runs = runs;
    return true;
}

static bool list_vertices(luc_arena *arena, luc_skin_mesh *mesh, const influences *sorted,
                          const luc_source_part *part, luc_error *err)
{
    luc_skin_vertex *vertices = luc_arena_alloc(arena, mesh->vertex_count, sizeof *vertices, err);
    if (!vertices)
        return false;
    const luc_extent3 extent = luc_source_part_extent(part);
    const luc_triple middle = luc_times(luc_add(extent.low, extent.high), 0.5);
    const double size = luc_extent3_size(&extent), radius = size > 0 ? size / 2 : 1;
    mesh->unpack = luc_matrix_scaling(radius, middle);
    for (size_t index = 0; index < mesh->vertex_count; index++) {
        const size_t first = (size_t)sorted[index].vertex * 3;
        const luc_triple offset =
            luc_subtract(luc_triple_from_floats(part->positions + first), middle);
        const luc_triple position = luc_times(offset, 0x1p31 / radius);
        luc_triple normal = {0, 0, 0};
        if (part->normals)
            normal = luc_unit_or(luc_triple_from_floats(part->normals + first), 0, normal);
        normal = luc_times(normal, 1 << LUC_NORMAL_BITS);
        vertices[index] = (luc_skin_vertex){
            {luc_nearest(position.x), luc_nearest(position.y), luc_nearest(position.z)},
            sorted[index].vertex,
            {(int16_t)luc_nearest(normal.x), (int16_t)luc_nearest(normal.y),
             (int16_t)luc_nearest(normal.z)}};
    }
    mesh->vertices = vertices;
    return true;
}

static void sort_influences(influences *sorted, joint_use *uses, const luc_source_part *part)
{
    for (size_t vertex = 0; vertex < part->vertex_count; vertex++) {
        const luc_skin_run run = run_of(part, vertex);
        for (size_t slot = 0; slot < run.joint_count; slot++)
            uses[run.joints[slot]].weight += (uint64_t)run.weights[slot];
        sorted[vertex] = (influences){run, (uint32_t)vertex};
    }
    qsort(sorted, part->vertex_count, sizeof *sorted, compare_influences);
}

bool luc_skin_mesh_pack(luc_arena *arena, luc_skin_mesh *mesh, const luc_source_part *part,
                        luc_error *err)
{
    *mesh =
        (luc_skin_mesh){.vertex_count = part->vertex_count, .has_normals = part->normals != NULL};
    const size_t joint_count = part->skin->joint_count;
    influences *sorted = luc_alloc(arena->ctx, part->vertex_count, sizeof *sorted, err);
    joint_use *uses = sorted ? luc_alloc_zeroed(arena->ctx, joint_count, sizeof *uses, err) : NULL;
    if (uses)
        sort_influences(sorted, uses, part);
    const bool is_packed = uses && list_joints(arena, mesh, uses, joint_count, err) &&
                           list_runs(arena, mesh, sorted, uses, err) &&
                           list_vertices(arena, mesh, sorted, part, err);
    luc_free(arena->ctx, uses);
    luc_free(arena->ctx, sorted);
    return is_packed;
}
