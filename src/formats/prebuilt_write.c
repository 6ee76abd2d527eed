#include "formats/prebuilt_write.h"

#include <stdlib.h>

#include "base/context.h"
#include "raster/patch.h"
#include "raster/sheet.h"
#include "raster/sprite.h"

/* Here a texel is one number: its clearness above its colour. */
enum {
    CLEARNESS_SHIFT = 16
};

/* It runs twice: with no bytes, it only counts them. */
typedef struct encoder {
    const luc_frame_choice *choice;
    uint8_t *bytes;
    size_t size_bytes;
    uint32_t palette[LUC_PACKED_MAX_COLORS]; /* In rising order. */
    size_t color_count;                      /* 0 if the texels are too many for a palette. */
    uint32_t row[LUC_PACKED_MAX_WIDTH];
    luc_patch patch;
} encoder;

static const luc_sprite *chosen_sprite(const luc_frame_choice *choice, size_t index)
{
    return luc_sheet_frame(choice->sheet, choice->frames[index]);
}

static void read_row(encoder *self, const luc_sprite *sprite, int32_t y)
{
    const luc_command command = {.kind = LUC_COMMAND_SPRITE, .source = sprite};
    for (int32_t left = 0; left < sprite->visible.width; left += LUC_PATCH_MAX_WIDTH) {
        const int32_t width = luc_min(sprite->visible.width - left, LUC_PATCH_MAX_WIDTH);
        luc_patch_unpack(&self->patch, &command, (luc_rect){left, y, width, 1});
        const luc_texels texels = luc_patch_texels(&self->patch);
        for (int32_t x = 0; x < width; x++) {
            uint32_t clearness = sprite->cover == LUC_COVER_SOFT ? texels.clearness[x] : 0;
            if (sprite->cover == LUC_COVER_KEYED && texels.colors[x] == sprite->key)
                clearness = LUC_CLEAR;
            self->row[left + x] = clearness << CLEARNESS_SHIFT | texels.colors[x];
        }
    }
}

static bool is_clear(uint32_t texel)
{
    return texel >> CLEARNESS_SHIFT == LUC_CLEAR;
}

static bool is_soft(uint32_t texel)
{
    return texel >> CLEARNESS_SHIFT != 0;
}

