#include "base/context.h"
#include "mixer/mixer.h"
#include "mixer/sound.h"
#include "resource/resources.h"
#include "world/keeping/keeping.h"
#include "world/world.h"

enum {
    SOFT_MS = 30 /* Over which a voice comes and goes in the middle of its sound. */
};

/* So that the far ear still hears something. */
#define MOST_PAN LUC_FIXED(0.8)

typedef struct luc_speaker_state {
    uint32_t id;
    luc_sound *sound; /* NULL once it has ended. */
    luc_anchor anchor;
    luc_vector position; /* The anchor's, as last seen. */
    luc_fade volume;
    luc_fixed range, pitch;
    int32_t priority;
    bool loops, is_paused;
    uint32_t stop_count; /* The mixer's, when it began. */
    luc_voice voice;
    uint64_t frame; /* While it has no voice; with 16 bits of fraction. */

    /* As last heard. */
    luc_fixed loudness, pan;
} state;

/* With no entity to follow, it is at the middle of the screen at each sound's own height. */
typedef struct listener {
    luc_vector position;
    luc_vector slope; /* How it moves for each cell of that height. */
    int32_t pixel_x;
} listener;

static listener find_listener(const luc_world *world)
{
    const luc_anchor followed = {.entity = luc_camera_target(world)};
    const luc_point middle = {world->info.screen.width / 2, world->info.screen.height / 2};
    listener ear = {0};
    if (followed.entity.index) {
        ear.position = luc_anchor_position(world, followed);
    } else {
        ear.position = luc_world_from_screen(world, middle, 0);
        ear.slope =
            luc_vector_subtract(luc_world_from_screen(world, middle, LUC_FIXED_ONE), ear.position);
    }
    ear.pixel_x = luc_world_to_pixel(world, ear.position).x;
    return ear;
}

/* The volume is whole within an eighth of the range, and then falls with a square. */
static void hear(const luc_world *world, const listener *ear, state *speaker)
{
    const luc_vector at = luc_vector_clamp(
        luc_vector_add(ear->position, luc_vector_scale(ear->slope, speaker->position.z)),
        LUC_MAX_WORLD_COORDINATE);
    const uint64_t square = luc_vector_square(luc_vector_subtract(speaker->position, at));
    const int64_t range = speaker->range;
    speaker->loudness = 0;
    if (square >= (uint64_t)(range * range))
        return;
    const luc_fixed nearness = luc_clamp64(
        (range - luc_square_root(square)) * LUC_FIXED_ONE / (range - range / 8), 0, LUC_FIXED_ONE);
    speaker->loudness =
        luc_fixed_times(luc_fixed_times(nearness, nearness), luc_fade_value(&speaker->volume, 0));
    const int64_t across = (int64_t)luc_world_to_pixel(world, speaker->position).x - ear->pixel_x;
    speaker->pan =
        luc_clamp64(2 * across * MOST_PAN / world->info.screen.width, -MOST_PAN, MOST_PAN);
}

static uint32_t frame_of(const luc_world *world, const state *speaker)
{
    if (speaker->voice.id && luc_mixer_is_playing(world->mixer, speaker->voice))
        return luc_mixer_position_frames(world->mixer, speaker->voice);
    return (uint32_t)(speaker->frame >> 16);
}

static void take_voice(const luc_world *world, state *speaker)
{
    const uint32_t frame = frame_of(world, speaker);
    const luc_play_desc desc = {
        .volume = speaker->loudness,
        .pan = speaker->pan,
        .pitch = speaker->pitch,
        .priority = speaker->priority,
        .fade_in_ms = frame ? SOFT_MS : 0,
        .start_frame = frame,
        .loops = speaker->loops,
    };
    speaker->voice = luc_mixer_play(world->mixer, speaker->sound, &desc, NULL);
}

static void give_up_voice(const luc_world *world, state *speaker)
{
    if (!speaker->voice.id)
        return;
    speaker->frame = (uint64_t)frame_of(world, speaker) << 16;
    luc_mixer_stop(world->mixer, speaker->voice, SOFT_MS);
    speaker->voice = (luc_voice){0};
}

/* Any voice that it has plays on by itself. */
static void end(state *speaker)
{
    luc_sound_destroy(speaker->sound);
    speaker->sound = NULL;
}

