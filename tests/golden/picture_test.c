/* Scenes that every tier must draw exactly as the PNG files beside this one show them. With
 * LUCERO_UPDATE_GOLDEN set it rewrites those files; look at them before committing. */
#include <stdio.h>
#include <stdlib.h>

#include <lucero/renderer.h>

#include "base/numbers.h"
#include "support/golden.h"

enum {
    WIDTH = 320,
    HEIGHT = 240,
    BADGE = 32
};

/* A flag on a soft round glow. No flip or turn leaves it looking the same. */
static void paint_badge(uint8_t texel[4], int32_t x, int32_t y)
{
    const int32_t distance = (2 * x - 31) * (2 * x - 31) + (2 * y - 31) * (2 * y - 31);
    const bool pole = x >= 9 && x < 12 && y >= 5 && y < 27;
    const bool cloth = x >= 12 && abs(y - 11) * 2 < 26 - x && y >= 5;
    texel[0] = (uint8_t)(pole || cloth ? 255 : 40);
    texel[1] = (uint8_t)(pole ? 255 : cloth ? 60 : 90 + 5 * y);
    texel[2] = (uint8_t)(pole ? 255 : cloth ? 40 : 255 - 5 * x);
    texel[3] = (uint8_t)(pole || cloth ? 255 : luc_clamp((1024 - distance) / 2, 0, 255));
}

static luc_sprite *create_badge(luc_context *ctx, luc_sprite_desc desc)
{
    uint8_t rgba[BADGE][BADGE][4];
    for (int32_t y = 0; y < BADGE; y++) {
        for (int32_t x = 0; x < BADGE; x++)
            paint_badge(rgba[y][x], x, y);
    }
    desc.origin = (luc_point){BADGE / 2, BADGE / 2};
    return luc_sprite_create(ctx, &(luc_image){(const uint8_t *)rgba, BADGE, BADGE}, &desc, NULL);
}

static void draw_checks(luc_canvas *screen)
{
    luc_draw_clear(screen, LUC_RGB(70, 70, 90));
    for (int32_t index = 0; index < 17 * 12; index += 2)
        luc_fill_rect(screen, (luc_rect){index % 17 * 20, index / 17 * 20, 20, 20},
                      LUC_RGB(150, 140, 120));
}

static void draw_styles(luc_canvas *screen, luc_sprite *const badges[])
{
    static const luc_style styles[] = {
        {0},
        {.flip_x = true},
        {.flip_y = true},
        {.tint = LUC_RGB(255, 160, 0)},
        {.transparency = 128},
        {.angle_degrees = LUC_FIXED(90)},
        {.angle_degrees = LUC_FIXED(30)},
        {.scale_x = LUC_FIXED(0.5), .scale_y = LUC_FIXED(0.75)},
    };
    draw_checks(screen);
    for (int32_t row = 0; row < 4; row++) {
        luc_canvas_set_blend(screen, (luc_blend)luc_max(row - 1, 0));
        for (int32_t column = 0; column < (int32_t)LUC_COUNT_OF(styles); column++)
            luc_draw_sprite(screen, badges[row == 0], 20 + 40 * column, 20 + 36 * row,
                            &styles[column]);
    }
    luc_canvas_set_blend(screen, LUC_BLEND_NORMAL);
    luc_style large = {.scale_x = LUC_FIXED(2.5), .scale_y = LUC_FIXED(2.5)};
    luc_draw_sprite(screen, badges[0], 20, 195, &large);
    luc_draw_sprite(screen, badges[2], 110, 195, &large);
    large.angle_degrees = LUC_FIXED(-45);
    luc_draw_sprite(screen, badges[1], 200, 195, &large);
    luc_canvas_set_clip(screen, (luc_rect){265, 175, 45, 40});
    luc_draw_sprite(screen, badges[0], 285, 195, &large);
}

