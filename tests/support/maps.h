/* Small maps in memory. In their texts every ' stands for a ". */
#ifndef TESTS_SUPPORT_MAPS_H
#define TESTS_SUPPORT_MAPS_H

#include <lucero/draw.h>
#include <lucero/map.h>

#include "support/scene.h"

/* Any path that ends in "ramp.png" is a solid picture of 32x32 whose pixel x,y is RAMP(x, y). */
#define RAMP(x, y) ((luc_pixel)((x) << 11 | (y) << 5 | 31))

/* Sixteen tiles of 8x8 from the ramp, numbered from 1. */
#define RAMP_TILESET(attributes, contents)                                           \
    "<tileset firstgid='1' name='ramp' tilewidth='8' tileheight='8' " attributes ">" \
    "<image source='ramp.png'/>" contents "</tileset>"
/* An orthogonal map of 2x2 cells of 8x8. */
#define SMALL_MAP(attributes, contents) \
    "<map width='2' height='2' tilewidth='8' tileheight='8' " attributes ">" contents "</map>"
#define CSV_LAYER(attributes, cells) \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

/* Serves a list of files that ends in a NULL path, and the ramp. */
luc_file_source test_map_files(const test_file *files);

typedef struct test_map {
    luc_context *ctx;
    luc_map *map;
    luc_error error;
    luc_canvas *canvas; /* 64x64. */
} test_map;

/* Loads the first of the files. If that fails, `map` is NULL. */
test_map test_map_try(const test_file *files);
/* These fail the test if the map does not load. The second calls its one file "m.tmx". */
test_map test_map_load_files(const test_file *files);
test_map test_map_load(const char *text);
void test_map_free(test_map *loaded);

/* Draws on the canvas, over black. */
void test_map_draw(const test_map *loaded, luc_map_view view);

#define assert_drawn(loaded, x, y, pixel) \
    assert_int_equal(test_pixel(luc_canvas_bitmap((loaded).canvas), x, y), pixel)
#define assert_point(point, wanted_x, wanted_y) \
    do {                                        \
        assert_int_equal((point).x, wanted_x);  \
        assert_int_equal((point).y, wanted_y);  \
    } while (0)

#endif
