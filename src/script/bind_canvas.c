/* Canvases, and the sprites that are made from them. */
#include "base/stash.h"
#include "engine/engine.h"
#include "script/host.h"

typedef struct canvas_data {
    luc_picture_memory *picture;
} canvas_data;

static const luc_native_class canvas_class;

static void destroy_canvas(void *user, void *data)
{
    luc_script_drop_picture(user, ((canvas_data *)data)->picture);
}

luc_picture_memory *luc_script_as_canvas(luc_value value)
{
    const canvas_data *data = luc_value_data(value, &canvas_class);
    return data ? data->picture : NULL;
}

static bool new_canvas(luc_call *call)
{
    const luc_canvas_desc desc = {.width = luc_value_long(call->args[0]),
                                  .height = luc_value_long(call->args[1])};
    if (desc.width < 1 || desc.width > LUC_MAX_SIDE || desc.height < 1 ||
        desc.height > LUC_MAX_SIDE)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "a canvas's sides are from 1 to %d, not %d and %d", LUC_MAX_SIDE,
                               (int)desc.width, (int)desc.height);
    luc_picture_memory *picture = luc_script_new_picture(call, (luc_size){desc.width, desc.height});
    if (!picture)
        return false;
    luc_error err;
    picture->canvas = luc_canvas_create(luc_script_context(call), &desc, &err);
    if (picture->canvas ? !luc_value_new_object(call->vm, &canvas_class, &call->result)
                        : !luc_script_raise(call, &err)) {
        luc_script_drop_picture(call->user, picture);
        return false;
    }
    ((canvas_data *)luc_value_data(call->result, &canvas_class))->picture = picture;
    return true;
}

void luc_script_reset_target(luc_script *script)
{
    script->target = NULL;
    luc_pin_release(script->vm, &script->target_pin);
}

static bool draw_on(luc_call *call)
{
    luc_script *script = call->user;
    canvas_data *data = luc_value_data(call->args[0], &canvas_class);
    if (luc_script_is_in_3d(script))
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                               "DrawOn belongs before Begin3D or after End3D");
    luc_script_reset_target(script);
    if (!data)
        return true;
    if (!luc_value_pin(call->vm, call->args[0], &script->target_pin))
        return false;
    script->target = data->picture;
    script->target->depends_on_draw |= script->screen != NULL;
    script->engine->flow.draw_leaves_traces |= script->screen != NULL;
    luc_canvas_reset_clip(script->target->canvas);
    luc_canvas_set_blend(script->target->canvas, LUC_BLEND_NORMAL);
    return true;
}

static bool width(luc_call *call)
{
    return luc_script_give_long(call,
                                luc_canvas_size(luc_script_as_canvas(call->self)->canvas).width);
}

static bool height(luc_call *call)
{
    return luc_script_give_long(call,
                                luc_canvas_size(luc_script_as_canvas(call->self)->canvas).height);
}

static bool pixel(luc_call *call)
{
    const luc_script *script = call->user;
    const canvas_data *data = luc_value_data(call->self, &canvas_class);
    if (data->picture->depends_on_draw && !script->screen)
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                               "Draw has drawn on this canvas or on a picture that is in it, and a "
                               "slow machine skips Draw, so only Draw can read it");
    const luc_bitmap bitmap = luc_canvas_bitmap(data->picture->canvas);
    const int32_t x = luc_script_int(call, 0), y = luc_script_int(call, 1);
    const bool is_inside = x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height;
    const size_t row_pixels = bitmap.stride_bytes / sizeof *bitmap.pixels;
    return luc_script_give_color(
        call,
        luc_pixel_to_color(is_inside ? bitmap.pixels[(size_t)y * row_pixels + (size_t)x] : 0));
}

static bool capture(luc_call *call)
{
    const luc_canvas *canvas = luc_script_as_canvas(call->self)->canvas;
    const bool has_key = luc_script_is_given(call, 0);
    const luc_sprite_desc desc = {
        .key = has_key ? luc_pixel_to_color(luc_color_to_pixel(luc_script_color(call, 0))) : 0,
        .origin = {luc_script_int(call, 1), luc_script_int(call, 2)},
    };
    luc_picture_memory *picture = luc_script_new_picture(call, luc_canvas_size(canvas));
    if (!picture)
        return false;
    picture->depends_on_draw = luc_script_as_canvas(call->self)->depends_on_draw;
    picture->key = desc.key;
    luc_error err;
    picture->sprite = luc_sprite_capture(luc_script_context(call), canvas, &desc, &err);
    if (picture->sprite)
        return luc_script_give_sprite(call, picture);
    luc_script_drop_picture(call->user, picture);
    return luc_script_raise(call, &err);
}

