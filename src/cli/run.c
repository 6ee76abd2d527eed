/* lucero run: plays a game's folder, archive or script, or else the demo. */
#include "cli/run.h"

#include "cli/demo.h"
#include "config.h"
#include "engine/main.h"

#if LUC_HAVE_BASIC
#include "script/host.h"

static int run_game(const char *program, const luc_options *options)
{
    luc_script script = {.desc.game.path = options->operand};
    const luc_game game = luc_script_game(&script);
    return luc_main_run(program, options, &game);
}
#else
static int run_game(const char *program, const luc_options *options)
{
    luc_error err;
    luc_error_set(&err, LUC_ERR_UNSUPPORTED, "%s: a game needs BASIC, which is not in this build",
                  options->operand);
    luc_error_suggest(&err, "configure Lucero without --disable-basic, and build it again");
    luc_main_report(program, &err);
    return LUC_EXIT_FAILURE;
}
#endif

int cli_run(int argc, char **argv)
{
    const luc_usage usage = {
        .program = "lucero",
        .command = "run",
        .operand_name = "[GAME]",
        .about = "Runs a game's folder, .pak or .bas file; with no GAME, the demo."};
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    if (!options.operand)
        return cli_run_demo(usage.program, &options);
    return run_game(usage.program, &options);
}
