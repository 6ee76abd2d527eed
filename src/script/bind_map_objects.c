/* A map's objects, and the custom properties of anything in it. */
#include "script/maps.h"
#include "script/worlds.h"
#include "world/keeping/map_keeping.h"

typedef struct object_data {
    luc_map *map;
    const luc_map_object *object;
} object_data;

/* What a MapObject stands for once a reload has found its object deleted. */
static const luc_map_object deleted = {.name = "", .class_name = ""};

const luc_map_object *luc_script_map_object(luc_value value)
{
    const object_data *data = luc_value_data(value, &luc_map_object_class);
    return data ? data->object : NULL;
}

static bool give_value(luc_call *call, const luc_property *property)
{
    if (property->text)
        return luc_script_give_text(call, property->text);
    if (property->type == LUC_PROPERTY_BOOL)
        return luc_script_give_bool(call, property->number != 0);
    if (property->type == LUC_PROPERTY_CLASS || property->type == LUC_PROPERTY_LIST) {
        luc_script_items members = {0};
        bool is_whole = true;
        for (const luc_property *member = property->members; member && is_whole;
             member = member->next)
            is_whole = give_value(call, member) && luc_script_gather(&members, call, call->result);
        return luc_script_give_items(call, &members, is_whole);
    }
    const bool is_long = property->type != LUC_PROPERTY_FLOAT && property->number >= INT32_MIN &&
                         property->number <= INT32_MAX;
    call->result = property->type == LUC_PROPERTY_COLOR ? luc_script_color_value(property->color)
                   : is_long ? luc_value_from_long((int32_t)property->number)
                             : luc_value_from_double(property->number);
    return true;
}

bool luc_script_property_value(const luc_call *call, const luc_property *property, luc_value *value)
{
    luc_call giver = *call;
    const bool is_given = give_value(&giver, property);
    *value = giver.result;
    return is_given;
}

bool luc_script_give_property(luc_call *call, const luc_property *properties, size_t argument)
{
    const luc_property *found = luc_property_find(properties, luc_script_text(call, argument));
    call->result = call->args[argument + 1];
    return !found || give_value(call, found);
}

bool luc_script_new_map_object(const luc_call *call, luc_value owner, luc_map *map,
                               const luc_map_object *object, luc_value *made)
{
    if (!luc_value_new_object(call->vm, &luc_map_object_class, made))
        return false;
    *(object_data *)luc_value_data(*made, &luc_map_object_class) = (object_data){map, object};
    luc_value_set_slot(call->vm, *made, 0, owner);
    return true;
}

static const luc_map_object *own(const luc_call *call)
{
    return ((const object_data *)luc_value_data(call->self, &luc_map_object_class))->object;
}

static bool id(luc_call *call)
{
    return luc_script_give_long(call, own(call)->id);
}

static bool name(luc_call *call)
{
    return luc_script_give_text(call, own(call)->name);
}

static bool class_name(luc_call *call)
{
    return luc_script_give_text(call, own(call)->class_name);
}

static bool shape(luc_call *call)
{
    static const char *const shapes[] = {"rectangle", "ellipse",  "capsule", "point",
                                         "polygon",   "polyline", "tile",    "text"};
    return luc_script_give_text(call, shapes[own(call)->shape]);
}

static bool x(luc_call *call)
{
    return luc_script_give_long(call, own(call)->pixel.x);
}

static bool y(luc_call *call)
{
    return luc_script_give_long(call, own(call)->pixel.y);
}

static bool column(luc_call *call)
{
    return luc_script_give_fixed(call, own(call)->position.x);
}

static bool row(luc_call *call)
{
    return luc_script_give_fixed(call, own(call)->position.y);
}

static bool width(luc_call *call)
{
    return luc_script_give_long(call, own(call)->size.width);
}

static bool height(luc_call *call)
{
    return luc_script_give_long(call, own(call)->size.height);
}

static bool angle(luc_call *call)
{
    return luc_script_give_fixed(call, own(call)->angle_degrees);
}

