/* One voice through one block. How frames are grouped into blocks never changes the result. */
#include "mixer/mixer.h"

#include <string.h>

#include "base/hash.h"

static bool is_silent(luc_gains gain)
{
    return (gain.left | gain.right) >> LUC_SLOPE_BITS == 0;
}

static int64_t scale(int64_t volume, luc_fixed factor)
{
    return volume * factor / LUC_FIXED_ONE;
}

static int32_t to_gain(int64_t volume)
{
    const int32_t unit = LUC_FIXED_ONE >> LUC_GAIN_BITS;
    return luc_clamp64((volume + unit / 2) / unit, 0, INT16_MAX) << LUC_SLOPE_BITS;
}

static int64_t through_bus(const luc_mixer *mixer, luc_bus bus, int64_t volume, uint32_t ahead)
{
    volume = scale(volume, luc_fade_value(&mixer->buses[bus], ahead));
    return scale(volume, mixer->buses[LUC_BUS_COUNT + bus].to);
}

/* The gains that a voice should have some frames from now. It is `offset` frames into the block,
 * while the buses are still at its start. */
static luc_gains wanted_gains(const luc_mixer *mixer, const luc_voice_state *voice, uint32_t offset,
                              uint32_t ahead)
{
    const luc_voice_controls *controls = &voice->controls;
    if (controls->paused)
        return (luc_gains){0, 0};

    int64_t volume = luc_fade_value(&controls->volume, ahead);
    volume = scale(volume, luc_fade_value(&controls->envelope, ahead));
    volume = through_bus(mixer, LUC_BUS_MASTER, volume, offset + ahead);
    if (voice->bus != LUC_BUS_MASTER)
        volume = through_bus(mixer, voice->bus, volume, offset + ahead);
    return (luc_gains){to_gain(scale(volume, LUC_FIXED_ONE - luc_max(controls->pan, 0))),
                       to_gain(scale(volume, LUC_FIXED_ONE + luc_min(controls->pan, 0)))};
}

static bool is_fading(const luc_mixer *mixer, const luc_voice_state *voice, uint32_t offset)
{
    return voice->controls.volume.frames_left > 0 || voice->controls.envelope.frames_left > 0 ||
           mixer->buses[voice->bus].frames_left > offset ||
           mixer->buses[LUC_BUS_MASTER].frames_left > offset;
}

static void plan_ramp(const luc_mixer *mixer, luc_voice_state *voice, uint32_t offset)
{
    if (!voice->started)
        voice->gain = wanted_gains(mixer, voice, offset, 0);
    voice->started = true;
    voice->target = wanted_gains(mixer, voice, offset, LUC_RAMP_FRAMES);
    voice->slope = (luc_gains){(voice->target.left - voice->gain.left) / LUC_RAMP_FRAMES,
                               (voice->target.right - voice->gain.right) / LUC_RAMP_FRAMES};
    voice->unsettled = is_fading(mixer, voice, offset);
    if (voice->unsettled || voice->slope.left || voice->slope.right)
        voice->ramp_frames = LUC_RAMP_FRAMES;
    else
        voice->gain = voice->target;
}

static void follow_ramp(luc_voice_state *voice, uint32_t frame_count)
{
    luc_fade_advance(&voice->controls.volume, frame_count);
    luc_fade_advance(&voice->controls.envelope, frame_count);
    voice->gain = luc_gains_after(voice->gain, voice->slope, frame_count);
    voice->ramp_frames -= frame_count;
    if (voice->ramp_frames == 0) {
        voice->gain = voice->target;
        voice->slope = (luc_gains){0, 0};
    }
}

static bool is_past_end(const luc_voice_state *voice, uint64_t unrolled_frame)
{
    return !voice->loops && unrolled_frame >= voice->sound->info.frame_count;
}

/* Past the end there is one frame of silence. It is empty only if a feed is not ready. */
static luc_span span_from(const luc_voice_state *voice, uint64_t unrolled_frame)
{
    static const int16_t silence[2] = {0, 0};
    const luc_sound *sound = voice->sound;
    if (is_past_end(voice, unrolled_frame))
        return (luc_span){silence, 1};
    if (voice->feed)
        return voice->feed->peek(voice->feed, unrolled_frame);
    const luc_stretch stretch = luc_sound_locate(sound, voice->loops, unrolled_frame);
    const int16_t *samples = sound->samples ? sound->samples : sound->borrowed_samples;
    return (luc_span){samples + luc_sound_samples_in(sound, stretch.first_frame),
                      stretch.frame_count};
}

/* Puts the last frame of a span beside the first of the next, to interpolate between them. */
static luc_span join_spans(const luc_voice_state *voice, int16_t joined[4], luc_span last,
                           uint64_t unrolled_frame)
{
    const size_t channels = luc_sound_samples_in(voice->sound, 1);
    memcpy(joined, last.samples, channels * sizeof *joined);
    const luc_span next = span_from(voice, unrolled_frame + 1);
    if (next.frame_count == 0)
        return next;
    memcpy(joined + channels, next.samples, channels * sizeof *joined);
    return (luc_span){joined, 2};
}

