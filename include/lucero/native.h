/* C functions and classes for BASIC to call. Each is one row of a table, which also gives its
 * argument errors, its help and its entry in the manual. docs/embedding.md has an example. */
#ifndef LUCERO_NATIVE_H
#define LUCERO_NATIVE_H

#include <lucero/stash.h>
#include <lucero/value.h>

LUC_BEGIN_DECLS

/* Only the library makes these, and they may gain members at their end. */
typedef struct luc_call {
    luc_basic *vm;
    void *user;            /* From luc_basic_add_library. */
    luc_value self;        /* For a member of a class: the object. */
    const luc_value *args; /* One for each parameter, already of its type, and then any more. */
    size_t count;
    luc_value result; /* Empty until you set it. */
} luc_call;

/* A declaration takes one of these forms. In a class, "Default" may come first.
 *
 *   Sub Name(parameters)              Function Name(parameters) As Type
 *   Property Let Name(parameters)     Property Get Name(parameters) As Type
 *   Const Name = literal
 *
 * A parameter is `[Optional] name [As Type] [= literal]`. The last may be `name... [As Type]`,
 * which takes any number. An optional one with no default arrives as LUC_TYPE_MISSING.
 *
 *   Variant                        as it is; the default
 *   Value                          with an object's default member in its place
 *   Boolean, Long, Double, String  converted as CBool, CLng, CDbl and CStr do
 *   Number                         a Long or a Double, as arithmetic would take it
 *   Array, Object, a class's name  checked; Nothing is refused
 *
 * After a type, "?" makes the call give Null at once if that argument is Null. */
typedef struct luc_native {
    const char *declaration;          /* NULL ends a table. */
    bool (*function)(luc_call *call); /* Returns false after luc_basic_raise. NULL for a Const. */
    const char *help;                 /* One line. */
} luc_native;

struct luc_native_class {
    const char *name;
    const char *help;
    const luc_native *members;
    size_t data_bytes;              /* Of luc_value_data, which is aligned for a double. */
    size_t slot_count;              /* Of luc_value_slot. */
    bool (*create)(luc_call *call); /* Prepares `self` for New. Default: scripts cannot use New. */
    void (*destroy)(void *user, void *data); /* Runs when it is collected; must not use the VM. */
    /* If it says so, Wait for the object does not pause. Else luc_basic_signal ends that wait. */
    bool (*is_done)(void *user, const void *data);
    const luc_native *const *more_members; /* Further tables, ending in NULL. May be NULL. */
    /* Saves or loads the data of `self`, for snapshots and SaveData. Its slots are kept for it. To
     * load, it gets a new object with those slots. Default: one with data cannot be kept. */
    bool (*keep)(luc_call *call, luc_stash *stash);
    LUC_RESERVED(5);
};

/* One section of the manual. It and all that it points to must outlive the VM. */
typedef struct luc_library {
    const char *title;
    const luc_native *natives;              /* May be NULL. */
    const luc_native_class *const *classes; /* Ends in NULL. May be NULL. */
    LUC_RESERVED(4);
} luc_library;

/* Offers a library to the units compiled from now on. Its names hide those of earlier ones.
 * After a failure, the rows before the one that failed may be on offer. */
LUC_API bool luc_basic_add_library(luc_basic *vm, const luc_library *library, void *user,
                                   luc_error *err);
/* The libraries, counted from 0 and starting with the standard ones; NULL after the last. */
LUC_API const luc_library *luc_basic_library(const luc_basic *vm, size_t index);
/* The row of a name such as "Mid" or "List.Add". The error suggests a name that is near. */
LUC_API const luc_native *luc_basic_find_native(const luc_basic *vm, const char *name,
                                                luc_error *err);

/* As LUC_STASH, for a value with all that it leads to. It serves in `keep`, and in a BASIC game's
 * snapshots. Inside `keep`, a value that is loaded has no contents yet. */
LUC_API void luc_stash_value(luc_stash *stash, const char *name, luc_value *value);

/* Err.Number's values for the commonest errors. They are VBScript's. */
typedef enum luc_fault {
    LUC_FAULT_ARGUMENT = 5,
    LUC_FAULT_OVERFLOW = 6,
    LUC_FAULT_MEMORY = 7,
    LUC_FAULT_SUBSCRIPT = 9,
    LUC_FAULT_FIXED_ARRAY = 10,
    LUC_FAULT_DIVISION = 11,
    LUC_FAULT_TYPE = 13,
    LUC_FAULT_CANNOT_DO = 17,
    LUC_FAULT_STACK = 28,
    LUC_FAULT_FILE_NOT_FOUND = 53,
    LUC_FAULT_DEVICE = 57,
    LUC_FAULT_NOT_SET = 91,
    LUC_FAULT_LOOP_NOT_STARTED = 92,
    LUC_FAULT_NULL = 94,
    LUC_FAULT_OBJECT_REQUIRED = 424,
    LUC_FAULT_CANNOT_CREATE = 429,
    LUC_FAULT_NO_MEMBER = 438,
    LUC_FAULT_UNSUPPORTED = 445,
    LUC_FAULT_NOT_OPTIONAL = 449,
    LUC_FAULT_ARGUMENT_COUNT = 450,
    LUC_FAULT_NOT_COLLECTION = 451,
    LUC_FAULT_DUPLICATE_KEY = 457,
    LUC_FAULT_UNDEFINED = 500,
    LUC_FAULT_ASSIGNMENT = 501,
    LUC_FAULT_NO_CLASS = 506,
    LUC_FAULT_NO_ELEMENT = 32811
} luc_fault;

/* Raises an error that On Error can catch. Err.Description is the number's usual text, and a
 * report adds this detail. Returns false. */
LUC_API bool luc_basic_raise(luc_basic *vm, int32_t number, const char *format, ...) LUC_PRINTF(3);
/* Raises an error that On Error cannot catch. Returns false. */
LUC_API bool luc_basic_break(luc_basic *vm, const char *message);
/* Ends the script at once, as Quit does. The call that ran it succeeds. Returns false. */
LUC_API bool luc_basic_quit(luc_basic *vm, int32_t status);
/* Counts a native's work against the instruction limit. Returns false once that is passed. */
LUC_API bool luc_basic_charge(luc_basic *vm, uint64_t instructions);

LUC_END_DECLS

#endif
