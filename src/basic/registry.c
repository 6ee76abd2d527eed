/* The natives and native classes that a VM offers. */
#include "base/hash.h"
#include "basic/binding.h"
#include "basic/library/errors.h"
#include "basic/library/library.h"
#include "basic/vm.h"

enum {
    MOST_DATA_BYTES = 1 << 30
};

typedef struct luc_library_entry {
    struct luc_library_entry *next;
    const luc_library *library;
} luc_library_entry;

typedef struct registered_class {
    luc_name address; /* Only its key is used. */
    luc_class kind;
} registered_class;

static uint64_t address_key(const luc_native_class *native)
{
    return luc_hash_scramble((uintptr_t)native) | UINT64_C(1) << 63;
}

static luc_class *find_class(const luc_basic *vm, const luc_native_class *native)
{
    registered_class *found = luc_name_table_find(&vm->classes_by_address, address_key(native));
    return found ? &found->kind : NULL;
}

const luc_class *luc_find_native_class(const luc_basic *vm, const luc_native_class *native)
{
    return find_class(vm, native);
}

/* Of the standard classes, Err is put back after an aside, and WScript holds nothing. */
static bool changes_self(const luc_class *kind, const luc_binding *binding)
{
    const char *name = binding->name.text;
    return binding->is_standard && kind->native != &luc_err_class &&
           kind->native != &luc_wscript_class &&
           (binding->kind == LUC_SUB || binding->kind == LUC_LETTER || strcmp(name, "Add") == 0 ||
            strcmp(name, "Remove") == 0 || strcmp(name, "Pop") == 0);
}

static bool add_member(luc_basic *vm, luc_class *kind, const luc_native *row, luc_error *err)
{
    luc_binding *binding = luc_binding_create(vm, row, kind->name.text, kind->user, err);
    if (!binding)
        return false;
    binding->changes_self = changes_self(kind, binding);
    if (binding->is_constant)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%s: a class cannot have a Const",
                             binding->title);
    luc_member *member = luc_name_table_find(&kind->members, binding->name.key);
    if (!member) {
        member = luc_arena_alloc(&vm->arena, 1, sizeof *member, err);
        if (!member)
            return false;
        member->name = binding->name;
        if (!luc_name_table_put(&kind->members, &vm->arena, &member->name, err))
            return false;
    }
    luc_callable *callable = binding->kind == LUC_LETTER ? &member->let : &member->get;
    callable->binding = binding;
    if (binding->is_default)
        kind->default_member = member;
    return true;
}

luc_class *luc_add_hidden_class(luc_basic *vm, const luc_native_class *native, void *user,
                                luc_error *err)
{
    if (!native->name || native->slot_count > UINT16_MAX || native->data_bytes > MOST_DATA_BYTES) {
        luc_error_set(err, LUC_ERR_ARGUMENT,
                      "a native class needs a name, and at most %d slots and %d MiB of data",
                      UINT16_MAX, MOST_DATA_BYTES >> 20);
        return NULL;
    }
    registered_class *added = luc_arena_alloc(&vm->arena, 1, sizeof *added, err);
    if (!added)
        return NULL;
    added->address.key = address_key(native);
    added->kind = (luc_class){
        .name = luc_name_of(native->name),
        .id = ++vm->last_class_id,
        .slot_count = (uint32_t)native->slot_count,
        .native = native,
        .user = user,
        .data_bytes = native->data_bytes,
        .is_hosts = vm->has_standard_library,
    };
    return luc_name_table_put(&vm->classes_by_address, &vm->arena, &added->address, err)
               ? &added->kind
               : NULL;
}

static bool add_native(luc_basic *vm, const luc_native *row, void *user, luc_error *err)
{
    const luc_binding *binding = luc_binding_create(vm, row, NULL, user, err);
    luc_symbol *symbol = binding ? luc_arena_alloc(&vm->arena, 1, sizeof *symbol, err) : NULL;
    if (!symbol)
        return false;
    if (!binding->is_constant && (binding->kind == LUC_LETTER || binding->is_default))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "%s: only a class can have a Property Let or a Default",
                             binding->title);
    *symbol = (luc_symbol){.name = binding->name, .kind = LUC_SYMBOL_NATIVE, .as.binding = binding};
    return luc_name_table_put(&vm->natives, &vm->arena, &symbol->name, err);
}

const luc_native *luc_member_table(const luc_native_class *native, size_t index)
{
    if (native->members && index-- == 0)
        return native->members;
    return native->more_members ? native->more_members[index] : NULL;
}

/* All are named before any member is read, since a member's parameter may be of any of them. */
static bool add_classes(luc_basic *vm, const luc_native_class *const *classes, void *user,
                        luc_error *err)
{
    for (const luc_native_class *const *native = classes; *native; native++) {
        luc_class *kind = luc_add_hidden_class(vm, *native, user, err);
        if (!kind || !luc_name_table_put(&vm->classes, &vm->arena, &kind->name, err))
            return false;
    }
    for (const luc_native_class *const *native = classes; *native; native++) {
        const luc_native *row;
        for (size_t table = 0; (row = luc_member_table(*native, table)); table++) {
            for (; row->declaration; row++) {
                if (!add_member(vm, find_class(vm, *native), row, err))
                    return false;
            }
        }
    }
    return true;
}

bool luc_basic_add_library(luc_basic *vm, const luc_library *library, void *user, luc_error *err)
{
    if (library->classes && !add_classes(vm, library->classes, user, err))
        return false;
    for (const luc_native *row = library->natives; row && row->declaration; row++) {
        if (!add_native(vm, row, user, err))
            return false;
    }

    luc_library_entry **last = &vm->libraries;
    while (*last)
        last = &(*last)->next;
    *last = luc_arena_alloc(&vm->arena, 1, sizeof **last, err);
    if (*last)
        (*last)->library = library;
    return *last != NULL;
}

const luc_library *luc_basic_library(const luc_basic *vm, size_t index)
{
    const luc_library_entry *entry = vm->libraries;
    for (; entry && index > 0; index--)
        entry = entry->next;
    return entry ? entry->library : NULL;
}

/* Looks up the first `size_bytes` of a name. */
static void *look_up(const luc_name_table *table, const char *name, size_t size_bytes,
                     const char *noun, luc_error *err)
{
    void *found = luc_name_table_find(table, luc_name_key(name, size_bytes));
    if (!found) {
        char wanted[LUC_MAX_NAME_BYTES + 1] = "";
        memcpy(wanted, name, luc_min_size(size_bytes, LUC_MAX_NAME_BYTES));
        luc_suggestion suggestion = {.wanted = wanted};
        luc_suggestion_consider_table(&suggestion, table);
        luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s '%s'%s", noun, wanted,
                      luc_suggestion_text(&suggestion));
    }
    return found;
}

const luc_native *luc_basic_find_native(const luc_basic *vm, const char *name, luc_error *err)
{
    const char *dot = strchr(name, '.');
    if (!dot) {
        const luc_symbol *symbol = look_up(&vm->natives, name, strlen(name), "built-in", err);
        return symbol ? symbol->as.binding->row : NULL;
    }
    const luc_class *kind = look_up(&vm->classes, name, (size_t)(dot - name), "class", err);
    const luc_member *member =
        kind ? look_up(&kind->members, dot + 1, strlen(dot + 1), "member", err) : NULL;
    if (!member)
        return NULL;
    return (member->get.binding ? member->get.binding : member->let.binding)->row;
}
