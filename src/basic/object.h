/* Objects and their classes, whether a script or C defines them. */
#ifndef LUC_BASIC_OBJECT_H
#define LUC_BASIC_OBJECT_H

#include <lucero/native.h>

#include "basic/heap.h"
#include "basic/names.h"

typedef struct luc_procedure luc_procedure;
typedef struct luc_binding luc_binding;

/* One of the two is set, or neither. */
typedef struct luc_callable {
    const luc_procedure *procedure;
    const luc_binding *binding;
} luc_callable;

typedef struct luc_member {
    luc_name name;
    bool is_field, is_private;
    uint16_t slot;              /* Of a field. */
    luc_callable get, let, set; /* `get` is also a Sub or Function. */
} luc_member;

/* A variable or field that Dim makes an array. */
typedef struct luc_dimensioned {
    const struct luc_dimensioned *next;
    uint16_t slot;
    uint32_t dimensions; /* 0 if it has no size yet. */
    uint32_t lengths[];
} luc_dimensioned;

typedef struct luc_class {
    luc_name name;
    uint32_t id; /* Never 0, and never used again in the VM. */
    uint32_t slot_count;
    luc_name_table members;
    const luc_member *default_member;

    /* A script's class has these. */
    struct luc_unit *unit;
    const luc_dimensioned *arrays;
    const luc_procedure *initializer;
    /* A native one has these. */
    const luc_native_class *native;
    void *user;
    size_t data_bytes;
    bool is_hosts; /* It is not one of the standard library's. */
    /* An extension, as in extension.h, has both. */
    uint32_t first_native_slot;
    const struct luc_class *declared;  /* The script's class that it is made from. */
    const struct luc_class *extension; /* Of a script's class, once it has one. */
} luc_class;

/* A native class's tables of members, counted from 0; NULL after the last. */
const luc_native *luc_member_table(const luc_native_class *native, size_t index);

/* In an object's `flags`. The sweep cannot ask its class, which a dead unit may have owned. */
enum {
    LUC_OBJECT_HAS_DESTRUCTOR = 1
};

/* Its slots follow it, and then a native class's data. */
struct luc_object {
    luc_container container; /* Its `word` is the class's id. */
    const luc_class *kind;
    luc_value slots[];
};

LUC_INLINE uint32_t luc_object_class_id(const luc_object *object)
{
    return object->container.cell.word;
}

LUC_INLINE void *luc_object_data(luc_object *object)
{
    return object->slots + object->kind->slot_count;
}

/* With Empty slots and zeroed data, or NULL after raising an error. No constructor runs. */
luc_object *luc_object_create(luc_basic *vm, const luc_class *kind);

/* An object of a script's class, whose Class_Initialize has not run. It may raise an error. */
bool luc_instance_create(luc_basic *vm, const luc_class *kind, luc_value *made);
/* The name of the field at an address, or NULL if that is not one of the object's. */
const char *luc_field_name(const luc_object *object, const luc_value *slot);

/* Gives variables or fields the arrays that Dim declared. */
bool luc_create_dimensioned(luc_basic *vm, luc_value *slots, const luc_dimensioned *first);

/* Zeroed memory that the collector owns, for an object's slot to hold. No script may see it. */
bool luc_bytes_create(luc_basic *vm, size_t size_bytes, luc_value *made);

LUC_INLINE void *luc_bytes_data(luc_value bytes)
{
    return (luc_cell *)luc_as_address(bytes) + 1;
}

#endif
