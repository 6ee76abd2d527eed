#include "engine/saves/suspend.h"

#include "engine/engine.h"
#include "engine/saves/sealed_file.h"

bool luc_suspend_resume(luc_engine *engine, luc_error *err)
{
    const char *path = engine->options.resume_path;
    if (!path)
        return true;
    luc_stashed snapshot = {0};
    const bool is_resumed =
        luc_sealed_file_read(engine->ctx, LUC_SEAL_SNAPSHOT, path, &snapshot, err) &&
        (luc_snapshot_restore(engine, snapshot, LUC_RESTORING_EXACTLY, err) ||
         luc_error_prefix(err, "%s", path));
    luc_free(engine->ctx, snapshot.bytes);
    return is_resumed || luc_error_prefix(err, "--resume");
}

void luc_suspend_end_run(luc_engine *engine)
{
    const char *path = engine->options.snapshot_path;
    if (!path || engine->failure.code != LUC_OK)
        return;
    luc_error err;
    luc_stashed snapshot = {0};
    if (!luc_snapshot_take(engine, &snapshot, &err) ||
        !luc_sealed_file_write(engine->ctx, LUC_SEAL_SNAPSHOT, path, snapshot, &err)) {
        luc_error_prefix(&err, "--snapshot");
        luc_engine_fail(engine, &err);
    }
    luc_free(engine->ctx, snapshot.bytes);
}
