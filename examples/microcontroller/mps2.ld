/* QEMU's mps2-an385 has megabytes. This lets the link use 64 KiB of each kind, with the art counted
 * as flash and the stack as RAM. There is no heap. */
MEMORY
{
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 64K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}

timer = 0x40000000;

SECTIONS
{
    .vectors : { KEEP(*(.vectors)) } >flash
    .art : { *(.rodata.*_sheet_bytes .rodata.*_sound_samples) } >flash
    .text : { *(.text* .rodata*) } >flash
    .ARM.exidx : { *(.ARM.exidx*) } >flash

    /* First, so that an overflow leaves RAM, and spoils no variable. */
    .stack (NOLOAD) : { stack_start = .; . += 12K; stack_end = .; } >ram
    .data : { data_start = .; *(.data*) data_end = .; } >ram AT >flash
    .bss (NOLOAD) : { bss_start = .; *(.bss* COMMON) bss_end = .; } >ram
    data_in_flash = LOADADDR(.data);
}
