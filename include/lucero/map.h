/* Maps made with Tiled. Every pointer that these calls return lives as long as its map, and the
 * structs behind them may gain members at their ends.
 *
 * Map pixel (0,0) is the top left of cell (0,0). On an isometric map it is that cell's top corner,
 * and on a staggered or hexagonal one the top left of the grid's bounding box. */
#ifndef LUCERO_MAP_H
#define LUCERO_MAP_H

#include <lucero/canvas.h>

LUC_BEGIN_DECLS

typedef enum luc_property_type {
    LUC_PROPERTY_TEXT,
    LUC_PROPERTY_INT,
    LUC_PROPERTY_FLOAT,
    LUC_PROPERTY_BOOL,
    LUC_PROPERTY_COLOR,
    LUC_PROPERTY_FILE,
    LUC_PROPERTY_OBJECT,
    LUC_PROPERTY_CLASS,
    LUC_PROPERTY_LIST
} luc_property_type;

/* One of a list of custom properties. NULL is the empty list. */
typedef struct luc_property {
    const struct luc_property *next;
    const char *name; /* Empty for an item of a list. */
    luc_property_type type;
    const char *class_name; /* The name of its class or enum; may be empty. */
    const char *text;       /* TEXT; for a FILE, a path that is ready to load. Else NULL. */
    double number;          /* INT and FLOAT; for a BOOL 0 or 1; for an OBJECT its id. */
    luc_color color;        /* COLOR; 0 if it is not set. */
    const struct luc_property *members; /* CLASS and LIST. */
} luc_property;

/* The property of that name, or NULL. "stats.speed" reaches into a class. */
LUC_API const luc_property *luc_property_find(const luc_property *list, const char *name);
/* The value of an INT, FLOAT, BOOL or OBJECT property, or `fallback` if there is none. */
LUC_API double luc_property_number(const luc_property *list, const char *name, double fallback);
/* The value of a TEXT or FILE property, or `fallback` if there is none. */
LUC_API const char *luc_property_text(const luc_property *list, const char *name,
                                      const char *fallback);

typedef struct luc_map luc_map;

typedef struct luc_map_desc {
    bool dither; /* As in luc_sprite_desc. */
    LUC_RESERVED(4);
} luc_map_desc;

/* Reads a TMX or JSON map with its tilesets, templates and pictures. `desc` may be NULL. */
LUC_API luc_map *luc_map_load(luc_context *ctx, const char *path, const luc_map_desc *desc,
                              luc_error *err);
/* Frees a map. One drawn on a screen must last until that frame is painted. */
LUC_API void luc_map_destroy(luc_map *map);

typedef enum luc_map_orientation {
    LUC_MAP_ORTHOGONAL,
    LUC_MAP_ISOMETRIC,
    LUC_MAP_STAGGERED,
    LUC_MAP_HEXAGONAL
} luc_map_orientation;

typedef struct luc_map_info {
    luc_map_orientation orientation;
    luc_rect cells;       /* On an infinite map, round the 16x16 chunks that hold tiles. */
    luc_size cell_size;   /* In pixels. */
    luc_rect bounds;      /* The map pixels that those cells cover. */
    luc_color background; /* 0 if the map has none. luc_draw_map does not paint it. */
    int32_t layer_count;
    const char *class_name;
    const luc_property *properties;
} luc_map_info;

/* What kind of map it is, and how large. */
LUC_API const luc_map_info *luc_map_get_info(const luc_map *map);

/* A place on the grid, in cells. The centre of cell (2,1) is (2.5,1.5). On a staggered or
 * hexagonal map the fractions run across the cell's bounding box. */
typedef struct luc_map_position {
    luc_fixed x, y;
} luc_map_position;

/* The cell that a map pixel lies in. It may be outside the map. */
LUC_API luc_point luc_map_to_cell(const luc_map *map, luc_point pixel);
/* The map pixel at the centre of a cell. */
LUC_API luc_point luc_map_cell_center(const luc_map *map, luc_point cell);
/* The map pixel nearest to a position. */
LUC_API luc_point luc_map_to_pixel(const luc_map *map, luc_map_position position);
/* The position of a map pixel. */
LUC_API luc_map_position luc_map_to_position(const luc_map *map, luc_point pixel);

typedef struct luc_map_tile {
    const char *tileset; /* Its name. */
    int32_t id;          /* In that tileset, from 0. */
    const char *class_name;
    const luc_property *properties;
    const struct luc_map_object *shapes; /* Collision shapes, from the picture's top left. */
    const luc_property *tileset_properties;
} luc_map_tile;

typedef enum luc_map_flip {
    LUC_MAP_FLIP_X = 8,
    LUC_MAP_FLIP_Y = 4,
    LUC_MAP_FLIP_DIAGONAL = 2, /* Swaps x and y first. On a hexagonal map: turns by 60 degrees. */
    LUC_MAP_TURN_120 = 1       /* Only on a hexagonal map. */
} luc_map_flip;

typedef struct luc_map_cell {
    const luc_map_tile *tile; /* NULL if the cell is empty. */
    uint32_t flips;           /* A sum of luc_map_flip values. */
} luc_map_cell;

