/* Sounds, music and voices. */
#include "base/numbers.h"
#include "script/effects.h"
#include "script/host.h"

/* It is the mixer's voice or a world's speaker, and the other is none. */
typedef struct voice_data {
    luc_voice voice;
    int32_t rate_hz;
    luc_speaker speaker;
    uint32_t world_serial;
} voice_data;

static const luc_native_class voice_class;

static luc_mixer *mixer_of(const luc_call *call)
{
    return luc_engine_mixer(luc_script_engine(call));
}

static uint32_t milliseconds(const luc_call *call, size_t argument)
{
    return (uint32_t)luc_max(luc_script_int(call, argument), 0);
}

static luc_fixed volume_of(const luc_call *call, size_t argument)
{
    const luc_fixed volume = luc_script_fixed(call, argument);
    return volume > 0 ? volume : LUC_SILENT;
}

static bool load_sound(luc_call *call)
{
    return luc_script_load(call, &luc_sound_class, "sound", luc_script_text(call, 1));
}

static bool load_music(luc_call *call)
{
    return luc_script_load(call, &luc_sound_class, "music", luc_script_text(call, 1));
}

static bool duration(luc_call *call)
{
    const luc_sound *sound = luc_script_resolve(call, call->self, &luc_sound_class, "sound");
    if (!sound)
        return false;
    const luc_sound_info info = luc_sound_get_info(sound);
    return luc_script_give_long(call, (int64_t)info.frame_count * 1000 / info.rate_hz);
}

static bool play(luc_call *call, luc_sound *sound, const luc_play_desc *desc)
{
    if (!luc_basic_charge(call->vm, 1000) ||
        !luc_value_new_object(call->vm, &voice_class, &call->result))
        return false;
    luc_error err = {0};
    voice_data *data = luc_value_data(call->result, &voice_class);
    *data = (voice_data){.voice = luc_mixer_play(mixer_of(call), sound, desc, &err),
                         .rate_hz = luc_sound_get_info(sound).rate_hz};
    /* With every voice busy a sound is simply not heard. */
    return data->voice.id || err.code == LUC_OK || err.code == LUC_ERR_LIMIT ||
           luc_script_raise(call, &err);
}

static luc_sound *sound_to_play(const luc_call *call, const char *type)
{
    return luc_script_may_change(call, "play a sound")
               ? luc_script_resolve(call, call->args[0], &luc_sound_class, type)
               : NULL;
}

static bool play_sound(luc_call *call)
{
    luc_sound *sound = sound_to_play(call, "sound");
    const luc_play_desc desc = {
        .volume = volume_of(call, 1),
        .pan = luc_script_fixed(call, 2),
        .pitch = luc_max(luc_script_fixed(call, 3), 1),
        .loops = luc_value_bool(call->args[4]),
        .priority = luc_min(luc_value_long(call->args[5]), INT32_MAX - 1),
    };
    return sound && play(call, sound, &desc);
}

static bool play_music(luc_call *call)
{
    luc_sound *sound = sound_to_play(call, "music");
    if (!sound)
        return false;
    const luc_play_desc desc = {
        .volume = volume_of(call, 1),
        .fade_in_ms = milliseconds(call, 2),
        .loops = luc_value_bool(call->args[3]),
        .bus = LUC_BUS_MUSIC,
        .priority = INT32_MAX,
    };
    luc_mixer_stop_bus(mixer_of(call), LUC_BUS_MUSIC, desc.fade_in_ms);
    return play(call, sound, &desc);
}

/* The arguments from `first` on are those of PLACED. */
static bool play_placed(luc_call *call, luc_anchor anchor, size_t first)
{
    luc_world *world = luc_script_world(call);
    luc_sound *sound = world ? sound_to_play(call, "sound") : NULL;
    if (!sound || !luc_basic_charge(call->vm, 1000) ||
        !luc_value_new_object(call->vm, &voice_class, &call->result))
        return false;
    const luc_speaker_desc desc = {
        .volume = volume_of(call, first),
        .range = luc_script_fixed(call, first + 1),
        .pitch = luc_max(luc_script_fixed(call, first + 2), 1),
        .loops = luc_value_bool(call->args[first + 3]),
        .priority = luc_min(luc_value_long(call->args[first + 4]), INT32_MAX - 1),
    };
    luc_error err;
    voice_data *data = luc_value_data(call->result, &voice_class);
    *data = (voice_data){.rate_hz = luc_sound_get_info(sound).rate_hz,
                         .speaker = luc_world_play_sound(world, sound, anchor, &desc, &err),
                         .world_serial = ((const luc_script *)call->user)->world.serial};
    return data->speaker.id || (err.code == LUC_ERR_LIMIT && !desc.loops) ||
           luc_script_raise(call, &err);
}

static bool play_on_entity(luc_call *call)
{
    const luc_script_entity entity = luc_script_entity_of(call, call->self);
    return entity.world && play_placed(call, (luc_anchor){.entity = entity.handle}, 1);
}

