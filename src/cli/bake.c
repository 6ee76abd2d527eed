/* lucero bake: renders a model to a sprite sheet. */
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bake/files.h"
#include "bake/recipe.h"
#include "base/numbers.h"
#include "base/path.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "config/values.h"
#include "engine/main.h"
#include "vfs/letter_case.h"

enum {
    BAR_CELLS = 24,
    PLAIN_LINES = 4
};

typedef struct request {
    luc_recipe recipe; /* First, since its options take a request for one. */
    const char *model_path, *output_path;
    luc_cpu cpu;
    bool is_quiet;
} request;

typedef struct meter {
    bool is_terminal, is_quiet;
    int32_t shown_step; /* Or -1. */
} meter;

static volatile sig_atomic_t caught_signal;

static bool set_output(void *target, const char *value, luc_error *err)
{
    ((request *)target)->output_path = value;
    return cli_check_output_name(value, err);
}

static bool set_cpu(void *target, const char *value, luc_error *err)
{
    return luc_parse_cpu(value, &((request *)target)->cpu, err);
}

static bool set_quiet(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((request *)target)->is_quiet, err);
}

static void note_signal(int number)
{
    caught_signal = number;
}

/* A signal only cancels, so that no draft is left behind. One that was being ignored still is. */
static void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t index = 0; index < LUC_COUNT_OF(numbers); index++) {
        if (signal(numbers[index], note_signal) == SIG_IGN)
            signal(numbers[index], SIG_IGN);
    }
    signal(SIGXFSZ, SIG_IGN);
}

static bool show_progress(void *user, const luc_bake_progress *progress)
{
    static const char filled[] = "########################";
    _Static_assert(sizeof filled == BAR_CELLS + 1, "it fills the bar");
    meter *gauge = user;
    const int percent = (int)(progress->done * 100 / progress->total);
    const int32_t step = gauge->is_terminal ? percent : percent * PLAIN_LINES / 100;
    if (gauge->is_quiet || step == gauge->shown_step)
        return !caught_signal;
    gauge->shown_step = step;
    if (gauge->is_terminal)
        fprintf(stderr, "\rBaking [%-*.*s] ", BAR_CELLS, percent * BAR_CELLS / 100, filled);
    else
        fputs("Baking: ", stderr);
    fprintf(stderr, "%3d%%, %" PRId32 " of %" PRId32 " frames%s", percent, progress->done,
            progress->total, gauge->is_terminal ? "" : "\n");
    return !caught_signal;
}

