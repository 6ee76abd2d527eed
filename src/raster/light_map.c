#include "raster/light_map.h"

#include <string.h>

#include "raster/canvas.h"
#include "raster/shapes.h"

#define THRESHOLDS(a, b, c, d) 16 * (a) + 8, 16 * (b) + 8, 16 * (c) + 8, 16 * (d) + 8
#define FOUR_TIMES(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#if LUC_HAS_RUNS_LOOPS
#define ACROSS(...) FOUR_TIMES(FOUR_TIMES(__VA_ARGS__))
#else
#define ACROSS(...) FOUR_TIMES(__VA_ARGS__), __VA_ARGS__
#endif

/* Bayer's matrix. */
const uint16_t luc_dither_thresholds[LUC_DITHER_SIDE][LUC_DITHER_COLUMNS] = {
    {ACROSS(THRESHOLDS(0, 8, 2, 10))},
    {ACROSS(THRESHOLDS(12, 4, 14, 6))},
    {ACROSS(THRESHOLDS(3, 11, 1, 9))},
    {ACROSS(THRESHOLDS(15, 7, 13, 5))},
};

typedef luc_light_level square[LUC_LIGHT_SAMPLES][LUC_LIGHT_SAMPLES];

/* Past the map's edges, it repeats the last samples. */
static void copy_square(square samples, const luc_light_map *map, luc_point first)
{
    const int32_t columns = luc_min(map->columns - first.x, LUC_LIGHT_SAMPLES);
    for (int32_t row = 0; row < LUC_LIGHT_SAMPLES; row++) {
        const size_t source_row = (size_t)first.y + (size_t)luc_min(row, map->rows - 1 - first.y);
        const luc_light_level *source = map->samples + source_row * (size_t)map->columns + first.x;
        if (columns == LUC_LIGHT_SAMPLES) {
            memcpy(samples[row], source, sizeof samples[row]);
            continue;
        }
        for (int32_t column = 0; column < LUC_LIGHT_SAMPLES; column++)
            samples[row][column] = source[luc_min(column, columns - 1)];
    }
}

static bool is_even(square samples)
{
    for (int32_t row = 0; row < LUC_LIGHT_SAMPLES; row++) {
        for (int32_t column = 0; column < LUC_LIGHT_SAMPLES; column++) {
            if (samples[row][column] != samples[0][0])
                return false;
        }
    }
    return true;
}

static void submit_square(luc_canvas *canvas, luc_command command, square samples)
{
    if (!is_even(samples)) {
        command.source = samples;
        command.source_bytes = sizeof(square);
    } else if (samples[0][0] == LUC_WHITE_LIGHT) {
        return;
    } else if (samples[0][0] == 0) {
        command.kind = LUC_COMMAND_FILL;
    } else {
        command.color = samples[0][0];
    }
    luc_canvas_submit(canvas, &command,
                      command.kind == LUC_COMMAND_FILL ? luc_fill_paint : luc_light_paint);
}

void luc_draw_light(luc_canvas *canvas, const luc_light_map *map, int32_t x, int32_t y)
{
    if (!map || !map->samples || map->columns < 2 || map->rows < 2)
        return;
    const int32_t step_bits = map->step_pixels == 2 ? 1 : map->step_pixels == 4 ? 2 : 3;
    const luc_rect area =
        luc_rect_between(canvas->clip, x, y, x + ((int64_t)(map->columns - 1) << step_bits),
                         y + ((int64_t)(map->rows - 1) << step_bits));
    if (luc_rect_is_empty(area))
        return;

    const int32_t side = LUC_LIGHT_CELLS << step_bits;
    const int32_t first_left = area.x - (int32_t)(((int64_t)area.x - x) & (side - 1));
    const int32_t first_top = area.y - (int32_t)(((int64_t)area.y - y) & (side - 1));
    for (int32_t top = first_top; top < area.y + area.height; top += side) {
        for (int32_t left = first_left; left < area.x + area.width; left += side) {
            square samples;
            copy_square(samples, map,
                        (luc_point){(int32_t)(((int64_t)left - x) >> step_bits),
                                    (int32_t)(((int64_t)top - y) >> step_bits)});
            const luc_command command = {
                .kind = LUC_COMMAND_LIGHT,
                .opacity = LUC_CLEAR,
                .bounds = luc_rect_intersect(area, (luc_rect){left, top, side, side}),
                .at = {left, top},
                .shape.words = {step_bits, 0, 0},
            };
            submit_square(canvas, command, samples);
        }
    }
}

void luc_light_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_light_job job = {
        .pixels = luc_target_at(target, area.x, area.y),
        .stride_pixels = target->stride_pixels,
        .area = {area.x - command->at.x, area.y - command->at.y, area.width, area.height},
        .samples = command->source,
        .level = command->color,
        .step_bits = command->shape.light_step_bits,
    };
    target->kernels->light(&job);
}
