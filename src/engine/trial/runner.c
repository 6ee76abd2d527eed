/* Finds a game's tests, runs those that are chosen, and reports on them all. */
#include <errno.h>
#include <fnmatch.h>
#include <string.h>

#include "base/context.h"
#include "base/suggestion.h"
#include "config/game_id.h"
#include "engine/exported.h"
#include "engine/main.h"
#include "engine/pacer.h"
#include "engine/trial/judge.h"
#include "engine/trial/reports.h"
#include "engine/trial/results.h"
#include "vfs/file.h"
#include "vfs/files.h"

/* A game with no path of its own has its tests where it is run. */
static bool mount(luc_suite *suite)
{
    const luc_options *options = &suite->request->options;
    const char *path = suite->game->path ? suite->game->path : ".";
    suite->files = luc_files_create(suite->ctx, &suite->error);
    luc_exported exported = {.is_mounted = false};
    if (!suite->files || !luc_exported_mount(&exported, suite->files, path, path, &suite->error))
        return false;
    const luc_mount *top = &suite->files->mounts[suite->files->count - 1];
    const char *slash = strrchr(path, '/');
    if (top->folder)
        suite->folder = luc_suite_text(suite, "%s", *top->path ? top->path : ".");
    if (suite->request->results_path)
        suite->results_folder = suite->request->results_path;
    else if (suite->folder)
        suite->results_folder =
            luc_suite_text(suite, "%s%s" LUC_RESULTS_FOLDER, suite->folder,
                           *suite->folder && strchr(suite->folder, '\0')[-1] == '/' ? "" : "/");
    else
        suite->results_folder = luc_suite_text(suite, "%.*s" LUC_RESULTS_FOLDER,
                                               slash ? (int)(slash + 1 - path) : 0, path);
    suite->title = luc_suite_text(suite, "%s", luc_game_id_from_path(path).text);
    for (size_t index = 0; index < options->mod_count; index++) {
        if (!luc_files_mount(suite->files, options->mods[index], &suite->error))
            return luc_error_prefix(&suite->error, "--mod");
    }
    return suite->error.code == LUC_OK;
}

/* A name may be a pattern, a folder of tests, or a path as the shell completes it. */
static bool matches(const char *pattern, const luc_trial *trial)
{
    const size_t pattern_bytes = strlen(pattern), path_bytes = strlen(trial->path);
    return luc_name_compare(pattern, trial->name) == 0 ||
           fnmatch(pattern, trial->name, FNM_CASEFOLD | FNM_LEADING_DIR) == 0 ||
           (pattern_bytes >= path_bytes &&
            luc_name_compare(pattern + pattern_bytes - path_bytes, trial->path) == 0);
}

static bool check_name_matches(luc_suite *suite, const char *pattern)
{
    luc_suggestion suggestion = {pattern};
    for (size_t index = 0; index < suite->count; index++) {
        if (matches(pattern, &suite->trials[index]))
            return true;
        luc_suggestion_consider(&suggestion, suite->trials[index].name);
    }
    luc_error_set(&suite->error, LUC_ERR_ARGUMENT, "there is no test '%s'%s", pattern,
                  luc_suggestion_text(&suggestion));
    return luc_error_suggest(&suite->error, "--list says what there is");
}

static bool keep_chosen(luc_suite *suite)
{
    const luc_trial_request *request = suite->request;
    for (size_t name = 0; name < request->name_count; name++) {
        if (!check_name_matches(suite, request->names[name]))
            return false;
    }
    size_t count = 0;
    for (size_t index = 0; index < suite->count; index++) {
        bool is_chosen = request->name_count == 0;
        for (size_t name = 0; name < request->name_count; name++)
            is_chosen |= matches(request->names[name], &suite->trials[index]);
        if (is_chosen)
            suite->trials[count++] = suite->trials[index];
    }
    suite->count = count;
    return true;
}

static bool find_trials(luc_suite *suite)
{
    const luc_files_query query = {LUC_TRIAL_FOLDER, LUC_TRIAL_ENDING, .is_deep = true};
    size_t count = 0;
    char **paths = luc_files_list(suite->files, &query, &count, &suite->error);
    if (paths)
        suite->trials =
            luc_arena_alloc(&suite->arena, count + 1, sizeof *suite->trials, &suite->error);
    for (; paths && suite->trials && suite->count < count; suite->count++)
        suite->trials[suite->count] = luc_trial_at(suite, paths[suite->count]);
    luc_free(suite->ctx, paths);
    if (!suite->trials || suite->error.code != LUC_OK)
        return false;
    if (count > 0)
        return keep_chosen(suite);
    luc_error_set(&suite->error, LUC_ERR_NOT_FOUND,
                  "%s has no tests: there is no " LUC_TRIAL_FOLDER "/NAME" LUC_TRIAL_ENDING,
                  suite->game->path ? suite->game->path : "this folder");
    return luc_error_suggest(&suite->error,
                             "play with --record first.replay, and then run: %s --add first "
                             "first.replay",
                             suite->command);
}

