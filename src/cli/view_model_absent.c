/* Viewing a model in a build that leaves 3D out. */
#include <lucero/model.h>

#include "cli/viewer.h"
#include "formats/gltf/gltf.h"

/* That build's loader always fails, and says why. */
static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    return luc_model_load(luc_engine_context(engine), view->path, NULL, err) != NULL;
}

static void unload(view_state *view)
{
    (void)view;
}

const viewer model_viewer = {
    .subject_bytes = 1, .recognize = luc_gltf_recognize, .load = load, .unload = unload};
