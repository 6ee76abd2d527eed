/* Lucero BASIC: a VM that compiles and runs units. It knows nothing of games, and a script reaches
 * only what its host hands over. */
#ifndef LUCERO_BASIC_H
#define LUCERO_BASIC_H

#include <lucero/native.h>

LUC_BEGIN_DECLS

/* A compile error, a warning, or an error that no On Error caught. */
typedef struct luc_basic_report {
    luc_log_level level;
    int32_t number; /* Err.Number of a run-time error; else 0. */
    const char *path;
    int32_t line, column; /* From 1, in characters; 0 if it has no place. */
    const char *message;
    const char *text; /* All of that in several lines, with the source, a caret and the calls. */
    const char *variables; /* Of the procedure that failed, a line each; else empty. */
    LUC_RESERVED(3);
} luc_basic_report;

#define LUC_NO_LIMIT UINT64_MAX

typedef struct luc_basic_desc {
    /* Receives a line from Print, without its end. Default: the context's log. */
    void (*print)(void *user, const char *text, size_t size_bytes);
    /* Receives each report. It must not use the VM. Default: the context's log. */
    void (*report)(void *user, const luc_basic_report *report);
    void *user;
    luc_file_source files; /* For luc_unit_desc.path and Include. Default: there are none. */
    uint64_t seed;         /* What Randomize draws on when it is given no number. */

    uint64_t max_instructions; /* In a tick, or before the first in a call. Default: 50 million. */
    size_t max_memory_bytes;   /* For values and code. Default: 64 MiB. */
    size_t max_call_depth;     /* Default: 10000. */
    LUC_RESERVED(16);
} luc_basic_desc;

/* Makes a VM with the standard library. `desc` may be NULL. */
LUC_API luc_basic *luc_basic_create(luc_context *ctx, const luc_basic_desc *desc, luc_error *err);
/* Frees a VM with its units and values. */
LUC_API void luc_basic_destroy(luc_basic *vm);

/* A script and the files that it includes, compiled, with its own names and variables. */
typedef struct luc_unit luc_unit;

typedef struct luc_unit_desc {
    const char *path;  /* For messages, and for Include to start from. */
    const char *text;  /* Default: the file at `path`. */
    size_t size_bytes; /* Of `text`. Default: up to its terminator. */
    luc_unit *parent;  /* Names that the unit lacks are looked for here: the main script. */
    LUC_RESERVED(8);
} luc_unit_desc;

/* Compiles a unit and runs none of it. Every mistake is reported; `err` gets the first. */
LUC_API luc_unit *luc_unit_compile(luc_basic *vm, const luc_unit_desc *desc, luc_error *err);
/* Runs the statements that are outside any procedure. It may be called once. */
LUC_API bool luc_unit_run(luc_unit *unit, luc_error *err);
/* Gives a unit up, even while it runs, and stops its tasks; one that is running stops when it next
 * waits. Its objects work for as long as others hold them. NULL will do. */
LUC_API void luc_unit_unload(luc_unit *unit);

/* Whether the unit itself, and not its parent, has a Sub or Function of that name. */
LUC_API bool luc_unit_has_procedure(const luc_unit *unit, const char *name);
/* How many parameters that procedure has; 0 if there is none. */
LUC_API size_t luc_unit_parameter_count(const luc_unit *unit, const char *name);
/* The unit whose code called the running native, or NULL. */
LUC_API luc_unit *luc_basic_running_unit(const luc_basic *vm);
/* Calls a Sub or Function. Here and below, `result` and `task` may be NULL. */
LUC_API bool luc_unit_call(luc_unit *unit, const char *name, const luc_value *args, size_t count,
                           luc_value *result, luc_error *err);
/* Makes a Task of a call to a Sub, as StartTask does. */
LUC_API bool luc_unit_start_task(luc_unit *unit, const char *name, const luc_value *args,
                                 size_t count, luc_value *task, luc_error *err);
/* Reads a global variable or constant. */
LUC_API bool luc_unit_get(const luc_unit *unit, const char *name, luc_value *value, luc_error *err);
/* Assigns to a global variable, as Set does if the value is an object. */
LUC_API bool luc_unit_set(luc_unit *unit, const char *name, luc_value value, luc_error *err);
/* Calls or reads an object's member. With no name: its default one, or what GetRef found. */
LUC_API bool luc_basic_invoke(luc_basic *vm, luc_value object, const char *member,
                              const luc_value *args, size_t count, luc_value *result,
                              luc_error *err);
/* Assigns to an object's field or property, as Set does if the value is an object. */
LUC_API bool luc_basic_assign(luc_basic *vm, luc_value object, const char *member, luc_value value,
                              luc_error *err);

/* Begins a tick: renews the instruction limit, and runs each task that is due until it waits. A
 * task that fails is ended and reported, and the rest still run; `err` gets the first failure. */
LUC_API bool luc_basic_tick(luc_basic *vm, luc_error *err);
/* Wakes the tasks that wait for a String or an object, as Signal does, and counts them. */
LUC_API size_t luc_basic_signal(luc_basic *vm, luc_value signal);
/* Lets the ticks pass in which no task is due. Returns false if no task ever will be. */
LUC_API bool luc_basic_skip_idle_ticks(luc_basic *vm);

/* Between these two, scripts run aside: it makes no difference to the rest whether they ran. They
 * have their own instruction limit and Rnd, and changing what was there before is an error, whose
 * message has `name`. A global that every procedure assigns before reading it may be assigned, and
 * gets its value back. Call them when no script is running. */
LUC_API void luc_basic_begin_aside(luc_basic *vm, const char *name, uint32_t seed);
LUC_API void luc_basic_end_aside(luc_basic *vm);

/* Whether a script has called Quit, and with what status, which may be NULL. */
LUC_API bool luc_basic_has_quit(const luc_basic *vm, int32_t *status);

/* Frees all garbage now. The VM does so by itself, a little at a time. */
LUC_API void luc_basic_collect(luc_basic *vm);
/* Outside a native, says why a call of value.h failed. Returns false. */
LUC_API bool luc_basic_take_error(luc_basic *vm, luc_error *err);

typedef struct luc_basic_stats {
    size_t memory_bytes; /* What counts towards the limit. */
    size_t task_count;
    uint64_t instructions;    /* In this tick, roughly. */
    uint64_t collection_work; /* Since the start, where marking a value counts 1. */
    uint64_t collections;     /* Completed since the start. */
    LUC_RESERVED(8);
} luc_basic_stats;

/* What the VM holds and has done. */
LUC_API luc_basic_stats luc_basic_get_stats(const luc_basic *vm);

LUC_END_DECLS

#endif
