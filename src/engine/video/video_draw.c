/* Which frame is shown. Wherever the result can be read or compared, it is the one that the ticks
 * give. On a real display it is the one that goes with what is heard, as far as time allows. */
#include "base/numbers.h"
#include "base/rect.h"
#include "engine/engine.h"
#include "engine/video/video.h"
#include "raster/canvas.h"

/* With more to decode than fits in this, the picture falls behind until a key frame comes. */
#define DECODING_NS (LUC_SECOND_NS / 40)

enum {
    /* The picture waits for sound that is so far behind it, rather than go back. */
    LONGEST_WAIT_FRAMES = LUC_MIXER_RATE_HZ / 4,
    /* Sound that is further behind the game has stalled, and is waited for no longer. */
    LONGEST_LAG_FRAMES = 2 * LUC_MIXER_RATE_HZ
};

static bool is_only_watched(const luc_engine *engine)
{
    return engine->devices.video && !engine->devices.video->unpaced &&
           !engine->options.makes_hashes && !engine->options.replay_observer.observe;
}

static int64_t frame_at(const luc_video *video, int64_t time)
{
    const int64_t duration = video->footage.duration;
    return luc_footage_frame_at(&video->footage,
                                video->play.loops ? time % duration : luc_min64(time, duration));
}

/* A device tells its place only to within a block. The lead is changed as little as those bounds
 * allow, so it settles on the truth and the picture does not jerk with the blocks. */
static int64_t follow_sound(luc_video *video)
{
    const luc_video_play_state *play = &video->play;
    luc_video_screening *screening = &video->screening;
    luc_lead heard;
    if (play->state == LUC_VIDEO_PLAYING &&
        luc_playback_find_lead(video->engine->playback, play->voice, &heard)) {
        const int64_t rest_of_tick = play->time - play->shown_time;
        const int64_t lead = luc_max64(screening->lead, heard.least_frames + rest_of_tick);
        screening->lead =
            luc_max64(luc_min64(lead, heard.most_frames + rest_of_tick), -LONGEST_LAG_FRAMES);
    }
    const int64_t time = luc_max64(play->shown_time + screening->lead, 0);
    if (time > screening->latest_time || time < screening->latest_time - LONGEST_WAIT_FRAMES)
        screening->latest_time = time;
    return screening->latest_time;
}

static void decode_in_time(luc_video *video)
{
    const luc_engine *engine = video->engine;
    luc_video_screening *screening = &video->screening;
    if (screening->is_drawn && screening->drawn_after_ticks == engine->ticks_done)
        return;
    const int64_t frame = frame_at(video, follow_sound(video));
    screening->is_drawn = true;
    screening->drawn_after_ticks = engine->ticks_done;

    const luc_clock *clock = &engine->host->clock;
    const uint64_t deadline_ns = clock->now_ns(clock->user) + DECODING_NS;
    luc_reel_aim(video->reel, frame);
    while (luc_reel_step(video->reel, frame) && clock->now_ns(clock->user) < deadline_ns)
        continue;
}

static void decode_exactly(luc_video *video)
{
    const int64_t frame = frame_at(video, video->play.shown_time);
    luc_reel_aim(video->reel, frame);
    while (luc_reel_step(video->reel, frame))
        continue;
}

/* Going back and forth between the two kinds of frame would take a seek each time. */
static const luc_canvas *picture_for(luc_video *video, const luc_canvas *target)
{
    if (!luc_video_prepare(video, NULL))
        return NULL;
    video->is_exact |= !target->tape;
    if (!video->is_exact && is_only_watched(video->engine))
        decode_in_time(video);
    else
        decode_exactly(video);
    /* So that one draw need not decode a frame as well as convert and paint it. */
    if (video->play.state == LUC_VIDEO_PLAYING)
        luc_reel_work_ahead(video->reel);
    return luc_reel_develop(video->reel);
}

/* It rounds up, so that the picture reaches its last pixel. */
static luc_fixed stretch(luc_fixed scale, int32_t wanted, int32_t side)
{
    const int64_t whole = scale ? scale : LUC_FIXED_ONE;
    return luc_clamp64(luc_ceil_div(whole * wanted, side), -INT32_MAX, INT32_MAX);
}

static void draw_at_size(luc_canvas *canvas, luc_video *video, luc_rect place, luc_style style)
{
    const luc_rect shown = video->footage.picture.shown;
    style.scale_x = stretch(style.scale_x, place.width, shown.width);
    style.scale_y = stretch(style.scale_y, place.height, shown.height);
    luc_draw_canvas(canvas, picture_for(video, canvas), place.x, place.y, &style);
}

void luc_draw_video(luc_canvas *canvas, luc_video *video, int32_t x, int32_t y,
                    const luc_style *style)
{
    if (!video)
        return;
    const luc_size size = video->footage.picture.display_size;
    draw_at_size(canvas, video, (luc_rect){x, y, size.width, size.height},
                 style ? *style : (luc_style){0});
}

static int32_t in_proportion(int64_t side, int64_t wanted, int64_t own)
{
    return luc_clamp64((side * wanted + own / 2) / own, 1, INT32_MAX);
}

static luc_rect fit(luc_size size, luc_rect room)
{
    const int32_t width = luc_min(in_proportion(size.width, room.height, size.height), room.width);
    const int32_t height = luc_min(in_proportion(size.height, room.width, size.width), room.height);
    return (luc_rect){
        luc_clamp64((int64_t)room.x + (room.width - width) / 2, INT32_MIN, INT32_MAX),
        luc_clamp64((int64_t)room.y + (room.height - height) / 2, INT32_MIN, INT32_MAX), width,
        height};
}

luc_rect luc_draw_video_fitted(luc_canvas *canvas, luc_video *video, luc_rect room)
{
    if (!video || luc_rect_is_empty(room))
        return (luc_rect){0};
    const luc_rect place = fit(video->footage.picture.display_size, room);
    const luc_rect clip = luc_canvas_clip(canvas);
    luc_canvas_set_clip(canvas, luc_rect_clip(clip, place));
    draw_at_size(canvas, video, place, (luc_style){0});
    luc_canvas_set_clip(canvas, clip);
    return place;
}
