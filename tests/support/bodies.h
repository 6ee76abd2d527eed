/* Spawning and driving bodies, in plain numbers. Link with tests/libbodies.la. */
#ifndef TESTS_SUPPORT_BODIES_H
#define TESTS_SUPPORT_BODIES_H

#include <lucero/movement.h>

#include "support/worlds.h"

typedef struct test_body {
    luc_world *world;
    luc_entity entity;
    const luc_entity_state *state;
} test_body;

/* It is half a cell wide and deep, and 0.75 high. */
test_body test_body_spawn(const test_world *made, luc_body body, double x, double y, double z);
/* A solid or a platform, as deep as it is wide. */
test_body test_body_spawn_slab(const test_world *made, luc_body body, luc_vector position,
                               double width, double height);
luc_entity_state *test_body_edit(test_body body);
/* Steers it for so many ticks of its world. Returns the contacts that it had in every one. */
uint32_t test_body_walk(test_body body, double x, double y, int32_t ticks);
/* Whether a number is within a thousandth of a cell of another. */
bool test_is_near(luc_fixed actual, double expected);

#define TEST_VECTOR(x, y, z) ((luc_vector){LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z)})
#define assert_near(actual, expected) assert_true(test_is_near(actual, expected))

#endif
