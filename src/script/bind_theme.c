/* Panels, and the theme of every widget. */
#include "base/numbers.h"
#include "script/bind_interface.h"
#include "script/bind_text.h"

enum {
    TILE_MARGIN = 128, /* What repeating its pieces may add to a panel's sides. */
    PANEL_INSTRUCTIONS = 200,
    THEME_INSTRUCTIONS = 200
};

/* Its slot has the Sprite that it was cut from. */
typedef struct panel_data {
    luc_picture_memory *picture;
    luc_panel_desc desc;
} panel_data;

static const luc_native_class panel_class;

static void destroy_panel(void *user, void *data)
{
    luc_script_drop_picture(user, ((panel_data *)data)->picture);
}

static bool cut(const luc_call *call, panel_data *data, const luc_sprite *sprite)
{
    const luc_size size = luc_sprite_size(sprite);
    data->picture = luc_script_new_picture(
        call, (luc_size){size.width + TILE_MARGIN, size.height + TILE_MARGIN});
    if (!data->picture)
        return false;
    luc_error err;
    data->picture->panel = luc_panel_create(luc_script_context(call), sprite, &data->desc, &err);
    return data->picture->panel || luc_script_raise(call, &err);
}

static bool keep_panel(luc_call *call, luc_stash *stash)
{
    panel_data *data = luc_value_data(call->self, &panel_class);
    luc_panel_desc *desc = &data->desc;
    LUC_STASH(stash, "left", &desc->left);
    LUC_STASH(stash, "top", &desc->top);
    LUC_STASH(stash, "right", &desc->right);
    LUC_STASH(stash, "bottom", &desc->bottom);
    LUC_STASH(stash, "is_tiled", &desc->is_tiled);
    const luc_sprite *sprite;
    if (!luc_stash_is_loading(stash))
        return true;
    if (!luc_script_borrow_sprite(call, luc_value_slot(call->self, 0), &sprite))
        return false;
    if (!sprite)
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE, "a Panel has lost its picture");
    /* The file may have shrunk since. */
    const luc_size size = luc_sprite_size(sprite);
    if ((int64_t)desc->left + desc->right >= size.width ||
        (int64_t)desc->top + desc->bottom >= size.height)
        *desc = (luc_panel_desc){.is_tiled = desc->is_tiled};
    return cut(call, data, sprite);
}

static const luc_native no_members[] = {{0}};

static const luc_native_class panel_class = {
    .name = "Panel",
    .help = "A frame that fits any size, from NewPanel. Draw it with DrawPanel.",
    .members = no_members,
    .data_bytes = sizeof(panel_data),
    .slot_count = 1,
    .destroy = destroy_panel,
    .keep = keep_panel,
};

static bool new_panel(luc_call *call)
{
    const luc_sprite *sprite = luc_script_hold_sprite(call);
    if (!sprite)
        return false;
    luc_panel_desc desc = {.is_tiled = luc_value_bool(call->args[1]),
                           .left = luc_script_int_or(call, 2, 0)};
    desc.top = luc_script_int_or(call, 3, desc.left);
    desc.right = luc_script_int_or(call, 4, desc.left);
    desc.bottom = luc_script_int_or(call, 5, desc.top);
    /* Cutting may collect, and nothing else holds a sprite that was loaded for a name. */
    panel_data made = {.desc = desc};
    const luc_value source = call->result;
    luc_pin pin = {0};
    const bool is_cut = luc_value_pin(call->vm, source, &pin) && cut(call, &made, sprite);
    luc_pin_release(call->vm, &pin);
    if (!is_cut || !luc_value_new_object(call->vm, &panel_class, &call->result)) {
        luc_script_drop_picture(call->user, made.picture);
        return false;
    }
    *(panel_data *)luc_value_data(call->result, &panel_class) = made;
    luc_value_set_slot(call->vm, call->result, 0, source);
    return true;
}

/* Nothing, or a missing argument, gives NULL. */
static bool read_panel(const luc_call *call, luc_value value, const luc_panel **panel)
{
    const panel_data *data = luc_value_data(value, &panel_class);
    *panel = data && data->picture ? data->picture->panel : NULL;
    return data || luc_value_type(value) == LUC_TYPE_MISSING ||
           luc_value_type(value) == LUC_TYPE_NOTHING ||
           luc_basic_raise(call->vm, LUC_FAULT_TYPE, "this needs a Panel, from NewPanel, not %s",
                           luc_value_type_name(value));
}

