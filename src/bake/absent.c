/* Baking in a build that leaves 3D out. */
#include "bake/resource.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): the other one writes to it. */
luc_sheet *luc_bake_resource(const luc_resource_request *request, int64_t *allowance,
                             luc_error *err)
{
    (void)allowance;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: this build has no 3D, and so cannot bake a model",
                  request->path);
    luc_error_suggest(err, "configure it without --disable-3d, or load a sheet from `lucero bake`");
    return NULL;
}
