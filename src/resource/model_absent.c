/* Models in a build that leaves 3D out. */
#include <lucero/model.h>

luc_model *luc_model_load(luc_context *ctx, const char *path, const luc_model_desc *desc,
                          luc_error *err)
{
    (void)ctx;
    (void)desc;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: this build has no 3D, and so no models", path);
    luc_error_suggest(err, "configure it without --disable-3d");
    return NULL;
}

void luc_model_destroy(luc_model *model)
{
    (void)model;
}
