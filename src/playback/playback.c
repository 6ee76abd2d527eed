/* Each tick, the device is told how the game's voices differ from what it last heard of them. So a
 * tick needs few commands however busy the game was, and what finds the queue full goes later. */
#include "playback/playback.h"

#include <string.h>

#include "base/hash.h"
#include "playback/device.h"
#include "playback/keeping.h"
#include "playback/loans.h"

/* Starting a stream opens a decoder and seeks, which is too slow for each step of a rewind. */
#define STREAM_DELAY_TICKS 4

/* What the device has been told of one of the game's slots. */
typedef struct told_voice {
    uint32_t id, revision;
    uint32_t device_id; /* A snapshot brings ids back, so the device has its own. */
    bool outdated;      /* A change did not fit in the queue. */
    bool is_replaced;   /* A snapshot has put another voice in the slot, or moved this one. */
} told_voice;

struct luc_playback {
    luc_context *ctx;
    luc_mixer *mixer;
    bool hashes;
    uint64_t hash;
    uint32_t past_underruns; /* Of devices that are detached. */

    luc_device *device;
    luc_loans *loans;
    told_voice told_voices[LUC_MIXER_SLOTS];
    uint32_t told_bus_revisions; /* Their sum. */
    uint32_t start_count;
    uint32_t stream_delay_ticks; /* Left, for voices that a snapshot brought back. */
};

luc_playback *luc_playback_create(luc_context *ctx, const luc_playback_desc *desc, luc_error *err)
{
    luc_playback *playback = luc_alloc_zeroed(ctx, 1, sizeof *playback, err);
    if (!playback)
        return NULL;
    playback->ctx = ctx;
    playback->mixer = luc_mixer_create(ctx, err);
    if (!playback->mixer) {
        luc_free(ctx, playback);
        return NULL;
    }
    playback->mixer->skips_streams = !desc->captures && !desc->hashes;
    playback->mixer->skips_lossy = !desc->captures;
    playback->hashes = desc->hashes;
    playback->hash = LUC_HASH_START;
    return playback;
}

void luc_playback_destroy(luc_playback *playback)
{
    if (!playback)
        return;
    luc_playback_detach(playback);
    luc_mixer_destroy(playback->mixer);
    luc_free(playback->ctx, playback);
}

luc_mixer *luc_playback_mixer(luc_playback *playback)
{
    return playback->mixer;
}

static void tell_buses(luc_playback *playback)
{
    uint32_t revisions = 0;
    for (size_t bus = 0; bus < LUC_FADER_COUNT; bus++)
        revisions += playback->mixer->buses[bus].revision;
    if (revisions == playback->told_bus_revisions || !luc_device_has_room(playback->device))
        return;

    luc_command command = {.type = LUC_COMMAND_BUSES};
    memcpy(command.buses, playback->mixer->buses, sizeof command.buses);
    luc_device_send(playback->device, &command);
    playback->told_bus_revisions = revisions;
}

static void tell_change(luc_device *device, told_voice *told, const luc_voice_state *voice)
{
    told->outdated = !luc_device_has_room(device);
    if (told->outdated)
        return;
    luc_device_send(device, &(luc_command){.type = LUC_COMMAND_STEER,
                                           .id = told->device_id,
                                           .controls = voice->controls});
    told->revision = voice->revision;
}

static void tell_end(luc_device *device, told_voice *told)
{
    if (!luc_device_has_room(device))
        return;
    const luc_command_type type =
        told->outdated || told->is_replaced ? LUC_COMMAND_STOP : LUC_COMMAND_FINISH;
    luc_device_send(device, &(luc_command){.type = type, .id = told->device_id});
    *told = (told_voice){0};
}

static void tell_start(luc_playback *playback, told_voice *told, const luc_voice_state *voice)
{
    if (!luc_device_has_room(playback->device) || !luc_loans_have_room(playback->loans))
        return;
    if (playback->stream_delay_ticks > 0 && voice->sound->info.streamed && voice->started)
        return;
    luc_voice_state copy = *voice;
    const uint32_t generation = playback->start_count++ % (UINT32_MAX / LUC_MIXER_SLOTS) + 1;
    copy.id = (uint32_t)((size_t)generation * LUC_MIXER_SLOTS + voice->id % LUC_MIXER_SLOTS);
    luc_error err;
    const luc_voice_state *lent = luc_loans_lend(playback->loans, &copy, &err);
    if (lent)
        luc_device_send(playback->device, &(luc_command){.type = LUC_COMMAND_START, .voice = lent});
    else
        luc_log(playback->ctx, LUC_LOG_WARNING, "a streamed sound stays silent: %s", err.message);
    *told = (told_voice){.id = voice->id, .revision = voice->revision, .device_id = copy.id};
}

