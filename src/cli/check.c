/* lucero check: compiles every script and loads every level and asset. */
#include "cli/commands.h"
#include "cli/report.h"
#include "engine/main.h"
#include "script/host.h"

typedef struct checking {
    luc_script script;
    bool needs_main, is_quiet;
} checking;

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    checking *job = user;
    luc_script *script = &job->script;
    const char *main_path;
    size_t fault_count;
    script->engine = engine;
    if (job->needs_main && !luc_script_find_main(script, &main_path, err))
        return luc_error_suggest(err, "a game in C is exported with --runtime PROGRAM");
    if (!luc_script_check(script, engine, &fault_count, err))
        return false;
    if (fault_count > 0)
        cli_print_line(stderr, "%s: %zu problem%s", script->desc.game.path, fault_count,
                       fault_count == 1 ? "" : "s");
    else if (!job->is_quiet)
        cli_print_line(stdout, "%s: no problems", script->desc.game.path);
    luc_engine_quit(engine, fault_count == 0 ? LUC_EXIT_SUCCESS : LUC_EXIT_FAILURE);
    return true;
}

/* Messages call the game by `options->operand`. */
static int run_check(checking *job, const char *path, luc_options *options)
{
    luc_settings_set(&options->settings, luc_rule_find("video.driver", NULL), "headless", NULL);
    options->tick_limit = 0;
    options->settings.kept_log_count = 0; /* A log of its own would push a game's out. */
    job->script.desc.game.path = options->operand;
    const luc_game game = {.path = path, .start = start, .user = job};
    return luc_main_run(CLI_PROGRAM, options, &game);
}

bool cli_check_quietly(const cli_check_desc *desc)
{
    luc_options options = luc_options_default();
    options.operand = desc->shown_path;
    checking job = {{.may_lack_main = !desc->needs_main}, desc->needs_main, .is_quiet = true};
    return run_check(&job, desc->path, &options) == LUC_EXIT_SUCCESS;
}

int cli_check(int argc, char **argv)
{
    const luc_flag flags[] = {luc_standard_flag("--mod"), {NULL}};
    luc_options options;
    const luc_usage usage = {
        .flags = flags,
        .target = &options,
        .runs_no_engine = true,
        .program = CLI_PROGRAM,
        .command = "check",
        .operand_name = "GAME",
        .about = "Compiles every script, loads every level and asset, and reports all problems.",
    };

    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    checking job = {.is_quiet = false};
    return run_check(&job, options.operand, &options);
}
