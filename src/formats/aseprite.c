#include "formats/aseprite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/json.h"
#include "vfs/name.h"

enum {
    /* Any number of frames may show the same part of the image, and each becomes a sprite. */
    MOST_PIXELS = 1 << 27,
    MOST_TAGS = 65536
};

bool luc_aseprite_recognize(const luc_file *file)
{
    /* The search spares most maps from being parsed twice. */
    static const char key[] = "\"frames\"";
    if (!luc_json_recognize(file) || !memmem(file->bytes, file->size_bytes, key, strlen(key)))
        return false;
    json_t *tree = luc_json_parse(file, "", NULL);
    const bool has_frames = json_object_get(tree, "frames") != NULL;
    json_decref(tree);
    return has_frames;
}

/* Like the getters of json.h, these three leave what the file does not give. */

static bool get_point(const json_t *object, const char *key, luc_point *point, luc_error *err)
{
    json_t *member = NULL;
    if (!luc_json_get_object(object, key, &member, err))
        return false;
    return !member ||
           (luc_json_require(member, "x", err) && luc_json_require(member, "y", err) &&
            luc_json_get_int(member, "x", -LUC_MAX_SIDE, LUC_MAX_SIDE, &point->x, err) &&
            luc_json_get_int(member, "y", -LUC_MAX_SIDE, LUC_MAX_SIDE, &point->y, err)) ||
           luc_error_prefix(err, "in \"%s\"", key);
}

static bool get_size(const json_t *object, const char *key, luc_size *size, luc_error *err)
{
    json_t *member = NULL;
    if (!luc_json_get_object(object, key, &member, err))
        return false;
    return !member ||
           (luc_json_require(member, "w", err) && luc_json_require(member, "h", err) &&
            luc_json_get_int(member, "w", 0, LUC_MAX_SIDE, &size->width, err) &&
            luc_json_get_int(member, "h", 0, LUC_MAX_SIDE, &size->height, err)) ||
           luc_error_prefix(err, "in \"%s\"", key);
}

static bool get_rect(const json_t *object, const char *key, luc_rect *rect, luc_error *err)
{
    luc_point corner = {rect->x, rect->y};
    luc_size size = {rect->width, rect->height};
    if (!get_point(object, key, &corner, err) || !get_size(object, key, &size, err))
        return false;
    *rect = (luc_rect){corner.x, corner.y, size.width, size.height};
    return true;
}

static bool require_object(const json_t *item, luc_error *err)
{
    return json_is_object(item) || luc_error_set(err, LUC_ERR_CORRUPT, "it must be an object");
}

/* TexturePacker gives a pivot as a share of the box's sides. */
static bool read_frame_pivot(luc_aseprite_frame *frame, const json_t *item, luc_error *err)
{
    json_t *pivot = NULL;
    double across = 0;
    double down = 0;
    if (!luc_json_get_object(item, "pivot", &pivot, err) ||
        !luc_json_get_number(pivot, "x", &across, err) ||
        !luc_json_get_number(pivot, "y", &down, err))
        return false;

    const double x = floor(across * frame->box.width + 0.5);
    const double y = floor(down * frame->box.height + 0.5);
    if (fabs(x) > LUC_MAX_SIDE || fabs(y) > LUC_MAX_SIDE)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the pivot is over %d pixels away",
                             LUC_MAX_SIDE);
    frame->has_pivot = pivot != NULL;
    frame->pivot = (luc_point){(int32_t)x, (int32_t)y};
    return true;
}

/* Aseprite's "inner padding" shows only as an area that is evenly larger than the trimmed frame. */
static luc_rect without_padding(luc_rect area, luc_rect trimmed)
{
    const int32_t excess = area.width - trimmed.width;
    if (excess <= 0 || excess % 2 != 0 || excess != area.height - trimmed.height)
        return area;
    return (luc_rect){area.x + excess / 2, area.y + excess / 2, trimmed.width, trimmed.height};
}

static bool read_frame(luc_aseprite_frame *frame, const json_t *item, luc_error *err)
{
    luc_rect area = {0};
    if (!require_object(item, err) || !luc_json_get_string(item, "filename", &frame->name, err) ||
        !luc_json_require(item, "frame", err) || !get_rect(item, "frame", &area, err))
        return false;

    luc_rect trimmed = {0, 0, area.width, area.height};
    if (!get_rect(item, "spriteSourceSize", &trimmed, err))
        return false;
    area = without_padding(area, trimmed);
    frame->area_in_box = (luc_point){trimmed.x, trimmed.y};
    frame->box = (luc_size){trimmed.x + area.width, trimmed.y + area.height};

    if (!get_size(item, "sourceSize", &frame->box, err) ||
        !luc_json_get_bool(item, "rotated", &frame->rotated, err) ||
        !luc_json_get_int(item, "duration", 0, LUC_SHEET_MAX_DURATION_MS, &frame->duration_ms, err))
        return false;
    /* The file gives the sides of a rotated frame as they are when it is upright. */
    frame->area = frame->rotated ? (luc_rect){area.x, area.y, area.height, area.width} : area;
    return read_frame_pivot(frame, item, err);
}