static bool is_same_file(const struct stat *status, const char *path)
{
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

/* A model finds its files in any letter case. */
static bool check_not_output(void *user, const char *path, luc_error *err)
{
    const luc_bake_paths *paths = user;
    char found[PATH_MAX];
    snprintf(found, sizeof found, "%s", path);
    struct stat status;
    if (stat(found, &status) != 0 &&
        (!luc_path_match_case(found, NULL) || stat(found, &status) != 0))
        return true;
    const bool is_image = is_same_file(&status, paths->image);
    if (!is_image && !is_same_file(&status, paths->data))
        return true;
    luc_error_set(err, LUC_ERR_IO,
                  "%s: it is one of the model's own files, which the sheet would replace",
                  is_image ? paths->image : paths->data);
    return luc_error_suggest(err, "give -o another name or folder");
}

/* In a folder, such as "gfx/", the sheet is named after the model. */
static bool name_outputs(luc_bake_paths *paths, const request *asked, luc_error *err)
{
    const char *path = asked->output_path;
    const char *last = luc_path_last_part(path);
    if (*last && strcmp(last, ".") != 0 && strcmp(last, "..") != 0)
        return luc_bake_paths_make(paths, path, err);
    const char *name = luc_path_last_part(asked->model_path);
    const char *dot = strrchr(name, '.');
    char whole[2 * PATH_MAX];
    snprintf(whole, sizeof whole, "%s%s%.*s.png", path, *last ? "/" : "",
             (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    return luc_bake_paths_make(paths, whole, err);
}

static void print_summary(const luc_bake_job *job, const luc_bake_paths *paths, double units)
{
    const luc_aseprite *sheet = &job->sheet;
    const int32_t directions = job->desc.direction_count;
    cli_print_line(stdout, "Wrote %s and %s, of %" PRId32 "x%" PRId32 " pixels.", paths->data,
                   paths->image, sheet->image_size.width, sheet->image_size.height);
    printf("The model is %" PRId32 " pixels high (--scale %.5f), in %" PRId32 " direction%s:\n",
           job->rest_height, (double)job->scale * units / LUC_FIXED_ONE, directions,
           directions == 1 ? "" : "s");
    for (const luc_take *take = job->takes; take < job->takes + job->take_count; take++)
        cli_print_line(stdout, "  %s: %" PRId32 " frame%s%s", take->name, take->pose_count,
                       take->pose_count == 1 ? "" : "s", take->once ? ", once" : "");
}

static bool bake_subject(const luc_subject *subject, const request *asked,
                         const luc_bake_paths *paths, luc_error *err)
{
    meter gauge = {isatty(STDERR_FILENO), asked->is_quiet, -1};
    luc_bake_job job = {subject->ctx, subject->figure, subject->desc, .err = err};
    job.desc.progress = show_progress;
    job.desc.user = &gauge;
    catch_signals();
    const bool is_baked = luc_bake_job_run(&job) ? luc_bake_job_save(&job, paths)
                                                 : luc_error_prefix(err, "%s", asked->model_path);
    if (gauge.is_terminal && gauge.shown_step >= 0)
        fputc('\n', stderr);
    if (is_baked && !asked->is_quiet)
        print_summary(&job, paths, subject->scale);
    luc_bake_job_release(&job);
    return is_baked;
}

static bool bake(luc_context *ctx, const request *asked, luc_error *err)
{
    luc_bake_paths paths;
    luc_subject subject = {ctx, check_not_output, &paths};
    const bool is_baked = name_outputs(&paths, asked, err) &&
                          luc_subject_load(&subject, asked->model_path, &asked->recipe, err) &&
                          bake_subject(&subject, asked, &paths, err);
    luc_subject_free(&subject);
    return is_baked;
}

static bool parse(request *asked, int argc, char **argv, int *status)
{
    enum {
        OWN_FLAGS = 4
    };
    luc_flag flags[OWN_FLAGS + LUC_RECIPE_OPTION_COUNT + 1] = {
        {"--output", "SHEET", "Write SHEET.png and SHEET.json", set_output},
        {"-o", "SHEET", "The same", set_output},
        {"--quiet", NULL, "Print only what goes wrong", set_quiet, NULL, "yes"},
        {"--cpu", "TIER", "The kernels to use. All give the same files", set_cpu},
    };
    for (size_t index = 0; index < LUC_RECIPE_OPTION_COUNT; index++) {
        const luc_recipe_option *option = &luc_recipe_options[index];
        flags[OWN_FLAGS + index] =
            (luc_flag){option->flag, option->value_name, option->help, option->apply, NULL, "yes"};
    }
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "bake",
        .operand_name = "MODEL",
        .about = "Renders a glTF model's animations, from several directions, to a sprite sheet.",
        .flags = flags,
        .target = asked,
        .runs_no_engine = true,
    };
    luc_options options;
    if (!luc_main_parse(&options, &usage, argc, argv, status))
        return false;
    asked->model_path = options.operand;
    if (asked->output_path)
        return true;
    luc_error err;
    luc_error_set(&err, LUC_ERR_ARGUMENT, "bake needs -o SHEET, to say where the sheet goes");
    luc_error_suggest(&err, "-o hero writes hero.png and hero.json");
    *status = cli_fail_usage(&err);
    return false;
}

int cli_bake(int argc, char **argv)
{
    request asked = {.output_path = NULL};
    int status;
    if (!parse(&asked, argc, argv, &status))
        return status;
    luc_error err;
    luc_context *ctx = luc_context_create(
        &(luc_context_desc){.logger = cli_standard_error, .cpu = asked.cpu}, &err);
    const bool is_baked = ctx && bake(ctx, &asked, &err);
    luc_context_destroy(ctx);
    if (is_baked)
        return LUC_EXIT_SUCCESS;
    if (caught_signal)
        luc_error_set(&err, LUC_ERR_GAME, "stopped, with nothing written");
    status = cli_fail(&err);
    /* A shell stops a loop only if the program has died of the signal. */
    if (caught_signal) {
        signal(caught_signal, SIG_DFL);
        raise(caught_signal);
    }
    return status;
}
