#include "engine/video/cut_scene.h"

#include <lucero/actions.h>

#include "base/numbers.h"
#include "engine/engine.h"
#include "engine/video/video.h"
#include "ui/intent.h"

struct luc_cut_scene {
    luc_engine *engine;
    luc_resource video; /* Held. */
    luc_fixed volume;
    bool is_unskippable, has_begun;
};

static luc_video *video_of(const luc_cut_scene *scene)
{
    return luc_resource_get(scene->engine->flow.resources, scene->video, "video", NULL);
}

luc_cut_scene *luc_cut_scene_create(luc_engine *engine, const char *name,
                                    const luc_cut_scene_desc *desc, luc_error *err)
{
    luc_cut_scene *scene = luc_alloc_zeroed(engine->ctx, 1, sizeof *scene, err);
    if (!scene)
        return NULL;
    *scene = (luc_cut_scene){
        .engine = engine,
        .volume = desc && desc->volume ? luc_clamp(desc->volume, 0, LUC_MAX_VOLUME) : LUC_FIXED_ONE,
        .is_unskippable = desc && desc->is_unskippable,
    };
    if (luc_resource_load(engine->flow.resources, "video", name, NULL, &scene->video, err))
        return scene;
    luc_free(engine->ctx, scene);
    return NULL;
}

/* A snapshot that is loading has put the video as it should be already. */
void luc_cut_scene_destroy(luc_cut_scene *scene)
{
    if (!scene)
        return;
    luc_video *video = video_of(scene);
    if (video && scene->has_begun && !scene->engine->restoring)
        luc_video_stop(video);
    luc_resource_release(scene->engine->flow.resources, scene->video);
    luc_free(scene->engine->ctx, scene);
}

/* As in a menu, some keys work however the actions are remapped. A touch is the left button. */
static bool asks_to_skip(const luc_input *input)
{
    static const luc_key keys[] = {LUC_KEY_ESCAPE,    LUC_KEY_ENTER,     LUC_KEY_KEYPAD_ENTER,
                                   LUC_KEY_SPACE,     LUC_KEY_PAD_A,     LUC_KEY_PAD_B,
                                   LUC_KEY_PAD_START, LUC_KEY_MOUSE_LEFT};
    for (size_t index = 0; index < LUC_COUNT_OF(keys); index++) {
        if (luc_key_pressed(input, keys[index]))
            return true;
    }
    return luc_action_pressed(input, LUC_ACTION_A) || luc_action_pressed(input, LUC_ACTION_B) ||
           luc_action_pressed(input, LUC_ACTION_START);
}

static void begin(luc_cut_scene *scene, luc_video *video)
{
    luc_error err;
    scene->has_begun = true;
    luc_video_reset(video);
    luc_video_set_volume(video, scene->volume);
    video->play.is_cut_scene = true;
    if (!luc_video_play(video, false, &err))
        luc_engine_fail(scene->engine, &err);
}

bool luc_cut_scene_update(luc_cut_scene *scene, int32_t *choice)
{
    luc_engine *engine = scene->engine;
    luc_video *video = video_of(scene);
    luc_ui_claim_escape(luc_engine_ui(engine));
    if (!scene->is_unskippable && asks_to_skip(luc_engine_input(engine))) {
        luc_controls_use_up_presses(&engine->controls);
        *choice = LUC_CUT_SCENE_SKIPPED;
        return true;
    }
    if (!scene->has_begun)
        begin(scene, video);
    if (video->play.state == LUC_VIDEO_PLAYING || video->play.state == LUC_VIDEO_PAUSED)
        return false;
    *choice = LUC_CUT_SCENE_FINISHED;
    return true;
}

void luc_cut_scene_draw(luc_canvas *screen, const luc_cut_scene *scene)
{
    const luc_size size = luc_canvas_size(screen);
    luc_draw_clear(screen, LUC_BLACK);
    if (scene->has_begun)
        luc_draw_video_fitted(screen, video_of(scene), (luc_rect){0, 0, size.width, size.height});
}

void luc_cut_scene_keep(luc_cut_scene *scene, luc_stash *stash)
{
    luc_stash_resource(stash, "video", &scene->video);
    scene->volume =
        (luc_fixed)luc_stash_range(stash, "volume", scene->volume, 0, (int64_t)LUC_MAX_VOLUME);
    LUC_STASH(stash, "is_unskippable", &scene->is_unskippable);
    LUC_STASH(stash, "has_begun", &scene->has_begun);
}

luc_cut_scene *luc_cut_scene_load(luc_engine *engine, luc_stash *stash)
{
    luc_cut_scene *scene = luc_alloc_zeroed(engine->ctx, 1, sizeof *scene, luc_stash_error(stash));
    if (!scene)
        return NULL;
    scene->engine = engine;
    luc_cut_scene_keep(scene, stash);
    if (video_of(scene))
        return scene;
    luc_stash_refuse(stash, "video", "a video");
    luc_cut_scene_destroy(scene);
    return NULL;
}
