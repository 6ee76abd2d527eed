/* From prebuilt bytes to sprites and sheets. All is checked here, so that draws check nothing. */
#include "base/context.h"
#include "base/hash.h"
#include "base/prebuilt.h"
#include "raster/sheet.h"
#include "raster/sprite.h"

/* Once it has failed, it stays where it is and gives zeros. */
typedef struct reader {
    const luc_prebuilt_sheet *data;
    size_t offset;
    bool has_failed;
    int32_t frame_count, animation_count;
    luc_packed packed;
    uint64_t palette_hash;
} reader;

typedef struct frame {
    luc_sprite sprite;
    int32_t duration_ms;
    const char *name;
} frame;

static void require(reader *from, bool condition)
{
    from->has_failed = from->has_failed || !condition;
}

static const uint8_t *take(reader *from, size_t size_bytes)
{
    require(from, size_bytes <= from->data->size_bytes - from->offset);
    if (from->has_failed)
        return NULL;
    from->offset += size_bytes;
    return from->data->bytes + from->offset - size_bytes;
}

/* Numbers of 4 bytes have a sign. */
static int32_t take_number(reader *from, size_t size_bytes, int32_t least, int32_t most)
{
    const uint8_t *bytes = take(from, size_bytes);
    uint32_t bits = 0;
    while (bytes && size_bytes > 0)
        bits = bits << 8 | bytes[--size_bytes];
    require(from, (int32_t)bits >= least && (int32_t)bits <= most);
    return from->has_failed ? 0 : (int32_t)bits;
}

static const char *take_name(reader *from)
{
    const char *name = (const char *)take(from, 0);
    while (take_number(from, 1, 0, UINT8_MAX) != 0)
        continue;
    return name;
}

static void take_below(reader *from, size_t count, size_t limit)
{
    for (; count > 0; count--)
        take_number(from, 1, 0, (int32_t)limit - 1);
}

static void check_row(reader *from, int32_t width)
{
    const size_t row_bytes = (size_t)take_number(from, 2, 0, UINT16_MAX);
    const size_t end = from->offset + row_bytes;
    for (int32_t x = 0; from->offset < end && !from->has_failed;) {
        x += take_number(from, 1, 0, LUC_PACKED_MAX_GAP);
        const int32_t kind = take_number(from, 1, 0, UINT8_MAX);
        const size_t length = (size_t)(kind & LUC_PACKED_MAX_SPAN);
        x += (int32_t)length;
        require(from, x <= width);
        if (from->packed.color_count) {
            take_below(from, length, from->packed.color_count);
        } else {
            take(from, length * sizeof(luc_pixel));
            take_below(from, kind & LUC_PACKED_SOFT ? length : 0, LUC_CLEAR + 1);
        }
    }
    require(from, from->offset == end);
}

static void take_frame(reader *from, frame *taken)
{
    const size_t start = from->offset;
    luc_sprite *sprite = &taken->sprite;
    *sprite = (luc_sprite){.cover = LUC_COVER_SOFT, .is_packed = true, .packed = from->packed};
    sprite->box.width = take_number(from, 2, 1, LUC_MAX_SIDE);
    sprite->box.height = take_number(from, 2, 1, LUC_MAX_SIDE);
    sprite->origin.x = take_number(from, 4, -LUC_FURTHEST_ORIGIN, LUC_FURTHEST_ORIGIN);
    sprite->origin.y = take_number(from, 4, -LUC_FURTHEST_ORIGIN, LUC_FURTHEST_ORIGIN);
    luc_rect *visible = &sprite->visible;
    visible->x = take_number(from, 2, 0, sprite->box.width);
    visible->y = take_number(from, 2, 0, sprite->box.height);
    visible->width = take_number(from, 2, 0, sprite->box.width - visible->x);
    visible->height = take_number(from, 2, 0, sprite->box.height - visible->y);
    sprite->reach = visible->width;
    taken->duration_ms = take_number(from, 4, 1, LUC_SHEET_MAX_DURATION_MS);
    taken->name = take_name(from);
    sprite->packed.rows = take(from, 0);
    for (int32_t y = 0; y < visible->height; y++)
        check_row(from, visible->width);
    sprite->fingerprint =
        luc_hash_bytes(from->palette_hash, from->data->bytes + start, from->offset - start);
}

