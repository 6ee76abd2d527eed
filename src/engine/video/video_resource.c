/* The type "video". Its sound is a resource of its own, by which a snapshot names the voice. */
#include <strings.h>

#include "engine/engine.h"
#include "engine/video/video.h"
#include "formats/video/soundtrack.h"
#include "resource/resources.h"

#define LAST_TIME (INT64_C(1) << 61)

/* Any "copy" will do: what differs in its options is another resource, with its own position. */
static bool check_options(const luc_resource_request *request, luc_error *err)
{
    const char *options = request->options;
    for (luc_resource_option option; luc_resource_next_option(&options, &option);) {
        if (strcasecmp(option.name, "copy") != 0) {
            luc_error_set(err, LUC_ERR_ARGUMENT, "%s: it takes no option '%s'", request->path,
                          option.name);
            return luc_error_suggest(err, "its options are: copy");
        }
    }
    return true;
}

static void unload(void *user, void *object)
{
    luc_engine *engine = user;
    luc_video *video = object;
    luc_video **link = &engine->flow.videos;
    while (*link != video)
        link = &(*link)->next;
    *link = video->next;
    luc_resource_release(engine->flow.resources, video->soundtrack);
    luc_reel_destroy(video->reel);
    luc_footage_close(engine->ctx, &video->footage);
    luc_free(engine->ctx, video);
}

/* The decoder is tried now, so that bad headers fail the load; but it is too large to keep. */
static bool open_video(luc_video *video, const char *path, luc_error *err)
{
    const luc_engine *engine = video->engine;
    if (!luc_footage_open(engine->ctx, &video->footage, path, err))
        return false;
    if (!luc_resources_reserve(engine->flow.resources, luc_reel_most_bytes(&video->footage), err) ||
        !luc_video_prepare(video, err))
        return luc_error_prefix(err, "%s", path);
    luc_video_stop(video);
    if (video->footage.is_cut_off)
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s: the file is cut off, so it ends early", path);
    return !video->footage.sound.open ||
           luc_resource_load_path(engine->flow.resources, "soundtrack", path, NULL,
                                  &video->soundtrack, err);
}

/* A reload goes on from where the old file had got to, even in a game that has no snapshots. */
static void take_over(luc_video *video, const luc_resources *resources)
{
    const luc_resource same = luc_resource_by_key(resources, luc_resources_loading_key(resources));
    const luc_video *old = luc_resource_get(resources, same, "video", NULL);
    if (old)
        video->play = old->play;
}

static void *load(const luc_resource_request *request, luc_error *err)
{
    luc_engine *engine = request->user;
    luc_video *video =
        check_options(request, err) ? luc_alloc_zeroed(engine->ctx, 1, sizeof *video, err) : NULL;
    if (!video)
        return NULL;
    *video = (luc_video){.next = engine->flow.videos, .engine = engine};
    engine->flow.videos = video;
    if (!open_video(video, request->path, err)) {
        unload(engine, video);
        return NULL;
    }
    take_over(video, engine->flow.resources);
    return video;
}

static void renew(void *user, void *object)
{
    const luc_engine *engine = user;
    luc_video *video = object;
    if (engine->restoring || !video->play.is_cut_scene)
        luc_video_reset(video);
}

/* Such a video stays loaded too, or how long it lasted would depend on BASIC's collector. */
static bool has_changed(void *user, const void *object)
{
    (void)user;
    const luc_video_play_state *play = &((const luc_video *)object)->play;
    return play->state != LUC_VIDEO_STOPPED || play->volume != LUC_FIXED_ONE;
}

static void keep(void *user, void *object, luc_stash *stash)
{
    (void)user;
    static const char *const states[] = {"stopped", "playing", "paused", "ended", NULL};
    luc_video_play_state *play = &((luc_video *)object)->play;
    play->state = (luc_video_state)luc_stash_choice(stash, "state", play->state, states);
    LUC_STASH(stash, "loops", &play->loops);
    LUC_STASH(stash, "is_cut_scene", &play->is_cut_scene);
    play->volume =
        (luc_fixed)luc_stash_range(stash, "volume", play->volume, 0, (int64_t)LUC_MAX_VOLUME);
    LUC_STASH(stash, "voice", &play->voice.id);
    play->time = luc_stash_range(stash, "time", play->time, 0, LAST_TIME);
    play->shown_time = luc_stash_range(stash, "shown_time", play->shown_time, 0, LAST_TIME);
}

static void *load_soundtrack(const luc_resource_request *request, luc_error *err)
{
    return luc_soundtrack_load(request->ctx, request->path, err);
}

bool luc_add_video_types(luc_engine *engine, luc_error *err)
{
    luc_resources *resources = engine->flow.resources;
    luc_resource_type soundtrack = *luc_resources_find_type(resources, "music", NULL);
    soundtrack.name = "soundtrack";
    soundtrack.load = load_soundtrack;
    const luc_resource_type video = {.name = "video",
                                     .endings = ".ogv",
                                     .load = load,
                                     .renew = renew,
                                     .unload = unload,
                                     .user = engine,
                                     .has_changed = has_changed,
                                     .keep = keep,
                                     .is_in_use = has_changed};
    return luc_resources_add_type(resources, &soundtrack, err) &&
           luc_resources_add_type(resources, &video, err);
}
