/* The licences of all that an exported game has linked in. The build gathers and compresses them.
 */
#include "engine/notices.h"

#include "formats/bundle.h"
#include "formats/elf.h"

LUC_ELF_NOTE(LUC_NOTE_HAS_NOTICES, "");

/* The labels are global because link-time optimisation may move them away from their user. */
__asm__(".pushsection .rodata\n"
        ".globl luc_notices_start, luc_notices_end\n"
        "luc_notices_start:\n"
        ".incbin \"notices.gz\"\n"
        "luc_notices_end:\n"
        ".popsection");
extern const uint8_t luc_notices_start[], luc_notices_end[];

luc_file luc_notices(void)
{
    return (luc_file){.bytes = luc_notices_start,
                      .size_bytes = (uintptr_t)luc_notices_end - (uintptr_t)luc_notices_start};
}
