/* lucero test: runs the tests of a game in BASIC, and says how those of one in C are run. */
#include "cli/commands.h"
#include "cli/report.h"
#include "config.h"
#include "engine/main.h"
#include "engine/trial/request.h"
#include "formats/bundle.h"
#include "vfs/files.h"

#if LUC_HAVE_BASIC
#include "script/host.h"
#endif

static bool has_files(luc_context *ctx, luc_files *files, const char *ending)
{
    size_t count = 0;
    luc_free(ctx, luc_files_list(files, &(luc_files_query){.ending = ending, .is_deep = true},
                                 &count, NULL));
    return count > 0;
}

/* One that has scripts as well may need nothing more than `lucero` has. */
static bool is_in_c(const char *path)
{
    luc_context *ctx = luc_context_create(NULL, NULL);
    luc_files *files = ctx ? luc_files_create(ctx, NULL) : NULL;
    const bool is_so = files && luc_files_mount_game(files, path, NULL) &&
                       !luc_files_exists(files, "main.bas") && has_files(ctx, files, ".c") &&
                       !has_files(ctx, files, ".bas") && !has_files(ctx, files, ".ex3");
    luc_files_destroy(files);
    luc_context_destroy(ctx);
    return is_so;
}

int cli_test(int argc, char **argv)
{
    luc_trial_request request;
    int status;
    if (!luc_trial_parse(&request, CLI_PROGRAM, true, argc, argv, &status))
        return status;
    const char *path = request.options.operand;
    luc_error err;
    if (!luc_bundle_recognize(path) && is_in_c(path)) {
        luc_error_set(&err, LUC_ERR_UNSUPPORTED, "%s is a game in C, which runs its own tests",
                      path);
        luc_error_suggest(&err,
                          "build it, and run it with --test and the same flags: ./game --test");
    } else {
#if LUC_HAVE_BASIC
        luc_script script = {.desc.game.path = path};
        const luc_game game = luc_script_game(&script);
        return luc_trial_run_all(&request, &game);
#else
        cli_lack_part("a game", CLI_PART_BASIC, &err);
        luc_error_prefix(&err, "%s", path);
#endif
    }
    return cli_fail(&err);
}