static bool is_stopped_with_bus(const luc_world *world, const state *speaker)
{
    return world->mixer && speaker->stop_count != world->mixer->effects_stop_count;
}

static bool has_lost_voice(const luc_world *world, const state *speaker)
{
    return speaker->voice.id && !luc_mixer_is_playing(world->mixer, speaker->voice);
}

static bool has_ended(const luc_world *world, const state *speaker)
{
    if (!speaker->sound || is_stopped_with_bus(world, speaker))
        return true;
    if (speaker->loops)
        return luc_anchor_is_lost(world, speaker->anchor);
    return has_lost_voice(world, speaker) ||
           (!speaker->voice.id && speaker->frame >> 16 >= speaker->sound->info.frame_count);
}

static state *find(const luc_world *world, luc_speaker speaker)
{
    state *found =
        luc_find_by_id(world->speakers.items, world->speakers.count, sizeof *found, speaker.id);
    return found && !has_ended(world, found) ? found : NULL;
}

static luc_fixed clamp_pitch(luc_fixed pitch)
{
    return luc_clamp(pitch, LUC_FIXED_ONE / 256, LUC_FIXED(16));
}

static luc_fixed usual_range(const luc_world *world)
{
    return luc_clamp64((int64_t)world->info.screen.width * LUC_FIXED_ONE / world->cell.width,
                       LUC_FIXED_ONE, LUC_MAX_WORLD_COORDINATE);
}

static bool make_room(luc_world *world, const luc_sound *sound, luc_error *err)
{
    luc_speakers *speakers = &world->speakers;
    if (!sound)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "cannot play a sound that is NULL");
    if (speakers->count == LUC_MAX_SPEAKERS || speakers->last_id == UINT32_MAX)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a world can play at most %d sounds; is a loop started in every tick?",
                             LUC_MAX_SPEAKERS);
    state *items = luc_grow(world->ctx, speakers->items, &speakers->capacity, speakers->count + 1,
                            sizeof *items, err);
    if (items)
        speakers->items = items;
    return items != NULL;
}

luc_speaker luc_world_play_sound(luc_world *world, luc_sound *sound, luc_anchor anchor,
                                 const luc_speaker_desc *desc, luc_error *err)
{
    if (!luc_anchor_check(world, anchor, err) || !make_room(world, sound, err))
        return (luc_speaker){0};
    const luc_speaker_desc chosen = desc ? *desc : (luc_speaker_desc){0};
    state *added = &world->speakers.items[world->speakers.count++];
    *added = (state){
        .id = ++world->speakers.last_id,
        .sound = luc_sound_retain(sound),
        .anchor = anchor,
        .position = luc_anchor_position(world, anchor),
        .volume.to = chosen.volume ? luc_clamp(chosen.volume, 0, LUC_MAX_VOLUME) : LUC_FIXED_ONE,
        .range = chosen.range > 0 ? chosen.range : usual_range(world),
        .pitch = chosen.pitch ? clamp_pitch(chosen.pitch) : LUC_FIXED_ONE,
        .priority = chosen.priority,
        .loops = chosen.loops && sound->info.frame_count > 0,
        .stop_count = world->mixer ? world->mixer->effects_stop_count : 0,
    };
    /* A loop waits for the update, by when the camera has found whom it follows. */
    const listener ear = find_listener(world);
    hear(world, &ear, added);
    if (world->mixer && added->loudness && !added->loops)
        take_voice(world, added);
    return (luc_speaker){added->id};
}

/* Keeps the time that a voice would, through one tick. */
static void keep_time(const luc_world *world, state *speaker)
{
    const luc_sound *sound = speaker->sound;
    const uint64_t frame = speaker->frame + (uint64_t)sound->info.rate_hz *
                                                (uint64_t)speaker->pitch /
                                                (uint64_t)world->info.tick_rate_hz;
    speaker->frame = (uint64_t)luc_sound_locate(sound, speaker->loops, frame >> 16).first_frame
                         << 16 |
                     (frame & UINT16_MAX);
}

