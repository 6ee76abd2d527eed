#include "bindings/calls.h"

#include "basic/vm.h"
#include "script/script.h"

enum {
    MOST_CALLEES = 2000,
    REST_COUNT = 4
};

static luc_basic *vm;
static callee callees[MOST_CALLEES];
static size_t callee_count;

static void list_rows(const luc_library *library, const char *owner, const luc_native *rows)
{
    for (const luc_native *row = rows; row && row->declaration; row++) {
        const luc_binding *binding = luc_binding_create(vm, row, owner, NULL, NULL);
        if (binding->is_constant)
            continue;
        callees[callee_count++] = (callee){
            .binding = binding,
            .library = library,
            .owner = owner,
            .help = row[-(binding->kind == LUC_LETTER && row > rows)].help,
            .argument_count = binding->parameter_count + (binding->has_rest ? REST_COUNT : 0),
        };
    }
}

static void list_library(const luc_library *library)
{
    list_rows(library, NULL, library->natives);
    for (const luc_native_class *const *kind = library->classes; kind && *kind; kind++) {
        const luc_native *rows;
        for (size_t table = 0; (rows = luc_member_table(*kind, table)); table++)
            list_rows(library, (*kind)->name, rows);
    }
}

const callee *calls_list(size_t *count)
{
    if (!vm) {
        vm = luc_basic_create(luc_context_create(NULL, NULL), NULL, NULL);
        for (const luc_library *const *library = luc_script_libraries; *library; library++)
            luc_basic_add_library(vm, *library, NULL, NULL);
        for (size_t index = 0; luc_basic_library(vm, index); index++)
            list_library(luc_basic_library(vm, index));
    }
    *count = callee_count;
    return callees;
}

const luc_native_parameter *calls_parameter(const callee *called, size_t index)
{
    return &called->binding->parameters[luc_min_size(index, called->binding->parameter_count)];
}

/* The class of what a function gives, if that is an object. */
static const char *result_class(const callee *called)
{
    const char *type = strrchr(called->binding->row->declaration, ' ') + 1;
    return luc_name_table_find(&vm->classes, luc_name_of(type).key) ? type : NULL;
}

void calls_write(FILE *lines, const callee *called, const char *const *arguments, size_t count,
                 bool keeps_result)
{
    const luc_procedure_kind kind = called->binding->kind;
    const char *assigned = kind == LUC_LETTER && count > 0 ? arguments[--count] : "";
    while (count > 0 && !*arguments[count - 1])
        count--;

    if (kind == LUC_SUB)
        fputs("Call ", lines);
    else if (kind != LUC_LETTER && keeps_result && result_class(called))
        fprintf(lines, "Set a%s = ", result_class(called));
    else if (kind != LUC_LETTER)
        fputs(keeps_result ? "Keep " : "Use ", lines);
    fprintf(lines, "%s%s", called->owner ? "a" : "", called->binding->title);
    for (size_t index = 0; index < count; index++)
        fprintf(lines, "%s%s", index ? ", " : "(", arguments[index]);
    fputs(count ? ")" : "", lines);
    if (kind == LUC_LETTER)
        fprintf(lines, " = %s", *assigned ? assigned : "Empty");
    fputc('\n', lines);
}
