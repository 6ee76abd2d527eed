/* Which meshes are shown, and on which bones. */
#include "formats/gltf/reader.h"

/* For each bone, whether it is in the default scene, or else the first. With none, all are. */
static const bool *find_shown(const luc_gltf_item *root)
{
    const luc_gltf *gltf = root->gltf;
    const luc_model_source *source = &gltf->source;
    const bool has_scenes = luc_gltf_count(root, "scenes", SIZE_MAX) > 0;
    luc_gltf_item scene = {.gltf = root->gltf};
    if (has_scenes)
        scene = luc_gltf_has(root, "scene") ? luc_gltf_follow(root, "scene", "scenes")
                                            : luc_gltf_element(root, "scenes", 0);
    bool *shown = luc_gltf_alloc(root, source->bone_count, sizeof *shown);
    const size_t count = luc_gltf_count(&scene, "nodes", SIZE_MAX);
    for (size_t index = 0; shown && index < count; index++) {
        const luc_gltf_item node = luc_gltf_follow_at(&scene, "nodes", index, "nodes");
        if (node.json)
            shown[gltf->bone_of_node[node.index]] = true;
    }
    for (size_t bone = 0; shown && bone < source->bone_count; bone++) {
        const int32_t parent = source->bones[bone].parent;
        shown[bone] = shown[bone] || (parent < 0 ? !has_scenes : shown[parent]);
    }
    return shown;
}

/* A part for each primitive; one with nothing to draw has no vertices. */
static luc_source_part *read_mesh(const luc_gltf_item *mesh, const luc_gltf_item *weights,
                                  size_t count)
{
    luc_source_part *parts = luc_gltf_alloc(mesh, count, sizeof *parts);
    for (size_t index = 0; parts && index < count; index++) {
        const luc_gltf_item primitive = luc_gltf_element(mesh, "primitives", index);
        if (!luc_gltf_read_primitive(&primitive, weights, &parts[index]))
            parts[index].vertex_count = 0;
    }
    return mesh->gltf->failed ? NULL : parts;
}

/* Nodes share a mesh's arrays, unless they morph it in a way of their own. */
static const luc_source_part *parts_of(const luc_gltf_item *mesh, const luc_gltf_item *node,
                                       size_t count)
{
    if (luc_gltf_has(node, "weights"))
        return read_mesh(mesh, node, count);
    luc_source_part **shared = luc_gltf_memo(mesh, "mesh", sizeof(luc_source_part *));
    if (shared && !*shared)
        *shared = read_mesh(mesh, mesh, count);
    return shared ? *shared : NULL;
}

/* A mesh where it is shown. `node` may be absent. */
typedef struct showing {
    luc_gltf_item node, mesh;
    size_t part_count;
} showing;

/* A file with no nodes is a library of meshes, which are all shown. */
static bool find_showing(const luc_gltf_item *root, const bool *shown, size_t index, showing *found)
{
    const luc_gltf *gltf = root->gltf;
    if (gltf->source.bone_count == 0) {
        found->node = (luc_gltf_item){.gltf = root->gltf, .index = -1};
        found->mesh = luc_gltf_element(root, "meshes", index);
    } else {
        found->node = luc_gltf_element(root, "nodes", index);
        if (!shown[gltf->bone_of_node[index]])
            return false;
        found->mesh = luc_gltf_follow(&found->node, "mesh", "meshes");
        found->mesh.parent = root; /* What is wrong with a mesh is no fault of its node's. */
    }
    found->part_count = luc_gltf_count(&found->mesh, "primitives", LUC_GLTF_MOST_ITEMS);
    return found->mesh.json != NULL;
}

static void add_parts(const showing *shown, luc_source_part *parts)
{
    luc_gltf *gltf = shown->mesh.gltf;
    const luc_gltf_item *node = &shown->node;
    const luc_gltf_item skin = luc_gltf_follow(node, "skin", "skins");
    if (luc_gltf_extension(node, "EXT_mesh_gpu_instancing").json)
        luc_gltf_warn(node, "GPU instances are shown only once; export without them");
    const luc_source_part *from = parts_of(&shown->mesh, node, shown->part_count);
    for (size_t index = 0; from && index < shown->part_count; index++) {
        if (from[index].vertex_count == 0)
            continue;
        luc_source_part *part = &parts[gltf->source.part_count++];
        *part = from[index];
        part->bone = node->json ? gltf->bone_of_node[node->index] : -1;
        if (skin.json && part->joints) {
            const luc_gltf_item primitive = luc_gltf_element(&shown->mesh, "primitives", index);
            part->skin = &gltf->source.skins[skin.index];
            luc_gltf_check_joints(&primitive, part);
        }
    }
}

void luc_gltf_read_scene(const luc_gltf_item *root)
{
    luc_gltf *gltf = root->gltf;
    const size_t material_count = luc_gltf_count(root, "materials", LUC_GLTF_MOST_ITEMS);
    gltf->source.textures = gltf->textures =
        luc_gltf_alloc(root, material_count, sizeof *gltf->textures);
    const bool *shown = find_shown(root);
    const size_t count =
        luc_gltf_count(root, gltf->source.bone_count ? "nodes" : "meshes", LUC_GLTF_MOST_ITEMS);
    showing found;
    size_t part_count = 0;
    for (size_t index = 0; shown && index < count; index++) {
        if (find_showing(root, shown, index, &found) &&
            (part_count += found.part_count) > LUC_GLTF_MOST_ITEMS)
            luc_gltf_fail(&found.mesh, LUC_ERR_LIMIT,
                          "with it the scene is over the limit of %d primitives",
                          LUC_GLTF_MOST_ITEMS);
    }
    luc_source_part *parts = luc_gltf_alloc(root, part_count, sizeof *parts);
    gltf->source.parts = parts;
    for (size_t index = 0; shown && parts && index < count; index++) {
        if (find_showing(root, shown, index, &found))
            add_parts(&found, parts);
    }
}
