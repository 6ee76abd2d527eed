/* A script's class as an extension of a native one. Its objects have the script's fields and
 * methods, and the native class's data, slots and any member whose name the script has not used. */
#ifndef LUC_BASIC_EXTENSION_H
#define LUC_BASIC_EXTENSION_H

#include "basic/vm.h"

/* A class of the unit itself, or NULL. */
luc_class *luc_unit_find_class(const luc_unit *unit, const char *name);

/* The extension of a class, which lives as long as its unit; or NULL after raising an error. A
 * class can extend only one native class, and that must have no destructor. */
const luc_class *luc_class_extend(luc_basic *vm, luc_class *kind, const luc_native_class *native);

/* A script's public member of that name, or NULL. */
const luc_member *luc_class_own_member(const luc_class *kind, const char *name);

/* In host.c. As luc_basic_invoke, but with no name to look up. Arguments that the method has no
 * parameter for are left out. */
bool luc_basic_call_method(luc_basic *vm, luc_value object, const luc_procedure *method,
                           const luc_value *args, size_t count, luc_error *err);

/* A task that begins in a method of such an object is owned by it. Owned tasks have a clock of
 * their own, which advances in a tick only if this has been called since the last. */
void luc_basic_advance_owned_tasks(luc_basic *vm);
/* Lets those that are already due run in the next tick, even if their clock stands still. */
void luc_basic_admit_owned_tasks(luc_basic *vm);
void luc_basic_end_tasks_of(luc_basic *vm, luc_value owner);

#endif
