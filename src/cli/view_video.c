#include <stdio.h>

#include "cli/viewer.h"
#include "resource/resources.h"

enum {
    JUMP_MS = 5000
};

typedef struct video_subject {
    luc_video *video; /* The engine unloads it. */
    bool loops;
} video_subject;

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    video_subject *subject = view->subject;
    luc_resources *resources = luc_engine_resources(engine);
    luc_resource handle;
    if (!luc_resource_load_path(resources, "video", view->path, NULL, &handle, err))
        return false;
    subject->video = luc_resource_get(resources, handle, "video", err);
    return luc_video_play(subject->video, false, err);
}

static bool obey_keys(const luc_input *input, video_subject *subject, luc_error *err)
{
    luc_video *video = subject->video;
    const bool is_playing = luc_video_get_state(video) == LUC_VIDEO_PLAYING;
    const int32_t jump =
        luc_key_repeated(input, LUC_KEY_RIGHT) - luc_key_repeated(input, LUC_KEY_LEFT);
    if (jump)
        return luc_video_seek(video, luc_video_time_ms(video) + jump * JUMP_MS, err);
    if (luc_key_pressed(input, LUC_KEY_ENTER))
        return luc_video_seek(video, 0, err) && luc_video_play(video, subject->loops, err);
    if (luc_key_pressed(input, LUC_KEY_L)) {
        subject->loops = !subject->loops;
        return !is_playing || luc_video_play(video, subject->loops, err);
    }
    if (!luc_key_pressed(input, LUC_KEY_SPACE))
        return true;
    luc_video_pause(video);
    return is_playing || luc_video_play(video, subject->loops, err);
}

static void update(luc_engine *engine, view_state *view)
{
    video_subject *subject = view->subject;
    luc_error err;
    if (!obey_keys(luc_engine_input(engine), subject, &err))
        luc_engine_fail(engine, &err);

    const luc_video_info info = luc_video_get_info(subject->video);
    view->is_done = luc_video_get_state(subject->video) == LUC_VIDEO_ENDED;
    snprintf(view->status, sizeof view->status, "%.1f of %.1f s  %dx%d at %.4g Hz%s%s",
             luc_video_time_ms(subject->video) / 1000.0, info.duration_ms / 1000.0,
             (int)info.size.width, (int)info.size.height,
             (double)info.rate_numerator / info.rate_denominator,
             info.has_sound ? "" : "  no sound", subject->loops ? "  looping" : "");
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const luc_size frame = luc_engine_screen_size(engine);
    luc_draw_video_fitted(screen, ((const video_subject *)view->subject)->video,
                          (luc_rect){0, 0, frame.width, frame.height});
}

static void unload(view_state *view)
{
    (void)view;
}

const viewer video_viewer = {
    .keys = "Space pauses  Left, Right seek  Enter restarts  L loops  Esc quits",
    .subject_bytes = sizeof(video_subject),
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
