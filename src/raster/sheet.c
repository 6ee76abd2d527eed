/* Sheets in memory, and cutting one from a grid. */
#include "raster/sheet.h"

#include <inttypes.h>
#include <string.h>

#include "base/format.h"
#include "raster/sprite.h"

#define DEFAULT_DURATION_MS 100

luc_sheet *luc_sheet_begin(luc_context *ctx, int32_t frame_count, const luc_sheet_desc *desc,
                           luc_error *err)
{
    if (desc->duration_ms < 0 || desc->duration_ms > LUC_SHEET_MAX_DURATION_MS) {
        luc_error_set(err, LUC_ERR_ARGUMENT,
                      "a frame cannot last %" PRId32 " ms: the range is 1 to %d", desc->duration_ms,
                      LUC_SHEET_MAX_DURATION_MS);
        return NULL;
    }
    luc_sheet *sheet = luc_alloc_zeroed(ctx, 1, sizeof *sheet, err);
    if (!sheet)
        return NULL;
    sheet->ctx = ctx;
    sheet->frames = luc_alloc_zeroed(ctx, (size_t)frame_count, sizeof *sheet->frames, err);
    if (!sheet->frames) {
        luc_free(ctx, sheet);
        return NULL;
    }
    return sheet;
}

luc_sprite_desc luc_sheet_sprite_desc(const luc_sheet_desc *desc)
{
    return (luc_sprite_desc){
        .origin = desc->origin,
        .key = desc->key,
        .alpha_cut = desc->alpha_cut,
        .dither = desc->dither,
    };
}

void luc_sheet_adopt(luc_sheet *sheet, luc_sprite *sprite, int32_t duration_ms)
{
    luc_sheet_slot *frame = &sheet->frames[sheet->frame_count];
    frame->sprite = sprite;
    frame->start_ms = sheet->frame_count ? frame[-1].end_ms : 0;
    frame->end_ms = frame->start_ms + (duration_ms ? duration_ms : DEFAULT_DURATION_MS);
    sheet->radius = luc_max(sheet->radius, luc_sprite_radius(frame->sprite));
    sheet->frame_count++;
}

bool luc_sheet_append(luc_sheet *sheet, const luc_artwork *image,
                      const luc_sprite_desc *sprite_desc, int32_t duration_ms, luc_error *err)
{
    luc_sprite *sprite = luc_sprite_cut(sheet->ctx, image, sprite_desc, err);
    if (sprite)
        luc_sheet_adopt(sheet, sprite, duration_ms);
    return sprite != NULL;
}

/* The cells along one side of an image. */
typedef struct grid_axis {
    int32_t cell, count;
    int64_t step;
} grid_axis;

/* What is left past the last whole cell is ignored. */
static grid_axis divide_side(int32_t side, int32_t cell, const luc_sheet_desc *desc)
{
    if (desc->margin < 0 || desc->spacing < 0)
        return (grid_axis){0};
    const int64_t length = cell ? cell : (int64_t)side - 2 * (int64_t)desc->margin;
    const int64_t spare = (int64_t)side - desc->margin - length;
    if (length < 1 || spare < 0)
        return (grid_axis){0};
    const int64_t step = length + desc->spacing;
    return (grid_axis){(int32_t)length, (int32_t)(spare / step + 1), step};
}

static bool check_cell_count(int64_t count, const luc_artwork *image, const luc_sheet_desc *desc,
                             luc_error *err)
{
    if (count == 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "no cell of %" PRId32 "x%" PRId32 ", with margin %" PRId32
                             " and spacing %" PRId32 ", fits in the picture of %" PRId32
                             "x%" PRId32,
                             desc->cell.width, desc->cell.height, desc->margin, desc->spacing,
                             image->width, image->height);
    if (count > LUC_SHEET_MAX_FRAMES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the grid has %lld cells, over the limit of %d",
                             (long long)count, LUC_SHEET_MAX_FRAMES);
    return true;
}