static bool play_at_place(luc_call *call)
{
    luc_anchor anchor;
    return luc_script_anchor(call, 1, &anchor) && play_placed(call, anchor, 4);
}

/* The mixer, unless this is Draw. */
static luc_mixer *mixer_to_change(const luc_call *call)
{
    return luc_script_may_change(call, "change the sound") ? mixer_of(call) : NULL;
}

static bool stop_bus(const luc_call *call, luc_bus bus)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer)
        luc_mixer_stop_bus(mixer, bus, milliseconds(call, 0));
    return mixer != NULL;
}

static bool stop_music(luc_call *call)
{
    return stop_bus(call, LUC_BUS_MUSIC);
}

static bool stop_sounds(luc_call *call)
{
    return stop_bus(call, LUC_BUS_EFFECTS);
}

static bool pause_bus(const luc_call *call, luc_bus bus)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer)
        luc_mixer_set_bus_paused(mixer, bus, luc_value_bool(call->args[0]));
    return mixer != NULL;
}

static bool pause_music(luc_call *call)
{
    return pause_bus(call, LUC_BUS_MUSIC);
}

static bool pause_sounds(luc_call *call)
{
    return pause_bus(call, LUC_BUS_EFFECTS);
}

static bool fade_bus(const luc_call *call, luc_bus bus)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer)
        luc_mixer_set_bus_volume(mixer, bus, luc_script_fixed(call, 0), milliseconds(call, 1));
    return mixer != NULL;
}

static bool fade_music(luc_call *call)
{
    return fade_bus(call, LUC_BUS_MUSIC);
}

static bool fade_sounds(luc_call *call)
{
    return fade_bus(call, LUC_BUS_EFFECTS);
}

static bool music_is_playing(luc_call *call)
{
    return luc_script_give_bool(call, luc_mixer_voice_count(mixer_of(call), LUC_BUS_MUSIC) > 0);
}

static const voice_data *own_voice(const luc_call *call)
{
    return luc_value_data(call->self, &voice_class);
}

/* NULL unless it is a speaker, and its world is open. */
static luc_world *own_world(const luc_call *call)
{
    const voice_data *data = own_voice(call);
    return data->speaker.id ? luc_script_world_of_serial(call, data->world_serial) : NULL;
}

static bool voice_stop(luc_call *call)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer && own_world(call))
        luc_speaker_stop(own_world(call), own_voice(call)->speaker, milliseconds(call, 0));
    else if (mixer)
        luc_mixer_stop(mixer, own_voice(call)->voice, milliseconds(call, 0));
    return mixer != NULL;
}

static bool voice_pause(luc_call *call)
{
    luc_mixer *mixer = mixer_to_change(call);
    const bool paused = luc_value_bool(call->args[0]);
    if (mixer && own_world(call))
        luc_speaker_set_paused(own_world(call), own_voice(call)->speaker, paused);
    else if (mixer)
        luc_mixer_set_paused(mixer, own_voice(call)->voice, paused);
    return mixer != NULL;
}

static bool voice_set_volume(luc_call *call)
{
    luc_mixer *mixer = mixer_to_change(call);
    const luc_fixed volume = luc_script_fixed(call, 0);
    const uint32_t fade_ms = milliseconds(call, 1);
    if (mixer && own_world(call))
        luc_speaker_set_volume(own_world(call), own_voice(call)->speaker, volume, fade_ms);
    else if (mixer)
        luc_mixer_set_volume(mixer, own_voice(call)->voice, volume, fade_ms);
    return mixer != NULL;
}

static bool voice_set_pan(luc_call *call)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer)
        luc_mixer_set_pan(mixer, own_voice(call)->voice, luc_script_fixed(call, 0));
    return mixer != NULL;
}

static bool voice_set_pitch(luc_call *call)
{
    luc_mixer *mixer = mixer_to_change(call);
    if (mixer && own_world(call))
        luc_speaker_set_pitch(own_world(call), own_voice(call)->speaker, luc_script_fixed(call, 0));
    else if (mixer)
        luc_mixer_set_pitch(mixer, own_voice(call)->voice, luc_script_fixed(call, 0));
    return mixer != NULL;
}

static bool voice_is_playing(luc_call *call)
{
    const voice_data *data = own_voice(call);
    return luc_script_give_bool(call, own_world(call)
                                          ? luc_speaker_is_playing(own_world(call), data->speaker)
                                          : luc_mixer_is_playing(mixer_of(call), data->voice));
}

static bool voice_position(luc_call *call)
{
    const voice_data *data = own_voice(call);
    const int64_t frame = own_world(call)
                              ? luc_speaker_position_frames(own_world(call), data->speaker)
                              : luc_mixer_position_frames(mixer_of(call), data->voice);
    return luc_script_give_long(call, frame * 1000 / data->rate_hz);
}