static bool name_new_trial(luc_suite *suite)
{
    const char *path =
        luc_suite_text(suite, LUC_TRIAL_FOLDER "/%s" LUC_TRIAL_ENDING, suite->request->new_name);
    if (*path && luc_files_exists(suite->files, path)) {
        luc_error_set(&suite->error, LUC_ERR_IO, "%s is there already", path);
        return luc_error_suggest(&suite->error, "choose another name, or delete that test first");
    }
    suite->trials =
        luc_arena_alloc(&suite->arena, 1, sizeof *suite->trials, luc_suite_error(suite));
    if (suite->trials && *path)
        suite->trials[suite->count++] = luc_trial_at(suite, path);
    return suite->error.code == LUC_OK;
}

static bool prepare(luc_suite *suite)
{
    const luc_trial_request *request = suite->request;
    suite->command =
        request->options.operand
            ? luc_suite_text(suite, "%s test %s", request->invocation, request->options.operand)
            : luc_suite_text(suite, "%s --test", request->invocation);
    if (suite->error.code != LUC_OK || !mount(suite))
        return false;
    if ((request->updates || request->new_name) && !suite->folder) {
        luc_error_set(&suite->error, LUC_ERR_ARGUMENT, "%s cannot write into the archive %s",
                      request->new_name ? "--add" : "--update", suite->game->path);
        return luc_error_suggest(&suite->error, "run it on the game's folder, and pack that again");
    }
    return request->new_name ? name_new_trial(suite) : find_trials(suite);
}

static void run_trial(luc_suite *suite, luc_trial *trial)
{
    const luc_clock clock = luc_clock_system();
    const uint64_t start_ns = clock.now_ns(clock.user);
    luc_file file = {NULL};
    luc_error err;
    if (suite->request->new_name)
        luc_trial_add(suite, trial);
    else if (luc_files_open(suite->files, trial->path, &file, &err))
        luc_trial_judge(suite, trial, &file, suite->request->updates);
    else
        luc_trial_fail_with(suite, trial, &err);
    luc_files_close(suite->files, &file);
    trial->elapsed_ms = (clock.now_ns(clock.user) - start_ns) / 1000000;
    suite->failed_count += trial->findings != NULL;
}

static void run_trials(luc_suite *suite)
{
    if (!luc_results_clear(suite))
        return;
    luc_tap_write_plan(stdout, suite->count);
    for (size_t index = 0; index < suite->count; index++) {
        run_trial(suite, &suite->trials[index]);
        if (suite->error.code != LUC_OK)
            return;
        luc_tap_write_trial(stdout, &suite->trials[index], index + 1);
    }
    if (suite->failed_count == 0) {
        printf("# %zu passed\n", suite->count);
        return;
    }
    const char *page = luc_results_write_page(suite);
    luc_tap_write_comment(stdout, "",
                          luc_suite_text(suite, "%zu of %zu failed%s%s", suite->failed_count,
                                         suite->count, page ? ": see " : "", page ? page : ""));
}

/* A suite that could not run is one test that has failed, so that no older report stands for it. */
static bool write_junit(const luc_suite *suite, luc_error *err)
{
    luc_finding finding = {.text = suite->error.message};
    luc_trial whole = {"(all)", LUC_TRIAL_FOLDER, &finding, "", "", ""};
    const luc_suite broken = {.title = suite->title ? suite->title : suite->program,
                              .trials = &whole,
                              .count = 1,
                              .failed_count = 1};
    const char *path = suite->request->junit_path;
    FILE *output = luc_output_open(path, err);
    if (output)
        luc_junit_write(output, suite->error.code == LUC_OK ? suite : &broken);
    return (output && luc_output_close(output, path, err)) || luc_error_prefix(err, "--junit");
}

static int conclude(const luc_suite *suite)
{
    const luc_trial_request *request = suite->request;
    bool is_well = suite->error.code == LUC_OK && suite->failed_count == 0;
    if (suite->error.code == LUC_ERR_ARGUMENT) {
        luc_main_report(suite->program, &suite->error);
        return LUC_EXIT_USAGE;
    }
    if (suite->error.code != LUC_OK && !request->lists)
        luc_report_write_line(stdout, "Bail out! ", suite->error.message);
    luc_error err;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        is_well = luc_error_set(&err, LUC_ERR_IO, "cannot print the results: %s", strerror(errno));
        luc_main_report(suite->program, &err);
    }
    if (suite->error.code != LUC_OK)
        luc_main_report(suite->program, &suite->error);
    if (request->junit_path && !write_junit(suite, &err)) {
        luc_main_report(suite->program, &err);
        is_well = false;
    }
    return is_well ? LUC_EXIT_SUCCESS : LUC_EXIT_FAILURE;
}

int luc_trial_run_all(const luc_trial_request *request, const luc_game *game)
{
    luc_suite suite = {.program = request->program, .game = game, .request = request};
    suite.ctx = suite.arena.ctx =
        luc_context_create(&(luc_context_desc){.allocator = request->allocator}, &suite.error);
    if (suite.ctx && prepare(&suite)) {
        for (size_t index = 0; request->lists && index < suite.count; index++)
            luc_report_write_line(stdout, "", suite.trials[index].name);
        if (!request->lists)
            run_trials(&suite);
    }
    const int status = conclude(&suite);
    luc_files_destroy(suite.files);
    luc_arena_free(&suite.arena);
    luc_context_destroy(suite.ctx);
    return status;
}
