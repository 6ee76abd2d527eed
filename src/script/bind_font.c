/* Fonts and text styles. */
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "script/bind_text.h"

enum {
    FONT_SLOT,
    SLOT_COUNT
};

bool luc_script_font(const luc_call *call, luc_value value, const luc_font **font)
{
    const luc_type type = luc_value_type(value);
    const bool is_built_in = type == LUC_TYPE_MISSING || type == LUC_TYPE_NOTHING;
    *font = is_built_in ? NULL : luc_script_resolve(call, value, &luc_font_class, "font");
    return is_built_in || *font;
}

bool luc_script_text_style(const luc_call *call, size_t argument, luc_text_style *style)
{
    luc_value font = call->args[argument];
    const luc_text_style *given = luc_value_data(font, &luc_text_style_class);
    *style = given ? *given : (luc_text_style){.scale = 1};
    return luc_script_font(call, given ? luc_value_slot(font, FONT_SLOT) : font, &style->font);
}

/* Loads the font that the first argument names. `characters` may be empty. */
static bool load_with(luc_call *call, const char *measure, const char *options,
                      const char *characters)
{
    luc_context *ctx = luc_script_context(call);
    const char *label = *characters ? " characters=" : "";
    const size_t size_bytes =
        strlen(measure) + strlen(options) + strlen(label) + strlen(characters) + 2;
    luc_error err;
    char *all = luc_alloc_zeroed(ctx, size_bytes, 1, &err);
    if (!all)
        return luc_script_raise(call, &err);
    snprintf(all, size_bytes, "%s%s%s%s%s", measure, *measure && *options ? " " : "", options,
             label, characters);
    const bool loaded = luc_script_load(call, &luc_font_class, "font", all);
    luc_free(ctx, all);
    return loaded;
}

static bool load_font(luc_call *call)
{
    char size[32] = "";
    if (luc_value_long(call->args[1]))
        snprintf(size, sizeof size, "size=%d", (int)luc_value_long(call->args[1]));
    return load_with(call, size, luc_script_text(call, 2), "");
}

static bool load_grid_font(luc_call *call)
{
    char cell[48];
    snprintf(cell, sizeof cell, "cell=%dx%d", (int)luc_value_long(call->args[1]),
             (int)luc_value_long(call->args[2]));
    return load_with(call, cell, luc_script_text(call, 4), luc_script_text(call, 3));
}

static const luc_font *font_of(const luc_call *call)
{
    return luc_script_resolve(call, call->self, &luc_font_class, "font");
}

static bool get_line_height(luc_call *call)
{
    const luc_font *font = font_of(call);
    return font && luc_script_give_long(call, luc_font_line_height(font));
}

static bool get_ascent(luc_call *call)
{
    const luc_font *font = font_of(call);
    return font && luc_script_give_long(call, luc_font_ascent(font));
}

static bool has(luc_call *call)
{
    const luc_font *font = font_of(call);
    bool has_all = true;
    for (const char *next = luc_script_text(call, 0); *next && has_all;) {
        const uint32_t character = luc_utf8_next(&next);
        has_all = character < ' ' || luc_font_has(font, character);
    }
    return font && luc_script_give_bool(call, has_all);
}

static const luc_native font_members[] = {
    {"Property Get LineHeight() As Long", get_line_height,
     "The pixels from the top of one line to the top of the next."},
    {"Property Get Ascent() As Long", get_ascent,
     "The pixels from the top of a line down to the line that its letters stand on."},
    {"Function Has(text As String) As Boolean", has,
     "Whether the font has every character of a text, so that it needs no stand-in."},
    {0},
};

const luc_native_class luc_font_class = {
    .name = "Font",
    .help = "The shapes of letters, from LoadFont or LoadGridFont.",
    .members = font_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

static luc_text_style *style_of(const luc_call *call)
{
    return luc_value_data(call->self, &luc_text_style_class);
}

static bool create_style(luc_call *call)
{
    style_of(call)->scale = 1;
    luc_value_set_slot(call->vm, call->self, FONT_SLOT, luc_value_nothing());
    return true;
}

static bool get_font(luc_call *call)
{
    call->result = luc_value_slot(call->self, FONT_SLOT);
    return true;
}

static bool let_font(luc_call *call)
{
    const luc_font *font = NULL;
    if (!luc_script_font(call, call->args[0], &font))
        return false;
    luc_value_set_slot(call->vm, call->self, FONT_SLOT, call->args[0]);
    return true;
}

static bool let_number(luc_call *call, const char *name, int32_t low, int32_t high, int32_t *member)
{
    const int32_t number = luc_value_long(call->args[0]);
    if (number < low || number > high)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "%s goes from %d to %d, not %d", name,
                               (int)low, (int)high, (int)number);
    *member = number;
    return true;
}

static bool get_scale(luc_call *call)
{
    return luc_script_give_long(call, style_of(call)->scale);
}

static bool let_scale(luc_call *call)
{
    return let_number(call, "Scale", 1, LUC_MAX_TEXT_SCALE, &style_of(call)->scale);
}

