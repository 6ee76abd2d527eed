/* The example on QEMU's mps2-an385, a Cortex-M3, from reset on. It prints and exits by semihosting.
 * That machine has no display and no speaker, so only the hashes show what was made. */
#include <string.h>

#include "report.h"

/* mps2.ld places these. */
extern uint32_t stack_start[], stack_end[];
extern uint8_t data_start[], data_end[], data_in_flash[], bss_start[], bss_end[];
extern volatile struct {
    uint32_t control, value, reload;
} timer;

enum {
    SEMIHOST_WRITE_TEXT = 0x04,
    SEMIHOST_EXIT = 0x18,
    EXIT_NORMALLY = 0x20026,
    EXIT_WITH_ERROR = 0x20023,
    STACK_PAINT = 0x5AC3A53C,
    /* The timer runs at 25 MHz, and with `-icount shift=0` an instruction takes 1 ns. */
    INSTRUCTIONS_PER_COUNT = 40
};

static void semihost(uint32_t operation, uintptr_t argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void board_show(int32_t top, luc_bitmap rows)
{
    (void)top;
    (void)rows;
}

void board_play(const int16_t *samples, size_t frame_count)
{
    (void)samples;
    (void)frame_count;
}

void board_print(const char *text)
{
    semihost(SEMIHOST_WRITE_TEXT, (uintptr_t)text);
}

uint32_t board_instructions(void)
{
    return ~timer.value * INSTRUCTIONS_PER_COUNT;
}

static void paint_stack(void)
{
    uintptr_t in_use;
    __asm__("mov %0, sp" : "=r"(in_use));
    for (volatile uint32_t *word = stack_start; (uintptr_t)word < in_use; word++)
        *word = STACK_PAINT;
}

/* Returns false if no paint is left. */
static bool measure_stack(void)
{
    const uint32_t *deepest = stack_start;
    while (*deepest == STACK_PAINT)
        deepest++;
    report_number("bytes of stack used: ", (uint32_t)((uintptr_t)stack_end - (uintptr_t)deepest),
                  10);
    return deepest != stack_start;
}

static void reset(void)
{
    memcpy(data_start, data_in_flash, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    paint_stack();
    timer.reload = UINT32_MAX;
    timer.control = 1;
    semihost(SEMIHOST_EXIT, program_run(0) && measure_stack() ? EXIT_NORMALLY : EXIT_WITH_ERROR);
}

static void fault(void)
{
    board_print("the CPU faulted\n");
    semihost(SEMIHOST_EXIT, EXIT_WITH_ERROR);
}

__attribute__((section(".vectors"), used)) static const struct {
    const uint32_t *stack;
    void (*reset)(void), (*interrupt)(void), (*hard_fault)(void);
} vectors = {stack_end, reset, fault, fault};
