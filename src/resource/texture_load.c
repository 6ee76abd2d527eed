#include <lucero/triangles.h>

luc_texture *luc_texture_load(luc_context *ctx, const char *path, const luc_texture_desc *desc,
                              luc_error *err)
{
    luc_image *image = luc_image_load(ctx, path, err);
    if (!image)
        return NULL;
    luc_texture *texture = luc_texture_create(ctx, image, desc, err);
    luc_image_destroy(image);
    if (!texture)
        luc_error_prefix(err, "%s", path);
    return texture;
}
