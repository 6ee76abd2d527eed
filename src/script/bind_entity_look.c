/* Entity's members for how it looks. */
#include <math.h>

#include "base/numbers.h"
#include "script/entity_members.h"
#include "script/host.h"
#include "world/terrain/conventions.h"

FLAG_PROPERTY(visible, visible)
FLAG_PROPERTY(fades, fades)
FLAG_PROPERTY(flip, style.flip_x)
WHOLE_PROPERTY(offset_x, offset.x)
WHOLE_PROPERTY(offset_y, offset.y)
WHOLE_PROPERTY(draw_order, draw_order)

static luc_fixed angle_given(const luc_call *call)
{
    const double degrees = fmod(luc_value_double(call->args[0]), 360);
    return luc_script_whole((degrees < 0 ? degrees + 360 : degrees) * LUC_FIXED_ONE + 0.5);
}

STATE_PROPERTY(facing, facing_degrees, luc_script_give_fixed, angle_given(call))
STATE_PROPERTY(angle, style.angle_degrees, luc_script_give_fixed, angle_given(call))

static bool give_tint(luc_call *call, luc_color tint)
{
    return luc_script_give_color(call, tint ? tint : LUC_WHITE);
}

static luc_color tint_given(const luc_call *call)
{
    const luc_color tint = luc_script_color(call, 0) | LUC_BLACK;
    return tint == LUC_WHITE ? 0 : tint;
}

STATE_PROPERTY(tint, style.tint, give_tint, tint_given(call))

static bool give_opacity(luc_call *call, uint8_t transparency)
{
    call->result = luc_value_from_double((double)(UINT8_MAX - transparency) / UINT8_MAX);
    return true;
}

