/* Maps made with Tiled. */
#include "base/suggestion.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/map/map.h"

enum {
    MAP_INSTRUCTIONS = 20000
};

static luc_map *own(const luc_call *call)
{
    return luc_script_resolve(call, call->self, &luc_script_map_class, "map");
}

luc_map *luc_script_map_with_layer(const luc_call *call, int32_t *layer)
{
    luc_map *map = own(call);
    luc_value which = call->args[0];
    const bool is_named = luc_value_type(which) == LUC_TYPE_STRING;
    if (!map || !luc_value_to_text(call->vm, which, &which))
        return NULL;
    luc_suggestion suggestion = {.wanted = luc_value_text(which, NULL)};
    *layer = is_named ? luc_map_find_layer(map, suggestion.wanted) : luc_script_int(call, 0);
    if (luc_map_get_layer(map, *layer))
        return map;
    for (int32_t index = 0; index < luc_map_get_info(map)->layer_count; index++)
        luc_suggestion_consider(&suggestion, luc_map_get_layer(map, index)->name);
    luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT, "the map has no layer '%s'%s", suggestion.wanted,
                    luc_suggestion_text(&suggestion));
    return NULL;
}

static luc_map_view view_of(const luc_call *call)
{
    const luc_script *script = call->user;
    return (luc_map_view){.time_ms = luc_engine_time_ms(script->engine),
                          .base_layer = script->base_layer};
}

bool luc_script_hold_changed_map(const luc_call *call, luc_value map)
{
    const luc_script_resource *held = luc_value_data(map, &luc_script_map_class);
    return luc_script_hold_for_level(call, held->handle);
}

static bool load_map(luc_call *call)
{
    return luc_script_load(call, &luc_script_map_class, "map", luc_script_text(call, 1));
}

static bool draw_map(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    const luc_map *map =
        canvas ? luc_script_resolve(call, call->args[0], &luc_script_map_class, "map") : NULL;
    if (!map)
        return false;
    luc_map_view view = view_of(call);
    view.camera = luc_script_point(call, 1);
    view.outlines = luc_value_bool(call->args[3]);
    luc_draw_map(canvas, map, &view);
    return luc_basic_charge(call->vm, MAP_INSTRUCTIONS) &&
           luc_script_charge_area(call, canvas, LUC_MAX_SIDE, LUC_MAX_SIDE);
}

static bool stand_on(luc_call *call)
{
    int32_t layer;
    luc_canvas *canvas = luc_script_canvas(call);
    const luc_map *map = canvas ? luc_script_map_with_layer(call, &layer) : NULL;
    if (!map)
        return false;
    const luc_map_view view = view_of(call);
    luc_canvas_set_order(canvas, luc_map_order(map, &view, layer, luc_script_point(call, 1)));
    return true;
}

#define MEASURE(name, member)                                                    \
    static bool name(luc_call *call)                                             \
    {                                                                            \
        const luc_map *map = own(call);                                          \
        return map && luc_script_give_long(call, luc_map_get_info(map)->member); \
    }

MEASURE(first_column, cells.x)
MEASURE(first_row, cells.y)
MEASURE(columns, cells.width)
MEASURE(rows, cells.height)
MEASURE(cell_width, cell_size.width)
MEASURE(cell_height, cell_size.height)
MEASURE(left, bounds.x)
MEASURE(top, bounds.y)
MEASURE(width, bounds.width)
MEASURE(height, bounds.height)

static bool background(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_color(call, luc_map_get_info(map)->background | LUC_BLACK);
}

static bool property(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_property(call, luc_map_get_info(map)->properties, 0);
}

static bool column_at(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_long(call, luc_map_to_cell(map, luc_script_point(call, 0)).x);
}

static bool row_at(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_long(call, luc_map_to_cell(map, luc_script_point(call, 0)).y);
}

static luc_point pixel_of(const luc_call *call, const luc_map *map)
{
    return luc_map_to_pixel(
        map, (luc_map_position){luc_script_fixed(call, 0), luc_script_fixed(call, 1)});
}

static bool x_of(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_long(call, pixel_of(call, map).x);
}

static bool y_of(luc_call *call)
{
    const luc_map *map = own(call);
    return map && luc_script_give_long(call, pixel_of(call, map).y);
}

static bool layers(luc_call *call)
{
    const luc_map *map = own(call);
    luc_script_items names = {0};
    bool is_whole = map != NULL;
    for (int32_t index = 0; is_whole && index < luc_map_get_info(map)->layer_count; index++)
        is_whole = luc_script_gather_text(&names, call, luc_map_get_layer(map, index)->name);
    return luc_script_give_items(call, &names, is_whole);
}

static bool get_layer_visible(luc_call *call)
{
    int32_t layer;
    const luc_map *map = luc_script_map_with_layer(call, &layer);
    return map && luc_script_give_bool(call, luc_map_get_layer(map, layer)->visible);
}

static bool let_layer_visible(luc_call *call)
{
    int32_t layer;
    luc_map *map = luc_script_may_change(call, "show or hide a map's layer") &&
                           luc_script_hold_changed_map(call, call->self)
                       ? luc_script_map_with_layer(call, &layer)
                       : NULL;
    if (map)
        luc_map_show_layer(map, layer, luc_value_bool(call->args[1]));
    return map != NULL;
}

static bool layer_property(luc_call *call)
{
    int32_t layer;
    const luc_map *map = luc_script_map_with_layer(call, &layer);
    return map && luc_script_give_property(call, luc_map_get_layer(map, layer)->properties, 1);
}