static void steer(const luc_world *world, const listener *ear, state *speaker)
{
    if (has_lost_voice(world, speaker))
        speaker->voice = (luc_voice){0};
    if (!luc_anchor_is_lost(world, speaker->anchor))
        speaker->position = luc_anchor_position(world, speaker->anchor);
    luc_fade_advance(&speaker->volume, (uint32_t)(LUC_MIXER_RATE_HZ / world->info.tick_rate_hz));
    hear(world, ear, speaker);
    if (!speaker->loudness || speaker->is_paused)
        give_up_voice(world, speaker);
    if (!speaker->voice.id)
        return;
    luc_mixer_set_volume(world->mixer, speaker->voice, speaker->loudness,
                         (uint32_t)(1000 / world->info.tick_rate_hz));
    luc_mixer_set_pan(world->mixer, speaker->voice, speaker->pan);
}

/* Of those that want a voice, the loudest if `is_waiting`; else the quietest that has one. */
static state *choose(const luc_speakers *speakers, bool is_waiting)
{
    state *chosen = NULL;
    for (size_t index = 0; index < speakers->count; index++) {
        state *next = &speakers->items[index];
        if (!next->loudness || next->is_paused || (next->voice.id == 0) != is_waiting)
            continue;
        if (!chosen ||
            (is_waiting ? next->loudness > chosen->loudness : next->loudness < chosen->loudness))
            chosen = next;
    }
    return chosen;
}

/* One that waits steals no voice, so that two cannot take turns at it. When the speakers have all
 * that they may, it must be clearly louder than the one that it replaces. */
static void share_voices(const luc_world *world, size_t voice_count)
{
    for (state *waiting; (waiting = choose(&world->speakers, true));) {
        if (luc_mixer_voice_count(world->mixer, LUC_BUS_MASTER) >= LUC_MAX_VOICES)
            return;
        if (voice_count++ >= LUC_SPEAKER_VOICES) {
            state *quietest = choose(&world->speakers, false);
            if (waiting->loudness <= quietest->loudness + quietest->loudness / 4)
                return;
            give_up_voice(world, quietest);
        }
        take_voice(world, waiting);
        if (!waiting->voice.id)
            return;
    }
}

void luc_speakers_update(luc_world *world)
{
    luc_speakers *speakers = &world->speakers;
    if (speakers->count == 0)
        return;
    const listener ear = find_listener(world);
    size_t kept_count = 0, voice_count = 0;
    for (size_t index = 0; index < speakers->count; index++) {
        state *next = &speakers->items[index];
        if (has_ended(world, next)) {
            if (next->sound && !is_stopped_with_bus(world, next))
                give_up_voice(world, next);
            end(next);
            continue;
        }
        steer(world, &ear, next);
        voice_count += next->voice.id != 0;
        speakers->items[kept_count++] = *next;
    }
    speakers->count = kept_count;
    if (world->mixer)
        share_voices(world, voice_count);
    for (size_t index = 0; index < speakers->count; index++) {
        if (!speakers->items[index].voice.id && !speakers->items[index].is_paused)
            keep_time(world, &speakers->items[index]);
    }
}

void luc_world_hush(luc_world *world)
{
    for (size_t index = 0; index < world->speakers.count; index++) {
        state *next = &world->speakers.items[index];
        if (next->sound && next->loops && !is_stopped_with_bus(world, next))
            give_up_voice(world, next);
    }
}

void luc_speakers_free(luc_world *world)
{
    luc_world_hush(world);
    for (size_t index = 0; index < world->speakers.count; index++)
        end(&world->speakers.items[index]);
    luc_free(world->ctx, world->speakers.items);
}

void luc_speaker_stop(luc_world *world, luc_speaker speaker, uint32_t fade_ms)
{
    state *found = find(world, speaker);
    if (found && found->voice.id)
        luc_mixer_stop(world->mixer, found->voice, fade_ms);
    if (found)
        end(found);
}

void luc_speaker_set_paused(luc_world *world, luc_speaker speaker, bool paused)
{
    state *found = find(world, speaker);
    if (found)
        found->is_paused = paused;
    if (found && paused)
        give_up_voice(world, found);
}

void luc_speaker_set_volume(luc_world *world, luc_speaker speaker, luc_fixed volume,
                            uint32_t fade_ms)
{
    state *found = find(world, speaker);
    if (found)
        luc_fade_start(&found->volume, luc_clamp(volume, 0, LUC_MAX_VOLUME), fade_ms);
}

void luc_speaker_set_pitch(luc_world *world, luc_speaker speaker, luc_fixed pitch)
{
    state *found = find(world, speaker);
    if (found)
        found->pitch = clamp_pitch(pitch);
    if (found && found->voice.id)
        luc_mixer_set_pitch(world->mixer, found->voice, found->pitch);
}

