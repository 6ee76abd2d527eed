/* From texels to runs. The rows are cut first to count, and again to store. */
#include "raster/sprite.h"

#include <string.h>

#include "base/context.h"
#include "base/hash.h"
#include "base/rect.h"
#include "raster/texel_scan.h"

enum {
    WORD_BYTES = 8,
    LONG_RUN = 128,    /* From this many solid texels on, a span beats chunks. */
    VECTOR_BYTES = 32, /* The widest chunk of colours: both their alignment and their margin. */
};

/* A list being written. While counting, it has no arrays. */
typedef struct list_writer {
    bool is_spans;
    uint32_t run_count, texel_count;
    luc_pixel *colors;
    uint8_t *clearness;
    luc_run_place *places;
    uint16_t *lengths;
    uint32_t *row_runs, *row_texels;
} list_writer;

typedef struct packer {
    const luc_texel_grid *grid;
    luc_rect visible; /* In the grid. */
    int32_t chunk_width;
    int32_t reach;
    luc_cover cover;
    luc_pixel key;
    bool mixes_solid_chunks; /* They go with the blended ones. */
    list_writer lists[LUC_RUNS_LIST_COUNT];
} packer;

static luc_texels visible_row(const packer *pack, int32_t y)
{
    const ptrdiff_t start = (ptrdiff_t)(pack->visible.y + y) * pack->grid->width + pack->visible.x;
    return (luc_texels){pack->grid->colors + start, pack->grid->clearness + start};
}

static void copy_keyed(luc_pixel *restrict colors, const luc_pixel *restrict source,
                       const uint8_t *restrict clearness, size_t count, luc_pixel key)
{
    for (size_t index = 0; index < count; index++) {
        const luc_pixel color = source[index];
        colors[index] = clearness[index] == LUC_CLEAR ? key : color;
    }
}

/* Fills a run that has `count` texels and then padding. A copy of a fixed length becomes a few
 * vector instructions. */
static void store_keyed(luc_pixel *colors, luc_texels source, size_t count, size_t padded_count,
                        luc_pixel key)
{
    size_t done = 0;
    for (; count - done >= LUC_SCAN_TEXELS; done += LUC_SCAN_TEXELS)
        copy_keyed(colors + done, source.colors + done, source.clearness + done, LUC_SCAN_TEXELS,
                   key);
    copy_keyed(colors + done, source.colors + done, source.clearness + done, count - done, key);
    if (key) /* The sprite starts zeroed. */
        memset(colors + count, key & 255, (padded_count - count) * sizeof *colors);
}

/* Stores `count` runs that lie end to end, padding the part that is past the row's end. */
static void store_row_runs(const packer *pack, luc_run_list name, luc_point at, int32_t length,
                           int32_t count)
{
    const list_writer *list = &pack->lists[name];
    for (int32_t index = 0; index < count; index++)
        list->places[list->run_count + (uint32_t)index] =
            (luc_run_place){(uint16_t)(at.x + index * length), (uint16_t)at.y};
    if (list->lengths)
        list->lengths[list->run_count] = (uint16_t)length;

    const luc_texels row = visible_row(pack, at.y);
    const luc_texels source = {row.colors + at.x, row.clearness + at.x};
    const size_t padded = (size_t)length * (size_t)count;
    const size_t real = luc_min_size(padded, (size_t)(pack->visible.width - at.x));
    luc_pixel *colors = list->colors + list->texel_count;
    if (name == LUC_RUNS_BLENDED)
        store_keyed(colors, source, real, padded, pack->key);
    else
        memcpy(colors, source.colors, real * sizeof *colors);
    if (list->clearness) {
        uint8_t *clearness = list->clearness + list->texel_count;
        memcpy(clearness, source.clearness, real);
        if (real < padded)
            memset(clearness + real, LUC_CLEAR, padded - real);
    }
}

/* Adds one span, or any number of chunks. Returns the column after them. */
static int32_t add_runs(packer *pack, luc_run_list name, luc_point at, int32_t length,
                        int32_t count)
{
    list_writer *list = &pack->lists[name];
    if (list->places)
        store_row_runs(pack, name, at, length, count);
    list->run_count += (uint32_t)count;
    list->texel_count += (uint32_t)(length * count);
    return at.x + length * count;
}

