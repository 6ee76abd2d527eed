/* Textures in a build that leaves 3D out. */
#include <lucero/triangles.h>

luc_texture *luc_texture_load(luc_context *ctx, const char *path, const luc_texture_desc *desc,
                              luc_error *err)
{
    (void)ctx;
    (void)desc;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: this build has no 3D, and so no textures", path);
    luc_error_suggest(err, "configure it without --disable-3d");
    return NULL;
}

void luc_texture_destroy(luc_texture *texture)
{
    (void)texture;
}