/* Mixes up to `frame_count` frames from one span, and returns how many; 0 if it is starved. */
static uint32_t mix_span(const luc_mixer *mixer, const luc_voice_state *voice, luc_gains gain,
                         uint32_t offset, uint32_t frame_count)
{
    const uint64_t frame = voice->position >> LUC_PHASE_BITS;
    const uint32_t phase = (uint32_t)(voice->position % LUC_PHASE_ONE);
    const uint32_t step = voice->controls.step;
    const bool resamples = step != LUC_PHASE_ONE || phase != 0;

    int16_t joined[4];
    luc_span span = span_from(voice, frame);
    if (resamples && span.frame_count == 1)
        span = join_spans(voice, joined, span, frame);
    if (span.frame_count == 0)
        return 0;

    const uint32_t usable = (uint32_t)luc_min_size(span.frame_count, LUC_MAX_RUN_SOURCE_FRAMES);
    const uint32_t reach =
        resamples ? ((usable - 1) * LUC_PHASE_ONE - phase - 1) / step + 1 : usable;
    const luc_mix_run run = {
        .left = mixer->left + offset,
        .right = mixer->right + offset,
        .frame_count = (uint32_t)luc_min_size(frame_count, reach),
        .source = span.samples,
        .source_frames = usable,
        .stereo = voice->sound->info.channel_count == 2,
        .phase = phase,
        .step = step,
        .gain = gain,
        .slope = voice->slope,
    };
    if (voice->ramp_frames > 0 || !is_silent(gain))
        (resamples ? mixer->kernels->resample : mixer->kernels->add)(&run);
    return run.frame_count;
}

/* Mixes frames that lie within one ramp. A starved voice waits where it is. */
static void mix_frames(luc_mixer *mixer, luc_voice_state *voice, uint32_t offset,
                       uint32_t frame_count)
{
    uint32_t done = 0;
    while (done < frame_count && !is_past_end(voice, voice->position >> LUC_PHASE_BITS)) {
        const luc_gains gain = luc_gains_after(voice->gain, voice->slope, done);
        const uint32_t mixed = mix_span(mixer, voice, gain, offset + done, frame_count - done);
        if (mixed == 0) {
            mixer->starved = true;
            return;
        }
        voice->position += (uint64_t)voice->controls.step * mixed;
        done += mixed;
    }
}

static uint64_t hash_gains(uint64_t hash, luc_gains gain)
{
    return luc_hash_number(hash, (uint64_t)(uint32_t)gain.left << 32 | (uint32_t)gain.right);
}

static uint64_t hash_voice(uint64_t hash, const luc_voice_state *voice)
{
    const luc_stretch ahead =
        luc_sound_locate(voice->sound, voice->loops, voice->position >> LUC_PHASE_BITS);
    hash = luc_hash_number(hash, voice->sound->checksum);
    hash = luc_hash_number(hash, (uint64_t)ahead.first_frame << 32 | ahead.frame_count);
    hash = luc_hash_number(hash, voice->position % LUC_PHASE_ONE << 32 | voice->controls.step);
    return hash_gains(hash_gains(hash, voice->gain), voice->slope);
}

/* Whether a voice has ramped down, for a pause or for good. */
static bool is_at_rest(const luc_voice_state *voice)
{
    return (voice->controls.paused || !luc_voice_is_live(voice)) && is_silent(voice->gain);
}

bool luc_voice_run(luc_mixer *mixer, luc_voice_state *voice, const luc_mix_pass *pass)
{
    const bool mixes = pass->mixes && (voice->feed || !voice->sound->info.streamed);
    for (uint32_t done = 0; done < pass->frame_count;) {
        if (voice->unsettled && voice->ramp_frames == 0)
            plan_ramp(mixer, voice, done);
        if (is_at_rest(voice) && voice->ramp_frames % LUC_RAMP_FRAMES == 0)
            return !voice->controls.stopping;

        uint32_t frame_count = pass->frame_count - done;
        if (voice->ramp_frames > 0)
            frame_count = (uint32_t)luc_min_size(frame_count, voice->ramp_frames);
        if (pass->hash)
            *pass->hash = hash_voice(*pass->hash, voice);
        if (mixes)
            mix_frames(mixer, voice, done, frame_count);
        else
            voice->position += (uint64_t)voice->controls.step * frame_count;
        if (is_past_end(voice, voice->position >> LUC_PHASE_BITS))
            return false;
        if (voice->ramp_frames > 0)
            follow_ramp(voice, frame_count);
        done += frame_count;
    }
    return true;
}

void luc_voice_stop(luc_voice_state *voice, uint32_t fade_ms)
{
    luc_voice_controls *controls = &voice->controls;
    if (controls->stopping && controls->envelope.frames_left <= luc_frames_in_ms(fade_ms))
        return;
    controls->stopping = true;
    luc_fade_start(&controls->envelope, 0, fade_ms);
    luc_voice_retarget(voice);
    voice->revision++;
}