static bool text(luc_call *call)
{
    return luc_script_give_text(call, own(call)->text);
}

static bool points(luc_call *call)
{
    const luc_map_object *object = own(call);
    luc_script_items numbers = {0};
    bool is_whole = true;
    for (size_t index = 0; index < object->point_count && is_whole; index++)
        is_whole =
            luc_script_gather(&numbers, call, luc_value_from_long(object->points[index].x)) &&
            luc_script_gather(&numbers, call, luc_value_from_long(object->points[index].y));
    return luc_script_give_items(call, &numbers, is_whole);
}

static bool get_visible(luc_call *call)
{
    return luc_script_give_bool(call, own(call)->visible);
}

static bool let_visible(luc_call *call)
{
    const object_data *data = luc_value_data(call->self, &luc_map_object_class);
    if (!luc_script_may_change(call, "show or hide a map's object") ||
        !luc_script_hold_changed_map(call, luc_value_slot(call->self, 0)))
        return false;
    if (data->object != &deleted)
        luc_map_show_object(data->map, data->object, luc_value_bool(call->args[0]));
    return true;
}

static bool property(luc_call *call)
{
    return luc_script_give_property(call, own(call)->properties, 0);
}

static const luc_native members[] = {
    {"Property Get Id() As Long", id, "The number that Tiled gave it."},
    {"Property Get Name() As String", name, "Its name, which may be empty."},
    {"Property Get ClassName() As String", class_name,
     "Its class, which older Tiled calls its type."},
    {"Property Get Shape() As String", shape,
     "rectangle, ellipse, capsule, point, polygon, polyline, tile or text."},
    {"Property Get X() As Long", x, "Where it is, in the map's pixels."},
    {"Property Get Y() As Long", y, "Where it is, in the map's pixels."},
    {"Property Get Column() As Double", column,
     "Where it is on the grid; 2.5 is the middle of column 2."},
    {"Property Get Row() As Double", row, "Where it is on the grid."},
    {"Property Get Width() As Long", width, "Its width in pixels."},
    {"Property Get Height() As Long", height, "Its height in pixels."},
    {"Property Get Angle() As Double", angle, "How far it is turned, in degrees clockwise."},
    {"Property Get Text() As String", text, "What a text object says."},
    {"Function Points() As Array", points,
     "A polygon's or polyline's corners, as x1, y1, x2, y2 and so on from its own X and Y."},
    {"Property Get Visible() As Boolean", get_visible, "Whether it is drawn."},
    {"Property Let Visible(visible As Boolean)", let_visible, "Shows or hides it."},
    {"Function Property(name As String, Optional fallback = Empty) As Variant", property,
     "One of its custom properties; \"stats.speed\" reaches into a class."},
    {0},
};

static bool keep(luc_call *call, luc_stash *stash)
{
    object_data *data = luc_value_data(call->self, &luc_map_object_class);
    int32_t key = stash->is_loading ? 0 : luc_map_object_key(data->map, data->object);
    LUC_STASH(stash, "id", &key);
    if (!stash->is_loading)
        return true;
    const luc_value owner = luc_value_slot(call->self, 0);
    data->object = &deleted;
    if (!luc_stash_check(stash, luc_value_data(owner, &luc_script_map_class), "a MapObject's slot"))
        return true;
    data->map = luc_script_resolve(call, owner, &luc_script_map_class, "map");
    const luc_map_object *found = data->map ? luc_map_object_of_key(data->map, key, stash) : NULL;
    if (found)
        data->object = found;
    else if (key && data->map)
        luc_stash_miss(stash, "the map no longer has object %d", (int)key);
    return data->map != NULL;
}

const luc_native_class luc_map_object_class = {
    .name = "MapObject",
    .help = "Something that was placed on an object layer in Tiled.",
    .members = members,
    .data_bytes = sizeof(object_data),
    .slot_count = 1,
    .keep = keep,
};
