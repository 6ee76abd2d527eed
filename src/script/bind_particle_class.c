/* The class Particles, whose data is a luc_particle_desc. */
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "script/effects.h"
#include "script/host.h"
#include "world/keeping/keeping.h"

static luc_particle_desc *own(const luc_call *call)
{
    return luc_value_data(call->self, &luc_script_particles_class);
}

static bool may_change(const luc_call *call)
{
    return luc_script_may_change(call, "change particles");
}

static bool read_bool(const luc_call *call, size_t argument)
{
    return luc_value_bool(call->args[argument]);
}

/* For members whose 0 would select a default. */
static int32_t read_count(const luc_call *call, size_t argument)
{
    const int32_t count = luc_script_int(call, argument);
    return count > 0 ? count : -1;
}

static bool give_count(luc_call *call, int32_t count)
{
    return luc_script_give_long(call, luc_max(count, 0));
}

static luc_fixed read_positive(const luc_call *call, size_t argument)
{
    const luc_fixed number = luc_script_fixed(call, argument);
    return number > 0 ? number : -1;
}

static bool give_positive(luc_call *call, luc_fixed number)
{
    return luc_script_give_fixed(call, luc_max(number, 0));
}

#define ACCESSORS(member, give, read)         \
    static bool get_##member(luc_call *call)  \
    {                                         \
        return give(call, own(call)->member); \
    }                                         \
    static bool let_##member(luc_call *call)  \
    {                                         \
        if (!may_change(call))                \
            return false;                     \
        own(call)->member = read(call, 0);    \
        return true;                          \
    }

