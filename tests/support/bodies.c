#include "support/bodies.h"

#include "support/support.h"

test_body test_body_spawn(const test_world *made, luc_body body, double x, double y, double z)
{
    const luc_entity entity = luc_world_spawn(made->world, NULL, TEST_VECTOR(x, y, z), NULL);
    luc_entity_state *state = luc_entity_edit(made->world, entity);
    assert_non_null(state);
    state->body = body;
    state->width = state->depth = LUC_FIXED(0.5);
    state->height = LUC_FIXED(0.75);
    return (test_body){made->world, entity, state};
}

test_body test_body_spawn_slab(const test_world *made, luc_body body, luc_vector position,
                               double width, double height)
{
    const test_body slab = test_body_spawn(made, body, 0, 0, 0);
    luc_entity_state *state = test_body_edit(slab);
    state->position = position;
    state->width = state->depth = LUC_FIXED(width);
    state->height = LUC_FIXED(height);
    return slab;
}

luc_entity_state *test_body_edit(test_body body)
{
    return luc_entity_edit(body.world, body.entity);
}

uint32_t test_body_walk(test_body body, double x, double y, int32_t ticks)
{
    uint32_t contacts = UINT32_MAX;
    for (int32_t tick = 0; tick < ticks; tick++) {
        luc_entity_walk(body.world, body.entity, LUC_FIXED(x), LUC_FIXED(y));
        assert_true(luc_world_update(body.world, NULL));
        contacts &= body.state->contacts;
    }
    return contacts;
}

bool test_is_near(luc_fixed actual, double expected)
{
    const double number = (double)actual / LUC_FIXED_ONE;
    if (number > expected - 0.001 && number < expected + 0.001)
        return true;
    print_error("%.5f is not %.5f\n", number, expected);
    return false;
}