/* Its pixels must all be there, so a small file cannot ask for a huge picture. */
static luc_picture_memory *load_canvas(const luc_call *call, luc_stash *stash)
{
    luc_size size = {0};
    size_t size_bytes = 0;
    luc_stash_enter(stash, "canvas");
    LUC_STASH(stash, "size", &size);
    luc_stash_bytes(stash, "pixels", NULL, &size_bytes);
    luc_stash_leave(stash);
    if (size.width < 1 || size.height < 1 ||
        (uint64_t)size.width * (uint64_t)size.height * sizeof(luc_pixel) != size_bytes)
        luc_stash_refuse(stash, "canvas", "a whole picture");
    if (luc_stash_has_failed(stash))
        return NULL;
    luc_picture_memory *picture = luc_script_new_picture(call, size);
    if (!picture) {
        luc_basic_take_error(call->vm, luc_stash_error(stash));
        return NULL;
    }
    const luc_canvas_desc desc = {.width = size.width, .height = size.height};
    picture->canvas = luc_canvas_create(stash->ctx, &desc, luc_stash_error(stash));
    if (picture->canvas)
        luc_stash_canvas(stash, "canvas", picture->canvas);
    LUC_STASH(stash, "depends_on_draw", &picture->depends_on_draw);
    return picture;
}

static void save_canvas(luc_stash *stash, luc_canvas *canvas, bool depends_on_draw)
{
    luc_stash_canvas(stash, "canvas", canvas);
    if (!stash->omits_pixels)
        LUC_STASH(stash, "depends_on_draw", &depends_on_draw);
}

static bool keep_canvas(luc_call *call, luc_stash *stash)
{
    canvas_data *data = luc_value_data(call->self, &canvas_class);
    if (stash->is_loading)
        data->picture = load_canvas(call, stash);
    else
        save_canvas(stash, data->picture->canvas, data->picture->depends_on_draw);
    return true;
}

/* It is stored as the canvas that it was captured from. */
void luc_script_save_own_sprite(const luc_picture_memory *picture, luc_stash *stash)
{
    const luc_size size = luc_sprite_size(picture->sprite);
    luc_point origin = luc_sprite_origin(picture->sprite);
    luc_color key = picture->key;
    const luc_canvas_desc desc = {.width = size.width, .height = size.height};
    luc_canvas *canvas = luc_canvas_create(stash->ctx, &desc, luc_stash_error(stash));
    if (!canvas)
        return;
    luc_fill_rect(canvas, luc_canvas_clip(canvas), key);
    luc_draw_sprite(canvas, picture->sprite, origin.x, origin.y, NULL);
    save_canvas(stash, canvas, picture->depends_on_draw);
    luc_canvas_destroy(canvas);
    LUC_STASH(stash, "clear_color", &key);
    LUC_STASH(stash, "origin", &origin);
}

luc_picture_memory *luc_script_load_own_sprite(const luc_call *call, luc_stash *stash)
{
    luc_picture_memory *picture = load_canvas(call, stash);
    luc_sprite_desc desc = {.key = 0};
    LUC_STASH(stash, "clear_color", &desc.key);
    LUC_STASH(stash, "origin", &desc.origin);
    if (luc_stash_has_failed(stash))
        return picture;
    picture->key = desc.key;
    picture->sprite =
        luc_sprite_capture(stash->ctx, picture->canvas, &desc, luc_stash_error(stash));
    luc_canvas_destroy(picture->canvas);
    picture->canvas = NULL;
    return picture;
}

static const luc_native members[] = {
    {"Property Get Width() As Long", width, "Its width in pixels."},
    {"Property Get Height() As Long", height, "Its height in pixels."},
    {"Function Pixel(x As Number, y As Number) As Long", pixel,
     "The colour of a pixel, as near as 16 bits keep it. Outside, it is black."},
    {"Function ToSprite(Optional clearColor As Long, Optional originX As Number = 0, Optional "
     "originY As Number = 0) As Sprite",
     capture, "A Sprite of what it holds now, in which one colour may be transparent."},
    {0},
};

static const luc_native_class canvas_class = {
    .name = "Canvas",
    .help = "A picture that you draw on, and that keeps what was drawn. DrawSprite shows it.",
    .members = members,
    .data_bytes = sizeof(canvas_data),
    .destroy = destroy_canvas,
    .keep = keep_canvas,
};

static const luc_native natives[] = {
    {"Function NewCanvas(width As Long, height As Long) As Canvas", new_canvas,
     "Makes a black canvas."},
    {"Sub DrawOn(Optional canvas As Canvas)", draw_on,
     "Sends what is drawn next to a canvas, until Start, Update or Draw ends. With none, to the "
     "screen again."},
    {0},
};

static const luc_native_class *const classes[] = {&canvas_class, NULL};

const luc_library luc_bind_canvases = {.title = "Canvases", .natives = natives, .classes = classes};
