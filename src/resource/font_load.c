#include <lucero/font.h>

#include "formats/font_file.h"
#include "formats/image.h"
#include "formats/placeholder.h"
#include "vfs/file.h"

static luc_font *decode_other(luc_context *ctx, const luc_file *file, const char *path,
                              const luc_font_desc *desc, luc_error *err)
{
    if (luc_font_file_recognize(file))
        return luc_font_file_decode(ctx, file, path, desc, err);
    if (luc_check_not_placeholder(file, err)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "byte 0: this is not the start of a font");
        luc_error_suggest(err, "a font is a TrueType, OpenType, BDF or PCF file, not compressed as "
                               ".gz or .woff2 are, or a PNG or BMP image of glyphs in a grid");
    }
    return NULL;
}

luc_font *luc_font_load(luc_context *ctx, const char *path, const luc_font_desc *desc,
                        luc_error *err)
{
    const luc_font_desc full = desc ? *desc : (luc_font_desc){NULL};
    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;

    luc_font *font = NULL;
    bool error_has_path = false;
    if (luc_image_recognize(&file)) {
        luc_image *image = luc_image_decode(ctx, &file, path, err);
        font = image ? luc_font_create(ctx, image, &full, err) : NULL;
        error_has_path = !image;
        luc_image_destroy(image);
    } else {
        font = decode_other(ctx, &file, path, &full, err);
    }
    luc_file_close(ctx, &file);
    if (!font && !error_has_path)
        luc_error_prefix(err, "%s", path);
    return font;
}