typedef enum luc_map_shape {
    LUC_MAP_SHAPE_RECTANGLE,
    LUC_MAP_SHAPE_ELLIPSE,
    LUC_MAP_SHAPE_CAPSULE,
    LUC_MAP_SHAPE_POINT,
    LUC_MAP_SHAPE_POLYGON,
    LUC_MAP_SHAPE_POLYLINE,
    LUC_MAP_SHAPE_TILE,
    LUC_MAP_SHAPE_TEXT
} luc_map_shape;

/* One of a list of objects, with all that it inherits from its template and its tile. */
typedef struct luc_map_object {
    const struct luc_map_object *next;
    int32_t id;
    const char *name, *class_name;
    luc_map_shape shape;
    bool visible;
    luc_point pixel;           /* The map pixel of its anchor, with its layer's offset. */
    luc_map_position position; /* The same on the grid, without that offset. */
    luc_size size;             /* In pixels, as Tiled shows it. */
    luc_map_position extent;   /* The same in cells. */
    luc_fixed angle_degrees;   /* Clockwise about the anchor. */
    const luc_point *points;   /* POLYGON and POLYLINE: map pixels from `pixel`, before turning. */
    size_t point_count;
    luc_map_cell cell; /* TILE. */
    const char *text;  /* TEXT. Else NULL. */
    const luc_property *properties;
} luc_map_object;

typedef enum luc_map_layer_type {
    LUC_MAP_LAYER_TILES,
    LUC_MAP_LAYER_OBJECTS,
    LUC_MAP_LAYER_IMAGE,
    LUC_MAP_LAYER_GROUP
} luc_map_layer_type;

/* Layers are numbered from 0, back to front. A group comes just before its members. */
typedef struct luc_map_layer {
    luc_map_layer_type type;
    const char *name, *class_name;
    int32_t group; /* The layer that holds it, or -1. */
    bool visible;  /* It shows if its groups are visible too. */
    /* These include what its groups add. */
    luc_point offset;
    luc_fixed parallax_x, parallax_y;
    uint8_t opacity;
    luc_color tint;
    const luc_map_object *objects; /* In the order of the file. */
    const luc_property *properties;
} luc_map_layer;

/* The layer with that number, or NULL. */
LUC_API const luc_map_layer *luc_map_get_layer(const luc_map *map, int32_t layer);
/* The number of the first layer of that name, or -1. */
LUC_API int32_t luc_map_find_layer(const luc_map *map, const char *name);
/* Shows or hides a layer, or a group with its members. */
LUC_API void luc_map_show_layer(luc_map *map, int32_t layer, bool visible);
/* What a tile layer holds in a cell. Any other layer or cell is empty. */
LUC_API luc_map_cell luc_map_get_cell(const luc_map *map, int32_t layer, luc_point cell);
/* The object with that id, or NULL. */
LUC_API const luc_map_object *luc_map_get_object(const luc_map *map, int32_t id);
/* The first object of that name in any layer, or NULL. */
LUC_API const luc_map_object *luc_map_find_object(const luc_map *map, const char *name);
/* Shows or hides an object of one of the map's layers. NULL is ignored. */
LUC_API void luc_map_show_object(luc_map *map, const luc_map_object *object, bool visible);

/* A tile of the first tileset of that name, whether or not the map uses it. */
LUC_API const luc_map_tile *luc_map_get_tile(luc_map *map, const char *tileset, int32_t id,
                                             luc_error *err);
/* The first tile of that class in any tileset, or NULL. */
LUC_API const luc_map_tile *luc_map_find_tile(const luc_map *map, const char *class_name);
/* Puts one of the map's tiles in a cell of a tile layer, or empties it. A tile's first use reads
 * its picture. If it fails, the cell is as it was. */
LUC_API bool luc_map_set_cell(luc_map *map, int32_t layer, luc_point cell, luc_map_cell contents,
                              luc_error *err);

typedef struct luc_map_change {
    int32_t layer;
    luc_point cell;
    luc_map_cell in_file;
} luc_map_change;

/* One of the cells that differ from the file, from 0; NULL after the last. It is good only until
 * the next change. */
LUC_API const luc_map_change *luc_map_get_change(const luc_map *map, size_t index);

/* Puts back every cell, and shows and hides every layer and object, as the file has it. */
LUC_API void luc_map_reset(luc_map *map);

typedef struct luc_map_view {
    luc_point camera;   /* The map pixel at the canvas's top left. */
    int64_t time_ms;    /* Chooses the frames of animated tiles. */
    bool layers_only;   /* As Tiled's image export: no objects, parallax or animation. */
    bool outlines;      /* Also outline the objects that have no picture. */
    int32_t base_layer; /* On a screen, layer N has the order layer base_layer + 1 + N. */
    LUC_RESERVED(6);
} luc_map_view;

/* Draws what shows of a map, and sets the canvas's order so that later draws cover it. In these
 * two, `view` may be NULL. */
LUC_API void luc_draw_map(luc_canvas *canvas, const luc_map *map, const luc_map_view *view);
/* The order that puts a sprite among a layer's tiles or objects, with its feet on a map pixel. */
LUC_API luc_order luc_map_order(const luc_map *map, const luc_map_view *view, int32_t layer,
                                luc_point feet);

LUC_END_DECLS

#endif
