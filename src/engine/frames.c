/* Drawing, painting and presenting a frame. */
#include "engine/frames.h"

#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/profiling.h"

void luc_draw_over_all(luc_canvas *screen)
{
    luc_canvas_reset_clip(screen);
    luc_canvas_set_blend(screen, LUC_BLEND_NORMAL);
    luc_canvas_set_order(screen, (luc_order){INT32_MAX, INT32_MAX});
}

static void draw_pointer(luc_engine *engine, luc_canvas *screen)
{
    const luc_sprite *pointer = engine->prompts.ui.theme.pointer;
    luc_devices_hide_pointer(&engine->devices, pointer != NULL);
    if (!pointer)
        return;
    const luc_point mouse = luc_input_mouse(luc_engine_input(engine));
    luc_draw_over_all(screen);
    luc_draw_sprite(screen, pointer, mouse.x, mouse.y, NULL);
}

/* A halted game keeps its last frame. */
static bool paint_frame(luc_engine *engine, luc_error *err)
{
    luc_engine_run_timed(engine, LUC_TIME_RECORDING, luc_rewind_settle);
    engine->frame.damage_count = 0;
    if (engine->is_halted && engine->frame.bitmap.pixels) {
        luc_devices_hide_pointer(&engine->devices, false);
        return true;
    }
    luc_engine_enter_phase(engine, LUC_PHASE_DRAW);
    luc_canvas *screen = luc_renderer_begin(engine->renderer);
    if (!engine->is_halted)
        luc_flow_draw(engine, screen);
    luc_engine_draw_text_layer(engine, screen);
    if (!engine->is_halted)
        luc_fades_draw(engine, screen);
    luc_prompts_draw_top(engine, screen);
    draw_pointer(engine, screen);

    luc_engine_enter_phase(engine, LUC_PHASE_PAINT);
    const luc_frame *frame = luc_renderer_end(engine->renderer, err);
    if (frame)
        engine->frame = *frame;
    return frame != NULL;
}

static bool present_frame(luc_engine *engine, luc_doze *doze, luc_error *err)
{
    luc_engine_enter_phase(engine, LUC_PHASE_CONSOLE);
    luc_frame picture = *luc_console_compose(engine->console, &engine->frame);
    const luc_rect whole = {0, 0, picture.bitmap.width, picture.bitmap.height};
    if (engine->is_exposed) {
        picture.damage = &whole;
        picture.damage_count = 1;
        engine->is_exposed = false;
    }
    if (picture.damage_count)
        luc_doze_end(doze);
    luc_engine_enter_phase(engine, LUC_PHASE_PRESENT);
    const luc_devices *devices = &engine->devices;
    return !picture.damage_count || engine->is_hidden ||
           devices->video->present(devices->video_state, &picture, err);
}

static void capture_frame(luc_engine *engine)
{
    luc_capture_frame(&engine->capture, &engine->frame);
}

void luc_engine_show_frame(luc_engine *engine, luc_doze *doze)
{
    luc_error err = {.code = LUC_ERR_DEVICE, .message = "the display failed"};
    const bool is_painted = paint_frame(engine, &err);
    if (is_painted)
        luc_engine_run_timed(engine, LUC_TIME_RECORDING, capture_frame);
    if (!is_painted || !present_frame(engine, doze, &err))
        luc_engine_fail(engine, &err);
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
}

void luc_engine_show_held_frame(luc_engine *engine, luc_doze *doze)
{
    luc_error err = {.code = LUC_ERR_DEVICE, .message = "the display failed"};
    engine->frame.damage_count = 0;
    if (engine->frame.bitmap.pixels && !present_frame(engine, doze, &err))
        luc_engine_fail(engine, &err);
    luc_engine_enter_phase(engine, LUC_PHASE_IDLE);
}

/* The damage of what is painted here reaches nobody, so the next frame must be a whole one. */
bool luc_engine_take_picture(luc_engine *engine, bool with_console, luc_bitmap *picture,
                             luc_error *err)
{
    if (!engine->frame.bitmap.pixels) {
        if (!paint_frame(engine, err))
            return false;
        luc_renderer_invalidate(engine->renderer);
    }
    engine->is_exposed = true;
    *picture =
        (with_console ? luc_console_compose(engine->console, &engine->frame) : &engine->frame)
            ->bitmap;
    return true;
}