/* For a walk over all its objects. */
static bool charge_walk(const luc_call *call, const luc_map *map)
{
    return luc_basic_charge(call->vm, map->objects_by_id.count);
}

static bool reset(luc_call *call)
{
    luc_map *map = luc_script_may_change(call, "reset a map") ? own(call) : NULL;
    if (!map)
        return false;
    const size_t change_count = map->change_count;
    luc_map_reset(map);
    return charge_walk(call, map) && luc_basic_charge(call->vm, change_count);
}

static bool objects(luc_call *call)
{
    const bool wants_all = !luc_script_is_given(call, 0);
    int32_t layer = 0;
    luc_map *map = wants_all ? own(call) : luc_script_map_with_layer(call, &layer);
    if (!map)
        return false;
    luc_script_items found = {0};
    bool is_whole = true;
    for (const int32_t end = wants_all ? luc_map_get_info(map)->layer_count : layer + 1;
         layer < end; layer++) {
        luc_value made;
        for (const luc_map_object *object = luc_map_get_layer(map, layer)->objects;
             object && is_whole; object = object->next)
            is_whole = luc_script_new_map_object(call, call->self, map, object, &made) &&
                       luc_script_gather(&found, call, made);
    }
    return luc_script_give_items(call, &found, is_whole);
}

static bool find_object(luc_call *call)
{
    luc_map *map = own(call);
    luc_value which = call->args[0];
    const bool is_named = luc_value_type(which) == LUC_TYPE_STRING;
    if (!map || !luc_value_to_text(call->vm, which, &which) ||
        (is_named && !charge_walk(call, map)))
        return false;
    const luc_map_object *object = is_named ? luc_map_find_object(map, luc_value_text(which, NULL))
                                            : luc_map_get_object(map, luc_script_int(call, 0));
    call->result = luc_value_nothing();
    return !object || luc_script_new_map_object(call, call->self, map, object, &call->result);
}

static const luc_native members[] = {
    {"Property Get Columns() As Long", columns, "How many cells wide it is."},
    {"Property Get Rows() As Long", rows, "How many cells high it is."},
    {"Property Get FirstColumn() As Long", first_column, "0, except on an infinite map."},
    {"Property Get FirstRow() As Long", first_row, "0, except on an infinite map."},
    {"Property Get CellWidth() As Long", cell_width, "A cell's width in pixels."},
    {"Property Get CellHeight() As Long", cell_height, "A cell's height in pixels."},
    {"Property Get Left() As Long", left,
     "Its leftmost pixel, which on an isometric map is negative."},
    {"Property Get Top() As Long", top, "Its topmost pixel."},
    {"Property Get Width() As Long", width, "Its width in pixels."},
    {"Property Get Height() As Long", height, "Its height in pixels."},
    {"Property Get Background() As Long", background, "Its background colour, for Cls."},
    {"Function Property(" MAP_PROPERTY ") As Variant", property,
     "One of the map's own custom properties."},
    {"Function ColumnAt(" MAP_PIXEL ") As Long", column_at,
     "The column of the cell that a pixel of the map is in."},
    {"Function RowAt(" MAP_PIXEL ") As Long", row_at, "The row of that cell."},
    {"Function XOf(" MAP_CELL ") As Long", x_of,
     "The pixel of a place on the grid. The middle of cell 2, 1 is 2.5, 1.5."},
    {"Function YOf(" MAP_CELL ") As Long", y_of, "That pixel's y."},
    {"Function Layers() As Array", layers,
     "The layers' names, from the back. A layer is given by its name or its place here."},
    {"Property Get LayerVisible(" MAP_LAYER ") As Boolean", get_layer_visible,
     "Whether a layer is drawn."},
    {"Property Let LayerVisible(" MAP_LAYER ", visible As Boolean)", let_layer_visible,
     "Shows or hides a layer."},
    {"Function LayerProperty(" MAP_LAYER ", " MAP_PROPERTY ") As Variant", layer_property,
     "One of a layer's custom properties."},
    {"Function Objects(Optional " MAP_LAYER ") As Array", objects,
     "The MapObjects of a layer, or of all layers."},
    {"Function FindObject(name As Value) As MapObject", find_object,
     "The first object with that name, or the one with that id; or Nothing."},
    {"Sub StandOn(" MAP_LAYER ", " MAP_PIXEL ")", stand_on,
     "In Draw: what is drawn next stands among a layer's tiles and objects, with its feet on that "
     "pixel."},
    {"Sub Reset()", reset,
     "Puts back every tile, and shows and hides every layer and object, as the file has it."},
    {0},
};

static const luc_native *const more_members[] = {luc_map_tile_members, NULL};

const luc_native_class luc_script_map_class = {
    .name = "Map",
    .help = "A map made with Tiled. LoadMap gives one.",
    .members = members,
    .more_members = more_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

static const luc_native natives[] = {
    {"Function LoadMap(name As String, Optional options As String) As Map", load_map,
     "Loads a TMX or JSON map, or takes the level's map of that id. Option: dither."},
    {"Sub DrawMap(map, Optional x As Number = 0, Optional y As Number = 0, Optional outlines As "
     "Boolean = False)",
     draw_map,
     "Draws a Map, or the map of that name, with its pixel x, y at the screen's top left. What is "
     "drawn next covers it."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_script_map_class, &luc_map_object_class,
                                                  NULL};

const luc_library luc_bind_maps = {.title = "Maps", .natives = natives, .classes = classes};