static void take_animation(reader *from, luc_animation *animation)
{
    animation->first_frame = take_number(from, 2, 0, from->frame_count - 1);
    animation->frame_count = take_number(from, 2, 1, from->frame_count - animation->first_frame);
    animation->repeat = take_number(from, 2, 0, LUC_SHEET_MAX_REPEAT);
    animation->direction =
        (luc_animation_direction)take_number(from, 1, 0, LUC_ANIMATION_PING_PONG_REVERSE);
    animation->name = take_name(from);
}

static bool check_reader(const reader *from, luc_error *err)
{
    if (!from->has_failed)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is damaged or cut short at byte %zu",
                  luc_prebuilt_name(from->data->name), from->offset);
    return luc_error_suggest(err, "run this version's `lucero prebuild` again");
}

/* Reads as far as the first frame. */
static bool begin(reader *from, const luc_prebuilt_sheet *data, luc_error *err)
{
    *from = (reader){.data = data, .has_failed = !data->bytes};
    if (!luc_prebuilt_check_version(data->name, data->version, err))
        return false;
    from->frame_count = take_number(from, 2, 1, UINT16_MAX);
    from->animation_count = take_number(from, 2, 0, UINT16_MAX);
    const size_t color_count = (size_t)take_number(from, 2, 0, LUC_PACKED_MAX_COLORS);
    from->packed = (luc_packed){NULL, take(from, color_count * sizeof(luc_pixel)), color_count};
    take_below(from, color_count, LUC_CLEAR + 1);
    if (!check_reader(from, err))
        return false;
    from->palette_hash = luc_hash_bytes(LUC_HASH_START, data->bytes, from->offset);
    return true;
}

static luc_sprite *keep_sprite(luc_context *ctx, const frame *taken, luc_error *err)
{
    luc_sprite *sprite = luc_alloc(ctx, 1, sizeof *sprite, err);
    if (sprite) {
        *sprite = taken->sprite;
        sprite->kernels = luc_kernels_for(ctx->cpu);
        sprite->ctx = ctx;
    }
    return sprite;
}

luc_sprite *luc_sprite_open(luc_context *ctx, const luc_prebuilt_sheet *data, int32_t frame_index,
                            luc_error *err)
{
    reader from;
    if (!begin(&from, data, err))
        return NULL;
    if (frame_index < 0 || frame_index >= from.frame_count) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s: it has frames 0 to %d, and no frame %d",
                      luc_prebuilt_name(data->name), (int)from.frame_count - 1, (int)frame_index);
        return NULL;
    }
    frame taken;
    do
        take_frame(&from, &taken);
    while (frame_index-- > 0);
    return check_reader(&from, err) ? keep_sprite(ctx, &taken, err) : NULL;
}

static bool fill_sheet(luc_sheet *sheet, reader *from, luc_error *err)
{
    while (sheet->frame_count < from->frame_count) {
        frame taken;
        take_frame(from, &taken);
        luc_sprite *sprite = check_reader(from, err) ? keep_sprite(sheet->ctx, &taken, err) : NULL;
        if (!sprite)
            return false;
        sheet->frames[sheet->frame_count].name = *taken.name ? taken.name : NULL;
        luc_sheet_adopt(sheet, sprite, taken.duration_ms);
    }
    sheet->tags =
        luc_alloc_zeroed(sheet->ctx, (size_t)from->animation_count, sizeof *sheet->tags, err);
    if (!sheet->tags)
        return false;
    while (sheet->tag_count < from->animation_count)
        take_animation(from, &sheet->tags[sheet->tag_count++]);
    require(from, from->offset == from->data->size_bytes);
    return check_reader(from, err);
}

luc_sheet *luc_sheet_open(luc_context *ctx, const luc_prebuilt_sheet *data, luc_error *err)
{
    static const luc_sheet_desc defaults = {.duration_ms = 0};
    reader from;
    if (!begin(&from, data, err))
        return NULL;
    luc_sheet *sheet = luc_sheet_begin(ctx, from.frame_count, &defaults, err);
    if (sheet && fill_sheet(sheet, &from, err))
        return sheet;
    luc_sheet_destroy(sheet);
    return NULL;
}
