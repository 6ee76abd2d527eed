/* Tiled's maps, with their tilesets and templates, as plain structs. No picture is opened.
 *
 * Each `info` is what the public API shows. It comes first in its struct, so that a pointer to one
 * is a pointer to the other. A `place` is the start of an error message. */
#ifndef LUC_FORMATS_TILED_H
#define LUC_FORMATS_TILED_H

#include <lucero/map.h>

#include "base/arena.h"
#include "base/table.h"

/* These keep every cell's position in a luc_fixed and every map pixel within 29 bits. */
enum {
    LUC_TILED_MAX_CELL = 32000,
    LUC_TILED_MAX_CELL_SIDE = 4096,
    LUC_TILED_MAX_PIXEL = 1 << 24
};

/* The size of Tiled's own chunks, so an infinite map has the same bounds here as there. */
enum {
    LUC_TILED_BLOCK_BITS = 4,
    LUC_TILED_BLOCK_SIDE = 1 << LUC_TILED_BLOCK_BITS
};

/* In pixels, with 16 bits of fraction. */
typedef struct luc_tiled_point {
    int64_t x, y;
} luc_tiled_point;

static inline int32_t luc_tiled_round(int64_t coordinate)
{
    return (int32_t)((coordinate + LUC_FIXED_ONE / 2) >> 16);
}

static inline luc_point luc_tiled_round_point(luc_tiled_point point)
{
    return (luc_point){luc_tiled_round(point.x), luc_tiled_round(point.y)};
}

/* One image file with one transparent colour, however many tiles and layers share it. */
typedef struct luc_tiled_picture {
    size_t index;
    const char *place;
    const char *path; /* NULL if the file is embedded. */
    luc_file embedded;
    luc_color key;
    int32_t stated_width; /* Of a tileset's sheet, if the file gives it. Else 0. */
} luc_tiled_picture;

/* Where a tile object's anchor is, in halves of its width and height. */
typedef struct luc_tiled_alignment {
    bool is_set;
    uint8_t x, y;
} luc_tiled_alignment;

typedef struct luc_tiled_tileset {
    size_t index;
    const char *name;
    const struct luc_tiled_tileset *next; /* Those of the map and its templates, as they come. */
    struct luc_tiled_tile *stated_tiles;  /* Those that the file says something of. */
    const luc_property *properties;
    const luc_tiled_picture *sheet; /* NULL for a collection of images. */
    luc_size tile_size;
    int32_t margin, spacing;
    luc_point offset;
    luc_tiled_alignment alignment;
    bool fits_grid, keeps_aspect;
} luc_tiled_tileset;

typedef struct luc_tiled_frame {
    const struct luc_tiled_tile *tile;
    uint32_t duration_ms;
} luc_tiled_frame;

typedef struct luc_tiled_tile {
    luc_map_tile info;
    size_t index;
    struct luc_tiled_tile *next; /* Among its tileset's stated tiles. */
    const char *place;           /* Of its first use. */
    const luc_tiled_tileset *tileset;
    const luc_tiled_picture *picture;
    luc_rect area; /* In a collection; a side of 0 reaches the picture's edge. */
    luc_size size; /* As the tileset states it; 0 if it does not. */
    const luc_tiled_frame *frames;
    size_t frame_count;
} luc_tiled_tile;

typedef struct luc_tiled_text_style {
    luc_color color;
    int32_t pixel_size;
    uint8_t align_x, align_y; /* In halves of the spare room. */
    bool wraps, bold, underline, strikeout;
} luc_tiled_text_style;

/* The reader fills in `info` as if the map were orthogonal, with no position or extent. */
typedef struct luc_tiled_object {
    luc_map_object info;
    struct luc_tiled_object *next;
    const char *place; /* Only for a text. */
    luc_tiled_point at, size;
    const luc_tiled_point *points;
    uint8_t opacity;
    luc_tiled_text_style text_style;
} luc_tiled_object;

/* A square of a tile layer that is not all empty. Its cells are indexes into the map's palette. */
typedef struct luc_tiled_block {
    struct luc_tiled_block *next;
    luc_point corner;
    uint32_t *change_numbers; /* For the map: each cell's place among its changes, from 1. */
    uint32_t cells[LUC_TILED_BLOCK_SIDE * LUC_TILED_BLOCK_SIDE];
} luc_tiled_block;

