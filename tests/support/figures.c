#include "support/figures.h"

#include <math.h>
#include <stdlib.h>

#include "world/scene/stage.h"

test_show test_show_make(test_world_desc desc)
{
    if (desc.world.screen.width == 0)
        desc.world.screen = (luc_size){TEST_SCREEN_WIDTH, TEST_SCREEN_HEIGHT};
    test_show show = {.made = test_world_make(&desc)};
    show.world = show.made.world;
    show.canvas = test_canvas(show.made.ctx, desc.world.screen.width, desc.world.screen.height);
    luc_camera_edit(show.world)->bounds = (luc_rect){0};
    return show;
}

void test_show_free(test_show *show)
{
    for (size_t index = 0; index < show->sprite_count; index++)
        luc_sprite_destroy(show->sprites[index]);
    luc_canvas_destroy(show->canvas);
    test_world_free(&show->made);
}

luc_vector test_vector(double x, double y, double z)
{
    return (luc_vector){(luc_fixed)lround(x * LUC_FIXED_ONE), (luc_fixed)lround(y * LUC_FIXED_ONE),
                        (luc_fixed)lround(z * LUC_FIXED_ONE)};
}

luc_box test_box(double x, double y, double z, double width, double depth, double height)
{
    return (luc_box){test_vector(x, y, z), test_vector(x + width, y + depth, z + height)};
}

bool test_sight_meets(const luc_world *world, luc_box box, luc_point pixel, double *z)
{
    const double across = (pixel.x + 0.5) / world->cell.width * LUC_FIXED_ONE;
    const double down = (pixel.y + 0.5) / world->cell.height * LUC_FIXED_ONE;
    const bool is_turned = world->info.view == LUC_VIEW_ISOMETRIC;
    const double x = is_turned ? down + across : across;
    const double y = is_turned ? down - across : down;
    if (!is_turned && (x < box.low.x || x > box.high.x))
        return false;
    if (world->info.view == LUC_VIEW_SIDE)
        return y > box.low.y && y < box.high.y;
    double far = fmax(box.low.z, box.low.y - y);
    double near = fmin(box.high.z, box.high.y - y);
    if (is_turned) {
        far = fmax(far, box.low.x - x);
        near = fmin(near, box.high.x - x);
    }
    *z = near / LUC_FIXED_ONE;
    return far <= near;
}

static luc_sprite *picture_of(const test_show *show, luc_box box, luc_point feet, luc_color color)
{
    const luc_rect area = luc_box_bounds(show->world, &box);
    uint8_t *rgba = calloc((size_t)area.width * (size_t)area.height, 4);
    assert_non_null(rgba);
    uint8_t *texel = rgba;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++, texel += 4) {
            double z = 0;
            texel[0] = (uint8_t)(color >> 16);
            texel[1] = (uint8_t)(color >> 8);
            texel[2] = (uint8_t)color;
            texel[3] = test_sight_meets(show->world, box, (luc_point){x, y}, &z) ? 255 : 0;
        }
    }
    luc_sprite *sprite =
        luc_sprite_create(show->made.ctx, &(luc_image){rgba, area.width, area.height},
                          &(luc_sprite_desc){.origin = {feet.x - area.x, feet.y - area.y}}, NULL);
    assert_non_null(sprite);
    free(rgba);
    return sprite;
}

luc_entity test_show_add(test_show *show, luc_box box, luc_color color, double margin)
{
    const bool is_side = show->world->info.view == LUC_VIEW_SIDE;
    const luc_vector size = luc_vector_subtract(box.high, box.low);
    const luc_vector feet = {box.low.x + size.x / 2, box.low.y + size.y / (is_side ? 1 : 2),
                             box.low.z};
    assert_true(show->sprite_count < TEST_MAX_FIGURES);
    luc_sprite *sprite = picture_of(show, luc_box_grow(box, test_vector(margin, 0, 0).x),
                                    luc_world_to_pixel(show->world, feet), color);
    show->sprites[show->sprite_count++] = sprite;

    const luc_entity entity = luc_world_spawn(show->world, NULL, feet, NULL);
    luc_entity_state *state = luc_entity_edit(show->world, entity);
    assert_non_null(state);
    state->sprite = sprite;
    state->width = size.x;
    state->depth = size.y;
    state->height = is_side ? size.y : size.z;
    return entity;
}

void test_show_move(const test_show *show, luc_entity entity, luc_vector feet)
{
    luc_entity_edit(show->world, entity)->position = feet;
}

void test_show_look(const test_show *show, luc_point center)
{
    luc_camera_edit(show->world)->center = center;
}

luc_bitmap test_show_draw(const test_show *show)
{
    luc_draw_clear(show->canvas, LUC_BLACK);
    luc_draw_world(show->canvas, show->world);
    return luc_canvas_bitmap(show->canvas);
}

luc_pixel test_show_pixel_at(const test_show *show, luc_vector position)
{
    const luc_point at = luc_world_to_screen(show->world, position);
    const luc_bitmap bitmap = test_show_draw(show);
    assert_true(at.x >= 0 && at.x < bitmap.width && at.y >= 0 && at.y < bitmap.height);
    return test_pixel(bitmap, at.x, at.y);
}

size_t test_show_count(const test_show *show, luc_color color)
{
    const luc_bitmap bitmap = test_show_draw(show);
    const luc_pixel wanted = luc_color_to_pixel(color);
    size_t count = 0;
    for (int32_t y = 0; y < bitmap.height; y++) {
        for (int32_t x = 0; x < bitmap.width; x++)
            count += test_pixel(bitmap, x, y) == wanted;
    }
    return count;
}

uint64_t test_show_cases(uint64_t usual)
{
    const char *setting = getenv("LUCERO_FUZZ_CASES");
    return setting ? strtoull(setting, NULL, 10) : usual;
}