static void cut_row(packer *pack, int32_t y)
{
    const uint8_t *clearness = visible_row(pack, y).clearness;
    const int32_t width = pack->visible.width;
    const int32_t chunk = pack->chunk_width;

    for (int32_t x = 0; (x = luc_skip_texels(clearness, x, width, LUC_CLEAR)) < width;) {
        const int32_t solid = luc_skip_texels(clearness, x, width, 0) - x;
        luc_run_list name = LUC_RUNS_BLENDED;
        int32_t length = chunk, count = 1;
        if (!chunk && !solid) {
            length = luc_skip_soft_texels(clearness, x, width) - x;
        } else if (!chunk || solid >= LONG_RUN) {
            name = chunk ? LUC_RUNS_LONG : LUC_RUNS_SOLID;
            length = solid;
        } else if (solid >= chunk) {
            name = pack->mixes_solid_chunks ? LUC_RUNS_BLENDED : LUC_RUNS_SOLID;
            count = solid / chunk;
        }
        x = add_runs(pack, name, (luc_point){x, y}, length, count);
        pack->reach = luc_max(pack->reach, x);
    }
}

static void cut_rows(packer *pack)
{
    for (size_t name = 0; name < LUC_RUNS_LIST_COUNT; name++)
        pack->lists[name].run_count = pack->lists[name].texel_count = 0;
    for (int32_t y = 0; y <= pack->visible.height; y++) {
        for (list_writer *list = pack->lists; list < pack->lists + LUC_RUNS_LIST_COUNT; list++) {
            if (list->row_runs)
                list->row_runs[y] = list->run_count;
            if (list->row_texels)
                list->row_texels[y] = list->texel_count;
        }
        if (y < pack->visible.height)
            cut_row(pack, y);
    }
}

/* Hands out the parts of one block. With no block it only adds up their sizes. */
typedef struct layout {
    uint8_t *block;
    uint64_t used_bytes;
} layout;

static void *take(layout *space, uint64_t count, size_t item_bytes, size_t alignment)
{
    const uint64_t start = (space->used_bytes + alignment - 1) / alignment * alignment;
    space->used_bytes = start + count * item_bytes;
    return space->block ? space->block + start : NULL;
}

/* Gives the counted lists their arrays, in the order that a draw reads them. Returns the size. */
static uint64_t lay_out(packer *pack, layout space)
{
    const uint64_t row_count = (uint64_t)pack->visible.height + 1;
    take(&space, 1, VECTOR_BYTES, 1);
    for (size_t name = 0; name < LUC_RUNS_LIST_COUNT; name++) {
        list_writer *list = &pack->lists[name];
        if (list->run_count == 0)
            continue;
        list->row_runs = take(&space, row_count, sizeof(uint32_t), sizeof(uint32_t));
        list->places = take(&space, list->run_count, sizeof(luc_run_place), sizeof(uint32_t));
        if (list->is_spans) {
            list->row_texels = take(&space, row_count, sizeof(uint32_t), sizeof(uint32_t));
            list->lengths = take(&space, list->run_count, sizeof(uint16_t), sizeof(uint16_t));
        }
        list->colors = take(&space, list->texel_count, sizeof(luc_pixel), VECTOR_BYTES);
        if (name == LUC_RUNS_BLENDED && pack->cover == LUC_COVER_SOFT)
            list->clearness = take(&space, list->texel_count, 1, 1);
    }
    take(&space, LUC_SPARE_PLACES, sizeof(luc_run_place), 1);
    return space.used_bytes;
}

/* A keyed chunk costs little more than a solid one, so a few solid ones do not repay a second loop.
 */
static void count_runs(packer *pack)
{
    cut_rows(pack);
    list_writer *solid = &pack->lists[LUC_RUNS_SOLID], *blended = &pack->lists[LUC_RUNS_BLENDED];
    if (pack->cover == LUC_COVER_SOFT || solid->run_count >= blended->run_count)
        return;
    pack->mixes_solid_chunks = true;
    blended->run_count += solid->run_count;
    blended->texel_count += solid->texel_count;
    solid->run_count = solid->texel_count = 0;
}

