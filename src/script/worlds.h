/* What the bindings of a game's world share. Those that can fail have then raised an error. */
#ifndef LUC_SCRIPT_WORLDS_H
#define LUC_SCRIPT_WORLDS_H

#include "script/script.h"

/* The class Entity, which a script's class extends when it is spawned, and the class of World. */
extern const luc_native_class luc_script_entity_class, luc_script_world_class;
/* Its objects hold a luc_pick. */
extern const luc_native_class luc_script_pick_class;
/* Its objects hold a luc_hit. */
extern const luc_native_class luc_script_hit_class;
extern const luc_native_class luc_script_path_class;

/* The open world. */
luc_world *luc_script_world(const luc_call *call);
/* The same, but it fails inside Draw. `what` completes "Draw cannot ...". */
luc_world *luc_script_world_to_change(const luc_call *call, const char *what);

typedef struct luc_script_entity {
    luc_world *world; /* NULL after a failure. */
    luc_entity handle;
} luc_script_entity;

/* The entity of a value, such as `call->self`. It fails once the entity has heard Removed. */
luc_script_entity luc_script_entity_of(const luc_call *call, luc_value value);
/* Whether a value is an entity that is in play. It never fails. */
bool luc_script_entity_exists(const luc_call *call, luc_value value);
/* The entity of `call->self`, but it fails inside Draw. */
luc_script_entity luc_script_entity_to_change(const luc_call *call);
/* The object for an entity, which is always the same one; Nothing for no entity. */
bool luc_script_entity_value(const luc_call *call, luc_entity entity, luc_value *value);

/* A place, given from the argument `first` on: an entity, a pick, a hit, or x, y and perhaps z.
 * With no z it is on the highest ground there. Declare it as LUC_SCRIPT_PLACE. */
#define LUC_SCRIPT_PLACE "x, Optional y As Number, Optional z As Number"
bool luc_script_place(const luc_call *call, size_t first, luc_vector *position);
/* Two places, from all the arguments. Declare them as "places...". */
bool luc_script_two_places(const luc_call *call, luc_vector ends[2]);

#endif
