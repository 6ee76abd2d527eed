/* Cut scenes, and videos as pictures. */
#include "script/bind_video.h"

#include "base/numbers.h"
#include "script/host.h"

enum {
    PLAY_INSTRUCTIONS = 50000 /* It may open a decoder and search the file. */
};

static luc_video *own_video(const luc_call *call)
{
    return luc_script_resolve(call, call->self, &luc_video_class, "video");
}

static luc_video *video_to_change(const luc_call *call)
{
    return luc_script_may_change(call, "change a video") ? own_video(call) : NULL;
}

static bool load_video(luc_call *call)
{
    return luc_script_load(call, &luc_video_class, "video", luc_script_text(call, 1));
}

static bool play_video(luc_call *call)
{
    const luc_fixed volume = luc_script_fixed(call, 2);
    const luc_cut_scene_desc desc = {.is_unskippable = !luc_value_bool(call->args[1]),
                                     .volume = volume > 0 ? volume : LUC_SILENT};
    return luc_basic_charge(call->vm, PLAY_INSTRUCTIONS) && luc_script_play_video(call, &desc);
}

static int64_t scaled(int32_t side, luc_fixed scale)
{
    return luc_max64(scale, -(int64_t)scale) * side / LUC_FIXED_ONE;
}

bool luc_script_draw_video(const luc_call *call, luc_canvas *canvas, const luc_style *style)
{
    luc_video *video = luc_script_resolve(call, call->args[0], &luc_video_class, "video");
    if (!video)
        return false;
    const luc_size size = luc_video_get_info(video).size;
    luc_draw_video(canvas, video, luc_script_int(call, 1), luc_script_int(call, 2), style);
    return luc_script_charge_area(call, canvas, scaled(size.width, style->scale_x),
                                  scaled(size.height, style->scale_y));
}

static bool draw_video(luc_call *call)
{
    luc_canvas *canvas = luc_script_canvas(call);
    luc_video *video =
        canvas ? luc_script_resolve(call, call->args[0], &luc_video_class, "video") : NULL;
    if (!video)
        return false;
    const luc_size whole = luc_canvas_size(canvas);
    const luc_point at = luc_script_point(call, 1);
    const luc_rect room = {at.x, at.y, luc_script_int_or(call, 3, whole.width - at.x),
                           luc_script_int_or(call, 4, whole.height - at.y)};
    const luc_rect place = luc_draw_video_fitted(canvas, video, room);
    return luc_script_charge_area(call, canvas, place.width, place.height);
}

static bool play(luc_call *call)
{
    luc_video *video = video_to_change(call);
    luc_error err;
    return video && luc_basic_charge(call->vm, PLAY_INSTRUCTIONS) &&
           (luc_video_play(video, luc_value_bool(call->args[0]), &err) ||
            luc_script_raise(call, &err));
}

static bool pause_video(luc_call *call)
{
    luc_video *video = video_to_change(call);
    if (video)
        luc_video_pause(video);
    return video != NULL;
}

static bool stop(luc_call *call)
{
    luc_video *video = video_to_change(call);
    if (video)
        luc_video_stop(video);
    return video != NULL;
}

static bool seek(luc_call *call)
{
    luc_video *video = video_to_change(call);
    luc_error err;
    return video && luc_basic_charge(call->vm, PLAY_INSTRUCTIONS) &&
           (luc_video_seek(video, luc_script_int(call, 0), &err) || luc_script_raise(call, &err));
}

static bool position(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_long(call, luc_video_time_ms(video));
}

static bool get_volume(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_fixed(call, luc_video_volume(video));
}

static bool set_volume(luc_call *call)
{
    luc_video *video = video_to_change(call);
    if (video)
        luc_video_set_volume(video, luc_script_fixed(call, 0));
    return video != NULL;
}

static bool is_playing(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_bool(call, luc_video_get_state(video) == LUC_VIDEO_PLAYING);
}

static bool is_done(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_bool(call, luc_video_get_state(video) == LUC_VIDEO_ENDED);
}

static bool duration(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_long(call, luc_video_get_info(video).duration_ms);
}

static bool width(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_long(call, luc_video_get_info(video).size.width);
}

static bool height(luc_call *call)
{
    const luc_video *video = own_video(call);
    return video && luc_script_give_long(call, luc_video_get_info(video).size.height);
}

static const luc_native members[] = {
    {"Sub Play(Optional loops As Boolean = False)", play,
     "Plays on from where it is, or from the start if it has ended."},
    {"Sub Pause()", pause_video, "Holds it where it is, until Play."},
    {"Sub Stop()", stop, "Puts it back as it was loaded."},
    {"Property Get Time() As Long", position, "How many milliseconds into it it is."},
    {"Property Let Time(time As Number)", seek,
     "Goes there. One that is not playing shows that frame."},
    {"Property Get Volume() As Double", get_volume, "Its volume, from 0 to 4; at first 1."},
    {"Property Let Volume(volume As Number)", set_volume, "Changes that."},
    {"Property Get IsPlaying() As Boolean", is_playing, "Whether it is moving."},
    {"Property Get IsDone() As Boolean", is_done, "Whether it has played to its end."},
    {"Property Get Duration() As Long", duration, "Its length in milliseconds."},
    {"Property Get Width() As Long", width, "Its width in pixels."},
    {"Property Get Height() As Long", height, "Its height in pixels."},
    {0},
};

const luc_native_class luc_video_class = {
    .name = "Video",
    .help = "A moving picture with its sound, which DrawSprite and DrawVideo show. It stops when "
            "the level ends.",
    .members = members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

static const luc_native natives[] = {
    {"Function PlayVideo(name As String, Optional canSkip As Boolean = True, Optional volume As "
     "Number = 1) As Prompt",
     play_video,
     "Plays a cut scene over the paused game. In a task, write Wait PlayVideo(\"intro.ogv\"). The "
     "Choice is \"finished\" or \"skipped\"."},
    {"Function LoadVideo(name As String, Optional options As String) As Video", load_video,
     "Opens an Ogg Theora file, or takes the level's video of that id. With the option copy=NAME "
     "it has a position of its own."},
    {"Sub DrawVideo(video, Optional x As Number = 0, Optional y As Number = 0, Optional width As "
     "Number, Optional height As Number)",
     draw_video, "Draws a Video as large as fits in the middle of a rectangle, or of the screen."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_video_class, NULL};

const luc_library luc_bind_videos = {.title = "Video", .natives = natives, .classes = classes};
