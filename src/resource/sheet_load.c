/* From a sheet's files to its sprites. */
#include "resource/sheet_load.h"

#include <inttypes.h>
#include <string.h>

#include "base/context.h"
#include "base/path.h"
#include "base/rect.h"
#include "formats/image.h"
#include "formats/json_recognize.h"
#include "vfs/file.h"
#include "vfs/name.h"

static const char *last_part(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

static luc_artwork *load_beside(luc_context *ctx, const char *sheet_path, const char *name,
                                luc_error *err)
{
    char *path = luc_path_beside(ctx, sheet_path, name, err);
    luc_artwork *image = path ? luc_artwork_load(ctx, path, err) : NULL;
    luc_free(ctx, path);
    return image;
}

/* Loads hero.png for hero.json. */
static luc_artwork *load_namesake(luc_context *ctx, const char *sheet_path, luc_error *err)
{
    static const char extension[] = ".png";
    const char *dot = strrchr(last_part(sheet_path), '.');
    const size_t stem_bytes = dot ? (size_t)(dot - sheet_path) : strlen(sheet_path);
    char *path = luc_alloc(ctx, stem_bytes + sizeof extension, 1, err);
    if (!path)
        return NULL;
    memcpy(path, sheet_path, stem_bytes);
    memcpy(path + stem_bytes, extension, sizeof extension);
    luc_artwork *image = luc_artwork_load(ctx, path, err);
    luc_free(ctx, path);
    return image;
}

/* Exporters name the image as seen from the folder that they ran in, if they name it at all. */
static luc_artwork *find_image(luc_context *ctx, const char *sheet_path, const char *name,
                               luc_error *err)
{
    luc_error first = {.code = LUC_ERR_NOT_FOUND};
    luc_error last = first;
    luc_artwork *image = NULL;
    const bool is_named = name && *last_part(name);
    if (is_named) {
        image = load_beside(ctx, sheet_path, name, &first);
        last = first;
    }
    if (!image && last.code == LUC_ERR_NOT_FOUND && is_named && last_part(name) != name)
        image = load_beside(ctx, sheet_path, last_part(name), &last);
    if (!image && last.code == LUC_ERR_NOT_FOUND)
        image = load_namesake(ctx, sheet_path, &last);
    if (image || !err)
        return image;

    *err = is_named && last.code == LUC_ERR_NOT_FOUND ? first : last;
    if (err->code == LUC_ERR_NOT_FOUND)
        luc_error_suggest(err,
                          "put the sheet's image beside it, and name it in \"meta\": \"image\"");
    return NULL;
}

/* Copies out an area that was stored a quarter turn clockwise. The caller frees what it returns. */
static uint8_t *turn_upright(luc_context *ctx, luc_artwork *upright, const luc_artwork *image,
                             luc_rect area, luc_error *err)
{
    const size_t pixel_bytes = image->palette ? 1 : LUC_RGBA_BYTES;
    uint8_t *pixels = luc_alloc(ctx, (size_t)area.width * (size_t)area.height, pixel_bytes, err);
    if (!pixels)
        return NULL;
    *upright = (luc_artwork){pixels, area.height, area.width, (size_t)area.height * pixel_bytes,
                             image->palette};
    uint8_t *next = pixels;
    for (int32_t x = area.x + area.width - 1; x >= area.x; x--) {
        for (int32_t y = area.y; y < area.y + area.height; y++, next += pixel_bytes)
            memcpy(next, luc_artwork_at(image, x, y), pixel_bytes);
    }
    return pixels;
}

/* `area` is the frame's place in `image`, where it is upright. */
static bool append_upright(luc_sheet *sheet, const luc_artwork *image, luc_rect area,
                           const luc_aseprite_frame *frame, const luc_sheet_desc *desc,
                           luc_error *err)
{
    static const uint8_t clear_pixel[LUC_RGBA_BYTES] = {0};
    static const luc_artwork blank = {.pixels = clear_pixel, .width = 1, .height = 1};
    const int32_t duration_ms = frame->duration_ms ? frame->duration_ms : desc->duration_ms;
    luc_sprite_desc sprite = luc_sheet_sprite_desc(desc);
    sprite.box = frame->box;
    if (desc->uses_pivots && frame->has_pivot)
        sprite.origin = frame->pivot;
    if (luc_rect_is_empty(area))
        return luc_sheet_append(sheet, &blank, &sprite, duration_ms, err);

    /* Trimming by a grid can leave an area that hangs over the edge of the box. */
    const luc_rect placed = {frame->area_in_box.x, frame->area_in_box.y, area.width, area.height};
    const luc_rect kept =
        luc_rect_intersect(placed, (luc_rect){0, 0, frame->box.width, frame->box.height});
    if (luc_rect_is_empty(kept))
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "\"spriteSourceSize\" lies outside \"sourceSize\"");
    sprite.area =
        (luc_rect){area.x + kept.x - placed.x, area.y + kept.y - placed.y, kept.width, kept.height};
    sprite.area_in_box = (luc_point){kept.x, kept.y};
    return luc_sheet_append(sheet, image, &sprite, duration_ms, err);
}