static void tell_device(luc_playback *playback)
{
    luc_loans_collect(playback->loans);
    tell_buses(playback);
    for (size_t slot = 0; slot < LUC_MIXER_SLOTS; slot++) {
        told_voice *told = &playback->told_voices[slot];
        if (!told->id && slot >= playback->mixer->slot_count)
            continue;
        const luc_voice_state *voice = &playback->mixer->slots[slot];
        if (told->id && (told->id != voice->id || told->is_replaced))
            tell_end(playback->device, told);
        if (!told->id && voice->id)
            tell_start(playback, told, voice);
        else if (told->id && told->id == voice->id && !told->is_replaced &&
                 told->revision != voice->revision)
            tell_change(playback->device, told, voice);
    }
    luc_device_publish(playback->device);
}

void luc_playback_advance(luc_playback *playback, int16_t *samples, size_t frame_count)
{
    if (frame_count == 0)
        return;
    if (playback->device)
        tell_device(playback);
    playback->stream_delay_ticks -= playback->stream_delay_ticks > 0;
    luc_mixer_run(playback->mixer, samples, playback->hashes ? &playback->hash : NULL, frame_count);
}

/* Voices that the device has forgotten are started again, where the game's are by then. */
void luc_playback_rest(luc_playback *playback, int16_t *samples, size_t frame_count)
{
    if (samples)
        memset(samples, 0, frame_count * 2 * sizeof *samples);
    if (!playback->device)
        return;
    luc_loans_collect(playback->loans);
    for (size_t slot = 0; slot < LUC_MIXER_SLOTS; slot++) {
        told_voice *told = &playback->told_voices[slot];
        told->is_replaced = told->id != 0;
        if (told->is_replaced)
            tell_end(playback->device, told);
    }
    luc_device_publish(playback->device);
}

/* The device hears at once of what has ended, since no tick may follow for a while. */
void luc_playback_keep(luc_playback *playback, luc_stash *stash)
{
    bool goes_on[LUC_MIXER_SLOTS] = {false};
    luc_mixer_keep(playback->mixer, goes_on, stash);
    if (!luc_stash_is_loading(stash) || !playback->device)
        return;
    playback->stream_delay_ticks = STREAM_DELAY_TICKS;
    luc_loans_collect(playback->loans);
    for (size_t slot = 0; slot < LUC_MIXER_SLOTS; slot++) {
        told_voice *told = &playback->told_voices[slot];
        told->is_replaced |= told->id && !goes_on[slot];
        if (told->is_replaced)
            tell_end(playback->device, told);
    }
    luc_device_publish(playback->device);
}

uint64_t luc_playback_hash(const luc_playback *playback)
{
    return playback->hash;
}

bool luc_playback_attach(luc_playback *playback, luc_audio_config *config, luc_error *err)
{
    luc_playback_detach(playback);
    playback->loans = luc_loans_create(playback->ctx, err);
    if (playback->loans)
        playback->device = luc_device_create(playback->ctx, config, err);
    if (!playback->device)
        luc_playback_detach(playback);
    return playback->device != NULL;
}

void luc_playback_detach(luc_playback *playback)
{
    playback->past_underruns = luc_playback_underruns(playback);
    luc_device_destroy(playback->device);
    luc_loans_destroy(playback->loans);
    playback->device = NULL;
    playback->loans = NULL;
    memset(playback->told_voices, 0, sizeof playback->told_voices);
    playback->told_bus_revisions = 0;
}

bool luc_playback_find_lead(const luc_playback *playback, luc_voice voice, luc_lead *lead)
{
    const told_voice *told = &playback->told_voices[voice.id % LUC_MIXER_SLOTS];
    luc_progress progress;
    if (!luc_mixer_is_playing(playback->mixer, voice) || told->id != voice.id ||
        told->is_replaced ||
        !luc_device_find_progress(playback->device, told->device_id, &progress))
        return false;
    const luc_voice_state *own = &playback->mixer->slots[voice.id % LUC_MIXER_SLOTS];
    const int32_t ahead =
        (int32_t)(progress.unrolled_frame - (uint32_t)(own->position >> LUC_PHASE_BITS));
    const int64_t mixed = (int64_t)ahead * LUC_MIXER_RATE_HZ / own->sound->info.rate_hz;
    *lead = (luc_lead){mixed - progress.most_delay_frames, mixed - progress.least_delay_frames};
    return true;
}

uint32_t luc_playback_underruns(const luc_playback *playback)
{
    return playback->past_underruns +
           (playback->device ? luc_device_underruns(playback->device) : 0);
}

bool luc_playback_is_decoded(const luc_playback *playback)
{
    return !playback->loans || luc_loans_are_decoded(playback->loans);
}
