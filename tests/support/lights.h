/* What the tests of a world's light share. */
#ifndef TESTS_SUPPORT_LIGHTS_H
#define TESTS_SUPPORT_LIGHTS_H

#include <lucero/lucero.h>

#include "support/scene.h"
#include "support/worlds.h"
#include "world/light/light.h"

#define AT(x, y, z) ((luc_vector){LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z)})

enum {
    TEST_WIDTH = 320,
    TEST_HEIGHT = 240
};

/* A dark world unless it says otherwise, whose camera may go anywhere. */
static inline test_world test_dark_world(test_world_desc desc)
{
    desc.properties = desc.properties ? desc.properties : "ambient=#000000";
    desc.world.screen = (luc_size){TEST_WIDTH, TEST_HEIGHT};
    const test_world made = test_world_make(&desc);
    assert_true(luc_world_populate(made.world, NULL));
    luc_camera_edit(made.world)->bounds = (luc_rect){0};
    return made;
}

/* Its light is 1.125 over its feet. */
static inline luc_entity test_add_lamp(luc_world *world, luc_vector feet, double radius)
{
    const luc_entity lamp = luc_world_spawn(world, NULL, feet, NULL);
    assert_true(luc_entity_set_light(world, lamp, &(luc_light){.radius = LUC_FIXED(radius)}, NULL));
    return lamp;
}

static inline luc_entity test_add_door(luc_world *world, luc_vector feet)
{
    const luc_entity door = luc_world_spawn(world, NULL, feet, NULL);
    luc_entity_state *state = luc_entity_edit(world, door);
    state->body = LUC_BODY_SOLID;
    state->opaque = true;
    state->width = LUC_FIXED(0.25);
    state->depth = state->height = LUC_FIXED(3);
    return door;
}

static inline luc_sprite *test_white_sprite(luc_context *ctx, int32_t width, int32_t height)
{
    luc_canvas *canvas = test_canvas(ctx, width, height);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_sprite *sprite = luc_sprite_capture(ctx, canvas, NULL, NULL);
    luc_canvas_destroy(canvas);
    return sprite;
}

static inline luc_entity test_add_actor(luc_world *world, luc_vector feet, const luc_sprite *sprite)
{
    const luc_entity actor = luc_world_spawn(world, NULL, feet, NULL);
    luc_entity_state *state = luc_entity_edit(world, actor);
    state->body = LUC_BODY_ACTOR;
    state->gravity = 0;
    state->sprite = sprite;
    return actor;
}

/* The light alone, on white, with the camera on a place. */
static inline luc_canvas *test_draw_light(const test_world *made, luc_vector center)
{
    luc_camera_look_at(made->world, center, 0);
    test_world_run(made, 1);
    luc_canvas *canvas = test_canvas(made->ctx, TEST_WIDTH, TEST_HEIGHT);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_light_draw(canvas, made->world);
    return canvas;
}

#endif