static uint8_t transparency_given(const luc_call *call)
{
    const int32_t opacity = luc_clamp(luc_script_fixed(call, 0), 0, LUC_FIXED_ONE);
    return (uint8_t)(UINT8_MAX - (opacity * UINT8_MAX + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE);
}

STATE_PROPERTY(opacity, style.transparency, give_opacity, transparency_given(call))

static bool give_scale(luc_call *call, luc_fixed scale)
{
    return luc_script_give_fixed(call, scale == 1 ? 0 : scale ? scale : LUC_FIXED_ONE);
}

/* In a style 0 selects the default, so the least scale that there is stands for none at all. */
static luc_fixed scale_given(const luc_call *call)
{
    const luc_fixed scale = luc_script_fixed(call, 0);
    return scale == LUC_FIXED_ONE ? 0 : scale ? scale : 1;
}

STATE_PROPERTY(scale_x, style.scale_x, give_scale, scale_given(call))
STATE_PROPERTY(scale_y, style.scale_y, give_scale, scale_given(call))

static bool get_scale(luc_call *call)
{
    return get_scale_x(call);
}

static bool let_scale(luc_call *call)
{
    return let_scale_x(call) && let_scale_y(call);
}

static bool give_slot(luc_call *call, size_t slot)
{
    const luc_value held = luc_value_slot(call->self, slot);
    call->result = luc_value_type(held) == LUC_TYPE_EMPTY ? luc_value_nothing() : held;
    return true;
}

static bool is_none(const luc_call *call)
{
    const luc_type type = luc_value_type(call->args[0]);
    return type == LUC_TYPE_NOTHING || (type == LUC_TYPE_STRING && !*luc_script_text(call, 0));
}

/* The name of the sheet that it shows, if that is the one that it was given in Tiled. */
static const char *sheet_from_tiled(const luc_call *call)
{
    if (luc_value_type(luc_value_slot(call->self, LUC_ENTITY_SHEET)) != LUC_TYPE_EMPTY ||
        !luc_script_entity_exists(call, call->self) || !luc_script_state(call)->sheet)
        return NULL;
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_map_object *object = luc_entity_object(self.world, self.handle);
    const luc_property *named = object ? luc_property_match(object->properties, "sheet") : NULL;
    return named ? named->text : NULL;
}

static bool get_sheet(luc_call *call)
{
    const char *name = sheet_from_tiled(call);
    if (!name)
        return give_slot(call, LUC_ENTITY_SHEET);
    if (!luc_script_give_text(call, name))
        return false;
    luc_value given = call->result;
    luc_call loading = *call;
    loading.args = &given;
    loading.count = 1;
    if (!luc_script_hold_sheet(&loading))
        return false;
    call->result = loading.result;
    return true;
}

static bool let_sheet(luc_call *call)
{
    luc_entity_state *state = luc_script_state_to_change(call);
    const luc_sheet *sheet = state && !is_none(call) ? luc_script_hold_sheet(call) : NULL;
    if (!state || (!sheet && !is_none(call)))
        return false;
    state->sheet = sheet;
    luc_value_set_slot(call->vm, call->self, LUC_ENTITY_SHEET, call->result);
    return true;
}

static bool get_sprite(luc_call *call)
{
    return give_slot(call, LUC_ENTITY_SPRITE);
}

static bool let_sprite(luc_call *call)
{
    luc_entity_state *state = luc_script_state_to_change(call);
    const luc_sprite *sprite = state && !is_none(call) ? luc_script_hold_sprite(call) : NULL;
    if (!state || (!sprite && !is_none(call)))
        return false;
    state->sprite = sprite;
    luc_value_set_slot(call->vm, call->self, LUC_ENTITY_SPRITE, call->result);
    return true;
}

static bool play(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_error err;
    if (!self.world)
        return false;
    if (luc_entity_play(self.world, self.handle, luc_script_text(call, 0),
                        luc_value_bool(call->args[1]), &err))
        return luc_script_give_long(call, luc_entity_animation_ticks(self.world, self.handle));
    return luc_script_refuse_name(call, &err);
}

static bool animation(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world && luc_script_give_text(call, luc_entity_animation(self.world, self.handle));
}

static bool face(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_vector target;
    if (!self.world || !luc_script_place(call, 0, &target))
        return false;
    luc_entity_face(self.world, self.handle, target);
    return true;
}

/* The grid of an isometric map is turned by 45 degrees on the screen. */
static bool give_heading(luc_call *call, luc_fixed (*part)(luc_fixed degrees))
{
    const luc_entity_state *state = luc_script_state(call);
    if (!state)
        return false;
    const bool is_turned = luc_world_get_info(luc_script_world(call))->view == LUC_VIEW_ISOMETRIC;
    return luc_script_give_fixed(call,
                                 part(state->facing_degrees - (is_turned ? LUC_FIXED(45) : 0)));
}

static bool facing_x(luc_call *call)
{
    return give_heading(call, luc_fixed_cos);
}

static bool facing_y(luc_call *call)
{
    return give_heading(call, luc_fixed_sin);
}

static bool screen_x(luc_call *call)
{
    const luc_entity_state *state = luc_script_state(call);
    return state && luc_script_give_long(
                        call, luc_world_to_screen(luc_script_world(call), state->position).x);
}

static bool screen_y(luc_call *call)
{
    const luc_entity_state *state = luc_script_state(call);
    return state && luc_script_give_long(
                        call, luc_world_to_screen(luc_script_world(call), state->position).y);
}

const luc_native luc_entity_look_members[] = {
    PROPERTY_ROWS(Sheet, sheet, "Sheet", "Variant",
                  "Its animations: a Sheet or the name of one. It shows idle, walk, jump and so on "
                  "by itself."),
    PROPERTY_ROWS(Sprite, sprite, "Sprite", "Variant",
                  "A still picture in place of those: a Sprite, the name of one, or Nothing."),
    {"Function Play(animation As String, Optional loops As Boolean = False) As Long", play,
     "Plays an animation, or with \"\" stops. It gives the length in ticks: Wait "
     "Me.Play(\"die\")."},
    {"Property Get Animation() As String", animation, "The name of the animation that it shows."},
    NUMBER_ROWS(Facing, facing,
                "The way it faces, in degrees: 0 is to the screen's right, and 90 down."),
    {"Property Get FacingX() As Double", facing_x, "How far along x one cell in front of it is."},
    {"Property Get FacingY() As Double", facing_y, "How far along y one cell in front of it is."},
    {"Sub Face(" LUC_SCRIPT_PLACE ")", face, "Turns it towards a place."},
    FLAG_ROWS(Visible, visible, "Whether it is drawn."),
    FLAG_ROWS(Fades, fades, "Whether it turns clear while it hides what the camera follows."),
    PROPERTY_ROWS(Tint, tint, "Long", "Long", "The colour that its picture is multiplied by."),
    NUMBER_ROWS(Opacity, opacity, "From 0, invisible, to 1."),
    NUMBER_ROWS(Scale, scale, "The size of its picture, where 1 is as it was drawn."),
    NUMBER_ROWS(ScaleX, scale_x, "The same for its width alone."),
    NUMBER_ROWS(ScaleY, scale_y, "The same for its height alone."),
    NUMBER_ROWS(Angle, angle,
                "How far its picture is turned about its feet, in degrees clockwise."),
    FLAG_ROWS(Flip, flip, "Whether its picture is mirrored, as for art that faces left."),
    WHOLE_ROWS(OffsetX, offset_x, "How many pixels right of its feet its picture stands."),
    WHOLE_ROWS(OffsetY, offset_y, "How many pixels below its feet its picture stands."),
    WHOLE_ROWS(DrawOrder, draw_order,
               "From the side, it is drawn over the entities of its layer that have a lower one."),
    {"Property Get ScreenX() As Long", screen_x, "Where its feet are on the screen."},
    {"Property Get ScreenY() As Long", screen_y, "Where its feet are on the screen."},
    {0},
};
