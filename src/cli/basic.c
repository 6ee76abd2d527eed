/* lucero basic: runs a program with no screen. */
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include <lucero/basic.h>

#include "base/printable.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "config/values.h"
#include "engine/main.h"
#include "vfs/file.h"

enum {
    DEFAULT_MEMORY_MIB = 1024,
    MOST_MEMORY_MIB = SIZE_MAX > UINT32_MAX ? 65536 : 2047,
    CALL_DEPTH = 100000
};

typedef struct program {
    luc_context *ctx;
    luc_basic *vm;
    const char *path;
    bool only_checks, prints_to_terminal;
    int64_t max_instructions, memory_mib, seed;
    int output_errno;
} program;

static bool take_check(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((program *)target)->only_checks, err);
}

static bool take_instructions(void *target, const char *value, luc_error *err)
{
    return luc_parse_integer(value, 1, INT64_MAX, &((program *)target)->max_instructions, err);
}

static bool take_memory(void *target, const char *value, luc_error *err)
{
    return luc_parse_integer(value, 1, MOST_MEMORY_MIB, &((program *)target)->memory_mib, err);
}

static bool take_seed(void *target, const char *value, luc_error *err)
{
    return luc_parse_integer(value, 0, INT64_MAX, &((program *)target)->seed, err);
}

/* An error would quote any other file, and a stranger's program has no business with those. */
static bool open_script(void *user, const char *path, luc_file *file, luc_error *err)
{
    const program *running = user;
    const char *ending = strrchr(path, '.') ? strrchr(path, '.') : "";
    if (strcmp(path, running->path) != 0 && strcasecmp(ending, ".bas") != 0 &&
        strcasecmp(ending, ".vbs") != 0 && strcasecmp(ending, ".inc") != 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "%s: the name of a file to include must end in .bas, .vbs or .inc",
                             path);
    return luc_file_open(running->ctx, path, file, err);
}

static void close_script(void *user, const luc_file *file)
{
    luc_file closed = *file;
    luc_file_close(((const program *)user)->ctx, &closed);
}

/* A file or a pipe gets the very bytes. */
static void print(void *user, const char *text, size_t size_bytes)
{
    program *running = user;
    if (running->prints_to_terminal)
        luc_print_lines(stdout, text);
    else if ((fwrite(text, 1, size_bytes, stdout) != size_bytes || putchar('\n') == EOF) &&
             !running->output_errno)
        running->output_errno = errno;
}

static void report(void *user, const luc_basic_report *report)
{
    program *running = user;
    if (fflush(stdout) != 0 && !running->output_errno)
        running->output_errno = errno;
    luc_print_lines(stderr, report->text);
}

/* The top level runs first, and then ticks pass, as fast as they can, while a task has work. */
static bool run(const program *running)
{
    luc_basic *vm = running->vm;
    luc_unit *unit = luc_unit_compile(vm, &(luc_unit_desc){.path = running->path}, NULL);
    if (!unit || running->only_checks)
        return unit != NULL;
    bool has_succeeded = luc_unit_run(unit, NULL);
    while (has_succeeded && !luc_basic_has_quit(vm, NULL) && luc_basic_skip_idle_ticks(vm))
        has_succeeded = luc_basic_tick(vm, NULL);
    return has_succeeded;
}

static int run_in_context(program *running, luc_error *err)
{
    const luc_basic_desc desc = {
        .print = print,
        .report = report,
        .user = running,
        .files = {.open = open_script, .close = close_script, .user = running},
        .seed = (uint64_t)running->seed,
        .max_instructions =
            running->max_instructions ? (uint64_t)running->max_instructions : LUC_NO_LIMIT,
        .max_memory_bytes = (size_t)running->memory_mib << 20,
        .max_call_depth = CALL_DEPTH,
    };
    running->vm = luc_basic_create(running->ctx, &desc, err);
    if (!running->vm)
        return LUC_EXIT_FAILURE;
    int32_t status = LUC_EXIT_FAILURE;
    if (run(running))
        luc_basic_has_quit(running->vm, &status);
    luc_basic_destroy(running->vm);
    if (fflush(stdout) == 0 && !running->output_errno)
        return status;
    luc_error_set(err, LUC_ERR_IO, "cannot write the output: %s",
                  strerror(running->output_errno ? running->output_errno : errno));
    return LUC_EXIT_FAILURE;
}

int cli_basic(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"--check", NULL, "Only compile it, and show any mistakes", take_check, NULL, "yes"},
        {"--seed", "N", "What Randomize starts from; default: the clock", take_seed, NULL, NULL},
        {"--max-memory", "MIB", "The most memory for its values; default: 1024", take_memory, NULL,
         NULL},
        {"--max-instructions", "N", "The most in one tick; default: no limit", take_instructions,
         NULL, NULL},
        {0},
    };
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    program running = {.prints_to_terminal = isatty(STDOUT_FILENO),
                       .memory_mib = DEFAULT_MEMORY_MIB,
                       .seed = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec};
    const luc_usage usage = {.program = CLI_PROGRAM,
                             .command = "basic",
                             .operand_name = "FILE",
                             .flags = flags,
                             .target = &running,
                             .runs_no_engine = true,
                             .about = "Runs a BASIC program with no screen: it can only print."};
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;

    luc_error err = {0};
    running.path = options.operand;
    running.ctx = luc_context_create(NULL, &err);
    status = running.ctx ? run_in_context(&running, &err) : LUC_EXIT_FAILURE;
    luc_context_destroy(running.ctx);
    return err.code == LUC_OK ? status : cli_fail(&err);
}
