/* Entities that look like their boxes, and pictures of worlds. Link with tests/libfigures.la. */
#ifndef TESTS_SUPPORT_FIGURES_H
#define TESTS_SUPPORT_FIGURES_H

#include <lucero/camera.h>

#include "support/scene.h"
#include "support/worlds.h"

enum {
    TEST_SCREEN_WIDTH = 192,
    TEST_SCREEN_HEIGHT = 144,
    TEST_MAX_FIGURES = 64
};

/* A world with a small screen, whose camera has no bounds. */
typedef struct test_show {
    test_world made;
    luc_world *world;
    luc_canvas *canvas;
    luc_sprite *sprites[TEST_MAX_FIGURES];
    size_t sprite_count;
} test_show;

test_show test_show_make(test_world_desc desc);
void test_show_free(test_show *show);

luc_vector test_vector(double x, double y, double z);
/* From its lowest corner and its size. */
luc_box test_box(double x, double y, double z, double width, double depth, double height);
/* The height at which the line of sight through the middle of a map pixel enters a box. */
bool test_sight_meets(const luc_world *world, luc_box box, luc_point pixel, double *z);

/* Spawns an entity with no body. Its picture is its box, with `margin` added on every side. */
luc_entity test_show_add(test_show *show, luc_box box, luc_color color, double margin);
void test_show_move(const test_show *show, luc_entity entity, luc_vector feet);
/* Puts a map pixel in the middle of the screen. */
void test_show_look(const test_show *show, luc_point center);
/* Draws the world over black. */
luc_bitmap test_show_draw(const test_show *show);
/* Draws it, and reads the pixel at which a position is. */
luc_pixel test_show_pixel_at(const test_show *show, luc_vector position);
/* Draws it, and counts the pixels of a colour. */
size_t test_show_count(const test_show *show, luc_color color);

/* LUCERO_FUZZ_CASES, or else the usual count. */
uint64_t test_show_cases(uint64_t usual);

#endif
