/* The VM's state. */
#ifndef LUC_BASIC_VM_H
#define LUC_BASIC_VM_H

#include "basic/array.h"
#include "basic/aside.h"
#include "basic/failure.h"
#include "basic/program.h"
#include "basic/text.h"

/* One running procedure. The first frame stands for the host. */
typedef struct luc_activation {
    luc_word *next; /* While it is not the top one, or an instruction is running in C. */
    luc_value *registers;
    luc_value *top; /* The first free value of the stack. */
    const luc_procedure *procedure;
    luc_value *result; /* Where its caller wants it. */
    uint8_t manner;    /* luc_call_manner, and LUC_CALL_FROM_C. */
    bool resumes_next, holds_arrays;
} luc_activation;

enum {
    LUC_CALL_FROM_C = 8 /* Returning from it leaves the interpreter. */
};

enum {
    LUC_TEXT_PLACES = 2
};

/* Values that the VM keeps for its own use. */
typedef enum luc_root {
    LUC_ROOT_ERR,       /* The Err object. */
    LUC_ROOT_OTHER_ERR, /* An aside has its own. */
    LUC_ROOT_WSCRIPT,
    LUC_ROOT_RAISED_DESCRIPTION, /* Of the error being raised, if Err.Raise gave one. */
    LUC_ROOT_RAISED_SOURCE,
    LUC_ROOT_PINS,
    LUC_ROOT_TIMETABLES, /* Every task that has not ended, by its clock. */
    LUC_ROOT_LAST_TIMETABLE,
    LUC_ROOT_SIGNALS, /* A Dictionary of the first task that waits for each signal. */
    LUC_ROOT_RUNNING_TASK,
    LUC_ROOT_BORROWED, /* The values that scratch globals had before the aside, and their units. */
    LUC_ROOT_EMPTY_TEXT,
    LUC_ROOT_FIRST_ASCII, /* The strings of one character, made as they are needed. */
    LUC_ROOT_COUNT = LUC_ROOT_FIRST_ASCII + 128
} luc_root;

typedef struct luc_text_place {
    const luc_text *text;
    uint32_t index, offset;
} luc_text_place;

enum {
    LUC_CLOCK_FREE,
    LUC_CLOCK_OWNED, /* See extension.h. */
    LUC_CLOCK_COUNT
};

typedef struct luc_task_clock {
    uint64_t tick;
    uint32_t task_count;
} luc_task_clock;

typedef struct luc_scheduler {
    luc_task_clock clocks[LUC_CLOCK_COUNT];
    uint64_t sequence;
    bool advances_owned;
    bool admits_owned;   /* Those that are due run in the next tick, though their clock stays. */
    luc_object *running; /* The task that is running, or NULL. */
} luc_scheduler;

struct luc_basic {
    luc_heap heap;
    int64_t budget; /* The instructions left in this tick. */
    luc_activation *frame, *frames, *frames_end;
    /* The stack never moves. Only the part up to `stack_ready` has been written to. */
    luc_value *stack, *stack_ready, *stack_end;
    luc_value discarded; /* The result of a call that nobody wants. */
    uint32_t list_id, dictionary_id, reference_id;
    uint32_t c_depth;            /* How often the interpreter is on the C stack. */
    uint32_t host_depth;         /* How often the public calls that run scripts are. */
    const luc_call *host_native; /* The innermost call of one of the host's natives, or NULL. */

    luc_context *ctx;
    luc_basic_desc desc; /* With its defaults filled in. */
    luc_scheduler scheduler;
    luc_value roots[LUC_ROOT_COUNT];
    uint32_t free_pin;
    luc_text_place text_places[LUC_TEXT_PLACES];
    uint32_t rnd_state; /* Of Rnd. */
    luc_random seeds;   /* For Randomize. */

    luc_arena arena;        /* For the natives. */
    luc_name_table natives; /* Of luc_symbol. */
    luc_name_table classes; /* Of luc_class: the native ones. */
    luc_name_table classes_by_address;
    struct luc_library_entry *libraries;
    uint32_t last_class_id;
    bool has_standard_library;

    luc_failure failure;
    luc_aside aside;
    bool has_allowance; /* From luc_basic_allow. */
    bool has_quit;
    int32_t quit_status;
};

/* Renews the limits that hold from one tick to the next, as a tick does. */
void luc_basic_renew_limits(luc_basic *vm);
/* Sets how many instructions are left until the next tick. */
void luc_basic_allow(luc_basic *vm, uint64_t instructions);

#endif