bool luc_speaker_is_playing(const luc_world *world, luc_speaker speaker)
{
    return find(world, speaker) != NULL;
}

uint32_t luc_speaker_position_frames(const luc_world *world, luc_speaker speaker)
{
    const state *found = find(world, speaker);
    return found ? frame_of(world, found) : 0;
}

void luc_speakers_empty(luc_world *world)
{
    for (size_t index = 0; index < world->speakers.count; index++)
        end(&world->speakers.items[index]);
    world->speakers.count = world->speakers.last_id = 0;
}

#define LUC_FIELDS_OF state
static const luc_field speaker_fields[] = {
    LUC_RANGE_FIELD("id", id, 0, UINT32_MAX),
    LUC_UNSIGNED_FIELD("entity", anchor.entity),
    LUC_INTS_FIELD("anchor", anchor.position),
    LUC_NUMBERS_FIELD("position", position, LUC_MAX_WORLD_COORDINATE),
    LUC_RANGE_FIELD("volume", volume.to, 0, (int64_t)LUC_MAX_VOLUME),
    LUC_RANGE_FIELD("fade_from", volume.from, 0, (int64_t)LUC_MAX_VOLUME),
    LUC_RANGE_FIELD("fade_frames", volume.length_frames, 0, UINT32_MAX),
    LUC_RANGE_FIELD("fade_left", volume.frames_left, 0, UINT32_MAX),
    LUC_RANGE_FIELD("range", range, 0, INT32_MAX),
    LUC_RANGE_FIELD("pitch", pitch, 0, LUC_FIXED(16)),
    LUC_INT_FIELD("priority", priority, 0),
    LUC_FLAG_FIELD("loops", loops, false),
    LUC_FLAG_FIELD("is_paused", is_paused, false),
    LUC_RANGE_FIELD("stop_count", stop_count, 0, UINT32_MAX),
    LUC_RANGE_FIELD("voice", voice.id, 0, UINT32_MAX),
    LUC_RANGE_FIELD("frame", frame, 0, INT64_C(1) << 49),
    {0},
};

/* Only a snapshot has the mixer too. Anywhere else a sound is stored as if it had no voice. */
static void save_speaker(const luc_world *world, luc_stash *stash, state speaker)
{
    if (!speaker.sound || is_stopped_with_bus(world, &speaker) || !stash->resources ||
        !luc_resource_of(stash->resources, speaker.sound).generation ||
        (!stash->game && has_ended(world, &speaker)))
        return;
    if (!stash->game && speaker.voice.id)
        speaker.frame = (uint64_t)frame_of(world, &speaker) << 16;
    if (!stash->game)
        speaker.voice.id = speaker.stop_count = 0;
    luc_stash_enter(stash, NULL);
    luc_stash_fields(stash, &speaker, speaker_fields);
    luc_stash_object(stash, "sound", "sound", speaker.sound);
    luc_stash_leave(stash);
}

static void load_speaker(luc_world *world, luc_stash *stash)
{
    state speaker = {0};
    luc_stash_enter(stash, NULL);
    luc_stash_fields(stash, &speaker, speaker_fields);
    luc_sound *sound = luc_stash_object(stash, "sound", "sound", NULL);
    luc_stash_check(stash, speaker.volume.frames_left <= speaker.volume.length_frames, "fade_left");
    luc_stash_leave(stash);
    if (luc_stash_has_failed(stash) || !make_room(world, sound, luc_stash_error(stash)))
        return;
    speaker.sound = luc_sound_retain(sound);
    speaker.loops &= sound->info.frame_count > 0;
    speaker.pitch = clamp_pitch(speaker.pitch);
    if (!stash->game || !world->mixer)
        speaker.voice = (luc_voice){0};
    if (!stash->game && world->mixer)
        speaker.stop_count = world->mixer->effects_stop_count;
    world->speakers.items[world->speakers.count++] = speaker;
}

void luc_speakers_keep(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_speakers *speakers = &keeper->world->speakers;
    const size_t count = luc_stash_enter_list(stash, "playing", speakers->count);
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        if (keeper->is_loading)
            load_speaker(keeper->world, stash);
        else
            save_speaker(keeper->world, stash, speakers->items[index]);
    }
    luc_stash_leave(stash);
    LUC_STASH(stash, "last_id", &speakers->last_id);
}
