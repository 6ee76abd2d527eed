/* What the tests of paths and sight share. */
#ifndef TESTS_SUPPORT_WALKS_H
#define TESTS_SUPPORT_WALKS_H

#include <lucero/path.h>

#include "support/support.h"
#include "support/worlds.h"

enum {
    TEST_LAND_SIDE = 14
};

/* A bridge at height 2 over cell 4,1, with ramps up to it from the west and the east. */
extern const test_world_desc test_bridge;

/* LUCERO_FUZZ_CASES, or else the usual count. */
uint64_t test_case_count(uint64_t usual);
/* The middle of a cell. */
luc_vector test_spot(int32_t x, int32_t y, double z);
/* Rows of plain floor. Free it with free(). */
char *test_field(int32_t width, int32_t height);
/* A land of costs, steps, ramps, pits, walls, bridges and solids, with a walker on it. */
test_world test_random_land(luc_random *random, luc_entity *walker);
/* Anywhere in such a land. */
luc_vector test_random_place(luc_random *random);

/* What a walker has heard, as its luc_entity_data. */
typedef struct test_arrivals {
    int32_t reached, failed;
} test_arrivals;

luc_entity test_spawn_walker(const test_world *made, luc_vector position);
/* One that fills a cell. */
luc_entity test_spawn_solid(const test_world *made, luc_vector position);
/* Updates the world until a walker is no longer on its way, and counts the ticks. */
int32_t test_finish_walk(const test_world *made, luc_entity walker);
/* Whether a walker would have ground under the middle of its feet. */
bool test_is_firm(const test_world *made, luc_entity walker, luc_vector position);

#define assert_same_place(a, b)                   \
    do {                                          \
        const luc_vector got = (a), wanted = (b); \
        assert_int_equal(got.x, wanted.x);        \
        assert_int_equal(got.y, wanted.y);        \
        assert_int_equal(got.z, wanted.z);        \
    } while (0)

#endif
