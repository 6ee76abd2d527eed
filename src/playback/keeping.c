/* Revisions are not stored: they only tell a device what is news, so loading adds to them. */
#include "playback/keeping.h"

#include "base/stash.h"
#include "resource/resources.h"

#define LOUDEST_VOLUME ((int64_t)LUC_MAX_VOLUME)
#define LOUDEST_GAIN (INT16_MAX << LUC_SLOPE_BITS)
#define LAST_POSITION (INT64_C(1) << 62)

/* In the order of luc_bus. */
static const char *const bus_names[] = {"effects", "music", "master", NULL};

static void keep_fade(luc_stash *stash, const char *name, luc_fade *fade)
{
    if (stash->is_loading)
        *fade = (luc_fade){.to = LUC_FIXED_ONE, .revision = fade->revision + 1};
    luc_stash_enter(stash, name);
    fade->to = (luc_fixed)luc_stash_range(stash, "to", fade->to, 0, LOUDEST_VOLUME);
    if (stash->is_loading || fade->frames_left > 0) {
        fade->from = (luc_fixed)luc_stash_range(stash, "from", fade->from, 0, LOUDEST_VOLUME);
        LUC_STASH(stash, "frames", &fade->length_frames);
        fade->frames_left = (uint32_t)luc_stash_range(stash, "frames_left", fade->frames_left, 0,
                                                      fade->length_frames);
    }
    luc_stash_leave(stash);
}

static void keep_gains(luc_stash *stash, const char *name, luc_gains *gains, int32_t least)
{
    luc_stash_enter_list(stash, name, 2);
    gains->left = (int32_t)luc_stash_range(stash, NULL, gains->left, least, LOUDEST_GAIN);
    gains->right = (int32_t)luc_stash_range(stash, NULL, gains->right, least, LOUDEST_GAIN);
    luc_stash_leave(stash);
}

static bool stays_in_range(int64_t gain, int64_t slope, uint32_t frame_count)
{
    const int64_t last = gain + slope * frame_count;
    return last >= 0 && last <= LOUDEST_GAIN;
}

static void keep_ramp(luc_stash *stash, luc_voice_state *voice)
{
    LUC_STASH(stash, "has_started", &voice->started);
    LUC_STASH(stash, "needs_ramp", &voice->unsettled);
    keep_gains(stash, "gain", &voice->gain, 0);
    voice->ramp_frames =
        (uint32_t)luc_stash_range(stash, "ramp_frames", voice->ramp_frames, 0, LUC_RAMP_FRAMES);
    if (voice->ramp_frames == 0)
        return;
    keep_gains(stash, "slope", &voice->slope, -LOUDEST_GAIN);
    keep_gains(stash, "target", &voice->target, 0);
    if (stash->is_loading &&
        (!stays_in_range(voice->gain.left, voice->slope.left, voice->ramp_frames) ||
         !stays_in_range(voice->gain.right, voice->slope.right, voice->ramp_frames)))
        luc_stash_refuse(stash, "slope", "in range");
}

/* The file may have been made again at another rate. */
static void keep_progress(luc_stash *stash, luc_voice_state *voice)
{
    const int64_t rate_hz = voice->sound->info.rate_hz;
    const int64_t old_rate_hz = luc_stash_range(stash, "rate", rate_hz, 1, LUC_MAX_RATE_HZ);
    int64_t step = luc_stash_range(stash, "step", voice->controls.step, 1, (int64_t)LUC_MAX_STEP);
    int64_t position =
        luc_stash_range(stash, "position", (int64_t)voice->position, 0, LAST_POSITION);
    if (old_rate_hz != rate_hz) {
        step = step * rate_hz / old_rate_hz;
        position = luc_min64(position / old_rate_hz, LAST_POSITION / rate_hz) * rate_hz;
    }
    voice->controls.step = (uint32_t)luc_clamp64(step, 1, (int32_t)LUC_MAX_STEP);
    voice->position = (uint64_t)position;
}

static void keep_voice(luc_stash *stash, luc_voice_state *voice)
{
    luc_voice_controls *controls = &voice->controls;
    LUC_STASH(stash, "serial", &voice->serial);
    voice->bus = (luc_bus)luc_stash_choice(stash, "bus", voice->bus, bus_names);
    LUC_STASH(stash, "priority", &voice->priority);
    LUC_STASH(stash, "loops", &voice->loops);
    voice->loops &= voice->sound->info.frame_count > 0;
    keep_fade(stash, "volume", &controls->volume);
    keep_fade(stash, "envelope", &controls->envelope);
    controls->pan =
        (luc_fixed)luc_stash_range(stash, "pan", controls->pan, -LUC_FIXED_ONE, LUC_FIXED_ONE);
    LUC_STASH(stash, "is_paused", &controls->paused);
    LUC_STASH(stash, "is_stopping", &controls->stopping);
    keep_progress(stash, voice);
    keep_ramp(stash, voice);
}

