/* usage: pilot GAME [FLAG...]
 * `lucero run`, with natives by which an add-on works the keys and the mouse and sees the frames.
 * Its events join those of the devices, so the game hears them in the next tick. */
#include <lucero/script.h>

#include "engine/engine.h"
#include "engine/screens/options_screen.h"
#include "engine/screens/stage.h"
#include "script/script.h"
#include "ui/dialogue.h"
#include "ui/inventory.h"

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
    const luc_key key = luc_key_find(luc_value_text(call->args[0], NULL), &err);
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

static const luc_stage_entry *shown_prompt(const luc_call *call)
{
    const luc_stage *stage = engine_of(call)->prompts.stages;
    return stage ? stage->queue : NULL;
}

static const luc_menu *shown_menu(const luc_call *call)
{
    const luc_stage_entry *shown = shown_prompt(call);
    if (shown && shown->kind == LUC_PROMPT_DIALOGUE)
        return ((const luc_dialogue *)shown->widget)->choices;
    if (shown && shown->kind == LUC_PROMPT_OPTIONS)
        return ((const struct luc_options_screen *)shown->widget)->menu;
    return shown && shown->kind == LUC_PROMPT_MENU ? shown->widget : NULL;
}

static const luc_inventory *shown_inventory(const luc_call *call)
{
    const luc_stage_entry *shown = shown_prompt(call);
    return shown && shown->kind == LUC_PROMPT_INVENTORY ? shown->widget : NULL;
}

static bool prompt_kind(luc_call *call)
{
    const luc_stage_entry *shown = shown_prompt(call);
    call->result = luc_value_from_long(shown ? (int32_t)shown->kind : -1);
    return true;
}

static bool offer_cursor(luc_call *call)
{
    const luc_menu *menu = shown_menu(call);
    const luc_inventory *inventory = shown_inventory(call);
    call->result = luc_value_from_long(menu ? menu->cursor : inventory ? inventory->cursor : -1);
    return true;
}

static bool point_at_offer(luc_call *call)
{
    const int32_t index = luc_value_long(call->args[0]);
    const luc_menu *menu = shown_menu(call);
    const luc_inventory *inventory = shown_inventory(call);
    luc_rect area;
    if (menu) {
        const luc_menu_layout layout = luc_menu_lay_out(menu);
        area = luc_menu_row_of(menu, &layout, index).whole;
    } else if (inventory) {
        const luc_inventory_layout layout = luc_inventory_lay_out(inventory);
        area = luc_inventory_cell(&layout, index);
    } else {
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "nothing is on offer");
    }
    const luc_point middle = {area.x + area.width / 2, area.y + area.height / 2};
    return send_event(call, (luc_event){LUC_EVENT_MOUSE_AT, .point = middle});
}

static const luc_native natives[] = {
    {"Sub SetKey(key As String, down As Boolean)", set_key, "Presses or releases a key."},
    {"Sub MoveMouse(x As Long, y As Long)", move_mouse, "Puts the pointer on a pixel."},
    {"Function FramePixel(x As Long, y As Long) As Long", frame_pixel,
     "The colour of a pixel in the last frame."},
    {"Function PromptKind() As Long", prompt_kind,
     "What is shown: -1 nothing, 0 a dialogue, 1 a menu, 2 an inventory, 3 options, 4 a video."},
    {"Function OfferCursor() As Long", offer_cursor,
     "The item or slot that the prompt's cursor is on, or -1 if it offers none."},
    {"Sub PointAtOffer(index As Long)", point_at_offer, "Puts the pointer on one of them."},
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
