/* Sprites, sheets and their animations. */
#include <math.h>

#include "base/numbers.h"
#include "base/stash.h"
#include "script/bind_video.h"
#include "script/effects.h"
#include "script/host.h"

/* A Sprite is a file's, or a frame of the Sheet in its slot, or a script's own. */
typedef struct sprite_data {
    luc_script_resource held;
    const luc_sprite *frame;
    luc_picture_memory *own;
} sprite_data;

static const luc_native_class sprite_class, sheet_class;

static const luc_sprite *resolve_sprite(const luc_call *call, luc_value value)
{
    const sprite_data *data = luc_value_data(value, &sprite_class);
    if (data && (data->frame || data->own))
        return data->frame ? data->frame : data->own->sprite;
    if (luc_value_data(value, &sheet_class)) {
        luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                        "this is a Sheet; choose a picture with its Frame or Animate");
        return NULL;
    }
    return luc_script_resolve(call, value, &sprite_class, "sprite");
}

const luc_sprite *luc_script_sprite_in(const luc_call *call, luc_value value)
{
    return luc_value_data(value, &sprite_class) ? resolve_sprite(call, value) : NULL;
}

const luc_sheet *luc_script_hold_sheet(luc_call *call)
{
    return luc_script_hold(call, &sheet_class, "sheet", "pivots");
}

const luc_sprite *luc_script_hold_sprite(luc_call *call)
{
    if (luc_value_type(call->args[0]) == LUC_TYPE_STRING)
        return luc_script_hold(call, &sprite_class, "sprite", NULL);
    call->result = call->args[0];
    return resolve_sprite(call, call->result);
}

luc_resource luc_script_picture_resource(luc_value picture)
{
    const sprite_data *sprite = luc_value_data(picture, &sprite_class);
    if (sprite && !sprite->frame)
        return sprite->held.handle;
    const luc_script_resource *sheet =
        luc_value_data(sprite ? luc_value_slot(picture, 0) : picture, &sheet_class);
    return sheet->handle;
}

bool luc_script_give_sprite(luc_call *call, luc_picture_memory *picture)
{
    if (!luc_value_new_object(call->vm, &sprite_class, &call->result)) {
        luc_script_drop_picture(call->user, picture);
        return false;
    }
    ((sprite_data *)luc_value_data(call->result, &sprite_class))->own = picture;
    return true;
}

static void destroy_sprite(void *user, void *data)
{
    luc_script_release_resource(user, data);
    luc_script_drop_picture(user, ((sprite_data *)data)->own);
}

static bool load_sprite(luc_call *call)
{
    return luc_script_load(call, &sprite_class, "sprite", luc_script_text(call, 1));
}

static bool load_sheet(luc_call *call)
{
    return luc_script_load(call, &sheet_class, "sheet", luc_script_text(call, 1));
}

enum {
    PICTURE,
    X,
    Y,
    FLIP,
    SCALE,
    ANGLE,
    TINT,
    OPACITY,
    SCALE_Y
};

static luc_style style_of(const luc_call *call)
{
    const luc_color tint = luc_script_color(call, TINT);
    const int64_t opacity = luc_clamp(luc_script_fixed(call, OPACITY), 0, LUC_FIXED_ONE);
    const bool has_scale_y = luc_script_is_given(call, SCALE_Y);
    luc_style style = {
        .tint = (tint | LUC_BLACK) == LUC_WHITE ? 0 : tint | LUC_BLACK,
        .transparency =
            (uint8_t)(UINT8_MAX - (opacity * (tint >> 24) + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE),
        .flip_x = luc_value_bool(call->args[FLIP]),
        .scale_x = luc_script_fixed(call, SCALE),
        .scale_y = luc_script_fixed(call, has_scale_y ? SCALE_Y : SCALE),
    };
    const double degrees = luc_value_double(call->args[ANGLE]);
    if (degrees != 0)
        style.angle_degrees = luc_script_whole(fmod(degrees, 360) * LUC_FIXED_ONE + 0.5);
    if (style.scale_x == 0 || style.scale_y == 0)
        style.transparency = UINT8_MAX;
    return style;
}

/* Of a Canvas, or of a Sprite that was made from one; else NULL. */
static const luc_picture_memory *own_picture(luc_value value)
{
    const sprite_data *data = luc_value_data(value, &sprite_class);
    return data ? data->own : luc_script_as_canvas(value);
}

static bool draw_sprite(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    if (canvas && luc_value_data(call->args[PICTURE], &luc_video_class)) {
        const luc_style style = style_of(call);
        return luc_script_draw_video(call, canvas, &style);
    }
    const luc_picture_memory *own = own_picture(call->args[PICTURE]);
    const luc_canvas *source = own ? own->canvas : NULL;
    const luc_sprite *sprite = canvas && !source ? resolve_sprite(call, call->args[PICTURE]) : NULL;
    if (!canvas || (!source && !sprite))
        return false;
    if (source == canvas)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "a canvas cannot be drawn on itself");

    const luc_script *script = call->user;
    if (script->target && own)
        script->target->depends_on_draw |= own->depends_on_draw;

    const luc_style style = style_of(call);
    const int32_t x = luc_script_int(call, X), y = luc_script_int(call, Y);
    if (source)
        luc_draw_canvas(canvas, source, x, y, &style);
    else
        luc_draw_sprite(canvas, sprite, x, y, &style);
    const luc_size size = source ? luc_canvas_size(source) : luc_sprite_size(sprite);
    return luc_script_charge_area(
        call, canvas,
        luc_max64(style.scale_x, -(int64_t)style.scale_x) * size.width / LUC_FIXED_ONE,
        luc_max64(style.scale_y, -(int64_t)style.scale_y) * size.height / LUC_FIXED_ONE);
}