static void draw_shapes(luc_canvas *screen, luc_sprite *const badges[])
{
    static const luc_point star[] = {{260, 8}, {292, 104}, {208, 44}, {312, 44}, {228, 104}};
    luc_draw_clear(screen, LUC_RGB(20, 20, 40));
    for (int32_t degrees = 0; degrees < 360; degrees += 15) {
        const luc_point end = {55 + 48 * luc_fixed_cos(LUC_FIXED(degrees)) / LUC_FIXED_ONE,
                               55 + 48 * luc_fixed_sin(LUC_FIXED(degrees)) / LUC_FIXED_ONE};
        luc_draw_line(screen, (luc_point){55, 55}, end, LUC_RGBA(255, degrees / 2, 80, 200));
    }
    for (int32_t radius = 0; radius < 44; radius += 6)
        luc_draw_circle(screen, (luc_point){156, 55}, radius, LUC_RGB(120, 255, 6 * radius));
    luc_fill_polygon(screen, star, LUC_COUNT_OF(star), LUC_RGB(255, 220, 60));

    /* Called front to back, so only sorting puts the last one behind. */
    for (int32_t index = 0; index < 4; index++) {
        luc_canvas_set_order(screen, (luc_order){1, -index});
        luc_fill_rect(screen, (luc_rect){170 + 24 * index, 130 + 16 * index, 60, 50},
                      LUC_RGB(60 * index, 110, 160));
        luc_draw_rect(screen, (luc_rect){170 + 24 * index, 130 + 16 * index, 60, 50}, LUC_WHITE);
        luc_draw_sprite(screen, badges[0], 215 + 24 * index, 165 + 16 * index, NULL);
    }
    luc_canvas_set_blend(screen, LUC_BLEND_ADD);
    luc_fill_circle(screen, (luc_point){80, 155}, 36, LUC_RGB(255, 0, 0));
    luc_fill_circle(screen, (luc_point){58, 192}, 36, LUC_RGB(0, 255, 0));
    luc_fill_circle(screen, (luc_point){102, 192}, 36, LUC_RGB(0, 0, 255));
}

static void draw_text(luc_canvas *screen, luc_sprite *const badges[])
{
    (void)badges;
    luc_draw_clear(screen, LUC_RGB(20, 20, 40));
    luc_draw_text(screen,
                  "The quick brown fox jumps over\nthe lazy dog: 0123456789 (#$%&@?)\n"
                  "¡Hola, señor! ¿Qué año es? 5 €\nVoilà, l’œuf de Noël, ça coûte…\n"
                  "Größe: Äpfel, Öl, Übung; Æ Ø Å þ ð\nZażółć gęślą jaźń. ŻÓŁĆ ĘŚĄŹŃ\n"
                  "Съешь же ещё этих мягких\nфранцузских булок да выпей чаю. Ё Я\n"
                  "tab\tunknown: 猫, broken: \xFF",
                  8, 8, LUC_WHITE);
    luc_fill_rect(screen, (luc_rect){100, 164, 120, 70}, LUC_RGB(200, 160, 90));
    for (luc_blend blend = LUC_BLEND_NORMAL; blend <= LUC_BLEND_MULTIPLY; blend++) {
        luc_canvas_set_blend(screen, blend);
        luc_draw_text(screen, "Clipped at both edges, and blended on the way", -12,
                      170 + 20 * (int32_t)blend, LUC_RGBA(80, 160, 255, 200));
    }
}

typedef struct golden {
    const char *path;
    void (*draw)(luc_canvas *screen, luc_sprite *const badges[]);
} golden;

static void check_golden(void **state)
{
    const golden *scene = *state;
    const test_path path = test_source_path(scene->path);
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_sprite *const badges[] = {create_badge(ctx, (luc_sprite_desc){.dither = false}),
                                      create_badge(ctx, (luc_sprite_desc){.alpha_cut = 128}),
                                      create_badge(ctx, (luc_sprite_desc){.dither = true})};
        luc_renderer *renderer =
            luc_renderer_create(ctx, &(luc_renderer_desc){{WIDTH, HEIGHT}}, NULL);
        scene->draw(luc_renderer_begin(renderer), badges);
        const luc_frame *frame = luc_renderer_end(renderer, NULL);
        assert_non_null(frame);
        test_match_golden(ctx, frame->bitmap, path.text, cpu);

        luc_renderer_destroy(renderer);
        for (size_t index = 0; index < LUC_COUNT_OF(badges); index++)
            luc_sprite_destroy(badges[index]);
        luc_context_destroy(ctx);
    }
}

int main(void)
{
    golden styles = {"tests/golden/styles.png", draw_styles};
    golden shapes = {"tests/golden/shapes.png", draw_shapes};
    golden text = {"tests/golden/text.png", draw_text};
    const struct CMUnitTest tests[] = {
        {"styles", check_golden, .initial_state = &styles},
        {"shapes", check_golden, .initial_state = &shapes},
        {"text", check_golden, .initial_state = &text},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
