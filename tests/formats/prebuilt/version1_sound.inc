/* Made by `lucero prebuild`. It takes 12 bytes. Open it with luc_sound_open. */
#include <lucero/firmware.h>

#if LUC_PREBUILT_VERSION < 1
#error "this file is from a later Lucero: make it again"
#endif

extern const luc_prebuilt_sound version1_sound;

static const int16_t version1_sound_samples[] = {
    1, -2, 32767, -32768, 500, 600,
};

const luc_prebuilt_sound version1_sound = {
    .version = 1,
    .name = "click.wav",
    .pcm.samples = version1_sound_samples,
    .pcm.frame_count = 3,
    .pcm.channel_count = 2,
    .pcm.rate_hz = 48000,
    .loop_start_frame = 0,
    .loop_end_frame = 3,
};
