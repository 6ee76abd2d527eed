#include "formats/gltf/gltf.h"

luc_model *luc_model_load(luc_context *ctx, const char *path, const luc_model_desc *desc,
                          luc_error *err)
{
    luc_gltf *gltf = luc_gltf_load(ctx, path, err);
    if (!gltf)
        return NULL;
    luc_model *model = luc_model_create(ctx, luc_gltf_source(gltf), desc, err);
    luc_gltf_destroy(gltf);
    if (!model)
        luc_error_prefix(err, "%s", path);
    return model;
}
