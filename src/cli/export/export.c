/* lucero export: makes one executable with the game inside. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/export/runtime.h"
#include "cli/export/source.h"
#include "cli/report.h"
#include "config.h"
#include "engine/main.h"
#include "vfs/file.h"
#include "vfs/files.h"

enum {
    MOST_NAMES_SHOWN = 12
};

typedef struct request {
    const char *game_path, *output_path, *runtime_path;
    bool skips_check;
} request;

typedef struct job {
    const request *asked;
    cli_runtime runtime;
    cli_source source;
    char target[PATH_MAX]; /* The output, or what that is a link to. */
    /* It starts with a dot, so that one left by a crash is never packed. */
    char draft[PATH_MAX + 32];
    off_t size_bytes;
} job;

static bool refuse_target(const job *work, const char *what, luc_error *err)
{
    luc_error_set(err, LUC_ERR_IO, "%s is there already, and is %s", work->asked->output_path,
                  what);
    return luc_error_suggest(err, "give -o the name of a new file");
}

/* A slip of the hand must not cost the user a file that cannot be made again. */
static bool choose_target(job *work, luc_error *err)
{
    struct stat status;
    char runtime[PATH_MAX];
    if (!realpath(work->asked->output_path, work->target) || stat(work->target, &status) != 0) {
        snprintf(work->target, sizeof work->target, "%s", work->asked->output_path);
        return true;
    }
    if (!S_ISREG(status.st_mode))
        return refuse_target(work, S_ISDIR(status.st_mode) ? "a folder" : "no plain file", err);
    if (luc_bundle_recognize(work->target) || (work->source.contents.is_partial && !status.st_size))
        return true;
    if (cli_runtime_is_stock(&work->runtime) && realpath(work->runtime.path, runtime) &&
        strcmp(runtime, work->target) == 0)
        return refuse_target(work, "the runtime", err);
    return !cli_source_owns(&work->source, work->target) || cli_is_compiled(work->target) ||
           refuse_target(work, "one of the game's own files", err);
}

static bool fill_draft(job *work, FILE *output, luc_error *err)
{
    const char *path = work->asked->output_path;
    fwrite(work->runtime.file.bytes, 1, work->runtime.program_bytes, output);
    luc_bundle_begin(output, &work->source.label);
    if (!cli_source_pack(&work->source, output, path, err))
        return false;
    luc_bundle_end(output, (off_t)work->runtime.program_bytes);
    work->size_bytes = ftello(output);
    return (fflush(output) == 0 && !ferror(output) && fsync(fileno(output)) == 0) ||
           luc_disk_fail(path, "write", err);
}

/* The draft is checked, and not the folder, since that is what the players will have. */
static bool check_draft(const job *work, luc_error *err)
{
#if LUC_HAVE_BASIC
    const cli_check_desc check = {
        .path = work->draft,
        .shown_path = work->asked->game_path,
        .needs_main = cli_runtime_is_stock(&work->runtime),
    };
    if (work->asked->skips_check || cli_check_quietly(&check))
        return true;
    luc_error_set(err, LUC_ERR_GAME, "%s was not written", work->asked->output_path);
    if (!check.needs_main)
        luc_error_suggest(err, "if the program has natives or drivers of its own, add --no-check");
    else if (work->source.contents.is_partial)
        luc_error_suggest(err,
                          "a lone script takes only the files that it names in quotes; to take "
                          "all, put a game.ini beside it");
    return false;
#else
    (void)err;
    if (!work->asked->skips_check)
        puts("The game is not checked, since this build has no BASIC.");
    return true;
#endif
}

/* A game that is running keeps its old file, and nobody ever sees half of the new. */
static bool write_target(job *work, luc_error *err)
{
    const char *path = work->asked->output_path;
    char folder[PATH_MAX];
    snprintf(work->draft, sizeof work->draft, "%s/.lucero-export-%ld",
             luc_folder_path_of(folder, work->target), (long)getpid());
    const int descriptor = open(work->draft, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, ACCESSPERMS);
    if (descriptor < 0) {
        luc_disk_fail(path, "write", err);
        return luc_error_suggest(err, "check that the folder exists and can be written");
    }
    FILE *output = fdopen(descriptor, "w+b");
    const bool is_filled =
        output ? fill_draft(work, output, err) : luc_disk_fail(path, "write", err);
    const bool is_closed =
        output ? luc_output_close(output, path, is_filled ? err : NULL) : close(descriptor) == 0;
    if (is_filled && is_closed && check_draft(work, err) &&
        (rename(work->draft, work->target) == 0 || luc_disk_fail(path, "write", err)))
        return true;
    unlink(work->draft);
    return false;
}

