/* What a game does to a mixer: starting, stealing and steering voices, and setting buses. */
#include "mixer/mixer.h"

#define MIN_PITCH (LUC_FIXED_ONE / 256)
#define MAX_PITCH (16 * LUC_FIXED_ONE)
#define GENERATIONS (UINT32_MAX / LUC_MIXER_SLOTS)

_Static_assert((uint64_t)MAX_PITCH *LUC_MAX_RATE_HZ / LUC_MIXER_RATE_HZ / LUC_FIXED_ONE <=
                   LUC_MAX_STEP / LUC_PHASE_ONE,
               "the fastest sound must stay within the kernels' step");

static luc_fixed clamp_volume(luc_fixed volume)
{
    return luc_clamp(volume, 0, LUC_MAX_VOLUME);
}

static luc_fixed clamp_pan(luc_fixed pan)
{
    return luc_clamp(pan, -LUC_FIXED_ONE, LUC_FIXED_ONE);
}

static uint32_t step_for(const luc_sound *sound, luc_fixed pitch)
{
    const int64_t frames_per_second = (int64_t)luc_clamp(pitch, MIN_PITCH, MAX_PITCH) *
                                      sound->info.rate_hz * (LUC_PHASE_ONE / LUC_FIXED_ONE);
    return (uint32_t)luc_max64((frames_per_second + LUC_MIXER_RATE_HZ / 2) / LUC_MIXER_RATE_HZ, 1);
}

static bool is_bus(luc_bus bus)
{
    return (unsigned)bus < LUC_BUS_COUNT;
}

static bool is_on_bus(const luc_voice_state *voice, luc_bus bus)
{
    return luc_voice_is_live(voice) && (voice->bus == bus || bus == LUC_BUS_MASTER);
}

static luc_voice_state *find(luc_mixer *mixer, luc_voice voice)
{
    return luc_mixer_is_playing(mixer, voice) ? &mixer->slots[voice.id % LUC_MIXER_SLOTS] : NULL;
}

static void stop(luc_mixer *mixer, luc_voice_state *voice, uint32_t fade_ms)
{
    if (fade_ms == 0 && !voice->started)
        luc_mixer_remove(mixer, voice);
    else
        luc_voice_stop(voice, fade_ms);
}

/* Music is as a rule the oldest voice, so age alone would let a burst of effects silence it. */
static bool matters_less(const luc_voice_state *a, const luc_voice_state *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    if (a->controls.stopping != b->controls.stopping)
        return a->controls.stopping;
    if ((a->bus == LUC_BUS_MUSIC) != (b->bus == LUC_BUS_MUSIC))
        return b->bus == LUC_BUS_MUSIC;
    return a->serial < b->serial;
}

/* The voice that must give way to a new one, which may be that one; NULL if there is room. */
static luc_voice_state *choose_victim(luc_mixer *mixer, luc_voice_state *newcomer)
{
    if (mixer->slot_count < LUC_MAX_VOICES ||
        luc_mixer_voice_count(mixer, LUC_BUS_MASTER) < LUC_MAX_VOICES)
        return NULL;
    luc_voice_state *victim = newcomer;
    for (size_t slot = 0; slot < mixer->slot_count; slot++) {
        luc_voice_state *voice = &mixer->slots[slot];
        if (luc_voice_is_live(voice) && matters_less(voice, victim))
            victim = voice;
    }
    return victim;
}

static luc_voice_state describe_voice(luc_sound *sound, const luc_play_desc *desc, uint64_t serial)
{
    luc_voice_state voice = {
        .serial = serial,
        .sound = sound,
        .bus = desc->bus,
        .priority = desc->priority,
        .loops = desc->loops && sound->info.frame_count > 0,
        .controls.volume.to = desc->volume ? clamp_volume(desc->volume) : LUC_FIXED_ONE,
        .controls.pan = clamp_pan(desc->pan),
        .controls.step = step_for(sound, desc->pitch ? desc->pitch : LUC_FIXED_ONE),
        .position = (uint64_t)desc->start_frame << LUC_PHASE_BITS,
        .unsettled = true,
    };
    luc_fade_start(&voice.controls.envelope, LUC_FIXED_ONE, desc->fade_in_ms);
    return voice;
}

static bool open_feed(const luc_mixer *mixer, luc_voice_state *voice, luc_error *err)
{
    const luc_sound *sound = voice->sound;
    if (!luc_mixer_feeds(mixer, sound))
        return true;
    voice->feed = luc_direct_feed_create(sound, voice->loops, err);
    return voice->feed != NULL;
}