static bool get_spacing(luc_call *call)
{
    return luc_script_give_long(call, style_of(call)->spacing);
}

static bool let_spacing(luc_call *call)
{
    return let_number(call, "Spacing", -LUC_MAX_SIDE, LUC_MAX_SIDE, &style_of(call)->spacing);
}

static bool get_line_spacing(luc_call *call)
{
    return luc_script_give_long(call, style_of(call)->line_spacing);
}

static bool let_line_spacing(luc_call *call)
{
    return let_number(call, "LineSpacing", -LUC_MAX_SIDE, LUC_MAX_SIDE,
                      &style_of(call)->line_spacing);
}

static bool get_shadow(luc_call *call)
{
    return luc_script_give_color(call, style_of(call)->shadow);
}

static bool let_shadow(luc_call *call)
{
    style_of(call)->shadow = luc_script_color(call, 0);
    return true;
}

static bool get_outline(luc_call *call)
{
    return luc_script_give_color(call, style_of(call)->outline);
}

static bool let_outline(luc_call *call)
{
    style_of(call)->outline = luc_script_color(call, 0);
    return true;
}

static bool get_markup(luc_call *call)
{
    return luc_script_give_bool(call, style_of(call)->markup);
}

static bool let_markup(luc_call *call)
{
    style_of(call)->markup = luc_value_bool(call->args[0]);
    return true;
}

static bool keep_style(luc_call *call, luc_stash *stash)
{
    luc_text_style *style = style_of(call);
    style->scale = (int32_t)luc_stash_range(stash, "scale", style->scale ? style->scale : 1, 1,
                                            LUC_MAX_TEXT_SCALE);
    style->spacing =
        (int32_t)luc_stash_range(stash, "spacing", style->spacing, -LUC_MAX_SIDE, LUC_MAX_SIDE);
    style->line_spacing = (int32_t)luc_stash_range(stash, "line_spacing", style->line_spacing,
                                                   -LUC_MAX_SIDE, LUC_MAX_SIDE);
    LUC_STASH(stash, "shadow", &style->shadow);
    LUC_STASH(stash, "outline", &style->outline);
    LUC_STASH(stash, "markup", &style->markup);
    return true;
}

static const luc_native style_members[] = {
    {"Property Get Font() As Variant", get_font, "The font, or Nothing for the built-in one."},
    {"Property Let Font(font)", let_font, "Chooses a Font, or Nothing for the built-in one."},
    {"Property Get Scale() As Long", get_scale, "How many times larger the text is; at first 1."},
    {"Property Let Scale(times As Long)", let_scale,
     "Makes the text 2, 3 or more times larger, with square pixels."},
    {"Property Get Spacing() As Long", get_spacing, "The extra pixels between letters."},
    {"Property Let Spacing(pixels As Long)", let_spacing,
     "Moves letters apart, or with a negative number together."},
    {"Property Get LineSpacing() As Long", get_line_spacing, "The extra pixels between lines."},
    {"Property Let LineSpacing(pixels As Long)", let_line_spacing,
     "Moves lines apart, or with a negative number together."},
    {"Property Get Shadow() As Long", get_shadow, "The shadow's colour, which at first is clear."},
    {"Property Let Shadow(color As Long)", let_shadow,
     "Gives the text a shadow of this colour. RGBA(0, 0, 0, 0) takes it away."},
    {"Property Get Outline() As Long", get_outline,
     "The outline's colour, which at first is clear."},
    {"Property Let Outline(color As Long)", let_outline,
     "Draws a line of this colour round each letter. RGBA(0, 0, 0, 0) takes it away."},
    {"Property Get Markup() As Boolean", get_markup, "Whether tags in the text change its colour."},
    {"Property Let Markup(obey As Boolean)", let_markup,
     "With True, \"a [red]hot[/] and [#80c0ff]cold[/] day\" is drawn in three colours."},
    {0},
};

const luc_native_class luc_text_style_class = {
    .name = "TextStyle",
    .help = "A font with a size, a shadow and the like. Make one with New, and use it as a font.",
    .members = style_members,
    .data_bytes = sizeof(luc_text_style),
    .slot_count = SLOT_COUNT,
    .create = create_style,
    .keep = keep_style,
};

static const luc_native natives[] = {
    {"Function LoadFont(name As String, Optional size As Long = 0, Optional options As String) As "
     "Font",
     load_font,
     "Loads a TrueType, OpenType or BDF font, 16 pixels high unless you give a size. The option "
     "\"crisp\" keeps its edges hard."},
    {"Function LoadGridFont(name As String, cellWidth As Long, cellHeight As Long, Optional "
     "characters As String, Optional options As String) As Font",
     load_grid_font,
     "Loads a picture of letters in a grid, which start at the space unless you list them. The "
     "option \"proportional\" packs them closely."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_font_class, &luc_text_style_class, NULL};

const luc_library luc_bind_fonts = {.title = "Fonts", .natives = natives, .classes = classes};
