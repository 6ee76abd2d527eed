/* For `lucero check`: whether the classes and properties of a map's objects suit the scripts. */
#ifndef LUC_SCRIPT_CHECK_CLASSES_H
#define LUC_SCRIPT_CHECK_CLASSES_H

#include "script/script.h"

/* Which level uses which map is known only in play, so every map is judged by every script. Set
 * `script` and `maps`, and leave the rest zero. */
typedef struct luc_class_check {
    luc_script *script;
    luc_pin *units;
    size_t unit_count, unit_capacity;
    const luc_store *maps; /* Their paths, as its names. */
} luc_class_check;

/* Keeps a unit's classes, even once it is unloaded. */
bool luc_class_check_add(luc_class_check *check, const luc_unit *unit, luc_error *err);
/* Logs what is wrong, counts the errors, and frees the check. */
size_t luc_class_check_finish(luc_class_check *check);

#endif
