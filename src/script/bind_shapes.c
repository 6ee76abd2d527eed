/* Shapes, colours, and the state of drawing. */
#include "base/numbers.h"
#include "script/host.h"

enum {
    SHAPE_INSTRUCTIONS = 40,
    MOST_CORNERS = 4096,
    LAYER_REACH = LUC_LAYERS_PER_STATE / 2 - 1
};

/* The canvas, after paying for a shape of about that size. */
static luc_canvas *canvas_for(const luc_call *call, int64_t width, int64_t height)
{
    luc_canvas *canvas = luc_script_canvas(call);
    return canvas && luc_script_charge_area(call, canvas, width, height) ? canvas : NULL;
}

bool luc_script_charge_area(const luc_call *call, const luc_canvas *canvas, int64_t width,
                            int64_t height)
{
    const luc_rect clip = luc_canvas_clip(canvas);
    const int64_t pixels =
        (int64_t)luc_clamp64(width, 0, clip.width) * luc_clamp64(height, 0, clip.height);
    return luc_basic_charge(call->vm, SHAPE_INSTRUCTIONS + (uint64_t)pixels / 64);
}

static bool clear(luc_call *call)
{
    luc_canvas *canvas = canvas_for(call, LUC_MAX_SIDE, LUC_MAX_SIDE);
    if (canvas)
        luc_draw_clear(canvas, luc_script_color(call, 0));
    return canvas != NULL;
}

static bool plot(luc_call *call)
{
    luc_canvas *canvas = canvas_for(call, 1, 1);
    if (canvas)
        luc_draw_pixel(canvas, luc_script_int(call, 0), luc_script_int(call, 1),
                       luc_script_color(call, 2));
    return canvas != NULL;
}

static bool draw_line(luc_call *call)
{
    luc_canvas *canvas = canvas_for(call, LUC_MAX_SIDE, 8);
    if (canvas)
        luc_draw_line(canvas, luc_script_point(call, 0), luc_script_point(call, 2),
                      luc_script_color(call, 4));
    return canvas != NULL;
}

static bool paint_rect(const luc_call *call, void (*paint)(luc_canvas *, luc_rect, luc_color))
{
    const luc_rect rect = luc_script_rect(call, 0);
    luc_canvas *canvas = canvas_for(call, rect.width, rect.height);
    if (canvas)
        paint(canvas, rect, luc_script_color(call, 4));
    return canvas != NULL;
}

static bool draw_rect(luc_call *call)
{
    return paint_rect(call, luc_draw_rect);
}

static bool fill_rect(luc_call *call)
{
    return paint_rect(call, luc_fill_rect);
}

static bool paint_circle(const luc_call *call,
                         void (*paint)(luc_canvas *, luc_point, int32_t, luc_color))
{
    const int32_t radius = luc_script_int(call, 2);
    luc_canvas *canvas = canvas_for(call, 2 * (int64_t)radius, 2 * (int64_t)radius);
    if (canvas)
        paint(canvas, luc_script_point(call, 0), radius, luc_script_color(call, 3));
    return canvas != NULL;
}

static bool draw_circle(luc_call *call)
{
    return paint_circle(call, luc_draw_circle);
}

static bool fill_circle(luc_call *call)
{
    return paint_circle(call, luc_fill_circle);
}

static bool fill_polygon(luc_call *call)
{
    size_t count;
    const luc_value *numbers = luc_value_items(call->args[0], &count);
    if (count % 2 != 0 || count / 2 > MOST_CORNERS)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "a polygon has an x and a y for each of up to %d corners",
                               MOST_CORNERS);
    luc_point corners[MOST_CORNERS];
    int32_t least[2] = {INT32_MAX, INT32_MAX}, most[2] = {INT32_MIN, INT32_MIN}; /* x, y */
    for (size_t index = 0; index < count; index++) {
        const luc_type type = luc_value_type(numbers[index]);
        if (type != LUC_TYPE_LONG && type != LUC_TYPE_DOUBLE && type != LUC_TYPE_EMPTY)
            return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                                   "item %d of the polygon is %s, not a number", (int)index,
                                   luc_value_type_name(numbers[index]));
        const size_t axis = index % 2;
        const int32_t place = luc_script_whole(luc_value_double(numbers[index]));
        *(axis ? &corners[index / 2].y : &corners[index / 2].x) = place;
        least[axis] = luc_min(least[axis], place);
        most[axis] = luc_max(most[axis], place);
    }
    luc_canvas *canvas =
        luc_basic_charge(call->vm, 100 * count)
            ? canvas_for(call, (int64_t)most[0] - least[0], (int64_t)most[1] - least[1])
            : NULL;
    if (canvas)
        luc_fill_polygon(canvas, corners, count / 2, luc_script_color(call, 1));
    return canvas != NULL;
}

