/* Tasks: Subs that can Wait. One that waits keeps its frames in its object. Tasks run only from a
 * tick, at the bottom of the stack, so the addresses in those frames are the same each time. */
#ifndef LUC_BASIC_TASK_H
#define LUC_BASIC_TASK_H

#include "basic/vm.h"

#define LUC_NEVER UINT64_MAX

enum {
    LUC_TASK_VALUES, /* An array: its part of the stack, and then each frame's unit. */
    LUC_TASK_FRAMES,
    LUC_TASK_SIGNAL, /* What it waits for, or Empty. Those that wait for one signal form a ring. */
    LUC_TASK_NEXT,
    LUC_TASK_PREVIOUS,
    LUC_TASK_OWNER,   /* Or Empty. */
    LUC_TASK_SIBLING, /* The next of the same owner. */
    LUC_TASK_SLOT_COUNT
};

typedef struct luc_task {
    uint64_t due_tick, sequence; /* Of two that are due together, the earlier to ask runs first. */
    uint64_t birth;              /* Its first sequence. */
    const luc_unit *unit;
    uint32_t place; /* In the timetable. */
    uint32_t frame_count, frame_capacity;
    uint8_t clock;
    bool is_done, has_timed_out;
} luc_task;

extern const luc_native_class luc_task_class;

static inline luc_task *luc_task_of(luc_object *task)
{
    return (luc_task *)(task->slots + LUC_TASK_SLOT_COUNT);
}

/* Where an object that can own tasks keeps the first; NULL for any other value. */
static inline luc_value *luc_first_task_of(luc_value owner)
{
    luc_object *object = luc_is_object(owner) ? luc_as_object(owner) : NULL;
    return object && object->kind->unit && object->kind->native
               ? &object->slots[object->kind->slot_count - 1]
               : NULL;
}

/* Makes a task of a procedure whose registers are ready. It is due at once. */
bool luc_task_start(luc_basic *vm, const luc_procedure *procedure, const luc_value *registers,
                    luc_value *made);
/* The frame of a task's Sub, or of one under it, before it has begun. */
luc_activation luc_task_frame(luc_basic *vm, const luc_procedure *procedure, luc_value *registers);
/* Copies a waiting task's frames to the stack, which is empty. */
void luc_task_unpack(luc_basic *vm, luc_object *task);
/* Makes a task that is done go on, at once, with the frames that are on the stack. */
bool luc_task_adopt(luc_basic *vm, luc_object *task);
/* The statement Wait. If it waits, the task's frames are gone when it returns. */
bool luc_task_wait(luc_basic *vm, luc_value awaited, luc_value timeout);
/* Runs a task until it waits or ends. */
bool luc_task_run(luc_basic *vm, luc_object *task);
/* Ends a task, and wakes those that wait for it. */
void luc_task_end(luc_basic *vm, luc_object *task);
void luc_task_end_all_of(luc_basic *vm, const luc_unit *unit);

/* In signals.c. A signal is a String, whose case is ignored, or an object. */
bool luc_signal_await(luc_basic *vm, luc_object *task, luc_value signal);
void luc_signal_forget(luc_basic *vm, luc_object *task);
/* Makes those that wait for it due, and counts them. */
uint32_t luc_signal_send(luc_basic *vm, luc_value signal);

/* In timetable.c: for each clock a binary heap of the tasks that have not ended, soonest first. */
bool luc_timetable_add(luc_basic *vm, luc_object *task);
void luc_timetable_remove(luc_basic *vm, luc_object *task);
/* Makes it due in so many ticks, which may be LUC_NEVER. */
void luc_timetable_move(luc_basic *vm, luc_object *task, uint64_t ticks);
void luc_timetable_place(luc_basic *vm, luc_object *task, uint64_t due_tick, uint64_t sequence);
luc_object *luc_timetable_at(const luc_basic *vm, size_t clock, uint32_t place);
/* The task that has been due the longest, or NULL. */
luc_object *luc_timetable_next(const luc_basic *vm, bool with_owned);

#endif