static bool draw_panel(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    const luc_rect rect = luc_script_rect(call, 0);
    const luc_panel *panel;
    if (!canvas || !read_panel(call, call->args[4], &panel) ||
        !luc_basic_charge(call->vm, PANEL_INSTRUCTIONS) ||
        !luc_script_charge_area(call, canvas, rect.width, rect.height))
        return false;
    if (panel)
        luc_draw_panel(canvas, panel, rect);
    else
        luc_draw_theme_panel(canvas, luc_script_ui(call), rect);
    return true;
}

static luc_theme theme_of(const luc_call *call)
{
    return *luc_ui_theme(luc_script_ui(call));
}

static bool apply(const luc_call *call, const luc_theme *theme)
{
    luc_value holder; /* It is made now, so that holding cannot fail afterwards. */
    if (!luc_script_may_change(call, "change the theme") || !luc_script_theme(call, &holder) ||
        !luc_basic_charge(call->vm, THEME_INSTRUCTIONS))
        return false;
    luc_ui_set_theme(luc_script_ui(call), theme);
    return true;
}

/* LoadData gives another WidgetTheme, which acts on the one that lasts. */
static bool hold(const luc_call *call, size_t slot, luc_value value)
{
    luc_value theme;
    if (!luc_script_theme(call, &theme))
        return false;
    luc_value_set_slot(call->vm, theme, slot, value);
    return true;
}

static bool apply_and_hold(const luc_call *call, const luc_theme *theme, size_t slot,
                           luc_value value)
{
    return apply(call, theme) && hold(call, slot, value);
}

static bool let_font(luc_call *call)
{
    luc_theme theme = theme_of(call);
    luc_value font = call->args[0];
    void *object;
    if (!luc_script_hold_any(call, &font, &luc_font_class, "font", &object))
        return false;
    theme.font = object;
    return apply_and_hold(call, &theme, LUC_THEME_FONT, font);
}

static bool let_panel(luc_call *call)
{
    luc_theme theme = theme_of(call);
    return read_panel(call, call->args[0], &theme.panel) &&
           apply_and_hold(call, &theme, LUC_THEME_PANEL, call->args[0]);
}

static bool let_cursor(luc_call *call)
{
    luc_theme theme = theme_of(call);
    luc_value sprite = call->args[0];
    return luc_script_hold_any_sprite(call, &sprite, &theme.cursor) &&
           apply_and_hold(call, &theme, LUC_THEME_CURSOR, sprite);
}

static bool let_pointer(luc_call *call)
{
    luc_theme theme = theme_of(call);
    luc_value sprite = call->args[0];
    return luc_script_hold_any_sprite(call, &sprite, &theme.pointer) &&
           apply_and_hold(call, &theme, LUC_THEME_POINTER, sprite);
}

static bool set_sounds(luc_call *call)
{
    luc_theme theme = theme_of(call);
    luc_sound **sounds[] = {&theme.move_sound, &theme.choose_sound, &theme.cancel_sound,
                            &theme.typing_sound};
    luc_value values[LUC_COUNT_OF(sounds)];
    for (size_t index = 0; index < LUC_COUNT_OF(sounds); index++) {
        values[index] = call->args[index];
        void *object;
        if (!luc_script_hold_any(call, &values[index], &luc_sound_class, "sound", &object))
            return false;
        *sounds[index] = object;
    }
    if (!apply(call, &theme))
        return false;
    for (size_t index = 0; index < LUC_COUNT_OF(sounds); index++)
        hold(call, LUC_THEME_MOVE_SOUND + index, values[index]);
    return true;
}

static bool get_scale(luc_call *call)
{
    return luc_script_give_long(call, theme_of(call).scale);
}

static bool let_scale(luc_call *call)
{
    luc_theme theme = theme_of(call);
    theme.scale = luc_value_long(call->args[0]);
    if (theme.scale < 1 || theme.scale > LUC_MAX_TEXT_SCALE)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "Scale goes from 1 to %d, not %d",
                               LUC_MAX_TEXT_SCALE, (int)theme.scale);
    return apply(call, &theme);
}

static bool get_speed(luc_call *call)
{
    return luc_script_give_long(call, luc_max(theme_of(call).letters_per_second, 0));
}

static bool let_speed(luc_call *call)
{
    luc_theme theme = theme_of(call);
    const int32_t speed = luc_value_long(call->args[0]);
    theme.letters_per_second = speed > 0 ? speed : -1;
    return apply(call, &theme);
}

