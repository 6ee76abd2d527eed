/* A second program for the example's boards. It makes each kind of draw that the example does not,
 * because a freestanding build has smaller buffers, fewer loops and its own way to format errors.
 */
#include <string.h>

#include <lucero/draw.h>
#include <lucero/firmware.h>

#include "../../examples/microcontroller/report.h"

enum {
    WIDTH = 320,
    HEIGHT = 240,
    BAND_ROWS = 13,
    SPRITE_WIDTH = 50,
    SPRITE_HEIGHT = 24
};

static luc_sprite *make_sprite(luc_context *ctx, bool is_soft, luc_error *err)
{
    static uint8_t rgba[SPRITE_HEIGHT][SPRITE_WIDTH][4];
    for (int32_t y = 0; y < SPRITE_HEIGHT; y++) {
        for (int32_t x = 0; x < SPRITE_WIDTH; x++) {
            const uint8_t alphas[] = {255, 0, (uint8_t)(x * y)};
            const uint8_t pixel[] = {(uint8_t)(5 * x), (uint8_t)(9 * y), 99,
                                     alphas[(x + y) / 9 % 3]};
            memcpy(rgba[y][x], pixel, sizeof pixel);
        }
    }
    const luc_sprite_desc desc = {.alpha_cut = is_soft ? 0 : 128, .dither = true};
    return luc_sprite_create(ctx, &(luc_image){**rgba, SPRITE_WIDTH, SPRITE_HEIGHT}, &desc, err);
}

static void draw_sprites(luc_canvas *canvas, luc_sprite *const sprites[2])
{
    for (int32_t index = 0; index < 96; index++) {
        const luc_style style = {
            .flip_x = index & 2,
            .flip_y = index & 4,
            .tint = index & 8 ? LUC_RGB(255, 160, 40) : 0,
            .transparency = (uint8_t)(index & 16 ? 128 : 0),
            .scale_x = index % 7 ? 0 : LUC_FIXED(1.7),
            .angle_degrees = index % 5 ? 0 : LUC_FIXED(11) * index,
        };
        luc_canvas_set_blend(canvas, (luc_blend)(index / 32));
        luc_draw_sprite(canvas, sprites[index & 1], index % 8 * 44 - 15, index / 8 * 21 - 9,
                        &style);
    }
}

static void draw_the_rest(luc_canvas *canvas)
{
    static const luc_point corners[] = {{20, 200}, {150, 30}, {300, 220}, {10, 90}};
    static const luc_light_level levels[] = {
        LUC_LIGHT_LEVEL(0, 90, 256), LUC_LIGHT_LEVEL(700, 256, 0), LUC_LIGHT_LEVEL(40, 40, 40),
        LUC_LIGHT_LEVEL(256, 900, 256)};
    luc_canvas_set_blend(canvas, LUC_BLEND_NORMAL);
    luc_fill_polygon(canvas, corners, 4, LUC_RGBA(0, 200, 255, 70));
    luc_draw_line(canvas, corners[1], corners[2], LUC_WHITE);
    luc_draw_circle(canvas, corners[3], 70, LUC_WHITE);
    luc_fill_circle(canvas, corners[1], 25, LUC_RGBA(255, 0, 0, 150));
    luc_draw_rect(canvas, (luc_rect){5, 5, 310, 230}, LUC_WHITE);
    luc_draw_text(canvas, "¡Hola!\nПривет", 130, 110, LUC_WHITE);
    luc_draw_light(canvas, &(luc_light_map){levels, 2, 2}, 100, 100);
}

static void report_a_refusal(luc_context *ctx)
{
    luc_error err;
    const luc_canvas_desc odd = {.width = 9, .height = 9, .stride_bytes = 19};
    if (!luc_canvas_create(ctx, &odd, &err)) {
        board_print("error: ");
        report_error(&err);
    }
}

bool program_run(int32_t frame_count)
{
    (void)frame_count;
    static uint8_t memory[32 * 1024];
    luc_error err;
    const luc_context_desc desc = {.allocator = luc_pool_allocator(memory, sizeof memory)};
    luc_context *ctx = luc_context_create(&desc, &err);
    luc_sprite *sprites[2];
    luc_canvas *band;
    if (!ctx || !(sprites[0] = make_sprite(ctx, false, &err)) ||
        !(sprites[1] = make_sprite(ctx, true, &err)) ||
        !(band = luc_canvas_create_band(ctx, &(luc_canvas_desc){WIDTH, HEIGHT}, BAND_ROWS, &err)))
        return report_error(&err);

    uint32_t hash = REPORT_HASH_START;
    for (int32_t top = 0; top < HEIGHT; top += BAND_ROWS) {
        luc_canvas_move_band(band, top);
        luc_draw_clear(band, LUC_RGB(90, 80, 120));
        draw_sprites(band, sprites);
        draw_the_rest(band);
        const luc_bitmap rows = luc_canvas_bitmap(band);
        board_show(top, rows);
        hash = report_hash(hash, rows.pixels, (size_t)rows.height * WIDTH);
    }
    report_number("hash of draws: ", hash, 16);
    report_a_refusal(ctx);
    return true;
}
