/* Marking, and how much of a cycle to do when. Marking one value is the unit of work. */
#include "basic/vm.h"
#include "profile/probe.h"

enum {
    LEAST_PAUSE_BYTES = 512 * 1024, /* Allocated between two cycles. */
    STEP_BYTES = 16 * 1024,         /* Allocated between two steps. */
    BYTES_PER_WORK = 2,             /* So a cycle ends before the heap has grown by half. */
    TICKS_PER_CYCLE = 72,           /* A tick does at most this share of a cycle, */
    LEAST_TICK_WORK = 4096,         /* or this much, */
    RUNAWAY_BYTES = 16 << 20        /* until the cycle has seen the heap double and grow by this. */
};

LUC_INLINE void mark_cell(luc_heap *heap, luc_cell *cell)
{
    if (cell->mark == heap->mark)
        return;
    cell->mark = heap->mark;
    if (cell->kind >= LUC_CELL_ARRAY) {
        luc_container *container = (luc_container *)cell;
        cell->awaits_scan = true;
        container->next_to_scan = heap->to_scan;
        heap->to_scan = container;
    } else if (cell->kind == LUC_CELL_TEXT_VIEW) {
        ((luc_text_view *)cell)->buffer->cell.mark = heap->mark;
    }
}

void luc_heap_mark(luc_heap *heap, luc_value value)
{
    if (luc_is_on_heap(value))
        mark_cell(heap, luc_as_address(value));
}

LUC_INLINE void mark_values(luc_heap *heap, const luc_value *values, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (luc_is_on_heap(values[index]))
            mark_cell(heap, luc_as_address(values[index]));
    }
    heap->work += count + 1;
}

/* Marks up to `most` of a container's values from `first` on. Returns where it stopped. */
LUC_INLINE size_t scan(luc_heap *heap, luc_container *container, size_t first, size_t most)
{
    const luc_value *values;
    size_t count;
    if (container->cell.kind == LUC_CELL_ARRAY) {
        const luc_array *array = (const luc_array *)container;
        values = array->items;
        count = array->count;
    } else {
        const luc_object *object = (const luc_object *)container;
        values = object->slots;
        count = object->kind->slot_count;
        if (object->kind->unit)
            mark_cell(heap, &object->kind->unit->object->container.cell);
    }
    first = luc_min_size(first, count); /* It may have shrunk since the last step. */
    const size_t taken = luc_min_size(count - first, most);
    mark_values(heap, values + first, taken);
    container->cell.awaits_scan = first + taken < count;
    return first + taken;
}

void luc_heap_prepare_to_rearrange(luc_heap *heap, luc_container *container)
{
    if (heap->phase != LUC_HEAP_MARKING)
        return;
    mark_cell(heap, &container->cell);
    if (container->cell.awaits_scan)
        scan(heap, container, container == heap->scanning ? heap->scanned_count : 0, SIZE_MAX);
}

static void begin_cycle(luc_basic *vm)
{
    luc_heap *heap = &vm->heap;
    heap->mark ^= 1;
    heap->phase = LUC_HEAP_MARKING;
    heap->watches_stores = true;
    heap->cycle_start_work = heap->work;

    mark_values(heap, vm->roots, LUC_ROOT_COUNT);
    mark_values(heap, vm->stack, (size_t)(vm->frame->top - vm->stack));
    /* What lies above may be freed now, so it has to be wiped before it is used as registers. */
    vm->stack_ready = vm->frame->top;
    for (const luc_activation *frame = vm->frame; frame->procedure; frame--) {
        const luc_object *unit = frame->procedure->unit->object;
        luc_heap_mark(heap, luc_box_object(unit));
        if (frame->procedure->kind == LUC_TOP_LEVEL)
            luc_heap_prepare_to_rearrange(heap, luc_as_address(unit->slots[LUC_UNIT_GLOBALS]));
    }
}

static void mark_until(luc_basic *vm, uint64_t work_end)
{
    luc_heap *heap = &vm->heap;
    while (heap->work < work_end) {
        if (heap->scanning && heap->scanning->cell.awaits_scan) {
            const uint64_t most = work_end - heap->work;
            heap->scanned_count = scan(heap, heap->scanning, heap->scanned_count,
                                       most < LUC_MAX_ITEMS ? (size_t)most : LUC_MAX_ITEMS);
            continue;
        }
        heap->scanning = heap->to_scan;
        heap->scanned_count = 0;
        if (!heap->scanning) {
            heap->phase = LUC_HEAP_SWEEPING;
            heap->watches_stores = vm->aside.name != NULL;
            heap->floating_bytes = (size_t)heap->cycle_bytes;
            heap->surviving_work = heap->work - heap->cycle_start_work;
            memset(vm->text_places, 0, sizeof vm->text_places);
            luc_heap_begin_sweep(heap);
            return;
        }
        heap->to_scan = heap->scanning->next_to_scan;
    }
}

static void sweep_until(luc_heap *heap, uint64_t work_end)
{
    while (heap->unswept && heap->work < work_end)
        heap->work += luc_heap_sweep_page(heap);
    if (heap->unswept)
        return;
    heap->phase = LUC_HEAP_IDLE;
    heap->live_bytes =
        heap->surviving_bytes - luc_min_size(heap->floating_bytes, heap->surviving_bytes);
    heap->cycle_work = heap->surviving_work;
    heap->cycle_bytes = 0;
    heap->cycle_count++;
}

