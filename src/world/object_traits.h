/* What the conventions of docs/tiled.md say of a map's object. */
#ifndef LUC_WORLD_OBJECT_TRAITS_H
#define LUC_WORLD_OBJECT_TRAITS_H

#include <lucero/entity.h>

typedef struct luc_optional_fixed {
    bool is_set;
    luc_fixed value;
} luc_optional_fixed;

static inline luc_fixed luc_optional_or(luc_optional_fixed given, luc_fixed otherwise)
{
    return given.is_set ? given.value : otherwise;
}

typedef struct luc_object_traits {
    bool is_entity;
    luc_body body;
    luc_optional_fixed z, width, depth, height, speed, gravity, facing;
    const char *sheet, *animation, *tags; /* Each may be NULL. */
    const char *model;
    luc_optional_fixed model_height, model_shadow; /* The second is a flag. */
    bool is_opaque, fades, has_model_outline;
    luc_color light; /* 0 for none. */
    luc_optional_fixed light_radius, light_flicker;
    luc_optional_fixed sight, route_wait;
    luc_optional_fixed route_mode; /* Its value is a luc_route_mode. */
    const luc_property *route;     /* May be NULL. */
} luc_object_traits;

/* It fails for a property of the wrong type or range, which the error names with the object. */
bool luc_object_traits_read(luc_object_traits *traits, const luc_map_object *object,
                            luc_error *err);
/* The conventions' names for an object's properties, counted from 0; NULL after the last. */
const char *luc_object_trait_name(size_t index);
/* Puts `object 7 "door"` before an error. Returns false. */
bool luc_object_prefix(luc_error *err, const luc_map_object *object);

/* The options that its model is loaded with. */
typedef struct luc_model_options {
    char text[32];
} luc_model_options;
luc_model_options luc_object_model_options(const luc_object_traits *traits);

/* The line that an object's `route` refers to. */
const luc_map_object *luc_object_find_route(const luc_map *map, const luc_property *property,
                                            luc_error *err);

/* In the order of luc_body and of luc_route_mode, and ending in NULL. */
extern const char *const luc_body_names[], *const luc_route_mode_names[];

#endif
