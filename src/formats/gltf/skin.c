/* Skins, and the joints that each vertex follows. */
#include <stdio.h>

#include "formats/gltf/reader.h"

enum {
    SLOTS = 4 /* In each set of a file's, and in what a part keeps. */
};

typedef struct influences {
    uint16_t *joints;
    float *weights;
    int32_t weights_accessor; /* Of the first set. */
} influences;

static void read_skin(const luc_gltf_item *item, luc_source_skin *skin)
{
    luc_gltf_require(item, "joints");
    skin->joint_count = luc_gltf_count(item, "joints", LUC_GLTF_MOST_ITEMS);
    int32_t *bones = luc_gltf_alloc(item, skin->joint_count, sizeof *bones);
    for (size_t joint = 0; bones && joint < skin->joint_count; joint++) {
        const luc_gltf_item node = luc_gltf_follow_at(item, "joints", joint, "nodes");
        bones[joint] = node.json ? item->gltf->bone_of_node[node.index] : -1;
    }
    skin->bones = bones;

    const luc_gltf_array binds = luc_gltf_floats(item, "inverseBindMatrices", "MAT4");
    skin->inverse_binds = binds.floats;
    if (binds.floats && binds.count < skin->joint_count)
        luc_gltf_fail(item, LUC_ERR_CORRUPT, "it has %zu joints, but %zu inverse bind matrices",
                      skin->joint_count, binds.count);
}

void luc_gltf_read_skins(const luc_gltf_item *root)
{
    luc_model_source *source = &root->gltf->source;
    source->skin_count = luc_gltf_count(root, "skins", LUC_GLTF_MOST_ITEMS);
    luc_source_skin *skins = luc_gltf_alloc(root, source->skin_count, sizeof *skins);
    for (size_t index = 0; skins && index < source->skin_count; index++) {
        const luc_gltf_item item = luc_gltf_element(root, "skins", index);
        read_skin(&item, &skins[index]);
    }
    source->skins = skins;
}

/* Puts an influence in the place of a vertex's weakest, if it is stronger. */
static void offer(uint16_t joints[SLOTS], float weights[SLOTS], uint16_t joint, float weight)
{
    size_t weakest = 0;
    for (size_t slot = 1; slot < SLOTS; slot++)
        weakest = weights[slot] < weights[weakest] ? slot : weakest;
    if (weight > weights[weakest]) {
        joints[weakest] = joint;
        weights[weakest] = weight;
    }
}

static bool add_set(const luc_gltf_item *attributes, unsigned set, const luc_source_part *part,
                    influences *kept)
{
    char joints_key[24], weights_key[24];
    snprintf(joints_key, sizeof joints_key, "JOINTS_%u", set);
    snprintf(weights_key, sizeof weights_key, "WEIGHTS_%u", set);
    if (!luc_gltf_has(attributes, joints_key) || !luc_gltf_require(attributes, weights_key))
        return false;
    /* As floats, because some exporters write them so. */
    const luc_gltf_array joints = luc_gltf_floats(attributes, joints_key, "VEC4");
    const luc_gltf_array weights = luc_gltf_floats(attributes, weights_key, "VEC4");
    if (!luc_gltf_check_vertices(attributes, joints_key, joints, part) ||
        !luc_gltf_check_vertices(attributes, weights_key, weights, part))
        return false;
    for (size_t slot = 0; slot < SLOTS * part->vertex_count; slot++) {
        const size_t first = slot - slot % SLOTS;
        const float joint = joints.floats[slot];
        if (weights.floats[slot] <= 0)
            continue;
        if (joint < 0 || joint > UINT16_MAX)
            return luc_gltf_fail(attributes, LUC_ERR_CORRUPT, "%s gives vertex %zu joint %g",
                                 joints_key, slot / SLOTS, (double)joint);
        offer(kept->joints + first, kept->weights + first, (uint16_t)joint, weights.floats[slot]);
    }
    return true;
}

void luc_gltf_read_influences(const luc_gltf_item *attributes, luc_source_part *part)
{
    const luc_gltf_item joints = luc_gltf_follow(attributes, "JOINTS_0", "accessors");
    const luc_gltf_item weights = luc_gltf_follow(attributes, "WEIGHTS_0", "accessors");
    influences *shared = joints.json ? luc_gltf_memo(&joints, "influences", sizeof *shared) : NULL;
    if (!shared)
        return;
    /* Primitives that share their vertices are then skinned together. */
    const bool can_share = !luc_gltf_has(attributes, "JOINTS_1") &&
                           luc_gltf_whole(&joints, "count", 0) == part->vertex_count;
    influences kept = *shared;
    if (!can_share || !kept.joints || kept.weights_accessor != weights.index) {
        kept.joints = luc_gltf_alloc(attributes, part->vertex_count, SLOTS * sizeof *kept.joints);
        kept.weights = luc_gltf_alloc(attributes, part->vertex_count, SLOTS * sizeof *kept.weights);
        kept.weights_accessor = weights.index;
        for (unsigned set = 0;
             kept.joints && kept.weights && add_set(attributes, set, part, &kept);)
            set++;
    }
    if (can_share)
        *shared = kept;
    part->joints = kept.joints;
    part->weights = kept.weights;
}

bool luc_gltf_check_joints(const luc_gltf_item *primitive, const luc_source_part *part)
{
    if (!luc_gltf_spend(primitive, SLOTS * (uint64_t)part->vertex_count))
        return false;
    for (size_t slot = 0; slot < SLOTS * part->vertex_count; slot++) {
        if (part->joints[slot] >= part->skin->joint_count)
            return luc_gltf_fail(
                primitive, LUC_ERR_CORRUPT, "vertex %zu follows joint %u, but skins[%td] has %zu",
                slot / SLOTS, (unsigned)part->joints[slot],
                part->skin - primitive->gltf->source.skins, part->skin->joint_count);
    }
    return true;
}
