/* The prompt that asks for a show, and closes once the game is back. */
#include <string.h>

#include "engine/attract/show.h"
#include "engine/trial/plan.h"
#include "ui/intent.h"
#include "vfs/file.h"

luc_replay *luc_show_read(luc_engine *engine, const char *path, luc_error *err)
{
    luc_file file;
    if (!luc_file_open(engine->ctx, path, &file, err))
        return NULL;
    const luc_replay_extension skipped = {luc_test_line_words};
    luc_replay *replay = luc_replay_read(engine->ctx, path, &file, &skipped, err);
    luc_file_close(engine->ctx, &file);
    if (!replay || replay->tick_count > 0)
        return replay;
    luc_replay_destroy(replay);
    luc_error_set(err, LUC_ERR_CORRUPT, "%s: there is nothing in it to play", path);
    luc_error_suggest(err, "make one with --record, or write lines such as 'wait 30'");
    return NULL;
}

static luc_show_request *allocate(luc_engine *engine, const char *path, luc_error *err)
{
    const size_t path_bytes = strlen(path) + 1;
    luc_show_request *request = luc_alloc_zeroed(engine->ctx, 1, sizeof *request + path_bytes, err);
    if (request) {
        request->engine = engine;
        memcpy(request->path, path, path_bytes);
    }
    return request;
}

/* The file is read here only so that its mistakes are told to the caller. */
luc_show_request *luc_show_request_create(luc_engine *engine, const char *path, luc_error *err)
{
    luc_replay *replay =
        luc_quick_check_game(engine, err) ? luc_show_read(engine, path, err) : NULL;
    if (!replay)
        return NULL;
    luc_replay_destroy(replay);
    return allocate(engine, path, err);
}

void luc_show_request_destroy(luc_show_request *request)
{
    if (!request)
        return;
    luc_engine *engine = request->engine;
    if (engine->attract.due == request)
        engine->attract.due = NULL;
    luc_free(engine->ctx, request);
}

bool luc_show_request_update(luc_show_request *request, int32_t *choice)
{
    luc_attract *attract = &request->engine->attract;
    luc_engine_never_repeat_tick(request->engine);
    luc_ui_claim_escape(luc_engine_ui(request->engine));
    if (!request->has_had_turn && !attract->show) {
        attract->due = request;
        return false;
    }
    *choice = attract->has_finished ? LUC_CUT_SCENE_FINISHED : LUC_CUT_SCENE_SKIPPED;
    attract->has_finished = false;
    return true;
}

void luc_show_request_save(luc_show_request *request, luc_stash *stash)
{
    luc_stash_text(stash, "path", request->path);
    LUC_STASH(stash, "has_had_turn", &request->has_had_turn);
}

luc_show_request *luc_show_request_load(luc_engine *engine, luc_stash *stash)
{
    const char *path = luc_stash_text(stash, "path", NULL);
    if (!path) {
        luc_stash_refuse(stash, "path", "a path");
        return NULL;
    }
    luc_show_request *request = allocate(engine, path, luc_stash_error(stash));
    if (request)
        LUC_STASH(stash, "has_had_turn", &request->has_had_turn);
    return request;
}