luc_sheet *luc_sheet_cut(luc_context *ctx, const luc_artwork *image, const luc_sheet_desc *desc,
                         luc_error *err)
{
    const grid_axis across = divide_side(image->width, desc->cell.width, desc);
    const grid_axis down = divide_side(image->height, desc->cell.height, desc);
    const int64_t count = (int64_t)across.count * down.count;
    if (!check_cell_count(count, image, desc, err))
        return NULL;

    luc_sheet *sheet = luc_sheet_begin(ctx, (int32_t)count, desc, err);
    luc_sprite_desc cell = luc_sheet_sprite_desc(desc);
    for (int32_t index = 0; sheet && index < count; index++) {
        cell.area = (luc_rect){(int32_t)(desc->margin + index % across.count * across.step),
                               (int32_t)(desc->margin + index / across.count * down.step),
                               across.cell, down.cell};
        if (!luc_sheet_append(sheet, image, &cell, desc->duration_ms, err)) {
            luc_sheet_destroy(sheet);
            return NULL;
        }
    }
    return sheet;
}

luc_sheet *luc_sheet_create(luc_context *ctx, const luc_image *image, const luc_sheet_desc *desc,
                            luc_error *err)
{
    static const luc_sheet_desc defaults = {0};
    if (!image) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot make a sheet without an image");
        return NULL;
    }
    const luc_artwork artwork = luc_artwork_of_image(image);
    return luc_sheet_cut(ctx, &artwork, desc ? desc : &defaults, err);
}

void luc_sheet_destroy(luc_sheet *sheet)
{
    if (!sheet)
        return;
    for (int32_t index = 0; index < sheet->frame_count; index++)
        luc_sprite_destroy(sheet->frames[index].sprite);
    luc_free(sheet->ctx, sheet->frames);
    luc_free(sheet->ctx, sheet->tags);
    luc_free(sheet->ctx, sheet->names);
    luc_free(sheet->ctx, sheet);
}

int32_t luc_sheet_frame_count(const luc_sheet *sheet)
{
    return sheet->frame_count;
}

const luc_sprite *luc_sheet_frame(const luc_sheet *sheet, int32_t frame)
{
    return frame >= 0 && frame < sheet->frame_count ? sheet->frames[frame].sprite : NULL;
}

int32_t luc_sheet_frame_duration_ms(const luc_sheet *sheet, int32_t frame)
{
    if (!luc_sheet_frame(sheet, frame))
        return 0;
    return (int32_t)(sheet->frames[frame].end_ms - sheet->frames[frame].start_ms);
}

int32_t luc_sheet_find_frame(const luc_sheet *sheet, const char *name)
{
    for (int32_t index = 0; index < sheet->frame_count; index++) {
        if (sheet->frames[index].name && strcmp(sheet->frames[index].name, name) == 0)
            return index;
    }
    return -1;
}

int32_t luc_sheet_animation_count(const luc_sheet *sheet)
{
    return sheet->tag_count;
}

const luc_animation *luc_sheet_animation(const luc_sheet *sheet, int32_t index)
{
    return index >= 0 && index < sheet->tag_count ? &sheet->tags[index] : NULL;
}

static void suggest_tags(const luc_sheet *sheet, luc_error *err)
{
    if (sheet->tag_count == 0) {
        luc_error_suggest(err, "it has no tags; in Aseprite, export it with \"Tags\" on");
        return;
    }
    char list[sizeof err->remedy] = "";
    for (int32_t index = 0; index < sheet->tag_count; index++) {
        const size_t used = strlen(list);
        luc_format(list + used, sizeof list - used, "%s%s",
                   index ? ", " : "use one of: ", sheet->tags[index].name);
    }
    luc_error_suggest(err, "%s", list);
}

const luc_animation *luc_sheet_find_animation(const luc_sheet *sheet, const char *name,
                                              luc_error *err)
{
    for (int32_t index = 0; index < sheet->tag_count; index++) {
        if (strcmp(sheet->tags[index].name, name) == 0)
            return &sheet->tags[index];
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "the sheet has no animation named \"%s\"", name);
    suggest_tags(sheet, err);
    return NULL;
}
