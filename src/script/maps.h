/* What the bindings of maps and of their objects share. */
#ifndef LUC_SCRIPT_MAPS_H
#define LUC_SCRIPT_MAPS_H

#include "script/script.h"

extern const luc_native_class luc_script_map_class, luc_map_object_class;

extern const luc_native luc_map_tile_members[];

/* Parameters that Map's members share. */
#define MAP_LAYER "layer As Value"
#define MAP_CELL "column As Number, row As Number"
#define MAP_PIXEL "x As Number, y As Number"
#define MAP_PROPERTY "name As String, Optional fallback = Empty"

/* The map of `call->self`, and the number of the layer that the first argument names or numbers. */
luc_map *luc_script_map_with_layer(const luc_call *call, int32_t *layer);

/* A MapObject, which keeps its Map alive. `owner` is that Map, and `map` is what it holds. */
bool luc_script_new_map_object(const luc_call *call, luc_value owner, luc_map *map,
                               const luc_map_object *object, luc_value *made);
/* The object that a MapObject stands for; NULL for any other value. */
const luc_map_object *luc_script_map_object(luc_value value);

/* Before a Map is changed: holds it until the level ends, or else the change would last only until
 * the collector happened to free it. */
bool luc_script_hold_changed_map(const luc_call *call, luc_value map);

/* A custom property as a value. */
bool luc_script_property_value(const luc_call *call, const luc_property *property,
                               luc_value *value);
/* Sets the result to the property that an argument names, or else to the argument after that. */
bool luc_script_give_property(luc_call *call, const luc_property *properties, size_t argument);

#endif
