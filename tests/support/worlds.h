/* Worlds from a few lines of text. Link with tests/libworlds.la.
 *
 *     test_world made = test_world_make(&(test_world_desc){
 *         .view = LUC_VIEW_ISOMETRIC,
 *         .layers = {{"..#\n.>2\n. ."}, {"\nb", .properties = "z=2"}},
 *         .legend = "b height=0.25 cost=2\n",
 *         .objects = "<object id='1' name='hero' type='Hero' x='8' y='8'><point/></object>"});
 *
 * Properties are written "solid height=1.5 ramp=east light=#ff8800", and typed by their looks.
 *
 * A legend has a line for each character: the character, then its tile's properties. Among those,
 * @flip=xyd flips it, @rect=0,8,16,8 and @polygon=0,16;16,0;16,16 add collision shapes, and
 * @color=#rrggbb chooses its colour. Its picture is its box in one colour, where a world has that
 * box. Its tileset is named by its character's code, so '#' is tile 0 of "35".
 *
 * A space is an empty cell. These need no legend:
 *
 *     isometric and top                        side
 *     .        a floor                         .      empty
 *     #        an endless wall                 #      solid
 *     1 to 9   a block of that height          / \    slopes, from 0 to 1 and from 1 to 0
 *     > < v ^  ramps from 0 to 1, rising       -      one way
 *              east, west, south and north     H      a ladder
 *     ~        a floor of cost 3               ~      crumbles in 10 ticks, regrows in 30 */
#ifndef TESTS_SUPPORT_WORLDS_H
#define TESTS_SUPPORT_WORLDS_H

#include <lucero/entity.h>

#include "support/maps.h"

enum {
    TEST_MAX_LAYERS = 8
};

typedef struct test_layer {
    const char *cells; /* Rows, with \n between them. Short ones end in empty cells. */
    const char *properties;
    const char *name;       /* Default: "layer0" and so on. */
    const char *attributes; /* XML, such as "offsety='-16'". */
} test_layer;

typedef struct test_world_desc {
    luc_view view; /* Default: side. */
    test_layer layers[TEST_MAX_LAYERS];
    const char *legend;
    const char *properties; /* The map's. */
    const char *objects;    /* XML, for an object layer over the others. */
    luc_size cell;          /* Default: 32x16 if isometric, else 16x16. */
    luc_world_desc world;
    const test_file *files; /* More for the context to serve. They must outlive it. */
} test_world_desc;

typedef struct test_world {
    luc_context *ctx;
    luc_map *map;
    luc_world *world;
    luc_error error;
    struct test_world_files *files;
} test_world;

/* Fails the test if the world cannot be made. It has no entities until it is populated. */
test_world test_world_make(const test_world_desc *desc);
/* Leaves `world` NULL instead, with the cause in `error`. */
test_world test_world_try(const test_world_desc *desc);
/* Makes only the context and the map. */
test_world test_world_load_map(const test_world_desc *desc);
/* A world of one layer, with no legend. */
test_world test_world_of(luc_view view, const char *cells);
void test_world_free(test_world *made);

/* The files of a world, for a context of the test's own. The map is "world.tmx". */
luc_file_source test_world_source(const test_world *made);
/* Updates a world so many times. */
void test_world_run(const test_world *made, int32_t ticks);
/* The colour of a character's tile, if the legend gives it none. */
luc_color test_tile_color(char symbol);
/* Rows of characters that are picked from `choices`; repeat one to make it likelier. Free it with
 * free(). */
char *test_random_cells(luc_random *random, int32_t width, int32_t height, const char *choices);

#endif