static void print_names(const char *heading, const cli_names *names)
{
    char list[PATH_MAX] = "";
    for (size_t index = 0; index < names->count && index < MOST_NAMES_SHOWN; index++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s %s", index ? "," : "",
                 names->items[index]);
    if (names->count > MOST_NAMES_SHOWN)
        cli_print_line(stdout, "%s%s and %zu more", heading, list, names->count - MOST_NAMES_SHOWN);
    else if (names->count > 0)
        cli_print_line(stdout, "%s%s", heading, list);
}

static void print_summary(const job *work)
{
    const cli_contents *contents = &work->source.contents;
    const size_t count = work->source.pak ? work->source.pak->count : contents->taken.count;
    printf("%s: %.1f MiB for %s, with %zu file%s.\n", work->asked->output_path,
           (double)work->size_bytes / (1 << 20), work->runtime.elf.cpu, count,
           count == 1 ? "" : "s");
    if (contents->is_partial)
        print_names("Taken, as the script or named by it:", &contents->taken);
    print_names("Left out, as programs or their source:", &contents->left_out);
    cli_runtime_print_needs(&work->runtime, stdout);
}

static bool export_game(luc_context *ctx, const request *asked, luc_error *err)
{
    job work = {.asked = asked};
    const bool is_exported = cli_source_open(ctx, &work.source, asked->game_path, err) &&
                             cli_runtime_open(&work.runtime, asked->runtime_path, err) &&
                             choose_target(&work, err) && write_target(&work, err);
    if (is_exported)
        print_summary(&work);
    cli_runtime_close(&work.runtime);
    cli_source_close(&work.source);
    return is_exported;
}

static bool set_output(void *target, const char *value, luc_error *err)
{
    ((request *)target)->output_path = value;
    if (value[strlen(value) - 1] == '/')
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' names a folder, not a file", value);
    /* In a game's folder it would be mounted, and stop that game from starting. */
    if (luc_name_ends_with(value, ".pak")) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' names an archive, not an executable", value);
        return luc_error_suggest(err, "to make an archive, run: lucero pak create ARCHIVE DIR");
    }
    return cli_check_output_name(value, err);
}

static bool set_runtime(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((request *)target)->runtime_path = value;
    return true;
}

static bool skip_check(void *target, const char *value, luc_error *err)
{
    (void)value, (void)err;
    ((request *)target)->skips_check = true;
    return true;
}

int cli_export(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"-o", "FILE", "The executable to write", set_output},
        {"--output", "FILE", "The same", set_output},
        {"--runtime", "FILE", "Another CPU's lucero-runtime, or your own program in C",
         set_runtime},
        {"--no-check", NULL, "Export the game without checking it", skip_check, NULL, "yes"},
        {NULL},
    };
    request asked = {.game_path = NULL};
    const luc_usage usage = {
        .flags = flags,
        .target = &asked,
        .runs_no_engine = true,
        .program = CLI_PROGRAM,
        .command = "export",
        .operand_name = "GAME",
        .more_operands_name = "-o FILE",
        .about = "Checks a game's folder, .pak or .bas file, and makes one executable of it.",
    };
    luc_options options;
    luc_error err;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    if (!asked.output_path) {
        luc_error_set(&err, LUC_ERR_ARGUMENT, "-o FILE is missing");
        luc_error_suggest(&err, "it names the executable to write, as in -o mygame-pc");
        return cli_fail_usage(&err);
    }
    asked.game_path = options.operand;
    luc_context *ctx = luc_context_create(&(luc_context_desc){.logger = cli_standard_error}, &err);
    const bool is_exported = ctx && export_game(ctx, &asked, &err);
    luc_context_destroy(ctx);
    return is_exported ? LUC_EXIT_SUCCESS : cli_fail(&err);
}
