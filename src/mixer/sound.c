#include "mixer/sound.h"

#include <inttypes.h>
#include <string.h>

#include <lucero/mixer.h>

#include "base/context.h"
#include "base/prebuilt.h"

static bool choose_loop(luc_sound_info *info, const luc_sound_desc *desc, luc_error *err)
{
    const bool chosen = desc && (desc->loop_start_frame || desc->loop_end_frame);
    if (chosen) {
        info->loop_start_frame = desc->loop_start_frame;
        info->loop_end_frame = desc->loop_end_frame;
    }
    if (info->loop_end_frame == 0)
        info->loop_end_frame = info->frame_count;
    if (chosen && (info->loop_start_frame >= info->loop_end_frame ||
                   info->loop_end_frame > info->frame_count))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot loop from frame %" PRIu32 " to %" PRIu32
                             " of a sound of %" PRIu32 " frames",
                             info->loop_start_frame, info->loop_end_frame, info->frame_count);
    return true;
}

luc_sound *luc_sound_allocate(luc_context *ctx, const luc_sound_info *info,
                              const luc_sound_desc *desc, luc_error *err)
{
    luc_sound *sound = luc_alloc(ctx, 1, sizeof *sound, err);
    if (!sound)
        return NULL;
    *sound = (luc_sound){.ctx = ctx, .references = 1, .info = *info};

    bool made = choose_loop(&sound->info, desc, err);
    if (made && !info->streamed) {
        const size_t frame_bytes = luc_sound_samples_in(sound, 1) * sizeof *sound->samples;
        sound->samples = luc_alloc(ctx, info->frame_count, frame_bytes, err);
        made = sound->samples != NULL;
    }
    if (!made) {
        luc_free(ctx, sound);
        return NULL;
    }
    return sound;
}

static bool check_pcm(const luc_sound_info *info, const int16_t *samples, luc_error *err)
{
    if (info->channel_count != 1 && info->channel_count != 2)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a sound has 1 or 2 channels, not %" PRId32,
                             info->channel_count);
    if (info->rate_hz < 1 || info->rate_hz > LUC_MAX_RATE_HZ)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a sound's rate is 1 to %d Hz, not %" PRId32,
                             LUC_MAX_RATE_HZ, info->rate_hz);
    if (info->frame_count && !samples)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the sound's samples are NULL");
    return true;
}

static luc_sound_info describe_pcm(const luc_pcm *pcm)
{
    return (luc_sound_info){
        .frame_count = pcm->frame_count,
        .channel_count = pcm->channel_count ? pcm->channel_count : 1,
        .rate_hz = pcm->rate_hz ? pcm->rate_hz : LUC_MIXER_RATE_HZ,
    };
}

luc_sound *luc_sound_create(luc_context *ctx, const luc_pcm *pcm, const luc_sound_desc *desc,
                            luc_error *err)
{
    const luc_sound_info info = describe_pcm(pcm);
    if (!check_pcm(&info, pcm->samples, err))
        return NULL;

    luc_sound *sound = luc_sound_allocate(ctx, &info, desc, err);
    if (sound && pcm->samples)
        memcpy(sound->samples, pcm->samples,
               luc_sound_samples_in(sound, info.frame_count) * sizeof *sound->samples);
    return sound;
}

luc_sound *luc_sound_open(luc_context *ctx, const luc_prebuilt_sound *data, luc_error *err)
{
    if (!luc_prebuilt_check_version(data->name, data->version, err))
        return NULL;
    luc_sound_info info = describe_pcm(&data->pcm);
    const luc_sound_desc loop = {.loop_start_frame = data->loop_start_frame,
                                 .loop_end_frame = data->loop_end_frame};
    if (!check_pcm(&info, data->pcm.samples, err) || !choose_loop(&info, &loop, err)) {
        luc_error_prefix(err, "%s", luc_prebuilt_name(data->name));
        return NULL;
    }
    luc_sound *sound = luc_alloc(ctx, 1, sizeof *sound, err);
    if (sound)
        *sound = (luc_sound){
            .ctx = ctx, .references = 1, .info = info, .borrowed_samples = data->pcm.samples};
    return sound;
}

void luc_sound_destroy(luc_sound *sound)
{
    if (!sound || --sound->references > 0)
        return;
    if (sound->close_file)
        sound->close_file(sound->ctx, &sound->file);
    luc_free(sound->ctx, sound->samples);
    luc_free(sound->ctx, sound);
}

luc_sound_info luc_sound_get_info(const luc_sound *sound)
{
    return sound->info;
}

luc_stretch luc_sound_locate(const luc_sound *sound, bool loops, uint64_t unrolled_frame)
{
    const uint32_t start = sound->info.loop_start_frame;
    const uint32_t end = loops ? sound->info.loop_end_frame : sound->info.frame_count;
    uint32_t frame = (uint32_t)unrolled_frame;
    if (unrolled_frame >= end)
        frame = loops ? start + (uint32_t)((unrolled_frame - start) % (end - start)) : end;
    return (luc_stretch){frame, end - frame};
}