static int compare_numbered_names(const void *first, const void *second)
{
    return strverscmp(((const luc_aseprite_frame *)first)->name,
                      ((const luc_aseprite_frame *)second)->name);
}

static bool differ_only_in_digits(const char *first, const char *second)
{
    static const char digits[] = "0123456789";
    for (;; first++, second++) {
        first += strspn(first, digits);
        second += strspn(second, digits);
        if (*first != *second || !*first)
            return *first == *second;
    }
}

/* The tags count on the exporter's order of keys, which other programs lose: a script may shuffle
 * them, and a formatter that sorts them puts "hero 10" before "hero 2". */
static void restore_key_order(luc_aseprite_frame *frames, size_t count)
{
    bool sorted = true;
    bool numbered = true;
    for (size_t index = 1; index < count; index++) {
        sorted &= strcmp(frames[index - 1].name, frames[index].name) < 0;
        numbered &= differ_only_in_digits(frames[index - 1].name, frames[index].name);
    }
    if (sorted || numbered)
        qsort(frames, count, sizeof *frames, compare_numbered_names);
}

/* The frames are an array, or an object with their names as keys, in the file's order. */
static bool read_frames(luc_context *ctx, luc_aseprite *sheet, luc_error *err)
{
    json_t *items = json_object_get(sheet->tree, "frames");
    const size_t count = json_is_array(items) ? json_array_size(items) : json_object_size(items);
    if (count == 0) {
        luc_error_set(err, LUC_ERR_CORRUPT, "this is not a sprite sheet: it lists no \"frames\"");
        return luc_error_suggest(err, "in Aseprite, use File > Export Sprite Sheet with JSON Data");
    }
    if (count > LUC_SHEET_MAX_FRAMES)
        return luc_error_set(err, LUC_ERR_LIMIT, "there are %zu frames, over the limit of %d",
                             count, LUC_SHEET_MAX_FRAMES);
    sheet->frames = luc_alloc_zeroed(ctx, count, sizeof *sheet->frames, err);
    if (!sheet->frames)
        return false;
    sheet->frame_count = (int32_t)count;

    int64_t pixel_count = 0;
    void *member = json_object_iter(items);
    for (size_t index = 0; index < count; index++, member = json_object_iter_next(items, member)) {
        luc_aseprite_frame *frame = &sheet->frames[index];
        frame->name = member ? json_object_iter_key(member) : "";
        const json_t *item = member ? json_object_iter_value(member) : json_array_get(items, index);
        if (!read_frame(frame, item, err))
            return luc_error_prefix(err, "frame %zu \"%s\"", index, frame->name);
        pixel_count += (int64_t)frame->area.width * frame->area.height;
    }
    if (pixel_count > MOST_PIXELS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "the frames have %lld pixels, over the limit of %d",
                             (long long)pixel_count, MOST_PIXELS);
    if (json_is_object(items))
        restore_key_order(sheet->frames, count);
    return true;
}

static bool read_direction(luc_animation *tag, const json_t *item, luc_error *err)
{
    static const char *const names[] = {
        [LUC_ANIMATION_FORWARD] = "forward",
        [LUC_ANIMATION_REVERSE] = "reverse",
        [LUC_ANIMATION_PING_PONG] = "pingpong",
        [LUC_ANIMATION_PING_PONG_REVERSE] = "pingpong_reverse",
    };
    const char *name = names[LUC_ANIMATION_FORWARD];
    if (!luc_json_get_string(item, "direction", &name, err))
        return false;
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        if (luc_name_compare(name, names[index]) == 0) {
            tag->direction = (luc_animation_direction)index;
            return true;
        }
    }
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "there is no direction \"%s\"", name);
    return luc_error_suggest(err, "use forward, reverse, pingpong or pingpong_reverse");
}

/* Aseprite writes this number as a string. */
static bool read_repeat(luc_animation *tag, const json_t *item, luc_error *err)
{
    const char *text = json_string_value(json_object_get(item, "repeat"));
    if (!text)
        return luc_json_get_int(item, "repeat", 0, LUC_SHEET_MAX_REPEAT, &tag->repeat, err);

    char *end = NULL;
    const long repeat = strtol(text, &end, 10);
    if (*end || repeat < 0 || repeat > LUC_SHEET_MAX_REPEAT)
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "\"repeat\" is \"%s\", but must be a whole number from 0 to %d", text,
                             LUC_SHEET_MAX_REPEAT);
    tag->repeat = (int32_t)repeat;
    return true;
}

