#include <lucero/sprite.h>

#include "formats/image.h"

luc_sprite *luc_sprite_load(luc_context *ctx, const char *path, const luc_sprite_desc *desc,
                            luc_error *err)
{
    luc_artwork *image = luc_artwork_load(ctx, path, err);
    if (!image)
        return NULL;
    luc_sprite *sprite = luc_sprite_cut(ctx, image, desc, err);
    luc_artwork_destroy(image);
    if (!sprite)
        luc_error_prefix(err, "%s", path);
    return sprite;
}