static bool start(luc_mixer *mixer, luc_voice *handle, luc_sound *sound, const luc_play_desc *desc,
                  luc_error *err)
{
    if (!sound)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "cannot play a sound that is NULL");
    if (!is_bus(desc->bus))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no bus %d", (int)desc->bus);

    luc_voice_state voice = describe_voice(sound, desc, mixer->play_count);
    luc_voice_state *victim = choose_victim(mixer, &voice);
    if (victim == &voice) {
        luc_error_set(err, LUC_ERR_LIMIT, "all %d voices are busy with sounds that matter more",
                      LUC_MAX_VOICES);
        return luc_error_suggest(err, "stop one, or give this sound a higher priority");
    }
    if (!open_feed(mixer, &voice, err))
        return false;

    luc_sound_retain(sound);
    if (victim)
        stop(mixer, victim, 0);
    luc_voice_state *placed = luc_mixer_insert(mixer, &voice);
    const uint64_t generation = mixer->play_count++ % GENERATIONS + 1;
    placed->id = (uint32_t)(generation * LUC_MIXER_SLOTS) + (uint32_t)(placed - mixer->slots);
    handle->id = placed->id;
    return true;
}

luc_voice luc_mixer_play(luc_mixer *mixer, luc_sound *sound, const luc_play_desc *desc,
                         luc_error *err)
{
    luc_voice handle = {0};
    start(mixer, &handle, sound, desc ? desc : &(luc_play_desc){.bus = LUC_BUS_EFFECTS}, err);
    return handle;
}

void luc_mixer_stop(luc_mixer *mixer, luc_voice voice, uint32_t fade_ms)
{
    luc_voice_state *state = find(mixer, voice);
    if (state)
        stop(mixer, state, fade_ms);
}

static void note_gain_change(luc_voice_state *state)
{
    luc_voice_retarget(state);
    state->revision++;
}

void luc_mixer_set_paused(luc_mixer *mixer, luc_voice voice, bool paused)
{
    luc_voice_state *state = find(mixer, voice);
    if (state && state->controls.paused != paused) {
        state->controls.paused = paused;
        note_gain_change(state);
    }
}

void luc_mixer_set_volume(luc_mixer *mixer, luc_voice voice, luc_fixed volume, uint32_t fade_ms)
{
    luc_voice_state *state = find(mixer, voice);
    if (state && luc_fade_start(&state->controls.volume, clamp_volume(volume), fade_ms))
        note_gain_change(state);
}

void luc_mixer_set_pan(luc_mixer *mixer, luc_voice voice, luc_fixed pan)
{
    luc_voice_state *state = find(mixer, voice);
    if (state && state->controls.pan != clamp_pan(pan)) {
        state->controls.pan = clamp_pan(pan);
        note_gain_change(state);
    }
}

void luc_mixer_set_pitch(luc_mixer *mixer, luc_voice voice, luc_fixed pitch)
{
    luc_voice_state *state = find(mixer, voice);
    if (state) {
        state->controls.step = step_for(state->sound, pitch);
        state->revision++;
    }
}

bool luc_mixer_is_playing(const luc_mixer *mixer, luc_voice voice)
{
    const luc_voice_state *state = &mixer->slots[voice.id % LUC_MIXER_SLOTS];
    return state->id == voice.id && luc_voice_is_live(state);
}

uint32_t luc_mixer_position_frames(const luc_mixer *mixer, luc_voice voice)
{
    if (!luc_mixer_is_playing(mixer, voice))
        return 0;
    const luc_voice_state *state = &mixer->slots[voice.id % LUC_MIXER_SLOTS];
    return luc_sound_locate(state->sound, state->loops, state->position >> LUC_PHASE_BITS)
        .first_frame;
}

void luc_mixer_set_bus_volume(luc_mixer *mixer, luc_bus bus, luc_fixed volume, uint32_t fade_ms)
{
    if (is_bus(bus) && luc_fade_start(&mixer->buses[bus], clamp_volume(volume), fade_ms))
        luc_mixer_retarget(mixer);
}

void luc_mixer_set_trim(luc_mixer *mixer, luc_bus bus, luc_fixed volume)
{
    if (luc_fade_start(&mixer->buses[LUC_BUS_COUNT + bus], clamp_volume(volume), 0))
        luc_mixer_retarget(mixer);
}

luc_fixed luc_mixer_bus_volume(const luc_mixer *mixer, luc_bus bus)
{
    return is_bus(bus) ? luc_fade_value(&mixer->buses[bus], 0) : 0;
}

void luc_mixer_stop_bus(luc_mixer *mixer, luc_bus bus, uint32_t fade_ms)
{
    mixer->effects_stop_count += bus == LUC_BUS_EFFECTS || bus == LUC_BUS_MASTER;
    for (size_t slot = 0; slot < mixer->slot_count; slot++) {
        if (is_on_bus(&mixer->slots[slot], bus))
            stop(mixer, &mixer->slots[slot], fade_ms);
    }
}

void luc_mixer_set_bus_paused(luc_mixer *mixer, luc_bus bus, bool paused)
{
    for (size_t slot = 0; slot < mixer->slot_count; slot++) {
        if (is_on_bus(&mixer->slots[slot], bus))
            luc_mixer_set_paused(mixer, (luc_voice){mixer->slots[slot].id}, paused);
    }
}

int32_t luc_mixer_voice_count(const luc_mixer *mixer, luc_bus bus)
{
    int32_t count = 0;
    for (size_t slot = 0; slot < mixer->slot_count; slot++)
        count += is_on_bus(&mixer->slots[slot], bus);
    return count;
}
