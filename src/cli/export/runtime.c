#include "cli/export/runtime.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/report.h"
#include "config.h"
#include "formats/bundle.h"
#include "vfs/file.h"
#include "vfs/files.h"
#include "vfs/mapping.h"

#define STOCK_NAME "lucero-runtime"
#define HOW_TO_LINK "link it with `pkg-config --libs lucero-standalone`"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The two are together both where they are built and where they are installed. */
static bool find_stock(char path[PATH_MAX], luc_error *err)
{
    if (!LUC_HAVE_BASIC) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "this build has no BASIC, and so no " STOCK_NAME);
        return luc_error_suggest(err, "name a program with --runtime FILE");
    }
    char own[PATH_MAX], folder[PATH_MAX];
    if (!realpath("/proc/self/exe", own))
        return luc_disk_fail("/proc/self/exe", "find " STOCK_NAME " beside it", err);
    snprintf(path, PATH_MAX, "%.4000s/" STOCK_NAME, luc_folder_path_of(folder, own));
    return true;
}

static bool uses_shared_lucero(const luc_elf *elf)
{
    const char *const *library = elf->libraries;
    while (*library && !starts_with(*library, "liblucero.so"))
        library++;
    return *library != NULL;
}

/* A release that mends faults adds nothing that a game could come to need. */
static bool is_older_release(const char *release)
{
    char *rest = NULL, *our_rest = NULL;
    const long major = strtol(release, &rest, 10), our_major = strtol(luc_version(), &our_rest, 10);
    if (major != our_major || *rest != '.')
        return major <= our_major;
    return strtol(rest + 1, NULL, 10) < strtol(our_rest + 1, NULL, 10);
}

/* The game is checked by this release, and may use all that it has. */
static bool check_age(const cli_runtime *runtime, const char *note, luc_error *err)
{
    char *release = NULL;
    const long format = strtol(note, &release, 10);
    if (format >= LUC_BUNDLE_VERSION && !is_older_release(release))
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "%s is too old: it has Lucero%.20s and takes games of format %ld, but this is "
                  "Lucero %s and writes format %d",
                  runtime->path, release, format, luc_version(), LUC_BUNDLE_VERSION);
    return luc_error_suggest(err, "build it again with this Lucero");
}

static bool refuse(const cli_runtime *runtime, const char *reason, luc_error *err)
{
    luc_error_set(err, LUC_ERR_ARGUMENT, "%s is no runtime: %s", runtime->path, reason);
    return luc_error_suggest(err, "give a " STOCK_NAME ", or a program that calls luc_main");
}

static bool check_program(cli_runtime *runtime, luc_error *err)
{
    const luc_elf *elf = &runtime->elf;
    const luc_file program = {runtime->file.bytes, runtime->program_bytes};
    if (!luc_elf_read(&runtime->elf, &program))
        return refuse(runtime, "it is not a compiled Linux program", err);
    if (elf->size_bytes > runtime->program_bytes)
        return refuse(runtime, "it is cut short or damaged", err);
    if (!elf->is_program)
        return refuse(runtime, "it is a library or an object file", err);
    if (elf->notes[LUC_NOTE_IS_TOOL])
        return refuse(runtime, "it is `lucero` itself", err);
    if (elf->notes[LUC_NOTE_TAKES_GAME])
        return check_age(runtime, elf->notes[LUC_NOTE_TAKES_GAME], err);
    return uses_shared_lucero(elf) ||
           refuse(runtime, "it has no Lucero in it, or one too old to take a game", err);
}

bool cli_runtime_open(cli_runtime *runtime, const char *path, luc_error *err)
{
    *runtime = (cli_runtime){.program_bytes = 0};
    if (path)
        snprintf(runtime->path, sizeof runtime->path, "%s", path);
    else if (!find_stock(runtime->path, err))
        return false;
    if (!luc_file_map(&runtime->file, runtime->path, err))
        return luc_error_suggest(err, path ? "--runtime names the program to put the game in"
                                           : "`make` builds it beside lucero, and `make install` "
                                             "installs it there");
    runtime->program_bytes = luc_bundle_start(&runtime->file);
    return check_program(runtime, err);
}

void cli_runtime_close(cli_runtime *runtime)
{
    luc_file_unmap(&runtime->file);
}

bool cli_runtime_is_stock(const cli_runtime *runtime)
{
    return runtime->elf.notes[LUC_NOTE_IS_STOCK] != NULL;
}

static bool is_of_c_library(const char *library)
{
    static const char *const parts[] = {"libc.",       "libm.",    "libdl.",  "librt.",
                                        "libpthread.", "ld-linux", "ld64.so", "ld-musl"};
    for (size_t index = 0; index < LUC_COUNT_OF(parts); index++) {
        if (starts_with(library, parts[index]))
            return true;
    }
    return false;
}

void cli_runtime_print_needs(const cli_runtime *runtime, FILE *output)
{
    const luc_elf *elf = &runtime->elf;
    char others[PATH_MAX] = "", release[64] = "";
    for (const char *const *library = elf->libraries; *library; library++) {
        if (!is_of_c_library(*library))
            snprintf(others + strlen(others), sizeof others - strlen(others), ", %s", *library);
    }
    if (elf->glibc_version)
        snprintf(release, sizeof release, " (glibc %s or later)", elf->glibc_version);
    cli_print_line(output,
                   "It needs %sthe C library%s%s. SDL2 and ALSA are used where they are installed.",
                   *others ? "" : "only ", release, others);

    if (!elf->notes[LUC_NOTE_HAS_NOTICES])
        fprintf(output,
                "%s carries no licence notices. To have those and every library inside, %s.\n",
                runtime->path, HOW_TO_LINK);
    else if (*others && cli_runtime_is_stock(runtime))
        fputs("To have those inside, install their static archives and build Lucero again.\n",
              output);
}
