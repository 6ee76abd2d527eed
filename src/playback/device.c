#include "playback/device.h"

#include <stdatomic.h>

#include "base/context.h"
#include "playback/loans.h"

#define QUEUE_LENGTH 512

/* Its id is 0 while it is being written. */
typedef struct voice_report {
    _Atomic uint32_t id, unrolled_frame;
} voice_report;

struct luc_device {
    luc_context *ctx;
    luc_mixer *mixer; /* The device's thread has it to itself. */
    _Atomic uint32_t underruns;
    _Atomic uint32_t latency_frames, block_frames;
    voice_report reports[LUC_MIXER_SLOTS]; /* By the slot that a voice's id names. */
    /* Counts of commands, which wrap. */
    uint32_t sent;
    _Atomic uint32_t published, obeyed;
    luc_command queue[QUEUE_LENGTH];
};

/* The two mixers end a voice at different moments, so it need not be in the slot that it names. */
static luc_voice_state *find_voice(luc_mixer *mixer, uint32_t id)
{
    for (size_t i = 0; i < LUC_MIXER_SLOTS; i++) {
        luc_voice_state *voice = &mixer->slots[(id + i) % LUC_MIXER_SLOTS];
        if (voice->id == id)
            return voice;
    }
    return NULL;
}

static void start_voice(luc_mixer *mixer, const luc_voice_state *lent)
{
    luc_voice_state *voice = luc_mixer_insert(mixer, lent);
    if (voice->started) {
        /* It joins in the middle, and would click. */
        voice->gain = (luc_gains){0, 0};
        luc_voice_retarget(voice);
    }
}

static void steer_voice(luc_voice_state *voice, const luc_voice_controls *wanted)
{
    luc_voice_controls *controls = &voice->controls;
    if (controls->volume.revision != wanted->volume.revision ||
        controls->envelope.revision != wanted->envelope.revision || controls->pan != wanted->pan ||
        controls->paused != wanted->paused)
        luc_voice_retarget(voice);
    luc_fade_follow(&controls->volume, &wanted->volume);
    luc_fade_follow(&controls->envelope, &wanted->envelope);
    controls->pan = wanted->pan;
    controls->step = wanted->step;
    controls->paused = wanted->paused;
    controls->stopping = wanted->stopping;
}

static void obey(luc_mixer *mixer, const luc_command *command)
{
    if (command->type == LUC_COMMAND_START) {
        start_voice(mixer, command->voice);
        return;
    }
    if (command->type == LUC_COMMAND_BUSES) {
        for (size_t bus = 0; bus < LUC_FADER_COUNT; bus++)
            luc_fade_follow(&mixer->buses[bus], &command->buses[bus]);
        luc_mixer_retarget(mixer);
        return;
    }

    luc_voice_state *voice = find_voice(mixer, command->id);
    if (!voice)
        return;
    if (command->type == LUC_COMMAND_STEER)
        steer_voice(voice, &command->controls);
    else if (command->type == LUC_COMMAND_STOP || voice->controls.paused)
        luc_voice_stop(voice, 0);
}

static void count_underrun(void *source)
{
    luc_device *device = source;
    /* Only the device's thread writes it, so this needs no atomic addition. */
    atomic_store(&device->underruns, atomic_load(&device->underruns) + 1);
}

static void set_latency(void *source, uint32_t frame_count)
{
    atomic_store(&((luc_device *)source)->latency_frames, frame_count);
}

static void report_progress(luc_device *device, size_t frame_count)
{
    const luc_mixer *mixer = device->mixer;
    atomic_store(&device->block_frames, (uint32_t)frame_count);
    for (size_t slot = 0; slot < LUC_MIXER_SLOTS; slot++) {
        if (atomic_load(&device->reports[slot].id))
            atomic_store(&device->reports[slot].id, 0);
    }
    for (size_t slot = 0; slot < mixer->slot_count; slot++) {
        const luc_voice_state *voice = &mixer->slots[slot];
        voice_report *report = &device->reports[voice->id % LUC_MIXER_SLOTS];
        if (!luc_voice_is_live(voice) || !voice->feed || atomic_load(&report->id))
            continue;
        atomic_store(&report->unrolled_frame, (uint32_t)(voice->position >> LUC_PHASE_BITS));
        atomic_store(&report->id, voice->id);
    }
}

bool luc_device_find_progress(const luc_device *device, uint32_t id, luc_progress *progress)
{
    const voice_report *report = &device->reports[id % LUC_MIXER_SLOTS];
    if (atomic_load(&report->id) != id)
        return false;
    progress->unrolled_frame = atomic_load(&report->unrolled_frame);
    progress->least_delay_frames = atomic_load(&device->latency_frames);
    progress->most_delay_frames = progress->least_delay_frames + atomic_load(&device->block_frames);
    return atomic_load(&report->id) == id;
}

static void fill(void *source, int16_t *samples, size_t frame_count)
{
    luc_device *device = source;
    const uint32_t published = atomic_load(&device->published);
    for (uint32_t next = atomic_load(&device->obeyed); next != published; next++)
        obey(device->mixer, &device->queue[next % QUEUE_LENGTH]);
    atomic_store(&device->obeyed, published);

    device->mixer->starved = false;
    luc_mixer_render(device->mixer, samples, frame_count);
    report_progress(device, frame_count);
    if (device->mixer->starved)
        count_underrun(device);
}

luc_device *luc_device_create(luc_context *ctx, luc_audio_config *config, luc_error *err)
{
    luc_device *device = luc_alloc(ctx, 1, sizeof *device, err);
    if (!device)
        return NULL;
    device->ctx = ctx;
    device->mixer = luc_mixer_create(ctx, err);
    if (!device->mixer) {
        luc_free(ctx, device);
        return NULL;
    }
    device->mixer->release = luc_loans_give_back;
    device->sent = 0;
    atomic_init(&device->underruns, 0);
    atomic_init(&device->latency_frames, 0);
    atomic_init(&device->block_frames, 0);
    for (size_t slot = 0; slot < LUC_MIXER_SLOTS; slot++) {
        atomic_init(&device->reports[slot].id, 0);
        atomic_init(&device->reports[slot].unrolled_frame, 0);
    }
    atomic_init(&device->published, 0);
    atomic_init(&device->obeyed, 0);

    config->fill = fill;
    config->count_underrun = count_underrun;
    config->set_latency = set_latency;
    config->source = device;
    return device;
}

void luc_device_destroy(luc_device *device)
{
    if (!device)
        return;
    luc_mixer_destroy(device->mixer);
    luc_free(device->ctx, device);
}

bool luc_device_has_room(const luc_device *device)
{
    return device->sent - atomic_load(&device->obeyed) < QUEUE_LENGTH;
}

void luc_device_send(luc_device *device, const luc_command *command)
{
    device->queue[device->sent++ % QUEUE_LENGTH] = *command;
}

void luc_device_publish(luc_device *device)
{
    atomic_store(&device->published, device->sent);
}

uint32_t luc_device_underruns(const luc_device *device)
{
    return atomic_load(&device->underruns);
}
