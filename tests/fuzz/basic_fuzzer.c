/* A libFuzzer target for BASIC's compiler and VM. An input is a script. Each line '--- in it starts
 * another unit, whose parent is the first, and its size chooses how the collector is stressed. */
#include "basic/callbacks.h"
#include "basic/vm.h"
#include "fuzz/fuzz.h"

enum {
    TICK_COUNT = 4
};

typedef struct host {
    luc_basic *vm;
    luc_unit *units[TEST_UNIT_COUNT];
    size_t error_count;
} host;

static void print(void *user, const char *text, size_t size_bytes)
{
    (void)user;
    require(text[size_bytes] == '\0');
}

static void count_error(void *user, const luc_basic_report *report)
{
    ((host *)user)->error_count += report->level == LUC_LOG_ERROR;
    require(*report->message && strstr(report->text, report->message));
}

static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    static const char text[] = "Dim included\nSub Bump(n) : n += 1 : End Sub\nInclude \"a.bas\"\n";
    (void)user;
    *file = (luc_file){.bytes = (const uint8_t *)text, .size_bytes = sizeof text - 1};
    return strstr(path, ".bas") || luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no such file");
}

static luc_unit *compile(host *running, const char *text, size_t size_bytes)
{
    const luc_unit_desc desc = {
        .text = size_bytes ? text : "", .size_bytes = size_bytes, .parent = running->units[0]};
    running->error_count = 0;
    luc_unit *unit = luc_unit_compile(running->vm, &desc, NULL);
    require((unit == NULL) == (running->error_count > 0));
    return unit;
}

static void run_units(host *running, const char *text, const char *end)
{
    static const char divider[] = "\n'---\n";
    for (size_t index = 0; index < TEST_UNIT_COUNT && text < end; index++) {
        const char *found = memmem(text, (size_t)(end - text), divider, strlen(divider));
        luc_unit *unit = compile(running, text, (size_t)((found ? found : end) - text));
        running->units[index] = unit;
        if (unit && !luc_unit_run(unit, NULL))
            require(running->error_count > 0);
        text = found ? found + strlen(divider) : end;
    }
}

/* The later half of the ticks run on what the other units have left in the first. */
static void run_ticks(host *running)
{
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        luc_basic_skip_idle_ticks(running->vm);
        luc_basic_tick(running->vm, NULL);
        for (size_t index = TEST_UNIT_COUNT; index-- > 0;) {
            if (running->units[index] && luc_unit_has_procedure(running->units[index], "Update"))
                luc_unit_call(running->units[index], "Update", NULL, 0, NULL, NULL);
            if (index > 0 && tick == TICK_COUNT / 2) {
                luc_unit_unload(running->units[index]);
                running->units[index] = NULL;
            }
        }
    }
}

static void check_at_rest(const luc_basic *vm)
{
    require(vm->frame == vm->frames && vm->frame->top == vm->stack);
    require(vm->c_depth == 0 && vm->host_depth == 0 && vm->failure.stop == LUC_STOP_NONE);
    require(vm->heap.used_bytes <= vm->heap.limit_bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    const luc_heap_stress stress = (luc_heap_stress)(size_bytes % 3);
    host running = {0};
    const luc_basic_desc desc = {
        .print = print,
        .report = count_error,
        .user = &running,
        .files.open = open_file,
        .max_instructions = stress == LUC_STRESS_FULL ? 15000 : 30000,
        .max_memory_bytes = (size_t)512 << 10,
        .max_call_depth = 200,
    };
    luc_context *ctx = luc_context_create(NULL, NULL);
    running.vm = ctx ? luc_basic_create(ctx, &desc, NULL) : NULL;
    require(running.vm && luc_basic_add_library(running.vm, &test_callbacks, running.units, NULL));
    luc_heap_set_stress(&running.vm->heap, stress);

    run_units(&running, (const char *)bytes, (const char *)bytes + size_bytes);
    run_ticks(&running);
    check_at_rest(running.vm);
    luc_basic_collect(running.vm);
    luc_basic_destroy(running.vm);
    luc_context_destroy(ctx);
    return 0;
}
