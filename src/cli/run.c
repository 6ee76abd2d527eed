/* lucero run: plays a game's folder, archive or script, or else the demo. */
#include "cli/commands.h"
#include "cli/demo.h"
#include "cli/report.h"
#include "config.h"
#include "engine/main.h"

#if LUC_HAVE_BASIC
#include "script/host.h"

static int run_game(const luc_options *options)
{
    luc_script script = {.desc.game.path = options->operand};
    const luc_game game = luc_script_game(&script);
    return luc_main_run(CLI_PROGRAM, options, &game);
}
#else
static int run_game(const luc_options *options)
{
    luc_error err;
    cli_lack_part("a game", CLI_PART_BASIC, &err);
    luc_error_prefix(&err, "%s", options->operand);
    return cli_fail(&err);
}
#endif

int cli_run(int argc, char **argv)
{
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "run",
        .operand_name = "[GAME]",
        .about = "Runs a game's folder, .pak or .bas file; with no GAME, the demo."};
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    return options.operand ? run_game(&options) : cli_run_demo(&options);
}