/* Stops early if the cycle ends. */
static void work_until(luc_basic *vm, uint64_t work_end)
{
    const luc_span_mark mark = luc_probe_enter(vm->ctx, LUC_TIME_GARBAGE);
    if (vm->heap.phase == LUC_HEAP_IDLE)
        begin_cycle(vm);
    if (vm->heap.phase == LUC_HEAP_MARKING)
        mark_until(vm, work_end);
    if (vm->heap.phase == LUC_HEAP_SWEEPING)
        sweep_until(&vm->heap, work_end);
    luc_probe_leave(vm->ctx, mark);
}

static size_t room_bytes(const luc_heap *heap)
{
    return heap->limit_bytes - heap->live_bytes;
}

/* How much may be allocated before the next cycle begins. Most of the room is left for that. */
static size_t pause_bytes(const luc_heap *heap)
{
    const size_t wanted =
        heap->live_bytes > LEAST_PAUSE_BYTES ? heap->live_bytes : LEAST_PAUSE_BYTES;
    return luc_min_size(wanted, room_bytes(heap) / 4);
}

void luc_heap_grant_credit(luc_heap *heap)
{
    const size_t credit_bytes = heap->stress != LUC_STRESS_NONE ? 0
                                : heap->phase == LUC_HEAP_IDLE  ? pause_bytes(heap)
                                                                : STEP_BYTES;
    heap->granted_bytes = (int64_t)credit_bytes;
    heap->credit_bytes = heap->granted_bytes;
}

void luc_heap_set_stress(luc_heap *heap, luc_heap_stress stress)
{
    heap->stress = stress;
    memset(heap->free, 0, sizeof heap->free);
    luc_heap_grant_credit(heap);
}

void luc_basic_collect(luc_basic *vm)
{
    luc_heap *heap = &vm->heap;
    heap->is_urgent = true;
    if (heap->phase != LUC_HEAP_IDLE)
        work_until(vm, UINT64_MAX);
    work_until(vm, UINT64_MAX);
    heap->is_urgent = false;
    luc_heap_grant_credit(heap);
}

/* A script pays for the collections that it forces by living at its limit. */
static void collect_urgently(luc_basic *vm)
{
    const uint64_t work_before = vm->heap.work;
    luc_basic_collect(vm);
    vm->budget -= (int64_t)(vm->heap.work - work_before);
}

void luc_heap_make_room(luc_basic *vm, size_t size_bytes)
{
    if (size_bytes > vm->heap.limit_bytes - vm->heap.used_bytes)
        collect_urgently(vm);
}

void luc_heap_expect_garbage(luc_heap *heap)
{
    if (heap->used_bytes > heap->limit_bytes / 2) {
        heap->is_urgent = true;
        heap->credit_bytes = -1;
    }
}

/* Whether the collector has fallen so far behind that it must keep pace with the script. */
static bool is_outrun(const luc_heap *heap)
{
    return heap->cycle_bytes > luc_min_size(heap->live_bytes + RUNAWAY_BYTES, room_bytes(heap) / 3);
}

/* Where this tick's share of the work ends. */
static uint64_t tick_work_end(const luc_heap *heap)
{
    if (!heap->has_ticks || is_outrun(heap))
        return UINT64_MAX;
    const uint64_t share = heap->cycle_work / TICKS_PER_CYCLE;
    return heap->tick_start_work + (share > LEAST_TICK_WORK ? share : LEAST_TICK_WORK);
}

static void take_step(luc_basic *vm, uint64_t work)
{
    luc_heap *heap = &vm->heap;
    if (heap->phase != LUC_HEAP_IDLE)
        heap->cycle_bytes += (uint64_t)(heap->granted_bytes - heap->credit_bytes);
    const uint64_t allowed_end = tick_work_end(heap);
    /* A cycle that is due begins even with no share left, so that it can notice being outrun. */
    work_until(vm, heap->work + work < allowed_end ? heap->work + work : allowed_end);
    luc_heap_grant_credit(heap);
}

bool luc_heap_step(luc_basic *vm)
{
    luc_heap *heap = &vm->heap;
    const size_t margin_bytes = heap->limit_bytes / 16;
    /* Allocating never collects, so a script that makes large values needs room for the next. */
    const size_t wanted_bytes = margin_bytes + (size_t)-heap->credit_bytes;
    if (heap->is_urgent || heap->limit_bytes - heap->used_bytes < wanted_bytes) {
        const bool has_raised = heap->is_urgent;
        collect_urgently(vm);
        return has_raised || heap->limit_bytes - heap->used_bytes >= margin_bytes ||
               luc_heap_raise_limit(vm);
    }
    if (heap->stress == LUC_STRESS_FULL) {
        luc_basic_collect(vm);
    } else if (heap->stress == LUC_STRESS_STEPS) {
        take_step(vm, 8);
    } else {
        const int64_t paid_bytes = heap->phase == LUC_HEAP_IDLE ? STEP_BYTES : heap->granted_bytes;
        take_step(vm, (uint64_t)(paid_bytes - heap->credit_bytes) / BYTES_PER_WORK);
    }
    return true;
}

void luc_heap_begin_tick(luc_basic *vm)
{
    luc_heap *heap = &vm->heap;
    heap->has_ticks = true;
    heap->tick_start_work = heap->work;
    if (heap->is_urgent)
        luc_basic_collect(vm);
    /* A cycle goes on while the scripts are idle, too. One that is nearly due begins now. */
    if (heap->phase != LUC_HEAP_IDLE || heap->credit_bytes < heap->granted_bytes / 8)
        take_step(vm, heap->cycle_work / TICKS_PER_CYCLE + 1);
}