/* Counted in words, so that the allocator sees an overflow of 32 bits. */
static luc_sprite *clear_room(luc_context *ctx, luc_sprite_room *room, size_t word_count,
                              luc_error *err)
{
    if (room && word_count <= room->word_count)
        return memset(room->sprite, 0, word_count * WORD_BYTES);
    word_count += room ? word_count / 2 : 0;
    luc_sprite *sprite = luc_alloc_zeroed(ctx, word_count, WORD_BYTES, err);
    if (sprite && room) {
        luc_sprite_destroy(room->sprite);
        *room = (luc_sprite_room){sprite, word_count};
    }
    return sprite;
}

/* Counts the runs, finds the sprite its memory and stores them in it. */
static luc_sprite *store_runs(luc_context *ctx, luc_sprite_room *room, packer *pack, luc_error *err)
{
    count_runs(pack);
    const uint64_t runs_bytes = lay_out(pack, (layout){NULL, 0});
    const uint64_t total_bytes = sizeof(luc_sprite) + VECTOR_BYTES + runs_bytes;
    luc_sprite *sprite = clear_room(ctx, room, (size_t)(total_bytes / WORD_BYTES + 1), err);
    if (!sprite)
        return NULL;

    uint8_t *block = (uint8_t *)(sprite + 1);
    block += -(uintptr_t)block % VECTOR_BYTES;
    lay_out(pack, (layout){block, 0});
    for (size_t name = 0; name < LUC_RUNS_LIST_COUNT; name++) {
        const list_writer *list = &pack->lists[name];
        sprite->runs[name] = (luc_runs){
            .texels = {list->colors, list->clearness},
            .places = list->places,
            .row_runs = list->row_runs,
            .lengths = list->lengths,
            .row_texels = list->row_texels,
        };
    }
    cut_rows(pack);
    sprite->fingerprint = luc_hash_bytes(LUC_HASH_START, block, (size_t)runs_bytes);
    return sprite;
}

static luc_sprite *pack_grid(luc_context *ctx, luc_sprite_room *room, const luc_texel_grid *grid,
                             const luc_sprite_desc *desc, luc_error *err)
{
    const luc_kernels *kernels = luc_kernels_for(ctx->cpu);
    packer pack = {
        .grid = grid, .visible = luc_grid_visible_area(grid), .chunk_width = kernels->chunk_width};
    for (size_t name = 0; name < LUC_RUNS_LIST_COUNT; name++)
        pack.lists[name].is_spans = !pack.chunk_width || name == LUC_RUNS_LONG;
    const luc_rows solid_rows = luc_grid_solid_rows(grid, pack.visible);
    if (luc_grid_is_soft(grid) || !luc_grid_find_key(grid, &pack.key))
        pack.cover = LUC_COVER_SOFT;
    else if (solid_rows.end - solid_rows.first < pack.visible.height)
        pack.cover = LUC_COVER_KEYED;
    else
        pack.cover = LUC_COVER_SOLID;

    luc_sprite *sprite = store_runs(ctx, room, &pack, err);
    if (!sprite)
        return NULL;
    sprite->box = desc->box;
    sprite->origin = desc->origin;
    sprite->visible = pack.visible;
    sprite->visible.x += desc->area_in_box.x;
    sprite->visible.y += desc->area_in_box.y;
    sprite->reach = pack.reach;
    sprite->cover = pack.cover;
    sprite->key = pack.key;
    sprite->solid_rows = solid_rows;
    sprite->kernels = kernels;
    sprite->ctx = ctx;

    const int32_t geometry[] = {
        sprite->box.width,
        sprite->box.height,
        sprite->origin.x,
        sprite->origin.y,
        sprite->visible.x,
        sprite->visible.y,
        (int32_t)sprite->cover,
        sprite->key,
        (int32_t)pack.lists[LUC_RUNS_SOLID].run_count,
        (int32_t)pack.lists[LUC_RUNS_BLENDED].run_count,
    };
    sprite->fingerprint = luc_hash_bytes(sprite->fingerprint, geometry, sizeof geometry);
    return sprite;
}

luc_sprite *luc_sprite_pack(luc_context *ctx, const luc_texel_grid *grid,
                            const luc_sprite_desc *desc, luc_error *err)
{
    return pack_grid(ctx, NULL, grid, desc, err);
}

bool luc_sprite_repack(luc_context *ctx, luc_sprite_room *room, const luc_texel_grid *grid,
                       const luc_sprite_desc *desc, luc_error *err)
{
    return pack_grid(ctx, room, grid, desc, err) != NULL;
}