/* Clear black would select the default, so it becomes another colour that is as clear. */
#define COLOR_PROPERTY(member)                                     \
    static bool get_##member(luc_call *call)                       \
    {                                                              \
        return luc_script_give_color(call, theme_of(call).member); \
    }                                                              \
    static bool let_##member(luc_call *call)                       \
    {                                                              \
        luc_theme theme = theme_of(call);                          \
        theme.member = luc_script_color(call, 0);                  \
        theme.member += !theme.member;                             \
        return apply(call, &theme);                                \
    }

COLOR_PROPERTY(text)
COLOR_PROPERTY(disabled)
COLOR_PROPERTY(accent)
COLOR_PROPERTY(highlight)
COLOR_PROPERTY(background)
COLOR_PROPERTY(border)
COLOR_PROPERTY(shade)

static bool reset(luc_call *call)
{
    if (!apply(call, NULL))
        return false;
    for (size_t slot = LUC_THEME_FONT; slot <= LUC_THEME_TYPING_SOUND; slot++)
        hold(call, slot, luc_value_empty());
    return hold(call, LUC_THEME_POINTER, luc_value_empty());
}

static bool has_slot(luc_value holder, size_t slot)
{
    return luc_value_type(luc_value_slot(holder, slot)) != LUC_TYPE_EMPTY;
}

static void *borrow(const luc_call *call, luc_value holder, size_t slot,
                    const luc_native_class *kind, const char *type)
{
    const luc_script_resource *held = luc_value_data(luc_value_slot(holder, slot), kind);
    const luc_resources *resources = luc_engine_resources(luc_script_engine(call));
    return held ? luc_resource_get(resources, held->handle, type, NULL) : NULL;
}

/* For each slot of `holder` that is in use, lends the interface what `lender` has in it, or with
 * Empty nothing. The rest may be from the C code round the script. */
static bool lend(const luc_call *call, luc_value holder, luc_value lender)
{
    const bool lends = luc_value_type(lender) != LUC_TYPE_EMPTY;
    luc_theme theme = theme_of(call);
    luc_sound **sounds[] = {&theme.move_sound, &theme.choose_sound, &theme.cancel_sound,
                            &theme.typing_sound};
    if (has_slot(holder, LUC_THEME_FONT))
        theme.font = lends ? borrow(call, lender, LUC_THEME_FONT, &luc_font_class, "font") : NULL;
    for (size_t index = 0; index < LUC_COUNT_OF(sounds); index++) {
        const size_t slot = LUC_THEME_MOVE_SOUND + index;
        if (has_slot(holder, slot))
            *sounds[index] = lends ? borrow(call, lender, slot, &luc_sound_class, "sound") : NULL;
    }
    const luc_value panel = lends ? luc_value_slot(lender, LUC_THEME_PANEL) : luc_value_nothing();
    const luc_value cursor = lends ? luc_value_slot(lender, LUC_THEME_CURSOR) : luc_value_nothing();
    const luc_value pointer =
        lends ? luc_value_slot(lender, LUC_THEME_POINTER) : luc_value_nothing();
    if ((has_slot(holder, LUC_THEME_PANEL) && !read_panel(call, panel, &theme.panel)) ||
        (has_slot(holder, LUC_THEME_CURSOR) &&
         !luc_script_borrow_sprite(call, cursor, &theme.cursor)) ||
        (has_slot(holder, LUC_THEME_POINTER) &&
         !luc_script_borrow_sprite(call, pointer, &theme.pointer)))
        return false;
    luc_ui_set_theme(luc_script_ui(call), &theme);
    return true;
}

void luc_script_drop_theme(luc_script *script)
{
    const luc_call call = luc_script_own_call(script);
    if (script->theme.id)
        lend(&call, luc_pin_value(script->vm, script->theme), luc_value_empty());
    luc_pin_release(script->vm, &script->theme);
}

static bool keep_theme(luc_call *call, luc_stash *stash)
{
    luc_script *script = call->user;
    const bool had_one = script->theme.id != 0;
    if (luc_stash_is_loading(stash) && had_one)
        return true;
    luc_script_keep_single(call, stash, &script->theme);
    return had_one || !script->theme.id || lend(call, call->self, call->self);
}

/* One that holds nothing may have been made by Draw, and is as good as none. */
void luc_script_keep_theme(luc_script *script, luc_stash *stash)
{
    luc_value theme = luc_pin_value(script->vm, script->theme);
    bool is_used = false;
    for (size_t slot = 0; script->theme.id && slot < LUC_THEME_SLOT_COUNT; slot++)
        is_used |= has_slot(theme, slot);
    if (is_used || luc_stash_is_loading(stash))
        luc_stash_value(stash, "theme", &theme);
}

