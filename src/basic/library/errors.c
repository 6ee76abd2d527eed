#include "basic/library/errors.h"

#include <stdio.h>

#include "basic/library/library.h"
#include "basic/vm.h"

/* The first five are in the order of Raise's parameters. A text that is Null is made when it is
 * asked for, so that catching an error allocates nothing. */
enum {
    NUMBER,
    SOURCE,
    DESCRIPTION,
    HELP_FILE,
    HELP_CONTEXT,
    SLOT_COUNT
};

static luc_object *err_of(const luc_basic *vm)
{
    return luc_as_object(vm->roots[LUC_ROOT_ERR]);
}

static void store(luc_basic *vm, size_t slot, luc_value value)
{
    luc_heap_store(&vm->heap, &err_of(vm)->slots[slot], value);
}

void luc_err_clear(luc_basic *vm)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++)
        store(vm, slot, slot == NUMBER || slot == HELP_CONTEXT ? luc_box_long(0) : LUC_EMPTY);
    *(char *)luc_object_data(err_of(vm)) = '\0';
}

void luc_err_catch(luc_basic *vm)
{
    const luc_value source = vm->roots[LUC_ROOT_RAISED_SOURCE];
    const luc_value description = vm->roots[LUC_ROOT_RAISED_DESCRIPTION];
    store(vm, NUMBER, luc_box_long(vm->failure.number));
    store(vm, SOURCE, luc_is_text(source) ? source : LUC_NULL);
    store(vm, DESCRIPTION, luc_is_text(description) ? description : LUC_NULL);
    memcpy(luc_object_data(err_of(vm)), vm->failure.detail, strlen(vm->failure.detail) + 1);
}

void luc_err_keep(luc_basic *vm, luc_stash *stash)
{
    static const char *const names[] = {"number", "source", "description", "help_file",
                                        "help_context"};
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        luc_value value = err_of(vm)->slots[slot];
        luc_stash_value(stash, names[slot], &value);
        const bool is_number = slot == NUMBER || slot == HELP_CONTEXT;
        if (is_number ? luc_is_long(value)
                      : luc_is_text(value) || luc_is_null(value) || luc_is_empty(value))
            store(vm, slot, value);
    }
    char *detail = luc_object_data(err_of(vm));
    const char *kept = luc_stash_text(stash, "detail", detail);
    if (kept && kept != detail)
        snprintf(detail, LUC_DETAIL_BYTES, "%s", kept);
}

static bool give_text(luc_call *call, const char *text)
{
    return luc_value_new_text(call->vm, text, strlen(text), &call->result);
}

static bool give_slot(luc_call *call, size_t slot, const char *usual)
{
    call->result = err_of(call->vm)->slots[slot];
    if (luc_is_null(call->result))
        return give_text(call, usual);
    return !luc_is_empty(call->result) || give_text(call, "");
}

static bool get_number(luc_call *call)
{
    return give_slot(call, NUMBER, "");
}

static bool get_source(luc_call *call)
{
    return give_slot(call, SOURCE, "Lucero BASIC runtime error");
}

static bool get_description(luc_call *call)
{
    return give_slot(call, DESCRIPTION,
                     luc_fault_text(luc_as_long(err_of(call->vm)->slots[NUMBER])));
}

static bool get_help_file(luc_call *call)
{
    return give_slot(call, HELP_FILE, "");
}

static bool get_help_context(luc_call *call)
{
    return give_slot(call, HELP_CONTEXT, "");
}

static bool get_detail(luc_call *call)
{
    return give_text(call, luc_object_data(err_of(call->vm)));
}

static bool let_slot(const luc_call *call, size_t slot)
{
    store(call->vm, slot, call->args[0]);
    return true;
}

static bool let_number(luc_call *call)
{
    return let_slot(call, NUMBER);
}

static bool let_source(luc_call *call)
{
    return let_slot(call, SOURCE);
}

static bool let_description(luc_call *call)
{
    return let_slot(call, DESCRIPTION);
}

static bool let_help_file(luc_call *call)
{
    return let_slot(call, HELP_FILE);
}

static bool let_help_context(luc_call *call)
{
    return let_slot(call, HELP_CONTEXT);
}

static bool clear(luc_call *call)
{
    luc_err_clear(call->vm);
    return true;
}

/* As in VBScript, a property that is not given keeps the value that it has. */
static bool raise_error(luc_call *call)
{
    luc_basic *vm = call->vm;
    const int32_t number = luc_as_long(call->args[NUMBER]);
    if (number == 0 || number > UINT16_MAX)
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT,
                               "an error's number is from 1 to 65535 or negative, not %d",
                               (int)number);
    for (size_t slot = SOURCE; slot < SLOT_COUNT; slot++) {
        if (!luc_is_missing(call->args[slot]))
            store(vm, slot, call->args[slot]);
    }
    luc_basic_raise(vm, number, "%s", "");
    vm->roots[LUC_ROOT_RAISED_SOURCE] = err_of(vm)->slots[SOURCE];
    vm->roots[LUC_ROOT_RAISED_DESCRIPTION] = err_of(vm)->slots[DESCRIPTION];
    return false;
}

static const luc_native members[] = {
    {"Default Property Get Number() As Long", get_number,
     "The number of the last error that On Error Resume Next caught, or 0."},
    {"Property Let Number(number As Long)", let_number, "Changes the number."},
    {"Property Get Description() As String", get_description, "The error in a few words."},
    {"Property Let Description(text As String)", let_description, "Changes the description."},
    {"Property Get Detail() As String", get_detail,
     "What exactly went wrong, if BASIC or a built-in raised the error."},
    {"Property Get Source() As String", get_source, "Who raised the error."},
    {"Property Let Source(text As String)", let_source, "Changes the source."},
    {"Property Get HelpFile() As String", get_help_file, "What Raise was given; BASIC ignores it."},
    {"Property Let HelpFile(text As String)", let_help_file, "Changes the help file."},
    {"Property Get HelpContext() As Long", get_help_context,
     "What Raise was given; BASIC ignores it."},
    {"Property Let HelpContext(number As Long)", let_help_context, "Changes the help context."},
    {"Sub Clear()", clear, "Forgets the error. Every On Error statement does so too."},
    {"Sub Raise(number As Long, Optional source As String, Optional description As String, "
     "Optional helpFile As String, Optional helpContext As Long)",
     raise_error, "Raises an error of your own. Add vbObjectError to keep its number apart."},
    {0},
};

const luc_native_class luc_err_class = {
    .name = "Err",
    .help = "The last error that was caught.",
    .members = members,
    .data_bytes = LUC_DETAIL_BYTES,
    .slot_count = SLOT_COUNT,
};

bool luc_native_err(luc_call *call)
{
    call->result = call->vm->roots[LUC_ROOT_ERR];
    return true;
}

static const luc_native natives[] = {
    {"Function Err() As Err", luc_native_err, "The object that describes the last error."},
    {"Const vbObjectError = -2147221504", NULL, "The base for the numbers of your own errors."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_err_class, NULL};

const luc_library luc_library_errors = {.title = "Errors", .natives = natives, .classes = classes};
