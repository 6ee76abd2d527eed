#include "world/object_traits.h"

#include <stddef.h>
#include <stdio.h>

#include "base/numbers.h"
#include "world/terrain/conventions.h"

const char *const luc_body_names[] = {"none",  "actor",    "item", "trigger",
                                      "solid", "platform", NULL};

const char *const luc_route_mode_names[] = {"auto", "once", "loop", "back_and_forth", NULL};

typedef enum trait_type {
    NUMBER,
    TEXT,
    FLAG,
    COLOR,
    BODY,
    SOLID,
    ROUTE
} trait_type;

#define AT(member) offsetof(luc_object_traits, member)

/* A later one outranks an earlier. */
static const struct trait {
    luc_value_rule rule;
    trait_type type;
    size_t offset;
} known_traits[] = {
    {{.name = "solid", .form = LUC_FORM_FLAG}, SOLID, 0},
    {{.name = "body", .form = LUC_FORM_CHOICE, .words = luc_body_names}, BODY, 0},
    {{"z", LUC_FORM_FIXED, -LUC_MAX_TILE_Z, LUC_MAX_TILE_Z, NULL}, NUMBER, AT(z)},
    {{"width", LUC_FORM_FIXED, 0, 250, NULL}, NUMBER, AT(width)},
    {{"depth", LUC_FORM_FIXED, 0, 250, NULL}, NUMBER, AT(depth)},
    {{"height", LUC_FORM_FIXED, 0, 250, NULL}, NUMBER, AT(height)},
    {{"speed", LUC_FORM_FIXED, 0, 1000, NULL}, NUMBER, AT(speed)},
    {{"gravity", LUC_FORM_FIXED, -16, 16, NULL}, NUMBER, AT(gravity)},
    {{"facing", LUC_FORM_FIXED, -360, 360, NULL}, NUMBER, AT(facing)},
    {{.name = "sheet"}, TEXT, AT(sheet)},
    {{.name = "model"}, TEXT, AT(model)},
    {{"model_height", LUC_FORM_FIXED, 0, 250, NULL}, NUMBER, AT(model_height)},
    {{.name = "model_outline", .form = LUC_FORM_FLAG}, FLAG, AT(has_model_outline)},
    {{.name = "model_shadow", .form = LUC_FORM_FLAG}, NUMBER, AT(model_shadow)},
    {{.name = "animation"}, TEXT, AT(animation)},
    {{.name = "tags"}, TEXT, AT(tags)},
    {{.name = "opaque", .form = LUC_FORM_FLAG}, FLAG, AT(is_opaque)},
    {{.name = "fade", .form = LUC_FORM_FLAG}, FLAG, AT(fades)},
    {{.name = "light", .form = LUC_FORM_COLOR}, COLOR, AT(light)},
    {{"light_radius", LUC_FORM_FIXED, 0, 24, NULL}, NUMBER, AT(light_radius)},
    {{"light_flicker", LUC_FORM_FIXED, 0, 1, NULL}, NUMBER, AT(light_flicker)},
    {{"sight", LUC_FORM_FIXED, 0, 64, NULL}, NUMBER, AT(sight)},
    {{.name = "route"}, ROUTE, 0},
    {{.name = "route_mode", .form = LUC_FORM_CHOICE, .words = luc_route_mode_names},
     NUMBER,
     AT(route_mode)},
    {{"route_wait", LUC_FORM_FIXED, 0, 30000, NULL}, NUMBER, AT(route_wait)},
};

const char *luc_object_trait_name(size_t index)
{
    return index < LUC_COUNT_OF(known_traits) ? known_traits[index].rule.name : NULL;
}

bool luc_object_prefix(luc_error *err, const luc_map_object *object)
{
    const char *name = *object->name ? object->name : object->class_name;
    return *name ? luc_error_prefix(err, "object %d \"%s\"", (int)object->id, name)
                 : luc_error_prefix(err, "object %d", (int)object->id);
}

static bool read_trait(luc_object_traits *traits, const struct trait *trait,
                       const luc_property *property, luc_error *err)
{
    void *member = (char *)traits + trait->offset;
    if (trait->type == TEXT) {
        *(const char **)member = property->text && *property->text ? property->text : NULL;
        return property->text ||
               luc_error_set(err, LUC_ERR_CORRUPT, "\"%s\" must be a string", property->name);
    }
    if (trait->type == ROUTE) {
        const bool is_set = property->text ? *property->text : property->number != 0;
        traits->route = is_set ? property : NULL;
        return property->text || property->type == LUC_PROPERTY_OBJECT ||
               luc_error_set(err, LUC_ERR_CORRUPT, "\"%s\" must be an object, or an object's name",
                             property->name);
    }
    int32_t value;
    if (!luc_value_read(property, &trait->rule, &value, err))
        return false;
    if (trait->type == NUMBER)
        *(luc_optional_fixed *)member = (luc_optional_fixed){true, value};
    else if (trait->type == FLAG)
        *(bool *)member = value;
    else if (trait->type == COLOR)
        *(luc_color *)member = (luc_color)value;
    else if (trait->type == BODY || value)
        traits->body = trait->type == BODY ? (luc_body)value : LUC_BODY_SOLID;
    return true;
}

static luc_body default_body(const luc_map_object *object)
{
    if (object->shape == LUC_MAP_SHAPE_TILE)
        return *object->class_name ? LUC_BODY_ITEM : LUC_BODY_NONE;
    if (object->shape == LUC_MAP_SHAPE_POLYGON || (object->size.width && object->size.height))
        return LUC_BODY_TRIGGER;
    return *object->class_name ? LUC_BODY_ACTOR : LUC_BODY_NONE;
}

bool luc_object_traits_read(luc_object_traits *traits, const luc_map_object *object, luc_error *err)
{
    *traits = (luc_object_traits){
        .is_entity = object->shape == LUC_MAP_SHAPE_TILE || *object->class_name,
        .body = default_body(object),
    };
    for (size_t index = 0; index < LUC_COUNT_OF(known_traits); index++) {
        const struct trait *trait = &known_traits[index];
        const luc_property *property = luc_property_match(object->properties, trait->rule.name);
        if (property && !read_trait(traits, trait, property, err))
            return luc_object_prefix(err, object);
        traits->is_entity |= property != NULL;
    }
    return true;
}

/* In whole numbers, since a locale may write a comma for the point. */
luc_model_options luc_object_model_options(const luc_object_traits *traits)
{
    const int thousandths =
        (int)(((int64_t)traits->model_height.value * 1000 + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE);
    luc_model_options options = {""};
    if (thousandths > 0)
        snprintf(options.text, sizeof options.text, "height=%d.%03d", thousandths / 1000,
                 thousandths % 1000);
    return options;
}

const luc_map_object *luc_object_find_route(const luc_map *map, const luc_property *property,
                                            luc_error *err)
{
    const luc_map_object *route = property->text
                                      ? luc_map_find_object(map, property->text)
                                      : luc_map_get_object(map, (int32_t)property->number);
    if (route && route->point_count >= 2)
        return route;
    if (route)
        luc_error_set(err, LUC_ERR_CORRUPT, "its route, object %d, is not a polyline or a polygon",
                      (int)route->id);
    else if (property->text)
        luc_error_set(err, LUC_ERR_CORRUPT, "its route, \"%.60s\", is not in the map",
                      property->text);
    else
        luc_error_set(err, LUC_ERR_CORRUPT, "its route, object %d, is not in the map",
                      (int)property->number);
    luc_error_suggest(err, "draw one with Tiled's Insert Polygon tool, and refer to that");
    return NULL;
}