/* Out of a save it has ended, since its numbers are some other voice's by then. */
static bool keep_voice(luc_call *call, luc_stash *stash)
{
    voice_data *data = luc_value_data(call->self, &voice_class);
    data->rate_hz =
        (int32_t)luc_stash_range(stash, "rate", luc_max(data->rate_hz, 1), 1, INT32_MAX);
    if (luc_keeper_keeps_all(stash)) {
        LUC_STASH(stash, "voice", &data->voice.id);
        LUC_STASH(stash, "speaker", &data->speaker.id);
        LUC_STASH(stash, "world", &data->world_serial);
    }
    return true;
}

static const luc_native sound_members[] = {
    {"Property Get Duration() As Long", duration, "Its length in milliseconds."},
    {0},
};

const luc_native_class luc_sound_class = {
    .name = "Sound",
    .help = "An effect or a piece of music. LoadSound and LoadMusic give one.",
    .members = sound_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

#define FADE "Optional fade As Number = 0"
#define PAUSED "Optional paused As Boolean = True"

static const luc_native voice_members[] = {
    {"Sub Stop(" FADE ")", voice_stop, "Ends it, fading for so many milliseconds."},
    {"Sub Pause(" PAUSED ")", voice_pause, "Holds it where it is, or with False lets it go on."},
    {"Sub SetVolume(volume As Number, " FADE ")", voice_set_volume,
     "Fades it to a volume from 0 to 4."},
    {"Sub SetPan(pan As Number)", voice_set_pan,
     "Moves it between -1, the left, and 1, the right. One that has a place goes by that."},
    {"Sub SetPitch(pitch As Number)", voice_set_pitch, "Changes its speed: 2 is an octave higher."},
    {"Property Get IsPlaying() As Boolean", voice_is_playing, "Whether it has not ended yet."},
    {"Property Get Time() As Long", voice_position, "How many milliseconds into its sound it is."},
    {0},
};

static const luc_native_class voice_class = {
    .name = "Voice",
    .help = "One playing of a sound. Once that has ended, changing it does nothing.",
    .members = voice_members,
    .data_bytes = sizeof(voice_data),
    .keep = keep_voice,
};

#define PLACED                                                                                    \
    "Optional volume As Number = 1, Optional range As Number = 0, Optional pitch As Number = 1, " \
    "Optional loops As Boolean = False, Optional priority As Long = 0"

const luc_native luc_entity_sound_members[] = {
    {"Function PlaySound(sound, " PLACED ") As Voice", play_on_entity,
     "Plays a sound that goes where it goes, and is heard for so many cells; with 0, a screen's "
     "width. One that repeats ends with it."},
    {0},
};

const luc_native luc_world_sound_members[] = {
    {"Function PlaySound(sound, " LUC_SCRIPT_PLACE ", " PLACED ") As Voice", play_at_place,
     "Plays a sound at a place. It is heard from the entity that the camera follows, for so many "
     "cells; with 0, a screen's width."},
    {0},
};

static const luc_native natives[] = {
    {"Function LoadSound(name As String, Optional options As String) As Sound", load_sound,
     "Loads a WAV, Opus or Vorbis file, or takes the level's sound of that id. Option: "
     "loop=FIRST,END in samples."},
    {"Function LoadMusic(name As String, Optional options As String) As Sound", load_music,
     "As LoadSound, but it is decoded as it plays, and so takes less memory."},
    {"Function PlaySound(sound, Optional volume As Number = 1, Optional pan As Number = 0, "
     "Optional pitch As Number = 1, "
     "Optional loops As Boolean = False, Optional priority As Long = 0) As Voice",
     play_sound,
     "Plays a Sound, or the sound of that name. With 64 playing, the lowest priority gives way."},
    {"Function PlayMusic(music, Optional volume As Number = 1, " FADE
     ", Optional loops As Boolean = True) As Voice",
     play_music,
     "Plays music in place of what was playing, fading across for so many milliseconds."},
    {"Sub StopMusic(" FADE ")", stop_music, "Ends the music, fading for so many milliseconds."},
    {"Sub StopSounds(" FADE ")", stop_sounds, "Ends every sound but the music."},
    {"Sub PauseMusic(" PAUSED ")", pause_music,
     "Holds the music where it is, or with False lets it go on."},
    {"Sub PauseSounds(" PAUSED ")", pause_sounds, "The same for the sounds that are playing now."},
    {"Sub SetMusicVolume(volume As Number, " FADE ")", fade_music,
     "Fades all music to a volume from 0 to 4."},
    {"Sub SetEffectsVolume(volume As Number, " FADE ")", fade_sounds,
     "The same for all other sounds."},
    {"Function MusicIsPlaying() As Boolean", music_is_playing,
     "Whether there is music that has not ended."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_sound_class, &voice_class, NULL};

const luc_library luc_bind_sound = {.title = "Sound", .natives = natives, .classes = classes};
