/* lucero bake in a build that leaves 3D out. */
#include "cli/bake.h"
#include "engine/main.h"

int cli_bake(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    luc_error err;
    luc_error_set(&err, LUC_ERR_UNSUPPORTED, "`bake` needs 3D, which is not in this build");
    luc_error_suggest(&err, "configure Lucero without --disable-3d, and build it again");
    luc_main_report("lucero", &err);
    return LUC_EXIT_FAILURE;
}
