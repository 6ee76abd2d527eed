#include <stdio.h>

#include "base/numbers.h"
#include "cli/viewer.h"
#include "formats/tiled.h"

typedef struct map_subject {
    luc_map *map;
    bool outlines;
} map_subject;

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    map_subject *subject = view->subject;
    subject->map = luc_map_load(luc_engine_context(engine), view->path, NULL, err);
    if (!subject->map)
        return false;
    const luc_map_info *info = luc_map_get_info(subject->map);
    view->bounds = info->bounds;
    if (!view->background && !view->layers_only)
        view->background = info->background;
    return true;
}

static void update(luc_engine *engine, view_state *view)
{
    map_subject *subject = view->subject;
    const luc_input *input = luc_engine_input(engine);
    if (luc_key_pressed(input, LUC_KEY_O))
        subject->outlines = !subject->outlines;

    const luc_point mouse = luc_input_mouse(input);
    const luc_point pixel = {luc_clamp64((int64_t)view->camera.x + mouse.x, INT32_MIN, INT32_MAX),
                             luc_clamp64((int64_t)view->camera.y + mouse.y, INT32_MIN, INT32_MAX)};
    const luc_point cell = luc_map_to_cell(subject->map, pixel);
    const luc_rect cells = luc_map_get_info(subject->map)->cells;
    snprintf(view->status, sizeof view->status, "%dx%d cells  at %d,%d  cell %d,%d",
             (int)cells.width, (int)cells.height, (int)view->camera.x, (int)view->camera.y,
             (int)cell.x, (int)cell.y);
    view->is_done = true;
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const map_subject *subject = view->subject;
    const luc_map_view shown = {
        .camera = view->camera,
        .time_ms = luc_engine_time_ms(engine),
        .layers_only = view->layers_only,
        .outlines = subject->outlines,
    };
    luc_draw_map(screen, subject->map, &shown);
}

static void unload(view_state *view)
{
    luc_map_destroy(((map_subject *)view->subject)->map);
}

const viewer map_viewer = {
    .keys = "Arrows scroll  Shift is faster  O outlines objects  Esc quits",
    .subject_bytes = sizeof(map_subject),
    .recognize = luc_tiled_recognize,
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