static const luc_native theme_members[] = {
    {"Property Let Font(font)", let_font, "Chooses a Font, or Nothing for the built-in one."},
    {"Property Get Scale() As Long", get_scale, "How many times larger the text is."},
    {"Property Let Scale(times As Long)", let_scale, "Makes the text 2, 3 or more times larger."},
    {"Property Let Panel(panel)", let_panel,
     "Frames every widget with a Panel, or with Nothing the built-in way."},
    {"Property Let Cursor(sprite)", let_cursor,
     "Points at a menu's item with a sprite, or with Nothing an arrow."},
    {"Property Let Pointer(sprite)", let_pointer,
     "Draws a sprite at the mouse, over all else, and hides the desktop's pointer. Nothing undoes "
     "that."},
    {"Sub SetSounds(Optional move, Optional choose, Optional cancel, Optional typing)", set_sounds,
     "Chooses the sounds of widgets. One that is left out is silent."},
    {"Property Get LettersPerSecond() As Long", get_speed,
     "The letters that dialogue types in a second."},
    {"Property Let LettersPerSecond(letters As Long)", let_speed,
     "Changes that from 45. With 0, a page appears all at once."},
    {"Property Get TextColor() As Long", get_text, "The colour of most text."},
    {"Property Let TextColor(color As Long)", let_text, "Changes it."},
    {"Property Get DisabledColor() As Long", get_disabled, "The colour of what cannot be chosen."},
    {"Property Let DisabledColor(color As Long)", let_disabled, "Changes it."},
    {"Property Get AccentColor() As Long", get_accent,
     "The colour of titles, names, values and the cursor."},
    {"Property Let AccentColor(color As Long)", let_accent, "Changes it."},
    {"Property Get HighlightColor() As Long", get_highlight,
     "The colour behind what the cursor is on."},
    {"Property Let HighlightColor(color As Long)", let_highlight, "Changes it."},
    {"Property Get BackgroundColor() As Long", get_background,
     "The colour inside the built-in frame."},
    {"Property Let BackgroundColor(color As Long)", let_background, "Changes it."},
    {"Property Get BorderColor() As Long", get_border,
     "The colour of the built-in frame, and of labels and help."},
    {"Property Let BorderColor(color As Long)", let_border, "Changes it."},
    {"Property Get ShadeColor() As Long", get_shade,
     "The colour that lies over the game while a menu is shown."},
    {"Property Let ShadeColor(color As Long)", let_shade,
     "Changes it. RGBA(0, 0, 0, 0) leaves the game as it is."},
    {"Sub Reset()", reset, "Goes back to the built-in theme."},
    {0},
};

static const luc_native_class theme_class = {
    .name = "WidgetTheme",
    .help = "How menus, dialogue and inventories look and sound. Theme gives the only one.",
    .members = theme_members,
    .slot_count = LUC_THEME_SLOT_COUNT,
    .keep = keep_theme,
};

bool luc_script_theme(const luc_call *call, luc_value *theme)
{
    luc_script *script = call->user;
    *theme = luc_pin_value(call->vm, script->theme);
    return script->theme.id || (luc_value_new_object(call->vm, &theme_class, theme) &&
                                luc_value_pin(call->vm, *theme, &script->theme));
}

static bool get_theme(luc_call *call)
{
    return luc_script_theme(call, &call->result);
}

static const luc_native natives[] = {
    {"Function Theme() As WidgetTheme", get_theme,
     "The looks of every menu and dialogue, as in Theme.AccentColor = RGB(255, 128, 0)."},
    {"Function NewPanel(sprite, Optional tiled As Boolean = False, Optional left As Long, Optional "
     "top As Long, Optional right As Long, Optional bottom As Long) As Panel",
     new_panel,
     "Cuts a picture into corners, edges and a middle, which stretch or are tiled. The borders are "
     "a third each, unless you give one for all, two, or four."},
    {"Sub DrawPanel(x As Number, y As Number, width As Number, height As Number, Optional panel)",
     draw_panel, "Draws a frame of any size: the theme's, unless you give a Panel."},
    {0},
};

static const luc_native_class *const classes[] = {&panel_class, &theme_class, NULL};

const luc_library luc_bind_theme = {
    .title = "Panels and the theme", .natives = natives, .classes = classes};