static void save_voice(luc_stash *stash, luc_voice_state voice)
{
    if (!voice.id || !luc_resource_of(stash->resources, voice.sound).generation)
        return;
    luc_stash_enter(stash, NULL);
    LUC_STASH(stash, "id", &voice.id);
    luc_stash_object(stash, "sound", "sound", voice.sound);
    keep_voice(stash, &voice);
    luc_stash_leave(stash);
}

/* A decoder that is open serves again, since opening one takes long. */
static bool find_feed(const luc_mixer *mixer, luc_voice_state *voice, luc_voice_state *old,
                      bool goes_on, luc_error *err)
{
    if (!luc_mixer_feeds(mixer, voice->sound))
        return true;
    if (!old->id || old->sound != voice->sound || old->loops != voice->loops) {
        voice->feed = luc_direct_feed_create(voice->sound, voice->loops, err);
        return voice->feed != NULL;
    }
    voice->feed = old->feed;
    old->feed = NULL;
    if (!goes_on)
        luc_direct_feed_rewind(voice->feed);
    return true;
}

static void load_voice(luc_mixer *mixer, bool *is_loaded, bool *goes_on, luc_stash *stash)
{
    const uint32_t id = (uint32_t)luc_stash_range(stash, "id", 0, LUC_MIXER_SLOTS, UINT32_MAX);
    const size_t slot = id % LUC_MIXER_SLOTS;
    luc_voice_state *old = &mixer->slots[slot];
    luc_voice_state voice = {
        .id = id,
        .revision = old->revision + 1,
        .sound = luc_stash_object(stash, "sound", "sound", NULL),
        .controls.volume.revision = old->controls.volume.revision,
        .controls.envelope.revision = old->controls.envelope.revision,
    };
    if (!id || !voice.sound || is_loaded[slot]) {
        luc_stash_refuse(stash, NULL, "a voice");
        return;
    }
    keep_voice(stash, &voice);
    const bool is_same = old->id == id && old->sound == voice.sound && old->loops == voice.loops &&
                         old->position == voice.position && old->bus == voice.bus;
    if (luc_stash_has_failed(stash) ||
        !find_feed(mixer, &voice, old, is_same, luc_stash_error(stash)))
        return;
    luc_sound_retain(voice.sound);
    if (old->id)
        luc_mixer_remove(mixer, old);
    *old = voice;
    if (slot >= mixer->slot_count)
        mixer->slot_count = slot + 1;
    is_loaded[slot] = true;
    goes_on[slot] = is_same;
}

/* Returns whether the gains were stored under the volumes that the player has now. */
static bool keep_buses(luc_mixer *mixer, luc_stash *stash)
{
    bool is_as_loud = true;
    for (size_t bus = 0; bus < LUC_BUS_COUNT; bus++) {
        const luc_fixed trim = mixer->buses[LUC_BUS_COUNT + bus].to;
        luc_stash_enter(stash, bus_names[bus]);
        keep_fade(stash, "volume", &mixer->buses[bus]);
        is_as_loud &= luc_stash_range(stash, "players_volume", trim, 0, LOUDEST_VOLUME) == trim;
        luc_stash_leave(stash);
    }
    return is_as_loud;
}

void luc_mixer_keep(luc_mixer *mixer, bool goes_on[LUC_MIXER_SLOTS], luc_stash *stash)
{
    LUC_STASH(stash, "play_count", &mixer->play_count);
    LUC_STASH(stash, "effects_stop_count", &mixer->effects_stop_count);
    const bool is_as_loud = keep_buses(mixer, stash);

    bool is_loaded[LUC_MIXER_SLOTS] = {false};
    const size_t count = luc_stash_enter_list(stash, "voices", mixer->slot_count);
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        if (!stash->is_loading) {
            save_voice(stash, mixer->slots[index]);
            continue;
        }
        luc_stash_enter(stash, NULL);
        load_voice(mixer, is_loaded, goes_on, stash);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);

    for (size_t slot = 0; stash->is_loading && slot < mixer->slot_count; slot++) {
        if (mixer->slots[slot].id && !is_loaded[slot])
            luc_mixer_remove(mixer, &mixer->slots[slot]);
    }
    if (!is_as_loud)
        luc_mixer_retarget(mixer);
}
