/* The engine's sound. The game's mixer advances by ticks, and it alone is visible to the game. A
 * device plays a copy of it on its own clock. Every function here is for the game's thread. */
#ifndef LUC_PLAYBACK_PLAYBACK_H
#define LUC_PLAYBACK_PLAYBACK_H

#include <lucero/driver.h>
#include <lucero/mixer.h>
#include <lucero/stash.h>

typedef struct luc_playback luc_playback;

typedef struct luc_playback_desc {
    bool captures; /* luc_playback_advance will be given a buffer, as for --wav. */
    bool hashes;   /* luc_playback_hash is wanted. It needs no buffer. */
} luc_playback_desc;

luc_playback *luc_playback_create(luc_context *ctx, const luc_playback_desc *desc, luc_error *err);

/* Close the device first. It accepts NULL. */
void luc_playback_destroy(luc_playback *playback);

luc_mixer *luc_playback_mixer(luc_playback *playback);

/* Ends a tick, after the game's update: tells the device what changed, and moves the game's voices
 * on. `samples` gets the tick's stereo frames; it is NULL unless the playback captures. */
void luc_playback_advance(luc_playback *playback, int16_t *samples, size_t frame_count);

/* In place of that, for a tick of silence in which the game's voices stay where they are. */
void luc_playback_rest(luc_playback *playback, int16_t *samples, size_t frame_count);

/* Saves or loads the game's mixer, which the device then follows. */
void luc_playback_keep(luc_playback *playback, luc_stash *stash);

/* The hash of every tick so far. */
uint64_t luc_playback_hash(const luc_playback *playback);

/* Sets `fill`, `count_underrun` and `source`, which serve for as many tries at opening a driver as
 * it takes. Voices that are playing reach the device at the next tick. */
bool luc_playback_attach(luc_playback *playback, luc_audio_config *config, luc_error *err);

/* Call it once the driver is closed, or if none opened. It does nothing if nothing is attached. */
void luc_playback_detach(luc_playback *playback);

/* How far the device is ahead of the game, in the mixer's frames. */
typedef struct luc_lead {
    int64_t least_frames, most_frames;
} luc_lead;

/* The bounds of what is being heard of a streamed voice. False if no device is playing it. */
bool luc_playback_find_lead(const luc_playback *playback, luc_voice voice, luc_lead *lead);

/* How often the device, or a stream that it played, ran dry. */
uint32_t luc_playback_underruns(const luc_playback *playback);

/* Whether every stream is decoded well ahead of the device. A device that is not bound to a clock,
 * as in a test, can outrun the decoder unless it waits for this. */
bool luc_playback_is_decoded(const luc_playback *playback);

#endif
