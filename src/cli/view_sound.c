#include <stdio.h>

#include "cli/viewer.h"
#include "formats/sound_file.h"

typedef struct sound_subject {
    luc_sound *sound;
    luc_sound_info info;
    luc_voice voice;
    bool loops, paused;
    uint32_t position;
} sound_subject;

static bool play_from(luc_engine *engine, sound_subject *subject, uint32_t frame, luc_error *err)
{
    luc_mixer *mixer = luc_engine_mixer(engine);
    const luc_play_desc desc = {.start_frame = frame, .loops = subject->loops};
    luc_mixer_stop(mixer, subject->voice, 0);
    subject->voice = luc_mixer_play(mixer, subject->sound, &desc, err);
    subject->paused = false;
    return subject->voice.id != 0;
}

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    sound_subject *subject = view->subject;
    subject->sound = luc_sound_load(luc_engine_context(engine), view->path, NULL, err);
    if (!subject->sound)
        return false;
    subject->info = luc_sound_get_info(subject->sound);
    return play_from(engine, subject, 0, err);
}

static void read_keys(luc_engine *engine, sound_subject *subject)
{
    const luc_input *input = luc_engine_input(engine);
    luc_mixer *mixer = luc_engine_mixer(engine);
    const bool restarts = luc_key_pressed(input, LUC_KEY_ENTER);
    const bool switches_loop = luc_key_pressed(input, LUC_KEY_L);
    subject->loops = subject->loops != switches_loop;

    luc_error err;
    if ((restarts || switches_loop) &&
        !play_from(engine, subject, restarts ? 0 : luc_mixer_position_frames(mixer, subject->voice),
                   &err))
        luc_engine_fail(engine, &err);
    if (luc_key_pressed(input, LUC_KEY_SPACE)) {
        subject->paused = !subject->paused;
        luc_mixer_set_paused(mixer, subject->voice, subject->paused);
    }
}

static void update(luc_engine *engine, view_state *view)
{
    sound_subject *subject = view->subject;
    read_keys(engine, subject);

    const luc_mixer *mixer = luc_engine_mixer(engine);
    const luc_sound_info *info = &subject->info;
    view->is_done = !luc_mixer_is_playing(mixer, subject->voice);
    subject->position =
        view->is_done ? info->frame_count : luc_mixer_position_frames(mixer, subject->voice);
    snprintf(view->status, sizeof view->status, "%.1f of %.1f s  %d Hz %s%s",
             (double)subject->position / info->rate_hz, (double)info->frame_count / info->rate_hz,
             (int)info->rate_hz, info->channel_count == 2 ? "stereo" : "mono",
             subject->loops ? "  looping" : "");
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const sound_subject *subject = view->subject;
    if (!view->has_overlay || subject->info.frame_count == 0)
        return;
    const luc_size frame = luc_engine_screen_size(engine);
    const luc_rect track = {frame.width / 8, frame.height / 2 - 8, frame.width * 3 / 4, 16};
    luc_rect played = track;
    played.width = (int32_t)((int64_t)track.width * subject->position / subject->info.frame_count);
    luc_fill_rect(screen, played, LUC_RGB(255, 200, 60));
    luc_draw_rect(screen, track, LUC_WHITE);
}

static void unload(view_state *view)
{
    luc_sound_destroy(((sound_subject *)view->subject)->sound);
}

const viewer sound_viewer = {
    .keys = "Space pauses  Enter restarts  L loops  Esc quits",
    .subject_bytes = sizeof(sound_subject),
    .recognize = luc_sound_recognize,
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
