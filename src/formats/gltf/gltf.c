#include "formats/gltf/reader.h"
#include "vfs/file.h"

luc_gltf *luc_gltf_load(luc_context *ctx, const char *path, luc_error *err)
{
    luc_gltf *gltf = luc_alloc_zeroed(ctx, 1, sizeof *gltf, err);
    if (!gltf) {
        luc_error_prefix(err, "%s", path);
        return NULL;
    }
    *gltf = (luc_gltf){.ctx = ctx, .path = path, .err = err, .arena.ctx = ctx};
    luc_gltf_item root = {.gltf = gltf};
    if (luc_gltf_open(&root)) {
        luc_gltf_read_nodes(&root);
        luc_gltf_read_skins(&root);
        luc_gltf_read_scene(&root);
        luc_gltf_read_animations(&root);
    }
    if (!gltf->failed)
        return gltf;
    luc_gltf_destroy(gltf);
    return NULL;
}

void luc_gltf_destroy(luc_gltf *gltf)
{
    if (!gltf)
        return;
    luc_gltf_release_holdings(gltf);
    json_decref(gltf->json);
    luc_file_close(gltf->ctx, &gltf->file);
    luc_table_free(gltf->ctx, &gltf->made);
    luc_arena_free(&gltf->arena);
    luc_free(gltf->ctx, gltf);
}

const luc_model_source *luc_gltf_source(const luc_gltf *gltf)
{
    return &gltf->source;
}