static bool append_frame(luc_sheet *sheet, const luc_artwork *image,
                         const luc_aseprite_frame *frame, const luc_sheet_desc *desc,
                         luc_error *err)
{
    const luc_rect area = frame->area;
    if (!luc_rect_contains((luc_rect){0, 0, image->width, image->height}, area)) {
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "its area of %" PRId32 "x%" PRId32 " at %" PRId32 ",%" PRId32
                      " is not inside the image of %" PRId32 "x%" PRId32,
                      area.width, area.height, area.x, area.y, image->width, image->height);
        return luc_error_suggest(err, "export the sheet and its image again, together");
    }
    if (!frame->rotated)
        return append_upright(sheet, image, area, frame, desc, err);

    luc_artwork upright;
    uint8_t *pixels = turn_upright(sheet->ctx, &upright, image, area, err);
    const luc_rect whole = {0, 0, area.height, area.width};
    const bool done = pixels && append_upright(sheet, &upright, whole, frame, desc, err);
    luc_free(sheet->ctx, pixels);
    return done;
}

static const char *keep_name(char **store, const char *name)
{
    const char *kept = *store;
    *store = stpcpy(*store, name) + 1;
    return kept;
}

static bool copy_names_and_tags(luc_sheet *sheet, const luc_aseprite *source, luc_error *err)
{
    size_t size_bytes = 0;
    for (int32_t index = 0; index < source->frame_count; index++)
        size_bytes += strlen(source->frames[index].name) + 1;
    for (int32_t index = 0; index < source->tag_count; index++)
        size_bytes += strlen(source->tags[index].name) + 1;
    sheet->names = luc_alloc(sheet->ctx, size_bytes, 1, err);
    sheet->tags = luc_alloc(sheet->ctx, (size_t)source->tag_count, sizeof *sheet->tags, err);
    if (!sheet->names || !sheet->tags)
        return false;

    char *store = sheet->names;
    for (int32_t index = 0; index < source->frame_count; index++)
        sheet->frames[index].name = keep_name(&store, source->frames[index].name);
    for (int32_t index = 0; index < source->tag_count; index++) {
        sheet->tags[index] = source->tags[index];
        sheet->tags[index].name = keep_name(&store, source->tags[index].name);
    }
    sheet->tag_count = source->tag_count;
    return true;
}

static bool fill_sheet(luc_sheet *sheet, const luc_artwork *image, const luc_aseprite *source,
                       const luc_sheet_desc *desc, luc_error *err)
{
    for (int32_t index = 0; index < source->frame_count; index++) {
        const luc_aseprite_frame *frame = &source->frames[index];
        if (!append_frame(sheet, image, frame, desc, err))
            return luc_error_prefix(err, "frame %" PRId32 " \"%s\"", index, frame->name);
    }
    return copy_names_and_tags(sheet, source, err);
}

luc_sheet *luc_sheet_from_aseprite(luc_context *ctx, const luc_artwork *image,
                                   const luc_aseprite *source, const luc_sheet_desc *desc,
                                   luc_error *err)
{
    luc_sheet *sheet = luc_sheet_begin(ctx, source->frame_count, desc, err);
    if (sheet && fill_sheet(sheet, image, source, desc, err))
        return sheet;
    luc_sheet_destroy(sheet);
    return NULL;
}

static void warn_if_resized(const luc_context *ctx, const char *path, luc_size expected,
                            const luc_artwork *image)
{
    if (expected.width && (expected.width != image->width || expected.height != image->height))
        luc_log(ctx, LUC_LOG_WARNING,
                "%s: the sheet was made for an image of %" PRId32 "x%" PRId32 ", not %" PRId32
                "x%" PRId32 "; export both again",
                path, expected.width, expected.height, image->width, image->height);
}

static luc_sheet *build_from_aseprite(luc_context *ctx, const char *path,
                                      const luc_aseprite *source, const luc_sheet_desc *desc,
                                      luc_error *err)
{
    luc_artwork *image = find_image(ctx, path, source->image_name, err);
    luc_sheet *sheet = image ? luc_sheet_from_aseprite(ctx, image, source, desc, err) : NULL;
    if (sheet)
        warn_if_resized(ctx, path, source->image_size, image);
    else
        luc_error_prefix(err, "%s", path);
    luc_artwork_destroy(image);
    return sheet;
}

static luc_sheet *load_aseprite(luc_context *ctx, const luc_file *file, const char *path,
                                const luc_sheet_desc *desc, luc_error *err)
{
    luc_aseprite source;
    luc_sheet *sheet = NULL;
    if (luc_aseprite_parse(ctx, &source, file, path, err))
        sheet = build_from_aseprite(ctx, path, &source, desc, err);
    luc_aseprite_release(ctx, &source);
    return sheet;
}

static luc_sheet *load_grid(luc_context *ctx, const luc_file *file, const char *path,
                            const luc_sheet_desc *desc, luc_error *err)
{
    luc_artwork *image = luc_artwork_decode(ctx, file, path, err);
    if (!image)
        return NULL;
    luc_sheet *sheet = luc_sheet_cut(ctx, image, desc, err);
    luc_artwork_destroy(image);
    if (!sheet)
        luc_error_prefix(err, "%s", path);
    return sheet;
}

static bool is_json(const luc_file *file, const char *path)
{
    const char *extension = strrchr(path, '.');
    return luc_json_recognize(file) ||
           (!luc_image_recognize(file) && extension && luc_name_is(extension, ".json"));
}

luc_sheet *luc_sheet_load(luc_context *ctx, const char *path, const luc_sheet_desc *desc,
                          luc_error *err)
{
    static const luc_sheet_desc defaults = {0};
    if (!desc)
        desc = &defaults;

    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;
    luc_sheet *sheet = is_json(&file, path) ? load_aseprite(ctx, &file, path, desc, err)
                                            : load_grid(ctx, &file, path, desc, err);
    luc_file_close(ctx, &file);
    return sheet;
}
