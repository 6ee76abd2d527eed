#include "cli/demo.h"

#include "cli/report.h"
#include "config.h"
#include "engine/main.h"

#if LUC_HAVE_BASIC && LUC_HAVE_3D
#include <sys/auxv.h>

#include "formats/elf.h"
#include "script/host.h"
#include "vfs/mapping.h"

#define SECTION ".lucero.demo"

/* The section is not loaded with the program. Among its constants, the kernel would map the
 * archive's pages along with their neighbours', and every other game would pay for them. */
__asm__(".pushsection " SECTION ", \"\", %progbits\n.incbin \"demo.pak\"\n.popsection");

static bool find_archive_in(const char *path, luc_options *options)
{
    luc_file file;
    if (!path || !luc_file_map(&file, path, NULL))
        return false;
    const luc_file section = luc_elf_section(&file, SECTION);
    if (section.bytes) {
        options->archive_offset = (size_t)(section.bytes - file.bytes);
        options->archive_bytes = section.size_bytes;
    }
    luc_file_unmap(&file);
    return options->archive_bytes > 0;
}

/* The second way serves without /proc, and when the dynamic loader was run as a command. */
static const char *find_archive(luc_options *options)
{
    static const char own_file[] = "/proc/self/exe";
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives it so. */
    const char *as_started = (const char *)getauxval(AT_EXECFN);
    if (find_archive_in(own_file, options))
        return own_file;
    return find_archive_in(as_started, options) ? as_started : NULL;
}

int cli_run_demo(luc_options *options)
{
    const char *path = find_archive(options);
    if (!path) {
        luc_error err;
        luc_error_set(&err, LUC_ERR_NOT_FOUND,
                      "the demo is in this program's file, which may not be read or has lost its "
                      "section " SECTION);
        luc_error_suggest(&err, "install Lucero again, or give the path of its assets/demo");
        return cli_fail(&err);
    }
    luc_script script = {.desc.game = {.path = path, .id = CLI_DEMO_ID}};
    const luc_game game = luc_script_game(&script);
    return luc_main_run(CLI_PROGRAM, options, &game);
}
#else
static bool refuse(luc_engine *engine, void *user, luc_error *err)
{
    (void)engine, (void)user;
    return cli_lack_part("the demo", LUC_HAVE_BASIC ? CLI_PART_3D : CLI_PART_BASIC, err);
}

/* It fails as it starts, so that a wrong flag is told as in any other build. */
int cli_run_demo(luc_options *options)
{
    return luc_main_run(CLI_PROGRAM, options, &(luc_game){.id = CLI_DEMO_ID, .start = refuse});
}
#endif
