/* From nodes, in any order, to bones that each come after their parent. */
#include <math.h>
#include <string.h>

#include "formats/gltf/reader.h"

#define MOST_SHEAR 0.01 /* The cosine of the angle between two axes. */

static double dot(const double a[3], const double b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void cross(double product[3], const double a[3], const double b[3])
{
    for (size_t row = 0; row < 3; row++)
        product[row] = a[(row + 1) % 3] * b[(row + 2) % 3] - a[(row + 2) % 3] * b[(row + 1) % 3];
}

/* Returns the length that it had. */
static double normalize(double axis[3])
{
    const double length = sqrt(dot(axis, axis));
    for (size_t row = 0; length > 0 && row < 3; row++)
        axis[row] /= length;
    return length;
}

/* An axis that is scaled to nothing has no direction, so it gets one that suits the others. */
static void replace_lost_axes(double axes[3][3])
{
    for (size_t step = 0; step < 6; step++) {
        double *axis = axes[step % 3];
        const double *next = axes[(step + 1) % 3], *last = axes[(step + 2) % 3];
        if (dot(axis, axis) > 0)
            continue;
        cross(axis, next, last);
        if (normalize(axis) == 0 && dot(next, next) > 0) {
            const bool is_along_x = fabs(next[0]) > 0.5;
            cross(axis, next, (const double[]){!is_along_x, is_along_x, 0});
            normalize(axis);
        }
    }
}

/* Each row of the table is the quaternion times four of one of its parts. The row of the largest
 * part is the most exact. */
static void turn_from_axes(float rotation[4], const double x[3], const double y[3],
                           const double z[3])
{
    const double rows[4][4] = {
        {1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]},
        {x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]},
        {x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]},
        {y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]},
    };
    size_t best = 3;
    for (size_t row = 0; row < 3; row++)
        best = rows[row][row] > rows[best][best] ? row : best;
    for (size_t part = 0; part < 4; part++)
        rotation[part] = (float)(rows[best][part] / (2 * sqrt(rows[best][best])));
}

static void decompose(const luc_gltf_item *node, const float matrix[16], luc_source_bone *bone)
{
    double axes[3][3], normal[3];
    for (size_t column = 0; column < 3; column++) {
        for (size_t row = 0; row < 3; row++)
            axes[column][row] = (double)matrix[4 * column + row];
        bone->scale[column] = (float)normalize(axes[column]);
        bone->position[column] = matrix[12 + column];
    }
    replace_lost_axes(axes);
    cross(normal, axes[1], axes[2]);
    if (dot(normal, axes[0]) < 0) {
        bone->scale[0] = -bone->scale[0];
        for (size_t row = 0; row < 3; row++)
            axes[0][row] = -axes[0][row];
    }
    for (size_t column = 0; column < 3; column++) {
        if (fabs(dot(axes[column], axes[(column + 1) % 3])) > MOST_SHEAR)
            luc_gltf_warn(node, "a matrix's shear is left out; apply the object's transform");
    }
    turn_from_axes(bone->rotation, axes[0], axes[1], axes[2]);
}

static luc_source_bone read_bone(const luc_gltf_item *node, int32_t parent)
{
    luc_source_bone bone = {.name = luc_gltf_text(node, "name", NULL),
                            .parent = parent,
                            .rotation = {0, 0, 0, 1},
                            .scale = {1, 1, 1}};
    float matrix[16];
    if (luc_gltf_numbers(node, "matrix", matrix, 16))
        decompose(node, matrix, &bone);
    luc_gltf_numbers(node, "translation", bone.position, 3);
    luc_gltf_numbers(node, "rotation", bone.rotation, 4);
    luc_gltf_numbers(node, "scale", bone.scale, 3);
    return bone;
}

static bool find_parents(const luc_gltf_item *root, int32_t *parents, size_t count)
{
    memset(parents, -1, count * sizeof *parents);
    for (size_t index = 0; index < count; index++) {
        const luc_gltf_item node = luc_gltf_element(root, "nodes", index);
        const size_t child_count = luc_gltf_count(&node, "children", SIZE_MAX);
        for (size_t place = 0; place < child_count; place++) {
            const luc_gltf_item child = luc_gltf_follow_at(&node, "children", place, "nodes");
            if (!child.json)
                return false;
            if (parents[child.index] >= 0)
                return luc_gltf_fail(&node, LUC_ERR_CORRUPT,
                                     "its child nodes[%d] is already a child of nodes[%d]",
                                     (int)child.index, (int)parents[child.index]);
            parents[child.index] = node.index;
        }
    }
    return !root->gltf->failed;
}

/* Makes bones of a node's ancestors that are not yet bones, from the top down, and then of it. */
static bool add_lineage(const luc_gltf_item *root, const int32_t *parents, int32_t *lineage,
                        luc_source_bone *bones, int32_t last)
{
    enum {
        UNSEEN = -1,
        WAITING = -2
    };
    luc_gltf *gltf = root->gltf;
    size_t depth = 0;
    int32_t above = last;
    for (; above >= 0 && gltf->bone_of_node[above] == UNSEEN; above = parents[above]) {
        gltf->bone_of_node[above] = WAITING;
        lineage[depth++] = above;
    }
    if (above >= 0 && gltf->bone_of_node[above] == WAITING) {
        const luc_gltf_item node = luc_gltf_element(root, "nodes", (size_t)above);
        return luc_gltf_fail(&node, LUC_ERR_CORRUPT,
                             "it is its own ancestor: the nodes form a cycle");
    }
    for (int32_t parent = above < 0 ? -1 : gltf->bone_of_node[above]; depth > 0;) {
        const luc_gltf_item node = luc_gltf_element(root, "nodes", (size_t)lineage[--depth]);
        bones[gltf->source.bone_count] = read_bone(&node, parent);
        parent = gltf->bone_of_node[node.index] = (int32_t)gltf->source.bone_count++;
    }
    return !gltf->failed;
}

void luc_gltf_read_nodes(const luc_gltf_item *root)
{
    luc_gltf *gltf = root->gltf;
    const size_t count = luc_gltf_count(root, "nodes", LUC_GLTF_MOST_ITEMS);
    int32_t *parents = luc_gltf_alloc(root, count, sizeof *parents);
    int32_t *lineage = luc_gltf_alloc(root, count, sizeof *lineage);
    luc_source_bone *bones = luc_gltf_alloc(root, count, sizeof *bones);
    gltf->bone_of_node = luc_gltf_alloc(root, count, sizeof *gltf->bone_of_node);
    if (!parents || !lineage || !bones || !gltf->bone_of_node ||
        !find_parents(root, parents, count))
        return;
    memset(gltf->bone_of_node, -1, count * sizeof *gltf->bone_of_node);
    gltf->source.bones = bones;
    for (size_t index = 0; index < count; index++) {
        if (!add_lineage(root, parents, lineage, bones, (int32_t)index))
            return;
    }
}