static bool sprite_width(luc_call *call)
{
    const luc_sprite *sprite = resolve_sprite(call, call->self);
    return sprite && luc_script_give_long(call, luc_sprite_size(sprite).width);
}

static bool sprite_height(luc_call *call)
{
    const luc_sprite *sprite = resolve_sprite(call, call->self);
    return sprite && luc_script_give_long(call, luc_sprite_size(sprite).height);
}

static bool sprite_origin_x(luc_call *call)
{
    const luc_sprite *sprite = resolve_sprite(call, call->self);
    return sprite && luc_script_give_long(call, luc_sprite_origin(sprite).x);
}

static bool sprite_origin_y(luc_call *call)
{
    const luc_sprite *sprite = resolve_sprite(call, call->self);
    return sprite && luc_script_give_long(call, luc_sprite_origin(sprite).y);
}

/* If the sheet has lost that frame, its last one stands in. */
static void keep_frame(luc_call *call, luc_stash *stash, sprite_data *data)
{
    const luc_script_resource *held = luc_value_data(luc_value_slot(call->self, 0), &sheet_class);
    const luc_sheet *sheet =
        held ? luc_resource_get(stash->resources, held->handle, "sheet", NULL) : NULL;
    if (!sheet) {
        luc_stash_refuse(stash, "frame", "of a sheet");
        return;
    }
    const int32_t last = luc_sheet_frame_count(sheet) - 1;
    int32_t number = 0;
    while (data->frame && number < last && luc_sheet_frame(sheet, number) != data->frame)
        number++;
    number = (int32_t)luc_stash_range(stash, "frame", number, 0, INT32_MAX);
    if (stash->is_loading)
        data->frame = luc_sheet_frame(sheet, luc_min(number, last));
}

static bool keep_sprite(luc_call *call, luc_stash *stash)
{
    sprite_data *data = luc_value_data(call->self, &sprite_class);
    if (data->frame || luc_stash_has(stash, "frame"))
        keep_frame(call, stash, data);
    else if (data->own)
        luc_script_save_own_sprite(data->own, stash);
    else if (luc_stash_has(stash, "canvas"))
        data->own = luc_script_load_own_sprite(call, stash);
    else
        luc_stash_resource(stash, "file", &data->held.handle);
    return true;
}

static const luc_native sprite_members[] = {
    {"Property Get Width() As Long", sprite_width, "Its width in pixels."},
    {"Property Get Height() As Long", sprite_height, "Its height in pixels."},
    {"Property Get OriginX() As Long", sprite_origin_x,
     "How far from its left edge the x of DrawSprite falls."},
    {"Property Get OriginY() As Long", sprite_origin_y,
     "How far from its top edge the y of DrawSprite falls."},
    {0},
};

static const luc_native_class sprite_class = {
    .name = "Sprite",
    .help = "A picture with transparent parts. LoadSprite gives one.",
    .members = sprite_members,
    .data_bytes = sizeof(sprite_data),
    .slot_count = 1,
    .destroy = destroy_sprite,
    .keep = keep_sprite,
};

static const luc_sheet *own_sheet(const luc_call *call)
{
    return luc_script_resolve(call, call->self, &sheet_class, "sheet");
}

static bool give_frame(luc_call *call, const luc_sprite *frame)
{
    if (!luc_value_new_object(call->vm, &sprite_class, &call->result))
        return false;
    ((sprite_data *)luc_value_data(call->result, &sprite_class))->frame = frame;
    luc_value_set_slot(call->vm, call->result, 0, call->self);
    return true;
}

static bool frame_count(luc_call *call)
{
    const luc_sheet *sheet = own_sheet(call);
    return sheet && luc_script_give_long(call, luc_sheet_frame_count(sheet));
}