ACCESSORS(count, give_count, read_count)
ACCESSORS(rate, give_positive, read_positive)
ACCESSORS(life_ticks, give_count, read_count)
ACCESSORS(variety, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(width, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(height, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(lift, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(body_share, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(speed, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(direction_degrees, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(spread_degrees, give_positive, read_positive)
ACCESSORS(rise, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(gravity, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(drag, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(sway, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(bounce, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(size, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(growth, luc_script_give_fixed, luc_script_fixed)
ACCESSORS(glows, luc_script_give_bool, read_bool)
ACCESSORS(turns, luc_script_give_bool, read_bool)
ACCESSORS(fills_view, luc_script_give_bool, read_bool)

/* In the order of their enums. */
static const char *const shapes[] = {"dot", "puff", "streak"};
static const char *const impacts[] = {"pass", "bounce", "die"};

static int read_choice(const luc_call *call, const char *const names[3])
{
    if (!may_change(call))
        return -1;
    const char *name = luc_script_text(call, 0);
    for (int index = 0; index < 3; index++) {
        if (strcasecmp(name, names[index]) == 0)
            return index;
    }
    luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "this must be %s, %s or %s, and not '%.60s'",
                    names[0], names[1], names[2], name);
    return -1;
}

static bool get_shape(luc_call *call)
{
    return luc_script_give_text(call, shapes[own(call)->shape]);
}

static bool let_shape(luc_call *call)
{
    const int choice = read_choice(call, shapes);
    if (choice >= 0)
        own(call)->shape = (luc_particle_shape)choice;
    return choice >= 0;
}

static bool get_impact(luc_call *call)
{
    return luc_script_give_text(call, impacts[own(call)->impact]);
}

static bool let_impact(luc_call *call)
{
    const int choice = read_choice(call, impacts);
    if (choice >= 0)
        own(call)->impact = (luc_particle_impact)choice;
    return choice >= 0;
}

static bool set_colors(luc_call *call)
{
    luc_color *colors = own(call)->colors;
    if (!may_change(call))
        return false;
    /* Clear black would stand for no colour. */
    for (size_t index = 0; index < LUC_COUNT_OF(own(call)->colors); index++) {
        const luc_color color = luc_script_color(call, index);
        colors[index] = !luc_script_is_given(call, index) ? 0 : color ? color : 1;
    }
    return true;
}

static bool get_color(luc_call *call)
{
    return luc_script_give_color(call, own(call)->colors[0] | LUC_BLACK);
}

static bool let_color(luc_call *call)
{
    luc_color *colors = own(call)->colors;
    if (!may_change(call))
        return false;
    const luc_color hue = luc_script_color(call, 0) & ~LUC_BLACK;
    for (size_t index = 0; index < LUC_COUNT_OF(own(call)->colors); index++) {
        const luc_color color = (colors[index] & LUC_BLACK) | hue;
        colors[index] = color && colors[index] ? color : colors[index] != 0;
    }
    return true;
}

/* It starts at its own size and in its own colours, and fades as the shape did. The result holds
 * the picture. */
static bool use_picture(const luc_call *call, const luc_sprite *sprite, const luc_sheet *sheet,
                        const luc_animation *animation)
{
    luc_particle_desc *desc = own(call);
    luc_value_set_slot(call->vm, call->self, 0, call->result);
    desc->resource = luc_script_picture_resource(call->result);
    desc->sprite = sprite;
    desc->sheet = sheet;
    desc->animation = animation;
    desc->size = LUC_FIXED_ONE;
    for (size_t index = 0; index < LUC_COUNT_OF(desc->colors); index++)
        desc->colors[index] |= desc->colors[index] ? ~LUC_BLACK : 0;
    return true;
}

static bool use_sprite(luc_call *call)
{
    const luc_sprite *sprite = may_change(call) ? luc_script_hold_sprite(call) : NULL;
    return sprite && use_picture(call, sprite, NULL, NULL);
}

static bool use_sheet(luc_call *call)
{
    const luc_sheet *sheet = may_change(call) ? luc_script_hold_sheet(call) : NULL;
    const char *name = luc_script_text(call, 1);
    if (!sheet)
        return false;
    luc_error err;
    const luc_animation *animation = *name ? luc_sheet_find_animation(sheet, name, &err) : NULL;
    if (animation || !*name)
        return use_picture(call, NULL, sheet, animation);
    return luc_script_refuse_name(call, &err);
}

bool luc_script_find_preset(const luc_call *call, luc_particle_desc *desc)
{
    luc_value name;
    luc_error err;
    return luc_value_to_text(call->vm, call->args[0], &name) &&
           (luc_particle_preset_find(luc_value_text(name, NULL), desc, &err) ||
            luc_script_raise(call, &err));
}

/* The defaults are spelt out, so that they can be read. */
bool luc_script_new_particles(luc_call *call)
{
    luc_particle_desc desc = {.count = 16,
                              .rate = LUC_FIXED(30),
                              .life_ticks = 30,
                              .speed = LUC_FIXED(2),
                              .colors = {LUC_WHITE}};
    if ((*luc_script_text(call, 0) && !luc_script_find_preset(call, &desc)) ||
        !luc_value_new_object(call->vm, &luc_script_particles_class, &call->result))
        return false;
    desc.spread_degrees = desc.spread_degrees ? desc.spread_degrees : LUC_FIXED(360);
    *(luc_particle_desc *)luc_value_data(call->result, &luc_script_particles_class) = desc;
    return true;
}

/* clang-format off */
#define PROPERTY(name, gives, takes, member, help) \
    {"Property Get " name "() As " gives, get_##member, help}, \
    {"Property Let " name "(value As " takes ")", let_##member, "Changes that."}
/* clang-format on */
#define NUMBER(name, member, help) PROPERTY(name, "Double", "Number", member, help)
#define FLAG(name, member, help) PROPERTY(name, "Boolean", "Boolean", member, help)

static const luc_native particles_members[] = {
    PROPERTY("Count", "Long", "Number", count, "How many a Burst makes."),
    NUMBER("Rate", rate, "How many an Emitter makes in a second."),
    PROPERTY("Life", "Long", "Number", life_ticks, "How many ticks each lives."),
    NUMBER("Variety", variety,
           "The share, from 0 to 1, by which life, speed, rise and size may fall short."),
    NUMBER("Width", width, "How many cells across the room is that they start in."),
    NUMBER("Height", height, "How far up that room reaches."),
    NUMBER("Lift", lift, "How far above the place it begins."),
    NUMBER("BodyShare", body_share, "Where on an entity it begins: 0 at the feet, 1 at the head."),
    NUMBER("Speed", speed, "In cells a second, along the ground or, from the side, any way."),
    NUMBER("Direction", direction_degrees, "In degrees: 0 is to the right, and 90 down."),
    NUMBER("Spread", spread_degrees, "How wide they fan out, in degrees; 360 is all round."),
    FLAG("Turns", turns, "Whether the direction is from an entity's facing."),
    NUMBER("Rise", rise, "Their speed upwards, besides."),
    NUMBER("Gravity", gravity, "The speed downwards that they gain in a second; below 0, upwards."),
    NUMBER("Drag", drag, "How fast they slow down; 5 stops them in half a second or so."),
    NUMBER("Sway", sway, "How many cells they swing to each side."),
    PROPERTY("Impact", "String", "String", impact, "At floors and walls: pass, bounce or die."),
    NUMBER("Bounce", bounce, "The share of their speed that they keep when they bounce."),
    PROPERTY("Shape", "String", "String", shape, "A dot, a soft puff, or a streak."),
    NUMBER("Size", size, "How many cells across each is at first; for a picture, its scale."),
    NUMBER("Growth", growth, "The share of its size that one gains; -1 shrinks it to nothing."),
    PROPERTY("Color", "Long", "Long", color,
             "Their first colour. Assigning gives them one for life, and they fade as before."),
    {"Sub SetColors(first As Long, Optional second As Long, Optional third As Long, "
     "Optional fourth As Long)",
     set_colors, "The colours that each passes through. End with a clear RGBA to fade away."},
    FLAG("Glows", glows, "Whether they add light to the picture, and show in the dark."),
    FLAG("FillsView", fills_view, "Whether they start anywhere in view, as weather does."),
    {"Sub UseSprite(sprite)", use_sprite,
     "Draws a Sprite, or the one of that name, in place of the shape. Size becomes 1 and Color "
     "white."},
    {"Sub UseSheet(sheet, Optional animation As String = \"\")", use_sheet,
     "The same with a Sheet, whose animation plays once in each life."},
    {0},
};

/* Its picture is found again from its slot. */
static bool keep(luc_call *call, luc_stash *stash)
{
    luc_particle_desc *desc = own(call);
    luc_value picture = luc_value_slot(call->self, 0);
    luc_particle_desc_keep(desc, stash);
    const bool has_sheet = luc_stash_flag(stash, "has_sheet", desc->sheet != NULL);
    if (stash->is_loading && luc_value_type(picture) == LUC_TYPE_OBJECT) {
        luc_call holder = {call->vm, call->user, call->self, &picture, 1};
        desc->sheet = has_sheet ? luc_script_hold_sheet(&holder) : NULL;
        desc->sprite = has_sheet ? NULL : luc_script_hold_sprite(&holder);
        if (!desc->sheet && !desc->sprite)
            return false;
        desc->resource = luc_script_picture_resource(holder.result);
        luc_value_set_slot(call->vm, call->self, 0, holder.result);
    }
    desc->animation = luc_stash_animation(stash, desc->sheet, desc->animation);
    return true;
}

const luc_native_class luc_script_particles_class = {
    .name = "Particles",
    .help = "A description for Burst and Emit. Changing it leaves earlier ones as they are.",
    .members = particles_members,
    .data_bytes = sizeof(luc_particle_desc),
    .slot_count = 1, /* Its picture. */
    .keep = keep,
};
