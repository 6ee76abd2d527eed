/* Playing. While a video has a voice, that is its clock, so the two cannot drift apart. */
#include "engine/video/video.h"

#include "base/numbers.h"
#include "engine/engine.h"
#include "mixer/mixer.h"

enum {
    FRAMES_PER_MS = LUC_MIXER_RATE_HZ / 1000,
    JOIN_MS = 5 /* Sound that starts in its middle would click. */
};

static luc_mixer *mixer_of(const luc_video *video)
{
    return luc_engine_mixer(video->engine);
}

luc_video_info luc_video_get_info(const luc_video *video)
{
    const luc_footage *footage = &video->footage;
    return (luc_video_info){.size = footage->picture.display_size,
                            .duration_ms = (int32_t)(footage->duration / FRAMES_PER_MS),
                            .rate_numerator = footage->picture.rate_numerator,
                            .rate_denominator = footage->picture.rate_denominator,
                            .has_sound = footage->sound.open != NULL};
}

static int64_t time_in_lap(const luc_video *video)
{
    const int64_t duration = video->footage.duration;
    return video->play.loops ? video->play.time % duration : luc_min64(video->play.time, duration);
}

int32_t luc_video_time_ms(const luc_video *video)
{
    return (int32_t)(time_in_lap(video) / FRAMES_PER_MS);
}

luc_video_state luc_video_get_state(const luc_video *video)
{
    return video->play.state;
}

luc_fixed luc_video_volume(const luc_video *video)
{
    return video->play.volume;
}

void luc_video_set_volume(luc_video *video, luc_fixed volume)
{
    video->play.volume = luc_clamp(volume, 0, LUC_MAX_VOLUME);
    luc_mixer_set_volume(mixer_of(video), video->play.voice, volume, 0);
}

bool luc_video_prepare(luc_video *video, luc_error *err)
{
    if (!video->reel)
        video->reel = luc_reel_create(video->engine->ctx, &video->footage, err);
    return video->reel != NULL;
}

static void go_silently_to(luc_video *video, int64_t time)
{
    luc_mixer_stop(mixer_of(video), video->play.voice, 0);
    video->play.voice = (luc_voice){0};
    video->play.time = video->play.shown_time = time;
    video->screening = (luc_video_screening){.latest_time = time};
}

/* If it fails the video is paused. With every voice busy it plays on unheard. */
static bool play_from(luc_video *video, int64_t time, luc_error *err)
{
    luc_video_play_state *play = &video->play;
    go_silently_to(video, time);
    play->state = LUC_VIDEO_PLAYING;
    luc_sound *sound =
        luc_resource_get(video->engine->flow.resources, video->soundtrack, "sound", NULL);
    if (!sound || sound->info.frame_count == 0)
        return true;
    const luc_play_desc desc = {
        .volume = play->volume ? play->volume : LUC_SILENT,
        .priority = INT32_MAX,
        .fade_in_ms = time > 0 ? JOIN_MS : 0,
        .start_frame = (uint32_t)luc_ceil_div(time * sound->info.rate_hz, LUC_MIXER_RATE_HZ),
        .loops = play->loops,
    };
    luc_error cause;
    play->voice = luc_mixer_play(mixer_of(video), sound, &desc, &cause);
    if (play->voice.id || cause.code == LUC_ERR_LIMIT)
        return true;
    play->state = LUC_VIDEO_PAUSED;
    if (err)
        *err = cause;
    return false;
}

bool luc_video_play(luc_video *video, bool loops, luc_error *err)
{
    luc_video_play_state *play = &video->play;
    if (!luc_video_prepare(video, err))
        return false;
    const bool has_voice = luc_mixer_is_playing(mixer_of(video), play->voice);
    if (play->loops == loops && (has_voice || play->state == LUC_VIDEO_PLAYING)) {
        luc_mixer_set_paused(mixer_of(video), play->voice, false);
        play->state = LUC_VIDEO_PLAYING;
        return true;
    }
    const int64_t time = play->state == LUC_VIDEO_ENDED ? 0 : time_in_lap(video);
    play->loops = loops;
    return play_from(video, time, err);
}

void luc_video_pause(luc_video *video)
{
    if (video->play.state != LUC_VIDEO_PLAYING)
        return;
    video->play.state = LUC_VIDEO_PAUSED;
    luc_mixer_set_paused(mixer_of(video), video->play.voice, true);
}

bool luc_video_seek(luc_video *video, int32_t time_ms, luc_error *err)
{
    const int64_t time =
        luc_min64((int64_t)luc_max(time_ms, 0) * FRAMES_PER_MS, video->footage.duration - 1);
    if (!luc_video_prepare(video, err))
        return false;
    if (video->play.state == LUC_VIDEO_PLAYING)
        return play_from(video, time, err);
    go_silently_to(video, time);
    video->play.state = LUC_VIDEO_PAUSED;
    return true;
}

void luc_video_reset(luc_video *video)
{
    go_silently_to(video, 0);
    video->play = (luc_video_play_state){.volume = LUC_FIXED_ONE};
}

void luc_video_stop(luc_video *video)
{
    luc_video_reset(video);
    luc_reel_destroy(video->reel);
    video->reel = NULL;
    video->is_exact = false;
}

static int64_t time_of_voice(const luc_video *video)
{
    const luc_voice_state *voice = &mixer_of(video)->slots[video->play.voice.id % LUC_MIXER_SLOTS];
    const luc_sound_info *info = &voice->sound->info;
    const int64_t frame = (int64_t)(voice->position >> LUC_PHASE_BITS);
    const int64_t lap_frames = luc_max64(info->frame_count, 1);
    const int64_t laps = luc_min64(frame / lap_frames, INT32_MAX);
    return laps * video->footage.duration + frame % lap_frames * LUC_MIXER_RATE_HZ / info->rate_hz;
}

static void advance(luc_video *video, int64_t frame_count)
{
    luc_video_play_state *play = &video->play;
    const int64_t before = play->time;
    const bool has_voice = luc_mixer_is_playing(mixer_of(video), play->voice);
    play->time = has_voice ? time_of_voice(video) : before + frame_count;
    play->shown_time = before + (play->time - before) / 2;
    if (!play->loops && play->time >= video->footage.duration) {
        go_silently_to(video, video->footage.duration);
        play->state = LUC_VIDEO_ENDED;
    }
}

void luc_videos_advance(luc_engine *engine, size_t frame_count)
{
    for (luc_video *video = engine->flow.videos; video; video = video->next) {
        if (video->play.state == LUC_VIDEO_PLAYING)
            advance(video, (int64_t)frame_count);
        else if (video->play.state == LUC_VIDEO_PAUSED) /* The game may resume its whole bus. */
            luc_mixer_set_paused(mixer_of(video), video->play.voice, true);
    }
}

void luc_videos_end_level(luc_engine *engine)
{
    for (luc_video *video = engine->flow.videos; video; video = video->next) {
        if (!video->play.is_cut_scene)
            luc_video_stop(video);
    }
}
