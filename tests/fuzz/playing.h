/* For targets whose input is a sound. */
#ifndef LUCERO_TESTS_FUZZ_PLAYING_H
#define LUCERO_TESTS_FUZZ_PLAYING_H

#include <lucero/mixer.h>

#include "fuzz/loading.h"

enum {
    HEARD_FRAMES = 256
};

typedef struct heard {
    int16_t samples[2 * HEARD_FRAMES];
} heard;

/* Plays from near the end, so as to pass the loop's jump. False if it gets no voice. */
static inline bool play(loading *load, luc_sound *sound, heard *result)
{
    const uint32_t end_frame = luc_sound_get_info(sound).loop_end_frame;
    const luc_play_desc desc = {.loops = true,
                                .pitch = load->input.size_bytes % 2 ? LUC_FIXED(3.3) : 0,
                                .start_frame = end_frame > 100 ? end_frame - 100 : 0};
    luc_mixer *mixer = luc_mixer_create(load->ctx, NULL);
    require(mixer != NULL);
    const bool is_playing = luc_mixer_play(mixer, sound, &desc, NULL).id != 0;
    luc_mixer_render(mixer, result->samples, HEARD_FRAMES);
    luc_mixer_destroy(mixer);
    return is_playing;
}

/* False if the input is refused. */
static inline bool load_and_play(loading *load, luc_sound_storage storage, heard *result)
{
    luc_sound *sound =
        luc_sound_load(load->ctx, "clip", &(luc_sound_desc){.storage = storage}, &load->err);
    const bool is_heard = succeeded(load, sound, "clip: ") && play(load, sound, result);
    luc_sound_destroy(sound);
    return is_heard;
}

#endif