static bool frame(luc_call *call)
{
    const luc_sheet *sheet = own_sheet(call);
    luc_value which = call->args[0];
    const bool is_named = luc_value_type(which) == LUC_TYPE_STRING;
    if (!sheet || (is_named && !luc_value_to_text(call->vm, which, &which)))
        return false;
    const int32_t number = is_named ? luc_sheet_find_frame(sheet, luc_value_text(which, NULL))
                                    : luc_script_int(call, 0);
    if (luc_sheet_frame(sheet, number))
        return give_frame(call, luc_sheet_frame(sheet, number));
    return is_named ? luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT, "the sheet has no frame '%s'",
                                      luc_value_text(which, NULL))
                    : luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                                      "the sheet has frames from 0 to %d, and no frame %d",
                                      (int)luc_sheet_frame_count(sheet) - 1, (int)number);
}

/* The sheet, and the animation that the first argument names: NULL for all of its frames. */
static const luc_sheet *find_animation(const luc_call *call, const luc_animation **animation)
{
    const luc_sheet *sheet = own_sheet(call);
    const char *name = luc_script_text(call, 0);
    luc_error err;
    *animation = sheet && *name ? luc_sheet_find_animation(sheet, name, &err) : NULL;
    if (!sheet || !*name || *animation)
        return sheet;
    luc_script_refuse_name(call, &err);
    return NULL;
}

static int64_t time_of(const luc_call *call)
{
    return luc_script_is_given(call, 1) ? luc_script_int(call, 1)
                                        : luc_engine_time_ms(luc_script_engine(call));
}

static bool animate(luc_call *call)
{
    const luc_animation *animation;
    const luc_sheet *sheet = find_animation(call, &animation);
    return sheet && give_frame(call, luc_sheet_sprite_at(sheet, animation, time_of(call)));
}

static bool frame_at(luc_call *call)
{
    const luc_animation *animation;
    const luc_sheet *sheet = find_animation(call, &animation);
    return sheet && luc_script_give_long(call, luc_sheet_frame_at(sheet, animation, time_of(call)));
}

static bool duration(luc_call *call)
{
    const luc_animation *animation;
    const luc_sheet *sheet = find_animation(call, &animation);
    return sheet && luc_script_give_long(call, luc_sheet_duration_ms(sheet, animation));
}

static bool animations(luc_call *call)
{
    const luc_sheet *sheet = own_sheet(call);
    luc_script_items names = {0};
    bool is_whole = sheet != NULL;
    for (int32_t index = 0; is_whole && index < luc_sheet_animation_count(sheet); index++)
        is_whole = luc_script_gather_text(&names, call, luc_sheet_animation(sheet, index)->name);
    return luc_script_give_items(call, &names, is_whole);
}

static const luc_native sheet_members[] = {
    {"Default Function Frame(frame As Value) As Sprite", frame,
     "The frame with that number, from 0, or that name. For short, write sheet(3)."},
    {"Property Get FrameCount() As Long", frame_count, "How many frames it has."},
    {"Function Animate(Optional animation As String, Optional time As Number) As Sprite", animate,
     "The frame to show so many milliseconds into an animation. The defaults are all frames and "
     "GameTime."},
    {"Function FrameAt(Optional animation As String, Optional time As Number) As Long", frame_at,
     "The number of the frame that Animate gives."},
    {"Function Duration(Optional animation As String) As Long", duration,
     "The milliseconds until an animation ends, or starts again."},
    {"Function Animations() As Array", animations,
     "The names of its animations, which are Aseprite's tags."},
    {0},
};

static const luc_native_class sheet_class = {
    .name = "Sheet",
    .help = "Numbered frames, and animations that run through them. LoadSheet gives one.",
    .members = sheet_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

static const luc_native natives[] = {
    {"Function LoadSprite(name As String, Optional options As String) As Sprite", load_sprite,
     "Loads a PNG, BMP or JPEG file, or takes the level's sprite of that id. Options: origin=X,Y "
     "key=RRGGBB alpha-cut=N dither."},
    {"Function LoadSheet(name As String, Optional options As String) As Sheet", load_sheet,
     "Loads an Aseprite JSON file, or cuts a picture up. Options: cell=WxH margin=N spacing=N "
     "duration=MS pivots, and a sprite's. A .glb or .gltf model is baked, with the flags of "
     "`lucero bake` as its options: height=32 clips=Survey=idle,Walk no-shadow."},
    {"Sub DrawSprite(sprite, x As Number, y As Number, Optional flip As Boolean = False, "
     "Optional scale As Number = 1, Optional angle As Number = 0, Optional tint As Long = "
     "&HFFFFFF, "
     "Optional opacity As Number = 1, Optional scaleY As Number)",
     draw_sprite,
     "Draws a Sprite, a Canvas, a Video, or the sprite of that name. The angle is in degrees, "
     "clockwise; a negative scale mirrors."},
    {0},
};

static const luc_native_class *const classes[] = {&sprite_class, &sheet_class, NULL};

const luc_library luc_bind_sprites = {
    .title = "Sprites and sheets", .natives = natives, .classes = classes};