static int compare_texels(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

static const uint32_t *find_color(const encoder *self, uint32_t texel)
{
    return bsearch(&texel, self->palette, self->color_count, sizeof texel, compare_texels);
}

/* Returns false if the palette overflows. */
static bool add_colors(encoder *self, const luc_sprite *sprite)
{
    for (int32_t y = 0; y < sprite->visible.height; y++) {
        read_row(self, sprite, y);
        for (int32_t x = 0; x < sprite->visible.width; x++) {
            if (is_clear(self->row[x]) || find_color(self, self->row[x]))
                continue;
            if (self->color_count == LUC_PACKED_MAX_COLORS)
                return false;
            self->palette[self->color_count++] = self->row[x];
            qsort(self->palette, self->color_count, sizeof *self->palette, compare_texels);
        }
    }
    return true;
}

static void choose_palette(encoder *self)
{
    for (size_t index = 0; index < self->choice->count; index++) {
        if (!add_colors(self, chosen_sprite(self->choice, index))) {
            self->color_count = 0;
            return;
        }
    }
}

static void put(encoder *self, int64_t number, size_t size_bytes)
{
    for (size_t index = 0; self->bytes && index < size_bytes; index++)
        self->bytes[self->size_bytes + index] = (uint8_t)(number >> 8 * index);
    self->size_bytes += size_bytes;
}

static void put_name(encoder *self, const char *name)
{
    for (; name && *name; name++)
        put(self, *name, 1);
    put(self, 0, 1);
}

static void put_texels(encoder *self, const uint32_t *texels, size_t count, bool with_clearness)
{
    for (size_t index = 0; index < count; index++)
        put(self, texels[index], sizeof(luc_pixel));
    for (size_t index = 0; with_clearness && index < count; index++)
        put(self, texels[index] >> CLEARNESS_SHIFT, 1);
}

static void put_span(encoder *self, int32_t gap, const uint32_t *texels, int32_t length)
{
    for (; gap > LUC_PACKED_MAX_GAP; gap -= LUC_PACKED_MAX_GAP) {
        put(self, LUC_PACKED_MAX_GAP, 1);
        put(self, 0, 1);
    }
    put(self, gap, 1);
    put(self, length + (is_soft(*texels) ? LUC_PACKED_SOFT : 0), 1);
    if (!self->color_count)
        put_texels(self, texels, (size_t)length, is_soft(*texels));
    for (int32_t index = 0; self->color_count && index < length; index++)
        put(self, find_color(self, texels[index]) - self->palette, 1);
}

static void put_row(encoder *self, int32_t width)
{
    const uint32_t *row = self->row;
    put(self, 0, 2);
    const size_t start = self->size_bytes;
    int32_t done = 0;
    for (int32_t x = 0; x < width; x = luc_max(x + 1, done)) {
        if (is_clear(row[x]))
            continue;
        int32_t end = x + 1;
        while (end < luc_min(width, x + LUC_PACKED_MAX_SPAN) && !is_clear(row[end]) &&
               is_soft(row[end]) == is_soft(row[x]))
            end++;
        put_span(self, x - done, row + x, end - x);
        done = end;
    }
    if (self->bytes)
        luc_write_u16le(self->bytes + start - 2, (uint16_t)(self->size_bytes - start));
}

static void put_frame(encoder *self, int32_t frame)
{
    const luc_sheet *sheet = self->choice->sheet;
    const luc_sprite *sprite = luc_sheet_frame(sheet, frame);
    put(self, sprite->box.width, 2);
    put(self, sprite->box.height, 2);
    put(self, sprite->origin.x, 4);
    put(self, sprite->origin.y, 4);
    put(self, sprite->visible.x, 2);
    put(self, sprite->visible.y, 2);
    put(self, sprite->visible.width, 2);
    put(self, sprite->visible.height, 2);
    put(self, luc_sheet_frame_duration_ms(sheet, frame), 4);
    put_name(self, sheet->frames[frame].name);
    for (int32_t y = 0; y < sprite->visible.height; y++) {
        read_row(self, sprite, y);
        put_row(self, sprite->visible.width);
    }
}

/* Where an animation's frames start among the chosen ones, or -1. */
static int32_t find_animation(const luc_frame_choice *choice, const luc_animation *animation)
{
    int32_t matched = 0;
    for (size_t index = 0; index < choice->count; index++) {
        const int32_t place = choice->frames[index] - animation->first_frame;
        matched = place == matched ? matched + 1 : place == 0;
        if (matched == animation->frame_count)
            return (int32_t)index + 1 - matched;
    }
    return -1;
}

static int32_t count_animations(const luc_frame_choice *choice)
{
    int32_t count = 0;
    for (int32_t index = 0; index < choice->sheet->tag_count; index++)
        count += find_animation(choice, &choice->sheet->tags[index]) >= 0;
    return count;
}

static void put_sheet(encoder *self)
{
    const luc_frame_choice *choice = self->choice;
    self->size_bytes = 0;
    put(self, (int64_t)choice->count, 2);
    put(self, count_animations(choice), 2);
    put(self, (int64_t)self->color_count, 2);
    put_texels(self, self->palette, self->color_count, true);
    for (size_t index = 0; index < choice->count; index++)
        put_frame(self, choice->frames[index]);
    for (int32_t index = 0; index < choice->sheet->tag_count; index++) {
        const luc_animation *animation = &choice->sheet->tags[index];
        const int32_t first_frame = find_animation(choice, animation);
        if (first_frame < 0)
            continue;
        put(self, first_frame, 2);
        put(self, animation->frame_count, 2);
        put(self, animation->repeat, 2);
        put(self, animation->direction, 1);
        put_name(self, animation->name);
    }
}

static bool check_limits(const luc_frame_choice *choice, luc_error *err)
{
    if (choice->count > UINT16_MAX || count_animations(choice) > UINT16_MAX) {
        luc_error_set(err, LUC_ERR_LIMIT, "a prebuilt sheet has at most %d frames and animations",
                      UINT16_MAX);
        return luc_error_suggest(err, "choose some with --only");
    }
    for (size_t index = 0; index < choice->count; index++) {
        const int32_t width = chosen_sprite(choice, index)->visible.width;
        if (width <= LUC_PACKED_MAX_WIDTH)
            continue;
        luc_error_set(err, LUC_ERR_LIMIT, "frame %d is %d pixels wide, over the limit of %d",
                      (int)choice->frames[index], (int)width, LUC_PACKED_MAX_WIDTH);
        return luc_error_suggest(err, "cut it into frames with --cell");
    }
    return true;
}

uint8_t *luc_prebuilt_encode(luc_context *ctx, const luc_frame_choice *choice, size_t *size_bytes,
                             luc_error *err)
{
    encoder *self = check_limits(choice, err) ? luc_alloc_zeroed(ctx, 1, sizeof *self, err) : NULL;
    if (!self)
        return NULL;
    self->choice = choice;
    choose_palette(self);
    put_sheet(self);
    uint8_t *bytes = self->bytes = luc_alloc(ctx, self->size_bytes, 1, err);
    if (bytes)
        put_sheet(self);
    *size_bytes = self->size_bytes;
    luc_free(ctx, self);
    return bytes;
}
