/* usage: pilot GAME [FLAG...]
 * `lucero run`, with natives by which an add-on works the keys and the mouse and sees the frames.
 * Its events join those of the devices, so the game hears them in the next tick. */
#include <lucero/script.h>

#include "engine/engine.h"
#include "script/script.h"

static bool keep_engine(luc_engine *engine, void *user, luc_error *err)
{
    (void)err;
    *(luc_engine **)user = engine;
    return true;
}

static luc_engine *engine_of(const luc_call *call)
{
    return *(luc_engine **)call->user;
}

static bool send_event(const luc_call *call, luc_event event)
{
    luc_collector_feed(&engine_of(call)->controls.collector, &event);
    return true;
}

static luc_point point_of(const luc_call *call)
{
    return (luc_point){luc_value_long(call->args[0]), luc_value_long(call->args[1])};
}

static bool set_key(luc_call *call)
{
    luc_error err;
    const luc_key key = luc_key_from_name(luc_value_text(call->args[0], NULL), &err);
    if (key == LUC_KEY_NONE)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "%s", err.message);
    return send_event(call, (luc_event){LUC_EVENT_KEY, key, .down = luc_value_bool(call->args[1])});
}

static bool move_mouse(luc_call *call)
{
    return send_event(call, (luc_event){LUC_EVENT_MOUSE_AT, .point = point_of(call)});
}

static bool frame_pixel(luc_call *call)
{
    const luc_bitmap *frame = &engine_of(call)->frame.bitmap;
    const luc_point at = point_of(call);
    if (!frame->pixels || at.x < 0 || at.y < 0 || at.x >= frame->width || at.y >= frame->height)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "the frame has no such pixel");
    const luc_pixel *row = frame->pixels + (size_t)at.y * frame->stride_bytes / sizeof *row;
    call->result = luc_script_color_value(luc_pixel_to_color(row[at.x]));
    return true;
}

static const luc_native natives[] = {
    {"Sub SetKey(key As String, down As Boolean)", set_key, "Presses or releases a key."},
    {"Sub MoveMouse(x As Long, y As Long)", move_mouse, "Puts the pointer on a pixel."},
    {"Function FramePixel(x As Long, y As Long) As Long", frame_pixel,
     "The colour of a pixel in the last frame."},
    {0},
};
static const luc_library library = {.title = "Pilot", .natives = natives};
static const luc_library *const libraries[] = {&library, NULL};

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    luc_engine *engine = NULL;
    const luc_script_desc desc = {
        .libraries = libraries,
        .game = {.path = argv[1], .start = keep_engine, .user = (void *)&engine}};
    argv[1] = argv[0];
    return luc_script_main(argc - 1, argv + 1, &desc);
}
