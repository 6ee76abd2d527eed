/* The mixer's members, and what playback needs to run a copy of one on another clock. */
#ifndef LUC_MIXER_MIXER_H
#define LUC_MIXER_MIXER_H

#include <lucero/mixer.h>

#include "mixer/fade.h"
#include "mixer/feed.h"
#include "mixer/kernels.h"

#define LUC_BUS_COUNT (LUC_BUS_MASTER + 1)

/* Each bus has two faders: the game's, and after all of those the player's, called its trim. */
#define LUC_FADER_COUNT ((size_t)2 * LUC_BUS_COUNT)

/* A voice that is stopped or stolen keeps its slot while it ramps to silence. */
#define LUC_MIXER_SLOTS ((size_t)2 * LUC_MAX_VOICES)

_Static_assert(LUC_MAX_VOICES >= 1 && LUC_MAX_VOICES <= 64, "LUC_MAX_VOICES is 1 to 64");

/* The sums of this many frames stay in the smallest level 1 cache. Firmware has less to spare. */
#define LUC_BLOCK_FRAMES (__STDC_HOSTED__ ? 512 : 128)

/* Gains move in straight ramps of this length, 5 ms. A longer fade is a chain of them. */
#define LUC_RAMP_FRAMES 240

/* What the game can change while a voice plays. */
typedef struct luc_voice_controls {
    luc_fade volume;
    luc_fade envelope; /* Fades in and out, whatever is done to the volume meanwhile. */
    luc_fixed pan;
    uint32_t step;
    bool paused;
    bool stopping; /* It ends when the envelope does. */
} luc_voice_controls;

typedef struct luc_voice_state {
    uint32_t id;       /* A generation times LUC_MIXER_SLOTS, plus the slot; 0 in a free slot. */
    uint32_t revision; /* Counts changes to the controls. */
    uint64_t serial;   /* Lower is older. */
    luc_sound *sound;
    luc_feed *feed; /* NULL if the sound is whole, or if this mixer never mixes it. */
    void *token;    /* For the mixer's `release`. */
    luc_bus bus;
    int32_t priority;
    bool loops;
    luc_voice_controls controls;

    uint64_t position; /* In unrolled frames, with LUC_PHASE_BITS of fraction. */
    luc_gains gain, slope, target;
    uint32_t ramp_frames; /* Until `gain` reaches `target`. */
    bool started;         /* Until then, its gain can change without a ramp. */
    bool unsettled;       /* Another ramp must follow this one. */
} luc_voice_state;

struct luc_mixer {
    luc_context *ctx;
    const luc_mix_kernels *kernels;
    /* Gives up what an ending voice holds. */
    void (*release)(const luc_voice_state *voice);
    bool skips_streams; /* Nobody listens, so voices get no feeds. */
    bool skips_lossy;   /* The same, for lossy sounds only. */
    bool starved;       /* Set whenever a feed is not ready. */
    uint64_t play_count;
    uint32_t effects_stop_count; /* For sounds that have no voice just now, and should end too. */
    luc_fade buses[LUC_FADER_COUNT];
    size_t slot_count; /* The slots from this one on are free. */
    luc_voice_state slots[LUC_MIXER_SLOTS];
    int32_t *left, *right; /* The sums of one block, aligned within `sums`. */
    int32_t sums[2 * LUC_BLOCK_FRAMES + 16];
    int16_t hashed[2 * LUC_BLOCK_FRAMES];
};

/* As luc_mixer_render, and adds the frames to `hash` unless that is NULL. The voice of a lossy
 * sound is left out of the hashed samples; its checksum, position and gain stand for it. */
void luc_mixer_run(luc_mixer *mixer, int16_t *samples, uint64_t *hash, size_t frame_count);

/* Copies a voice into a slot. If none is free, it cuts off the voice that will be missed least. */
luc_voice_state *luc_mixer_insert(luc_mixer *mixer, const luc_voice_state *voice);

/* Whether this mixer decodes the sound as it plays it. */
static inline bool luc_mixer_feeds(const luc_mixer *mixer, const luc_sound *sound)
{
    return sound->info.streamed && !mixer->skips_streams && !(sound->lossy && mixer->skips_lossy);
}

/* Frees a voice's slot at once. */
void luc_mixer_remove(luc_mixer *mixer, luc_voice_state *voice);

/* Makes every voice head for the gain that the buses give it now. */
void luc_mixer_retarget(luc_mixer *mixer);

/* Sets the player's volume for a bus, which the game's own fades neither see nor undo. */
void luc_mixer_set_trim(luc_mixer *mixer, luc_bus bus, luc_fixed volume);

/* One pass over a block. */
typedef struct luc_mix_pass {
    uint32_t frame_count;
    bool mixes;     /* Else voices only move on. */
    uint64_t *hash; /* Takes each voice's checksum, position and gain, unless NULL. */
} luc_mix_pass;

/* Takes a voice through a block. Returns false if it has ended. */
bool luc_voice_run(luc_mixer *mixer, luc_voice_state *voice, const luc_mix_pass *pass);

/* Fades a voice out, unless it will end sooner as it is. */
void luc_voice_stop(luc_voice_state *voice, uint32_t fade_ms);

/* Abandons the present ramp, so that a change to the controls is heard from the next frame. */
static inline void luc_voice_retarget(luc_voice_state *voice)
{
    voice->ramp_frames = 0;
    voice->unsettled = true;
}

/* Whether a slot holds a voice that the game can still address. */
static inline bool luc_voice_is_live(const luc_voice_state *voice)
{
    const luc_voice_controls *controls = &voice->controls;
    return voice->id && !(controls->stopping && controls->envelope.frames_left == 0);
}

#endif