static bool make_color(luc_call *call)
{
    uint8_t channels[4];
    for (size_t index = 0; index < LUC_COUNT_OF(channels); index++)
        channels[index] = (uint8_t)luc_clamp(luc_value_long(call->args[index]), 0, UINT8_MAX);
    return luc_script_give_color(call,
                                 LUC_RGBA(channels[0], channels[1], channels[2], channels[3]));
}

static bool set_clip(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    if (canvas)
        luc_canvas_set_clip(canvas, luc_script_rect(call, 0));
    return canvas != NULL;
}

static bool reset_clip(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    if (canvas)
        luc_canvas_reset_clip(canvas);
    return canvas != NULL;
}

static bool set_blend(luc_call *call)
{
    const int32_t blend = luc_value_long(call->args[0]);
    if (blend < LUC_BLEND_NORMAL || blend > LUC_BLEND_MULTIPLY)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "the blend is BlendNormal, BlendAdd or BlendMultiply");
    luc_canvas *canvas = luc_script_canvas(call);
    if (canvas)
        luc_canvas_set_blend(canvas, (luc_blend)blend);
    return canvas != NULL;
}

static bool set_layer(luc_call *call)
{
    const luc_script *script = call->user;
    const int32_t layer = luc_clamp(luc_value_long(call->args[0]), -LAYER_REACH, LAYER_REACH);
    luc_canvas *canvas = luc_script_canvas(call);
    if (canvas)
        luc_canvas_set_order(canvas,
                             (luc_order){script->base_layer + layer, luc_script_int(call, 1)});
    return canvas != NULL;
}

#define PLACE "x As Number, y As Number, "
#define BOX PLACE "width As Number, height As Number"
#define COLOR "Optional color As Long = &HFFFFFF"

static const luc_native natives[] = {
    {"Sub Cls(Optional color As Long = 0)", clear,
     "Fills the screen with a colour. Each frame starts black."},
    {"Function RGBA(red As Long, green As Long, blue As Long, alpha As Long) As Long", make_color,
     "As RGB, for a colour that lets things show through: an alpha of 0 is invisible, 255 solid."},
    {"Sub Plot(" PLACE COLOR ")", plot, "Draws one pixel."},
    {"Sub DrawLine(" PLACE "toX As Number, toY As Number, " COLOR ")", draw_line,
     "Draws a line with both its ends."},
    {"Sub DrawRect(" BOX ", " COLOR ")", draw_rect, "Draws the outline of a rectangle."},
    {"Sub FillRect(" BOX ", " COLOR ")", fill_rect, "Fills a rectangle."},
    {"Sub DrawCircle(" PLACE "radius As Number, " COLOR ")", draw_circle,
     "Draws the outline of a circle."},
    {"Sub FillCircle(" PLACE "radius As Number, " COLOR ")", fill_circle, "Fills a circle."},
    {"Sub FillPolygon(corners As Array, " COLOR ")", fill_polygon,
     "Fills a shape whose corners are given as Array(x1, y1, x2, y2, ...)."},
    {"Sub SetClip(" BOX ")", set_clip, "Keeps what is drawn next inside a rectangle."},
    {"Sub ResetClip()", reset_clip, "Lets what is drawn next reach everywhere again."},
    {"Sub SetBlend(blend As Long)", set_blend,
     "Chooses how what is drawn next mixes with what is under it."},
    {"Const BlendNormal = 0", NULL, "It covers what is under it."},
    {"Const BlendAdd = 1", NULL, "It brightens, as fire or a glow does."},
    {"Const BlendMultiply = 2", NULL, "It darkens, as a shadow or coloured light does."},
    {"Sub SetLayer(layer As Long, Optional depth As Number = 0)", set_layer,
     "What is drawn next covers lower layers, and lower depths in its own, whenever those are "
     "drawn."},
    {0},
};

const luc_library luc_bind_shapes = {.title = "Shapes and colours", .natives = natives};