static bool read_tag(luc_animation *tag, const json_t *item, int32_t frame_count, luc_error *err)
{
    int32_t last_frame = 0;
    if (!require_object(item, err) || !luc_json_require(item, "name", err) ||
        !luc_json_get_string(item, "name", &tag->name, err) ||
        !luc_json_require(item, "from", err) || !luc_json_require(item, "to", err))
        return false;
    if (!luc_json_get_int(item, "from", 0, frame_count - 1, &tag->first_frame, err) ||
        !luc_json_get_int(item, "to", tag->first_frame, frame_count - 1, &last_frame, err))
        return luc_error_suggest(err, "export all the frames, with \"Ignore Empty\" off");
    tag->frame_count = last_frame - tag->first_frame + 1;
    return read_direction(tag, item, err) && read_repeat(tag, item, err);
}

static bool read_tags(luc_context *ctx, luc_aseprite *sheet, const json_t *meta, luc_error *err)
{
    json_t *items = NULL;
    if (!luc_json_get_array(meta, "frameTags", &items, err))
        return false;
    if (json_array_size(items) > MOST_TAGS)
        return luc_error_set(err, LUC_ERR_LIMIT, "there are %zu tags, over the limit of %d",
                             json_array_size(items), MOST_TAGS);
    sheet->tags = luc_alloc_zeroed(ctx, json_array_size(items), sizeof *sheet->tags, err);
    if (!sheet->tags)
        return false;
    sheet->tag_count = (int32_t)json_array_size(items);

    for (size_t index = 0; index < json_array_size(items); index++) {
        luc_animation *tag = &sheet->tags[index];
        tag->name = "";
        if (!read_tag(tag, json_array_get(items, index), sheet->frame_count, err))
            return luc_error_prefix(err, "tag %zu \"%s\"", index, tag->name);
    }
    return true;
}

/* Sets the pivot of the frame where a key begins. A slice's pivot counts from its own corner. */
static bool read_slice_key(luc_aseprite *sheet, const json_t *key, luc_error *err)
{
    int32_t frame = 0;
    luc_point corner = {0};
    luc_point pivot = {0};
    if (!luc_json_get_int(key, "frame", 0, INT32_MAX, &frame, err) ||
        !get_point(key, "bounds", &corner, err) || !get_point(key, "pivot", &pivot, err))
        return false;
    if (frame < sheet->frame_count && json_is_object(json_object_get(key, "pivot"))) {
        sheet->frames[frame].has_pivot = true;
        sheet->frames[frame].pivot = (luc_point){corner.x + pivot.x, corner.y + pivot.y};
    }
    return true;
}

/* The first slice that has a pivot gives all of them. Each of its keys lasts until the next. */
static bool read_slice_pivots(luc_aseprite *sheet, const json_t *meta, luc_error *err)
{
    json_t *slices = NULL;
    if (!luc_json_get_array(meta, "slices", &slices, err))
        return false;

    for (size_t slice = 0; slice < json_array_size(slices); slice++) {
        const json_t *keys = json_object_get(json_array_get(slices, slice), "keys");
        if (!json_object_get(json_array_get(keys, 0), "pivot"))
            continue;
        for (size_t key = 0; key < json_array_size(keys); key++) {
            if (!read_slice_key(sheet, json_array_get(keys, key), err))
                return luc_error_prefix(err, "slice %zu, key %zu", slice, key);
        }
        for (int32_t index = 1; index < sheet->frame_count; index++) {
            luc_aseprite_frame *frame = &sheet->frames[index];
            if (!frame->has_pivot) {
                frame->has_pivot = frame[-1].has_pivot;
                frame->pivot = frame[-1].pivot;
            }
        }
        break;
    }
    return true;
}

bool luc_aseprite_parse(luc_context *ctx, luc_aseprite *sheet, const luc_file *file,
                        const char *name, luc_error *err)
{
    *sheet = (luc_aseprite){.tree = luc_json_parse(file, name, err)};
    if (!sheet->tree)
        return false;

    json_t *meta = NULL;
    return (read_frames(ctx, sheet, err) && luc_json_get_object(sheet->tree, "meta", &meta, err) &&
            luc_json_get_string(meta, "image", &sheet->image_name, err) &&
            get_size(meta, "size", &sheet->image_size, err) && read_tags(ctx, sheet, meta, err) &&
            read_slice_pivots(sheet, meta, err)) ||
           luc_error_prefix(err, "%s", name);
}

void luc_aseprite_release(luc_context *ctx, luc_aseprite *sheet)
{
    luc_free(ctx, sheet->frames);
    luc_free(ctx, sheet->tags);
    json_decref(sheet->tree);
    *sheet = (luc_aseprite){0};
}