typedef struct luc_tiled_layer {
    luc_map_layer info;
    int32_t index;
    luc_tiled_point offset; /* Before rounding. */
    luc_blend blend;
    luc_tiled_block *blocks;
    luc_rect cells; /* Round its blocks. */
    luc_tiled_object *objects;
    bool sorts_objects;
    luc_color outline_color;
    const luc_tiled_picture *picture;
    bool repeats_x, repeats_y;
} luc_tiled_layer;

typedef struct luc_tiled_map {
    luc_map_info info; /* With no bounds. */
    luc_arena arena;
    luc_size stated_size; /* In cells. Even an infinite map has one. */
    bool draws_leftwards, draws_upwards;
    bool staggers_x, staggers_even;
    int32_t hex_side;
    luc_point parallax_origin;
    luc_tiled_layer *layers;
    luc_map_cell *palette; /* Each different cell of the tile layers; the first is the empty one. */
    size_t palette_count, palette_capacity;
    size_t picture_count;
    const luc_tiled_tileset *tilesets;
    luc_table tiles; /* By luc_tiled_tile_key. */
    luc_table blocks;
} luc_tiled_map;

/* Whether a file starts as XML or JSON does. If it is no map, the reader says what it is. */
bool luc_tiled_recognize(const luc_file *file);

/* Fills a zeroed map, which must be freed even after a failure. */
bool luc_tiled_read(luc_context *ctx, luc_tiled_map *map, const char *path, luc_error *err);
void luc_tiled_free(luc_tiled_map *map);

/* Finds a tile, or makes it. Whether its tileset has a picture for it is not known yet. */
luc_tiled_tile *luc_tiled_need_tile(luc_tiled_map *map, const luc_tiled_tileset *tileset,
                                    int32_t id, luc_error *err);
/* Finds the block that holds a cell, or makes it. */
luc_tiled_block *luc_tiled_need_block(luc_tiled_map *map, int32_t layer, luc_point cell,
                                      luc_error *err);

/* Adds a remedy if the error is that a file which another names is not there. */
void luc_tiled_explain_missing(luc_error *err);

static inline const luc_tiled_tile *luc_tiled_tile_of(luc_map_cell cell)
{
    return (const luc_tiled_tile *)cell.tile;
}

static inline uint64_t luc_tiled_tile_key(const luc_tiled_tileset *tileset, int32_t id)
{
    return (uint64_t)tileset->index << 32 | (uint32_t)id;
}

static inline luc_point luc_tiled_block_corner(luc_point cell)
{
    return (luc_point){cell.x & -LUC_TILED_BLOCK_SIDE, cell.y & -LUC_TILED_BLOCK_SIDE};
}

/* Far outside the map, keys repeat. */
static inline uint64_t luc_tiled_block_key(int32_t layer, luc_point cell)
{
    return (uint64_t)layer << 32 | (uint32_t)(uint16_t)(cell.y >> LUC_TILED_BLOCK_BITS) << 16 |
           (uint16_t)(cell.x >> LUC_TILED_BLOCK_BITS);
}

/* The block that holds a cell, or NULL. */
static inline luc_tiled_block *luc_tiled_find_block(const luc_tiled_map *map, int32_t layer,
                                                    luc_point cell)
{
    luc_tiled_block *block = luc_table_get(&map->blocks, luc_tiled_block_key(layer, cell));
    const luc_point corner = luc_tiled_block_corner(cell);
    return block && block->corner.x == corner.x && block->corner.y == corner.y ? block : NULL;
}

static inline luc_point luc_tiled_cell_at(const luc_tiled_block *block, size_t index)
{
    return (luc_point){block->corner.x + (int32_t)(index % LUC_TILED_BLOCK_SIDE),
                       block->corner.y + (int32_t)(index / LUC_TILED_BLOCK_SIDE)};
}

static inline int32_t luc_tiled_index_in_block(luc_point cell)
{
    const int32_t mask = LUC_TILED_BLOCK_SIDE - 1;
    return (cell.y & mask) * LUC_TILED_BLOCK_SIDE + (cell.x & mask);
}

#endif
